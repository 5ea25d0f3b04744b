"""Painting a frame with Pillow, for files and for notebooks where widgets do not run."""

import cmath
import contextlib
import functools
import io
import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ocean_widgets.drawing.frame import Frame, Mark
from ocean_widgets.drawing.images import pictures
from ocean_widgets.render.compose import compose
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.mesh import Label, Mesh, Sticker
from ocean_widgets.render.poses import Glide

_ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}
_SYSTEM_FONTS = ("DejaVuSans.ttf", "Arial.ttf", "arial.ttf")  # Linux, macOS, Windows
_FURTHEST = 1e6  # Pillow's coordinates are C ints


def picture(
    frame: Frame, layout: Layout, *, ratio: float = 1, marks: Sequence[Mark] = (), glide: Glide | None = None
) -> Image.Image:
    """The frame as an image, with `ratio` pixels for each of the layout's."""
    width, height = max(1, round(layout.width * ratio)), max(1, round(layout.height * ratio))
    # Pillow does not smooth edges, so paint large and then shrink.
    times = 3 if width * height <= 700_000 else 2 if width * height <= 4_000_000 else 1
    image = Image.new("RGB", (width * times, height * times))
    for layer in compose(frame, layout, marks, glide):
        if isinstance(layer, Mesh):
            _polygons(image, layer, ratio * times)
        elif isinstance(layer, Label):
            _label(image, layer, ratio * times)
        else:
            _sticker(image, layer, ratio * times)
    return image.reduce(times)


def png(frame: Frame, *, width: int | None = None, marks: Sequence[Mark] = ()) -> bytes:
    """The frame as the bytes of a PNG file, `width` pixels wide or else as wide as on screen."""
    layout = Layout.fit(frame) if width is None else Layout.fit(frame, width, math.inf)
    file = io.BytesIO()
    picture(frame, layout, ratio=(width or layout.width) / layout.width, marks=marks).save(file, "PNG")
    return file.getvalue()


def _polygons(image: Image.Image, mesh: Mesh, scale: float) -> None:
    draw = ImageDraw.Draw(image, "RGBA")
    numbers = np.clip(np.ascontiguousarray(mesh.points * scale).view(float), -_FURTHEST, _FURTHEST).tolist()
    paints = np.column_stack([mesh.colors, mesh.opacities * 255]).round().astype(int).tolist()
    start = 0
    for end, paint in zip((np.cumsum(mesh.counts) * 2).tolist(), paints, strict=True):
        corners = numbers[start:end]
        # Pillow would paint a line for a shape with no width or no height; a browser paints nothing.
        if len(set(corners[::2])) > 1 and len(set(corners[1::2])) > 1:
            draw.polygon(corners, fill=tuple(paint))
        start = end


def _label(image: Image.Image, label: Label, scale: float) -> None:
    at = label.at * scale
    if abs(at) > _FURTHEST:
        return
    size = label.size * scale
    # Pillow paints the whole line before it crops, so huge text is cut to the letters that could show.
    words = label.words[: math.ceil(20_000_000 / size**2)]
    alpha = round(label.opacity * 255)
    ImageDraw.Draw(image, "RGBA").text(
        (at.real, at.imag),
        words,
        fill=(*label.color, alpha),
        font=_font(max(round(size, 1), 1), words.isascii()),
        anchor=_ANCHORS[label.align],
        stroke_width=min(label.weight * scale / 2, size) if label.outline else size / 60,
        stroke_fill=(*(label.outline or label.color), alpha),
    )


@functools.lru_cache(maxsize=32)
def _font(size: float, is_ascii: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font is the same on every machine, but it has no accents."""
    for name in () if is_ascii else _SYSTEM_FONTS:
        with contextlib.suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


def _sticker(image: Image.Image, sticker: Sticker, scale: float) -> None:
    side = max(1, round(abs(sticker.turn) * scale))
    degrees = -math.degrees(cmath.phase(sticker.turn))
    turned = pictures[sticker.key].resize((side, side)).rotate(degrees, Image.Resampling.BILINEAR, expand=True)
    corner = sticker.at * scale - complex(*turned.size) / 2
    image.paste(turned, (round(corner.real), round(corner.imag)), turned)
