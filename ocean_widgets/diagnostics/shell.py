"""The notebook that is running, if there is one, and telling a student of a likely mistake there."""

import sys
import warnings
from typing import Any

from ocean_widgets.diagnostics.student_code import SourceLine

BOLD, PLAIN = "\x1b[1m", "\x1b[0m"


class OceanWarning(UserWarning):
    """A likely mistake in a script. A notebook gets a note under the cell instead."""


def shell() -> Any:
    """IPython's shell, or None in a script. This never imports IPython."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def in_notebook() -> bool:
    return hasattr(shell(), "kernel")


def give_note(problem: str, spot: SourceLine, advice: str) -> None:
    """Tell of a mistake that has raised nothing. Python's own form of a warning would start with a temporary file."""
    if shell() is None:
        warnings.warn_explicit(f"\n{problem}\n{advice}", OceanWarning, spot.code.co_filename, spot.line)
    else:
        place = str(spot)
        print_note(f"{problem}\n{place[0].upper()}{place[1:]}\n{advice}")


def print_note(words: str) -> None:
    print(f"{BOLD}Note:{PLAIN} {words}", file=sys.stderr)
