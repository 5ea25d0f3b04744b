"""Lesson 08: `fish`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, ClassVar

from ocean_widgets import Exercise, Minnow
from ocean_widgets.checks import HintTable, NotTried, RuleBroken, Trial
from ocean_widgets.checks.grid.behavior import Behavior
from ocean_widgets.checks.grid.breeding import BreedingJudge
from ocean_widgets.checks.grid.describe import listed
from ocean_widgets.checks.grid.grid_run import GridRun, is_alive
from ocean_widgets.checks.grid.judge import NOTHING_ELSE, Expected, Judge
from ocean_widgets.checks.grid.movement import swim
from ocean_widgets.checks.grid.rates import expect_random_colors, expect_random_directions
from ocean_widgets.checks.grid.scenarios import (
    NEVER,
    OPEN,
    Scenario,
    from_map,
    from_maps,
    open_water,
    repeated,
    scattered,
    tight_corners,
    with_room,
)
from ocean_widgets.checks.grid.turn import Aspect, Turn
from ocean_widgets.checks.grid.variables import color_of, direction_of, read, starts_with
from ocean_widgets.curriculum.fish import answers, demos
from ocean_widgets.errors import brief
from ocean_widgets.grid.direction import FOUR

SAFE_STEPS = 5
MOVE = "`move()` goes to a random empty square ahead, left or right, and faces that way. With none, it stays."
CHANCES = "`breed_chance` is a class variable of 1/7, and `death_chance` is an instance variable of 1/5."
BREED = "With chance `breed_chance`, `breed()` puts a new Fish in every empty neighbor."
RETURNS = "`breed()` returns `True` if any were born, and `False` if not."
ACT = "`act()` tries to breed, and moves only if it did not."
SAFE = "No fish dies in the first five steps."


class Hints(HintTable):
    SHOWS_COUNTER = (
        "Its number changes when others are made. Copy the counter into a variable on `self`, and show that."
    )
    SAME_NUMBER = "Change the counter through the class, as in `Fish.next_id += 1`.", "Fish.next_id += 1"
    NO_ROLL = "The roll belongs inside `breed`, not in `act`."
    SAFE_TOO_LONG = "It is safe for one step too many. `self.world.step_count` is 5 during the sixth step."
    MINNOW = "This fish is written from nothing. Make `Actor` its parent, and give it a `move` of its own."
    WORDING = (
        "`__str__` returns the number, the word `facing` and the direction that it has now, with single spaces:\n"
        '    return f"{self.id} facing {self.direction}"',
        "facing {self.direction}",
    )
    SKIPS_NUMBERS = "Add exactly 1 to the counter, in `__init__` and nowhere else."
    TAKES_AFTER_PARENT = (
        "`__init__` gives each child all that it needs. Make a new fish, add it, and change nothing in it."
    )
    BACKWARDS = (
        "The square behind is `self.location.neighbor(self.direction.opposite)`. Leave it out before you choose."
    )
    BREED_MOVES = "`breed` only makes children, and returns whether it did. Leave the moving to `act`."
    WRONG_RESULT = (
        "Every way out of `breed` needs a `return`: `True` after children, `False` for bad luck or for no room."
    )
    DIES_YOUNG = (
        "`self.world.step_count` is 0 during the first step, and 4 during the fifth. Roll only from 5 on.",
        "step_count >= 5",
        "step_count > 4",
    )


def _numbers(trial: Trial, school: Sequence[Any]) -> list[int]:
    """The first number in each fish's text."""
    found = [re.search(r"\d{1,30}", trial.call(fish, str, fish)) for fish in school]
    if None in found:
        raise NotTried
    return [int(each[0]) for each in found if each]


