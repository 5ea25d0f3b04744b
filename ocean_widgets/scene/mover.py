"""A sprite that wears a picture, and can turn, go forward and bump into others."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ocean_widgets.drawing.color import ColorLike
from ocean_widgets.drawing.images import PLAIN_BOX, look_for, stretched
from ocean_widgets.drawing.pen import Pen, draw_image, draw_stretched
from ocean_widgets.engine.member import refuse_in_constructor, title_of
from ocean_widgets.engine.population import only
from ocean_widgets.errors import OceanError, number
from ocean_widgets.scene.collisions import move_until_stopped
from ocean_widgets.scene.pose import LARGEST, NO_IMAGE, Pose, body_of, checked
from ocean_widgets.scene.sprite import Sprite, point_of

# sin and cos are a little off at these, which would turn x == 100 into 100.00000000000001.
_STRAIGHT: dict[float, tuple[int, int]] = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}


class Mover(Pose):
    """A sprite with an `image`, a `heading`, a `size` and a `color`. Each of them may also be a class variable.

    It is round, unless it has both a `width` and a `height`. Then it is an upright box, whatever its heading.
    """

    if TYPE_CHECKING:  # these are properties, but a class body may give each a plain value
        heading: Any
        size: Any
        width: Any
        height: Any
        color: Any
        image: Any

    def __init__(
        self,
        x: float | None = None,
        y: float | None = None,
        *,
        heading: float | None = None,
        size: float | None = None,
        color: ColorLike | None = None,
        image: str | None = None,
        width: float | None = None,
        height: float | None = None,
    ) -> None:
        super().__init__(x, y)
        given = {"heading": heading, "size": size, "color": color, "image": image, "width": width, "height": height}
        for name, value in given.items():
            if value is not None:
                setattr(self, name, value)

    def draw(self, pen: Pen) -> None:
        """Paint its image: turned to its heading, or stretched to fill its box."""
        record, image = self._ow_record, self.image
        is_as_set = image is (record.image or self._ow_class_image)  # if not, a subclass has worked it out
        look = (record.look or self._ow_class_look) if is_as_set else look_for(image)
        place = number(self.x, "A Mover's x"), number(self.y, "A Mover's y")
        heading, width, height = number(self.heading, "A Mover's heading"), self.width, self.height
        if width is None or height is None:
            draw_image(pen, look, (*place, number(self.size, "A Mover's size", 0, LARGEST), heading), self.color)
        else:
            box = *place, number(width, "A Mover's width", 0), number(height, "A Mover's height", 0)
            draw_stretched(pen, PLAIN_BOX if image is NO_IMAGE else stretched(look, heading), box, self.color)

    def forward(self, distance: float, *, stop_at: Any = None) -> list[Any]:
        """Go that many pixels the way it is heading. A negative number goes backward. `stop_at` is as in `move_by`."""
        distance, heading = checked(distance, "The distance to go forward"), self.heading
        angle = math.radians(heading)
        across, down = _STRAIGHT.get(heading) or (math.sin(angle), -math.cos(angle))
        return _move(self, across * distance, down * distance, stop_at, "forward")

    def move_by(self, dx: float, dy: float, *, stop_at: Any = None) -> list[Any]:
        """Go `dx` pixels to the right and `dy` down, in a straight line, without turning.

        With `stop_at=Wall` it stops where it meets a Wall, and gives a list of the Walls that stopped it.
        """
        return _move(self, checked(dx, "move_by's dx"), checked(dy, "move_by's dy"), stop_at, "move_by")

    def turn(self, degrees: float) -> None:
        """Turn that many degrees clockwise. A negative number turns the other way."""
        self.heading += checked(degrees, "The degrees to turn")

    def face(self, other: Sprite | tuple[float, float]) -> None:
        """Head toward another sprite, or a point (x, y), the short way round."""
        across, down = _offset(self, other, "face")
        if across or down:
            self.heading = math.degrees(math.atan2(across, -down))

    def distance_to(self, other: Sprite | tuple[float, float]) -> float:
        """How far its center is from another sprite's center, or from a point (x, y), the short way round."""
        return math.hypot(*_offset(self, other, "distance_to"))

    def touching(self, kind: Any = None) -> list[Any]:
        """The other Movers of that class that overlap it, nearest first."""
        return _only(kind, _engine_for(self, "touching").touching(self._ow_record))

    def nearby(self, radius: float, kind: Any = None) -> list[Any]:
        """The other Movers of that class whose centers are within the radius, nearest first."""
        engine = _engine_for(self, "nearby")
        near = engine.within(self._ow_record, number(radius, "nearby's radius", 0))
        return _only(kind, [other for _, _, other in near])

    def at_edge(self) -> bool:
        """Is it touching an edge of the scene, or beyond one?"""
        engine, body = _engine_for(self, "at_edge"), body_of(self.size, self.width, self.height)
        across, down = body.across + body.radius, body.down + body.radius
        return not (across < self.x < engine.width - across and down < self.y < engine.height - down)

    def __str__(self) -> str:
        if self._ow_record.x is None or self._ow_record.y is None:
            return type(self).__name__
        return f"{super().__str__()} heading {self.heading:.0f}"


# The class cannot be named inside its own body, so the default `kind` is filled in here.
Mover.touching.__defaults__ = Mover.nearby.__defaults__ = (Mover,)


def _engine_for(mover: Mover, method: str) -> Any:
    record = mover._ow_record
    if record.engine is None:
        refuse_in_constructor(mover, method, "scene")
        advice = "Add it first, with scene.add(...)."
        if record.was_added:
            advice = "After die() or remove, the method goes on. Put return after it."
        raise OceanError(f"{title_of(mover)} used {method}, but it is not in a scene.", advice, about=mover)
    return record.engine


def _move(mover: Mover, dx: float, dy: float, stop_at: Any, method: str) -> list[Any]:
    if stop_at is not None:
        _only(stop_at, [])  # refuses anything but a class of Mover
        return move_until_stopped(_engine_for(mover, method), mover._ow_record, complex(dx, dy), stop_at)
    x, y = mover.x, mover.y
    if x is None or y is None:
        _engine_for(mover, method)
    mover.x, mover.y = x + dx, y + dy
    return []


def _offset(mover: Mover, other: object, method: str) -> tuple[float, float]:
    own_x, own_y = mover.x, mover.y
    if own_x is None or own_y is None:
        _engine_for(mover, method)
    (x, y), engine = point_of(other, method), mover._ow_record.engine
    across, down = x - own_x, y - own_y
    if engine is not None and engine.edges == "wrap":
        return math.remainder(across, engine.width), math.remainder(down, engine.height)
    return across, down


def _only(kind: Any, movers: list[Any]) -> list[Any]:
    if kind is Mover:
        return movers
    if isinstance(kind, type) and issubclass(kind, Sprite) and not issubclass(kind, Mover) and kind is not Sprite:
        raise OceanError(
            f"Only Movers can be touched, stopped at or found nearby, and {kind.__name__} is a plain Sprite.",
            f"Start it with:    class {kind.__name__}(Mover):",
        )
    return only(kind, movers)
