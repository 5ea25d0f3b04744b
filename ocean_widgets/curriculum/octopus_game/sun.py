"""`sun` and `sun_extra`."""

import math
import statistics
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, NotTried, RuleBroken, Trial
from ocean_widgets.checks.figures import Drawing, Figure, Paint, at, rounded
from ocean_widgets.checks.shades import YELLOW, contrast
from ocean_widgets.curriculum.octopus_game import answers, demos
from ocean_widgets.curriculum.octopus_game.game_run import GameRun
from ocean_widgets.curriculum.octopus_game.main_shape import Body

START = (300, 50)
FASTEST_DRIFT = 4.5  # pixels a frame: six seconds to cross the sky
_DISC = Body("circle", YELLOW, (80, 80))
_WATCHED = (*range(30), *range(30, 600, 15), *range(600, 1801, 40))  # the steps of one minute to look at


class Hints(HintTable):
    IGNORES_X = "Its `x` changes, but Sun's `draw` paints at a fixed place. Draw the circle at `self.x`."
    IGNORES_COLOR = "Sun's `draw` does not use `self.color`. Give that as the circle's `fill`."
    VANISHES = "`draw` paints the whole sun again in every frame, at the same size."
    STILL = "Add a little to `self.x` in `act`, and draw the circle at `self.x`.", "self.x +=", "self.x -="
    TOO_FAST = "`act` runs 30 times a second, so a step of 1 or less is plenty."
    JITTERS = "Keep going the same way from one frame to the next."
    LEAVES_SKY = "The sky is the top 100 pixels. Change `self.x`, and leave `self.y` near 50."


class Sample(NamedTuple):
    """The sun at one step. `paints` is its color at a few points, and is empty when it is out of the picture."""

    disc: Figure
    paints: list[Paint]


def _disc(drawing: Drawing, size: float = 80, slack: float = 12) -> Figure | None:
    """The circle nearest to the sun's size. It may have changed color, and may pulse a little."""
    circles = (each for each in drawing.figures if each.is_solid and each.is_ellipse)
    misfits = {each: max(abs(each.width - size), abs(each.height - size)) for each in circles}
    return min((each for each in misfits if misfits[each] <= slack), key=misfits.__getitem__, default=None)


def _first_size(run: GameRun) -> float:
    """80, or the size that it has if that is far out, so that a wrong size breaks only the rule about it."""
    if (disc := _disc(drawing := run.look(), slack=math.inf)) is None:
        raise NotTried
    return 80 if _disc(drawing) else disc.width


def _ignores(trial: Trial, name: str, value: object) -> bool:
    """Does its circle look the same after that variable is changed?"""
    before = _disc((run := GameRun(trial, "sun")).look())
    with suppress(AttributeError):  # a read-only property changes in some other way
        setattr(run.piece, name, value)
        return bool(before and (after := _disc(run.look())) and before.shape == after.shape)
    return False


def _ignores_color(trial: Trial) -> bool:
    return trial.has_written("self.color =") and _ignores(trial, "color", (0, 0, 255))


def _notes(trial: Trial) -> None:
    for name, is_ignored in (("x", _ignores(trial, "x", 500)), ("color", _ignores_color(trial))):
        if is_ignored:
            trial.note(f"Your `draw` does not use `self.{name}`. DriftingSun will need that, since it changes it.")


def _watch(trial: Trial) -> tuple[GameRun, list[Sample]]:
    run, samples = GameRun(trial, "sun"), []
    size = _first_size(run)
    for drawing in run.drawings(_WATCHED):
        if (disc := _disc(drawing, size)) is not None:
            points = [(disc.x + across, disc.y + down) for across in (-22, 0, 22) for down in (-22, 0, 22)]
            in_sight = -40 < disc.x < 840 and -40 < disc.y < 640
            samples.append(Sample(disc, [drawing.color_at(each) for each in points] if in_sight else []))
        elif drawing.frame.step < 30:
            raise NotTried
    return run, samples


