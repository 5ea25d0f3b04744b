"""Whether random things happen as often as they should."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any, NamedTuple, TypeAlias

from ocean_widgets.checks.feedback import HintTable, RuleBroken
from ocean_widgets.checks.grid.describe import listed
from ocean_widgets.checks.grid.turn import Turn
from ocean_widgets.drawing.color import Color
from ocean_widgets.grid.direction import FOUR, Direction, as_direction
from ocean_widgets.grid.location import Location

_CHANNELS = ("red", "green", "blue")
_BAND = 32
_SIDES = {0: "straight ahead", 90: "to its right", 180: "backward", 270: "to its left"}


class Hints(HintTable):
    ONE_DIRECTION = "Choose in `__init__`, so that each one gets a choice of its own."
    UNFAIR_DIRECTION = "Put each direction that it may face in a list, once, and pick with `random.choice`."
    ONE_COLOR = "Make the color in `__init__`, so that each fish gets one of its own."
    UNFAIR_COLOR = "Call `random.randint(0, 255)` three times: once each for red, green and blue."
    NOT_RANDOM = (
        "Equally good squares should be equally likely. Pick one with `random.choice`, or `random.shuffle` the list "
        "before you look for the best.",
        "random.choice(",
        "random.shuffle(",
    )


class Event(NamedTuple):
    """Something that should happen at a known rate. Its words fill "In 90 turns, Fish <occasion>. It <deed> in 3"."""

    rule: str
    occasion: str
    deed: str
    hint: str = ""
    hint_chance: float | None = None  # the rate that the hint's cause would give, if it has one


Tries: TypeAlias = Iterator[tuple[Event, float, bool]]  # each event, its chance, and whether it happened


class Rates:
    """Counts random events over many turns."""

    def __init__(self) -> None:
        self._seen: dict[tuple[Any, ...], tuple[int, Turn]] = {}  # how often, and the first example

    def observe(self, turn: Turn, tries: Callable[..., Tries], *facts: object) -> None:
        """Count the tries that `tries(*facts)` lists. For speed it is called at the end, once for equal facts."""
        count, example = self._seen.get(key := (tries, *facts), (0, turn))
        self._seen[key] = count + 1, example

    def observe_choice(self, turn: Turn, rule: str, places: Sequence[Location]) -> None:
        """Count which of these neighbors it moved to, when each should be as likely as the next."""
        if len(places) > 1 and turn.did.alive and turn.did.place in places:
            ways = _ways(turn.start, *places)
            self.observe(
                turn, _choices, rule, turn.facing.degrees, ways, places.index(turn.did.place), turn.number == 1
            )

    def wrong(self, who: str) -> Iterator[tuple[str, str, str, Turn]]:
        """The rule, sentence, hint and example of each wrong rate: first what never happens, then the most tried."""
        totals = sorted(self._totals().items(), key=lambda each: (each[1][1] > 0, -each[1][0]))
        for event, (tries, times, due, turn) in totals:
            if _is_unlikely(tries, times, due):
                seen = f"It {event.deed} in {f'{times:,}' if times else 'none'} of them"
                sentence = f"In {tries:,} turns, {who} {event.occasion}. {seen}, but that should be about {due:,.0f}."
                fits = event.hint_chance is None or not _is_unlikely(tries, times, tries * event.hint_chance)
                yield event.rule, sentence, event.hint if fits else "", turn

    def never_seen(self) -> set[str]:
        """The rules with an event that never happened, though it was all but sure to."""
        totals = self._totals().items()
        return {event.rule for event, (tries, times, due, _) in totals if not times and _is_unlikely(tries, 0, due)}

    def _totals(self) -> dict[Event, tuple[int, int, float, Turn]]:
        """For each event: its tries, how often it happened, how often it should have, and an example."""
        totals: dict[Event, tuple[int, int, float, Turn]] = {}
        for (list_tries, *facts), (count, turn) in self._seen.items():
            for event, chance, happened in list_tries(*facts):
                tries, times, due, example = totals.get(event, (0, 0, 0, turn))
                totals[event] = tries + count, times + count * happened, due + count * chance, example
        return totals


@lru_cache(maxsize=1024)
def _ways(start: Location, *places: Location) -> tuple[int, ...]:
    """In degrees, which hash faster than directions."""
    return tuple(start.direction_to(place).degrees for place in places)


def _is_unlikely(tries: int, times: int, due: float) -> bool:
    """Is the count over five standard deviations out? A likelihood ratio holds for small counts too."""
    sides = (times, due), (tries - times, tries - due)
    return sum(seen * math.log(seen / max(expected, 1e-9)) for seen, expected in sides if seen) > 5**2 / 2


def _choices(rule: str, facing: int, ways: tuple[int, ...], chosen: int, is_first: bool) -> Tries:
    names = {way: str(as_direction(way)).lower() for way in (facing, *ways)}
    for way in ways:
        name, side = names[way], _SIDES.get((way - facing) % 360, "diagonally")
        for occasion, deed in (
            (f"could go {name}", "went that way"),
            (f"could go {side}", "went that way"),
            (f"could go {listed(map(names.get, ways), 'or')}", f"went {name}"),
            (f"faced {names[facing]} and could go {name}", "went that way"),
            *[(f"could go {name} on its first move", "went that way")] * is_first,
        ):
            yield Event(rule, occasion, deed, Hints.NOT_RANDOM), 1 / len(ways), way == ways[chosen]


def expect_random_directions(who: str, directions: Sequence[Direction], ways: Sequence[Direction] = FOUR) -> None:
    """Raise a RuleBroken unless these are a fair draw from `ways`. `who` is a plural, such as "New Fish"."""
    seen = Counter(directions)
    if len(seen) == 1:
        raise RuleBroken(f"{who} all face {str(directions[0]).lower()}.", Hints.ONE_DIRECTION)
    for way in seen:
        if way not in ways:
            raise RuleBroken(f"{who} sometimes face {str(way).lower()}.", Hints.UNFAIR_DIRECTION)
    counts = {f"faced {str(way).lower()}": seen[way] for way in sorted(ways, key=seen.__getitem__)}
    counts["faced the same way as the one before"] = sum(one is other for one, other in pairwise(directions))
    for deed, count in counts.items():
        _expect(who, deed, len(directions), count, 1 / len(ways), Hints.UNFAIR_DIRECTION)


def expect_random_colors(who: str, colors: Sequence[Color]) -> None:
    """Raise a RuleBroken unless red, green and blue are each drawn from 0 to 255, apart from one another."""
    if (different := len(set(colors))) == 1:
        raise RuleBroken(f"{who} all have the color {tuple(colors[0])}.", Hints.ONE_COLOR)
    if different < 0.9 * len(colors):
        raise RuleBroken(f"{who} had only {different:,} colors among {len(colors):,} of them.", Hints.UNFAIR_COLOR)
    channels = dict(zip(_CHANNELS, zip(*colors, strict=True), strict=True))
    for name, amounts in channels.items():
        if min(amounts) >= _BAND or max(amounts) < 256 - _BAND:
            span = f"was always from {min(amounts)} to {max(amounts)}" if len(set(amounts)) > 1 else "never changed"
            sentence = f"{who} were made {len(colors):,} times, and the amount of {name} {span}."
            raise RuleBroken(sentence, Hints.UNFAIR_COLOR)
        bands = Counter(amount // _BAND for amount in amounts)
        for band in sorted(range(256 // _BAND), key=bands.__getitem__):
            deed = f"had from {band * _BAND} to {(band + 1) * _BAND - 1} of {name}"
            _expect(who, deed, len(colors), bands[band], _BAND / 256, Hints.UNFAIR_COLOR)
    for one, other in combinations(channels, 2):
        same = sum(map(int.__eq__, channels[one], channels[other]))
        _expect(who, f"had as much {one} as {other}", len(colors), same, 1 / 256, Hints.UNFAIR_COLOR)
    for end in (0, 255):
        count = sum(amounts.count(end) for amounts in channels.values())
        _expect(
            f"amounts of red, green or blue in {_lower(who)}",
            f"were exactly {end}",
            3 * len(colors),
            count,
            1 / 256,
            Hints.UNFAIR_COLOR,
        )


def _expect(who: str, deed: str, tries: int, times: int, chance: float, hint: str) -> None:
    if _is_unlikely(tries, times, due := tries * chance):
        raise RuleBroken(f"Of {tries:,} {_lower(who)}, {times or 'none'} {deed}. It should be about {due:,.0f}.", hint)


def _lower(words: str) -> str:
    return words[:1].lower() + words[1:]
