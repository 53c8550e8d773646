import pytest

from tests.web.game.player import Player, with_modules, write_page


@pytest.fixture
def play(tab, tmp_path):
    """Opens a game from disk. `device` is for the browser, and the rest for the page."""

    def open_game(*puzzles, device=None, before="", **options):
        page = tab(**device or {})
        page.add_init_script(before)
        page.goto(write_page(tmp_path, *puzzles, **options)[0].as_uri())
        return Player(page)

    return open_game


@pytest.fixture(scope="module")
def run(browser):
    """Calls a function of a puzzle's data and an argument, with the modules in scope."""
    page = browser.new_page()
    yield lambda name, function, argument: page.evaluate(with_modules(name, function), argument)
    page.close()
