"""What a student can do with both a world and a scene. Each method hands its work to the engine."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from types import FunctionType
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from ocean_widgets.diagnostics.facts import Facts, facts_of
from ocean_widgets.diagnostics.keys import any_key, real_key
from ocean_widgets.diagnostics.own_errors import own_errors_kept
from ocean_widgets.diagnostics.proofread import proofread
from ocean_widgets.engine.engine import Engine
from ocean_widgets.engine.series import Series
from ocean_widgets.engine.snapshot import Subclassable
from ocean_widgets.engine.sounds import check_sound
from ocean_widgets.engine.trace import Trace, trace
from ocean_widgets.errors import OceanError, brief, parentheses_advice, whole_number

Sliders: TypeAlias = str | Iterable[str] | Mapping[str, tuple[float, ...]]
Value = TypeVar("Value")

MOST_STEPS = 1_000_000_000
LONGEST_CAPTION = 200
_TO_CHANGE = {
    "stopped": "It is False until you call stop(), so leave this line out.",
    **{
        name: f"Give the size when it is made. In a subclass's __init__:    super().__init__({name}=...)"
        for name in ("rows", "cols", "width", "height")
    },
}


def read_only(read: Callable[[Any], Value]) -> Value:
    """Like `property`, with a plain refusal to be set."""

    def refuse(simulation: object, _: object) -> None:
        name = read.__name__
        problem = f"{type(simulation).__name__} tried to set its {name}, which can only be read."
        raise OceanError(
            problem, _TO_CHANGE.get(name, f"Give your own variable another name, such as my_{name}."), about=simulation
        )

    return property(read, refuse)  # type: ignore[return-value]


class Simulation(Subclassable):
    """Members that take turns. All names belong to students, except those starting `_ow_`."""

    _ow_hooks: ClassVar[tuple[str, ...]] = ("on_step", "on_click", "on_key", "on_key_up")
    _ow_engine: Engine

    def __new__(cls, *arguments: object, **keywords: object) -> Self:
        # The engine is made here so that a subclass may forget super().__init__().
        simulation = super().__new__(cls)
        object.__setattr__(simulation, "_ow_engine", simulation._ow_make_engine())
        simulation._ow_engine.arguments = arguments, keywords
        return simulation

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        statement: Any = sys._getframe(1)
        while statement.f_code.co_name in ("__init_subclass__", "__new__"):
            statement = statement.f_back
        proofread(cls, statement, cls._ow_hooks)
        if isinstance(step := vars(cls).get("step"), FunctionType):
            cls.step = _as_own_step(step)  # type: ignore[method-assign]

    @read_only
    def step_count(self) -> int:
        """How many steps have been completed."""
        return self._ow_engine.census.steps

    @read_only
    def stopped(self) -> bool:
        """True after `stop`, until Reset."""
        return self._ow_engine.stop_message is not None

    @read_only
    def counts(self) -> dict[str, list[int]]:
        """For each class name, the head count at step 0, 1, 2 ... up to now."""
        census = self._ow_engine.census
        return census.series() if self._ow_engine.running else census.table()

    @read_only
    def measures(self) -> dict[str, list[float]]:
        """For each measure, its value at step 0, 1, 2 ... up to now."""
        read: Any = (lambda values: Series.of(values, len(values) - 1, values[-1])) if self._ow_engine.running else list
        return {name: read(values) for name, values in self._ow_engine.measured().items()}

    @read_only
    def sounds(self) -> list[str]:
        """The names of the sounds that were played in the last step."""
        return list(self._ow_engine.sounds)

    def on_key(self, key: str) -> None:
        """Respond to a key, such as "a", " " or "ArrowLeft", before its actors or sprites do."""

    def on_key_up(self, key: str) -> None:
        """Respond to a key being let go."""

    def on_step(self) -> None:
        """Take the world's own turn, after everyone in it has acted. Override this to give it a rule of its own."""

    def step(self, count: int = 1) -> None:
        """Let everyone act, `count` times over."""
        with own_errors_kept():
            self._ow_engine.step(whole_number(count, "The number of steps", 0, MOST_STEPS))

    def stop(self, message: str = "") -> None:
        """Make this step the last, and show the message over the picture. More steps do nothing until Reset."""
        self._ow_engine.stop(str(message))

    def show_text(self, words: object) -> None:
        """Show a line of words, or a number, over the top of the picture until it is changed. "" takes it away."""
        if words is None or callable(words):
            advice = parentheses_advice(words) or 'To take the words away:    show_text("")'
            raise OceanError(f"show_text needs words or a number, not {brief(words)}.", advice)
        if len(caption := str(words)) > LONGEST_CAPTION:
            raise OceanError(f"show_text can show {LONGEST_CAPTION} letters at most, not {len(caption):,}.")
        self._ow_engine.caption = caption
        self._ow_engine.tell("edit")

    def play_sound(self, name: str) -> None:
        """Play a built-in sound, such as "pop", or your own WAV, MP3 or OGG file."""
        self._ow_engine.play_sound(check_sound(name))

    def reset(self) -> None:
        """Go back to how things were before the first step. Class variables keep their present values."""
        self._ow_engine.reset()

    def trace(self, actor: object) -> Trace:
        """Take one step, and give that actor's turn: each method that ran, and the class in which it was found."""
        with own_errors_kept():
            return trace(self._ow_engine, actor)

    def measure(self, name: str, function: Callable[[Any], float]) -> None:
        """Record the number that `function(world)` gives, now and after every step. The chart draws it."""
        with own_errors_kept():
            self._ow_engine.measures.add(self._ow_engine, name, function)
        self._ow_engine.tell("edit")

    def is_key_down(self, key: str) -> bool:
        """Is that key, such as "a", " " or "ArrowLeft", being held in this step?"""
        return self._ow_engine.input.is_key_down(real_key(key), in_step=self._ow_engine.running)

    def press(self, key: str) -> None:
        """Pretend to tap a key, such as "a", " " or "ArrowLeft". It is down for the next step."""
        self._ow_engine.input.press(any_key(key))

    def hold(self, key: str) -> None:
        """Pretend to hold a key down, from the next step until `release`."""
        self._ow_engine.input.hold(real_key(key))

    def release(self, key: str) -> None:
        """Pretend to let a key go, at the start of the next step."""
        self._ow_engine.input.key_up(real_key(key))

    def show(self, *, speed: int | None = None, chart: bool = False, sliders: Sliders | None = None) -> None:
        """Show it in the notebook, with its controls.

        `speed` is steps a second, from 1 to 60. `chart=True` adds a live chart of the head counts.
        `sliders` names class variables to control, as ["breed_chance"] or {"Fish.breed_chance": (0, 0.5)}.
        """
        from ocean_widgets.widgets.display import show

        show(self, speed=speed, chart=chart, sliders=sliders)

    def save(self, path: str | os.PathLike[str], *, steps: int | None = None, speed: int | None = None) -> None:
        """Save a .png picture, a .gif of its next `steps` steps, or an .html page to play. It is left as it was."""
        if str(path).lower().endswith(".html"):
            from ocean_widgets.publishing.page.save import save
        else:
            from ocean_widgets.render.save import save

        with own_errors_kept():
            save(self, path, steps=steps, speed=speed)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]] | None:
        from ocean_widgets.widgets.display import bundle

        return bundle(self)

    def __repr__(self) -> str:
        engine = self._ow_engine
        heads = ", ".join(f"{count} {name}" for name, count in engine.census.now().items()) or "empty"
        return f"<{type(self).__name__} {engine.size()} at step {engine.steps}: {heads}>"

    def _ow_make_engine(self) -> Engine:
        raise NotImplementedError


def engine_of(simulation: Simulation) -> Engine:
    """The engine that runs a world or a scene."""
    return simulation._ow_engine


def _as_own_step(step: Any) -> Any:
    @functools.wraps(step)
    def own_step(self: Simulation, *arguments: object, **keywords: object) -> object:
        with self._ow_engine.own_step():
            return step(self, *arguments, **keywords)

    return own_step


@facts_of.register
def _(simulation: Simulation) -> Facts:
    return Facts(type(simulation).__name__)
