"""The pupils' three pages, and the answers to them, built side by side so that they match."""

import math
from string import ascii_lowercase

from frogviz.classroom import lesson
from frogviz.classroom.blocks import (
    Block,
    Booklet,
    beside,
    bullets,
    caption,
    figure,
    heading,
    lines,
    question,
    table,
    text,
)  # fmt: skip
from frogviz.figures.stage import Stage
from frogviz.figures.stills import folded
from frogviz.figures.story import Story, describe_start
from frogviz.figures.time_diagram import Layout
from frogviz.figures.whole_game import whole_game
from frogviz.publish import rules
from frogviz.puzzles.move import Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking
from frogviz.puzzles.swapping import Swap

INDENT = 9
_GRID_PLACES, _GRID_LINES = 21, 26
_PLACES_PER_LINE = 21
_LONGEST_ANSWER = 190


def position_figure(
    book: Booklet,
    puzzle: Puzzle,
    place: float,
    width: float,
    height: float,
    at: Position | None = None,
) -> Block:
    """The start, or else the position `at`."""
    position = puzzle.start if at is None else at
    per_line = max(_PLACES_PER_LINE, math.ceil(math.sqrt(len(position) * 1.7 * width / height)))
    alt = describe_start(puzzle) if at is None else f"Position {puzzle.write(position)}."
    return figure(folded(Stage(book.kit, puzzle), position, per_line), alt, place, width, height)


def move_table(puzzle: Puzzle, moves: list[str], room: float, least_height: float) -> Block:
    """Numbered boxes, one for each move, or as many as fit."""
    across = (12 if puzzle.by_colour else 6) * (2 if len(moves) > 300 else 1)
    count = min(math.ceil(len(moves) / across), int(room / least_height))
    rows = [
        [f"{at + 1}–{at + across}", *(moves[at : at + across] + [""] * across)[:across]]
        for at in range(0, count * across, across)
    ]
    header = ["Moves", *range(1, across + 1)]
    size = 10 if len(moves) <= 300 else 7
    return table(
        header, rows, height=min(14, room / count), shares=[across / 7, *[1] * across], size=size
    )


