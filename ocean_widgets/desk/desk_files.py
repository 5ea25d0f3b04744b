"""The files that the desk offers, and the folder in which it keeps uploads and adjustments."""

import contextlib
import filecmp
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from ocean_widgets.errors import OceanError
from ocean_widgets.grading import limits
from ocean_widgets.grading.folders import is_clutter
from ocean_widgets.grading.job import safe_name
from ocean_widgets.grading.same_class import DESK_FOLDER

_ENDINGS = {"path": (".zip",), "roster": (".csv", ".tsv", ".txt"), "exercises": (".py",)}


class DeskFiles:
    """`home` is the notebook's folder. Paths are shown to the teacher from there."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self.folder = home / DESK_FOLDER

    def path(self, text: str) -> Path:
        return self._home / os.path.expanduser(text.strip())  # noqa: PTH111  (Path's own raises for "~old")

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self._home) if path.is_relative_to(self._home) else path)

    def offered(self) -> dict[str, list[str]]:
        """For each field of the form, the files in the desk's own folder, the notebook's, and the one above."""
        files: list[Path] = []
        for folder in (*sorted(self.folder.glob("upload *")), self.folder, self._home, self._home / ".."):
            with contextlib.suppress(OSError):
                files += sorted(each for each in folder.iterdir() if not is_clutter(each.name))
        adjustments = [each for each in files if each.name.lower().endswith("adjustments.csv")]
        found = {
            field: [self.shown(each) for each in files if each.suffix.lower() in endings and each not in adjustments]
            for field, endings in _ENDINGS.items()
        }
        return found | {"adjustments": list(map(self.shown, adjustments))}

    def receive(self, name: str, size: int, offset: int, piece: bytes) -> Path | None:
        """Take one piece of an upload, and after the last give its path. It never replaces another file."""
        if size > limits.ZIP_BYTES:
            raise OceanError(f'"{name}" is larger than the limit of {limits.ZIP_BYTES // limits.MB:,} MB.')
        wanted = self.folder / (safe_name(name) or "upload")
        draft = wanted.with_name(f".{wanted.name}.part")
        try:
            self.folder.mkdir(exist_ok=True)
            with draft.open("ab" if offset else "wb") as file:
                file.write(piece)
            if offset + len(piece) < size:
                return None
            if draft.stat().st_size != size:
                raise OceanError(f'Part of "{name}" was lost on its way.', "Upload it again.")
            free = (
                each for each in _names_like(wanted) if not each.exists() or filecmp.cmp(each, draft, shallow=False)
            )
            target = next(free)
            target.parent.mkdir(exist_ok=True)
            return draft.replace(target)
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            raise OceanError(f'"{name}" cannot be kept in "{self.folder}": {error.strerror}.') from None


def _names_like(path: Path) -> Iterator[Path]:
    """A later file of that name goes in a numbered folder, since an exercise file's name is also its lesson's."""
    yield path
    yield from (path.parent / f"upload {number}" / path.name for number in itertools.count(2))
