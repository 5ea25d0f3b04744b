"""In every exercise, a tick is for a rule that was seen to hold, and a crash is blamed on the part that crashed."""

import ast
import re

import pytest

from ocean_widgets.checks.report import result_of
from tests.all_lessons import EXERCISES
from tests.curriculum.answer_book import PAGES, TASKS, Answer, report_on

CLASSES = [name for name in TASKS if EXERCISES[name].base is not None]


def ticked(report):
    return [line.words for line in result_of(report).lines[1:] if line.outcome == "kept"]


@pytest.mark.parametrize("name", CLASSES)
def test_an_empty_class_gets_ticks_only_for_what_its_parent_does(name):
    report = report_on(name, f"class {TASKS[name].class_name}({EXERCISES[name].base.__name__}): pass", on="teacher")
    due = PAGES[name].get("kept_by_the_parent", [])
    assert report.status == "failed"
    assert len(ticked(report)) == len(due), f"Tighten these, or list them in `kept_by_the_parent`: {ticked(report)}"
    assert all(map(str.startswith, ticked(report), due)), report


def methods_in(name, edition):
    classes = (node for cell in Answer(name, on=edition).cells() for node in ast.parse(cell).body)
    (cls,) = (node for node in classes if node.name == TASKS[name].class_name)
    return {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}


def parts():
    """Each method but `__init__` that a stub leaves as a numbered part, and that blank."""
    for name in CLASSES:
        for method, node in methods_in(name, "student").items():
            if (blank := re.search(r"todo\(.Part \d.*", ast.unparse(node))) and method != "__init__":
                yield pytest.param(name, method, blank[0], id=f"{name}: {method}")


@pytest.mark.parametrize(("name", "method", "blank"), list(parts()))
def test_a_crash_is_never_blamed_on_a_rule_that_holds_without_that_part(name, method, blank):
    head = f"    def {method}({ast.unparse(methods_in(name, 'teacher')[method].args)}):\n"
    crashed, unwritten = (
        report_on(name, head, f"{head}        {line}\n", on="teacher") for line in ("1 / 0", f"return {blank}")
    )
    finding = result_of(crashed).finding
    assert f"in {method}," in finding.error.where.lower(), crashed
    assert finding.rule not in ticked(unwritten), f'Give methods=["{method}"] to a rule that needs it.\n{crashed}'


@pytest.mark.parametrize(
    ("name", "method", "rule"),
    [
        ("school", "act", "The leader moves"),
        ("octopus", "draw", "It is a purple rectangle"),
        ("octopus", "draw_leg", "It has eight legs"),
        ("octopus", "is_near_a_fish", "Less than 50"),
        ("shark", "act", "In each frame it covers"),
    ],
)
def test_a_crash_in_a_piece_that_acts_and_draws_in_every_frame_is_blamed_on_its_own_rule(name, method, rule):
    crash = f"def {method}(*_): 1 / 0\n{TASKS[name].class_name}.{method} = {method}"
    report = report_on(name, crash, on="teacher")
    assert result_of(report).finding.rule.startswith(rule), report
