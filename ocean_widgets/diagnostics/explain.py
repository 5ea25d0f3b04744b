"""Turning any failure of student code into one OceanError: who, when, where, what, and what to try."""

import ast
from types import TracebackType
from typing import Any

from ocean_widgets.diagnostics.definition import definition_of
from ocean_widgets.diagnostics.diagnoses import diagnose
from ocean_widgets.diagnostics.facts import facts_of
from ocean_widgets.diagnostics.failure import MOST_CALLS, Diagnosis, Failure, Loop, Sample
from ocean_widgets.diagnostics.own_errors import explanation_of, is_own_error
from ocean_widgets.diagnostics.student_code import SourceLine, is_student_file, student_method
from ocean_widgets.diagnostics.syntax import nodes_in_file
from ocean_widgets.diagnostics.worked_answers import full_traceback
from ocean_widgets.errors import ErrorContext, OceanError

_MOST_LETTERS = 500


def explain(error: BaseException | None, who: Any, step: int | None, todos: list[str], loop: Loop | None) -> OceanError:
    """The explanation of an error, or of an endless loop."""
    known = None if error is None else explanation_of(error)
    if isinstance(known, OceanError) and known.context is not None:
        return known
    failure = Failure(RuntimeError() if error is None else error, who)
    own_error = error if loop is None and isinstance(error, Exception) and is_own_error(error) else None
    if loop is not None:
        diagnosis = _endless(failure, loop)
    else:
        diagnosis = diagnose(failure) or _general(failure) if own_error is None else _raised(failure)
    spot = diagnosis.spot or (failure.lines[-1] if failure.lines else _likeliest_hook(who))
    where = ", ".join(filter(None, ["" if step is None else f"Step {step}", str(spot or "")]))
    running = [frame.f_code.co_name for frame, _ in reversed(failure.frames)]
    returned = [spot.code.co_name] if spot and spot.code.co_name not in running else []  # its result is the cause
    explained = OceanError(diagnosis.problem, diagnosis.advice)
    explained.context = ErrorContext(
        culprit=who,
        where=where[:1].upper() + where[1:],
        calls=failure.calls,
        full_traceback="" if error is None else full_traceback(error),
        functions=(*returned, *running),
        own_error=own_error,
        todo=todos[-1] if todos else getattr(facts_of(failure.subject), "todo", None),
    )
    if error is not None:
        explained.__cause__ = error.with_traceback(_student_traceback(error))
    return explained


def explain_construction(error: Exception, member: Any) -> OceanError | None:
    """A plainer error for one of the usual mistakes in `__init__`; None leaves Python's own to stand."""
    if isinstance(error, OceanError | RecursionError) or is_own_error(error):
        return None
    found = diagnose(Failure(error, member))
    return OceanError(found.problem, found.advice).with_traceback(error.__traceback__) if found else None


def _general(failure: Failure) -> Diagnosis:
    error, title = failure.error, failure.title
    if isinstance(error, OceanError):
        named = failure.who is None or error.about is failure.who or error.problem.startswith(f"{title} ")
        return Diagnosis(error.problem if named else f"{title} had a problem. {error.problem}", error.advice)
    return Diagnosis(
        f"{title} ran into {type(error).__name__}: {failure.text[:_MOST_LETTERS]}".removesuffix(": "),
        "Print the values that this line uses, just above it, to see which is not what you expect.",
    )


def _raised(failure: Failure) -> Diagnosis:
    name = type(failure.error).__name__
    return Diagnosis(
        f"{failure.title} raised {name}: {failure.text[:_MOST_LETTERS]}".removesuffix(": "),
        f"Nothing caught it. To carry on after it, put the call inside try, and follow that with:    except {name}:",
    )


def _endless(failure: Failure, loop: Loop) -> Diagnosis:
    problem = f"{failure.title} was stopped after {loop.seconds:g} seconds, because it seems to be in an endless loop."
    spot, advice = _endless_loop(loop.samples), "Something inside the loop must change what it tests."
    if spot is None or spot.code.co_name in ("act", "move", "on_step"):
        advice += f" And {spot.code.co_name if spot else 'act'} needs no loop: every step calls it again."
    return Diagnosis(problem, advice, spot)


def _endless_loop(samples: list[Sample]) -> SourceLine | None:
    """The innermost loop that was running in every sample, so neither a helper nor a finite inner loop."""
    samples = [sample for sample in samples if sample]
    if not samples:
        return None
    lasting = [seen for seen in zip(*samples, strict=False) if len({id(frame) for frame, _ in seen}) == 1]
    for seen in reversed(lasting):
        code, lines = seen[0][0].f_code, [line or 0 for _, line in seen]
        nodes = (node for node in nodes_in_file(code.co_filename) if isinstance(node, ast.While | ast.For))
        loops = [n for n in nodes if code.co_firstlineno <= n.lineno <= min(lines) <= max(lines) <= (n.end_lineno or 0)]
        if loops:
            # A `for` inside an endless `while` can take nearly all of the time, and still not be to blame.
            return SourceLine(code, max(loops, key=lambda loop: (isinstance(loop, ast.While), loop.lineno)).lineno)
    frame, line = lasting[-1][-1] if lasting else samples[-1][-1]
    return SourceLine(frame.f_code, line or frame.f_code.co_firstlineno)


def _likeliest_hook(who: Any) -> SourceLine | None:
    """A line of the student's to point at, when none of their frames was running."""
    notes = definition_of(who if isinstance(who, type) else type(who)).notes
    if notes:
        return notes[0].spot
    hooks = (student_method(type(who), name) for name in ("act", "move", "can_move", "draw"))
    return next((SourceLine.start_of(hook) for hook in hooks if hook), None)


def _student_traceback(error: BaseException) -> TracebackType | None:
    entries, entry, kept = [], error.__traceback__, None
    while entry is not None:
        entries += [entry] * is_student_file(entry.tb_frame.f_code.co_filename)
        entry = entry.tb_next
    for entry in reversed(entries[-MOST_CALLS:]):
        line = entry.tb_lineno or entry.tb_frame.f_code.co_firstlineno
        kept = TracebackType(kept, entry.tb_frame, entry.tb_lasti, line)
    return kept