def _death_keeps_counter(trial: Trial) -> None:
    """A death leaves the counter alone."""
    run = GridRun(trial, from_map(">>", start_step=40, settings={"death_chance": 1}))
    first, last = _numbers(trial, run.judged)
    if (
        first < last
        and not run.act(run.judged[0], 6)
        and (number := _numbers(trial, [run.world.add(trial.make())])[0]) <= last
    ):
        sentence = f"After fish {last}, one died, and the next to be made was number {number}."
        raise RuleBroken(sentence, Hints.SKIPS_NUMBERS)


class FishJudge(BreedingJudge):
    """Judges `move` and `breed`, each called alone."""

    chances: ClassVar[Mapping[str, float]] = {"breed_chance": 1 / 7, "death_chance": 1 / 5}
    methods: ClassVar[Mapping[str, str]] = {"move": MOVE, "breed": BREED}
    breeds = offspring = BREED
    moves = MOVE
    dies = NOTHING_ELSE

    def risk(self, turn: Turn) -> float | None:
        return 0

    def moving(self, turn: Turn, why: str) -> Expected:
        if self.method == "breed":
            return Expected(BREED, why, [turn.still], "" if turn.did.place == turn.start else Hints.BREED_MOVES)
        places = [place for place in turn.room if place != turn.start.neighbor(turn.facing.opposite)]
        return swim(turn, self.moves, why, places, Hints.BACKWARDS, choices=places)

    def expect(self, turn: Turn) -> Expected:
        if self.method == "move":
            return self.moving(turn, f"faced {str(turn.facing).lower()}")
        return super().expect(turn)

    def blame(self, turn: Turn, expected: Expected, aspect: Aspect) -> Expected:
        if self.method == "move" or (self.method == "breed" and aspect == "alive"):
            return Judge.blame(self, turn, expected, aspect)
        if self.method == "breed" and aspect == "born" and self.chance("breed_chance") == 0:
            return expected._replace(hint=self.roll_hint("breed_chance", Hints.NO_ROLL))
        return super().blame(turn, expected, aspect)

    def check_more(self, turn: Turn) -> None:
        if self.method != "move":
            super().check_more(turn)
        if self.method == "breed":
            self.tried.add(RETURNS)
            if turn.result not in (bool(turn.newcomers),):
                litter = "had children" if turn.newcomers else "had no children"
                raise self.violation(turn, RETURNS, f"{litter}, and returned {brief(turn.result)}.", Hints.WRONG_RESULT)

    def check_child(self, turn: Turn, child: Any) -> None:
        """Any Fish will do, so a subclass may have children of the class that it got `breed` from."""
        if not (isinstance(self.actor, type(child)) and hasattr(child, "breed")):
            super().check_child(turn, child)


class WholeFishJudge(FishJudge):
    """Judges `act`."""

    breeds = offspring = moves = ACT
    dies = "Then it dies with chance `death_chance`."

    def risk(self, turn: Turn) -> float | None:
        if turn.step <= SAFE_STEPS:
            self.tried.add(SAFE)
            return 0
        if turn.number > SAFE_STEPS:
            return self.chance("death_chance")
        # A fish added later may count its safe steps from its own birth. Accept both, but hold it to its choice.
        spared_once = self.chance("death_chance") == 1 and turn.number > 1 and turn.step > SAFE_STEPS + 1
        return 0 if spared_once or self.chance("death_chance") == 0 else None

    def blame_death(self, turn: Turn, expected: Expected) -> Expected:
        if not turn.did.alive and turn.number <= SAFE_STEPS:
            whose = "the world's" if turn.step <= SAFE_STEPS else "its own"
            return expected.blamed_on(SAFE, Hints.DIES_YOUNG, f"was in {whose} first five steps")
        expected = super().blame_death(turn, expected)
        if turn.did.alive and turn.number == SAFE_STEPS + 1 and not turn.did.born:
            other = partial(self.trial.fitting, expected.hint)
            return expected._replace(hint=lambda: Hints.SAFE_TOO_LONG if "late" in self.seen else other())
        return expected

    def check_more(self, turn: Turn) -> None:
        super().check_more(turn)
        if not turn.did.alive and turn.number == turn.step == SAFE_STEPS + 2 and self.chance("death_chance") == 1:
            self.seen.add("late")


