"""The finished octopus game in Chromium: its frame rate, and how soon the octopus follows the pointer."""

import statistics

from tests.benchmarks import stage
from tests.benchmarks.processor import OCEAN

SECONDS = 16

# Jump the pointer from side to side, and time each jump until the octopus's purple is painted there.
FOLLOW = """async (picture, seconds) => {
    const canvas = picture.querySelector("canvas"), box = canvas.getBoundingClientRect();
    const probe = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const isPurple = (x, y) => {
        probe.drawImage(canvas, x * canvas.width, y * canvas.height, 1, 1, 0, 0, 1, 1);
        const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data;
        return red > green + 40 && blue > red + 20;
    };
    const end = performance.now() + 1000 * seconds, lags = [];
    while (performance.now() < end) {
        const [x, y] = [lags.length % 2 ? 0.2 : 0.8, 0.5];
        const began = performance.now();
        const at = {isPrimary: true, clientX: box.left + x * box.width, clientY: box.top + y * box.height};
        picture.dispatchEvent(new PointerEvent("pointermove", at));
        do await new Promise(requestAnimationFrame); while (!isPurple(x, y + 0.05) && performance.now() < end + 5000);
        lags.push(performance.now() - began);
        await new Promise(rest => setTimeout(rest, 100 + 100 * Math.random()));
    }
    return lags;
}"""


def start(lab, speed):
    lab.clear()
    player = lab.show(f"demo('octopus_game').show(speed={speed})")
    player.press("Play")
    player.wait_for_steps(1)
    return player


def circle_about(player):
    """Keep the pointer moving as a player would, so that the shark catches the octopus only now and then."""
    player.picture.evaluate("""picture => {
        const box = picture.getBoundingClientRect();
        const move = now => {
            const [x, y] = [0.5 + 0.4 * Math.cos(now / 300), 0.55 + 0.35 * Math.sin(now / 300)];
            const at = {isPrimary: true, clientX: box.left + x * box.width, clientY: box.top + y * box.height};
            picture.dispatchEvent(new PointerEvent("pointermove", at));
            if (picture.isConnected) requestAnimationFrame(move);
        };
        requestAnimationFrame(move);
    }""")
    return player


def measure():
    for round_trip in (0, 100):
        link = f"over a {round_trip} ms round trip" if round_trip else "locally"
        with stage.notebook(round_trip / 1000) as lab:
            for speed, target in [(30, 30), (60, 55)][: 1 if round_trip else 2]:
                rate = stage.painted_rate(circle_about(start(lab, speed)), 5)
                yield f"The game at speed {speed}, {link}", f"{rate:.1f} frames/s", str(target)
            if round_trip:
                lab.clear()
                player = lab.show(OCEAN)
                player.set_speed(60)
                player.press("Play")
                yield f"20 Minnows on 10×10, {link}", f"{stage.painted_rate(player, 4):.1f} frames/s", "30"
            lags = start(lab, 30).picture.evaluate(FOLLOW, SECONDS)
        first, last = (statistics.median(part) for part in (lags[: len(lags) // 4], lags[-len(lags) // 4 :]))
        slow = statistics.quantiles(lags, n=20)[-1]
        result = f"{first:.0f} ms at first, {last:.0f} after {SECONDS} s; 95% within {slow:.0f}"
        yield f"Pointer to picture, {link}", result, f"{round_trip + 50} ms, not growing"
