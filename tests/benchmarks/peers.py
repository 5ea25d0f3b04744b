"""The same work in Mesa, written in its fastest plain form, and as a bare loop."""

import io
import random
from operator import attrgetter
from types import SimpleNamespace

import mesa
from mesa.discrete_space import CellAgent, OrthogonalVonNeumannGrid

from ocean_widgets import Location, Minnow


class Walker(CellAgent):
    """A Minnow, but without a direction or a colour."""

    def step(self):
        free = [cell for cell in self.cell.neighborhood if cell.is_empty]
        if free:
            self.cell = self.random.choice(free)


class Fish(CellAgent):
    """The Fish solution, method for method."""

    next_id = 1
    breed_chance = 1 / 7

    def __init__(self, model):
        super().__init__(model)
        pick = self.random.randrange
        self.id = self.take_number()
        self.death_chance = 1 / 5
        self.color = (pick(256), pick(256), pick(256))
        self.heading = self.random.choice([(-1, 0), (0, 1), (1, 0), (0, -1)])

    def take_number(self):
        Fish.next_id += 1
        return Fish.next_id - 1

    def move(self):
        row, col = self.cell.coordinate
        behind = (row - self.heading[0], col - self.heading[1])
        free = [cell for cell in self.cell.neighborhood if cell.is_empty and cell.coordinate != behind]
        if free:
            self.cell = there = self.random.choice(free)
            self.heading = (there.coordinate[0] - row, there.coordinate[1] - col)

    def breed(self):
        if self.random.random() >= self.breed_chance:
            return False
        free = [cell for cell in self.cell.neighborhood if cell.is_empty]
        for cell in free:
            type(self)(self.model).cell = cell
        return len(free) > 0

    def step(self):
        if not self.breed():
            self.move()
        if self.random.random() < self.death_chance and self.model.completed >= 5:
            self.remove()


class UncountedFish(Fish):
    """The same with Mesa's own numbers. Every write to a class variable empties Python's caches for that class."""

    def take_number(self):
        return self.unique_id


class Sea(mesa.Model):
    def __init__(self, kind, side, cells):
        super().__init__(rng=1)
        self.completed = 0
        self.grid = OrthogonalVonNeumannGrid((side, side), capacity=1, random=self.random)
        for cell in cells:
            kind(self).cell = self.grid[cell]

    def step(self):
        self.agents.do("step")
        self.completed += 1


def drawer(sea):
    """A function that steps and draws one frame as Mesa's own page does, leaving out the trip to the browser."""
    from mesa.visualization import SpaceRenderer
    from mesa.visualization.components import AgentPortrayalStyle

    renderer = SpaceRenderer(sea, backend="matplotlib").setup_agents(lambda _: AgentPortrayalStyle(color="tab:blue"))
    renderer.render()

    def draw():
        sea.step()
        for artist in [*renderer.canvas.lines, *renderer.canvas.collections]:
            artist.remove()
        renderer.draw_structure()
        renderer.draw_agents()
        renderer.canvas.get_figure().savefig(io.BytesIO(), format="png", bbox_inches="tight")

    return draw


class Unchecked:
    """A Minnow's own five methods, on an engine that checks nothing: a fish could set `location`, or go anywhere."""

    act, move, next_location = Minnow.act, Minnow.move, Minnow.next_location
    possible_moves, can_move_to = Minnow.possible_moves, Minnow.can_move_to

    def move_to(self, location):
        self.location.is_empty, location.is_empty, self.location = True, False, location


class ReadOnly(Unchecked):
    """The same, but for the properties that let an engine refuse `self.location = ...` and check a direction."""

    world, location = property(lambda self: self._world), property(lambda self: self._location)

    def _face(self, direction):
        self._direction = direction

    direction = property(None, _face)

    def move_to(self, location):
        self._location.is_empty, location.is_empty, self._location = True, False, location


class UncheckedSquare:
    def neighbors(self):
        return self.sides


class UncheckedSea:
    def __init__(self, kind, side, cells):
        squares = {(row, col): UncheckedSquare() for row in range(-1, side + 1) for col in range(-1, side + 1)}
        for (row, col), square in squares.items():
            square.number, square.is_empty = row * side + col, 0 <= row < side and 0 <= col < side
            square.sides = [squares.get(each) for each in Location(row, col).neighbors()]
        self.fishes, self._prefix = [kind() for _ in cells], "_" * (kind is ReadOnly)
        for fish, cell in zip(self.fishes, cells, strict=True):
            setattr(fish, f"{self._prefix}world", self)
            setattr(fish, f"{self._prefix}location", squares[cell])
            squares[cell].is_empty = False

    def step(self):
        for fish in sorted(self.fishes, key=attrgetter(f"{self._prefix}location.number")):
            fish.act()

    def wrap(self, location):
        return location

    def is_empty(self, location):
        return location.is_empty

    def direction(self, start, end):
        return end.number - start.number


def unchecked_market(act, side, count, on_step):
    """A step of traders with that `act`, who have properties for `world` and `location`, and no other check."""

    class Square:
        def neighbors(self, *, diagonal):
            return self.ring

    class Market:
        def is_inside(self, location):
            return location.is_inside

        def actors_at(self, location):
            return [*location.actors]

    class Trader:
        world, location, coins = ReadOnly.world, ReadOnly.location, 1

        def move_to(self, location):
            del self._location.actors[self]
            location.actors[self], self._location = None, location

    squares = {(row, col): Square() for row in range(-1, side + 1) for col in range(-1, side + 1)}
    for (row, col), square in squares.items():
        square.is_inside, square.actors = 0 <= row < side and 0 <= col < side, {}
        square.ring = [squares.get(each) for each in Location(row, col).neighbors(diagonal=True)]
    market, traders = Market(), [Trader() for _ in range(count)]
    for trader in traders:
        trader._world, trader._location = market, squares[random.randrange(side), random.randrange(side)]
        trader._location.actors[trader] = None

    def step():
        for trader in sorted(traders, key=lambda _: random.random()):
            act(trader)
        on_step(traders)

    return SimpleNamespace(step=step)


def bare_walk(side, cells):
    """The floor: a function that takes one step of the same walk, with no objects and no hooks."""
    taken = dict.fromkeys(cells)

    def step():
        for here in sorted(taken):
            row, col = here
            around = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
            free = [cell for cell in around if cell not in taken and 0 <= cell[0] < side and 0 <= cell[1] < side]
            if free:
                del taken[here]
                taken[random.choice(free)] = None

    return step
