"""What programs are written against. A line may be added to names.txt, but a released one never changes.

`python -m tests.released.test_names` prints the lines that are missing from it.
"""

import inspect
import re
from pathlib import Path

import ocean_widgets
from ocean_widgets import solutions
from ocean_widgets.drawing.images import BUILT_IN
from ocean_widgets.engine import sounds
from tests.all_lessons import DEMOS, TEACHING_ORDER

PUBLIC = {name: getattr(ocean_widgets, name) for name in ocean_widgets.__all__}
# A blank line ends each release's names.
RELEASES = [each.splitlines() for each in Path(__file__).with_name("names.txt").read_text("utf-8").split("\n\n")]
LISTED = {line for release in RELEASES for line in release}


def call(name, thing):
    parameters = inspect.signature(thing).parameters.values()
    plain = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return re.sub(r"<class '.*\.(\w+)'>", r"\1", f"{name}{inspect.Signature(plain)}")


def members(cls):
    """Its public names, leaving out those that a public or built-in parent already has."""
    told = [parent for parent in cls.__mro__[1:] if parent in PUBLIC.values() or "ocean_" not in parent.__module__]
    names = {name for parent in cls.__mro__ for name in vars(parent) if not name.startswith("_")}
    return sorted(name for name in names if not any(name in vars(parent) or hasattr(parent, name) for parent in told))


def describe(name, thing):
    if not callable(thing):
        yield name
        return
    yield name if thing is ocean_widgets.Direction else call(name, thing)
    if isinstance(thing, type):
        for parent in [parent for parent in thing.__mro__[1:] if parent in PUBLIC.values()][:1]:
            yield f"{name} inherits {parent.__name__}"
        for member in members(thing):
            value = inspect.getattr_static(thing, member)
            yield call(f"{name}.{member}", value) if inspect.isfunction(value) else f"{name}.{member}"


def lines():
    for name, thing in PUBLIC.items():
        yield from describe(name, thing)
    yield from (f"OctopusGame().{name}" for name in vars(ocean_widgets.OctopusGame()) if not name.startswith("_"))
    report = ocean_widgets.check(ocean_widgets.Minnow, "darter_fish")
    yield from (f"check().{name}" for name in dir(report) if not name.startswith("_"))
    for name in solutions.__all__:
        yield from describe(f"solutions.{name}", getattr(solutions, name))
    yield from (f"exercise {name}" for lesson in TEACHING_ORDER for name in lesson.names)
    yield from (f"demo {name}" for name in DEMOS)
    yield from (f"sound {name}" for name in sounds.BUILT_IN)
    yield from (f"image {name}" for name in BUILT_IN)


def extends(new, old):
    """Is it the same call, with further parameters that all have defaults?"""
    added = new.removeprefix(old[:-1] + ", ").removeprefix("*, ").split(", ")
    return old.endswith(")") and new.startswith(old[:-1] + ", ") and all("=" in each for each in added)


def test_every_released_name_still_works_as_it_did():
    now = set(lines())
    assert {old for old in LISTED - now if not any(extends(new, old) for new in now)} == set()


def test_every_public_name_is_listed():
    assert set(lines()) - LISTED == set(), "Run: python -m tests.released.test_names >> tests/released/names.txt"


def test_the_students_reference_mentions_every_public_name():
    words = set(re.findall(r"\w+", (Path(__file__).parents[2] / "docs/reference.md").read_text(encoding="utf-8")))
    classes = [thing for thing in PUBLIC.values() if isinstance(thing, type)]
    assert {*PUBLIC, *BUILT_IN, *sounds.BUILT_IN, *(name for cls in classes for name in members(cls))} - words == set()


if __name__ == "__main__":
    print(*(line for line in lines() if line not in LISTED), sep="\n")
