"""The build, and the shape of the notebooks that it makes."""

import ast
import base64
import io
import json
import re
import sys

import pytest
from PIL import Image

from ocean_widgets import OceanError, hint
from ocean_widgets.publishing import build_lessons as build
from ocean_widgets.publishing import lesson_pictures as diagrams
from ocean_widgets.publishing import plain_code
from ocean_widgets.publishing.notebook_writer import FORMAT
from tests.all_lessons import LESSONS, TEACHING_ORDER
from tests.lessons.reader import code_cells, notebook

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)

SHOWS = "One fish is in the middle of a small ocean."
DIAGRAM = f"""```diagram
ocean = Ocean(3, 3, seed=1)
put(ocean, Minnow(), (1, 1), EAST, "red")
panel(ocean, "A", "{SHOWS}")
```
"""


def built(folder, source):
    """Build the source as the first lesson, and return the cells of the student's and the teacher's editions."""
    stem = LESSONS[0].stem
    for inner in ("source", "solutions"):
        (folder / inner).mkdir(exist_ok=True)
    (folder / "source" / f"{stem}.md").write_text(source)
    texts = build.build(stem, folder)
    for path, text in texts.items():
        path.write_bytes(text)
    return [json.loads(text)["cells"] for text in texts.values()]


def whole_text(stem, edition):
    return "\n".join(cell.source for cell in notebook(stem, edition).cells)


@pytest.mark.parametrize("stem", build.STEMS)
def test_the_committed_notebooks_equal_a_fresh_build(stem):
    stale = [path.name for path, text in build.build(stem).items() if path.read_bytes() != text]
    assert not stale, f"Run: python -m ocean_widgets.publishing.build_lessons {stem}"


def test_every_committed_notebook_has_a_source():
    assert {path.stem for path in build.FOLDER.glob("*.ipynb")} == set(build.STEMS)
    assert {path.stem for path in build.FOLDER.glob("solutions/*.ipynb")} == {lesson.stem for lesson in LESSONS}


@each_lesson
@pytest.mark.parametrize("edition", ["student", "teacher"])
def test_a_notebook_names_its_lesson_and_reminds_binder_users(lesson, edition):
    book = notebook(lesson.stem, edition)
    assert book.metadata.ocean_widgets == {"lesson": lesson.stem, "format": FORMAT, "edition": edition}
    assert lesson.title in book.cells[0].source
    assert "Binder" in book.cells[-1].source
    assert "Download" in book.cells[-1].source


@each_lesson
def test_each_exercise_is_checked_as_it_is_declared_and_every_hint_on_offer_exists(lesson):
    code = "\n".join(code_cells(lesson.stem, "student"))
    for name, class_name, using in ((each.name, each.class_name, each.using) for each in lesson.exercises):
        assert f'check({class_name}, "{name}"{f", using={using}" if using else ""})' in code
        assert f'# hint("{name}"' in code
        assert "Hint 3" in str(hint(name, 3))


@each_lesson
def test_a_student_edition_holds_no_answer(lesson):
    text = whole_text(lesson.stem, "student")
    assert not re.search(r"solution|For the teacher", text)
    squeezed = "".join(text.split())
    graded = {exercise.class_name: exercise.blanks for exercise in lesson.exercises} | {"Sniffer": None}
    for cell in set(code_cells(lesson.stem, "teacher")) - set(code_cells(lesson.stem, "student")):
        for answer in (node for node in ast.parse(cell).body if getattr(node, "name", None) in graded):
            # Of a property's two methods this keeps the setter. A method that is not a blank is handed out.
            methods = {node.name: node for node in ast.walk(answer) if isinstance(node, ast.FunctionDef)}
            for name in methods.keys() & (graded[answer.name] or methods.keys()):
                assert "".join(ast.get_source_segment(cell, methods[name]).split()) not in squeezed


@each_lesson
def test_a_teacher_edition_is_plain_python_with_public_imports(lesson):
    for cell in code_cells(lesson.stem, "teacher"):
        assert not re.search(r"ocean_widgets\.|type: ignore|_ow_", cell)
        nodes = ast.walk(ast.parse(cell))
        assert not any(getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes)


