"""Reading code through `ast`. Code whose source cannot be had reads as empty."""

import ast
import functools
import inspect
import linecache
import warnings
from collections.abc import Iterator
from types import CodeType

from ocean_widgets.diagnostics.student_code import SourceLine, methods_of

Function = ast.FunctionDef | ast.AsyncFunctionDef


def nodes_in_file(filename: str) -> list[ast.AST]:
    """Every node of a file or a cell. IPython keeps a cell's source with its magics already turned into Python."""
    return _parse("".join(linecache.getlines(filename)))


@functools.lru_cache(maxsize=64)
def _parse(source: str) -> list[ast.AST]:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python gave them when it compiled the code
            return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return []


def function_of(code: CodeType) -> Function | None:
    """The `def` statement that the code came from."""
    return _functions("".join(linecache.getlines(code.co_filename))).get((code.co_name, code.co_firstlineno))


@functools.lru_cache(maxsize=64)
def _functions(source: str) -> dict[tuple[str, int], Function]:
    """By name and first line."""
    functions = (each for each in _parse(source) if isinstance(each, Function))
    return {(each.name, [*each.decorator_list, each][0].lineno): each for each in functions}


def nodes_in(code: CodeType) -> list[ast.AST]:
    function = function_of(code)
    return list(_walk(function)) if function else []


@functools.lru_cache(maxsize=512)
def _walk(function: Function) -> tuple[ast.AST, ...]:
    return tuple(ast.walk(function))


def nodes_on(source: SourceLine) -> list[ast.AST]:
    """The expressions that touch one line."""
    expressions = (node for node in nodes_in_file(source.code.co_filename) if isinstance(node, ast.expr))
    return [node for node in expressions if node.lineno <= (source.line or 0) <= (node.end_lineno or 0)]


def attributes(nodes: list[ast.AST], use: type[ast.expr_context] = ast.Load) -> list[ast.Attribute]:
    """Each `x.name` that is read or, with `ast.Store`, set."""
    return [node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, use)]


def parameters(function: Function) -> list[str]:
    """Those that can be given by position."""
    return [each.arg for each in (*function.args.posonlyargs, *function.args.args)]


def variables(nodes: list[ast.AST]) -> set[str]:
    """The parameters, and the plain names that are set."""
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return stored | {node.arg for node in nodes if isinstance(node, ast.arg)}


def called(nodes: list[ast.AST]) -> list[str]:
    """What is called, as it is written: "todo", "self.move"."""
    return [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)]


def assignments(cls: type, name: str) -> Iterator[tuple[type, SourceLine]]:
    """Each place where the class or a parent sets that attribute, nearest class first."""
    for owner in cls.__mro__:
        for code in (inspect.unwrap(method).__code__ for method in methods_of(owner).values()):
            stores = attributes(nodes_in(code), ast.Store)
            yield from ((owner, SourceLine(code, each.lineno)) for each in stores if each.attr == name)
