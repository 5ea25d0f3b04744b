"""What the lessons and their notes for teachers say will happen, in the cells where it is certain."""

import re
import shutil

import pytest

from ocean_widgets import EAST, Ocean, OceanError, Rock, check
from tests.lessons.reader import Reader, notebook


def test_00_the_steered_fish_ends_at_1_2_and_two_more_moves_hit_the_wall():
    reader = Reader("00_meet_the_ocean")
    assert reader.run("pool = ") == ["Minnow at (1, 2) facing South"]
    with pytest.raises(OceanError, match="outside the ocean"):
        reader.run("pool = ", ("fish.turn_around()", "fish.move_to(fish.ahead())\n" * 2))


@pytest.mark.parametrize(("cols", "headings"), [(7, ["east", "east"]), (6, ["west", "east"])])
def test_00_darters_turn_together_only_in_the_even_lane_and_never_pass(cols, headings):
    reader = Reader("00_meet_the_ocean", "class DarterFish")
    reader.run("lane = ", ("cols = 7", f"cols = {cols}"))
    lane = reader["lane"]
    left, right = lane.actors()
    lane.step(2)
    assert [left.direction, right.direction] == headings
    for _ in range(40):
        lane.step()
        assert left.location.col < right.location.col


def test_00_one_rock_and_a_wall_trap_a_darter():
    ocean = Ocean(5, 9)
    darter = ocean.add(Reader("00_meet_the_ocean", "class DarterFish")["DarterFish"](direction=EAST), (1, 0))
    ocean.add(Rock(), (1, 1))
    ocean.step(5)
    assert darter.location == (1, 0)


def test_01_only_the_fish_that_calls_super_swims_and_a_guppy_has_guppies():
    reader = Reader("01_breeding_and_dying", "class FadingFish")
    reader["ocean"].step()
    assert {type(fish).__name__ for fish in reader["ocean"].actors() if fish.location in [(2, 2), (2, 6)]} == {
        "FadingFish"
    }
    assert reader.run("class MotherFish")[0].startswith("Guppy")


def test_01_changing_the_class_variable_changes_all_eight_fish():
    reader = Reader("01_breeding_and_dying", "class LazyFish", "LazyFish.nap_chance = 1")
    reader["ocean"].step()
    assert [fish.color for fish in reader["ocean"].actors()] == ["gray"] * 8


def test_01_a_fish_that_has_died_can_leave_a_rock_where_it_was():
    reader = Reader("01_breeding_and_dying", "class BreedingMinnow")

    class Fossil(reader["BreedingMinnow"]):
        death_chance = 1

        def act(self):
            world = self.world
            super().act()
            if not self.alive:
                world.add(Rock(), self.location)

    ocean = Ocean(1, 1)
    ocean.add(Fossil())
    ocean.step()
    assert isinstance(ocean.actor_at((0, 0)), Rock)


def test_02_a_counting_fish_takes_its_colour_only_after_it_is_made():
    reader = Reader("02_turn_fish", "class CountingFish")
    with pytest.raises(OceanError, match="__init__"):
        reader["CountingFish"]("gold")
    reader["first"].color = "gold"
    assert reader["first"].color == "gold"


def test_02_a_local_variable_forgets_and_an_instance_variable_remembers():
    reader = Reader("02_turn_fish")
    assert reader.run("class ForgetfulFish") == ["Steps so far: 1"] * 3
    assert reader.run("class CountingFish") == ["5 2"]


def test_02_a_turn_fish_on_a_breeding_parent_has_children_like_itself():
    reader = Reader("02_turn_fish", "class Guppy")
    reader.run("class RightTurnFish", ("(Minnow)", "(Guppy)"))
    reader["ocean"].step(60)
    assert list(reader["ocean"].counts) == ["RightTurnFish"]
    assert len(reader["ocean"].actors()) > 2


def test_03_neighbours_isinstance_and_the_first_meal():
    reader = Reader("03_hungry_fish")
    assert [line.split()[3] for line in reader.run('"holds"')] == ["Minnow", "Rock", "None", "None"]
    assert reader.run("class Goldfish") == ["True", "False", "False", "True", "False"]
    assert reader.run('"starfish"') == ["eel"]
    reader.run("class HungryFish")
    assert reader["ocean"].actor_at((3, 4)).fish_to_eat() == (3, 5)


def test_03_the_smart_hunter_follows_its_one_minnow_until_it_catches_it():
    reader = Reader("03_hungry_fish", "class HungryFish", "class PickyHungryFish", "class SmartHungryFish")
    ocean, hunter = reader["ocean"], reader["hunter"]
    minnow = ocean.actor_at((1, 12))
    while minnow.alive:
        start = hunter.location
        ocean.step()
        assert hunter.alive
        assert hunter.location != start


@pytest.mark.parametrize(("counts_first", "step"), [(True, 3), (False, 4)])
def test_04_the_puffer_puffs_up_a_step_later_if_it_counts_last(counts_first, step):
    reader = Reader("04_life_cycle")
    reader.run("class Puffer", ("", "") if counts_first else ("self.timer < 3", "self.timer - 1 < 3"))
    (puffer,) = reader["ocean"].actors()
    while puffer.image != "puffer":
        reader["ocean"].step()
    assert reader["ocean"].step_count == step


