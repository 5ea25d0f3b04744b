"""`water` and `water_extra`."""

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, NotTried, Trial
from ocean_widgets.checks.figures import Drawing, Figure, at, rounded
from ocean_widgets.checks.shades import DARK_GREEN, GRAY, GREEN, spell
from ocean_widgets.curriculum.octopus_game import answers, demos
from ocean_widgets.curriculum.octopus_game import main_shape as body
from ocean_widgets.curriculum.octopus_game.game_run import GameRun

SURFACE = 100
_COLUMNS = (2, 93, 187, 281, 375, 469, 563, 657, 751, 798)
_ROWS = (104, 130, 185, 240, 295, 350, 405, 460, 515, 570, 597)
_WIDEST_GAP = 170  # the longest stretch of the surface that may have no wave


class Hints(HintTable):
    GAP = (
        "`pen.rect` takes left, top, width and height. The water's top is `self.scene.surface`, "
        "and it reaches to `self.scene.width` and `self.scene.height`.",
        "scene.height",
    )
    FLOOD = "The top of the rectangle is `self.scene.surface`. Above that is the sky, which the game paints for you."
    NOT_DARK_GREEN = (
        'Try `fill="darkgreen"`, or your own mix with more green than red or blue, such as (0, 90, 50).',
        "darkgreen",
    )
    NO_ROCKS = "Draw a few ellipses or polygons in a rock's color, near the bottom, where y is almost 600."
    ROCKS_HIDDEN = "Later shapes cover earlier ones. Draw the water first, and then the rocks, in another color."
    NO_WAVES = "Loop over x with `range`, and draw one `pen.ellipse` at the height of the surface each time around."
    WAVES_HIDDEN = "A wave must stick up above the surface, or have a color of its own and be drawn after the water."
    CALM_STRETCH = "Let the loop run from 0 right across to `self.scene.width`. Waves that move must come around again."


def _expect_clear_sky(run: GameRun, drawing: Drawing) -> None:
    solid = [each for each in drawing.figures if each.is_solid]
    for each in solid:
        is_sheet = each.shape.kind == "rect" and each.width > 400 and each.height > 100
        if is_sheet and each.top < SURFACE - 3 < each.bottom:
            sentence = f"The water starts at y = {rounded(each.top)}, above the surface at {SURFACE}."
            raise run.broken(sentence, Hints.FLOOD)
    if all(any(each.covers(x, SURFACE / 2) for each in solid) for x in _COLUMNS):
        raise run.broken(f"{run.name} paints over the sky, and so over the sun.", Hints.FLOOD)


def _could_be_rock(figure: Figure) -> bool:
    """Is it low in the picture, and unlike weed, a bubble or a band of sand?"""
    on_the_bed = figure.bottom >= 520 and figure.y >= 470 and figure.top < 598
    if not (on_the_bed and figure.is_patch and figure.shape.opacity >= 0.5 and figure.width >= 5):
        return False
    if figure.shape.fill is None:
        return figure.width >= 20 and figure.bottom >= 580
    if GREEN.includes(figure.color):
        return figure.height <= figure.width < 200
    return figure.height <= 3 * figure.width and (figure.width < 400 or _is_reef(figure))


def _is_reef(figure: Figure) -> bool:
    """Is it one jagged polygon that stands for a whole bed of rocks?"""
    stony = GRAY.includes(figure.color) or max(figure.color) < 170
    return figure.shape.kind == "polygon" and len(figure.corners) >= 7 and figure.width >= 200 and stony


def _are_several(rocks: list[Figure]) -> bool:
    """A rock's own highlight, or its copy in the same place, does not make a second rock."""
    if not rocks:
        return False
    big = max(rocks, key=lambda each: each.area)
    return _is_reef(big) or any(not (big.left < each.x < big.right and big.top < each.y < big.bottom) for each in rocks)


