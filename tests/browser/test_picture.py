"""The live picture, and the stills that stand in for it."""

import base64
import io
import json
from importlib.resources import files
from itertools import groupby

import nbformat
import numpy as np
import pytest
from nbconvert import HTMLExporter
from nbconvert.preprocessors import ExecutePreprocessor
from nbformat.sign import NotebookNotary
from PIL import Image
from playwright.sync_api import expect

from tests.browser.lab import is_near, write_notebook
from tests.browser.scenes import BLOCK, IS_WAITING, ONE_BLOCK, PLAYERS, RED
from tests.browser.server import wait_until

SHARED = """
class Tagged(Minnow):
    def draw(self, pen):
        super().draw(pen)
        pen.rect(-30, 30, 60, 10, fill="gold")

it = Ocean(6, 9, seed=1, sharing=True)
it.add_layer("weed", color="green").values = [[col / 8 for col in range(9)]] * 6
for kind in [Minnow, Rock, Bug, Flower, Tagged] * 8:
    it.add(kind())
"""
CROWD = """
it = Ocean({0}, {0}, seed=1)
for _ in range({1}):
    it.add(Minnow())
"""
MOVERS = """
import PIL.Image
drawing = PIL.Image.new("RGB", (40, 30), "white")
drawing.paste("red", (0, 0, 20, 15))
drawing.save("mine.png")

class Veil(Sprite):
    def draw(self, pen):
        pen.rect(0, 130, 600, 60, fill="navy", opacity=0.6)

it = Scene(600, 300, seed=1)
for number, image in enumerate(["mine.png", "bird", "rocket", "asteroid", "worm", "lobster", "rock", "mine.png"]):
    it.add(Veil()) if number == 4 else None
    it.add(Mover(50 + 70 * number, 150, heading=50 * number + 200, size=40 + 9 * number)).image = image
"""
PICTURES = {"shared": SHARED, "crowd": CROWD.format(40, 900), "dots": CROWD.format(200, 9000), "movers": MOVERS}

STILL = """
import base64, io
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.still import picture
file = io.BytesIO()
picture(engine_of(it).frame(), Layout(**{})).save(file, "PNG")
"""

# On every refresh of the screen, note the time and the colors at some points of the canvas.
WATCH = """(canvas, points) => {
    const seen = (window.seen = []), context = canvas.getContext("2d");
    const look = () => {
        const at = ([x, y]) => [...context.getImageData(x * canvas.width, y * canvas.height, 1, 1).data].slice(0, 3);
        seen.push([performance.now() / 1000, ...points.map(at)]);
        if (canvas.isConnected && seen === window.seen) requestAnimationFrame(look);
    };
    look();
}"""


def decoded(text):
    return Image.open(io.BytesIO(base64.b64decode(text.split(",")[-1]))).convert("RGB")


def gap_from_still(lab, player):
    """How far the live picture is from the kernel's still of it, at worst, in blocks of 12 pixels."""
    layout = json.loads(player.picture.get_attribute("data-layout"))
    still = decoded(lab.value("base64.b64encode(file.getvalue()).decode()", STILL.format(layout)))
    live = decoded(player.canvas.evaluate("canvas => canvas.toDataURL()"))
    inside = (int(layout["margin"]), int(layout["margin"]), still.width - 12, still.height - 12)
    return np.abs(np.subtract(*(np.asarray(each.crop(inside).reduce(12), int) for each in (live, still)))).max()


def has_red(element):
    return (np.asarray(Image.open(io.BytesIO(element.screenshot())).convert("RGB")) == RED).all(axis=2).sum() > 1000


@pytest.mark.parametrize("name", PICTURES)
def test_the_live_picture_is_the_same_as_a_saved_one(lab, name):
    player = lab.show(PICTURES[name] + "it")
    assert gap_from_still(lab, player) < 40
    if name == "shared":
        is_zoomed = "picture => JSON.parse(picture.dataset.layout).columns < 9"
        player.press("Step", "Tools", "Zoom in")
        player.expect_step(1)
        wait_until(lambda: player.picture.evaluate(is_zoomed), "the zoom")
        wait_until(lambda: gap_from_still(lab, player) < 40, "the zoomed picture to come to rest", 20)


def test_an_actor_crosses_the_seam_without_gliding_over_the_middle(lab):
    player = lab.show(f"{BLOCK}\nocean = Ocean(1, 5, edges='wrap')\nocean.add(Block(), (0, 4))\nocean")
    player.canvas.evaluate(WATCH, [player.shares(col + 0.5, 0.5) for col in (1, 2, 3)])
    player.press("Step")
    player.expect_pixel(0.9, 0.5, RED)
    assert not any(is_near(color, RED) for _, *colors in lab.page.evaluate("seen") for color in colors)


