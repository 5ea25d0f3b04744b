"""`progress`: which exercises have passed in a folder's notebooks, and what comes next."""

import os
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ocean_widgets.checks.markup import AMBER, BLUE, GRAY, GREEN, RED, card, footer, inline
from ocean_widgets.checks.registry import Lesson, our_lessons
from ocean_widgets.errors import OceanError, brief
from ocean_widgets.notebooks import is_named_as_notebook, read_notebook, starts_as_notebook

_STATUSES = ("unfinished", "failed", "passed")  # from the least progress to the most
_NOT_CHECKED = "not checked"
_LOOKS = {"passed": ("✓", GREEN), "failed": ("✗", RED), "unfinished": ("…", AMBER), _NOT_CHECKED: ("○", GRAY)}
_SAVE_FIRST = "This shows what is saved. Run a lesson's checks and save it, then run this cell again."


class SavedCheck(NamedTuple):
    """How a check went, and the name of the file that holds its report."""

    status: str
    file_name: str


class Row(NamedTuple):
    """One lesson, the status of each of its exercises, and the file that holds the student's work on it."""

    lesson: Lesson
    statuses: dict[str, str]
    file_name: str

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.lesson.number, self.lesson.title)))

    @property
    def to_do(self) -> list[str]:
        """The exercises that have not passed, leaving out those for extra credit."""
        left = (name for name, status in self.statuses.items() if status != "passed")
        return [name for name in left if name not in self.lesson.extra_credit]


class Progress:
    """It shows itself as the last line of a cell. `passed` is the set of exercise names whose saved check passed."""

    def __init__(self, folder: Path) -> None:
        checks, handouts, self._problems = _read_folder(folder)
        self.passed = {name for name, check in checks.items() if check.status == "passed"}
        self._folder = folder
        self._rows = [_row(lesson, checks) for lesson in our_lessons()]
        ours = {name for row in self._rows for name in row.statuses}
        self._handouts = _handout_rows(handouts, checks, ours)
        listed = ours.union(*self._handouts.values())
        self._others = {name: check.status for name, check in checks.items() if name not in listed}
        self._headline = f"{len(self.passed)} of {len(listed) + len(self._others)} exercises passed."
        self._next = _next_row(self._rows)

    def __repr__(self) -> str:
        groups = [(row.title, row.statuses) for row in self._rows]
        groups += [*self._handouts.items(), ("Other exercises", self._others)]
        width = max(len(title) for title, _ in groups)
        table = [
            f"{title:{width}}  " + "  ".join(f"{_LOOKS[status][0]} {name}" for name, status in statuses.items())
            for title, statuses in groups
            if statuses
        ]
        next_line = "Every lesson is done." if self._next is None else f"Next: {self._next.title}{_left(self._next)}"
        return "\n".join([self._headline, next_line.replace("`", ""), "", *table, *self._problems])

    def _repr_html_(self) -> str:
        if self._next is None:
            next_line = "Every lesson is done."
        else:
            next_line = f"<b>Next:</b> {self._link(self._next.title, self._next.file_name)}{inline(_left(self._next))}"
        rows = [
            _html_row(self._link(row.title, row.file_name), row.statuses, row.lesson.extra_credit, row is self._next)
            for row in self._rows
        ]
        rows += [_html_row(self._link(name, name), each, (), False) for name, each in self._handouts.items()]
        if self._others:
            rows.append(_html_row("Other exercises", self._others, (), False))
        problems = "".join(f'<div style="margin-top:6px">{inline(problem)}</div>' for problem in self._problems)
        table = f'<table style="margin:8px 0 0;font-size:1em;table-layout:auto">{"".join(rows)}</table>'
        key = ", ".join(f"{sign} {status}" for status, (sign, _) in _LOOKS.items())
        body = f"<div>{next_line}</div>{footer(_SAVE_FIRST)}{table}{problems}{footer(key)}"
        return card(GREEN if self._next is None else BLUE, f"<b>{self._headline}</b>", body)

    def _link(self, title: str, file_name: str) -> str:
        if self._folder.is_absolute():  # a browser can follow only a path that starts at this notebook
            return escape(title)
        return f'<a href="{quote((self._folder / file_name).as_posix())}">{escape(title)}</a>'


def progress(folder: str | os.PathLike[str] = ".") -> Progress:
    """A table of the exercises, from the checks saved in the folder's notebooks. Put it on a cell's last line.

    Its `passed` is the set of the names of the exercises that have passed. Save a notebook before you ask.
    """
    if not isinstance(folder, str | os.PathLike):
        problem = f"progress needs the name of a folder, in quotes, but this is {brief(folder)}."
        raise OceanError(problem, "For the folder that this notebook is in:    progress()")
    return Progress(Path(folder).expanduser())


