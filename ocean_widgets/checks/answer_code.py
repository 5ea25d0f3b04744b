"""Looking into the code of an answer, which is a class or a function."""

import ast
import inspect
from collections.abc import Callable, Collection, Iterable
from types import FunctionType
from typing import Any

from ocean_widgets.diagnostics.definition import definition_of
from ocean_widgets.diagnostics.student_code import functions_in, is_student_class, nested_code
from ocean_widgets.diagnostics.syntax import nodes_in
from ocean_widgets.diagnostics.worked_answers import hide_code, is_our_answer

_CODE = ast.Attribute, ast.Compare, ast.BoolOp, ast.BinOp, ast.Call, ast.Assign, ast.AugAssign, ast.Return, ast.While


def own_functions(answer: Any) -> dict[str, FunctionType]:
    """The function itself, or the methods and properties in the class's own body, without their decorators."""
    members = vars(answer) if isinstance(answer, type) else {answer.__name__: answer}
    found = {name: each for name, member in members.items() for each in functions_in(member)[:1]}
    # This leaves out functions that a dataclass or the engine has added to the class.
    return {
        name: each
        for name, each in found.items()
        if each.__module__ == answer.__module__
        and each.__code__.co_filename != "<string>"
        and each.__name__ != "__annotate__"
    }


def all_functions(answer: Any) -> list[FunctionType]:
    """Its own functions, and those of each parent that the student wrote."""
    owners = filter(is_student_class, answer.__mro__) if isinstance(answer, type) else [answer]
    return [function for owner in owners for function in _with_setters(owner)]


def _with_setters(owner: Any) -> list[FunctionType]:
    functions = own_functions(owner)
    return [each for name in functions for each in functions_in(vars(owner).get(name)) or [functions[name]]]


def functions_by_name(answer: Any) -> dict[str, FunctionType]:
    """The methods that it has or inherits from a student's class or a worked answer. The nearest of a name wins."""
    owners = (each for each in reversed(answer.__mro__) if is_student_class(each) or is_our_answer(each))
    return {name: function for owner in owners for name, function in own_functions(owner).items()}


def hide_answer(model: Any) -> None:
    """From now on, show none of this model answer's code."""
    if model is not None:
        hide_code(code for function in _with_setters(model) for code in nested_code(function.__code__))


def namespace_of(answer: Any) -> dict[str, Any]:
    """The variables of the notebook or file in which it was written."""
    known = definition_of(answer).namespace if isinstance(answer, type) else None
    return known or next((function.__globals__ for function in all_functions(answer)), {})


def todos_in(function: FunctionType) -> list[str]:
    """The message of each `todo("...")` in a function, in the order written."""
    calls = (node for node in nodes_in(function.__code__) if isinstance(node, ast.Call) and node.args)
    blanks = sorted((call for call in calls if ast.unparse(call.func) == "todo"), key=lambda call: call.lineno)
    return [str(call.args[0].value) for call in blanks if isinstance(call.args[0], ast.Constant)]


def todos_of(answer: Any) -> set[str]:
    """The message of each blank in an answer or its parents."""
    return {message for function in all_functions(answer) for message in todos_in(function)}


def todos_left(answer: Any, reached: Iterable[str]) -> tuple[str, ...]:
    """The blanks in the order to fill them in: those reached in a parent or a helper, then its own as written."""
    own = [message for function in _with_setters(answer) for message in todos_in(function)]
    return tuple(dict.fromkeys([*(message for message in reached if message not in own), *own]))


def has_written(answer: Any, pieces: Collection[str]) -> bool:
    """Is any of these pieces in the methods of the answer or its parents, as `ast.unparse` writes them?"""
    nodes = (node for function in all_functions(answer) for node in nodes_in(function.__code__))
    lines = (ast.unparse(node) for node in nodes if isinstance(node, _CODE))
    return bool(pieces) and any(piece in line for line in lines if not line.startswith("todo(") for piece in pieces)


def calls_of(member: Any, name: str, action: Callable[[], object]) -> list[tuple[object, ...]]:
    """The arguments of each call that the action makes to that method. With none, overriding it would do nothing."""
    if not hasattr(member, name):
        return []
    method, calls = getattr(member, name), []

    def spy(*arguments: object, **keywords: object) -> object:
        calls.append(arguments)
        return method(*arguments, **keywords)

    vars(member)[name] = spy
    action()
    return calls


def takes(function: Callable[..., object], count: int) -> bool:
    """Can it be called with that many arguments?"""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True
