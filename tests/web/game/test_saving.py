"""A game outlives a reload, and travels in a link."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.engines import eventually
from tests.web.game.player import Player, write_page

SWAP_3 = [5, 3, 2, 4, 6, 7, 5, 3, 1, 2, 4, 6, 5, 3, 4]
"""The frogs to tap for a win."""
RELEASED_STORAGE = {
    "frogviz:swap-3": '[{"moves":[[2,3],[4,2],[5,4]],"shown":0},'
    '{"moves":[[4,3],[2,4],[1,2]],"shown":2}]',
    "frogviz:swap-2": '[{"moves":[[3,2],[1,3]],"shown":0,"hinted":[1],"isLinked":true}]',
    "frogviz:pupils:swap-3": '[{"moves":[[4,3],[2,4]],"shown":0}]',
}
RELEASED_LINK = "#puzzle=swap-3&moves=5-4.3-5.2-3&shown=2&hinted=3"
WON = "#puzzle=swap-1&moves=3-2.1-3.2-1"
STUCK = "#puzzle=swap-2&moves=4-3.5-4"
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
    assert second.moves == "1>2"
    second.page.select_option("select", "stack-6")
    assert second.moves == "6>5"


def test_opening_a_page_writes_nothing(play):
    player = play("swap 2", "swap 3", before="localStorage['frogviz:swap-3'] ??= 'unknown'")
    assert player.page.evaluate("({ ...localStorage })") == {"frogviz:swap-3": "unknown"}


@pytest.mark.parametrize("comes_back_by", ["reload", "back", "looking"])
def test_an_older_tab_takes_up_the_newer_game(play, comes_back_by):
    first = play("swap 3")
    first.tap(5)
    second = Player(first.page.context.new_page())
    second.page.goto(first.page.url)
    if comes_back_by == "back":
        first.page.goto("about:blank")
    second.tap(*SWAP_3[1:12])
    if comes_back_by != "looking":
        (first.page.go_back if comes_back_by == "back" else first.page.reload)()
    expect(first.part(".counter")).to_have_text("Moves: 12")
    first.tap(SWAP_3[12])
    second.page.reload()
    assert second.moves == "G RR GGG RRR GGG R"


@pytest.mark.parametrize("comes_back_by", ["reload", "back", "looking"])
def test_an_older_tab_takes_up_the_newer_game_in_other_engines(
    engine, host, tmp_path, comes_back_by
):
    write_page(tmp_path, "swap 3")
    site = host(tmp_path)
    engine.open(site + "game.html")
    engine.click("[data-place='5']")
    if comes_back_by == "back":
        engine.open(site)
    with engine.new_tab():
        engine.open(site + "game.html")
        for place in SWAP_3[1:4]:
            engine.click(f"[data-place='{place}']")
    if comes_back_by != "looking":
        getattr(engine, comes_back_by)()
    eventually(lambda: engine.text(".counter") == "Moves: 4")


def test_full_storage_does_not_bring_an_older_game_back(play):
    player = play("stack 5")
    player.tap(1, 2)
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    player.tap(5, 4)
    player.page.reload()
    assert player.moves == "1>2, 5>4"


def test_games_saved_by_the_last_release_open_whole(play):
    stored = f"Object.assign(localStorage, {json.dumps(RELEASED_STORAGE)})"
    player = play("swap 3", before=stored)
    assert player.written == "G RR # with moves shown by the game"
    assert player.marks == ["", "# shown", "# shown", ""]
    player.press("undo", "undo")
    assert player.written == "R GG"
    hinted = play("swap 2", before=stored)
    assert (hinted.moves, hinted.marks) == ("G R", ["", "", "# hint"])
    assert play("swap 3", before=stored, answers=False).written == "G R"


def test_a_link_from_the_last_release_opens_whole(play):
    player = play("swap 2", "swap 3")
    player.page.goto(player.page.url + RELEASED_LINK)
    expect(player.part(".sequence")).to_have_value("G RR # with moves shown by the game")
    assert player.marks == ["", "# shown", "# shown", "# hint"]
    assert player.copied("share").endswith("&moves=5-4.3-5.2-3&helped=1.2&hinted=3")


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
    assert (reader.moves, reader.page.url) == ("G R", link)
    assert reader.message == "This game came from a link. Last move: 3 to 5."
    reader.press("undo", "undo")
    assert reader.message == "One more Undo leaves this game, and opens your earlier one."
    reader.press("undo")
    assert (reader.moves, reader.message) == ("R", "This is your earlier game, as you left it.")
    assert reader.page.url == address


def open_beside(player, link):
    other = Player(player.page.context.new_page())
    other.page.goto(player.page.url + link)
    return other


@pytest.mark.parametrize("before", ["", NO_STORAGE])
def test_each_pupils_link_keeps_to_its_tab_and_says_what_it_is(play, before):
    teacher = play("swap 2", "swap 1")
    teacher.page.context.add_init_script(before)
    stuck, longer = open_beside(teacher, STUCK), open_beside(teacher, "#puzzle=swap-2&moves=2-3")
    won = open_beside(teacher, WON)
    teacher.tap(4, 2)
    for _ in range(2):
        stuck.tap(1)
        won.tap(1)
        assert [each.moves for each in (stuck, longer, won)] == ["GG", "R", "G R G"]
        assert stuck.message.startswith("This game came from a link. Stuck!")
        assert won.message == "This game came from a link. Solved in 3 moves!"
        for each in stuck, longer, won:
            each.page.reload()
    assert teacher.moves == "G R"


def test_looking_through_a_linked_game_saves_nothing(play):
    teacher = play("swap 2")
    pupil = open_beside(teacher, STUCK)
    pupil.hint()
    pupil.press("back", "step", "undo", "reset", "undo")
    assert pupil.page.evaluate("localStorage.length") == 0
    pupil.page.reload()
    assert pupil.written == "GG"


def test_playing_on_makes_a_linked_game_ones_own(play):
    own = play("swap 2")
    linked = open_beside(own, STUCK)
    own.tap(2)
    linked.press("undo")
    linked.tap(2)
    assert (linked.page.url, linked.message) == (own.page.url, "Last move: 2 to 4.")
    expect(own.part(".sequence")).to_have_value("G R")
    own.press("undo", "undo", "undo")
    assert own.moves == "R"


def test_a_damaged_link_does_not_leave_the_last_pupils_game_on_show(play):
    player = play("swap 1")
    address = player.page.url
    player.page.goto(address + WON)
    expect(player.root).to_have_attribute("data-state", "solved")
    player.page.goto(address + WON + ".9")
    expect(player.root).to_have_attribute("data-state", "playing")
    player.page.go_back()
    expect(player.root).to_have_attribute("data-state", "solved")


@pytest.mark.parametrize("leaving", ["reset", "step"])
def test_undo_says_when_it_returns_to_an_earlier_game(play, leaving):
    player = play("stack 6")
    player.tap(6, 5)
    player.press(leaving, "undo")
    assert (player.moves, player.message) == ("6>5", "This is your earlier game, as you left it.")


def test_no_number_of_links_pushes_the_readers_own_game_out(play):
    player = play("stack 5")
    player.tap(3, 4)
    for moves in ["1-2", "5-4"] * 13:
        player.page.evaluate(f"location.hash = 'puzzle=stack-5&moves={moves}'")
        expect(player.part(".sequence")).to_have_value(moves.replace("-", ">"))
    player.press("undo", "undo")
    assert player.moves == "3>4"


def test_a_link_to_a_hinted_game_still_says_so(play, tab):
    sender = play("stack 5")
    sender.hint()
    sender.tap(1, 2)
    reader = Player(tab())
    reader.page.goto(sender.copied("share"))
    assert reader.written == "1>2 # with hints from the game"


def test_a_link_to_a_shown_solution_still_says_so(play, tab):
    sender = play("stack 3")
    sender.press("step", "step")
    reader = Player(tab())
    reader.page.goto(sender.copied("share"))
    assert reader.state == "shown"


@pytest.mark.parametrize(
    "moves", ["1-5", "0-1", "99-98", "1-2.1-2", "a-b", "1-2-3", "1-1", "1-2&hinted=9"]
)
def test_a_damaged_link_says_so_and_loses_nothing(play, moves):
    player = play("stack 5")
    player.tap(5, 4)
    player.page.goto(f"{player.page.url}#puzzle=stack-5&moves={moves}")
    player.part("[data-tone=wrong]").wait_for()
    assert (player.moves, player.message) == (
        "5>4",
        "The moves in that link do not fit this puzzle.",
    )


def test_a_link_to_a_puzzle_that_the_page_lacks_says_so(play):
    player = play("stack 5", "stack 6")
    player.page.goto(f"{player.page.url}#puzzle=stack-7&moves=1-2")
    expect(player.part(".message")).to_have_text("The moves in that link do not fit this puzzle.")


@pytest.mark.parametrize("stored", ["{", "7", "[null]", '[{"moves": [[0, 4]], "shown": 0}]'])
def test_damaged_storage_starts_afresh(play, stored):
    player = play("stack 5", before=f"localStorage.setItem('frogviz:stack-5', '{stored}')")
    player.tap(1, 2)
    assert player.moves == "1>2"
