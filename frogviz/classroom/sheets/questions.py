"""A lesson's tasks as numbered questions, each with its answer."""

from collections.abc import Sequence
from typing import NamedTuple

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import position_figure
from frogviz.families.tasks import Choices, Pattern, Picture, Start, Task, lettered
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import sentences

_LONGEST_NAME, _WORKED_HEIGHT = 70, 55.0
_WIDEST_CHOICE, _STRIP_SHARE = 115.0, 0.57


class Question(NamedTuple):
    asked: Sequence[b.Block]
    answer: b.Numbered
    played: Sequence[Puzzle] = ()


class Sizes(NamedTuple):
    """The most room that pictures take, in millimetres."""

    place: float
    start: float
    picture: float
    choice: float


USUAL, LARGE = Sizes(12, 48, 78, 37), Sizes(22, 56, 185, 85)


def blanks(labels: Sequence[str]) -> list[b.Block]:
    return [b.Blanks(labels, [""] * len(labels))] if labels else []


def with_name(answer: str, puzzle: Puzzle) -> str:
    """The name lets a teacher give any pupil's moves to `check`."""
    return f"{answer} [{puzzle.name}]" if len(puzzle.name) <= _LONGEST_NAME else answer


class Questions:
    def __init__(self, book: Booklet, sizes: Sizes) -> None:
        self._book, self._sizes, self._width = book, sizes, book.width - b.INDENT

    def set(self, number: int, task: Task) -> Question:
        body, lines = self._shown(task), task.needs_lines
        if lines and isinstance(task.shows, Start) and not in_a_line(task.shows.puzzle):
            assert isinstance(body[0], b.Figure)
            body = [beside_lines(body[0], self._width)]
        if not isinstance(task.shows, Choices):
            body += blanks(task.blanks)
        asked = b.Numbered(number, sentences(task.question, task.on_paper), body)
        blocks: list[b.Block] = [asked, b.Lines()] if lines else [asked]
        return Question(blocks, self._answer(number, task), task.played)

    def _shown(self, task: Task) -> list[b.Block]:
        book, sizes = self._book, self._sizes
        match task.shows:
            case Start(puzzle):
                return [position_figure(book, puzzle, sizes.place, self._width, sizes.start)]
            case Choices() as choices:
                return self._choices(choices, task.blanks)
            case Pattern(header, shares=shares) as pattern:
                return [b.Table(header, pattern.blanked, 8, book.columns(header, shares))]
            case Picture(draw, alt):
                return [b.figure(draw(book.kit), alt, sizes.place, self._width, sizes.picture)]
        return []

    def _choices(self, choices: Choices, labels: Sequence[str]) -> list[b.Block]:
        puzzles, sizes = choices.puzzles, self._sizes
        across = 3 if len(puzzles) % 3 == 0 else 2
        if sizes is LARGE and all(map(in_a_line, puzzles)):
            across = 1
        height = sizes.choice * (_STRIP_SHARE if across == 1 else 1)
        width = min(_WIDEST_CHOICE, (self._width + b.GUTTER) / across - b.GUTTER)
        figures = [
            position_figure(
                self._book, each, sizes.place, width, height, to_colour=choices.to_colour
            )
            for each in puzzles
        ]
        letters, figures = lettered(choices.notes or [""] * len(figures)), b.alike(figures)
        if across == 1:
            return [
                in_a_strip(letter, figure, blanks(labels))
                for letter, figure in zip(letters, figures, strict=True)
            ]
        blocks: list[b.Block] = []
        for at in range(0, len(figures), across):
            pairs = list(zip(map(b.Text, letters), figures, strict=True))[at : at + across]
            blocks.append(b.Beside(pairs))
            if labels:
                blocks.append(b.Beside([blanks(labels)] * len(pairs)))
        return blocks

    def _answer(self, number: int, task: Task) -> b.Numbered:
        answer, body = task.answer, list[b.Block]()
        match task.shows:
            case Start(puzzle):
                answer = with_name(answer, puzzle)
            case Choices(puzzles):
                body += map(b.Text, lettered(list(map(with_name, task.points, puzzles))))
            case Pattern(header, rows, shares):
                body.append(b.Table(header, rows, 6, self._book.columns(header, shares)))
        if task.worked and task.worked_in_key:
            drawing = task.worked.draw(self._book.kit)
            body.append(b.figure(drawing, task.worked.alt, 8, self._width, _WORKED_HEIGHT))
        return b.Numbered(number, answer, body)


def in_a_strip(letter: str, figure: b.Figure, response: Sequence[b.Block]) -> b.Beside:
    return b.Beside(
        [[b.Text(letter)], [figure], response], [1, 13, 5 if response else 1], middle=True
    )


def beside_lines(figure: b.Figure, width: float) -> b.Beside:
    """A tall picture, with room to write beside it."""
    lines = b.Lines(max(1, int(figure.height / b.RULING)))
    return b.Beside([[figure], [lines]], [figure.width, max(1, width - b.GUTTER - figure.width)])
