"""The one error type, the phrases that its messages share, and the checks of plain numbers."""

import difflib
import reprlib
from collections.abc import Callable, Iterable
from numbers import Real
from typing import ClassVar, NamedTuple

FURTHEST = 1e9


class ErrorContext(NamedTuple):
    """What is known about an error once it has been traced to a student's code."""

    culprit: object = None
    where: str = ""  # "Step 3, in move, line 9:    self.move_to(self.ahead())"
    calls: tuple[str, ...] = ()  # the student's own frames, outermost first
    full_traceback: str = ""
    functions: tuple[str, ...] = ()  # the names of those that may be at fault, the likeliest first
    todo: str | None = None  # set when the error came after a blank, so that it is only unfinished work
    own_error: Exception | None = None  # the exception, if the student's own `raise` raised it


class OceanError(Exception):
    """A mistake, told in plain sentences: what went wrong, where, and what to try."""

    __module__ = "ocean_widgets"

    # diagnostics/ sets this to a function that adds the student's own frames.
    _render: ClassVar[Callable[["OceanError"], list[str]]] = lambda error: [str(error)]

    def __init__(self, problem: str, advice: str = "", *, about: object = None) -> None:
        super().__init__(problem, advice)
        self.problem = problem
        self.advice = advice
        self.about = about  # the actor or sprite that `problem` begins by naming, if it does
        self.context: ErrorContext | None = None

    def __str__(self) -> str:
        where = self.context.where if self.context else ""
        return "\n".join(line for line in (self.problem, where, self.advice) if line)

    def _render_traceback_(self) -> list[str]:
        """IPython's display hook for an error that ends a cell."""
        return OceanError._render(self)


class Shortener(reprlib.Repr):
    """Spells any value in a few characters, even an int so long that Python refuses to."""

    def repr_int(self, x: int, level: int) -> str:
        return super().repr_int(x, level) if x.bit_length() < 1000 else "a huge number"


def brief(value: object) -> str:
    """A short spelling of any value, for quoting in a message."""
    if isinstance(value, type):
        return f"the class {value.__name__}"
    if callable(value) and hasattr(value, "__name__"):
        return f"the method {value.__name__} itself"
    return Shortener().repr(value)


def parentheses_advice(value: object) -> str:
    """Advice for a method that was passed where its result was meant; empty for anything else."""
    if callable(value) and hasattr(value, "__name__"):
        return f"Add parentheses to call it:    {value.__name__}()"
    return ""


def with_article(name: str) -> str:
    """'a Rock' or 'an Actor'."""
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """'Did you mean ...?' for the nearest choice, whatever its case; empty if none is near."""
    by_lower = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(word.lower(), by_lower, n=3, cutoff=0.7)
    nearest.sort(key=lambda choice: sorted(choice) != sorted(word.lower()))  # swapped letters are the likeliest
    return f'Did you mean "{by_lower[nearest[0]]}"?' if nearest else ""


def as_whole(value: object) -> int | None:
    """The value as an int if it is a whole number (3, 3.0 or numpy's 3, but not True), else None."""
    if type(value) is int:
        return value
    if isinstance(value, Real) and not isinstance(value, bool) and float(value).is_integer():
        return int(float(value))
    return None


def whole_number(value: object, name: str, least: int, most: int) -> int:
    """The value as an int, or an OceanError that calls it `name`."""
    whole = as_whole(value)
    if whole is None or not least <= whole <= most:
        raise OceanError(f"{name} must be a whole number from {least:,} to {most:,}, not {brief(value)}.")
    return whole


def number(value: object, name: str, least: float = -FURTHEST, most: float = FURTHEST) -> float:
    """The value as a finite float, or an OceanError that calls it `name`."""
    if type(value) is float:
        if least <= value <= most:  # nearly every coordinate of a drawing
            return value
    elif type(value) is not int:
        if not isinstance(value, Real) or isinstance(value, bool):
            advice = "Leave out the quotes." if isinstance(value, str) else parentheses_advice(value)
            raise OceanError(f"{name} must be a number, not {brief(value)}.", advice)
        value = float(value)
    if least <= value <= most:
        return float(value)
    if value != value:
        raise OceanError(f"{name} must be a number, not NaN.", "Print the values that it is worked out from.")
    if least == 0 > value:
        advice = "If it gets smaller each time, multiply it by a fraction such as 0.9 in place of subtracting."
        raise OceanError(f"{name} cannot be negative, but it is {brief(value)}.", advice)
    raise OceanError(f"{name} must be from {least:,.10g} to {most:,.10g}, not {brief(value)}.")
