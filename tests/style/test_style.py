"""Style files, and the teams' own colours, names and letters."""

import shutil

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image

import frogviz
from frogviz.figures.art.frogs import frog
from frogviz.figures.kit import Kit
from frogviz.puzzles.pieces import Team
from frogviz.style import shades
from frogviz.style.shades import chroma, contrast, grey
from frogviz.style.themes import THEMES
from tests.support.commands import ROOT, tree
from tests.support.decoding import Figure, count, pixels

SCHOOL = """
theme = "dark"
school = "École <des> Saules"
logo = "crest.png"

[left]
name = "Lions"
colour = "#1f5fbf"

[right]
name = "Hiboux"
letter = "x"
colour = "gold"
"""


@pytest.fixture
def school(here):
    (here / "ours").mkdir()
    Image.new("RGB", (40, 40), "#FF00FF").save(here / "ours/crest.png")
    (here / "ours/style.toml").write_text(SCHOOL, encoding="utf-8-sig")
    return "ours/style.toml"


def test_a_style_file_reaches_the_picture(school):
    picture = frogviz.diagram("swap 2", style=frogviz.Style.load(school), theme="pond")
    image = pixels(picture.to_bytes("png"))
    assert min(count(image, colour) for colour in ("#1F5FBF", "#F5C028", "#FF00FF")) > 200
    assert count(image, THEMES["pond"].left.body) == count(image, THEMES["dark"].background) == 0
    assert "X LL XX LL X" in picture.alt
    assert "École <des> Saules" in Figure(picture).words


def test_moves_are_typed_in_the_teams_letters_and_names(cli, school):
    for moves in "X LL XX LL X", "G RR GG RR G", "Hiboux lions lions X X L L hiboux":
        assert cli(f"check swap 2 --style {school} --moves", moves).code == 0
    assert cli(f"solve LL_XX first Lions --style {school}").out.count("Moves: L XX LL XX L") == 1


def test_json_is_the_same_in_every_style_but_for_its_sentences(cli, school):
    plain, ours = (
        cli(f"check swap 3 --moves '5>4, 6>5' --json {more}").json
        for more in ("", f"--style {school} --lang fr")
    )
    assert {key for key in plain if plain[key] != ours[key]} == {"message", "advice"}


def test_an_option_overrides_the_file(cli, school):
    assert "pink slide" in cli(f"solve swap 1 --style {school} --colours blue,pink").out


@pytest.mark.parametrize(
    ("colours", "first_moves"),
    [
        ("blue,gold", "G BB"),
        (" Blue  GOLD ", "G BB"),
        ("green, red", "R GG"),
        ("green,gold=y", "Y GG"),
        ("#1f5fbf,#fc0", "G BB"),
        ("sky blue and maroon", "M SS"),
        (("navy", "white"), "W NN"),
    ],
)
def test_colours_name_the_teams(colours, first_moves):
    game = frogviz.swap(2).solve(colours=colours)
    assert game.written.startswith(first_moves)
    assert game.puzzle.play(game.written, colours=colours).moves == game.moves


@pytest.mark.parametrize(
    ("lang", "colours", "first_moves"),
    [("es", "blue,yellow", "M AA"), ("es", "morado, marron", "A MM"), ("de", "gelb,grün", "G EE")],
)
def test_a_language_does_not_make_letters_equal(lang, colours, first_moves):
    assert frogviz.swap(2).solve(colours=colours, lang=lang).written.startswith(first_moves)


CODES = st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}")


@given(CODES, CODES, st.sampled_from(list(THEMES)))
def test_any_colours_differ_in_greyscale_and_keep_their_contrast(left, right, name):
    assume(left != right)
    teams = {"left": {"name": "A", "colour": left}, "right": {"name": "B", "colour": right}}
    theme = frogviz.Style(**teams).coloured(name)
    assert abs(grey(theme.left.body) - grey(theme.right.body)) > 60
    for ink in theme.left_ink, theme.right_ink:
        assert min(contrast(ink, ground) for ground in (theme.background, theme.panel)) >= 4.5


