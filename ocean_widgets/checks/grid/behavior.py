"""Running a class through an exercise's scenarios once, and turning the results into rules."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from operator import attrgetter
from typing import Any

from ocean_widgets.checks.exercise import Rule
from ocean_widgets.checks.feedback import HintTable, NotTried, RuleBroken, raise_again
from ocean_widgets.checks.grid import describe
from ocean_widgets.checks.grid.grid_run import GridRun, is_alive
from ocean_widgets.checks.grid.judge import NOTHING_ELSE, Judge, Violation
from ocean_widgets.checks.grid.rates import Rates
from ocean_widgets.checks.grid.scenarios import OPEN, Scenario, Scenarios, from_map, in_far_corner
from ocean_widgets.checks.grid.turn import Turn
from ocean_widgets.checks.grid.variables import missing_method
from ocean_widgets.checks.trial import TooSlow, Trial
from ocean_widgets.diagnostics.student_code import is_student_class
from ocean_widgets.engine.member import record_of
from ocean_widgets.grid.actor import Actor
from ocean_widgets.grid.direction import Direction

OWN_STATE = "Each one keeps track for itself, whoever else is there and whenever it arrives."
_ACTOR = attrgetter("actor")
_MOST_WRONG_TURNS = 4  # in one run, which goes on after a wrong turn so that later rules are tried too


class Hints(HintTable):
    SHARED_MEMORY = (
        "One alone does well, but several get mixed up, so they must be sharing a variable. "
        "Give each its own: make it in `__init__`, and write `self.` before it, not the name of the class."
    )
    WORLD_CLOCK = (
        "It does well if it is there from the start, but not if it is added later. "
        "`world.step_count` counts the world's steps. Keep a variable on `self` that counts its own."
    )
    USED_CHILD = (
        "The first ones do well, but their young do not. Make each one brand new, with `type(self)()`, "
        "and give it none of its parent's variables."
    )


class Results:
    """What happened in some scenarios: the rules that were tried, and a function to raise each one's first failure."""

    def __init__(self, trial: Trial, judge: type[Judge], scenarios: Iterable[Scenario]) -> None:
        self.tried: set[str] = set()
        self.failures: dict[str, Callable[[], None]] = {}
        self.doubtful: set[str] = set()  # it seems broken, but another broken rule may be the cause
        self.todos: defaultdict[str | None, dict[str, None]] = defaultdict(dict)  # by rule; None is every rule
        self.rates = Rates()
        self._trial = trial
        self._judge = judge
        self._seen: set[object] = set()
        self.run_all(scenarios)

    def run_all(self, scenarios: Iterable[Scenario]) -> None:
        for scenario in scenarios:
            if missing := missing_method(self._trial, scenario.method):
                self.failures.setdefault(self._judge.methods[scenario.method], partial(raise_again, missing))
            else:
                self._run(GridRun(self._trial, scenario, self._judge.defaults))

    def add(self, violation: Violation) -> None:
        sentence, hint, pictures = violation.details
        self._seen.add(violation.rule)
        self.failures.setdefault(
            violation.rule, lambda: raise_again(RuleBroken(sentence, self._trial.fitting(hint), pictures))
        )

    def all_todos(self) -> dict[str, None]:
        return {todo: None for todos in self.todos.values() for todo in todos}

    def _run(self, run: GridRun) -> None:
        self._judges = {record_of(actor): self._judge(run, actor, self.rates, self._seen) for actor in run.judged}
        self._first_broken, self._wrong_turns, self._run_todos = "", 0, dict[str, None]()
        self._charge_todos([None])
        take_turn = partial(self._take_turn, run)
        for _ in range(run.scenario.steps):
            if self._wrong_turns >= _MOST_WRONG_TURNS or not any(map(is_alive, map(_ACTOR, self._judges.values()))):
                break
            run.step(take_turn)

    def _take_turn(self, run: GridRun, actor: Any) -> None:
        """Let one actor act, and judge it."""
        judge = self._judges.get(record_of(actor))
        if judge is None or self._wrong_turns >= _MOST_WRONG_TURNS:
            return
        judge.turns += 1
        turn, crash, violation = Turn(run, actor, judge.turns), None, None
        try:
            turn.result = self._call(turn, lambda: getattr(actor, judge.method)())
        except TooSlow:
            raise
        except Exception as error:
            crash = partial(self._crash_again, turn, error)
        turn.close()
        try:
            judge.judge(turn)
        except Violation as error:
            violation = error
        if self._trial.todos:
            self._charge_todos([judge.rule, *judge.tried])
        if crash:
            self.failures.setdefault(violation.rule if violation else judge.rule, crash)
            self._wrong_turns = _MOST_WRONG_TURNS
            return
        self.tried |= judge.shown(turn)
        if violation:
            self._wrong_turns += judge.tried == {NOTHING_ELSE}  # a wrong variable alone does not count
            self._first_broken = self._first_broken or violation.rule
            self.todos[violation.rule] |= self._run_todos
            self.add(violation) if violation.rule == self._first_broken else self.doubtful.add(violation.rule)
        for child in turn.newcomers:
            if run.scenario.children == "removed":
                run.engine.remove(child.actor)
            elif run.scenario.children == "judged" and not violation:
                self._judges[record_of(child.actor)] = self._judge(run, child.actor, self.rates, self._seen)

    def _charge_todos(self, rules: Iterable[str | None]) -> None:
        """Count the blanks just reached against these rules alone, so that the finished parts can get their ticks."""
        reached = self._trial.take_todos()
        for todos in (self._run_todos, *(self.todos[rule] for rule in rules)):
            todos.update(reached)

    def _call(self, turn: Turn, function: Callable[[], Any]) -> Any:
        self._trial.error_pictures, self._trial.step_number = partial(describe.crash, turn), turn.step
        return self._trial.call(turn.actor, function)

    def _crash_again(self, turn: Turn, error: Exception) -> None:
        """Raise a stored error during its rule, where it is explained. Any blank may be its cause."""
        self._trial.todos |= self.all_todos()
        self._call(turn, partial(raise_again, error))


