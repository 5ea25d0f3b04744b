"""No cell of a lesson can be deleted, fails by chance, hides a mistake, undoes an answer or gives one away."""

import ast
import random
import re
import symtable
import time
from collections import Counter

import pytest

import ocean_widgets
from ocean_widgets.publishing import build_lessons as build
from tests.all_lessons import LESSONS, TEACHING_ORDER
from tests.lessons.reader import Reader, code_cells, notebook

EDITIONS = [(stem, "student") for stem in build.STEMS] + [(lesson.stem, "teacher") for lesson in LESSONS]
each_edition = pytest.mark.parametrize(("stem", "edition"), EDITIONS)

NO_WORLDS = build.START_PAGE, "glossary"
RUNS, MOST_SECONDS = 200, 0.15  # for one cell; only one that takes many steps runs out of time
IS_LONG = re.compile(r"\b(check|sweep|progress)\(|\bresults\b")


def nodes_of(stem, edition):
    return [node for cell in code_cells(stem, edition) for node in ast.parse(cell).body]


@each_edition
def test_no_cell_can_be_deleted(stem, edition):
    assert {cell.metadata.get("deletable") for cell in notebook(stem, edition).cells} == {False}


@pytest.mark.parametrize(("stem", "edition"), [each for each in dict(EDITIONS).items() if each[0] not in NO_WORLDS])
def test_a_cell_that_depends_on_chance_runs_every_time(stem, edition, monkeypatch, tmp_path):
    """A teacher's edition has all the cells of the student's, and runs the answers in them too."""
    monkeypatch.chdir(tmp_path)
    reader = Reader(stem, edition=edition)
    for cell in reader.cells:
        tree, before = ast.parse(cell), random.getstate()
        if IS_LONG.search(cell):
            tree.body = [node for node in tree.body if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        reader.run_source(ast.unparse(tree))
        if random.getstate() == before:
            continue
        tree.body = [node for node in tree.body if not isinstance(node, ast.ClassDef)]
        run, deadline = reader.prepared(ast.unparse(tree)), time.process_time() + MOST_SECONDS
        for seed in range(RUNS):
            random.seed(seed)
            run()
            if time.process_time() > deadline:
                break


def attributes_of_self(nodes):
    """Every name that follows `self.` in one of these classes, or could."""
    names = set()
    for cls in (node for node in nodes if isinstance(node, ast.ClassDef)):
        for parent in map(ast.unparse, cls.bases):
            names.update(dir(getattr(ocean_widgets, parent, object)))
        names.update(getattr(node, "name", None) or ast.unparse(node).partition(" ")[0] for node in cls.body)
        names.update(re.findall(r"\bself\.(\w+)", ast.unparse(cls)))
    return names


@each_edition
def test_no_global_would_be_found_by_a_forgotten_self(stem, edition):
    nodes = nodes_of(stem, edition)
    symbols = symtable.symtable("\n".join(map(ast.unparse, nodes)), stem, "exec").get_symbols()
    variables = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    answers = nodes_of(stem, "teacher") if (stem, "teacher") in EDITIONS else []
    assert variables & attributes_of_self(nodes + answers) == set(), "Rename these variables of the notebook."


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_no_class_or_function_is_defined_twice(lesson):
    names = Counter(node.name for node in nodes_of(lesson.stem, "student") if hasattr(node, "name"))
    assert [name for name, count in names.items() if count > 1] == []


def squeezed(code):
    return "".join(re.sub(r'(?s)""".*?"""|#[^\n]*', "", code).split())


def worked_methods(stem):
    """The code of each method and function that the teacher's edition has in place of a blank, without its head."""
    stubs = {node.name: node for node in nodes_of(stem, "student") if hasattr(node, "name")}
    for cell in code_cells(stem, "teacher"):
        for node in ast.parse(cell).body:
            stub = ast.unparse(stubs[node.name]) if getattr(node, "name", None) in stubs else ast.unparse(node)
            for function in (each for each in ast.walk(node) if isinstance(each, ast.FunctionDef)):
                body = function.body[ast.get_docstring(function) is not None :] or function.body
                code = "\n".join(cell.splitlines()[body[0].lineno - 1 : function.end_lineno])
                if code.count("\n") >= 2 and squeezed(ast.unparse(body)) not in squeezed(stub):
                    yield f"{stem}: {function.name}", squeezed(code)


@pytest.mark.parametrize("lesson", TEACHING_ORDER, ids=lambda lesson: lesson.stem)
def test_no_lesson_shows_an_answer_before_it_is_written(lesson):
    so_far = TEACHING_ORDER[: TEACHING_ORDER.index(lesson) + 1]
    text = "".join(squeezed(cell.source) for each in so_far for cell in notebook(each.stem, "student").cells)
    assert [name for name, code in worked_methods(lesson.stem) if code in text] == []


@pytest.mark.parametrize("stem", build.STEMS)
def test_no_lesson_sends_a_student_into_a_demos_calls(stem):
    for cell in (cell for cell in code_cells(stem, "student") if 'demo("' in cell):
        assert not re.search(r"\b(calls?|code|methods?|trace)\b", " ".join(re.findall("#.*", cell))), cell
