"""A lesson's sheets and key, opened and played."""

import re
from functools import cache

import pypdf
import pytest
from fontTools.ttLib import TTFont
from frogviz.families.swapping.lesson.boards import FEWEST_ON_FIVE_BY_FIVE
from PIL import Image

import frogviz
from frogviz.families.lesson import LEVELS
from tests.classroom.sheets.reading import alt_texts, footers, longer_language, question_numbers
from tests.figures.test_diagrams import square_font
from tests.support.documents import all_text, assert_well_set, inked, pages, text

KINDS = ["swap 3", "grid 3", "stack 7 target 3 top 5", "star 3x2"]
EXTREMES = [
    "swap 1",
    "swap 10",
    "swap 4",
    "fore-and-aft",
    "stack 1",
    "gapped 20",
    "gapped 60",
    "ring 16",
    "graph a-b b-c b-d target a top c",
]
SIZES = {"a4": [595, 842], "letter": [612, 792]}
PAGES = {"junior": 4, "middle": 4, "senior": 5}


def lesson(folder, name, **options):
    return frogviz.worksheet(name, folder / "f.pdf", **options).files


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    """Each usual lesson is made only once."""
    made = cache(lambda name, level: lesson(tmp_path_factory.mktemp("lesson"), name, level=level))
    return lambda name, level="middle": made(name, level)


def assert_one_page_to_a_part(sheets, key, level, paper):
    for page in pages(sheets) + pages(key):
        assert sorted(map(round, page.get_size())) == SIZES[paper]
        # Ink, not bounds: a mat's piece holds the hidden halves of pads that its cut runs through.
        ink = inked(page)
        assert ink[20:-20, 20:-20].sum() == ink.sum() > 0
    upright = [page for page in pages(sheets) if page.get_width() < page.get_height()]
    for page in upright + pages(key):
        assert_well_set(page, margin=20, least_filled=0.05)
    assert len(upright) == PAGES[level] < len(pages(sheets))
    asked = question_numbers(upright)
    assert asked == question_numbers(pages(key)) == list(range(1, len(asked) + 1))
    assert len(asked) >= 6


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", KINDS)
def test_a_lesson(usual, name, level):
    sheets, key = usual(name, level)
    assert_one_page_to_a_part(sheets, key, level, "a4")
    assert footers(sheets)[:2] == ["The rules", "The challenge"]
    assert footers(sheets)[-1] == "Play mat" and footers(key)[-1] == "Teacher’s notes"
    assert not re.search(r"No solution|Solved|\d+→\d|\d+ moves", all_text(sheets))
    assert not re.search(
        r"(?i)\b(red|green)\b", all_text(sheets) + all_text(key) + " ".join(alt_texts(sheets))
    )
    fonts = [
        font.get_object()
        for page in pypdf.PdfReader(sheets).pages
        for font in page["/Resources"]["/Font"].values()
    ]
    assert fonts and all(font["/Subtype"] != "/Type3" for font in fonts)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", KINDS + EXTREMES)
def test_pages_hold_longer_words_and_a_crest_on_the_shorter_paper(tmp_path, name, level):
    Image.new("RGB", (40, 40), "navy").save(tmp_path / "crest.png")
    style = frogviz.Style(
        lang=longer_language(tmp_path), paper="letter", school="School", logo=tmp_path / "crest.png"
    )
    assert_one_page_to_a_part(*lesson(tmp_path, name, level=level, style=style), level, "letter")


@pytest.mark.parametrize("name", ["swap 3", "gapped 12"])
def test_each_level_says_more_than_the_last(usual, name):
    junior, middle, senior = (all_text(usual(name, level)[0]) for level in LEVELS)
    assert len(junior) < 0.7 * len(middle) and len(middle) < len(senior)
    assert "Colour the frogs" in junior and "nth term" in senior and "prove" in senior


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", [*KINDS, "gapped 13", "grid 5"])
def test_every_answer_and_command_in_a_key_passes_check(cli, usual, name, level):
    key = all_text(usual(name, level)[1])
    assert cli(re.search(r'frogviz (check .*? --moves ".*?")', key)[1]).code == 0
    solved = re.findall(r"(\d+) moves: ([RG\d→, ]+)\. \[(.*?)\]", key)
    assert solved
    for count, moves, puzzle in solved:
        checked = cli(f"check '{puzzle}' --json --moves '{moves}'").json
        assert (checked["status"], len(checked["moves"])) == ("solved", int(count))
    for puzzle in re.findall(r"Impossible\. \[(.*?)\]", key):
        assert frogviz.puzzle(puzzle).solve() is None


@pytest.mark.parametrize(
    ("name", "level", "facts"),
    [
        ("swap 3", "junior", ["(c) 7 moves.", "4 jumps and 4 slides", "9 moves."]),
        ("swap 3", "middle", ["3 15 9 6 1 2 3 3 3 2 1", "20 a side: 440"]),
        ("swap 3", "senior", ["4 24 9 2", "p = 3 7 11 15 19", "12 dots"]),
        ("gapped 12", "junior", ["(a) Pad 3.", "(c) Pads 1 and 5."]),
        ("gapped 12", "middle", ["pads 3 or 10", "4, 5, 6, 7, 8, 9, 10, 11 and 13"]),
        ("gapped 12", "senior", ["6 15 5 1", "4,950 places"]),
        ("ring 6", "middle", ["3 2 1, 2, 3 4 3 1 5 4 1"]),
    ],
)
def test_the_keys_facts(usual, name, level, facts):
    key = all_text(usual(name, level)[1])
    assert [fact for fact in facts if fact not in key] == []


