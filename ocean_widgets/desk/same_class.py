"""Keeping one class's adjustments from a student of the same name in another class that does the same lesson."""

from pathlib import Path

from ocean_widgets.errors import OceanError
from ocean_widgets.files import write_whole
from ocean_widgets.grading.job import Job


def claim_adjustments(job: Job, usual: Path, *, is_chosen: bool) -> None:
    """Record which class the usual file is for. If it has another class's marks, the teacher must choose a file."""
    if job.options.adjustments != usual:
        return
    record = usual.with_name(f".{usual.stem}.class")
    students = set(job.page_names())
    earlier = set(record.read_text("utf-8").splitlines()) if record.is_file() else students
    is_same_class = 2 * len(students & earlier) > min(len(students), len(earlier))  # late work adds a few
    if not is_same_class and not is_chosen and any(row.student for row in job.adjustments.rows):
        raise OceanError(
            f'"{usual.name}" holds your changes for a class with other students in it.',
            "Under Adjustments file, type a new name for this class. If it is the same class, pick that file there.",
        )
    write_whole({record: "\n".join(sorted(students)).encode()}, is_ours=lambda _: True)
