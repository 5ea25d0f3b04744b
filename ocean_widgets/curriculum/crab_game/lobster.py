"""`lobster`: the enemy in the crab game."""

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, RuleBroken, Trial
from ocean_widgets.checks.figures import rounded
from ocean_widgets.curriculum.crab_game import answers, demos
from ocean_widgets.curriculum.crab_game.mover_run import MoverRun, Pebble, angle_from, is_about, turned
from ocean_widgets.engine.simulation import engine_of

SIGHT, SPEED, MOST_TURN = 200, 2, 10
_AIM = 3  # degrees of error, which allows for a lobster that walks before it aims


class Hints(HintTable):
    CHASES_ANYTHING = "It headed for the pebble. Name the class that you want: `self.nearby(self.sight, Crab)`."
    NOT_NEAREST = "`nearby` lists the nearest first, so the one to face is number 0 in the list."
    WOBBLES = "It faces the crab, and then turns at random as well. Put the random turn under `else`."
    SEES_TOO_FAR = "It headed for a crab that was out of sight. Look with `self.nearby(self.sight, Crab)`."
    ONE_SIDED = "A turn to the left is a negative number, so pick with `random.uniform(-10, 10)`."
    NOT_RANDOM = "Pick a new random number in every frame, inside the method."
    PINCHES_ANYTHING = "`self.touching()` lists every Mover. Name the class that you want: `self.touching(Crab)`."
    NO_WORDS = 'Give `stop` the words to show, as in `self.scene.stop("Game over")`.'


def _meeting(trial: Trial, kind: type, gap: float) -> MoverRun:
    run = MoverRun(trial)
    run.put_at_gap(kind, 90, gap)
    run.step()
    return run


lobster = Exercise(
    "lobster",
    answers.Lobster,
    partial_credit=True,
    using=answers.Crab,
    blanks=["aim", "pinch"],
    world=demos.whole_game,
    hints=(
        "`nearby` and `touching` both give a list, which is empty if no one is there. "
        "So each method starts by asking whether a list has anything in it.",
        "`aim` has two cases:\n"
        "    crabs = self.nearby(self.sight, Crab)\n"
        "    if len(crabs) > 0:\n"
        "        ...\n"
        "    else:\n"
        "        ...",
        "The two cases of `aim` are `self.face(crabs[0])` and `self.turn(random.uniform(-10, 10))`. `pinch` starts:\n"
        "    if len(self.touching(Crab)) > 0:\n"
        '        self.scene.play_sound("lose")',
    ),
)


@lobster.rule("It goes 2 pixels in every frame.", given=True, parts=[])
def _walks(trial: Trial) -> None:
    for has_crab in (False, True):
        run = MoverRun(trial)
        if has_crab:
            run.put(trial.using, 200, 150)
        for _ in range(5):
            if not is_about(distance := run.step().distance, SPEED) and not run.scene.stopped:
                raise RuleBroken(f"{trial.name} went {rounded(distance)} pixels in one frame, and not {SPEED}.")


@lobster.rule("If a crab is within 200 pixels, it faces the nearest.", parts=[1], methods=["aim"])
def _chases(trial: Trial) -> None:
    # For each scene: the nearest crab's bearing and distance, and whoever else is there.
    scenes = [(bearing, SIGHT - 10, None) for bearing in (200, 315, 0, 160)] * 3
    for bearing, distance, other in [*scenes, (220, 150, Pebble), (220, 130, trial.using)]:
        run = MoverRun(trial)
        if other is not None:
            run.put(other, 340, 100 if other is Pebble else 180)
        run.put(trial.using, bearing, distance)
        turn = run.step().turn
        if abs(off := angle_from(bearing, run.mover.heading)) > _AIM:
            hint = Hints.WOBBLES if abs(off) <= MOST_TURN + _AIM else ""
            if other is not None and abs(angle_from(340, run.mover.heading)) <= _AIM:
                hint = Hints.CHASES_ANYTHING if other is Pebble else Hints.NOT_NEAREST
            due = angle_from(90, bearing)
            sentence = f"The nearest crab was {distance} pixels away, so {trial.name} should have {turned(due)}"
            raise RuleBroken(f"{sentence} to face it. It {turned(turn)}.", hint)


@lobster.rule("Otherwise it turns at random, by up to 10° either way.", parts=[1], methods=["aim"])
def _wanders(trial: Trial) -> None:
    run = MoverRun(trial)
    run.put(trial.using, 200, SIGHT + 15)
    turns = [run.step().turn]
    hint = Hints.SEES_TOO_FAR if abs(angle_from(200, run.mover.heading)) <= _AIM else ""
    if not hint:
        run = MoverRun(trial)
        turns += [run.step().turn for _ in range(300)]
    if abs(widest := max(turns, key=abs)) > MOST_TURN + 0.01:
        raise RuleBroken(f"With no crab in sight, {trial.name} {turned(widest)}. The most is {MOST_TURN}°.", hint)
    least, most = min(turns[1:]), max(turns[1:])
    if is_about(least, most):
        sentence = f"With no crab in sight, {trial.name} {turned(most)} in every one of 300 frames."
        raise RuleBroken(sentence, "" if is_about(most, 0) else Hints.NOT_RANDOM)
    if least > -0.8 * MOST_TURN or most < 0.8 * MOST_TURN:
        sentence = f"In 300 frames, {trial.name}'s turns ran only from {rounded(least)} to {rounded(most)} degrees."
        raise RuleBroken(sentence, Hints.ONE_SIDED if least > -0.01 else "")


@lobster.rule("When it touches a crab, it stops the game with a message.", parts=[2], methods=["pinch"])
def _ends_the_game(trial: Trial) -> None:
    if _meeting(trial, trial.using, 12).scene.stopped:
        raise RuleBroken(f"{trial.name} stopped the game before it had touched the crab.")
    if _meeting(trial, Pebble, -10).scene.stopped:
        raise RuleBroken(f"{trial.name} stopped the game when it touched a Pebble.", Hints.PINCHES_ANYTHING)
    words = engine_of(_meeting(trial, trial.using, -10).scene).stop_message
    if words is None:
        raise RuleBroken(f"{trial.name} touched a crab, and the game went on.")
    if not words.strip():
        raise RuleBroken(f"{trial.name} stopped the game, with no words to say why.", Hints.NO_WORDS)


@lobster.rule("It plays a sound when it touches a crab.", parts=[2], methods=["pinch"])
def _sounds(trial: Trial) -> None:
    if not _meeting(trial, trial.using, -10).scene.sounds:
        raise RuleBroken(f"{trial.name} touched a crab, and played no sound.")
