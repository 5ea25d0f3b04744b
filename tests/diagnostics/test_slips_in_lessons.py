"""Each usual slip, put into each method that a lesson's cell calls directly."""

import sys
from unittest import mock

from ocean_widgets.diagnostics.student_code import is_cell, is_student_method
from ocean_widgets.engine import guard
from ocean_widgets.engine.simulation import Simulation
from ocean_widgets.publishing.build_lessons import FOLDER
from tests.ipython import in_ipython
from tests.lessons.reader import code_cells
from tests.notebook import run_cell

# A method's body, and what its message must hold.
SLIPS = {
    "while True: pass": "endless loop",
    "self.agee": "nothing called agee",
    "Ocean().empty_neighbours((0, 0))": 'Did you mean "empty_neighbors"?',
    "{name}()": "self.{name}",
}


def direct_calls(run, source):
    """Run the cell, and give each class and method of the student's that it called itself."""
    calls = {}

    def note(frame, event, _):
        if event == "call" and frame.f_back and is_cell(frame.f_back) and is_student_method(frame.f_code):
            calls[frame.f_code.co_qualname] = None

    sys.setprofile(note)
    try:
        run(source)
    finally:
        sys.setprofile(None)
    return [each.split(".") for each in calls]


def try_every_slip(run, stems):
    names = sys.modules["__main__"].__dict__
    run("get_ipython().ast_node_interactivity = 'none'")
    shown = []
    # Steps have their own tests, and these cells' long ones would only take time.
    with mock.patch.multiple(Simulation, show=mock.DEFAULT, step=mock.DEFAULT, save=mock.DEFAULT):
        for stem in stems:
            for source in code_cells(stem, "teacher"):
                if any(word in source for word in ("check(", "sweep(")):
                    continue
                for owner, name in direct_calls(run, source):
                    if f"class {owner}" in source:  # running it again would undo the slip
                        continue
                    cls, method = names[owner], vars(names[owner])[name]
                    for slip, wanted in SLIPS.items():
                        body = slip.format(name=name)
                        wrong = f"class {owner}:\n    def {name}(self, *_, **__):\n        {body}"
                        slipped = vars(run_cell(wrong, dict(names))[owner])[name]
                        setattr(cls, name, property(slipped, slipped) if isinstance(method, property) else slipped)
                        with mock.patch.object(guard, "PATIENCE", 0.02 if wanted == "endless loop" else 2):
                            shown.append((f"{stem} {owner}.{name}: {body}", wanted.format(name=name), run(source)))
                    setattr(cls, name, method)
                    run(source)
    return shown


def test_every_slip_in_every_cell_is_explained():
    shown = in_ipython(try_every_slip, sorted(path.stem for path in (FOLDER / "solutions").glob("[0-9]*.ipynb")))
    assert len(shown) >= 12 * len(SLIPS)
    unexplained = [(where, text) for where, wanted, text in shown if wanted not in text or "Traceback" in text]
    assert unexplained == []
