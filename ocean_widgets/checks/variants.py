"""Answers that are made from the model: with no work in them, or with one part of a student's."""

import ast
import types
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import CellType, FunctionType
from typing import Any

from ocean_widgets.checks.answer_code import functions_by_name, own_functions, todos_in
from ocean_widgets.checks.exercise import Exercise
from ocean_widgets.diagnostics.student_code import is_student_class, is_student_file, nested_code
from ocean_widgets.diagnostics.syntax import attributes, function_of, nodes_in
from ocean_widgets.diagnostics.worked_answers import is_our_answer


def parts_of(exercise: Exercise) -> dict[str, FunctionType]:
    """The model's functions that students write. For a function, these are itself and the helpers that it calls."""
    model = exercise.model
    if isinstance(model, type):
        functions = functions_by_name(model)
        return {name: functions[name] for name in exercise.blanks or own_functions(model)}
    named = {name: model.__globals__.get(name) for name in (model.__name__, *model.__code__.co_names)}
    return {name: each for name, each in named.items() if isinstance(each, FunctionType) and _is_beside(each, model)}


def empty_answers(model: Any, exercise: Exercise) -> Iterator[Any]:
    """`pass` under each parent, and what is handed out, both with its blanks deleted and with them doing nothing."""
    if not isinstance(model, type):
        yield _do_nothing
        return
    own = own_functions(model)
    blanks = [name for name in exercise.blanks or own if name != "__init__"]
    idle = dict.fromkeys(blanks, _do_nothing)
    in_parents = {name: _do_nothing for name in blanks if name not in own}
    bodies: list[tuple[Any, Mapping[str, object]]] = [((exercise.base,), {})]
    if model.__bases__ != (exercise.base,):
        bodies.append((model.__bases__, in_parents))
    if exercise.blanks is None:
        bodies.append((model.__bases__, idle))
    elif exercise.blanks:
        inherited = {name: getattr(super(model, model), name, _do_nothing) for name in exercise.blanks}
        bodies += [((model,), inherited | in_parents), ((model,), inherited | idle)]
    for parents, body in bodies:
        with suppress(TypeError):  # a class may refuse to be subclassed
            yield _new_class(model.__name__, parents, body)


def returns_none_on_purpose(answer: Any, exercise: Exercise) -> bool:
    """Is a blank just `return None`, and rightly so? That is work, though it behaves as `pass` does."""
    own = own_functions(answer)
    models = own if exercise.model is None else own_functions(exercise.model)
    names = (name for name in exercise.blanks or models if name in own and name in models)
    return any(_body(own[name]) == _body(models[name]) == ["return None"] for name in names)


def is_unfinished(function: FunctionType) -> bool:
    """True if it has no work in it, or still has a blank."""
    return _has_no_work(function) or bool(todos_in(function))


def with_part(answer: Any, exercise: Exercise, name: str) -> Any:
    """The model, with the student's function of that name in place of its own. None if they have not written it.

    It is the model itself if the function is the model's word for word, which saves trying it.
    """
    model, parts = exercise.model, parts_of(exercise)
    if isinstance(model, type):
        part = (own_functions if name in vars(model) else functions_by_name)(answer).get(name)
    else:
        part = answer if name == model.__name__ else answer.__globals__.get(name)
    if not isinstance(part, FunctionType) or not is_student_file(part.__code__.co_filename) or _has_no_work(part):
        return None
    if _body(part) == _body(parts[name]) and _signature(part) == _signature(parts[name]):
        return model
    if isinstance(model, type):
        return _class_with_part(answer, exercise, name)
    return rebound(answer, parts) if part is answer else rebound(model, {name: part})


def _has_no_work(function: FunctionType) -> bool:
    """A `todo` that was left above the work does not count against it. The rules will show if it is really a blank."""
    return [line for line in _body(function) if not line.startswith("todo(")] in ([], ["pass"], ["..."])


def _class_with_part(answer: type, exercise: Exercise, name: str) -> type | None:
    """It also gets the student's own helpers and class variables, which the part may need."""
    model, part = exercise.model, parts_of(exercise)[name]
    mixed = _new_class(model.__name__, (model,), {})
    classes = {
        key: each for key, each in part.__globals__.items() if isinstance(each, type) and _is_beside(each, model)
    }
    classes[answer.__name__] = mixed
    owner = next(each for each in model.__mro__ if name in vars(each))
    for parent in filter(is_student_class, reversed(answer.__mro__)):
        for key, value in vars(parent).items():
            if key == name or not (hasattr(model, key) or key.startswith("__")):
                setattr(mixed, key, rebound(value, classes, owner) if isinstance(value, FunctionType) else value)
    if name == "__init__":
        # The model's methods need its own variables. Unless a rule names one, a student may call it anything.
        ours, theirs = _variables(part), _variables(functions_by_name(answer)[name])
        words = " ".join(rule.words for rule in exercise.rules)
        if lacking := ours - theirs:
            if len(theirs - ours) < len(lacking) or any(f"`{each}`" in words for each in lacking):
                return None
            mixed.__init__ = _with_variables(mixed.__init__, model, lacking)
    return mixed  # type: ignore[no-any-return]


def _with_variables(constructor: Any, model: type, names: set[str]) -> Any:
    def construct(self: object, *arguments: object, **keywords: object) -> None:
        constructor(self, *arguments, **keywords)
        twin = model()
        for name in names:
            setattr(self, name, getattr(twin, name))

    return construct


def _is_beside(thing: Any, model: Any) -> bool:
    """Is it part of the model's own file, or of another worked answer?"""
    return bool(thing.__module__ == model.__module__) or is_our_answer(thing)


def _new_class(name: str, parents: tuple[type, ...], body: Mapping[str, object]) -> Any:
    """The body is set afterward, so that it is not proofread as a student's class is."""
    cls = types.new_class(name, parents, exec_body=lambda namespace: namespace.update(__module__=__name__))
    for key, value in body.items():
        setattr(cls, key, value)
    return cls


def rebound(function: FunctionType, names: Mapping[str, object], owner: type | None = None) -> FunctionType:
    """A copy to which these global names mean these things, and in which `super()` looks above `owner`."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    closure = tuple(CellType(owner) if name == "__class__" else cell for name, cell in cells)
    made = FunctionType(function.__code__, {**function.__globals__, **names}, None, function.__defaults__, closure)
    made.__kwdefaults__ = function.__kwdefaults__
    return made


def _body(function: FunctionType) -> list[str]:
    node = function_of(function.__code__)
    return [ast.unparse(each) for each in node.body[ast.get_docstring(node) is not None :]] if node else []


def _signature(function: FunctionType) -> object:
    return function.__code__.co_varnames[: function.__code__.co_argcount], repr(function.__defaults__)


def _variables(function: FunctionType) -> set[str]:
    """Those that it sets on `self`."""
    stores = (each for code in nested_code(function.__code__) for each in attributes(nodes_in(code), ast.Store))
    return {each.attr for each in stores if ast.unparse(each.value) == "self"}


def _do_nothing(*_: object, **__: object) -> None:
    return None
