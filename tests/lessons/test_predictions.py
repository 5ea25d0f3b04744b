"""What the lessons and their notes for teachers say will happen, in the cells where it is certain."""

import re
import shutil

import pytest

from ocean_widgets import EAST, Ocean, OceanError, Rock, check
from tests.lessons.reader import Reader, notebook, wrong_claims


def called(reader):
    """The methods in the trace that the last cell showed."""
    return [name for _, name in reader.shown.calls]


def test_00_the_gold_fish_tells_where_it_is_and_turns():
    reader = Reader("00_meet_the_ocean", "bubbles = ")
    location, direction = reader.run("print(bubbles.location)")
    facing = reader["bubbles"].direction
    assert (location, direction) == ("(1, 2)", str(facing))
    reader.run("bubbles.turn_right()")
    assert reader["bubbles"].direction == facing.right


def test_00_a_minnows_chain_of_calls_and_its_possible_moves():
    reader = Reader("00_meet_the_ocean", "pool.trace(fish)")
    assert reader.shown.calls[:3] == [(0, "Minnow.act"), (1, "Minnow.move"), (2, "Minnow.next_location")]
    assert str(reader.shown).count("True") == 2
    assert reader.run("print(fish.possible_moves())")[0].count("Location") == 3
    assert reader.run("first = fish.ahead()") == ["(0, 2) True", "(0, 3) False"]


def test_00_the_dizzy_fish_inherits_act_and_spins():
    reader = Reader("00_meet_the_ocean", "class DizzyFish", "ocean.trace(dizzy)")
    assert called(reader) == ["Minnow.act", "DizzyFish.move", "Actor.turn_right"]
    assert reader["dizzy"].location == (1, 2)


def test_00_the_steered_fish_ends_at_1_2_and_two_more_moves_hit_the_wall():
    reader = Reader("00_meet_the_ocean")
    assert reader.run("fish.turn_left()") == ["Minnow at (1, 2) facing South"]
    with pytest.raises(OceanError, match="outside the ocean"):
        reader.run("fish.turn_left()", ("fish.turn_around()", "fish.move_to(fish.ahead())\n" * 2))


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
    reader.run("ocean.trace(swimmer)")
    assert called(reader)[:2] == ["FadingSwimmer.act", "Minnow.act"]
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


def test_02_a_counting_fish_takes_its_color_only_after_it_is_made():
    reader = Reader("02_turn_fish", "class CountingFish")
    with pytest.raises(OceanError, match="__init__"):
        reader["CountingFish"]("gold")
    reader["first"].color = "gold"
    assert reader["first"].color == "gold"


def test_02_a_local_variable_forgets_and_an_instance_variable_remembers():
    reader = Reader("02_turn_fish")
    assert reader.run("class ForgetfulFish") == ["Steps so far: 1"] * 3
    assert reader.run("class CountingFish") == ["5 2"]


def test_02_four_classes_have_a_hand_in_a_left_turn():
    reader = Reader("02_turn_fish", "class RightTurnFish", "class LeftTurnFish", "tank.trace(lefty)")
    assert called(reader) == ["Minnow.act", "RightTurnFish.move", "LeftTurnFish.turn", "Actor.turn_left"]


def test_02_a_turn_fish_on_a_breeding_parent_has_children_like_itself():
    reader = Reader("02_turn_fish", "class Guppy")
    reader.run("class RightTurnFish", ("(Minnow)", "(Guppy)"))
    reader["ocean"].step(60)
    assert list(reader["ocean"].counts) == ["RightTurnFish"]
    assert len(reader["ocean"].actors()) > 2


def test_03_neighbors_isinstance_and_the_four_questions():
    reader = Reader("03_hungry_fish")
    assert [line.split()[3] for line in reader.run('"holds"')] == ["Minnow", "Rock", "None", "None"]
    assert reader.run("class Goldfish") == ["True", "False", "False", "True", "False"]
    assert reader.run('"starfish"') == ["eel"]
    reader.run("tank.trace(")
    assert called(reader).count("Minnow.can_move_to") == 4


def test_03_a_picky_fish_is_asked_before_its_parent():
    reader = Reader("03_hungry_fish", "class HungryFish", "class PickyHungryFish")
    calls = reader["ocean"].trace(reader["ocean"].actor_at((3, 3))).calls
    assert calls[2:4] == [(2, "PickyHungryFish.can_eat"), (3, "HungryFish.can_eat")]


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


