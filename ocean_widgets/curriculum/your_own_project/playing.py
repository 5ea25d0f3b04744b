"""Running a project of any kind, left alone or with pretend keys and clicks."""

import random
import string
from typing import Any, NamedTuple

from ocean_widgets import Scene, World
from ocean_widgets.checks import HintTable, RuleBroken, Trial
from ocean_widgets.checks.exercise import needed_parameter
from ocean_widgets.checks.figures import Figure, Point
from ocean_widgets.checks.isolation import Forbidden
from ocean_widgets.diagnostics.student_code import is_base, is_student_class
from ocean_widgets.drawing.frame import Frame
from ocean_widgets.engine.simulation import Simulation, engine_of
from ocean_widgets.errors import brief

STEPS = 100
_STEPS_BETWEEN_PICTURES = 7  # a prime, so that a short cycle is seen in more than one of its states
_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " ", "Enter", *string.ascii_lowercase, *string.digits)
_RHYTHMS = (1, 40, 30, 20, 10)  # steps between taps, for each pretend player; the first also holds keys down


class Hints(HintTable):
    NO_RETURN = "End the function with `return`, and the name of your world or scene."
    NEEDS_ARGUMENTS = "Give each parameter a default, as in `seed=None`."
    SAME_WORLD = "Make the world or scene inside the function, so that each call gives a new one."


class ProjectRun(NamedTuple):
    """One run of a project: the student's own classes that took part, and how it looked along the way."""

    classes: list[type]
    pictures: list[object]
    steps: int
    has_measure: bool
    is_shuffled: bool


def make(trial: Trial) -> Simulation:
    """A new world or scene from the student's function."""
    if needed := needed_parameter(trial.cls):
        raise RuleBroken(f"`{trial.name}()` cannot be called without `{needed}`.", Hints.NEEDS_ARGUMENTS)
    made = trial.call(trial.cls, trial.cls)
    if type(made) is Forbidden:  # a check puts this in place of each of the notebook's own worlds
        raise RuleBroken(f"`{trial.name}()` gave back a world or a scene that was made outside it.", Hints.SAME_WORLD)
    if not isinstance(made, Simulation):
        sentence = f"`{trial.name}()` gave back {brief(made)}, and not a world or a scene."
        raise RuleBroken(sentence, Hints.NO_RETURN if made is None else "")
    return made


def play(trial: Trial, rhythm: int | None, *, in_order: bool = False) -> ProjectRun:
    """One run, with input every so many steps or with none. Every run starts from the same random state."""
    random.seed(1)
    trial.restore()
    simulation, chance = make(trial), random.Random(1)
    engine: Any = engine_of(simulation)
    if (is_shuffled := getattr(engine, "is_shuffled", False)) and in_order:
        engine.is_shuffled = False
    classes, pictures = dict.fromkeys([type(simulation), *engine.census.kinds()]), [_picture(engine.frame())]
    for step in range(1, STEPS + 1):
        if rhythm is not None and step % rhythm == rhythm // 2:
            _use_keys(simulation, chance, holds=rhythm == 1)
            if isinstance(simulation, Scene):
                engine.input.click(*_place_to_click(engine.frame(), chance))  # on the picture, which may be a view
            elif isinstance(simulation, World) and not is_base(type(simulation).on_click):
                engine.input.click(*_square_to_click(engine.frame(), chance))
        trial.step(simulation)
        classes |= dict.fromkeys(engine.census.kinds())
        if step % _STEPS_BETWEEN_PICTURES == 1 or engine.stop_message is not None:
            pictures.append(_picture(engine.frame()))
        if engine.stop_message is not None:
            break
    return ProjectRun(list(filter(is_student_class, classes)), pictures, step, bool(engine.measured()), is_shuffled)


def left_alone(trial: Trial) -> ProjectRun:
    return play(trial, None)


def played(trial: Trial) -> list[ProjectRun]:
    """A game that one pretend player loses early is given to the next, until one lasts."""
    runs: list[ProjectRun] = []
    for rhythm in _RHYTHMS:
        runs.append(play(trial, rhythm))
        if runs[-1].steps == STEPS:
            break
    return runs


def _picture(frame: Frame) -> object:
    layers = [layer.values.tobytes() for layer in frame.layers]
    return frame._replace(step=0, ids=(), places=list(frame.places), layers=()), layers


def _use_keys(simulation: Simulation, chance: random.Random, *, holds: bool) -> None:
    for key in _KEYS:
        if not holds:
            simulation.press(key)
        elif chance.random() < 0.3:
            simulation.release(key) if chance.random() < 0.6 else simulation.hold(key)


def _square_to_click(frame: Frame, chance: random.Random) -> Point:
    """The column and row of an actor, or as often of any square."""
    if not frame.ids or chance.random() < 0.5:
        return chance.randrange(frame.width), chance.randrange(frame.height)
    index = chance.randrange(len(frame.ids))
    return frame.places[2 * index + 1], frame.places[2 * index]


def _place_to_click(frame: Frame, chance: random.Random) -> Point:
    """Mostly the middle of something that a sprite has drawn, as a player would aim; otherwise anywhere."""
    if not frame.shapes or chance.random() < 0.3:
        return chance.randrange(frame.width), chance.randrange(frame.height)
    sprite = chance.choice(sorted(set(frame.owners)))
    shape = chance.choice([shape for shape, owner in zip(frame.shapes, frame.owners, strict=True) if owner == sprite])
    x, y = shape.numbers[:2] if shape.kind == "image" else (Figure(shape).x, Figure(shape).y)
    return min(max(round(x), 0), frame.width - 1), min(max(round(y), 0), frame.height - 1)
