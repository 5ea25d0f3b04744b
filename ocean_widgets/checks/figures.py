"""What a drawing looks like: where each shape is, its outline, and what shows on top."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from ocean_widgets.checks.shades import contrast
from ocean_widgets.drawing.color import Color
from ocean_widgets.drawing.frame import Frame, Shape

Point: TypeAlias = tuple[float, float]
Paint: TypeAlias = tuple[float, ...]  # red, green and blue, after any blending

_LETTER_WIDTH = 0.5  # of a typical letter, as a share of the text's size
_SHARE_LEFT_OF_X = {"left": 0, "center": 0.5, "right": 1}
_SAMPLES = (0.04, 0.2, 0.35, 0.5, 0.65, 0.8, 0.96)
_VISIBLE = 8  # the least contrast that an eye notices


class Figure:
    """One shape, with the box around it. `x` and `y` are the center of that box."""

    __slots__ = ("bottom", "height", "is_patch", "is_solid", "left", "right", "shape", "top", "width", "x", "y")

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.left, self.top, self.width, self.height = _box(shape)
        self.right, self.bottom = self.left + self.width, self.top + self.height
        self.x, self.y = self.left + self.width / 2, self.top + self.height / 2
        self.is_patch = shape.kind in ("rect", "ellipse", "polygon") and self.width * self.height > 0  # unlike a line
        self.is_solid = self.is_patch and shape.fill is not None and shape.opacity >= 0.5  # more than a faint glow

    @property
    def color(self) -> Color:
        color = self.shape.fill or self.shape.stroke
        assert color is not None  # a Pen gives every shape one or the other
        return color

    @property
    def area(self) -> float:
        """The area of its box."""
        return self.width * self.height

    @property
    def corners(self) -> list[Point]:
        """The corners of a polygon, or the ends of a line."""
        return list(zip(self.shape.numbers[::2], self.shape.numbers[1::2], strict=True))

    @property
    def is_rectangle(self) -> bool:
        """True for a rect, and for a polygon that looks like one, whether tilted or with rounded corners."""
        if self.shape.kind != "polygon":
            return self.shape.kind == "rect"
        corners = list(dict.fromkeys(self.corners))
        if len(corners) == 4:
            a, b, c, d = corners
            diagonals_agree = abs(math.dist(a, c) - math.dist(b, d)) < 2
            if diagonals_agree and math.hypot(a[0] + c[0] - b[0] - d[0], a[1] + c[1] - b[1] - d[1]) < 2:
                return True
        return self._fullness() > 0.86

    @property
    def is_ellipse(self) -> bool:
        """True for an ellipse or a circle, and for a polygon that looks like one."""
        if self.shape.kind != "polygon" or not self.area:
            return self.shape.kind == "ellipse"
        return self._fullness() > 0.72 and all(0.85 < self._radius(*corner) < 1.1 for corner in self.corners)

    def covers(self, x: float, y: float) -> bool:
        """Does its fill, or a line's stroke, paint that point?"""
        shape = self.shape
        if shape.kind == "line":
            reach = shape.weight / 2
            near = self.left - reach <= x <= self.right + reach and self.top - reach <= y <= self.bottom + reach
            return near and self._from_line(x, y) <= reach
        if not (self.left <= x <= self.right and self.top <= y <= self.bottom and shape.fill and self.is_patch):
            return False
        if shape.kind == "polygon":
            crossings = ((a, b) for a, b in self._edges() if (a[1] > y) != (b[1] > y))
            return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in crossings) % 2 == 1
        return shape.kind == "rect" or self._radius(x, y) <= 1

    def _edges(self) -> Iterator[tuple[Point, Point]]:
        corners = self.corners
        return pairwise([*corners, corners[0]])

    def _fullness(self) -> float:
        """The share of its box that a polygon fills."""
        return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in self._edges())) / 2 / (self.area or math.inf)

    def _radius(self, x: float, y: float) -> float:
        """How far out a point is: 0 at the center, and 1 on the ellipse that fits the box."""
        return 2 * math.hypot((x - self.x) / self.width, (y - self.y) / self.height)

    def _from_line(self, x: float, y: float) -> float:
        x1, y1, x2, y2 = self.shape.numbers
        length = math.hypot(x2 - x1, y2 - y1)
        return abs((x2 - x1) * (y1 - y) - (x1 - x) * (y2 - y1)) / length if length else 0


class Drawing:
    """Some of the shapes of a frame, in the order drawn, without those that leave no mark."""

    def __init__(self, frame: Frame, shapes: Iterable[Shape]) -> None:
        self.frame = frame
        self.figures = [Figure(shape) for shape in shapes if shape.opacity > 0.02]

    def color_at(self, point: Point, figures: Iterable[Figure] | None = None, backdrop: Paint | None = None) -> Paint:
        """What shows at a point, once the figures (by default, all) are painted over the background."""
        assert isinstance(self.frame.background, Color)
        paint: Paint = backdrop or self.frame.background
        for figure in self.figures if figures is None else figures:
            if figure.covers(*point):
                share = figure.shape.opacity
                paint = tuple(old + (new - old) * share for old, new in zip(paint, figure.color, strict=True))
        return paint

    def points_in(self, figure: Figure) -> list[Point]:
        """Points spread over the part of a figure that is in the picture."""
        left, right = max(figure.left, 0), min(figure.right, self.frame.width)
        top, bottom = max(figure.top, 0), min(figure.bottom, self.frame.height)
        if left > right or top > bottom:
            return []
        grid = ((left + (right - left) * a, top + (bottom - top) * b) for a in _SAMPLES for b in _SAMPLES)
        return [point for point in grid if figure.covers(*point)]

    def shows(self, figure: Figure, along_with: Iterable[Figure] = ()) -> bool:
        """Would the picture look different there, without this figure and those others?"""
        gone = {figure, *along_with}
        near = [each for each in self.figures if each.right >= figure.left and each.left <= figure.right]
        rest = [each for each in near if each not in gone]
        if figure.shape.stroke is not None and figure.shape.weight > 0:
            return self._outline_shows(figure, near)
        points = self.points_in(figure)
        return any(contrast(self.color_at(each, near), self.color_at(each, rest)) > _VISIBLE for each in points)

    def _outline_shows(self, figure: Figure, near: list[Figure]) -> bool:
        """An outline counts as seen unless later shapes hide the whole figure."""
        filled = Figure(figure.shape._replace(fill=figure.color))
        later = [each for each in near[near.index(figure) + 1 :] if each.is_solid]
        return any(not any(each.covers(*point) for each in later) for point in self.points_in(filled))


def at(point: Point) -> str:
    """A point, written for a sentence."""
    return f"({rounded(point[0])}, {rounded(point[1])})"


def rounded(number: float) -> str:
    """A number, with a decimal place only if it needs one."""
    return f"{round(number, 1) + 0:g}"


def _box(shape: Shape) -> tuple[float, float, float, float]:
    numbers = shape.numbers
    if shape.kind == "rect":
        return numbers[0], numbers[1], numbers[2], numbers[3]
    if shape.kind in ("ellipse", "stretched"):
        return numbers[0] - numbers[2] / 2, numbers[1] - numbers[3] / 2, numbers[2], numbers[3]
    if shape.kind == "text":
        x, y, size = numbers
        width = _LETTER_WIDTH * size * len(shape.words)
        return x - width * _SHARE_LEFT_OF_X[shape.align], y - size / 2, width, size
    xs, ys = numbers[::2], numbers[1::2]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
