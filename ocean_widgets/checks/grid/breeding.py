"""Breeding and dying by chance, which three exercises share."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from ocean_widgets.checks.feedback import Hint, HintTable
from ocean_widgets.checks.grid.judge import NOTHING_ELSE, Expected, Judge
from ocean_widgets.checks.grid.movement import swim
from ocean_widgets.checks.grid.rates import Event, Tries
from ocean_widgets.checks.grid.turn import Aspect, Turn
from ocean_widgets.errors import with_article


class Hints(HintTable):
    UNUSED_BREED_CHANCE = "Nothing reads `self.breed_chance`. Roll against that variable, not against a number."
    UNUSED_DEATH_CHANCE = "Nothing reads `self.death_chance`. Roll against that variable, not against a number."
    REVERSED = "It happens at a chance of 0, and not at 1, so the roll is backward. Swap its `<` and `>`."
    SOME_SQUARES = "Only some of the squares got a child. Let the loop over them finish before any `return`."
    WRONG_SQUARES = "Children go in `self.world.empty_neighbors(self.location)`, and nowhere else.", "empty_neighbors("
    PARENT_MOVES = "It breeds or it moves, never both. Move only if no children were born."
    DIES_FIRST = "Dying comes last. A fish breeds or moves even in the step in which it dies."
    SPARED = "The roll for death comes after breeding too. Is it inside an `else`, or below a `return`?"
    ROLLS_TWICE = (
        "That is how often it would happen with two rolls in each step. Is the method that rolls called twice?"
    )
    SAME_ROLL = "Death needs a new `random.random()` of its own. With breeding's number, only parents can die."
    WRONG_CLASS = (
        "Make each child with `type(self)()`. That gives the parent's own class, even in a subclass.",
        "type(self)(",
    )


class BreedingJudge(Judge):
    """Judges a fish that breeds or else moves, and then may die. A subclass gives the words of each rule."""

    defaults: ClassVar[Mapping[str, float]] = {}
    chances: ClassVar[Mapping[str, float]]
    breeds: ClassVar[str]
    moves: ClassVar[str]
    dies: ClassVar[str]
    offspring: ClassVar[str]
    bred_last: bool | None = None
    death_rolls = 0

    def chance(self, name: str) -> float:
        """The chance that this fish has now. A wrong value of its own breaks only the rule about that value."""
        return self.settings[name] if name in self.settings else self._own_chances[name]

    @cached_property
    def _own_chances(self) -> dict[str, float]:
        own = {name: self.number(name, usual) for name, usual in self.chances.items()}
        return {name: value if 0 < value < 1 else self.chances[name] for name, value in own.items()}

    def roll_hint(self, name: str, other: str = "") -> Hint:
        """The hint for ignoring a chance of 0 or 1. It is chosen at the end, when both have been tried."""
        self.seen.add((name, self.chance(name)))

        def hint() -> str:
            if not self.trial.has_written(f".{name}"):
                return Hints.UNUSED_BREED_CHANCE if name == "breed_chance" else Hints.UNUSED_DEATH_CHANCE
            return Hints.REVERSED if {(name, 0), (name, 1)} <= self.seen else other

        return hint

    def setting(self, name: str) -> str:
        """Words for a chance that the scenario has set to 0 or 1."""
        return f"had its `{name}` set to {self.chance(name):g}"

    def risk(self, turn: Turn) -> float | None:
        """Its chance of dying in this turn; None if it is free to live or die."""
        return self.chance("death_chance")

    def moving(self, turn: Turn, why: str) -> Expected:
        """What it should do in a turn in which it does not breed."""
        return swim(turn, self.moves, why, turn.room, choices=turn.room)

    def expect(self, turn: Turn) -> Expected:
        expected, risk = self.breeding(turn), self.risk(turn)
        if risk == 0:
            return expected
        self.tried.add(self.dies)
        if risk != 1 and turn.did in expected.outcomes:  # the usual turn, which needs no list of the ways to die
            return expected
        deaths = [outcome._replace(alive=False) for outcome in expected.outcomes]
        return expected._replace(outcomes=deaths if risk == 1 else [*expected.outcomes, *deaths])

    def breeding(self, turn: Turn) -> Expected:
        """What it should do before the roll for death."""
        room, chance = turn.room, self.chance("breed_chance")
        if not room:
            return self.moving(turn, "had no empty neighbor")
        if chance == 0:
            return self.moving(turn, self.setting("breed_chance"))
        if chance < 1 and not turn.did.born:
            return self.moving(turn, "did not breed")
        has_moved = turn.did.place != turn.start
        why = self.setting("breed_chance") if chance == 1 else "bred"
        return Expected(
            self.breeds, why, [turn.still._replace(born=frozenset(room))], Hints.PARENT_MOVES if has_moved else ""
        )

    def blame(self, turn: Turn, expected: Expected, aspect: Aspect) -> Expected:
        born, due = turn.did.born, expected.outcomes[0].born
        if aspect == "alive":
            return self.blame_death(turn, expected)
        if aspect != "born":
            return super().blame(turn, expected, aspect)
        if not born and not turn.did.alive and self.risk(turn) == 1 and self.breeds not in self.seen:
            return expected.blamed_on(self.dies, Hints.DIES_FIRST)
        if not born or (not due and turn.room):
            hint = self.roll_hint("breed_chance")
        elif turn.did.place != turn.start:
            hint = Hints.PARENT_MOVES
        else:
            hint = Hints.SOME_SQUARES if born < due else Hints.WRONG_SQUARES
        return expected.blamed_on(self.breeds, hint)

    def blame_death(self, turn: Turn, expected: Expected) -> Expected:
        """The rule and the hint for living when it should have died, or the reverse."""
        hint = self.roll_hint("death_chance", Hints.SPARED if turn.did.born and turn.did.alive else "")
        return expected.blamed_on(self.dies, hint, self.setting("death_chance"))

    def check_more(self, turn: Turn) -> None:
        for child in turn.newcomers:
            self.tried.add(self.offspring)
            self.check_child(turn, child.actor)
        bred, chance, risk = bool(turn.newcomers), self.chance("breed_chance"), self.risk(turn)
        if 0 < chance < 1 and (room := len(turn.room)):
            self.rates.observe(turn, _breeding_tries, self.breeds, chance, room, self.bred_last, bred)
        if risk is not None and 0 < risk < 1:
            self.death_rolls += 1
            self.rates.observe(turn, _death_tries, self.dies, risk, bred, self.death_rolls <= 3, not turn.did.alive)
        self.bred_last = bred

    def shown(self, turn: Turn) -> set[str]:
        """Any chance allows a turn with no birth and no death, so such a turn shows nothing about either."""
        unseen = {self.dies} if turn.did.alive else set()
        if not turn.newcomers:
            unseen.add(self.breeds)
        return self.tried - (unseen - {NOTHING_ELSE})

    def check_child(self, turn: Turn, child: Any) -> None:
        """Raise a Violation if there is anything wrong with a newborn."""
        if type(child) is not type(self.actor):
            aside = f" (a subclass of your {self.trial.name})" if turn.run.scenario.subclassed else ""
            words = f"{aside} had a child that is {with_article(type(child).__name__)}.".lstrip()
            raise self.violation(turn, self.offspring, words, Hints.WRONG_CLASS)


def _breeding_tries(rule: str, chance: float, room: int, bred_last: bool | None, bred: bool) -> Tries:
    last = {None: " and had not tried yet", True: " and had just bred", False: " and had just failed to breed"}
    for detail in ("", f" and room for {room}", last[bred_last]):
        occasion = f"had a `breed_chance` of {chance:.3g}{detail}"
        yield Event(rule, occasion, "bred", Hints.ROLLS_TWICE, 1 - (1 - chance) ** 2), chance, bred


def _death_tries(rule: str, chance: float, bred: bool, early: bool, died: bool) -> Tries:
    twice = Hints.ROLLS_TWICE, 1 - (1 - chance) ** 2
    for detail, (hint, hint_chance) in (
        ("", twice),
        (" and bred", twice) if bred else (" and did not breed", (Hints.SAME_ROLL, 0)),
        (" and was in its first three rolls" if early else " and was past its first three rolls", twice),
    ):
        yield Event(rule, f"had a `death_chance` of {chance:.3g}{detail}", "died", hint, hint_chance), chance, died
