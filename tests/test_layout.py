"""The source keeps to its layout. `lint-imports` holds which folder may import which."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "ocean_widgets"
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for path in PACKAGE.rglob("*.py")
}
CORE = ("ocean_widgets.engine", "ocean_widgets.grid", "ocean_widgets.scene")
# A simulation showing or saving itself, and from_text finding its classes.
UPWARD = {
    ("ocean_widgets.engine.simulation", "ocean_widgets.widgets.display"),
    ("ocean_widgets.engine.simulation", "ocean_widgets.render.save"),
    ("ocean_widgets.engine.simulation", "ocean_widgets.publishing.page.save"),
    ("ocean_widgets.grid.world", "ocean_widgets.creatures"),
}


def imports(tree):
    """Each module and name that it imports, lazily or for type checking too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"Write this import with its whole name:    {ast.unparse(node)}"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield (whole, "") if whole in TREES else (node.module, alias.name)


def test_there_is_no_import_circle():
    graph = {name: {each for each, _ in imports(tree) if (name, each) not in UPWARD} for name, tree in TREES.items()}
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as circle:
        pytest.fail(" <- ".join(circle.args[1]))


def test_no_file_outside_the_core_touches_a_private_name_of_it():
    def private_attributes(tree):
        nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
        return [node for node in nodes if re.fullmatch(r"_[a-zA-Z]\w*[^_]", node.attr)]

    ours = {node.attr for name, tree in TREES.items() if name.startswith(CORE) for node in private_attributes(tree)}
    ours -= {"_replace", "_asdict", "_getframe"}  # Python's own
    touches = []
    for name, tree in TREES.items():
        if not name.startswith(CORE):
            others = (node for node in private_attributes(tree) if ast.unparse(node.value) not in ("self", "cls"))
            touches += [(name, node.attr) for node in others if node.attr in ours]
            touches += [(name, each) for module, each in imports(tree) if module.startswith(CORE) and each[:1] == "_"]
            touches += [(name, each) for each in re.findall(r"_ow_\w*", ast.unparse(tree))]
    assert touches == []


def test_no_file_reads_opcodes():
    assert [name for name, tree in TREES.items() if {"dis", "opcode"} & {each for each, _ in imports(tree)}] == []
