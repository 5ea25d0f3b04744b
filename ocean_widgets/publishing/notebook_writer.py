"""The one way to write a notebook, whether a lesson or a handout."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import nbformat

FORMAT = 1  # of the "ocean_widgets" entry in a notebook's metadata
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}

Cell: TypeAlias = dict[str, Any]


def markdown_cell(source: str, **metadata: object) -> Cell:
    """It cannot be deleted, so that a stray key cannot remove a student's work."""
    return {"cell_type": "markdown", "source": source, "metadata": {"deletable": False, **metadata}}


def code_cell(source: str, **metadata: object) -> Cell:
    return markdown_cell(source, **metadata) | {"cell_type": "code", "execution_count": None, "outputs": []}


def check_call(exercise: Any) -> str:
    using = f", using={exercise.using}" if exercise.using else ""
    return f'check({exercise.class_name}, "{exercise.name}"{using})'


def hint_call(exercise: Any) -> str:
    """It is commented out, so that Run All gives nothing away."""
    more = " Hints 2 and 3 give more away." if len(exercise.hints) >= 3 else ""
    advice = f"Stuck? Delete the # and its space from the next line, and run this cell.{more}"
    return f'# {advice}\n# hint("{exercise.name}", 1)'


def notebook_file(cells: Iterable[Cell], **ours: object) -> bytes:
    """Each cell needs an id. `ours` is the "ocean_widgets" entry of the metadata."""
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}, "ocean_widgets": {"format": FORMAT, **ours}}
    whole = {"cells": list(cells), "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    nbformat.validate(whole)
    return f"{nbformat.writes(nbformat.from_dict(whole))}\n".encode()  # type: ignore[no-untyped-call]
