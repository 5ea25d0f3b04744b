"""Python environments with other versions, or other programs, than the tests' own."""

import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet"]
_QUICK_START = "rfc3987>=1.3.8"  # pyproject.toml gives the reason


def make_environment(folder, *requirements):
    """Install this checkout and the requirements, which may include uv's options. Returns the path of its Python.

    uv links files from its cache, so this takes seconds once they have been downloaded.
    """
    subprocess.run([*UV, "venv", "--python", sys.executable, folder], check=True)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    subprocess.run([*UV, "pip", "install", "--python", python, REPOSITORY, _QUICK_START, *requirements], check=True)
    return str(python)


def make_overlay(folder, *requirements):
    """Install just these packages. Returns the variables that put them in front of an environment's own.

    It is far cheaper than an environment, in which Python would have to compile all of Jupyter again.
    """
    install = [*UV, "pip", "install", "--python", sys.executable, "--no-deps", "--target", folder]
    subprocess.run([*install, *requirements], check=True)
    lab = folder / "share/jupyter/lab"
    return {"PYTHONPATH": str(folder)} | ({"JUPYTERLAB_DIR": str(lab)} if lab.exists() else {})
