"""A lesson's sheets and key, opened and played."""

import re
from functools import cache

import numpy as np
import pypdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdfium2.raw import FPDF_PAGEOBJ_FORM as FORM

import frogviz
from frogviz.families.lesson import LEVELS
from frogviz.families.swapping.lesson.further import FEWEST_ON_GRIDS
from frogviz.scene.fonts import dejavu_file
from tests.classroom.sheets.reading import (
    alt_texts,
    answers,
    footer,
    footers,
    lines,
    longer_language,
    puzzle_names,
    question_numbers,
    upright,
)
from tests.figures.test_diagrams import square_font
from tests.support.documents import POINTS_PER_MM, all_text, assert_well_set, inked, pages, text

KINDS = ["swap 3", "grid 3", "stack 7 target 3 top 5", "star 3x2"]
EXTREMES = [
    "swap 1",
    "swap 10",
    "swap 4",
    "fore-and-aft",
    "stack 1",
    "gapped 20",
    "gapped 60",
    "swap 3 gaps 2 over 2 jump-any both-ways",
    "ring 16",
    "graph a-b b-c b-d target a top c",
]
SIZES = {"a4": [595, 842], "letter": [612, 792]}
PARTS = {"junior": 4, "middle": 4, "senior": 5}


def lesson(folder, name, **options):
    return frogviz.worksheet(name, folder / "f.pdf", **options).files


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    """Each usual lesson is made only once."""
    made = cache(lambda name, level: lesson(tmp_path_factory.mktemp("lesson"), name, level=level))
    return lambda name, level="middle": made(name, level)


def assert_every_page_is_whole(sheets, key, level, paper):
    for page in pages(sheets) + pages(key):
        assert sorted(map(round, page.get_size())) == SIZES[paper]
        # Ink, not bounds: a mat's piece holds the hidden halves of pads that its cut runs through.
        ink = inked(page)
        assert ink[20:-20, 20:-20].sum() == ink.sum() > 0
    for page in upright(sheets):
        assert_well_set(page, margin=20, least_filled=0.6)
        # A page that had run over from the last would have no heading, and no blank for a name.
        assert "Name" in text(page)[:200]
    for page in pages(key):
        assert_well_set(page, margin=20, least_filled=0.05)
    # On the shorter paper, two parts that usually share a page may need one each.
    spare = level == "middle" and paper == "letter"
    titled = len(set(map(footer, upright(sheets))))
    assert PARTS[level] <= titled <= PARTS[level] + spare and titled < len(set(footers(sheets)))
    assert len(upright(sheets)) <= PARTS[level] + 2
    asked = question_numbers(upright(sheets))
    answered = question_numbers(page for page in pages(key) if footer(page) == footers(key)[0])
    assert asked == answered == list(range(1, len(asked) + 1)) and len(asked) >= 6


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", KINDS)
def test_a_lesson(usual, name, level):
    sheets, key = usual(name, level)
    assert_every_page_is_whole(sheets, key, level, "a4")
    assert footers(sheets)[0].startswith("The rules")
    assert footers(sheets)[-1].startswith("Play mat") and footers(key)[-1] == "Teacher’s notes"
    assert not re.search(r"No solution|Solved|(\d+→\d+, ){2}|takes \d+", all_text(sheets))
    said = all_text(sheets) + all_text(key) + " ".join(alt_texts(sheets))
    assert not re.search(r"(?i)\b(red|green)\b", re.sub(r"In colour, [^.]*", "", said))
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
    assert_every_page_is_whole(*lesson(tmp_path, name, level=level, style=style), level, "letter")


@pytest.mark.parametrize("name", ["swap 3", "gapped 12"])
def test_each_level_says_more_than_the_last(usual, name):
    junior, middle, senior = (all_text(usual(name, level)[0]) for level in LEVELS)
    assert len(junior) < 0.7 * len(middle) and len(middle) < len(senior)
    assert "Colour the frogs" in junior and "nth term" in senior and "prove" in senior


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "name", [*KINDS, "gapped 13", pytest.param("grid 5", marks=pytest.mark.slow)]
)
def test_every_answer_and_command_in_a_key_passes_check(cli, usual, name, level):
    key = usual(name, level)[1]
    assert cli(re.search(r'frogviz (check .*? --moves ".*?")', all_text(key))[1]).code == 0
    said, played = answers(key), 0
    for number, puzzle in puzzle_names(key).items():
        if said[number].startswith("Impossible"):
            assert frogviz.puzzle(puzzle).solve() is None
        elif way := re.search(r"(?:takes|is) (\d+) \w+: ([RG\d→, ]+)\.", said[number]):
            checked = cli(f"check '{puzzle}' --json --moves '{way[2]}'").json
            assert (checked["status"], len(checked["moves"])) == ("solved", int(way[1]))
            played += 1
    assert played >= 2


