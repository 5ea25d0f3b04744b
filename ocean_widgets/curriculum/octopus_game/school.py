"""`school`."""

import math
from contextlib import suppress
from typing import NamedTuple

from ocean_widgets import Exercise, OceanError
from ocean_widgets.checks import HintTable, NotTried, RuleBroken, Trial
from ocean_widgets.checks.figures import Drawing, Figure, Point, at, rounded
from ocean_widgets.checks.shades import spell
from ocean_widgets.curriculum.octopus_game import answers, demos
from ocean_widgets.curriculum.octopus_game.game_run import GameRun, SharedTest, precondition

_NEW_SCHOOLS = 600  # enough to meet one red in a hundred, and the longest school with the smallest leader
_WHOLLY_OUT = (834, 626)  # "past the edge" may mean the leader's center, or all of the leader


class Hints(HintTable):
    SHRUNK = "That fish has shrunk to nothing. Multiply its size by `0.9 ** number` in place of subtracting."
    SWIMS_UP = "Down is the way in which y grows, so add to `self.y`."
    MOVES_IN_ELSE = "It moves in every frame. Put the move after the `if`, and not in an `else`."
    NOT_CHOSEN = "It never changes. Choose it again for each new school, and draw with it."
    ONE_SHORT = "`random.randint(a, b)` can give `b`, but `random.randrange(a, b)` never does."
    NO_LEADER = "Draw the leader around `self.x` and `self.y`. `pen.ellipse(x, y, width, height)` takes the center."
    LEADER_COLOR = "Keep the amount of red in a variable, and draw with `fill=(self.red, 0, 0)`.", "self.red"
    MISSING_FISH = (
        "Loop over `range(self.count)`. Fish `number` is centered on `(self.x - number * self.spacing, self.y)`.",
        "* self.spacing",
    )
    SPARE_FISH = (
        "`count` includes the leader, and falls as fish are eaten. Loop over `range(self.count)` in `draw`.",
        "range(self.count)",
    )
    NOT_SMALLER = "Work each size out from the fish's number, as in `self.width * 0.9 ** number`.", "** "
    NO_RESTART = (
        "Any one of the three is enough, so join them with `or`: past the right, past the bottom, `count < 1`.",
        " or ",
    )
    NEW_X = "Choose the new `count` first. Then `self.x = self.count * self.spacing` puts the whole school in view."
    ONE_OVER = "`random.randint(a, b)` can give both `a` and `b`."
    NEW_HEIGHT = "Whenever the width changes, the height must too: it is `0.75 * width`."


class SchoolState(NamedTuple):
    """A school at one moment: where it says that it is, and what it drew."""

    x: float
    y: float
    fish: int
    spacing: float
    drawing: Drawing

    @classmethod
    def of(cls, run: GameRun) -> "SchoolState":
        return cls(*run.place, int(run.number("count")), run.number("spacing"), run.look())

    def center(self, number: int) -> Point:
        return self.x - number * self.spacing, self.y

    def around(self, number: int) -> list[Figure]:
        """The shapes centered on that fish, largest first. A fish may bob, and may be one shape with its tail."""
        x, y = self.center(number)
        level = [each for each in self.drawing.figures if each.is_solid and -6 <= each.y - y <= 6]
        near = [each for each in level if (off := abs(each.x - x)) <= 3 or off <= each.width / 5]
        return sorted(near, key=lambda each: -each.area)

    def is_first_size(self, leader: Figure) -> bool:
        return abs(self.width_of(leader) - 60) <= 2 and abs(leader.height - 45) <= 2

    def width_of(self, leader: Figure) -> float:
        """Measured from its center to its nose, so that a tail in the same shape does not count."""
        return leader.width if abs(leader.x - self.x) <= 1 else 2 * (leader.right - self.x)


