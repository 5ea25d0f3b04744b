"""The kernel's side and the commands, with every dependency at the lowest version that pyproject.toml allows.

For the four packages that Colab pins, the lowest versions are Colab's.
"""

import base64
import io
import subprocess
import tomllib

import pytest
import requests
from PIL import Image

from tests.browser.scenes import DOT, ONE_BLOCK, STUCK
from tests.browser.server import Server
from tests.grading.handed_in import read_csv
from tests.hosting.environments import REPOSITORY, make_environment
from tests.hosting.kernel_socket import KernelSocket
from tests.lessons.reader import code_cells

COLAB = {"ipykernel": "6.17.1", "ipywidgets": "7.7.1", "jupyter_client": "7.4.9", "ipython": "7.34.0"}
LESSON = "00_meet_the_ocean"
# A hub's own kind of connection, which logs whether its socket sends without waiting.
OWN_CONNECTION = """
import socket
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

class Own(ZMQChannelsWebsocketConnection):
    def connect(self):
        wire = self.websocket_handler.ws_connection.stream.socket
        self.log.warning("No delay: %s", bool(wire.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))
        return super().connect()

c.ServerApp.kernel_websocket_connection_class = Own
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """On a later Python than 3.11, a compiled package is at its lowest version that has a wheel."""
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    options = ["--resolution=lowest-direct", *(f"--only-binary={name}" for name in ("numpy", "pillow", "markupsafe"))]
    return make_environment(tmp_path_factory.mktemp("lowest"), *options, *project["dependencies"])


@pytest.fixture(scope="module")
def server(python, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "jupyter/config").mkdir(parents=True)
    (folder / "jupyter/config/jupyter_server_config.py").write_text(OWN_CONNECTION)
    server = Server(folder, python=python)
    yield server
    server.stop()


@pytest.fixture(scope="module")
def kernel(server):
    http = requests.Session()
    http.trust_env, http.headers["Authorization"] = False, f"token {server.token}"
    kernel = KernelSocket(http, f"http://127.0.0.1:{server.port}/", "smoke.ipynb")
    kernel.run("from ocean_widgets import *")
    yield kernel
    kernel.close()


def test_colabs_versions_are_allowed_and_are_the_ones_under_test(kernel):
    versions = kernel.text(f"from importlib.metadata import version; print({{n: version(n) for n in {list(COLAB)}}})")
    assert versions.strip() == str(COLAB)


def test_installing_makes_the_server_send_at_once_even_through_a_hubs_own_connection(kernel, server):
    assert "No delay: True" in server.log.read_text()


def test_a_lesson_runs_and_passes_its_check(kernel):
    texts = [kernel.text(cell) for cell in code_cells(LESSON, "teacher")]
    assert any("darter_fish: passed" in text for text in texts)


@pytest.mark.parametrize("source", [ONE_BLOCK, DOT, 'demo("octopus_game")'], ids=["ocean", "scene", "game"])
def test_a_world_has_a_still_picture_plays_and_is_closed_when_its_cell_runs_again(kernel, source):
    player = kernel.show(source, cell="world")
    still = Image.open(io.BytesIO(base64.b64decode(player.output["image/png"])))
    assert still.convert("RGB").getcolors(1) is None  # more than one color
    player.send("speed", value=60)
    player.send("play")
    player.wait_for_steps(20)
    player.send("pause")
    assert player.pictures > 1
    assert not player.state["playing"]
    kernel.run("pass", cell="world")
    assert player.closed


def test_an_endless_loop_is_stopped(kernel):
    player = kernel.show(STUCK)
    player.send("step")
    kernel.wait_until(lambda: player.state["problem"])
    assert "endless loop" in str(player.state["problem"])


def test_a_run_is_saved(kernel, server):
    kernel.run(ONE_BLOCK)
    kernel.run('ocean.save("run.gif", steps=3)\nocean.save("run.png")')
    with Image.open(server.root / "run.gif") as gif, Image.open(server.root / "run.png") as png:
        assert (gif.n_frames > 3, png.format) == (True, "PNG")


def test_a_notebook_is_graded(python, tmp_path):
    solved = REPOSITORY / "lessons/solutions" / f"{LESSON}.ipynb"
    command = [python, "-m", "ocean_widgets", "grade", solved, "--csv", "grades.csv", "--html", "grades.html"]
    subprocess.run(command, cwd=tmp_path, check=True)
    _, row = read_csv(tmp_path / "grades.csv")
    assert {"darter_fish", "passed"} <= set(row)
