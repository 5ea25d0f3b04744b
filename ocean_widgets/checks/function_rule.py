"""A rule that is written as a function with asserts, and whose fault it is when that function raises."""

import ast
import inspect
import traceback
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from types import FrameType, FunctionType
from typing import Any, NoReturn

from ocean_widgets.checks.answer_code import all_functions, takes
from ocean_widgets.checks.feedback import NotTried, Picture, RuleBroken, RuleCrashed, latest_picture, raise_again
from ocean_widgets.checks.trial import Trial
from ocean_widgets.diagnostics.own_errors import explanation_of
from ocean_widgets.diagnostics.student_code import SourceLine, is_student_file, nested_code
from ocean_widgets.diagnostics.syntax import nodes_in_file
from ocean_widgets.engine.guard import Watch
from ocean_widgets.engine.member import Member, MemberType, record_of
from ocean_widgets.engine.simulation import Simulation
from ocean_widgets.engine.supervision import Supervised
from ocean_widgets.errors import OceanError, brief

Frames = list[tuple[FrameType, int]]


class FunctionRule:
    """The test that calls `function` with the student's class. The models are given where they are known."""

    def __init__(self, function: FunctionType, model: Any, second_model: type | None) -> None:
        self.function = function
        self._model, self._second_model = model, second_model
        self._filename = function.__code__.co_filename

    def __call__(self, trial: Trial) -> None:
        trial.start_clock()
        error = self._run(trial, trial.cls, trial.using)
        if error is None:
            return
        frames = _frames(error)
        trial.error_pictures = lambda: _pictures(frames)
        if isinstance(error, RuleBroken | NotTried | RuleCrashed):
            raise error
        if isinstance(error, AssertionError) and not _is_in_answer(frames, trial.cls, trial.using):
            raise RuleBroken(str(error) or _failed_assert(*frames[-1]))
        if isinstance(error, OceanError) and error.context is not None:
            trial.hung = trial.hung or _is_endless(error)
        if not self._is_answers_fault(error, frames, trial):
            text = error.problem if isinstance(error, OceanError) else f"{type(error).__name__}: {error}"
            trial.hung = False
            self._crashed(text, frames)
        trial.call(trial.cls, raise_again, error)

    def _run(self, trial: Trial, answer: Any, second: type | None) -> BaseException | None:
        """Call the function, and return whatever it raised. Only an endless loop is raised from here."""
        limit = trial.seconds / 2  # a failure may have it run again, on the model
        arguments = [answer] if takes(self.function, 1) else [answer, second]
        try:
            with Supervised() as watch:
                watch.who, watch.cpu_seconds = answer, limit
                try:
                    returned: Any = self.function(*arguments)
                except (Exception, SystemExit) as error:
                    return explanation_of(error)
        except OceanError as stopped:
            loop = _running_throughout(watch)
            if not _is_in_answer(loop, answer, second):
                self._crashed(f"It did not finish in {limit:g} seconds.", loop)
            trial.hung = True
            stopped.problem = f"{answer.__name__} was stopped, because it seems to be in an endless loop."
            raise
        if returned is not None and not isinstance(returned, Simulation | Member):
            self._crashed(f"It returned {brief(returned)}, which is ignored. A rule fails by `assert`.", [])
        return None

    def _is_answers_fault(self, error: BaseException, frames: Frames, trial: Trial) -> bool:
        cls = trial.cls
        is_its_code = _is_in_answer(frames, cls, trial.using)
        if not is_its_code and not any(_is_about(error, frames, each) for each in (cls, trial.using) if each):
            return False
        if cls is self._model:
            return is_its_code
        if self._model is None or trial.todos or trial.hung:
            return True
        # A rule that no answer survives is at fault.
        return type(self._run(trial, self._model, self._second_model or trial.using)) is not type(error)

    def _crashed(self, text: str, frames: Frames) -> NoReturn:
        own = [SourceLine(frame.f_code, line) for frame, line in frames if frame.f_code.co_filename == self._filename]
        raise RuleCrashed(f"{text}\n{place_of(own[-1] if own else SourceLine.start_of(self.function))}")


