"""Slips to cut up and hand back: each answer's feedback, beside the position that it is about."""

from collections.abc import Iterator

from frogviz.classroom.marking.feedback import Feedback
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.classroom.marking.report import Report, Script
from frogviz.classroom.marking.table import one_line
from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import position_figure
from frogviz.errors import BadInput
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move

_PLACE, _FIGURE_HEIGHT = 10, 30
_SHARES = 2, 3
_LONGEST_QUOTE = 160


def slips(report: Report) -> bytes:
    book = Booklet(report.style, report.title)
    feedback = Feedback(book.words)
    each = [b.Slip(list(_slip(book, feedback, report, script))) for script in report.scripts]
    book.page(book.words.say("Marks"), each)
    return book.to_bytes("pdf")


def _slip(book: Booklet, feedback: Feedback, report: Report, script: Script) -> Iterator[b.Block]:
    say, (entry, marks) = book.words.say, script
    about = report.title
    if len(marks) > 1:
        score = sum(mark.correct is True for mark in marks)
        about = say("{title}: {score} out of {total}", title=about, score=score, total=len(marks))
        if any(mark.outcome is Outcome.UNREADABLE for mark in marks):
            about = report.title  # A score would count that answer as wrong.
    yield b.Beside([[b.Heading(report.name(entry))], [b.Text(about, small=True)]], _SHARES)
    for number, mark in enumerate(marks, 1):
        said = feedback.for_pupil(mark)
        if len(marks) > 1:
            said = say("Task {number}: {feedback}", number=number, feedback=said)
        words = [b.Text(said), *_quoted(book, mark)]
        yield b.Beside([_picture(book, mark) if mark.game else [], words], _SHARES)


def _quoted(book: Booklet, mark: Mark) -> list[b.Block]:
    if mark.outcome is Outcome.BLANK:
        return []
    answer = one_line(mark.answer.text)
    if len(answer) > _LONGEST_QUOTE:
        answer = f"{answer[:_LONGEST_QUOTE]}…"
    shown = "".join(_printable(book, character) for character in answer)
    return [b.Text(book.words.say("You wrote: {answer}", answer=shown), small=True)]


def _printable(book: Booklet, character: str) -> str:
    """One pupil's emoji must not stop everybody's slips."""
    try:
        book.kit.lettering.measure(character, 1)
    except BadInput:
        return "□"
    return character


def _picture(book: Booklet, mark: Mark) -> list[b.Block]:
    assert mark.game
    game, move = _moment(mark, mark.game)
    width = b.widths(book.width - b.GUTTER, _SHARES, 2)[0]
    return [position_figure(book, game.puzzle, _PLACE, width, _FIGURE_HEIGHT, game.position, move)]


def _moment(mark: Mark, game: Game) -> tuple[Game, Move | None]:
    """The game up to its first mistake, and that move; or else all of it."""
    if lost_at := mark.review.lost_at:
        return game.upto(lost_at - 1), game.moves[lost_at - 1]
    return game, game.wrong_move
