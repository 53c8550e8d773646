import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support.commands import needs


@pytest.fixture(scope="session")
def playwright_driver():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright_driver):
    chromium = needs("chromium", "chromium-browser", "google-chrome")
    return playwright_driver.chromium.launch(
        executable_path=chromium, args=["--disable-background-networking"]
    )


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
def browse(browser):
    """Opens pages, and fails the test on any error or any request that leaves this machine."""
    problems = []

    def check(response):
        if response.status >= 400:
            problems.append(response.url)

    def confine(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            problems.append(request.url)

    with ExitStack() as contexts:

        def open_page(address, width=1200, **options):
            context = browser.new_context(viewport={"width": width, "height": 800}, **options)
            page = contexts.enter_context(context).new_page()
            page.set_default_timeout(15_000)
            page.on("pageerror", lambda error: problems.append(error))
            page.on("request", confine)
            page.on("response", check)
            page.goto(address if isinstance(address, str) else address.as_uri())
            return page

        yield open_page
    assert not problems
