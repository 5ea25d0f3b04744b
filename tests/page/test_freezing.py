"""What goes into a page, and that it is the same game when it comes out."""

import linecache
import random
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ocean_widgets import Minnow, Ocean, OctopusGame
from ocean_widgets.drawing import images
from ocean_widgets.engine.fresh_start import at_start, renew_luck
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.publishing.page.freeze import freeze
from ocean_widgets.publishing.page.pixels import Packed
from ocean_widgets.publishing.page.thaw import Thawer
from tests.ipython import in_ipython
from tests.notebook import run_cell
from tests.page.pages import GALLERY, GAMES, archive_of, from_gallery, saved_in, thawed


@pytest.fixture(autouse=True)
def a_new_notebook(monkeypatch):
    """A page is looked up in every cell that has been run, and other tests have run thousands."""
    monkeypatch.setattr(linecache, "cache", {})


def frozen(game):
    with at_start(game):
        return freeze(game)[0]


def copied(game):
    return Thawer(frozen(game)).thaw()


def picture(game):
    frame = engine_of(game).frame()
    return frame._replace(ids=len(frame.ids), layers=[layer.values.tobytes() for layer in frame.layers])


@pytest.mark.parametrize("heading", GALLERY)
def test_each_of_the_gallery_runs_as_it_does_in_the_notebook(heading):
    game = from_gallery(heading)
    engine_of(game).seed = 1  # keeps the luck that it has
    twin = copied(game)
    for each in (game, twin):
        each.press(" ")
        each.step(5)
    assert picture(twin) == picture(game)
    assert twin.measures == game.measures
    assert type(twin) is not type(game) or type(game).__module__ != "__main__"


# Each sets `answer`, a function that gives 7.
CODE = {
    "globals": "SEVEN = 7\ndef inner(): return SEVEN\ndef answer(): return inner()",
    "recursion": "def down(n): return n and 1 + down(n - 1)\nanswer = lambda: down(7)",
    "lambdas on a line": """
        parts = [lambda: 3, lambda k=4: k, lambda: lambda: 0]
        answer = lambda: parts[0]() + parts[1]() + parts[2]()()""",
    "a shared cell": """
        def make():
            total = 5
            def add():
                nonlocal total
                total += 2
            return add, lambda: total
        add, read = make()
        def answer():
            add()
            return read()""",
    "decorators": """
        import functools
        def twice(function):
            @functools.wraps(function)
            def wrapper(): return 2 * function()
            return wrapper
        @twice
        def three(): return 3
        @functools.cache
        def one(): return 1
        def answer(): return three() + one()""",
    "imports": """
        from math import floor as down
        from random import choice
        import numpy as np
        TABLE = np.arange(9)
        def answer():
            import operator
            return operator.add(down(choice([3.5])), int(TABLE[4]))""",
    "value classes": """
        from collections import namedtuple
        from dataclasses import dataclass, field
        from enum import Enum
        from typing import NamedTuple
        class Mood(Enum):
            CALM = 1
        @dataclass(frozen=True)
        class Point:
            x: int
            tags: tuple = field(default_factory=tuple)
        class Size(NamedTuple):
            wide: int
        Pair = namedtuple("Pair", "a b", defaults=[1])
        things = {Point(2)}, Mood.CALM, Size(3), Pair(0)
        def answer(): return [*things[0]][0].x + (things[1] is Mood.CALM) + things[2].wide + things[3].b""",
    "a body that uses other classes": """
        speed = 2
        def double(n): return n * FACTOR
        FACTOR = 2
        class Base:
            def value(self): return Child.speed + Child.friend.n
        class Friend:
            n = 3
        FRIEND = Friend()
        class Child(Base):
            speed = double(speed)
            friend = FRIEND
        def answer(): return Base().value()""",
    "a class on one of its name": """
        class Thing:
            def n(self): return 3
        class Thing(Thing):
            def n(self): return super().n() + 4
        def answer(): return Thing().n()""",
    "a class in a function": """
        def make(n):
            class Local(Mover):
                def value(self): return n + isinstance(self, Local)
            return Local()
        thing = make(6)
        def answer(): return thing.value()""",
    "a class in a class": """
        class Outer:
            class Inner:
                def n(self): return 7
        thing = Outer.Inner()
        def answer(): return thing.n()""",
    "a method's lambda": """
        class Keeper:
            def __init__(self):
                self.__n = 7
                self.read = lambda: self.__n
        answer = Keeper().read""",
    "what was added to a class": """
        class Thing(Mover):
            def n(self): return 0
        def n(self): return self.extra + self.size
        Thing.n, Thing.extra, Thing.size = n, 2, 5
        def answer(): return Thing().n()""",
    "a long chain": """
        last = None
        for _ in range(3000):
            link = Mover()
            link.next, last = last, link
        def answer(): return 7 if last.next.next else 0""",
    "indented text": 'if True:\n    def answer():\n        return len("""\n      """)',
}


