"""Painting a frame with Pillow, for files and for notebooks where the live picture cannot run."""

import cmath
import contextlib
import functools
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ocean_widgets.drawing.frame import CELL, Frame, Mark
from ocean_widgets.drawing.images import is_stretched, pictures
from ocean_widgets.render.art.built_in import EXTENT, Detail, is_built_in, is_upright, lettering, polygons
from ocean_widgets.render.backdrop import backdrop_parts
from ocean_widgets.render.compose import compose
from ocean_widgets.render.layout import Layout, View
from ocean_widgets.render.mesh import Array, Mesh
from ocean_widgets.render.overlays import with_banner
from ocean_widgets.render.picture import Backdrop, Dots, Figure, Label, Part, Picture, Raster, Stamps

_ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}
_FONT = Path(__file__).with_name("font") / "DejaVuSans.ttf"
_NO_LETTER = "\uffff"  # no font has this one
_FARTHEST = 1e6  # Pillow's coordinates are C ints
_LARGEST_KEPT = 160  # pixels across; a larger stamp is painted afresh each time
_LARGEST_FILLING = 256  # pixels across, of a built-in image before it is stretched
_LARGEST_TURNED = 2048  # pixels across; a larger image is turned at this size, and then enlarged
_SPRITE_SAMPLES = 4


def picture(frame: Frame, layout: Layout, *, ratio: float = 1, marks: Sequence[Mark] = ()) -> Image.Image:
    """The frame as an image, with `ratio` pixels for each of the layout's."""
    return paint(with_banner(compose(frame, layout, marks), frame.stop_message), ratio)


def png(frame: Frame, *, width: int | None = None, marks: Sequence[Mark] = ()) -> bytes:
    """The frame as the bytes of a PNG file, `width` pixels wide or else as wide as on screen."""
    view = View.showing([frame])
    layout = Layout.fit(frame, view=view) if width is None else Layout.fit(frame, width, math.inf, view)
    return png_bytes(picture(frame, layout, ratio=(width or layout.width) / layout.width, marks=marks))


