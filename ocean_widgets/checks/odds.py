"""Judging how often something happens."""

import math
from typing import NamedTuple

from ocean_widgets.checks.exercise import Breach, Picture

_FIVE_SIGMA = 5**2 / 2


class Event(NamedTuple):
    """Something that should happen at a known rate. `words` say that it did, with {} for each detail."""

    rule: str
    words: str
    hint: str


class Bet(NamedTuple):
    """One opportunity for an event: its details, the chance that it had, and whether it happened."""

    event: Event
    details: tuple[object, ...]
    chance: float
    won: bool


class Tally:
    """How often one event has happened, and how often it should have."""

    def __init__(self, event: Event, details: tuple[object, ...] = ()) -> None:
        self.event = event
        self.details = details
        self.tries = 0
        self.wins = 0
        self.expected = 0.0

    def add(self, tries: int, wins: int, chance: float) -> "Tally":
        self.tries += tries
        self.wins += wins
        self.expected += tries * chance
        return self

    @property
    def is_unfair(self) -> bool:
        """Is the count over five standard deviations out? A likelihood ratio keeps that true for small counts."""
        sides = ((self.wins, self.expected), (self.tries - self.wins, self.tries - self.expected))
        return sum(seen * math.log(seen / due) for seen, due in sides if seen) > _FIVE_SIGMA

    def breach(self, name: str, pictures: tuple[Picture, ...] = ()) -> Breach:
        """The complaint about an unfair count."""
        deed = self.event.words.format(*self.details)
        count = f"{self.wins:,} times in {self.tries:,}" if self.wins else f"not once in {self.tries:,} tries"
        sentence = f"{name} {deed} {count}. It should have been about {round(self.expected):,} times."
        return Breach(sentence, self.event.hint, pictures)
