"""What a deck teaches, and how it is laid out."""

import io
import subprocess
from itertools import product

import pytest
from PIL import Image, ImageColor
from pptx import Presentation

import frogviz
from frogviz.figures.kit import Kit
from frogviz.style import resolve_style
from tests.classroom.decks.reading import (
    alt,
    body,
    deck_of,
    named,
    pictures,
    seating,
    titled,
    titles,
)
from tests.support.commands import needs, python
from tests.support.documents import all_text, pages, text

TITLE = '#panic("x") $5 <b> & *é*'
LESSONS = [
    ("swap 1", "junior"),
    ("star 3x2", "senior"),
    ("swap 3", "middle"),
    ("grid 3", "senior"),
    ("stack 5", "junior"),
    ("gapped 4", "middle"),
]


def assert_words_are_on_the_page(page):
    """Only the pond and the stripe run to its edges."""
    words, (width, height) = page.get_textpage(), page.get_size()
    for left, bottom, right, top in map(words.get_rect, range(words.count_rects())):
        assert min(left, bottom, width - right, height - top) >= 20


def overlap(a, b):
    across = min(a.left + a.width, b.left + b.width) - max(a.left, b.left)
    return across > 0 and min(a.top + a.height, b.top + b.height) > max(a.top, b.top)


@pytest.mark.parametrize(
    ("name", "level"),
    [LESSONS[0], *(pytest.param(*each, marks=pytest.mark.slow) for each in LESSONS[1:])],
)
def test_a_lesson_comes_before_the_answer(tmp_path, name, level):
    deck = deck_of(tmp_path, name, level=level, title=TITLE)
    order = TITLE, "The rules", "Act it out", "The challenge", "Try it", "Hint 1", "The answer"
    assert tuple(title for title in titles(deck) if title in order) == order
    assert "45 minutes" in deck.slides[0].notes_slide.notes_text_frame.text
    assert "chairs" in titled(deck, "Act it out").notes_slide.notes_text_frame.text
    for slide in deck.slides:
        assert slide.notes_slide.notes_text_frame.text
        for words, shape in product(slide.placeholders, slide.shapes):
            assert words == shape or shape.name.startswith("Card") or not overlap(words, shape)
            assert 0 <= shape.left <= deck.slide_width - shape.width + 1
            assert 0 <= shape.top <= deck.slide_height - shape.height + 1
        assert min(map(int, slide.element.xpath("//a:rPr/@sz"))) >= 2000
        assert len(pictures(slide)) <= 1 or any(map(alt, pictures(slide)))

    printed = pages(frogviz.slides(name, tmp_path / "f.pdf", level=level, title=TITLE).files[0])
    still = [title for title in titles(deck) if title != "Watch it all"]
    for page, title in zip(printed, still, strict=True):
        assert page.get_size() == pytest.approx((960, 540)) and title in text(page)
        assert_words_are_on_the_page(page)


def test_the_level_changes_the_questions(tmp_path):
    junior, middle, senior = (
        all_text(frogviz.slides("swap 2", tmp_path / "f.pdf", level=level).files[0])
        for level in ("junior", None, "senior")
    )
    for words, own in ("Guess first", junior), ("Find the rule", middle), ("nth term", senior):
        assert [each for each in (junior, middle, senior) if words in each] == [own]
    with pytest.raises(frogviz.BadInput, match="junior"):
        frogviz.slides("swap 2", tmp_path / "f.pdf", level="infant")


@pytest.fixture(scope="module")
def swap_1(tmp_path_factory):
    return deck_of(tmp_path_factory.mktemp("deck"), "swap 1")


def test_a_table_is_blank_until_its_answer(swap_1):
    shapes = (shape for slide in swap_1.slides for shape in slide.shapes)
    blank, filled, *_ = (shape.table for shape in shapes if shape.has_table)
    assert [cell.text for cell in blank.rows[3].cells] == ["3", "", "", ""]
    assert [cell.text for cell in filled.rows[3].cells] == ["3", "6", "9", "15"]
    assert [each.width for each in blank.columns] == [each.width for each in filled.columns]


def test_an_answer_shows_each_move_or_the_whole_game_or_else_the_start(swap_1, tmp_path):
    steps = list(map(alt, pictures(titled(swap_1, "Answer: A small one first"))))
    assert len(steps) == 5 and steps[0] == "Position R_GG, with an arrow from place 3 to 2."
    (whole,) = pictures(titled(swap_1, "Answer: What if?"))
    assert alt(whole).startswith("Each frog’s path")
    board = titled(deck_of(tmp_path, "swap 1", level="senior"), "Answer: A square board")
    teams = {alt(frog) for frog in named(board, "frog").values()}
    assert {f"A frog of the red team on place {place}." for place in (1, 2, 4, 7)} < teams