def _parts() -> Iterator[Scenario]:
    yield from tight_corners(method="move", steps=2)
    yield from scattered(11, "#mcfK", method="move", steps=10)
    for chance in (1, NEVER):
        yield from with_room(method="breed", steps=3, settings={"breed_chance": chance})
        yield from tight_corners(method="breed", steps=2, settings={"breed_chance": chance})


def _parts_at_length() -> Iterator[Scenario]:
    yield from open_water(50, method="move")
    yield from with_room(method="breed", steps=90)
    yield from with_room(method="breed", steps=15, settings={"breed_chance": 0.5})


def _lives() -> Iterator[Scenario]:
    for breed, death in ((NEVER, 1), (1, 1), (1, NEVER), (NEVER, NEVER)):
        options: dict[str, Any] = {"steps": 7, "settings": {"breed_chance": breed, "death_chance": death}}
        yield from from_maps(OPEN, ".#. #^# .#.", ".#. #^# ...", children="removed", **options)
        yield from scattered(4, "#mc", judged=3, children="removed", **options)
        for late in (2, 5, 40):
            yield from scattered(2, "#", start_step=late, children="removed", **options)
    yield from scattered(5, "#mc", steps=9, children="judged")


def _lives_at_length() -> Iterator[Scenario]:
    yield from from_maps("... .^. ...", steps=60, settings={"breed_chance": NEVER, "death_chance": NEVER})
    yield from repeated(5, with_room(steps=40))
    yield from repeated(2, with_room(steps=40, settings={"breed_chance": 0.5, "death_chance": 0.125}))


_PARTS = Behavior(FishJudge, _parts, _parts_at_length)
_LIVES = Behavior(WholeFishJudge, _lives, _lives_at_length)


fish = Exercise(
    "fish",
    answers.Fish,
    partial_credit=True,
    blanks=None,
    world=demos.fish,
    hints=(
        "Go part by part, and run the check after each. The counter and `breed_chance` are shared, so they go in the "
        "body of the class. The number, color, direction and `death_chance` go on `self`, in `__init__`.",
        "With `next_id = 1` in the body of the class, `__init__` takes a number like this:\n"
        "    self.id = Fish.next_id\n"
        "    Fish.next_id += 1\n"
        "In `move`, loop over `[self.direction, self.direction.left, self.direction.right]`, and list the ways in "
        "which the next square is empty. If there are any, choose one, face it, and move to `self.ahead()`.",
        "`breed` returns `False` if it is unlucky or has no room. Otherwise it adds `Fish()` to every empty "
        "neighbor, and returns `True`. Then `act` is:\n"
        "    if not self.breed():\n"
        "        self.move()\n"
        "    if ... and self.world.step_count >= 5:\n"
        "        self.die()",
    ),
)


@fish.rule("It is not a Minnow.", given=True)
def _not_a_minnow(trial: Trial) -> None:
    if issubclass(trial.cls, Minnow):
        raise RuleBroken(f"{trial.name} inherits from Minnow.", Hints.MINNOW)


@fish.rule("`str(fish)` gives its number and its direction, like `7 facing East`.")
def _describes_itself(trial: Trial) -> None:
    for fish in GridRun(trial, from_map("^>v<")).judged:
        for way in FOUR:
            trial.call(fish, setattr, fish, "direction", way)
            text = trial.call(fish, str, fish)
            if not re.fullmatch(rf"\d+ facing ({way}|{way.degrees}(°| degrees)?)", text):
                due = f"{int(number[0]) if (number := re.match(r'[0-9]{1,30}', text)) else 7} facing {way}"
                raise RuleBroken(f"`str(fish)` should be like {due!r}, but it is {text[:80]!r}.", Hints.WORDING)


