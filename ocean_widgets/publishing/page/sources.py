"""Finding the source of a student's class or function, and the names that it uses."""

import ast
import functools
import linecache
import symtable
import sys
import warnings
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from ocean_widgets.diagnostics.definition import definition_of
from ocean_widgets.diagnostics.shell import shell
from ocean_widgets.diagnostics.student_code import functions_in, is_student_file
from ocean_widgets.publishing.page.scopes import Definition, Function, definitions_in, first_line


class Source(NamedTuple):
    """A definition, and the text of the cell or file that it is in."""

    text: str
    node: Definition

    def surrounding(self) -> list[Definition]:
        """The classes and functions that it is inside, outermost first."""
        statement = next(each for each in parse(self.text).body if self.node in ast.walk(each))
        return [each for each in definitions_in(statement) if each is not self.node and self.node in ast.walk(each)]


@functools.cache  # a node stands for its definition, so a text must always give the same nodes
def parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python gave them when it compiled the code
            return ast.parse(text)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def text_of(filename: str) -> str:
    return "".join(linecache.getlines(filename))


def student_texts() -> list[str]:
    """Each cell and file that Python has kept, in the order in which it met them."""
    return [text_of(filename) for filename in list(linecache.cache) if is_student_file(filename)]


def source_of_function(code: CodeType) -> Source | None:
    text = text_of(code.co_filename)
    found = [
        node
        for node in definitions_in(parse(text))
        if first_line(node) == code.co_firstlineno and getattr(node, "name", "<lambda>") == code.co_name
    ]
    if len(found) > 1:  # lambdas on one line
        found.sort(key=lambda node: _overlap(node.body, code) if isinstance(node, ast.Lambda) else ())
    return Source(text, found[-1]) if found else None


def methods_in_body(cls: type) -> list[FunctionType]:
    functions = (function for value in vars(cls).values() for function in functions_in(value))
    prefix = f"{cls.__qualname__}."
    return [each for each in functions if each.__code__.co_qualname.startswith(prefix) and is_students(each)]


def is_students(function: FunctionType) -> bool:
    return is_student_file(function.__code__.co_filename)


def source_of_class(cls: type) -> Source | None:
    """A method shows which statement made the class. With none, it is the latest statement that could have."""
    for method in methods_in_body(cls):
        if source := source_of_function(method.__code__):
            for node in reversed(source.surrounding()):
                if isinstance(node, ast.ClassDef) and node.name == cls.__name__:
                    return Source(source.text, node)
    for text in (each for each in _texts_that_may_define(cls) if cls.__name__ in each):
        named = [each for each in definitions_in(parse(text)) if isinstance(each, ast.ClassDef)]
        for node in sorted((each for each in named if each.name == cls.__name__), key=first_line, reverse=True):
            outer = [getattr(each, "name", "") for each in Source(text, node).surrounding()]
            if [*outer, node.name] == cls.__qualname__.replace(".<locals>", "").split("."):
                return Source(text, node)
    return None


def namespace_of(cls: type) -> dict[str, Any] | None:
    """The variables of the notebook or file in which the class was written, if the class shows which that is."""
    known = definition_of(cls).namespace or next((each.__globals__ for each in methods_in_body(cls)), None)
    if known is None and cls.__module__ != "__main__" and cls.__module__ in sys.modules:
        return vars(sys.modules[cls.__module__])
    return known


def global_names(module: ast.Module, depth: int) -> list[str]:
    """The globals that are used in the scope which is that deep in the module. An attribute's name is not one."""
    tables = [symtable.symtable(ast.unparse(module), "game", "exec")]
    for _ in range(depth):
        tables = [child for table in tables for child in table.get_children()]
    for table in tables:
        tables += table.get_children()
    return sorted({symbol.get_name() for table in tables for symbol in table.get_symbols() if symbol.is_global()})


class ClassBody(ast.NodeVisitor):
    """The outside names that a class statement `reads` and `calls` as it runs, and those that its body `sets`."""

    def __init__(self, node: ast.ClassDef, given_parents: dict[int, type]) -> None:
        self.reads: list[str] = []
        self.calls: list[str] = []
        self.sets: set[str] = set()
        parents = [each for position, each in enumerate(node.bases) if position not in given_parents]
        self._visit_all([*map(_as_call, node.decorator_list), *parents, *node.keywords, *node.body])

    def visit(self, node: ast.AST) -> None:
        match node:
            case ast.Name(name, ast.Load()):
                self.reads += [name] * (name not in self.sets)
            case ast.Name(name):
                self.sets.add(name)
            case ast.alias(name, other_name):
                self.sets.add(other_name or name.partition(".")[0])
            case ast.Assign(targets, value):
                self._visit_all([value, *targets])
            case ast.AnnAssign(target, _, assigned):
                self._visit_all([assigned, target] if assigned else [])
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._visit_all(node.generators)
                self.generic_visit(node)
            case _:
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                    self.calls.append(node.func.id)
                if isinstance(node, Function):
                    decorators = map(_as_call, getattr(node, "decorator_list", ()))
                    self._visit_all([*decorators, *node.args.defaults, *filter(None, node.args.kw_defaults)])
                else:
                    self.generic_visit(node)
                if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                    self.sets.add(node.name)

    def _visit_all(self, nodes: list[Any]) -> None:
        for node in nodes:
            self.visit(node)


def literals_in(statements: list[ast.stmt]) -> Iterator[tuple[str, object, ast.stmt]]:
    """Each name that one of the statements sets to a plain value, with that value and the statement."""
    for statement in statements:
        targets = statement.targets if isinstance(statement, ast.Assign) else []
        try:
            value = ast.literal_eval(getattr(statement, "value", ""))
        except (ValueError, TypeError, SyntaxError):
            continue
        for target in targets:
            if isinstance(target, ast.Name):
                yield target.id, value, statement
            elif isinstance(target, ast.Tuple) and isinstance(value, tuple):
                pairs = zip(target.elts, value, strict=False)
                yield from ((name.id, each, statement) for name, each in pairs if isinstance(name, ast.Name))


def _as_call(decorator: ast.expr) -> ast.Call:
    return ast.Call(decorator, [], [])


def _overlap(body: ast.expr, code: CodeType) -> tuple[int, int, int]:
    """How much of the code's work lies within that expression. Of two that hold as much, the inner counts for more."""
    start, end = (body.lineno, body.col_offset), (body.end_lineno, body.end_col_offset)
    spans: list[Any] = [((top, left), (bottom, right)) for top, bottom, left, right in code.co_positions() if right]
    return sum(start <= first and last <= end for first, last in spans), *start


def _texts_that_may_define(cls: type) -> Iterator[str]:
    definition = definition_of(cls)
    yield text_of(definition.filename) if definition.filename else ""
    if cls.__module__ == "__main__" and shell() is not None:
        cells = shell().history_manager.input_hist_parsed
        yield from reversed(cells if definition.cell is None else cells[: definition.cell + 1])
    yield from reversed(student_texts()) if cls.__module__ == "__main__" else ()
    yield text_of(getattr(sys.modules.get(cls.__module__), "__file__", None) or "")
