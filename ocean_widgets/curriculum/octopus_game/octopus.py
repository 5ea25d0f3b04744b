"""`octopus` and `octopus_extra`."""

import math
from typing import NamedTuple

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, NotTried, Trial
from ocean_widgets.checks.answer_code import calls_of
from ocean_widgets.checks.figures import Drawing, Point, at, rounded
from ocean_widgets.checks.shades import PURPLE
from ocean_widgets.curriculum.octopus_game import answers, demos
from ocean_widgets.curriculum.octopus_game.game_run import GameRun
from ocean_widgets.curriculum.octopus_game.main_shape import Body
from ocean_widgets.errors import brief

START = (500, 200)
_BODY = Body("rectangle", PURPLE, (80, 120))
_FAR_AWAY = (-900, -900)
_SCORE = 130  # not 0, so that setting the score is told apart from adding to it


class Hints(HintTable):
    UNUSED_DRAW_LEG = "Octopus's `draw` never calls `self.draw_leg`, so overriding that changes nothing. Call it there."
    EATEN_FISH = "There is no fish in that place. Only the fish in `range(school.count)` are there."
    TOO_FAR = "`self.distance_to((x, y))` measures in a straight line, and must be less than 50.", "distance_to("
    NOT_AT_MOUSE = (
        "In `act`, copy `self.scene.mouse_x` into `self.x`, and `self.scene.mouse_y` into `self.y`.",
        "mouse_y",
    )
    LEG_COUNT = (
        "Draw one `pen.line` for each number in `range(8)`, and use the number to move each along. "
        "A leg starts on the bottom edge, at `self.y + 60`, and ends below it.",
        "range(8)",
    )
    LEG_END = (
        "`pen.line` takes two places in the picture, so add to the leg's start to get its end. "
        "From `(x, y)`, a leg that ends at `(x + across, y + down)` goes that far across and down."
    )
    LEG_WEIGHT = "Give each leg `weight=3`.", "weight=3"
    MISSED_FISH = (
        "Try every fish in `range(school.count)`. Fish `number` is at "
        "`(school.x - number * school.spacing, school.y)`.",
        "range(school.count)",
    )
    TOO_GREEDY = "One fish a frame: once you have found one, stop looking, with `break` or `return`."
    WRONG_POINTS = "When a fish is eaten, add to the game's score: `self.scene.score += 20`.", "score += 20"
    NOT_AIMING = (
        "From where the leg starts, the way to the shark is `shark.x - x` across and `shark.y - y` down. "
        "End the leg the same fraction of each from its start.",
        "shark.x -",
    )


_JOINED = 1.0  # the widest gap between two lines of one leg
_AIM_SLACK = math.radians(16)


class Leg(NamedTuple):
    """The two ends of a run of lines, in no particular order, and the weights that it is drawn in."""

    start: Point
    end: Point
    weights: frozenset[float]

    def hangs_from(self, body: Point) -> bool:
        """Does it start at the body, and end below it?"""
        root, tip = sorted((self.start, self.end), key=lambda point: point[1])
        return _touches(root, body) and tip[1] > body[1] + 63

    def tip_from_bottom_edge(self, body: Point) -> Point | None:
        """Its far end, whichever way it goes, if it starts on the bottom edge of the body."""
        for root, tip in ((self.start, self.end), (self.end, self.start)):
            if _touches(root, body) and abs(root[1] - body[1] - 60) <= 5:
                return tip
        return None

    def aims_at(self, target: Point, body: Point) -> bool:
        """Does it point from the body to the target, as seen from its own root or from the body's center?"""
        return any(
            _touches(root, body) and _angle_between((root, tip), (eye, target)) < _AIM_SLACK
            for root, tip in ((self.start, self.end), (self.end, self.start))
            for eye in (root, body)
        )


def _all_legs(drawing: Drawing, *, weight: float | None = None) -> list[Leg]:
    """Every run of lines, or of lines of that weight. Runs that lie on top of each other count once."""
    runs: list[Leg] = []
    for figure in drawing.figures:
        if figure.shape.kind == "line" and weight in (None, figure.shape.weight):
            start, end = figure.corners
            _join(runs, Leg(start, end, frozenset([figure.shape.weight])))
    long = (run for run in runs if math.dist(run.start, run.end) >= 3)
    return list({frozenset((round(x), round(y)) for x, y in run[:2]): run for run in long}.values())


