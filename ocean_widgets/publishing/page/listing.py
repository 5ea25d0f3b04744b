"""The one text of a page's code. It is what "See the code" shows, and what classes and functions are made from."""

import ast
import contextlib
import pprint
import sys
import textwrap
from collections.abc import Iterable, Sequence
from types import ModuleType

from ocean_widgets.publishing.page.scopes import definitions_in, first_line
from ocean_widgets.publishing.page.sources import Source, literals_in, parse, student_texts
from ocean_widgets.publishing.page.thaw import Address

_LONGEST_VALUE = 2_000  # letters


def listing(sources: Sequence[Source], variables: Iterable[tuple[str, object]]) -> tuple[str, list[Address]]:
    """The text, and where each source is in it. The lines for the global variables are only there to be read."""
    nodes = {source.node for source in sources}
    outermost = {each: next((node for node in each.surrounding() if node in nodes), each.node) for each in sources}
    listed = sorted({Source(source.text, node) for source, node in outermost.items()}, key=reading_order)
    blocks = _variable_blocks(variables, {getattr(source.node, "name", "") for source in listed})
    lines = {}
    for source in listed:
        lines[source.node] = 1 + sum(block.count("\n") + 3 for block in blocks)
        blocks.append(_text_of(source))
    addresses = [Address(lines[outermost[each]], definitions_in(outermost[each]).index(each.node)) for each in sources]
    return "\n\n\n".join(blocks) + "\n", addresses


def reading_order(source: Source) -> tuple[int, int, int]:
    texts, text = [each.strip() for each in student_texts()], source.text.strip()
    return texts.index(text) if text in texts else -1, first_line(source.node), source.node.col_offset


def _text_of(source: Source) -> str:
    """As it was typed, if those lines can stand alone."""
    node = source.node
    typed = textwrap.dedent("\n".join(source.text.split("\n")[first_line(node) - 1 : node.end_lineno]))
    is_same = [ast.dump(each) for each in parse(typed).body] == [ast.dump(node)]
    return typed if is_same and first_line(parse(typed).body[0]) == 1 else ast.unparse(node)


def _variable_blocks(variables: Iterable[tuple[str, object]], defined: set[str]) -> list[str]:
    modules, imported, values = set(), dict[str, set[str]](), []
    for name, value in variables:
        own_name = getattr(value, "__name__", name) if callable(value) or isinstance(value, ModuleType) else name
        as_named = own_name if own_name == name else f"{own_name} as {name}"
        if isinstance(value, ModuleType):
            modules.add(f"import {as_named}")
        elif home := _home_of(own_name, value):
            imported.setdefault(home, set()).add(as_named)
        elif name not in defined and not name.startswith("__"):
            values.append(_assignment(name, value))
    imports = sorted(modules) + [f"from {home} import {', '.join(sorted(imported[home]))}" for home in sorted(imported)]
    return ["\n".join(lines) for lines in (imports, dict.fromkeys(values)) if lines]


def _home_of(name: str, value: object) -> str | None:
    homes = ("ocean_widgets", "math", "random", str(getattr(value, "__module__", "")))
    modules = (sys.modules.get(home) for home in homes if home != "__main__")
    return next((each.__name__ for each in modules if each and vars(each).get(name, each) is value), None)


def _assignment(name: str, value: object) -> str:
    """The statement that set it, if that gave it this value and set nothing else."""
    if isinstance(value, str | int | float | list | tuple | dict | set | None):
        with contextlib.suppress(Exception):  # comparing or showing a value may run a student's code
            for text in (each for each in reversed(student_texts()) if name in each):
                for other, typed, statement in literals_in(parse(text).body):
                    if other == name and typed == value and ast.unparse(statement).startswith(f"{name} = "):
                        return ast.get_source_segment(text, statement) or ""
            shown = pprint.pformat(value, width=100, compact=True, sort_dicts=False)
            if len(shown) <= _LONGEST_VALUE and ast.literal_eval(shown) == value:
                return f"{name} = {shown}"
    return f"# {name} is the {type(value).__name__} that was saved with the game."