@pytest.mark.parametrize("name", CODE)
def test_code_travels_as_source(name):
    names = run_cell(CODE[name])
    run_cell("game = Scene()\ngame.answer = answer", names)
    twin = copied(names["game"])
    names.clear()
    assert twin.answer() == 7


def test_a_notebooks_own_classes_are_found_and_nothing_else_is_taken():
    cells = [
        "from dataclasses import dataclass\n@dataclass\nclass Rule:\n    lives: int = 1",
        "from dataclasses import dataclass\n@dataclass\nclass Rule:\n    lives: int = 3",
        'score = password = "hunter2"\ndef diary(): return "dear diary"\nRULE = Rule()',
        "%time pass\nclass Hero(Mover):\n    score = 0\n    def act(self): self.score += RULE.lives  # a comment",
        'game = Scene(); private = "my address"; game.add(Hero()); game.step(); game.save(PAGE)',
    ]
    assert "Saved" in in_ipython(save_cells, cells, str(Path("game.html").resolve()))[-1]
    everything = Path("game.html").read_bytes() + archive_of("game.html").read("game.pickle")
    assert [word for word in (b"hunter2", b"diary", b"my address", bytes(Path.cwd())) if word in everything] == []
    assert b"# a comment" in everything
    twin = thawed("game.html")
    twin.step()
    assert twin.sprites()[0].score == 3


def save_cells(run, cells, page):
    return [run(cell) for cell in [f"PAGE = {page!r}", *cells]]


def test_a_students_own_files_travel(monkeypatch):
    Path("page_rules.py").write_text("SECRET = 'unused'\nSTEP = 4\ndef pace(): return STEP\n")
    Path("page_late.py").write_text("MORE = 3\n")
    monkeypatch.syspath_prepend(Path.cwd())
    source = "import page_rules\ndef answer():\n    from page_late import MORE\n    return page_rules.pace() + MORE"
    state = frozen(run_cell(f"{source}\ngame = Scene()\ngame.answer = answer")["game"])
    for name in ("page_rules", "page_late"):
        del sys.modules[name]
        Path(f"{name}.py").unlink()
    assert Thawer(state).thaw().answer() == 7
    assert b"unused" not in state.steps


def test_the_page_starts_as_reset_would_and_the_notebook_is_left_as_it_was(capsys):
    names = run_cell("""
        class Mayfly(Mover):
            oldest = age = 0
            color, friend = "red", None
            def act(self):
                self.age += 1
                Mayfly.oldest = max(Mayfly.oldest, self.age)
                if self.age == 3:
                    self.die()
        game = Scene()
        fly = game.add(Mayfly())
        Mayfly.friend = fly
        game.step(5)""")
    game, luck = names["game"], random.getstate()
    game.save("game.html")
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Mayfly.oldest starts at 0, as in its class, not 3.",
        "Mayfly.friend starts at None, as in its class, not <Mayfly>.",
    ]
    assert (game.step_count, game.sprites(), names["fly"].age, names["fly"].scene) == (5, [], 3, None)
    assert (names["Mayfly"].oldest, random.getstate()) == (3, luck)
    twin = thawed("game.html")
    assert (twin.step_count, [(fly.age, fly.oldest) for fly in twin.sprites()]) == (0, [(0, 0)])
    game.reset()
    assert (game.sprites(), names["fly"].age) == ([names["fly"]], 0)


@pytest.mark.parametrize(("seed", "runs"), [(None, 4), (1, 1)])
def test_luck_is_fresh_on_each_play_unless_there_is_a_seed(seed, runs):
    source = "from random import random\nclass Dice(Scene):\n    def on_step(self): self.roll = random()"
    state, rolls = frozen(run_cell(source)["Dice"](seed=seed)), set()
    for _ in range(2):
        twin = Thawer(state).thaw()
        for _ in range(2):
            twin.step()
            rolls.add(twin.roll)
            twin.reset()
            renew_luck(engine_of(twin))
    assert len(rolls) == runs


