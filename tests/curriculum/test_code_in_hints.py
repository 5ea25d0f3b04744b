"""The code that a hint names exists and works, inside the model answer in its own lesson."""

import ast
import builtins
import keyword
import re
import textwrap

import pytest

import ocean_widgets
from ocean_widgets import EAST, Actor, Location, Minnow, Mover, Ocean, OctopusGame, Pen, Scene, Sprite, World, run_maze
from tests.all_lessons import EXERCISES
from tests.curriculum.answer_book import LESSON_OF, PAGES, TASKS, WRONG, Answer
from tests.curriculum.hints import HINTS
from tests.lessons.reader import Reader, notebook

HERE = Location(10, 10)
NOT_TO_BE_RUN = {
    ("slow_bug", "% 3"): "the end of an expression",
    ("octopus_extra", "end_y"): "a variable for the student to make",
    ("shell", "!r"): "a piece of an f-string",
    ("beach", "self.scene"): "what not to write",
}
LIBRARY_NAMES = {name for each in ocean_widgets.__all__ for name in dir(getattr(ocean_widgets, each))}


def hints_of(exercise):
    """Those that it gives on request, and those that its wrong answers get."""
    given = (HINTS[answer.hint] for answer in WRONG if answer.exercise == exercise and answer.hint in HINTS)
    return [*EXERCISES[exercise].hints, *dict.fromkeys(given)]


def code_in(hint):
    """Each piece in backticks, and each indented block, in the order written."""
    pieces = re.findall(r"`([^`\n]+)`|((?:^    .*\n?)+)", hint, re.MULTILINE)
    return [inline or textwrap.dedent(block).strip() for inline, block in pieces]


class Situation:
    """The lesson's own names, a model answer at work as `self`, and values for the words that hints use."""

    def __init__(self, exercise, lesson_names):
        self.names = names = dict(lesson_names)
        names |= dict.fromkeys(["x", "y", "number", "across", "down", "width", "height", "left", "top", "diameter"], 1)
        names |= {"a": 1, "b": 2, "rows": 3, "cols": 4, "seed": 1, "count": 1, "amount": 0.5, "chance": 0.5}
        names |= {"pen": Pen(), "words": "Hi", "color": "red", "fish_class": Minnow}
        names |= dict.fromkeys(["location", "neighbor", "there", "place", "square"], HERE.neighbor(EAST))
        cls = names[TASKS[exercise].class_name]
        if "in_hints" in PAGES[exercise]:
            exec(PAGES[exercise]["in_hints"], names)
        elif not isinstance(cls, type):
            names["ocean"], names["fish"] = Ocean(), _maze_fish()
            names["self"] = Scene().add(Mover())
        elif issubclass(cls, World | Scene):
            names["self"] = cls()
        elif issubclass(cls, Actor):
            world = names["world"] = names.get("PlanktonSea", Ocean)(21, 21)
            names["self"] = world.add(cls(), HERE)
            names["self"].direction = "north"
            names["actor"] = names["child"] = world.add(names.get("Grazer", Minnow)(), HERE.neighbor("west"))
            names["actors"], names["shade"] = [names["actor"]], names["self"].color
        elif issubclass(cls, Mover):
            scene = Scene()
            names["self"], names["worm"] = scene.add(cls(100, 100)), scene.add(names["Worm"](100, 100))
            scene.add(names["Crab"](110, 100))
        else:
            assert issubclass(cls, Sprite)
            game = OctopusGame(**{exercise.removesuffix("_extra"): cls()})
            names |= {slot: getattr(game, slot) for slot in ("school", "shark", "octopus")}
            names["self"] = getattr(game, exercise.removesuffix("_extra"))
            names["self"].green = 255  # as a hint for DriftingSun asks, in words
        names["super"] = lambda: super(cls if isinstance(cls, type) else Mover, names["self"])

    def follow(self, node):
        """Run each statement and expression that has no `...` in it, on every branch, and each loop once."""
        is_whole = not any(getattr(each, "value", None) is ... for each in ast.walk(node))
        if isinstance(node, ast.ClassDef):
            self.follow_all(node.bases)
        elif isinstance(node, ast.FunctionDef):
            self.follow_all(node.body)
        elif isinstance(node, ast.For):
            self.names[node.target.id] = next(iter(self.value_of(node.iter)))
            self.follow_all(node.body)
        elif isinstance(node, ast.Assign | ast.AugAssign) and is_whole:
            exec(ast.unparse(node), self.names)
        elif isinstance(node, ast.expr) and is_whole:
            if not isinstance(getattr(node, "ctx", None), ast.Store):
                self.value_of(node)
        else:
            self.follow_all(ast.iter_child_nodes(node))

    def follow_all(self, nodes):
        for node in nodes:
            self.follow(node)

    def value_of(self, node):
        return eval(ast.unparse(node), self.names)


def _maze_fish():
    """Stands for the warm-up's fish, with its methods and no others."""
    fishes = []
    run_maze(">.*", lambda fish: fishes.append(fish))
    return type("Fish", (), {name: lambda self: None for name in dir(fishes[0]) if not name.startswith("_")})()


def parsed(piece):
    """The piece as a tree, after ending what it leaves open. None if it is only a word or a sign."""
    for source in (piece, f"{piece}\n{_indent_after(piece)}...", f"{piece} ..."):
        try:
            return ast.parse(source)
        except SyntaxError:
            continue
    return None


def _indent_after(piece):
    return re.match(" *", piece.splitlines()[-1])[0] + "    "


def check_piece(piece, situation, known):
    if named := re.fullmatch(r"(?:def |\.)?(\w+)(?:\(.*\)|=\S.*)?", piece):
        # A word, a method without its owner, or a keyword argument.
        word = named[1]
        if (
            not piece.endswith(")")
            or "=" in piece.partition("(")[0]
            or word not in situation.names.keys() | dir(builtins)
        ):
            assert word in known or keyword.iskeyword(word) or hasattr(builtins, word), f"There is no {word}."
            return
    if re.fullmatch(r"\W+|self\.", piece):
        return
    tree = parsed(piece.removeprefix("and "))
    assert tree is not None, "It is not Python."
    situation.follow(tree)


@pytest.mark.parametrize("exercise", TASKS)
def test_the_code_in_every_hint_exists_and_works_there(exercise):
    reader = Reader(LESSON_OF[exercise])
    for cell in Answer(exercise, on="teacher").cells():
        reader.run_source(cell)
    lesson = "\n".join(cell.source for cell in notebook(LESSON_OF[exercise], "teacher").cells)
    known, faults, named_so_far = LIBRARY_NAMES | set(re.findall(r"\w+", lesson)), [], {}
    for hint in hints_of(exercise):
        situation = Situation(exercise, reader.names)
        situation.names = named_so_far = named_so_far | situation.names
        for piece in (each for each in code_in(hint) if (exercise, each) not in NOT_TO_BE_RUN):
            try:
                check_piece(piece, situation, known | situation.names.keys())
            except Exception as error:
                faults.append(f"{piece!r}: {error}")
    assert faults == [], "If the hint is right, make the names that it uses in `in_hints`. See answer_book.py."


@pytest.mark.parametrize("piece", ["self.swim()", "self.ahead(2)", "swim_away()", "if self.world.plankton:", "a b"])
def test_code_that_does_not_work_is_noticed(piece):
    reader = Reader("00_meet_the_ocean", "class DarterFish")
    with pytest.raises((AssertionError, AttributeError, TypeError, ocean_widgets.OceanError)):
        check_piece(piece, Situation("darter_fish", reader.names), LIBRARY_NAMES)
