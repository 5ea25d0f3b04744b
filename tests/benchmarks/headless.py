"""Stepping and importing, beside Mesa and beside a bare loop."""

import random
import subprocess
import sys
import time
from functools import partial

from ocean_widgets import Minnow, Ocean
from ocean_widgets.solutions import Fish
from tests.benchmarks import peers
from tests.benchmarks.timing import race, repeated

STEPS = 20


class Fussy(Minnow):
    def can_move_to(self, location):
        return self.world.is_empty(location)


def cells(side, count):
    return [divmod(number, side) for number in random.Random(1).sample(range(side * side), count)]


def ocean_of(kind, side, count):
    ocean = Ocean(side, side, seed=1)
    for cell in cells(side, count):
        ocean.add(kind(), cell)
    return ocean


def minnows(side, count, steps=STEPS):
    return lambda: repeated(ocean_of(Minnow, side, count).step, steps, warm_up=10)


def measure():
    start = cells(100, 2000)
    ours, fussy, mesa, floor, unchecked, read_only = race(
        minnows(100, 2000),
        lambda: repeated(ocean_of(Fussy, 100, 2000).step, STEPS, warm_up=10),
        lambda: repeated(peers.Sea(peers.Walker, 100, start).step, STEPS, warm_up=10),
        lambda: repeated(peers.bare_walk(100, start), STEPS, warm_up=10),
        lambda: repeated(peers.UncheckedSea(peers.Unchecked, 100, start).step, STEPS, warm_up=10),
        lambda: repeated(peers.UncheckedSea(peers.ReadOnly, 100, start).step, STEPS, warm_up=10),
    )
    each = 1e6 / (STEPS * 2000)
    yield (
        "2,000 Minnows on 100×100",
        f"{mesa / ours:.2f} times Mesa ({ours * each:.1f} µs against {mesa * each:.1f} an actor-step)",
        "1.4",
    )
    yield "Its five methods on an engine that checks nothing", f"{mesa / unchecked:.2f} times Mesa", ""
    yield "The same, with properties for `world`, `location` and `direction`", f"{mesa / read_only:.2f} times Mesa", ""
    yield "The same, with `can_move_to` overridden", f"{mesa / fussy:.2f} times Mesa", "1"
    yield (
        "The floor: that walk as a bare loop over a dict",
        f"we take {ours / floor:.2f} times its {floor * each:.1f} µs",
        "",
    )

    ours, mesa, uncounted = race(
        lambda: repeated(ocean_of(Fish, 100, 2000).step, 20),
        lambda: repeated(peers.Sea(peers.Fish, 100, start).step, 20),
        lambda: repeated(peers.Sea(peers.UncountedFish, 100, start).step, 20),
    )
    rates = f"{20 / ours:.0f} steps/s against {20 / mesa:.0f}"
    yield "The Fish solution, 20 steps from that start", f"{mesa / ours:.2f} times Mesa ({rates})", "1.5"
    yield "The same, against a Mesa fish that keeps no counter", f"{uncounted / ours:.2f} times", ""

    small, crowded = race(minnows(100, 2000), minnows(300, 20_000), rounds=5)
    yield "Cost of an actor-step, 20,000 against 2,000", f"{crowded / small / 10:.2f} times", "1.5 at most"
    small, vast = race(minnows(100, 100, 500), minnows(1000, 100, 500))
    yield "100 actors on 1,000×1,000 against 100×100", f"{vast / small:.2f} times", "1.5 at most"

    def importing(name):
        return lambda: partial(subprocess.run, [sys.executable, "-c", f"import {name}"], check=True)

    ours, mesa, bare = race(*map(importing, ("ocean_widgets", "mesa", "sys")), clock=time.perf_counter)
    ours, mesa = ours - bare, mesa - bare
    yield (
        "`import ocean_widgets`",
        f"1/{mesa / ours:.0f} of Mesa ({ours * 1000:.0f} ms against {mesa * 1000:,.0f})",
        "1/10",
    )
