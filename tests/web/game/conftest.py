import pytest

from tests.web.game.player import Player, write_page


@pytest.fixture
def tab(browser):
    """Opens a tab. The test fails on any error, or any request that leaves its own pages."""
    problems, contexts = [], []

    def outside(request):
        if not request.url.startswith(("file:", "blob:", "data:", "http://127.0.0.1:")):
            problems.append(request.url)

    def open_tab(**options):
        usual = {
            "viewport": {"width": 1100, "height": 800},
            "reduced_motion": "reduce",
            "permissions": ["clipboard-read", "clipboard-write"],
        }
        contexts.append(context := browser.new_context(**usual | options))
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("request", outside)
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def play(tab, tmp_path):
    """Opens a game from disk. `device` is for the browser, and the rest for the page."""

    def open_game(*puzzles, device=None, before="", **options):
        page = tab(**device or {})
        page.add_init_script(before)
        page.goto(write_page(tmp_path, *puzzles, **options)[0].as_uri())
        return Player(page)

    return open_game
