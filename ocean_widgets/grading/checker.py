"""Runs inside each kernel: it runs the student's statements in IPython, and checks the answers."""

import builtins
import getpass
import importlib
import os
import sys
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ocean_widgets.checks.answer_code import hide_answer
from ocean_widgets.checks.report_html import report_html, visible_report_html
from ocean_widgets.checks.run import run_check
from ocean_widgets.diagnostics.student_code import is_student_class, is_student_file
from ocean_widgets.engine.simulation import Simulation
from ocean_widgets.grading.lessons import Lessons
from ocean_widgets.grading.results import Verdict

_MAGICS_THAT_RUN = {"run", "time", "writefile"}
_USED_BY_MOST_NOTEBOOKS = (
    "numpy.random",
    "PIL.PngImagePlugin",
    "ocean_widgets.checks.report_html",
    "ocean_widgets.render.still",
)


class _Definition(NamedTuple):
    """A student's class or function, and the numbers that a class's body gave to its class variables."""

    answer: Any
    numbers: dict[str, float]


class _InputWanted(NotImplementedError):
    """Raised in place of waiting for a keyboard."""


class Checker:
    """Keeps track of the student's answers. The grader calls `prepare` once, and then `run` and `verdict`."""

    def __init__(self) -> None:
        """Make a shell without what only matters to someone watching, or would reach outside the notebook."""
        self._definitions: dict[str, _Definition] = {}
        shell_class: Any = InteractiveShell
        self._shell = shell_class.instance(config=Config(HistoryManager={"enabled": False}))
        # A notebook from Colab starts with "!pip install", which must not alter the teacher's Python.
        for name in ("system", "getoutput", "showtraceback", "showsyntaxerror"):
            setattr(self._shell, name, _nothing)
        magics = self._shell.magics_manager
        for name in _MAGICS_THAT_RUN:
            self._shell.find_line_magic(name) or self._shell.find_cell_magic(name)  # loads those that are lazy
        for table in magics.magics.values():
            table.update(dict.fromkeys((table.keys() | magics.lazy_magics.keys()) - _MAGICS_THAT_RUN, _nothing))
        magics.lazy_magics.clear()
        self._lines_above = 0
        self._shell.input_transformers_post.append(self._move_down)
        self._shell.ask_exit = sys.exit
        builtins.input = getpass.getpass = _refuse_input
        for name in ("show", "save", "_repr_mimebundle_"):
            setattr(Simulation, name, _nothing)
        sys.stdout = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

    def preload(self) -> None:
        """Do once, before forking, what each kernel would otherwise do for itself."""
        for module in _USED_BY_MOST_NOTEBOOKS:
            importlib.import_module(module)
        Lessons()
        self._shell.run_cell("pass", silent=True)

    def prepare(self, exercise_files: tuple[Path, ...]) -> None:
        self._exercises = Lessons(exercise_files).exercises
        for exercise in self._exercises.values():  # a report goes onto the student's feedback page
            hide_answer(exercise.model)
        self._kinds = {each.class_name: "class" if each.base else "function" for each in self._exercises.values()}
        self._kinds |= {each.using: "class" for each in self._exercises.values() if each.using}
        sys.stderr = sys.stdout

    def run(self, code: str, line: int = 1) -> str:
        """Run one statement, which starts on that line of its cell. The result is its error, or "" if there is none."""
        self._lines_above = line - 1
        result = self._shell.run_cell("#\n" * (line > 1) + code, silent=True)  # only a lone line may be a bare magic
        self._note_answers()
        error = result.error_in_exec if result.error_before_exec is None else result.error_before_exec
        if isinstance(error, MemoryError):
            raise error
        if isinstance(error, _InputWanted):
            return "It waits for input()."
        return "" if error is None else f"{type(error).__name__}: {error}".strip(": ")

    def verdict(self, exercise: str, name: str, using: str | None, seconds: float) -> Verdict:
        for each, (answer, numbers) in self._definitions.items():
            self._shell.user_ns[each] = answer
            for variable, number in numbers.items():  # undo the lesson's experiments with chances
                setattr(answer, variable, number)
        for needed in filter(None, (name, using)):
            if needed not in self._definitions:
                return Verdict("missing", f"The notebook has no {self._kinds[needed]} called {needed}.")
        answer = self._definitions[name].answer
        second = self._definitions[using].answer if using else None
        result = run_check(answer, self._exercises[exercise], second, seconds)
        result = result.with_points([(rule.words, rule.points) for rule in self._exercises[exercise].rules])
        html, fault = report_html(result), " ".join(result.faulty_rules).replace("`", "")
        hidden = {rule.words for rule in self._exercises[exercise].rules if rule.hidden}
        visible = visible_report_html(result, hidden) if hidden else ""
        return Verdict(result.status, result.detail, result.broken_rule, html, result.points, fault, visible)

    def _move_down(self, lines: list[str]) -> list[str]:
        """Give a statement its cell's line numbers. This follows IPython's own reading, which is slow for each line."""
        above, self._lines_above = self._lines_above, 0  # a magic in the statement comes through here again
        return ["\n" * (above - 1), *lines]

    def _note_answers(self) -> None:
        """After each statement, so that a later `del Fish` or `Fish = Fish()` does not lose the class."""
        for name, kind in self._kinds.items():
            answer, known = self._shell.user_ns.get(name), self._definitions.get(name)
            if (known is None or known.answer is not answer) and _is_students(answer, kind):
                own = vars(answer).items()
                numbers = {key: value for key, value in own if type(value) in (int, float) and key[0] != "_"}
                self._definitions[name] = _Definition(answer, numbers)


def _is_students(answer: object, kind: str) -> bool:
    if isinstance(answer, FunctionType):
        return kind == "function" and is_student_file(answer.__code__.co_filename)
    return isinstance(answer, type) and is_student_class(answer)


def _refuse_input(*_: object, **__: object) -> NoReturn:
    raise _InputWanted("There is no keyboard while a notebook is graded.")


def _nothing(*_: object, **__: object) -> None:
    return None
