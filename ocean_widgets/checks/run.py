"""Trying each rule of an exercise in turn."""

from collections.abc import Callable, Iterator
from typing import Any

from ocean_widgets.checks.answer_code import functions_by_name, todos_of
from ocean_widgets.checks.basic_rules import display_rule, parent_rule
from ocean_widgets.checks.borrowing import borrowed_functions
from ocean_widgets.checks.exercise import Exercise, Rule
from ocean_widgets.checks.feedback import RuleBroken
from ocean_widgets.checks.function_rule import FunctionRule
from ocean_widgets.checks.given_classes import same_classes
from ocean_widgets.checks.isolation import HiddenOutput, SkippedSleep, isolated
from ocean_widgets.checks.points import points_for, with_stale_todos_ignored
from ocean_widgets.checks.result import Finding, Result
from ocean_widgets.checks.trial import TooSlow, Trial
from ocean_widgets.checks.verdict import Attempt, verdict
from ocean_widgets.diagnostics.definition import definition_of
from ocean_widgets.diagnostics.student_code import is_student_class
from ocean_widgets.diagnostics.uncalled import never_called
from ocean_widgets.engine.member import Member, MemberType
from ocean_widgets.engine.slider_values import adjustments, own_values
from ocean_widgets.engine.snapshot import Snapshot
from ocean_widgets.engine.supervision import Supervised
from ocean_widgets.errors import OceanError, brief

OWN_WORK = "It is your own work."


def run_check(cls: Any, exercise: Exercise, using: type | None = None, seconds: float | None = None) -> Result:
    """The result for one class or function. `seconds` limits its CPU time."""
    run = Run(cls, exercise, using, seconds)
    with Supervised(stepping=True), borrowed_functions(cls, exercise) as borrowed:
        attempts = run.attempt_all()
    if borrowed:
        return _not_own_work(cls, exercise, attempts, next(iter(borrowed)))
    if not all(each.holds for each in attempts):
        attempts = with_stale_todos_ignored(cls, run.trial.using, exercise, attempts, _attempts_of)
    result = verdict(cls, exercise, attempts, run.trial.all_todos)
    if result.todos and run.trial.using and result.todos[0] in todos_of(run.trial.using) - todos_of(cls):
        result = result._replace(blank_in=run.trial.using.__name__)
    notes = list(run.notes(result))
    if result.status != "passed":
        outcomes = [(each, line.outcome) for each, line in zip(attempts, result.lines, strict=True)]
        # Parts are tried one by one, which would make a notebook wait again for each that hangs or is too slow.
        tries_parts = not run.was_stopped and (exercise.base is None or issubclass(cls, exercise.base))
        points = points_for(cls, run.trial.using, exercise, outcomes, _attempts_of, tries_parts=tries_parts)
        result = result._replace(
            points=points.total, spares_untried=points.spares_untried, adjustment=points.adjustment
        )
        if parts := points.parts:
            notes.append(
                f"Tried in a finished answer, this much of yours works: {', '.join(f'`{each}`' for each in parts)}."
            )
    return result._replace(notes=tuple(notes), hidden_rules=exercise.hidden_rules)


def _attempts_of(cls: Any, exercise: Exercise, using: type | None, stops_early: bool) -> list[Attempt]:
    return Run(cls, exercise, using).attempt_all(stops_early=stops_early)


def _not_own_work(cls: Any, exercise: Exercise, attempts: list[Attempt], name: str) -> Result:
    sentence = f"{cls.__name__} runs the worked answer's `{name}`, which comes with ocean_widgets."
    finding = Finding(OWN_WORK, sentence, f"Write `{name}` yourself.", (), None, False)
    broken = Attempt(Rule(OWN_WORK, lambda _: None), RuleBroken(sentence), finding)
    return verdict(cls, exercise, [broken, *(Attempt(each.rule, was_run=False) for each in attempts)], ())