class Behavior:
    """An exercise's judge and scenarios. `samples` are long runs that measure rates, once all else is right."""

    def __init__(self, judge: type[Judge], scenarios: Scenarios, samples: Scenarios = tuple) -> None:
        self._judge = judge
        self._scenarios = scenarios
        self._samples = samples

    def __call__(self, trial: Trial) -> Results:
        scenarios = list(self._scenarios())
        results = Results(trial, self._judge, [*scenarios, *map(in_far_corner, scenarios[:4])])
        results.run_all(takewhile(lambda _: not results.failures, self._samples()))
        if not results.failures:  # a turn that broke a rule is not counted, which would skew the rates
            for rule, sentence, hint, turn in results.rates.wrong(trial.name):
                results.add(Violation(rule, sentence, hint, [describe.before(turn, "One of the tries")]))
        else:
            results.doubtful |= results.rates.never_seen()
        return results

    def rules(
        self, *rules: str, given: Container[str] = (), parts: Sequence[int] | None = None, methods: Sequence[str] = ()
    ) -> list[Rule]:
        """A Rule for each of these words. List every rule that the judge can name, or its failures go unreported.

        Those in `given` are kept by what the student starts from, as NOTHING_ELSE always is.
        """
        return [
            Rule(
                words, partial(self.test, words), words in given or words == NOTHING_ELSE, parts=parts, methods=methods
            )
            for words in rules
        ]

    def test(self, rule: str, trial: Trial) -> None:
        """Raise the first failure of one rule."""
        results = trial.shared(self)
        trial.todos |= results.todos[rule] | results.todos[None]
        if rule in results.failures:
            results.failures[rule]()
        if rule not in results.tried or rule in results.doubtful:
            raise NotTried

    def own_state_rule(self, scenarios: Scenarios) -> Rule:
        """The rule that each keeps its own state: in these scenarios it breaks no rule that a lone actor keeps."""

        def test(trial: Trial) -> None:
            alone = trial.shared(self)
            trial.todos |= alone.all_todos()
            known, todos = alone.failures.keys() | alone.doubtful, dict(trial.todos)
            if len(known) > 2 or (known and (todos or not _keeps_variables(trial))):
                raise NotTried
            for scenario in scenarios():
                results = Results(trial, self._judge, [scenario])
                trial.todos |= todos | results.all_todos()
                if known and (results.failures.keys() | results.doubtful) - known:
                    raise NotTried  # the known mistake may be the cause
                for failure in () if known else results.failures.values():
                    try:
                        failure()
                    except RuleBroken as broken:
                        hint = self._cause(trial, scenario) or broken.hint
                        raise RuleBroken(broken.sentence, hint, broken.pictures) from None

        return Rule(OWN_STATE, test)

    def _cause(self, trial: Trial, scenario: Scenario) -> str:
        """The hint for what is special about a failed scenario, if the same one without that goes well."""
        others = [place for place, what in scenario.squares.items() if isinstance(what, Direction)][1:]
        squares = {**scenario.squares, **dict.fromkeys(others, "#")}
        plain = scenario._replace(squares=squares, start_step=0, children="left")
        if Results(trial, self._judge, [plain]).failures:
            return ""
        if scenario.start_step:
            return Hints.WORLD_CLOCK if trial.has_written(".step_count") else ""
        return Hints.SHARED_MEMORY if others else Hints.USED_CHILD


def _keeps_variables(trial: Trial) -> bool:
    """Does one have variables of its own after a step? If not, there is nothing yet for several to mix up."""
    run = GridRun(trial, from_map(OPEN))
    with suppress(Exception):  # a crash is for the other rules to report
        run.act(run.judged[0])
    has_slots = any(vars(owner).get("__slots__") for owner in trial.cls.__mro__ if is_student_class(owner))
    return has_slots or bool(vars(run.judged[0]).keys() - vars(Actor()).keys())
