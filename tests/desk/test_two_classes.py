"""Two classes that do the same lesson at one desk."""

from pathlib import Path

from tests.desk.test_session import ADJUSTMENTS, page  # noqa: F401
from tests.grading.handed_in import work, write_zip


def adjusted(desk, *names, **form):
    """Who has a changed mark when these students are marked, or else the refusal."""
    write_zip(Path("period.zip"), {f"{name}.ipynb": work(0, 0) for name in names})
    state = desk.mark(path="period.zip", roster="", **form)
    return state["problem"] or [each["name"] for each in state["class"]["students"] if each["is_adjusted"]]


def test_a_changed_mark_follows_its_class_and_never_goes_to_a_namesake_in_another(page):  # noqa: F811
    assert adjusted(page, "Ann", "Cy", "Di") == []
    assert adjusted(page, "Ann", "Bo") == []
    page.session.change(0, "darter_fish", {"points": "1"})
    assert adjusted(page, "Ann", "Bo", "Ed", "Flo") == ["Ann"]
    assert "a class with other students" in adjusted(page, "Ann", "Cy", "Di")
    assert adjusted(page, "Ann", "Cy", "Di", adjustments="period 4 adjustments.csv") == []
    assert adjusted(page, "Ann", "Bo") == ["Ann"]
    assert adjusted(page, "Ann", "Bo Roe", adjustments=str(ADJUSTMENTS)) == ["Ann"]
    assert adjusted(page, "Ann", "Bo Roe") == ["Ann"]
