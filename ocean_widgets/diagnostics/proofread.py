"""Warnings, as a class is defined, about mistakes that would otherwise do nothing and say nothing."""

import ast
import inspect
import linecache
import time
from collections.abc import Callable, Iterator
from types import FrameType, FunctionType

from ocean_widgets.diagnostics.definition import Definition, Note, cell_number, definition_of
from ocean_widgets.diagnostics.hidden_names import hiding_notes
from ocean_widgets.diagnostics.hook_names import hooks_of, inherited, is_mover, is_simulation, is_sprite
from ocean_widgets.diagnostics.idle_settings import box_notes, view_notes
from ocean_widgets.diagnostics.keys import real_key
from ocean_widgets.diagnostics.object_notes import abstract_without_abc, shared_default
from ocean_widgets.diagnostics.shell import give_note
from ocean_widgets.diagnostics.student_code import SourceLine, is_student_file, methods_of
from ocean_widgets.diagnostics.syntax import (
    Function,
    assignments,
    attributes,
    called,
    function_of,
    nodes_in,
    nodes_in_file,
    parameters,
)
from ocean_widgets.diagnostics.typos import is_slight_typo
from ocean_widgets.diagnostics.uncalled import is_read, misindented, misnamed, misspelled_special
from ocean_widgets.errors import OceanError

_ANSWERS = {
    "can_move": "True or False",
    "can_move_to": "True or False",
    "possible_moves": "a list of locations",
    "next_location": "a location",
    "make_trail": "the actor to leave behind",
    "get_actors": "a list of actors",
    "get_move_locations": "a list of locations",
    "select_move_location": "a location",
    "__str__": "a string",
}
_SETTINGS = ("color", "direction", "image", "location")
_SELF_NAMES = ("self", "this", "me", "my", "s", "_", "cls")


def proofread(cls: type, statement: FrameType, hooks: tuple[str, ...]) -> None:
    """Warn about each likely mistake in a student's class, and keep the notes for later messages to quote."""
    filename = statement.f_code.co_filename
    namespace = statement.f_globals if statement.f_code.co_name == "<module>" else None
    definition = Definition(hooks, namespace, filename, cell_number(statement), time.time())
    cls.__ocean_definition__ = definition  # type: ignore[attr-defined]
    linecache.checkcache(filename)  # a script may have been edited since it last ran
    nodes = nodes_in_file(filename) if is_student_file(filename) else []
    if not any(isinstance(node, ast.ClassDef) and node.name == cls.__name__ for node in nodes):
        return
    spot = SourceLine(statement.f_code, statement.f_lineno)
    notes = [
        *_misspelled_color(cls, spot),
        *hiding_notes(cls, spot),
        *_unseen_image(cls, spot),
        *box_notes(cls, spot),
        *view_notes(cls, spot),
        *misindented(cls, spot),
    ]
    tests = (
        misnamed,
        _parameters,
        _suspends,
        _missing_return,
        _useless_lines,
        _unreal_keys,
        _color_in_a_set,
        shared_default,
    )
    definition.notes = _give([*notes, *_method_notes(cls, filename, tests)])


def proofread_plain(cls: type, definition: Definition) -> None:
    """Likewise for a class with no parent of ours. Nothing tells us of one until its cell has run."""
    definition.filename = next((method.__code__.co_filename for method in methods_of(cls).values()), "")
    tests = (misspelled_special, _parameters, shared_default, abstract_without_abc)
    definition.notes = _give(list(_method_notes(cls, definition.filename, tests)))


def _method_notes(cls: type, filename: str, tests: tuple[Callable[..., Iterator[Note]], ...]) -> Iterator[Note]:
    for name, method in methods_of(cls).items():
        if method.__code__.co_filename == filename and (function := function_of(method.__code__)):
            for test in tests:
                yield from test(cls, name, function, SourceLine.start_of(method))


def _give(notes: list[Note]) -> tuple[Note, ...]:
    for note in notes:
        give_note(note.problem, note.spot, note.advice)
    return tuple(notes)


