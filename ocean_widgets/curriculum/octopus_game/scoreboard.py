"""`scoreboard_extra`."""

import re

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, NotTried, Trial
from ocean_widgets.checks.figures import Drawing, Figure, at
from ocean_widgets.checks.shades import contrast_ratio
from ocean_widgets.curriculum.octopus_game import answers, demos
from ocean_widgets.curriculum.octopus_game.game_run import GameRun

_SCORES = (0, 20, 140, 40, -50, 1260, -1310)
_COUNT_UP_STEPS = 60  # frames that a scoreboard may take to count up to the score
_LEAST_CONTRAST = 1.8  # white on the sky is 1.6, and red on dark green is 1.9
_DARK_GREEN = (0, 100, 0)
_NUMBER = re.compile(r"(?P<minus>-)?(?P<digits>\d{1,3}(?:,\d{3})+|\d+)")


class Hints(HintTable):
    NO_TEXT = (
        "In `draw`, write it with `pen.text(words, x, y)`. `print` writes below the picture, not in it.",
        "pen.text(",
    )
    NO_F_STRING = 'Put an `f` before the quotes, as in `f"Score: {self.scene.score}"`.'
    UNREAD = "Read `self.scene.score` in every `draw`."
    OUT_OF_SIGHT = "y runs through the middle of the text. Try a place in the sky, such as (20, 30), and a size of 24."
    UNREADABLE = "Give the text a `fill` that stands out from what is behind it, and draw any panel before the text."


def _numbers_in(words: str) -> set[int]:
    found = _NUMBER.finditer(words.replace("−", "-").replace("–", "-"))
    return {int(each["digits"].replace(",", "")) * (-1 if each["minus"] else 1) for each in found}


def _texts(drawing: Drawing) -> list[Figure]:
    return [each for each in drawing.figures if each.shape.kind == "text"]


def _showing(drawing: Drawing, score: int) -> list[Figure]:
    """The texts that give the score: each by itself, or all together, as when it is drawn digit by digit."""
    texts = _texts(drawing)
    whole = [each for each in texts if score in _numbers_in(each.shape.words)]
    return whole or (texts if score in _numbers_in("".join(each.shape.words for each in texts)) else [])


def _set_score(run: GameRun, score: int) -> Drawing:
    for _ in range(_COUNT_UP_STEPS):
        run.game.score = score
        run.step()
        if _showing(drawing := run.look(), score):
            break
    return drawing


def _is_in_view(text: Figure) -> bool:
    return text.height >= 7 and text.left > -15 and text.right < 815 and 0 < text.y < 600


def _stands_out(drawing: Drawing, text: Figure) -> bool:
    point, place = (text.x, text.y), drawing.figures.index(text)
    if any(each.shape.opacity > 0.8 and each.is_patch and each.covers(*point) for each in drawing.figures[place:]):
        return False
    behind = drawing.color_at(point, drawing.figures[:place], _DARK_GREEN if text.y > 100 else None)
    inks = filter(None, (text.shape.fill, text.shape.stroke))
    blends = ([old + (new - old) * text.shape.opacity for old, new in zip(behind, ink, strict=True)] for ink in inks)
    return any(contrast_ratio(blend, behind) >= _LEAST_CONTRAST for blend in blends)


scoreboard_extra = Exercise(
    "scoreboard_extra",
    answers.Scoreboard,
    partial_credit=True,
    blanks=None,
    world=demos.scoreboard_extra,
    extra_credit=True,
    hints=(
        "The game keeps the score, as `self.scene.score`. The scoreboard only reads it, so it needs only `draw`.",
        "`pen.text(words, x, y, size=24)` writes in the picture. An f-string puts a number into the words.",
        'One line is enough:\n    pen.text(f"Score: {...}", 20, 30, size=24, fill="navy")',
    ),
)


@scoreboard_extra.rule("It shows the score as text, and keeps up as the score changes.")
def _shows_the_score(trial: Trial) -> None:
    run = GameRun(trial, "scoreboard")
    for score in _SCORES:
        drawing = _set_score(run, score)
        if _showing(drawing, score):
            run.step(_COUNT_UP_STEPS)  # it must stay there, and not just be passed on the way
            run.expect_score(score, "With only the scoreboard at work")
            drawing = run.look()
        if not _texts(drawing):
            raise run.broken(f"With a score of {score}, {run.name} draws no text.", Hints.NO_TEXT)
        if not _showing(drawing, score):
            words = " ".join(each.shape.words for each in _texts(drawing))[:80]
            hint = Hints.NO_F_STRING if "{" in words else "" if trial.has_written("self.scene.score") else Hints.UNREAD
            raise run.broken(f'The score is {score}, but {run.name} shows "{words}".', hint)


@scoreboard_extra.rule("The text is in the picture, and can be read.")
def _can_be_read(trial: Trial) -> None:
    run = GameRun(trial, "scoreboard")
    for score in (140, -50):
        drawing = _set_score(run, score)
        texts = _showing(drawing, score)
        if not texts:
            raise NotTried
        in_view = [each for each in texts if _is_in_view(each)]
        if not in_view:
            x, y, size = texts[0].shape.numbers
            sentence = f"The score is drawn at {at((x, y))} in size {size:g}, where it is cut off or too small to read."
            raise run.broken(sentence, Hints.OUT_OF_SIGHT)
        if not any(_stands_out(drawing, each) for each in in_view):
            raise run.broken("The score is drawn, but it does not stand out enough to be read.", Hints.UNREADABLE)
