"""Diagnoses for a name or an attribute that is not there."""

import ast
import re
import sys
from types import FunctionType

from ocean_widgets.diagnostics.definition import definition_of
from ocean_widgets.diagnostics.facts import PUBLIC_NAMES, facts_of
from ocean_widgets.diagnostics.failure import Diagnosis, Failure
from ocean_widgets.diagnostics.foreign_names import containers_way, movers_way, our_way, plain
from ocean_widgets.diagnostics.hook_names import is_mover, is_simulation, is_sprite
from ocean_widgets.diagnostics.student_code import SourceLine, is_student_class, student_method
from ocean_widgets.diagnostics.syntax import assignments, attributes, called, nodes_in, variables
from ocean_widgets.diagnostics.typos import is_typo
from ocean_widgets.diagnostics.uncalled import is_read
from ocean_widgets.errors import did_you_mean

_TURNS = {"AHEAD": 0, "HALF_RIGHT": 45, "RIGHT": 90, "HALF_LEFT": -45, "LEFT": -90, "HALF_CIRCLE": 180}
_LOCATION_NAMES = ("row", "col", "neighbor", "neighbors", "direction_to")


def missing_attribute(failure: Failure) -> Diagnosis | None:
    error = failure.error
    if not isinstance(error, AttributeError):
        return None
    if re.search(r"can't set attribute|has no setter", failure.text):
        remedy = "Locations, colors and directions never change. Make a new one, such as Location(row + 1, col)."
        return Diagnosis(f"{failure.title} tried to change a value that can only be read.", remedy)
    if error.name is None:
        return None
    name, owner = error.name, error.obj
    kind = owner if isinstance(owner, type) else type(owner)
    problem = f"{failure.title} has nothing called {name}."
    if owner is not failure.who:
        holder = "the parent class" if kind is super else kind.__name__
        problem = f"{failure.title} asked for {name}, but {holder} has nothing of that name."
    if kind is tuple and name in _LOCATION_NAMES:
        return Diagnosis(problem, "Make the plain pair a Location first:    Location(row, col)")
    if isinstance(owner, type) and (advice := _java_constant(owner, name)):
        return Diagnosis(problem, advice)
    module = getattr(owner, "__name__", None) if callable(owner) else None
    if module in sys.stdlib_module_names and hasattr(sys.modules.get(module or ""), name):
        problem = f"{failure.title} asked for {module}.{name}, but here {module} is one function, and not the module."
        return Diagnosis(problem, f"Take out from {module} import {module}, and write:    import {module}")
    if never_set := _never_set(kind, name, problem):
        return never_set
    public = [each for each in dir(getattr(owner, "__self_class__", owner)) if not each.startswith("_")]
    if same := next((each for each in public if plain(each) == plain(name) and each != name), None):
        return Diagnosis(problem, f"In Python it is spelled {same}.")
    if owner is failure.subject and (advice := _wrong_home(failure, kind, name)):
        return Diagnosis(problem, advice)
    if advice := _other_tools_name(failure, owner, name, public):
        return Diagnosis(problem, advice)
    if owner is failure.subject and facts_of(owner) is None and (other := _variable_with(failure, name)):
        return Diagnosis(problem, f"It belongs to {other}, so write:    {other}.{name}")
    if advice := _location_or_actor(owner, name, type(failure.subject)):
        return Diagnosis(problem, advice)
    start = f"Give it a starting value in __init__:    self.{name} = ..." if owner is failure.subject else ""
    if start and f"self.{name}" in called(failure.nodes):
        start = f"Write that method, indented inside the class:    def {name}(self):"
    alike = {each for each in public if each[0] == name[0].lower()} - {name}  # or age would suggest image
    # In a cell's own line the call is as likely to be the slip as the def is.
    is_called = f"self.{name}" in called(failure.nodes)
    for typo in (each for each in alike if is_called and is_typo(each, name)):
        owners = (each for each in kind.__mro__ if typo in vars(each))
        if (method := student_method(kind, typo)) and not is_read(next(owners), typo):
            advice = f"Nothing calls {typo}. If that is the method, spell it:    def {name}"
            return Diagnosis(f"{problem} It has a method called {typo}.", advice, SourceLine.start_of(method))
    return Diagnosis(problem, did_you_mean(name, alike) or start or "Check which object this is.")


def _variable_with(failure: Failure, name: str) -> str | None:
    """A parameter of the method that failed, or a part of its object, that has something of this name."""
    values = failure.frames[-1][0].f_locals
    parts = {f"self.{each}": value for each, value in getattr(values.get("self"), "__dict__", {}).items()}
    objects = {
        each: value for each, value in {**values, **parts}.items() if facts_of(value) or is_student_class(type(value))
    }
    return next((each for each, value in objects.items() if name in dir(value)), None)


def _java_constant(owner: type, name: str) -> str | None:
    """Advice for Java's `Color.RED`, `Location.NORTH` and `Location.HALF_LEFT`."""
    if owner.__name__ == "Color":
        return f'Here a color is its name in quotes:    "{plain(name)}"' if name.isupper() else None
    if owner.__name__ not in ("Location", "Direction"):
        return None
    if name.upper() in PUBLIC_NAMES:
        return f'Here a direction is its name in quotes:    "{name.lower()}"'
    return f"Here a turn is its number of degrees:    {_TURNS[name]}" if name in _TURNS else None


