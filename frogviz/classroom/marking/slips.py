"""Slips to cut up and hand back: each answer's feedback, beside the position that it is about."""

from collections.abc import Iterator

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.marking.feedback import Feedback
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.classroom.marking.report import Report, Script
from frogviz.classroom.rosters.roster import one_line
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import position_figure
from frogviz.errors import BadInput
from frogviz.puzzles.game import Game
from frogviz.words.language import Words, sentences

_PLACE, _SMALLEST_PLACE = 10, 5.5
_FIGURE_HEIGHTS = 36, 54
_SHARES, _TOP_SHARES = (3, 2), (3, 2, 0.7)
_CUTTING_ROOM = b.Gap(1)
_LOGO_WIDTH = 21
_LONGEST_QUOTE = 160
_TICKS = {True: "✓", False: "✗", None: ""}


def slips(report: Report) -> bytes:
    book = Booklet(report.style, report.title)
    feedback = Feedback(book.words, "→")
    each = [
        b.Slip([_CUTTING_ROOM, *_slip(book, feedback, report, script), _CUTTING_ROOM])
        for script in report.scripts
    ]
    book.page(book.words.say("Marks"), each)
    return book.to_bytes("pdf")


def _slip(book: Booklet, feedback: Feedback, report: Report, script: Script) -> Iterator[b.Block]:
    name = report.name(script.entry)
    book.check_font(name)
    yield _top(book, name, script)
    for number, mark in enumerate(script.marks, 1):
        verdict = sentences(_TICKS[mark.correct], feedback.verdict(mark))
        if len(script.marks) == 1:
            yield b.Text(verdict)
            yield from _explained(book, feedback, mark, book.width)
        else:
            yield b.Numbered(
                number, verdict, _explained(book, feedback, mark, book.width - b.INDENT)
            )


def _explained(book: Booklet, feedback: Feedback, mark: Mark, width: float) -> list[b.Block]:
    """The answer and how it was read. A wrong one also gets advice, a picture and a way to win."""
    read = filter(None, (_quoted(book, mark), feedback.reading(mark)))
    advice = filter(None, (feedback.advice(mark), feedback.way_to_win(mark)))
    words: list[b.Block] = [*(b.Text(line, "small") for line in read), *map(b.Text, advice)]
    if not mark.game or mark.correct is not False or mark.is_overruled:
        return words
    # A position too large to read beside the words goes under them.
    for height in _FIGURE_HEIGHTS:
        beside = b.widths(width - b.GUTTER, _SHARES, 2)[1]
        figure, caption = _picture(book, mark, mark.game, beside, height)
        if figure.place >= _SMALLEST_PLACE:
            return [b.Beside([words, [figure, *caption]], _SHARES)]
    figure, caption = _picture(book, mark, mark.game, width, max(_FIGURE_HEIGHTS))
    return [*words, figure, *caption]


def _top(book: Booklet, name: str, script: Script) -> b.Beside:
    about = " · ".join(filter(None, (book.title, book.kit.style.school)))
    columns: list[list[b.Block]] = [
        [b.Text(name, "subheading"), b.Text(about, "small")],
        [b.Text(_score(book.words, script), "label")],
    ]
    if not book.logo:
        return b.Beside(columns, _TOP_SHARES[:2], "middle")
    logo = b.figure(book.logo.drawing, book.logo.alt, 1, _LOGO_WIDTH)
    return b.Beside([*columns, [logo]], _TOP_SHARES, "middle")


def _score(words: Words, script: Script) -> str:
    """Nothing for a single task, or for a pupil none of whose answers has a mark."""
    marks = script.marks
    if len(marks) == 1 or all(mark.correct is None for mark in marks):
        return ""
    scored = words.say("{score} out of {total}", score=script.total, total=len(marks))
    if not script.unmarked:
        return scored
    return words.plural(
        "{score}, with {count} answer not yet marked",
        "{score}, with {count} answers not yet marked",
        script.unmarked,
        score=scored,
    )


def _quoted(book: Booklet, mark: Mark) -> str:
    """The pupil's own answer. A faulty row, or a later line, may hold another pupil's."""
    if mark.outcome is Outcome.BLANK or mark.answer.problem:
        return ""
    first, *others = mark.answer.text.splitlines()
    is_cut = others and mark.outcome is Outcome.UNREADABLE
    answer = one_line(f"{first} …" if is_cut else mark.answer.text)
    if len(answer) > _LONGEST_QUOTE:
        answer = f"{answer[:_LONGEST_QUOTE]}…"
    shown = "".join(_printable(book, character) for character in answer)
    return book.words.say("Your answer: {answer}", answer=shown)


def _printable(book: Booklet, character: str) -> str:
    """One pupil's emoji must not stop everybody's slips."""
    try:
        book.check_font(character)
    except BadInput:
        return "□"
    return character


def _picture(
    book: Booklet, mark: Mark, game: Game, width: float, height: float
) -> tuple[b.Figure, list[b.Block]]:
    """The position before the first mistake, with that move as an arrow; or else the last one."""
    move = game.wrong_move
    if lost_at := mark.review.lost_at:
        game, move = game.upto(lost_at - 1), game.moves[lost_at - 1]
    figure = position_figure(
        book, game.puzzle, _PLACE, width, height, game.position, [move] if move else []
    )
    if not move:
        return figure, []
    caption = book.words.say("The mistake, at move {number}", number=len(game.moves) + 1)
    return figure, [b.Text(caption, "note")]
