"""Remake the README's pictures. Run it from the top of a checkout that has the test extra and Chromium."""

import re
import sys
from pathlib import Path

from ocean_widgets import Minnow, Ocean, Rock
from ocean_widgets.solutions import DarterFish, SmartHungryFish

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent))


def animation() -> None:
    ocean = Ocean(rows=5, cols=12, seed=3)
    shark = ocean.add(SmartHungryFish(), (4, 0))
    shark.reserve, shark.color = 40, "slategray"
    ocean.add(DarterFish(direction="east"), (0, 3))
    for place in [(2, 4), (3, 8)]:
        ocean.add(Rock("gray"), place)
    for _ in range(9):
        ocean.add(Minnow())
    ocean.save(DOCS / "hunt.gif", steps=20, speed=3)


def screenshot() -> None:
    """The README's own example, in JupyterLab, with one fish being inspected."""
    from tests.benchmarks.stage import jupyter
    from tests.browser.lab import Lab, Player, write_notebook

    example = re.findall(r"```python\n(.*?)\n```", (DOCS.parent / "README.md").read_text("utf-8"), re.DOTALL)[0]
    with jupyter() as (browser, server):
        write_notebook(server.root / "fish.ipynb", example)
        lab = Lab(browser, server, name="fish.ipynb", viewport={"width": 1480, "height": 1200}, device_scale_factor=1.5)
        player = Player(lab.run_again(0)).ready()
        lab.page.emulate_media(reduced_motion="reduce")
        lab.page.mouse.click(*player.cell_spot(2, 1))
        player.inspector.wait_for()
        player.press(*["Step"] * 4)
        player.expect_step(4)
        lab.page.mouse.move(0, 0)
        player.ready().root.screenshot(path=DOCS / "player.png")
        lab.close()


if __name__ == "__main__":
    animation()
    screenshot()