sun = Exercise(
    "sun",
    answers.Sun,
    partial_credit=True,
    blanks=None,
    world=demos.sun,
    notes=_notes,
    hints=(
        "The sun needs two things: a place, set in `__init__`, and a `draw` that paints it there.",
        "`pen.circle(x, y, diameter, fill=...)` draws a circle around its center. Give it `self.x` and `self.y`.",
        "In `__init__`, set `self.x = 300`, and likewise `self.y` and `self.color`. Then `draw` is one line:\n"
        "    pen.circle(self.x, self.y, ..., fill=self.color)",
    ),
)


@sun.rule("It starts as a yellow circle, 80 across, centered on (300, 50).")
def _starts_right(trial: Trial) -> None:
    run = GameRun(trial, "sun")
    if run.place != (0, 0):  # no other piece asks where the sun is, so one that stays put need not say
        run.expect_start(START)
    _DISC.expect(run, START)


@sun.rule("It is drawn in every frame.")
def _stays_a_circle(trial: Trial) -> None:
    size = _first_size(run := GameRun(trial, "sun"))
    for drawing in run.drawings(range(1, 46)):
        if _disc(drawing, size) is None:
            sentence = f"After step {run.game.step_count}, {run.name} no longer draws a circle {rounded(size)} across."
            raise run.broken(sentence, Hints.VANISHES)


sun_extra = Exercise(
    "sun_extra",
    answers.DriftingSun,
    partial_credit=True,
    blanks=["act"],
    world=demos.sun_extra,
    extra_credit=True,
    hints=(
        "Whatever changes from frame to frame is a variable that `act` changes and `draw` reads. Here there are two.",
        "Yellow is (255, 255, 0), and less green makes it orange. Take a little green away in each frame, "
        "but never go below 0.",
        "In `__init__`, call `super().__init__()` and start `self.green` at 255. Then, in `act`:\n"
        "    self.x += 0.5\n"
        "    self.green = max(100, self.green - 0.2)\n"
        "    self.color = (255, self.green, 0)",
    ),
)
sun_extra.add(*sun.rules, given=True)


@sun_extra.rule("It drifts slowly across the sky.")
def _drifts(trial: Trial) -> None:
    run, samples = trial.shared(_watch)
    name = run.name
    strides = [abs(b.disc.x - a.disc.x) for a, b in pairwise(samples[:30])]
    if (speed := statistics.mean(strides)) > FASTEST_DRIFT:
        sentence = f"{name} moves {rounded(speed)} pixels a frame, which is a race and not a drift."
        raise RuleBroken(sentence, Hints.TOO_FAST)
    seen = [each for each in samples if each.paints]
    across = [each.disc.x for each in seen[1:]] or [START[0]]
    one_way = across in (sorted(across), sorted(across, reverse=True))
    if (reach := max(across) - min(across)) < (20 if one_way else 100):
        sentence = f"In a whole minute, {name} covers only {rounded(reach)} pixels of the sky."
        has_moved = abs(run.piece.x - START[0]) > reach + 5 and run.piece.x != 0
        raise run.broken(sentence, Hints.IGNORES_X if has_moved and _ignores(trial, "x", 500) else Hints.STILL)
    if abs(samples[29].disc.x - samples[0].disc.x) < 0.4 * sum(strides):
        raise RuleBroken(f"{name} shakes from side to side, in place of drifting.", Hints.JITTERS)
    astray = [each.disc for each in seen if not -10 <= each.disc.y <= 140]
    if any(each.y > 250 for each in astray) or len(astray) > 0.4 * len(seen):
        raise run.broken(f"{name} leaves the sky, and goes to {at((astray[-1].x, astray[-1].y))}.", Hints.LEAVES_SKY)


@sun_extra.rule("It changes color as it goes.")
def _changes_color(trial: Trial) -> None:
    run, samples = trial.shared(_watch)
    seen = [each.paints for each in samples[1:] if each.paints]
    if not seen:
        raise NotTried
    if max(statistics.median(map(contrast, seen[0], paints)) for paints in seen) < 15:
        hint = Hints.IGNORES_COLOR if _ignores_color(trial) else ""
        raise run.broken(f"{run.name} keeps the same color while it is in the picture.", hint)
