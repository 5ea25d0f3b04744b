"""The pages explain a mark: where its points came from, and what went wrong first."""

import re
from pathlib import Path

import pytest

from ocean_widgets.checks.report_html import report_html, visible_report_html
from ocean_widgets.checks.result import Line, Result
from ocean_widgets.grading.page import class_page, feedback_page, render
from tests.grading.handed_in import IMPORTS, WRONG_DARTER, mark_cells, work, write
from tests.grading.test_grade_class import class_of


@pytest.mark.parametrize(
    ("outcomes", "points", "shown", "why"),
    [
        ("kept kept kept kept", 4, "1/1 2/2 1/1", ""),
        ("kept kept broken untried", 2, "1/1 0/2 1/1", "costs nothing"),
        ("kept kept broken untried", 1, "1/1 0/2 0/1", "not tried yet"),
        ("kept kept unfinished unfinished", 2.5, "1/1 0/2 0/1 +1.5", "Partial credit"),
        ("kept kept broken broken", 0, "1/1 0/2 0/1 -1", "no work in it"),
        ("broken kept kept kept", 3, "1/1 2/2 1/1 -1", "Only a pass"),
    ],
)
def test_the_points_of_the_rules_add_up_to_the_mark(outcomes, points, shown, why):
    lines = tuple(map(Line, ("Made.", "Same.", "Same.", "Secret."), outcomes.split()))
    plain = Result("Fish", "fish", "passed" if points == 4 else "failed", lines, points, 4)
    plain = plain._replace(spares_untried=why == "costs nothing", adjustment=why * (len(shown.split()) > 3))
    result = plain.with_points([("Same.", 1), ("Same.", 2), ("Secret.", 1)])
    whole, visible = report_html(result), visible_report_html(result, {"Secret."})
    for html in (whole, visible):
        assert re.findall(r'nowrap">(?:<b>)?([^<]+)<', html) == ["&ndash;", *shown.split(), f"{points}/4"]
    assert why in whole
    assert "Secret" not in visible
    assert "/4" not in report_html(plain)


def test_the_first_error_is_shown_without_its_consequences_and_a_refused_cell_to_the_teacher(tmp_path):
    result = mark_cells(
        tmp_path,
        IMPORTS,
        WRONG_DARTER,
        "class Mine(Minnow):\n    def act(self)\n        pass\nsea = Ocean(3, 3)",
        "class Child(Mine):\n    pass",
        "Child()",
        "sea.step()",
        "misspelt",
        "import os\ntry:\n    os.system('echo')\nexcept OSError:\n    hushed = 1",
    )
    assert result.notes == (
        "Cell 3, line 2: SyntaxError: expected ':'",
        "Cell 7, line 1: NameError: name 'misspelt' is not defined",
        "Because of that, 3 later cells could not run.",
    )
    marked = class_of([result])
    student = marked.students[0]
    pages = feedback_page(student), class_page(marked, ""), render("desk.html", student=student, written=[])
    for page, is_teachers in zip(map(bytes.decode, pages), (False, True, True), strict=True):
        lines = [re.sub("<.*?>", "", each).strip() for each in re.findall(r'line at-fault">(.*)', page)]
        assert lines == ["def act(self)", "misspelt", *["try:"] * is_teachers]
        assert ("hushed" in page) == is_teachers
        assert all(words in page for words in (">1/1<", ">0/1<", "Points from the check"))


def test_the_headline_counts_required_work_and_an_inherited_mistake_once(grade_quickly):
    write(Path("class/Ann.ipynb"), work(3, 0.5, 0, 0))
    write(Path("class/Bo.ipynb"), work(3, 1, 1, 0))
    grade_quickly("class", "--html=report.html")
    page = Path("report.html").read_text("utf-8")
    counts = re.findall(r"<li><b>(\d+)</b> (.*?)<", page)
    assert counts[1:] == [("1", "required exercise passed"), ("1", "failed"), ("1", "extra credit passed")]
    assert re.findall(r'class="count">(\d+)<', page) == ["2"]