def _other_tools_name(failure: Failure, owner: object, name: str, public: list[str]) -> str | None:
    """Advice on a name from Java or another tool, or one that belongs to the world and not to the actor."""
    subject, kind = type(failure.subject), type(owner)
    if is_sprite(kind) and (ours := movers_way(name)):
        parent = "" if is_mover(kind) else f"Only a Mover can do that. Start with class {kind.__name__}(Mover):\n"
        return f"{parent}Here, write:    {ours}"
    uses = (each for each in attributes(failure.nodes) if each.attr == name)
    receiver = next((ast.unparse(each.value) for each in uses), "self")
    if kind in (list, set, dict, str, tuple) and (ours := containers_way(name, kind)):
        return f"Here, write:    {ours.format(receiver)}"
    if ours := our_way(name, sprite=is_sprite(subject)):
        is_on_another = facts_of(owner) and ours.startswith("self.") and hasattr(kind, re.split(r"\W", ours)[1])
        return f"Here, write:    {ours.replace('self', receiver, 1) if is_on_another else ours}"
    if read := next((each for each in public if plain(name) == f"get{plain(each)}"), None):
        parentheses = "()" * isinstance(getattr(kind, read, None), FunctionType)
        return f"Here, write:    {receiver}.{read}{parentheses}"
    home = getattr(facts_of(owner), "home", None) if owner is failure.subject else None
    if home is not None and (same := [each for each in dir(home) if plain(each) == plain(name)]):
        return f"Write:    self.{'scene' if is_sprite(kind) else 'world'}.{name if name in same else same[0]}"
    return None


def _wrong_home(failure: Failure, kind: type, name: str) -> str | None:
    """`self.scene` or `self.world`, in a class that has the other or is one itself."""
    if name not in ("scene", "world", "ocean"):
        return None
    if is_simulation(kind):
        after = (each.attr for each in attributes(failure.nodes) if ast.unparse(each.value) == f"self.{name}")
        return f"Here, self is the {name} itself. Write:    self.{next(after, '')}".rstrip(".")
    return next((f"Here, write:    self.{home}" for home in ("world", "scene") if hasattr(kind, home)), None)


def _location_or_actor(owner: object, name: str, subject: type) -> str | None:
    """A location taken for the actor that is there, or the other way about."""
    is_location = isinstance(owner, tuple) and hasattr(owner, "neighbor")
    if is_location and name == "ahead":
        return "A location faces no way. For the square beside it:    location.neighbor(self.direction)"
    if is_location and hasattr(subject, name):
        return "This is a square, not an actor. For the one in it:    self.world.actor_at(location)"
    if facts_of(owner) and hasattr(type(owner), "location") and name in _LOCATION_NAMES:
        return f"This is an actor, not a square. Go through its location:    .location.{name}"
    return None


def _never_set(kind: type, name: str, problem: str) -> Diagnosis | None:
    """The attribute is set somewhere in the class, but that line has not run."""
    for owner, spot in assignments(kind, name):
        if spot.code.co_name == "__init__":
            for child in kind.__mro__[: kind.__mro__.index(owner)]:
                own = vars(child).get("__init__")
                nodes = nodes_in(own.__code__) if isinstance(own, FunctionType) else []
                if nodes and not any(each.attr == "__init__" for each in attributes(nodes)):
                    return Diagnosis(
                        f"{problem} {owner.__name__}'s __init__ sets it, but {child.__name__}'s __init__ skips that.",
                        f"Begin {child.__name__}'s __init__ with:    super().__init__()",
                    )
        for note in definition_of(owner).notes:
            if note.spot.code is spot.code:
                return Diagnosis(f"{problem} {note.problem}", note.advice)
    own = student_method(kind, "__init__")
    if own and name in variables(nodes_in(own.__code__)):
        return Diagnosis(
            problem, f"In __init__, {name} without self. is forgotten at once. Write:    self.{name} = ..."
        )
    return None


def import_advice(name: str) -> str | None:
    """How to get a name of ours, or a module of Python's."""
    if name in PUBLIC_NAMES:
        return f"Run the notebook's first cell, or put this at the top of this one:    from ocean_widgets import {name}"
    if name in sys.stdlib_module_names and name != "this":  # that one is Java's self
        return f"Put this at the top of the cell:    import {name}"
    return None


def unknown_name(failure: Failure) -> Diagnosis | None:
    found = re.search(r"(?:name|variable) '(\w+)'", failure.text)
    if not isinstance(failure.error, NameError) or not found:
        return None
    name, frame = found[1], failure.frames[-1][0]
    problem = f"{failure.title} used the name {name}, which Python does not know here."
    if name == "self":
        advice = f"Every method takes self first:    def {frame.f_code.co_name}(self, ...):"
    elif name in dir(failure.subject):
        advice = f"It belongs to the object, so write:    self.{name}"
    elif to_import := import_advice(name):
        advice = to_import
    elif not isinstance(failure.error, UnboundLocalError) and (holder := _variable_with(failure, name)):
        advice = f"It belongs to {holder}, so write:    {holder}.{name}"
    elif ours := our_way(name, sprite=is_sprite(type(failure.subject))):
        advice = f"Here, write:    {ours}"
    elif name in ("rect", "ellipse", "circle", "polygon", "line", "text"):
        advice = f"The pen does the drawing:    pen.{name}(...)"
    elif isinstance(failure.error, UnboundLocalError):
        problem = f"{failure.title} used {name} before giving it a value in this call of {frame.f_code.co_name}."
        advice = f"Set it on every path before this line. To keep it from step to step, write:    self.{name}"
    else:
        known = {*frame.f_locals, *frame.f_globals, *frame.f_builtins} - {name}
        known = {each for each in known if each[0] == name[0] or plain(each) == plain(name)}
        own = did_you_mean(name, (each for each in dir(failure.subject) if each[0] == name[0] != "_"))
        advice = did_you_mean(name, known) or own.replace('"', '"self.', 1)
        advice = advice or "Check its spelling, and that the line or cell that sets it has run."
    return Diagnosis(problem, advice)