def test_a_strobe_is_slowed_and_with_reduced_motion_is_not_shown_until_it_rests(lab):
    player = lab.show("""
        class Strobe(Sprite):
            def draw(self, pen):
                pen.rect(0, 0, 400, 300, fill="black" if self.scene.step_count % 2 else "white")
        scene = Scene(400, 300)
        scene.add(Strobe())
        scene""")

    def changes(steps):
        player.canvas.evaluate(WATCH, [[0.5, 0.5]])
        player.press("Play")
        player.wait_for_steps(steps)
        seen = lab.page.evaluate("seen")
        player.pause()
        return [next(looks)[0] for _, looks in groupby(seen, lambda look: look[1])][1:]

    times = changes(75)
    assert len(times) >= 3
    assert all(later - earlier > 1 for earlier, later in zip(times, times[6:], strict=False))
    player.press("Reset")
    player.expect_step(0)
    player.expect_pixel(200, 150, (255, 255, 255))
    lab.page.emulate_media(reduced_motion="reduce")
    wait_until(lambda: lab.value("[each.screen.room.calm for each in players]", PLAYERS) == [True], "reduced motion")
    assert changes(45) == []
    lab.run("scene.step(1 - scene.step_count % 2)")
    player.expect_pixel(200, 150, (0, 0, 0))


def test_the_clock_stops_in_a_hidden_jupyterlab_tab_but_not_when_scrolled_away(lab, request):
    player = lab.show(ONE_BLOCK)
    player.set_speed(30)
    player.press("Play")
    player.wait_for_steps(2)
    kernel = lab.kernel_client()
    request.addfinalizer(kernel.stop_channels)

    def is_waiting():
        reply = kernel.execute(PLAYERS, user_expressions={"it": IS_WAITING}, silent=True, reply=True, timeout=30)
        return reply["content"]["user_expressions"]["it"]["data"]["text/plain"] == "True"

    with lab.another_tab("launcher:create"):
        expect(lab.page.locator(".jp-Launcher")).to_be_visible()
        wait_until(is_waiting, "the clock to stop")
    lab.run("print('\\n' * 300)")
    lab.run("1")
    expect(player.canvas).not_to_be_in_viewport()
    goal = lab.value("ocean.step_count") + 45
    wait_until(lambda: lab.value("ocean.step_count") > goal, "it to play on")


def test_a_player_in_an_iframe_knows_when_the_iframe_is_hidden(browser):
    page = browser.new_page()
    page.set_content('<iframe sandbox="allow-scripts" srcdoc="<p>A Player</p>"></iframe>')
    frame = page.locator("iframe").element_handle().content_frame()
    frame.add_script_tag(content=(files("ocean_widgets.widgets") / "browser/showing.js").read_text("utf-8"))
    for style, is_shown in [("", True), ("display: none", False), ("", True), ("position: fixed; top: -9999px", False)]:
        page.locator("iframe").evaluate("(iframe, style) => { iframe.style = style }", style)
        wait_until(lambda to=is_shown: frame.evaluate("isShowing(document.querySelector('p'))") == to, style, 20)
    page.close()


def test_the_picture_turns_sharp_when_the_window_moves_to_a_denser_screen(lab):
    player = lab.show(ONE_BLOCK)
    width, screen = player.canvas.evaluate("canvas => canvas.width"), lab.context.new_cdp_session(lab.page)
    try:
        screen.send("Emulation.setDeviceMetricsOverride", {**lab.size, "deviceScaleFactor": 2, "mobile": False})
        wait_until(lambda: player.canvas.evaluate("canvas => canvas.width") == 2 * width, "twice the pixels")
        player.expect_cell(1, 0, RED)
    finally:
        screen.send("Emulation.setDeviceMetricsOverride", {**lab.size, "deviceScaleFactor": 1, "mobile": False})


def test_the_bundle_has_anywidgets_metadata_and_a_still_that_fails_costs_nothing_else(lab):
    lab.show(ONE_BLOCK)
    colab = """
        from unittest import mock
        with mock.patch("anywidget._util.get_repr_metadata", lambda: {"for": "Colab"}):
            data, metadata = ocean._repr_mimebundle_()"""
    assert lab.value("metadata['for'], data['image/png'][:5]", colab) == ("Colab", "iVBOR")
    player = lab.show("""
        with mock.patch("ocean_widgets.render.still.paint", side_effect=OSError):
            display(ocean)""")
    player.press("Step")
    player.expect_cell(1, 1, RED)


def test_an_executed_notebook_shows_its_picture_as_html_and_in_jupyterlab(browser, server, lab):
    path = server.root / "executed.ipynb"
    write_notebook(path, "from ocean_widgets import *\n" + ONE_BLOCK)
    notebook, _ = ExecutePreprocessor().preprocess(nbformat.read(path, 4))
    page = browser.new_page()
    page.route("**/*", lambda route: route.abort())  # its widget scripts are on the internet
    page.set_content(HTMLExporter().from_notebook_node(notebook)[0])
    assert has_red(page.locator(".jp-Cell-outputWrapper"))
    page.close()

    nbformat.write(notebook, path)
    NotebookNotary(data_dir=str(server.runtime.parent / "data")).sign(nbformat.read(path, 4))
    with lab.another_tab("docmanager:open", path=path.name):
        expect(lab.page.locator(".ow-player")).to_contain_text("run the cells from the top")
        assert has_red(lab.page.locator(".ow-still"))
