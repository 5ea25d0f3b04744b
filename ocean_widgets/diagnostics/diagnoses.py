"""The usual mistakes, each recognized from the exception that it causes."""

import ast
import re
from types import FunctionType

from ocean_widgets.diagnostics.bad_answers import bad_answer, bad_critter_answer
from ocean_widgets.diagnostics.definition import definition_of
from ocean_widgets.diagnostics.facts import facts_of
from ocean_widgets.diagnostics.failure import Diagnosis, Failure
from ocean_widgets.diagnostics.hidden_names import hidden_method
from ocean_widgets.diagnostics.hook_names import is_sprite
from ocean_widgets.diagnostics.missing_names import missing_attribute, unknown_name
from ocean_widgets.diagnostics.object_mistakes import (
    abstract_left_out,
    mangled_name,
    missing_comparison,
    no_setter,
    recursion,
)
from ocean_widgets.diagnostics.student_code import SourceLine, is_student_file, student_method
from ocean_widgets.diagnostics.syntax import attributes, called, nodes_in, nodes_on
from ocean_widgets.errors import OceanError

_GIVES_NONE = {
    "actor_at": "actor_at gives None for an empty square.",
    "random_empty_cell": "random_empty_cell gives None when no square is empty.",
}
_WHEN_DEAD = "die() does not end the method. Put return after it, or ask first:    if self.alive:"
_TAKE_A_LOCATION = {"move_to", "is_empty", "is_inside", "actor_at", "actors_at", "can_move_to", "add", "wrap"}


def diagnose(failure: Failure) -> Diagnosis | None:
    """The first of the usual mistakes that fits."""
    first = (_exit, recursion, _passed_self, hidden_method, _called_a_value, bad_answer, bad_critter_answer)
    then = (_missing_parentheses, _used_none, _removed_itself, missing_attribute, unknown_name, _wrong_arguments)
    objects = (no_setter, abstract_left_out, missing_comparison, mangled_name)
    last = (_bad_str, _arithmetic, _bad_list)
    return next(filter(None, (recognize(failure) for recognize in (*first, *objects, *then, *last))), None)


def _exit(failure: Failure) -> Diagnosis | None:
    if not isinstance(failure.error, SystemExit):
        return None
    advice = "To end its turn, use return." + " To remove it, use self.die()." * hasattr(failure.who, "die")
    return Diagnosis(f"{failure.title} called sys.exit(), which would shut Python down.", advice)


def _passed_self(failure: Failure) -> Diagnosis | None:
    """`super().__init__(self, color)`, which fails in many ways, and sometimes far from that line."""
    for spot in failure.lines:
        for call in (node for node in nodes_on(spot) if isinstance(node, ast.Call) and node.args):
            if ast.unparse(call.func) == f"super().{spot.code.co_name}" and ast.unparse(call.args[0]) == "self":
                mended = ast.unparse(ast.Call(call.func, call.args[1:], call.keywords))
                problem = f"{failure.title} passed self to {ast.unparse(call.func)}, but Python passes it already."
                return Diagnosis(problem, f"Leave self out:    {mended}", spot)
    return None


def _called_a_value(failure: Failure) -> Diagnosis | None:
    if not isinstance(failure.error, TypeError) or "is not callable" not in failure.text:
        return None
    if "'module'" in failure.text and "random" in called(failure.nodes):
        return Diagnosis(f"{failure.title} tried to call random, which is a whole module.", "Write:    random.random()")
    names = [each.rpartition(".")[2] for each in called(failure.nodes) if "." in each]
    kind = type(failure.subject)
    for name in names:
        is_value = name in _VALUES and not isinstance(getattr(kind, name, None), FunctionType)
        if is_value or not callable(getattr(failure.subject, "__dict__", {}).get(name, callable)):
            problem = f"{failure.title} tried to call {name}, which is a value and not a method."
            return Diagnosis(problem, f"Leave out the parentheses after {name}.")
    return None


_VALUES = {
    *("location", "direction", "color", "image", "world", "alive", "scene", "row", "col", "rows", "cols"),
    *("left", "right", "opposite", "degrees", "red", "green", "blue", "step_count", "mouse_x", "mouse_y"),
    *("x", "y", "heading", "size", "stopped", "layers", "measures", "sounds"),
}


def _missing_parentheses(failure: Failure) -> Diagnosis | None:
    is_module = getattr(getattr(failure.error, "obj", None), "__name__", None) == "random"  # see missing_attribute
    if not isinstance(failure.error, TypeError | AttributeError) or is_module:
        return None
    if re.search(r"type object 'super'|requires a 'super' object|of 'super' object needs", failure.text):
        return Diagnosis(f"{failure.title} used super without its parentheses.", "Write super(), as in super().act()")
    if not re.search(r"'(method|function|builtin_function_or_method)'|not method", failure.text) or not failure.lines:
        return None
    name = getattr(getattr(failure.error, "obj", None), "__name__", None)
    nodes = nodes_on(failure.lines[-1])
    uncalled = [each.attr for each in attributes(nodes) if ast.unparse(each) not in called(nodes)]
    name = name or next((each for each in uncalled if callable(getattr(type(failure.subject), each, None))), None)
    name = name or next((f"random.{each}" for each in uncalled if f"random.{each}" in map(ast.unparse, nodes)), None)
    problem = f"{failure.title} used {f'the method {name}' if name else 'a method'} without calling it."
    return Diagnosis(problem, f"Add parentheses to call it:    {name or 'method'}()")


