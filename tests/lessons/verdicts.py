"""A pytest plugin, loaded by pyproject.toml: nbval's one run of each lesson also shows that its verdicts are right."""

import tempfile
from collections import defaultdict
from pathlib import Path

import nbformat
import nbval.kernel
import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

from ocean_widgets.publishing.build_lessons import FOLDER
from tests.lessons.kernels import forking
from tests.lessons.reader import wrong_claims

# nbval pretty-prints every message, with its pictures and scripts, for a debug log that is switched off.
nbval.kernel.pformat = lambda message: message["msg_type"]
nbval.kernel.start_new_kernel = forking(nbval.kernel.start_new_kernel)

# The status of every check in the student's edition and in the teacher's.
EXPECTED = {FOLDER: "unfinished", FOLDER / "solutions": "passed"}

RECORD_WHAT_IS_SHOWN = """
from ocean_widgets.engine.simulation import Simulation as _Simulation

_shown, _show = {}, _Simulation._repr_mimebundle_
_Simulation._repr_mimebundle_ = lambda self, **options: _show(_shown.setdefault(id(self), self), **options)
"""
STEP_WHAT_WAS_SHOWN = """
assert _shown
for _each in _shown.values():
    _each.step()
"""


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path, parent):
    collectors = yield
    if file_path.parent not in EXPECTED:
        return collectors
    from tests.all_lessons import LESSONS  # here, so that other runs need not load every lesson

    lesson = next((each for each in LESSONS if file_path.name == f"{each.stem}.ipynb"), None)
    if lesson is None:
        return collectors
    return [LessonFile.from_parent(parent, path=file_path, lesson=lesson)]


class LessonFile(IPyNbFile):
    """nbval's tests of the cells, run in an empty folder, and then one test of all that they showed."""

    def __init__(self, *, lesson, **options):
        super().__init__(**options)
        self.lesson = lesson

    def collect(self):
        self.cells = list(super().collect())
        yield from self.cells
        yield pytest.Function.from_parent(self, name="verdicts", callobj=self.assert_verdicts_and_playable_worlds)

    def setup(self):
        self.folder = tempfile.TemporaryDirectory()
        self.addfinalizer(self.folder.cleanup)
        super().setup()
        self.run(f"__import__('os').chdir({self.folder.name!r})\n{RECORD_WHAT_IS_SHOWN}")

    def run(self, source):
        """Run one more cell, and return its outputs."""
        code = nbformat.v4.new_code_cell(source)
        cell = IPyNbCell.from_parent(self, name="extra", cell_num=-1, cell=code, options=defaultdict(bool))
        cell.runtest()
        return cell.test_outputs

    def assert_verdicts_and_playable_worlds(self):
        for cell in self.cells:
            if cell.test_outputs is None:  # left out by -k or --lf
                cell.runtest()
        expected = EXPECTED[self.path.parent]
        checks = [cell for cell in self.cells if cell.cell.source.startswith("check(")]
        reports = [cell.test_outputs[-1].data["text/plain"] for cell in checks]
        verdicts = [report.partition("\n")[0] for report in reports]
        assert sorted(verdicts) == sorted(f"{exercise.name}: {expected}" for exercise in self.lesson.exercises)

        outputs = [output for cell in self.cells for output in cell.test_outputs] + self.run(STEP_WHAT_WAS_SHOWN)
        assert [output.text for output in outputs if output.get("name") == "stderr"] == []
        assert not any(output.get("data", {}).get("text/plain", "").startswith("Hint") for output in outputs)
        assert list(Path(self.folder.name).iterdir()) == []
        if expected == "passed":
            assert wrong_claims("".join(output.get("text", "") for output in outputs).splitlines()) == []