def test_only_the_pictures_and_sounds_that_the_game_names_travel(capsys, monkeypatch):
    Path("art").mkdir()
    for name in ("Hero.PNG", "sky.jpg", "art/walk1.png", "art/walk2.png", "art/me.png", "holiday.png"):
        Image.new("RGB", (6, 4), "red").save(name)
    for name in ("boing.wav", "voicemail.wav"):
        with wave.open(name, "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
    game = run_cell("""
        class Hero(Mover):
            image = "hero.png"
            def act(self):
                self.image = f"art/walk{1 + self.scene.step_count % 2}.png"
                self.scene.play_sound("boing.wav")
        game = Scene()
        game.background = "sky.jpg"
        game.add(Hero())""")["game"]
    game.save("game.html")
    assert "It holds your files Hero.PNG, boing.wav, sky.jpg, walk1.png, walk2.png." in capsys.readouterr().out
    assert bytes(Path.cwd()) not in archive_of("game.html").read("game.pickle")
    Path("friend").mkdir()
    monkeypatch.chdir("friend")
    twin = thawed("../game.html")
    twin.step(2)
    frame = engine_of(twin).frame()
    assert (images.pictures[frame.scenery].size, frame.sounds) == ((6, 4), ("boing.wav",))
    assert images.pictures[frame.shapes[0].words].resize((6, 6))[:, 0, 3].tolist() == [0, 255, 255, 255, 255, 0]


@pytest.mark.parametrize("size", [(8, 6), (16, 12), (32, 24), (4, 12)])
def test_a_picture_is_resized_as_pillow_would(size):
    levels = np.random.default_rng(1).integers(100, 256, (12, 16, 4), np.uint8)
    original = Image.fromarray(levels)
    ours = Packed.of(original).unpack().resize(size)
    assert abs(ours - np.asarray(original.resize(size, Image.Resampling.BOX), int)).max() <= 4


PLAY = """
import asyncio, json, sys
sys.path.insert(0, sys.argv[1])
from ocean_widgets.publishing.page.play import start

async def main():
    state, painted = {}, []
    def post(text, data):
        message = json.loads(text)
        state.update(message.get("changes", {}))
        painted.extend([message["picture"]["plain"]] if "picture" in message else [])
    hear = start(sys.argv[1], post)
    for message in ({"do": "hello", "room": {"plain": True}}, {"do": "play"}):
        hear(json.dumps({**message, "painted": 0}))
    while state["step"] < 3 and not state["problem"]:
        await asyncio.sleep(0.01)
        hear(json.dumps({"painted": state["number"]}))
    assert not state["problem"] and all(painted), state["problem"]
asyncio.run(main())
assert not {"IPython", "anywidget", "ipycanvas", "PIL._imaging"} & set(sys.modules)
assert all(module.__file__.startswith(sys.argv[1]) for name, module in sys.modules.items() if "ocean_" in name)
"""


def test_a_students_octopus_game_plays_on_what_is_in_the_page_which_holds_no_answer():
    sun = run_cell('class Sun(Sprite):\n    def draw(self, pen): pen.circle(90, 50, 60, fill="gold")')["Sun"]
    OctopusGame(sun=sun()).save("game.html")
    archive = archive_of("game.html")
    lessons = {Path(name).name for name in archive.namelist() if "curriculum" in name or "solutions" in name}
    assert lessons == {"__init__.py", "game.py", "stand_ins.py"}
    assert Path("game.html").stat().st_size < 1_000_000
    archive.extractall("library")
    subprocess.run([sys.executable, "-c", PLAY, str(Path("library").resolve())], check=True, timeout=60)


def test_a_page_keeps_the_speed_and_the_chart_that_were_shown():
    ocean = Ocean()
    ocean.add(Minnow())
    ocean.show(speed=9)
    ocean.save("model.html")
    assert saved_in("model.html")[1:] == (9, True, False)
    from_gallery(GAMES[0]).save("game.html", speed=45)
    assert saved_in("game.html")[1:] == (45, False, True)
