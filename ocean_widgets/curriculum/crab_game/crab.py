"""`crab`: the player of the crab game."""

from collections.abc import Iterator

from ocean_widgets import Exercise
from ocean_widgets.checks import HintTable, RuleBroken, Trial
from ocean_widgets.checks.figures import rounded
from ocean_widgets.curriculum.crab_game import answers, demos
from ocean_widgets.curriculum.crab_game.mover_run import Motion, MoverRun, Pebble, angle_from, is_about, turned
from ocean_widgets.errors import brief

LEFT, RIGHT, UP = "ArrowLeft", "ArrowRight", "ArrowUp"
TURN, SPEED = 6, 5
_KEYS_IN_TURN = ((), (RIGHT,), (), (LEFT,), (UP,), (), (UP, LEFT), (UP, RIGHT), ("a",), ())


class Hints(HintTable):
    ONLY_ONCE = "It does so only as the key goes down. Ask `self.scene.is_key_down(...)` in every frame."
    WRONG_WAY = "`turn` goes clockwise, which is to the right. To turn left, give it a negative number."
    NO_KEY = "Put that line inside an `if self.scene.is_key_down(...):`, so that it runs only while its key is down."
    ONE_KEY = "Each key works alone, but not with another. Give each its own `if`, with no `elif` between them."
    NOT_AHEAD = "Use `self.forward(...)`, which follows the heading. Changing `x` or `y` does not."
    EATS_ANYTHING = "`self.touching()` lists every Mover. Name the class that you want: `self.touching(Worm)`."
    ONE_WORM = "`touching` gives a list, which may hold several worms. Loop over it."
    NOT_REMOVED = "It counted the worm, but left it there. Take it out with `self.scene.remove(worm)`."
    NOT_COUNTED = "Add 1 to `self.worms_eaten` for each worm, inside your loop."
    SHARED_COUNT = "Write `self.worms_eaten`. With the name of the class before it, all crabs share one count."
    NOISY = "Play the sound inside your loop, so that it plays only when there is a worm."


def _frames(trial: Trial) -> Iterator[tuple[tuple[str, ...], int, Motion, float]]:
    """Hold each set of keys for three frames. Gives the keys, the frame from 1, the motion and the heading before."""
    for start in (90, 357):
        run = MoverRun(trial, start)
        for keys in _KEYS_IN_TURN:
            for key in (LEFT, RIGHT, UP, "a"):
                run.scene.hold(key) if key in keys else run.scene.release(key)
            for frame in (1, 2, 3):
                heading = run.mover.heading
                yield keys, frame, run.step(), heading


def _with(keys: tuple[str, ...], frame: int) -> str:
    if not keys:
        return "With no key down"
    return f"In frame {frame} of holding {' and '.join(f'`{key}`' for key in keys)}"


def _hint_for_nothing(keys: tuple[str, ...], frame: int) -> str:
    """Each key has been tried alone before two are tried together."""
    return Hints.ONLY_ONCE if frame > 1 else Hints.ONE_KEY if len(keys) > 1 else ""


def _count(run: MoverRun) -> object:
    return run.trial.call(run.mover, getattr, run.mover, "worms_eaten", None)


def _meal(trial: Trial, worms: int) -> tuple[MoverRun, int]:
    """Take one step with so many worms touching the crab. Gives the run, and how many it removed."""
    run = MoverRun(trial)
    for number in range(worms):
        run.put_at_gap(trial.using, 40 + 130 * number, -6)
    run.step()
    return run, worms - len(run.scene.sprites(trial.using))


crab = Exercise(
    "crab",
    answers.Crab,
    partial_credit=True,
    using=answers.Worm,
    blanks=["steer", "walk", "eat"],
    world=demos.without_lobsters,
    hints=(
        "`act` runs 30 times a second, so each method needs to do only one frame's work. "
        "`steer` and `walk` ask about keys with `if`. `eat` loops over the worms that it is touching.",
        "Here is half of `steer`. The other half, and `walk`, have the same shape:\n"
        '    if self.scene.is_key_down("ArrowLeft"):\n'
        "        self.turn(-6)",
        '`walk` asks about `"ArrowUp"`, and calls `self.forward(self.speed)`. `eat` starts like this:\n'
        "    for worm in self.touching(Worm):\n"
        "        self.scene.remove(worm)\n"
        "Two more lines in that loop count the worm and play the sound.",
    ),
)