def _used_none(failure: Failure) -> Diagnosis | None:
    found = re.match(r"'NoneType' object has no attribute '(\w+)'", failure.text)
    if not isinstance(failure.error, AttributeError) or not found:
        return None
    name, frame = found[1], failure.frames[-1][0]
    holder = _holder_of_none(failure, name)
    origin = _origin(holder, failure) if isinstance(holder, ast.Name) else holder
    facts, place = facts_of(failure.subject), "scene" if is_sprite(type(failure.subject)) else "world"
    if facts and facts.home is None and origin and ast.unparse(origin) == f"self.{place}":
        if not facts.was_added:
            problem = f"{facts.title} used its {place}, but it is not in one yet."
            return Diagnosis(problem, f"Add it first, with {place}.add(...).")
        if place == "scene":
            problem = f"{facts.title} used its scene, but it is not in one."
            return Diagnosis(problem, "After die() or remove, the method goes on. Put return after it.")
        action = "add an actor" if name == "add" else "use its world"
        return Diagnosis(
            f"{facts.title} tried to {action} after it had died.", _if_it_removed_itself(failure) or _WHEN_DEAD
        )
    problem = f"{failure.title} asked None for its {name}."
    if holder is None or isinstance(holder, ast.Constant) or not is_student_file(frame.f_code.co_filename):
        return Diagnosis(problem, f"None stands for nothing, so it has no {name}. Use an object that has one.")
    written = ast.unparse(holder)
    cause = f"{written} is None here."
    if isinstance(origin, ast.Call):
        method = ast.unparse(origin.func).rpartition(".")[2]
        cause = _GIVES_NONE.get(method, f"{method} gave None, as a method does when it reaches no return.")
    elif origin is None and written in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
        cause = f"{frame.f_code.co_name} was called with {written} as None."
    return Diagnosis(problem, f"{cause} Ask first:    if {written} is not None:")


def _holder_of_none(failure: Failure, name: str) -> ast.expr | None:
    """The expression before `.name` on the line that raised, if only one there can have been None."""
    frame = failure.frames[-1][0]
    values = {**frame.f_globals, **frame.f_locals}
    values |= {f"self.{each}": value for each, value in getattr(values.get("self"), "__dict__", {}).items()}
    uses = (node for node in failure.nodes if isinstance(node, ast.Attribute) and node.attr == name)
    holders = {ast.unparse(node.value): node.value for node in uses}
    possible = [node for written, node in holders.items() if values.get(written) is None]
    return possible[0] if len(possible) == 1 else None


def _origin(variable: ast.Name, failure: Failure) -> ast.expr | None:
    """What the variable was set to, if the function sets it in one place only."""
    nodes = nodes_in(failure.frames[-1][0].f_code)
    values = [n.value for n in nodes if isinstance(n, ast.Assign) and variable.id in map(ast.unparse, n.targets)]
    return values[0] if len(values) == 1 else variable if values else None


def _removed_itself(failure: Failure) -> Diagnosis | None:
    facts, error = facts_of(failure.subject), failure.error
    is_dead = facts and facts.was_added and facts.home is None
    advice = _if_it_removed_itself(failure) if is_dead else None
    return Diagnosis(error.problem, advice) if advice and isinstance(error, OceanError) else None


def _if_it_removed_itself(failure: Failure) -> str | None:
    """Advice for a dead actor, if the only `die` above the line that raised was meant for another."""
    if not failure.lines:
        return None
    spot = failure.lines[-1]
    names = called([node for node in nodes_in(spot.code) if isinstance(node, ast.Call) and node.lineno < spot.line])
    victims = [name.removesuffix(".die") for name in names if name.endswith(".die")]
    if len(victims) != 1 or victims == ["self"] or "super().act" in names:
        return None
    return f"{victims[0]} can be this same actor. Ask first:    if {victims[0]} is not self:"


