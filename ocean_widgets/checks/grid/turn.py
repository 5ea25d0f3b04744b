"""One turn of one actor: the world before it, what the actor did, and how that differs from what it should do."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from ocean_widgets.checks.grid.grid_run import ActorState, GridRun
from ocean_widgets.engine.member import record_of
from ocean_widgets.grid.direction import Direction, as_direction
from ocean_widgets.grid.location import Location

Aspect: TypeAlias = Literal["disturbed", "gone", "born", "place", "facing", "alive"]

NOWHERE: frozenset[Location] = frozenset()


class Outcome(NamedTuple):
    """One way for a turn to end."""

    place: Location
    facing: Direction | None  # None when any way will do
    born: frozenset[Location] = NOWHERE  # where there are newcomers
    gone: frozenset[Location] = NOWHERE  # where those who were removed had been
    alive: bool = True
    disturbed: frozenset[Location] = NOWHERE  # where those who were moved, turned or painted had been


class Mismatch(NamedTuple):
    """The first aspect in which a turn went wrong, and the allowed outcomes that were nearest to it."""

    aspect: Aspect
    nearest: Sequence[Outcome]


class Turn:
    """Make it just before the actor acts, and `close` it just after. Its questions are about the time before."""

    def __init__(self, run: GridRun, actor: Any, number: int) -> None:
        self.run = run
        self.actor = actor
        self.number = number  # among the actor's own turns, from 1
        self.step = run.engine.steps + 1
        self.before = run.states()
        self.record = record_of(actor)
        self.own = self.before[self.record]
        self.start = self.own.place
        self.facing = as_direction(self.own.facing)
        self.result: Any = None
        self._occupants = {state.place: state.actor for state in self.before.values()}
        self.room = run.world.empty_neighbors(self.start)
        self.still = Outcome(self.start, self.facing)  # the outcome in which nothing happens

    def close(self) -> None:
        actor, before = self.actor, self.before
        self.after = after = self.run.states()
        self.newcomers: list[ActorState] = []
        if after.keys() != before.keys():
            self.newcomers = [state for key, state in after.items() if key not in before]
        born = frozenset([state.place for state in self.newcomers]) if self.newcomers else NOWHERE
        gone = disturbed = NOWHERE
        for key, state in before.items():
            if key not in after and state.actor is not actor:
                gone |= {state.place}
            elif state.actor is not actor and after[key] != state:
                disturbed |= {state.place}
        place, facing = self.record.location, as_direction(actor.direction)
        self.did = Outcome(place, facing, born, gone, self.record in after, disturbed)

    @property
    def ahead(self) -> Location:
        return self.start.neighbor(self.facing)

    def at(self, place: Location) -> Any:
        """Who was in that square, or None."""
        return self._occupants.get(place)

    def is_free(self, place: Location) -> bool:
        return place not in self._occupants and self.run.world.is_inside(place)

    def empty_ahead(self) -> list[Location]:
        """The empty squares straight ahead, up to the first that is not."""
        line = [self.start]
        while self.is_free(place := line[-1].neighbor(self.facing)):
            line.append(place)
        return line[1:]

    def places_of(self, kind: type) -> list[Location]:
        """Where the others of that class were."""
        return [
            place for place, other in self._occupants.items() if isinstance(other, kind) and other is not self.actor
        ]

    def obstacle(self, place: Location) -> str:
        """What was in the way there, in words."""
        return "the edge" if self.at(place) is None else f"the {type(self.at(place)).__name__} at {place}"

    def blocked(self) -> str:
        return f"was blocked by {self.obstacle(self.ahead)}"

    def mismatch(self, options: Sequence[Outcome]) -> Mismatch | None:
        """How it differs from the nearest option, or None. A dead fish's last move cannot be seen, so is ignored."""
        did = self.did
        if did in options:
            return None
        aspects: tuple[Aspect, ...] = ("place", "facing") if did.alive else ()
        for aspect in ("disturbed", "gone", "born", *aspects, "alive"):
            matching = [each for each in options if getattr(each, aspect) in (None, getattr(did, aspect))]
            if not matching:
                return Mismatch(aspect, options)
            options = matching
        return None
