"""Students' right and wrong answers, read from answers/, which has a file named after each lesson.

An answer is a table, `[exercise.right."title"]` or `[exercise.wrong."title"]`. These keys give its code:

    on          What it starts from: "teacher" or "student" for that edition of the lesson, "exercise: title" for
                another answer, or "nothing". By default it is the exercise's `plain` code, or else "teacher".
    replace     Pairs of old and new text. In an edition, they change only the class or function that is checked.
    code        A further cell. If no class has the name that the lesson checks, the last one is checked.

These say what its report must hold:

    hint        The hint, as "module.NAME" or word for word. It is "" if no cause can be seen.
    sentence    Words of the sentence that tells what went wrong.
    says, never_says    Words anywhere in the report.
    status      "unfinished" if the check cannot judge it.
    points, pictures    How many it has.
    broken      The first words of each rule that gets a cross.

`[exercise]` may give `plain`, a right answer's code, and `builds_on`, an exercise whose plain code comes before it.
Its `kept_by_the_parent` has the first words of each rule that an empty subclass is seen to keep.
Its `in_hints` is code that makes `self`, and any other name that its hints use, where the usual ones will not do.
A file may start with `most_lost`, a number: the points that one mistake may cost. That does not hold for
an answer with `lacks_several_parts = true`. A right answer with `is_slow = true` is not tried in other styles.
"""

import ast
import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path

from ocean_widgets import check
from tests.all_lessons import EXERCISES, LESSONS
from tests.lessons.reader import code_cells
from tests.notebook import run_cell

FILES = {
    file.stem: tomllib.loads(file.read_text(encoding="utf-8"))
    for file in sorted(Path(__file__).with_name("answers").glob("*.toml"))
}
PAGES = {exercise: page for file in FILES.values() for exercise, page in file.items() if exercise != "most_lost"}
LESSON_OF = {exercise.name: lesson.stem for lesson in LESSONS for exercise in lesson.exercises}
TASKS = EXERCISES


@dataclass(eq=False)
class Answer:
    exercise: str
    title: str = ""
    is_right: bool = True
    on: str | None = None
    replace: tuple = ()
    code: str = ""
    status: str = "failed"
    hint: str | None = None
    sentence: str = ""
    says: str = ""
    never_says: str | None = None
    points: float | None = None
    pictures: int | None = None
    broken: list | None = None
    lacks_several_parts: bool = False
    is_slow: bool = False

    def __str__(self):
        return f"{self.exercise}: {self.title}"

    def cells(self):
        """Its code, as the cells of a notebook."""
        on = self.on or ("plain" if "plain" in PAGES[self.exercise] else "teacher")
        if on in ("teacher", "student"):
            before, own, after = _from_lesson(self.exercise, on)
        else:
            *before, own = [""] if on == "nothing" else [plain(self.exercise)] if on == "plain" else ANSWERS[on].cells()
            after = []
        for old, new in self.replace:
            assert old in own, f"{old!r} is not in the code that {self} starts from"
            own = own.replace(old, new)
        return [cell for cell in (*before, own, *after, self.code) if cell]

    @functools.cached_property
    def report(self):
        return check_in(run_cells(self.cells()), self.exercise)


ANSWERS = {
    f"{exercise}: {title}": Answer(exercise, title, kind == "right", **entry)
    for exercise, page in PAGES.items()
    for kind in ("right", "wrong")
    for title, entry in page.get(kind, {}).items()
}
RIGHT = [answer for answer in ANSWERS.values() if answer.is_right]
WRONG = [answer for answer in ANSWERS.values() if not answer.is_right]


def plain(exercise):
    """The source of the plain answer, after all that it builds on."""
    page = PAGES[exercise]
    return (plain(page["builds_on"]) + "\n" if "builds_on" in page else "") + page["plain"]


@functools.cache
def _from_lesson(exercise, edition):
    """The classes and functions above the exercise's check: those before its own, its own, and those after."""
    class_name, sources = TASKS[exercise].class_name, {}
    for cell in code_cells(LESSON_OF[exercise], edition):
        definitions = (node for node in ast.parse(cell).body if isinstance(node, ast.ClassDef | ast.FunctionDef))
        sources |= {node.name: ast.get_source_segment(cell, node) for node in definitions}
        if f'check({class_name}, "{exercise}"' in cell:
            cells, place = list(sources.values()), list(sources).index(class_name)
            return cells[:place], cells[place], cells[place + 1 :]
    raise LookupError(f"{LESSON_OF[exercise]} never checks {exercise}")


def run_cells(cells):
    """The variables of a notebook that has run these cells. Any answer may build on BreedingMinnow."""
    names = run_cell("import colorsys, itertools, math\nfrom abc import ABC, abstractmethod")
    if any("BreedingMinnow" in cell for cell in cells):
        names["BreedingMinnow"] = run_cell(plain("breeding_minnow"))["BreedingMinnow"]
    for cell in cells:
        run_cell(cell, names)
    return names


def notebook(exercise, *changes, on=None):
    """The variables of a notebook with an answer. `changes` are old and new text in turn, and then perhaps a cell."""
    replace = tuple(zip(changes[::2], changes[1::2], strict=False))
    return run_cells(Answer(exercise, on=on, replace=replace, code=changes[-1] if len(changes) % 2 else "").cells())


def check_in(names, exercise):
    """The check, called as the lesson calls it."""
    task = TASKS[exercise]
    answer = names.get(task.class_name) or next(each for each in reversed(names.values()) if isinstance(each, type))
    return check(answer, exercise, using=names.get(task.using))


def report_on(exercise, *changes, on=None):
    return check_in(notebook(exercise, *changes, on=on), exercise)
