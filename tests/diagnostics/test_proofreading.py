"""The warnings that come as a class is defined."""

import os
import subprocess
import sys
import warnings

import pytest

from tests.notebook import run_cell


def warnings_for(body, base="Minnow", before="", after=""):
    namespace = run_cell(before)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        run_cell(f"class Odd({base}):\n    " + body.replace("\n", "\n    ") + f"\n{after}", namespace)
    return [(each.lineno, str(each.message).strip()) for each in caught]


@pytest.mark.parametrize(
    ("written", "meant", "base"),
    [
        ("Act", "act", "Minnow"),
        ("atc", "act", "Actor"),
        ("mvoe", "move", "Minnow"),
        ("mave", "move", "Minnow"),
        ("nove", "move", "Minnow"),
        ("moves", "move", "Minnow"),
        ("getActors", "get_actors", "Critter"),
        ("proces_actors", "process_actors", "Critter"),
        ("get_move_location", "get_move_locations", "Critter"),
        ("select_move_locations", "select_move_location", "Critter"),
        ("makeMove", "make_move", "Critter"),
        ("on_stpe", "on_step", "Ocean"),
        ("moove", "move", "Bug"),
        ("nextLocation", "next_location", "Minnow"),
        ("next_locaton", "next_location", "Minnow"),
        ("possible_move", "possible_moves", "Minnow"),
        ("canMove", "can_move", "Bug"),
        ("make_trial", "make_trail", "Bug"),
        ("toString", "__str__", "Actor"),
        ("_str_", "__str__", "Actor"),
        ("_init_", "__init__", "Minnow"),
        ("__init", "__init__", "Minnow"),
        ("__int__", "__init__", "Minnow"),
        ("__innit__", "__init__", "Minnow"),
        ("Odd", "__init__", "Minnow"),
        ("display", "draw", "Sprite"),
        ("mousePressed", "on_click", "Sprite"),
        ("onKey", "on_key", "Sprite"),
    ],
)
def test_a_misspelled_or_java_hook_gets_did_you_mean(written, meant, base):
    ((line, message),) = warnings_for(f"def {written}(self):\n    pass", base)
    assert line == 2
    assert message.startswith(f"Odd has a method called {written}.\nNothing calls {written}. Did you mean {meant}")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("def act():\n    pass", "Odd's act has no self. Every method takes self first.\nWrite:    def act(self):"),
        ("def can_move_to(location):\n    return True", "def can_move_to(self, location):"),
        ("def helper(cell):\n    self.move_to(cell)", "def helper(self, cell):"),
        ("def draw(self):\n    pass", "Write:    def draw(self, pen):"),
        ("def can_move_to(self, cell):\n    self.world.is_empty(cell)", "can_move_to never returns anything"),
        ("def act(self):\n    self.turn_left\n    self.move()", "Add parentheses:    self.turn_left()"),
        ("def act(self):\n    if self.possible_moves:\n        self.move()", "self.possible_moves()"),
        ("colour = 'red'", "Odd sets colour, which changes nothing."),
        ("def __init__(self):\n    self.colour = 'red'", "spelled color"),
        (
            "def act(self):\n    self.direciton = EAST",
            "sets direciton, which changes nothing.\nDid you mean direction?",
        ),
        ("def act(self):\n    self.die = True", "Call it:    self.die()"),
        ("def act(self):\n    self.move()\n    yield", "act uses yield, so it will never run"),
        ("def possible_moves(self):\n    yield self.ahead()", "Take out yield"),
        ("async def move(self):\n    pass", "move uses async"),
        (
            "def stage(self):\n    pass\ndef act(self):\n    return self.stage == 'fry'",
            "Add parentheses:    self.stage()",
        ),
        ("def act(self):\n    self.move = True\n    if self.move:\n        pass", "self.move, which hides its move"),
        ("location = (1, 1)", "hides the real one"),
    ],
)
def test_a_mistake_that_would_be_silent_gets_a_warning(body, words):
    ((_, message),) = warnings_for(body)
    assert words in message


HONEST = """eat breed age grow hunt flee dash turn love drag burn react fact cat move_on moved mover
move_twice next_step can_eat can_breed can_move_on possible_meals draw_fin draw_leg drawn actor action acts_left
fish_to_eat init_stage start setup reset stop string show name _move _act __len__ __repr__ __eq__ __iter__
star unit dive dig mode more movie turns tune art fade take_move draws move2 hatch bleed on_stop swim_to
eat_actors"""


