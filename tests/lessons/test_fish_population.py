"""The worked Fish, against populations recorded from the real GridWorld."""

import json
from pathlib import Path

import numpy as np

from ocean_widgets import Ocean
from ocean_widgets.solutions import Fish

RECORDED = json.loads((Path(__file__).parents[1] / "reference" / "fish_population.json").read_text())
RUNS = 400


def population(seed):
    ocean = Ocean(RECORDED["rows"], RECORDED["cols"], seed=seed)
    for row, col, direction in RECORDED["start"]:
        ocean.add(Fish(), (row, col)).direction = direction
    ocean.step(len(RECORDED["mean"]) - 1)
    return ocean.counts["Fish"]


def test_fish_matches_the_recorded_population_at_every_step():
    ours = np.array([population(seed) for seed in range(RUNS)])
    spread = np.array(RECORDED["sd"])
    standard_error = spread * np.sqrt(1 / RUNS + 1 / RECORDED["runs"])
    assert np.all(np.abs(ours.mean(axis=0) - RECORDED["mean"]) <= 4 * standard_error)
    np.testing.assert_allclose(ours.std(axis=0, ddof=1), spread, rtol=0.2)
