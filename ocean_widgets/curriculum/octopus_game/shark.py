"""`shark` and `shark_extra`."""

import math

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, NotTried, Trial
from ocean_widgets.checks.answer_code import calls_of
from ocean_widgets.checks.figures import Point, at, rounded
from ocean_widgets.checks.shades import BLACK, GRAY, spell
from ocean_widgets.curriculum.octopus_game import answers, demos
from ocean_widgets.curriculum.octopus_game.game import SKY
from ocean_widgets.curriculum.octopus_game.game_run import GameRun, SharedTest
from ocean_widgets.curriculum.octopus_game.main_shape import Body
from ocean_widgets.diagnostics.student_code import student_method

START = (100, 360)
CORNER = (800, 600)
_BODY = Body("rectangle", GRAY, None)
# Where the octopus waits, as seen from the shark. A tenth of each gap closes before the catch is judged.
_NEAR, _FAR = (20, 5), (300, -5)
_CAUGHT = ((55, 0), (0, -55), (-55, 0), (38, 39), (-39, 38), _NEAR, (0, 0))
_ESCAPED = ((56.2, 0), (0, 56.2), (-56.2, 0), (44, -44), (10, 200), _FAR)


class Hints(HintTable):
    LOOKS_FIRST = "It does catch an octopus that was near already. Move first, and only then measure the distance."
    CATCH_COST = "At each catch, take from the game's score: `self.scene.score -= 100`. It may go below zero.", "-= 100"
    UNUSED_CATCH = "Shark's `act` never calls `self.catch()`, so overriding `catch` changes nothing. Call it there."
    WRONG_STEP = (
        "Work out the gap again in every `act`, from `self.scene.octopus`, and add a tenth of it: "
        "`self.x += (octopus.x - self.x) * 0.1`. Do the same for y.",
        "octopus.x - self.x",
    )
    FALSE_CATCH = (
        "`self.distance_to(self.scene.octopus)` measures in a straight line, and must be less than 50.",
        "distance_to(",
    )
    WRONG_CORNER = "The lower right corner is `self.scene.width` across and `self.scene.height` down.", "scene.height"
    NOT_BLACK = (
        'At the catch, set `self.scene.background = "black"`. The game brings the sky back by itself.',
        "background = 'black'",
    )
    STILL_BLACK = "Set the background only at a catch. The game brings the sky back before every frame."
    NO_SCARE = "Write `def on_click(self, x, y):`, and go to the corner in it, wherever the click was."
    CLICK_CATCHES = "A click is not a catch. In `on_click`, go to the corner without calling `self.catch()`."
    CLICK_COST = (
        "In `on_click`, take from the game's score: `self.scene.score -= 50`. It may go below zero.",
        "score -= 50",
    )


def _tenth_of_the_way(shark: Point, octopus: Point) -> Point:
    return shark[0] + (octopus[0] - shark[0]) / 10, shark[1] + (octopus[1] - shark[1]) / 10


def _is_at(place: Point, wanted: Point) -> bool:
    """Allows for an answer that keeps to whole pixels."""
    return all(abs(got - due) <= (1 if got.is_integer() else 0.06) for got, due in zip(place, wanted, strict=True))


def _put_octopus(run: GameRun, place: Point) -> None:
    run.game.octopus.x, run.game.octopus.y = place
    run.game.move_mouse(*place)


def _chase_once(run: GameRun) -> None:
    """Play a step in which the octopus is out of reach."""
    before, octopus = run.place, (run.game.octopus.x, run.game.octopus.y)
    run.step()
    if not _is_at(run.place, wanted := _tenth_of_the_way(before, octopus)):
        went = f"{run.name} should go from {at(before)} to {at(wanted)}, but it went to {at(run.place)}"
        raise run.broken(f"With the octopus at {at(octopus)}, {went}.", Hints.WRONG_STEP)


def _approach(trial: Trial, gap: Point, score: int = 0) -> tuple[GameRun, Point]:
    """Play one step with the octopus that far from the shark. Also gives the place that the shark swims to."""
    run = GameRun(trial, "shark")
    run.step()
    x, y = run.place
    _put_octopus(run, octopus := (x + gap[0], y + gap[1]))
    run.game.score = score
    run.step()
    return run, _tenth_of_the_way((x, y), octopus)