@pytest.mark.parametrize("base", ["Minnow", "Bug", "Critter", "Sprite", "Ocean", "Scene"])
def test_an_honest_helper_is_never_flagged(base):
    assert [name for name in HONEST.split() if warnings_for(f"def {name}(self):\n    pass", base)] == []


@pytest.mark.parametrize(
    "body",
    [
        "def act(self):\n    self.Move()\ndef Move(self):\n    pass",
        "@staticmethod\ndef steps(here, there):\n    return 0",
        "@classmethod\ndef make(cls):\n    return cls()",
        "def act(self):\n    self.directions, self.colors, self.age, self.images = [], [], 0, []",
        "def act(self):\n    self.imag = 1\n    print(self.imag)",
        "def act(self):\n    return self.ahead() == (1, 1) or self.can_move_to((1, 1)) == 1",
        "def helper(fish):\n    fish.move()\ndef act(self):\n    self.helper()",
        "def gap(a, b):\n    return 0\ndef act(self):\n    Odd.gap(1, 2)",
        "def update(self):\n    pass\ndef act(self):\n    getattr(self, 'update')()",
        "def step(self):\n    pass\ndef act(self):\n    self.step()",
        "def act(this):\n    this.move()",
        "def move(self, cells=1):\n    pass",
        "def next_location(self):\n    todo('choose')",
        "def next_location(self):\n    return self.ahead() if self.alive else None",
        "def next_location(self):\n    raise NotImplementedError",
        "@property\ndef color(self):\n    return 'red'",
    ],
)
def test_unusual_but_working_code_is_not_flagged(body):
    assert warnings_for(body) == []


def texts(*arguments, **keywords):
    return [text for _, text in warnings_for(*arguments, **keywords)]


PARENT = """
    class Hunter(Minnow):
        def can_eat(self, actor): return True
        def catch(self): pass
        def draw_leg(self): pass
        def get_x(self): pass
        def fly(self): pass"""


def test_a_misspelling_of_the_students_own_parents_method_is_noticed():
    assert texts("def can_eet(self, actor):\n    return False", "Hunter", PARENT) == [
        "Odd has a method called can_eet.\nNothing calls can_eet. Did you mean can_eat?"
    ]
    honest = ["can_beat", "hatch", "draw_log", "draw_legs2", "get_y", "fry"]
    assert [name for name in honest if texts(f"def {name}(self):\n    pass", "Hunter", PARENT)] == []


def test_a_def_that_is_indented_wrongly_is_noticed():
    outside = "def move is outside the class Odd.\nNothing calls move. "
    outside += "Indent it, and the lines under it, by four more spaces."
    assert warnings_for("color = 'red'", after="def move(self):\n    pass") == [(3, outside)]
    inside = "def move is inside Odd's act.\nNothing calls move. Line its def up with the def of act."
    assert warnings_for("def act(self):\n    pass\n    def move(self):\n        pass") == [(4, inside)]
    assert texts("pass", after="def move(self):\n    pass\nOdd.move = move\ndef turn(fish):\n    pass") == []


@pytest.mark.parametrize(("base", "before"), [("Minnow", ""), ("Hunter", PARENT)])
def test_a_missing_self_is_named_at_the_def_even_before_anything_calls_it(base, before):
    assert warnings_for("def can_eat(actor):\n    return actor.alive", base, before) == [
        (2, "Odd's can_eat has no self. Every method takes self first.\nWrite:    def can_eat(self, actor):")
    ]


@pytest.mark.parametrize(
    ("written", "bases", "ours"),
    [
        ("act", "World Ocean Scene OctopusGame", "on_step(self)"),
        ("update", "Ocean Scene", "on_step(self)"),
        ("update", "Sprite Minnow", "act(self)"),
        ("step", "Sprite Actor", "act(self)"),
        ("on_key_down", "Sprite Actor", "on_key(self, key)"),
        ("keyPressed", "Sprite Actor", "on_key(self, key)"),
        ("keyReleased", "Sprite Actor", "on_key_up(self, key)"),
        ("on_mouse_down", "Sprite", "on_click(self, x, y)"),
    ],
)
def test_another_tools_hook_gets_a_note_that_names_ours(written, bases, ours):
    advice = f"Nothing calls {written}. Did you mean {ours.partition('(')[0]}?\nWrite:    def {ours}:"
    for base in bases.split():
        found = texts(f"def {written}(self):\n    pass", base, after="Ocean().step()")
        assert found == [f"Odd has a method called {written}.\n{advice}"]


