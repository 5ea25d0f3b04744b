"""A handout as a notebook, and writing it without losing anyone's work."""

import hashlib
import json
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path

from ocean_widgets.checks.exercise import Exercise
from ocean_widgets.errors import OceanError
from ocean_widgets.files import NotOurs, write_whole
from ocean_widgets.notebooks import read_notebook
from ocean_widgets.publishing.handout.code import Edition
from ocean_widgets.publishing.notebook_writer import (
    Cell,
    check_call,
    code_cell,
    hint_call,
    markdown_cell,
    notebook_file,
)

_COLLAPSED = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for JupyterLab and VS Code, and for Colab
_HOW = """Run each cell in turn, from the top: click it, and press **Shift+Enter**.

**On Binder, or on your class's website?** Use **File ▸ Download** as you go, to keep a copy of your work."""
_RULES = "# Run this cell too. It holds the checks, and you do not need to read it."


def handout_file(stem: str, name: str, exercises: list[Exercise], edition: Edition, recorded: Container[str]) -> bytes:
    """The file's contents. `name` is "student" or "teacher", and `recorded` has the exercises that have a demo."""
    by_name = {each.name: each for each in exercises}
    title = _title(stem if len(exercises) > 1 else exercises[0].name)
    cells = [
        markdown_cell(f"# {title}\n\n{_HOW}"),
        code_cell(edition.provided),
        code_cell(f"{_RULES}\n{edition.rules}", **_COLLAPSED),
    ]
    for each, answer in edition.answers.items():
        heading = _title(each) if len(exercises) > 1 else "Your task"
        cells += _exercise_cells(by_name[each], heading, answer, each in recorded, name == "teacher")
    numbered = (cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, start=1))
    digest = _digest(cell["source"] for cell in cells)
    return notebook_file(numbered, lesson=stem, edition=name, exercises=list(edition.answers), as_written=digest)


def write_notebooks(contents: Mapping[Path, bytes]) -> None:
    """Write them all, or none if one would replace anything but an earlier handout that nobody has edited."""
    try:
        write_whole(contents, is_unedited)
    except NotOurs as found:
        problem = f'"{found.path}" is already there, and may hold someone\'s work. Nothing was written.'
        raise OceanError(problem, "Choose another folder, or move that file away first.") from None
    except OSError as error:
        problem = f'The handout cannot be written to "{error.filename}": {error.strerror}.'
        raise OceanError(problem, "Choose a folder that you can write to.") from None


def _exercise_cells(exercise: Exercise, heading: str, answer: str, has_demo: bool, is_solved: bool) -> Iterator[Cell]:
    yield markdown_cell(f"## {heading}{' (extra credit)' * exercise.extra_credit}\n\n{exercise.text}".strip())
    if has_demo:
        yield code_cell(f'# A recording of the finished {exercise.class_name}.\ndemo("{exercise.name}")')
    listed = (rule for rule in exercise.rules if is_solved or not rule.hidden)
    rules = "\n".join(f"- {rule.words}" + " *(hidden from students)*" * rule.hidden for rule in listed)
    hidden = 0 if is_solved else sum(rule.hidden for rule in exercise.rules)
    more = f"\n\nYour teacher will also try {hidden} more rule{'s' * (hidden > 1)}." * (hidden > 0)
    how = "Write your code in place of each `todo`, and run the cell. The check below it tries these rules:"
    yield markdown_cell(f"{how}\n\n{rules}{more}")
    yield code_cell(answer)
    yield code_cell(check_call(exercise))
    if exercise.hints:
        yield code_cell(hint_call(exercise))


def _title(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]


def _digest(sources: Iterable[str]) -> str:
    """Running a notebook changes its outputs, and may add an empty cell at the end. Neither is anyone's work."""
    return hashlib.sha256(json.dumps(list(filter(None, sources))).encode()).hexdigest()[:16]


def is_unedited(path: Path) -> bool:
    """Is it a handout whose cells still say what was written into them?"""
    try:
        notebook = read_notebook(path)
    except OceanError:
        return False
    return notebook.metadata.get("as_written") == _digest(text for _, text in notebook.cells)
