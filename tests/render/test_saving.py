"""`save`."""

import errno
import io
import os
import random
import re
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageSequence

from ocean_widgets import Minnow, Ocean, OceanError, Scene, Sprite
from ocean_widgets.engine import progress_bar
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.render.animation import gif
from ocean_widgets.render.layout import Layout
from ocean_widgets.render.still import picture
from ocean_widgets.solutions import Fish
from tests.notebook import ocean_of
from tests.render.runs import frames_of


class Runner(Sprite):
    def act(self):
        self.x += 20

    def draw(self, pen):
        pen.rect(self.x, 0, 20, 20, fill="red")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def red_columns(image):
    return [
        x for x in range(10, 100, 20) if image.convert("RGB").getpixel((x, 10)) == pytest.approx((255, 0, 0), abs=9)
    ]


def test_a_gif_holds_every_step_and_a_png_the_last():
    scene = Scene(100, 20)
    scene.add(Runner())
    scene.save("run.GIF", steps=3, speed=10)
    scene.save("run.png", steps=3)
    with Image.open("run.GIF") as run, Image.open("run.png") as png:
        found = [(red_columns(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(run)]
        assert found == [([x], 100) for x in (10, 30, 50, 70)]
        assert red_columns(png) == [70]


def test_saving_leaves_the_world_its_future_and_its_start_as_they_were():
    def build():
        ocean = Ocean(3, 3, seed=2)
        ocean.add(Fish())
        return ocean

    ocean, twin = build(), build()
    ocean.step(2)
    before = ocean.actors(), str(ocean), ocean.counts, Fish.next_id, random.getstate()
    ocean.save("run.gif", steps=8, speed=30)
    assert (ocean.actors(), str(ocean), ocean.counts, Fish.next_id, random.getstate()) == before
    ocean.step(6)
    twin.step(8)
    assert str(ocean) == str(twin)
    ocean.reset()
    assert str(ocean) == str(build())


def test_a_failure_while_saving_is_explained_and_leaves_no_file(tmp_path):
    ocean = ocean_of("def act(self):\n    self.move_to(self.ahead())")
    with pytest.raises(OceanError, match="outside the ocean"):
        ocean.save("run.gif", steps=5)
    assert (ocean.step_count, ocean.actors()[0].location, list(tmp_path.iterdir())) == (0, (1, 1), [])


def test_saving_replaces_an_earlier_save_but_never_a_students_own_file(tmp_path):
    Ocean(1, 1).save("run.png")
    Ocean(1, 5).save("run.png")
    with Image.open("run.png") as saved:
        assert saved.width > 3 * saved.height
    Image.new("RGB", (4, 4)).save("my_fish.png")
    drawn = (tmp_path / "my_fish.png").read_bytes()
    with pytest.raises(OceanError, match="already exists"):
        Ocean(1, 1).save("my_fish.png")
    assert (tmp_path / "my_fish.png").read_bytes() == drawn


@pytest.mark.parametrize(
    ("path", "steps", "words"),
    [
        ("run.mp4", 1, r"ends in \.png, \.gif or \.html"),
        ("run.gif", 601, "from 0 to 600"),
        ("no/run.gif", 1, "no folder"),
    ],
)
def test_a_bad_request_is_refused(path, steps, words):
    with pytest.raises(OceanError, match=words):
        Ocean().save(path, steps=steps)


def pictures_of(path):
    with Image.open(path) as opened:
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(opened)]


def test_a_failure_midway_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    def fill_the_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    Ocean(1, 1).save("run.png")
    earlier = Path("run.png").read_bytes()
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(OceanError, match="could not be written: No space left"):
        Ocean(2, 2).save("run.png")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("run.png", earlier)]


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    Ocean(1, 1).save("~/a.png")
    assert (tmp_path / "home/a.png").is_file()


