"""A game outlives a reload, and travels in a link."""

import pytest

from tests.web.game.player import Player, write_page

NO_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
)


@pytest.mark.parametrize("before", ["", NO_STORAGE])
def test_a_reload_keeps_the_game_and_what_undo_would_bring_back(play, before):
    player = play("stack 7", before=before)
    player.tap(1, 2, 2, 4)
    player.press("reset")
    player.tap(7, 6)
    player.page.reload()
    assert player.moves == "7>6"
    player.press("undo", "undo")
    assert player.moves == "1>2, 2>4"


def test_each_puzzle_is_kept_for_a_new_tab(play):
    first = play("stack 5", "stack 6")
    first.tap(1, 2)
    first.page.select_option("select", "stack-6")
    first.tap(6, 5)
    second = Player(first.page.context.new_page())
    second.page.goto(first.page.url)
    assert second.moves == "6>5"
    second.page.select_option("select", "stack-5")
    assert second.moves == "1>2"


def test_a_page_for_pupils_does_not_resume_a_shown_solution(play, tmp_path):
    player = play("swap 2")
    player.press("step", "step")
    write_page(tmp_path, "swap 2", answers=False)
    player.page.reload()
    assert (player.moves, player.state) == ("", "playing")


def test_a_link_opens_the_game_without_losing_the_readers_own(play, tab):
    sender = play("swap 2", "swap 3", chosen=1)
    address = sender.page.url
    sender.tap(5, 3)
    link = sender.copied("share")
    reader = Player(tab())
    reader.page.goto(address)
    reader.tap(3)
    reader.page.select_option("select", "swap-2")
    reader.page.goto("about:blank")
    reader.page.goto(link)
    assert (reader.moves, reader.page.url) == ("G R", address)
    reader.press("undo", "undo", "undo")
    assert reader.moves == "R"


def test_a_link_to_a_shown_solution_still_says_so(play, tab):
    sender = play("stack 3")
    sender.press("step", "step")
    reader = Player(tab())
    reader.page.goto(sender.copied("share"))
    assert reader.state == "shown"


@pytest.mark.parametrize("moves", ["1-5", "0-1", "99-98", "1-2.1-2", "a-b", "1-2-3", "1-1"])
def test_a_damaged_link_says_so_and_loses_nothing(play, moves):
    player = play("stack 5")
    player.tap(5, 4)
    player.page.goto(f"{player.page.url}#puzzle=stack-5&moves={moves}")
    player.part("[data-tone=wrong]").wait_for()
    assert (player.moves, player.message) == (
        "5>4",
        "The moves in that link do not fit this puzzle.",
    )


@pytest.mark.parametrize("stored", ["{", "7", "[null]", '[{"moves": [[0, 4]], "shown": 0}]'])
def test_damaged_storage_starts_afresh(play, stored):
    player = play("stack 5", before=f"localStorage.setItem('frogviz:stack-5', '{stored}')")
    player.tap(1, 2)
    assert player.moves == "1>2"
