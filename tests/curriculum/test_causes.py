"""What a later exercise will need gets a note on the pass, and is named when that exercise fails."""

import re

import pytest

from ocean_widgets import Sprite, check
from tests.curriculum.answer_book import report_on
from tests.curriculum.hints import HINTS, hint_of

NO_CAN_EAT = "self.can_eat(self.world.actor_at(place))", "isinstance(self.world.actor_at(place), Minnow)"


def test_a_fish_to_eat_that_never_calls_can_eat_passes_with_a_note_and_is_named_later():
    report = report_on("hungry_fish", *NO_CAN_EAT)
    assert report.passed
    assert "Note: Your fish_to_eat never calls self.can_eat. PickyHungryFish will need that" in str(report)
    for later in ("picky_hungry_fish", "smart_hungry_fish"):
        assert hint_of(report_on(later, *NO_CAN_EAT)) == HINTS["hungry_fish.UNUSED_CAN_EAT"]


@pytest.mark.parametrize(
    ("title", "exercise", "note"),
    [
        ("NeverCallsCatch", "shark", "never calls self.catch(). FierceShark will need that"),
        ("DrawnAtAFixedPlace", "sun", "does not use self.x. DriftingSun will need that"),
        ("DrawnInAFixedColor", "sun", "does not use self.color. DriftingSun will need that"),
        ("NeverCallsDrawLeg", "octopus", "never calls self.draw_leg. ReachingOctopus will need that"),
    ],
)
def test_a_piece_that_its_subclass_could_not_change_passes_with_one_note(title, exercise, note):
    report = report_on(exercise, on=f"{exercise}_extra: {title}")
    assert report.passed
    assert note in str(report)
    assert str(report).count("Note:") == 1


def test_a_piece_that_is_not_written_yet_gets_no_such_note():
    class Empty(Sprite):
        def catch(self):
            pass

        def draw_leg(self, pen, x, y):
            pass

    assert [name for name in ("sun", "shark", "octopus") if "will need that" in str(check(Empty, name))] == []


def test_a_wrong_rate_is_told_in_plain_sentences():
    report = report_on("smelly_fish", "random.shuffle(moves)", "")
    assert re.search(r"In [\d,]+ turns, SmellyFish could go \w+\. It went that way in none of them, ", str(report))
    assert re.search(r"of them, but that should be about [\d,]+\.", str(report))