water = Exercise(
    "water",
    answers.Water,
    partial_credit=True,
    blanks=None,
    world=demos.water,
    hints=(
        "The water never moves, so it needs only `draw`. The game knows the sizes: `self.scene.surface`, "
        "`self.scene.width` and `self.scene.height`.",
        "`pen.rect(left, top, width, height)` starts from the top left corner. The water's height is what is left "
        "of the scene below the surface. Draw the rocks after it, so that they are on top.",
        "With `scene = self.scene`:\n"
        '    pen.rect(0, scene.surface, scene.width, scene.height - scene.surface, fill="darkgreen")\n'
        'Then a few rocks, such as `pen.ellipse(120, 590, 90, 50, fill="gray")`.',
    ),
)


@water.rule("It is a dark green rectangle, from the surface to the bottom and from side to side.")
def _fills_the_sea(trial: Trial) -> None:
    for drawing in (run := GameRun(trial, "water")).drawings((0, 1, 200)):
        if not drawing.figures:
            raise run.broken(f"{run.name} draws nothing.", body.Hints.NOTHING_DRAWN)
        _expect_clear_sky(run, drawing)
        # Waves may dip a little below the surface, so the top row need only be covered in part.
        for y in _ROWS:
            dry = [x for x in _COLUMNS if not any(each.covers(x, y) for each in drawing.figures)]
            if len(dry) > (7 if y == _ROWS[0] else 0):
                raise run.broken(f"There is no water at {at((dry[0], y))}.", Hints.GAP)
        paints = [drawing.color_at((x, y)) for x in _COLUMNS for y in _ROWS[1:-2]]
        others = [each for each in paints if not DARK_GREEN.includes(each)]
        if len(others) > 0.45 * len(paints):
            usual = spell(max(others, key=others.count))
            raise run.broken(f"The water's color is {usual}, which is not dark green.", Hints.NOT_DARK_GREEN)


@water.rule("There are rocks on the bed.")
def _has_rocks(trial: Trial) -> None:
    for drawing in (run := GameRun(trial, "water")).drawings((1, 200)):
        if not drawing.figures:
            raise NotTried
        rocks = [each for each in drawing.figures if _could_be_rock(each) and each.right > 0 and each.left < 800]
        if not _are_several(rocks):
            how_many = "only one rock" if rocks else "no rock"
            raise run.broken(f"There is {how_many} on the bed.", Hints.NO_ROCKS)
        if not _are_several([each for each in rocks[-60:] if drawing.shows(each, along_with=rocks)]):
            raise run.broken("The rocks are drawn, but they cannot be seen.", Hints.ROCKS_HIDDEN)


water_extra = Exercise(
    "water_extra",
    answers.WavyWater,
    partial_credit=True,
    blanks=None,
    world=demos.water_extra,
    extra_credit=True,
    hints=(
        "`super().draw(pen)` draws the water that you already have. The waves are all that is new.",
        "`range(0, self.scene.width + 1, 40)` gives an x every 40 pixels. Center an ellipse on the surface at each.",
        "In the water's own color, only the top half of each ellipse shows:\n"
        "    for x in range(0, self.scene.width + 1, 40):\n"
        '        pen.ellipse(x, self.scene.surface, ..., ..., fill="darkgreen")',
    ),
)
water_extra.add(*water.rules, given=True)


@water_extra.rule("Waves, made of ellipses, run along the whole surface.")
def _has_waves(trial: Trial) -> None:
    for drawing in (run := GameRun(trial, "water")).drawings((1, 47, 900)):
        ovals = (each for each in drawing.figures if each.is_patch and each.is_ellipse and 6 <= each.width <= 330)
        waves = [each for each in ovals if each.top <= SURFACE + 15 and each.bottom >= SURFACE - 10]
        if len(waves) < 3:
            raise run.broken("There is no row of ellipses along the surface.", Hints.NO_WAVES)
        reached = 0.0
        for left, right in sorted([(each.left, each.right) for each in waves if each.left < 800] + [(800, 800)]):
            if left - reached > _WIDEST_GAP:
                sentence = f"The surface has no wave from x = {rounded(reached)} to x = {rounded(left)}."
                raise run.broken(sentence, Hints.CALM_STRETCH)
            reached = max(reached, right)
        sample = sorted(waves, key=lambda each: each.x)[:: 1 + len(waves) // 12]
        if 3 * sum(drawing.shows(each, along_with=waves) for each in sample) < len(sample):
            raise run.broken("The waves are drawn, but they cannot be seen.", Hints.WAVES_HIDDEN)