def _read_folder(folder: Path) -> tuple[dict[str, SavedCheck], dict[str, list[str]], list[str]]:
    """Each exercise's best saved check, each handout's exercises, and a sentence for each unreadable notebook.

    The best one counts, so that a spare, untouched copy of a lesson does not hide the finished one.
    """
    try:
        paths = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    except OSError as error:
        raise OceanError(
            f'The folder "{folder}" cannot be read: {error.strerror}.',
            "Give the folder that holds your notebooks. For the one that this notebook is in:    progress()",
        ) from None
    best: dict[str, SavedCheck] = {}
    handouts, problems = {}, []
    paths = [each for each in paths if is_named_as_notebook(each.name) or starts_as_notebook(each)]
    for path in [*paths, *_in_subfolders(folder)]:
        name, is_beside = path.relative_to(folder).as_posix(), path.parent == folder
        try:
            notebook = read_notebook(path)
        except OceanError as error:
            problems += [f"{name} was left out. {error.problem}"] * (is_beside and is_named_as_notebook(name))
            continue
        if isinstance(names := notebook.metadata.get("exercises"), list):
            handouts[name] = list(map(str, names))
        elif not is_beside:
            continue  # only a handout counts there, since a teacher may publish one folder for each week
        for exercise, status in notebook.reports:
            if exercise not in best or _STATUSES.index(status) > _STATUSES.index(best[exercise].status):
                best[exercise] = SavedCheck(status, name)
    return best, handouts, problems


def _in_subfolders(folder: Path) -> list[Path]:
    """The notebooks one or two folders down, apart from hidden ones and the teacher's."""
    found = (path.relative_to(folder) for pattern in ("*/*.ipynb", "*/*/*.ipynb") for path in folder.glob(pattern))
    shown = (path for path in found if not any(part.startswith(".") or part == "solutions" for part in path.parts))
    return [folder / path for path in sorted(shown)]


def _row(lesson: Lesson, checks: dict[str, SavedCheck]) -> Row:
    names = lesson.names
    statuses = {name: checks[name].status if name in checks else _NOT_CHECKED for name in names}
    saved = sorted((checks[name] for name in names if name in checks), key=lambda check: check.status != "passed")
    return Row(lesson, statuses, saved[0].file_name if saved else f"{lesson.stem}.ipynb")


def _handout_rows(
    handouts: dict[str, list[str]], checks: dict[str, SavedCheck], ours: set[str]
) -> dict[str, dict[str, str]]:
    """The statuses in each handout, by its file. Of two copies, the one that holds the saved checks is listed."""
    worked_in = {check.file_name for check in checks.values()}
    rows, listed = {}, set(ours)
    for file_name in sorted(handouts, key=lambda name: name not in worked_in):
        if names := [name for name in handouts[file_name] if name not in listed]:
            rows[file_name] = {name: checks[name].status if name in checks else _NOT_CHECKED for name in names}
            listed.update(names)
    return dict(sorted(rows.items()))


def _next_row(rows: list[Row]) -> Row | None:
    """The first lesson with something left to do. A lesson with no exercises always has.

    The warm-up is optional, so it counts only while it is the one lesson that has been begun.
    """
    begun = [row for row in rows if set(row.statuses.values()) - {_NOT_CHECKED}]
    candidates = (row for row in rows if row.lesson.number or begun == [row])
    return next((row for row in candidates if row.to_do or not row.statuses), None)


def _left(row: Row) -> str:
    return f", with {', '.join(f'`{name}`' for name in row.to_do)} to do." if row.to_do else "."


def _html_row(title: str, statuses: dict[str, str], extra_credit: tuple[str, ...], is_next: bool) -> str:
    chips = " ".join(_chip(name, status, name in extra_credit) for name, status in statuses.items())
    cell = "text-align:left;padding:3px 8px;max-width:none"
    return (
        f'<tr style="background-color:rgba({BLUE},{0.12 if is_next else 0})">'
        f'<th style="{cell};white-space:nowrap;font-weight:{"bold" if is_next else "normal"}">{title}</th>'
        f'<td style="{cell}">{chips or "<i>nothing to check</i>"}</td></tr>'
    )


def _chip(name: str, status: str, is_extra: bool) -> str:
    sign, tint = _LOOKS[status]
    return (
        f'<span title="{status}" style="display:inline-block;margin:2px;padding:1px 9px;border-radius:1em;'
        f'border:1px solid rgba({tint},0.6);background-color:rgba({tint},{0 if status == _NOT_CHECKED else 0.16})">'
        f"<b>{sign}</b> {escape(name)}{' <i>(extra)</i>' if is_extra else ''}</span>"
    )
