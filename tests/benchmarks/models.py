"""The gallery's models, beside the examples that Mesa ships."""

import random

from mesa.examples import BoidFlockers, BoltzmannWealth, ConwaysGameOfLife, Schelling, WolfSheep
from mesa.examples.advanced.wolf_sheep.model import WolfSheepScenario
from mesa.examples.basic.boid_flockers.model import BoidsScenario
from mesa.examples.basic.boltzmann_wealth_model.model import BoltzmannScenario
from mesa.examples.basic.schelling.model import SchellingScenario

from ocean_widgets import Minnow, Mover, Ocean, Rock, Scene, World
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.render.still import png
from tests.benchmarks import peers
from tests.benchmarks.timing import race, repeated
from tests.gallery.models import gallery
from tests.notebook import run_cell

# Mesa's animals look before they move, so ours do too here, and both start with the same energy.
CHOOSY = """
class Animal(Animal):
    def act(self):
        self.move_to(random.choice(self.choices(self.location.neighbors())))
        self.energy += self.eat() - 1
        if self.energy < 0:
            self.die()
        elif random.random() < self.breed_chance:
            child = self.world.add(type(self)(), self.location)
            child.energy = self.energy = self.energy / 2

class Sheep(Animal, Sheep):
    def __init__(self):
        self.energy = random.uniform(0, 16)

    def choices(self, squares):
        world = self.world
        safe = [square for square in squares if not world.actors_at(square, Wolf)]
        return [square for square in safe if world.grass[square] >= 30] or safe or [self.location]

class Wolf(Animal, Wolf):
    def __init__(self):
        self.energy = random.uniform(0, 40)

    def choices(self, squares):
        return [square for square in squares if self.world.actors_at(square, Sheep)] or squares
"""

# The traders as a student writes them, between walls as Mesa's are; and birds that only line up with their neighbors.
AS_STUDENTS_WRITE = """
class WalledTrader(Actor):
    coins = 1

    def act(self):
        squares = [square for square in self.location.neighbors(diagonal=True) if self.world.is_inside(square)]
        self.move_to(random.choice(squares))
        others = [other for other in self.world.actors_at(self.location) if other is not self]
        if others and self.coins > 0:
            random.choice(others).coins += 1
            self.coins -= 1

class AligningBird(Mover):
    heading = None

    def act(self):
        flock = self.nearby(60, AligningBird)
        if flock:
            across = sum(math.sin(math.radians(bird.heading)) for bird in flock)
            up = sum(math.cos(math.radians(bird.heading)) for bird in flock)
            self.heading = math.degrees(math.atan2(across, up))
        self.forward(3)
"""


def beside_mesa(work, ours, theirs, steps, target):
    """The first step counts as setting up, which is not timed on either side: in it we save the state for Reset."""
    makers = [lambda make=make: repeated(make().step, steps, warm_up=1) for make in (ours, theirs)]
    mine, mesa = race(*makers, rounds=7)
    return work, f"{mesa / mine:.2f} times Mesa ({steps / mine:,.0f} steps/s against {steps / mesa:,.1f})", target


def classics():
    names = gallery("class Life", "class Resident", "class Animal", "class Pasture", "class Trader", "class Bird")
    run_cell(CHOOSY + AS_STUDENTS_WRITE, names)

    def life():
        world = names["Life"](200, seed=1)
        world.alive.values = [[random.random() < 0.2 for _ in range(200)] for _ in range(200)]
        return world

    def flock():
        sky = Scene(500, 500, seed=1, edges="wrap")  # Mesa's boids also see a tenth of the way across
        for _ in range(300):
            sky.add(names["Bird"]())
        return sky

    def walled_market():
        market = World(30, 30, seed=1, sharing=True, order="random")
        traders = [market.add(names["WalledTrader"]()) for _ in range(900)]
        market.measure("Gini", lambda _: names["gini"](sorted(each.coins for each in traders)))  # as Mesa's does
        return market

    def bare_market():
        def measure_gini(traders):
            names["gini"](sorted(each.coins for each in traders))

        return peers.unchecked_market(names["WalledTrader"].act, 30, 900, measure_gini)

    def aligning():
        sky = Scene(600, 600, seed=1, edges="wrap")
        for _ in range(300):
            sky.add(names["AligningBird"]())
        return sky

    def town():
        return Schelling(SchellingScenario(width=50, height=50, rng=1))

    def pasture():
        rates = {"sheep_reproduce": 0.06, "wolf_reproduce": 0.04, "sheep_gain_from_food": 8}
        return WolfSheep(WolfSheepScenario(width=50, height=50, initial_sheep=600, initial_wolves=100, rng=1, **rates))

    def market():
        return BoltzmannWealth(BoltzmannScenario(n=900, width=30, height=30, rng=1))

    def boids():
        return BoidFlockers(BoidsScenario(population_size=300, rng=1))

    yield beside_mesa("Schelling, 50×50", lambda: names["make_town"](50, 1), town, 30, "1.5")
    yield beside_mesa("Wolves and sheep, 50×50", lambda: names["Pasture"](50, 600, 100, 1), pasture, 30, "1.5")
    yield beside_mesa("Boltzmann, 900 traders", lambda: names["make_market"](30, 1), market, 40, "1.5")
    yield beside_mesa("The same, between walls, as a student writes them", walled_market, market, 40, "1.3")
    yield beside_mesa("Their `act` between walls, with nothing but two properties", bare_market, market, 40, "")
    yield beside_mesa("Life, 200×200", life, lambda: ConwaysGameOfLife(200, 200, rng=1), 2, "50")
    yield beside_mesa("300 flocking Movers", flock, boids, 15, "3")
    yield beside_mesa("300 Movers that align by `nearby(60, Bird)`", aligning, boids, 15, "3.3")


def searches():
    def near(side, count):
        ocean = Ocean(side, side, seed=1)
        places = [ocean.add(Rock()).location for _ in range(count)]
        asked = sorted(places) * (20_000 // count)
        return lambda: lambda: [len(ocean.actors_near(place, 3)) for place in asked]

    few, many = race(near(100, 2000), near(316, 20_000), rounds=5)
    yield "`actors_near`, radius 3: 20,000 against 2,000", f"{many / few:.2f} times the cost", "1.5 at most"

    def nearby(side, count):
        scene = Scene(side, side, seed=1, edges="wrap")
        asked = [scene.add(Mover()) for _ in range(count)] * (9000 // count)
        return lambda: lambda: [len(mover.nearby(50)) for mover in asked]

    few, many = race(nearby(700, 300), nearby(2214, 3000), rounds=5)
    yield "`nearby`: 3,000 Movers against 300", f"{many / few:.2f} times the cost", "1.5 at most"


def open_worlds():
    def ocean(gap):
        world = Ocean(30, 30, seed=1, edges="open")
        for number in range(100):
            world.add(Minnow(), (number // 10 * gap, number % 10 * gap))
        return world

    small, vast = race(*(lambda gap=gap: repeated(ocean(gap).step, 300) for gap in (3, 10**6)))
    yield "An open world, 100 actors a million squares apart: stepping", f"{vast / small:.2f} times the cost", "1.5"

    def drawing(gap):
        engine = engine_of(ocean(gap))
        return repeated(lambda: png(engine.frame(), width=600), 5, warm_up=1)

    small, vast = race(lambda: drawing(3), lambda: drawing(10**6), rounds=5)
    yield "The same: drawing", f"{vast / small:.2f} times the cost", "1.5"


def measure():
    yield from classics()
    yield from searches()
    yield from open_worlds()