def test_the_start_page_links_every_lesson_and_every_link_leads_somewhere():
    start = whole_text(build.START_PAGE, "student")
    rows = re.findall(r"^\| \*\*(.+?)\*\* \|(.*)", start, re.MULTILINE)
    assert [(unit, re.findall(r"\]\((\w+)\.ipynb\)", row)) for unit, row in rows] == [
        (unit, [lesson.stem for lesson in TEACHING_ORDER if lesson.unit == unit])
        for unit in dict.fromkeys(lesson.unit for lesson in TEACHING_ORDER)
    ]
    assert all(f"]({stem}.ipynb)" in start for stem in build.STEMS if stem != build.START_PAGE)
    assert "solution" not in start
    for path in build.FOLDER.glob("**/*.ipynb"):
        links = re.findall(r"\]\(([\w./]+\.ipynb)", path.read_text(encoding="utf-8"))
        assert [link for link in links if not (path.parent / link).is_file()] == [], path


def test_annotations_go_and_comments_stay(tmp_path):
    (tmp_path / "a.py").write_text(
        "class A(B):\n"
        "    size: dict[str, int] = {}  # type: ignore[assignment]  # café\n"
        '    def f(self, é: "str" = "a: b", *rest: int) -> list[int] | None:  # why\n'
        "        return lambda x: x[1:]\n",
        encoding="utf-8",
    )
    assert plain_code.code_of("A", [tmp_path / "a.py"]).splitlines() == [
        "class A(B):",
        "    size = {}  # café",
        '    def f(self, é="a: b", *rest):  # why',
        "        return lambda x: x[1:]",
    ]


def test_the_lessons_answer_takes_the_place_of_a_marked_stub(tmp_path):
    student, teacher = built(tmp_path, "```python\nclass DarterFish(Minnow):  # solution\n    pass\n\nx = 1\n```\n")
    assert "".join(student[0]["source"]) == "class DarterFish(Minnow):\n    pass\n\nx = 1"
    assert re.fullmatch(r"(?s)class DarterFish\(Minnow\):\n.*turn_around\(\)\n\nx = 1", "".join(teacher[0]["source"]))


def test_a_listing_can_show_chosen_methods(tmp_path):
    (cell,), _ = built(tmp_path, "```listing\nMinnow act can_move_to\n```\n")
    assert re.findall(r"(?:class|def) (\w+)", "".join(cell["source"])) == ["Minnow", "act", "can_move_to"]


def test_adding_a_cell_leaves_the_ids_of_other_sections_alone(tmp_path):
    source = "# One\n\n{}## Two\n\n~~~python\n# not a heading\n~~~\n\n```python\nx = 1\n```\n"
    before, after = (built(tmp_path, source.format(extra))[0] for extra in ("", "```python\ny = 2\n```\n\n"))
    assert [cell["id"] for cell in before] == ["one-1", "two-1", "two-2"]
    assert [cell["id"] for cell in after] == ["one-1", "one-2", "two-1", "two-2"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("```pyhton\nx = 1\n```\n", 'fence called "pyhton"'),
        ("```listing\nMinnow fly\n```\n", "no method fly"),
        ("```check\nwhale\n```\n", "no exercise"),
        (DIAGRAM.replace(f', "{SHOWS}"', ""), "says what it shows"),
        (DIAGRAM.replace(SHOWS, "Before"), "says what it shows"),
        ("```listing\nWhale\n```\n", "no class or function Whale"),
    ],
)
def test_a_mistake_in_a_source_stops_the_build(tmp_path, source, words):
    with pytest.raises((ValueError, LookupError, OceanError), match=words):
        built(tmp_path, source)


def test_a_screen_reader_is_told_what_a_diagram_shows(tmp_path):
    (cell,), _ = built(tmp_path, DIAGRAM)
    assert f'alt="{SHOWS}"' in "".join(cell["source"])


def test_an_unknown_lesson_is_refused_with_the_choices(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["build", "03"])
    with pytest.raises(SystemExit):
        build.main()
    assert "03_hungry_fish" in capsys.readouterr().err


def test_a_diagram_that_another_pillow_smoothed_differently_is_kept():
    (panel,) = diagrams.draw(DIAGRAM.removeprefix("```diagram\n").removesuffix("```\n"))
    image, blurred = Image.open(io.BytesIO(panel.picture)).convert("RGB"), io.BytesIO()
    image.reduce(2).resize(image.size).save(blurred, "PNG")
    before = {"panel-1.png": {"image/png": base64.b64encode(blurred.getvalue()).decode()}}
    assert diagrams.as_markdown([panel], before)[1] == before


@pytest.mark.parametrize("change", [("(1, 1)", "(1, 2)"), ("EAST", "WEST"), ("red", "orange")])
def test_a_diagram_whose_scene_changed_is_drawn_again(tmp_path, change):
    before, after = (built(tmp_path, source)[0][0] for source in (DIAGRAM, DIAGRAM.replace(*change)))
    assert before["attachments"] != after["attachments"]
