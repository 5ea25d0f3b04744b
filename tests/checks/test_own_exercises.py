"""A teacher's Exercise: its examples, rules and points, and whose fault a crash is."""

import subprocess
import sys

import pytest

from ocean_widgets import Exercise, OceanError, check, demo, hint
from ocean_widgets.checks import trial
from ocean_widgets.checks.report import result_of
from ocean_widgets.checks.run import run_check
from ocean_widgets.checks.teacher_file import load_exercises
from ocean_widgets.engine import guard
from tests.checks.teachers_files import SHY, WORKED, shy, shy_report
from tests.notebook import run_cell

LEFT = "self.turn_left()"
LAST_ASSERT = 'assert bug.direction == "west", "Facing north, it should have turned to the west."'


@pytest.mark.parametrize(
    ("turn", "status", "points"),
    [
        (LEFT, "passed", 3),
        (f"todo('Turn.'); {LEFT}", "passed", 3),
        ("self.direction = NORTH", "failed", 1),
        ("self.direction = WEST", "failed", 2),
        ("self.turn_left() if self.direction == EAST else 1 / 0", "failed", 1),
        ("todo('Turn.')", "unfinished", 0),
    ],
)
def test_points_come_rule_by_rule(turn, status, points):
    report = shy_report(turn)
    assert (report.status, report.points, report.out_of) == (status, points, 3)


def test_what_the_stub_does_right_earns_nothing_until_a_blank_is_filled():
    run_cell(WORKED["gleaner"] + 'gleaner.example("It waits for nobody.", "G> .", "G> .", steps=0)')
    stub = "class Gleaner(Bug):\n    def make_trail(self):\n        todo('1.')\n    def turn(self):\n        todo('2.')"
    untouched = check(run_cell(stub)["Gleaner"], "gleaner")
    assert (untouched.points, untouched.out_of, "✓" in str(untouched)) == (0, 5, False)
    assert "Still to do: 1.\nAfter that, 1 more blank." in str(untouched)
    midway = check(run_cell(stub.replace("todo('1.')", "return None"))["Gleaner"], "gleaner")
    assert (midway.status, midway.points) == ("unfinished", 3)
    assert "Gleaner keeps 3 of the 4 rules so far." in str(midway)
    assert "Still to do: 2." in str(midway)


def test_the_name_is_known_to_hint_and_demo_and_is_replaced_when_made_again():
    names = run_cell(SHY)
    assert "Which method is called?" in str(hint("shy_bug"))
    assert demo("shy_bug").actors(names["ShyBug"])
    run_cell(shy(', hints=["Which method is called?"]', ""))
    with pytest.raises(OceanError, match="has no hints"):
        hint("shy_bug")
    assert "hint(" not in check(names["Bug"], "shy_bug")._repr_html_()


def test_a_failed_example_shows_the_expected_and_the_actual_picture():
    report = shy_report("self.turn_right()")
    assert "After 1 step, the ShyBug at (0, 0) should face north, not south." in str(report)
    assert "0 S→ R    0 S↑ R       0 S↓ R" in str(report)
    assert report._repr_html_().count("<img") == 3


@pytest.mark.parametrize(
    ("example", "difference"),
    [
        ('"S> R", "S R"', None),
        ('"S> .", "F S"', None),
        ('"S> .", ". S"', "square (0, 0) should be empty, but there is a Flower"),
        ('"S> .", "S ."', "square (0, 0) should hold a ShyBug, but there is a Flower"),
        ('"S> R", "B R"', "square (0, 0) should hold a Bug, but there is a ShyBug"),
        ('"S> R\\n. .", "S< R\\n. ."', "should face west, not north"),
        ('"S> X", "Sv X", steps=3, key={"X": Rock}', None),
    ],
)
def test_an_example_compares_what_is_written(example, difference):
    report = shy_report(LEFT, 'before="S> R", after="S^ R"', example)
    assert report.passed == (difference is None)
    assert (difference or "") in str(report)


