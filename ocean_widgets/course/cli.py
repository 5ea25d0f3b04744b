"""The `ocean-widgets` command: open the lessons, copy them, or grade a class."""

import argparse
import difflib
import io
import math
import os
import sys
from importlib.metadata import version
from pathlib import Path

from ocean_widgets.course.copying import copy_lessons
from ocean_widgets.course.grading import limits
from ocean_widgets.drawing.errors import OceanError

_DEFAULT_FOLDER = "ocean-lessons"
_OPTION_USES = {
    "--solutions": "copy DIR --solutions",
    "--csv": "grade PATH --csv FILE",
    "--html": "grade PATH --html FILE",
}
_HELP = f"""\
usage: ocean-widgets [DIR] [JupyterLab options]
       ocean-widgets copy DIR [--solutions]
       ocean-widgets grade PATH [--csv FILE] [--html FILE] [--jobs N] [--timeout SECONDS]

With no command, it copies the lessons into DIR (./{_DEFAULT_FOLDER} unless you
give one) and opens JupyterLab there. It never overwrites a file. Options such
as --port 8899 or --no-browser go to JupyterLab.

commands (each has its own --help):
  copy        only copy the lessons
  grade       check a folder or a zip of students' notebooks

options:
  -h, --help  show this help
  --version   show the version"""
_GRADE_HELP = f"""\
Run each student's notebook in a kernel of its own, and check its exercises.
The originals are not changed.

This runs students' code on your computer, with your permissions. It is no
sandbox: use a spare account or a virtual machine for work that you do not trust.

A zip that unpacks to more than {limits.ZIP_BYTES // limits.MB:,} MB or {limits.ZIP_FILES:,} files is refused."""


def main(arguments: list[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can spell every student's name
    try:
        if arguments and arguments[0] in _COMMANDS:
            _COMMANDS[arguments[0]](arguments[1:])
        elif {"-h", "--help"}.intersection(arguments):
            _help([])
        elif "--version" in arguments:
            print("ocean-widgets", version("ocean-widgets"))
        else:
            _open(arguments)
    except OceanError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130
    return 0


def _open(arguments: list[str]) -> None:
    from ocean_widgets.course.lab import open_lab, split_options

    for option in (argument.partition("=")[0] for argument in arguments):
        if option in _OPTION_USES:
            raise OceanError(f"{option} needs its command first:    ocean-widgets {_OPTION_USES[option]}")
    words, options = split_options(arguments)
    folder = _path(words[0] if words else _DEFAULT_FOLDER)
    if words and words[0] in _COMMANDS:
        raise OceanError(f"The command comes first:    ocean-widgets {words[0]} ...")
    if words and (len(words) > 1 or not folder.is_dir()):
        _refuse_mistyped_command(words[0])
    if len(words) > 1:
        raise OceanError(
            f'"{words[0]}" is not a command, and only one folder can be opened.',
            f'The commands are copy and grade. A folder with a space needs quotes:    "{" ".join(words)}"',
        )
    _copy_and_tell(folder, solutions=False)
    open_lab(folder, options)


def _refuse_mistyped_command(word: str) -> None:
    nearest = difflib.get_close_matches(word.lower(), _COMMANDS, n=1, cutoff=0.75)
    if nearest and word.isalpha():
        raise OceanError(
            f'There is no command "{word}". Did you mean "{nearest[0]}"?',
            f"To keep the lessons in a folder of that name, run:    ocean-widgets ./{word}",
        )


def _help(_: list[str]) -> None:
    print(_HELP)


def _copy(arguments: list[str]) -> None:
    parser = _parser("copy", "Copy the lessons into a folder. A file that is already there is kept as it is.")
    parser.add_argument("folder", metavar="DIR", type=_path, help="the folder, which is made if need be")
    parser.add_argument("--solutions", action="store_true", help="add the teacher's editions, in DIR/solutions")
    given = parser.parse_args(arguments)
    _copy_and_tell(given.folder, solutions=given.solutions)


def _copy_and_tell(folder: Path, *, solutions: bool) -> None:
    new, kept = copy_lessons(folder, solutions=solutions)
    if new:
        others = f" Kept the {kept} already there." if kept else ""
        print(f"Copied {new} notebook{'s' * (new > 1)} into {folder}.{others}", flush=True)
    else:
        print(f"The lessons are already in {folder}. Nothing was changed.", flush=True)


def _grade(arguments: list[str]) -> None:
    parser = _parser("grade", _GRADE_HELP)
    parser.add_argument("path", metavar="PATH", type=_path, help="a folder, a zip or one notebook")
    parser.add_argument("--csv", metavar="FILE", type=_path, help="write one row for each notebook and exercise")
    parser.add_argument("--html", metavar="FILE", type=_path, help="write one page, with each student's code")
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=_count,
        default=min(os.cpu_count() or 1, limits.JOBS),
        help=f"notebooks to run at once (default: one for each core, up to {limits.JOBS})",
    )
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=_seconds,
        default=limits.STATEMENT_SECONDS,
        help=f"time for one statement of a cell (default: %(default)s); a check gets {limits.CHECK_TIMES} times "
        f"as long, and all of a notebook's cells {limits.NOTEBOOK_TIMES} times",
    )
    given = parser.parse_args(arguments)

    from ocean_widgets.course.grading.batch import grade_class

    grade_class(given.path, csv=given.csv, html=given.html, jobs=given.jobs, timeout=given.timeout)


def _parser(command: str, description: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"ocean-widgets {command}",
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would stop working on the day that another option is added
    )


def _path(text: str) -> Path:
    if not text.strip():
        raise OceanError("The name of a file or a folder cannot be empty.")
    # A shell leaves the ~ in --csv=~/grades.csv alone. Path.expanduser would raise on a name such as "~old".
    return Path(os.path.expanduser(text))  # noqa: PTH111


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number from 1 upwards')
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f'"{text}" is not a number of seconds above 0')
    return seconds


_COMMANDS = {"copy": _copy, "grade": _grade, "help": _help}
