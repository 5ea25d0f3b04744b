"""A saved game, opened from its file in Firefox and in WebKit."""

import shutil

import pytest

from tests.hosting.pyodide_release import NO_NODE, hosted, quick_release
from tests.other_browsers.drivers import Firefox, WebKit
from tests.other_browsers.page import Page
from tests.page.pages import COLOR_AT, from_gallery


@pytest.fixture
def local_pyodide(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip(NO_NODE)
    with hosted(quick_release(tmp_path_factory.getbasetemp())):
        yield


@pytest.mark.parametrize("browser", [Firefox, WebKit])
def test_flappy_bird_is_played_to_its_end(browser, local_pyodide, tmp_path, request):
    if not browser.find():
        pytest.skip(browser.MISSING)
    from_gallery("Flappy Bird").save(tmp_path / "game.html")
    driver = browser(tmp_path)
    request.addfinalizer(driver.stop)
    page = Page(driver)
    driver.send("SetWindowRect", width=640, height=520)  # which is quicker to paint
    driver.send("Navigate", url=(tmp_path / "game.html").as_uri())
    page.wait_for_function("!!document.querySelector('.start:not([hidden]), .failed')")
    assert page.evaluate("document.querySelector('.failed')?.textContent") is None
    assert page.evaluate(COLOR_AT, [5, 250]) == [135, 206, 235]  # the sky
    assert page.evaluate(COLOR_AT, [335, 260]) != [135, 206, 235]  # the bird
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    page.wait_for_function("document.querySelector('.ow-stopped:not([hidden]) strong')?.textContent === 'You scored 0'")
