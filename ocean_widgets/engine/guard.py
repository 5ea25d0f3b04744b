"""Stopping endless loops in student code.

Each running Watch is polled ten times a second. A daemon thread does that, so the code being watched pays only for
naming whose turn it is. The thread interrupts with PyThreadState_SetAsyncExc, which, unlike a signal, works on
Windows and off the main thread.

A browser's Python has neither threads nor signals. There, `sys.monitoring` does the polling, whenever the student's
own code goes round a loop or starts a function.

The time that counts is what the code spends working or in `sleep`. Waiting for a busy processor does not.
"""

from __future__ import annotations

import contextlib
import ctypes
import linecache
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

from ocean_widgets.diagnostics.failure import Loop, Sample
from ocean_widgets.diagnostics.student_code import in_debugger, is_student_file, stack

PATIENCE = 2.0  # seconds that one call of one hook may take
_POLL = 0.1
_LONGEST_GAP = 0.5  # a longer wait between polls was a sleeping laptop, not the student's loop
_LEAST_SHARE = 1 / 50  # of the time that passes, which counts anyway, or a loop that waits in some other way never ends
_MOST_PATIENCE = 5  # times PATIENCE, for a call whose clock keeps being restarted
_SLEEP = re.compile(r"\bsleep\s*\(")
_MONITORING_TOOL = 4  # an id that Python sets aside for no debugger, profiler or optimizer

_running: dict[int, list[Watch]] = {}  # by thread, outermost first
_wake = threading.Event()
_watchdog: threading.Thread | None = None
_monitoring: Any = getattr(sys, "monitoring", None)  # Python 3.11 has none, but no browser runs that
_last_poll = 0.0
_cpu_time = time.monotonic if sys.platform == "emscripten" else time.process_time  # a browser has only the one clock


class EndlessLoop(BaseException):
    """Raised inside the looping code. It is no Exception, so `except Exception:` lets it through."""

    def __del__(self) -> None:
        # Being discarded while its watch still runs means that a bare `except:` swallowed it. The loop
        # would swallow the next one too, so have the very next line raise, which is outside that `try`.
        struck = next((watch for watch in _on_this_thread() if watch.struck), None)
        if struck is not None and struck.turn(sys._getframe(1)) is not None:
            for frame in stack(sys._getframe(1), struck.base):
                if is_student_file(frame.f_code.co_filename):
                    frame.f_trace = _raise_again
            sys.settrace(lambda *_: None)


def _raise_again(frame: FrameType, event: str, _: object) -> Any:
    if event == "line":
        raise EndlessLoop
    return _raise_again


class Watch:
    """One stretch of running student code. Set `who` before each hook, and to None for the engine's work."""

    is_supervised = True

    def __init__(self, base: FrameType | None, *, restarts_outer: bool = False) -> None:
        self.who: Any = None
        self.round = 0  # counts steps, so that a lone actor's many turns are not taken for one long one
        self.todos: dict[str, None] = {}  # the blanks reached, in order
        self.cpu_seconds: float | None = None  # for one long call: a limit in place of PATIENCE, never restarted
        self.is_restartable = True
        self.base = base
        self.struck = False
        self.samples: deque[Sample] = deque(maxlen=15)
        self._restarts_outer = restarts_outer
        self._held: list[Watch] = []  # the outer watches whose clocks this one has stopped
        self._holds = 0
        self._turn: object = None
        self._spent = self._since_restart = self._cpu = self._limit_reached = 0.0

    def start(self) -> None:
        self._tracer = sys.gettrace()
        running = _running.setdefault(threading.get_ident(), [])
        for outer in running if self._restarts_outer else ():
            if outer.is_restartable:
                outer._hold()
                self._held.append(outer)
        running.append(self)
        _start_polling()

    def stop(self) -> None:
        thread = threading.get_ident()
        _running[thread].remove(self)
        if not _running[thread]:
            del _running[thread]
        while self._held:
            self._held.pop()._holds -= 1
        if self.struck:
            sys.settrace(self._tracer)

    @contextlib.contextmanager
    def clock_restarted(self) -> Iterator[None]:
        """A block that does not count, after which the call has all of its time again."""
        self._hold()
        try:
            yield
        finally:
            self._holds -= 1

    def loop(self) -> Loop | None:
        """What was seen of the endless loop that it stopped, if it stopped one."""
        return Loop(list(self.samples), self._limit_reached) if self.struck else None

    def poll(self, thread: int, top: FrameType | None, elapsed: float) -> bool:
        """Note where the code is, given its innermost frame. True if its time is up, and it must be interrupted."""
        turn, cpu = self.turn(top), _cpu_time()
        worked, self._cpu = cpu - self._cpu, cpu
        if turn is None or turn != self._turn:
            self._turn, self._spent, self._since_restart = turn, 0.0, 0.0
            if not self.struck:
                self.samples.clear()
            return False
        frames = stack(top, self.base)
        if in_debugger(frames):
            self._spent = self._since_restart = 0.0
            return False
        if not self.struck:
            students = (frame for frame in frames if is_student_file(frame.f_code.co_filename))
            self.samples.append([(frame, frame.f_lineno) for frame in students])
        waited = min(elapsed, _LONGEST_GAP) * (1 if _is_asleep(top) else _LEAST_SHARE)
        spent = max(min(worked, elapsed), waited)  # other threads add to the process's CPU time
        self._spent += spent
        self._since_restart = 0.0 if self._holds else self._since_restart + spent
        leaving = any(frame.f_code.co_name == "__exit__" and frame.f_back is self.base for frame in frames)
        limit = next((limit for used, limit in self._clocks() if used >= limit), None)
        if limit is None or leaving or _is_between_blocks(frames) or self not in _running.get(thread, ()):
            return False
        self.struck, self._limit_reached = True, limit
        return True

    def turn(self, top: FrameType | None) -> object:
        """Something that stays equal for as long as one call lasts. None while no call is being timed."""
        return None if self.who is None else (id(self.who), self.round)

    def _hold(self) -> None:
        self._holds, self._since_restart = self._holds + 1, 0.0

    def _clocks(self) -> list[tuple[float, float]]:
        """Each time that is being counted, with its limit."""
        if self.cpu_seconds is not None:
            return [(self._spent, self.cpu_seconds)]
        whole = [(self._spent, _MOST_PATIENCE * PATIENCE)] if self.is_supervised else []
        return [(self._since_restart, PATIENCE), *whole]