class BodyStyle(NamedTuple):
    """How a school draws a body: the kind of shape, and how many larger ones, such as outlines, share its center."""

    kind: str
    rank: int

    def leader(self, run: GameRun, line: SchoolState) -> Figure:
        shapes = self._bodies(line, 0)
        if len(shapes) <= self.rank:
            sentence = f"{run.name} draws no leader centered on {at(line.center(0))}."
            raise run.broken(sentence, Hints.NO_LEADER)
        return shapes[self.rank]

    def expect_followers(self, run: GameRun, line: SchoolState) -> None:
        """Raises a RuleBroken unless there are `count` fish in a row, each smaller than the one before."""
        ahead = leader = self.leader(run, line)
        school = f"In a school of {line.fish} with a leader {rounded(line.width_of(leader))} wide"
        for number in range(1, line.fish):
            shapes = self._bodies(line, number) or line.around(number)
            if not shapes:
                sentence = f"{school}, fish number {number} should be at {at(line.center(number))}, but is not there."
                there = [each for each in line.drawing.figures if math.dist((each.x, each.y), line.center(number)) < 3]
                is_shrunk = any(each.shape.kind == self.kind and not each.area for each in there)
                raise run.broken(sentence, Hints.SHRUNK if is_shrunk else Hints.MISSING_FISH)
            fish = next((each for each in shapes if each.color == leader.color), shapes[0])
            if fish.area > ahead.area - 0.01 or fish.width > ahead.width + 0.01 or fish.height > ahead.height + 0.01:
                sentence = f"{school}, fish number {number} is no smaller than the one ahead of it."
                raise run.broken(sentence, Hints.NOT_SMALLER)
            ahead = fish
        for number in (-1, line.fish, line.fish + 1):
            if any(each.color == ahead.color for each in self._bodies(line, number)):
                sentence = f"`count` is {line.fish}, but there is one more fish, at {at(line.center(number))}."
                raise run.broken(sentence, Hints.SPARE_FISH)

    def _bodies(self, line: SchoolState, number: int) -> list[Figure]:
        return [each for each in line.around(number) if each.shape.kind == self.kind]


class Choice(NamedTuple):
    """Something that each new school picks. A fair pick often comes within `near` of both ends."""

    name: str
    least: float
    most: float
    near: float
    words: str


_CHOICES = (
    Choice("`count`", 2, 7, 0, "2 to 7"),
    Choice("y", 100, 402, 65, "100 to 400"),  # it may have moved once, and "the height" may be the water's
    Choice("width", 20, 50, 3, "20 to 50"),
    Choice("red", 150, 249, 10, "150 to 249"),
)


def _first_leader(run: GameRun, line: SchoolState) -> Figure:
    """The shape at the leader's place that is most like the one that the rules ask for."""
    if not (shapes := line.around(0)):
        raise run.broken(f"{run.name} draws no fish centered on {at(line.center(0))}.", Hints.NO_LEADER)
    return max(shapes, key=lambda each: (line.is_first_size(each), each.color.red == 200))


def _first_school(trial: Trial) -> tuple[GameRun, BodyStyle]:
    run = GameRun(trial, "school")
    with precondition():
        leader = _first_leader(run, line := SchoolState.of(run))
    alike = [each for each in line.around(0) if each.shape.kind == leader.shape.kind]
    return run, BodyStyle(leader.shape.kind, alike.index(leader))


def _swam(before: Point, after: Point, stride: Point = (3, 2)) -> bool:
    return math.dist((before[0] + stride[0], before[1] + stride[1]), after) < 0.01


def _stride(trial: Trial) -> Point:
    """How far it moves in a frame. Later rules go by this, so that a wrong stride breaks only the rule about it."""
    run = GameRun(trial, "school")
    with precondition():
        x, y = run.place
        run.step()
        return (3, 2) if _swam((x, y), run.place) else (run.place[0] - x, run.place[1] - y)


class _WatchedNumber(float):
    """Knows whether it has been added to. That shows a move which came before a new school, and so left no trace."""

    was_added_to = False

    def __add__(self, other: float) -> float:
        self.was_added_to = True
        return float(self) + other

    __radd__ = __add__


