"""Playing, stepping and rewinding: what the Player does, apart from how it looks."""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager

from ocean_widgets.engine.population import Change
from ocean_widgets.engine.simulation import Simulation, engine_of
from ocean_widgets.errors import OceanError
from ocean_widgets.widgets.history import History, Moment
from ocean_widgets.widgets.printed import Printed
from ocean_widgets.widgets.recorder import Recorder

MOST_JUMPED = 100_000
_JUMP_SLICE = 0.1  # seconds of stepping between the pictures of a jump
_CATCH_UP = 0.05  # seconds of lateness that later steps may make up
_MOST_HURRIED = 1 / 30  # seconds by which play may be ahead of its speed
_SLOWEST_HURRIED = 20  # steps a second; in a slower game the beat of the steps is part of the play
_GIVEN_BACK = 0.2  # of a step's time, which each step is late by until play is no longer ahead


class Playback:
    """Which moment is on show, and when the next step is due. `on_outside_change` is told when a cell changes it."""

    def __init__(self, simulation: Simulation, on_outside_change: Callable[[], None]) -> None:
        self.simulation = simulation
        self.engine = engine_of(simulation)
        self.history = History()
        self.printed = Printed()
        self.recorder = Recorder(self.engine)
        self.problem: OceanError | None = None
        self.speed = self.engine.speed
        self.playing = False
        self.steps_asked = 0  # presses of Step not yet taken
        self.jumping = 0  # steps left of "run N steps"
        self.watched: Callable[[], list[int | None]] = list  # the pieces being inspected
        self.on_pause: Callable[[], None] = lambda: None
        self.on_reset: Callable[[], None] = lambda: None
        self.around_step: Callable[[], AbstractContextManager[None]] = contextlib.nullcontext  # for Step alone
        self.restarts = 0
        self.sounds: Sequence[str] = ()  # those of the step just taken, until the caller takes them
        self.stale = False  # the world has been edited since `present` was taken
        self._due = self._ahead = 0.0
        self._driving = self._trying = False
        self._withdraw_start: Callable[[], None] | None = None
        self._on_outside_change = on_outside_change
        self.before: Moment | None = None  # the step before the one on show
        self.present = self.shown = self._record(None)
        self.engine.observer = self._observe

    @property
    def is_live(self) -> bool:
        return self.shown is self.present

    @property
    def due(self) -> float | None:
        """When `advance` should next be called."""
        return 0 if self.steps_asked or self.jumping else self._due if self.playing else None

    def play(self) -> None:
        self._clear_problem()
        self.playing, self._due = True, time.monotonic()

    def pause(self) -> None:
        self.playing, self.steps_asked, self.jumping = False, 0, 0
        self.on_pause()

    def step(self) -> None:
        self._clear_problem()
        asked = self.steps_asked
        self.pause()
        self.steps_asked = asked + 1

    def jump(self, count: int) -> None:
        self._clear_problem()
        self.pause()
        self.jumping = count

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self._due = min(self._due, time.monotonic() + 1 / speed)

    def hurry(self) -> None:
        """Take the next step at once, so that a key shows sooner. The steps after it give the time back."""
        if self.playing and self.speed >= _SLOWEST_HURRIED:
            gain = max(0, min(self._due - time.monotonic(), _MOST_HURRIED - self._ahead))
            self._due, self._ahead = self._due - gain, self._ahead + gain

    def seek(self, step: int) -> None:
        """Pause, and show that recorded step or the nearest."""
        self.pause()
        self._show(max(self.history.first, min(self.history.last, step)))

    def reset(self) -> None:
        with self.driving():
            self.simulation.reset()

    def advance(self) -> None:
        """Take the step that is due; in a jump, as many as fit in a slice, up to any change of background."""
        now, background = time.monotonic(), self.shown.frame.background
        around = self.around_step if self.steps_asked else contextlib.nullcontext
        self.steps_asked, is_jump = max(0, self.steps_asked - 1), self.jumping > 0
        given_back = min(self._ahead, _GIVEN_BACK / self.speed)
        self._due = max(self._due, now - _CATCH_UP) + 1 / self.speed + given_back
        self._ahead -= given_back
        while True:
            self.jumping = max(0, self.jumping - 1)
            if self.is_live:
                earlier, self._withdraw_start = self.present, None
                with around(), self.driving():
                    self.engine.advance()
                if not is_jump and self.present is not earlier:
                    self.sounds = self.present.frame.sounds
            else:
                self._show(self.shown.frame.step + 1)
            if self.shown.frame.stop_message is not None:
                self.pause()
            if not self.jumping or time.monotonic() > now + _JUMP_SLICE or self.shown.frame.background != background:
                return

    def refresh(self) -> None:
        """Look again, since something other than a step may have changed the world."""
        shows_present = self.is_live
        if not (moment := self._record(self.present)).matches(self.present):
            if not moment._replace(class_variables=self.present.class_variables).matches(self.present):
                self._keep_as_set_up()
            # A cell that changes the picture brings it back from the past, or the change would not be seen.
            shows_present |= not self.present._replace(frame=moment.frame).matches(self.present)
            self.present = moment
        if shows_present:
            self.shown = self.present
        if self.shown.frame.stop_message is not None:
            self.pause()
        try:
            self.engine.refuse_redefined()
        except OceanError as error:
            self.fail(error)

    def fail(self, error: OceanError) -> None:
        self.pause()
        self.problem = error

    @contextlib.contextmanager
    def driving(self) -> Iterator[None]:
        """A block in which the Player itself runs student code: prints are collected, and a failure pauses."""
        self._driving = True
        try:
            with self.printed.collecting():
                yield
        except OceanError as error:
            self.refresh()
            self.fail(error)
        finally:
            self._driving = False

    @contextlib.contextmanager
    def trying(self) -> Iterator[None]:
        """A block whose changes Reset undoes, even before the first step."""
        withdraw = self.engine.hold_start()
        self._withdraw_start = self._withdraw_start or withdraw
        self._trying = True
        try:
            yield
        finally:
            self._trying = False

    def _keep_as_set_up(self) -> None:
        """Any other change before the first step sets the world up, so Reset must not undo it."""
        if self._withdraw_start is not None and not self._trying:
            self._withdraw_start()
            self._withdraw_start = None

    def _clear_problem(self) -> None:
        self.problem = None
        self.recorder.broken_draw.clear()

    def _show(self, step: int) -> None:
        follows = step == self.shown.frame.step + 1
        self.before = self.shown if follows else self.history.at(step - 1)
        self.shown = self.present if step == self.history.last else self.history.at(step) or self.present

    def _record(self, previous: Moment | None) -> Moment:
        with self.printed.collecting():
            moment = self.recorder.moment(self.watched())
        if self.recorder.broken_draw and not moment.frame.is_grid and previous and self.history.size:
            # A sprite that cannot draw would vanish, so the last whole picture stays.
            moment = moment._replace(frame=previous.frame._replace(step=moment.frame.step))
        self.history.record(moment)
        self.stale = False
        while self.recorder.failures:
            self.fail(self.recorder.failures.pop())
        return moment

    def _observe(self, change: Change) -> None:
        if isinstance(change, OceanError):
            self._withdraw_start = None  # a first step that fails halfway is no set-up
            self.fail(change)
            self.stale = True
        elif change == "edit":
            self._keep_as_set_up()
            self.stale = True
            if not self.is_live:
                self._show(self.history.last)
        else:
            self.before = self.present
            if change == "reset":  # a game that restarts itself plays on, and keeps what it has printed
                self.pause()
                self.printed.clear()
                self.on_reset()
            if change in ("reset", "restart"):
                self._start_again()
            elif not self._driving:
                self._clear_problem()
            self.present = self.shown = self._record(self.present)
        if not self._driving:
            self._on_outside_change()
            if change == "step" and self.problem is not None:
                raise self.problem  # a failed draw or __str__ ends the cell's step(n), as it ends Play

    def _start_again(self) -> None:
        self._clear_problem()
        self.before = self._withdraw_start = None
        self.restarts += 1
        self.history.clear()
        self.recorder.forget_failures()
