"""The one walker that saves state and puts it back: for Reset, `save`, `sweep` and the checks."""

import random
import sys
from array import array
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from operator import is_
from types import BuiltinMethodType, CellType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, ClassVar, TypeAlias

from ocean_widgets.diagnostics.student_code import closure_of, is_student_class, is_student_file, nested_code
from ocean_widgets.engine import iterators
from ocean_widgets.engine.attributes import AttributeReader

Named: TypeAlias = Iterable[tuple[str, Any]]  # values, each with the name by which a student knows it
Setter: TypeAlias = Callable[[Any], object]

_ATOMS = {int, float, bool, str, bytes, type(None)}
_CONTAINERS = {dict, list, set, tuple}
_CODE = type, FunctionType, MethodType, BuiltinMethodType, classmethod, staticmethod, property
_UNSET: Any = object()


class Subclassable:
    """The parent of all that students subclass. A snapshot saves these as it saves a student's own classes."""

    __slots__ = ()


class Restorable:
    """One of the engine's own objects. A snapshot saves its `saved` attributes, and goes on into the `walked` ones."""

    __slots__ = ()
    saved: ClassVar[tuple[str, ...]] = ()
    walked: ClassVar[tuple[str, ...]] = ()

    def before_restore(self, state: dict[str, Any]) -> None:
        """Called while everything is still as it is now, with the attributes that are about to come back."""

    def after_restore(self) -> None:
        """Called when everything is back."""


