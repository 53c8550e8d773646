"""The game under house rules, against the brute force, and as a pupil plays it."""

import json
import random
from dataclasses import replace
from itertools import permutations, product

import pytest
from playwright.sync_api import expect

import frogviz
from frogviz.families import family_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.rule_book import RULES, HouseRule
from frogviz.style import Style
from frogviz.style.themes import POND
from tests.puzzles.trial_rules import STARTS, TRIALS
from tests.support.brute_force import Oracle, swapping
from tests.web.engines import eventually
from tests.web.game.player import core, from_zero, share_of, with_modules, write_page

pytestmark = pytest.mark.slow

MIXES = [*product([False, True], [False, True], [1, 2], [1, 2]), (1, 1, 3, 1), (0, 1, 2, 3)]
EXAMINE = """(data, games) => {
  const adviser = new Adviser(data.table, data.answers), { rules } = adviser;
  const words = new Words(rules, data);
  return JSON.stringify(JSON.parse(games).map(({ moves, illegal }) => {
    const at = rules.replay(moves).at(-1), won = rules.won(at);
    return {
      position: words.position(at),
      won,
      legal: rules.moves(at),
      reasons: illegal.map((move) => words.saying(at, move, rules.fault(at, move))),
      advice: won ? null : adviser.advise(moves, 60000),
    };
  }));
}"""


def random_games(oracle, rng):
    for _ in range(12):
        moves, position = [], oracle.start
        for _ in range(rng.randrange(14)):
            if legal := list(oracle.moves(position)):
                move, position = rng.choice(legal)
                moves.append(move)
        yield moves, position


def assert_the_browser_agrees(evaluate, jump_any, both_ways, over, gaps):
    rng = random.Random(f"{jump_any} {both_ways} {over} {gaps}")
    words = " jump-any" * jump_any + " both-ways" * both_ways + f" over {over}"
    facing = "RRR" + "_" * gaps + "GGG"
    shuffled = ("".join(rng.sample(facing[1:] + "G", 6 + gaps)) for _ in range(4))
    for cells, first in zip([facing, facing, *shuffled], [None, "R", None, "G"] * 2, strict=False):
        oracle = Oracle(swapping(cells, first, jump_any, both_ways, over))
        if not oracle.won(cells):
            starter = {None: "", "R": " first red", "G": " first green"}[first]
            assert_agrees_on(evaluate, cells + words + starter, oracle, rng)


def assert_agrees_on(evaluate, name, oracle, rng):
    puzzle, games = core(name), list(random_games(oracle, rng))
    wording = family_of(puzzle).wording(Style().words)

    def illegal(position):
        pairs = permutations(range(1, len(position) + 1), 2)
        legal = dict(oracle.moves(position))
        from_frogs = (move for move in pairs if position[move[0] - 1] != "_")
        return [] if oracle.won(position) else [move for move in from_frogs if move not in legal]

    asked = [{"moves": from_zero(moves), "illegal": from_zero(illegal(at))} for moves, at in games]
    answers = json.loads(evaluate(name, EXAMINE, json.dumps(asked)))
    for (_, position), seen in zip(games, answers, strict=True):
        onward, fewest = dict(oracle.moves(position)), oracle.fewest(position)
        assert (seen["position"], seen["won"]) == (position, oracle.won(position)), name
        assert seen["legal"] == sorted(from_zero(onward)), (name, position)
        for move, reason in zip(illegal(position), seen["reasons"], strict=True):
            expected = wording.reason(puzzle.objection(position, Move(*move)))
            # A move may break several rules. The game names its length first.
            is_too_far = abs(move[0] - move[1]) > puzzle.house_rules.longest_move
            has_several_faults = position[move[1] - 1] != "_" or (
                puzzle.first and position == puzzle.start
            )
            if is_too_far:
                assert reason.startswith("That is too far")
            elif has_several_faults:
                assert reason.endswith(".") and "{" not in reason
            else:
                assert reason == expected, (name, position, move)
        if fewest is None:
            assert seen["advice"]["lost"], (name, position)
        elif fewest:
            source, target = seen["advice"]["move"]
            assert oracle.fewest(onward[source + 1, target + 1]) == fewest - 1, (name, position)
            assert puzzle.can_be_lost or seen["advice"]["left"] == fewest, (name, position)


@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_moves_reasons_and_hints_agree_with_the_brute_force(run, mix):
    assert_the_browser_agrees(run, *mix)


@pytest.mark.parametrize("word", TRIALS)
def test_so_do_they_under_a_rule_that_the_game_has_never_met(run, monkeypatch, word):
    strides, sentence, allows = TRIALS[word]
    rule = HouseRule(word, strides, label=word, offer=word, sentence=sentence)
    monkeypatch.setattr("frogviz.puzzles.swapping.house_rules.RULES", [*RULES, rule])
    for cells in STARTS:
        usual = core(cells)
        puzzle = replace(usual, house_rules=usual.house_rules.changed({word: True}))
        assert_agrees_on(run, puzzle, Oracle(swapping(cells, allows=allows)), random.Random(word))


def test_they_agree_in_other_engines(engine):
    def evaluate(name, function, argument):
        return engine.evaluate(f"{with_modules(name, function)}(arguments[0])", argument)

    for mix in MIXES:
        assert_the_browser_agrees(evaluate, *mix)