@fish.rule("Each fish takes the next number from a counter that the class shares.")
def _is_numbered(trial: Trial) -> None:
    run = GridRun(trial, from_map(">" * 12))
    numbers = _numbers(trial, run.judged)
    for _ in range(120):
        run.engine.remove(run.world.actors()[0])
        numbers += _numbers(trial, [run.world.add(trial.make(), (0, 0))])
    if (later := _numbers(trial, run.judged[1:2])[0]) != numbers[1]:
        raise RuleBroken(f"Fish number {numbers[1]} later called itself number {later}.", Hints.SHOWS_COUNTER)
    for number, (one, other) in enumerate(pairwise(numbers)):
        if other != one + 1:
            shown = ", ".join(map(str, numbers[max(0, number - 1) :][:4]))
            hint = Hints.SAME_NUMBER if other == one else Hints.SKIPS_NUMBERS
            raise RuleBroken(f"Fish that were made one after another have the numbers {shown}.", hint)


@fish.rule("It starts with a random color, facing north, east, south or west at random.")
def _starts_at_random(trial: Trial) -> None:
    school = [trial.make() for _ in range(2_500)]
    expect_random_colors(f"New {trial.name}", [color_of(trial, fish) for fish in school])
    expect_random_directions(f"New {trial.name}", [direction_of(trial, fish) for fish in school])


fish.add(
    *_PARTS.rules(MOVE),
    starts_with(CHANCES, FishJudge.chances, shared=["breed_chance"], own=["death_chance"]),
    *_PARTS.rules(BREED, RETURNS),
)


@fish.rule("Children have their own numbers, and their own random colors and directions.")
def _children_are_new(trial: Trial) -> None:
    """Each child has a number of its own, and a color and a direction that do not depend on its parent's."""
    if BREED in trial.shared(_PARTS).failures:
        raise NotTried
    children: list[Any] = []
    for scenario in repeated(60, from_maps("... .^. ...", settings={"breed_chance": 1}))[::4]:
        run = GridRun(trial, scenario)
        (parent,) = run.judged
        family = [parent]
        for _ in range(2):
            trial.call(parent, lambda fish: fish.breed(), parent)
            litter = [fish for fish in run.world.actors() if fish is not parent]
            if len(litter) != len(FOUR) or not is_alive(parent):
                raise NotTried
            family += litter
            if len(set(numbers := _numbers(trial, family))) < len(family):
                sentence = f"A fish and its children have the numbers {brief(numbers)}."
                raise RuleBroken(sentence, Hints.TAKES_AFTER_PARENT)
            if max(born := sorted(numbers[-len(litter) :])) - born[0] >= len(litter):
                sentence = f"Four children that were born together have the numbers {listed(born)}."
                raise RuleBroken(sentence, Hints.SKIPS_NUMBERS)
            for child in litter:
                run.engine.remove(child)
        children += family[1:]
    if (risk := read(trial, children[0], "death_chance")) != read(trial, trial.make(), "death_chance"):
        raise RuleBroken(f"A child's `death_chance` is {brief(risk)}.", Hints.TAKES_AFTER_PARENT)
    try:
        expect_random_colors("Children", [color_of(trial, child) for child in children])
        expect_random_directions("Children born to the north", [direction_of(trial, child) for child in children[::4]])
        expect_random_directions("Children", [direction_of(trial, child) for child in children])
    except RuleBroken as broken:
        raise RuleBroken(broken.sentence, Hints.TAKES_AFTER_PARENT) from None


fish.add(*_LIVES.rules(ACT, WholeFishJudge.dies, SAFE, given=[SAFE]))


@fish.rule(NOTHING_ELSE, given=True)
def _does_nothing_else(trial: Trial) -> None:
    _PARTS.test(NOTHING_ELSE, trial)
    _LIVES.test(NOTHING_ELSE, trial)
    if not trial.shared(_LIVES).failures:
        _death_keeps_counter(trial)