def test_the_first_letter_is_the_students_class_even_if_it_is_b():
    names = run_cell(shy("ShyBug", "BoxBug", '"S> R", after="S^ R"', '"B> X<", after="B^ X↖", key={"X": Bug}'))
    assert check(names["BoxBug"], "shy_bug").passed
    assert check(names["Bug"], "shy_bug").points == 0


def test_a_random_answer_cannot_match_an_example_by_luck():
    report = shy_report("self.turn_left() if random.random() < 0.7 else self.turn_right()")
    assert result_of(report).lines[0].outcome == "broken"


def test_a_failed_assert_shows_its_message_or_its_test_and_the_world():
    report = shy_report("self.direction = NORTH")
    assert "Facing north, it should have turned to the west.\n\n  After step 1" in str(report)
    bare = shy_report("self.direction = NORTH", LAST_ASSERT, 'assert bug.direction == "west"')
    assert "This should be true, but is not: bug.direction == 'west'" in str(bare)
    counted = shy_report("self.direction, self.turns = NORTH, 3", LAST_ASSERT, "assert bug.turns == 1")
    assert "bug.turns == 1. Here bug.turns is 3." in str(counted)


@pytest.mark.parametrize(
    "fault",
    [
        "1 / 0",
        "wrld.step()",
        "bug.dirction",
        "bug.turn(5)",
        "world.add(Rock(), (5, 5))",
        "return bug.direction == 'west'",
        "raise SystemExit",
        "while True: pass",
        "World(1, 1).add(type('Odd', (Actor,), {'act': lambda _: 1 / 0})()).world.step()",
    ],
)
def test_a_rule_that_crashes_does_not_blame_the_student(fault, monkeypatch):
    monkeypatch.setattr(trial, "LONGEST_CHECK", 0.6)
    report = shy_report(LEFT, LAST_ASSERT, fault)
    assert (report.status, report.points) == ("unfinished", 1)
    assert "that is not your mistake" in str(report)
    assert "✗" not in str(report) + report._repr_html_()
    (told,) = result_of(report).faulty_rules
    assert 'The rule "It turns left at a wall too." crashed.' in told
    assert ("line 10" if "return" in fault else f"line 16:    {fault}") in told


