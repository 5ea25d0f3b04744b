"""Whether an egg, a fry and an adult can be told apart."""

from itertools import combinations
from typing import Any

from ocean_widgets.checks.exercise import Breach, Mistake, Picture, Untried
from ocean_widgets.checks.grid.setups import drawn
from ocean_widgets.checks.grid.tank import Tank
from ocean_widgets.checks.trial import Trial
from ocean_widgets.core.grid.direction import EAST
from ocean_widgets.core.grid.world import Ocean
from ocean_widgets.drawing.frame import Frame

_MID_STAGE = {"an egg": 2, "a fry": 6, "an adult": 18}


class Slip(Mistake):
    ALIKE = 'When the stage changes, change the look too, as in `self.image = "fry"`. There are also "egg" and "fish".'
    SHARED_LOOK = "Setting the image or colour on the class changes every fish at once. Set it on `self`."


def looks_differ(trial: Trial) -> None:
    """One fish is seen at three ages, and then three fish of those ages are seen side by side."""
    tank = Tank(trial, next(drawn("..... .>>>. .....", settings={"breed_chance": 0})))
    youngest_first = tank.judged
    for fish in youngest_first:
        tank.tune(fish)
    growing, age = {}, 0
    for stage, steps in _MID_STAGE.items():
        _live(tank, youngest_first[-1], steps - age)
        growing[stage], age = _portrait(tank, youngest_first[-1]), steps
    _compare(trial, growing, Slip.ALIKE)
    for fish, steps in zip(youngest_first[:-1], _MID_STAGE.values(), strict=False):
        _live(tank, fish, steps)
    together = {stage: _portrait(tank, fish) for stage, fish in zip(_MID_STAGE, youngest_first, strict=True)}
    _compare(trial, together, Slip.SHARED_LOOK)


def _live(tank: Tank, fish: Any, steps: int) -> None:
    for _ in range(steps):
        tank.trial.call(fish, lambda: fish.act())
        tank.finish_step()
        if fish._ow_home is None:
            raise Untried


def _portrait(tank: Tank, fish: Any) -> Frame:
    """The fish alone in one cell, always facing the same way."""
    tank.trial.call(fish, setattr, fish, "direction", EAST)
    frame = tank.world._ow_frame()
    index = frame.ids.index(fish._ow_serial)
    shapes = [shape for shape, owner in zip(frame.shapes, frame.owners, strict=True) if owner == index]
    look = frame.looks[index]
    color = frame.colors[3 * index : 3 * index + 3] if look else bytes(3)  # a drawing need not use the fish's colour
    return Frame(
        0,
        1,
        1,
        Ocean._ow_terrain,
        [1],
        [0],
        frame.headings[index : index + 1],
        color,
        [look],
        shapes,
        [0] * len(shapes),
    )


def _compare(trial: Trial, portraits: dict[str, Frame], hint: str) -> None:
    for (one, first), (other, second) in combinations(portraits.items(), 2):
        if first == second:
            pictures = [Picture(f"After step {_MID_STAGE[stage]}", frame) for stage, frame in portraits.items()]
            raise Breach(f"{trial.name} looks the same as {other} as it does as {one}.", hint, pictures)
