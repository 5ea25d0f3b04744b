"""What a rule's test is given: the student's answer, and guarded ways to run it."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ocean_widgets.checks import answer_code
from ocean_widgets.checks.feedback import Hint, HintTable, NotTried, Picture, RuleBroken, RuleCrashed, latest_picture
from ocean_widgets.diagnostics.student_code import student_method
from ocean_widgets.engine.engine import Engine
from ocean_widgets.engine.guard import EndlessLoop, Watch
from ocean_widgets.engine.simulation import Simulation, engine_of
from ocean_widgets.engine.supervision import Supervised
from ocean_widgets.errors import OceanError

Value = TypeVar("Value")

LONGEST_CHECK = 10.0  # seconds of CPU time; the loop guard times one call, and this times them all
_LONGEST_WAIT = 12  # times that, by the clock, for code that waits and uses no CPU
_STEPS_ALWAYS_SHOWN, _SHOWN_EVERY = 30, 97  # a prime, so that it keeps in step with no cycle in an answer


class Hints(HintTable):
    TOO_SLOW = "A check takes thousands of steps. Look for a loop that does more than one step needs."


class TooSlow(RuleBroken):
    """The answer never hangs, but would keep the notebook waiting for minutes."""


class Trial:
    """One check of one answer. Run all student code through it, so that a failure is explained.

    Before each rule, `random` is seeded and class variables are put back, so rules cannot disturb each other.
    If student code fails, the report shows `error_pictures()`, and names `step_number` if the error has no step.
    """

    def __init__(self, cls: Any, using: type | None, seconds: float | None = None) -> None:
        self.cls: Any = cls  # the student's class or function
        self.using: Any = using
        self.name: str = cls.__name__
        self.seconds = LONGEST_CHECK if seconds is None else seconds
        self.error_pictures: Callable[[], Iterable[Picture]] = tuple
        self.step_number: int | None = None
        self.todos: dict[str, None] = {}  # the blanks that count against the running rule
        self.all_todos: dict[str, None] = {}  # every blank that has been reached
        self.notes: dict[str, None] = {}
        self.restore: Callable[[], None]  # puts class variables back as they were when the rule began
        self.hung = False  # an endless loop was stopped, so later rules are not tried
        self.display_error: OceanError | None = None  # the first failure of its `draw`, `__str__` or `__repr__`
        self.was_shown = False
        self.has_own_display = any(student_method(cls, name) for name in ("draw", "__str__", "__repr__"))
        self._steps = 0
        self._shared: dict[object, tuple[Any, dict[str, None]]] = {}
        self._watch: Watch
        self.start_clock()

    def make(self, *arguments: object, **keywords: object) -> Any:
        """A new instance of the student's class."""
        return self.call(self.cls, lambda: self.cls(*arguments, **keywords))

    def make_other(self, cls: type) -> Any:
        """A new instance of another of the student's classes, whose blanks are no part of this exercise."""
        earlier = dict(self.all_todos)
        with self.separate_todos():
            other = self.call(cls, cls)
        self.all_todos = earlier
        return other

    def call(self, who: object, function: Callable[..., Value], *arguments: object) -> Value:
        """Run student code, such as `call(fish, str, fish)`. `who` is the one to blame if it fails."""
        self._check_time()
        watch = self._watch
        watch.who = who
        watch.round += 1
        result = function(*arguments)
        watch.who = None
        return result

    def step(self, simulation: Simulation, count: int = 1, *, turns: Callable[[Any], object] | None = None) -> None:
        """Step a world or a scene, through its own `step`.

        A judge gives `turns`, which is called with each member in place of its `act`. It runs under this rule's
        guard and random state, so that it can catch one turn's failure and go on to the next.
        """
        engine = engine_of(simulation)
        for _ in range(count):
            self._check_time()
            if turns is None:
                engine.advance()
            else:
                with engine.turns_taken_by(turns):
                    engine.take_step(self._watch)
            self._sometimes_show(engine)

    def show_on_failure(self, simulation: Simulation) -> None:
        """If the rule fails with no pictures of its own, the report shows this world or scene as it is then."""
        self.error_pictures = lambda: () if self.hung else latest_picture(simulation)

    def try_showing(self, engine: Engine, *, draw: bool = True) -> None:
        """Print and draw the student's instances there. A failure is kept in `display_error`, and ends no rule."""
        if not self.has_own_display or self.display_error is not None:
            return
        everyone = (engine.simulation, *(record.member for record in engine.members.values()))
        if not (own := [each for each in everyone if isinstance(each, self.cls)]):
            return
        self.was_shown = True
        state = random.getstate()
        with self.separate_todos() as reached:
            try:
                with Supervised(engine, lasting=False) as watch:
                    for watch.who in own[:3]:
                        str(watch.who), repr(watch.who)
                if draw:
                    engine.frame({kind for kind in engine.census.kinds() if not issubclass(kind, self.cls)})
            except OceanError as error:
                self.display_error = error
        if reached:
            self.display_error = None
        random.setstate(state)

    def shared(self, work: Callable[["Trial"], Value]) -> Value:
        """The result of `work(trial)`, done once however many rules ask for it."""
        if work not in self._shared:
            self._shared[work] = work(self), dict(self.todos)
        result, todos = self._shared[work]
        if todos:
            self.todos |= todos
        return result  # type: ignore[no-any-return]

    @contextmanager
    def separate_todos(self) -> Iterator[dict[str, None]]:
        """When this block ends, the dict holds the blanks reached in it. They do not count against the running rule.

        If the block raises, they do count, since they may be the cause.
        """
        earlier, reached = dict(self.todos), dict[str, None]()
        self.todos.clear()
        try:
            yield reached
            reached |= self.take_todos()
        finally:
            self.todos |= earlier

    def take_todos(self) -> dict[str, None]:
        """The blanks that have been reached. They no longer count against the running rule, unless put back."""
        taken = dict(self.todos)
        self.all_todos |= taken
        self.todos.clear()
        return taken

    def note(self, text: str) -> None:
        """Add a remark to the report, even if the answer passes."""
        self.notes[text] = None

    def has_written(self, *pieces: str) -> bool:
        """Does the answer hold any of these pieces of code? Write them as `ast.unparse` would."""
        return answer_code.has_written(self.cls, pieces)

    def fitting(self, hint: Hint) -> str:
        """The hint, or "" if it would tell the student to write what they have written."""
        text = hint() if callable(hint) else hint
        return "" if self.has_written(*getattr(text, "unless_written", ())) else text

    def attempt(self, test: Callable[["Trial"], None], parts: Iterable[int] | None = None) -> Exception | None:
        """Run one rule's test, and return what ended it: one of the exceptions of feedback.py, or an OceanError.

        Given `parts`, a blank of another part does not count against the rule, unless the answer then crashed.
        """
        ending = self._ending_of(test)
        reached = self.take_todos()
        if parts is not None and isinstance(ending, RuleBroken | NotTried | None):
            own = tuple(f"Part {number}:" for number in parts)
            reached = {todo: None for todo in reached if todo.startswith(own) or not todo.startswith("Part ")}
        self.todos |= reached
        return ending

    def _ending_of(self, test: Callable[["Trial"], None]) -> Exception | None:
        self.error_pictures, self.step_number, has_step = tuple, None, False
        try:
            with Supervised() as self._watch:
                self.todos = self._watch.todos
                try:
                    test(self)
                except (RuleBroken, NotTried, RuleCrashed) as ending:
                    return ending
                except OceanError as error:
                    has_step = error.context is not None  # a simulation has explained it already
                    raise
        except OceanError as error:
            self.hung = self.hung or isinstance(error.__cause__, EndlessLoop) or self._watch.struck
            return error if has_step else self._with_step(error)
        return None

    def start_clock(self) -> None:
        """Give what follows the whole time limit. Until then, the rules of a check share it."""
        self._started, self._cpu_at_start = time.monotonic(), time.process_time()

    def _sometimes_show(self, engine: Engine) -> None:
        if self.has_own_display:
            self._steps += 1
            if self._steps <= _STEPS_ALWAYS_SHOWN or self._steps % _SHOWN_EVERY == 0:
                self.try_showing(engine)

    def _with_step(self, error: OceanError) -> OceanError:
        context = error.context
        if context is not None and self.step_number is not None:
            place = context.where[:1].lower() + context.where[1:]
            error.context = context._replace(where=f"Step {self.step_number}, {place}".removesuffix(", "))
        return error

    def _check_time(self) -> None:
        """The limit is in CPU time, so a busy machine changes no verdict. The clock is read first as it is cheaper."""
        waited = time.monotonic() - self._started
        if waited <= self.seconds:
            return
        if max(time.process_time() - self._cpu_at_start, waited / _LONGEST_WAIT) > self.seconds:
            sentence = f"{self.name} is too slow to check: it was stopped after {self.seconds:g} seconds of work."
            raise TooSlow(sentence, Hints.TOO_SLOW)
