"""Playing, recording and back-pressure, apart from any browser."""

import random

import pytest

from ocean_widgets import Minnow, Ocean, OceanError, Scene, Sprite
from ocean_widgets.widgets import history
from ocean_widgets.widgets.back_pressure import BackPressure
from ocean_widgets.widgets.playback import Playback
from tests.notebook import ocean_of
from tests.widgets.driver import Driver


def playback_of(simulation):
    return Playback(simulation, lambda: None)


def minnows():
    ocean = Ocean(seed=1)
    for _ in range(10):
        ocean.add(Minnow())
    return ocean


def test_history_keeps_the_latest_2000_steps_of_a_small_world():
    playback = playback_of(minnows())
    playback.simulation.step(2100)
    playback.seek(0)
    assert (playback.shown.frame.step, playback.history.last) == (101, 2100)


def test_history_drops_its_oldest_steps_to_stay_within_its_bytes(monkeypatch):
    assert history.MOST_BYTES < 50_000_000
    monkeypatch.setattr(history, "MOST_BYTES", 20_000)
    playback = playback_of(minnows())
    playback.simulation.step(200)
    assert 15_000 < sum(map(len, playback.history._packed)) <= 20_000
    assert playback.history.at(200) == playback.present


def test_being_watched_does_not_alter_a_run_even_if_draw_uses_chance():
    body = """
        def draw(self, pen):
            pen.circle(0, 0, random.random())
        def __str__(self):
            return str(random.random())"""
    watched, alone = ocean_of(body), ocean_of(body)
    playback_of(watched)
    watched.step(20)
    alone.step(20)
    assert str(watched) == str(alone)


@pytest.mark.parametrize("hook", ["draw(self, pen)", "__str__(self)"])
def test_a_failure_in_looking_ends_a_cells_step_and_reset_recovers(hook):
    ocean = ocean_of(f"def {hook}:\n    return str(1 / (self.world.step_count - 2))")
    playback = playback_of(ocean)
    with pytest.raises(OceanError, match=r"Step 2, in \w+, line 3") as failure:
        ocean.step(9)
    assert (ocean.step_count, playback.problem) == (2, failure.value)
    playback.reset()
    assert (playback.problem, playback.shown.frame.step) == (None, 0)


def test_a_jump_stops_to_show_each_change_of_background():
    class Flash(Sprite):
        def act(self):
            self.scene.background = "black" if self.scene.step_count == 4 else "white"

    scene = Scene()
    scene.background = "white"
    scene.add(Flash())
    playback, shown = playback_of(scene), []
    playback.jump(10)
    while playback.due is not None:
        playback.advance()
        shown.append((playback.shown.frame.step, playback.shown.frame.background))
    assert (5, "black") in shown
    assert shown[-1] == (10, "white")


def run_link(round_trip, painting):
    """Offer 60 pictures a second for ten seconds. Returns how many were sent and the lag of the last ones."""
    window, on_their_way, lags, sent, free = BackPressure(), [], [], 0, 0.0
    jitter = random.Random(1)
    for tick in range(600):
        now = tick / 60
        while on_their_way and on_their_way[0][0] <= now:
            _, number, began = on_their_way.pop(0)
            window.painted(number, now)
            lags.append(now - began)
        if window.is_open(now):
            sent += 1
            window.sent(sent, now)
            free = max(free, now + round_trip / 2) + painting
            on_their_way.append((free + round_trip / 2 + jitter.uniform(0, 0.03), sent, now))
    return sent, max(lags[-20:], default=None)


@pytest.mark.parametrize("round_trip", [0, 0.1, 0.3])
def test_a_slow_link_costs_few_pictures(round_trip):
    assert run_link(round_trip, painting=0.002)[0] > 540


def test_a_slow_browser_is_never_left_far_behind():
    sent, lag = run_link(0, painting=0.1)
    assert sent > 90
    assert lag < 0.5


def test_a_silent_browser_gets_only_a_few_pictures():
    assert run_link(0, painting=1000)[0] <= 4


def test_play_step_and_run_go_through_an_overridden_step():
    calls = []

    class Tidal(Ocean):
        def step(self):
            calls.append(self.step_count)
            super().step()

    driver = Driver(Tidal())
    driver.press("step", "play")
    driver.tick(2)
    driver.send("jump", count=3)
    assert (calls, driver["step"]) == ([0, 1, 2, 3, 4, 5], 6)


def test_a_cell_that_changes_the_picture_ends_a_look_at_the_past():
    driver = Driver(ocean := minnows())
    driver.press("step", "back")
    fish = ocean.actors()[0]
    fish.age = 3
    driver.playback.refresh()
    assert driver["step"] == 0
    fish.turn_right()
    driver.playback.refresh()
    assert driver["step"] == 1