@pytest.mark.parametrize(
    ("written", "base", "advice"),
    [
        (
            "on_mouse_down",
            "Actor",
            "On a grid, the world gets the clicks. Write this in its class:    def on_click(self, location):",
        ),
        (
            "draw",
            "World",
            'A world has no draw, though its actors do. For words over it, write:    self.show_text("Hello")',
        ),
    ],
)
def test_a_hook_in_the_wrong_kind_of_class_is_told_where_it_belongs(written, base, advice):
    found = texts(f"def {written}(self):\n    pass", base)
    assert found == [f"Odd has a method called {written}.\nNothing calls {written}. {advice}"]


def test_a_method_that_other_code_calls_gets_no_note():
    game = "class Game(Scene):\n    def on_step(self):\n        for each in self.sprites(): each.update()"
    assert texts("def update(self):\n    pass", "Sprite", before=game) == []
    assert texts("def update(self):\n    pass", "Sprite", after=game) == []
    assert texts("def act(self):\n    pass\ndef step(self):\n    self.act()", "Ocean") == []


@pytest.mark.parametrize(("body", "line"), [("image = 'crab'", 1), ("def __init__(self):\n    self.image = 'crab'", 3)])
def test_a_plain_sprite_with_an_image_is_told_of_mover(body, line):
    problem = "Odd has an image, but a plain Sprite shows only what its draw method paints."
    advice = "To show the image, make it a Mover:    class Odd(Mover):"
    assert warnings_for(body, "Sprite") == [(line, f"{problem}\n{advice}")]
    assert texts(body + "\ndef draw(self, pen):\n    pass", "Sprite") == []


def test_a_critters_hook_with_no_return_is_noticed():
    for hook, answer in [
        ("get_actors(self)", "a list of actors"),
        ("get_move_locations(self)", "a list of locations"),
        ("select_move_location(self, locations)", "a location"),
    ]:
        problem = f"Odd's {hook.partition('(')[0]} never returns anything."
        assert texts(f"def {hook}:\n    self.ahead()", "Critter") == [
            f"{problem}\nEnd it with return, followed by {answer}."
        ]
    select = "def select_move_location(self, locations):\n    if locations:\n        return locations[0]"
    assert texts(select, "Critter") == [
        "Odd's select_move_location returns None when its last if is false, which removes the critter.\n"
        "To stay put, end it with:    return self.location"
    ]
    assert texts(select + "\n    return None", "Critter") == []


def test_code_with_no_source_gets_no_note():
    with warnings.catch_warnings(record=True, action="always") as caught:
        exec("class Odd(Minnow):\n    colour = 'red'\n    def mvoe(): pass", run_cell(""))
    assert caught == []


def test_a_cell_with_magics_is_proofread_and_its_error_lists_the_students_lines(tmp_path):
    cells = ["from ocean_widgets import *\n%pwd\nclass Odd(Minnow):\n    def mave(self): pass", "Ocean(0)"]
    script = f"import IPython\nfor cell in {cells!r}: IPython.InteractiveShell.instance().run_cell(cell)"
    environment = os.environ | {"IPYTHONDIR": str(tmp_path)}
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment, check=True)
    assert "Odd has a method called mave.\nIn mave, line 4:    def mave(self): pass\nNothing calls" in shown.stderr
    assert "Your code that led here:\n  line 1:    Ocean(0)" in shown.stdout


@pytest.mark.parametrize(
    ("test", "advice"),
    [
        ('key == "space"', 'called " "'),
        ('key == "a" or key == "left"', 'called "ArrowLeft"'),
        ('key == "Escape"', "belongs to the notebook"),
        ('key == " " or key == "ArrowUp" or key in "wasd" or self.last == "space"', None),
        ('(key := key.lower()) and key == "arrowup"', None),
    ],
)
def test_a_key_hook_that_waits_for_no_real_key(test, advice):
    notes = warnings_for(f"def on_key(self, key):\n    if {test}:\n        self.die()", "Sprite")
    assert [(line, advice in text) for line, text in notes] == [(3, True)] * bool(advice)


def test_a_misspelled_class_variable_is_pointed_out_on_its_own_line():
    assert [line for line, _ in warnings_for('pace = 2\ncolour = "red"')] == [3]


@pytest.mark.parametrize(
    ("names", "notes"), [('{"red", "gold"}', 1), ('{"red": 1}', 1), ('["red"]', 0), ("{(255, 0, 0)}", 0)]
)
def test_a_color_that_is_looked_for_in_a_set_of_names(names, notes):
    assert len(warnings_for(f"def act(self):\n    if self.color in {names}:\n        self.die()")) == notes
