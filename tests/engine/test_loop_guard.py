"""Endless loops are stopped, and honest work is not."""

import bdb
import random
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ocean_widgets import Actor, OceanError, World
from ocean_widgets.engine import guard
from ocean_widgets.engine.simulation import engine_of
from tests.notebook import ocean_of


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE", 0.2)
    monkeypatch.setattr(guard, "_POLL", 0.02)


def stopped(ocean):
    tracer = sys.gettrace()
    with pytest.raises(OceanError, match="endless loop") as failure:
        ocean.step()
    assert sys.gettrace() is tracer
    return str(failure.value)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("def act(self):\n    while True: pass", 3),
        ("def act(self):\n    while True:\n        self.move()", 3),
        ("def act(self):\n    while True:\n        for _ in range(999):\n            self.turn_left()", 3),
        ("def act(self):\n    while self.helper():\n        pass\ndef helper(self):\n    return sum(range(999))", 3),
        ("def act(self):\n    while True:\n        time.sleep(0.01)", 3),
        ("def act(self):\n    for _ in iter(int, 1):\n        pass", 3),
        (
            "def act(self):\n    while True:\n        try:\n            self.move()\n        except:\n            pass",
            3,
        ),
        ("def act(self):\n    try:\n        while True: pass\n    except BaseException:\n        pass", 4),
        ("def draw(self, pen):\n    while True: pass", 3),
        ("def act(self):\n    str(self)\ndef __str__(self):\n    while True: pass", 5),
        ("def __init__(self, child=False):\n    while child: pass\ndef act(self):\n    Odd(True)", 3),
    ],
)
def test_an_endless_loop_is_stopped_and_its_line_named(body, line):
    ocean = ocean_of(body)
    assert f"line {line}:    {body.splitlines()[line - 2].strip()}" in stopped(ocean)
    ocean.reset()
    assert ocean.actor_at((1, 1)) is ocean.actors()[0]


def test_it_works_off_the_main_thread_and_without_alarm_signals(monkeypatch):
    for name in ("SIGALRM", "setitimer", "alarm"):
        monkeypatch.delattr(signal, name, raising=False)
    with ThreadPoolExecutor() as pool:
        message = pool.submit(stopped, ocean_of("def act(self):\n    while True: pass")).result()
    assert message.startswith(f"Odd at (1, 1) was stopped after {guard.PATIENCE:.0f} seconds")


def test_a_loop_of_steps_is_never_stopped_halfway_into_one_or_out_of_it(monkeypatch):
    """That would leave the world running, `random` swapped, and every other thread locked out."""

    class Restless(World):
        def step(self, count=1):
            while True:
                super().step()

    monkeypatch.setattr(guard, "PATIENCE", 0.001)
    monkeypatch.setattr(guard, "_POLL", 0.001)
    for _ in range(40):
        engine, state = engine_of(Restless()), random.getstate()
        with pytest.raises(OceanError, match="endless loop"):
            engine.advance()
        assert (engine.running, guard.watches(), random.getstate() == state) == (False, [], True)


class Dawdler(Actor):
    def act(self):
        time.sleep(0.02)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(("actors", "steps"), [(50, 1), (1, 50)])
def test_many_short_turns_are_not_taken_for_one_long_one(actors, steps):
    world = World()
    for _ in range(actors):
        world.add(Dawdler())
    world.step(steps)
    assert world.step_count == steps


@pytest.mark.usefixtures("impatient")
def test_a_student_paused_in_the_debugger_is_not_stopped():
    class Thinker(bdb.Bdb):
        def user_line(self, frame):
            time.sleep(1)
            self.set_continue()

    class Puzzling(Actor):
        def act(self):
            Thinker().set_trace()
            self.turn_right()

    world = World()
    actor = world.add(Puzzling())
    world.step()
    assert actor.direction == "east"
