"""Tapping, dragging, the keyboard, hints and the solution."""

import re

import pytest
from playwright.sync_api import expect

import frogviz
from frogviz.style import Style

MOVING = {"reduced_motion": "no-preference"}


@pytest.mark.essential
@pytest.mark.slow
def test_a_hinted_move_is_played_by_tapping_its_frog_and_then_its_landing(play):
    player = play("gapped 12")
    hinted = []
    while player.state == "playing":
        source, target = re.fullmatch(r"Try (\d+) to (\d+)\.", player.hint()).groups()
        player.tap(source)
        assert player.moves == ", ".join(hinted)
        player.tap(target)
        hinted.append(f"{source}>{target}")
        assert player.moves == ", ".join(hinted)
    assert player.message == "Solved in 9 moves! Now try it without hints."
    copied = player.copied("copy")
    assert copied == f"{', '.join(hinted)} # with hints from the game"
    assert frogviz.gapped(12).play(copied).status == "solved"


@pytest.mark.essential
def test_swap_takes_one_tap_and_a_tap_on_the_landing_does_no_harm(play):
    player = play("swap 3", device=MOVING)
    player.tap(5, 4, 3, 5)
    assert (player.moves, player.message) == ("G R", "Last move: 3 to 5.")


@pytest.mark.parametrize(
    ("name", "source", "target", "written"), [("stack 5", 3, 2, "3>2"), ("grid 3", 8, 5, "8>5")]
)
def test_dragging_plays_one_move(play, name, source, target, written):
    player = play(name, device=MOVING)
    player.drag(source, target)
    assert player.moves == written
    expect(player.part(".raised, .halos *")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "played", "taps", "reason"),
    [
        ("stack 7", [1, 2], [2, 3], "A stack of 2 must jump exactly 2 places, not 1."),
        ("stack 7", [], [4, 7], "One frog must jump exactly 1 place, not 3."),
        ("stack 7", [1, 2, 4, 3], [3, 1], "Place 1 is empty, and frogs must land on frogs."),
        ("stack 7", [1, 2], [1], "There is no frog on place 1."),
        ("gapped 12", [], [1], "One frog jumps 1 place. There is no frog there to land on."),
        ("stack 7 target 3", [], [3], "The lazy toad never moves."),
        ("swap 3", [], [2], "One red frog cannot jump over another red frog."),
        ("swap 3", [], [7], "That is too far: a frog slides one place or jumps one frog."),
        ("G_RG", [], [1], "Green frogs only move left, never back."),
        ("swap 3", [], [4], "That is the gap. Tap a frog."),
        ("swap 3 first red", [], [5], "It is the red team that starts."),
    ],
)
def test_a_refusal_moves_nothing_and_gives_its_reason(play, name, played, taps, reason):
    player = play(name)
    player.tap(*played)
    before = player.moves
    player.tap(*taps)
    assert (player.moves, player.message) == (before, reason)


def test_a_drag_to_the_wrong_place_is_refused(play):
    player = play("swap 3")
    player.drag(5, 3)
    assert player.moves == ""
    assert player.message.startswith("Place 3 is not the gap")


def test_the_keyboard_goes_to_the_nearest_seat_and_plays(play):
    player = play("fore-and-aft")
    player.pad(1).focus()
    visited = []
    for key in "Right", "Right", "Up", "Down", "Down", "Right":
        player.page.keyboard.press(f"Arrow{key}")
        visited.append(int(player.page.evaluate("document.activeElement.dataset.place")))
    assert visited == [2, 3, 3, 8, 13, 14]
    player.page.keyboard.press("Enter")
    assert player.moves == "14>13"


@pytest.mark.essential
@pytest.mark.slow
def test_a_lost_game_is_sent_back_to_its_last_winnable_move(play):
    player = play("swap 3")
    player.tap(5, 6, 7)
    player.tap(1)
    assert player.state == "stuck" and player.message.startswith("Stuck!")
    assert player.hint() == "There is no way to win from here."
    expect(player.part("[data-do=back]")).to_have_text("Go back to move 1")
    player.press("back")
    assert (player.written, player.hint()) == ("G # with hints from the game", "Try 3 to 5.")


def test_a_hint_that_runs_out_of_time_says_so(play, monkeypatch):
    monkeypatch.setattr("frogviz.web.game.playable.HINT_SECONDS", 0.01)
    player = play("grid 5")
    player.tap(8)
    assert player.hint() == "The search ran out of time. There may still be a way to win."


def test_play_goes_on_while_a_hint_is_sought(play):
    player = play("grid 5")
    player.tap(8)
    player.press("hint")
    assert player.message == "Thinking…"
    player.tap(3)
    assert (player.moves, player.message) == ("8>13, 3>8", "Last move: 3 to 8.")


