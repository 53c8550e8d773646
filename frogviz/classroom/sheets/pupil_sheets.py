"""The pupils' pages, and the answers to them, built side by side so that they match."""

import math
from string import ascii_lowercase

from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import move_table, position_figure
from frogviz.families import family_of
from frogviz.families.examples import Example, illustrated
from frogviz.families.tasks import Choices, Pattern, Start, Task
from frogviz.figures.diagrams.layout import Layout
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Story
from frogviz.words.language import sentences

_GRID_PLACES, _GRID_LINES = 21, 26
_LONGEST_ANSWER = 190


class PupilSheets:
    def __init__(self, book: Booklet, told: Story) -> None:
        self._book, self._told, self._puzzle = book, told, told.puzzle
        self._family = family_of(told.puzzle)
        self._lesson, self._wording = (
            self._family.lesson(book.words),
            self._family.wording(book.words),
        )
        self._width = book.width - b.INDENT
        self.answers: list[b.Block] = []
        say = book.words.say
        book.page(say("The rules"), self._rules(), opening=True, pupil="")
        book.page(say("The challenge"), self._challenge())
        book.page(say("Patterns"), self._patterns())

    def _ask(self, words: str, body: list[b.Block], answer: str, *shown: b.Block) -> b.Block:
        number = len(self.answers) + 1
        self.answers.append(b.Numbered(number, answer, shown))
        return b.Numbered(number, words, body)

    def _examples(self, examples: list[Example], captions: list[str], marked: bool) -> b.Block:
        drawings = illustrated(self._book.kit, examples, marked=marked)
        return b.Beside(
            [
                [
                    b.figure(drawing, example.alt(self._wording), 12, self._width / 3 - 5, 32),
                    b.Caption(words),
                ]
                for drawing, example, words in zip(drawings, examples, captions, strict=True)
            ]
        )

    def _rules(self) -> list[b.Block]:
        say, wording = self._book.words.say, self._wording
        shown, quiz = self._family.examples()
        letters = [f"({letter})" for letter in ascii_lowercase[: len(quiz)]]
        verdicts = [f"{at} {each.verdict(wording)}" for at, each in zip(letters, quiz, strict=True)]
        warm_up = self._lesson.warm_up()
        assert isinstance(warm_up.shows, Start)
        return [
            b.Heading(say("The rules")),
            b.Bullets([wording.goal(), *wording.rules()]),
            self._examples(shown, [example.verdict(wording) for example in shown], True),
            self._ask(
                say("Is each move allowed? If not, say why."),
                [self._examples(quiz, letters, False)],
                say("Which moves are allowed:"),
                b.Bullets(verdicts),
            ),
            b.Lines(),
            self._ask(
                sentences(warm_up.question, warm_up.on_paper),
                [position_figure(self._book, warm_up.shows.puzzle, 12, 80, 20)],
                warm_up.answer,
            ),
            b.Lines(),
        ]

    def _challenge(self) -> list[b.Block]:
        book, puzzle, lesson, say = self._book, self._puzzle, self._lesson, self._book.words.say
        # Room is left for more moves than it takes, so that the blank does not give the count away.
        spare = 4 * math.ceil((puzzle.most_moves + 2) / 4)
        pictures: b.Block
        if in_a_line(puzzle):
            pictures = position_figure(book, puzzle, 17, self._width, 60)
            height = pictures.height
        else:
            start, goal = (
                position_figure(book, puzzle, 16, 75, 62, at) for at in (None, lesson.goal)
            )
            pictures = b.Beside([[start, b.Caption(say("Start"))], [goal, b.Caption(say("Goal"))]])
            height = start.height + 7
        room = book.height - height - 62
        if in_a_line(puzzle) and puzzle.board.size <= _GRID_PLACES and spare <= _GRID_LINES:
            how, record = lesson.how_to_record(), self._blank_diagram(max(8, spare), room)
        else:
            how = sentences(
                self._wording.how_to_write(), say("If you run out of boxes, use the back.")
            )
            record = move_table(book, puzzle, [""] * max(36, math.ceil(spare * 1.15)), room, 7.5)
        asked = sentences(self._wording.goal(), lesson.challenge(), how)
        answer = lesson.main_answer(self._told)
        if len(answer) > _LONGEST_ANSWER:
            answer = lesson.main_answer(self._told, with_moves=False)
        question = self._ask(asked, [pictures, record], answer)
        return [b.Heading(say("The challenge")), question, b.Lines()]

    def _blank_diagram(self, moves: int, room: float) -> b.Table:
        puzzle, words, board = self._puzzle, self._book.words, self._puzzle.board
        cells = {
            place: words.letter(piece.team) if piece.team else str(piece.size)
            for place, piece in puzzle.pieces(puzzle.start).items()
        }
        first = [words.say("Start"), *(cells.get(place, "") for place in board.places)]
        rows = [first, *([str(move)] + [""] * board.size for move in range(1, moves + 1))]
        return b.Table(
            [words.say("Move"), *map(board.label, board.places)],
            rows,
            height=min(13, room / len(rows)),
            shares=[max(1, board.size / 11), *[1] * board.size],
            shaded=sorted(board.missing),
        )

    def _patterns(self) -> list[b.Block]:
        blocks: list[b.Block] = []
        for section in self._lesson.sections():
            blocks.append(b.Heading(section.title))
            for task in section.tasks:
                blocks += self._task(task)
        return blocks

    def _task(self, task: Task) -> list[b.Block]:
        book, shows, asked = self._book, task.shows, sentences(task.question, task.on_paper)
        if isinstance(shows, Pattern):
            blank = [[row[0]] + [""] * (len(row) - 1) for row in shows.rows]
            empty = b.Table(shows.header, blank, 7.5, shows.shares)
            full = b.Table(shows.header, shows.rows, 6, shows.shares)
            return [self._ask(asked, [empty], task.answer, full)]
        if isinstance(shows, Choices):
            letters = [f"({letter})" for letter in ascii_lowercase[: len(shows.puzzles)]]
            cells = [
                [b.Beside([[b.Text(at)], [position_figure(book, row, 7, 42, 14)]], [1, 12])]
                for at, row in zip(letters, shows.puzzles, strict=True)
            ]
            points = b.Bullets(
                [f"{at} {said}" for at, said in zip(letters, task.points, strict=True)]
            )
            body = [b.Beside(cells[:3]), b.Beside(cells[3:])]
            return [self._ask(asked, [*body], task.answer, points)]
        worked = [self._worked(task.worked, task.answer)] if task.worked else []
        if not shows:
            return [self._ask(asked, [], task.answer), b.Lines()]
        if not task.needs_lines:
            shown = position_figure(book, shows.puzzle, 10, self._width, 17)
            return [self._ask(asked, [shown], task.answer)]
        shown = position_figure(book, shows.puzzle, 11, 90, 41)
        if in_a_line(shows.puzzle):
            return [self._ask(asked, [shown], task.answer, *worked), b.Lines()]
        return [self._ask(asked, [b.Beside([[shown], [b.Lines(5)]], [1, 3])], task.answer, *worked)]

    def _worked(self, game: Game, alt: str) -> b.Figure:
        artist = family_of(game.puzzle).artist(self._book.kit)
        tall = artist.has_time_diagram
        drawing = artist.whole_game(game, Layout(down=True, numbers=tall, columns=1 if tall else 5))
        return b.figure(drawing, alt, 9, self._width, 70 if tall else 105)
