"""A saved page in Chromium, with the tests' Pyodide: its size, how soon it can be played, and its frame rate."""

import contextlib
import io
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import stage
from tests.benchmarks.game import circle_about
from tests.browser.lab import NO_CHROMIUM, find_chromium
from tests.hosting.pyodide_release import NO_NODE, hosted, make_release
from tests.notebook import run_cell
from tests.page.pages import from_gallery
from tests.page.visit import Visit

ROUNDS = 3
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
# numpy loads numpy.random only when it is first used, and a game uses it at once.
BARE = """<!doctype html><script type="module">
import { loadPyodide } from "ADDRESS/pyodide.mjs";
(await loadPyodide({ packages: ["numpy"] })).runPython("import numpy, numpy.random");
document.body.innerHTML = "<button class=start>Play</button>";
</script>"""
ANSWERS = Path(__file__).parents[2] / "ocean_widgets/curriculum/octopus_game/answers.py"
OCTOPUS_GAME = """game = OctopusGame(sun=DriftingSun(), water=WavyWater(), school=School(), shark=FierceShark(),
                   octopus=ReachingOctopus(), scoreboard=Scoreboard())"""
# The hero runs to and fro, and any ending starts the game again.
KEEP_PLAYING = """picture => {
    let turns = 0;
    setInterval(() => {
        const [up, down] = turns++ % 2 ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
        for (const [type, key] of [["keyup", up], ["keydown", down]]) {
            picture.dispatchEvent(new KeyboardEvent(type, {key, code: key, bubbles: true}));
        }
        document.querySelector(".ow-stopped:not([hidden]) button")?.click();
    }, 500);
}"""


def saved(game, file):
    with contextlib.redirect_stdout(io.StringIO()):
        game.save(file, speed=60)
    return file


def seconds_to_play(browser, file, pyodide):
    with Visit(browser, file, pyodide, **DESKTOP) as visit:
        return visit.ready().seconds()


def frame_rate(browser, file, pyodide):
    with Visit(browser, file, pyodide, **DESKTOP) as visit:
        visit.ready().button("Play").click()
        circle_about(visit).picture.evaluate(KEEP_PLAYING)
        return f"{stage.painted_rate(visit, 5):.1f} frames/s"


def measure():
    if not shutil.which("npm"):
        raise SystemExit(NO_NODE)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, chromium = Path(name), find_chromium(playwright, whole=True)
        if chromium is None:
            raise SystemExit(NO_CHROMIUM)
        with hosted(make_release(folder)) as pyodide:
            yield from pages(playwright.chromium.launch(executable_path=chromium), folder, pyodide)


def pages(browser, folder, pyodide):
    platformer = saved(from_gallery("A platformer"), folder / "platformer.html")
    # A page takes no worked answer, so these are run as a student's own cell.
    octopus = saved(run_cell(f"{ANSWERS.read_text('utf-8')}\n{OCTOPUS_GAME}")["game"], folder / "octopus.html")
    yield "The page's size, with the platformer", f"{platformer.stat().st_size / 1e6:.2f} MB", "under 1 MB"

    (bare := folder / "bare.html").write_text(BARE.replace("ADDRESS", pyodide))
    rounds = [[seconds_to_play(browser, file, pyodide) for file in (platformer, bare)] for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    result = f"{ours / theirs:.2f} times ({ours:.1f} s against {theirs:.1f} s)"
    yield "The page: opened to playable, against bare Pyodide and numpy", result, "1.5 times at most"
    yield "The page: the platformer", frame_rate(browser, platformer, pyodide), "55"
    yield "The page: the octopus game, with the pointer moving", frame_rate(browser, octopus, pyodide), "55"
