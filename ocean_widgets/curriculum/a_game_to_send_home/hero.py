"""`hero`: a Mover that falls, runs and jumps among Solids."""

from itertools import pairwise
from typing import Any

from ocean_widgets import Exercise, Scene
from ocean_widgets.checks import HintTable, RuleBroken
from ocean_widgets.checks.answer_code import all_functions
from ocean_widgets.curriculum.a_game_to_send_home import answers, demos

_FLOOR = 200  # the y of its top
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


class Hints(HintTable):
    STEADY = "Gravity adds to the speed that it already has: `self.dy += self.gravity`."
    FALLS_UP = "In a scene, y runs down. So a falling hero's `dy` grows."
    GLUED = "Move it by its `dy` in every frame, even when it is standing. That is how a jump leaves the ground."
    GOES_THROUGH = "Give the move `stop_at=Solid`."
    KEEPS_SPEED = "`move_by` gives a list of what stopped it. If that list is not empty, set `self.dy = 0`."
    NO_KEY = "Put each move under an `if` that asks `self.scene.is_key_down(...)`."
    WRONG_WAY = "A heading of 270 is left, and 90 is right."
    LOCAL_HEADING = "Write `self.heading`. Without `self.`, it is a variable that the method forgets at once."
    JUMPS_DOWN = "In a scene, y runs down. So a jump needs a negative `dy`."
    FLIES = "Ask `self.is_standing()` as well as the key, and keep its parentheses."


hero = Exercise(
    "hero",
    answers.Hero,
    partial_credit=True,
    using=answers.Solid,
    blanks=["fall", "run", "jump"],
    world=demos.with_hero,
    hints=(
        "`fall` is the only part that moves it up or down, and `run` the only one that moves it across. "
        "`jump` just changes `self.dy`.",
        "`fall` is three lines: add to `self.dy`, move by it inside an `if`, and set it to 0 under that `if`. "
        "`run` has an `if` for each arrow, which sets `self.heading` and goes forward.",
        "The `if` of `fall` is:\n    if self.move_by(0, self.dy, stop_at=Solid):\n"
        'The `if` of `jump` is:\n    if self.scene.is_key_down(" ") and self.is_standing():',
    ),
)


def _new_hero(cls: type, solid: type, above_floor: float) -> Any:
    """It is in the middle of a room. The floor is one Solid, so that a hero that sinks in meets no seam."""
    room = Scene(400, 240)
    room.background = "lightskyblue"
    _add_solid(room, solid, 200, _FLOOR + 20, 400, 40)
    player = room.add(cls())
    player.x, player.y, player.dy = 200, _FLOOR - above_floor - _half(player, "height"), 0
    return player


def _add_solid(room: Scene, solid: type, x: float, y: float, width: float, height: float) -> None:
    block = room.add(solid())
    block.x, block.y, block.width, block.height = x, y, width, height


def _half(player: Any, side: str) -> float:
    return float(player.size if player.width is None or player.height is None else getattr(player, side)) / 2


def _moves(player: Any, axis: str, frames: int) -> list[float]:
    """How far it goes along "x" or "y" in each frame."""
    places = [getattr(player, axis)]
    for _ in range(frames):
        player.scene.step()
        places.append(getattr(player, axis))
    return [round(after - before, 3) for before, after in pairwise(places)]


def _forgotten_self(player: Any, key: str) -> str:
    """The hint, if it does not head the way of that key, and sets a plain `heading` in place of its own."""
    is_local = any("heading" in each.__code__.co_varnames for each in all_functions(type(player)))
    return Hints.LOCAL_HEADING * (is_local and player.heading % 360 != 90 * _ARROWS[key] % 360)


def _listed(numbers: list[float]) -> str:
    return ", ".join(f"{number:zg}" for number in numbers)


@hero.rule("In each frame its `dy` goes up by 1, and it moves down by its `dy`.", parts=[1], methods=["fall"])
def _falls(cls: type, solid: type) -> None:
    player = _new_hero(cls, solid, above_floor=120)
    drops = _moves(player, "y", 4)
    if drops not in ([1, 2, 3, 4], [0, 1, 2, 3]):  # it may move before it speeds up
        hint = Hints.FALLS_UP if drops[-1] < 0 else Hints.STEADY if drops == [1] * 4 else ""
        raise RuleBroken(f"In its first frames in the air, its y changed by {_listed(drops)}, not by 1, 2, 3, 4.", hint)
    player = _new_hero(cls, solid, above_floor=0)
    player.dy = -10
    (drop,) = _moves(player, "y", 1)
    if drop >= 0:
        sentence = "It stood on the floor with a `dy` of -10, and did not rise."
        raise RuleBroken(sentence, Hints.GLUED * (drop == 0))


