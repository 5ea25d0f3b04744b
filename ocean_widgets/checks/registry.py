"""Finding lessons, and finding an exercise by its name. Exercises are typed Any because exercise.py imports this."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ocean_widgets.errors import OceanError, brief, did_you_mean

_CURRICULUM = "ocean_widgets.curriculum"
_REQUIRED = ("NUMBER", "TITLE", "UNIT", "TEACHES", "EXERCISES")
_GUIDE = 'See "Adding a lesson", in docs/architecture.md.'

EXERCISES: dict[str, Any] = {}  # every Exercise that has been made so far


@dataclass(frozen=True)
class Lesson:
    """One notebook, and the exercises in it.

    Ours are the folders of curriculum/. Each one's `__init__.py` gives its NUMBER, TITLE, UNIT, what it TEACHES, the
    names of the EXERCISES that its exercises.py makes, and perhaps DEMO, another name for the last one's demo.
    """

    stem: str  # its file name without ".ipynb", which also names it in the notebook's metadata
    title: str
    names: tuple[str, ...]
    teaches: str = ""
    number: str = ""  # such as "03". A lesson without one is optional, and comes first
    demo: str = ""
    unit: str = ""  # the group in which the start page lists it

    @cached_property
    def exercises(self) -> tuple[Any, ...]:
        return tuple(map(find, self.names))

    @property
    def extra_credit(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.exercises if each.extra_credit)


def our_lessons() -> list[Lesson]:
    """In the order in which they are taught. This imports none of their exercises."""
    return sorted(_folders().values(), key=lambda lesson: lesson.number)


@cache
def _folders() -> dict[str, Lesson]:
    found: dict[str, Lesson] = {}
    for name in (each.name for each in iter_modules(import_module(_CURRICULUM).__path__) if each.ispkg):
        about = import_module(f"{_CURRICULUM}.{name}")
        if lacking := [each for each in _REQUIRED if not hasattr(about, each)]:
            raise OceanError(f"curriculum/{name}/__init__.py does not give {', '.join(lacking)}.", _GUIDE)
        number = f"{about.NUMBER:0>2}" if about.NUMBER != "" else ""
        stem, demo = f"{number}_{name}".lstrip("_"), getattr(about, "DEMO", "")
        names = tuple(about.EXERCISES)
        for other in found.values():
            if shared := next((each for each in names if each in other.names), None):
                problem = f'The lessons {other.stem} and {stem} both have an exercise called "{shared}".'
                raise OceanError(problem, "Rename the newer one.")
        found[about.__name__] = Lesson(stem, about.TITLE, names, about.TEACHES, number, demo, about.UNIT)
    return found


def _load_lesson_with(name: str) -> bool:
    """Import the exercises of the lesson that has this one. False if there is no such lesson."""
    folder = next((folder for folder, lesson in _folders().items() if name in lesson.names), None)
    return bool(folder and import_module(f"{folder}.exercises"))


def register(exercise: Any) -> None:
    """It replaces any other of the same name, unless that one is a lesson's."""
    name = exercise.name
    if _load_lesson_with(name) and name in EXERCISES:
        problem = f'ocean-widgets already has an exercise called "{name}".'
        raise OceanError(problem, f'Choose another name, such as "my_{name}".')
    EXERCISES[name] = exercise


def find(name: object, other_names: Iterable[str] = ()) -> Any:
    """The Exercise of that name. Anything else is refused, with the name that was probably meant."""
    if isinstance(name, str) and (name in EXERCISES or _load_lesson_with(name)):
        if name not in EXERCISES:
            raise OceanError(f'A lesson lists "{name}" in EXERCISES, but its exercises.py does not make it.', _GUIDE)
        return EXERCISES[name]
    ours = sorted([*other_names, *(each for lesson in our_lessons() for each in lesson.names)])
    names = [*(each for each in EXERCISES if each not in ours), *ours]
    listing = f"The exercises are: {', '.join(names)}."
    if isinstance(name, str):
        begun = [each for each in names if each.startswith(f"{name.lower()}_")]
        advice = f'Did you mean "{begun[0]}"?' if begun else did_you_mean(name[:100], names)
        top = "If it is your teacher's own, run the notebook's cells from the top, the folded one too."
        raise OceanError(
            f"There is no exercise called {brief(name)}.", f"{advice}\n{top}" if advice else f"{top}\n{listing}"
        )
    written = getattr(name, "name", None) or getattr(name, "__name__", type(name).__name__)
    raise OceanError(
        f"The name of an exercise was needed, in quotes, but this is {brief(name)}.",
        did_you_mean(str(written), names) or listing,
    )
