"""The static site, as a student meets it: in Chromium, under a sub-path, with every other host blocked.

Starting Python in a browser takes a long time, so one test follows one student through two visits.
"""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from ocean_widgets.cli.main import main
from tests.browser.lab import PANEL, Player, expect_direct_calls_to_be_explained, impatient, write_notebook
from tests.browser.scenes import ONE_BLOCK, RED
from tests.browser.server import wait_until
from tests.grading.handed_in import RIGHT_DARTER
from tests.hosting.plain_keys import keys_that_lose_a_cell
from tests.hosting.pyodide_release import NO_NODE, quick_release
from tests.hosting.site import SUB_PATH, QuietHandler, Site, publish, serving

LESSON = "00_meet_the_ocean.ipynb"
# The files that a site built at commit 3a75877 left in Chromium, with the lesson answered. It is never rebuilt.
SAVED_WORK = Path(__file__).parent / "stored/saved_work.json"
NO_PYTHON = "Python could not be loaded"
FROM_BYTECODE = "import os, pdb, comm; print(pdb.__file__.endswith('.pyc'), os.path.exists(comm.__spec__.cached))"
DELETE_FROM = f"at => {{ const it = {PANEL}.model.sharedModel; it.deleteCellRange(at, it.cells.length) }}"
ANSWER = f"""\
{RIGHT_DARTER}

ocean = Ocean(rows=5, cols=9)
ocean.add(DarterFish(direction=EAST), (1, 0))
ocean"""
CLOSE_START_PAGE = """() => [...jupyterapp.shell.widgets("main")]
    .find(tab => tab.context?.path === "START_HERE.ipynb").dispose()"""
STUCK = """\
class Stuck(Minnow):
    color = "yellow"

    def move(self):
        while True:
            try:
                self.turn_left()
            except:
                pass

sea = Ocean(2, 2)
sea.add(Stuck())
sea"""


def test_a_student_works_a_lesson_and_finds_it_again_on_a_new_build(browser, tmp_path, tmp_path_factory, monkeypatch):
    if not shutil.which("npm"):
        pytest.skip(NO_NODE)
    host, profile, mine = tmp_path / "host", tmp_path / "profile", tmp_path / "mine"
    mine.mkdir()
    (mine / "reef.py").write_text("DEPTH = 12")
    options = ["--pyodide", quick_release(tmp_path_factory.getbasetemp())]
    publish(host, *options, "--add", mine)

    with serving(host) as address:
        link = f"{address}/{SUB_PATH}/"
        with Site(*browser, profile, link) as site:
            site.wait_for_notebook("START_HERE.ipynb")
            site.page.evaluate(f"void {PANEL}.sessionContext.shutdown()")  # a second Python would double the wait
            site.page.get_by_role("link", name="Meet the ocean").first.click()
            site.wait_for_notebook(LESSON)
            site.page.evaluate(CLOSE_START_PAGE)  # or each later visit would open it, and start its Python too
            work_the_lesson(site)
            lesson_cells = len(site.sources())
            run_a_cell_again_while_it_plays(site)
            play_the_game(site)
            survive_endless_loops(site)
            save_a_picture(site, tmp_path)
            see_a_progress_bar(site)
            expect(site.page.get_by_text(NO_PYTHON)).to_have_count(0)
            assert site.printed("import reef; print(reef.DEPTH)") == "12"
            # The grader would otherwise wait out each of those endless loops again.
            site.page.evaluate(DELETE_FROM, lesson_cells)
            wait_until(lambda: not site.page.evaluate(f"{PANEL}.context.model.dirty"), "the work to be saved unasked")
            site.wait_for_bytecode()
            site.page.reload()
            site.wait_for_notebook(LESSON)
            assert ANSWER in site.sources()
            assert [url for url in site.requests if url.startswith("http") and "//127.0.0.1:" not in url] == []

        write_notebook(tmp_path / "extra.ipynb", "# New this week")
        publish(host, *options, "--add", tmp_path / "extra.ipynb")
        with Site(*browser, profile, f"{link}?path={LESSON}") as site:
            site.wait_for_notebook(LESSON)
            expect(site.page.locator(".jp-DirListing-item", has_text="extra.ipynb")).to_be_visible()
            expect(site.page.locator(".jp-DirListing-item", has_text="reef.py")).to_be_visible()
            expect_advice_in_place_of_the_old_world(site)
            site.run_again(site.find("from ocean_widgets import"))
            Player(site.run_again(site.find(ANSWER))).ready()
            assert site.printed(FROM_BYTECODE) == "True True"
            with site.page.expect_download() as download:
                site.command("docmanager:download")
            download.value.save_as(tmp_path / "handed in" / LESSON)

        visit_a_faulty_host(browser, tmp_path, link, monkeypatch)

    assert main(["grade", str(tmp_path / "handed in"), "--csv", str(tmp_path / "grades.csv")]) == 0
    rows = csv.DictReader((tmp_path / "grades.csv").read_text("utf-8-sig").splitlines())
    assert [(row["exercise"], row["status"]) for row in rows] == [("darter_fish", "passed")]


