"""Which class an adjustments file of the desk's is for.

Its marks must follow that class, at the desk and under the command, and never go to a namesake in another.
"""

from pathlib import Path

from ocean_widgets.errors import OceanError
from ocean_widgets.files import write_whole
from ocean_widgets.grading.file_names import words_in
from ocean_widgets.grading.job import Job
from ocean_widgets.grading.marks import Scheme

DESK_FOLDER = "marking"
USUAL_ENDING = " adjustments.csv"  # after the names of what was set


def claim_adjustments(job: Job, usual: Path, *, is_chosen: bool) -> None:
    """Record which class the usual file is for. If it has another class's marks, the teacher must choose a file."""
    if job.options.adjustments != usual:
        return
    is_another_class = _record_of(usual).is_file() and not _is_same_class(job, usual)
    if is_another_class and not is_chosen and any(row.student for row in job.adjustments.rows):
        raise OceanError(
            f'"{usual.name}" holds your changes for a class with other students in it.',
            "If this is the same class, pick that file under Adjustments file. If not, type a new name there.",
        )
    write_whole({_record_of(usual): "\n".join(sorted(job.page_names())).encode()}, is_ours=lambda _: True)


def desk_adjustments(job: Job, schemes: list[Scheme]) -> list[Path]:
    """The desk's usual files for this class and for what was set, near the hand-ins or the current folder."""
    near = [*job.options.path.resolve().parents[:2], *(Path(each, DESK_FOLDER).resolve() for each in ("", "solutions"))]
    folders = [each for each in dict.fromkeys(near) if each.name == DESK_FOLDER]
    lines = [line for scheme in schemes for line in scheme.lines]
    was_set = {line.name for line in lines} | {line.lesson.stem for line in lines if line.lesson}
    files = (file for folder in folders for file in sorted(folder.glob(f"*{USUAL_ENDING}")))
    files = (file for file in files if was_set.intersection(file.name.removesuffix(USUAL_ENDING).split()))
    return [file for file in files if _record_of(file).is_file() and _is_same_class(job, file)]


def _record_of(usual: Path) -> Path:
    return usual.with_name(f".{usual.stem}.class")


def _is_same_class(job: Job, usual: Path) -> bool:
    """Are most of the students the same? Late work adds a few."""
    names = job.page_names(), _record_of(usual).read_text("utf-8").splitlines()
    # Without a roster, Canvas calls Jane Doe "doejane". So a name is known by its letters, in any order.
    now, earlier = ({"".join(sorted("".join(words_in(name)))) for name in each} for each in names)
    return 2 * len(now & earlier) > min(len(now), len(earlier))
