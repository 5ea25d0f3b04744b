"""Marking a class in the background, so that the kernel goes on answering the page."""

import itertools
import threading
from collections.abc import Callable
from pathlib import Path

from ocean_widgets.grading.job import Job, Options, scratch_folder
from ocean_widgets.grading.pool import grade_all
from ocean_widgets.grading.results import Graded, Ungraded

Progress = Callable[[int, int, str], None]  # how many notebooks are done, of how many, and the last one's name


def mark_class(
    options: Options, on_read: Callable[[Job], None], on_progress: Progress, stopped: threading.Event
) -> Job:
    """`on_read` may refuse the job before the wait. Once `stopped` is set, it raises within a moment."""
    with scratch_folder() as scratch:
        job = Job(options, Path(scratch))
        on_read(job)
        count, numbers = len(job.submissions), itertools.count(1)
        on_progress(0, count, "")

        def on_graded(result: Graded | Ungraded) -> None:
            on_progress(next(numbers), count, result.name)

        job.take(grade_all(job.submissions, job.lessons, options.jobs, options.timeout, on_graded, stopped))
    return job
