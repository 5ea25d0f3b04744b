"""A grid of squares, and the actors in them."""

from __future__ import annotations

from collections.abc import Mapping
from types import UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, TypeVar, overload

from ocean_widgets.drawing.backgrounds import as_background
from ocean_widgets.drawing.color import ColorLike
from ocean_widgets.drawing.frame import Edges, Terrain
from ocean_widgets.engine.options import as_edges, one_of
from ocean_widgets.engine.population import only
from ocean_widgets.engine.simulation import Simulation, read_only
from ocean_widgets.errors import OceanError, whole_number
from ocean_widgets.grid.actor import Actor
from ocean_widgets.grid.direction import EAST, NORTH, SOUTH, WEST, Direction
from ocean_widgets.grid.engine import GridEngine
from ocean_widgets.grid.from_text import read_layout
from ocean_widgets.grid.layer import Layer, refuse_to_replace
from ocean_widgets.grid.location import SIDES, Location, LocationLike, as_location
from ocean_widgets.grid.neighborhood import actors_near
from ocean_widgets.grid.squares import FARTHEST, LONGEST_SIDE, OUTSIDE, moves
from ocean_widgets.grid.text import text_grid

Kind = TypeVar("Kind", bound=Actor)


class World(Simulation):
    """A meadow of `rows` by `cols` squares. Give a `seed` to get the same run every time.

    `edges` is "walls", "wrap" (opposite edges meet) or "open" (there is no edge). With `sharing=True`, a square can
    hold several actors. `order` is "rows", or "random" to shuffle the turns in every step.
    """

    _ow_engine: GridEngine
    _ow_terrain: ClassVar[Terrain] = "meadow"

    def __init__(
        self,
        rows: int = 10,
        cols: int = 10,
        *,
        seed: int | str | None = None,
        edges: Edges = "walls",
        sharing: bool = False,
        order: Literal["rows", "random"] = "rows",
    ) -> None:
        size = whole_number(rows, "rows", 1, LONGEST_SIDE), whole_number(cols, "cols", 1, LONGEST_SIDE)
        edges, sharing = as_edges(edges), one_of(sharing, "sharing", (True, False))
        is_shuffled = one_of(order, "order", ("rows", "random")) == "random"
        self._ow_engine.set_up(seed)
        self._ow_engine.configure(*size, edges, sharing=sharing, is_shuffled=is_shuffled)

    @classmethod
    def from_text(cls, text: str, key: Mapping[str, type[Actor]] | None = None, **options: Any) -> Self:
        """Make a world from a picture of it in letters, such as "B> . R".

        A dot is an empty square. R, B, M and F are a Rock, a Bug, a Minnow and a Flower, and `key` adds your own,
        as in {"S": ShyBug}. An arrow after a letter (^ > v <) is the way that it faces.
        """
        from ocean_widgets.creatures import PROVIDED

        layout = read_layout(text, key, PROVIDED)
        for name in options.keys() & {"rows", "cols"}:
            raise OceanError(f"from_text counts the {name} in the text, so it cannot also be given {name}=.")
        world = cls(layout.rows, layout.cols, **options)
        for kind, location, direction in layout.placements:
            actor = kind()
            if direction is not None:
                actor.direction = direction
            world.add(actor, location)
        return world

    @read_only
    def rows(self) -> int:
        """How many rows it has."""
        return self._ow_engine.rows

    @read_only
    def cols(self) -> int:
        """How many columns it has."""
        return self._ow_engine.cols

    @read_only
    def layers(self) -> dict[str, Layer]:
        """Its layers, by name."""
        return dict(self._ow_engine.layers)

    @property
    def background(self) -> Any:
        """A color, or a picture file such as "map.png", behind the squares. It is None for the usual scenery."""
        background = self._ow_engine.background
        return background and background.given

    @background.setter
    def background(self, background: Any) -> None:
        self._ow_engine.background = None if background is None else as_background(background)

    def on_click(self, location: Location) -> None:
        """Respond to a click on a square. Override this, and clicks come here while the world plays."""

    def click(self, location: LocationLike) -> None:
        """Pretend to click on that square, at the start of the next step."""
        engine = self._ow_engine
        place = engine.squares.wrap(as_location(location))
        if not engine.squares.contains(place):
            advice = f"Squares run from (0, 0) to {(engine.rows - 1, engine.cols - 1)}."
            raise OceanError(f"A click cannot be at {place}, which is outside the {engine.noun}.", advice)
        engine.input.click(place.col, place.row)

    def add_layer(self, name: str, value: Any = 0, *, color: ColorLike = "green", most: float = 1) -> Layer:
        """Give every square a number, drawn under the actors: clear at 0, and in full color at `most`."""
        return self._ow_engine.add_layer(name, value, color, most)

    def add(self, actor: Kind, location: LocationLike | None = None) -> Kind:
        """Put an actor in an empty square, or in a random one if none is given. Returns the actor."""
        self._ow_engine.place(actor, location)
        return actor

    def remove(self, actor: object) -> None:
        """Take an actor out of the world, as its own `die` would."""
        self._ow_engine.remove(self._ow_engine.check_leaver(actor))

    @overload
    def actors(self) -> list[Actor]: ...
    @overload
    def actors(self, kind: type[Kind]) -> list[Kind]: ...
    def actors(self, kind: Any = Actor) -> list[Any]:
        """Every actor of that class or a subclass, row by row from the top left."""
        return [record.member for record in self._ow_engine.row_by_row(self._ow_engine.records(kind))]

    def actor_at(self, location: LocationLike) -> Actor | None:
        """The actor in that square, or the last to arrive there; None if the square is empty or outside."""
        square = self._ow_engine.squares.at(location)
        return None if square is OUTSIDE else square.occupant

    def actors_at(self, location: LocationLike, kind: Any = Actor) -> list[Any]:
        """Every actor of that class in that square, in the order in which they arrived."""
        try:
            square = self._ow_engine.ready[location]
        except (KeyError, TypeError):
            square = self._ow_engine.squares.at(location)
        if square.occupant is None or square is OUTSIDE:
            return [] if isinstance(kind, type) else only(kind, [])
        if not square.earlier and isinstance(kind, type):
            return [square.occupant] if isinstance(square.occupant, kind) else []
        everyone = square.everyone()
        return everyone if kind is Actor else only(kind, everyone)

    def actors_near(
        self, location: LocationLike, radius: Any = 1, kind: Any = Actor, *, diagonal: bool = False
    ) -> list[Any]:
        """Every actor of that class within `radius` moves, nearest first, leaving out the square itself.

        A class may take the place of `radius`, as in `actors_near(location, Minnow)`.
        """
        if type(radius) is not int or radius < 0:
            if isinstance(radius, type | tuple | UnionType) and kind is Actor:
                radius, kind = 1, radius
            radius = whole_number(radius, "radius", 0, FARTHEST)
        everyone = actors_near(self._ow_engine, location, radius, diagonal)
        return everyone if kind is Actor else only(kind, everyone)

    def distance(self, start: LocationLike, end: LocationLike, *, diagonal: bool = False) -> int:
        """How many moves it takes from start to end, the short way round, whatever is in the way."""
        return moves(*self._ow_engine.squares.offset(as_location(start), as_location(end)), diagonal)

    def direction(self, start: LocationLike, end: LocationLike, *, diagonal: bool = False) -> Direction:
        """The direction from start toward end, the short way round."""
        here = start if type(start) is Location else as_location(start)
        if sides := SIDES.get(here):  # a fish mostly asks about a square that `neighbors` has just given it
            north, east, south, west = sides
            if end is north:
                return NORTH
            if end is east:
                return EAST
            if end is south:
                return SOUTH
            if end is west:
                return WEST
        if self._ow_engine.edges == "wrap":
            down, across = self._ow_engine.squares.offset(here, as_location(end))
            end = Location(here.row + down, here.col + across)
        return here.direction_to(end, diagonal=diagonal)

    def wrap(self, location: LocationLike) -> Location:
        """The square that a location stands for. That is the location itself, unless the edges wrap."""
        if type(location) is Location and self._ow_engine.edges != "wrap":
            return location
        return self._ow_engine.squares.wrap(as_location(location))

    def random_empty_cell(self) -> Location | None:
        """An empty square, picked at random; None if there is none."""
        return self._ow_engine.random_empty_square()

    def is_inside(self, location: LocationLike) -> bool:
        """Is the square on the grid? Override this to give the world another shape, such as an island."""
        try:
            return self._ow_engine.squares.known[location] is not OUTSIDE
        except (KeyError, TypeError):
            return self._ow_engine.squares.is_on_grid(location)

    def is_empty(self, location: LocationLike) -> bool:
        """Is the square on the grid, with no one in it?"""
        try:
            return self._ow_engine.ready[location].occupant is None
        except (KeyError, TypeError):
            pass
        return self._ow_engine.square_at(location).occupant is None

    def empty_neighbors(self, location: LocationLike, *, diagonal: bool = False) -> list[Location]:
        """The empty squares to the north, east, south and west of that one; with diagonals, of all eight."""
        engine = self._ow_engine
        try:
            sides = engine.ready[location].ring if diagonal else engine.ready[location].sides
        except (KeyError, TypeError):
            sides = None
        sides = sides or engine.squares.neighbors(location, diagonal=diagonal)
        if type(self).is_empty is not World.is_empty or engine.ready is not engine.squares.known:
            return [side.location for side in sides if self.is_empty(side.location)]
        return [side.location for side in sides if side.occupant is None]

    if not TYPE_CHECKING:  # a type checker should go on refusing attributes that are not declared

        def __setattr__(self, name, value):
            if self._ow_engine.layers and not isinstance(value, Layer | None):
                refuse_to_replace(getattr(self, "__dict__", {}).get(name), name)
            super().__setattr__(name, value)

    def __str__(self) -> str:
        return text_grid(self._ow_engine)

    def _ow_make_engine(self) -> GridEngine:
        return GridEngine(self, self._ow_terrain, has_own_shape=type(self).is_inside is not World.is_inside)


class Ocean(World):
    """A world of water, `rows` by `cols` squares. Give a `seed` to get the same run every time."""

    _ow_terrain = "water"


def grid_engine_of(world: World) -> GridEngine:
    """`engine_of`, for a caller that needs the squares too."""
    return world._ow_engine
