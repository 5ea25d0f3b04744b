"""Oceans played in Chromium, beside the rate at which Mesa draws."""

from tests.benchmarks import peers, stage
from tests.benchmarks.headless import cells
from tests.benchmarks.timing import race, repeated

OCEAN = """
ocean = Ocean({side}, {side}, seed=1)
for _ in range({count}):
    ocean.add(Minnow())
ocean.show(speed=60)
"""


def play(lab, side, count):
    """Pictures a second, and the slowest of five Pauses."""
    lab.clear()
    player = lab.show(OCEAN.format(side=side, count=count))
    player.press("Play")
    rate, pauses = stage.painted_rate(player), []
    for _ in range(5):
        pauses.append(stage.time_to_pause(player))
        player.press("Play")
        player.wait_for_steps(10)
    player.pause()
    return rate, max(pauses)


def mesa_rate(side, count):
    draw = peers.drawer(peers.Sea(peers.Walker, side, cells(side, count)))
    (seconds,) = race(lambda: repeated(draw, 1), rounds=5)
    return 1 / seconds


def measure():
    with stage.notebook(round_trip=0.1) as lab:
        far, _ = play(lab, 10, 20)
    loads = [(10, 20, "55"), (100, 2000, "20, and 15 times"), (300, 20_000, "5")]
    with stage.notebook() as lab:
        results = [play(lab, side, count) for side, count, _ in loads]
    for (side, count, target), (rate, _) in zip(loads, results, strict=True):
        mesa = mesa_rate(side, count)
        result = f"{rate:.1f} frames/s, {rate / mesa:.0f} times Mesa's {mesa:.1f}"
        yield f"{count:,} Minnows on {side}×{side}, played", result, target
    yield "20 Minnows on 10×10, over a 100 ms round trip", f"{far:.1f} frames/s", "30"
    yield "Pause with 2,000 and with 20,000, worst of five", f"{results[1][1]:.2f} s and {results[2][1]:.2f} s", "0.5 s"
