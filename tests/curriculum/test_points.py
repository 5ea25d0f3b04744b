"""Points follow the work, in every exercise. The answers are generated from the two editions of its lesson.

The single slips are the wrong answers of answers/, and test_answers.py holds what each may cost.
"""

import ast
import copy
import functools
import inspect

import pytest

from ocean_widgets import check, solutions
from ocean_widgets.checks.report import result_of
from ocean_widgets.checks.run import OWN_WORK
from ocean_widgets.checks.variants import parts_of
from tests.curriculum.answer_book import LESSON_OF, TASKS, Answer, run_cells
from tests.notebook import run_cell

pytestmark = pytest.mark.filterwarnings("ignore::ocean_widgets.diagnostics.shell.OceanWarning")


@functools.cache
def definitions(name, edition):
    """The classes and functions that come before the exercise's check, by name."""
    return {node.name: node for cell in Answer(name, on=edition).cells() for node in ast.parse(cell).body}


def functions_in(node):
    return [each for each in ast.walk(node) if isinstance(each, ast.FunctionDef)]


def is_blank(node):
    return isinstance(node, ast.Expr) and ast.unparse(node).startswith("todo(")


@functools.cache
def own_names(name):
    """The names of the answer, and of the parents and helpers with blanks that no other exercise is about."""
    stubs, own = definitions(name, "student"), TASKS[name].class_name
    others = {task.class_name for each, task in TASKS.items() if LESSON_OF[each] == LESSON_OF[name]}
    named = {each.id for each in ast.walk(definitions(name, "teacher")[own]) if isinstance(each, ast.Name)} - others
    return {own} | {each for each in named & stubs.keys() if any(map(is_blank, ast.walk(stubs[each])))}


def parts(name):
    """The functions that the stub leaves blank."""
    stubs = (node for each, node in definitions(name, "student").items() if each in own_names(name))
    return [each.name for node in stubs for each in functions_in(node) if any(map(is_blank, ast.walk(each)))]


class Rewrite(ast.NodeTransformer):
    def __init__(self, change):
        self.visit_FunctionDef = change


def points(name, edition, change=lambda function: function):
    """Earlier exercises are finished. The answer is as in that edition, with each function changed."""
    nodes = definitions(name, "teacher") | {
        each: Rewrite(change).visit(copy.deepcopy(definitions(name, edition)[each])) for each in own_names(name)
    }
    for node in nodes.values():
        node.body = node.body or [ast.Pass()]
    return report(name, tuple(ast.unparse(ast.fix_missing_locations(node)) for node in nodes.values())).points


@functools.cache
def report(name, cells):
    names = run_cells(cells)
    return check(names[TASKS[name].class_name], name, using=names.get(TASKS[name].using))


def emptied(function):
    """It keeps its docstring, and a constructor its call of `super`, so most are the stub without its todos."""
    kept = [each for each in function.body if ast.unparse(each).startswith(("'", '"', "super().__init__"))]
    function.body = [*kept, ast.Pass()]
    return function


def without_todos(function):
    for node in ast.walk(function):
        if isinstance(getattr(node, "body", None), list):
            node.body = [ast.Pass() if is_blank(each) else each for each in node.body]
    return function


def with_done(name, done):
    """The points of the stub, with these parts as the teacher's edition has them, and any helper that it adds."""
    blank = {each.name: each for own in own_names(name) for each in functions_in(definitions(name, "student")[own])}
    finished = {each.name: each for own in own_names(name) for each in functions_in(definitions(name, "teacher")[own])}
    if len(done) == 1:
        return points(name, "student", lambda function: finished[function.name] if function.name in done else function)
    left = set(parts(name)) - set(done)
    return points(name, "teacher", lambda function: blank[function.name] if function.name in left else function)


@pytest.mark.parametrize("name", TASKS)
def test_an_answer_that_adds_nothing_earns_nothing(name):
    task = TASKS[name]
    assert task.out_of > 0
    earned = {
        "the stub": points(name, "student"),
        "the stub without its todos": points(name, "student", without_todos),
        "methods that do nothing": points(name, "student", emptied),
    }
    if task.base is not None:
        earlier = [ast.unparse(node) for node in definitions(name, "teacher").values()]
        parents = {task.base.__name__, *map(ast.unparse, definitions(name, "teacher")[task.class_name].bases)}
        for parent in parents - own_names(name):
            earned[parent] = report(name, (*earlier, f"class {task.class_name}({parent}): pass")).points
    assert earned == dict.fromkeys(earned, 0)


