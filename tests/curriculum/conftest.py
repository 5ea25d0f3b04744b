"""Settings for the tests that run thousands of checks."""

import pytest


def pytest_itemcollected(item):
    """The long files are split by exercise, so that workers can share them."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    if item.path.stem in ("test_answers", "test_points", "test_styles"):
        exercise = given["answer"].exercise if "answer" in given else given.get("name")
        item.add_marker(pytest.mark.xdist_group(exercise))  # xdist joins this name to the file's