@crab.rule("It turns 6° in each frame while the left or the right arrow is down.", parts=[1], methods=["steer"])
def _steers(trial: Trial) -> None:
    for keys, frame, motion, _ in _frames(trial):
        due = TURN * ((RIGHT in keys) - (LEFT in keys))
        if not is_about(motion.turn, due):
            hint = ""
            if is_about(motion.turn, 0):
                hint = _hint_for_nothing(keys, frame)
            elif not keys:
                hint = Hints.NO_KEY
            elif is_about(motion.turn, -due):
                hint = Hints.WRONG_WAY
            should = f"It should have {turned(due)}." if due else "It should not have turned."
            raise RuleBroken(f"{_with(keys, frame)}, {trial.name} {turned(motion.turn)}. {should}", hint)


@crab.rule("It goes 5 pixels forward in each frame while the up arrow is down.", parts=[2], methods=["walk"])
def _walks(trial: Trial) -> None:
    for keys, frame, motion, heading in _frames(trial):
        due = SPEED * (UP in keys)
        if not is_about(motion.distance, due):
            hint = _hint_for_nothing(keys, frame) if is_about(motion.distance, 0) else "" if keys else Hints.NO_KEY
            sentence = f"{_with(keys, frame)}, {trial.name} went {rounded(motion.distance)} pixels, and not {due}."
            raise RuleBroken(sentence, hint)
        off = angle_from(heading, motion.course)
        if due and not (is_about(off, 0) or is_about(off, motion.turn)):  # it may turn first, or walk first
            sentence = f"{trial.name}'s heading was {rounded(heading)}, but it went along {motion.course % 360:.0f}."
            raise RuleBroken(sentence, "" if is_about(abs(off), 180) else Hints.NOT_AHEAD)


@crab.rule("It removes every worm that it touches, and nothing else.", parts=[3], methods=["eat"])
def _eats(trial: Trial) -> None:
    for worms in (1, 3):
        run, eaten = _meal(trial, worms)
        if eaten != worms:
            hint = Hints.ONE_WORM if eaten else Hints.NOT_REMOVED if _count(run) == worms else ""
            touched = "a worm" if worms == 1 else f"{worms} worms"
            raise RuleBroken(f"{trial.name} touched {touched}, and removed {eaten or 'none'}.", hint)
    run = MoverRun(trial)
    far, pebble = run.put_at_gap(trial.using, 0, 8), run.put_at_gap(Pebble, 180, -6)
    run.step()
    if far.scene is None:
        raise RuleBroken(f"{trial.name} removed a worm that it was not touching.")
    if pebble.scene is None:
        raise RuleBroken(f"{trial.name} removed a Pebble, which is not a worm.", Hints.EATS_ANYTHING)


@crab.rule("`worms_eaten` counts the worms that it has eaten.", parts=[3], methods=["eat"])
def _counts(trial: Trial) -> None:
    run, total = MoverRun(trial), 0
    for worms in (0, 1, 0, 3):
        before = _count(run)
        meal = [run.put_at_gap(trial.using, 130 * number, -6) for number in range(worms)]
        run.step()
        total += sum(worm.scene is None for worm in meal)
        if (count := _count(run)) != total:
            sentence = f"{trial.name} has eaten {total} in all, but its `worms_eaten` is {brief(count)}."
            raise RuleBroken(sentence, Hints.NOT_COUNTED if total and count is not None and before is not None else "")
    if total == 0:
        raise RuleBroken(f"{trial.name} ate no worm, so there was nothing to count.")
    if (count := trial.call(trial.cls, getattr, trial.make(), "worms_eaten")) != 0:
        sentence = f"After one {trial.name} had eaten, a new one started with a `worms_eaten` of {brief(count)}."
        raise RuleBroken(sentence, Hints.SHARED_COUNT)


@crab.rule("It plays a sound when it eats.", parts=[3], methods=["eat"])
def _sounds(trial: Trial) -> None:
    run, _ = _meal(trial, 1)
    if not run.scene.sounds:
        raise RuleBroken(f"{trial.name} touched a worm, and played no sound.")
    run, _ = _meal(trial, 0)
    if run.scene.sounds:
        raise RuleBroken(f'{trial.name} played "{run.scene.sounds[0]}" with no worm to eat.', Hints.NOISY)
