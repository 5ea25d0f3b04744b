"""One mistake costs one rule, a part that is finished gets its ticks, and an untouched stub earns nothing."""

import re

import pytest

from ocean_widgets import check
from ocean_widgets.checks.report import result_of
from tests.all_lessons import EXERCISES, LESSONS
from tests.curriculum.answer_book import report_on
from tests.lessons.reader import Reader


@pytest.mark.parametrize(
    "answer",
    [
        ("hungry_fish", "= 5", "= 6"),
        ("picky_hungry_fish", "= 5", "= 6"),
        ("smart_hungry_fish", "= 5", "= 6"),
        ("hungry_fish", "+= 1", "+= 2"),
        ("life_cycle_fish", "0.20", "0.5"),
        ("life_cycle_fish", ">= 4", ">= 3"),
        ("slow_bug", "= 0", "= 1", "== 2", "== 0"),
        ("mr_merlis_fish", "turn_around", "turn_right"),
    ],
    ids=" ".join,
)
def test_one_wrong_number_costs_one_rule(answer):
    report = report_on(*answer)
    assert (report.status, report.points) == ("failed", report.out_of - min(1, report.out_of / 4)), report


def test_a_finished_part_gets_its_ticks_while_another_is_blank():
    report = report_on("darter_fish", "self.turn_around()", "todo('Turn.')")
    assert report.status == "unfinished"
    assert re.findall(r"^  ([✓✗…○]) ", str(report), re.MULTILINE) == list("✓✓✓✓……")


@pytest.mark.parametrize("lesson", [each for each in LESSONS if "00" <= each.number <= "09"], ids=lambda it: it.stem)
def test_an_untouched_stub_earns_no_tick_and_no_point(lesson):
    reader = Reader(lesson.stem, edition="student")
    for cell in reader.cells:
        for definition in re.findall(r"^class .*?(?=^\S|\Z)", cell, re.MULTILINE | re.DOTALL):
            reader.run_source(definition)
    for each in lesson.exercises:
        report = check(reader[each.class_name], each.name, using=each.using and reader[each.using])
        assert (report.points, "✓" in str(report)) == (0, False), report


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (("picky_hungry_fish", "class PickyHungryFish(Minnow): pass"), "no work in it"),
        (("hungry_fish", "def act(self):", "def act(self):\n        return todo('Act.')"), "Partial credit"),
        (("darter_fish", "DarterFish.__str__ = lambda self: 1 / 0"), "Only a pass"),
    ],
)
def test_a_mark_that_is_not_the_sum_of_its_rules_gives_the_reason(answer, why):
    rules = [(rule.words, rule.points) for rule in EXERCISES[answer[0]].rules]
    result = result_of(report_on(*answer, on="teacher")).with_points(rules)
    assert result.other_points
    assert why in result.adjustment


def test_a_blank_in_the_second_class_is_said_to_be_there():
    second = "class Solid(Solid):\n    def act(self): todo('Stand still.').now"
    assert "Hero needs Solid, which still has a blank" in (text := str(report_on("hero", second, on="teacher")))
    assert "Still to do in Solid: Stand still." in text
    assert "Still to do: Part 1" in str(report_on("hero", on="student"))
