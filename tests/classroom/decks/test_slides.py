"""What a deck teaches, and how it is laid out."""

import io
import subprocess
from itertools import product

import pytest
from PIL import Image, ImageColor
from pptx import Presentation

import frogviz
from frogviz.classroom import metrics
from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.slide import CONTENT
from frogviz.figures.kit import Kit
from frogviz.style import styled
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
from tests.support.commands import needs
from tests.support.documents import all_text, assert_well_set, pages, text

TITLE = '#panic("x") $5 <b> & *é*'
LESSONS = [
    ("swap 1", "junior"),
    ("star 3x2", "senior"),
    ("swap 3", "middle"),
    ("grid 3", "senior"),
    ("stack 5", "junior"),
    ("gapped 4", "middle"),
]


def overlap(a, b):
    across = min(a.left + a.width, b.left + b.width) - max(a.left, b.left)
    return across > 0 and min(a.top + a.height, b.top + b.height) > max(a.top, b.top)


@pytest.mark.parametrize(
    ("name", "level"),
    [*LESSONS[:2], *(pytest.param(*each, marks=pytest.mark.slow) for each in LESSONS[2:])],
)
def test_a_lesson_comes_before_the_answer(tmp_path, name, level):
    deck = deck_of(tmp_path, name, level=level, title=TITLE)
    assert titles(deck)[:11] == [
        *(TITLE, "The rules", "Act it out", "The challenge", "Try it"),
        *("A dead end", "A dead end: the answer", "Hint 1", "Hint 2", "Hint 3", "The answer"),
    ]
    assert "chairs" in titled(deck, "Act it out").notes_slide.notes_text_frame.text
    for slide in deck.slides:
        assert slide.notes_slide.notes_text_frame.text
        for words, shape in product(slide.placeholders, slide.shapes):
            assert words == shape or not overlap(words, shape)
            assert 0 <= shape.left <= deck.slide_width - shape.width
            assert 0 <= shape.top <= deck.slide_height - shape.height
        assert min(map(int, slide.element.xpath("//a:rPr/@sz"))) >= 2400
        assert not pictures(slide) or any(map(alt, pictures(slide)))

    printed = pages(frogviz.slides(name, tmp_path / "f.pdf", level=level, title=TITLE).files[0])
    still = [title for title in titles(deck) if title != "Watch it all"]
    for page, title in zip(printed, still, strict=True):
        assert page.get_size() == pytest.approx((960, 540)) and text(page).startswith(title)
        assert_well_set(page, margin=20, least_filled=0.3)


def test_the_level_changes_the_questions(tmp_path):
    junior, middle, senior = (
        all_text(frogviz.slides("swap 2", tmp_path / "f.pdf", level=level).files[0])
        for level in ("junior", None, "senior")
    )
    for words, own in ("Guess first", junior), ("run code", middle), ("nth term", senior):
        assert [each for each in (junior, middle, senior) if words in each] == [own]
    with pytest.raises(frogviz.BadInput, match="junior"):
        frogviz.slides("swap 2", tmp_path / "f.pdf", level="infant")


@pytest.fixture(scope="module")
def swap_1(tmp_path_factory):
    return deck_of(tmp_path_factory.mktemp("deck"), "swap 1")


def test_a_table_is_blank_until_its_answer(swap_1):
    shapes = (shape for slide in swap_1.slides for shape in slide.shapes)
    blank, filled, *_ = (shape.table for shape in shapes if shape.has_table)
    assert [cell.text for cell in blank.rows[3].cells] == ["3", "", "", "", ""]
    assert [cell.text for cell in filled.rows[3].cells] == ["3", "15", "9", "6", "1 2 3 3 3 2 1"]
    assert [each.width for each in blank.columns] == [each.width for each in filled.columns]


def test_an_answer_shows_its_game_or_else_where_the_frogs_end(swap_1):
    (game,) = pictures(titled(swap_1, "Go further: the answer"))
    assert sorted(filter(str.isupper, alt(game).removeprefix("Moves"))) == [*"GGGGGGGGRRRRRR"]
    *_, asked, answered = swap_1.slides
    assert alt(named(asked, "frog")["!!frog 1"]) == "A frog of the red team on place 1."
    teams = {alt(frog) for frog in named(answered, "frog").values()}
    assert {f"A frog of the green team on place {place}." for place in (1, 2, 4, 7)} < teams


def test_arrows_show_where_a_stack_lands_but_only_in_the_answer(tmp_path):
    deck = deck_of(tmp_path, "gapped 4", level="junior")
    answered = titles(deck).index("Try it: the answer")
    arrow = ImageColor.getrgb(Kit.of(styled(), "pond").theme.jump)
    for slide, shown in (deck.slides[answered - 1], False), (deck.slides[answered], True):
        images = [Image.open(io.BytesIO(each.image.blob)) for each in pictures(slide)]
        colours = [{colour for _, colour in each.convert("RGB").getcolors()} for each in images]
        assert [arrow in each for each in colours] == [shown] * 4


def test_an_answer_in_words_stands_out_from_its_question(swap_1):
    question, answer = titled(swap_1, "Patterns: the answer").placeholders[1].text_frame.paragraphs
    assert answer.runs[0].font.bold and not question.runs[0].font.bold


def test_a_long_game_steps_by_runs_and_still_has_a_whole_figure(tmp_path):
    said = all_text(frogviz.slides("swap 10", tmp_path / "f.pdf").files[0])
    assert "Moves 46 to 55 The red team moves 10 times." in said
    assert "The whole game Each frog is a line" in said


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


def test_long_words_are_set_smaller():
    fitter, word = Fitter(metrics.named(None), large_type=False), "Froschsprungreihenfolge"
    slide, room = fitter.slide(f"{word} " * 4, [f"{word} " * 30], "")
    assert slide.title.size < 36 and slide.body.size < 26 and room.height > 2.5
    assert fitter.table([[word] * 4], (), CONTENT).size == 18
    widened = fitter.table([["n", word, "n", "n"]], (), CONTENT)
    assert widened.size == 26 and widened.widths[1] > 4


def test_text_is_measured_in_the_font_that_is_named(tmp_path):
    # At 54 points, this takes two lines of Arial, but three of DejaVu.
    title = "Little frogs travel over eleven lily pads after their first frost"
    cover = deck_of(tmp_path, "gapped 4", title=title).slides[0]
    assert cover.shapes.title.text_frame.paragraphs[0].runs[0].font.size.pt == 54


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
            assert text(page).startswith(title)
            assert_well_set(page, margin=20, least_filled=0.3)


def test_the_time_limit_bounds_the_search_for_the_losing_move(tmp_path):
    attempt = frogviz.puzzle("star 5x4 target 9 top 3").play("1>2")
    deck = deck_of(tmp_path, attempt, time_limit=0)
    assert "undecided" in body(titled(deck, "Can it still be won?"))
