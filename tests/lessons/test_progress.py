"""`progress`, on notebooks as Jupyter and people save them."""

import json
import re

import nbformat
import pytest

from ocean_widgets import Minnow, OceanError, check, notebooks, progress, solutions
from tests.all_lessons import LESSONS

# The text of a report, as format 1 of the lessons saved it.
RELEASED = "{}: {}\nPassed. DarterFish keeps all 6 rules.\n  ✓ It is a Minnow, and can be made with no arguments."


def saved(*texts, printed=False):
    def output(text):
        if printed:
            return nbformat.v4.new_output("stream", name="stdout", text=f"Checking ...\n{text}\n")
        return nbformat.v4.new_output("execute_result", {"text/plain": text}, execution_count=1)

    cells = [nbformat.v4.new_code_cell("check(...)", outputs=[output(text)]) for text in texts]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells))


def save(folder, name, **statuses):
    (folder / name).write_text(saved(*(RELEASED.format(*pair) for pair in statuses.items())), encoding="utf-8")


def next_line(folder):
    return str(progress(folder)).splitlines()[1]


def test_it_reads_todays_reports_and_writes_nothing(tmp_path, monkeypatch):
    reports = check(solutions.DarterFish, "darter_fish"), check(Minnow, "right_turn_fish")
    (tmp_path / "work.ipynb").write_text(saved(*map(repr, reports)), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    table = progress()
    assert table.passed == {"darter_fish"}
    assert re.search(r"00 · Meet the ocean +✓ darter_fish\n", str(table))
    assert re.search(r"02 · Turn fish +✗ right_turn_fish  ○ left_turn_fish", str(table))
    assert '<a href="work.ipynb">00 · Meet the ocean</a>' in table._repr_html_()
    assert [path.name for path in tmp_path.iterdir()] == ["work.ipynb"]


def test_what_comes_next(tmp_path):
    assert next_line(tmp_path) == "Next: 00 · Meet the ocean, with darter_fish to do."
    save(tmp_path, "a.ipynb", first_swim="passed", long_swim="failed")
    assert next_line(tmp_path) == "Next: Warm-up: mazes, with long_swim, climb_stairs to do."
    save(tmp_path, "b.ipynb", darter_fish="passed")
    assert next_line(tmp_path) == "Next: 01 · Breeding and dying, with breeding_minnow to do."
    done = [exercise.name for lesson in LESSONS[:3] for exercise in lesson.exercises]
    save(tmp_path, "c.ipynb", **dict.fromkeys([*done, "hungry_fish"], "passed"))
    assert next_line(tmp_path).startswith("Next: 04 · Life cycle")


TEXT = saved(RELEASED.format("darter_fish", "passed"))
FORMS = {
    "00_MEET_THE_OCEAN.IPYNB": TEXT.encode(),
    "Jo's #1 darter.ipynb(1)": TEXT.encode(),
    "00_meet_the_ocean.json": TEXT.encode(),
    "00_meet_the_ocean.ipynb.txt": TEXT.encode(),
    "my fish": TEXT.encode(),
    "windows.ipynb": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad.ipynb": TEXT.encode("utf-16"),
    "one line.ipynb": json.dumps(nbformat.reads(TEXT, 4)).encode(),
    "printed.ipynb": saved(RELEASED.format("darter_fish", "passed"), printed=True).encode(),
    "old.ipynb": nbformat.writes(nbformat.reads(TEXT, 4), version=3).encode(),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_notebook_counts_however_it_was_saved_and_a_spare_copy_does_not_hide_it(name, tmp_path):
    (tmp_path / name).write_bytes(FORMS[name])
    save(tmp_path, "0 before.ipynb", darter_fish="unfinished")
    save(tmp_path, "z after.ipynb", darter_fish="failed")
    assert progress(tmp_path).passed == {"darter_fish"}


def test_only_saved_reports_in_the_folder_itself_count(tmp_path):
    for inner in ("solutions", ".ipynb_checkpoints"):
        (tmp_path / inner).mkdir()
        save(tmp_path / inner, "a.ipynb", darter_fish="passed")
    words = RELEASED.format("fish", "passed")
    cells = [nbformat.v4.new_markdown_cell(words), nbformat.v4.new_code_cell(words)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "words.ipynb")
    (tmp_path / "settings.json").write_text("[1, 2]")
    (tmp_path / "start.ipynb").write_text(saved(str(progress(tmp_path / "solutions"))), encoding="utf-8")
    assert progress(tmp_path).passed == set()
    assert "left out" not in str(progress(tmp_path))


@pytest.mark.parametrize("name", ["shy_bug", "shy-bug", "5-shy-", "tímido"])
def test_a_teachers_own_exercise_has_a_row(name, tmp_path):
    save(tmp_path, "shy.ipynb", **{name: "passed"})
    assert progress(tmp_path).passed == {name}
    assert re.search(f"Other exercises +✓ {name}", str(progress(tmp_path)))


def test_a_handout_is_listed_before_it_is_begun_and_once_however_many_copies_there_are(tmp_path, monkeypatch):
    def save_handout(name, *reports):
        notebook = json.loads(saved(*reports)) | {"metadata": {"ocean_widgets": {"exercises": ["shy", "bold"]}}}
        (tmp_path / name).write_text(json.dumps(notebook))

    save_handout("week 5.ipynb")
    assert re.search("week 5.ipynb +○ shy  ○ bold", str(progress(tmp_path)))
    save_handout("work.ipynb", RELEASED.format("shy", "passed"))
    monkeypatch.chdir(tmp_path)
    table = progress()
    assert re.search("work.ipynb +✓ shy  ○ bold$", str(table))
    assert "week 5" not in str(table)
    assert '<a href="work.ipynb">' in table._repr_html_()

    for folder in ("week 1", "week 1/solutions"):
        (tmp_path / folder).mkdir()
    (tmp_path / "work.ipynb").rename("week 1/work.ipynb")
    save_handout("week 1/solutions/work.ipynb", RELEASED.format("bold", "passed"))
    save(tmp_path / "week 1", "a friend's lesson.ipynb", darter_fish="passed")
    assert progress().passed == {"shy"}
    assert '<a href="week%201/work.ipynb">' in progress()._repr_html_()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "The file is empty"),
        (TEXT[:200].encode(), "It is cut short"),
        ('{"cells": ["é"]}'.encode("cp1252"), "It is not a Jupyter notebook: it is not UTF-8 text"),
        (b'{"cells": 3}', "It is not a Jupyter notebook"),
        (b" " * 1_000_001, "It is 1.0 MB, and the limit is 1 MB"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read_is_named_and_costs_no_other(content, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(notebooks, "MOST_MEGABYTES", 1)
    (tmp_path / "a&b.ipynb").write_bytes(content)
    save(tmp_path, "good.ipynb", fish="passed")
    table = progress(tmp_path)
    assert table.passed == {"fish"}
    assert f"a&b.ipynb was left out. {cause}" in str(table)
    assert "a&amp;b.ipynb" in table._repr_html_()


@pytest.mark.parametrize(("folder", "words"), [("no such folder", "cannot be read"), (3, "the name of a folder")])
def test_a_wrong_folder_gets_advice(folder, words):
    with pytest.raises(OceanError, match=rf"(?s){words}.*progress\(\)"):
        progress(folder)
