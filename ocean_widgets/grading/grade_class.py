"""Grading a whole class, from the command's options to its files."""

from pathlib import Path

from tqdm import tqdm

from ocean_widgets.errors import OceanError
from ocean_widgets.grading.adjustments import BadRow
from ocean_widgets.grading.job import Job, Options, scratch_folder
from ocean_widgets.grading.marks import ClassResult
from ocean_widgets.grading.outputs import check_outputs, write_outputs
from ocean_widgets.grading.page import class_page, feedback_page
from ocean_widgets.grading.pool import grade_all
from ocean_widgets.grading.same_class import desk_adjustments
from ocean_widgets.grading.spreadsheet import spreadsheet
from ocean_widgets.grading.summary import summary


def grade_class(options: Options) -> None:
    """Grade every notebook in a folder or a zip, print a summary, and write the files that are asked for."""
    if options.feedback is not None and options.feedback.exists() and not options.feedback.is_dir():
        raise OceanError(f'"{options.feedback}" is a file.', "Give --feedback the name of a folder.")
    with scratch_folder() as scratch:
        job = Job(options, Path(scratch))
        pages = [] if options.feedback is None else [options.feedback / name for name in job.page_names()]
        outputs = options.files | {f"--feedback (page {number})": page for number, page in enumerate(pages, 1)}
        check_outputs(outputs, [options.path, *options.inputs])
        with tqdm(desc="Grading", total=len(job.submissions), unit=" notebooks") as bar:
            job.take(grade_all(job.submissions, job.lessons, options.jobs, options.timeout, lambda _: bar.update()))
    result, contents = job.result() if options.adjustments else _with_desk_changes(job), {}
    if options.gradebook is not None:
        contents[options.gradebook] = job.gradebook(result)
    if options.csv is not None:
        contents[options.csv] = spreadsheet(result)
    if options.html is not None:
        contents[options.html] = class_page(result, options.path.resolve().name)
    contents |= {page: feedback_page(each, options.reveal) for page, each in zip(pages, result.students, strict=False)}
    print(summary(result, has_page=options.html is not None), end="\n\n", flush=True)
    write_outputs(contents)
    written = [str(file) for file in options.files.values()]
    if pages:
        written.append(f"{len(pages)} page{'s' * (len(pages) > 1)} in {options.feedback}")
    print(f"Wrote {_listed(written)}." if written else "For the details, add:    --csv grades.csv --html report.html")


def _with_desk_changes(job: Job) -> ClassResult:
    """What a teacher changed at the desk holds here too, or an import would quietly undo it."""
    result = job.result()
    if not (files := desk_adjustments(job, result.schemes)):
        return result
    if len(files) > 1:
        problem = f"The desk has your changes for this class in {_listed([f'“{file}”' for file in files])}."
        raise OceanError(problem, "Nothing was written. Give one of them to --adjustments.")
    job.options = job.options._replace(adjustments=files[0])
    try:
        job.adjustments = job.read_adjustments()
    except BadRow as error:
        advice = "Nothing was written. Give the roster that you gave the desk, or another file to --adjustments."
        raise OceanError(f"Your changes at the desk do not fit these hand-ins. {error.problem}", advice) from None
    notes = [f'Your changes at the desk are included, from "{files[0]}".'] * bool(job.adjustments.rows)
    result = job.result()
    return result._replace(notes=result.notes + notes)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
