"""`save`."""

import random

import pytest
from PIL import Image, ImageSequence

from ocean_widgets import Ocean, OceanError, Scene, Sprite
from ocean_widgets.solutions import Fish
from tests.notebook import ocean_of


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
    with Image.open("run.GIF") as gif, Image.open("run.png") as png:
        found = [(red_columns(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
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
    [("run.mp4", 1, r"ends in \.png or \.gif"), ("run.gif", 601, "from 0 to 600"), ("no/run.gif", 1, "no folder")],
)
def test_a_bad_request_is_refused(path, steps, words):
    with pytest.raises(OceanError, match=words):
        Ocean().save(path, steps=steps)
