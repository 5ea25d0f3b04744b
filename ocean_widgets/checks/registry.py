"""Finding an exercise by its name."""

import functools
from importlib import import_module
from importlib.util import find_spec

from ocean_widgets.checks.exercise import Exercise
from ocean_widgets.drawing.errors import OceanError, brief, did_you_mean

_PACKAGES = ("ocean_widgets.checks.grid", "ocean_widgets.checks.game")


@functools.cache
def exercises() -> dict[str, Exercise]:
    """Every exercise by name, in the order of the lessons. The rules are imported on first use."""
    packages = (import_module(name) for name in _PACKAGES if find_spec(name))
    return {exercise.name: exercise for package in packages for exercise in getattr(package, "EXERCISES", ())}


def find(name: object) -> Exercise:
    """The exercise of that name; anything else is refused, with the name that was probably meant."""
    known = exercises()
    if isinstance(name, str) and name in known:
        return known[name]
    listing = f"The exercises are: {', '.join(known)}."
    if isinstance(name, str):
        raise OceanError(f"There is no exercise called {brief(name)}.", did_you_mean(name[:100], known) or listing)
    written = name.__name__ if isinstance(name, type) else type(name).__name__
    raise OceanError(
        f"The name of an exercise was needed, in quotes, but this is {brief(name)}.",
        did_you_mean(written, known) or listing,
    )
