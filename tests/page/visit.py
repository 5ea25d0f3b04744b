"""A saved page in Chromium, opened from its file. Nothing answers but the tests' Pyodide."""

import time

from ocean_widgets.publishing.site.pyodide import ADDRESS

PATIENCE = 120_000  # milliseconds
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}


class Visit:
    """`pyodide` is the address that it was saved with. With none, that is the real one, and there is no internet."""

    def __init__(self, browser, file, pyodide, **options):
        self.context = browser.new_context(**{"viewport": {"width": 900, "height": 600}, **options})
        self.context.set_default_timeout(PATIENCE)
        self.strays, self.errors, self._pyodide = [], [], pyodide
        self.context.route(lambda url: not url.startswith(("file:", "data:")), self._answer)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self._opened = time.monotonic()
        self.page.goto(file.resolve().as_uri())
        self.root = self.page.locator(".ow-player:not(#poster)")
        self.picture = self.root.locator(".ow-picture")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.context.close()
        assert failure or (self.strays, self.errors) == ([], [])

    def ready(self):
        """Wait for the Play button."""
        self.page.locator(".start:visible, .failed").wait_for()
        assert self.page.locator(".failed").all_inner_texts() == []
        return self

    def seconds(self):
        return time.monotonic() - self._opened

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def _answer(self, route):
        is_pyodides = route.request.url.rpartition("/")[0] == (self._pyodide or ADDRESS)
        if not is_pyodides or route.request.method != "GET":
            self.strays.append(route.request.url)
        return route.continue_() if is_pyodides and self._pyodide else route.abort()