def test_arrows_show_where_a_stack_lands_but_only_in_the_answer(tmp_path):
    deck = deck_of(tmp_path, "gapped 4", level="junior")
    answered = titles(deck).index("Answer: The tall stack (1 of 2)")
    arrow = ImageColor.getrgb(Kit.of(resolve_style(), "pond").theme.jump)
    for slide, shown in (deck.slides[answered - 1], False), (deck.slides[answered], True):
        images = [Image.open(io.BytesIO(each.image.blob)) for each in pictures(slide)]
        colours = [{colour for _, colour in each.convert("RGB").getcolors()} for each in images]
        assert [arrow in each for each in colours] == [shown] * 2


def test_a_senior_deck_pictures_its_proofs(tmp_path):
    deck = deck_of(tmp_path, "gapped 9", level="senior")
    assert titles(deck)[titles(deck).index("The answer") + 1] == "Every case strands two stacks"
    for title, words in (
        ("Every case strands two stacks", "A proof by cases"),
        ("Every way", "A proof by cases"),
        ("Answer: Why the zigzag works", "Gather the row of 4"),
    ):
        (picture,) = pictures(titled(deck, title))
        assert alt(picture).startswith(words)


def test_a_long_game_steps_by_runs(tmp_path):
    said = all_text(frogviz.slides("swap 10", tmp_path / "f.pdf").files[0])
    assert "Moves 46 to 55 The red team moves 10 times." in said


def test_the_losing_move_is_pointed_out(tmp_path):
    deck = deck_of(tmp_path, frogviz.swap(3).play("GRGR"))
    lost, better = titled(deck, "Move 3 lost the game"), titled(deck, "A better move")
    assert body(lost).startswith("The green frog slides from 4 to 3.")
    assert body(better) == "The red frog slides from 2 to 3."
    assert seating(lost) == seating(better) == seating(titled(deck, "Move 2"))
    assert "The answer" not in titles(deck)


@pytest.mark.parametrize(
    ("moves", "title"),
    [("GGR", "Move 3 is illegal"), ("GR", "Can it still be won?"), ("GRRGGRRG", "The answer")],
)
def test_other_attempts(tmp_path, moves, title):
    assert title in titles(deck_of(tmp_path, frogviz.swap(2).play(moves)))


def test_the_school_and_teams_are_the_users_own(tmp_path):
    Image.new("RGB", (30, 20), "purple").save(tmp_path / "logo.png")
    style = {"school": TITLE, "logo": tmp_path / "logo.png", "colours": "blue,gold"}
    deck = deck_of(tmp_path, "swap 1", **style)
    assert TITLE in deck.slide_master.element.xpath("//a:t/text()")
    (link,) = deck.slide_master.element.xpath("//a:blip/@r:embed")
    logo = Image.open(io.BytesIO(deck.slide_master.part.related_part(link).blob))
    assert logo.convert("RGB").getpixel((20, 20)) == (128, 0, 128)
    assert body(titled(deck, "Move 1")).startswith("The gold frog")
    printed = pages(frogviz.slides("swap 1", tmp_path / "f.pdf", **style).files[0])
    assert all(TITLE in text(page) for page in printed)


def test_the_language_is_declared(tmp_path):
    deck = deck_of(tmp_path, "gapped 4", lang="de")
    assert deck.core_properties.language == "de"
    for slide in deck.slides:
        for page in slide.element, slide.notes_slide.element:
            assert page.xpath("//a:r/a:rPr/@lang") == ["de"] * len(page.xpath("//a:r"))
    pdf = frogviz.slides("gapped 4", tmp_path / "f.pdf", lang="de").files[0].read_bytes()
    assert b"/Lang(de)" in pdf.replace(b" ", b"")


@pytest.mark.slow
def test_libreoffice_renders_every_deck(tmp_path):
    office = needs("soffice", "libreoffice")
    decks = [
        frogviz.slides(name, tmp_path / f"{name}.pptx", level=level).files[0]
        for name, level in LESSONS
    ]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        [office, profile, "--headless", "--convert-to", "pdf", *decks], cwd=tmp_path, check=True
    )
    for deck in decks:
        rendered = pages(deck.with_suffix(".pdf"))
        for page, title in zip(rendered, titles(Presentation(deck)), strict=True):
            assert title in text(page)
            assert_words_are_on_the_page(page)


def test_the_time_limit_bounds_the_search_for_the_losing_move(tmp_path):
    attempt = frogviz.puzzle("star 5x4 target 9 top 3").play("1>2")
    deck = deck_of(tmp_path, attempt, time_limit=0)
    assert "undecided" in body(titled(deck, "Answer: An attempt"))
    assert len(titled(deck, "Can it still be won?").placeholders) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["swap 3", "stack 5", "star 3x2", "swap 2 over 2 jump-any"])
def test_a_pdf_needs_no_library_that_a_browser_lacks(tmp_path, name):
    script = f"""
import sys, frogviz
for level in "junior", "middle", "senior":
    frogviz.slides({name!r}, {str(tmp_path)!r} + f"/{{level}}.pdf", level=level)
print(*sorted({{"PIL", "matplotlib", "lxml", "numpy", "fontTools", "ortools"}} & set(sys.modules)))
"""
    assert python(script) == (0, "\n", "")
