"""A report as HTML."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from ocean_widgets.checks.feedback import Picture
from ocean_widgets.checks.markup import AMBER, BLUE, GRAY, GREEN, RED, card, code_block, footer, inline, prose
from ocean_widgets.checks.result import SIGNS, Finding, Line, Outcome, Result

_TINTS = {"passed": GREEN, "kept": GREEN, "failed": RED, "broken": RED, "unfinished": AMBER, "untried": GRAY}
_TINTS["faulty"] = AMBER
_REMARKS = {"untried": "not tried yet", "unfinished": "still to do", "faulty": "this rule crashed"}
_WIDEST_PICTURE, _WIDEST_ROW = 270, 780
_WIDEST_SQUARE, _LONE_SQUARE, _SMALLEST_SQUARE = 52, 120, 20


def report_html(result: Result) -> str:
    """The rules with their ticks, and beneath the first broken one, what went wrong."""
    parts = [_box(AMBER, "".join(map(prose, step.splitlines()))) for step in result.next_steps]
    parts += [_box(AMBER, prose(note)) for note in result.notes]
    parts += [*_rules(result), *_total(result)]
    needs_help = result.has_hints and any(line.outcome in ("broken", "unfinished") for line in result.lines)
    stuck = f'Stuck? Run `hint("{result.exercise}")` in a new cell.' if needs_help else ""
    if stuck or result.last_defined:
        parts.append(footer(*filter(None, (result.last_defined, stuck))))
    title = f"{_progress(result.lines)}<b>{escape(result.headline)}</b>"
    return card(_TINTS[result.status], title, "".join(parts))


def visible_report_html(result: Result, hidden: set[str]) -> str:
    """Of the rules with those words it says only how many were kept. It has no notes, since they may quote one."""
    kept = sum(line.outcome == "kept" for line in result.lines if line.words in hidden)
    visible = result._replace(lines=tuple(line for line in result.lines if line.words not in hidden))
    parts, secret = list(_rules(visible)), [line for line in result.lines if line.words in hidden]
    if _shows_points(result):
        earned, worth = sum(line.earned for line in secret), sum(line.worth or 0 for line in secret)
        parts += [_row(_share(earned, worth), "The hidden rules."), *_total(result)]
    return card(GRAY, f"<b>Hidden rules kept: {kept} of {len(hidden)}.</b>", "".join(parts))


def _shows_points(result: Result) -> bool:
    return any(line.worth is not None for line in result.lines)


def _total(result: Result) -> Iterator[str]:
    """The rows that make the rules' points add up to the mark."""
    if _shows_points(result):
        if rest := result.other_points:
            yield _row(f"{rest:+g}", result.adjustment)
        free = " A rule with a dash has no points of its own." * any(line.worth == 0 for line in result.lines)
        total = _row(f"<b>{_share(result.points, result.out_of)}</b>", f"<b>Points from the check.</b>{free}")
        yield f'<div style="margin-top:6px;border-top:1px solid rgba({GRAY},0.25)">{total}</div>'


def _share(earned: float, worth: float) -> str:
    return f"{round(earned, 2):g}/{round(worth, 2):g}" if worth else "&ndash;"


def _row(points: str, body: str) -> str:
    """Both are HTML."""
    figure = points and f'<span style="float:right;margin-left:10px;white-space:nowrap">{points}</span>'
    return f'<div style="margin:3px 0 3px 24px">{figure}{body}</div>'


def _rules(result: Result) -> Iterator[str]:
    finding = result.shown
    for line in result.lines:
        yield _rule(line)
        if finding is not None and line.words == finding.rule and line.outcome != "kept":
            yield _finding(finding, result.status == "unfinished" and finding.after_todo)
            finding = None


def _progress(lines: tuple[Line, ...]) -> str:
    """A dot for each rule, filled if it is kept, to be read from the back of the room."""
    dots = (
        f'<span style="display:inline-block;width:0.5em;height:0.5em;margin-left:4px;border-radius:1em;'
        f'border:2px solid rgb({_TINTS[line.outcome]});{_fill(GREEN, int(line.outcome == "kept"))}"></span>'
        for line in lines
    )
    return f'<span style="float:right;margin-left:12px">{"".join(dots)}</span>'


def _rule(line: Line) -> str:
    remark = f" <i>({_REMARKS[line.outcome]})</i>" if line.outcome in _REMARKS else ""
    sign = (
        f'<b title="{line.outcome}" style="float:left;width:24px;margin-left:-24px;'
        f'color:rgb({_TINTS[line.outcome]})">{SIGNS[line.outcome]}</b>'
    )
    if line.outcome == "untried" and line.earned:
        remark = " <i>(not tried, so it costs nothing)</i>"
    return _row("" if line.worth is None else _share(line.earned, line.worth), f"{sign}{inline(line.words)}{remark}")


def _finding(finding: Finding, folded: bool) -> str:
    parts = [f"<div><b>{inline(finding.sentence)}</b></div>"]
    if finding.error is not None:
        parts += [prose(finding.error.where)]
    if finding.pictures:
        figures = (_figure(picture, len(finding.pictures)) for picture in finding.pictures)
        parts.append(f'<div style="margin-top:8px">{"".join(figures)}</div>')
    if finding.hint:
        parts.append(_box(BLUE, prose(f"Hint: {finding.hint}").replace("Hint:", "<b>Hint:</b>", 1)))
    if finding.error is not None and finding.error.full_traceback:
        parts.append(_fold("The full traceback", code_block(finding.error.full_traceback)))
    body = _fold("What it does so far", "".join(parts)) if folded else "".join(parts)
    return f'<div style="margin:4px 0 10px 24px;padding:8px 12px;border-radius:6px;{_fill(GRAY, 0.09)}">{body}</div>'


def _figure(picture: Picture, count: int) -> str:
    """One of `count` pictures. They shrink to stay in a row, but a very long world gets a row to itself."""
    from ocean_widgets.render.still import png

    frame = picture.frame
    width, share = _WIDEST_PICTURE, 100 // min(count, 3) - 2
    if frame.is_grid:
        longest = max(frame.width, frame.height)
        width = frame.width * (_LONE_SQUARE if longest == 1 else min(_WIDEST_SQUARE, _WIDEST_PICTURE // longest))
        if width < _SMALLEST_SQUARE * frame.width and frame.width > 3 * frame.height:
            width, share = _WIDEST_ROW, 98
    # Twice the size that it is shown at, for projectors and sharp screens.
    data = b64encode(png(frame, width=2 * width, marks=picture.marks)).decode()
    caption = escape(picture.caption)
    outcome: Outcome = "kept" if picture.is_right else "broken"
    sign = "" if picture.is_right is None else f'<b style="color:rgb({_TINTS[outcome]})">{SIGNS[outcome]}</b> '
    return (
        f'<div style="display:inline-block;vertical-align:bottom;max-width:{share}%;margin:0 2% 6px 0">'
        f'<div style="margin-bottom:2px">{sign}{caption}</div>'
        f'<img src="data:image/png;base64,{data}" width="{width}" alt="{caption}" '
        'style="display:block;max-width:100%;height:auto;margin:0;border-radius:4px"></div>'
    )


def _box(tint: str, body: str) -> str:
    return f'<div style="margin:6px 0;padding:6px 10px;border-radius:6px;{_fill(tint, 0.14)}">{body}</div>'


def _fold(summary: str, body: str) -> str:
    return f'<details><summary style="cursor:pointer;font-size:0.93em">{summary}</summary>{body}</details>'


def _fill(tint: str, strength: float) -> str:
    return f"background-color:rgba({tint},{strength})"
