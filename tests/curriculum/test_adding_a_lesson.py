"""A lesson is its text and one folder, and our exercises use only what a teacher can."""

import ast
import inspect
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ocean_widgets
from ocean_widgets import Exercise
from ocean_widgets.diagnostics.worked_answers import is_our_answer
from tests.all_lessons import EXERCISES, LESSONS

PACKAGE = Path(ocean_widgets.__file__).parent
FOLDER = "ocean_widgets/curriculum/spinning"
FILES = {
    f"{FOLDER}/__init__.py": 'NUMBER = "99"\nTITLE = "Spinning"\nUNIT = "Games"\nTEACHES = "turns"\n'
    'EXERCISES = ["spinner"]\n',
    f"{FOLDER}/answers.py": """
from ocean_widgets import Bug

class Spinner(Bug):
    def act(self) -> None:
        self.turn_right(90)
""",
    f"{FOLDER}/demos.py": """
from ocean_widgets import World

def spinner(cls):
    return World.from_text("S>", {"S": cls})
""",
    f"{FOLDER}/exercises.py": """
from ocean_widgets import Exercise
from ocean_widgets.curriculum.spinning import answers, demos

spinner = Exercise("spinner", answers.Spinner, world=demos.spinner, hints=["Turn."])
spinner.example("It turns right.", "S> .", "Sv .")
""",
    "lessons/source/99_spinning.md": """# Spinning

```python
class Spinner(Bug):  # solution
    def act(self):
        todo("Turn.")
```

```check
spinner
```
""",
}
USE_IT = """
from pathlib import Path
from ocean_widgets import *
from ocean_widgets.grading.lessons import Lessons
from ocean_widgets.notebooks import parse_notebook
from ocean_widgets.publishing.build_lessons import build

for content, status in zip(build("99_spinning").values(), ["unfinished", "passed"], strict=True):
    *_, definition, call, _ = parse_notebook(content).code.values()
    exec(definition)
    assert eval(call).status == status, eval(call)
assert "Turn." in str(hint("spinner"))
world = demo("spinner")
trace = world.trace(world.actors()[0])._repr_html_()
assert "Spinner.act" in trace and "self.turn_right" not in trace
assert "99 · Spinning" in str(progress())
assert "99_spinning" in [each.stem for each in Lessons().all]
"""


def add_and_use(folder, old="", new=""):
    """What goes wrong with the new lesson, if its `__init__.py` is changed so."""
    shutil.copytree(PACKAGE, folder / "ocean_widgets")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace(old, new) if "__init__" in name else text, encoding="utf-8")
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", USE_IT], cwd=folder, capture_output=True, text=True)
    return run.stderr if run.returncode else None


def test_a_new_folder_and_its_text_are_built_checked_shown_listed_and_graded(tmp_path):
    assert add_and_use(tmp_path) is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("TEACHES", "TEACH", "curriculum/spinning/__init__.py does not give TEACHES"),
        ('"spinner"', '"spinner", "shell"', "15_objects_and_references and 99_spinning both have"),
        ('"spinner"', '"spinner", "spiner"', 'lists "spiner" in EXERCISES'),
    ],
)
def test_a_slip_in_a_new_folder_is_named(tmp_path, old, new, message):
    assert message in add_and_use(tmp_path, old, new)


def test_every_exercise_gives_its_worked_answer_and_a_world():
    assert [name for name, each in EXERCISES.items() if not (is_our_answer(each.model) and each.world)] == []


def test_each_lesson_lists_the_exercises_that_its_folder_makes():
    from ocean_widgets.checks.registry import EXERCISES as MADE

    modules = {name: each.namespace["__name__"].split(".") for name, each in MADE.items()}
    made = {name: module[2] for name, module in modules.items() if module[:2] == ["ocean_widgets", "curriculum"]}
    assert made == {name: lesson.stem.lstrip("0123456789_") for lesson in LESSONS for name in lesson.names}


def test_every_argument_that_a_lesson_gives_is_in_the_teachers_page():
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in PACKAGE.glob("curriculum/*/*.py"))
    given = {node.arg for tree in trees for node in ast.walk(tree) if isinstance(node, ast.keyword)}
    given &= {*inspect.signature(Exercise).parameters, *inspect.signature(Exercise.rule).parameters}
    page = (PACKAGE.parent / "docs/exercises.md").read_text(encoding="utf-8")
    assert {"using", "parts"} < given
    assert [name for name in given if f"| `{name}` |" not in page] == []