def _expect_a_move_with_the_new_school(run: GameRun, x: _WatchedNumber, y: float, count: int) -> None:
    run.piece.x, run.piece.y, run.piece.count = x, y, count
    run.step(draw=False)
    if not x.was_added_to and run.piece.x == run.piece.count * run.piece.spacing:
        sentence = f"In the frame in which a new school started, at x = {rounded(run.piece.x)}, it did not move."
        raise run.broken(sentence, Hints.MOVES_IN_ELSE)


def _read_new_school(run: GameRun, style: BodyStyle) -> tuple[float, ...]:
    """What a school that has just started picked for each of the choices, if it is all within the rules."""
    line = SchoolState.of(run)
    leader = style.leader(run, line)
    width = line.width_of(leader)
    across, down = run.trial.shared(_stride)
    picks = run.number("count"), line.y, round(width, 3), leader.color.red
    for choice, pick in zip(_CHOICES, picks, strict=True):
        if not choice.least <= pick <= choice.most + (max(0, down - 2) if choice.name == "y" else 0):
            sentence = f"A new school's {choice.name} was {rounded(pick)}, but it should be from {choice.words}."
            raise run.broken(sentence, Hints.ONE_OVER if pick == choice.most + 1 else "")
    start = line.fish * line.spacing
    if min(abs(line.x - start), abs(line.x - across - start)) > 0.01:
        sentence = f"A new school of {line.fish} should start at x = {rounded(start)}, but was at {rounded(line.x)}."
        raise run.broken(sentence, Hints.NEW_X if line.x in (0, across) else "")
    if abs(leader.height - 0.75 * width) > 1:
        sentence = f"A new leader was {rounded(width)} wide and {rounded(leader.height)} high."
        raise run.broken(sentence, Hints.NEW_HEIGHT if leader.height == 45 else "")
    if _followers_trail.is_kept(run.trial):
        style.expect_followers(run, line)
    return picks


school = Exercise(
    "school",
    answers.School,
    partial_credit=True,
    blanks=None,
    world=demos.school,
    hints=(
        "Build it a part at a time, and watch: one fish that swims, then the row behind it, then the new school.",
        "In `draw`, loop over `range(self.count)`. Fish `number` is at `self.x - number * self.spacing`. Multiplying "
        "the width by `0.9 ** number` makes each smaller, and never reaches zero.",
        "`act` asks first, and then moves:\n"
        "    if self.x > self.scene.width or self.y > self.scene.height or self.count < 1:\n"
        "        self.start_again()\n"
        "    self.x += 3\n"
        "    self.y += 2\n"
        "In `start_again`, choose `self.count = random.randint(2, 7)` first, because the new x depends on it.",
    ),
)


@school.rule("It starts at (0, 200), with a `count` of 6 and a `spacing` of 50.")
def _starts_right(trial: Trial) -> None:
    run = GameRun(trial, "school")
    run.expect_start((0, 200))
    for name, wanted in (("count", 6), ("spacing", 50)):
        if (value := run.number(name)) != wanted:
            raise run.broken(f"{run.name}'s `{name}` starts at {rounded(value)}, not {wanted}.")


@school.rule("The first leader is 60 by 45, and its red is 200.", methods=["draw"])
def _draws_leader(trial: Trial) -> None:
    run = GameRun(trial, "school")
    for steps in (0, 1, 89):
        run.step(steps)
        with precondition():
            line = SchoolState.of(run)
        if not line.is_first_size(leader := _first_leader(run, line)):
            size = f"{rounded(line.width_of(leader))} wide and {rounded(leader.height)} high"
            raise run.broken(f"The first leader is {size}, not 60 and 45.")
        if leader.color.red != 200:
            sentence = f"The first leader's color is {spell(leader.color)}, but its red should be 200."
            raise run.broken(sentence, Hints.LEADER_COLOR)