@pytest.mark.parametrize("call", ["world.step()", "bug.turn()"])
@pytest.mark.parametrize("mistake", ["1 / 0", "assert False", "input()", "while True: pass"])
def test_a_crash_in_the_answer_is_the_students(call, mistake, monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE", 0.3)
    monkeypatch.setattr(trial, "LONGEST_CHECK", 0.8 if call == "bug.turn()" else 10)
    report = shy_report(mistake, "shy.example(", "dict(a=", "world.step()", call)
    assert (report.status, result_of(report).faulty_rules) == ("failed", ())
    assert f"n turn, line 3:    {mistake}" in str(report)


def test_a_variable_that_only_the_answer_lacks_is_the_students():
    report = shy_report(LEFT, "    def turn", "    blushes = 0\n    def turn", LAST_ASSERT, "assert bug.blushes == 0")
    assert (report.status, report.points) == ("failed", 1)
    assert "blushes" in result_of(report).detail


def test_a_class_with_the_wrong_parent_earns_nothing():
    run_cell(SHY)
    report = check(run_cell("class ShyBug(Minnow): pass")["ShyBug"], "shy_bug")
    assert (report.status, report.points, report.out_of) == ("failed", 0, 3)
    assert "class ShyBug(Bug):" in str(report)


def test_a_rule_leaves_no_trace_in_the_teachers_variables():
    names = run_cell(shy(LAST_ASSERT, "seen.append(bug); ShyBug.tried = True", "seen = []"))
    assert check(names["ShyBug"], "shy_bug").passed
    assert (names["seen"], hasattr(names["ShyBug"], "tried")) == ([], False)


def test_the_answer_may_be_a_function_or_a_world():
    names = run_cell("""
        def twice(number):
            return 2 * number
        @Exercise("twice", twice).rule("It doubles.")
        def doubles(function):
            assert function(4) == 8
        def blank(number):
            todo("Double it.")
        class Stony(World):
            def on_step(self):
                self.add(Rock(), (0, 1))
        Exercise("stony", Stony).example("A rock appears.", "F .", "F R")
    """)
    assert [check(names[each], "twice").status for each in ("twice", "blank")] == ["passed", "unfinished"]
    assert [check(names[each], "stony").status for each in ("Stony", "World")] == ["passed", "failed"]
    with pytest.raises(OceanError, match="check needs the function itself"):
        check(8, "twice")


@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [
        ("", "", True),
        ("self.touching(Snack)", "self.touching(self.prey)", True),
        ('"hotpink"', '"hotpink"\n    size = 2', True),
        ("self.scene.remove(snack)", "pass", False),
    ],
    ids=["a copy", "held in a variable", "changed", "a wrong answer"],
)
def test_the_teachers_rules_work_on_a_notebooks_copy_of_a_class(old, new, passes, tmp_path):
    (tmp_path / "crab.py").write_text(WORKED["crab"].replace("x = 400", "x = 370"))
    (exercise,) = load_exercises(tmp_path / "crab.py")
    names = run_cell(WORKED["crab"].replace(old, new).replace("size = 80", "size = 80\n    prey = Snack"))
    snacks = names["Snack"], exercise.namespace["Snack"]
    assert (run_check(names["Crab"], exercise).status == "passed") == passes
    assert (names["Snack"], exercise.namespace["Snack"]) == snacks


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"shy_bug"', '"slow_bug"', 'already has an exercise called "slow_bug".\nshy.py, line 7:'),
        ('"shy_bug"', '"shy bug"', "cannot name an exercise"),
        ('["turn"]', '["trun"]', '"trun" is in blanks, but ShyBug has no method called trun.\nshy.py, line 7:'),
        ('["turn"]', '["move"]', "only inherits move"),
        (
            '"S> R"',
            '"S> R\\n."',
            "before cannot be read. Row 1 of the text has 1 square, but row 0 has 2.\nshy.py, line 8",
        ),
        ('"S^ R"', '"S^ R ."', "before is 1 by 2 squares, but its after is 1 by 3"),
        ('"S> R"', '"B> R"', 'has no "S"'),
        ('"S^ R"', '"S^ R", key={"S": Bug}', "key cannot use it"),
        ("def turn(self)", "def __init__(self, side): pass\n    def turn(self)", "but it needs side"),
        (", ShyBug,", ", ShyBug(),", "Give the class itself"),
        ("points=2", "points=-2", "cannot be negative"),
        ("at_a_wall(cls)", "at_a_wall()", "one parameter"),
        ('("It turns left at a wall too.", points=2, hidden=True)', "", "A rule starts with its words"),
        ("class ShyBug(Bug):", "class ShyBug(Bug)", "shy.py is not valid Python: expected ':'.\nLine 3:"),
        ("import Bug, ", "import ", "stopped with NameError: name 'Bug' is not defined"),
        ("from ocean", "import shy as me\nfrom ocean", "imports shy.py, but an exercise must be one file"),
        (SHY, "", "shy.py makes no Exercise."),
        ("shy.example(", 'bold = Exercise("bold", ShyBug)\nshy.example(', '"bold" (shy.py, line 8) has no rules'),
        ("shy.example(", 'Exercise("shy_bug", ShyBug)\nshy.example(', 'two exercises called "shy_bug"'),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_file_gets_a_plain_message(old, new, message, tmp_path):
    (tmp_path / "shy.py").write_text(shy(old, new))
    with pytest.raises(OceanError) as caught:
        load_exercises(tmp_path / "shy.py")
    assert message in str(caught.value)


