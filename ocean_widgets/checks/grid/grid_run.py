"""One run of one scenario: its world, with the student's actors and the bystanders in it."""

import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ocean_widgets.checks.grid.scenarios import Scenario
from ocean_widgets.checks.trial import Trial
from ocean_widgets.creatures.bug import Bug
from ocean_widgets.creatures.critter import Critter
from ocean_widgets.creatures.flower import Flower
from ocean_widgets.creatures.minnow import Minnow
from ocean_widgets.creatures.rock import Rock
from ocean_widgets.drawing.color import Color, as_color
from ocean_widgets.engine.member import record_of
from ocean_widgets.engine.record import Record
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.grid import world
from ocean_widgets.grid.actor import Actor
from ocean_widgets.grid.appearance import look_of
from ocean_widgets.grid.direction import EAST, Direction
from ocean_widgets.grid.location import Location
from ocean_widgets.grid.world import grid_engine_of


class World(world.World):
    """A world that an actor cannot end. It has the name that students know, because error messages quote it."""

    def reset(self) -> None:
        engine_of(self).refuse_while_running("reset")

    def stop(self, message: str = "") -> None:
        engine_of(self).refuse_while_running("stop")


class Ocean(World, world.Ocean):
    """The same, for fish."""


class Guppy(Minnow):
    """Another kind of Minnow."""


class Crab(Actor):
    """Neither a Minnow nor a Rock."""

    image = "crab"


# The letters of a map. Besides these, K is the student's class and S is their second class,
# and s is a subclass of that one, or of their only class.
_BYSTANDERS = {
    "#": (Rock, Color(128, 128, 128)),
    "m": (Minnow, Color(240, 244, 248)),
    "g": (Guppy, Color(255, 190, 220)),
    "c": (Crab, Color(230, 100, 70)),
    "f": (Flower, Color(255, 175, 175)),
    "r": (Critter, Color(0, 0, 255)),
    "b": (Bug, Color(70, 110, 255)),
}
_PLAIN = {cls for cls, _ in _BYSTANDERS.values()}


class ActorState(NamedTuple):
    """One actor at one moment."""

    actor: Any
    place: Location
    facing: Direction
    color: Color
    look: str


class GridRun:
    """The world of one Scenario, in which only `judged` act. The scenario's settings outrank `defaults`."""

    def __init__(self, trial: Trial, scenario: Scenario, defaults: Mapping[str, float] | None = None) -> None:
        color = scenario.color or trial.shared(_visible_color)
        trial.restore()
        trial.error_pictures, trial.step_number = tuple, None
        self.trial = trial
        self.scenario = scenario
        self.world = (World if issubclass(trial.cls, Bug) else Ocean)(scenario.rows, scenario.cols)
        self.engine = engine_of(self.world)
        self.engine.census.steps = scenario.start_step
        self.judged: list[Any] = []
        self._settings = {**(defaults or {}), **scenario.settings}
        self._drifters: list[Actor] = []
        cls = subclass_of(trial.cls) if scenario.subclassed else trial.cls
        for name, value in self._settings.items():
            for owner in cls.__mro__:
                if name in vars(owner) and not is_descriptor(owner, name):
                    setattr(owner, name, value)
        for place, what in scenario.squares.items():
            if isinstance(what, Direction):
                actor = trial.call(cls, cls)
                trial.call(actor, setattr, actor, "direction", what)
                if color is not None:
                    self._try_to_set(actor, "color", color)
                self.apply_settings(actor)
                self.judged.append(actor)
            else:
                actor = self._bystander(what)
                self._drifters += [actor] * (scenario.drifting and what not in "#f")
            self.world.add(actor, place)

    def apply_settings(self, actor: Any) -> dict[str, float]:
        """Give an actor the settings that are instance variables. Returns all the settings that took effect."""
        for name, value in self._settings.items():
            if name in vars(actor) or is_descriptor(type(actor), name):
                self._try_to_set(actor, name, value)
        return {name: value for name, value in self._settings.items() if getattr(actor, name, None) == value}

    def states(self) -> dict[Record, ActorState]:
        """Every actor as it is now. The key is its record, since a student's class may define `__eq__`."""
        make = tuple.__new__  # much faster than calling ActorState, and this runs twice in every turn
        states = {}
        for record in self.engine.members.values():
            actor = record.member
            shown = record if type(actor) in _PLAIN else actor  # a student's class may work out its own color
            states[record] = make(ActorState, (actor, record.location, shown.direction, shown.color, look_of(actor)))
        return states

    def step(self, take_turn: Callable[[Any], object]) -> None:
        """Take one step, with `take_turn(actor)` in place of each actor's `act`. Then move some of the bystanders."""
        self.trial.step(self.world, turns=take_turn)
        for actor in self._drifters:
            if actor.alive and random.random() < 0.4:
                place = random.choice(actor.location.neighbors())
                if self.world.is_empty(place):
                    grid_engine_of(self.world).move(record_of(actor), place)  # so that no student code runs

    def act(self, actor: Any, steps: int = 1) -> bool:
        """Take steps in which this actor alone acts, with no judge. Returns whether it is still alive."""
        for _ in range(steps):
            self.step(lambda each: each is actor and actor.act())
        return is_alive(actor)

    def _try_to_set(self, actor: Any, name: str, value: object) -> None:
        with suppress(AttributeError):  # it may be a read-only property
            self.trial.call(actor, setattr, actor, name, value)

    def _bystander(self, letter: str) -> Any:
        if letter == "K":
            return self.trial.make()
        if derived := {"s": _second_subclass, **self.scenario.kinds}.get(letter):
            return self.trial.make_other(self.trial.shared(derived))
        if letter == "S":
            return self.trial.make_other(self.trial.using)
        cls, color = _BYSTANDERS[letter]
        return cls(color, direction=None if cls in (Rock, Flower, Crab) else EAST)


def is_alive(actor: Any) -> bool:
    """Like `actor.alive`, which a student's class may have redefined."""
    return record_of(actor).home is not None


def is_descriptor(cls: type, name: str) -> bool:
    """True for a property or a slot, which setting the name on the class would destroy."""
    return hasattr(getattr(cls, name, None), "__set__")


def _visible_color(trial: Trial) -> Color | None:
    """A color that stands out in a picture, for a class whose color is random. None for any other class."""
    one, other = (as_color(trial.call(trial.cls, getattr, trial.make(), "color")) for _ in range(2))
    return None if one == other else Color(255, 165, 0)


def subclass_of(cls: Any, prefix: str = "Little") -> Any:
    return type(cls)(prefix + cls.__name__, (cls,), {})


def _second_subclass(trial: Trial) -> Any:
    return subclass_of(trial.using or trial.cls)