def test_04_the_trace_of_step_3_shows_an_angry_mood():
    assert "angry" in str(Reader("04_life_cycle", "class Puffer", "tank.trace(puffer)").shown)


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


def test_05_the_first_move_of_the_trip_and_the_ties_among_the_words():
    reader = Reader("05_smelly_fish")
    assert reader.run("here = Location(0, 1)") == ["Go East to (0, 2)"]
    runs = {tuple(reader.run('"haddock"')) for _ in range(30)}
    assert runs == {(long, short, "nothing") for long in ("haddock", "herring") for short in ("cod", "eel")}


@pytest.mark.parametrize("nearest", ["distances[0]", "distances[-1]", "max(distances)", "sum(distances)"])
def test_05_the_sniffers_trial_accepts_only_the_nearest_smell(nearest):
    reader = Reader("05_smelly_fish")
    reader.run("class Sniffer", ("min(distances, default=0)", f"{nearest} if distances else 0"))
    assert wrong_claims(reader.run("class NearestTester"))


def test_05_a_student_can_go_back_to_sniffer_after_writing_smelly_fish():
    reader = Reader("05_smelly_fish", "class Sniffer", "class SmellyFish", "class Sniffer")
    (line,) = reader.run("class SmellTester")
    assert wrong_claims([line]) == []
    with pytest.raises(OceanError, match="class SmellyFish"):
        reader.run_source("tank.add(SmellyFish())\ntank.step()")
    reader.run("class SmellyFish")
    reader["ocean"].step()


def test_05_an_endless_loop_in_the_sniffer_is_stopped_and_named(monkeypatch):
    monkeypatch.setattr("ocean_widgets.engine.guard.PATIENCE", 0.3)
    reader = Reader("05_smelly_fish")
    reader.run("class Sniffer", ("here = here.neighbor", "here.neighbor"))
    with pytest.raises(OceanError, match=r"(?s)endless loop.*num_steps_to_location"):
        reader.run("class StepTester")


def test_06_a_bug_turns_twice_and_tired_bugs_walk_their_limits():
    reader = Reader("06_slow_bug", 'Bug("red"), (1, 1)')
    reader["garden"].step(4)
    assert reader["garden"].actors(reader["Bug"])[0].location == (0, 2)
    assert reader["garden"].counts["Flower"][-1] == 2
    reader.run("class TiredBug")
    reader["garden"].step(9)
    assert {bug.location for bug in reader["garden"].actors(reader["Bug"])} == {(3, 1), (1, 3), (5, 5)}


def test_06_the_trace_shows_when_a_bug_acts_and_what_it_leaves():
    assert {"Bug.act", "Bug.make_trail"} <= set(called(Reader("06_slow_bug", "meadow.trace(bug)")))


def test_06_the_remainder_is_0_for_every_fourth_number_and_3_at_most():
    assert "".join(line[-1] for line in Reader("06_slow_bug").run("% 4 is")) == "0123012301"


def test_06_snails_written_as_the_note_says_go_2_and_5_squares():
    reader = Reader("06_slow_bug")
    reader.run_source(
        "class Snail(Bug):\n"
        "    def __init__(self, color='brown', wait=5):\n"
        "        super().__init__(color)\n"
        "        self.wait, self.counter = wait, 0\n"
        "    def act(self):\n"
        "        if self.counter % self.wait == self.wait - 1:\n"
        "            super().act()\n"
        "        self.counter += 1\n"
        "world = World(11, 7)\n"
        "snails = [world.add(Snail(), (10, 1)), world.add(Snail('pink', wait=2), (10, 3))]\n"
        "world.step(10)"
    )
    assert [10 - snail.location.row for snail in reader["snails"]] == [2, 5]


def test_06_a_slow_bug_walls_itself_into_the_center_within_200_steps():
    reader = Reader("06_slow_bug", "class SlowBug", "(4, 0)")
    reader["garden"].step(200)
    assert reader["garden"].actors(reader["SlowBug"])[0].location == (2, 2)
    assert reader["garden"].counts["Rock"][-1] == 24