@school.rule("The leader moves 3 right and 2 down in each frame.", methods=["act"])
def _swims(trial: Trial) -> None:
    run = GameRun(trial, "school")
    for _ in range(100):
        before = run.place
        run.step()
        if not _swam(before, run.place):
            sentence = f"In step {run.game.step_count}, the leader went from {at(before)} to {at(run.place)}."
            raise run.broken(sentence, Hints.SWIMS_UP if _swam(before, run.place, (3, -2)) else "")
    run.expect_score(0, "With no fish eaten")
    # The rules about new schools report a blank or a crash in starting one.
    with trial.separate_todos(), suppress(OceanError, AttributeError):
        for x, y, count in ((301.5, 400, 0), (901.5, 400, 6), (301.5, 700, 6)):
            _expect_a_move_with_the_new_school(GameRun(trial, "school"), _WatchedNumber(x), y, count)


@school.rule("There are `count` fish, `spacing` apart, each smaller than the last.", methods=["draw"])
@SharedTest
def _followers_trail(trial: Trial) -> None:
    run, style = _first_school(trial)
    run.step(100)
    for count in (6, 5, 3, 1):
        run.piece.count = count
        run.step()
        style.expect_followers(run, SchoolState.of(run))


@school.rule("A new school starts when the last fish is eaten.", methods=["start_again"])
@SharedTest
def _restarts_when_eaten(trial: Trial) -> None:
    stride, run = trial.shared(_stride), GameRun(trial, "school")
    run.step(60)
    run.piece.count, before = 1, run.place
    run.step()
    if not _swam(before, run.place, stride):
        raise run.broken("A new school started while one fish was still left.")
    run.piece.count = 0
    run.step()
    if run.number("count") < 1:
        raise run.broken("The last fish was eaten, but no new school started in the next step.", Hints.NO_RESTART)


@school.rule("A new school has a random count, depth, size and red, within the limits.", methods=["start_again"])
@SharedTest
def _new_schools_vary(trial: Trial) -> None:
    if not _restarts_when_eaten.is_kept(trial):
        raise NotTried
    run, style = _first_school(trial)
    schools = []
    for _ in range(_NEW_SCHOOLS):
        run.piece.count = 0
        run.step(draw=False)
        schools.append(_read_new_school(run, style))
    for choice, picks in zip(_CHOICES, map(set, zip(*schools, strict=True)), strict=True):
        low, high = min(picks), max(picks)
        reaches_ends = low <= choice.least + choice.near and high >= choice.most - choice.near
        if not reaches_ends or len(picks) < (4 if choice.near else 6):
            few = " or ".join(map(rounded, sorted(picks)))
            seen = f"{choice.name} was always {few if len(picks) < 6 else f'from {rounded(low)} to {rounded(high)}'}"
            sentence = f"In {_NEW_SCHOOLS} new schools, {seen}. It should cover {choice.words}."
            hint = Hints.NOT_CHOSEN if low == high else Hints.ONE_SHORT if high == choice.most - 1 else ""
            raise RuleBroken(sentence, hint)


@school.rule("A new school starts when the leader is past the right or bottom edge.", methods=["start_again"])
def _restarts_at_the_edges(trial: Trial) -> None:
    stride, choices_are_right = trial.shared(_stride), _new_schools_vary.is_kept(trial)
    if max(stride) <= 0:
        raise NotTried
    run, style = _first_school(trial)
    before = run.place
    for _ in range(2400):  # about fifteen schools, some leaving by each edge
        run.step()
        x, y = after = run.place
        if not _swam(before, after, stride):
            if before[0] + stride[0] < 800 and before[1] + stride[1] < 600:
                sentence = f"The leader went from {at(before)} to {at(after)}, though it had not passed an edge."
                raise run.broken(sentence)
            if choices_are_right:
                _read_new_school(run, style)
        elif x > _WHOLLY_OUT[0] or y > _WHOLLY_OUT[1]:
            edge = "right" if x > _WHOLLY_OUT[0] else "bottom"
            raise run.broken(f"The leader swam on to {at(after)}, past the {edge} edge.", Hints.NO_RESTART)
        before = after
