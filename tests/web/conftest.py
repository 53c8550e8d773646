import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support.commands import needs
from tests.web.engines import ENGINES

_DESKTOP = {
    "viewport": {"width": 1100, "height": 800},
    "reduced_motion": "reduce",
    "permissions": ["clipboard-read", "clipboard-write"],
}


def pytest_configure(config):
    config.addinivalue_line("markers", "essential: opens a tab, and yet `make test` runs it")


def pytest_itemcollected(item):
    """A fresh tab costs a second, so all but the essential tests that open one are slow."""
    if {"tab", "engine"} & set(item.fixturenames) and not item.get_closest_marker("essential"):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def browser():
    chromium = needs("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="module", params=ENGINES)
def running_engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp("profile")) as running:
        yield running


@pytest.fixture
def engine(running_engine):
    """A new tab in Firefox, and then in WebKit. Pages from `host` start with empty storage."""
    with running_engine.new_tab():
        running_engine.resize(1100, 900)
        yield running_engine


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def host():
    """Serves a folder on an origin of its own, and gives the address."""
    with ExitStack() as servers:

        def start(folder):
            server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder))
            servers.enter_context(server)
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}/"

        yield start


@pytest.fixture
def tab(browser):
    """Opens tabs. The test fails on any error, or any request that leaves this machine."""
    problems = []

    def check(response):
        if response.status >= 400 and not response.url.endswith("/favicon.ico"):
            problems.append(response.url)

    def confine(request):
        if not request.url.startswith(("file:", "blob:", "data:", "http://127.0.0.1:")):
            problems.append(request.url)

    with ExitStack() as contexts:

        def open_tab(**options):
            context = contexts.enter_context(browser.new_context(**_DESKTOP | options))
            context.on("weberror", lambda error: problems.append(error.error))
            context.on("request", confine)
            context.on("response", check)
            return context.new_page()

        yield open_tab
    assert not problems


@pytest.fixture
def browse(tab):
    """Opens a page as a reader who likes motion does."""

    def open_page(address, width=1200, **options):
        usual = {"viewport": {"width": width, "height": 800}, "reduced_motion": "no-preference"}
        page = tab(**usual | options)
        page.goto(address if isinstance(address, str) else address.as_uri())
        return page

    return open_page
