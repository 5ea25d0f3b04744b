"""Choosing the teacher's own files for a site."""

import filecmp
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ocean_widgets.errors import OceanError
from ocean_widgets.lesson_files import lessons_home
from ocean_widgets.publishing.site.replacing import built_files

MOST_FILES = 2000
MOST_MEGABYTES = 200
OWN_EDITIONS = ".ocean-widgets-own-editions"  # in a site, lists the lessons that the teacher's files replaced


class AddedFiles(NamedTuple):
    """What goes on the site beside the lessons, and what does not."""

    files: dict[Path, Path]  # the source of each, by its path on the site
    kept: set[Path]  # those of them that come from the earlier site
    left_out: dict[Path, str]  # each with the reason


def find_added_files(paths: list[Path], site: Path) -> AddedFiles:
    """A file goes beside the lessons, and so does everything inside a folder. What an earlier build added stays."""
    # The other commands should not wait for their imports.
    from ocean_widgets.publishing.site.answers import find_answers
    from ocean_widgets.publishing.site.doubtful_files import why_doubtful

    left_out: dict[Path, str] = {}
    given, earlier = _given_files(paths, site, left_out), _added_earlier(site)
    left_out |= find_answers([*given.values(), *earlier.values()])
    named = {path.resolve() for path in paths}
    for file in given.values():
        if file not in left_out and file.resolve() not in named and (reason := why_doubtful(file)):
            left_out[file] = f"{reason}. To publish it, give it an --add of its own"
    given, earlier = ({name: file for name, file in each.items() if file not in left_out} for each in (given, earlier))
    return AddedFiles(earlier | given, earlier.keys() - given.keys(), left_out)


def own_editions(names: Iterable[Path]) -> list[str]:
    """Those of the added files that take the place of a lesson."""
    return [name.as_posix() for name in names if name.suffix == ".ipynb" and (lessons_home() / name).is_file()]


def _added_earlier(site: Path) -> dict[Path, Path]:
    """The files of the site that is there now, apart from our lessons."""
    names = [Path(name).relative_to("files") for name in built_files(site) if name.startswith("files/")]
    theirs = (site / OWN_EDITIONS).read_text("utf-8").splitlines() if (site / OWN_EDITIONS).is_file() else []
    ours = set(own_editions(names)).difference(theirs)
    files = {name: site / "files" / name for name in names if name.as_posix() not in ours and ".." not in name.parts}
    return {name: file for name, file in files.items() if file.is_file()}


def _given_files(paths: list[Path], site: Path, left_out: dict[Path, str]) -> dict[Path, Path]:
    files: dict[Path, Path] = {}
    size = 0
    for path in paths:
        for name, file in _files_in(path, site.resolve(), left_out):
            earlier = files.setdefault(name, file)
            if not filecmp.cmp(earlier, file, shallow=False):
                raise OceanError(f'"{earlier}" and "{file}" would both be "{name}" on the site.', "Rename one of them.")
            size += file.stat().st_size
            if len(files) > MOST_FILES or size > MOST_MEGABYTES * 1_000_000:
                raise OceanError(
                    f'"{path}" brings the added files to more than {MOST_FILES:,}, or to over {MOST_MEGABYTES} MB.',
                    "Give --add a folder that holds only what students need.",
                )
    return files


def _files_in(path: Path, site: Path, left_out: dict[Path, str]) -> Iterator[tuple[Path, Path]]:
    if path.resolve() == site:
        raise OceanError(f'"{path}" is the site itself.', "Keep your own files in another folder, and --add that.")
    if path.is_file():
        if _is_hidden(path.name):
            raise OceanError(f'JupyterLab would not show "{path.name}".', "Give it a name that starts with a letter.")
        yield Path(path.name), path
        return
    if not path.is_dir():
        raise OceanError(f'There is no file or folder "{path}" to add.')
    for top, folders, names in os.walk(path, onerror=_raise, followlinks=True):
        here = Path(top)
        if here.name.lower() == "solutions":  # where `copy --solutions` and `handout` write the answers
            left_out[here] = "students could read the answers in it"
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not _is_hidden(name) and (here / name).resolve() != site)
        for file in (here / name for name in sorted(names) if not _is_hidden(name)):
            yield file.relative_to(path), file


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__pycache__", "__MACOSX")


def _raise(error: OSError) -> None:
    raise error
