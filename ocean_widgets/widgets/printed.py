"""Collecting what student code prints while the Player runs it."""

import contextlib
import io
from collections import deque
from collections.abc import Iterator

MOST_LINES = 100
MOST_LETTERS = 300


class Printed(io.StringIO):
    """The last lines printed. However much is written, it stays small and sends no message of its own."""

    def __init__(self) -> None:
        super().__init__()
        self.clear()

    def clear(self) -> None:
        self._lines: deque[str] = deque(maxlen=MOST_LINES)
        self._unfinished = ""
        self._total = 0

    def write(self, text: str) -> int:
        *whole, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[: MOST_LETTERS + 1]
        self._lines.extend(line[: MOST_LETTERS + 1] for line in whole[-MOST_LINES:])
        self._total += len(whole)
        return len(text)

    def getvalue(self) -> str:
        lines = [*self._lines, *filter(None, [self._unfinished])]
        lines = [line if len(line) <= MOST_LETTERS else line[:MOST_LETTERS] + "…" for line in lines]
        dropped = self._total - len(self._lines)
        return "\n".join([f"({dropped:,} earlier lines are not shown)"] * bool(dropped) + lines)

    @contextlib.contextmanager
    def collecting(self) -> Iterator[None]:
        with contextlib.redirect_stdout(self), contextlib.redirect_stderr(self):
            yield