class Run:
    """One answer on its way through the rules of one exercise."""

    def __init__(self, cls: Any, exercise: Exercise, using: type | None = None, seconds: float | None = None) -> None:
        if not exercise.rules:
            raise OceanError(f'The exercise "{exercise.name}" has no rules.', "Add some with example or rule.")
        if exercise.using is not None:
            using = _second_class(cls, exercise, using)
        self.trial = Trial(cls, using, min(filter(None, (seconds, exercise.seconds)), default=None))
        self.was_stopped = False  # it hung or was too slow, and no blank is to blame
        self._exercise = exercise
        self._classes = [cls] if using is None else [cls, using]
        self._output, self._sleep = HiddenOutput(), SkippedSleep()

    def attempt_all(self, *, stops_early: bool = False) -> list[Attempt]:
        """With `stops_early`, no rule is tried after one that does not hold."""
        exercise, trial = self._exercise, self.trial
        first = parent_rule(exercise)
        rules = [first, *exercise.rules] if first else exercise.rules
        # A visible rule gets the same seed in a handout, which has no hidden rules, as it does under `grade`.
        seeds = sorted(range(len(rules)), key=lambda index: rules[index].hidden)
        attempts: list[Attempt] = []
        can_go_on = True
        # Supervised keeps a world that is playing on another thread from stepping while its classes are changed.
        with Supervised(stepping=True), own_values(), same_classes(trial.cls, exercise):
            for index, rule in enumerate(rules):
                attempt = self.attempt(rule, seeds.index(index)) if can_go_on else Attempt(rule, was_run=False)
                if rule is not first or exercise.is_made_first or not attempt.holds:
                    attempts.append(attempt)
                if can_go_on and (trial.hung or isinstance(attempt.ending, TooSlow)):
                    self.was_stopped, can_go_on = not attempt.reached_todo, False
                if (rule is first or stops_early) and not attempt.holds:
                    can_go_on = False
            if all(each.holds for each in attempts) and not (last := self.attempt(display_rule(exercise), 0)).holds:
                attempts.append(last)
            if can_go_on and exercise.notes is not None:
                self._take_notes(exercise.notes)
        return attempts

    def attempt(self, rule: Rule, seed: int) -> Attempt:
        trial = self.trial
        with isolated(self._classes, self._used_by(rule), self._output, self._sleep, seed) as trial.restore:
            ending = trial.attempt(rule.test, rule.parts)
            after_todo = bool(trial.todos)
            return Attempt(rule, ending, self._finding(rule, ending, after_todo), after_todo)

    def notes(self, result: Result) -> Iterator[str]:
        yield from self.trial.notes
        owners = getattr(self.trial.cls, "__mro__", ())
        for owner in owners:
            for remark in definition_of(owner).notes:
                if result.shown is None or remark.problem not in result.shown.sentence:
                    yield f"{remark.problem} (Line {remark.spot.line}.) {remark.advice}"
        if result.status == "failed" and isinstance(self.trial.cls, MemberType):
            noted = {remark.spot.code.co_name for owner in owners for remark in definition_of(owner).notes}
            for name in never_called(self.trial.cls):
                if name not in noted and name not in (self._exercise.blanks or ()):
                    yield f"Nothing in your class calls `{name}`, so a step never runs it. Is that its right name?"
        if method := self._failed_in_second_class(result):
            yield f"It failed inside `{method}`, which is in your {self.trial.using.__name__} class. Look there first."
        for owner, name, _, value in adjustments():
            if owner in owners:
                yield f"A slider has set `{name}` to {brief(value)}. The check used the class's own value."
        if self._sleep.used:
            yield "The check skipped your `sleep`. To slow a world down, use its Speed slider."
        if self._output.used and result.status == "failed":
            yield "What your code printed is hidden here. To see it, step your own world."

    def _failed_in_second_class(self, result: Result) -> str | None:
        """The name of the method that crashed, if only the student's second class has it."""
        error, using = result.finding and result.finding.error, self.trial.using
        if not error or using is None or not is_student_class(using):
            return None
        theirs = functions_by_name(using)
        return next((name for name in error.functions if name in theirs and not hasattr(self.trial.cls, name)), None)

    def _used_by(self, rule: Rule) -> list[object]:
        """The exercise's own code that a rule may run."""
        classes = [each for each in self._exercise.namespace.values() if isinstance(each, type)]
        return [*classes, rule.test.function if isinstance(rule.test, FunctionRule) else rule.test]

    def _take_notes(self, notes: Callable[[Trial], None]) -> None:
        todos = dict(self.trial.all_todos)
        self.attempt(Rule("", notes), 0)
        self.trial.all_todos = todos

    def _finding(self, rule: Rule, ending: Exception | None, after_todo: bool) -> Finding | None:
        if isinstance(ending, RuleBroken):
            pictures = ending.pictures or tuple(self.trial.error_pictures())
            return Finding(rule.words, ending.sentence, self.trial.fitting(ending.hint), pictures, None, after_todo)
        if isinstance(ending, OceanError):
            pictures = tuple(self.trial.error_pictures())
            return Finding(rule.words, ending.problem, ending.advice, pictures, ending.context, after_todo)
        return None


def _second_class(cls: Any, exercise: Exercise, using: object) -> type:
    assert exercise.using is not None
    using = using or (exercise.using_model if cls is exercise.model else _look_up(cls, exercise.using))
    kind = Member if isinstance(exercise.using_model, MemberType) else object
    if isinstance(using, type) and issubclass(using, kind) and using is not cls:
        return using
    raise OceanError(
        f"This check also needs your {exercise.using} class.",
        f'Did you mean check({cls.__name__}, "{exercise.name}", using={exercise.using})?',
    )


def _look_up(cls: type, name: str) -> object:
    """The global variable or class that the class's code knows by that name, or None."""
    reached = Snapshot([cls], follow_code=True)
    reached.release()
    named = (namespace.get(name) for namespace, used, _ in reached.globals if used == name)
    return next(named, None) or next((each for each in reached.classes if each.__name__ == name), None)
