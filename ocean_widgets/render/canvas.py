"""Painting layers on ipycanvas."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ocean_widgets.drawing.color import hex_code
from ocean_widgets.drawing.images import pictures
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.mesh import Label, Layer, Mesh, Sticker
from ocean_widgets.render.private_canvas import PrivateCanvas

_FONT = "500 {:.1f}px system-ui, sans-serif"
_FINENESS = 16  # corners travel as 16-bit sixteenths of a pixel where they fit, which halves a frame
_TWO_REFRESHES_MS = 36


class CanvasPainter:
    """Paints whole pictures. Each covers the last in one message, so nothing flickers and none needs another."""

    def __init__(self) -> None:
        self._private = PrivateCanvas()
        self.canvas = self._private.visible
        self._sheets: dict[str, Any] = {}  # a hidden canvas for each picture file, so it is decoded once
        self._sent: set[str] = set()
        self._settings: dict[str, object] = {}

    def paint(
        self, layers: Sequence[Layer], layout: Layout, ratio: float, note: dict[str, Any], *, linger: bool
    ) -> None:
        """Paint at `ratio` device pixels to one. With `linger`, the screen is sure to show it before the next."""
        canvas = self.canvas
        with canvas.hold_sync():
            canvas.width, canvas.height = round(layout.width * ratio), round(layout.height * ratio)
        self._settings.clear()
        with self._private.batch(note):
            for layer in layers:
                if isinstance(layer, Mesh):
                    self._polygons(layer, ratio)
                elif isinstance(layer, Label):
                    self._label(layer, ratio)
                else:
                    self._sticker(layer, ratio)
            if linger:
                canvas.sleep(_TWO_REFRESHES_MS)

    def say(self, note: dict[str, Any]) -> None:
        """Send a note and leave the picture as it is."""
        with self._private.batch(note):
            pass

    def forget_browser(self) -> None:
        """A new page has none of the pictures that were sent to the old one."""
        self._sent.clear()

    def close(self) -> None:
        self._private.close()

    def _polygons(self, mesh: Mesh, ratio: float) -> None:
        numbers = np.ascontiguousarray(mesh.points * _FINENESS).view(float)
        compact = numbers.round().astype(np.int16) if np.abs(numbers).max() < 2**15 - 1 else numbers.astype(np.float32)
        self._set(global_alpha=1.0)
        self._transform(ratio / _FINENESS)
        opacities = mesh.opacities.astype(np.float32) if mesh.opacities.min() < 1 else 1
        self.canvas.fill_styled_polygons(compact, mesh.colors, opacities, mesh.counts.astype(np.uint16))

    def _label(self, label: Label, ratio: float) -> None:
        self._transform(ratio)
        self._set(font=_FONT.format(label.size), text_align=label.align, text_baseline="middle")
        self._set(global_alpha=label.opacity, fill_style=hex_code(label.color))
        x, y = float(label.at.real), float(label.at.imag)
        if label.outline and label.weight:
            self._set(stroke_style=hex_code(label.outline), line_width=float(label.weight), line_join="round")
            self.canvas.stroke_text(label.words, x, y)
        self.canvas.fill_text(label.words, x, y)

    def _sticker(self, sticker: Sticker, ratio: float) -> None:
        picture = pictures[sticker.key]
        if sticker.key not in self._sheets:
            self._sheets[sticker.key] = self._private.add(*picture.size)
        if sticker.key not in self._sent:
            self._sheets[sticker.key].clear()
            self._sheets[sticker.key].put_image_data(np.asarray(picture))
            self._sent.add(sticker.key)
        self._set(global_alpha=1.0)
        self._transform(sticker.turn * ratio, sticker.at * ratio)
        self.canvas.draw_image(self._sheets[sticker.key], -0.5, -0.5, 1, 1)

    def _transform(self, turn: complex, at: complex = 0) -> None:
        if self._settings.get("transform") != (turn, at):
            self._settings["transform"] = (turn, at)
            matrix = (turn.real, turn.imag, -turn.imag, turn.real, at.real, at.imag)
            self.canvas.set_transform(*map(float, matrix))

    def _set(self, **settings: object) -> None:
        for name, value in settings.items():
            if self._settings.get(name) != value:
                self._settings[name] = value
                setattr(self.canvas, name, value)