def _join(runs: list[Leg], line: Leg) -> None:
    # Only an end may meet a start: legs that fan out from one point, or meet at one, stay apart.
    for index in reversed(range(max(0, len(runs) - 32), len(runs))):
        run = runs[index]
        if math.dist(run.end, line.start) <= _JOINED:
            runs[index] = Leg(run.start, line.end, run.weights | line.weights)
            return
        if math.dist(line.end, run.start) <= _JOINED:
            runs[index] = Leg(line.start, run.end, run.weights | line.weights)
            return
    runs.append(line)


def _touches(point: Point, body: Point) -> bool:
    """Is the point on the lower part of the body, or just beside or below it?"""
    return abs(point[0] - body[0]) <= 66 and -5 <= point[1] - body[1] <= 75


def _angle_between(one: tuple[Point, Point], other: tuple[Point, Point]) -> float:
    first, second = (math.atan2(to[1] - origin[1], to[0] - origin[0]) for origin, to in (one, other))
    return abs(math.remainder(first - second, math.tau))


class Meal(NamedTuple):
    """The octopus at `offset` from where fish `number` would be, in a school of `count`."""

    number: int
    offset: Point
    fish: int = 6
    spacing: int = 50


_MEALS = (
    *(Meal(number, (0, 49 if number % 2 else -49)) for number in range(6)),
    *(Meal(0, (49.5, 0)), Meal(5, (-49.5, 0)), Meal(0, (35, 35)), Meal(5, (-35, -35))),
    *(Meal(0, (0, 0), fish=1), Meal(6, (0, 40), fish=7), Meal(3, (0, 45), spacing=80)),
)
_CROWDED_MEALS = (Meal(2, (25, 0)), Meal(0, (-20, 10)), Meal(4, (-25, 0)), Meal(1, (3, 0), fish=2))
_NEAR_MISSES = (
    *(Meal(0, (0, 50)), Meal(3, (0, -50)), Meal(0, (50, 0)), Meal(5, (-51, 0)), Meal(0, (37, 37)), Meal(2, (0, 200))),
    *(Meal(6, (0, 20)), Meal(-1, (0, 20)), Meal(4, (0, 0), fish=2), Meal(1, (40, 40), spacing=80)),
    *(Meal(0, (0, 0), fish=0), Meal(1, (0, 0), fish=0)),
)


def _new_run(trial: Trial) -> GameRun:
    run = GameRun(trial, "octopus")
    run.game.school.x, run.game.school.y = _FAR_AWAY
    return run


def _go(run: GameRun, mouse: Point, shark: Point = (0, 260)) -> None:
    """Move the mouse, with the shark at that offset from it: by default straight down, where legs hang anyway."""
    run.game.move_mouse(*mouse)
    run.game.shark.x, run.game.shark.y = mouse[0] + shark[0], mouse[1] + shark[1]
    run.step()


def _legs(drawing: Drawing, body: Point) -> list[Leg]:
    """The legs of weight 3; or, if they are not eight, the legs of any weight, which may taper."""
    of_three, of_any = (
        [leg for leg in _all_legs(drawing, weight=weight) if leg.hangs_from(body)] for weight in (3, None)
    )
    return of_three if len(of_three) == 8 or (of_three and len(of_any) != 8) else of_any


def _expect_no_stray_tips(run: GameRun, drawing: Drawing) -> None:
    """Eight legs that start in the right places, but go the wrong way, are not a miscount."""
    body = run.place
    tips = {leg: tip for leg in _all_legs(drawing) if (tip := leg.tip_from_bottom_edge(body))}
    stray = [tip for leg, tip in tips.items() if not leg.hangs_from(body)]
    if len(tips) == 8 and stray:
        sentence = f"With {run.name} at {at(body)} and the shark below it, a leg ends at {at(stray[0])}."
        raise run.broken(f"{sentence} That is not beneath its body.", Hints.LEG_END)


