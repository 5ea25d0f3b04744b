"""A report as HTML."""

from base64 import b64encode
from html import escape

from ocean_widgets.checks.exercise import Picture
from ocean_widgets.checks.markup import AMBER, BLUE, GREEN, GREY, RED, card, code_block, inline, prose
from ocean_widgets.checks.report import SIGNS, Finding, Line, Report

_TINTS = {"passed": GREEN, "kept": GREEN, "failed": RED, "broken": RED, "unfinished": AMBER, "untried": GREY}
_WIDEST_PICTURE = 250
_WIDEST_CELL = 44


def report_html(report: Report) -> str:
    """The rules with their ticks, and beneath the first broken one, what went wrong."""
    finding = report._ow_shown
    parts = [_aside(AMBER, inline(reminder)) for reminder in report._ow_reminders]
    parts += [_aside(AMBER, prose(note)) for note in report._ow_notes]
    for line in report._ow_lines:
        parts.append(_rule(line))
        if finding is not None and line.words == finding.rule:
            parts.append(_finding(finding, report.status == "unfinished"))
    if not report.passed:
        ask = inline(f'Stuck? Run `hint("{report._ow_exercise}")` in a new cell.')
        parts.append(f'<div style="margin-top:8px;font-size:13px">{ask}</div>')
    return card(_TINTS[report.status], f"<b>{escape(report._ow_headline)}</b>", "".join(parts))


def _rule(line: Line) -> str:
    remark = {"untried": " <i>(not tried yet)</i>"}.get(line.outcome, "")
    sign = (
        f'<b title="{line.outcome}" style="float:left;width:24px;margin-left:-24px;'
        f'color:rgb({_TINTS[line.outcome]})">{SIGNS[line.outcome]}</b>'
    )
    return f'<div style="margin:3px 0 3px 24px">{sign}{inline(line.words)}{remark}</div>'


def _finding(finding: Finding, folded: bool) -> str:
    parts = [f"<div><b>{inline(finding.sentence)}</b></div>"]
    if finding.error is not None:
        parts += [prose(finding.error.where)]
    if finding.pictures:
        parts.append(f'<div style="margin-top:6px">{"".join(map(_figure, finding.pictures))}</div>')
    if finding.hint:
        parts.append(_aside(BLUE, prose(f"Hint: {finding.hint}")))
    if finding.error is not None and finding.error.full_traceback:
        parts.append(_fold("The full traceback", code_block(finding.error.full_traceback)))
    body = _fold("What it does so far", "".join(parts)) if folded else "".join(parts)
    return f'<div style="margin:4px 0 10px 24px;padding:8px 12px;border-radius:6px;{_wash(GREY, 0.09)}">{body}</div>'


def _figure(picture: Picture) -> str:
    from ocean_widgets.render.still import png

    frame = picture.frame
    width = _WIDEST_PICTURE
    if frame.is_grid:
        width = min(_WIDEST_CELL, _WIDEST_PICTURE // max(frame.width, frame.height)) * frame.width
    # Twice the size that it is shown at, for projectors and sharp screens.
    data = b64encode(png(frame, width=2 * width, marks=picture.marks)).decode()
    caption = escape(picture.caption)
    return (
        f'<div style="display:inline-block;vertical-align:top;margin:0 12px 6px 0">'
        f'<div style="font-size:13px">{caption}</div>'
        f'<img src="data:image/png;base64,{data}" width="{width}" alt="{caption}" style="margin:0;border-radius:4px">'
        "</div>"
    )


def _aside(tint: str, body: str) -> str:
    return f'<div style="margin:6px 0;padding:6px 10px;border-radius:6px;{_wash(tint, 0.14)}">{body}</div>'


def _fold(summary: str, body: str) -> str:
    return f'<details><summary style="cursor:pointer;font-size:13px">{summary}</summary>{body}</details>'


def _wash(tint: str, strength: float) -> str:
    return f"background-color:rgba({tint},{strength})"
