import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import NO_CHROMIUM, Lab, find_chromium
from tests.browser.relay import Relay
from tests.browser.server import Server


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright)
        if chromium is None:
            pytest.skip(NO_CHROMIUM)
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lab"))
    yield server
    server.stop()


@pytest.fixture(scope="package")
def shared_lab(browser, server):
    lab = Lab(browser, server, permissions=["clipboard-read", "clipboard-write"])
    lab.clear()
    yield lab
    lab.close()


@pytest.fixture
def lab(shared_lab):
    """An empty notebook. The page and the kernel are shared, because starting them takes seconds."""
    yield shared_lab
    shared_lab.clear()


@pytest.fixture(scope="package")
def shared_relayed_lab(browser, server):
    relay = Relay(server.port)
    lab = Lab(browser, server, port=relay.port, has_touch=True)
    lab.relay = relay
    lab.clear()
    yield lab
    lab.close()
    relay.stop()


@pytest.fixture
def relayed_lab(shared_relayed_lab):
    """An empty notebook on a touch screen, which reaches the server through `lab.relay`."""
    yield shared_relayed_lab
    shared_relayed_lab.relay.round_trip = 0
    shared_relayed_lab.clear()


@pytest.fixture
def new_lab(browser, server):
    """Makes a page and a kernel of the test's own, for one that needs special settings."""
    made = []

    def make(**options):
        made.append(Lab(browser, server, **options))
        made[-1].clear()
        return made[-1]

    yield make
    for lab in made:
        lab.close()
