"""A scene with one Mover of the student's in it, and others that stay where a rule puts them."""

import math
from typing import Any, NamedTuple

from ocean_widgets import Mover, Scene
from ocean_widgets.checks import Trial
from ocean_widgets.checks.figures import rounded

CENTER = 400, 250


class Pebble(Mover):
    """A Mover that is neither food nor prey."""

    image = "rock"
    color = "gray"


class Motion(NamedTuple):
    """What a Mover did in one frame. `course` is the heading along which it went, if it went anywhere."""

    turn: float
    distance: float
    course: float


class MoverRun:
    """A wrapping beach, with a new instance of the student's class at its center."""

    def __init__(self, trial: Trial, heading: float = 90) -> None:
        trial.restore()
        self.trial = trial
        self.scene = Scene(800, 500, edges="wrap")
        self.scene.background = "wheat"
        self.mover = trial.make()
        self.scene.add(self.mover)
        self.mover.x, self.mover.y = CENTER
        self.mover.heading = heading
        trial.show_on_failure(self.scene)

    def put(self, kind: type, bearing: float, distance: float) -> Any:
        """Add a Mover of that class, which never acts, so far from the student's along that heading."""
        other = self.trial.make_other(kind)
        other.act = lambda: None
        self.scene.add(other)
        other.x, other.y, other.heading = self.mover.x, self.mover.y, bearing
        other.forward(distance)
        return other

    def put_at_gap(self, kind: type, bearing: float, gap: float) -> Any:
        """Like `put`, with so many pixels between their edges. They touch if the gap is negative."""
        other = self.put(kind, bearing, 0)
        other.forward((self.mover.size + other.size) / 2 + gap)
        return other

    def step(self) -> Motion:
        mover = self.mover
        x, y, heading = mover.x, mover.y, mover.heading
        self.trial.step(self.scene)
        across, down = math.remainder(mover.x - x, self.scene.width), math.remainder(mover.y - y, self.scene.height)
        course = math.degrees(math.atan2(across, -down))
        return Motion(angle_from(heading, mover.heading), math.hypot(across, down), course)


def angle_from(start: float, end: float) -> float:
    """The turn from one heading to another, from -180 to 180."""
    return math.remainder(end - start, 360)


def is_about(found: float, due: float) -> bool:
    return abs(found - due) < 0.01


def turned(degrees: float) -> str:
    """A turn, in words that follow the Mover's name."""
    if is_about(degrees, 0):
        return "did not turn"
    return f"turned {rounded(abs(degrees))}° {'right' if degrees > 0 else 'left'}"
