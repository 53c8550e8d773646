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
