"""OctopusGame by itself: its slots, stand-ins, sky and refusals."""

import inspect

import pytest

from ocean_widgets import Minnow, OceanError, OctopusGame, Sprite
from ocean_widgets.engine.simulation import engine_of

SLOTS = ("sun", "water", "school", "shark", "octopus", "scoreboard")
SKY = (200, 200, 255)


class Diarist(Sprite):
    def __init__(self, name, diary):
        self.name, self.diary = name, diary

    def act(self):
        self.diary.append(self.name)

    def draw(self, pen):
        pen.text(self.name, 0, 0)


def words_in(game):
    return [shape.words for shape in engine_of(game).frame().shapes if shape.kind == "text"]


def test_a_new_game_has_the_stated_figures():
    game = OctopusGame()
    assert (game.width, game.height, game.surface, game.score) == (800, 600, 100, 0)
    assert (game.mouse_x, game.mouse_y, game.background) == (500, 200, SKY)


def test_pieces_act_and_are_drawn_in_a_fixed_order_however_they_are_given():
    diary = []
    game = OctopusGame(**{slot: Diarist(slot, diary) for slot in reversed(SLOTS)})
    game.step()
    assert diary == words_in(game) == list(SLOTS)


def test_each_empty_slot_has_a_labelled_stand_in():
    assert words_in(OctopusGame()) == ["sun", "water", "school of 6", "shark", "octopus", "scoreboard: 0"]


def test_stand_ins_sit_still_except_that_the_octopus_follows_the_mouse():
    game = OctopusGame()
    game.move_mouse(10, 210)
    game.step(20)
    places = [(piece.x, piece.y) for piece in (game.sun, game.school, game.shark, game.octopus)]
    assert places == [(300, 50), (0, 200), (100, 360), (10, 210)]
    assert (game.school.count, game.school.spacing, game.score) == (6, 50, 0)


def test_the_sky_comes_back_before_every_frame_and_before_its_clicks():
    class Switch(Sprite):
        def on_click(self, x, y):
            self.scene.background = "black"

    game = OctopusGame(shark=Switch())
    game.click(1, 1)
    game.step()
    assert game.background == "black"
    game.step()
    assert game.background == SKY


def test_assigning_to_a_slot_swaps_the_piece_and_keeps_the_order():
    diary = []
    game = OctopusGame(shark=Diarist("shark", diary))
    game.add(Diarist("crab", diary))
    game.sun = sun = Diarist("sun", diary)
    game.step()
    assert diary == ["sun", "shark", "crab"]
    game.sun = None
    assert sun.scene is None
    assert len(game.sprites()) == 7


def test_reset_brings_back_a_piece_that_was_swapped_out():
    first = Sprite()
    game = OctopusGame(sun=first)
    game.step()
    game.sun = Sprite()
    game.reset()
    assert game.sun is game.sprites()[0] is first


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda: OctopusGame(sun=Sprite), "Add parentheses:    sun=Sprite()"),
        (lambda: OctopusGame(shark=Minnow()), "class Shark(Sprite):"),
        (lambda: OctopusGame(water="blue"), "The game's water must be a Sprite, and 'blue' is not one."),
        (lambda: OctopusGame(Sprite()), "OctopusGame(sun=Sun(), water=Water())"),
        (lambda: OctopusGame(octupus=Sprite()), 'Did you mean "octopus"?'),
        (lambda: OctopusGame(crab=Sprite()), "The slots are sun, water, school, shark, octopus, scoreboard."),
        (lambda: OctopusGame(sun=(one := Sprite()), shark=one), "cannot be both the sun and the shark"),
        (lambda: OctopusGame(sun=OctopusGame(sun=Sprite()).sun), "Make a new one:    sun=Sprite()"),
        (lambda: setattr(OctopusGame(), "shark", Sprite), "Add parentheses:    shark=Sprite()"),
    ],
)
def test_a_bad_piece_is_refused_in_plain_words(start, words):
    with pytest.raises(OceanError) as refusal:
        start()
    assert words in str(refusal.value)


def test_a_refused_game_leaves_its_good_pieces_free():
    sun = Sprite()
    with pytest.raises(OceanError):
        OctopusGame(sun=sun, shark=Sprite)
    assert OctopusGame(sun=sun).sun is sun


def test_help_lists_the_slots():
    assert list(inspect.signature(OctopusGame).parameters) == [*SLOTS, "seed"]
