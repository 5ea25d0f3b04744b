"""Driving a notebook, and the Players in it, in Chromium."""

import ast
import contextlib
import os
import re
import shutil
import textwrap
import uuid
from pathlib import Path

import nbformat
from jupyter_client import BlockingKernelClient
from playwright.sync_api import expect

from tests.browser.scenes import DIRECT_CALLS, SHELL
from tests.browser.server import wait_until

NO_CHROMIUM = "These tests need Chromium. Run `python -m playwright install chromium`, or put chromium on PATH."
PANEL = "window.jupyterapp.shell.currentWidget"

expect.set_options(timeout=30_000)


def find_chromium(playwright, *, whole=False):
    """The browser named by CHROMIUM, or one on PATH, or Playwright's own; None if there is none.

    Chromium's headless shell paints the same pages for less work. A benchmark asks for the `whole` browser.
    """
    first = os.environ.get("CHROMIUM", "chromium" if whole else "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    candidates = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def write_notebook(path, *sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(textwrap.dedent(each)) for each in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, path)


class Lab:
    """One notebook in one page: a new empty one, or the `name` that is already in the server's folder."""

    def __init__(self, browser, server, *, name=None, port=None, route="lab/tree", **context):
        self.server = server
        self.name = name or f"{uuid.uuid4().hex[:8]}.ipynb"
        if name is None:
            write_notebook(server.root / self.name, "")
        self.size = context.pop("viewport", {"width": 1400, "height": 1000})
        self.context = browser.new_context(viewport=self.size, **context)
        self.context.set_default_timeout(60_000)
        # Each page gets a workspace of its own, or it would reopen the notebooks of those before it.
        route = route.replace("lab/", f"lab/workspaces/{uuid.uuid4().hex[:8]}/")
        self.url = server.url(f"{route}/{self.name}", port)
        self.open()

    def open(self):
        self.page = self.context.new_page()
        self.page.goto(self.url)
        self.wait_for_kernel()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'")
        self.page.evaluate("window.jupyterapp.restored.then(() => {})")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
        self.value("1")

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    @contextlib.contextmanager
    def another_tab(self, command, **arguments):
        """In this block, the tab that the command opens is in front of the notebook."""
        self.page.evaluate(f"() => {{ window.notebook = {PANEL} }}")
        self.command(command, **arguments)
        self.page.wait_for_function(f"{PANEL} !== notebook")
        try:
            yield
        finally:
            self.page.evaluate(f"() => {{ {PANEL}.dispose(); jupyterapp.shell.activateById(notebook.id) }}")
            self.page.wait_for_function(f"{PANEL} === notebook")

    def run(self, source, *, wait=True):
        """Add a cell and run it. Returns the cell."""
        index = self.page.evaluate(
            f"""source => {{
                const cells = {PANEL}.model.sharedModel;
                cells.addCell({{cell_type: "code", source, metadata: {{trusted: true}}}});
                return cells.cells.length - 1;
            }}""",
            textwrap.dedent(source).strip(),
        )
        return self.run_again(index, wait=wait)

    def run_again(self, index=-1, *, wait=True):
        index = self.page.evaluate(
            f"""async ([index, wait]) => {{
                const notebook = {PANEL}.content;
                notebook.activeCellIndex = index = index < 0 ? notebook.widgets.length + index : index;
                notebook.deselectAll();
                await notebook.scrollToItem(index);
                const running = jupyterapp.commands.execute("notebook:run-cell");
                if (wait) await running;
                return index;
            }}""",
            [index, wait],
        )
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def show(self, source):
        """Run a cell that shows a world, and return its Player once the browser has painted it."""
        return Player(self.run(source)).ready()

    def value(self, expression, code=""):
        """Evaluate a literal in the kernel, without running a cell."""
        result = self.page.evaluate(
            f"""async ([it, code]) => {{
                const request = {{code, silent: true, user_expressions: {{it: `repr((${{it}}))`}}}};
                return (await {PANEL}.sessionContext.session.kernel.requestExecute(request).done).content;
            }}""",
            [expression, textwrap.dedent(code)],
        )
        assert result["status"] == "ok" and result["user_expressions"]["it"]["status"] == "ok", result
        return ast.literal_eval(ast.literal_eval(result["user_expressions"]["it"]["data"]["text/plain"]))

    def clear(self):
        """Leave an empty notebook, with only the library's names in its kernel."""
        self.value(
            "1",
            """
            import ipywidgets
            ipywidgets.Widget.close_all()
            get_ipython().reset(new_session=False)
            from ocean_widgets import *
            __import__("gc").freeze()  # or the next reset would collect through every library again
            """,
        )
        self.page.evaluate(f"() => {{ const it = {PANEL}.model.sharedModel; it.deleteCellRange(1, it.cells.length) }}")
        self.page.mouse.move(0, 0)
        self.resize(**self.size)
        self.page.emulate_media(reduced_motion="no-preference")

    def resize(self, width, height):
        """Change the window's size, and wait until JupyterLab has laid itself out. `clear` puts it back."""
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate("async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) }")

    def kernel_client(self):
        """A way to reach the kernel that needs no page."""
        kernel = self.page.evaluate(f"{PANEL}.sessionContext.session.kernel.id")
        client = BlockingKernelClient()
        client.load_connection_file(str(self.server.runtime / f"kernel-{kernel}.json"))
        client.start_channels()
        return client

    def close(self):
        if not self.page.is_closed():
            self.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
        self.context.close()


class Player:
    """The Player in a cell, found by the roles and names that a user would know it by."""

    def __init__(self, cell, number=0):
        self.cell = cell
        self.page = cell.page
        self.root = cell.locator(".ow-player").nth(number)
        self.picture = self.root.get_by_role("application")
        self.canvas = self.root.locator("canvas")
        self.status = self.root.locator(".ow-status")
        self.tooltip = self.root.locator(".ow-tooltip")
        self.inspector = self.root.get_by_role("group", name="Inspector")
        self.problem = self.root.locator(".ow-messages").get_by_role("alert")
        self.printed = self.root.get_by_role("log", name="Printed")

    def ready(self):
        expect(self.canvas).to_be_visible()
        wait_until(lambda: self.canvas.evaluate(SETTLED), "the picture to be painted at the page's size")
        self.root.evaluate("root => root.scrollIntoView({block: 'nearest'})")
        return self

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def pause(self):
        self.press("Pause")
        self.wait_until_paused()

    def wait_until_paused(self):
        """The button changes at once; this waits for the kernel's own word."""
        expect(self.root).to_have_attribute("data-playing", "false")

    def set_speed(self, speed):
        self.root.get_by_role("slider", name="Speed").fill(str(speed))

    @property
    def step(self):
        return int(re.match(r"Step (\d+)", self.status.text_content())[1])

    def expect_step(self, step):
        expect(self.root.locator(".ow-step")).to_have_text(f"Step {step}")

    def wait_for_steps(self, count):
        self.wait_for_step(self.step + count)

    def wait_for_step(self, goal):
        """That step, or a later one."""
        wait_until(lambda: self.status.evaluate(REACHES, goal), f"step {goal}")

    def shares(self, x, y):
        """Where a point, in cells or in a scene's pixels, lies as shares of the canvas."""
        layout = self.picture.evaluate("picture => JSON.parse(picture.dataset.layout)")
        offsets = (x - layout["left"], "width"), (y - layout["top"], "height")
        return [(layout["margin"] + at * layout["unit"]) / layout[size] for at, size in offsets]

    def spot(self, x, y):
        """Where a point is on the page."""
        self.picture.scroll_into_view_if_needed()
        box, (across, down) = self.canvas.bounding_box(), self.shares(x, y)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def cell_spot(self, row, col):
        return self.spot(col + 0.5, row + 0.5)

    def pixel(self, x, y):
        return tuple(self.canvas.evaluate(PIXEL, self.shares(x, y)))

    def expect_pixel(self, x, y, color):
        """Wait until that point has about that colour. Built-in images are shaded a little."""
        wait_until(lambda: is_near(self.pixel(x, y), color), f"{color} at {(x, y)}", 30)

    def expect_cell(self, row, col, color):
        self.expect_pixel(col + 0.5, row + 0.5, color)


@contextlib.contextmanager
def impatient(lab):
    """In this block an endless loop is stopped after half a second."""
    lab.run("from ocean_widgets.engine import guard\nusual_patience, guard.PATIENCE = guard.PATIENCE, 0.5")
    try:
        yield
    finally:
        lab.run("guard.PATIENCE = usual_patience")


def expect_direct_calls_to_be_explained(lab):
    lab.run(SHELL)
    for call, phrases in DIRECT_CALLS.items():
        output = lab.run(call).locator(".jp-OutputArea")
        for phrase in phrases:
            expect(output).to_contain_text(phrase)
        expect(output).not_to_contain_text("most recent call last", use_inner_text=True)


def is_near(color, other):
    return max(abs(a - b) for a, b in zip(color, other, strict=True)) <= 40


PIXEL = """(canvas, [x, y]) =>
    [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data.slice(0, 3)]"""

# It watches for a second at a time. Asking the page over and over would cost more than the playing does.
REACHES = """async (status, goal) => {
    for (const end = Date.now() + 1000; Date.now() < end; await new Promise(done => setTimeout(done, 15))) {
        if (status.textContent.match(/^Step (\\d+)/)?.[1] >= goal) return true;
    }
}"""

SETTLED = """canvas => !canvas.parentElement.hasAttribute("aria-busy")
    && canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 255"""