def test_04_the_examples_of_saving_and_of_ones_own_picture_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader("04_life_cycle", "class GrowingFish")
    text = "\n".join(cell.source for cell in notebook("04_life_cycle", "student").cells)
    own_picture, saving = re.findall(r"~~~python\n(.*?)~~~", text, re.DOTALL)
    exec(saving.replace("40", "2"), reader.names)
    shutil.copy("my_ocean.png", "my_fish.png")
    exec(own_picture, reader.names)
    assert reader["PaintedFish"]().image == "my_fish.png"
    assert (tmp_path / "my_ocean.gif").exists()


def test_05_the_sniffer_prints_what_it_says_it_should():
    reader = Reader("05_smelly_fish", "class SmellyFish(Minnow)")
    assert reader.run("Location(0, 1)\n") == ["Go East to (0, 2)"]
    assert reader.run("class Sniffer") == [
        "This should list (1, 1) and (2, 6): [Location(1, 1), Location(2, 6)]",
        "This should be 5: 5",
        "This should be 0: 0",
        "This should be 3: 3",
    ]


def test_06_a_bug_turns_twice_and_tired_bugs_walk_their_limits():
    reader = Reader("06_slow_bug", "Bug(), (1, 1)")
    reader["world"].step(4)
    assert reader["world"].actors(reader["Bug"])[0].location == (0, 2)
    assert reader["world"].counts["Flower"][-1] == 2
    reader.run("class TiredBug")
    reader["world"].step(9)
    assert {bug.location for bug in reader["world"].actors(reader["Bug"])} == {(3, 1), (1, 3), (5, 5)}


def test_06_a_slow_bug_walls_itself_into_the_centre_within_200_steps():
    reader = Reader("06_slow_bug", "class SlowBug", "(4, 0)")
    reader["world"].step(200)
    assert reader["world"].actors(reader["SlowBug"])[0].location == (2, 2)
    assert reader["world"].counts["Rock"][-1] == 24


def test_07_the_order_of_calls_and_the_colour_that_is_not_kept():
    reader = Reader("07_fast_bug")
    assert reader.run("class ChattyBug") == ["act begins", "moving", "act ends"]
    with pytest.raises(OceanError, match=r"super\(\)"):
        reader.run("class ChattyBug", ("super().act()", "self.act()"))
    first, second, third = reader.run("Color(200")
    assert first == second != third


def test_07_the_reckless_bug_falls_off_in_step_3():
    with pytest.raises(OceanError, match=r"(?s)outside the world.*Step 3"):
        Reader("07_fast_bug", "class RecklessBug")["world"].step(3)


def test_07_a_fast_bug_is_twice_a_bug_and_a_turbo_bug_four_times():
    reader = Reader("07_fast_bug", "class FastBug")
    slow, fast = reader.run("def walk")
    assert f"Fast{slow}" == fast
    reader.run("class TurboBug")
    reader["world"].step()
    assert [bug.location.col for bug in reader["world"].actors(reader["Bug"])] == [1, 2, 4]


def test_08_only_the_crabs_are_counted_and_only_the_lucky_fish_is_left():
    reader = Reader("08_fish", "class Fish")
    assert reader.run("class Crab") == ["Crabs: 3", "Starfish: 0"]
    assert reader.run("class Octopus") == ["Olive, who is looking North"]
    reader.run("class ChildlessFish")
    reader["ocean"].step(100)
    assert reader["ocean"].actors() == [reader["lucky"]]


def test_09_the_bubble_rises_and_the_shark_slows_down():
    reader = Reader("09_octopus_game", "class Bubble")
    reader["scene"].step(10)
    assert reader["scene"].sprites()[0].y == 110
    assert [line.split()[4] for line in reader.run("the gap is")[:2]] == ["40.0", "36.0"]


def test_09_all_six_stand_in_fish_can_be_eaten_and_reset_brings_them_back():
    game = Reader("09_octopus_game", "class Octopus")["game"]
    game.move_mouse(550, 450)
    game.step(10)
    assert (game.school.count, game.score) == (0, 120)
    game.reset()
    assert (game.school.count, game.school.x) == (6, 550)


def test_09_legs_that_go_a_quarter_of_the_way_to_the_shark_pass():
    reader = Reader("09_octopus_game", "class Octopus")

    class QuarterLegs(reader["Octopus"]):
        def draw_leg(self, pen, x, y):
            shark = self.scene.shark
            pen.line(x, y, x + (shark.x - x) / 4, y + (shark.y - y) / 4, stroke="purple", weight=3)

    assert check(QuarterLegs, "octopus_extra").passed


def test_09_the_arrow_keys_steer_the_clam_to_a_pearl():
    reader = Reader("09_octopus_game", "class Pearl")
    scene = reader["scene"]
    scene.step()
    clam, pearl = scene.sprites()
    while pearl.scene is not None:
        scene.press("ArrowLeft" if pearl.x < clam.x - 15 else "ArrowRight" if pearl.x > clam.x + 15 else " ")
        scene.step()
    assert clam.caught == 1