def _play_meal(trial: Trial, meal: Meal) -> GameRun:
    """Play one step of a Meal. The octopus is there already, so it may move or eat first."""
    run = _new_run(trial)
    school, leader = run.game.school, (520.0, 330.0)
    mouse = leader[0] - meal.number * meal.spacing + meal.offset[0], leader[1] + meal.offset[1]
    _go(run, mouse)
    if math.dist(run.place, mouse) > 0.5:  # another rule reports that, so bring the school to the octopus
        run.step(30)
        leader = leader[0] + run.place[0] - mouse[0], leader[1] + run.place[1] - mouse[1]
    (school.x, school.y), school.count, school.spacing = leader, meal.fish, meal.spacing
    run.game.score = _SCORE
    run.step()
    return run


def _count_went(run: GameRun, meal: Meal) -> str:
    return f"`count` went from {meal.fish} to {brief(run.game.school.count)}"


def _ignores_draw_leg(run: GameRun) -> bool:
    return hasattr(run.piece, "draw_leg") and not calls_of(run.piece, "draw_leg", run.look)


def _notes(trial: Trial) -> None:
    if _ignores_draw_leg(run := _new_run(trial)) and _all_legs(run.look()):
        trial.note("Your `draw` never calls `self.draw_leg`. ReachingOctopus will need that, because it overrides it.")


octopus = Exercise(
    "octopus",
    answers.Octopus,
    partial_credit=True,
    blanks=None,
    world=demos.octopus,
    notes=_notes,
    hints=(
        "Do it a part at a time: follow the mouse, draw the body and legs, and only then eat. "
        "The school is `self.scene.school`. Use only its `x`, `y`, `count` and `spacing`.",
        "The body's top left corner is `(self.x - 40, self.y - 60)`. For eating, write a method that loops over the "
        "fish and returns True at the first near one. Then `act` needs a single `if`.",
        "With `school = self.scene.school`:\n"
        "    for number in range(school.count):\n"
        "        fish = (school.x - number * school.spacing, school.y)\n"
        "        if self.distance_to(fish) < 50:\n"
        "            return True\n"
        "    return False",
    ),
)


@octopus.rule("It starts at (500, 200), and is then wherever the mouse is.", methods=["act"])
def _follows_the_mouse(trial: Trial) -> None:
    run = _new_run(trial)
    run.expect_start(START)
    for mouse in (START, (240, 410), (243, 409), (12, 15), (795, 590), (640, 130)):
        _go(run, mouse)
        if math.dist(run.place, mouse) > 0.5:
            sentence = f"The mouse is at {at(mouse)}, but {run.name}'s `x` and `y` are {at(run.place)}."
            raise run.broken(sentence, Hints.NOT_AT_MOUSE)


@octopus.rule("It is a purple rectangle, 80 by 120, centered on its `x` and `y`.", methods=["draw"])
def _has_a_body(trial: Trial) -> None:
    run = _new_run(trial)
    for mouse in (START, (240, 410), (650, 150)):
        _go(run, mouse)
        _BODY.expect(run, run.place)


@octopus.rule("It has eight legs beneath it: lines of weight 3.", methods=["draw_leg"])
def _has_legs(trial: Trial) -> None:
    run = _new_run(trial)
    for mouse in (START, (240, 310), (650, 150)):
        _go(run, mouse)
        run.step(20)  # legs may take a moment to swing around
        legs = _legs(drawing := run.look(), run.place)
        if len(legs) < 8:
            _expect_no_stray_tips(run, drawing)
        if len(legs) != 8:
            found = "1 leg" if len(legs) == 1 else f"{len(legs)} legs"
            raise run.broken(f"{run.name} has {found} beneath its body, not 8.", Hints.LEG_COUNT)
        for leg in legs:
            if 3 not in leg.weights:
                sentence = f"A leg has a weight of {rounded(max(leg.weights))}, not 3."
                raise run.broken(sentence, Hints.LEG_WEIGHT)


