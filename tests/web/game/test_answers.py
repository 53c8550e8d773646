"""Finding a page's answers, and taking one size out of it."""

from frogviz.web import game
from tests.web.game.player import Player, write_page

SIZES = "swap 1", "swap 2", "swap 3"


def test_a_page_solves_every_size_in_its_menu_unless_it_is_for_pupils(tmp_path):
    page = write_page(tmp_path, *SIZES)[0].read_bytes()
    assert game.solved_slugs(page) == {"swap-1", "swap-2", "swap-3"}
    assert game.solved_slugs(game.without_sizes(page, ["swap-2"])) == {"swap-1", "swap-3"}
    assert game.without_sizes(page, ["swap-1"]) is None
    assert not game.solved_slugs(write_page(tmp_path, *SIZES, answers=False)[0].read_bytes())


def test_a_page_with_a_size_taken_out_still_plays(tab, tmp_path):
    path, _ = write_page(tmp_path, *SIZES)
    path.write_bytes(game.without_sizes(path.read_bytes(), ["swap-2"]))
    player = Player(tab())
    player.page.goto(path.as_uri())
    player.tap(3, 1, 2)
    assert (player.state, player.part(".next").count()) == ("solved", 0)
    assert player.page.locator("option").count() == 2