def test_hints_never_queue(play):
    counting = """window.searches = { begun: 0, ended: 0 };
      Worker.prototype.postMessage = () => searches.begun++;
      Worker.prototype.terminate = () => searches.ended++;"""
    player = play("grid 5", before=counting)
    player.tap(8)
    player.press("hint", "hint", "hint")
    assert player.page.evaluate("searches") == {"begun": 1, "ended": 0}
    player.tap(3)
    player.press("hint")
    assert player.page.evaluate("searches") == {"begun": 2, "ended": 1}


def test_a_hint_that_replaces_another_is_answered(play):
    player = play("grid 5")
    player.tap(8)
    player.press("hint", "undo", "hint")
    assert player.hint().startswith("Try")


def test_the_longest_row_has_hints_whoever_starts(play):
    player = play("swap 40")
    player.tap(40)
    assert player.hint() == "Try 42 to 40."


def test_a_site_that_forbids_workers_is_told_so(play):
    player = play("stack 5", before="window.Worker = function () { throw new Error() }")
    assert player.hint() == "This site does not let the game search for hints."


def test_a_buried_queen_is_pointed_out_at_once(play):
    player = play("stack 7 top 2")
    player.tap(1, 2)
    assert player.message.startswith("The queen is buried")


@pytest.mark.parametrize(
    "actions", [["reset"], ["step"], ["step"] * 3, ["play"], ["step", "step", "reset"]]
)
def test_undo_brings_the_players_moves_back(play, actions):
    player = play("stack 6")
    player.tap(6, 5, 1, 2)
    player.press(*actions)
    assert player.moves != "6>5, 1>2"
    player.press("undo")
    assert (player.moves, player.state) == ("6>5, 1>2", "playing")


@pytest.mark.essential
@pytest.mark.slow
def test_a_shown_solution_is_not_a_win_and_check_reads_its_copy(play, cli):
    player = play("swap 2", "swap 3")
    player.page.clock.install()
    player.press("play")
    player.page.clock.run_for(20_000)
    assert player.state == "shown" and "shown to you" in player.message
    expect(player.part(".next")).to_be_hidden()
    copied = player.copied("copy")
    assert copied == "G RR GG RR G # with moves shown by the game"
    assert cli("check swap 2 --json --moves", copied).json["status"] == "solved"
    player.page.clock.run_for(3000)
    expect(player.part("[data-do=copy]")).to_have_text("Copy moves")


def test_finishing_a_shown_start_is_not_the_players_own_win(play):
    player = play("swap 1")
    player.press("step")
    player.tap(1, 2)
    assert player.state == "shown" and player.written.endswith("# with moves shown by the game")


def test_the_table_marks_each_move_that_was_shown_or_hinted(play):
    player = play("swap 2")
    player.press("step")
    player.tap(2)
    player.hint()
    player.tap(1)
    assert player.marks == ["", "# shown", "", "# hint"]
    table = player.part("table").inner_text()
    assert frogviz.swap(2).play(table).moves == ((4, 3), (2, 4), (1, 2))


def test_a_shown_move_that_is_undone_and_played_is_still_marked(play):
    player = play("swap 1")
    for frog in 3, 1, 2:
        player.press("step", "undo")
        player.page.reload()
        player.tap(frog)
    assert (player.written, player.state) == ("G R G # with moves shown by the game", "shown")
    assert player.marks == ["", "# shown", "# shown", "# shown"]


def test_only_the_move_that_was_shown_is_marked(play):
    player = play("swap 1")
    player.tap(3, 1)
    player.press("step")
    assert player.marks == ["", "", "", "# shown"]
    link = player.copied("share")
    player.page.goto(link)
    expect(player.part(".message")).to_contain_text("from a link")
    assert player.marks == ["", "", "", "# shown"]


@pytest.mark.parametrize("taps", [[3, 1, 2], [1, 3, 2]])
def test_watching_the_solution_afterwards_leaves_a_win_ones_own(play, taps):
    player = play("swap 1")
    player.tap(*taps)
    player.press(*["step"] * 4, "undo")
    assert (player.state, player.written, player.marks) == ("solved", player.moves, [""] * 4)


def test_watching_the_solution_in_the_middle_of_another_game_is_noted(play):
    player = play("swap 1")
    player.tap(1)
    player.press("step", "step", "reset", "undo")
    assert player.written == "R # with moves shown by the game"


