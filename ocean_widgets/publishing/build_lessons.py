"""Builds the notebooks from their sources in lessons/source/.

    python -m ocean_widgets.publishing.build_lessons                    every lesson, and the start page
    python -m ocean_widgets.publishing.build_lessons 03_hungry_fish     just that one

A lesson is a source that has a folder in curriculum/, and it gets a student's and a teacher's edition.
Any other source, such as the start page, gets one edition.

A source is Markdown. Its text becomes Markdown cells, with a new cell at each # or ## heading. A fence
of backticks becomes a cell of its own, of the kind named after the backticks. (For an example inside the text,
fence it with ~~~python.)

`python`
    A code cell. A stub is written out as the student sees it, with `todo("...")` for each blank, and a comment
    on its `class` line tells the teacher's edition what to put in its place:

        class DarterFish(Minnow):  # solution       the class DarterFish in the lesson's answers.py

    A `def` line takes the same comment. Only the class or function is pulled in, without its annotations, so
    the lesson's first cell imports whatever it needs.
`check`
    Names an exercise. It becomes the cell that checks it, and the cell that offers its hints.
`listing`
    Names a class in creatures/, whose code is shown to be read. `Minnow act move` shows only those two methods.
`diagram`
    Python that is run by the build. Each `panel(world, "Caption", "What it shows.", rings=[(row, col)], width=pixels)`
    adds a picture, side by side. A screen reader says the sentence in its place; `rings` and `width` are optional.
    It can use every public name, every solution, `put(world, actor, location, direction)`, and `Label(words)`, an
    actor that shows text. Give worlds a seed.
`reveal`
    Markdown that settles a prediction. It is folded away until it is clicked.
`teacher`
    A Markdown note that appears only in the teacher's edition.
`include`
    Names a file in lessons/source/shared/, whose cells are put here.
`contents`
    Left empty. It becomes the table of units and their lessons, and a link to each other page.

A cell's id is made from its heading and its place under that heading, so an edit elsewhere leaves it alone.
"""

import argparse
import ast
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from ocean_widgets.checks.registry import find, our_lessons
from ocean_widgets.files import write_whole
from ocean_widgets.publishing import lesson_pictures as diagrams
from ocean_widgets.publishing import plain_code
from ocean_widgets.publishing.notebook_writer import (
    Cell,
    check_call,
    code_cell,
    hint_call,
    markdown_cell,
    notebook_file,
)

FOLDER = Path(__file__).parents[2] / "lessons"
START_PAGE = "START_HERE"
STEMS = tuple(sorted(path.stem for path in (FOLDER / "source").glob("*.md")))

_LESSONS = {lesson.stem: lesson for lesson in our_lessons()}
_FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_EXAMPLE_OR_HEADING = re.compile(r"^~~~.*?^~~~$|^(##? )", re.MULTILINE | re.DOTALL)
_SOLUTION = re.compile(r"  # solution$", re.MULTILINE)
_REVEAL = "<b>Predicted it, and tried it? Click here to see why.</b>"


class Block(NamedTuple):
    """A piece of a source that becomes one cell. Its kind is "text", or the name on its fence."""

    kind: str
    body: str


def build(stem: str, folder: Path = FOLDER) -> dict[Path, bytes]:
    """The contents of each notebook that this source gives, by the path at which it belongs."""
    paths = {"student": folder / f"{stem}.ipynb"}
    if stem in _LESSONS:
        _ = _LESSONS[stem].exercises  # this refuses a name that the lesson lists and does not make
        paths["teacher"] = folder / "solutions" / f"{stem}.ipynb"
    drawn_before = _attachments(paths["student"])
    cells: dict[str, list[Cell]] = {"student": [], "teacher": []}
    for name, block in _with_ids(_blocks(folder / "source" / f"{stem}.md")):
        for edition, cell in _cells(block, stem, drawn_before.get(name, {})).items():
            cells[edition].append({"id": name} | cell)
    lesson = stem if stem in _LESSONS else None
    return {path: notebook_file(cells[edition], lesson=lesson, edition=edition) for edition, path in paths.items()}


def _blocks(source: Path) -> Iterator[Block]:
    pieces = _FENCE.split(source.read_text(encoding="utf-8"))
    for text, kind, body in itertools.zip_longest(pieces[::3], pieces[1::3], pieces[2::3]):
        cuts = [0, *(found.start() for found in _EXAMPLE_OR_HEADING.finditer(text) if found[1]), len(text)]
        sections = (text[start:end].strip() for start, end in itertools.pairwise(cuts))
        yield from (Block("text", section) for section in sections if section)
        if kind == "include":
            yield from _blocks(source.parent / "shared" / body.strip())
        elif kind == "check":
            yield from _check_and_hint(body.strip())
        elif kind is not None:
            yield Block(kind, body.strip())