def _has_jumped(run: GameRun, swum: Point) -> bool:
    """Is it somewhere other than where it swims to? If it swims wrongly, only a long way counts."""
    return not _is_at(run.place, swum) if _chases.is_kept(run.trial) else math.dist(run.place, swum) > 100


def _reach(trial: Trial) -> float:
    """The distance from which a catch is wrong. Keeping to whole pixels can turn a narrow escape into one."""
    run = GameRun(trial, "shark")
    _put_octopus(run, (503, 207))
    run.step()
    return 51.5 if all(each.is_integer() for each in run.place) else 50


def _caught(trial: Trial, score: int) -> GameRun:
    run, swum = _approach(trial, _NEAR, score)
    if not _has_jumped(run, swum):
        raise NotTried
    return run


def _escaped(trial: Trial, score: int) -> GameRun:
    return _approach(trial, _ESCAPED[3] if _chases.is_kept(trial) and _catches.is_kept(trial) else _FAR, score)[0]


def _ignores_catch(trial: Trial) -> bool:
    """Does it jump at a catch without calling its `catch`?"""
    run = GameRun(trial, "shark")
    _put_octopus(run, start := run.place)
    return hasattr(run.piece, "catch") and not calls_of(run.piece, "catch", run.step) and _has_jumped(run, start)


def _notes(trial: Trial) -> None:
    if _ignores_catch(trial):
        trial.note("Your `act` never calls `self.catch()`. FierceShark will need that, because it overrides `catch`.")


def _catch_again(run: GameRun) -> None:
    run.step(8)
    _put_octopus(run, run.place)
    run.step()


def _expect_sky(run: GameRun, occasion: str, hint: Hints = Hints.STILL_BLACK) -> None:
    if run.game.background != SKY:
        raise run.broken(f"{occasion}, the background is {spell(run.game.background)}.", hint)


def _click(run: GameRun, point: Point) -> Point:
    """Play a step with a click. Gives the place that a shark sent to the corner has reached by the end of it."""
    _put_octopus(run, point)
    run.game.click(*point)
    run.step()
    return _tenth_of_the_way(CORNER, point)


shark = Exercise(
    "shark",
    answers.Shark,
    partial_credit=True,
    blanks=None,
    world=demos.shark,
    notes=_notes,
    hints=(
        "The octopus is `self.scene.octopus`. How far is its `x` from the shark's? The shark closes a tenth of that.",
        "`act` has two parts, in this order: move in x and in y, and then ask "
        "`self.distance_to(self.scene.octopus)` whether that was a catch.",
        "With `octopus = self.scene.octopus`:\n"
        "    self.x += (octopus.x - self.x) * 0.1\n"
        "    self.y += ...\n"
        "    if self.distance_to(octopus) < 50:\n"
        "        self.catch()",
    ),
)


@shark.rule("It starts at (100, 360).")
def _starts_right(trial: Trial) -> None:
    GameRun(trial, "shark").expect_start(START)


@shark.rule("It is a gray rectangle, centered on its `x` and `y`.", methods=["draw"])
def _has_a_body(trial: Trial) -> None:
    run = GameRun(trial, "shark")
    _BODY.expect(run, run.place)
    for octopus in ((700, 250), (20, 500)):
        _put_octopus(run, octopus)
        run.step(5)
        _BODY.expect(run, run.place)


@shark.rule("In each frame it covers 10% of the way to the octopus, in x and in y.", methods=["act"])
@SharedTest
def _chases(trial: Trial) -> None:
    run = GameRun(trial, "shark")
    for mouse in ((500, 200), (760, 30), (30, 560), (20, 20), (700, 420), (60, 130)):
        run.game.move_mouse(*mouse)  # the octopus acts after the shark, and so gets there a frame later
        for _ in range(5):
            _chase_once(run)


