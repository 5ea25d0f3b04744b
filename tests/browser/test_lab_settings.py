"""A real JupyterLab with our settings, and with ipycanvas turned off.

tests/cli/test_installed.py shows that the command and Binder load the settings.
"""

import json

import pytest

from ocean_widgets.publishing.lab_settings import JUPYTER_CONFIG
from tests.browser.lab import PANEL, Lab
from tests.browser.scenes import ONE_BLOCK, PLAYERS, RED
from tests.browser.server import Server, wait_until
from tests.browser.test_picture import has_red
from tests.hosting.plain_keys import keys_that_lose_a_cell


@pytest.fixture(scope="module")
def shared_lab(browser, tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("settings")
    settings = folder / "jupyter/config/labconfig/page_config.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"disabledExtensions": {"ipycanvas": True}}))
    server = Server(folder, JUPYTER_CONFIG_PATH=str(JUPYTER_CONFIG))
    request.addfinalizer(server.stop)
    lab = Lab(browser, server)
    request.addfinalizer(lab.close)
    lab.clear()
    return lab


def test_no_plain_key_deletes_cuts_or_retypes_a_cell(lab):
    assert keys_that_lose_a_cell(lab) == []


def test_without_ipycanvas_it_plays_and_without_a_kernel_it_keeps_its_picture(lab):
    player = lab.show(ONE_BLOCK)
    assert lab.value("[each.screen.room.plain for each in players]", PLAYERS) == [True]
    player.expect_cell(1, 0, RED)
    player.press("Play")
    player.wait_for_steps(2)
    player.pause()
    player.expect_cell(*lab.value("tuple(block.location)"), RED)
    player.press("Reset")
    player.expect_cell(1, 0, RED)

    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    lab.reload()
    lost = lab.page.locator(".jp-Cell").last.locator(".jupyter-widgets").first
    words = "output => getComputedStyle(output, '::before').content"
    wait_until(lambda: "run the cells from the top" in lost.evaluate(words), "the advice")
    assert has_red(lost)