def test_the_guided_proofs_are_true():
    row = frogviz.gapped(6)
    rules = row.rules
    assert sorted(rules.moves(rules.start)) == [(3, 4), (4, 3)]
    assert list(rules.moves(row.play("4>3").record.position)) == [(3, 1)]
    assert row.play("4>3, 3>1").status == "stuck"
    assert frogviz.puzzle("star 4 target 2").solve() is None


def test_the_run_code_is_explained_first_and_reads_back(usual):
    sheets = all_text(usual("swap 3")[0])
    assert sheets.index("A run is") < sheets.lower().index("run code")
    assert frogviz.swap(3).play("1 2 3 3 3 2 1").status == "solved"


@pytest.mark.parametrize("name", ["gapped 12", "ring 6"])
def test_yes_and_no_do_not_take_turns(usual, name):
    key = all_text(usual(name)[1])
    for pattern in r"\(.\) (Not|Allowed)", r"\(.\) (Impossible|One way)":
        answers = re.findall(pattern, key)
        assert len(set(answers)) == 2 and answers[2:] != answers[:-2]


def test_small_graphs_say_where_the_toad_is(tmp_path):
    sheets, key = map(all_text, lesson(tmp_path, "ring 6", parts="patterns"))
    toads = re.findall(r"Toad on pad (\d)", sheets)
    assert len(toads) == 6 and toads == re.findall(r"target (\d)\]", key)


def test_parts_keep_their_numbers(tmp_path):
    sheets, key = lesson(tmp_path, "swap 3", parts="further, challenge")
    assert footers(sheets) == ["The challenge", "Go further"]
    assert question_numbers(pages(sheets)) == question_numbers(pages(key)) == [3, 7, 8]
    assert text(pages(sheets)[0]).startswith("Name")


def test_the_goal_is_pictured(tmp_path):
    sheets, _ = lesson(tmp_path, "swap 3", parts=["challenge"])
    (alt,) = alt_texts(sheets)
    assert "RRR_GGG" in alt and "Get every plain frog" in alt


def test_a_school_and_its_teams(tmp_path):
    Image.new("RGB", (40, 40), "#123456").save(tmp_path / "crest.png")
    style = frogviz.Style(
        school="#École *des* <Saules>",
        logo=tmp_path / "crest.png",
        left={"name": "Lions"},
        right={"name": "Owls"},
    )
    for path in lesson(tmp_path, "swap 2", style=style):
        said = all_text(path)
        assert style.school in said and "Lions" in said and not re.search(r"plain|RR GG", said)
        colours = pages(path)[0].render().to_pil().convert("RGB").getcolors(100_000)
        assert (0x12, 0x34, 0x56) in {colour for count, colour in colours if count > 500}
    assert "O LL OO LL O" in said


def test_the_language_is_declared(tmp_path):
    for path in lesson(tmp_path, "swap 1", lang=longer_language(tmp_path), parts="rules"):
        assert pypdf.PdfReader(path).root_object["/Lang"] == "de"


@pytest.mark.parametrize("name", ["grid 3", "grid 5"])
def test_a_key_owns_up_to_a_shorter_way(usual, name):
    key = all_text(usual(name)[1])
    assert "48 moves" in key and "The fewest possible is 47." in key


@pytest.mark.slow
def test_the_fewest_moves_that_a_key_gives_are_proved():
    assert len(frogviz.grid(5).solve(shortest=True).moves) == FEWEST_ON_FIVE_BY_FIVE


def test_a_puzzle_that_needs_no_move(tmp_path):
    key = all_text(frogviz.worksheet("stack 1", tmp_path / "f.pdf").files[1])
    assert "done already" in key and "0 moves" not in key


def test_a_title_stays_text(tmp_path):
    title = '#panic("x") $5 <b> *é* \\ @ref // Ωж'
    for path in frogviz.worksheet("swap 1", tmp_path / "f.pdf", title=title).files:
        assert title in text(pages(path)[0])
    font = square_font(tmp_path / "squares.ttf")
    assert "青蛙" in all_text(
        frogviz.worksheet("swap 1", tmp_path / "f.pdf", title="青蛙", font=font).files[0]
    )


@pytest.mark.parametrize("family", ["Squares Narrow", "DejaVu Sans Condensed"])
def test_a_condensed_font_is_used(tmp_path, family):
    font = TTFont(square_font(tmp_path / "narrow.ttf"))
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = family
    font["OS/2"].usWidthClass = 3
    font["cmap"].tables[0].cmap[ord("e")] = "square"
    font.save(tmp_path / "narrow.ttf")
    made = frogviz.worksheet("swap 1", tmp_path / "f.pdf", font=tmp_path / "narrow.ttf")
    fonts = pypdf.PdfReader(made.files[0]).pages[0]["/Resources"]["/Font"].values()
    assert any("Squares" in each.get_object()["/BaseFont"] for each in fonts)


def test_juniors_are_shown_which_frogs_are_whose(tmp_path):
    teams = {"left": {"name": "Lions"}, "right": {"name": "Owls"}}
    sheets, _ = lesson(tmp_path, "swap 3", level="junior", parts="rules", **teams)
    assert "Lions (L) and Owls (O)" in alt_texts(sheets)


@pytest.mark.parametrize(("name", "hinted"), [("grid 3", True), ("R_/RG", False)])
def test_only_a_square_board_is_said_to_have_a_middle_column(usual, name, hinted):
    _, key = usual(name)
    assert ("Work along the middle column" in all_text(key)) == hinted


def test_a_finished_row_is_not_asked_where_it_could_end(usual):
    _, key = usual("stack 4 from 0400")
    assert "can finish on pads 1, 2, 4 or 6" in all_text(key)
