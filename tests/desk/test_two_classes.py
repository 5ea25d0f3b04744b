"""Two classes that do the same lesson at one desk."""

import csv
from pathlib import Path

from ocean_widgets.cli.main import main
from tests.desk.test_session import ADJUSTMENTS, page  # noqa: F401
from tests.grading.handed_in import work, write, write_zip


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


def test_a_class_is_the_same_one_with_and_without_its_roster(page):  # noqa: F811
    write_zip(Path("canvas.zip"), {f"{name}_9_work.ipynb": work(0, 0) for name in ("doejane_1", "roebo_2")})
    write(Path("canvas.csv"), 'Student,ID,Section,Lab (5)\nPoints Possible,,,100\n"Doe, Jane",1,A,\n"Roe, Bo",2,A,\n')
    page.mark(path="canvas.zip", roster="")
    page.session.change(0, "darter_fish", {"points": "1"})
    students = page.mark(path="canvas.zip", roster="canvas.csv")["class"]["students"]
    assert [each["name"] for each in students if each["is_adjusted"]] == ["Doe, Jane"]


def test_the_command_keeps_the_desks_changes_for_that_class_and_lesson_alone(page, capsys):  # noqa: F811
    def ann(*names, options=()):
        write_zip(Path("later.zip"), {f"{name}.ipynb": work(0, 0) for name in names})
        assert main(["grade", "later.zip", "--gradebook", "out.csv", *options]) == 0
        total = next(row for row in csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))["total"]
        return total, "Your changes at the desk" in capsys.readouterr().out

    adjusted(page, "Ann", "Bo")
    page.session.change(0, "darter_fish", {"points": "1.5"})
    Path("none.csv").touch()
    assert ann("Ann", "Bo", "Cy") == ann("Ann", "Bo", options=["--lesson", "00"]) == ("1.5", True)
    assert ann("Ann", "Cy", "Di") == ann("Ann", "Bo", options=["--adjustments", "none.csv"]) == ("0", False)
    assert not ann("Ann", "Bo", options=["--lesson", "01"])[1]
    assert main(["grade", str(write_zip(Path("one.zip"), {"Bo.ipynb": work(0, 0)}))]) == 2
