"""Recorded moments, for Back and the timeline."""

import pickle
import sys
import zlib
from collections import deque
from itertools import starmap
from typing import Any, NamedTuple

from ocean_widgets.drawing.frame import Frame, Shape
from ocean_widgets.widgets.values import Variables

MOST_STEPS = 2_000
MOST_BYTES = 45_000_000
_SAMPLE = 4_000  # bytes


class Details(NamedTuple):
    """One actor or sprite at one step. An actor's square, direction and color are in the frame."""

    kind: str
    text: str
    variables: Variables
    image: str | None  # None for a sprite, or while an actor has its class's


class Moment(NamedTuple):
    """One step, as plain data."""

    frame: Frame
    counts: dict[str, int]
    details: dict[int, Details]  # by piece
    class_variables: dict[str, Variables]  # by class name
    world_python: dict[str, str | None]  # each of the world's own variables as an expression, if there is one
    kinds: list[str]  # each piece's class, in a crowd that has no details but can be copied

    def matches(self, other: "Moment") -> bool:
        """Like `==`, which the arrays of layers do not allow."""
        return self._comparable() == other._comparable()

    def _comparable(self) -> "Moment":
        layers = [layer._replace(values=layer.values.tobytes()) for layer in self.frame.layers]
        return self._replace(frame=self.frame._replace(layers=layers))


class History:
    """The latest moments, one for each step. They are kept as bytes, so the limit on memory is exact."""

    def __init__(self) -> None:
        self._packed: deque[bytes] = deque()
        self.size = 0
        self.last = -1

    @property
    def first(self) -> int:
        return self.last + 1 - len(self._packed)

    def record(self, moment: Moment) -> None:
        """Add the next step, or replace the latest. Any other step starts the history afresh."""
        step = moment.frame.step
        if step == self.last and self._packed:
            self.size -= sys.getsizeof(self._packed.pop())
        elif step != self.last + 1:
            self.clear()
        self._packed.append(_pack(moment))
        self.size += sys.getsizeof(self._packed[-1])
        self.last = step
        while len(self._packed) > MOST_STEPS or self.size > MOST_BYTES:
            self.size -= sys.getsizeof(self._packed.popleft())

    def at(self, step: int) -> Moment | None:
        if not self.first <= step <= self.last:
            return None
        return _unpack(self._packed[step - self.first])

    def clear(self) -> None:
        self._packed.clear()
        self.size = 0


def _pack(moment: Moment) -> bytes:
    """A large layer of varied numbers is slow to compress and hardly shrinks, so a sample is tried first."""
    rest = moment._replace(frame=moment.frame._replace(shapes=moment.frame.shapes[:0]), details={})
    # Plain tuples pickle several times as fast as named ones.
    shapes, details = list(map(tuple, moment.frame.shapes)), list(map(tuple, moment.details.values()))
    data = pickle.dumps((rest, shapes, list(moment.details), details))
    sample = data[len(data) // 2 :][:_SAMPLE] if moment.frame.layers and len(data) > 10 * _SAMPLE else b""
    return zlib.compress(data, 0 if sample and len(zlib.compress(sample, 1)) > 0.7 * _SAMPLE else 1)


def _unpack(packed: bytes) -> Moment:
    unpacked: tuple[Moment, list[Any], list[int], list[Any]] = pickle.loads(zlib.decompress(packed))
    moment, shapes, pieces, details = unpacked
    moment.details.update(zip(pieces, starmap(Details, details), strict=True))
    return moment._replace(frame=moment.frame._replace(shapes=list(starmap(Shape, shapes)))) if shapes else moment
