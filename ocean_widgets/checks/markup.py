"""The pieces of HTML that reports and hints share.

Text takes the page's own colour, and every tint is translucent, so one design suits light and dark themes.
Styles are inline and plain, because an untrusted notebook drops style sheets and CSS variables.
"""

import re
from html import escape
from itertools import groupby

GREEN, RED, AMBER, BLUE, GREY = "46,160,67", "229,72,77", "200,135,10", "56,132,224", "128,128,128"

_CODE = f"font-family:monospace;color:inherit;background-color:rgba({GREY},0.16);border-radius:4px"


def card(tint: str, title: str, body: str) -> str:
    """A box with a coloured edge and a heading. `title` and `body` are HTML."""
    return (
        f'<div style="max-width:860px;margin:4px 0;font-size:14px;line-height:1.5;border-radius:6px;'
        f'border:1px solid rgba({tint},0.45);border-left:6px solid rgb({tint})">'
        f'<div style="padding:8px 14px;font-size:15px;background-color:rgba({tint},0.13)">{title}</div>'
        f'<div style="padding:8px 14px">{body}</div></div>'
    )


def inline(text: str) -> str:
    """Text as HTML, with `backticks` as code. Dollar signs are kept apart, or Jupyter would see mathematics."""
    marked = re.sub(r"`([^`]+)`", rf'<code style="{_CODE};padding:1px 4px">\1</code>', escape(text))
    return marked.replace("$", "<span>$</span>")


def code_block(text: str) -> str:
    """Lines of code, exactly as they are."""
    return f'<pre style="{_CODE};margin:6px 0;padding:6px 10px;white-space:pre-wrap">{escape(text)}</pre>'


def prose(text: str) -> str:
    """Sentences, and any code that follows four spaces: on lines of its own, or at the end of a sentence."""
    parts = []
    lines = re.sub(r"(?<=:)(?= {4}\S)", "\n", text).splitlines()
    for is_code, group in groupby(lines, key=lambda line: line.startswith("    ")):
        if is_code:
            parts.append(code_block("\n".join(line[4:] for line in group)))
        else:
            parts.append(f"<div>{inline(' '.join(group))}</div>")
    return "".join(parts)
