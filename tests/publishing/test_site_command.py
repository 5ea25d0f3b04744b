"""`ocean-widgets site`: what goes on the site, and what is refused. JupyterLite itself runs in tests/hosting."""

import gzip
import json
import py_compile
import shutil
import subprocess
import zipfile
from pathlib import Path

import nbformat
import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_PYTHON_VERSION
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ocean_widgets.cli import site as site_command
from ocean_widgets.cli.main import main
from ocean_widgets.publishing.site import added_files, build, pyodide
from tests.checks.teachers_files import SHY, WORKED, shy
from tests.grading.handed_in import REPOSITORY, contents, write
from tests.hosting.pyodide_release import write_archive
from tests.publishing.lesson_files import STUDENT_FILES

RUN_JUPYTERLITE = build._run_jupyterlite
HANDOUT = (Path(__file__).parent / "stored/handout_format_1.json").read_text("utf-8")
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


@pytest.fixture(autouse=True)
def quick_build(tmp_path, monkeypatch):
    """Work in an empty folder. JupyterLite takes seconds, so only its copying of the contents is done."""

    def copy_contents(source):
        settings = json.loads((source / "jupyter_lite_config.json").read_text())["LiteBuildConfig"]
        shutil.copytree(*settings["contents"], Path(settings["output_dir"], "files"))
        write(Path(settings["output_dir"], "lab/index.html"), "<body></body>")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(build, "_run_jupyterlite", copy_contents)


def release(name="pyodide.tar.bz2", *, python=f"{PYODIDE_PYTHON_VERSION}.2", without=None, extra=()):
    names = (*pyodide.PACKAGES, "pure-eval", "scipy", "sympy", "pandas")
    packages = {each: {"file_name": f"{each}.whl", "depends": [], "imports": [each]} for each in names}
    packages["ipython"]["depends"] = ["pure_eval"]
    files = dict.fromkeys([*RUNTIME, *(each["file_name"] for each in packages.values()), *extra], b"content")
    files["pyodide-lock.json"] = json.dumps({"info": {"python": python}, "packages": packages}).encode()
    files.pop(without, None)
    return str(write_archive(Path(name), files, "w:bz2"))


def refusal(capsys, *arguments):
    """The message, having made sure that nothing changed."""
    before = contents(Path()), sorted(Path().rglob("*"))
    assert main(["site", *arguments]) == 2
    assert (contents(Path()), sorted(Path().rglob("*"))) == before
    return capsys.readouterr().err


def python_settings():
    return json.loads(Path("out/python/settings.json").read_text())


def test_the_site_holds_the_students_notebooks_unchanged_and_takes_pyodide_from_its_makers():
    assert main(["site", "out"]) == 0
    assert contents(Path("out/files")) == {name: (REPOSITORY / "lessons" / name).read_bytes() for name in STUDENT_FILES}
    assert python_settings()["pyodide"] == f"{PYODIDE_CDN_URL}/pyodide.mjs"
    assert Path("out/.nojekyll").exists()
    names = [
        name for wheel in python_settings()["wheels"] for name in zipfile.ZipFile(f"out/python/{wheel}").namelist()
    ]
    assert {"ocean_widgets/widgets/browser/main.js", "ipycanvas/canvas.py"} <= set(names)
    assert not [name for name in names if name.endswith((".so", ".pyc", ".ipynb"))]


def test_added_files_go_beside_the_lessons_without_answers_or_hidden_files(capsys):
    for name in ("shy.ipynb", "08_fish.ipynb", "lib/Zoë.png", "Solutions/shy.ipynb", ".env", ".git/config"):
        write(Path("mine", name), name)
    write(Path("crab.png"), "crab")
    assert main(["site", "out", "--add", "mine", "--add", "crab.png", "--add", "mine/shy.ipynb"]) == 0
    files = contents(Path("out/files"))
    assert set(files) == STUDENT_FILES | {"shy.ipynb", "lib/Zoë.png", "crab.png"}
    assert files["08_fish.ipynb"] == b"08_fish.ipynb"
    assert f"Left out {Path('mine/Solutions')}" in capsys.readouterr().out


