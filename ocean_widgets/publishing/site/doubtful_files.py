"""Files that may be private although no answer is found in them, so that a site takes them only by name."""

import re
import zipfile
from pathlib import Path, PurePath

from ocean_widgets.grading.folders import is_clutter
from ocean_widgets.grading.tables import key

_PICTURES_AND_SOUNDS = (".png", ".gif", ".jpg", ".jpeg", ".wav", ".mp3", ".ogg")  # what a game can use
_TABLES = (".csv", ".tsv", ".txt")
_HEADING_ROWS = 10  # a title may stand above the headings
_ABOUT_A_PERSON = re.compile(r"(student|pupil)s?(name|id)?|(full|last|sur|family|user)name|email(address)?")
_DOCUMENT_STARTS = (b"%PDF", b"{\\rtf")  # these may have no zero byte, and their words are still encoded
_DOCUMENT_ENTRIES = {"[Content_Types].xml", "mimetype"}  # an Office or OpenDocument file is a zip with one of these
_UNSEARCHABLE = "it cannot be searched for answers"


def why_doubtful(file: Path) -> str | None:
    """Call this after `find_answers`, which rejects a zip that is damaged or too large."""
    if not zipfile.is_zipfile(file):
        return _why(file, file.read_bytes())
    with zipfile.ZipFile(file) as archive:
        if _DOCUMENT_ENTRIES.intersection(archive.namelist()):
            return _UNSEARCHABLE
        names = (name for name in archive.namelist() if not any(map(is_clutter, name.split("/"))))
        return next(filter(None, (_why(PurePath(name), archive.read(name)) for name in names)), None)


def _why(name: PurePath, content: bytes) -> str | None:
    if name.suffix.lower() in _PICTURES_AND_SOUNDS:
        return None
    if b"\0" in content or content.startswith(_DOCUMENT_STARTS):
        return _UNSEARCHABLE
    if name.suffix.lower() in _TABLES:
        top = b",".join(content.splitlines()[:_HEADING_ROWS]).decode(errors="replace")
        if any(_ABOUT_A_PERSON.fullmatch(key(cell)) for cell in re.split(r"[,;\t]", top)):
            return "it looks like a list of students"
    return None
