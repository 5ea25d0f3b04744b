"""Printing many copies of a built-in image at once, with less detail as the cells get small."""

import functools
from collections.abc import Callable
from enum import IntEnum

import numpy as np

from ocean_widgets.drawing.images import SWIMMERS
from ocean_widgets.render.art import creatures, fishes
from ocean_widgets.render.art.sketch import OWN, Part, corners, eye, inked
from ocean_widgets.render.mesh import Array, Mesh, circle

UPRIGHT = ("rock", "egg")
GROUND = ("flower", "egg", "rock")  # painted first, so that others glide over them

_SKETCHES: dict[str, Callable[[], list[Part]]] = {
    sketch.__name__: sketch
    for sketch in (
        *(fishes.fish, fishes.darter, fishes.puffer, fishes.shark, fishes.fry),
        *(creatures.arrow, creatures.bug, creatures.crab, creatures.octopus, creatures.starfish),
        *(creatures.flower, creatures.rock, creatures.egg),
    )
}


class Detail(IntEnum):
    DOT = 0
    SILHOUETTE = 1
    OUTLINED = 2
    FULL = 3

    @classmethod
    def for_cells(cls, width: float, pieces: int) -> "Detail":
        """The most that shows in cells so many pixels wide, and that a browser paints in good time."""
        return cls(min(sum(width >= least for least in (4.5, 11, 19)), sum(pieces <= n for n in (8000, 1500, 500))))


def is_built_in(look: str) -> bool:
    return look.partition(":")[0] in _SKETCHES


def stamp(look: str, detail: Detail, centres: Array, turns: Array, mirrored: Array, colors: Array) -> Mesh:
    """One copy for each centre. A turn's length is the scale and its angle the heading; sources count the copies."""
    figure = _figure(look, detail)
    name = look.partition(":")[0]
    if name in UPRIGHT or detail is Detail.DOT:
        turns = np.abs(turns)
    # A swimmer heading west is mirrored, or it would swim belly up.
    points = np.where(mirrored[:, None], -figure.points.conj(), figure.points) if name in SWIMMERS else figure.points
    tints = colors[:, None, :] * figure.sources[:, None] + figure.colors
    return Mesh(
        (centres[:, None] + turns[:, None] * points).ravel(),
        np.tile(figure.counts, len(centres)),
        tints.reshape(-1, 3).round(),
        np.tile(figure.opacities, len(centres)),
        np.repeat(np.arange(len(centres)), len(figure.counts)),
    )


@functools.lru_cache(maxsize=256)
def _figure(look: str, detail: Detail) -> Mesh:
    """The image facing north. `colors` holds each polygon's base, and `sources` its share of the actor's colour."""
    name, _, marking = look.partition(":")
    if detail is not Detail.FULL:
        parts = _simplified(name, detail)
    else:
        parts = fishes.fish(int(marking)) if marking else _SKETCHES[name]()
    facing = 1 if name in UPRIGHT else -1j
    return Mesh.join(Mesh.of(points[None] * facing, paint.base, paint.opacity, paint.share) for points, paint in parts)


def _simplified(name: str, detail: Detail) -> list[Part]:
    if detail is Detail.DOT:
        return [(corners(-50 - 50j, 50 - 50j, 50 + 50j, -50 + 50j), OWN)]
    if name in SWIMMERS:
        shape = corners(50, 14 + 30j, -24 + 6j, -48 + 28j, -48 - 28j, -24 - 6j, 14 - 30j)
    elif name in (*GROUND, "starfish"):
        shape = circle(10) * np.tile([46, 26], 5) if name in ("flower", "starfish") else circle(6) * 44
    else:
        shape = corners(48, 6 + 34j, -40 + 26j, -40 - 26j, 6 - 34j)
    if detail is Detail.SILHOUETTE:
        return [(shape, OWN)]
    return inked((shape * 0.85, OWN), weight=6) + (eye(18 - 4j, 9)[1:] if name in SWIMMERS else [])