def watches() -> list[Watch]:
    """The watches of the Supervised blocks that this thread is in, outermost first."""
    return [watch for watch in _on_this_thread() if watch.is_supervised]


def _on_this_thread() -> list[Watch]:
    return _running.get(threading.get_ident(), [])


def _is_between_blocks(frames: list[FrameType]) -> bool:
    """Is an inner Supervised block half entered or half left? If interrupted now, it would keep its lock for good."""
    names = {frame.f_code.co_qualname for frame in frames}
    return "Supervised.__enter__" in names or ("Supervised.__exit__" in names and "explain" not in names)


def _is_asleep(top: FrameType | None) -> bool:
    return top is not None and bool(_SLEEP.search(linecache.getline(top.f_code.co_filename, top.f_lineno or 0)))


def _start_watchdog() -> None:
    global _watchdog
    if not _wake.is_set():
        _wake.set()
    if _watchdog is None or not _watchdog.is_alive():
        _watchdog = threading.Thread(target=_poll_from_watchdog, name="ocean-widgets loop guard", daemon=True)
        _watchdog.start()


def _poll_from_watchdog() -> None:
    while _wake.wait():
        before = time.monotonic()
        time.sleep(_POLL)
        _poll_every_thread(time.monotonic() - before)
        if not _running:
            _wake.clear()
            if _running:  # a watch began just as the flag was cleared
                _wake.set()


def _poll_every_thread(elapsed: float) -> None:
    for thread, running in list(_running.items()):
        target, error = ctypes.c_ulong(thread), ctypes.py_object(EndlessLoop)
        for watch in list(running):
            top = sys._current_frames().get(thread)
            place = top and top.f_lasti
            # If that thread has run during the poll, it may now be where it must not be stopped. The next poll will do.
            if watch.poll(thread, top, elapsed) and place == (top and top.f_lasti):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(target, error)


def _start_monitoring() -> None:
    """Monitoring stays on once started, because each change makes Python instrument all code again."""
    if _monitoring.get_tool(_MONITORING_TOOL) is None:
        _monitoring.use_tool_id(_MONITORING_TOOL, "ocean-widgets loop guard")
        events = _monitoring.events
        for event in (events.JUMP, events.PY_START):
            _monitoring.register_callback(_MONITORING_TOOL, event, _poll_from_event)
        _monitoring.set_events(_MONITORING_TOOL, events.JUMP | events.PY_START)


def _poll_from_event(code: CodeType, *_: int) -> object:
    global _last_poll
    if not is_student_file(code.co_filename):
        return _monitoring.DISABLE  # this place reports no more events, so library code runs at full speed
    if _running and (elapsed := time.monotonic() - _last_poll) >= _POLL:
        _last_poll += elapsed
        for watch in _on_this_thread():
            if watch.poll(threading.get_ident(), sys._getframe(1), elapsed):
                raise EndlessLoop
    return None


_start_polling = _start_monitoring if sys.platform == "emscripten" else _start_watchdog
