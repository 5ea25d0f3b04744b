"""Movers played in Chromium: their frame rate, and how soon a key shows in the picture."""

import random
import statistics
import time

from tests.benchmarks import stage

WEARING = """
import PIL.Image, PIL.ImageDraw
drawing = PIL.Image.new("RGBA", (128, 128))
PIL.ImageDraw.Draw(drawing).regular_polygon((64, 64, 62), 3, fill="orange", outline="black")
drawing.save("mine.png")

class Wanderer(Mover):
    image, heading = "mine.png", None

    def act(self):
        self.turn(2)
        self.forward(3)

scene = Scene(seed=1, edges="wrap")
for _ in range(200):
    scene.add(Wanderer())
scene.show(speed=60)
"""
FLOCK = """
sky = Scene(seed=1, edges="wrap")
for _ in range(300):
    sky.add(Bird())
sky.show(speed=30)
"""
HOPPER = """
class Hopper(Mover):
    image, color = "rock", "red"

    def on_key(self, key):
        self.x = 800 - self.x

scene = Scene()
scene.background = "white"
scene.add(Hopper(200, 300))
scene
"""

# The same picture with no kernel and no Player: 200 turning copies of one image, on a canvas of the Player's size.
BARE_CANVAS = """async (players, seconds) => {
    const make = (width, height) => Object.assign(document.createElement("canvas"), {width, height});
    const image = make(128, 128), drawing = image.getContext("2d"), canvas = make(players.width, players.height);
    drawing.fillStyle = "orange";
    drawing.fill(new Path2D("M64 2L118 95H10z"));
    const context = canvas.getContext("2d", {alpha: false}), scale = canvas.width / 800;
    const movers = Array.from({length: 200}, () => [800, 600, 2 * Math.PI].map(most => most * Math.random()));
    players.replaceWith(canvas);
    const began = await new Promise(requestAnimationFrame);
    let pictures = 0;
    for (let now = began; now < began + 1000 * seconds; now = await new Promise(requestAnimationFrame), pictures++) {
        context.resetTransform();
        context.fillStyle = "#c8c8ff";
        context.fillRect(0, 0, canvas.width, canvas.height);
        for (const mover of movers) {
            const [cos, sin] = [Math.cos(mover[2] += Math.PI / 90), Math.sin(mover[2])];
            [mover[0], mover[1]] = [(mover[0] + 3 * sin + 800) % 800, (mover[1] - 3 * cos + 600) % 600];
            context.setTransform(...[cos, sin, -sin, cos, mover[0], mover[1]].map(each => each * scale));
            context.drawImage(image, -20, -20, 40, 40);
        }
    }
    canvas.replaceWith(players);
    return pictures / seconds;
}"""

# Time each real key press, from the browser's own stamp to the refresh at which the Hopper has changed sides.
TIME_KEYS = """canvas => {
    window.lags = [];
    const isLeft = () => canvas.getContext("2d").getImageData(canvas.width / 4, canvas.height / 2, 1, 1).data[1] < 200;
    addEventListener("keydown", async event => {
        const before = isLeft();
        do await new Promise(done => requestAnimationFrame(() => setTimeout(done))); while (isLeft() === before);
        lags.push(performance.now() - event.timeStamp);
    }, true);
}"""


def start(lab, source):
    lab.clear()
    player = lab.show(source)
    player.press("Play")
    player.wait_for_steps(1)
    return player


def measure():
    with stage.notebook() as lab:
        wearing = start(lab, WEARING)
        rate = stage.painted_rate(wearing, 6)
        wearing.pause()
        bare = wearing.canvas.evaluate(BARE_CANVAS, 6)
        result = f"{rate:.1f} frames/s, {rate / bare:.0%} of a bare canvas's {bare:.1f}"
        yield "200 Movers that wear a picture file, played", result, "90%"
        flock = start(lab, stage.from_gallery("Bird") + FLOCK)
        yield "300 flocking Movers, played", f"{stage.painted_rate(flock, 6):.1f} frames/s", "30"
        start(lab, HOPPER).canvas.evaluate(TIME_KEYS)
        for count in range(1, 41):
            lab.page.keyboard.press("x")
            lab.page.wait_for_function(f"lags.length === {count}", polling=100)
            time.sleep(random.uniform(0, 0.1))
        lags = lab.page.evaluate("lags")
    result = f"{statistics.median(lags):.0f} ms; 95% within {statistics.quantiles(lags, n=20)[-1]:.0f}"
    yield "Key to picture, locally", result, "40 ms"
