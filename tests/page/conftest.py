import shutil

import pytest
from playwright.sync_api import sync_playwright

from ocean_widgets.drawing import images
from tests.browser.lab import NO_CHROMIUM, find_chromium
from tests.hosting.pyodide_release import NO_NODE, hosted, quick_release
from tests.hosting.site import SHORT_VISIT


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Pages are saved in the current folder, and a game that is thawed adds its pictures to those of the process."""
    monkeypatch.chdir(tmp_path)
    known = dict(images.pictures)
    yield
    images.pictures.clear()
    images.pictures.update(known)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            pytest.skip(NO_CHROMIUM)
        yield playwright.chromium.launch(executable_path=chromium, args=[SHORT_VISIT])


@pytest.fixture
def pyodide(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip(NO_NODE)
    with hosted(quick_release(tmp_path_factory.getbasetemp())) as address:
        yield address
