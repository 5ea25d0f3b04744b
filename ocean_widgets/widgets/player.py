"""The Player: it ties one simulation's playback, tools and screen to a clock."""

import time
from collections.abc import Callable
from typing import Any

from ocean_widgets.diagnostics.worked_answers import full_traceback
from ocean_widgets.drawing.color import Color
from ocean_widgets.drawing.frame import Frame, Mark
from ocean_widgets.engine.member import Member, record_of
from ocean_widgets.engine.simulation import Simulation
from ocean_widgets.errors import ErrorContext, OceanError
from ocean_widgets.render.layout import View
from ocean_widgets.render.poses import Glide
from ocean_widgets.widgets import page_state
from ocean_widgets.widgets.channel import Channel, Listener
from ocean_widgets.widgets.clock import Clock
from ocean_widgets.widgets.controller import Controller
from ocean_widgets.widgets.playback import Playback
from ocean_widgets.widgets.screen import Screen, Viewport
from ocean_widgets.widgets.tools.sliders import Slider

_FAULTY, _CHOSEN = Color(220, 30, 40), Color(255, 150, 0)
_FASTEST_GLIDING = 10  # steps a second
_LONGEST_GLIDE = 0.25  # seconds
_SOON = 0.05  # seconds; news waits for a picture that is due so soon, and needs no message of its own
_CELL_PICTURE = 0.08  # seconds between pictures while a cell is running
_CELL_BURST = 0.4  # seconds' worth of those pictures that may come at once


def _in_notebook(listener: Listener) -> Channel:
    from ocean_widgets.widgets.panel import WidgetChannel  # a saved page has no widget library

    return WidgetChannel(listener)


class Player:
    """One for each simulation on show, however many cells show it."""

    def __init__(
        self, simulation: Simulation, namespace: dict[str, Any], connect: Callable[[Listener], Channel] = _in_notebook
    ) -> None:
        self.simulation = simulation
        self.closed = False
        self.heard: object = None  # the stamp of the browser's latest message, echoed back
        self._clock = Clock(self._tick)
        self.playback = Playback(simulation, self._follow_cell)
        self.controller = Controller(self.playback, namespace)
        self.screen = Screen(connect(self))
        self._painted: tuple[Frame, list[Mark], View] | None = None
        self._cell_due = 0.0

    def configure(self, *, speed: int | None, chart: bool, sliders: list[Slider] | None) -> None:
        self.playback.set_speed(speed or self.playback.speed)
        self.controller.charting = self.controller.charting or bool(chart)
        self.controller.sliders = self.controller.sliders if sliders is None else sliders

    def opening(self) -> dict[str, Any]:
        """The state with which a new view of it starts."""
        if self._painted is not None:
            self.playback.refresh()
        self._paint()
        return self.screen.opening()

    def bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """What a cell displays and a notebook saves."""
        opening, shown = self.opening(), self.playback.shown
        alt = page_state.description(shown, self.playback.engine.noun)
        return self.screen.channel.bundle(opening, shown.frame, self._marks(), repr(self.simulation), alt)

    def hear(self, message: dict[str, Any]) -> None:
        """Take a message from the browser, on any thread."""
        self._clock.call(lambda: self._obey(message))

    def refresh(self) -> None:
        """Catch up with whatever a cell has done."""
        self.playback.refresh()
        self._clock.wake()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._clock.stop()
            self.playback.engine.observer = None
            self.playback.history.clear()
            self.screen.close()

    def _obey(self, message: dict[str, Any]) -> None:
        if self.closed:
            return
        self.heard = message.get("stamp", self.heard)
        self.screen.back_pressure.painted(message["painted"], time.monotonic())
        if message.get("do") == "hello":
            self.screen.greet(Viewport(**message["room"]))
            self._painted = None
        try:
            self.controller.obey(message)
        except OceanError as error:
            self.playback.fail(error)
        self._clock.wake()

    def _tick(self) -> float | None:
        if self.closed:
            return None
        try:
            return self._work()
        except Exception as error:  # from a timer it would be reported nowhere
            fault = OceanError(f"The picture could not be updated: {error!r}", "Press Reset, or run the cell again.")
            fault.context = ErrorContext(full_traceback=full_traceback(error))
            self.playback.fail(fault)
            self.screen.say(page_state.playback_state(self.playback))
            return None

    def _work(self) -> float | None:
        """Do what is due, and say when something next will be."""
        playback, now = self.playback, time.monotonic()
        if playback.stale:
            playback.refresh()
        if not self.screen.back_pressure.is_open(now):
            self.screen.say(self._state())
            return None  # the browser's acknowledgement will wake the clock
        if playback.due is not None and playback.due <= now:
            self._advance()
        elif not self._is_painted():
            self._paint()
        elif playback.due is None or playback.due > now + _SOON:
            self.screen.say(self._state())
        return playback.due

    def _advance(self) -> None:
        playback, start = self.playback, self.playback.shown.frame
        slow = playback.speed <= _FASTEST_GLIDING if playback.playing else playback.steps_asked == 1
        lasts = min(_LONGEST_GLIDE, 0.9 / playback.speed) if playback.playing else _LONGEST_GLIDE
        playback.advance()
        self._paint(Glide(start, lasts) if slow and not self.screen.room.calm else None)

    def _is_painted(self) -> bool:
        if self._painted is None:
            return False
        frame, *rest = self._painted
        return frame is self.playback.shown.frame and rest == [self._marks(), self.controller.view()]

    def _paint(self, glide: Glide | None = None) -> None:
        frame, marks, view = self.playback.shown.frame, self._marks(), self.controller.view()
        self.screen.paint(frame, marks, glide, self._state(), view)
        self._painted = frame, marks, view

    def _follow_cell(self) -> None:
        """A running cell has changed the world. The kernel hears no acknowledgements now, so go by time."""
        began = time.monotonic()
        if self._clock.is_own_thread and began >= self._cell_due:
            if self.playback.stale:
                self.playback.refresh()
            self._paint()
            cost = max(_CELL_PICTURE, 8 * (time.monotonic() - began))
            self._cell_due = max(self._cell_due, began - _CELL_BURST) + cost
            self._clock.wake()
        elif not self._clock.is_own_thread:
            self._clock.wake()

    def _marks(self) -> list[Mark]:
        problem, inspector = self.playback.problem, self.controller.inspector
        culprit: Any = problem and problem.context and problem.context.culprit
        marks = [Mark(_CHOSEN, inspector.piece, inspector.empty_square)] if inspector.is_open else []
        if self.playback.is_live and isinstance(culprit, Member):
            record = record_of(culprit)
            gone_from = getattr(record, "location", None) if record.home is None else None
            marks.append(Mark(_FAULTY, record.serial, gone_from))
        return marks

    def _state(self) -> dict[str, Any]:
        return {**self.controller.state(), "heard": self.heard}
