"""Looking at a simulation and writing down a Moment."""

from collections.abc import Iterable
from typing import Any

from ocean_widgets.diagnostics.student_code import is_base
from ocean_widgets.drawing.frame import Frame
from ocean_widgets.engine.attributes import AttributeReader
from ocean_widgets.engine.engine import Engine
from ocean_widgets.engine.member import Member, record_of, title_of
from ocean_widgets.engine.supervision import Supervised
from ocean_widgets.errors import OceanError
from ocean_widgets.grid.actor import Actor
from ocean_widgets.scene.mover import Mover
from ocean_widgets.widgets.history import Details, Moment
from ocean_widgets.widgets.printed import Printed
from ocean_widgets.widgets.values import as_python, recorded

MOST_DETAILED = 400  # in a bigger world, details are recorded only for the pieces being looked at
MOST_COPIED = 2_000  # actors, for Copy as code
_ITEMS_RECORDED = 50  # of one variable, for Copy as code at an earlier step
_ITEMS_COPIED = 10_000  # and at the present step
_MOST_LETTERS = 200


class Recorder:
    """Takes moments, going on without any `draw` or `__str__` that has failed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.broken_draw: dict[type, OceanError] = {}
        self.broken_str: dict[type, OceanError] = {}
        self.failures: list[OceanError] = []  # new ones, for the caller to take
        self._unreadable: dict[type, OceanError] = {}  # classes whose variables cannot be shown either

    def forget_failures(self) -> None:
        self.broken_str.clear()
        self._unreadable.clear()

    def moment(self, watched: Iterable[int | None]) -> Moment:
        engine, frame = self._engine, self._frame()
        is_crowd = len(frame.ids) > MOST_DETAILED
        with Supervised(engine, lasting=False):
            shared = {kind.__name__: recorded(_class_variables(kind)) for kind in engine.census.kinds()}
        is_copyable_crowd = is_crowd and frame.is_grid and len(frame.ids) <= MOST_COPIED
        return Moment(
            frame,
            engine.census.now(),
            self.details(watched if is_crowd else [*frame.ids, *watched]),  # a watched one may be out of view
            shared,
            self._world_python(_ITEMS_RECORDED) if frame.is_grid else {},
            [type(engine.members[piece].member).__name__ for piece in frame.ids] if is_copyable_crowd else [],
        )

    def in_full(self, present: Moment) -> Moment:
        """The present moment with everyone's details, and with long values too."""
        details = self.details(present.frame.ids, _ITEMS_COPIED)
        return present._replace(details=details, world_python=self._world_python(_ITEMS_COPIED))

    def details(self, pieces: Iterable[int | None], most_items: int = _ITEMS_RECORDED) -> dict[int, Details]:
        """The present details of each of those pieces that is still there."""
        everyone, reader = self._engine.members, AttributeReader()
        members = {piece: everyone[piece].member for piece in pieces if piece is not None and piece in everyone}
        found = {}
        while members:
            # Prints are dropped: one in __str__ would otherwise appear in every step, unasked.
            try:
                with Printed().collecting(), Supervised(self._engine, lasting=False) as watch:
                    for piece, member in members.items():
                        watch.who = member
                        found[piece] = self._details(member, reader, most_items)
                break
            except OceanError as error:
                if self._is_new(error, self.broken_str):
                    if not is_unfinished(error):  # a blank __str__ need not stop the run
                        self.failures.append(error)
                elif not self._is_new(error, self._unreadable):
                    break
        return found

    def _frame(self) -> Frame:
        while True:
            try:
                return self._engine.frame(self.broken_draw)
            except OceanError as error:
                if not self._is_new(error, self.broken_draw):
                    raise
                self.failures.append(error)

    def _is_new(self, error: OceanError, broken: dict[type, OceanError]) -> bool:
        """File a failure under its class. False if that class was there already, so leaving it out has not helped."""
        kind = type(error.context and error.context.culprit)
        return kind not in broken and broken.setdefault(kind, error) is error

    def _details(self, member: Member, reader: AttributeReader, most_items: int) -> Details:
        kind = type(member)
        if kind in self._unreadable:
            return Details(kind.__name__, title_of(member), {}, None)
        text = title_of(member) if kind in self.broken_str else str(member)[:_MOST_LETTERS]
        if isinstance(member, Actor):
            return Details(kind.__name__, text, recorded(reader.variables(member), most_items), record_of(member).image)
        provided = {name: getattr(member, name, None) for name in _settings_shown(member)}
        return Details(kind.__name__, text, recorded(provided | reader.variables(member)), None)

    def _world_python(self, most_items: int) -> dict[str, str | None]:
        variables = AttributeReader().variables(self._engine.simulation)
        return {name: as_python(value, most_items) for name, value in variables.items()}


def is_unfinished(error: OceanError) -> bool:
    """Did it come of a blank that the student has not yet filled in?"""
    return error.context is not None and error.context.todo is not None


def _settings_shown(sprite: Member) -> list[str]:
    if not isinstance(sprite, Mover):
        return ["x", "y"]
    sides = [side for side in ("width", "height") if getattr(sprite, side) is not None]
    return ["x", "y", "heading", *["size"] * (len(sides) < 2), *sides, "color"]


def _class_variables(kind: type) -> dict[str, Any]:
    parents = (parent for parent in reversed(kind.__mro__) if not is_base(parent))
    found = {name: value for parent in parents for name, value in vars(parent).items() if name[0] != "_"}
    return {name: value for name, value in found.items() if not hasattr(value, "__get__")}
