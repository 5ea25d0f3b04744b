"""The finished game, played without a browser."""

import math

import pytest

from ocean_widgets import OctopusGame, demo
from ocean_widgets.engine.simulation import engine_of
from ocean_widgets.solutions import Octopus, School, Scoreboard, Shark, Sun, Water
from tests.curriculum.hints import GAME


def finished_game(seed=1):
    return OctopusGame(
        sun=Sun(), water=Water(), school=School(), shark=Shark(), octopus=Octopus(), scoreboard=Scoreboard(), seed=seed
    )


def play(game, frames):
    """Swim in a wide circle, and return the picture after each frame."""
    pictures = []
    for frame in range(frames):
        game.move_mouse(400 + 250 * math.cos(frame / 12), 330 + 150 * math.sin(frame / 12))
        game.step()
        pictures.append(engine_of(game).frame().shapes)
    return pictures


def test_the_shark_covers_a_tenth_of_the_way_in_each_frame():
    game = finished_game()
    game.shark.y = 400
    game.step()
    assert (game.shark.x, game.shark.y) == pytest.approx((140, 380))
    game.step()
    assert (game.shark.x, game.shark.y) == pytest.approx((176, 362))


def test_a_catch_costs_100_and_is_black_for_one_frame():
    game = finished_game()
    game.step(20)
    assert game.score == 0
    game.step()
    assert (game.score, game.background, game.shark.x, game.shark.y) == (-100, "black", 800, 600)
    game.step()
    assert (game.score, game.background) == (-100, (200, 200, 255))


def test_a_click_costs_50_and_the_shark_has_left_the_corner_by_the_end_of_the_frame():
    game = finished_game()
    game.click(500, 200)
    game.step()
    assert (game.score, game.shark.x, game.shark.y) == (-50, 770, 560)


def test_an_octopus_in_the_corner_is_caught_in_every_frame():
    game = finished_game()
    game.move_mouse(800, 600)
    game.step()
    game.click(800, 600)
    game.step(5)
    assert game.score == -50 - 5 * 100


def test_the_octopus_eats_one_fish_a_frame_and_then_a_new_school_comes():
    game = OctopusGame(school=School(), octopus=Octopus(), seed=1)
    game.move_mouse(10, 205)
    counts = []
    for _ in range(6):
        game.step()
        counts.append(game.school.count)
    assert (counts, game.score) == ([5, 4, 3, 2, 1, 0], 120)
    game.step()
    assert game.school.x == game.school.count * 50 + 3 > 100


def test_a_player_who_keeps_moving_can_outswim_the_shark_and_score():
    game = finished_game()
    play(game, 300)
    assert game.score > 0


def test_the_same_seed_and_reset_each_repeat_the_game():
    game = finished_game()
    first = play(game, 220)
    game.reset()
    assert (game.score, game.mouse_x, game.mouse_y) == (0, 500, 200)
    assert play(game, 220) == first
    assert play(finished_game(), 220) == first
    assert play(finished_game(seed=2), 220) != first


def test_drawing_changes_nothing_and_stays_light():
    game = finished_game()
    pictures = play(game, 60)
    before = [dict(vars(piece)) for piece in game.sprites()]
    assert engine_of(game).frame().shapes == pictures[-1]
    assert [vars(piece) for piece in game.sprites()] == before
    assert max(map(len, pictures)) < 300


@pytest.mark.parametrize("name", ["octopus_game", *GAME])
def test_each_demo_is_a_fresh_game_with_its_own_piece_in_place(name):
    game, slot = demo(name), name.partition("_")[0]
    assert game.step_count == 0
    assert type(getattr(game, slot)).__name__.endswith(slot.title())
    assert play(game, 3)[-1]


def test_play_waits_for_the_pointer_only_when_there_is_a_shark():
    assert (engine_of(finished_game()).lead_in, engine_of(OctopusGame(school=School())).lead_in) == (3, 0)
