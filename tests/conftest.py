"""Settings for the whole test run."""

import gc
import os
from collections import Counter

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# Otherwise each of the many kernels and servers would compile its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Tests that share a browser, a server or an environment go to one worker, so that it is made only once.
# Any other file is a group by itself.
GROUPS = {
    "tests/browser/": "chromium",
    "tests/hosting/test_hub.py": "chromium",
    "tests/hosting/test_site_in_a_browser.py": "pyodide",
    "tests/other_browsers/test_saved_page.py": "pyodide",
    "tests/page/test_in_chromium.py": "pyodide",
    "tests/other_browsers/": "other_browsers",
}

# These go first, so that no worker starts a long group while the others are finishing. A folder stays in one piece:
# the browser tests share a browser, and while it is open no other test can run an event loop.
SLOWEST_FIRST = (
    "tests/browser/",
    "tests/hosting/",
    "tests/other_browsers/",
    "tests/curriculum/",
    "tests/grading/",
    "tests/lessons/",
    "lessons/",
)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What pytest collects lasts to the end, so the garbage collector need never go through it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
        gc.enable()


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    def rank(item):
        ranks = (number for number, folder in enumerate(SLOWEST_FIRST) if item.nodeid.startswith(folder))
        return next(ranks, len(SLOWEST_FIRST))

    items.sort(key=rank)
    for item in items:
        file = item.nodeid.partition("::")[0]
        group = next((name for start, name in GROUPS.items() if file.startswith(start)), file)
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_terminal_summary(terminalreporter):
    """Name what was left out, once for each reason."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    if reasons:
        terminalreporter.section("left out", yellow=True)
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count} left out. {reason.removeprefix('Skipped: ')}")


def pytest_sessionfinish(session):
    """In our own CI a skipped test fails the run, since a missing browser must not look like a pass."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("OCEAN_WIDGETS_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and CI allows none.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
