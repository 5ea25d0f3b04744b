"""The static site in Chromium, from a local server, with the tests' Pyodide (whose Pillow paints nothing)."""

import ast
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.all_lessons import LESSONS
from tests.benchmarks import stage
from tests.benchmarks.checks import definitions
from tests.browser.lab import NO_CHROMIUM, Player, find_chromium
from tests.hosting.pyodide_release import NO_NODE, make_release
from tests.hosting.site import Site, publish, serving

LESSON = "00_meet_the_ocean.ipynb"
OCEAN = """
from ocean_widgets import *
ocean = Ocean(10, 10, seed=1)
for _ in range(20):
    ocean.add(Minnow())
ocean.show(speed=60)"""
TIME_CHECKS = """
import time
from ocean_widgets import check

def time_checks(cells, exercises):
    names, seconds = {"__name__": "lesson"}, {}
    for cell in cells:
        exec(compile(cell, "<cell>", "exec"), names)
    for name, answer, using in exercises:
        began = time.monotonic()
        report = check(names[answer], name, using=using and names[using])
        report._repr_html_()
        assert report.passed, report
        seconds[name] = time.monotonic() - began
    return seconds"""


def first_fish(site):
    """Run the lesson's first cell, which shows a demo, as soon as it is open. The seconds since the link was opened."""
    site.wait_for_notebook(LESSON)
    Player(site.run_again(site.find("from ocean_widgets import"))).ready()
    return time.monotonic() - site.opened


def seconds_to_check(site, lesson):
    """Check the lesson's worked answers. They are a student's code here, so the loop guard is at work."""
    cells = definitions(lesson)
    exercises = [(each.name, each.class_name, each.using) for each in lesson.exercises]
    return ast.literal_eval(site.printed(f"print(time_checks({cells!r}, {exercises!r}))").splitlines()[-1])


def measure():
    if not shutil.which("npm"):
        raise SystemExit(NO_NODE)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, chromium = Path(name), find_chromium(playwright, whole=True)
        if chromium is None:
            raise SystemExit(NO_CHROMIUM)
        publish(folder / "host", "--pyodide", make_release(folder))
        with serving(folder / "host") as link:
            visit = playwright, chromium, folder / "profile", f"{link}?path={LESSON}"
            with Site(*visit) as site:
                yield "The site: a lesson's link to its first fish", f"{first_fish(site):.1f} s", "15 s"
                player = site.show(OCEAN)
                player.press("Play")
                yield "The site: 20 Minnows on 10×10", f"{stage.painted_rate(player, 5):.1f} frames/s", "55"
            with Site(*visit) as site:
                yield "The site: the same link, on a second visit", f"{first_fish(site):.1f} s", "10 s"
                site.run(TIME_CHECKS)
                seconds = {name: took for each in LESSONS for name, took in seconds_to_check(site, each).items()}
    slowest = max(seconds, key=seconds.get)
    yield f"The site: the slowest of {len(seconds)} checks", f"{seconds[slowest]:.1f} s ({slowest})", "4 s"
