"""Slips to cut up and hand back: each answer's feedback, beside the position that it is about."""

from collections.abc import Iterator

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.marking.feedback import Feedback
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.classroom.marking.pupils import MarkedPupil
from frogviz.classroom.marking.report import Report
from frogviz.classroom.rosters.roster import one_line
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.graphics import position_graphic
from frogviz.errors import BadInput
from frogviz.puzzles.game import Game
from frogviz.words.language import Words, sentences

_SCALE, _SMALLEST_SCALE = 10, 5.5
_GRAPHIC_HEIGHTS = 36, 54
_SHARES, _TOP_SHARES = (3, 2), (3, 2, 0.7)
_CUTTING_ROOM = b.Gap(1)
_LOGO_WIDTH = 21
_LONGEST_QUOTE = 160
_TICKS = {True: "✓", False: "✗", None: ""}


def slips(report: Report, *, two_sided: bool = False) -> bytes:
    book = Booklet(report.style, report.title, two_sided=two_sided)
    # A set's table has a row for everybody, even those who were away.
    pupils = [p for p in report.pupils if p.total is not None or not p.sheet] or report.pupils
    blocks = [b.Slip([_CUTTING_ROOM, *_slip(book, p), _CUTTING_ROOM]) for p in pupils]
    book.cut_outs(book.words.say("Marks"), blocks)
    return book.to_bytes("pdf")


def _slip(book: Booklet, pupil: MarkedPupil) -> Iterator[b.Block]:
    name = pupil.label(book.words)
    book.check_font(name)
    yield _heading(book, name, pupil)
    for number, mark in enumerate(pupil.marks, 1):
        feedback = Feedback(mark, book.words, "→")
        verdict = sentences(_TICKS[mark.correct], feedback.verdict())
        if len(pupil.marks) == 1:
            yield b.Text(verdict)
            yield from _explanation(book, feedback, mark, book.width)
        else:
            explanation = _explanation(book, feedback, mark, book.width - b.INDENT)
            yield b.Numbered(number, verdict, explanation)


def _explanation(book: Booklet, feedback: Feedback, mark: Mark, width: float) -> list[b.Block]:
    """The answer and how it was read. A wrong one also gets advice, a picture and a way to win."""
    read = filter(None, (_quotation(book, mark), feedback.reading()))
    advice = filter(None, (feedback.advice(), feedback.way_to_win()))
    text: list[b.Block] = [*(b.Text(line, "small") for line in read), *map(b.Text, advice)]
    if not mark.game or not mark.is_proved_wrong:
        return text
    # A position too large to read beside the text goes under it.
    for height in _GRAPHIC_HEIGHTS:
        beside = b.widths(width - b.GUTTER, _SHARES, 2)[1]
        graphic, caption = _picture(book, mark, mark.game, beside, height)
        if graphic.scale >= _SMALLEST_SCALE:
            return [b.Beside([text, [graphic, *caption]], _SHARES)]
    graphic, caption = _picture(book, mark, mark.game, width, max(_GRAPHIC_HEIGHTS))
    return [*text, graphic, *caption]


def _heading(book: Booklet, name: str, pupil: MarkedPupil) -> b.Beside:
    sheet = book.words.say("Sheet {number}", number=pupil.sheet) if pupil.sheet else ""
    about = " · ".join(filter(None, (sheet, book.title, book.kit.style.school)))
    columns: list[list[b.Block]] = [
        [b.Text(name, "subheading"), b.Text(about, "small")],
        [b.Text(_score(book.words, pupil), "label")],
    ]
    if not book.logo:
        return b.Beside(columns, _TOP_SHARES[:2], "middle")
    logo = b.graphic(book.logo.drawing, book.logo.alt, 1, _LOGO_WIDTH)
    return b.Beside([*columns, [logo]], _TOP_SHARES, "middle")


def _score(words: Words, pupil: MarkedPupil) -> str:
    """A score such as "2 out of 3". It is empty for one task, or if no answer has a mark."""
    marks = pupil.marks
    if len(marks) == 1 or all(mark.correct is None for mark in marks):
        return ""
    scored = words.say("{score} out of {total}", score=pupil.total, total=len(marks))
    if not pupil.unmarked:
        return scored
    return words.plural(
        "{score}, with {count} answer not yet marked",
        "{score}, with {count} answers not yet marked",
        pupil.unmarked,
        score=scored,
    )


def _quotation(book: Booklet, mark: Mark) -> str:
    """The pupil's own answer, quoted back.

    A faulty row, or a later line of an unreadable answer, may be another pupil's, and is left out.
    """
    if mark.outcome is Outcome.BLANK or mark.answer.problem:
        return ""
    first, *others = mark.answer.text.splitlines()
    is_cut = others and mark.outcome is Outcome.UNREADABLE
    answer = one_line(f"{first} …" if is_cut else mark.answer.text)
    if len(answer) > _LONGEST_QUOTE:
        answer = f"{answer[:_LONGEST_QUOTE]}…"
    printable = "".join(_printable(book, character) for character in answer)
    return book.words.say("Your answer: {answer}", answer=printable)


def _printable(book: Booklet, character: str) -> str:
    """The character, or a box if the font lacks it, so that one emoji does not stop all slips."""
    try:
        book.check_font(character)
    except BadInput:
        return "□"
    return character


def _picture(
    book: Booklet, mark: Mark, game: Game, width: float, height: float
) -> tuple[b.Graphic, list[b.Block]]:
    """A picture of the position before the first mistake, with its arrow, and a caption.

    If no move is to blame, it shows the last position.
    """
    move = game.wrong_move
    if lost_at := mark.review.lost_at:
        game, move = game.upto(lost_at - 1), game.moves[lost_at - 1]
    graphic = position_graphic(
        book, game.puzzle, _SCALE, width, height, game.position, [move] if move else []
    )
    if not move:
        return graphic, []
    caption = book.words.say("The mistake, at move {number}", number=len(game.moves) + 1)
    return graphic, [b.Text(caption, "note")]