def _parameters(cls: type, name: str, function: Function, spot: SourceLine) -> Iterator[Note]:
    if function.args.vararg:
        return
    given, parent = parameters(function), inherited(cls, name)
    wanted = list(inspect.signature(parent).parameters) if isinstance(parent, FunctionType) else []
    is_hook = name in hooks_of(cls) and name != "__init__"
    fits = len(given) - len(function.args.defaults) <= len(wanted) <= len(given)
    if given[:1] != ["self"] and _lacks_self(cls, function, wanted if name != "__init__" else []):
        problem = f"{cls.__name__}'s {name} has no self. Every method takes self first."
        yield Note(problem, spot, f"Write:    def {name}({', '.join(['self', *given])}):", about_parameters=True)
    elif is_hook and isinstance(parent, FunctionType) and not is_student_file(parent.__code__.co_filename) and not fits:
        problem = f"{cls.__name__}'s {name} does not take what it will be given."
        yield Note(problem, spot, f"Write:    def {name}({', '.join(wanted)}):", about_parameters=True)


def _lacks_self(cls: type, function: Function, wanted: list[str]) -> bool:
    """Was self left out, rather than given another name?"""
    given = parameters(function)
    if not given or any(isinstance(node, ast.Name) and node.id == "self" for node in ast.walk(function)):
        return True
    if given[0] in _SELF_NAMES and function.name not in hooks_of(cls):
        return False
    if wanted or function.name.startswith("__"):
        return len(given) < len(wanted)
    nodes = nodes_in_file(definition_of(cls).filename)
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == function.name]
    on_class = f"{cls.__name__}.{function.name}"
    return not any(
        len([*call.args, *call.keywords]) < len(given) or ast.unparse(call.func) == on_class for call in calls
    )


def _suspends(cls: type, name: str, function: Function, spot: SourceLine) -> Iterator[Note]:
    """Calling a generator or a coroutine runs none of its lines."""
    word = "async" if isinstance(function, ast.AsyncFunctionDef) else "yield"
    if name in hooks_of(cls) and (word == "async" or inspect.isgeneratorfunction(vars(cls)[name])):
        advice = f"Take out {word}. To carry on next time, keep what you need in a variable on self."
        yield Note(f"{cls.__name__}'s {name} uses {word}, so it will never run.", spot, advice)


def _missing_return(cls: type, name: str, function: Function, spot: SourceLine) -> Iterator[Note]:
    nodes = list(ast.walk(function))
    if name not in _ANSWERS or name not in hooks_of(cls) or "todo" in called(nodes):
        return
    is_abstract = getattr(vars(cls)[name], "__isabstractmethod__", False)
    if is_abstract or isinstance(function.body[-1], ast.Raise) or (name == "make_trail" and not called(nodes)):
        return
    answers = [node.value for node in nodes if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom)]
    if name == "select_move_location" and any(answers):  # `return None` is a real answer: it removes the critter
        if isinstance(last := function.body[-1], ast.If) and not last.orelse:
            problem = f"{cls.__name__}'s {name} returns None when its last if is false, which removes the critter."
            yield Note(problem, spot, "To stay put, end it with:    return self.location")
    elif all(answer is None or ast.unparse(answer) == "None" for answer in answers):
        advice = f"End it with return, followed by {_ANSWERS[name]}."
        yield Note(f"{cls.__name__}'s {name} never returns anything.", spot, advice)


def _useless_lines(cls: type, name: str, function: Function, spot: SourceLine) -> Iterator[Note]:
    nodes = list(ast.walk(function))
    for node in attributes(nodes, ast.Store):
        if ast.unparse(node.value) == "self" and (advice := _meant_by_setting(cls, node.attr)):
            yield _no_effect(cls, node.attr, spot._replace(line=node.lineno), advice)
    for node in attributes([value for each in nodes for value in _tested_or_dropped(each)]):
        is_method = ast.unparse(node.value) == "self" and isinstance(getattr(cls, node.attr, None), FunctionType)
        if is_method and not any(assignments(cls, node.attr)):
            problem = f"{cls.__name__}'s {name} names the method {node.attr}, but does not call it."
            advice = f"Add parentheses:    self.{node.attr}()    If you meant a variable, give it another name."
            yield Note(problem, spot._replace(line=node.lineno), advice)


