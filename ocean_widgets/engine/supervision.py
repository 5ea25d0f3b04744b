"""The one way in which student code is run: guarded, and with any failure explained."""

import builtins
import sys
import threading
from types import TracebackType
from typing import Protocol

from ocean_widgets.diagnostics.explain import explain
from ocean_widgets.diagnostics.student_code import in_debugger, stack
from ocean_widgets.engine import guard
from ocean_widgets.engine.random_state import SHARED, OwnRandom
from ocean_widgets.errors import OceanError

# `random` and `input` belong to the whole process, so only one thread at a time may replace them.
_lock = threading.RLock()


class Supervisable(Protocol):
    """What Supervised needs of an engine."""

    running: bool
    todos: dict[str, None]

    @property
    def random(self) -> OwnRandom: ...
    @property
    def steps(self) -> int: ...


class Supervised:
    """A `with` block for calling student code. It gives a Watch, whose `who` names the one to blame.

    Inside, an endless loop is stopped and `input()` is refused. Any failure, `sys.exit()` included, leaves
    the block as an explained OceanError. Given an engine, `random` draws on that engine's own state; with
    `lasting=False` the draws are forgotten, so that looking at a world cannot alter its run. `stepping=True` is for
    steps and checks, which restart the clock of a guarded call that they are inside.
    """

    def __init__(self, engine: Supervisable | None = None, *, stepping: bool = False, lasting: bool = True) -> None:
        self._engine = engine
        self._stepping = stepping
        self._lasting = lasting

    def __enter__(self) -> guard.Watch:
        _lock.acquire()
        engine = self._engine
        if engine is not None:
            own_random, self._was_running = engine.random, engine.running
            if not (self._lasting and self._was_running):
                self._outer_random = SHARED.set_aside()
            if not self._was_running:
                own_random.swap_in()
            engine.running = True
        self._input = builtins.input
        builtins.input = self._refuse_input
        self._watch = guard.Watch(sys._getframe(1), restarts_outer=self._stepping)
        self._watch.start()
        return self._watch

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        watch, engine = self._watch, self._engine
        watch.stop()
        builtins.input = self._input
        if engine is not None:
            if self._lasting and not self._was_running:
                engine.random.keep_draws()
            if not (self._lasting and self._was_running):
                SHARED.state = self._outer_random
            engine.running = self._was_running
            engine.todos |= watch.todos
        _lock.release()
        if isinstance(error, KeyboardInterrupt) or (error is None and not watch.struck):
            return
        if isinstance(error, guard.EndlessLoop) and not watch.struck:
            return  # an outer watch raised it, and will explain it
        step = None if engine is None else engine.steps + self._stepping
        todos = watch.todos if engine is None else engine.todos
        explained = explain(error, watch.who, step, list(todos), watch.loop())
        if explained is not error:
            raise explained from explained.__cause__

    def _refuse_input(self, prompt: object = "") -> str:
        if not guard.watches() or in_debugger(stack(sys._getframe(1), self._watch.base)):
            return self._input(prompt)
        raise OceanError(
            "input() would freeze everything while it waited for an answer.",
            "Ask in a cell before you press Play, and keep the answer in a variable.",
        )
