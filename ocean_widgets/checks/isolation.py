"""Keeping a check from leaving any trace in the notebook."""

import io
import itertools
import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from types import CellType, FunctionType
from typing import Any, NoReturn

from ocean_widgets.core.member import Member
from ocean_widgets.core.mistakes.student_code import is_student_class, is_student_file, nested_code
from ocean_widgets.core.simulation import Simulation
from ocean_widgets.core.snapshot import ClassVariables, Snapshot
from ocean_widgets.drawing.errors import OceanError

_ABSENT: Any = object()


class Sink(io.TextIOBase):
    """Takes the place of the cell's output, and keeps none of it."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


class Reach:
    """All that some classes can get at by name: other classes, global variables, closures and defaults."""

    def __init__(self, classes: Iterable[type]) -> None:
        self.classes: list[type] = []
        self.globals: list[tuple[dict[str, Any], str]] = []
        self.cells: list[CellType] = []
        self.values: list[object] = []
        seen: set[int] = set()
        waiting: list[object] = list(classes)
        while waiting:
            thing = waiting.pop()
            if id(thing) not in seen:
                seen.add(id(thing))
                self.values.append(thing)
                waiting += self._explore(thing)

    def look_up(self, name: str) -> object:
        """The global variable or class that the code knows by that name, or None."""
        named = (space[name] for space, used in self.globals if used == name and name in space)
        return next(named, None) or next((cls for cls in self.classes if cls.__name__ == name), None)

    def _explore(self, thing: object) -> list[object]:
        if isinstance(thing, type):
            if not (issubclass(thing, Member) or is_student_class(thing)):
                return []
            self.classes.append(thing)
            return [*thing.__bases__, *(value for name, value in vars(thing).items() if not name.startswith("_ow_"))]
        if isinstance(thing, classmethod | staticmethod):
            return [thing.__func__]
        if isinstance(thing, property):
            return [thing.fget, thing.fset]
        if not isinstance(thing, FunctionType) or not is_student_file(thing.__code__.co_filename):
            return [type(thing)]
        space = thing.__globals__
        names = sorted({name for code in nested_code(thing.__code__) for name in code.co_names})
        self.globals += [(space, name) for name in names]
        self.cells += thing.__closure__ or ()
        held = [space[name] for name in names if name in space] + [_contents(cell) for cell in thing.__closure__ or ()]
        return [*held, thing.__defaults__, thing.__kwdefaults__, vars(thing)]


class OutOfBounds:
    """Stands in for a world on screen, or one of its members, which a check must neither use nor change."""

    def __init__(self, name: str, thing: object) -> None:
        meant = "self" if isinstance(thing, Member) else "self.scene" if hasattr(thing, "sprites") else "self.world"
        vars(self)["_ow_words"] = (
            f"It used the variable {name}, which belongs to one cell of your notebook, so it works nowhere else.",
            f"Inside a class, write {meant} in place of {name}.",
        )

    def __getattr__(self, *_: object) -> NoReturn:
        raise OceanError(*vars(self)["_ow_words"])

    __setattr__ = __getattr__


@contextmanager
def isolated(reach: Reach, sink: Sink, seed: int) -> Iterator[None]:
    """Within this block chance is seeded and prints vanish. After it, all within reach is as it was."""
    with ExitStack() as undo:
        undo.enter_context(redirect_stdout(sink))
        undo.enter_context(redirect_stderr(sink))
        undo.callback(random.setstate, random.getstate())
        random.seed(seed)
        if (numpy_random := sys.modules.get("numpy.random")) is not None:
            undo.callback(numpy_random.set_state, numpy_random.get_state())
            numpy_random.seed(seed)
        undo.callback(ClassVariables(reach.classes).restore)
        undo.callback(Snapshot(reach.values).restore)
        for cls in reach.classes:
            for name, value in list(vars(cls).items()):
                if isinstance(value, itertools.count):
                    undo.callback(setattr, cls, name, value)
                    setattr(cls, name, _stand_in(name, value))
        for space, name in reach.globals:
            undo.callback(_rebind, space, name, space.get(name, _ABSENT))
            if name in space:
                space[name] = _stand_in(name, space[name])
        for cell in reach.cells:
            if (value := _contents(cell)) is not _ABSENT:
                undo.callback(setattr, cell, "cell_contents", value)
        yield


def _stand_in(name: str, value: object) -> object:
    """What the answer gets in place of a value that could not be put back afterwards."""
    if isinstance(value, itertools.count):  # it cannot be wound back, and only its repr tells where it is
        with suppress(ValueError):
            return itertools.count(*map(int, repr(value).removeprefix("count(").removesuffix(")").split(",")))
    if isinstance(value, Simulation) or (isinstance(value, Member) and value._ow_home is not None):
        return OutOfBounds(name, value)
    return value


def _rebind(space: dict[str, Any], name: str, value: object) -> None:
    if value is _ABSENT:
        space.pop(name, None)
    else:
        space[name] = value


def _contents(cell: CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return _ABSENT