def _unreal_keys(cls: type, name: str, function: Function, spot: SourceLine) -> Iterator[Note]:
    """A key hook that waits for a name that no key has, as in `key == "space"`."""
    key, nodes = parameters(function)[1:2], list(ast.walk(function))
    stored = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    if name not in ("on_key", "on_key_up") or not key or key[0] in stored:
        return
    for node in nodes:
        match node:
            case ast.Compare(ast.Name(left), [ast.Eq()], [ast.Constant(str(text))]) if [left] == key and text:
                try:
                    real_key(text)
                except OceanError as error:
                    yield Note(error.problem, spot._replace(line=node.lineno), error.advice)


def _color_in_a_set(cls: type, name: str, function: Function, spot: SourceLine) -> Iterator[Note]:
    """A color equals its name, but cannot also share its hash, which is all that a set or a dict looks at."""
    for node in ast.walk(function):
        match node:
            case ast.Compare(ast.Attribute(_, "color"), [ast.In() | ast.NotIn()], [ast.Set(items) | ast.Dict(items)]):
                if any(isinstance(each, ast.Constant) and isinstance(each.value, str) for each in items):
                    advice = 'Use square brackets:    in ["orange", "red"]'
                    yield Note("A color is never found among names in { }.", spot._replace(line=node.lineno), advice)


def _no_effect(cls: type, name: str, spot: SourceLine, advice: str) -> Note:
    return Note(f"{cls.__name__} sets {name}, which changes nothing.", spot, advice)


def _tested_or_dropped(node: ast.AST) -> list[ast.AST]:
    """The parts of a node in which an uncalled method is of no use, as in `if self.hungry:`."""
    match node:
        case ast.Expr(value) | ast.If(value) | ast.While(value) | ast.IfExp(value) | ast.UnaryOp(operand=value):
            return [value]
        case ast.Assert(value) | ast.Compare(value, _, [ast.Constant(str() | int() | float())]):
            return [value]
        case ast.BoolOp(values=values) | ast.comprehension(ifs=values):
            return [*values]
    return []


def _meant_by_setting(cls: type, name: str) -> str | None:
    """Advice on a variable that looks like one of ours, and that the class never reads."""
    if name == "colour":
        return "In code it is spelled color." if _ignores_color(cls) else None
    settings = [*_SETTINGS, *("heading", "size", "width", "height") * is_mover(cls)]
    settings += ("background", "view_x", "view_y") * is_simulation(cls)
    meant = next(
        (each for each in settings if name != each and hasattr(cls, each) and is_slight_typo(name, each)), None
    )
    if is_mover(cls) and name in ("rotation", "angle", "direction"):
        meant = "heading"
    if (meant is None and not (name == "die" and hasattr(cls, "die"))) or is_read(cls, name):
        return None
    return f"Did you mean {meant}?" if meant else "Call it:    self.die()"


def _ignores_color(cls: type) -> bool:
    nodes = [node for method in methods_of(cls).values() for node in nodes_in(method.__code__)]
    uses_color = any(isinstance(node, ast.Attribute) and node.attr == "color" for node in nodes)
    return hasattr(cls, "color") and "draw" not in vars(cls) and not uses_color


def _unseen_image(cls: type, spot: SourceLine) -> Iterator[Note]:
    if not is_sprite(cls) or is_mover(cls) or sum("draw" in vars(owner) for owner in cls.__mro__) > 1:
        return
    sets = (line for owner, line in assignments(cls, "image") if owner is cls)
    if where := spot if "image" in vars(cls) else next(sets, None):
        problem = f"{cls.__name__} has an image, but a plain Sprite shows only what its draw method paints."
        yield Note(problem, where, f"To show the image, make it a Mover:    class {cls.__name__}(Mover):")


def _misspelled_color(cls: type, spot: SourceLine) -> Iterator[Note]:
    for name in vars(cls):
        if name in ("colour", "Color", "COLOR") and "color" not in vars(cls) and _ignores_color(cls):
            nodes = nodes_in_file(spot.code.co_filename)
            lines = (node.lineno for node in nodes if isinstance(node, ast.Name) and node.id == name)
            line = min((each for each in lines if each >= spot.line), default=spot.line)
            yield _no_effect(cls, name, spot._replace(line=line), "It is spelled color.")
