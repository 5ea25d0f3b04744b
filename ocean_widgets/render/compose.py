"""A frame as layers of polygons, labels and stickers: the one description that every painter works from."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from ocean_widgets.drawing.frame import CELL, Frame, Mark, Shape
from ocean_widgets.render.art.stamps import GROUND, Detail, is_built_in, stamp
from ocean_widgets.render.backdrop import backdrop
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.mesh import Array, Label, Layer, Mesh, Sticker, boxes, ring
from ocean_widgets.render.outlines import outlines
from ocean_widgets.render.picking import bounds
from ocean_widgets.render.poses import Glide, Poses, poses

_STICKER = 0.92 * CELL
_MANY_COLORS = 500
_PLACE_VALUES = np.array([65536, 256, 1])


def compose(frame: Frame, layout: Layout, marks: Sequence[Mark] = (), glide: Glide | None = None) -> list[Layer]:
    """The layers of the picture, from the back."""
    layers: list[Layer]
    if isinstance(frame.background, str):
        posed = poses(frame, layout, glide)
        detail = Detail.for_cells(layout.unit, len(frame.ids))
        layers = [*backdrop(frame.background, frame.height, frame.width, layout), *_images(frame, posed, detail)]
    else:
        still = np.zeros(len(frame.ids), complex)
        posed, detail = Poses(still, still + layout.unit, still.astype(bool)), Detail.FULL
        layers = [Mesh.of(boxes(0, complex(layout.width + 1, layout.height + 1)), frame.background)]
    if frame.shapes:
        layers += _drawings(frame, posed, detail)
    for mark in marks:
        layers += _ring(mark, frame, layout, posed)
    merged: list[Layer] = []
    for _, group in groupby(layers, type):
        run = list(group)
        meshes = [layer for layer in run if isinstance(layer, Mesh)]
        merged += [Mesh.join(meshes)] if meshes else run
    return [layer for layer in merged if not isinstance(layer, Mesh) or len(layer.counts)]


def _images(frame: Frame, posed: Poses, detail: Detail) -> Iterator[Layer]:
    colors: Array = np.frombuffer(frame.colors, np.uint8).reshape(-1, 3)
    order = np.arange(len(colors))
    if detail <= Detail.SILHOUETTE and len(np.unique(colors @ _PLACE_VALUES)) > _MANY_COLORS:
        # Changing colour is a quarter of the browser's work here. On specks, rounding to 216 colours does not show.
        colors = (colors / 51).round() * 51
        order = np.argsort(colors @ _PLACE_VALUES)
    numbers = {look: number for number, look in enumerate(dict.fromkeys(frame.looks))}
    numbered = np.array([numbers[look] for look in frame.looks], int)
    for look in sorted(filter(None, numbers), key=lambda look: look not in GROUND):
        chosen = order[numbered[order] == numbers[look]]
        centres, turns, mirrored = (column[chosen] for column in posed)
        if is_built_in(look) or detail <= Detail.SILHOUETTE:
            yield stamp(look if is_built_in(look) else "arrow", detail, centres, turns, mirrored, colors[chosen])
        else:
            yield from (Sticker(look, at, turn * _STICKER) for at, turn in zip(centres, turns, strict=True))


def _drawings(frame: Frame, posed: Poses, detail: Detail) -> Iterator[Layer]:
    """What the pieces drew for themselves, each moved into its own place."""
    shapes, owners = frame.shapes, np.array(frame.owners, int)
    meshes = list(outlines(shapes, float(np.abs(posed.turns).max())))
    apart = []  # text and pictures, which interrupt the run of polygons
    for index, shape in enumerate(shapes):
        if shape.kind == "image" and is_built_in(shape.words):
            meshes.append(_image_in_drawing(shape, index, detail))
        elif shape.kind in ("text", "image"):
            apart.append(index)
    mesh = Mesh.join(meshes).by_source()
    owner = np.repeat(owners[mesh.sources], mesh.counts)
    mesh = mesh._replace(points=posed.centres[owner] + posed.turns[owner] * mesh.points)
    runs = mesh.split(np.searchsorted(mesh.sources, apart))
    for run, index in zip(runs, apart, strict=False):
        yield run
        shape, centre, turn = shapes[index], posed.centres[owners[index]], posed.turns[owners[index]]
        yield from (
            _labels(shape, centre, turn) if shape.kind == "text" else [Sticker(shape.words, centre, turn * _STICKER)]
        )
    yield runs[-1]


def _image_in_drawing(shape: Shape, index: int, detail: Detail) -> Mesh:
    one = np.ones(1)
    mesh = stamp(shape.words, detail, one * 0, one, one * shape.numbers[0] < 0, np.array([shape.fill]))
    return mesh._replace(sources=mesh.sources + index)


def _labels(shape: Shape, centre: complex, turn: complex) -> Iterator[Label]:
    """Text moves with its actor, but stays upright so that it can be read."""
    x, y, size = shape.numbers
    scale = abs(turn)
    for row, line in enumerate(shape.words.splitlines() if size * scale >= 1 else ()):
        at = centre + turn * complex(x, y) + 1.25j * size * scale * row
        color = shape.fill or ()
        yield Label(line, at, size * scale, color, shape.align, shape.opacity, shape.stroke, shape.weight * scale)


def _ring(mark: Mark, frame: Frame, layout: Layout, posed: Poses) -> Iterator[Mesh]:
    size = (1 + 1j) * max(layout.unit - 4, 10)
    if mark.cell is not None:
        centre = layout.origin + complex(mark.cell[1] + 0.5, mark.cell[0] + 0.5) * layout.unit
    elif mark.piece is None or mark.piece not in frame.ids:
        return
    elif frame.is_grid:
        centre = posed.centres[frame.ids.index(mark.piece)]
    elif box := bounds(frame, frame.ids.index(mark.piece)):
        centre, size = (box[0] + box[1]) / 2 * layout.unit, (box[1] - box[0]) * layout.unit + 10 + 10j
    else:
        return
    for weight, color in ((6.0, (255, 255, 255)), (3.5, mark.color)):
        outer, inner = (_rounded(centre, size + (1 + 1j) * grow, 7 + grow / 2) for grow in (weight, -weight))
        yield Mesh.of(ring(outer, inner)[None], color)


def _rounded(centre: complex, size: complex, radius: float) -> Array:
    radius = min(radius, size.real / 2, size.imag / 2)
    inside = size - (2 + 2j) * radius
    arcs = np.exp(1j * np.pi / 2 * (np.arange(2, 6)[:, None] + np.linspace(0, 1, 5)))
    return np.asarray(boxes(centre - inside / 2, inside)[0][:, None] + radius * arcs).ravel()
