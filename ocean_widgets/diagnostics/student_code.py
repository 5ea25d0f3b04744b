"""Telling a student's code from everyone else's."""

import contextlib
import functools
import inspect
import linecache
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from ocean_widgets.diagnostics.worked_answers import is_worked_answer

_SEARCHED = [Path(each) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each]
_NOT_STUDENTS = (
    Path(__file__).parents[1],
    Path(sysconfig.get_path("stdlib")),
    Path(linecache.__file__).parent,  # in a browser the standard library is a zip file, which sysconfig does not name
    *(each for each in _SEARCHED if any(each.glob("*.dist-info"))),  # as `pip install --target` leaves a folder
)
_CACHED: Any = type(functools.cache(print))
_BASES = ("ocean_widgets.engine", "ocean_widgets.grid", "ocean_widgets.scene")


class SourceLine(NamedTuple):
    """One line of one function."""

    code: CodeType
    line: int

    def __str__(self) -> str:
        name = self.code.co_name
        place = f"line {self.line}" if name == "<module>" else f"in {name}, line {self.line}"
        text = linecache.getline(self.code.co_filename, self.line).strip()
        return f"{place}:    {text}" if text and not is_worked_answer(self.code.co_filename, self.line) else place

    @classmethod
    def start_of(cls, function: FunctionType) -> "SourceLine":
        return cls(function.__code__, function.__code__.co_firstlineno)


@functools.lru_cache(maxsize=512)
def is_student_file(filename: str) -> bool:
    """True for a notebook cell or a script; False for this package, Python itself and anything installed."""
    path = Path(filename)
    installed = {"site-packages", "dist-packages"}.intersection(path.parts)
    return not (filename.startswith("<frozen") or installed or any(map(path.is_relative_to, _NOT_STUDENTS)))


def is_student_class(cls: type) -> bool:
    """True for a class defined in a notebook cell or a script."""
    if cls.__module__ == "__main__":
        return True
    if cls.__module__.partition(".")[0] in sys.stdlib_module_names:
        return False
    filename = getattr(sys.modules.get(cls.__module__), "__file__", None)
    return filename is None or is_student_file(filename)


def is_base(thing: object) -> bool:
    """True for World, Scene, Actor, Sprite, Mover and what they are made of, and for the methods of those."""
    return str(getattr(thing, "__module__", "")).startswith(_BASES)


def is_cell(frame: FrameType) -> bool:
    """True for the top level of a notebook's cell or a script."""
    return frame.f_code.co_name == "<module>" and is_student_file(frame.f_code.co_filename)


def is_student_method(code: CodeType) -> bool:
    """True for a function that a student wrote directly inside a class."""
    outer = code.co_qualname.rpartition(".")[0]
    is_function = bool(code.co_flags & inspect.CO_OPTIMIZED)
    return is_function and bool(outer) and not outer.endswith(">") and is_student_file(code.co_filename)


def stack(top: FrameType | None, base: FrameType | None = None) -> list[FrameType]:
    """The frames that `base` has called, up to `top`, outermost first."""
    frames = []
    while top is not None and top is not base:
        frames.append(top)
        top = top.f_back
    return frames[::-1]


def in_debugger(frames: Iterable[FrameType]) -> bool:
    """Is pdb, or the debugger of JupyterLab or VS Code, holding one of these frames?"""
    modules = (str(frame.f_globals.get("__name__")) for frame in frames)
    return any(module in ("bdb", "pdb") or "pydevd" in module for module in modules)


def methods_of(cls: type) -> dict[str, FunctionType]:
    """The plain functions in a class's own body."""
    return {name: value for name, value in vars(cls).items() if isinstance(value, FunctionType)}


def functions_in(value: object) -> list[FunctionType]:
    """The functions behind one entry of a class's body, without their decorators. A property may have three."""
    if isinstance(value, property):
        parts: list[Any] = [value.fget, value.fset, value.fdel]
    elif isinstance(value, functools.cached_property):
        parts = [value.func]
    else:
        parts = [value.__func__ if isinstance(value, staticmethod | classmethod) else value]
    wrappers = (each for each in parts if isinstance(each, FunctionType | _CACHED))
    return [each for each in map(inspect.unwrap, wrappers) if isinstance(each, FunctionType)]


def closure_of(function: FunctionType) -> dict[str, Any]:
    """The variables of the function in which it was defined, as far as they have been set."""
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):
            values[name] = cell.cell_contents
    return values


def student_method(cls: type, name: str) -> FunctionType | None:
    """The method of that name, if a student wrote it."""
    method = getattr(cls, name, None)
    return method if isinstance(method, FunctionType) and is_student_file(method.__code__.co_filename) else None


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """A function's code, then that of the comprehensions and functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)
