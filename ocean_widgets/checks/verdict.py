"""From how each rule went to a status and ticks."""

from collections.abc import Collection
from typing import Any, NamedTuple

from ocean_widgets.checks.answer_code import functions_by_name, own_functions, todos_in, todos_left
from ocean_widgets.checks.exercise import Exercise, Rule
from ocean_widgets.checks.feedback import NotTried, NotWritten, RuleCrashed
from ocean_widgets.checks.result import Finding, Line, Outcome, Result, Status


class Attempt(NamedTuple):
    """How one rule went. `ending` is what its test raised."""

    rule: Rule
    ending: Exception | None = None
    finding: Finding | None = None
    reached_todo: bool = False
    was_run: bool = True

    @property
    def holds(self) -> bool:
        return self.was_run and self.ending is None

    @property
    def is_faulty(self) -> bool:
        """The rule itself crashed. After a blank it may only have been given None, so that does not count."""
        return isinstance(self.ending, RuleCrashed) and not self.reached_todo

    @property
    def excuse(self) -> str:
        """Why the rule could not be judged, if that is no fault of the answer."""
        return str(self.ending) if isinstance(self.ending, NotTried) else ""


def verdict(answer: Any, exercise: Exercise, attempts: list[Attempt], reached: Collection[str]) -> Result:
    """The result, without notes or partial credit. `reached` has the message of every blank that the rules came to."""
    attempts = _with_crashes_placed(attempts)
    passed = all(each.holds for each in attempts)
    untouched = not passed and _is_untouched(answer, exercise, attempts, reached)
    status = "passed" if passed else _status(attempts, bool(reached) or untouched)
    outcomes = [_outcome(each, status, untouched) for each in attempts]
    findings = [
        each.finding._replace(after_todo=outcome == "unfinished")
        for each, outcome in zip(attempts, outcomes, strict=True)
        if each.finding is not None and not (untouched and outcome == "unfinished")
    ]
    faulty = [each for each in attempts if each.is_faulty]
    return Result(
        class_name=answer.__name__,
        exercise=exercise.name,
        status=status,
        lines=tuple(Line(each.rule.words, outcome) for each, outcome in zip(attempts, outcomes, strict=True)),
        points=exercise.out_of if passed else 0,
        out_of=exercise.out_of,
        finding=min(findings, key=lambda finding: finding.after_todo, default=None),
        todos=tuple(reached) if passed else todos_left(answer, reached) if reached or untouched else (),
        faulty_rules=tuple(f'The rule "{each.rule.words}" crashed. {each.ending}' for each in faulty),
        excuse=next((each.excuse for each in attempts if each.excuse), ""),
        has_hints=bool(exercise.hints),
    )


def _with_crashes_placed(attempts: list[Attempt]) -> list[Attempt]:
    """A rule that met a crash in another rule's method was not tried. The cross goes to that other rule."""
    placed, methods = list(attempts), {name for each in attempts for name in each.rule.methods}
    for index, attempt in enumerate(attempts):
        crash, finding = attempt.ending, attempt.finding
        if index == 0 and attempt.rule.given and not attempt.rule.methods:
            continue  # it could not even be made
        if finding is None or finding.error is None or attempt.reached_todo:
            continue
        method = next((name for name in finding.error.functions if name in methods), None)
        owners = [place for place, each in enumerate(attempts) if method in each.rule.methods]
        if owners and index not in owners:
            if placed[index] is attempt:
                placed[index] = Attempt(attempt.rule, was_run=False)
            if not any((found := placed[place].finding) and found.error for place in owners):
                rule = attempts[owners[0]].rule
                placed[owners[0]] = Attempt(rule, crash, finding._replace(rule=rule.words))
    return placed


def _status(attempts: list[Attempt], has_blanks: bool) -> Status:
    findings = [each.finding for each in attempts if each.finding is not None]
    if has_blanks:
        return "failed" if any(each.error is not None and not each.after_todo for each in findings) else "unfinished"
    return "unfinished" if not findings and any(each.is_faulty or each.excuse for each in attempts) else "failed"


def _outcome(attempt: Attempt, status: Status, untouched: bool) -> Outcome:
    if status == "passed":
        return "kept"  # a todo that is left in a right answer is no longer a blank
    if attempt.reached_todo or (status == "unfinished" and isinstance(attempt.ending, NotWritten)):
        return "unfinished"
    if attempt.is_faulty:
        return "faulty"
    if attempt.finding is not None:
        return "broken"
    return "kept" if attempt.holds and not untouched else "untried"


def _is_untouched(answer: Any, exercise: Exercise, attempts: list[Attempt], reached: Collection[str]) -> bool:
    """Is it still the stub? Whatever the stub does right is not the student's work, and earns nothing."""
    if exercise.blanks and exercise.base is not None:
        methods = own_functions(answer)
        blanks = ((functions_by_name(answer) | methods).get(name) for name in exercise.blanks)
        is_blank = all(each is not None and todos_in(each) for each in blanks)
        has_new_method = exercise.model is None or bool(methods.keys() - own_functions(exercise.model).keys())
        return is_blank and (bool(reached) or (not has_new_method and attempts[-1].was_run))
    return bool(reached) and not any(each.holds and not each.reached_todo and not each.rule.given for each in attempts)
