"""What lies behind the actors: water or a meadow, its grid lines, and the numbered border."""

import functools
import random
from collections.abc import Iterator

import numpy as np

from ocean_widgets.drawing.frame import Terrain
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.mesh import Label, Layer, Mesh, boxes, circle, ring

_WHITE = (255, 255, 255)
# The border is part of the picture, so its numbers read as well on a dark page as on a light one.
_BORDER = {"water": (16, 58, 92), "meadow": (40, 72, 44)}
_TOP_AND_BOTTOM = {"water": ((186, 233, 247), (104, 186, 226)), "meadow": ((212, 234, 176), (176, 214, 140))}


@functools.lru_cache(maxsize=16)
def backdrop(terrain: Terrain, rows: int, cols: int, layout: Layout) -> tuple[Layer, ...]:
    """The layers under every frame of one world."""
    origin, size = layout.origin, complex(cols, rows) * layout.unit
    bands = rows if 4 <= rows <= 30 else 30
    # Each band overlaps the next by a hair, so that no seam shows between them.
    strips = boxes(origin + 1j * size.imag * np.arange(bands) / bands, complex(size.real, size.imag / bands + 1))
    meshes = [Mesh.of(strips, np.linspace(*_TOP_AND_BOTTOM[terrain], bands).round())]
    if layout.unit >= 19:
        scatter = random.Random(rows * 1000 + cols)
        meshes += (_water if terrain == "water" else _meadow)(origin, size, layout.unit, scatter)
    if layout.unit >= 9:
        weight = 2 if layout.unit >= 40 else 1
        across = boxes(origin + 1j * (layout.unit * np.arange(1, rows) - weight // 2), complex(size.real, weight))
        down = boxes(origin + layout.unit * np.arange(1, cols) - weight // 2, complex(weight, size.imag))
        meshes.append(Mesh.of(np.concatenate([across, down]), _WHITE, 0.42))
    whole, end = complex(layout.width, layout.height) + 1 + 1j, origin + size
    corners = [0, 0, end.real, 1j * end.imag]
    sizes = [
        complex(whole.real, origin.imag),
        complex(origin.real, whole.imag),
        whole - end.real,
        whole - 1j * end.imag,
    ]
    meshes.append(Mesh.of(boxes(corners, sizes), _BORDER[terrain]))
    return (Mesh.join(meshes), *_numbers(rows, cols, layout))


def _water(origin: complex, size: complex, unit: float, scatter: random.Random) -> list[Mesh]:
    """Bubbles and weed, faint enough that no one takes them for actors."""
    many = min(14, round(size.real * size.imag / unit**2 / 7))
    centres = origin + np.array(
        [complex(scatter.random() * size.real, scatter.random() * size.imag) for _ in range(many)]
    )
    rims = np.array([scatter.uniform(0.04, 0.09) * unit for _ in range(many)])[:, None] * circle(12)
    bubbles = ring(centres[:, None] + rims, centres[:, None] + rims * 0.7)
    rise = np.linspace(0, 1, 9)
    fronds = []
    for clump in range(min(5, round(size.real / unit / 3))):
        root = origin + complex((clump + scatter.uniform(0.15, 0.85)) / min(5, round(size.real / unit / 3)) * size.real)
        for lean in (-1, 0, 1):
            tall = min(unit * scatter.uniform(0.5, 1.0), size.imag * 0.4)
            sway = unit * (0.11 * lean * (1 + rise) + 0.05 * np.sin(rise * 7 + scatter.random() * 6))
            spine, half = root + sway + 1j * (size.imag - tall * rise), unit * 0.05 * np.sqrt(1 - rise**2)
            fronds.append(np.concatenate([spine - half, (spine + half)[::-1]]))
    return [Mesh.of(bubbles, _WHITE, 0.5), Mesh.of(np.array(fronds).reshape(-1, 18), (22, 132, 130), 0.26)]


def _meadow(origin: complex, size: complex, unit: float, scatter: random.Random) -> list[Mesh]:
    """Tufts of grass."""
    many = min(40, round(size.real * size.imag / unit**2 / 2.5))
    roots = origin + np.array(
        [complex(scatter.random() * size.real, scatter.random() * size.imag) for _ in range(many)]
    )
    tuft = np.array([-5, -10 - 11j, -2.5 - 4j, -16j, 2.5 - 4j, 10 - 12j, 5]) * unit / 100
    return [Mesh.of(roots[:, None] + tuft, (84, 150, 70), 0.4)]


def _numbers(rows: int, cols: int, layout: Layout) -> Iterator[Label]:
    size = max(12, min(17, round(layout.margin * 0.56))) if layout.unit >= 19 else 12
    middle = layout.margin / 2
    for count, is_row in ((cols, False), (rows, True)):
        room = size * 1.4 if is_row else size * (0.6 * len(str(count - 1)) + 0.6)
        stride = next((each for each in (1, 2, 5, 10, 20, 50, 100, 200) if each * layout.unit >= room), 500)
        for number in range(0, count, stride):
            along = layout.margin + (number + 0.5) * layout.unit
            yield Label(str(number), complex(middle, along) if is_row else complex(along, middle + 1), size, _WHITE)