class PupilSheets:
    def __init__(self, book: Booklet, told: Story) -> None:
        self._book, self._told, self._puzzle = book, told, told.game.puzzle
        self._width = book.width - INDENT
        self.answers: list[Block] = []
        book.page("The rules", self._rules(), opening=True, named=True)
        book.page("The challenge", self._challenge())
        if isinstance(self._puzzle, Swap):
            book.page("Patterns", self._swap_patterns(self._puzzle))
        else:
            assert isinstance(self._puzzle, Stacking)
            book.page("Patterns", self._stacking_patterns(self._puzzle))

    def _ask(self, words: str, body: list[Block], answer: str, *shown: Block) -> Block:
        number = len(self.answers) + 1
        self.answers.append(question(number, answer, *shown))
        return question(number, words, *body)

    def _examples(self, examples: list[rules.Example], captions: list[str], marked: bool) -> Block:
        drawings = rules.illustrated(self._book.kit, examples, marked=marked)
        return beside(
            *(
                [figure(drawing, example.alt, 12, self._width / 3 - 5, 32), caption(words)]
                for drawing, example, words in zip(drawings, examples, captions, strict=True)
            )
        )

    def _rules(self) -> list[Block]:
        puzzle = self._puzzle
        shown, quiz = rules.shown_examples(puzzle), rules.quiz_examples(puzzle)
        letters = [f"({letter})" for letter in ascii_lowercase[: len(quiz)]]
        warm_up = lesson.warm_up(puzzle)
        assert warm_up.puzzle
        return [
            heading("The rules"),
            bullets([rules.goal(puzzle), *rules.rules(puzzle)]),
            self._examples(shown, [example.verdict for example in shown], True),
            self._ask(
                "Is each move allowed? If not, say why.",
                [self._examples(quiz, letters, False)],
                "Which moves are allowed:",
                bullets(
                    f"{letter} {each.verdict}" for letter, each in zip(letters, quiz, strict=True)
                ),
            ),
            lines(),
            self._ask(
                warm_up.question,
                [position_figure(self._book, warm_up.puzzle, 12, 80, 20)],
                warm_up.answer,
            ),
            lines(),
        ]

    def _challenge(self) -> list[Block]:
        book, puzzle = self._book, self._puzzle
        # Room is left for more moves than it takes, so that the blank does not give the count away.
        spare = 4 * math.ceil((puzzle.most_moves + 2) / 4)
        if not puzzle.is_row:
            assert isinstance(puzzle, Swap)
            start, goal = (
                position_figure(book, puzzle, 16, 75, 62, at) for at in (None, puzzle.goal)
            )
            pictures, height = (
                beside([start, caption("Start")], [goal, caption("Goal")]),
                start["height"] + 7,
            )
        else:
            pictures = position_figure(book, puzzle, 17, self._width, 60)
            height = pictures["height"]
        room = book.height - height - 62
        if puzzle.is_row and len(puzzle.start) <= _GRID_PLACES and spare <= _GRID_LINES:
            how = (
                "R, G or nothing for each pad"
                if isinstance(puzzle, Swap)
                else "the size of each stack"
            )
            how, record = f"After each move, write {how}.", self._blank_diagram(max(8, spare), room)
        else:
            how = f"{rules.how_to_write(puzzle)} If you run out of boxes, use the back."
            record = move_table(puzzle, [""] * max(36, math.ceil(spare * 1.15)), room, 7.5)
        asked = f"{rules.goal(puzzle)} {lesson.challenge(puzzle)} {how}"
        answer = lesson.main_answer(self._told)
        if len(answer) > _LONGEST_ANSWER:
            answer = lesson.main_answer(self._told, with_moves=False)
        return [heading("The challenge"), self._ask(asked, [pictures, record], answer), lines()]

    def _blank_diagram(self, moves: int, room: float) -> Block:
        start = self._puzzle.start
        first = ["Start", *("" if cell in (0, "_") else cell for cell in start)]
        rows = [first, *([move] + [""] * len(start) for move in range(1, moves + 1))]
        return table(
            ["Move", *range(1, len(start) + 1)],
            rows,
            height=min(13, room / len(rows)),
            shares=[max(1, len(start) / 11), *[1] * len(start)],
            shaded=[place for place, cell in enumerate(start, 1) if cell == 0],
        )

    def _pattern(self, pattern: lesson.Pattern, shares: list[float]) -> Block:
        blank = [[row[0]] + [""] * (len(row) - 1) for row in pattern.rows]
        return self._ask(
            pattern.question,
            [table(pattern.header, blank, height=7.5, shares=shares)],
            pattern.conclusion,
            table(pattern.header, pattern.rows, height=6, shares=shares),
        )

    def _tasks(self, tasks: list[lesson.Task]) -> list[Block]:
        blocks = []
        for task in tasks:
            body = [position_figure(self._book, task.puzzle, 11, 90, 41)] if task.puzzle else []
            worked = []
            if task.solution:
                in_row = task.solution.puzzle.is_row
                layout = Layout(down=True, numbers=in_row, columns=1 if in_row else 5)
                drawing = whole_game(self._book.kit, task.solution, layout)
                worked = [figure(drawing, task.answer, 9, self._width, 70 if in_row else 105)]
            if task.puzzle and not task.puzzle.is_row:
                blocks.append(
                    self._ask(
                        task.question,
                        [beside(body, [lines(5)], shares=[1, 3])],
                        task.answer,
                        *worked,
                    )
                )
            else:
                blocks += [self._ask(task.question, body, task.answer, *worked), lines()]
        return blocks

    def _swap_patterns(self, puzzle: Swap) -> list[Block]:
        pattern = self._pattern(lesson.swap_pattern(), [1.3, 1, 1, 1, 2.4])
        prediction, *extensions = lesson.swap_tasks(puzzle)
        return [
            heading("Patterns"),
            pattern,
            *self._tasks([prediction]),
            heading("Go further"),
            *self._tasks(extensions),
        ]

    def _stacking_patterns(self, puzzle: Stacking) -> list[Block]:
        book = self._book
        tried, pads = lesson.last_pads(puzzle)
        ending = self._ask(
            "On which pads could the last stack be? Circle each one that works, if any do.",
            [position_figure(book, tried, 10, self._width, 17)],
            lesson.last_pads_answer(pads),
        )
        rows = dict(zip(ascii_lowercase, lesson.small_rows(), strict=False))
        cells = [
            [beside([text(f"({letter})")], [position_figure(book, row, 7, 42, 14)], shares=[1, 12])]
            for letter, row in rows.items()
        ]
        possible = self._ask(
            "Which of these rows are impossible? Cross them out.",
            [beside(*cells[:3]), beside(*cells[3:])],
            "Which rows are impossible:",
            bullets(f"({letter}) {lesson.row_verdict(row)}" for letter, row in rows.items()),
        )
        pattern = self._pattern(lesson.stacking_pattern(), [1, 1, 3])
        return [
            heading("Patterns"),
            ending,
            possible,
            pattern,
            heading("Go further"),
            *self._tasks(lesson.stacking_tasks(puzzle)),
        ]
