"""Noticing that a class's cell has been run again, leaving subclasses and worlds that still use the old class."""

import linecache
from collections.abc import Iterable
from types import FrameType
from typing import Any, NamedTuple, TypeVar

from ocean_widgets.diagnostics.definition import cell_number, definition_of
from ocean_widgets.diagnostics.facts import facts_of
from ocean_widgets.diagnostics.shell import shell
from ocean_widgets.diagnostics.student_code import is_cell, stack
from ocean_widgets.errors import OceanError

Thing = TypeVar("Thing")

_NEVER_REPLACED = ("ocean_widgets.", "builtins")  # modules whose classes every step would otherwise look up


class Cell(NamedTuple):
    """A notebook cell: the words that name it, and the file name that its code runs under."""

    words: str
    filename: str = ""


def birthplace(frame: FrameType) -> Cell:
    """The cell in which a simulation is being made."""
    cell = next((each for each in reversed(stack(frame)) if is_cell(each)), None)
    if cell is None:
        return Cell("the cell that made it")
    number = cell_number(cell)
    label = "the cell" if number is None else f"cell [{number}], the one"
    line = linecache.getline(cell.f_code.co_filename, cell.f_lineno).strip()
    return Cell(f"{label} with:    {line}" if line else f"{label} that made it", cell.f_code.co_filename)


def stale_classes(classes: Iterable[type]) -> list[type]:
    """Of these classes and their parents, those whose cells must be run again, in the order to run them.

    Each is judged by its newest definition, so a class that is already up to date is left out.
    """
    stale: list[type] = []
    seen: set[type] = set()

    def visit(cls: type) -> None:
        if cls in seen:
            return
        seen.add(cls)
        for parent in cls.__bases__:
            visit(_newest(parent))
        if any(parent in stale or _newest(parent) is not parent for parent in cls.__bases__):
            stale.append(cls)

    for cls in classes:
        visit(_newest(cls))
    return stale


def run_again_advice(stale: Iterable[type], last: Cell | str) -> str:
    """Which cells to run: those of the stale classes, each named once, and then `last`."""
    last = Cell(last) if isinstance(last, str) else last
    cells: list[Cell] = []
    for cls in stale:
        filename = definition_of(cls).filename
        if cells and filename and cells[-1].filename == filename:
            cells[-1] = Cell(f"{cells[-1].words} and class {cls.__name__}", filename)
        else:
            cells.append(Cell(f"the one with class {cls.__name__}", filename))
    if cells and last.filename and cells[-1].filename == last.filename:
        cells.pop()
    if not cells:
        return f"To use the new one, run {last.words}"
    return f"Run these cells again, in this order: {', '.join(cell.words for cell in cells)}, and then {last.words}"


def refuse_redefined(kinds: Iterable[type], noun: str, made_in: Cell | str) -> None:
    """Raise if one of these classes, or a parent, has been replaced by a newer class of its name."""
    kinds = list(kinds)
    for kind in kinds:
        old = _replaced_parent(kind)
        if old is not None:
            problem = f"{old.__name__} has been defined again, but this {noun} still holds the old {old.__name__}"
            parent = "" if old is kind else f", as the parent of {kind.__name__}"
            raise OceanError(f"{problem}{parent}.", run_again_advice(stale_classes(kinds), made_in))


def has_redefined(namespace: dict[str, Any]) -> bool:
    """Has a class of this notebook been replaced, and is the old one still in use?"""
    kinds = {value if isinstance(value, type) else type(value) for value in list(namespace.values())}
    family = {cls for kind in kinds for cls in kind.__mro__ if cls.__module__.startswith(("__main__", "ocean_widgets"))}
    # A world or a list may hold the only objects of an old class, which is then found through its parent.
    relatives: set[type] = set().union(*map(type.__subclasses__, family))
    return any(_newest(cls) is not cls for cls in family | relatives)


def refuse_stale_object(thing: Thing) -> Thing:
    """Give the object back, unless its methods would run a class that has been replaced.

    An old object of a plain class is left to Python's usual ways, as long as its class's name is all that has moved on.
    """
    kind = type(thing)
    if kind.__module__ != "__main__" or (facts_of(thing) is None and _newest(kind) is not kind):
        return thing
    if (old := _replaced_parent(kind)) is None:
        return thing
    relation = "an object of" if old is kind else "built on"
    problem = f"{old.__name__} has been defined again, but this {kind.__name__} is still {relation} the old one."
    raise OceanError(problem, run_again_advice(stale_classes([kind]), f"the cell that makes this {kind.__name__}."))


def _replaced_parent(kind: type) -> type | None:
    for cls in kind.__mro__:
        if not cls.__module__.startswith(_NEVER_REPLACED) and _newest(cls) is not cls:
            return cls
    return None


def _newest(cls: type) -> type:
    """The class that has replaced this one, or else this one."""
    namespace = _home(cls)
    if namespace is None:
        return cls
    current = namespace.get(cls.__name__, cls)
    # `class Minnow(Minnow)` builds on the old class; it does not replace it.
    if current is cls or not isinstance(current, type) or issubclass(current, cls):
        return cls
    return current if _home(current) is namespace and current.__name__ == cls.__name__ else cls


def _home(cls: type) -> dict[str, Any] | None:
    """The notebook or module at whose top level the class was defined. A plain class does not record that."""
    definition = definition_of(cls)
    is_plain = not definition.hooks and cls.__module__ == "__main__" and cls.__qualname__ == cls.__name__
    return shell().user_ns if is_plain and shell() is not None else definition.namespace
