"""From the rules that an answer keeps to its points."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ocean_widgets.checks.answer_code import own_functions
from ocean_widgets.checks.exercise import Exercise, Rule
from ocean_widgets.checks.result import Outcome
from ocean_widgets.checks.variants import empty_answers, is_unfinished, parts_of, returns_none_on_purpose, with_part
from ocean_widgets.checks.verdict import Attempt

_MOST_FOR_PARTS = 2 / 3  # of the points: parts that work by themselves raise a mark toward this, and no higher

# It tries a class or a function, with a second class, and gives the attempts. A flag stops it at the first failure.
Tester = Callable[[Any, Exercise, type | None, bool], list[Attempt]]


class Points(NamedTuple):
    total: float
    parts: list[str]  # those that earned some of them by themselves
    spares_untried: bool  # the rules that a single slip kept from being judged earn their points
    adjustment: str  # why the total is not the sum of what the rules earn


def points_for(
    answer: Any,
    using: type | None,
    exercise: Exercise,
    outcomes: Sequence[tuple[Attempt, Outcome]],
    test: Tester,
    *,
    tries_parts: bool,
) -> Points:
    """The points of an answer that does not pass."""
    out_of, most = exercise.out_of, round(exercise.out_of * _MOST_FOR_PARTS, 6)
    kept = [attempt.rule for attempt, outcome in outcomes if outcome == "kept"]
    points = sum(rule.points for rule in kept)
    reasons = []
    if points and not _adds_something(answer, using, exercise, kept, test):
        points = 0
        reasons.append("An answer with no work in it keeps these rules too.")
    if spares_untried := bool(points and exercise.partial_credit and _is_one_slip(answer, exercise, outcomes)):
        points += sum(attempt.rule.points for attempt, outcome in outcomes if outcome == "untried")
    if points and round(points, 6) == out_of:  # what it broke is worth no points, but only a pass earns them all
        points -= min(1, out_of / 4, *(rule.points for rule in kept if rule.points))
        reasons.append("Only a pass earns all the points.")
    right = []
    if tries_parts and exercise.partial_credit and points < most and len(parts := parts_of(exercise)) > 1:
        right = [name for name in parts if _is_right(answer, exercise, name, test)]
        if right:
            points = round(points + (most - points) * len(right) / len(parts), 2)
            reasons.append("Partial credit, for parts that work by themselves.")
    return Points(round(points, 6), right, spares_untried, " ".join(reasons))


def with_stale_todos_ignored(
    answer: Any, using: type | None, exercise: Exercise, attempts: list[Attempt], test: Tester
) -> list[Attempt]:
    """A rule that held past a `todo`, and that no empty answer keeps, was kept by work. So it counts."""
    if all(map(is_unfinished, own_functions(answer).values())):
        return attempts  # it may be the stub, whose given lines are not the student's work
    doubtful = [each for each in attempts if each.holds and each.reached_todo and not each.rule.given]
    free = set[str]().union(*_free_rules(answer, using, exercise, test)) if doubtful else set()
    worked = [each for each in doubtful if each.rule in exercise.rules and each.rule.words not in free]
    return [each._replace(reached_todo=False) if each in worked else each for each in attempts]


def _is_one_slip(answer: Any, exercise: Exercise, outcomes: Sequence[tuple[Attempt, Outcome]]) -> bool:
    """Is it all written, with one cross and no crash? Then the rules which that mistake hid cost nothing more."""
    findings = [attempt.finding for attempt, _ in outcomes if attempt.finding is not None]
    return (
        sum(rule.points > 0 for rule in exercise.rules) >= 3
        and len(findings) == 1
        and findings[0].error is None
        and all(attempt.was_run and not attempt.reached_todo for attempt, _ in outcomes)
        and not any(map(is_unfinished, own_functions(answer).values()))
    )


def _adds_something(answer: Any, using: type | None, exercise: Exercise, kept: Sequence[Rule], test: Tester) -> bool:
    """Does it keep more than each answer with no work in it does?"""
    if returns_none_on_purpose(answer, exercise):
        return True
    words = {rule.words for rule in kept if rule in exercise.rules}
    free = _free_rules(answer, using, exercise, test)
    # A given rule that none of them keeps is kept by something else that is handed out, such as a class variable.
    words -= {rule.words for rule in kept if rule.given}.difference(*free)
    return not any(words <= each for each in free)


def _free_rules(answer: Any, using: type | None, exercise: Exercise, test: Tester) -> list[set[str]]:
    tests = tuple(rule.test for rule in exercise.rules)
    return _kept_for_nothing(exercise, tests, exercise.model or answer, exercise.using_model or using, test)


@lru_cache(maxsize=256)
def _kept_for_nothing(exercise: Exercise, _: object, model: Any, using: type | None, test: Tester) -> list[set[str]]:
    """The words of the rules that each empty answer keeps. The unused argument changes when the rules do."""
    runs = (test(empty, exercise, using, False) for empty in empty_answers(model, exercise))
    return [{each.rule.words for each in attempts if each.holds} for attempts in runs]


def _is_right(answer: Any, exercise: Exercise, name: str, test: Tester) -> bool:
    """Does the worked answer still pass, with this part of the student's in place of its own?"""
    mixed = with_part(answer, exercise, name)
    if mixed is None or mixed is exercise.model:
        return mixed is not None
    return all(each.holds for each in test(mixed, exercise, exercise.using_model, True))
