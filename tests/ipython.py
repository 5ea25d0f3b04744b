"""Running cells in a real IPython shell. That takes over `__main__`, so it needs a process of its own."""

import contextlib
import importlib
import io
import json
import re
import subprocess
import sys
from pathlib import Path


def in_ipython(function, *arguments):
    """What `function(run, *arguments)` returns, where `run(source)` runs a cell and gives all that it shows."""
    command = [sys.executable, "-m", "tests.ipython", function.__module__, function.__name__, json.dumps(arguments)]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def run_all(run, cells):
    return [run(cell) for cell in cells]


def _main(module, name, arguments):
    from IPython import InteractiveShell
    from traitlets.config import Config

    shell = InteractiveShell.instance(config=Config(HistoryManager={"hist_file": ":memory:"}))

    def run(source):
        with contextlib.redirect_stdout(io.StringIO()) as shown, contextlib.redirect_stderr(shown):
            shell.run_cell(source, store_history=True)
        return re.sub(r"\x1b\[[\d;]*m", "", shown.getvalue())

    run("import random, time\nfrom ocean_widgets import *")
    guard = importlib.import_module("ocean_widgets.engine.guard")
    guard.PATIENCE, guard._POLL = 0.15, 0.01
    print(json.dumps(getattr(importlib.import_module(module), name)(run, *json.loads(arguments))))


if __name__ == "__main__":
    _main(*sys.argv[1:])