def test_a_hint_marks_no_other_move_and_can_be_reset(play):
    player = play("swap 2")
    assert player.hint() == "Try 4 to 3."
    player.tap(2)
    assert player.written == "R # with hints from the game"
    assert player.marks == ["# with hints from the game", ""]
    assert frogviz.swap(2).play(player.part("table").inner_text()).moves == ((2, 3),)
    player.press("undo", "reset")
    player.tap(4)
    assert (player.written, player.marks) == ("G", ["", ""])


def test_with_no_moves_there_is_nothing_to_copy(play):
    player = play("swap 2")
    player.unfold("moves")
    player.part("[data-do=copy]").click(force=True)
    assert player.message == "There are no moves to copy yet."
    assert player.part("[data-do=copy]").inner_text() == "Copy moves"


def test_a_screen_reader_hears_where_a_stack_can_land(play):
    player = play("graph ash-elm elm-oak oak-yew")
    player.root.get_by_role("button", name="Place elm").press("Enter")
    assert player.part("[aria-live]").text_content() == "It can land on: ash, oak."
    landings = player.root.get_by_role("button", name="It can land here.")
    assert [each.get_attribute("data-place") for each in landings.all()] == ["1", "3"]
    player.page.keyboard.press("Escape")
    assert (player.part("[aria-live]").text_content(), landings.count()) == ("", 0)


def test_gathering_on_the_wrong_pad_names_the_right_one(play):
    player = play("stack 4 target 1")
    player.tap(2, 3, 4, 3)
    assert player.message.startswith("Stuck! The frogs must all finish on pad 1, with the toad.")


def test_a_hint_outlasts_undo_and_a_reload_but_not_a_reset(play):
    player = play("swap 1")
    player.tap(3)
    player.hint()
    player.press("undo")
    player.page.reload()
    player.tap(3, 1, 2)
    assert player.written == "G R G # with hints from the game"
    player.press("reset")
    player.tap(3, 1, 2)
    assert (player.written, player.message) == ("G R G", "Solved in 3 moves!")


@pytest.mark.parametrize(
    ("style", "letters"),
    [
        ({"colours": "blue,yellow"}, "Y BB YY BB Y"),
        ({"colours": "green,red"}, "R GG RR GG R"),
        ({"lang": "fr"}, "V RR VV RR V"),
    ],
)
def test_moves_copied_in_other_letters_pass_a_plain_check(play, cli, style, letters):
    player = play("swap 2", style=Style(**style))
    solution = frogviz.swap(2).solve().moves
    player.tap(*(source for source, _ in solution))
    player.press("copy")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert player.moves == letters
    assert frogviz.swap(2).play(copied).moves == solution
    assert cli("check swap 2 --json --moves", copied).json["status"] == "solved"


def test_a_win_offers_the_next_puzzle(play):
    player = play("stack 2", "stack 3", device=MOVING)
    expect(player.part(".next")).to_be_hidden()
    expect(player.part("[data-do=play]")).to_be_hidden()
    player.tap(1, 2)
    assert player.message == "Solved in 1 move!"
    expect(player.page.get_by_role("button", name="Next puzzle")).to_contain_text("Row of 3")
    expect(player.part(".petal").first).to_be_attached()


@pytest.mark.essential
@pytest.mark.slow
def test_a_win_leads_to_the_next_size_which_a_reload_keeps(play):
    player = play("swap 1", "swap 2", "swap 3")
    player.tap(3, 1, 2)
    player.part(".next").click()
    player.tap(4)
    player.page.reload()
    assert (player.root.get_attribute("data-puzzle"), player.moves) == ("swap-2", "G")


def test_an_impossible_puzzle_keeps_quiet_until_asked(play):
    player = play("gapped 4")
    assert player.state == "playing"
    assert not re.search("no solution|stuck", player.page.inner_text("body"), re.IGNORECASE)
    assert player.hint().startswith("No solution.")


@pytest.mark.essential
def test_without_answers_nothing_is_solved_or_told(play, monkeypatch):
    monkeypatch.setattr("frogviz.web.game.playable.story_of", None)
    player = play("gapped 6", answers=False)
    player.tap(3, 4)
    assert player.moves == "3>4"
    assert player.part("[data-do=hint], [data-do=play], [data-do=step]").count() == 0
    assert "solution" not in player.part("script").text_content().lower()


@pytest.mark.parametrize(
    ("name", "taps"), [("swap 3", [5, 3, 2]), ("grid 3", [6, 4]), ("gapped 12", [4, 3, 3, 1])]
)
def test_the_table_of_moves_is_read_back_as_the_same_game(play, name, taps):
    player = play(name)
    player.tap(*taps)
    player.unfold("moves")
    puzzle = frogviz.puzzle(name)
    played = puzzle.play(player.moves)
    assert played.moves and not played.mistake
    assert puzzle.play(player.part("table").inner_text()).moves == played.moves