def test_a_file_is_read_as_people_save_it(tmp_path):
    file = tmp_path / "Shy bug.PY"
    with pytest.raises(OceanError, match="There is no file"):
        load_exercises(file)
    file.write_text(shy("**left**", "90° left"), encoding="utf-8-sig", newline="\r\n")
    assert load_exercises(file)[0].text == "It turns 90° left."
    file.write_text(shy("**left**", "90° left"), encoding="cp1252")
    with pytest.raises(OceanError, match="is not UTF-8 text"):
        load_exercises(file)


def test_importing_the_package_loads_no_exercise_and_check_loads_only_its_own_lesson():
    code = """if True:
        import sys, ocean_widgets
        def loaded():
            return {name for name in sys.modules if name.endswith((".exercises", ".answers", "numpy", "nbformat"))}
        assert loaded() == set()
        assert ocean_widgets.check(ocean_widgets.Minnow, "darter_fish").out_of == 4
        assert {name.split(".")[2] for name in loaded() if "curriculum" in name} == {"meet_the_ocean"}
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_exercise_may_have_a_time_limit_of_its_own():
    report = shy_report(f"sum(range(3_000_000)); {LEFT}", "blanks=", "seconds=0.1, blanks=")
    assert "it was stopped after 0.1 seconds" in str(report)


@pytest.mark.parametrize(
    "body",
    ["pass", "def turn(self): pass", "def turn(self): pass\n    def make_trail(self): pass", "def act(self): pass"],
)
def test_an_answer_that_adds_nothing_earns_nothing_though_it_keeps_a_rule(body):
    run_cell(WORKED["gleaner"] + 'gleaner.example("It stays put at a rock.", "G> R", "G R")')
    report = check(run_cell(f"class Gleaner(Bug):\n    {body}")["Gleaner"], "gleaner")
    assert ("✓" in str(report), report.points) == (True, 0)


def test_a_model_may_inherit_from_a_worked_answer():
    source = """
        from ocean_widgets import solutions
        class BlueDarter(solutions.DarterFish):
            def turn_around(self): self.turn_left()
    """
    run_cell('Exercise("blue", BlueDarter).example("It turns left.", "B> R", "B^ R")', run_cell(source))
    assert check(run_cell(source)["BlueDarter"], "blue").points == 1


@pytest.mark.parametrize(("partial_credit", "earns"), [(False, False), (True, True)])
def test_a_teacher_can_ask_for_the_lessons_partial_credit(partial_credit, earns):
    teacher = run_cell(f"""
        class Pacer(Bug):
            def turn(self): self.turn_around()
            def act(self):
                self.turn()
                self.move()
        pacer = Exercise("pacer", Pacer, partial_credit={partial_credit})
        pacer.example("It paces.", before=". P>", after="P< F")""")
    source = "class Pacer(Bug):\n    def turn(self): self.turn_right(180)\n    def act(self): todo('Pace.')"
    report = teacher["check"](run_cell(source)["Pacer"], "pacer")
    assert (report.status, 0 < report.points < report.out_of) == ("unfinished", earns)


@pytest.mark.parametrize(("fits", "tries", "is_noted"), [("room", "shell.fits()", True), ("True", "room", False)])
def test_a_crash_in_the_second_class_says_so(fits, tries, is_noted):
    classes = """
        class Conch(Actor):
            def fits(self): return {}
        class Hermit(Actor):
            def tries(self, shell): return {}
    """
    model, answer = run_cell(classes.format("True", "shell.fits()")), run_cell(classes.format(fits, tries))
    exercise = Exercise("hermit", model["Hermit"], using=model["Conch"])

    @exercise.rule("It tries a shell.")
    def _(hermit, conch):
        assert hermit().tries(conch())

    report = check(answer["Hermit"], "hermit", using=answer["Conch"])
    assert report.status == "failed"
    assert ("It failed inside fits, which is in your Conch class" in str(report)) == is_noted, report