@pytest.mark.parametrize("level", LEVELS)
def test_commands_and_names_are_in_one_box_at_the_end_of_the_key(usual, level):
    sheets, key = usual("swap 3", level)
    before, _, box = all_text(key).partition("Checking an answer")
    assert not re.search(r"frogviz|\[|--", all_text(sheets) + before)
    assert box in text(pages(key)[-1]) and puzzle_names(key)["4"] == "swap 3"


def test_only_a_mark_in_the_footer_tells_levels_apart(usual):
    marks = set()
    for level in LEVELS:
        sheets, key = usual("swap 3", level)
        (mark,) = {footer(page)[-1] for page in upright(sheets)}
        assert f"have {mark} in the footer" in all_text(key)
        assert not re.search(r"(?i)junior|middle|senior|ages", all_text(sheets))
        marks.add(mark)
    assert len(marks) == 3


def test_the_eye_finds_the_title_then_the_rules_then_the_first_question(usual):
    first = text(pages(usual("swap 3")[0])[0])
    order = "Frogs change ends", "Swap 3 against 3", "The rules", "only move right", "1 Is each"
    assert sorted(order, key=first.index) == list(order)


@pytest.mark.parametrize("name", KINDS)
def test_a_juniors_pictures_are_large(usual, name):
    for page in upright(usual(name, "junior")[0]):
        pictures = [part.get_bounds() for part in page.get_objects([FORM], max_depth=1)]
        assert max(right - left for left, _, right, _ in pictures) > 45 * POINTS_PER_MM


@pytest.mark.parametrize("copies", [None, 1])
def test_house_rules_are_stated_and_pictured(tmp_path, copies):
    options = {"copies": copies} if copies else {"parts": "rules"}
    usual, house = (
        (all_text(sheets), alt_texts(sheets))
        for name in ("swap 2", "swap 2 jump-any both-ways")
        for sheets in lesson(tmp_path, name, **options)[:1]
    )
    for words in "forwards or backwards", "either team":
        assert words in house[0] and words not in usual[0]
    assert "Never jump your own" in usual[0] and "Never jump your own" not in house[0]
    assert usual[1][:4] != house[1][:4]


@pytest.mark.parametrize(
    ("name", "level", "facts"),
    [
        ("swap 3", "junior", ["(b) One way takes 7 moves", "6 jumps and 5 slides"]),
        ("swap 3", "middle", ["3 6 9 15", "20 a side need 440", "n × (n + 2)"]),
        ("swap 3", "senior", ["4 24 9 2", "p = 3 7 11 15 19", "15 dots"]),
        ("gapped 12", "junior", ["(a) Pad 2.", "(c) Pads 1 and 5."]),
        (
            "gapped 12",
            "middle",
            ["5 3, 2, 4, 1, 5 1, 2, 3, 4 4", "4, 5, 6, 7, 8, 9, 10, 11 and 13"],
        ),
        ("gapped 12", "senior", ["6 15 5 1", "4,950 places"]),
        ("ring 6", "middle", ["3 2 1, 2, 3 4 3 1 5 4 1"]),
    ],
)
def test_the_keys_facts(usual, name, level, facts):
    key = all_text(usual(name, level)[1])
    assert [fact for fact in facts if fact not in key] == []


def test_the_keys_run_code_is_the_sites_and_reads_back(usual):
    code = re.search(r"(\S+) for 3 a side", all_text(usual("swap 3")[1]))[1].replace("‑", "-")
    assert code == "123-3-321" and frogviz.swap(3).play(code).status == "solved"


def test_the_teams_letters_are_explained(usual):
    said = "In colour, the spotted team is red (R), and the plain team is green (G)."
    assert said in text(pages(usual("swap 3")[0])[0])


@pytest.mark.parametrize("name", ["gapped 12", "ring 6"])
def test_yes_and_no_are_both_answers(usual, name):
    said = answers(usual(name)[1])
    for number in "19":
        verdicts = [said[number + at].split()[0] for at in "abc"]
        assert len(set(verdicts)) == 2


def test_small_graphs_say_where_the_toad_is(tmp_path):
    sheets, key = map(all_text, lesson(tmp_path, "ring 6", parts="further"))
    toads = re.findall(r"Toad on pad (\d)", sheets)
    assert len(toads) == 3 and toads == re.findall(r"target (\d)\]", key)


def test_parts_keep_their_numbers(tmp_path):
    sheets, key = lesson(tmp_path, "swap 3", parts="further, challenge")
    assert footers(sheets) == ["The challenge ○", "Go further ○"]
    assert question_numbers(pages(sheets)) == question_numbers(pages(key)[:1]) == [3, 4, 10, 11]
    assert text(pages(sheets)[0]).startswith("Frogs change ends Swap 3 against 3 Name")


def test_the_goal_is_pictured(tmp_path):
    sheets, _ = lesson(tmp_path, "swap 3", parts=["challenge"])
    *_, start, goal = alt_texts(sheets)
    assert "RRR_GGG" in start and "Get every plain frog" in goal


