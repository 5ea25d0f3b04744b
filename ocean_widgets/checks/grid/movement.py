"""The two ways of moving that several exercises ask for: at random, and toward the nearest of something."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from ocean_widgets.checks.feedback import HintTable
from ocean_widgets.checks.grid.judge import Expected
from ocean_widgets.checks.grid.scenarios import Scenario, from_map, from_maps
from ocean_widgets.checks.grid.turn import Outcome, Turn
from ocean_widgets.grid.location import Location


class Hints(HintTable):
    JUMPS = "It cannot jump over things. Ask about each square on the way, and stop at the first that is not empty."
    NOT_AROUND = "`self.turn_around()` makes it face the opposite way.", "self.turn_around()"
    SWIMS_AND_TURNS = "It swims or it turns, never both. Join your cases with `elif` and `else`, so that only one runs."
    NEVER_BACK = "The square behind it is a neighbor like any other, so it may swim there too."
    TOO_FAR = "One move is one square, to the north, east, south or west. Does it move twice, or diagonally?"
    NOT_FACING = (
        "`move_to` does not turn a fish. Work out the way before it moves, and face it:\n"
        "    self.direction = self.location.direction_to(there)",
        "direction_to(there)",
    )
    FIDGETS = "When it does not move, it should not turn either."
    EXACT_CLASS = "That fish is of a subclass, and it counts too. Ask with `isinstance`, which knows every subclass."
    ONLY_CLOSER = "It takes the best of its empty neighbors, even when none is closer than the square that it is in."


def swim(
    turn: Turn, rule: str, why: str, places: Sequence[Location], astray: str = "", choices: Sequence[Location] = ()
) -> Expected:
    """It moves to one of these neighbors and faces that way, or stays if there is none. `astray` hints at another."""
    place, has_turned = turn.did.place, turn.did.facing != turn.facing
    if place in places:
        hint = "" if has_turned else Hints.NOT_FACING
    elif place != turn.start:
        hint = astray if place in turn.start.neighbors() else Hints.TOO_FAR
    elif places:
        hint = Hints.NEVER_BACK if turn.room == [turn.start.neighbor(turn.facing.opposite)] and not has_turned else ""
    else:
        hint = Hints.FIDGETS
    return Expected(rule, why, _moves(turn.start, *places) or [turn.still], hint, choices)


@lru_cache(maxsize=1024)
def _moves(start: Location, *places: Location) -> tuple[Outcome, ...]:
    return tuple(Outcome(place, start.direction_to(place)) for place in places)


def wander(turn: Turn, rule: str, why: str) -> Expected:
    """It moves like a Minnow."""
    return swim(turn, rule, why if turn.room else "had no empty neighbor", turn.room, choices=turn.room)


def straight_hint(turn: Turn, due: Outcome) -> str:
    """The hint for a fish that should either swim straight on or turn on the spot, if its mistake is a common one."""
    place, has_turned = turn.did.place, turn.did.facing != turn.facing
    if place == turn.start:
        return Hints.NOT_AROUND if has_turned and due.facing == turn.facing.opposite else ""
    if place not in turn.empty_ahead():
        is_in_line = place.row == turn.start.row or place.col == turn.start.col
        return Hints.JUMPS if is_in_line and turn.start.direction_to(place) == turn.facing else ""
    return Hints.SWIMS_AND_TURNS if has_turned and due.place in (place, turn.start) else ""


def steps(here: Location, there: Location) -> int:
    """The moves between two squares, ignoring anything in the way."""
    return abs(here[0] - there[0]) + abs(here[1] - there[1])


def steps_to_nearest(here: Location, targets: Sequence[Location]) -> int:
    row, col = here
    return min([abs(row - target[0]) + abs(col - target[1]) for target in targets])


def nearest(here: Location, targets: Sequence[Location]) -> list[Location]:
    """The target that is fewest steps away, and any that tie with it."""
    fewest = steps_to_nearest(here, targets)
    return [target for target in targets if steps(here, target) == fewest]


def approach(turn: Turn, rule: str, targets: Sequence[Location]) -> Expected:
    """It takes the empty neighbor that is fewest steps from the nearest target.

    That can mean the target nearest to each neighbor, or the one nearest to the fish. Both are accepted.
    """
    room, goals = turn.room, nearest(turn.start, targets)
    if not room:
        return swim(turn, rule, "had no empty neighbor", room)
    distances = [steps_to_nearest(place, targets) for place in room]
    least = min(distances)
    best = [place for place, distance in zip(room, distances, strict=True) if distance == least]
    best += [place for goal in goals for place in nearest(goal, room)]
    why = f"was nearest to {turn.obstacle(goals[0])}"
    expected = swim(turn, rule, why, list(dict.fromkeys(best)))
    if turn.did.place not in best and _is_only_a_subclass(turn):
        return expected._replace(hint=Hints.EXACT_CLASS)
    if turn.did == turn.still and least >= steps(turn.start, goals[0]):
        return expected._replace(hint=Hints.ONLY_CLOSER)
    return expected


def _is_only_a_subclass(turn: Turn) -> bool:
    """Is the only other actor of a subclass? Earlier scenarios have tried the same chase with the class itself."""
    return [what for what in turn.run.scenario.squares.values() if isinstance(what, str)] in (["s"], ["g"])


def chases(target: str, **options: Any) -> Iterator[Scenario]:
    """Worlds in which it matters which `target` is the nearest, and how that is measured."""
    maps = (
        "..... .^..T .....",
        "...T ....  .^.. ....",
        "....... T.^...T .......",
        "T....... ........ ...^...T ........",  # the nearer in a straight line is the farther in steps
        "T...... ....... ..^.... ....... ....... ....T..",
        "..... .^#.T .....",
        ".#... .^#.T .#...",
        ".#... #^#.T .#...",
        "..... c^..T .f...",
    )
    yield from from_maps(*(picture.replace("T", target) for picture in maps), **options)
    yield from_map(f".{'.' * 34} .^{'.' * 32}{target} .{'.' * 34}", **options)