def _check_and_hint(name: str) -> Iterator[Block]:
    exercise = find(name)
    yield Block("python", check_call(exercise))
    yield Block("python", hint_call(exercise))


def _with_ids(blocks: Iterator[Block]) -> Iterator[tuple[str, Block]]:
    heading, seen = "top", Counter[str]()
    for block in blocks:
        if block.kind == "text" and block.body.startswith("#"):
            heading = "-".join(re.findall(r"[a-z0-9]+", block.body.partition("\n")[0].lower()))[:56]
        seen[heading] += 1
        yield f"{heading}-{seen[heading]}", block


def _cells(block: Block, stem: str, drawn_before: dict[str, Any]) -> dict[str, Cell]:
    """The block's cell in each edition that has one."""
    match block.kind:
        case "python":
            return {
                "student": code_cell(_SOLUTION.sub("", block.body)),
                "teacher": code_cell(_solved(block.body, stem)),
            }
        case "teacher":
            return {"teacher": markdown_cell(re.sub(r"(?m)^", "> ", f"**For the teacher.** {block.body}"))}
        case "text":
            return {"student": markdown_cell(block.body), "teacher": markdown_cell(_linked_from_solutions(block.body))}
        case "reveal":
            cell = markdown_cell(f"<details><summary>{_REVEAL}</summary>\n\n{block.body}\n\n</details>")
        case "listing":
            name, *methods = block.body.split()
            cell = markdown_cell(f"```python\n{plain_code.code_of(name, plain_code.CREATURES, methods)}\n```")
        case "diagram":
            table, attachments = diagrams.as_markdown(diagrams.draw(block.body), drawn_before)
            cell = markdown_cell(table) | {"attachments": attachments}
        case "contents":
            cell = markdown_cell(_contents())
        case _:
            raise ValueError(f'A source cannot have a fence called "{block.kind}". See help({__name__}).')
    return {"student": cell, "teacher": cell}


def _linked_from_solutions(text: str) -> str:
    """The teacher's editions are a folder below the pages that have one edition."""
    for stem in set(STEMS) - _LESSONS.keys():
        text = text.replace(f"]({stem}.ipynb", f"](../{stem}.ipynb")
    return text


def _contents() -> str:
    units: dict[str, list[str]] = {}
    for each in our_lessons():
        title = " · ".join(filter(None, (each.number, each.title)))
        units.setdefault(each.unit, []).append(f"[{title}]({each.stem}.ipynb): {each.teaches}")
    lines = ["| Unit | Its lessons, and what they teach |", "|:-|:-|"]
    lines += [f"| **{unit}** | {'<br>'.join(lessons)} |" for unit, lessons in units.items()]
    pages = []
    for stem in sorted(set(STEMS) - _LESSONS.keys() - {START_PAGE}):
        title = next(_blocks(FOLDER / "source" / f"{stem}.md")).body.partition("\n")[0].removeprefix("# ")
        pages.append(f"[{title}]({stem}.ipynb)")
    return "\n".join([*lines, "", f"More to explore: {' · '.join(pages)}"])


def _solved(code: str, stem: str) -> str:
    """The cell, with its solution in place of each marked stub."""
    lines = code.splitlines()
    for node in reversed(ast.parse(code).body):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and _SOLUTION.search(lines[node.lineno - 1]):
            answers = plain_code.CURRICULUM / stem.lstrip("0123456789_") / "answers.py"
            lines[node.lineno - 1 : node.end_lineno] = plain_code.code_of(node.name, [answers]).splitlines()
    return "\n".join(lines)


def _attachments(path: Path) -> dict[str, dict[str, Any]]:
    cells = nbformat.read(path, as_version=4).cells if path.exists() else []  # type: ignore[no-untyped-call]
    return {cell.get("id"): cell.get("attachments", {}) for cell in cells}


def main() -> None:
    """Build the lessons named on the command line, or all of them."""
    parser = argparse.ArgumentParser(
        "python -m ocean_widgets.publishing.build_lessons",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help="a name such as 03_hungry_fish")
    stems = parser.parse_args().lessons or STEMS
    if not STEMS:
        parser.error("lessons/source/ is missing; the build runs in a checkout of the project")
    for stem in stems:
        if stem not in STEMS:
            parser.error(f"there is no lesson called {stem}; choose from {', '.join(STEMS)}")
        notebooks = build(stem)
        write_whole(notebooks, lambda _: True)  # nobody edits them, since a test compares them with a fresh build
        print(*(path.relative_to(FOLDER.parent) for path in notebooks), sep="\n")


if __name__ == "__main__":
    main()
