"""Cards to cut out: hints for pupils who are stuck, and questions for a lesson's last minutes."""

from collections.abc import Sequence
from copy import copy

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.documents.fitting import shrink
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.questions import question_block
from frogviz.families.tasks import Hint, Section, Task

_HINT_SCALE, _TALLEST_HINT = 12.0, 48.0


def add_hint_cards(book: Booklet, tasks: Sequence[Task], sign: str) -> None:
    card = _as_wide_as_a_card(book)
    cards = [
        _hint(card, task.number, number, hint)
        for task in tasks
        for number, hint in enumerate(task.hints, 1)
    ]
    rows = [_row(card, cards[at : at + 2]) for at in range(0, len(cards), 2)]
    book.cut_outs(f"{book.words.say('Hint cards')} {sign}", rows)


def _hint(card: Booklet, question: int, number: int, hint: Hint) -> list[b.Block]:
    title = card.words.say("Question {question}, hint {number}", question=question, number=number)
    blocks: list[b.Block] = [b.Text(title, "subheading"), b.Text(hint.text)]
    if hint.shows:
        draw, alt = hint.shows.illustration(card.words, numbers=True)
        blocks.append(b.graphic(draw(card.kit), alt, _HINT_SCALE, card.width, _TALLEST_HINT))
    return blocks


def add_exit_cards(book: Booklet, section: Section, sign: str) -> None:
    """A page of four cards that are alike."""
    card, height = _as_wide_as_a_card(book), (book.sure_height - b.GUTTER) / 2 - 3 * b.PADDING
    top = b.Text(section.title, "subheading"), b.Blanks([book.words.say("Name")], "line")
    blocks: list[b.Block] = [*top, *(question_block(card, task) for task in section.tasks)]
    fitted = shrink(blocks, card.ruler.largest_scale(blocks, card.width, height))
    book.cut_outs(
        f"{section.title} {sign}", [_row(card, [fitted, fitted], height) for _ in range(2)]
    )


def _as_wide_as_a_card(book: Booklet) -> Booklet:
    """A booklet to make blocks with, for the inside of a card that is half a page wide."""
    card = copy(book)
    card.width = (book.width - b.GUTTER) / 2 - 2 * b.PADDING
    return card


def _row(card: Booklet, cards: Sequence[Sequence[b.Block]], least: float = 0) -> b.Slip:
    """One or two cards side by side. They are equally tall, so that one cut serves both."""
    heights = [card.ruler.height(blocks, card.width) for blocks in cards]
    tallest = max(least, *heights)
    panels: list[list[b.Block]] = [
        [b.Panel([*blocks, b.Gap(tallest - height)])]
        for blocks, height in zip(cards, heights, strict=True)
    ]
    return b.Slip([b.Beside([*panels, []][:2])])