def _wrong_arguments(failure: Failure) -> Diagnosis | None:
    found = re.match(r"(?:[\w<>]+\.)*?(\w+)\.(\w+)\(\) (missing|takes|got) ", failure.text)
    if not isinstance(failure.error, TypeError) or not found:
        return None
    owner, name, fault = found.groups()
    complaint = failure.text[found.start(3) :]
    kind = failure.subject if isinstance(failure.subject, type) else type(failure.subject)
    for note in (each for cls in kind.__mro__ for each in definition_of(cls).notes):
        if note.about_parameters and note.spot.code.co_name == name:
            return Diagnosis(f"{failure.title} could not run {name}. {note.problem}", note.advice, note.spot)
    method = student_method(kind, name)
    if method and fault == "takes" and method.__code__.co_varnames[:1] != ("self",):
        wanted = ", ".join(["self", *method.__code__.co_varnames[: method.__code__.co_argcount]])
        problem = f"{failure.title} could not run {name}. {owner}'s {name} has no self. Every method takes self first."
        return Diagnosis(problem, f"Write:    def {name}({wanted}):", SourceLine.start_of(method))
    if name == "__init__" and fault == "missing" and "'self'" not in complaint:
        needed = re.findall(r"'(\w+)'", complaint)
        defaults = ", ".join(f"{each}=..." for each in needed)
        problem = f"A new {owner} could not be made, because its __init__ needs {' and '.join(needed)}."
        return Diagnosis(problem, f"Pass a value in, or give each a default:    def __init__(self, {defaults}):")
    if name == "__init__" and "takes 1 positional" in complaint:
        advice = f"Write {owner}(), and set what you need afterwards, such as its color. Or give __init__ a parameter."
        return Diagnosis(f"A new {owner} could not be made, because its __init__ takes nothing but self.", advice)
    if fault == "missing" and (function := _called_as_key(failure, name)):
        advice = f"key needs the method itself, with no parentheses:    key={function}"
    elif "'self'" in complaint:
        advice = _called_on_class(failure, name)
    elif name in ("move_by", "forward") and owner == "Mover" and fault == "takes":
        advice = "After the numbers, name the class that stops it:    stop_at=Wall"
    elif name == "face" and owner == "Mover" and fault == "takes":
        advice = "A point is one value, so it needs its own parentheses:    self.face((x, y))"
    elif name in _TAKE_A_LOCATION and owner != "Scene" and fault == "takes":
        advice = "A location is one value, so it needs its own parentheses:    ((3, 4))"
    elif name == "__init__" and owner in ("World", "Scene") and fault == "takes":
        advice = "After the size, name each option:    seed=seed"
    elif owner == "Pen":
        advice = 'After the numbers, name each setting:    fill="red", stroke="black", weight=2, opacity=0.5'
    elif fault == "missing":
        advice = f"Put what is missing between the call's parentheses. The def line of {name} lists what it needs."
    else:
        advice = f"Compare the call with the def line of {name}. Python passes self for you."
    return Diagnosis(f"{failure.title} called {name} wrongly: it {complaint.replace('missing', 'is missing')}.", advice)


def _called_on_class(failure: Failure, name: str) -> str:
    """Advice for `Grazer.die()`. Only inside an override of that method is it clear which object was meant."""
    if failure.lines and failure.lines[-1].code.co_name == name:
        return f"For the parent's version, write:    super().{name}()"
    written = next((each.rpartition(".")[0] for each in called(failure.nodes) if each.endswith(f".{name}")), "")
    cls = written if written.isidentifier() else "That"
    advice = f"{cls} is the whole class. Call {name} on the variable that holds the one you mean:    other.{name}()"
    is_own_kind = any(each.__name__ == written for each in type(failure.subject).__mro__)
    return advice + f"    or, for this one itself:    self.{name}()" * is_own_kind


def _called_as_key(failure: Failure, name: str) -> str | None:
    """The function of that name, if the line has `key=function()`."""
    options = (each for node in failure.nodes if isinstance(node, ast.Call) for each in node.keywords)
    functions = called([each.value for each in options if each.arg == "key"])
    return next((each for each in functions if each.rpartition(".")[2] == name), None)


def _bad_str(failure: Failure) -> Diagnosis | None:
    method = student_method(type(failure.who), "__str__")
    if "__str__ returned non-string" not in failure.text or method is None:
        return None
    advice = 'It must return the text, not print it:    return f"..."'
    return Diagnosis(
        f"{failure.title} has a __str__ that did not return a string.", advice, SourceLine.start_of(method)
    )


def _arithmetic(failure: Failure) -> Diagnosis | None:
    if not isinstance(failure.error, TypeError) or not re.search(r"unsupported operand|concatenate", failure.text):
        return None
    if "'Direction'" in failure.text:
        advice = "To turn:    self.turn_right(45)    For its number:    self.direction.degrees"
        return Diagnosis(f"{failure.title} did arithmetic on a direction.", advice)
    names = [each.attr for each in attributes(failure.nodes)]
    if "'Location'" in failure.text or ("tuple" in failure.text and "location" in names):
        advice = "Use its row and col, or ask for the next square:    self.location.neighbor(direction)"
        return Diagnosis(f"{failure.title} did arithmetic on a location.", advice)
    return None


def _bad_list(failure: Failure) -> Diagnosis | None:
    if isinstance(failure.error, TypeError) and re.search(r"'NoneType' .*(iter|subscr|len)", failure.text):
        advice = "A method with no return gives None. So do shuffle, sort and append, which change the list itself."
        return Diagnosis(f"{failure.title} used None as if it were a list.", advice)
    if re.search(r"empty sequence|(iterable argument|arg) is (an )?empty", failure.text):
        advice = "A list of squares or fish can be empty. Ask first:    if len(...) > 0:"
        return Diagnosis(f"{failure.title} tried to pick from an empty list.", advice)
    return None
