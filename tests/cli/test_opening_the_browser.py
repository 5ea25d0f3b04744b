"""The address that the command opens in the browser."""

import os
from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from ocean_widgets.cli import lab

DIRECT = "--ServerApp.use_redirect_file=False"


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Gives the options that JupyterLab would be started with, on a computer with an ordinary browser."""
    calls = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(lab, "_SNAP_BROWSERS", [tmp_path / "snap-firefox"])
    monkeypatch.setattr(LabApp, "launch_instance", lambda argv: calls.append(argv))

    def launch(*options):
        lab.open_lab(tmp_path, list(options))
        return calls.pop()

    return launch


def test_the_token_stays_in_the_redirect_file_and_the_user_is_told_what_to_do_if_that_fails(launch, capsys):
    assert DIRECT not in launch()
    assert "paste in the address below" in capsys.readouterr().out


def test_a_snap_browser_gets_a_file_that_it_can_read_and_other_users_cannot(launch, tmp_path, monkeypatch):
    def start(argv):
        file = Path(LabApp.serverapp_class().browser_open_file)
        started.append((DIRECT in argv, file.relative_to(home).parts[0], file.stat().st_mode & 0o077))

    started, home = [], tmp_path / "home"
    home.mkdir()
    (tmp_path / "snap-firefox").touch()
    monkeypatch.setattr(Path, "home", lambda: home)
    monkeypatch.setattr(LabApp, "launch_instance", start)
    lab.open_lab(tmp_path, [])
    assert started == [(False, "ocean-widgets-start", 0)]
    assert list(home.iterdir()) == []


def test_under_wsl_the_browser_gets_the_address_itself_unless_the_user_says_otherwise(launch):
    os.environ["WSL_DISTRO_NAME"] = "Ubuntu"
    assert DIRECT in launch()
    assert DIRECT not in launch("--ServerApp.use_redirect_file", "True")


def test_the_users_own_jupyter_settings_come_before_ours(launch):
    os.environ["JUPYTER_CONFIG_PATH"] = "mine"
    launch()
    assert os.environ["JUPYTER_CONFIG_PATH"].split(os.pathsep)[0] == "mine"
