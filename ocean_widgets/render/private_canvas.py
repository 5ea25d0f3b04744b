"""A canvas that cannot be stopped by any other. All use of ipycanvas's private names is here.

ipycanvas sends every canvas's commands through one manager. That manager remembers which canvas it last
drew on, which a reloaded page does not; one browser error stops it for good; and `Widget.close_all()`
closes it. So each of our canvases has a manager of its own, and each message stands by itself.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager
from ipycanvas.utils import commands_to_buffer


class PrivateCanvas:
    """One visible canvas, and any hidden ones that it copies pictures from."""

    def __init__(self) -> None:
        self._manager = _CanvasManager(caching=True)
        self._canvases: list[Any] = []
        self.visible = self.add(1, 1)

    def add(self, width: int, height: int) -> Any:
        """Another canvas, whose commands travel in order with this one's."""
        self._canvases.append(Canvas(width=width, height=height, _canvas_manager=self._manager))
        return self._canvases[-1]

    @contextlib.contextmanager
    def batch(self, note: dict[str, Any]) -> Iterator[None]:
        """Send all that is drawn inside as one message, or nothing if drawing fails.

        The note travels in that message, so the words beside a picture are never out of step with it.
        """
        manager = self._manager
        manager._current_canvas, manager._commands_cache, manager._buffers_cache = None, [], []
        yield
        self.visible.begin_path()  # a message needs at least one command
        header, commands = commands_to_buffer(manager._commands_cache)
        manager.send({**header, "note": note}, buffers=[commands, *manager._buffers_cache])

    def close(self) -> None:
        for canvas in self._canvases:
            canvas.layout.close()  # Canvas.close leaves this behind
            canvas.close()
        self._manager.close()
