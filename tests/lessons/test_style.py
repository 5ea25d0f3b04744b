"""What keeps every lesson light: an early start, short readings, one blank at a time, and one word for each thing."""

import ast
import itertools
import re

import pytest

from ocean_widgets.engine.simulation import Simulation
from ocean_widgets.publishing import build_lessons as build
from tests.all_lessons import LESSONS
from tests.lessons.reader import Reader, notebook

each_lesson = pytest.mark.parametrize("stem", [lesson.stem for lesson in LESSONS])
each_notebook = pytest.mark.parametrize("stem", build.STEMS)

MOST_WORDS = 160
NUMBER_THEM = 'Number the blanks of a stub, as in todo("Part 1: ..."), and give each a "### Part 1: ..." heading.'
CHANGE = re.compile(r"^(?P<code>.*)  # Change (?P<old>.+) to (?P<new>.+), and run the cell again\.$", re.MULTILINE)
BRITISH = re.compile(
    r"\b\w*(?:colour|neighbour|behaviour|favour|flavour|harbour|centre|metre|grey|towards|anticlockwise|whilst|learnt"
    r"|spelt|practis|travell|labell|modell|defence|licence|maths\b|programme\b|analys(?:e|ed|ing)\b"
    r"|(?:recogn|organ|real|minim|maxim|summar|initial|visual|random|stabil|special)is(?:e|ing|ation))\w*",
    re.IGNORECASE,
)
ON_THE_GRID = re.compile(
    r"\b(?:empty|free|adjacent|neighboring|grid|random|middle) cells?\b"
    r"|\bcells? (?:ahead|behind|in front|next to|on (?:its|the grid))\b",
    re.IGNORECASE,
)
IN_THE_NOTEBOOK = re.compile(
    r"\b(?:run|runs|ran|running|code|paste|pasting|print|prints|comment|notebook|(?:this|next|new|a) cell (?:for|below)"
    r"|(?:this|next) cell|cell (?:below|above|under))\b",
    re.IGNORECASE,
)


def words_in(markdown):
    """Tables, listings and folded answers count. Markup and the addresses of links do not."""
    text = re.sub(r"</?(?:img|details|summary|b)\b[^>]*>|(?<=\])\([^)]*\)|^(?:```|~~~)\w*", " ", markdown, flags=re.M)
    return sum(any(map(str.isalpha, word)) for word in text.split())


def is_something_to_do(cell):
    return cell.cell_type == "code" and bool(ast.parse(cell.source).body)


def blanks_in(cell):
    calls = (node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Call))
    blanks = sorted((call for call in calls if getattr(call.func, "id", "") == "todo"), key=lambda call: call.lineno)
    return [call.args[0].value for call in blanks]


def everything_read(stem):
    editions = ["student", "teacher"] if stem in {lesson.stem for lesson in LESSONS} else ["student"]
    return "\n".join(cell.source for edition in editions for cell in notebook(stem, edition).cells)


def result_of(stem, cell, change, picture):
    """What the cell prints, and how its world looks in each of its first steps."""
    reader = Reader(stem, edition="student")
    result = reader.run(cell, change)
    if isinstance(reader.shown, Simulation):
        for _ in range(2):
            reader.shown.step(3)
            reader.shown.save(picture)
            result.append(picture.read_bytes())
    return result


@each_lesson
def test_a_student_changes_code_and_sees_the_result_within_five_cells(stem, tmp_path):
    cells = [cell.source for cell in notebook(stem, "student").cells[:5] if CHANGE.search(cell.source)]
    assert cells, "No line of the first five cells ends with:  # Change OLD to NEW, and run the cell again."
    code, old, new = CHANGE.search(cells[0]).groups()
    assert code.count(old) == 1
    before, after = (
        result_of(stem, cells[0], (f"{code}  #", f"{line}  #"), tmp_path / f"{name}.png")
        for name, line in [("before", code), ("after", code.replace(old, new))]
    )
    assert before != after


@each_lesson
def test_no_reading_is_long_without_something_to_do(stem):
    readings = {}
    for is_break, group in itertools.groupby(notebook(stem, "student").cells, key=is_something_to_do):
        cells = list(group)
        if not is_break:
            readings[cells[0].id] = sum(words_in(cell.source) for cell in cells if cell.cell_type == "markdown")
    assert {start: words for start, words in readings.items() if words > MOST_WORDS} == {}


@each_lesson
def test_blanks_come_one_at_a_time_and_each_has_something_to_run(stem):
    part, waiting, has_run = None, [], True
    for cell in notebook(stem, "student").cells:
        if cell.cell_type == "markdown":
            for number in re.findall(r"^#+ Part (\d+):", cell.source, re.MULTILINE):
                assert has_run, f"Part {part} has nothing to run, before {cell.id}"
                part, has_run = int(number), False
                if waiting:
                    assert part == waiting.pop(0), cell.id
        elif is_something_to_do(cell):
            has_run = True
            if len(blanks := blanks_in(cell)) > 1:
                numbers = range(1, len(blanks) + 1)
                assert [blank.partition(":")[0] for blank in blanks] == [f"Part {n}" for n in numbers], NUMBER_THEM
                assert (part, waiting) == (1, []), NUMBER_THEM
                waiting = list(numbers[1:])
    assert has_run
    assert waiting == [], NUMBER_THEM


@each_notebook
def test_the_spelling_is_american(stem):
    assert set(BRITISH.findall(everything_read(stem))) == set()


@each_notebook
def test_a_cell_is_the_notebooks_and_never_a_place_on_the_grid(stem):
    sentences = {each for each in re.split(r"\n|(?<=[.?!]) ", everything_read(stem)) if re.search(r"\bcells?\b", each)}
    assert {each for each in sentences if ON_THE_GRID.search(each) or not IN_THE_NOTEBOOK.search(each)} == set()


@each_notebook
def test_a_link_within_a_notebook_leads_to_exactly_one_heading(stem):
    text = "\n".join(cell.source for cell in notebook(stem, "student").cells if cell.cell_type == "markdown")
    anchors = [heading.replace(" ", "-") for heading in re.findall(r"^#+ (.+)", text, re.MULTILINE)]
    assert [link for link in re.findall(r"\]\(#([^)]+)\)", text) if anchors.count(link) != 1] == []