@shark.rule(
    "If it is then less than 50 away, it goes to the corner, (800, 600), and hunts again from there.",
    methods=["act", "catch"],
)
@SharedTest
def _catches(trial: Trial) -> None:
    reach, chases = _reach(trial), _chases.is_kept(trial)
    for gap in _CAUGHT + _ESCAPED if chases else (_NEAR, _FAR):
        run, swum = _approach(trial, gap)
        octopus = run.game.octopus.x, run.game.octopus.y
        distance, swims_on = math.dist(swum, octopus), not _has_jumped(run, swum)
        came = f"{run.name} came to {rounded(distance)} from the octopus"
        if distance < 50 and swims_on and math.dist(run.place, octopus) < 50:
            is_late = gap == _CAUGHT[0] and _has_jumped(*_approach(trial, (49, 0)))
            raise run.broken(f"{came}, but did not go to the corner.", Hints.LOOKS_FIRST if is_late else "")
        if not swims_on and distance >= reach:
            raise run.broken(f"{came}, which is no catch, but it went to {at(run.place)}.", Hints.FALSE_CATCH)
        if not swims_on and run.place != CORNER:
            raise run.broken(f"{came}, and went to {at(run.place)}, not to {at(CORNER)}.", Hints.WRONG_CORNER)
    run, _ = _approach(trial, _NEAR)
    for _ in range(5 if chases else 0):
        _chase_once(run)


shark_extra = Exercise(
    "shark_extra",
    answers.FierceShark,
    partial_credit=True,
    blanks=["catch", "on_click"],
    world=demos.shark_extra,
    extra_credit=True,
    hints=(
        "There are two moments to add to: the catch, which your Shark already notices, and a click, "
        "for which the game calls `on_click(self, x, y)`.",
        "The score and the background belong to the game: `self.scene.score` and `self.scene.background`. "
        "You need not bring the sky back, as the game does that before every frame.",
        "Let the parent do its part, and add yours:\n"
        "    def catch(self):\n"
        "        super().catch()\n"
        "        self.scene.score -= 100\n"
        '        self.scene.background = "black"\n'
        "`on_click` goes to the corner too, but has its own price.",
    ),
)
shark_extra.add(*shark.rules, given=True)


@shark_extra.rule("A catch costs 100 points.", methods=["catch"])
def _catch_costs(trial: Trial) -> None:
    hint = Hints.UNUSED_CATCH if _ignores_catch(trial) else Hints.CATCH_COST
    for score in (340, 0):
        run = _caught(trial, score)
        run.expect_score(score - 100, f"After a catch at a score of {score}", hint)
        _catch_again(run)
        run.expect_score(score - 200, f"After two catches from a score of {score}", hint)
    _escaped(trial, 340).expect_score(340, "With no catch")


@shark_extra.rule("A catch makes the background black, for that one frame.", methods=["catch"])
def _catch_is_black(trial: Trial) -> None:
    _expect_sky(_escaped(trial, 0), "With no catch")
    run = _caught(trial, 0)
    for catch in ("a catch", "a second catch"):
        if not BLACK.includes(run.game.background):
            sentence = f"In the frame of {catch}, the background is {spell(run.game.background)}, not black."
            raise run.broken(sentence, Hints.UNUSED_CATCH if _ignores_catch(trial) else Hints.NOT_BLACK)
        run.step()
        _expect_sky(run, "One frame after the catch")
        _catch_again(run)


@shark_extra.rule("A click anywhere sends it to the corner.", methods=["on_click"])
def _click_scares(trial: Trial) -> None:
    run, _ = _approach(trial, _FAR)
    for point in ((520, 180), (40, 60), (300, 500)):
        wanted = _click(run, point)
        if _has_jumped(run, wanted):
            due = f"go to the corner and then swim to {at(wanted)}"
            sentence = f"After a click at {at(point)}, {run.name} should {due}, but it is at {at(run.place)}."
            raise run.broken(sentence, "" if student_method(trial.cls, "on_click") else Hints.NO_SCARE)
        _expect_sky(run, "After a click", Hints.CLICK_CATCHES)
        for _ in range(4 if _chases.is_kept(trial) else 0):
            _chase_once(run)


@shark_extra.rule("A click costs 50 points.", methods=["on_click"])
def _click_costs(trial: Trial) -> None:
    for score in (340, 0):
        run, _ = _approach(trial, _FAR, score)
        for clicks, words in enumerate(("a click", "two clicks"), 1):
            _click(run, (520, 180))
            run.expect_score(score - 50 * clicks, f"After {words} from a score of {score}", Hints.CLICK_COST)
            run.step(2)