def place_of(line: SourceLine) -> str:
    """A line of a teacher's, with its file's name unless that is a notebook's cell."""
    path = Path(line.code.co_filename)
    is_cell = path.suffix != ".py" or path.stem.isdigit()
    return str(line)[0].upper() + str(line)[1:] if is_cell else f"{path.name}, {line}"


def _is_in_answer(frames: Frames, *answers: Any) -> bool:
    """Is the code of one of these answers running in one of these frames?"""
    functions = (function for answer in filter(None, answers) for function in all_functions(answer))
    own = {id(code) for function in functions for code in nested_code(function.__code__)}
    return any(id(frame.f_code) in own for frame, _ in frames)


def _frames(error: BaseException) -> Frames:
    """Outermost first. A simulation keeps the student's frames on the cause of the error that it raises."""
    frames = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, OceanError) and error.__cause__ is not None:
        frames += traceback.walk_tb(error.__cause__.__traceback__)
    return frames


def _is_endless(error: OceanError) -> bool:
    return error.__cause__ is not None and not isinstance(error.__cause__, Exception | SystemExit)


def _running_throughout(watch: Watch) -> Frames:
    samples = list(watch.samples) or [[]]
    return [each for each in samples[-1] if all(each[0] in (frame for frame, _ in sample) for sample in samples)]


def _is_about(error: BaseException, frames: Frames, answer: Any) -> bool:
    """Was it raised outside the answer's code, but about the answer: a missing name, or an inherited method?"""
    if isinstance(error, TypeError) and str(error).startswith(
        tuple(f"{f.__qualname__}(" for f in all_functions(answer))
    ):
        return True  # Python's message for a call that does not fit the parameters
    if not isinstance(answer, type):
        return False
    subjects = [getattr(error, "obj", None), getattr(getattr(error, "context", None), "culprit", None)]
    for frame, _ in frames:
        if not is_student_file(frame.f_code.co_filename):
            subjects.append(frame.f_locals.get("cls" if frame.f_code is MemberType.__call__.__code__ else "self"))
    return any(each is answer or isinstance(each, answer) for each in subjects)


def _failed_assert(frame: FrameType, line: int) -> str:
    asserts = (node for node in nodes_in_file(frame.f_code.co_filename) if isinstance(node, ast.Assert))
    failed = next((node for node in asserts if node.lineno <= line <= (node.end_lineno or 0)), None)
    if failed is None:
        return "The rule does not hold."
    sides = [failed.test.left, *failed.test.comparators] if isinstance(failed.test, ast.Compare) else []
    values = {ast.unparse(side): _plain_value(side, frame) for side in sides}
    known = "".join(f" Here `{name}` is {brief(value)}." for name, value in values.items() if _is_shown(value))
    return f"This should be true, but is not: `{ast.unparse(failed.test)}`{'.' * bool(known)}{known}"


def _plain_value(node: ast.expr, frame: FrameType) -> object:
    """What a variable such as `crab.shells` holds, found without running any code. Otherwise it is `...`."""
    match node:
        case ast.Name(name):
            return frame.f_locals.get(name, ...)
        case ast.Attribute(owner, name) if (thing := _plain_value(owner, frame)) is not ...:
            return inspect.getattr_static(thing, name, ...)
    return ...


def _is_shown(value: object) -> bool:
    return isinstance(value, int | float | str | tuple | list | Enum | None)


def _pictures(frames: Frames) -> Iterator[Picture]:
    """The world or scene that the rule had in hand last."""
    values = [value for frame, _ in frames for value in frame.f_locals.values() if frame.f_code.co_name != "<module>"]
    homes = [record_of(each).home for each in values if isinstance(each, Member)]
    simulations = [each for each in (*homes, *values) if isinstance(each, Simulation)]
    if simulations:
        yield from latest_picture(simulations[-1])
