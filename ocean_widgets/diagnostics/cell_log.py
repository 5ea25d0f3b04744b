"""Which cell defined each function and plain class, and when; and which cells failed before they could."""

import re
import time
from abc import ABCMeta
from types import FunctionType
from typing import Any, NamedTuple

from ocean_widgets.diagnostics.cell_slips import advice_for
from ocean_widgets.diagnostics.definition import PLAIN, Definition, definition_of
from ocean_widgets.diagnostics.proofread import proofread_plain
from ocean_widgets.diagnostics.shell import print_note, shell

# A cell with a syntax error has no syntax tree, so its definitions are found in its text, misspelled keyword and all.
_DEFINITION = re.compile(r"^(?:[ \t]*class|def)[ \t]+(\w+)", re.MULTILINE | re.IGNORECASE)


class FailedCell(NamedTuple):
    """A cell that was meant to define `name`, and failed first."""

    name: str
    cell: int
    error: BaseException
    kept: object  # what the name still stands for


_failed: dict[str, FailedCell] = {}
_before: dict[str, object] = {}  # what the names in the running cell's definitions stood for as it began


def start_cell_log() -> None:
    """After each cell from now on, note what it has defined. Outside IPython this does nothing."""
    if shell() is not None:
        _note_new(None, None)  # these are from earlier cells, and it is too late to learn which
        shell().events.register("pre_run_cell", _before_cell)
        shell().events.register("post_run_cell", _after_cell)


def last_definition(answer: Any) -> Definition:
    """The cell and the time of a class's or a function's definition, as far as they are known."""
    if shell() is not None:
        _note_new(_last_cell(), time.time())  # the running cell may have defined it
    return definition_of(answer)


def failed_cell(answer: Any) -> FailedCell | None:
    """The latest try at a newer version of this class or function, or of a parent, if that try failed."""
    for each in getattr(answer, "__mro__", [answer]):
        if (failed := _failed.get(each.__name__)) and failed.kept is each:
            return failed
    return None


def _last_cell() -> int:
    return len(shell().history_manager.input_hist_parsed) - 1


def _before_cell(info: Any) -> None:
    _before.update({name: shell().user_ns.get(name) for name in _DEFINITION.findall(info.raw_cell)})


def _after_cell(result: Any) -> None:
    _note_new(_last_cell(), time.time())
    error = result and (result.error_before_exec or result.error_in_exec)
    if advice := advice_for(error):
        print_note(advice)
    while _before:
        name, old = _before.popitem()
        _failed.pop(name, None)
        if error is not None and getattr(old, "__module__", None) == "__main__" and shell().user_ns.get(name) is old:
            _failed[name] = FailedCell(name, _last_cell(), error, old)


def _note_new(cell: int | None, now: float | None) -> None:
    for value in list(shell().user_ns.values()):
        is_plain = type(value) in (FunctionType, type, ABCMeta) and value.__module__ == "__main__"
        if is_plain and value not in PLAIN and "__ocean_definition__" not in vars(value):
            PLAIN[value] = Definition(cell=cell, defined_at=now)
            if isinstance(value, type) and cell is not None:
                proofread_plain(value, PLAIN[value])