def png_bytes(image: Image.Image, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()


def paint(composed: Picture, ratio: float = 1, *, samples: int = 3) -> Image.Image:
    """Paint the parts. Edges are smoothed with up to `samples` × `samples` points in each pixel."""
    layout, background = composed.layout, composed.background
    if isinstance(background, Backdrop):
        image = _backdrop(background, ratio).copy()
    else:
        image = Image.new("RGB", _size(layout, ratio), background)
    start, end = layout.origin * ratio, (layout.origin + layout.area) * ratio
    edge = round(start.real)
    box = edge, edge, max(round(end.real), edge + 1), max(round(end.imag), edge + 1)
    surface = _Surface(image.crop(box), ratio, complex(*box[:2]), samples)
    surface.paint([*composed.parts, *composed.rings])
    image.paste(surface.image, box[:2])
    return image


def _size(layout: Layout, ratio: float) -> tuple[int, int]:
    return max(1, round(layout.width * ratio)), max(1, round(layout.height * ratio))


@functools.lru_cache(maxsize=4)
def _backdrop(backdrop: Backdrop, ratio: float) -> Image.Image:
    surface = _Surface(Image.new("RGB", _size(backdrop.layout, ratio)), ratio, 0, 3)
    surface.paint(backdrop_parts(backdrop))
    return surface.image


class _Surface:
    """An image whose top left corner lies at `corner` in a picture that is enlarged by `ratio`."""

    def __init__(self, image: Image.Image, ratio: float, corner: complex, samples: int) -> None:
        self.image, self._ratio, self._corner, self._samples = image, ratio, corner, samples

    def paint(self, parts: Iterable[Part]) -> None:
        for part in parts:
            match part:
                case Mesh():
                    self._mesh(part._replace(points=self._pixels(part.points)))
                case Label():
                    self._label(part)
                case Stamps():
                    self._stamps(part)
                case Dots():
                    self._dots(part)
                case Raster():
                    self._raster(part)
                case Backdrop():
                    self.paint(backdrop_parts(part))

    def _pixels(self, points: Array) -> Array:
        return points * self._ratio - self._corner

    def _clipped(self, start: complex, end: complex) -> tuple[int, int, int, int] | None:
        """The whole pixels around that box, as far as they are in the image."""
        left, top = max(0, math.floor(start.real) - 1), max(0, math.floor(start.imag) - 1)
        right = min(self.image.width, math.ceil(end.real) + 1)
        bottom = min(self.image.height, math.ceil(end.imag) + 1)
        return (left, top, right, bottom) if left < right and top < bottom else None

    @contextlib.contextmanager
    def _enlarged(self, box: tuple[int, int, int, int], opacity: float = 1) -> Iterator[tuple[Image.Image, int]]:
        """A box of the image, some times larger, to paint on. Pillow does not smooth edges, but shrinking does."""
        before = self.image.crop(box)
        area = before.width * before.height
        times = min(self._samples, 3 if area <= 700_000 else 2 if area <= 4_000_000 else 1)
        large = before.resize((before.width * times, before.height * times), Image.Resampling.NEAREST)
        yield large, times
        after = large.reduce(times)
        self.image.paste(after if opacity == 1 else Image.blend(before, after, opacity), box[:2])

    def _mesh(self, mesh: Mesh) -> None:
        xs, ys = mesh.points.real, mesh.points.imag
        if len(xs) and (box := self._clipped(complex(xs.min(), ys.min()), complex(xs.max(), ys.max()))):
            with self._enlarged(box) as (large, times):
                _fill(large, mesh._replace(points=(mesh.points - complex(*box[:2])) * times))

    def _label(self, label: Label) -> None:
        at, size = label.at * self._ratio - self._corner, label.size * self._ratio
        # Pillow paints the whole line before it crops, so huge text is cut to the letters that could show.
        words = label.words[: math.ceil(2_500_000 / size**2)]
        stroke = min(label.weight * self._ratio / 2, size) if label.outline else size / 60
        left, top, right, bottom = _font(size, words).getbbox(words, anchor=_ANCHORS[label.align])
        spare = (1 + 1j) * (stroke + size / 4 + (right - left) / 8)  # letters are spaced differently when enlarged
        if box := self._clipped(at + complex(left, top) - spare, at + complex(right, bottom) + spare):
            with self._enlarged(box, label.opacity) as (large, times):
                at = (at - complex(*box[:2])) * times
                ImageDraw.Draw(large).text(
                    (at.real, at.imag),
                    words,
                    fill=tuple(label.color),
                    font=_font(size * times, words),
                    anchor=_ANCHORS[label.align],
                    stroke_width=round(stroke * times),  # Pillow 10 takes only a whole number
                    stroke_fill=tuple(label.outline or label.color),
                )

    def _stamps(self, stamps: Stamps) -> None:
        centers, sizes = self._pixels(stamps.centers), stamps.sizes * self._ratio
        columns = (stamps.which, centers, stamps.headings, sizes, stamps.heights * self._ratio, stamps.colors)
        for which, center, heading, size, height, color in zip(*(column.tolist() for column in columns), strict=True):
            figure, reach = stamps.figures[which], (1 + 1j) * size * 0.75
            if is_stretched(figure.look):
                self._stretched(figure, tuple(color), center, heading, complex(size, height))
                continue
            if size < 0.5 or not (box := self._clipped(center - reach, center + reach)):
                continue
            heading = 0 if is_upright(figure.look) else heading % 360
            if not is_built_in(figure.look):
                self._picture_file(figure.look, center, heading, size, box)
            elif size > _LARGEST_KEPT:
                self._mesh(_posed(figure, color, center, heading, size))
            else:
                # Rounding the pose lets many stamps share one sprite.
                x, y = round(center.real * 2) / 2, round(center.imag * 2) / 2
                sprite = _sprite(figure, tuple(color), complex(x % 1, y % 1), round(heading), round(size * 2) / 2)
                self.image.paste(
                    sprite, (math.floor(x) - sprite.width // 2, math.floor(y) - sprite.height // 2), sprite
                )
            for label in lettering(figure):
                scale = size / self._ratio / CELL
                at = (center + self._corner) / self._ratio + label.at * scale
                self._label(label._replace(at=at, size=label.size * scale))

    def _stretched(
        self, figure: Figure, color: tuple[int, ...], center: complex, heading: float, size: complex
    ) -> None:
        """An upright one has its sides on whole pixels, so that no line shows between two tiles."""
        if not size.real or not size.imag:
            return
        source = _filling(figure, color)
        if heading:
            shrink = min(1, _LARGEST_TURNED / max(size.real, size.imag))
            source = source.resize((math.ceil(size.real * shrink), math.ceil(size.imag * shrink)))
            source = source.rotate(-heading, Image.Resampling.BILINEAR, expand=True)
            size = complex(*source.size) / shrink
        start, end = center - size / 2 + (0.5 + 0.5j), center + size / 2 + (0.5 + 0.5j)
        left, top = math.floor(start.real), math.floor(start.imag)
        width, height = max(1, math.floor(end.real) - left), max(1, math.floor(end.imag) - top)
        x0, y0 = max(left, 0), max(top, 0)
        x1, y1 = min(left + width, self.image.width), min(top + height, self.image.height)
        if x0 < x1 and y0 < y1:
            shares = (x0 - left) / width, (y0 - top) / height, (x1 - left) / width, (y1 - top) / height
            box: Any = tuple(share * side for share, side in zip(shares, source.size * 2, strict=True))
            seen = source.resize((x1 - x0, y1 - y0), Image.Resampling.BILINEAR, box)
            self.image.paste(seen, (x0, y0), seen)

    def _picture_file(
        self, look: str, center: complex, heading: float, size: float, box: tuple[int, int, int, int]
    ) -> None:
        source = _resized(look, min(max(1, round(size)), 2048))
        turn = cmath.rect((source.width - 2) / size, -math.radians(heading))  # from the image to the source
        start = (complex(*box[:2]) - center) * turn + complex(*source.size) / 2
        matrix = turn.real, -turn.imag, start.real, turn.imag, turn.real, start.imag
        extent = box[2] - box[0], box[3] - box[1]
        turned = source.transform(extent, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        self.image.paste(turned, box[:2], turned)

    def _dots(self, dots: Dots) -> None:
        pixels, centers = np.array(self.image), self._pixels(dots.centers)
        half = max(dots.size * self._ratio, 1) / 2
        lefts, rights, tops, bottoms = (
            np.floor(middles + side + 0.5).clip(0, most).astype(int)
            for middles, most in ((centers.real, self.image.width), (centers.imag, self.image.height))
            for side in (-half, half)
        )
        for down, across in np.ndindex(math.ceil(2 * half), math.ceil(2 * half)):
            inside = (lefts + across < rights) & (tops + down < bottoms)
            pixels[tops[inside] + down, lefts[inside] + across] = dots.colors[inside]
        self.image = Image.fromarray(pixels)

    def _raster(self, raster: Raster) -> None:
        unit, corner = raster.unit * self._ratio, raster.corner * self._ratio - self._corner
        times = math.ceil(1 / unit)  # where several squares share a pixel, it shows their mean
        levels, step = Image.fromarray(raster.levels).reduce(times), 1 / (unit * times)
        matrix = step, 0, -corner.real * step, 0, step, -corner.imag * step
        self.image.paste(tuple(raster.color), None, levels.transform(self.image.size, Image.Transform.AFFINE, matrix))


def _fill(image: Image.Image, mesh: Mesh) -> None:
    draw = ImageDraw.Draw(image, "RGBA")
    numbers = np.clip(np.ascontiguousarray(mesh.points).view(float), -_FARTHEST, _FARTHEST).tolist()
    paints = np.column_stack([mesh.colors, mesh.opacities * 255]).round().astype(int).tolist()
    start = 0
    for end, paint in zip((np.cumsum(mesh.counts) * 2).tolist(), paints, strict=True):
        corners = numbers[start:end]
        # Pillow would paint a line for a shape with no width or no height; a browser paints nothing.
        if len(set(corners[::2])) > 1 and len(set(corners[1::2])) > 1:
            draw.polygon(corners, fill=tuple(paint))
        start = end


def _posed(figure: Figure, color: Sequence[float], center: complex, heading: float, size: float) -> Mesh:
    mesh = polygons(figure.look, Detail.for_size(figure.size), color, heading)
    return mesh._replace(points=center + cmath.rect(size / CELL, math.radians(heading)) * mesh.points)


@functools.lru_cache(maxsize=512)
def _sprite(figure: Figure, color: tuple[float, ...], offset: complex, heading: float, size: float) -> Image.Image:
    """A built-in image in that color, with its center `offset` from the middle."""
    in_black, gain = _sprite_in_any_color(figure, offset, heading, size)
    return Image.fromarray((in_black + gain * np.array([*color, 0], np.float32) / 255 + 0.5).astype(np.uint8))


@functools.lru_cache(maxsize=256)
def _sprite_in_any_color(figure: Figure, offset: complex, heading: float, size: float) -> tuple[Array, Array]:
    """Its RGBA pixels for a black actor, and what they gain for a white one. Every other color lies in between."""
    side = 2 * math.ceil(size * EXTENT / 2 + 1) * _SPRITE_SAMPLES

    def painted(mesh: Mesh) -> Image.Image:
        image = Image.new("RGB", (side, side))
        _fill(image, mesh)
        return image.reduce(_SPRITE_SAMPLES)

    center = (0.5 + 0.5j) * side + offset * _SPRITE_SAMPLES
    black, white = (_posed(figure, (level,) * 3, center, heading, size * _SPRITE_SAMPLES) for level in (0, 255))
    alpha = painted(black._replace(colors=np.full_like(black.colors, 255))).getchannel(0)
    dark, light = (
        np.asarray(Image.merge("RGBa", [*painted(mesh).split(), alpha]).convert("RGBA"), np.float32)
        for mesh in (black, white)
    )
    return dark, light - dark


def _filling(figure: Figure, color: tuple[int, ...]) -> Image.Image:
    """The pixels of a stretched image, with no border."""
    if not is_built_in(figure.look):
        return pictures[figure.look]
    side = 2 * math.ceil(min(figure.size, _LARGEST_FILLING / 2))
    sprite = _sprite(figure, color, 0, 0, side)
    border = (sprite.width - side) // 2
    return sprite.crop((border, border, border + side, border + side))


@functools.lru_cache(maxsize=32)
def _resized(look: str, side: int) -> Image.Image:
    """A picture file, inside a clear border that smooths its edges when it is turned."""
    return pictures[look].resize((side, side)).crop((-1, -1, side + 1, side + 1))


def missing_letters(frames: Iterable[Frame]) -> list[str]:
    """Those in the frames' text that the font can paint only as a box."""
    letters: set[str] = set()
    for frame in frames:
        texts = (shape.words for shape in (*frame.shapes, *frame.overlay) if shape.kind == "text")
        letters.update(frame.caption, frame.stop_message or "", *texts)

    def painted(letter: str) -> bytes:
        return bytes(_font(20, letter).getmask(letter))

    return [letter for letter in sorted(letters) if not letter.isascii() and painted(letter) == painted(_NO_LETTER)]


def _font(size: float, words: str) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return _load_font(max(round(size, 1), 1), words.isascii())


@functools.lru_cache(maxsize=32)
def _load_font(size: float, is_ascii: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font is nearer in width to a browser's, but it has no accents."""
    return ImageFont.load_default(size) if is_ascii else ImageFont.truetype(str(_FONT), size)