def test_black_and_white_names_what_can_be_seen(school):
    alt = frogviz.diagram("swap 2 3", view="start", theme="print", colours="blue,gold").alt
    assert "2 spotted" in alt and "3 plain" in alt
    assert "Lions" in frogviz.diagram("swap 2", view="start", theme="print", style=school).alt


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ('theem = "dark"', "Did you mean 'theme'"),
        ('[left]\ncolor = "blue"', "Did you mean 'colour'"),
        ('[left]\ncolour = "bleu"', "Did you mean 'blue'"),
        ('[left]\nletter = "G"', "the letter G"),
        ('[left]\nletter = "12"', "one letter"),
        ('[left]\nname = "Green"', "Both teams would be called"),
        ('left = "Lions"', "A team is a table"),
        ("school = 12", "school is text"),
        ("school = “Ours”", "straight quotes"),
        ('logo = "missing.png"', "missing.png"),
        ('logo = "style.toml"', "logo"),
        ('colours = "blue"', "two colours"),
        ("colours = [1, 2]", "colours is text"),
    ],
)
def test_a_bad_style_is_one_line(cli, here, written, words):
    (here / "style.toml").write_text(written, encoding="utf-8")
    assert words in cli("draw swap 2 --style style.toml").refusal()
    assert list(tree(here)) == ["style.toml"]


@pytest.mark.parametrize("name", THEMES)
@pytest.mark.parametrize("colours", ["black,white", "navy,maroon", "yellow,silver"])
def test_each_teams_line_stands_out_from_the_ground(colours, name):
    figure = Figure(frogviz.diagram("swap 1", view="crossings", colours=colours, theme=name))
    lines = [symbol for symbol, _, _ in figure.uses("line ")]
    assert len(lines) == 2
    for line in lines:
        assert max(contrast(path.get("stroke"), THEMES[name].background) for path in line) >= 3


def test_a_bright_colour_is_kept_when_a_dull_one_can_make_way():
    theme = frogviz.Style(colours="yellow,silver").coloured("pond")
    assert chroma(theme.left.body) > 160 and grey(theme.right.body) < 160


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("accent", ["gold", "navy", "#FFFFFF", "rebecca purple"])
def test_an_accent_stays_readable_and_leaves_ticks_alone(theme, accent):
    coloured = frogviz.Style(accent=accent).coloured(theme)
    assert shades.contrast(coloured.accent, coloured.background) >= 4.5
    assert coloured.accent != THEMES[theme].accent
    assert coloured.correct == THEMES[theme].correct


def test_without_an_accent_the_teams_give_one():
    for colours in "maroon,gold", "gold,maroon":
        assert frogviz.Style(colours=colours).coloured("print").accent == "#7E1F33"
    assert frogviz.Style(colours="maroon,gold", accent="navy").coloured("print").accent == "#1B3470"


@pytest.mark.parametrize(("team", "letter"), [(Team.LEFT, "M"), (Team.RIGHT, "G")])
def test_in_print_a_frog_wears_its_letter_the_right_way_round(team, letter):
    kit = Kit.of(frogviz.Style(colours="maroon,gold", theme="print"))
    for flipped in False, True:
        bib = frog(kit, team, False, flipped).items[-1]
        assert (bib.symbol.items[-1].symbol.name, bib.flip) == (f"text {letter}", flipped)


@pytest.mark.parametrize("name", ["nl.po", "NL.PO", "~old nl.po"])
def test_a_catalogue_of_any_name_is_found_beside_its_style(here, name):
    (here / "school").mkdir()
    shutil.copy(ROOT / "tests/words/stored-0.2.po", here / "school" / name)
    (here / "school/style.toml").write_text(f'lang = "{name}"')
    assert frogviz.swap(2).solve(style="school/style.toml").verdict == "Opgelost in 8 zetten."
