"""Passing the real mouse and keyboard to a simulation."""

import math
import time
from collections.abc import Sequence

from ocean_widgets.widgets.playback import Playback

_AT_REST = 0.1  # seconds without a move, after which the pointer's next one is a fresh start


class GameInput:
    """While it is paused, only the latest click and the latest key are kept, and only Step delivers them.

    A click, a new key or a pointer that sets off hurries the next step. A stream of moves or repeats does not, since
    the steps would then be uneven.

    Input made while looking at the past is dropped, since it would land in the present long after it was meant.
    """

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._held: set[str] = set()
        self._last_move = -math.inf
        self._paused_click: Sequence[float] | None = None
        self._moved_to: Sequence[float] | None = None  # where the pointer has gone since that click
        self._paused_key: str | None = None
        playback.on_pause, playback.on_reset = self.release_keys, self.forget_paused

    def move(self, at: Sequence[float]) -> None:
        if self._playback.is_live:
            self._moved_to = at
            self._playback.engine.input.move_mouse(*at)
            before, self._last_move = self._last_move, time.monotonic()
            if self._last_move - before > _AT_REST:
                self._playback.hurry()

    def click(self, at: Sequence[float]) -> None:
        if self._is_listening:
            self._playback.engine.input.click(*at)
            self._playback.hurry()
        elif self._playback.is_live:
            self._paused_click, self._moved_to = at, None

    def keys(self, pressed: str | None, held: Sequence[str]) -> None:
        """`pressed` has gone down or been repeated, and `held` are all the keys that are now down."""
        if not self._is_listening:
            self._paused_key = pressed if pressed and self._playback.is_live else self._paused_key
            return
        waiting = self._playback.engine.input
        for key in sorted(self._held.difference(held)):
            waiting.key_up(key)
        for key in held:
            if key != pressed:
                waiting.hold(key)
        if pressed is not None:
            waiting.key_down(pressed)
            if pressed not in self._held:
                self._playback.hurry()
        self._held = set(held)

    def release_keys(self) -> None:
        """Let go of the real keys. A key that the student's own code holds stays down."""
        for key in sorted(self._held):
            self._playback.engine.input.key_up(key)
        self._held = set()

    def deliver_paused(self) -> None:
        waiting = self._playback.engine.input
        if self._paused_click is not None:
            waiting.click(*self._paused_click)
            waiting.move_mouse(*(self._moved_to or self._paused_click))
        if self._paused_key is not None:
            waiting.press(self._paused_key)
        self.forget_paused()

    def forget_paused(self) -> None:
        self._paused_click = self._paused_key = None

    @property
    def _is_listening(self) -> bool:
        return self._playback.playing and self._playback.is_live
