"""The static site in Chromium, from a local server, with the tests' Pyodide (whose Pillow paints nothing)."""

import ast
import functools
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID
from playwright.sync_api import sync_playwright

from tests.all_lessons import LESSONS
from tests.benchmarks import stage
from tests.benchmarks.checks import definitions
from tests.browser.lab import NO_CHROMIUM, Player, find_chromium
from tests.hosting.pyodide_release import NO_NODE, make_release
from tests.hosting.site import SUB_PATH, Site, publish, serving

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


def build_plain(folder):
    """JupyterLite as its own command builds it, on the same Pyodide, with a notebook that prints one number."""
    (source := folder / "plain source").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("print(6 * 7)")])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    nbformat.write(notebook, source / "plain.ipynb")
    (comm,) = (folder / "host" / SUB_PATH).glob("python/*/comm-*.whl")  # the kernel would fetch it from PyPI
    packages = {"packages": [f"/{comm.relative_to(folder / 'host').as_posix()}"]}
    python = {"pyodideUrl": f"/{SUB_PATH}/python/pyodide/pyodide.mjs", "loadPyodideOptions": packages}
    kernel = {PYODIDE_KERNEL_PLUGIN_ID: python}
    settings = {"jupyter-config-data": {"exposeAppInBrowser": True, "litePluginSettings": kernel}}
    (source / "jupyter-lite.json").write_text(json.dumps(settings))
    build = [sys.executable, "-m", "jupyterlite_core", "build", "--apps=lab", "--contents=plain.ipynb"]
    subprocess.run([*build, f"--output-dir={folder}/host/plain"], cwd=source, check=True, capture_output=True)


def first_output(site):
    site.wait_for_notebook("plain.ipynb")
    assert "42" in site.run_again(0).inner_text()
    return time.monotonic() - site.opened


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
        build_plain(folder)
        with serving(folder / "host") as address:
            visit = functools.partial(Site, playwright, chromium, flags=())
            plain = []
            for _ in range(2):
                with visit(folder / "plain profile", f"{address}/plain/lab/index.html?path=plain.ipynb") as site:
                    plain.append(f"a plain JupyterLite's first output takes {first_output(site):.1f} s")
            ours = folder / "profile", f"{address}/{SUB_PATH}/?path={LESSON}"
            with visit(*ours) as site:
                yield "The site: a lesson's link to its first fish", f"{first_fish(site):.1f} s; {plain[0]}", ""
                site.wait_for_bytecode()
                player = site.show(OCEAN)
                player.press("Play")
                yield "The site: 20 Minnows on 10×10", f"{stage.painted_rate(player, 5):.1f} frames/s", "55"
            with visit(*ours) as site:
                yield "The site: the same link, on a second visit", f"{first_fish(site):.1f} s; {plain[1]}", ""
                site.run(TIME_CHECKS)
                seconds = {name: took for each in LESSONS for name, took in seconds_to_check(site, each).items()}
    slowest = max(seconds, key=seconds.get)
    yield f"The site: the slowest of {len(seconds)} checks", f"{seconds[slowest]:.1f} s ({slowest})", "4 s"