def visit_a_faulty_host(browser, tmp_path, link, monkeypatch):
    """No Python starts here, so this is also the quick place to try the start page, the keys and earlier work."""
    monkeypatch.setitem(QuietHandler.extensions_map, ".mjs", "application/octet-stream")
    saved = json.loads(SAVED_WORK.read_text("utf-8"))
    with Site(*browser, tmp_path / "another profile", link, saved) as site:
        expect(site.page.get_by_role("alert").filter(has_text=NO_PYTHON)).to_contain_text("pyodide.mjs")
        site.page.get_by_role("button", name="Close", exact=True).click()
        site.wait_for_notebook("START_HERE.ipynb")
        expect(site.page.get_by_role("link", name="extra", exact=True)).to_have_count(1)
        assert keys_that_lose_a_cell(site) == []
        monkeypatch.undo()
        monkeypatch.setitem(QuietHandler.extensions_map, ".wasm", "text/plain")
        expect_a_failure_that_names(site, "pyodide.asm.wasm")
        monkeypatch.undo()
        next((tmp_path / "host" / SUB_PATH).glob("python/*/anywidget*.whl")).unlink()
        expect_a_failure_that_names(site, "anywidget")
        site.command("docmanager:open", path=LESSON)
        site.wait_for_notebook(LESSON)
        cells = saved["stores"]["files"][LESSON]["content"]["cells"]
        assert site.sources() == [cell["source"] if cell["cell_type"] == "code" else "" for cell in cells]


def expect_advice_in_place_of_the_old_world(site):
    site.page.evaluate(f"at => {PANEL}.content.scrollToItem(at)", site.find("from ocean_widgets import"))
    old = site.page.locator(".jp-OutputArea-output.lm-Panel").first
    words = "it => ['::before', '::after'].map(part => getComputedStyle(it, part).content).join()"
    wait_until(lambda: "run the cells from the top" in old.evaluate(words), "the advice")


def expect_a_failure_that_names(site, file):
    site.context.new_cdp_session(site.page).send("Network.clearBrowserCache")
    site.page.reload()
    expect(site.page.get_by_role("alert").filter(has_text=NO_PYTHON)).to_contain_text(file)


def see_a_progress_bar(site):
    slow = "import time\nclass Slow(World):\n    def on_step(self):\n        time.sleep(0.1)\nSlow().step(15)"
    output = site.run(slow).locator(".jp-OutputArea")
    expect(output).to_contain_text("15/15")
    expect(output).not_to_contain_text("Warning")


def work_the_lesson(site):
    Player(site.run_again(site.find("from ocean_widgets import"))).ready()  # the first cell shows a demo
    stub, check = site.find("class DarterFish"), site.find("check(DarterFish")
    site.edit(stub, ANSWER)
    player = Player(site.run_again(stub)).ready()
    player.picture.hover()
    player.press("Play")
    player.wait_for_steps(2)
    player.pause()
    expect(site.run_again(check)).to_contain_text("Passed")
    site.run("from ocean_widgets import *")


def run_a_cell_again_while_it_plays(site):
    count_widgets = "import comm; print(len(comm.get_comm_manager().comms))"
    player = site.show(f"{ONE_BLOCK}ocean.show(speed=60)")
    before = site.printed(count_widgets)
    player.press("Play")
    player.wait_for_steps(5)
    player = Player(site.run_again(-2)).ready()
    player.press("Step")
    player.expect_cell(1, 1, RED)
    assert site.printed(count_widgets) == before


def play_the_game(site):
    player = site.show('game = demo("octopus_game")\ngame')
    player.press("Play")
    player.page.mouse.move(*player.spot(300, 200))
    player.wait_for_steps(30)
    player.pause()
    assert site.printed("print(abs(game.mouse_x - 300) < 3, abs(game.mouse_y - 200) < 3)") == "True True"


def survive_endless_loops(site):
    player = site.show(STUCK)
    player.press("Play")
    named = re.compile(r"line 5:\s*while True:")
    expect(player.problem).to_contain_text("endless loop")
    expect(player.problem).to_contain_text(named)
    with impatient(site):
        for source in ("pool = Ocean(2, 2)\npool.add(Stuck())\npool.step()", 'check(Stuck, "darter_fish")'):
            output = site.run(source).locator(".jp-OutputArea")
            expect(output).to_contain_text("endless loop")
            expect(output).to_contain_text(named)
        expect(output.get_by_role("img").first).to_be_visible()  # the check's report, not an error in its place
        expect_direct_calls_to_be_explained(site)


def save_a_picture(site, folder):
    cell = site.run('open("mine.png", "w").close()\nocean.save("mine.png")')  # so that a file is replaced
    with site.page.expect_download() as download:
        cell.get_by_role("link", name="Download mine.png").click()
    assert download.value.suggested_filename == "mine.png"
    download.value.save_as(folder / "mine.png")
    with Image.open(folder / "mine.png") as picture:
        assert picture.width > picture.height