SEVERAL_PARTS = [name for name in TASKS if len(parts(name)) > 1]


@pytest.mark.parametrize("name", SEVERAL_PARTS)
def test_each_part_earns_while_the_others_are_blank(name):
    earned = {part: with_done(name, [part]) for part in parts(name)}
    assert all(0 < each < TASKS[name].out_of for each in earned.values()), earned


@pytest.mark.parametrize("name", SEVERAL_PARTS)
def test_the_mark_rises_with_each_part_in_the_lessons_order(name):
    earned = [with_done(name, parts(name)[:count]) for count in range(1, len(parts(name)))] + [TASKS[name].out_of]
    assert earned == sorted(set(earned))


@pytest.mark.parametrize("name", [name for name in SEVERAL_PARTS if TASKS[name].base is not None])
def test_deleting_right_work_never_raises_the_mark(name):
    """Parts are deleted one after another, from the first, so that the parent's methods show through."""

    def without(deleted):
        return points(name, "teacher", lambda function: None if function.name in deleted else function)

    earned = [TASKS[name].out_of] + [without(parts(name)[: count + 1]) for count in range(len(parts(name)))]
    assert earned == sorted(earned, reverse=True)


def borrowers(task):
    """Answers that inherit, assign and call the worked functions."""
    if task.base is None:
        yield f"def {task.class_name}(*a, **k): return Worked(*a, **k)"
        return
    yield f"class {task.class_name}(Worked): pass"
    head = f"class {task.class_name}(*Worked.__bases__):\n    pass\n"
    methods = [name for name, each in vars(task.model).items() if inspect.isfunction(each)]
    yield head + "".join(f"    {name} = Worked.{name}\n" for name in methods)
    yield head + "".join(f"    def {name}(*a, **k): return Worked.{name}(*a, **k)\n" for name in methods)


@pytest.mark.parametrize("name", TASKS)
def test_running_the_worked_answers_functions_earns_nothing(name):
    task = TASKS[name]
    codes = [each.__code__ for each in parts_of(task).values()]
    for code in borrowers(task):
        names = run_cell(f"from {task.model.__module__} import {task.model.__name__} as Worked\n{code}")
        found = check(names[task.class_name], name, using=task.using_model)
        assert (found.status, found.points, result_of(found).broken_rule) == ("failed", 0, OWN_WORK), code
    assert [each.__code__ for each in parts_of(task).values()] == codes


def test_the_worked_answer_passes_and_an_answer_may_build_on_another_exercises():
    assert check(solutions.DarterFish, "darter_fish").points == TASKS["darter_fish"].out_of
    names = run_cell("""
        from ocean_widgets import solutions
        class LeftTurnFish(solutions.RightTurnFish):
            def turn(self): self.turn_left()
    """)
    assert check(names["LeftTurnFish"], "left_turn_fish").passed


@pytest.mark.parametrize(
    ("name", "body", "earns"),
    [
        ("right_turn_fish", "def __init__(self): super().__init__(); self.swims_next = True", True),
        ("right_turn_fish", "def __init__(self): super().__init__()", False),
        ("hungry_fish", "def can_eat(self, it): return it is not None and issubclass(type(it), Minnow)", True),
        ("hungry_fish", "def can_eat(self, it): return it is not None", False),
        ("hungry_fish", "def __init__(self): super().__init__(); self.food = 5", False),
    ],
)
def test_a_part_is_judged_by_what_it_does(name, body, earns):
    found = report(name, (f"class {TASKS[name].class_name}(Minnow):\n    def act(self): todo('Act.')\n    {body}",))
    assert (found.points > 0, "this much of yours works" in str(found)) == (earns, earns)


@pytest.mark.parametrize("name", SEVERAL_PARTS)
def test_a_todo_that_is_left_above_finished_work_leaves_it_half_its_points_at_least(name):
    """All but the last part are done, and the first still begins with its todo."""
    first, *_, last = parts(name)
    blank = {each.name: each for own in own_names(name) for each in functions_in(definitions(name, "student")[own])}

    def change(function):
        if function.name == first:
            function.body.insert(0, next(filter(is_blank, ast.walk(blank[first]))))
        return blank[last] if function.name == last else function

    assert 2 * points(name, "teacher", change) >= with_done(name, parts(name)[:-1]) > 0
