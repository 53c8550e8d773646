import pytest

from tests.web.game.player import Player, write_page


@pytest.fixture
def play(tab, tmp_path):
    """Opens a game from disk. `device` is for the browser, and the rest for the page."""

    def open_game(*puzzles, device=None, before="", **options):
        page = tab(**device or {})
        page.add_init_script(before)
        page.goto(write_page(tmp_path, *puzzles, **options)[0].as_uri())
        return Player(page)

    return open_game
