"""The checks of the game's pieces, on the worked answers and on blanks, and what their reports show."""

import pytest

from ocean_widgets import Sprite, check, solutions, todo
from ocean_widgets.curriculum.octopus_game.answers import Octopus, Shark, Sun, Water
from tests.all_lessons import EXERCISES
from tests.curriculum.answer_book import ANSWERS, report_on
from tests.curriculum.hints import GAME

IN_CLASS = {"sun": Sun, "water": Water, "octopus": Octopus, "shark": Shark}
WORKED = [(getattr(solutions, name.removesuffix("_extra").title()), name) for name in GAME]
WORKED += [(cls, name) for name, cls in IN_CLASS.items()]


@pytest.mark.parametrize(("cls", "name"), WORKED)
def test_a_worked_answer_passes_with_no_note(cls, name):
    report = check(cls, name)
    assert report.passed, report
    assert "Note:" not in str(report)


@pytest.mark.parametrize("name", IN_CLASS)
def test_the_extra_tier_asks_for_all_of_the_in_class_one_and_more(name):
    assert {each.test for each in EXERCISES[name].rules} < {each.test for each in EXERCISES[f"{name}_extra"].rules}
    assert check(IN_CLASS[name], f"{name}_extra").status == "failed"


@pytest.mark.parametrize("name", GAME)
def test_a_blank_is_unfinished_and_an_empty_class_fails(name):
    class Blank(Sprite):
        def act(self):
            todo("move")

        def draw(self, pen):
            todo("draw")

    class Empty(Sprite):
        pass

    assert check(Blank, name).status == "unfinished"
    assert check(Empty, name).status == "failed"


def test_a_broken_rule_is_told_with_its_numbers_and_a_picture():
    report = ANSWERS["shark: ElevenPercent"].report
    assert "should go from (100, 360) to (140, 344), but it went to (144, 342.4)" in str(report)
    assert "data:image/png" in report._repr_html_()


def test_a_color_that_runs_out_of_range_late_is_found_at_the_students_line():
    fading = """
        class Fading(Simple):
            def act(self):
                self.x += 0.3
                self.paint = (255, 255 - self.scene.step_count / 5, 0)
    """
    report = report_on("sun_extra", fading, on="sun: Simple")
    assert report.status == "failed"
    assert "green cannot be negative" in str(report)
    assert "pen.circle(self.x, self.y, self.across, fill=self.paint)" in str(report)
