"""Fresh input brings a step forward, and the game still keeps its speed."""

import itertools
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocean_widgets import Scene
from tests.widgets.driver import Driver

KEY = {"do": "keys", "pressed": "a", "held": ["a"]}
RELEASE = {"do": "keys", "pressed": None, "held": []}
CLICK = {"do": "click", "at": [5, 5]}
MOVE = {"do": "point", "at": [5, 5], "steer": True}


def step_times(speed, messages, until):
    """When each step is taken, in milliseconds, if each message comes at its time."""
    driver, times = Driver(Scene()), []
    with pytest.MonkeyPatch.context() as patch:
        for now in range(until):
            patch.setattr(time, "monotonic", lambda now=now: now / 1000)
            if now == 0:
                driver.send("speed", value=speed)
                driver.press("play")
            if now in messages:
                driver.send(**messages[now])
            if driver.playback.due <= now / 1000 + 1e-9:
                driver.playback.advance()
                times.append(now)
    return times


@pytest.mark.parametrize("message", [KEY, CLICK, MOVE], ids=["key", "click", "pointer"])
def test_fresh_input_is_stepped_at_once_but_not_in_a_slow_game(message):
    assert 110 in step_times(30, {110: message}, 200)
    assert step_times(10, {190: message}, 400) == [0, 100, 200, 300]


@pytest.mark.parametrize("message", [KEY, MOVE], ids=["a key that repeats", "a pointer that keeps moving"])
def test_a_stream_of_input_leaves_the_steps_even(message):
    times = step_times(25, dict.fromkeys(range(10, 1000, 25), message), 1000)
    assert {later - earlier for earlier, later in itertools.pairwise(times) if earlier > 300} == {40}


@given(st.integers(20, 60), st.dictionaries(st.integers(1, 499), st.sampled_from([KEY, RELEASE, CLICK, MOVE])))
def test_no_input_puts_a_step_more_than_a_thirtieth_of_a_second_ahead_or_any_behind(speed, messages):
    for number, taken in enumerate(step_times(speed, messages, 500)):
        assert -34 <= taken - 1000 * number / speed <= 2
