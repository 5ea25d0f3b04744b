"""The Player on the other stacks that schools run."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, Player, write_notebook
from tests.browser.scenes import ONE_BLOCK, RED, STUCK
from tests.browser.server import Server
from tests.hosting.environments import make_overlay
from tests.hosting.hub import school_python

# ipykernel 7.0 replies on the bare socket, and now and then never sees a request that came at that moment, or any later
# one. That happens whatever the notebook runs. Later releases reply through the stream, and so does the kernel here.
REPLY_THROUGH_THE_STREAM = """
    kernel = get_ipython().kernel
    kernel.shell_channel_thread.manager._shell_socket = kernel.shell_stream"""


@pytest.fixture(scope="module")
def binder_base(browser, tmp_path_factory):
    """Here widget messages arrive on a second thread."""
    pins = ["jupyterlab==4.4.9", "ipykernel==7.0.1"]
    needed = ["httpx", "httpcore", "nest-asyncio"]  # by these releases, and not by the latest
    return sys.executable, make_overlay(tmp_path_factory.mktemp("binder_base"), *pins, *needed)


@pytest.fixture(scope="module")
def ipykernel_6(browser, tmp_path_factory):
    overlay = make_overlay(tmp_path_factory.mktemp("ipykernel_6"), "ipykernel<7", "nest-asyncio")
    return school_python(tmp_path_factory.getbasetemp()), overlay


@pytest.fixture
def serve(request, tmp_path):
    def start(app, stack):
        python, variables = stack
        server = Server(tmp_path, app, python, **variables)
        request.addfinalizer(server.stop)
        return server

    return start


def play_and_get_stuck(player, stuck):
    player.press("Step")
    player.expect_cell(1, 1, RED)
    player.set_speed(60)
    player.press("Play")
    player.wait_for_steps(30)
    stuck.press("Step")
    expect(stuck.problem).to_contain_text("endless loop")
    player.wait_for_steps(10)
    player.pause()
    player.press("Reset")
    player.expect_step(0)
    player.expect_cell(1, 0, RED)


@pytest.mark.parametrize(
    ("app", "route", "stack", "versions"),
    [
        ("jupyterlab", "lab/tree", "binder_base", ("4.4.9", "7.0.1")),
        ("notebook", "notebooks", "ipykernel_6", ("7.", "6.")),
    ],
)
def test_a_notebook_plays_stops_an_endless_loop_and_survives_a_reload(
    browser, serve, request, app, route, stack, versions
):
    lab = Lab(browser, serve(app, request.getfixturevalue(stack)), route=route)
    request.addfinalizer(lab.context.close)
    if stack == "binder_base":
        lab.value("1", REPLY_THROUGH_THE_STREAM)
    lab.clear()
    found = lab.page.evaluate("jupyterapp.version"), lab.value("ipykernel.__version__", "import ipykernel")
    assert all(map(str.startswith, found, versions)), found
    stuck, player = lab.show(STUCK), lab.show(ONE_BLOCK)
    play_and_get_stuck(player, stuck)
    player.press("Play")
    lab.run("ocean.add(Rock(), (0, 0));")
    expect(player.status).to_contain_text("1 Rock")
    player.pause()
    lab.reload()
    player.ready().press("Reset")
    player.expect_step(0)
    player.expect_cell(1, 0, RED)


def test_it_plays_under_voila(browser, serve, request, ipykernel_6):
    server = serve("voila", ipykernel_6)
    write_notebook(server.root / "page.ipynb", "from ocean_widgets import *", ONE_BLOCK, STUCK)
    page = browser.new_page()
    request.addfinalizer(page.close)
    page.goto(server.url("voila/render/page.ipynb"))
    play_and_get_stuck(*(Player(page.locator("body"), number).ready() for number in range(2)))
