"""The README's test command: what it says when it leaves tests out."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.grading.handed_in import REPOSITORY

NEEDS_A_BROWSER = """
import pytest

def test_plain(): pass

@pytest.mark.parametrize("number", [1, 2])
def test_in_a_browser(number): pytest.skip("They need Chromium.")
"""


@pytest.mark.parametrize(("no_skips", "status"), [("", 0), ("1", 1)])
def test_tests_that_are_left_out_are_named_and_fail_only_ci(tmp_path, no_skips, status):
    shutil.copy(REPOSITORY / "tests/conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text(NEEDS_A_BROWSER)
    environment = os.environ | {"OCEAN_WIDGETS_NO_SKIPS": no_skips, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "xdist.plugin", "-n", "1", "--basetemp", tmp_path / "temp"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "2 left out. They need Chromium." in run.stdout
    assert run.returncode == status
