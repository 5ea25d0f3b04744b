"""A game with one piece of the student's in it, and stand-ins that a rule can put wherever it needs them."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from numbers import Real
from typing import Any

from ocean_widgets import OctopusGame
from ocean_widgets.checks import HintTable, NotTried, RuleBroken, Trial
from ocean_widgets.checks.feedback import latest_picture
from ocean_widgets.checks.figures import Drawing, Point, at
from ocean_widgets.engine.member import record_of
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.errors import brief


class Hints(HintTable):
    NO_VARIABLE = "The other pieces read it by that very name. Set it in `__init__`, with `self.` in front."
    NO_START = "Set `self.x` and `self.y` in `__init__`. Without `self.`, they are forgotten at once."
    SCORE_CHANGED = "Change `self.scene.score` only when a rule says so: look at what is inside your `if`."


class GameRun:
    """One game, with a new instance of the student's class in the named slot."""

    def __init__(self, trial: Trial, slot: str) -> None:
        self.trial = trial
        self.name = trial.name
        self.piece = trial.make()
        self.game: Any = OctopusGame(**{slot: self.piece})
        self._engine = engine_of(self.game)
        self._stand_ins = {record_of(each).serial for each in self.game.sprites() if each is not self.piece}
        self._stand_in_kinds = {type(each) for each in self.game.sprites()} - {type(self.piece)}
        trial.show_on_failure(self.game)

    def step(self, count: int = 1, *, draw: bool = True) -> None:
        """Play that many frames. The piece is drawn in each, as in a game, unless the rule is about to `look`."""
        for _ in range(count):
            self.trial.step(self.game)
            if draw:
                self._engine.frame(self._stand_in_kinds)

    def look(self) -> Drawing:
        """What the piece draws now, along with any sprites that it has added to the game."""
        frame = self._engine.frame()
        owned = zip(frame.shapes, frame.owners, strict=True)
        return Drawing(frame, (shape for shape, owner in owned if frame.ids[owner] not in self._stand_ins))

    def drawings(self, steps: Iterable[int]) -> Iterator[Drawing]:
        """Play on to each of these steps, and give what the piece draws there."""
        for step in steps:
            self.step(step - self.game.step_count)
            yield self.look()

    def number(self, name: str) -> float:
        """One of the piece's variables, which must be a number."""
        value = self.trial.call(self.piece, getattr, self.piece, name, None)
        if value is None:
            raise self.broken(f"{self.name} has no number called `{name}`.", Hints.NO_VARIABLE)
        if not (type(value) in (int, float) or isinstance(value, Real)) or not math.isfinite(value):
            sentence = f"{self.name}'s `{name}` should be a number, but it is {brief(value)}."
            raise self.broken(sentence, Hints.NO_VARIABLE)
        return float(value)

    @property
    def place(self) -> Point:
        return self.number("x"), self.number("y")

    def expect_start(self, start: Point) -> None:
        if math.dist(self.place, start) > 0.5:
            is_unset = any(got == 0 != due for got, due in zip(self.place, start, strict=True))
            sentence = f"{self.name} starts at {at(self.place)}, not at {at(start)}."
            raise self.broken(sentence, Hints.NO_START if is_unset else "")

    def expect_score(self, score: int, occasion: str, hint: str = Hints.SCORE_CHANGED) -> None:
        if self.game.score != score:
            raise self.broken(f"{occasion}, the score should be {score}, but it is {brief(self.game.score)}.", hint)

    def broken(self, sentence: str, hint: str = "") -> RuleBroken:
        """A broken rule, with a picture of the game as it is now."""
        return RuleBroken(sentence, hint, () if self.trial.hung else latest_picture(self.game))


class SharedTest:
    """A rule's test that runs once. Later rules ask whether it is kept, so that one mistake does not break them too."""

    def __init__(self, test: Callable[[Trial], None]) -> None:
        self._test = test

    def __call__(self, trial: Trial) -> None:
        if ending := trial.shared(self._ending):
            raise ending

    def is_kept(self, trial: Trial) -> bool:
        return trial.shared(self._ending) is None

    def _ending(self, trial: Trial) -> Exception | None:
        try:
            self._test(trial)
        except (RuleBroken, NotTried) as ending:
            return ending
        return None


@contextmanager
def precondition() -> Iterator[None]:
    """A block whose failures another rule reports. If it fails, the present rule is not tried."""
    try:
        yield
    except RuleBroken:
        raise NotTried from None
