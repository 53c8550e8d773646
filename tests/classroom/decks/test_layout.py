"""Every slide as it is laid out, before it is written to a file."""

from functools import cache
from itertools import combinations, pairwise, product

import pytest

from frogviz.classroom import metrics
from frogviz.classroom.decks.deck import Deck
from frogviz.classroom.decks.legibility import Fitter
from frogviz.classroom.decks.slide import CONTENT, HEIGHT, WIDTH
from frogviz.figures.options import Options
from frogviz.notation import names
from frogviz.puzzles.story import story_of
from frogviz.scene.model import Role, Use
from tests.lessons.reading import HOUSE_RULES, LEVELS, choice_answers, taught

PUZZLES = "swap 3", "stack 5", "gapped 6", "star 3x2 target 3 top 5", "grid 3"
EXTREMES = "swap 1", "stack 1", "swap 32", "gapped 200", "fore-and-aft", "lattice 6x6", "RGG_RG"
QUICK = [("swap 3", "senior", "de"), ("stack 5", "junior", "en"), ("star 3x2", "middle", "fr")]
SLOW = [
    *product(PUZZLES, LEVELS, ("en", "fr", "es", "de")),
    *product(EXTREMES, ("junior", "senior"), ["de"]),
    *((f"swap 2 {rules} first red", level, "de") for rules in HOUSE_RULES for level in LEVELS),
]


@cache
def slides_of(name, level, lang="en", school=None):
    options = Options.of(lang=lang, school=school)
    return Deck(story_of(names.puzzle(name)), options, level).lay_out("pdf")[0]


def title(slide):
    return slide.title.paragraphs[0]


def said(slide):
    return " ".join(words for text in (slide.body, *slide.captions) for words in text.paragraphs)


def lettering(items, scale):
    """The size in points of each letter in a picture."""
    for use in (item for item in items if isinstance(item, Use)):
        if use.symbol.role is Role.LETTERING:
            yield from (72 * scale * use.scale * glyph.scale for glyph in use.symbol.items)
        else:
            yield from lettering(use.symbol.items, scale * use.scale)


@pytest.mark.parametrize(
    ("name", "level", "lang"),
    [*QUICK, *(pytest.param(*each, marks=pytest.mark.slow) for each in SLOW)],
)
def test_every_slide_can_be_read_from_the_back(name, level, lang):
    # A school's name takes room from every slide.
    slides = slides_of(name, level, lang, school="A school")
    assert len(set(map(title, slides))) == len(slides)
    for slide in slides:
        texts = [text for text in (slide.title, slide.body, *slide.captions) if text.paragraphs]
        parts = [*texts, *slide.pictures, *filter(None, [slide.table])]
        sizes = [
            size for each in slide.pictures for size in lettering(each.drawing.items, each.scale)
        ]
        sizes += (part.size for part in parts if hasattr(part, "size"))
        assert min(sizes) > 19.99, title(slide)
        for part in parts:
            left, top, right, bottom = part.box
            assert left >= 0 and top >= 0 and right <= WIDTH and bottom < HEIGHT - 0.6, title(slide)
        for one, other in combinations(parts, 2):
            if one in texts:
                assert not one.box.grown(-0.05, -0.05).overlaps(other.box), title(slide)


@pytest.mark.parametrize(("name", "level"), [("swap 3", "middle"), ("stack 5", "senior")])
def test_slides_carry_the_sheets_numbers_and_no_answer_is_with_its_question(name, level):
    slides = slides_of(name, level)
    by_title = {title(slide): slide for slide in slides}
    numbers = [
        int(slide.captions[0].paragraphs[0])
        for slide in slides
        if slide.cards and slide.cards[0].tone == "accent"
    ]
    tasks = taught(name, level)[1]
    assert numbers == sorted(numbers) and set(numbers) == {task.number for task in tasks}
    quiz, *others = tasks
    cases = [(task, task.title, [task.answer, *choice_answers(task)]) for task in others]
    cases += (
        (quiz, f"{quiz.title} ({at})", [each])
        for at, each in zip("abc", choice_answers(quiz), strict=True)
    )
    for task, heading, given in cases:
        asked, answers = by_title[heading], list(filter(None, given))
        assert asked.captions[0].paragraphs == [str(task.number)] and task.question in said(asked)
        assert not any(answer in said(asked) for answer in answers)
        if task.title != "The challenge":
            answered = said(by_title[f"Answer: {heading}"])
            assert task.question not in answered and all(each in answered for each in answers)


@pytest.mark.parametrize(("name", "level", "lang"), QUICK[1:])
def test_cards_and_frogs_stay_in_place_when_the_answer_appears(name, level, lang):
    def places(slide):
        feet = [(each.box.middle, each.box.bottom, each.scale) for each in slide.pictures]
        return [length for each in (*feet, *(card.box for card in slide.cards)) for length in each]

    slides = slides_of(name, level, lang)
    pairs = [
        (asked, answered)
        for asked, answered in pairwise(slides)
        if len(asked.cards) > 2 and title(answered).endswith(title(asked))
    ]
    assert len(pairs) >= 1
    for asked, answered in pairs:
        assert places(asked) == pytest.approx(places(answered))


@pytest.mark.parametrize(("name", "numbered"), [("star 3x2", True), ("star 5x4", False)])
def test_a_step_cites_pad_numbers_only_if_they_are_drawn(name, numbered):
    (step,) = (each for each in slides_of(name, "junior") if title(each) == "Move 1")
    pads = [part for part in step.pictures[-1].parts if part.name.startswith("pad")]
    assert all(any(lettering(pad.drawing.items, 1)) for pad in pads) == numbered
    assert (" from " in said(step)) == numbered


def test_hints_show_different_things_and_the_dead_ends_answer_adds_a_mark():
    for name in "swap 3", "stack 5", "grid 3":
        shown = {
            title(slide): (slide.pictures[-1].alt, [part.box for part in slide.pictures[-1].parts])
            for slide in slides_of(name, "middle")
            if slide.pictures
        }
        pictures = [shown[each] for each in ("Try it", "Hint 1", "Hint 2", "Hint 3")]
        assert all(one != other for one, other in combinations(pictures, 2))
        (position, parts), marked = shown["A dead end"], shown["Answer: A dead end"]
        assert (position, parts) == (marked[0], marked[1][:-1])


def test_the_whole_game_is_shown_once_and_only_if_it_can_be_read():
    for name, count in ("swap 3", 1), ("swap 10", 0):
        assert sum("whole game" in title(slide) for slide in slides_of(name, "middle")) == count


def test_text_is_measured_in_the_font_that_the_file_will_use():
    options = Options.of(title="Little frogs travel after a first frost")
    deck = Deck(story_of(names.puzzle("gapped 4")), options, "junior")
    arial, lexend = (deck.lay_out(suffix)[0][0].title.size for suffix in ("pptx", "pdf"))
    assert arial > lexend


def test_long_words_are_set_smaller_and_a_formula_stays_whole():
    fitter, word = Fitter(metrics.office_advance(None)), "Froschsprungreihenfolge"
    assert fitter.text([f"{word} " * 3], CONTENT, 26).size == 26
    assert fitter.text([f"{word} " * 50], CONTENT, 26).size < 26
    formula = "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join("p" * 10)
    assert fitter.text([formula], CONTENT._replace(right=6), 32).size == 22
    widened = fitter.table([["n", word, "n", "n"]], (), CONTENT)
    assert widened.size == 26 and widened.widths[1] > 4
