"""Playing worlds in real JupyterLab, and counting the pictures that reach the screen."""

import ast
import contextlib
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.lab import NO_CHROMIUM, Lab, find_chromium
from tests.browser.relay import Relay
from tests.browser.server import Server
from tests.lessons.reader import code_cells

# Two paintings between refreshes count as one picture. The first release shows one only by its step number.
COUNT_PICTURES = """(root, seconds) => new Promise(done => {
    const began = performance.now(), canvas = root.querySelector("canvas"), label = root.querySelector(".ow-step");
    const painting = () => canvas.paintings ?? label.textContent;
    let pictures = 0, last = painting();
    const look = () => {
        pictures += painting() !== last;
        last = painting();
        const passed = (performance.now() - began) / 1000;
        passed < seconds ? requestAnimationFrame(look) : done(pictures / passed);
    };
    look();
})"""

PAUSE = """(root, button) => new Promise(done => {
    const began = performance.now();
    const look = () => root.dataset.playing === "false"
        ? done((performance.now() - began) / 1000) : requestAnimationFrame(look);
    button.click();
    look();
})"""


@contextlib.contextmanager
def jupyter():
    """A browser and a server."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = find_chromium(playwright, whole=True)
        if chromium is None:
            raise SystemExit(NO_CHROMIUM)
        server = Server(folder)
        try:
            yield playwright.chromium.launch(executable_path=chromium), server
        finally:
            server.stop()


@contextlib.contextmanager
def notebook(round_trip=0.0):
    """An empty notebook, over a link with that round trip in seconds."""
    with jupyter() as (browser, server), contextlib.ExitStack() as undo:
        port = None
        if round_trip:
            relay = Relay(server.port, round_trip)
            undo.callback(relay.stop)
            port = relay.port
        lab = Lab(browser, server, port=port)
        undo.callback(lab.close)
        lab.clear()
        yield lab


def from_gallery(name):
    """The source of that class in the gallery, with the imports that it may need."""
    statements = [each for cell in code_cells("gallery", "student") for each in ast.parse(cell).body]
    kept = [each for each in statements if isinstance(each, ast.Import) or getattr(each, "name", "") == name]
    return "\n".join(map(ast.unparse, kept)) + "\n"


def painted_rate(player, seconds=8, warm_up=2):
    """New pictures a second, on a Player that is playing. It first plays for `warm_up` seconds."""
    player.root.evaluate(COUNT_PICTURES, warm_up)
    return player.root.evaluate(COUNT_PICTURES, seconds)


def time_to_pause(player):
    """Press Pause. The seconds until the last picture is painted."""
    return player.root.evaluate(PAUSE, player.button("Pause").element_handle())