@hero.rule("A Solid below or above stops it, and its `dy` becomes 0.", parts=[1], methods=["fall"])
def _lands(cls: type, solid: type) -> None:
    for name, way in [("floor", 1), ("ceiling", -1)]:
        player = _new_hero(cls, solid, above_floor=5 if way == 1 else 60)
        due = player.y + 5 * way
        if name == "ceiling":
            _add_solid(player.scene, solid, 200, due - _half(player, "height") - 20, 120, 40)
        player.dy = 12 * way
        player.scene.step()
        past = round((player.y - due) * way, 3)
        if past > 0:
            raise RuleBroken(f"It went into the {name}.", Hints.GOES_THROUGH)
        assert past == 0, f"With a `dy` of {12 * way}, it did not reach the {name}, which was 5 pixels away."
        if player.dy not in (0, 1):
            raise RuleBroken(f"The {name} stopped it, but its `dy` is still {player.dy}.", Hints.KEEPS_SPEED)


@hero.rule("It runs 6 pixels in each frame while the left or the right arrow is down.", parts=[2], methods=["run"])
def _runs(cls: type, solid: type) -> None:
    for where, height in [("On the floor", 0), ("In the air", 120)]:
        for key, way in _ARROWS.items():
            player = _new_hero(cls, solid, above_floor=height)
            player.scene.hold(key)
            held = _moves(player, "x", 3)
            player.scene.release(key)
            released = _moves(player, "x", 2)
            if any(released):
                raise RuleBroken(f"With no key down, its x changed by {_listed(released)}.", Hints.NO_KEY)
            if held != [6 * way] * 3:
                sentence = f"{where} with `{key}` down, its x changed by {_listed(held)}, not by {6 * way} each time."
                raise RuleBroken(sentence, _forgotten_self(player, key) or Hints.WRONG_WAY * (held[0] * way < 0))


@hero.rule("It runs up to a Solid, and no farther.", parts=[2], methods=["run"])
def _stops_at_walls(cls: type, solid: type) -> None:
    gap = 8
    for key in _ARROWS:
        player = _new_hero(cls, solid, above_floor=0)
        for way in _ARROWS.values():
            _add_solid(player.scene, solid, 200 + way * (_half(player, "width") + gap + 20), 140, 40, 120)
        player.scene.hold(key)
        went = abs(round(sum(_moves(player, "x", 5)), 3))
        if went > gap:
            raise RuleBroken(f"With `{key}` down, it ran into a wall.", Hints.GOES_THROUGH)
        assert went == gap, f"A wall was {gap} pixels away. With `{key}` down, it went {went:g}."


@hero.rule("It heads the way that it runs.", parts=[2], methods=["run"])
def _faces_its_way(cls: type, solid: type) -> None:
    player = _new_hero(cls, solid, above_floor=0)
    for key, due in [("ArrowLeft", 270), ("ArrowRight", 90)]:
        player.scene.press(key)
        player.scene.step(2)
        if player.heading % 360 != due:
            sentence = f"After `{key}`, its heading is {player.heading:g}, and not {due}."
            raise RuleBroken(sentence, _forgotten_self(player, key) or Hints.WRONG_WAY)


def _after_space(cls: type, solid: type, above_floor: float) -> Any:
    player = _new_hero(cls, solid, above_floor)
    player.scene.step()  # in case it remembers having landed
    player.scene.hold(" ")
    player.scene.step()
    return player


@hero.rule("If Space is down while it is standing, its `dy` becomes -15.", parts=[3], methods=["jump"])
def _jumps(cls: type, solid: type) -> None:
    player, due = _after_space(cls, solid, above_floor=0), (-15, -14)  # gravity may have had its turn
    if player.dy in due:
        return
    # A mistake in `fall` can undo a right jump, and that is the first rule's to find.
    dy = _after_space(type(cls.__name__, (cls,), {"fall": lambda _: None}), solid, above_floor=0).dy
    if dy not in due:
        raise RuleBroken(f"It was standing, and Space was down. Its `dy` became {dy}.", Hints.JUMPS_DOWN * (dy > 5))


@hero.rule("It jumps at no other time.", given=True, parts=[3])
def _cannot_fly(cls: type, solid: type) -> None:
    player = _after_space(cls, solid, above_floor=60)
    if player.dy < -5:
        raise RuleBroken("It jumped while it was in the air.", Hints.FLIES)
    player = _new_hero(cls, solid, above_floor=0)
    player.scene.step(2)
    assert player.dy >= -5, "It jumped with no key down."
