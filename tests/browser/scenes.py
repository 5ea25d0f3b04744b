"""Cells that several browser tests run."""

RED, YELLOW, BLUE, BLACK = (255, 0, 0), (255, 255, 0), (0, 0, 255), (0, 0, 0)

# It fills its cell with one colour, so that a pixel tells exactly where it is.
BLOCK = """
class Block(Actor):
    color = "red"
    direction = "east"

    def __init__(self):
        super().__init__()
        self.age = 0

    def act(self):
        self.age += 1
        if self.world.is_empty(self.ahead()):
            self.move_to(self.ahead())
        else:
            self.turn_around()

    def draw(self, pen):
        pen.rect(-45, -45, 90, 90)

    def double_age(self):
        return 2 * self.age
"""

ONE_BLOCK = f"""{BLOCK}
ocean = Ocean(3, 8, seed=1)
block = ocean.add(Block(), (1, 0))
ocean
"""

MINNOWS = """
ocean = Ocean(6, 8, seed=1)
for _ in range(8):
    ocean.add(Minnow())
ocean.show(speed=30)
"""

# Playing, but with nothing scheduled: only a message from the browser can start it again.
IS_WAITING = "[(each.playback.playing, each._clock._timer) for each in players] == [(True, None)]"
PLAYERS = "from ocean_widgets.widgets.open_players import _shown_in as players"

# It is for a kernel of the test's own, since it leaves the loop guard less patient.
STUCK = """
from ocean_widgets.engine import guard
guard.PATIENCE = 0.5

class Stuck(Minnow):
    def act(self):
        while True: pass

sea = Ocean(2, 2)
sea.add(Stuck())
sea
"""

# A dot that follows the mouse, and writes down every click and key.
DOT = """
class Dot(Sprite):
    def __init__(self):
        super().__init__(50, 50)
        self.clicks, self.keys = [], []

    def act(self):
        self.x, self.y = self.scene.mouse_x, self.scene.mouse_y

    def draw(self, pen):
        pen.circle(self.x, self.y, 30, fill="red")

    def on_click(self, x, y):
        self.clicks.append((x, y))

    def on_key(self, key):
        self.keys.append(key)

scene = Scene(600, 300)
dot = scene.add(Dot())
scene
"""

# A method that a cell calls directly: each call, and what its message says.
SHELL = """
class Shell:
    width = 3

    def grow(self):
        while self.width > 0:
            self.width += 1

    def size(self):
        return self.widht
"""
DIRECT_CALLS = {
    "Shell().grow()": ["Shell was stopped", "endless loop", "while self.width > 0:"],
    "Shell().size()": ["Shell has nothing called widht", "Did you mean", "In size, line 9"],
}
