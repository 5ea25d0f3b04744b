"""How mistakes and endless loops reach the student in a real notebook."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.browser.lab import expect_direct_calls_to_be_explained, impatient
from tests.browser.scenes import BLOCK, ONE_BLOCK, RED


def ocean_of(body):
    return f"class Odd(Minnow):\n    {body}\nocean = Ocean(3, 3)\nocean.add(Odd(), (1, 1))\nocean"


def test_a_misspelt_hook_is_pointed_out_under_the_cell_each_time_it_runs(lab):
    expect(lab.run("class Odd(Minnow):\n    def mvoe(self): pass")).to_contain_text("Did you mean move?")
    expect(lab.run_again()).to_contain_text("Did you mean move?")


def test_a_step_or_a_method_that_a_cell_calls_is_explained_with_only_the_students_frames(lab):
    player = lab.show(ocean_of("def act(self): self.getLocation()"))
    cell = lab.run("ocean.step()")
    for place in (cell.locator(".jp-OutputArea"), player.problem):
        expect(place).to_contain_text("Odd at (1, 1) has nothing called getLocation.")
        expect(place).to_contain_text("self.location")
    player.expect_pixel(1.5, 1.026, (220, 30, 40))
    expect(cell.get_by_text("engine.py")).to_be_hidden()
    cell.get_by_text("Full traceback").click()
    expect(cell.get_by_text("engine.py")).to_be_visible()
    with impatient(lab):
        expect_direct_calls_to_be_explained(lab)


@pytest.mark.parametrize("hook", ["act(self)", "draw(self, pen)", "__str__(self)"])
def test_an_endless_loop_is_stopped_and_the_kernel_keeps_its_variables(lab, hook):
    body = f"def {hook}:\n        while self.world.step_count >= {hook != 'act(self)'}: pass\n        return 'odd'"
    with contextlib.nullcontext() if hook == "act(self)" else impatient(lab):
        player = lab.show("treasure = 42\n" + ocean_of(body))
        player.press("Play")
        expect(player.problem).to_contain_text("endless loop")
    expect(player.problem).to_contain_text("line 4: while self.world.step_count")
    assert lab.value("treasure") == 42
    player.press("Reset")
    player.expect_step(0)


def test_input_in_a_step_is_refused_without_freezing(lab):
    player = lab.show(ocean_of("def act(self): input('Which way?')"))
    player.press("Step")
    expect(player.problem).to_contain_text("input() would freeze everything")


def test_redefining_a_class_pauses_its_world_and_names_the_cell_to_run(lab):
    player = lab.show(ONE_BLOCK)
    player.press("Play")
    lab.run(BLOCK)
    expect(player.problem).to_contain_text("Block has been defined again")
    expect(player.problem).to_contain_text("ocean = Ocean(3, 8, seed=1)")
    expect(player.button("Play")).to_be_visible()


def test_a_bad_shape_stops_neither_its_own_canvas_nor_another(lab):
    other = lab.show(ONE_BLOCK)
    player = lab.show("""
        class Bubble(Sprite):
            size = 60
            def act(self):
                self.size -= 40
            def draw(self, pen):
                pen.circle(50, 50, self.size, fill="red")
        scene = Scene(200, 100)
        scene.add(Bubble())
        scene""")
    player.press("Play")
    expect(player.problem).to_contain_text("A circle's diameter cannot be negative")
    expect(player.problem).to_contain_text("in draw, line 6")
    player.expect_pixel(50, 50, RED)
    player.press("Reset")
    player.expect_pixel(72, 50, RED)
    other.press("Step")
    other.expect_cell(1, 1, RED)


def test_a_blank_is_announced_under_the_picture(lab):
    player = lab.show(ocean_of("def act(self): todo('teach it to swim')"))
    player.press("Step")
    expect(player.root).to_contain_text("Still to do: teach it to swim")
