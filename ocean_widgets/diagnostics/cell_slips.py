"""Advice under Python's own message, for the commonest slips in a cell's top level or a class's body."""

import inspect
import traceback

from ocean_widgets.diagnostics.missing_names import import_advice
from ocean_widgets.diagnostics.student_code import is_student_file
from ocean_widgets.drawing.color import as_color
from ocean_widgets.errors import OceanError, did_you_mean


def advice_for(error: BaseException | None) -> str:
    """It is empty for any other failure. One inside a method has a whole message of its own."""
    if isinstance(error, IndentationError):
        return _about_indenting(error)
    if not isinstance(error, NameError) or not error.name or error.__traceback__ is None:
        return ""
    frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
    if frame.f_code.co_flags & inspect.CO_OPTIMIZED or not is_student_file(frame.f_code.co_filename):
        return ""
    name = error.name
    if name == "self":
        return "self exists only inside a method. Is this line indented as far as the method's other lines?"
    if advice := import_advice(name):
        return advice
    if name.islower() and _is_color(name):
        return f'A color\'s name needs quotes:    "{name}"'
    near = did_you_mean(name, [each for each in frame.f_globals if each[0].lower() == name[0].lower()])
    return f"If a cell above makes {name}, run that cell first. {near}".strip()


def _about_indenting(error: IndentationError) -> str:
    if error.msg.startswith("expected"):
        return "The lines under one that ends in a colon start four spaces further in."
    return f"Line {error.lineno} must start exactly beneath the lines that it belongs with. Look for a stray space."


def _is_color(name: str) -> bool:
    try:
        as_color(name)
    except OceanError:
        return False
    return True
