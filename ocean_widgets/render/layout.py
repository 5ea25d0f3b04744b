"""Where things go in a picture of a given size."""

from typing import NamedTuple

from ocean_widgets.drawing.frame import Frame

_LARGEST_CELL = 76
_RIM = 8


class Layout(NamedTuple):
    """A picture's size, and where the frame's own coordinates lie in it. All in CSS pixels."""

    width: int
    height: int
    margin: float  # above the grid and to its left, for the numbers
    unit: float  # the width of a cell, or of a scene's pixel

    @classmethod
    def fit(cls, frame: Frame, width: float = 800, height: float = 600) -> "Layout":
        """The largest comfortable picture that fits in that space."""
        if not frame.is_grid:
            unit = min(1, width / frame.width, height / frame.height)
            return cls(max(1, round(frame.width * unit)), max(1, round(frame.height * unit)), 0, unit)
        roughly = min(width / frame.width, height / frame.height)
        margin = max(20, min(32, round(roughly / 2)), 8 * len(str(frame.height - 1)) + 6)
        spare = margin + _RIM
        unit = min(_LARGEST_CELL, max(width - spare, 20) / frame.width, max(height - spare, 20) / frame.height)
        unit = int(unit) if unit >= 12 else unit  # whole pixels keep the grid lines sharp
        return cls(round(frame.width * unit + spare), round(frame.height * unit + spare), margin, unit)

    @property
    def origin(self) -> complex:
        return complex(self.margin, self.margin)