@octopus.rule(
    "Less than 50 from the center of any fish, it lowers the school's `count` by one a frame.",
    methods=["act", "is_near_a_fish"],
)
def _eats(trial: Trial) -> None:
    for meal in _MEALS + _CROWDED_MEALS:
        run = _play_meal(trial, meal)
        near = f"{run.name} was {rounded(math.hypot(*meal.offset))} from fish number {meal.number}"
        near += f", in a school with a `spacing` of {meal.spacing}" * (meal.spacing != 50)
        if run.game.school.count == meal.fish:
            raise run.broken(f"{near}, but `count` stayed at {meal.fish}.", Hints.MISSED_FISH if meal.number else "")
        if run.game.school.count != meal.fish - 1:
            hint = Hints.TOO_GREEDY if meal in _CROWDED_MEALS else ""
            raise run.broken(f"{near}, and in one frame {_count_went(run, meal)}.", hint)
    run = _play_meal(trial, Meal(0, (0, 0)))
    run.step(2)
    if (left := run.game.school.count) != 3:
        sentence = f"After three frames on top of the leader, 3 of the 6 fish should be left, not {brief(left)}."
        raise run.broken(sentence)


@octopus.rule(
    "Otherwise it eats nothing, and `count` never falls below 0.", given=True, methods=["act", "is_near_a_fish"]
)
def _spares_the_rest(trial: Trial) -> None:
    for meal in _NEAR_MISSES:
        run = _play_meal(trial, meal)
        school = run.game.school
        if school.count != meal.fish:
            fish = [(school.x - number * meal.spacing, school.y) for number in range(meal.fish)]
            nearest = min((math.dist(run.place, each) for each in fish), default=None)
            where = "No fish was left" if nearest is None else f"The nearest fish was {rounded(nearest)} away"
            hint = Hints.TOO_FAR if 0 <= meal.number < meal.fish else Hints.EATEN_FISH
            raise run.broken(f"{where}, but {_count_went(run, meal)}.", hint)
        run.expect_score(_SCORE, "With no fish eaten")


@octopus.rule("Each fish is worth 20 points.", methods=["act"])
def _scores(trial: Trial) -> None:
    for meal in _MEALS[:1] + _CROWDED_MEALS + _MEALS[-3:]:
        run = _play_meal(trial, meal)
        if run.game.school.count != meal.fish - 1:
            raise NotTried
        run.expect_score(_SCORE + 20, f"After one fish is eaten at a score of {_SCORE}", Hints.WRONG_POINTS)


octopus_extra = Exercise(
    "octopus_extra",
    answers.ReachingOctopus,
    partial_credit=True,
    blanks=["draw_leg"],
    world=demos.octopus_extra,
    extra_credit=True,
    hints=(
        "Each leg starts where it did before. Only its far end changes, and that depends on `self.scene.shark`.",
        "A line from the leg's start all the way to the shark aims at it. Now draw only a part of that line.",
        "For a leg that starts at `(x, y)`, with `shark = self.scene.shark`:\n"
        "    end_x = x + (shark.x - x) / 4\n"
        "`end_y` is the same, with `y`. Then draw a line of weight 3 from the start to the end.",
    ),
)
octopus_extra.add(*octopus.rules, given=True)


@octopus_extra.rule("Each leg aims at the shark.", methods=["draw_leg"])
def _aims(trial: Trial) -> None:
    run = _new_run(trial)
    for mouse, shark in (
        *(((400, 250), offset) for offset in ((-300, 250), (330, 40), (240, -210), (-340, -120), (0, 300))),
        *(((150, 420), (520, -90)), ((620, 400), (-30, -330)), ((300, 200), (130, 190))),
    ):
        _go(run, mouse, shark)
        run.step(20)
        drawing, body, target = run.look(), run.place, (run.game.shark.x, run.game.shark.y)
        runs = (_all_legs(drawing, weight=weight) for weight in (3, None))
        aiming = max(sum(leg.aims_at(target, body) for leg in legs) for legs in runs)
        if aiming < 8:
            sentence = f"With the shark at {at(target)}, {aiming or 'none'} of the 8 legs aimed at it."
            raise run.broken(sentence, Hints.UNUSED_DRAW_LEG if _ignores_draw_leg(run) else Hints.NOT_AIMING)
