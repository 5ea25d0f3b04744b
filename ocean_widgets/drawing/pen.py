"""The Pen that `draw` receives. It checks each shape and writes it down; painting comes later."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import chain

from ocean_widgets.drawing.color import Color, ColorLike, as_color
from ocean_widgets.drawing.frame import Shape, ShapeKind
from ocean_widgets.drawing.images import look_for, stretched
from ocean_widgets.errors import FURTHEST, OceanError, brief, did_you_mean, number

MOST_SHAPES = 20_000
MOST_CORNERS = 10_000
MOST_LETTERS = 1_000
LARGEST_TEXT = 1_000

IMAGE_COLOR = Color(240, 110, 40)  # of a built-in image in a scene, unless it is given one
_INK = Color(20, 30, 45)
_ALIGNMENTS = ("left", "center", "right")


class Pen:
    """Draws shapes, later ones on top of earlier ones.

    Every shape takes `fill` (the inside), `stroke` (the outline), `weight` (the outline's thickness) and
    `opacity` (0 to 1). None of them carries over to the next call. With neither a fill nor a stroke, a
    shape has the actor's color, or is dark in a scene.
    """

    # One bad number would stop the browser's canvas for good, so nothing unchecked is ever recorded.
    __slots__ = ("_ink", "_shapes")

    def __init__(self) -> None:
        self._shapes: list[Shape] = []
        self._ink = _INK

    def rect(
        self, left: float, top: float, width: float, height: float, *,
        fill: ColorLike | None = None, stroke: ColorLike | None = None, weight: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """A rectangle, from its top left corner."""
        corner = number(left, "A rect's left"), number(top, "A rect's top")
        size = number(width, "A rect's width", 0), number(height, "A rect's height", 0)
        self._add_shape("rect", corner + size, fill, stroke, weight, opacity)

    def ellipse(
        self, x: float, y: float, width: float, height: float, *,
        fill: ColorLike | None = None, stroke: ColorLike | None = None, weight: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """An oval, centered on (x, y)."""
        center = number(x, "An ellipse's x"), number(y, "An ellipse's y")
        size = number(width, "An ellipse's width", 0), number(height, "An ellipse's height", 0)
        self._add_shape("ellipse", center + size, fill, stroke, weight, opacity)

    def circle(
        self, x: float, y: float, diameter: float, *,
        fill: ColorLike | None = None, stroke: ColorLike | None = None, weight: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """A circle, centered on (x, y). The diameter is the whole way across."""
        center = number(x, "A circle's x"), number(y, "A circle's y")
        across = number(diameter, "A circle's diameter", 0)
        self._add_shape("ellipse", (*center, across, across), fill, stroke, weight, opacity)

    def polygon(
        self, points: Iterable[Sequence[float]], *,
        fill: ColorLike | None = None, stroke: ColorLike | None = None, weight: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """A shape with three or more corners, such as [(0, 0), (40, 0), (20, 30)]."""
        example = "Give a list of (x, y) pairs:    pen.polygon([(0, 0), (40, 0), (20, 30)])"
        try:
            corners = [(x, y) for x, y in points]
        except (TypeError, ValueError):
            raise OceanError(f"A polygon cannot be made from {brief(points)}.", example) from None
        if not 3 <= len(corners) <= MOST_CORNERS:
            raise OceanError(f"A polygon needs 3 to {MOST_CORNERS:,} corners, not {len(corners):,}.", example)
        numbers = _coordinates([*chain.from_iterable(corners)], "A polygon's corner")
        self._add_shape("polygon", numbers, fill, stroke, weight, opacity)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, *,
        fill: ColorLike | None = None, stroke: ColorLike | None = None, weight: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """A straight line from (x1, y1) to (x2, y2). Either `stroke` or `fill` gives its color."""
        start = number(x1, "A line's x1"), number(y1, "A line's y1")
        end = number(x2, "A line's x2"), number(y2, "A line's y2")
        self._add_shape("line", start + end, None, self._first_color(stroke, fill), weight, opacity)

    def text(
        self, words: object, x: float, y: float, *, size: float = 20, align: str = "left",
        fill: ColorLike | None = None, stroke: ColorLike | None = None, weight: float = 1, opacity: float = 1,
    ) -> None:  # fmt: skip
        """Words or a number, with y through their middle. `align` is "left", "center" or "right" of x."""
        if words is None or callable(words):
            raise OceanError(f"Text must be words or a number, not {brief(words)}.")
        words = str(words)
        if len(words) > MOST_LETTERS:
            raise OceanError(f"Text can have {MOST_LETTERS:,} letters at most, not {len(words):,}.")
        side = str(align).lower().replace("centre", "center")
        if side not in _ALIGNMENTS:
            problem = f'align must be "left", "center" or "right", not {brief(align)}.'
            raise OceanError(problem, did_you_mean(side, _ALIGNMENTS))
        numbers = number(x, "Text's x"), number(y, "Text's y"), number(size, "Text's size", 0, LARGEST_TEXT)
        outline = None if fill is None else stroke
        self._add_shape("text", numbers, self._first_color(fill, stroke), outline, weight, opacity, words, side)

    def image(
        self, name: str | os.PathLike[str], x: float, y: float, width: float, height: float, *,
        fill: ColorLike | None = None,
    ) -> None:  # fmt: skip
        """A built-in image such as "crab", in the color `fill`, or your own file. It fills a box centered on (x, y)."""
        look = stretched(look_for(name))
        center = number(x, "An image's x"), number(y, "An image's y")
        size = number(width, "An image's width", 0), number(height, "An image's height", 0)
        usual = IMAGE_COLOR if self._ink is _INK else self._ink
        draw_stretched(self, look, center + size, usual if fill is None else fill)

    def _first_color(self, first: ColorLike | None, second: ColorLike | None) -> ColorLike:
        return first if first is not None else second if second is not None else self._ink

    def _add_shape(
        self, kind: ShapeKind, numbers: tuple[float, ...], fill: ColorLike | None, stroke: ColorLike | None,
        weight: float, opacity: float, words: str = "", align: str = "left",
    ) -> None:  # fmt: skip
        if len(self._shapes) >= MOST_SHAPES:
            raise OceanError(
                f"One picture can hold {MOST_SHAPES:,} shapes at most, and this one has more.",
                "Draw fewer, or look for a loop that runs too long.",
            )
        outline = None if stroke is None else as_color(stroke)
        inside = as_color(fill) if fill is not None else None if outline else self._ink
        weight, opacity = number(weight, "weight", 0), number(opacity, "opacity", 0, 1)
        self._shapes.append(tuple.__new__(Shape, (kind, numbers, inside, outline, weight, opacity, words, align)))


def _coordinates(values: list[float], name: str) -> tuple[float, ...]:
    """`number` of each. Plain ones are checked all together, which is several times as fast."""
    if {int, float}.issuperset(map(type, values)) and all(map(FURTHEST.__ge__, map(abs, values))):
        return tuple(map(float, values))
    return tuple([number(value, name) for value in values])


# Functions, not methods, so that a student who presses Tab after `pen.` sees only the shapes.


def shapes_of(pen: Pen) -> list[Shape]:
    """All that the pen has drawn. The list grows as it draws more."""
    return pen._shapes


def set_ink(pen: Pen, color: Color) -> None:
    """Set the color of shapes that are given none."""
    pen._ink = color


def draw_image(pen: Pen, look: str, numbers: tuple[float, ...], color: ColorLike) -> None:
    """Draw built-in art or a picture file. Shape says what the numbers are."""
    pen._add_shape("image", numbers, color, None, 1, 1, look)


def draw_stretched(pen: Pen, look: str, numbers: tuple[float, ...], color: ColorLike) -> None:
    """Draw an image that fills a box."""
    pen._add_shape("stretched", numbers, color, None, 1, 1, look)
