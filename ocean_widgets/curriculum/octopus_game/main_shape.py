"""Finding the main shape of a piece among whatever else it draws."""

import math
from typing import NamedTuple

from ocean_widgets.checks import HintTable
from ocean_widgets.checks.figures import Drawing, Figure, Point, at, rounded
from ocean_widgets.checks.shades import Shade, spell
from ocean_widgets.curriculum.octopus_game.game_run import GameRun

_SIZE_SLACK = 3
_PLACE_SLACK = 5


class Hints(HintTable):
    NOTHING_DRAWN = "Give the class a method `def draw(self, pen):`, and draw with the pen inside it.", "pen."
    WRONG_SHAPE = "Use `pen.circle` for a circle, and `pen.rect` for a rectangle. Add any other shapes around it."
    WRONG_SIZE = "`pen.circle` takes the diameter, which is the whole way across. `pen.rect` takes width, then height."
    BY_CORNER = "`pen.rect` starts from its top left corner, so take off half the width and half the height."
    NO_FILL = 'Give the color in the same call, as in `fill="orange"`. `stroke` colors only the outline.'
    HIDDEN = "Later shapes cover earlier ones. Draw the biggest first, and the details after it."


class Body(NamedTuple):
    """A main shape: a "circle" or a "rectangle" of a shade and, where the rules give one, of a size."""

    outline: str
    shade: Shade
    size: tuple[float, float] | None

    def expect(self, run: GameRun, center: Point) -> None:
        """Raise a RuleBroken about the nearest fit, unless the piece draws such a shape with that center."""
        drawing = run.look()
        patches = sorted(filter(lambda each: each.is_patch, drawing.figures), key=lambda each: -each.area)
        if not patches:
            raise run.broken(f"{run.name} draws no {self.outline}.", Hints.NOTHING_DRAWN)
        candidates = patches + self._joined(patches)
        if self.size is None:  # with no size to go by, a small shape is taken to be a fin
            solid = [each for each in patches if each.is_solid and self.shade.includes(each.color)]
            candidates = [each for each in candidates if each.area >= (solid or patches)[0].area / 4]
        faults = {each: self._faults(each, center) for each in candidates}
        fitting = [each for each in candidates if not faults[each]]
        if not fitting:
            words, hint = min(faults.values(), key=len)[0]
            raise run.broken(f"{run.name}'s main shape {words}.", hint)
        if not any(self._shows(drawing, each) for each in fitting):
            raise run.broken(f"{run.name}'s main shape is hidden by what is drawn after it.", Hints.HIDDEN)

    def _faults(self, figure: Figure, center: Point) -> list[tuple[str, str]]:
        """Words and a hint for each way in which the figure does not fit."""
        faults: list[tuple[str, str]] = []
        if not (figure.is_ellipse if self.outline == "circle" else figure.is_rectangle):
            faults.append((f"is not a {self.outline}", Hints.WRONG_SHAPE))
        slack: Point = _PLACE_SLACK, _PLACE_SLACK
        measures = f"is {rounded(figure.width)} wide and {rounded(figure.height)} high"
        if self.size is None:
            slack = max(_PLACE_SLACK, figure.width / 5), max(_PLACE_SLACK, figure.height / 5)
            if min(figure.width, figure.height) < 8:
                faults.append((f"{measures}, which is too small to see well", ""))
        elif max(abs(figure.width - self.size[0]), abs(figure.height - self.size[1])) > _SIZE_SLACK:
            width, height = self.size
            is_mixed_up = (figure.width, figure.height) in ((height, width), (width / 2, height / 2))
            faults.append((f"{measures}, not {width} and {height}", Hints.WRONG_SIZE if is_mixed_up else ""))
        if abs(figure.x - center[0]) > slack[0] or abs(figure.y - center[1]) > slack[1]:
            hint = Hints.BY_CORNER if math.dist((figure.left, figure.top), center) < 1 else ""
            faults.append((f"is centered on {at((figure.x, figure.y))}, not on {at(center)}", hint))
        if not figure.is_solid:
            faults.append((f"is not filled with solid {self.shade.name}", "" if figure.shape.fill else Hints.NO_FILL))
        elif not self.shade.includes(figure.color):
            faults.append((f"has the color {spell(figure.color)}, which is not {self.shade.name}", ""))
        return faults

    def _shows(self, drawing: Drawing, figure: Figure) -> bool:
        """Is a fair part of it still its own color, once everything has been drawn?"""
        points = drawing.points_in(figure)
        return 4 * sum(self.shade.includes(drawing.color_at(point)) for point in points) >= len(points)

    def _joined(self, patches: list[Figure]) -> list[Figure]:
        """One rectangle in place of several of the right shade, as in a striped or round-cornered body."""
        parts = [each for each in patches if each.is_rectangle and self.shade.includes(each.color)]
        if len(parts) < 2:
            return []
        left, top = min(each.left for each in parts), min(each.top for each in parts)
        width, height = max(each.right for each in parts) - left, max(each.bottom for each in parts) - top
        if sum(each.area for each in parts) < 0.85 * width * height:
            return []
        return [Figure(parts[0].shape._replace(kind="rect", numbers=(left, top, width, height)))]
