"""Moves on the command line: how they are read is said, and our own output reads back."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import frogviz
from frogviz.families import family_of
from frogviz.notation.moves.reading import read
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.story import story_of
from frogviz.style import Style
from frogviz.words.catalogues import shipped_catalogues
from tests.notation.test_moves_read_back import NAMES, games

STYLES = [
    {},
    {"theme": "print"},
    {"colours": "green,red"},
    *({"lang": code} for code in shipped_catalogues()),
]
STYLES.append({"lang": "es", "colours": "azul,dorado"})  # The letter A is also the word "to".
QUICK = [name for name in NAMES if name not in ("fore-and-aft", "stack 13")]


def options(style):
    return [f"--{name}={value}" for name, value in style.items() if name != "theme"]


def suited(style, rules):
    """Only a puzzle with teams takes colours."""
    return {name: value for name, value in style.items() if rules.has_teams or name != "colours"}


def test_an_unusual_reading_is_named(cli):
    result = cli("check swap 3 --json --moves", "5-4, 3-5, 2-3")
    assert result.err == "Read as jumps, starting 5>4, 3>5, 2>3.\n"
    assert (result.json["notation"], result.json["played"]) == ("jumps", 3)
    assert "with red first, starting 2>3" in cli("check swap 2 3 --moves 122321").err
    assert "count places from 0" in cli("check stack 3 --moves", "0>1, 2>1").err
    assert cli("check swap 3 --moves", "G RR").err == ""


def test_the_goal_of_a_typed_board_is_shown(cli):
    result = cli("check RRG/RGG/G_R --moves", "2-8, 3-2")
    assert "The goal is R_G/GGR/GRR" in result.err
    assert cli("check RRG/RGG/G_R --json --moves", result.err + result.out).json["played"] == 2
    assert cli("check grid 3 from RRG/RGG/G_R --moves 2>8").err == ""


def test_a_picture_shows_the_game_that_was_meant(cli, here):
    cli("draw swap 3 -o hyphens.svg --moves", "5-4, 3-5, 2-3")
    cli("draw swap 3 -o colours.svg --moves GRR")
    cli("draw swap 3 -o forced.svg --notation run-code --moves", "3-5")
    drawn = {path.stem: path.read_bytes() for path in here.iterdir()}
    assert drawn["hyphens"] == drawn["colours"] != drawn["forced"]


@pytest.mark.parametrize(
    ("lang", "typed"),
    [
        ("fr", "Une verte, deux rouges, deux vertes, deux rouges, puis une verte."),
        ("es", "Una verde, dos rojas, dos verdes, dos rojas y una verde."),
        ("de", "Ein grüner Frosch, zwei rote, zweimal Grün, zwei rote, dann ein grüner."),
    ],
)
def test_numbers_in_the_words_of_the_language(cli, lang, typed):
    result = cli(f"check swap 2 --json --lang {lang} --moves", typed)
    assert (result.code, json.loads(result.out)["status"]) == (0, "solved")


def test_a_notation_needs_moves(cli):
    assert "Add --moves" in cli("draw swap 3 --notation jumps").refusal()
    with pytest.raises(frogviz.BadInput, match="Leave it out"):
        frogviz.swap(2).play([(4, 3)], notation="jumps")
    assert frogviz.swap(2).play("2", notation="places").moves == ((2, 3),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_as_shells_and_editors_give_it(cli, encoding):
    typed = "“G–RR–GG\r\nRR\u00a0G”\r\n".encode(encoding)
    assert cli("check swap 2 --moves -", stdin=typed).code == 0


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "name",
    [
        "swap 3",
        "swap 2 3 first red",
        "swap 10",
        "grid 3",
        "gapped 12",
        "graph 0-1-2-3",
        "graph A-B-C B-D",
    ],
)
def test_all_that_solve_prints_reads_back(cli, name, style):
    style = suited(style, frogviz.puzzle(name).rules)
    solved = cli(f"solve {name} --shortest --json", *options(style))
    printed = cli(f"solve {name} --shortest", *options(style)).out
    table, _, summary = printed.partition("\n\n")
    # JSON's positions have R for the left team, whatever letters the style has.
    keys = ["moves"] if "colours" in style else ["moves", "positions"]
    parts = [json.dumps(solved.json[key]) for key in keys]
    for text in printed, table, summary, summary.splitlines()[0], solved.out, *parts:
        again = cli(f"check {name} --json --moves -", *options(style), stdin=text.encode())
        assert again.code == 0, (text, again.err)
        assert again.json["moves"] == solved.json["moves"]


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(game=games(QUICK), style=st.sampled_from(STYLES), ending=st.sampled_from(["", ", 1>1"]))
def test_all_that_check_prints_reads_back(cli, game, style, ending):
    played, style = game.puzzle, suited(style, game.puzzle)
    typed = write_jumps(played.board, game.moves) + ending
    for form in [], ["--json"]:
        printed = cli("check", played.name, "--moves", typed, *form, *options(style)).out
        naming = Style(**{key: style[key] for key in style.keys() - {"theme"}}).words.naming
        assert read(played, printed, naming=naming).game.moves == game.moves, printed


@given(games(), st.sampled_from(STYLES))
def test_alt_text_hints_and_the_games_table_read_back(game, style):
    played, words = game.puzzle, Style(**style).words
    wording = family_of(played).wording(words)
    described = list(map(wording.describe, game.moves))
    rows = zip(map(wording.position, game.positions()), ["", *described], strict=True)
    texts = [wording.moves_aloud(game.moves), "\n".join(described)]
    if game.moves:
        texts += [
            wording.with_heading(wording.description(story_of(game))),
            "\n".join(f"{step}\t{position}\t{move}" for step, (position, move) in enumerate(rows)),
            f"{wording.moves(game.moves)} # shown solution",
        ]
    for text in texts:
        assert read(played, text, naming=words.naming).game == game, text


@pytest.mark.parametrize("lang", ["en", "fr", "de"])
def test_a_count_with_thousands_reads_back(cli, lang):
    summary = cli(f"solve swap 32 --lang {lang}").out.rpartition("\n\n")[2]
    assert cli(f"check swap 32 --json --lang {lang} --moves -", stdin=summary.encode()).code == 0


@pytest.mark.parametrize("name", ["swap 2 gaps 2", "swap 2 both-ways", "swap 3 over 2 jump-any"])
def test_what_is_printed_under_house_rules_reads_back(cli, name):
    moves = cli(f"solve {name} --json").json["moves"]
    assert cli(f"check {name} --json --moves", cli(f"solve {name}").out).json["moves"] == moves
    printed = cli(f"check {name} --moves", json.dumps(moves[:2])).out
    assert cli(f"check {name} --json --moves", printed).json["moves"] == moves[:2]