def test_it_says_which_steps_it_wrote_and_ends_where_the_world_stops(capsys):
    class Brief(Scene):
        def on_step(self):
            if runner.x >= 80:
                self.stop("Game over")

    scene = Brief(200, 100)
    runner = scene.add(Runner())
    scene.step()
    scene.save("now.png")
    scene.save("run.gif", steps=50, speed=10)
    assert capsys.readouterr().out.splitlines() == [
        'Saved step 1 as "now.png".',
        'Saved steps 1 to 4, where the scene stopped, as "run.gif".',
    ]
    *running, (last, delay) = pictures_of("run.gif")
    assert (len(running), delay, scene.stopped) == (3, 2000, False)
    darkest, lightest = last.crop((80, 44, 120, 56)).convert("L").getextrema()
    assert (darkest < 80, lightest > 200) == (True, True)


def test_it_names_what_it_cannot_put_back(capsys):
    scene = Scene(20, 20)
    scene.add(Runner()).ticks = (number for number in range(99))
    scene.save("now.png")
    assert "cannot put" not in capsys.readouterr().out
    scene.save("run.gif", steps=2)
    assert re.search("cannot put this back: .*ticks.*generator", capsys.readouterr().out)


@pytest.mark.parametrize("side", [3, 40])
def test_a_color_that_shows_in_only_a_few_steps_is_in_the_gif(side):
    class Square(Sprite):
        def draw(self, pen):
            pen.rect(0, 0, side, side, fill="red" if 2 <= self.scene.step_count <= 4 else "blue")
            pen.rect(self.scene.step_count, 290, 5, 5)

    scene = Scene(400, 300)
    scene.add(Square())
    scene.save("run.gif", steps=30)
    colors = [image.getpixel((1, 1)) for image, _ in pictures_of("run.gif")]
    assert colors == [(255, 0, 0) if 2 <= step <= 4 else (0, 0, 255) for step in range(31)]


@pytest.mark.parametrize("speed", [1, 7, 30, 40, 50, 60])
def test_a_gif_runs_at_the_speed_asked_for(speed):
    scene = Scene(1400, 400)
    scene.add(Runner())
    Path("run.gif").write_bytes(gif(frames_of(scene, 60), speed, width=140))
    delays = [delay for _, delay in pictures_of("run.gif")]
    assert sum(delays) == pytest.approx(60_000 / speed, abs=20)
    assert min(delays) >= 20  # browsers slow down anything shorter


def test_the_default_gif_of_20_minnows_is_under_a_megabyte_and_ends_as_the_png_does():
    ocean = Ocean(seed=1)
    for _ in range(20):
        ocean.add(Minnow())
    ocean.save("run.gif")
    assert Path("run.gif").stat().st_size < 1_000_000
    last, _ = pictures_of("run.gif")[-1]
    ocean.step(30)
    frame = engine_of(ocean).frame()
    gaps = np.asarray(ImageChops.difference(last, picture(frame, Layout.fit(frame, *last.size))))
    assert (gaps.max() < 90, gaps.mean() < 2) == (True, True)


def test_a_long_gif_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress_bar, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    Scene(20, 20).save("run.gif", steps=5)
    assert re.search("6/6.*pictures", capsys.readouterr().out)


@pytest.mark.parametrize("kernel", ["ipykernel.iostream", "pyodide_kernel.display"])
def test_the_progress_bar_shows_in_each_kind_of_notebook(kernel, monkeypatch):
    monkeypatch.setattr(progress_bar, "_QUIET_SECONDS", -1)
    monkeypatch.setattr(sys, "stdout", type("Stream", (io.StringIO,), {"__module__": kernel})())
    assert list(progress_bar.with_progress(3)) == [0, 1, 2]
    assert "3/3" in sys.stdout.getvalue()


@pytest.mark.parametrize("name", ["run.png", "run.gif"])
def test_letters_that_the_font_lacks_are_named(name, tmp_path, capsys):
    ocean = Ocean(2, 9)
    for words, named in [("Café ★ Привет", None), ("é 🐟 魚", "魚 🐟")]:
        ocean.show_text(words)
        ocean.save(tmp_path / name, steps=1)
        assert (capsys.readouterr().out.partition("lacks them: ")[2].partition("\n")[0] or None) == named
