"""A method that a cell calls directly gets the same guard and the same messages as one that a step calls."""

import pytest

from tests.ipython import in_ipython, run_all

BUSY = "end = time.process_time() + {}\nwhile time.process_time() < end: pass\n"
WORK = "def work(seconds):\n    " + BUSY.format("seconds").replace("\n", "\n    ")
DARTER = "class Darter(Minnow):\n    def move(self):\n        self.turn_left()\n"
SHELL = "class Shell:\n    def size(self):\n        {}\n"

# The cells, what the last one must show, and what it must not.
CASES = {
    "a cell that was skipped": (["check(Unmade, 'darter_fish')"], ["NameError", "makes Unmade, run that cell"], []),
    "a color with no quotes": (["class Pale(Minnow):\n    color = yellow"], ['needs quotes:    "yellow"'], []),
    "a stray space": (["# Stuck?\n print(1)"], ["IndentationError", "Line 2 must start exactly"], []),
    "a missing import": (["del Critter\nCritter()"], ["ocean_widgets import Critter"], []),
    "self outside a method": (["self.move()"], ["self exists only inside a method"], []),
    "a plain class's loop": (
        [SHELL.format("while True: pass"), "Shell().size()"],
        ["Shell was stopped", "endless loop", "In size, line 3:    while True: pass"],
        ["Traceback", "act needs no loop"],
    ),
    "a loop that swallows everything": (
        [SHELL.format("while True:\n            try: work(0.01)\n            except: pass"), "Shell().size()"],
        ["Shell was stopped"],
        ["Traceback"],
    ),
    "a loop in __init__": (
        ["class Odd(Minnow):\n    def __init__(self):\n        while 1: pass\nOdd()"],
        ["line 3"],
        [],
    ),
    "a loop in __str__": (
        ["class Odd:\n    def __str__(self):\n        while 1: pass\nprint(Odd())"],
        ["Odd was stopped"],
        [],
    ),
    "a plain class's slip": (
        [SHELL.format("return widht") + "    width = 3", "Shell().size()"],
        ["OceanError: Shell used the name widht", "self.width"],
        ["Traceback"],
    ),
    "a forgotten self.": ([SHELL.format("return width") + "    width = 3", "Shell().size()"], ["self.width"], []),
    "another object's method": (
        ["class Dash:\n    def steer(self, fish): self.ahead()", "Dash().steer(Ocean().add(Minnow()))"],
        ["write:    fish.ahead"],
        [],
    ),
    "no self": (["class Odd:\n    def eat(food): pass", "Odd().eat(1)"], ["def eat(self, food):"], ["Traceback"]),
    "a misspelled call": ([SHELL.format("pass"), "Shell().sise()"], ['Did you mean "size"?'], ["Traceback"]),
    "an inherited method": (
        ["class Odd(Minnow):\n    def next_location(self): return 3", "Ocean().add(Odd()).move()"],
        ["its next_location returned 3"],
        [],
    ),
    "the student's own exception": (
        ["class Cracked(Exception): pass", SHELL.format("raise Cracked('oh')"), "Shell().size()"],
        ["Cracked: Shell raised Cracked: oh", "except Cracked:"],
        ["Traceback"],
    ),
    "the cell's own except": (
        [SHELL.format("return 1 / 0"), "try: Shell().size()\nexcept ZeroDivisionError: print('caught')"],
        ["caught"],
        ["Error"],
    ),
    "the cell's own mistake": (["def half(x): return x / 0\nhalf(1)"], ["ZeroDivisionError", "Traceback"], ["Ocean"]),
    "the cell's own loop and function": ([BUSY.format(0.5) + "work(0.5)\nprint('done')"], ["done"], ["stopped"]),
    "many short calls": (
        [SHELL.format("work(0.02)"), "for _ in range(30): Shell().size()\nprint('done')"],
        ["done"],
        ["stopped"],
    ),
    **{
        f"{name} restarts the clock": (
            [
                DARTER + "ocean = Ocean()\nimport builtins\nbuiltins.input = lambda *_: 'yes'",
                SHELL.format(f"for _ in range({count}): work(0.04); {code}"),
                "Shell().size()\nprint('done')",
            ],
            ["done"],
            ["stopped"],
        )
        for name, code, count in [
            ("a step", "ocean.step()", 25),
            ("input", "input()", 15),
            ("a check", "check(Darter, 'darter_fish')", 8),
        ]
    },
    "a stale parent": (
        [DARTER, "class Fast(Darter): pass", DARTER, "Ocean().add(Fast()).move()"],
        ["Darter has been defined again", "the one with class Fast"],
        ["Traceback"],
    ),
    "a stale plain parent": (
        [SHELL.format("return 1"), "class Conch(Shell): pass", SHELL.format("return 2"), "Conch().size()"],
        ["Shell has been defined again", "the one with class Conch"],
        [],
    ),
    "an old fish that only a world holds": (
        [DARTER, "ocean = Ocean()\nocean.add(Darter());", DARTER, "for each in ocean.actors(): each.move()"],
        ["Darter has been defined again"],
        [],
    ),
    "a subclass that is up to date": (
        [DARTER, "class Fast(Darter): pass", DARTER, "class Fast(Darter): pass", "print(Ocean().add(Fast()).move())"],
        ["None"],
        ["again"],
    ),
    "a note": (
        ["class Odd(Minnow):\n    def mave(self): pass"],
        ["Note: Odd has a method called mave.\nIn mave, line 2:    def mave(self): pass\nNothing calls mave."],
        ["Warning", "ipython"],
    ),
    **{
        f"a check after {name}": (
            ["from ocean_widgets import solutions\nclass Darter(solutions.DarterFish): pass", *cells, check],
            [f"darter_fish: unfinished\nNot checked yet. A cell that {cls} needs has just failed with {error}"],
            ["Passed", "✓"],
        )
        for name, cells, error, cls in [
            ("a missing colon", ["class Darter(Minnow)\n    pass"], "SyntaxError", "Darter"),
            ("a bad indent", ["class Darter(Minnow):\n    x = 1\n  y = 2"], "IndentationError", "Darter"),
            ("a misspelled parent", ["class Darter(Minow): pass"], "NameError", "Darter"),
            ("a parent's failure", ["class Fast(Darter): pass", "Class Darter(Minnow): pass"], "SyntaxError", "Fast"),
        ]
        for check in [f"print(check({cls}, 'darter_fish'))"]
    },
    "a check once the cell is mended": (
        [DARTER, "class Darter(Minnow)", DARTER + "1 / 0", "print(check(Darter, 'darter_fish'))"],
        ["darter_fish: failed"],
        ["Not checked"],
    ),
    "a worked answer that fails": (
        ["from ocean_widgets import solutions\nsolutions.HungryFish().fish_to_eat()"],
        ["OceanError: HungryFish"],
        ["self.location.neighbors()", "Traceback"],
    ),
}


@pytest.fixture(scope="module")
def shown():
    cells = [WORK, *(cell for cells, _, _ in CASES.values() for cell in cells)]
    outputs = iter(in_ipython(run_all, cells)[1:])
    return {name: [next(outputs) for _ in cells][-1] for name, (cells, _, _) in CASES.items()}


@pytest.mark.parametrize("name", CASES)
def test_what_a_cell_shows(shown, name):
    _, wanted, unwanted = CASES[name]
    assert [each for each in wanted if each not in shown[name]] == [], shown[name]
    assert [each for each in unwanted if each in shown[name]] == [], shown[name]


@pytest.mark.parametrize("is_installed", [True, False])
def test_a_method_on_pythonpath_is_the_students_own_unless_it_was_installed_there(tmp_path, monkeypatch, is_installed):
    """The kernel itself may be installed there, and its methods last as long as every cell."""
    (tmp_path / "slow.py").write_text(f"import time\n{WORK}\nclass Slow:\n    def run(self): work(0.6)\n")
    if is_installed:
        (tmp_path / "slow-1.0.dist-info").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (shown,) = in_ipython(run_all, ["import slow\nslow.Slow().run()"])
    assert ("endless loop" in shown) != is_installed, shown
