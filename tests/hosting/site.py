"""Building the static site, serving it as a plain host does, and driving it in Chromium."""

import contextlib
import functools
import json
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from ocean_widgets.cli.main import main
from tests.browser.lab import PANEL, Lab
from tests.browser.server import wait_until

SUB_PATH = "year-9/lessons"
ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
SHORT_VISIT = "--js-flags=--liftoff-only"  # optimizing Python's WebAssembly takes longer than it saves in a test
FILL_DATABASE = """({name, version, stores}) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [store, records] of Object.entries(stores)) {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of Object.entries(records)) made.put(value, key);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
})"""


def publish(host_folder, *options):
    """Build the site under a sub-path. The one change to it lets a test reach JupyterLab's commands."""
    site = host_folder / SUB_PATH
    assert main(["site", str(site), *map(str, options)]) == 0
    settings = json.loads((site / "jupyter-lite.json").read_text("utf-8"))
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    (site / "jupyter-lite.json").write_text(json.dumps(settings), "utf-8")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class OpenHandler(QuietHandler):
    """Like Pyodide's real host, it lets a page from anywhere have its files."""

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextlib.contextmanager
def serving(folder, handler=QuietHandler):
    """A host of plain files, by default with no special headers. Gives its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


class Site(Lab):
    """One visit. The browser keeps its storage in `profile`, and can reach no other host.

    `database` is what an earlier visit left in the browser's IndexedDB.
    """

    def __init__(self, playwright, chromium, profile, link, database=None, flags=(SHORT_VISIT,)):
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium,
            args=[ONLY_THIS_MACHINE, *flags],
            viewport={"width": 1400, "height": 1000},
        )
        self.context.set_default_timeout(180_000)
        self.requests = []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.pages[0]
        if database:
            self.page.goto(f"{link}jupyter-lite.json")  # any page of the host that starts nothing
            self.page.evaluate(FILL_DATABASE, database)
        self.opened = time.monotonic()
        self.page.goto(link)

    def wait_for_notebook(self, name):
        showing = "name => window.jupyterapp?.shell.currentWidget?.context?.path === name"
        self.page.wait_for_function(showing, arg=name)
        self.page.evaluate(
            f"Promise.all([jupyterapp.restored, {PANEL}.context.ready, {PANEL}.revealed]).then(() => {{}})"
        )
        self.page.wait_for_function(f"!!{PANEL}.sessionContext.session?.kernel")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def wait_for_bytecode(self):
        """It is stored in the background, after the first world has been shown."""
        look = "async () => (await (await caches.open('ocean-widgets')).keys()).length"
        wait_until(lambda: self.page.wait_for_timeout(300) or self.page.evaluate(look), "the bytecode", 180)

    def sources(self):
        """The text of each cell, with "" for one that is not code."""
        return self.page.evaluate(
            f"{PANEL}.model.sharedModel.cells.map(it => it.cell_type === 'code' ? it.source : '')"
        )

    def find(self, text):
        """The index of the first code cell that holds that text."""
        return next(index for index, source in enumerate(self.sources()) if text in source)

    def edit(self, index, source):
        self.page.evaluate(f"([at, text]) => {PANEL}.model.sharedModel.cells[at].setSource(text)", [index, source])

    def run_again(self, index=-1, *, wait=True):
        return super().run_again(index, wait=wait).filter(visible=True)  # other notebooks are open behind it

    def printed(self, source):
        """Run a new cell, and return its last output. This kernel evaluates nothing outside a cell."""
        return self.run(source).locator(".jp-OutputArea-output").last.inner_text().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