def test_07_the_order_of_calls_and_the_color_that_is_not_kept():
    reader = Reader("07_fast_bug")
    assert reader.run("class ChattyBug") == ["act begins", "moving", "act ends"]
    assert "super()" in "".join(reader.run("class ChattyBug", ('print("act begins")\n        super()', "self")))
    first, second, third = reader.run("Color(200")
    assert first == second != third


def test_07_the_reckless_bug_falls_off_in_step_3():
    with pytest.raises(OceanError, match=r"(?s)outside the world.*Step 3"):
        Reader("07_fast_bug", "class RecklessBug")["garden"].step(3)


def test_07_a_fast_bug_is_twice_a_bug_and_a_turbo_bug_four_times():
    reader = Reader("07_fast_bug", "class FastBug")
    reader.run("meadow.trace(speedy)")
    order = [name for name in called(reader) if name in ("Bug.act", "Bug.move", "Bug.turn")]
    assert order == ["Bug.act", "Bug.move", "Bug.act", "Bug.turn"]
    slow, fast = reader.run("def walk")
    assert f"Fast{slow}" == fast
    reader.run("class TurboBug")
    reader["garden"].step()
    assert [bug.location.col for bug in reader["garden"].actors(reader["Bug"])] == [1, 2, 4]


def test_08_only_the_crabs_are_counted_and_only_the_lucky_fish_is_left():
    reader = Reader("08_fish", "class Fish")
    assert reader.run("class Crab") == ["Crabs: 3", "Starfish: 0"]
    assert reader.run("class Octopus") == ["Olive, who is looking North"]
    numbers = [int(line.split()[0]) for line in reader.run("print(Fish())")]
    assert numbers == [numbers[0], numbers[0] + 1, numbers[0] + 2]
    reader.run("class ChildlessFish")
    reader["ocean"].step(100)
    assert reader["ocean"].actors() == [reader["lucky"]]


def test_08_untouched_it_says_only_what_is_still_to_do():
    reader = Reader("08_fish", edition="student")
    start = next(number for number, cell in enumerate(reader.cells) if "class Fish" in cell)
    for cell in reader.cells[start:]:
        reader.run_source(cell)
        if isinstance(reader.shown, Ocean):
            assert {str(fish) for fish in reader.shown.actors(reader["Fish"])} <= {"? facing ?"}
            assert all(line.startswith("Still to do") for line in reader.run_source(f"{cell}\nocean.step(3)"))
        elif cell.startswith("check("):
            assert reader.shown.status == "unfinished"
            assert "✗" not in str(reader.shown)


PIECES = ("class Sun", "class Water", "class School", "class Octopus", "class Shark")


def test_09_the_extra_game_keeps_the_students_ending():
    extras = ("class DriftingSun", "class WavyWater", "class ReachingOctopus", "class FierceShark", "class Scoreboard")
    game = Reader("09_octopus_game", *PIECES, "class ShortGame", *extras, "    sun=DriftingSun(),").shown
    game.score = 200
    game.step()
    assert game.stopped


def test_09_a_game_ends_at_200_points_or_after_30_seconds():
    game = Reader("09_octopus_game", *PIECES, "class ShortGame")["game"]
    game.move_mouse(790, 10)
    game.step(1000)
    assert (game.stopped, game.step_count) == (True, 901)
    game.reset()
    while not game.stopped:
        game.move_mouse(game.school.x, game.school.y)
        game.step()
    assert game.score == 200
    assert game.step_count < 900


def test_09_an_octopus_in_the_corner_is_caught_in_every_frame():
    extras = ("class DriftingSun", "class WavyWater", "class ReachingOctopus", "class FierceShark", "class Scoreboard")
    game = Reader("09_octopus_game", *PIECES, *extras, "class ShortGame", "sun=DriftingSun(),").shown
    game.move_mouse(790, 590)
    game.step(40)
    before = game.score
    game.step(5)
    assert game.score == before - 500


def test_09_the_bubble_rises_and_the_shark_slows_down():
    reader = Reader("09_octopus_game", "class Bubble")
    reader["sea"].step(10)
    assert reader["sea"].sprites()[0].y == 110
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
    scene = reader["sea"]
    scene.step()
    clam, pearl = scene.sprites()
    while pearl.scene is not None:
        scene.press("ArrowLeft" if pearl.x < clam.x - 15 else "ArrowRight" if pearl.x > clam.x + 15 else " ")
        scene.step()
    assert clam.caught == 1
