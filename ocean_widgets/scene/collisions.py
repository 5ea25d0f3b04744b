"""Moving a Mover in a straight line until it meets another. Here a point is x + y × i."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

from ocean_widgets.errors import OceanError
from ocean_widgets.scene.geometry import TOLERANCE, free_distance
from ocean_widgets.scene.pose import MoverRecord

MOST_LAPS = 1_000  # of a wrapping scene, in one move
_DIGITS = 9  # kept of the place where it stops, so that one on a floor is at 180 and not 179.99999999999997


def move_until_stopped(engine: Any, record: MoverRecord, by: complex, kind: Any) -> list[Any]:
    """Move it, and give the Movers of that class that stopped it, nearest first."""
    engine.refresh()
    for leg in _legs(engine, complex(record.x, record.y), by):
        if not leg:
            continue
        length = abs(leg)
        way = complex(leg.real / length, leg.imag / length)
        met = list(_meetings(engine, record, way, length, kind))
        if not met:
            engine.move(record, record.x + _plain(leg.real), record.y + _plain(leg.imag))
            continue
        first = min(distance for distance, _ in met)
        engine.move(record, _advanced(record.x, way.real * first), _advanced(record.y, way.imag * first))
        stoppers = {other for distance, other in met if distance <= first + TOLERANCE}
        nearest = sorted(stoppers, key=lambda other: (abs(_offset(engine, record, other)), other.serial))
        return [other.member for other in nearest]
    return []


def _legs(engine: Any, start: complex, by: complex) -> list[complex]:
    """The move in straight parts: up to a wall and then along it, or one lap at a time where the edges wrap."""
    if engine.edges == "wrap":
        laps = math.ceil(max(abs(by.real) / engine.width, abs(by.imag) / engine.height))
        if laps > MOST_LAPS:
            problem = f"A move with stop_at can go round the scene {MOST_LAPS:,} times at most, not {laps:,}."
            raise OceanError(problem, "Look for a speed that grows in every step.")
        return [by / laps for _ in range(laps)]
    if engine.edges == "walls":
        end = start + by
        inside = complex(min(max(end.real, 0), engine.width), min(max(end.imag, 0), engine.height))
        if inside != end:
            allowed = inside - start
            share = min(part / whole for part, whole in ((allowed.real, by.real), (allowed.imag, by.imag)) if whole)
            return [by * share, allowed - by * share]
    return [by]


def _meetings(engine: Any, record: MoverRecord, way: complex, length: float, kind: Any) -> Iterator[tuple[float, Any]]:
    """Each Mover that is in the way, after the distance at which it is met."""
    body, half = record.body, way * length / 2
    across, down = body.across + body.radius + abs(half.real), body.down + body.radius + abs(half.imag)
    for other in engine.index.near_box(record.x + half.real, record.y + half.imag, across, down):
        if other is record or not isinstance(other.member, kind):
            continue
        offset = _offset(engine, record, other)
        reach_x, reach_y = across + other.body.across + other.body.radius, down + other.body.down + other.body.radius
        middle, is_wrapping = offset + half, engine.edges == "wrap"
        shifts_x = _shifts(middle.real, reach_x, engine.width * is_wrapping)
        for shift in product(shifts_x, _shifts(middle.imag, reach_y, engine.height * is_wrapping)):
            if (distance := free_distance(body, other.body, offset + complex(*shift), way, length)) is not None:
                yield distance, other


def _shifts(offset: float, reach: float, lap: int) -> range:
    """The multiples of a lap that bring the offset within reach. Without laps, that is 0 or nothing."""
    if not lap:
        return range(abs(offset) <= reach)
    return range(math.ceil((-reach - offset) / lap) * lap, math.floor((reach - offset) / lap) * lap + 1, lap)


def _offset(engine: Any, record: MoverRecord, other: MoverRecord) -> complex:
    across, down = record.x - other.x, record.y - other.y
    if engine.edges == "wrap":
        return complex(math.remainder(across, engine.width), math.remainder(down, engine.height))
    return complex(across, down)


def _advanced(place: float, by: float) -> float:
    return _plain(round(place + by, _DIGITS)) if by else place


def _plain(value: float) -> float:
    """A whole number as an int, so that a place that was an int stays one."""
    return int(value) if value == int(value) else value
