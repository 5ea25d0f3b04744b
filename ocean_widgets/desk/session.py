"""What the desk's page can ask for. It knows nothing of widgets."""

import functools
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ocean_widgets.desk.desk_files import DeskFiles
from ocean_widgets.desk.marked_class import MarkedClass
from ocean_widgets.desk.marking import mark_class
from ocean_widgets.errors import OceanError
from ocean_widgets.files import write_whole
from ocean_widgets.grading import limits
from ocean_widgets.grading.adjustments import adjustments_file
from ocean_widgets.grading.gradebook import assignment_headings
from ocean_widgets.grading.job import Options, safe_name
from ocean_widgets.grading.kernel import Cancelled
from ocean_widgets.grading.lessons import Lessons
from ocean_widgets.grading.outputs import remember
from ocean_widgets.grading.roster import read_roster
from ocean_widgets.grading.same_class import USUAL_ENDING, claim_adjustments
from ocean_widgets.grading.tables import read_number
from ocean_widgets.publishing.handout.make import make_handout

Reply = dict[str, Any]  # one with "content" is a file to download


class Session:
    """Each public method is a request. `show` is given the whole state whenever it changes, from any thread."""

    def __init__(self, home: Path, show: Callable[[dict[str, Any]], None]) -> None:
        self._files = DeskFiles(home)
        self._show = show
        self._state: dict[str, Any] = {}
        self._class: MarkedClass | None = None
        self._handouts: dict[str, Path] = {}
        self._stopped = threading.Event()
        self._update(stage="form", form={}, problem="")

    def choices(self, roster: str, exercises: str) -> Reply:
        """What the form can offer, given the files that are chosen so far."""
        reply: Reply = {"files": self._files.offered(), "columns": [], "needs_out_of": False, "problem": ""}
        lessons = Lessons()
        try:
            lessons = Lessons([self._files.path(exercises)] if exercises.strip() else [])
            if roster.strip():
                read = read_roster(self._files.path(roster))
                reply["columns"] = [found[0] for found in assignment_headings(read).values()]
                reply["needs_out_of"] = read.kind != "list"
        except OceanError as error:
            reply["problem"] = str(error)
        own = [{"name": name, "label": name, "is_own": True} for each in lessons.teachers for name in each.names]
        ours = (each for each in lessons.all if each.names and each not in lessons.teachers)
        return reply | {
            "lessons": own + [{"name": each.stem, "label": f"{each.number} {each.title}".strip()} for each in ours]
        }

    def upload(self, name: str, size: int, offset: int, content: bytes = b"") -> Reply:
        path = self._files.receive(name, size, offset, content)
        return {"path": path and self._files.shown(path)}

    def mark(self, form: dict[str, Any]) -> None:
        if self._state["stage"] != "marking":
            options = self._options(form)
            self._stopped = threading.Event()
            self._update(stage="marking", form=form, problem="", progress={"done": 0, "count": 0, "last": ""})
            threading.Thread(target=self._mark, args=[options, form], daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def go_to(self, stage: str) -> None:
        """From the class to the form, or back."""
        if self._state["stage"] != "marking" and self._class is not None:
            self._update(stage=stage, problem="")

    def student(self, place: int) -> Reply:
        return self._marked().student(place)

    def change(self, place: int, line: str, cells: dict[str, str]) -> None:
        self._marked().change(place, line, **cells)
        self._update()

    def add_line(self, name: str, out_of: str) -> None:
        self._marked().add_line(name, out_of)
        self._update()

    def remove_line(self, name: str) -> None:
        self._marked().remove_line(name)
        self._update()

    def download(self, kind: str, reveal: bool = False) -> Reply:
        if kind in self._handouts:
            path = self._handouts[kind]
            return {"name": f"{path.stem}{' with answers' * (kind == 'teacher')}.ipynb", "content": path.read_bytes()}
        name, content = self._marked().file(kind, reveal)
        remember(content)  # so that `site` knows it for marks, and never publishes it
        self._update()
        return {"name": name, "content": content}

    def handout(self, file: str) -> Reply:
        if not file.strip():
            raise OceanError("Choose the Python file that holds your exercises.")
        made = make_handout(self._files.path(file), self._files.folder / "handouts")
        self._handouts = made.paths
        shown = {edition: Path(self._files.shown(path)) for edition, path in made.paths.items()}
        return {"lines": list(made._replace(paths=shown).describe())}

    def _options(self, form: dict[str, Any]) -> Options:
        def path(field: str) -> Path | None:
            return self._files.path(form[field]) if form.get(field, "").strip() else None

        if (hand_ins := path("path")) is None:
            raise OceanError("Choose the zip or the folder that holds the students' work.")
        if not form.get("lessons"):
            raise OceanError("Tick what was set.")
        out_of = read_number(typed := form.get("out_of", "").strip())
        if typed and not out_of:
            raise OceanError(f'"{typed}" is not a number above 0.')
        adjustments = path("adjustments") or self._usual_adjustments(form)
        if not adjustments.exists():
            write_whole({adjustments: adjustments_file([])}, is_ours=lambda _: False)
        return Options(
            hand_ins,
            gradebook=Path("gradebook.csv"),  # it is downloaded, and never written here
            roster=path("roster"),
            assignment=form.get("assignment") or None,
            exercises=list(filter(None, [path("exercises")])),
            lesson=form["lessons"],
            with_extras=bool(form.get("with_extras")),
            out_of=out_of,
            adjustments=adjustments,
            jobs=min(os.cpu_count() or 1, limits.JOBS),
        )

    def _usual_adjustments(self, form: dict[str, Any]) -> Path:
        """The name does not follow the zip's, so that the changes also hold for a later download with late work."""
        return self._files.folder / f"{safe_name(' '.join(form['lessons']))}{USUAL_ENDING}"

    def _mark(self, options: Options, form: dict[str, Any]) -> None:
        def on_progress(done: int, count: int, last: str) -> None:
            self._update(progress={"done": done, "count": count, "last": last})

        assert options.adjustments is not None
        is_chosen = bool(form.get("adjustments", "").strip())
        on_read = functools.partial(claim_adjustments, usual=self._usual_adjustments(form), is_chosen=is_chosen)
        try:
            self._class = MarkedClass(mark_class(options, on_read, on_progress, self._stopped))
            self._update(stage="class", saved_in=self._files.shown(options.adjustments))
        except Cancelled:
            self._update(stage="form", problem="The marking was stopped.")
        except Exception as error:  # on this thread it would be reported nowhere
            self._update(stage="form", problem=explained(error))

    def _marked(self) -> MarkedClass:
        if self._class is None:
            raise OceanError("No class has been marked yet.")
        return self._class

    def _update(self, **changes: object) -> None:
        self._state = self._state | changes
        overview = self._marked().overview() if self._state["stage"] == "class" else None
        self._show(self._state | {"class": overview, "has_class": self._class is not None})


def explained(error: Exception) -> str:
    if isinstance(error, OSError):
        return f'"{error.filename}" cannot be used: {error.strerror}.'
    return str(error) if isinstance(error, OceanError) else f"The desk has a fault: {error!r}"
