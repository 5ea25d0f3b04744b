"""Finding the Movers near a point or a box without looking at all of them."""

import math
from collections.abc import Iterable
from itertools import chain, product
from typing import Any

from ocean_widgets.scene.geometry import TOLERANCE, gap

_MOST_GRIDS = 4
_FEW = 4  # records, which are quicker to look at than to look up
_SMALLEST_BUCKET = 16  # pixels, for Movers that are sorted by size


class BucketGrid:
    """Records sorted into buckets of about one size. In a wrapping scene a whole number of them fits each way."""

    def __init__(self, side: float, wraps_at: tuple[int, int] | None) -> None:
        self._counts = wraps_at and (max(1, int(wraps_at[0] // side)), max(1, int(wraps_at[1] // side)))
        self._width, self._height = side, side
        if wraps_at and self._counts:
            self._width, self._height = wraps_at[0] / self._counts[0], wraps_at[1] / self._counts[1]
        self._buckets: dict[tuple[int, int], set[Any]] = {}
        self._keys: dict[Any, tuple[int, int]] = {}

    def __len__(self) -> int:
        return len(self._keys)

    def update(self, record: Any) -> None:
        key = int(record.x // self._width), int(record.y // self._height)
        if self._counts:
            key = key[0] % self._counts[0], key[1] % self._counts[1]
        if self._keys.get(record) != key:
            self.remove(record)
            self._keys[record] = key
            self._buckets.setdefault(key, set()).add(record)

    def remove(self, record: Any) -> None:
        if (key := self._keys.pop(record, None)) is not None:
            self._buckets[key].remove(record)
            if not self._buckets[key]:
                del self._buckets[key]

    def around(self, x: float, y: float, across: float, down: float) -> Iterable[Any]:
        """Every record whose center is at most so far across and down, along with some that are a little farther."""
        if len(self._keys) <= _FEW:
            return self._keys
        cols: Any = range(int((x - across) // self._width), int((x + across) // self._width) + 1)
        rows: Any = range(int((y - down) // self._height), int((y + down) // self._height) + 1)
        if len(cols) * len(rows) > len(self._keys):
            return self._keys
        if self._counts:
            cols, rows = {col % self._counts[0] for col in cols}, {row % self._counts[1] for row in rows}
        bucket = self._buckets.get
        return chain.from_iterable(filter(None, map(bucket, product(cols, rows))))


class SpatialIndex:
    """A move only marks its record. The next search sorts it into the grids.

    A search by distance has a grid of everyone, with buckets that suit its radius. A search by overlap has a grid for
    each size of Mover, so that one huge Mover does not widen the search among all the small ones.
    """

    def __init__(self, wraps_at: tuple[int, int] | None) -> None:
        self.records: set[Any] = set()
        self.moved: set[Any] = set()
        self._wraps_at = wraps_at
        self._grids: dict[int, BucketGrid] = {}  # by the power of 2 that is the side of a bucket
        self._by_size: dict[int, BucketGrid] | None = None  # by the side of a bucket, which no Mover in it exceeds
        self._sides: dict[Any, int] = {}  # for each record, which of those it is in
        self._reaches: dict[int, float] = {}  # for each of those, the farthest that a Mover extends from its center

    def add(self, record: Any) -> None:
        self.records.add(record)
        self.moved.add(record)

    def remove(self, record: Any) -> None:
        self.records.discard(record)
        self.moved.discard(record)
        for grid in self._grids.values():
            grid.remove(record)
        self._unsort(record)

    def resize(self, record: Any) -> None:
        """Its body has changed."""
        self._unsort(record)
        self.moved.add(record)

    def near_box(self, x: float, y: float, across: float, down: float, growth: float = 1) -> list[Any]:
        """Every record that overlaps the box, or would if it grew so many times, along with some that do not."""
        if self._by_size is None:
            self._by_size = {}
            self.moved |= self.records
        if self.moved:
            self._sort_moved()
        found: list[Any] = []
        for side, grid in self._by_size.items():
            reach = self._reaches[side] * growth
            found += grid.around(x, y, across + reach, down + reach)
        return found

    def overlapping(self, center: Any) -> list[Any]:
        """The member of each other record that overlaps this one, nearest first."""
        x, y, (across, down, radius), size = center.x, center.y, center.body, self._wraps_at
        found = []
        for other in self.near_box(x, y, across + radius, down + radius):
            dx, dy = other.x - x, other.y - y
            if size is not None:
                dx, dy = math.remainder(dx, size[0]), math.remainder(dy, size[1])
            wide, tall, round_ = other.body
            wide, round_ = wide + across, round_ + radius
            if abs(dx) < wide + round_ and gap(dx, dy, wide, tall + down, round_) < -TOLERANCE and other is not center:
                found.append((math.hypot(dx, dy), other.serial, other.member))
        found.sort()
        return [member for _, _, member in found]

    def within(self, center: Any, radius: float) -> list[tuple[float, int, Any]]:
        """The distance, serial number and member of each other record within the radius, nearest first."""
        self._sort_moved()
        x, y, hypot, short = center.x, center.y, math.hypot, math.remainder
        around, size = self._grid_for(radius).around(x, y, radius, radius), self._wraps_at
        if size is None or (radius < x < size[0] - radius and radius < y < size[1] - radius):
            found = [
                (distance, other.serial, other.member)
                for other in around
                if (distance := hypot(other.x - x, other.y - y)) <= radius and other is not center
            ]
        else:
            width, height = float(size[0]), float(size[1])
            found = [
                (distance, other.serial, other.member)
                for other in around
                if (distance := hypot(short(other.x - x, width), short(other.y - y, height))) <= radius
                and other is not center
            ]
        found.sort()
        return found

    def _sort_moved(self) -> None:
        for grid in self._grids.values():
            for record in self.moved:
                grid.update(record)
        if self._by_size is not None:
            for record in self.moved:
                if (side := self._sides.get(record)) is None:
                    reach = max(record.body.across, record.body.down) + record.body.radius
                    side = self._sides[record] = 2 ** math.ceil(math.log2(max(2 * reach, _SMALLEST_BUCKET)))
                    if side not in self._by_size:
                        self._by_size[side], self._reaches[side] = BucketGrid(side, self._wraps_at), 0
                    self._reaches[side] = max(self._reaches[side], reach)
                self._by_size[side].update(record)
        self.moved.clear()

    def _unsort(self, record: Any) -> None:
        if self._by_size and (side := self._sides.pop(record, None)) is not None:
            self._by_size[side].remove(record)
            if not self._by_size[side]:
                del self._by_size[side]

    def _grid_for(self, radius: float) -> BucketGrid:
        power = math.frexp(max(1, radius))[1] - 1
        if power not in self._grids:
            if len(self._grids) == _MOST_GRIDS:
                return self._grids[min(self._grids, key=lambda other: abs(other - power))]
            grid = self._grids[power] = BucketGrid(2.0**power, self._wraps_at)
            for record in self.records:
                grid.update(record)
        return self._grids[power]
