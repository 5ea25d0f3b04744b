"""The seed, Reset and `sweep` govern all that a run depends on."""

import numpy as np
import pytest

from ocean_widgets import Actor, Ocean, OceanError, World, sweep
from tests.notebook import run_cell

DRAWS = ["random.random()", "uniform(0, 1)", "numpy.random.rand()", "numpy.random.normal()", "rand()"]
ROLLER = """
import numpy
from random import uniform
from numpy.random import rand
dice = random.Random(1)
class Roller(Actor):
    def __init__(self): self.total = {0}
    def act(self): self.total += {0}
def make(seed=None):
    world = World(seed=seed)
    roller = world.add(Roller())
    world.measure("total", lambda world: roller.total)
    return world
"""


@pytest.mark.parametrize("draw", DRAWS)
def test_the_seed_and_reset_govern_every_way_to_draw(draw):
    make = run_cell(ROLLER.format(draw))["make"]
    first, second, other = make(1), make(1), make(2)
    first.step(5)
    for _ in range(5):
        np.random.rand(), other.step(), second.step()
    run = first.measures
    assert run == second.measures != other.measures
    assert len(set(np.diff(run["total"]))) == 5
    first.reset()
    first.step(5)
    assert first.measures == run


@pytest.mark.parametrize("draw", [*DRAWS, "dice.random()"])
def test_a_sweeps_runs_differ_by_seed_and_repeat(draw):
    make = run_cell(ROLLER.format(draw))["make"]
    totals = [row["total"] for row in sweep(make, steps=3, seeds=[1, 2, 1])]
    assert totals[0] == totals[2] != totals[1]


def test_every_run_starts_afresh():
    names = run_cell("""
        meals, log = 0, []
        class Eater(Actor):
            def act(self):
                global meals
                meals += self.turns.pop()
                log.append(1)
        def make(seed, turns):
            world = World()
            world.add(Eater()).turns = turns
            world.measure("meals", lambda world: meals + len(log))
            return world""")
    rows = sweep(names["make"], steps=2, seeds=3, turns=[[45, 90]])
    assert [(row["turns"], row["meals"]) for row in rows] == [([45, 90], 137)] * 3
    assert (names["meals"], names["log"]) == (0, [])


def test_a_generator_that_runs_would_share_is_refused():
    names = run_cell("sizes = (n for n in range(1, 9))\ndef make(seed): return World(next(sizes))")
    with pytest.raises(OceanError, match=r"sizes \(a generator\) cannot be wound back"):
        sweep(names["make"], steps=1)


def test_seed_lists_the_seeds_and_a_dict_is_one_value():
    rows = sweep(lambda seed, size: Ocean(**size), steps=1, seed=[7, 8], size={"rows": 4})
    assert [(row["seed"], row["size"]) for row in rows] == [(7, {"rows": 4}), (8, {"rows": 4})]
    with pytest.raises(OceanError, match="both seed and seeds"):
        sweep(lambda seed: Ocean(), steps=1, seed=1, seeds=2)


@pytest.mark.parametrize(
    "body", ["def act(self): todo('Hunt.')", "def __init__(self): todo('Hunt.')", "def act(self): todo('Hunt.').x"]
)
def test_an_unfinished_model_gives_no_result(body, capsys):
    make = run_cell(
        f"class Hunter(Actor):\n    {body}\ndef make(seed):\n    w = World()\n    w.add(Hunter())\n    return w"
    )["make"]
    assert sweep(make, steps=3) == []
    assert capsys.readouterr().out.count("Still to do: Hunt.") == 1


def test_a_measure_cannot_replace_a_count():
    def make(seed):
        world = World()
        world.add(Actor())
        world.measure("Actor", lambda world: 9)
        return world

    with pytest.raises(OceanError, match='"Actor" would name two columns'):
        sweep(make, steps=1)


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("edges", ["wrap", "walls"])
def test_neighbor_sum_counts_the_squares_that_actors_near_finds(edges, diagonal):
    for rows, cols in np.ndindex(4, 4):
        world = World(rows + 1, cols + 1, edges=edges)
        layer = world.add_layer("food", np.random.default_rng(1).random((rows + 1, cols + 1)))
        squares = [world.add(Actor(), place).location for place in np.ndindex(rows + 1, cols + 1)]
        near = [sum(layer[each.location] for each in world.actors_near(at, diagonal=diagonal)) for at in squares]
        assert layer.neighbor_sum(diagonal=diagonal).ravel() == pytest.approx(near)


def test_input_that_nothing_heeds_leaves_a_shuffled_run_as_it_was():
    def run(give_input):
        ocean = Ocean.from_text("M M . .\nM . M .", seed=1, order="random")
        for _ in range(20):
            give_input(ocean)
            ocean.step()
            yield str(ocean)

    assert list(run(lambda ocean: ocean.press("a"))) == list(run(lambda _: None))
