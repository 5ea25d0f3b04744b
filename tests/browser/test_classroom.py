"""What a classroom does to a Player."""

from playwright.sync_api import expect

from tests.browser.lab import PANEL, Player
from tests.browser.scenes import IS_WAITING, MINNOWS, ONE_BLOCK, PLAYERS, RED
from tests.browser.server import wait_until

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTICE_A_DROP = f"""() => {{
    {PANEL}.sessionContext.connectionStatusChanged.connect((_, now) => window.wasDropped ||= now !== "connected");
}}"""


def last_player(lab):
    return Player(lab.page.locator(".jp-Cell").last).ready()


def test_the_picture_comes_back_after_a_reload_and_after_a_restart_its_advice_works(lab):
    lab.run("from ocean_widgets import *")
    player = lab.show(ONE_BLOCK)
    player.press("Step")
    player.expect_step(1)
    lab.reload()
    player = last_player(lab)
    player.expect_step(1)
    player.expect_cell(1, 1, RED)
    player.set_speed(20)
    player.press("Play")
    player.wait_for_steps(2)
    lab.reload()
    player = last_player(lab)
    player.wait_for_steps(10)
    player.pause()
    player.expect_cell(*lab.value("tuple(block.location)"), RED)

    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(player.root).to_contain_text("run the cells from the top: Run, then Run All Cells")
    lab.wait_for_kernel()
    lab.command("notebook:run-all-cells")
    player = Player(lab.page.locator(".jp-Cell").nth(2))
    player.expect_step(0)
    player.ready().press("Step")
    player.expect_cell(1, 1, RED)


def test_play_goes_on_once_a_dropped_connection_is_restored(relayed_lab):
    lab, relay = relayed_lab, relayed_lab.relay
    player = lab.show(ONE_BLOCK)
    player.set_speed(30)
    player.press("Play")
    player.wait_for_steps(5)
    lab.page.evaluate(NOTICE_A_DROP)
    relay.cut()
    lab.page.wait_for_function("window.wasDropped")
    lab.wait_for_kernel()
    player.wait_for_steps(60)
    player.pause()
    player.expect_cell(*lab.value("tuple(block.location)"), RED)


def test_a_hidden_tab_stops_the_clock_until_it_is_seen_again(lab):
    player = lab.show(MINNOWS)
    player.press("Play")
    player.wait_for_steps(3)
    try:
        lab.page.evaluate(HIDE, True)
        wait_until(lambda: lab.value(IS_WAITING, PLAYERS), "the clock to stop")
    finally:
        lab.page.evaluate(HIDE, False)
    player.wait_for_steps(40)


def test_a_closed_tab_stops_the_clock(lab, request):
    player = lab.show(MINNOWS)
    player.press("Play")
    player.wait_for_steps(3)
    kernel = lab.kernel_client()
    request.addfinalizer(kernel.stop_channels)
    lab.page.close()
    request.addfinalizer(lab.open)

    def is_waiting():
        reply = kernel.execute(PLAYERS, user_expressions={"it": IS_WAITING}, silent=True, reply=True, timeout=30)
        return reply["content"]["user_expressions"]["it"]["data"]["text/plain"] == "True"

    wait_until(is_waiting, "the clock to stop")


def test_five_worlds_play_at_once_without_disturbing_each_others_luck(lab):
    cell = lab.run("""
        def make():
            ocean = Ocean(2, 8, seed=4)
            for _ in range(4):
                ocean.add(Minnow())
            return ocean
        oceans = [make() for _ in range(5)]
        for ocean in oceans:
            ocean.show(speed=12)""")
    players = [Player(cell, number).ready() for number in range(5)]
    for player in players:
        player.press("Play")
    for player, goal in [(each, each.step + 15) for each in players]:
        player.wait_for_step(goal)
    for player in players:
        player.pause()
    alone = "twins = [make() for _ in oceans]\nfor twin, ocean in zip(twins, oceans): twin.step(ocean.step_count)"
    assert lab.value("[str(each) for each in twins]", alone) == lab.value("[str(each) for each in oceans]")


def test_hammering_on_the_buttons_loses_no_step_and_leaves_it_working(lab):
    player = lab.show(ONE_BLOCK)
    hammer = "(root, presses) => presses.forEach(number => root.querySelectorAll('button')[number].click())"
    play, step, back, reset = range(4)
    player.root.evaluate(hammer, [play, step, play, play, back, reset, step, play, back, play] * 20 + [reset])
    player.root.evaluate(hammer, [step] * 35)
    player.expect_step(35)
    expect(player.button("Play")).to_be_visible()
    assert lab.value("ocean.step_count, block.age") == (35, 35)
    player.expect_cell(*lab.value("tuple(block.location)"), RED)


def test_when_a_step_takes_half_a_second_pause_allows_one_more_at_most(lab):
    player = lab.show("""
        import time
        began = []
        class Slow(Minnow):
            def act(self):
                began.append(time.time())
                time.sleep(0.5)
        ocean = Ocean(2, 2)
        ocean.add(Slow())
        ocean.show(speed=60)""")
    player.press("Play")
    player.wait_for_steps(2)
    pressed = player.button("Pause").evaluate("button => { button.click(); return Date.now() / 1000 }")
    player.wait_until_paused()
    assert sum(moment > pressed for moment in lab.value("began")) <= 1


def test_a_print_in_every_act_of_2000_fish_stays_bounded(lab):
    player = lab.show("""
        class Chatty(Minnow):
            def act(self):
                print("I am at", self.location)
                super().act()
        ocean = Ocean(100, 100)
        for _ in range(2000):
            ocean.add(Chatty())
        ocean.show(speed=60)""")
    player.press("Play")
    player.wait_for_steps(30)
    player.pause()
    expect(player.printed).to_contain_text("earlier lines are not shown")
    assert len(player.printed.text_content().splitlines()) == 101
    assert "rate exceeded" not in lab.server.log.read_text()


def test_a_new_world_works_after_close_all_and_so_does_the_old_one(lab):
    lab.show(MINNOWS).press("Play")
    lab.run("import ipywidgets\nipywidgets.Widget.close_all()\nold = ocean")
    player = lab.show(ONE_BLOCK)
    player.press("Step")
    player.expect_cell(1, 1, RED)
    player = lab.show("old")
    player.press("Play")
    player.wait_for_steps(1)


def test_html_in_a_students_words_shows_as_text(lab):
    words = "<img src=x onerror='window.broken = true'><b>bold</b>"
    player = lab.show(f"""
        WORDS = {words!r}
        class Sly(Actor):
            def __str__(self):
                return WORDS
            def act(self):
                self.note = WORDS[-11:]
                print(WORDS)
                todo(WORDS)
                raise ValueError(WORDS)
        ocean = Ocean(2, 2)
        ocean.add(Sly(), (0, 0))
        ocean""")
    player.press("Step")
    expect(player.problem).to_contain_text(words)
    lab.page.mouse.click(*player.cell_spot(0, 0))
    for place in (player.tooltip, player.inspector, player.printed):
        expect(place).to_contain_text(words)
    expect(player.root.locator("img, b")).to_have_count(0)
    assert lab.page.evaluate("window.broken") is None
