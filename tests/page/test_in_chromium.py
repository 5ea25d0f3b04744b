"""Saved pages, opened from their files. Starting Python takes seconds, so each visit looks at all that it can."""

import wave
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.publishing.site.pyodide import ADDRESS
from tests.notebook import run_cell
from tests.page.pages import COLOR_AT, GAMES, from_gallery
from tests.page.visit import PATIENCE, PHONE, Visit

SMALL = {"viewport": {"width": 480, "height": 360}}  # which is quicker to paint
NEAR_THE_END = {"Pong for two": "game.left.score = game.right.score = 3", "Breakout": "game.balls = 1"}
COUNT_SOUNDS = """() => {
    const {start} = AudioBufferSourceNode.prototype;
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () { sounds.push(this.buffer.duration); start.call(this); };
}"""
# Waits for a few more pictures, unless the game is no longer playing.
PLAY_ON = """async () => {
    const canvas = document.querySelector("canvas"), enough = canvas.paintings + 8;
    do await new Promise(requestAnimationFrame);
    while (canvas.paintings < enough && document.querySelector("[data-playing=true]"));
}"""
MARKUP = "</script><img src=x onerror=alert(1)> $title"
OWN_GAME = f"""
class Me(Actor):
    image = "me.png"

    def on_key(self, key):
        if key == "ArrowRight":
            self.move_to((1, 2))
            self.world.play_sound("boing.wav")
            self.world.stop({MARKUP!r})
        if key in ("w", "a", "s", "d", "ArrowLeft", "ArrowUp", "ArrowDown", "Enter"):
            pass
        while key == " ":
            pass

world = World(3, 3)
world.add(Me(), (1, 1))
world.show(speed=20, chart=True)"""


@pytest.mark.parametrize("heading", GAMES)
def test_each_game_of_the_gallery_is_played_to_an_end(browser, pyodide, heading):
    game = from_gallery(heading)
    engine_of(game).seed = 1  # keeps its luck the same from play to play
    exec(NEAR_THE_END.get(heading, ""), {"game": game})
    game.save("game.html", speed=60)
    with Visit(browser, Path("game.html"), pyodide, **SMALL) as visit:
        page, again = visit.ready().page, visit.button("Play again")
        page.evaluate(COUNT_SOUNDS)
        page.keyboard.press("Enter")
        for key in ("ArrowUp", "ArrowRight"):
            page.keyboard.down(key)
        box = visit.picture.bounding_box()
        while not again.is_visible():
            assert visit.seconds() < 2 * PATIENCE / 1000, "It never ended."
            assert visit.root.locator(".ow-alert").text_content() == ""
            page.keyboard.press("Space")
            for across in (box["width"] - 2, 2):  # a bat that serves from one side runs off to the other
                page.mouse.click(box["x"] + across, box["y"] + 2)
            page.evaluate(PLAY_ON)
        page.wait_for_function("() => sounds.length > 0")
        again.click()
        expect(again).to_be_hidden(timeout=PATIENCE)


def test_a_students_own_world_on_a_phone(browser, pyodide):
    Image.new("RGB", (30, 20), (200, 0, 150)).save("me.png")
    with wave.open("boing.wav", "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    run_cell(OWN_GAME)["world"].save("my_game.html")
    with Visit(browser, Path("my_game.html"), pyodide, **PHONE) as visit:
        page = visit.ready().page

        def expect_me_at(across):
            page.wait_for_function(f"() => ({COLOR_AT})([{across}, 1.5]).join() === '200,0,150'")

        expect_me_at(1.5)
        assert visit.picture.bounding_box()["width"] > 0.95 * PHONE["viewport"]["width"]
        expect(visit.root.locator(".ow-chart")).to_contain_text("Me")
        for name in ("A", "Right", "Space", "Enter"):
            box = visit.button(name).bounding_box()
            assert 0 <= box["x"] <= PHONE["viewport"]["width"] - box["width"] and box["width"] >= 44
        page.evaluate(COUNT_SOUNDS)
        visit.button("Play").tap()
        visit.button("Right").tap()
        expect(visit.root.locator(".ow-stopped strong")).to_have_text(MARKUP, timeout=PATIENCE)
        expect_me_at(2.5)
        page.wait_for_function("() => sounds.some(seconds => Math.abs(seconds - 0.5) < 0.01)")
        visit.button("Play again").tap()
        expect_me_at(1.5)
        visit.button("Space").tap()
        problem = visit.root.locator(".ow-alert")
        expect(problem).to_contain_text("endless loop", timeout=PATIENCE)
        expect(problem).to_contain_text('while key == " ":')
        visit.button("See the code").tap()
        expect(page.locator("#code")).to_contain_text(MARKUP)


def test_with_no_internet_it_shows_its_picture_and_its_code_and_says_why_it_cannot_play(browser):
    run_cell(f"class Title(Scene):\n    words = {MARKUP!r}\ngame = Title(80, 60)")["game"].save("a&lt;b.html")
    with Visit(browser, Path("a&lt;b.html"), None) as visit:
        page = visit.page
        expect(page.get_by_role("alert")).to_contain_text("needs the internet", timeout=PATIENCE)
        expect(page.get_by_role("alert")).to_contain_text(f"{ADDRESS}/pyodide.mjs")
        assert (page.title(), page.locator("h1").inner_text()) == ("A&lt;b", "A&lt;b")
        assert page.locator("img").evaluate("image => image.naturalWidth") > 0
        visit.button("See the code").click()
        expect(page.locator("#code")).to_contain_text(f"words = {MARKUP!r}")
