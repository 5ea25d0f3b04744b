"""The engine of one simulation: the one stepping loop, its random state, and Reset."""

import contextlib
import math
import random
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, ClassVar

from ocean_widgets.diagnostics.redefinition import birthplace, refuse_redefined
from ocean_widgets.diagnostics.student_code import is_base
from ocean_widgets.drawing.backgrounds import Background
from ocean_widgets.drawing.frame import Frame
from ocean_widgets.engine import seeding
from ocean_widgets.engine.blanks import still_to_do
from ocean_widgets.engine.census import Census
from ocean_widgets.engine.guard import Watch, watches
from ocean_widgets.engine.input import Input
from ocean_widgets.engine.measures import Measures
from ocean_widgets.engine.member import Member
from ocean_widgets.engine.population import Population, serials
from ocean_widgets.engine.progress_bar import with_progress
from ocean_widgets.engine.random_state import SHARED, OwnRandom
from ocean_widgets.engine.record import Record
from ocean_widgets.engine.snapshot import Snapshot
from ocean_widgets.engine.supervision import Supervised
from ocean_widgets.errors import OceanError

FASTEST = 60  # steps a second
_MOST_SOUNDS = 1_000  # listed for one step


class Engine(Population):
    """Runs a world or a scene. The Player, the checks and `save` talk to this, and not to the student's object."""

    walked: ClassVar[tuple[str, ...]] = (*Population.saved, "input", "measures", "_random", "_start")
    saved: ClassVar[tuple[str, ...]] = (*walked, "stop_message", "sounds", "caption", "background")
    speed: ClassVar[int] = 3  # steps a second, until the speed control is moved
    most_drawings_tried: ClassVar[float] = math.inf  # with more members than this, `step` does not try their `draw`
    lead_in = 0  # seconds that Play waits for the pointer to reach the picture

    def __init__(self, simulation: Any, member_type: type[Member], noun: str) -> None:
        super().__init__(simulation, member_type, noun)
        self.seed: int | str | None = None
        self.input = Input()
        self.measures = Measures()
        self.stop_message: str | None = None  # None until `stop` is called
        self.sounds: tuple[str, ...] = ()  # those played since the last step began
        self.caption = ""
        self.background: Background | None = None  # None for a grid's own water or meadow
        self.arguments: tuple[tuple[Any, ...], dict[str, Any]] = (), {}  # what its class was called with
        self.made_in = birthplace(sys._getframe(1))
        self._random: OwnRandom | None = None
        self._start: Snapshot | None = None  # what Reset goes back to
        self._is_set_up = False
        self._announced: set[str] = set()
        self._take_turn: Callable[[Any], object] | None = None
        self._stepping = self._restart_wanted = False
        self._driver: Watch | None = None  # the guard on the simulation's own `step`, while `advance` calls it
        self._in_own_step = self._step_unreported = False

    @property
    def steps(self) -> int:
        return self.census.steps

    @property
    def random(self) -> OwnRandom:
        """The state that is swapped into `random` while student code runs."""
        if self._random is None:
            self._random = OwnRandom()
        return self._random

    def set_up(self, seed: object) -> None:
        """Start empty. This is the work of a simulation's `__init__`, which a subclass may never call."""
        if self.members and not self._is_set_up:
            raise OceanError(
                f"{type(self.simulation).__name__} used add before super().__init__(), which empties the {self.noun}.",
                "Make super().__init__() the first line of __init__.",
            )
        for record in list(self.members.values()):
            self.remove(record.member)
        self._random = seeding.seed_engine(self, seed)
        self.census, self.input, self.measures, self.todos = Census(), Input(), Measures(), {}
        self.stop_message = self._start = None
        self.sounds, self.caption, self.background = (), "", None
        self._is_set_up = True

    def step(self, count: int) -> None:
        """The provided `step`. Called from a cell, it also tries each `draw`, and tells of unfinished work."""
        try:
            self._run(with_progress(count) if count > 1 else range(count))
            if self._driver is None and self.observer is None and self._has_drawings_to_try():
                self.frame()
        except OceanError as error:
            if self._driver is None:
                self.tell(error)
            # An untouched lesson must run from top to bottom, so unfinished work is printed, not raised.
            if watches() or error.context is None or error.context.todo is None:
                raise
            print(f"The {self.noun} stopped at step {self.steps}, because its code is unfinished.")
            print(error)
        self.announce_todos()

    def announce_todos(self) -> None:
        """In a cell, print each blank that has been reached, once."""
        for message in self.todos:
            if message not in self._announced and not watches():
                self._announced.add(message)
                print(still_to_do(message))

    def advance(self) -> None:
        """Take one step through the simulation's own `step`. Every failure is raised, unfinished work included."""
        self.refuse_while_running("step")
        if self.stop_message is None:
            try:
                with Supervised() as self._driver:
                    self._driver.who, self._driver.is_restartable = self.simulation, False
                    self.simulation.step()
            finally:
                self._driver = None

    @contextlib.contextmanager
    def own_step(self) -> Iterator[None]:
        """A block around a subclass's `step`, so that Reset and the Player see what it does around the provided one."""
        if self._in_own_step or self.running:
            yield
            return
        self._remember_start(SHARED)  # outside the provided step, `random` is not the simulation's own
        self._in_own_step = True
        try:
            yield
        finally:
            self._in_own_step = False
        self.tell("step" if self._step_unreported else "edit")
        self._step_unreported = False

    def take_step(self, watch: Watch) -> None:
        """One step: the waiting input, each member's turn, and then the simulation's own. Call it under a guard."""
        self._refresh_measures()
        at_start, newest, take_turn = self.census.now(), next(serials), self._take_turn
        was_running, self.running, self._stepping = self.running, True, True
        try:
            self.sounds = ()
            self.begin_step()
            if self.input.waiting:
                self._deliver_input(watch)
            watch.round += 1
            for record in self.in_order():
                if record.serial < newest:  # neither gone, nor added during this step
                    watch.who = member = record.member
                    if take_turn is None:
                        member.act()
                    else:
                        take_turn(member)
            watch.who = self.simulation
            self.simulation.on_step()
            watch.who = None
            self.census.close_step(at_start)
            if self.measures.by_name:
                self.measures.take(self)
        finally:
            self.running, self._stepping = was_running, False

    @contextlib.contextmanager
    def turns_taken_by(self, take_turn: Callable[[Any], object]) -> Iterator[None]:
        """In this block a step calls `take_turn(member)` in place of `member.act()`, to watch or judge each turn."""
        outer, self._take_turn = self._take_turn, take_turn
        try:
            yield
        finally:
            self._take_turn = outer

    def stop(self, message: str) -> None:
        self.stop_message = message
        self.tell("edit")

    def play_sound(self, name: str) -> None:
        if len(self.sounds) < _MOST_SOUNDS:
            self.sounds += (name,)

    def reset(self) -> None:
        """Go back to before the first step. From a hook, do it once the step has ended."""
        if self._stepping:
            self._restart_wanted = True
            return
        self.refuse_while_running("reset")
        self._restore_start()
        self.stop_message = None
        self.input.clear()
        self.tell("reset")

    def hold_start(self) -> Callable[[], None]:
        """Have Reset undo what comes next, though no step may have been taken yet.

        The function that it returns withdraws this, so that the first step notes the start as usual.
        """
        if self._start is not None:
            return lambda: None
        has_own_step = not is_base(type(self.simulation).step)
        self._remember_start(*[SHARED] * has_own_step)
        held = self._start

        def withdraw() -> None:
            if self._start is held and self.steps == 0:
                self._start = None

        return withdraw

    def frame(self, broken: Container[type] = ()) -> Frame:
        """Its picture at this moment, calling no `draw` of a `broken` class. A failure is an OceanError."""
        with Supervised(self, lasting=False) as watch:
            frame = self.capture(watch, broken)
        if (frame.stop_message, frame.sounds, frame.caption) == (self.stop_message, self.sounds, self.caption):
            return frame
        return frame._replace(stop_message=self.stop_message, sounds=self.sounds, caption=self.caption)

    def measured(self) -> dict[str, list[float]]:
        """Each measure's values at step 0, 1, 2 ... up to now. These are the engine's own lists."""
        self._refresh_measures()
        return self.measures.values

    def edited(self) -> None:
        self.measures.is_stale = bool(self.measures.by_name)
        seeding.note_shared_seed(self)
        super().edited()

    def refuse_redefined(self) -> None:
        refuse_redefined(self.census.kinds(), self.noun, self.made_in)

    def refuse_while_running(self, method: str) -> None:
        if self.running:
            raise OceanError(
                f"{method}() was called while the {self.noun} was in the middle of a step.",
                f"Only call {method}() from a cell. Inside act, just do one turn's work.",
            )

    def _run(self, steps: Iterable[object]) -> None:
        self.refuse_while_running("step")
        self.refuse_redefined()
        # A big world's step may take any time. A subclass's `step` that loops for ever still must not.
        paused = self._driver if not self._step_unreported else None
        if paused is not None:
            paused.who = None
        try:
            with Supervised(self, stepping=True) as watch:
                for _ in steps:
                    if self.stop_message is not None:
                        break
                    self._take_and_tell(watch)
        finally:
            if paused is not None:
                paused.who = self.simulation

    def _take_and_tell(self, watch: Watch) -> None:
        if self._step_unreported:
            self._tell_step(watch)
        self._remember_start()
        self._restart_wanted = False
        self.take_step(watch)
        if self._restart_wanted:
            self._restart()
        elif self._in_own_step:
            self._step_unreported = True
        else:
            self._tell_step(watch)

    def _tell_step(self, watch: Watch) -> None:
        self._step_unreported = False
        if self.observer is not None:
            self.todos |= watch.todos
            self.observer("step")

    def _remember_start(self, *also: object) -> None:
        if self._start is None:
            if self.running:
                self.random.keep_draws()
            _ = self.random
            self._start = Snapshot([self.simulation, *also], skip=self._is_elsewhere)

    def _restore_start(self) -> None:
        """Measures that were added since the start are kept."""
        if self._start is not None:
            measures = dict(self.measures.by_name)
            self._start.restore()
            self.measures.is_stale |= measures != self.measures.by_name
            self.measures.by_name = measures

    def _refresh_measures(self) -> None:
        """Like the counts, the last values take in a member that came or went between steps."""
        if self.measures.is_stale and not self._stepping:
            with contextlib.suppress(OceanError):  # if it still fails, the end of the next step will say so
                self.measures.take(self)

    def _is_elsewhere(self, thing: Any) -> bool:
        """Reset leaves other simulations and their members alone."""
        engine = thing._ow_record.engine if isinstance(thing, Member) else thing._ow_engine
        return engine is not None and engine is not self

    def _restart(self) -> None:
        """The keys and the mouse stay as they are, and the step's sounds still play."""
        present, sounds = Snapshot([self.input]), self.sounds
        self._restore_start()
        present.restore()
        self.sounds = sounds
        self.random.swap_in()
        if self.observer is not None:
            self.observer("restart")

    def _deliver_input(self, watch: Watch) -> None:
        with contextlib.closing(self.input.deliver()) as events:
            for name, arguments in events:
                watch.round += 1
                given = self.clicked() if name == "on_click" else arguments
                # Listed first, so that the key that starts a level does not also go to those whom it has added.
                records = self._listeners() if hasattr(self.member_type, name) else []
                watch.who = self.simulation
                getattr(self.simulation, name)(*given)
                for record in records:
                    if record.engine is self:
                        watch.who = record.member
                        getattr(record.member, name)(*given)
                watch.who = None

    def _listeners(self) -> list[Record]:
        """In the order of their turns. What a shuffle draws is forgotten, or a stray key would alter a seeded run."""
        state = random.getstate()
        records = self.in_order()
        random.setstate(state)
        return records

    def _has_drawings_to_try(self) -> bool:
        """Nothing draws a world that is not on show, so `step` ends by doing it once, to find any mistake there."""
        kinds = [kind for kind in (*self.census.kinds(), type(self.simulation)) if "draw" in kind._ow_hooks]
        own = not all(is_base(kind.draw) for kind in kinds)
        return own and len(self.members) <= self.most_drawings_tried

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"arguments": ((), {})}  # they may be things that cannot be copied

    # What a grid and a scene each do in their own way.

    def begin_step(self) -> None:
        """Do whatever comes before the input and the turns."""

    def clicked(self) -> tuple[Any, ...]:
        """What `on_click` is given, for a click where the mouse now is."""
        raise NotImplementedError

    def size(self) -> str:
        raise NotImplementedError

    def capture(self, watch: Watch, broken: Container[type]) -> Frame:
        raise NotImplementedError