def test_a_longer_win_is_a_win_and_only_a_page_with_answers_gives_the_fewest(play):
    for answers, said in (
        (True, "Solved in 5 moves; the fewest is 3."),
        (False, "Solved in 5 moves!"),
    ):
        player = play("swap 1 both-ways", "swap 2 both-ways", answers=answers)
        for move in (1, 2), (2, 1), (3, 2), (1, 3), (2, 1):
            player.drag(*move)
        assert (player.state, player.message) == ("solved", said)
        expect(player.part(".next")).to_be_visible()
        assert frogviz.puzzle("swap 1 both-ways").play(player.copied("copy")).status == "solved"


def test_a_game_may_be_longer_than_any_solution(play):
    player = play("swap 1 both-ways", style=Style(lang="de"))
    moves = ".".join(["1-2.2-1"] * 149 + ["3-2.1-3.2-1"])
    player.page.goto(f"{player.page.url}#puzzle={core('swap 1 both-ways').slug}&moves={moves}")
    expect(player.part(".message")).to_contain_text("301 Zügen")


def test_hints_speak_of_the_shortest_way_on(play):
    player = play("swap 2 both-ways")
    player.tap(4, 5)
    assert player.hint() == "Try 4 to 5. The shortest way on takes 8 moves."


def test_a_frog_that_has_landed_goes_back_on_a_tap(play):
    player = play("swap 2 both-ways")
    player.tap(4, 3)
    assert player.moves == "4>3, 3>4"


def test_tapping_a_frog_and_then_its_gap_is_one_move(play):
    slow_hops = """const { animate } = Element.prototype;
      Element.prototype.animate = function (keys) { return animate.call(this, keys, 1e6) }"""
    player = play("swap 2 both-ways", device={"reduced_motion": "no-preference"}, before=slow_hops)
    player.tap(4, 3, 2, 4)
    assert player.moves == "4>3, 2>4"


def test_with_several_gaps_the_player_picks_the_landing(play):
    player = play("swap 2 gaps 2 both-ways")
    assert player.message == "Tap a frog, then tap the gap where it lands."
    player.tap(2, 3, 5, 3)
    assert (player.moves, player.part(".halos ellipse").count()) == ("2>3", 2)
    player.tap(2)
    assert player.moves == "2>3, 3>2"
    assert player.shows(2, POND.left.body)


@pytest.mark.parametrize(
    ("name", "taps", "reason"),
    [
        ("swap 2 gaps 2", [2, 4], "A frog cannot jump over a gap."),
        ("swap 2 gaps 2", [1], "One red frog cannot jump over another red frog."),
        ("swap 2 gaps 2", [3], "That is a gap. Tap a frog."),
        ("_RRG_G", [3, 1], "Red frogs only move right, never back."),
        ("swap 4 over 2", [1], "That is too far: a frog slides one place or jumps up to 2 frogs."),
        ("RGR_G over 2", [1], "One red frog cannot jump over another red frog."),
    ],
)
def test_a_refusal_gives_its_reason(play, name, taps, reason):
    player = play(name)
    player.tap(*taps)
    assert (player.moves, player.message) == ("", reason)


def test_the_rules_in_force_are_named_stated_and_pictured(play):
    player = play("swap 3 over 2 both-ways")
    assert player.part(".goal small").inner_text() == "House rules: jump up to 2 frogs, both ways"
    player.unfold("rules")
    expect(player.part(".drawer ul")).to_contain_text("forwards or backwards")
    captions = " ".join(player.part("figcaption").all_inner_texts())
    assert all(said in captions for said in ("over 2 frogs", "backwards", "Not allowed"))
    for picture in player.part("figure svg").all():
        assert share_of(picture.screenshot(), POND.left.body) > 0.005


@pytest.mark.parametrize("over", [2, 5])
def test_a_long_jump_clears_every_frog(play, over):
    player = play(f"R{'G' * over}_ over {over}", device={"reduced_motion": "no-preference"})
    clearances = player.page.evaluate("""() => {
      const [first, ...others] = document.querySelectorAll(".frogs > g");
      const heads = others.map((frog) => frog.getBoundingClientRect());
      document.querySelector("[data-place='1']").click();
      const flyer = document.querySelector(".frogs > g:last-child"), [hop] = flyer.getAnimations();
      const feet = Array.from({ length: 100 }, (_, percent) => {
        hop.currentTime = (hop.effect.getTiming().duration * percent) / 100;
        return new DOMPoint().matrixTransform(flyer.getScreenCTM());
      });
      return heads.map(({ x, width, y, height }) =>
        (y - feet.find((at) => at.x > x + width / 2).y) / height);
    }""")
    assert len(clearances) == over and min(clearances) > -0.05


def test_playing_by_hints_in_other_engines(engine, host, tmp_path):
    write_page(tmp_path, "swap 2 gaps 2 over 2 jump-any both-ways")
    engine.open(host(tmp_path) + "game.html")
    for move in (2, 3), (3, 2):
        engine.drag(*(f"[data-place='{place}']" for place in move))
    fewest = Oracle(swapping("RR__GG", None, True, True, 2)).fewest("RR__GG")
    for left in range(fewest, 0, -1):
        engine.click("[data-do=hint]")
        said = eventually(lambda: engine.text("[data-tone=hint] .message")).replace(".", "").split()
        assert said[-2] == str(left)
        for place in said[1], said[3]:
            engine.click(f"[data-place='{place}']")
    assert engine.text(".message").startswith(
        f"Solved in {fewest + 2} moves; the fewest is {fewest}."
    )