class Snapshot:
    """The state of some objects and of all that they hold, restorable into those very objects.

    A deep copy would leave the student's own variables pointing at the originals. This goes into containers,
    arrays, random generators, and instances of our classes and of students', except those that `skip` rejects.

    With `follow_code` it also goes into their classes, and, unless `follow_globals` is off, the globals and closures
    that their methods name. It then swaps each iterator for a copy until `release`, and names in `unrestorable` the
    ones that it cannot copy.

    The generators behind `random` and `numpy.random` are nobody's own, however they are reached, as by
    `from random import choice`. See random_state.py.
    """

    def __init__(
        self,
        roots: Iterable[object],
        *,
        follow_code: bool = False,
        follow_globals: bool = True,
        skip: Callable[[Any], bool] | None = None,
    ) -> None:
        self.classes: list[type] = []
        self.globals: list[tuple[dict[str, Any], str, Any]] = []  # namespace, name and value
        self.generators: list[Any] = []  # of random numbers
        self.unrestorable: list[str] = []
        self._follow_code, self._follow_globals = follow_code, follow_globals
        self._contents: list[tuple[Callable[[Any, Any], object], Any, Any]] = []
        self._objects: list[tuple[object, dict[str, Any]]] = []
        self._parts: list[tuple[Restorable, dict[str, Any]]] = []
        self._iterators: dict[int, tuple[Iterator[Any], list[Setter]]] = {}
        self._reader = AttributeReader()
        self._without_contents: set[type] = set()  # so that a crowd's class is asked only once
        seen = {id(each): each for each in _shared_generators()}  # holding an object stops its id being used again
        waiting: list[tuple[str, Any]] = [(type(root).__name__, root) for root in roots]
        while waiting:
            name, thing = waiting.pop()
            if type(thing) not in _ATOMS and id(thing) not in seen:
                seen[id(thing)] = thing
                if not (skip and isinstance(thing, Subclassable) and skip(thing)):
                    waiting.extend(self._save(name, thing))
        self._set_iterators(copies=True)

    def restore(self) -> None:
        """Put everything back. A snapshot can be restored any number of times."""
        self._restore_values()
        self._set_iterators(copies=True)

    def release(self) -> None:
        """Put everything back for the last time."""
        self._restore_values()
        self._set_iterators(copies=False)

    def _restore_values(self) -> None:
        for part, state in self._parts:
            part.before_restore(state)
        for put_back, thing, contents in self._contents:
            put_back(thing, contents)
        for namespace, name, value in self.globals:
            if value is _UNSET:
                namespace.pop(name, None)
            else:
                namespace[name] = value
        reader = AttributeReader()
        for thing, state in self._objects:
            for name in reader.attributes(thing).keys() - state.keys():
                object.__delattr__(thing, name)
        for thing, state in (*self._objects, *self._parts):
            for name, value in state.items():
                object.__setattr__(thing, name, value)
        for part, _ in self._parts:
            part.after_restore()

    def _set_iterators(self, *, copies: bool) -> None:
        for key, (iterator, setters) in self._iterators.items():
            if copies:
                kept, iterator = iterators.split(iterator)
                self._iterators[key] = kept, setters
            for setter in setters:
                setter(iterator)

    def _save(self, name: str, thing: Any) -> Named:
        """Save one object, and give what it holds."""
        if type(thing) in _CONTAINERS:
            return self._save_contents(name, thing)
        if isinstance(thing, Restorable):
            self._parts.append((thing, {each: getattr(thing, each) for each in thing.saved}))
            return [(name, getattr(thing, each)) for each in thing.walked]
        if isinstance(thing, _CODE):
            return self._save_code(name, thing) if self._follow_code else ()
        return self._save_object(name, thing)

    def _save_object(self, name: str, thing: Any) -> Named:
        if type(thing) not in self._without_contents:
            yield from self._save_contents(name, thing)
        if isinstance(thing, (Subclassable, SimpleNamespace)) or is_student_class(type(thing)):
            state = self._reader.attributes(thing)
            self._objects.append((thing, state))
            yield from self._held(state.items(), partial(object.__setattr__, thing))
            yield name, type(thing)

    def _save_contents(self, name: str, thing: Any) -> Named:
        if isinstance(thing, dict):
            if "__builtins__" not in thing:  # someone kept globals(): restoring that would undo the whole notebook
                self._contents.append((_refill, thing, thing.copy()))
                if not _are_plain(thing.values()):
                    yield from self._held(thing.items(), thing.__setitem__, name)
        elif isinstance(thing, (list, deque)):
            self._contents.append((_refill, thing, list(thing)))
            if not _are_plain(thing):
                yield from self._held(enumerate(thing), thing.__setitem__, name)
        elif isinstance(thing, (set, tuple, frozenset)):
            if isinstance(thing, set):
                self._contents.append((_refill, thing, list(thing)))
            if not _are_plain(thing):
                yield from ((name, each) for each in thing)
        elif isinstance(thing, (array, bytearray)):
            self._contents.append((_overwrite, thing, thing[:]))
        elif (numpy := sys.modules.get("numpy")) and isinstance(thing, numpy.ndarray) and thing.flags.writeable:
            self._contents.append((_overwrite_numpy, thing, thing.copy()))
        elif isinstance(thing, random.Random) and not isinstance(thing, random.SystemRandom):
            self.generators.append(thing)
            self._contents.append((random.Random.setstate, thing, thing.getstate()))
        elif (numpy_random := sys.modules.get("numpy.random")) and isinstance(thing, numpy_random.RandomState):
            self.generators.append(thing)
            self._contents.append((numpy_random.RandomState.set_state, thing, thing.get_state(legacy=False)))
        elif numpy_random and isinstance(thing, numpy_random.Generator):
            self.generators.append(thing)
            self._contents.append((_set_numpy_state, thing, thing.bit_generator.state))
        elif isinstance(thing, Iterator) and not is_student_class(type(thing)) and not iterators.is_finished(thing):
            self.unrestorable.append(f"{name} ({iterators.describe(thing)})")
        elif isinstance(thing, Subclassable):
            self._without_contents.add(type(thing))

    def _save_code(self, name: str, thing: Any) -> Named:
        if isinstance(thing, type):
            if issubclass(thing, Subclassable) or is_student_class(thing):
                self.classes.append(thing)
                self._contents.append((_restore_class, thing, vars(thing).copy()))
                variables = [(key, value) for key, value in vars(thing).items() if not _is_our_method(value)]
                yield from self._held(variables, partial(setattr, thing))
                yield from ((name, parent) for parent in thing.__bases__)
        elif isinstance(thing, FunctionType):
            yield from self._save_function(name, thing) if self._follow_globals else ()
        else:
            parts = ("__func__", "__self__", "fget", "fset")
            yield from ((name, getattr(thing, part, None)) for part in parts)

    def _save_function(self, name: str, function: FunctionType) -> Named:
        if vars(function):  # this holds what a decorator has wrapped
            yield name, vars(function)
        if not is_student_file(function.__code__.co_filename):
            return
        names = {each: None for code in nested_code(function.__code__) for each in code.co_names}
        modules = [each for each in map(function.__globals__.get, names) if isinstance(each, ModuleType)]
        for module in modules:  # as in solutions.Fish
            yield from ((each, vars(module)[each]) for each in names if isinstance(vars(module).get(each), type))
        for namespace in (function.__globals__, *map(vars, filter(_is_student_module, modules))):
            values = [(each, namespace.get(each, _UNSET)) for each in names]
            self.globals += [(namespace, each, value) for each, value in values]
            yield from self._held(values, namespace.__setitem__)
        for variable, value in closure_of(function).items():
            cell = (function.__closure__ or ())[function.__code__.co_freevars.index(variable)]
            self._contents.append((_set_cell, cell, value))
            yield from self._held([("cell_contents", value)], partial(setattr, cell), variable)
        yield from ((name, function.__defaults__), (name, function.__kwdefaults__))

    def _held(self, items: Iterable[tuple[Any, Any]], put: Callable[[Any, Any], object], name: str = "") -> Named:
        """The values to go on into. An iterator is set aside instead, with the way to put a copy in its place."""
        for key, value in items:
            if type(value) in _ATOMS:
                continue
            if self._follow_code and iterators.can_copy(value):
                self._iterators.setdefault(id(value), (value, []))[1].append(partial(put, key))
            else:
                yield name or key, value