def test_a_goal_stack_is_large_and_stays_beside_its_start(usual):
    page = pages(usual("stack 5", "junior")[0])[1]
    *_, start, arrow, goal = (part.get_bounds() for part in page.get_objects([FORM], max_depth=1))
    frog = (start[2] - start[0]) / 4
    assert goal[3] - goal[1] > 2.5 * frog
    assert 0 < arrow[0] - start[2] < frog and 0 < goal[0] - arrow[2] < 1.5 * frog


def test_a_game_is_recorded_as_the_table_needs_it_with_room_to_start_again(usual):
    said = text(pages(usual("swap 3")[0])[1])
    assert (
        said.count("Another try") == said.count("Ring each jump") == 2 and "stuck is usual" in said
    )


@pytest.mark.parametrize(("name", "level"), [("stack 5", "junior"), ("swap 3", "senior")])
def test_a_worked_game_shares_a_page_with_answers_if_it_fits(usual, name, level):
    *_, last_answers, notes = pages(usual(name, level)[1])
    assert (footer(last_answers), footer(notes)) == ("Answers", "Teacher’s notes")
    assert re.search(r"Question \d, worked", text(last_answers))


def test_a_puzzles_name_is_never_broken_across_lines(usual):
    for name in "stack 5", "star 3x2":
        box = lines(pages(usual(name)[1])[-1])
        assert all(line.count("[") == line.count("]") for line in box)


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
        assert style.school in said and "Lions" in said and not re.search(r"\bplain|RR GG", said)
        colours = pages(path)[0].render().to_pil().convert("RGB").getcolors(100_000)
        assert (0x12, 0x34, 0x56) in {colour for count, colour in colours if count > 500}
    assert "O LL OO LL O" in said


def test_the_language_is_declared(tmp_path):
    for path in lesson(tmp_path, "swap 1", lang=longer_language(tmp_path), parts="rules"):
        assert pypdf.PdfReader(path).root_object["/Lang"] == "de"


@pytest.mark.parametrize("name", ["grid 3", "grid 5"])
def test_a_key_owns_up_to_a_shorter_way(usual, name):
    key = all_text(usual(name, "senior")[1])
    assert "48 moves" in key and "The fewest possible is 47." in key


@pytest.mark.slow
def test_the_fewest_moves_that_a_key_gives_are_proved():
    assert len(frogviz.grid(5).solve(shortest=True).moves) == FEWEST_ON_GRIDS[5]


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


def _ink_of(words, page):
    """How much of the box round these words is dark."""
    letters = page.get_textpage()
    letters.count_rects(*letters.search(words).get_next())
    left, bottom, right, top = letters.get_rect(0)
    crop = left, bottom, page.get_width() - right, page.get_height() - top
    return 1 - np.asarray(page.render(scale=6, crop=crop).to_pil().convert("L")).mean() / 255


def test_headings_stay_bold_in_a_font_with_one_weight(tmp_path):
    font = dejavu_file().with_name("DejaVuSerif.ttf")
    options = {"font": font, "title": "Willow", "school": "Willow Willow", "parts": "rules"}
    page = pages(lesson(tmp_path, "swap 1", **options)[0])[0]
    assert _ink_of("Willow", page) > 1.2 * _ink_of("Willow Willow", page)


def test_the_accent_colours_headings_and_tables(tmp_path):
    sheets, _ = lesson(tmp_path, "swap 1", style=frogviz.Style(accent="#800000"), parts="patterns")
    counts = {
        rgb: n for n, rgb in pages(sheets)[0].render(2).to_pil().convert("RGB").getcolors(10**5)
    }
    tint = 241, 227, 227
    assert counts[128, 0, 0] > 10_000 and counts[tint] > 10_000


def test_a_formula_is_never_broken_across_lines(usual):
    for page in pages(usual("swap 3", "senior")[1]):
        assert not [line for line in lines(page) if re.search(r"^\s*[×+=−]|[×+=−]\s*$", line)]


def test_juniors_are_shown_which_frogs_are_whose(tmp_path):
    teams = {"left": {"name": "Lions"}, "right": {"name": "Owls"}}
    sheets, _ = lesson(tmp_path, "swap 3", level="junior", parts="rules", **teams)
    assert alt_texts(sheets)[0].startswith("Lions frogs go") and "Owls" in alt_texts(sheets)[0]


@pytest.mark.parametrize(("name", "hinted"), [("grid 3", True), ("R_/RG", False)])
def test_only_a_square_board_is_said_to_have_a_middle_column(usual, name, hinted):
    _, key = usual(name)
    assert ("Work along the middle column" in all_text(key)) == hinted


def test_a_finished_row_is_not_asked_where_it_could_end(usual):
    _, key = usual("stack 4 from 0400", "senior")
    assert "can finish on pads 1, 2, 4 or 6" in all_text(key)
