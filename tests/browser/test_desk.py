"""The teacher's desk, from the upload to the downloaded files, with real kernels."""

import random
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.grading.handed_in import IMPORTS, RIGHT_DARTER, WRONG_DARTER, notebook_text, read_csv, write, write_zip

EXPORT = """\
Student,ID,Section,Essay (51),Darter (52)
Points Possible,,,10,50
"Doe, Jane",7,A,9,
"Li, Cy",9,A,7,
"Ng, Di",10,A,6,44
"Roe, Bo",8,A,8,
"""


def test_a_class_is_uploaded_marked_adjusted_and_downloaded(lab, tmp_path):
    lesson = "00_meet_the_ocean"
    files = {
        "doejane_7_91_a.ipynb": notebook_text(IMPORTS, RIGHT_DARTER, "# I like <b>fish</b>", lesson=lesson),
        "doejane_7_92_film.mov": random.Random(1).randbytes(2_500_000),  # so that it goes in several pieces
        "licy_9_93_a.ipynb": notebook_text(IMPORTS, WRONG_DARTER, lesson=lesson),
        "roebo_8_94_a.ipynb": notebook_text(IMPORTS, RIGHT_DARTER.replace("DarterFish", "DartFish"), lesson=lesson),
    }
    lab.value("1", f"import os; os.environ['XDG_STATE_HOME'] = {str(tmp_path)!r}")  # for the record of downloads
    page, desk = lab.page, lab.run("desk()").locator(".ow-desk")

    def upload(label, path):
        with page.expect_file_chooser() as chooser:
            desk.get_by_role("button", name=f"Upload: {label}").click()
        chooser.value.set_files(path)
        expect(desk.get_by_label(label, exact=True)).to_have_value(f"marking/{path.name}")

    def download(label):
        with page.expect_download() as started:
            desk.get_by_role("button", name=f"Download: {label}").click()
        return Path(started.value.path())

    upload("Hand-ins", write_zip(tmp_path / "submissions.zip", files))
    upload("Roster", write(tmp_path / "export.csv", EXPORT))
    desk.get_by_label("Column for the marks").select_option("Darter (52)")
    desk.get_by_label("00 Meet the ocean").check()
    desk.get_by_role("button", name="Mark the class").click()
    expect(desk.get_by_role("progressbar")).to_be_visible()

    students, work = desk.get_by_role("listbox", name="Students"), desk.frame_locator("iframe").locator("body")
    expect(students.get_by_role("option").first).to_contain_text(
        re.compile("Roe, Bo.*Misspelled name"), timeout=120_000
    )
    expect(students).to_be_focused()
    expect(work).to_contain_text("class DartFish")
    desk.get_by_label("Name of a new rubric line").fill("readability")
    desk.get_by_label("What the new line is out of").fill("4")
    page.keyboard.press("Enter")
    expect(desk.get_by_label("Points for readability")).to_be_visible()
    students.focus()
    page.keyboard.press("ArrowDown")
    expect(work).to_contain_text("I like <b>fish</b>")
    expect(work).to_contain_text("Passed. DarterFish")
    desk.get_by_label("Points for readability").fill("4")
    page.keyboard.press("Alt+ArrowDown")
    expect(work).to_contain_text("turn_left")
    expect(desk.get_by_label("Points for readability")).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    page.keyboard.type("999\n")
    expect(desk.get_by_role("alert")).to_contain_text("Not saved.")
    desk.get_by_label("Points for darter fish").fill("0")
    page.keyboard.press("Tab")
    page.keyboard.type("It turns the wrong way.\nSee me.")
    chosen = students.get_by_role("option", selected=True)
    expect(chosen).to_contain_text("✎0 of ")
    expect(desk.get_by_role("alert")).to_be_hidden()

    assert [row[::3] for row in read_csv(download("Gradebook"))[2:]] == [
        ["Doe, Jane", "50"],
        ["Li, Cy", "0"],
        ["Roe, Bo", "0"],
    ]
    with zipfile.ZipFile(download("Feedback pages")) as pages:
        assert b"It turns the wrong way." in pages.read("Li, Cy.html")
    saved = read_csv(lab.server.root / "marking" / f"{lesson} adjustments.csv")
    assert ["Li, Cy", "darter_fish", "0", "", "It turns the wrong way.\nSee me."] in saved

    # The kernel answers nothing until all is typed, as on the slowest of links.
    gate = tmp_path / "gate"
    hold = f"""
        import os, time
        from ocean_widgets.desk.session import Session
        def held(self, place, student=Session.student):
            while not os.path.exists({str(gate)!r}):
                time.sleep(0.01)
            Session.student = student
            return student(self, place)
        Session.student = held
    """
    lab.value("1", hold)
    students.focus()
    keys = "Home Enter 2 Enter ArrowDown 3 Enter Tab O k Alt+ArrowUp H m Escape End ArrowUp 9 9 ArrowDown 1 ArrowUp"
    try:
        for key in keys.split():
            page.keyboard.press(key)
        expect(desk.get_by_label("Points for darter fish")).to_have_value("99")
        expect(desk.get_by_role("status")).to_have_text("Saving…")
    finally:
        gate.touch()
    expect(desk.get_by_role("status")).to_have_text("Not saved: Li, Cy.")
    expect(chosen).to_contain_text("Not saved")
    page.keyboard.type("4\n")
    expect(desk.get_by_role("status")).to_have_text("Saved.")
    saved = read_csv(lab.server.root / "marking" / f"{lesson} adjustments.csv")
    assert {row[0]: (row[2], row[4]) for row in saved if row[1] == "darter_fish"} == {
        "Roe, Bo": ("2", "Hm"),
        "Doe, Jane": ("3", "Ok"),
        "Li, Cy": ("4", "It turns the wrong way.\nSee me."),
        "Ng, Di": ("1", ""),
    }

    expect(work).to_contain_text("turn_left")
    assert work.locator(".code").first.evaluate("code => code.scrollWidth <= code.clientWidth")
    assert desk.locator("iframe").bounding_box()["height"] > lab.size["height"] / 2
