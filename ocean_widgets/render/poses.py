"""Where each actor is and which way it points, at a step or partway between two."""

from typing import NamedTuple

import numpy as np

from ocean_widgets.drawing.frame import CELL, Frame
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.mesh import Array

MOST_GLIDING = 500


class Glide(NamedTuple):
    """The frame that actors are coming from, and how far they have come, from 0 to 1."""

    start: Frame
    progress: float


class Poses(NamedTuple):
    """One entry for each actor. Multiplying by its turn scales and rotates a drawing into its cell."""

    centres: Array
    turns: Array
    mirrored: Array


def can_glide(start: Frame, end: Frame) -> bool:
    """Is there movement to show between these frames, among few enough actors to show it smoothly?"""
    moved = (start.ids, start.cells, start.headings) != (end.ids, end.cells, end.headings)
    return end.is_grid and len(end.ids) <= MOST_GLIDING and moved


def poses(frame: Frame, layout: Layout, glide: Glide | None = None) -> Poses:
    centres, eighths = _places(frame)
    sizes = np.ones(len(centres))
    if glide is not None:
        index_of = {piece: index for index, piece in enumerate(glide.start.ids)}
        before = np.array([index_of.get(piece, -1) for piece in frame.ids], int)
        known = before >= 0
        old_centres, old_eighths = (column[before[known]] for column in _places(glide.start))
        left = 1 - _eased(glide.progress)
        centres[known] += (old_centres - centres[known]) * left
        # The turn is over early, so that a fish swims head first.
        eighths[known] += ((old_eighths - eighths[known] + 4) % 8 - 4) * (1 - _eased(glide.progress * 2))
        sizes[~known] = 1 - left
    turns = np.exp(1j * np.pi / 4 * eighths) * sizes * layout.unit / CELL
    return Poses(layout.origin + centres * layout.unit, turns, eighths % 8 > 4)


def _places(frame: Frame) -> tuple[Array, Array]:
    rows, cols = np.divmod(np.array(frame.cells, int), frame.width)
    return cols + 0.5 + 1j * (rows + 0.5), np.frombuffer(frame.headings, np.uint8).astype(float)


def _eased(progress: float) -> float:
    progress = min(progress, 1)
    return progress * progress * (3 - 2 * progress)
