"""How an OceanError looks when it ends a notebook cell."""

import html
import traceback

from IPython.core.getipython import get_ipython
from IPython.display import display

from ocean_widgets.core.mistakes.explain import calls
from ocean_widgets.core.mistakes.failure import Failure
from ocean_widgets.drawing.errors import OceanError

_RED, _PLAIN = "\x1b[1;31m", "\x1b[0m"


def render(error: OceanError) -> list[str]:
    """The lines for IPython to show: the message and the student's own frames. The rest is a click away."""
    account = error._ow_account
    inner = account.calls if account else ()
    full = (account and account.full_traceback) or "".join(traceback.format_exception(error))
    if hasattr(get_ipython(), "kernel"):
        details = f"<details><summary>Full traceback</summary><pre>{html.escape(full)}</pre></details>"
        display({"text/html": details}, raw=True)  # type: ignore[no-untyped-call]
    lines = [f"{_RED}OceanError:{_PLAIN} {error}"]
    if trail := (*calls(Failure(error, None).spots), *inner):
        lines += ["", "Your code that led here:", *(f"  {call}" for call in trail)]
    return lines
