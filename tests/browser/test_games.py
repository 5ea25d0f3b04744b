"""Boxes, pictures and a view as the browser paints them; clicks on a grid; and the gallery's games."""

from playwright.sync_api import expect

from tests.browser.scenes import BLUE, RED
from tests.browser.server import wait_until
from tests.browser.test_gallery import cells
from tests.gallery.players import GAMES

GARDEN = """
    class Garden(World):
        def on_click(self, location):
            clicks.append(tuple(location))
    clicks, garden = [], Garden(4, 4)
    garden.background = "blue"
    garden.add(Rock(), (1, 2))
    garden.show(speed=30)"""


def start(lab, name):
    player = lab.show(cells(*GAMES[name]))
    player.press("Play")
    player.wait_for_steps(1)
    return player


def expect_ending(player, words):
    expect(player.root.locator(".ow-stopped")).to_contain_text(words)


def test_boxes_and_pictures_are_stretched_and_a_click_is_in_the_scene(lab):
    player = lab.show("""
        import PIL.Image
        halves = PIL.Image.new("RGB", (80, 40), "red")
        halves.paste("blue", (40, 0, 80, 40))
        halves.save("halves.png")

        class Level(Scene):
            def on_click(self, x, y):
                self.clicked = x, y
        level = Level(9000, 200, view=(400, 200))
        level.background, level.clicked, level.view_x = "halves.png", None, 4200
        level.add(Mover(4300, 100, width=20, height=160, color="white", heading=45))
        level.add(Mover(4500, 100, width=40, height=160, image="halves.png"))
        level""")
    expected = {(50, 100): BLUE, (100, 25): (255, 255, 255), (115, 100): BLUE, (310, 25): BLUE, (310, 10): RED}
    for point, color in expected.items():
        player.expect_pixel(*point, color)
    player.press("Play")
    player.wait_for_steps(1)
    lab.page.mouse.click(*player.spot(50, 60))
    wait_until(lambda: lab.value("level.clicked") == (4250, 60), "the click to arrive")


def test_clicks_go_to_a_playing_world_unless_inspect_is_on(lab):
    player = lab.show(GARDEN)
    player.expect_cell(3, 3, BLUE)
    player.press("Play")
    lab.page.mouse.click(*player.cell_spot(1, 2))
    lab.page.keyboard.press("ArrowDown")
    lab.page.keyboard.press("Enter")
    wait_until(lambda: lab.value("clicks") == [(1, 2), (2, 2)], "the click and the key to arrive")
    expect(player.inspector).to_be_hidden()
    player.press("Tools", "Inspect")
    lab.page.mouse.click(*player.cell_spot(1, 2))
    expect(player.inspector).to_contain_text("Rock")
    player.wait_for_steps(2)
    assert len(lab.value("clicks")) == 2


def test_a_tap_clicks_on_a_grid_and_each_pong_player_has_buttons(relayed_lab):
    lab = relayed_lab
    player = lab.show(GARDEN)
    player.button("Play").tap()
    lab.page.touchscreen.tap(*player.cell_spot(3, 0))
    wait_until(lambda: lab.value("clicks") == [(3, 0)], "the tap to arrive")
    lab.clear()
    player = start(lab, "pong")
    expect(player.root.get_by_role("group", name="Game keys").get_by_role("button")).to_have_text(
        ["W", "S", "Up", "Down"]
    )
    player.button("W").tap()
    wait_until(lambda: lab.value("pong.left.y") < 250, "the paddle to move")


def test_flappy_bird_starts_with_space_and_ends_on_the_ground(lab):
    player = start(lab, "flappy")
    lab.page.keyboard.press("Space")
    expect_ending(player, "You scored 0")


def test_two_players_move_their_paddles_at_once_and_one_wins(lab):
    player = start(lab, "pong")
    lab.page.keyboard.down("w")
    lab.page.keyboard.down("ArrowDown")
    wait_until(lambda: lab.value("pong.left.y < 100 and pong.right.y > 400"), "both paddles to move")
    lab.value("1", "pong.left.score = pong.right.score = 4")
    expect_ending(player, "wins!")
    lab.page.keyboard.up("w")
    lab.page.keyboard.up("ArrowDown")


def test_a_click_serves_in_breakout_and_the_last_ball_ends_it(lab):
    player = start(lab, "breakout")
    lab.value("1", "breakout.balls = 1")
    lab.page.mouse.click(*player.spot(315, 300))
    wait_until(lambda: lab.value("len(breakout.sprites(Brick))") < 23, "a brick to break")
    lab.page.mouse.move(*player.spot(2, 300))
    expect_ending(player, "Game over")


def test_the_snake_comes_into_view_turns_and_ends_at_a_wall(lab):
    # It is slowed, so that a key that is late still comes before the wall.
    player = lab.show(cells(*GAMES["snake"]).replace("speed=7", "speed=2"))
    player.button("Play").evaluate("button => button.scrollIntoView({block: 'end'})")
    expect(player.canvas).not_to_be_in_viewport(ratio=0.5)
    player.press("Play")
    expect(player.canvas).to_be_in_viewport(ratio=0.99)
    player.wait_for_steps(1)
    lab.page.keyboard.press("ArrowDown")
    expect_ending(player, "You scored")
    assert lab.value("snake.head.location.row") == 13


def test_the_hero_runs_and_jumps_and_the_view_follows_until_the_game_ends(lab):
    player = start(lab, "platformer")
    lab.page.keyboard.down("ArrowRight")
    lab.page.keyboard.down("Space")
    wait_until(lambda: lab.value("platformer.view_x") > 0, "the hero to get over the first bricks")
    expect_ending(player, "Game over")
    lab.page.keyboard.up("ArrowRight")
    lab.page.keyboard.up("Space")