def notebook_of(*sources, outputs=()):
    cells = [nbformat.v4.new_code_cell(source, outputs=list(outputs)) for source in sources]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells))


def zipped(text, name="week/shy.py"):
    with zipfile.ZipFile("made.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return Path("made.zip").read_bytes()


MODEL = "class ShyBug(Bug):\n    def turn(self):\n        self.turn_left()\n"
PASSED = nbformat.v4.new_output("stream", text="darter_fish: passed\nPassed.")
ANSWERS = {
    **{f"{stem}.py": lambda source=source: source for stem, source in WORKED.items()},
    **{name: lambda: SHY for name in ("shy.py", "SHY.PY", "shy.py~", "shy.py.bak", "shy.txt", "old/shy")},
    "windows.py": lambda: SHY.replace("\n", "\r\n").encode("utf-8-sig"),
    "keywords.py": lambda: shy('"shy_bug", ShyBug', 'name="bold", answer=ShyBug').replace("ShyBug", "Bold"),
    "alias.py": lambda: shy("Exercise,", "Exercise as Task,", "= Exercise", "= Task").replace("ShyBug", "Bold"),
    "broken.py": lambda: f"{SHY}\nif",
    "shy.pyc": lambda: Path(py_compile.compile(str(write(Path("made.py"), SHY)), "made.pyc")).read_bytes(),
    "draft.ipynb": lambda: notebook_of(*SHY.split("\n\n")),
    "week.zip": lambda: zipped(SHY),
    "model.py": lambda: MODEL,
    "notes.md": lambda: f"# Notes\n\n```python\n{MODEL}```\n",
    "exported.html": lambda: highlight(MODEL, PythonLexer(), HtmlFormatter()),
    "tried out.ipynb": lambda: HANDOUT.replace('todo(\\"Write turn.\\")', "self.turn_left()"),
    "key.json": lambda: HANDOUT.replace('"edition": "student"', '"edition": "teacher"'),
    "worked lesson.ipynb": lambda: notebook_of("check(DarterFish)", outputs=[PASSED]),
}


@pytest.mark.parametrize("is_named", [False, True])
def test_an_answer_is_left_out_in_any_form(is_named, capsys):
    files = [write(Path("week5", name), make()) for name, make in ANSWERS.items()]
    harmless = {
        "shy.ipynb": HANDOUT,
        "reworded.ipynb": HANDOUT.replace("It turns **left**.", "Turn left."),
        "rocks.py": "from ocean_widgets import Rock\nclass Reef(Rock):\n    pass\n",
        "read me.txt": "Exercise (optional): write ShyBug. Exercise(s) are due on Friday.",
        "pictures.zip": zipped("DEPTH = 12"),
    }
    files += [write(Path("week5", name), content) for name, content in harmless.items()]
    assert main(["site", "out", *(f"--add={path}" for path in (files if is_named else ["week5"]))]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | set(harmless)
    printed = capsys.readouterr().out
    assert [name for name in ANSWERS if f"Left out {Path('week5', name)}, since it " not in printed] == []


def test_what_cannot_be_searched_or_lists_students_is_published_only_by_name(capsys):
    doubtful = {
        "key.pdf": "%PDF-1.4",
        "key.rtf": r"{\rtf1 Turn left.}",
        "key.docx": zipped("<Types/>", "[Content_Types].xml"),
        "key.odt": zipped("application/vnd.oasis.opendocument.text", "mimetype"),
        "key.tar.gz": gzip.compress(SHY.encode()),
        "utf-16.txt": SHY.encode("utf-16"),
        "with a pdf.zip": zipped("%PDF-1.4", "key.pdf"),
        "nested.zip": zipped(zipped(SHY), "inner.zip"),
        "edited marks.csv": "student,darter_fish,total,out_of\nAnn,3,3,4".encode("utf-8-sig"),
        "export.TSV": "Period 3\r\n\r\nFirst name\tLast name\r\nAnn\tLee",
        "rosters.zip": zipped('"Name";"E-mail address"', "old/period 3.csv"),
    }
    harmless = {
        "crab.PNG": b"\x89PNG\0",
        "pop.wav": b"RIFF\0",
        "fish.csv": "name,length\nNemo,3",
        "notes.txt": "Each student writes a fish.",
        "art.zip": zipped(b"\x89PNG\0", "art/crab.png"),
        "from a mac.zip": zipped(b"\0", "__MACOSX/._map.txt"),
    }
    files = {name: write(Path("week5", name), content) for name, content in (doubtful | harmless).items()}
    assert main(["site", "out", "--add", "week5"]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | set(harmless)
    assert capsys.readouterr().out.count("give it an --add of its own.") == len(doubtful)
    assert main(["site", "out", "--add", "week5", *(f"--add={files[name].resolve()}" for name in doubtful)]) == 0
    assert "Left out" not in capsys.readouterr().out
    assert main(["site", "out"]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | set(files)


def test_every_lesson_may_be_added_but_no_teachers_edition_wherever_it_is():
    assert main(["copy", "mine", "--solutions"]) == 0
    assert added_files.find_added_files([Path("mine/solutions")], Path("out")).files == {}
    Path("mine/solutions").rename("mine/keys")
    assert {
        name.as_posix() for name in added_files.find_added_files([Path("mine")], Path("out")).files
    } == STUDENT_FILES


def test_what_was_added_earlier_stays_until_it_is_deleted(capsys):
    for name in ("week5/lib/crab.png", "week5/08_fish.ipynb", "week5/map.txt", "week6/map.txt"):
        write(Path(name), name)
    assert main(["site", "out", "--add", "week5"]) == 0
    shutil.rmtree("week5")
    write(Path("out/files/00_meet_the_ocean.ipynb"), "from an older release")
    assert main(["site", "out", "--add", "week6"]) == 0
    assert "Kept 08_fish.ipynb, which was added earlier." in capsys.readouterr().out
    files = contents(Path("out/files"))
    assert [files[name][:5] for name in ("lib/crab.png", "08_fish.ipynb", "map.txt")] == [b"week5", b"week5", b"week6"]
    assert files["00_meet_the_ocean.ipynb"].startswith(b"{")
    for name in ("map.txt", "08_fish.ipynb"):
        Path("out/files", name).unlink()
    assert main(["site", "out"]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | {"lib/crab.png"}
    assert Path("out/files/08_fish.ipynb").read_bytes().startswith(b"{")


def test_an_answer_on_a_site_of_the_first_release_is_taken_off_and_its_handout_stays(capsys):
    for name, content in {"shy.py": SHY, "shy.ipynb": HANDOUT}.items():
        write(Path("out/files", name), content)
    write(Path("out/.ocean-widgets-site"), ".ocean-widgets-site\nfiles/shy.ipynb\nfiles/shy.py\n")
    assert main(["site", "out"]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | {"shy.ipynb"}
    assert f"Left out {Path('out/files/shy.py')}" in capsys.readouterr().out


def test_the_start_page_links_to_each_added_notebook_once():
    for name in ("shy.ipynb", "week 6/[a]_<b>.ipynb", "08_fish.ipynb", "crab.png"):
        write(Path("mine", name), HANDOUT)
    for _ in range(2):
        assert main(["site", "out", "--add", "mine"]) == 0
    page = nbformat.read("out/files/START_HERE.ipynb", 4)
    nbformat.validate(page)
    (listing,) = (cell.source for cell in page.cells if "From your teacher" in cell.source)
    assert listing.splitlines()[2:] == [
        "- [shy](shy.ipynb)",
        "- [week 6/&#91;a&#93;&#95;&#60;b&#62;](week%206/%5Ba%5D_%3Cb%3E.ipynb)",
    ]


def test_a_site_inside_the_added_folder_is_not_added_to_itself():
    write(Path("crab.png"), "crab")
    for _ in range(2):
        assert main(["site", "out", "--add", "."]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | {"crab.png"}


def test_building_again_replaces_the_site_and_keeps_what_the_teacher_put_beside_it():
    write(Path("out/.git/HEAD"), "main")
    write(Path("crab.png"), "crab")
    assert main(["site", "out", "--add", "crab.png"]) == 0
    write(Path("out/CNAME"), "mine")
    write(Path("out/files/.DS_Store"), "")
    assert main(["site", "out"]) == 0
    assert set(contents(Path("out/files"))) == STUDENT_FILES | {"crab.png"}
    assert (Path("out/.git/HEAD").read_text(), Path("out/CNAME").read_text()) == ("main", "mine")


def test_nothing_that_it_did_not_build_is_replaced(capsys):
    write(Path("work/index.html"), "my page")
    assert "not a site that this command built" in refusal(capsys, "work")
    assert "is a file, not a folder" in refusal(capsys, "work/index.html")
    main(["site", "out"])
    write(Path("out/files/mine.ipynb"), "a week of work")
    assert "give it to --add" in refusal(capsys, "out")


def test_a_build_that_fails_at_any_stage_leaves_the_earlier_site_whole(capsys, monkeypatch):
    main(["site", "out"])
    rename, renamed = Path.rename, []

    def fail_once(path, target):
        renamed.append(path)
        if len(renamed) == 8:  # the earlier site has been moved out, and some of the new one in
            raise OSError(28, "No space left on device")
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", fail_once)
        assert "No space left on device" in refusal(capsys, "out")
    monkeypatch.setattr(build, "_run_jupyterlite", RUN_JUPYTERLITE)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 1, "It broke."))
    assert "It said:\nIt broke." in refusal(capsys, "out")
    assert "It broke." in refusal(capsys, "new")


def test_a_mistaken_add_is_refused(capsys, monkeypatch):
    write(Path("a/fish.png"), "one")
    write(Path("b/fish.png"), "another")
    write(Path("b/crab.png"), "crab")
    assert 'no file or folder "c"' in refusal(capsys, "out", "--add", "c")
    assert 'would both be "fish.png"' in refusal(capsys, "out", "--add", "a", "--add", "b")
    assert "is the site itself" in refusal(capsys, "a", "--add", "a")
    monkeypatch.setattr(added_files, "MOST_FILES", 1)
    assert "only what students need" in refusal(capsys, "out", "--add", "b")


def test_a_pyodide_release_is_included_under_any_name_and_without_its_extras():
    archive = release("download (1)", extra=["numpy-tests.tar", "../../outside"])
    added = write(Path("mine.ipynb"), notebook_of("%time import os, scipy.stats as stats"))
    assert main(["site", "out", "--pyodide", archive, f"--add={added}"]) == 0
    assert Path("out/python", python_settings()["pyodide"]).is_file()
    names = {path.name for path in Path().rglob("*")}
    assert {"scipy.whl", "pandas.whl"} <= names
    assert "sympy" not in Path("out/python/pyodide/pyodide-lock.json").read_text("utf-8")
    assert names.isdisjoint({"sympy.whl", "numpy-tests.tar", "outside"})


def test_a_pyodide_on_which_the_lessons_would_not_run_is_refused(capsys):
    assert "There is no file" in refusal(capsys, "out", "--pyodide", "nowhere.tar.bz2")
    assert "holds Python 3.12.1" in refusal(capsys, "out", "--pyodide", release(python="3.12.1"))
    assert "lacks pure-eval.whl" in refusal(capsys, "out", "--pyodide", release(without="pure-eval.whl"))
    assert "not a whole Pyodide" in refusal(capsys, "out", "--pyodide", release(without="pyodide-lock.json"))
    write(Path("cut.tar.bz2"), Path(release()).read_bytes()[:200])
    assert "not a whole Pyodide" in refusal(capsys, "out", "--pyodide", "cut.tar.bz2")


def test_without_its_tools_it_names_the_extra(capsys, monkeypatch):
    monkeypatch.setattr(site_command, "find_spec", lambda _: None)
    assert 'pip install ".[site]"' in refusal(capsys, "out")