def _are_plain(values: Collection[Any]) -> bool:
    """Are they all numbers, texts, or tuples of those, such as Locations? No Python code runs for each item."""
    kinds = set(map(type, values))
    if kinds <= _ATOMS:
        return True
    are_tuples = all(
        issubclass(kind, tuple) and not kind.__dictoffset__ and not is_student_class(kind) for kind in kinds
    )
    return are_tuples and set(map(type, chain.from_iterable(values))) <= _ATOMS


def _is_our_method(value: Any) -> bool:
    """Most of what a provided class holds is a plain method or property, which leads nowhere."""
    if type(value) is property:
        return _is_our_method(value.fget) and (value.fset is None or _is_our_method(value.fset))
    return type(value) is FunctionType and not (value.__dict__ or is_student_file(value.__code__.co_filename))


def _shared_generators() -> list[object]:
    modules = filter(None, map(sys.modules.get, ("random", "numpy.random")))
    return [module.shuffle.__self__ for module in modules]


def _is_student_module(module: ModuleType) -> bool:
    filename = vars(module).get("__file__")
    return filename is not None and is_student_file(filename)


def _class_variables(body: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in body.items() if not name.startswith("__")}


def _restore_class(cls: type, body: dict[str, Any]) -> None:
    now = vars(cls)
    if all(map(is_, now.values(), body.values())) and list(now) == list(body):  # as nearly every class is
        return
    current, saved = _class_variables(now), _class_variables(body)
    for name in current.keys() - saved.keys():
        delattr(cls, name)
    for name, value in saved.items():
        if current.get(name, _UNSET) is not value:  # every write empties Python's caches for the class
            setattr(cls, name, value)


def _set_cell(cell: CellType, value: object) -> None:
    cell.cell_contents = value


def _refill(container: Any, contents: Any) -> None:
    container.clear()
    (container.update if isinstance(container, dict | set) else container.extend)(contents)


def _overwrite(sequence: Any, contents: Any) -> None:
    sequence[:] = contents


def _overwrite_numpy(values: Any, contents: Any) -> None:
    values[...] = contents


def _set_numpy_state(generator: Any, state: Any) -> None:
    generator.bit_generator.state = state
