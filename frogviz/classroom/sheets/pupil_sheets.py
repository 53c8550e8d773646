"""The pupils' pages of a lesson: one for each part."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.sheets import records
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import (
    PLACES_PER_LINE,
    goal_figure,
    listed_rules,
    position_figure,
)
from frogviz.classroom.sheets.questions import (
    LARGE,
    USUAL,
    Question,
    Questions,
    blanks,
    in_a_strip,
    with_name,
)
from frogviz.families import family_of
from frogviz.families.examples import Example, illustrated
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import lettered
from frogviz.puzzles.story import Story
from frogviz.words.language import sentences

QUIZ, WARM_UP, CHALLENGE = 1, 2, 3
"""The questions' numbers, which stay the same whichever parts are printed."""
_MOST_DIAGRAM_LINES = 24
_LONGEST_ANSWER = 260
_HEADING_AND_LINES, _AROUND_STRIPS = 40.0, 160.0


class Part(NamedTuple):
    name: str
    title: str
    questions: Sequence[Question]
    preface: Sequence[b.Block] = ()


def _captioned(figures: Sequence[b.Figure], captions: Sequence[str]) -> b.Beside:
    return b.Beside(list(zip(figures, map(b.Caption, captions), strict=True)))


class PupilSheets:
    def __init__(self, book: Booklet, lesson: Lesson[Any], told: Story) -> None:
        self._book, self._lesson, self._told, self._puzzle = book, lesson, told, told.puzzle
        self._wording, self._say = lesson.wording, book.words.say
        self._sizes = LARGE if lesson.is_junior else USUAL
        self._questions = Questions(book, self._sizes)
        self._width = book.width - b.INDENT

    def parts(self, wanted: Sequence[str]) -> list[Part]:
        parts = [self._rules()] if "rules" in wanted else []
        if "challenge" in wanted:
            parts.append(self._challenge(opening=not parts))
        number = CHALLENGE + 1
        for name, title, tasks in self._lesson.sections():
            if name in wanted:
                numbered = enumerate(tasks, number)
                parts.append(Part(name, title, [self._questions.set(*each) for each in numbered]))
            number += len(tasks)
        return parts

    def _rules(self) -> Part:
        say, wording = self._say, self._wording
        shown, quiz = family_of(self._puzzle).examples()
        verdicts = [each.verdict(wording) for each in shown]
        rules = [wording.goal(), *self._lesson.rules()]
        if self._lesson.is_junior:
            verdicts, rules = (
                [say("No") if each.mistake else say("Yes") for each in shown],
                rules[1:],
            )
        figures = self._examples(shown, marked=True)
        preface = listed_rules(self._book, self._lesson, rules), _captioned(figures, verdicts)
        warm_up = self._questions.set(WARM_UP, self._lesson.warm_up())
        if not in_a_line(self._lesson.small_game().puzzle):
            # It has lines beside its picture, which leaves the page's spare room to the quiz.
            warm_up = warm_up._replace(asked=warm_up.asked[:1])
        return Part("rules", say("The rules"), [self._quiz(quiz), warm_up], preface)

    def _examples(
        self, examples: list[Example], *, marked: bool, in_strips: bool = False
    ) -> list[b.Figure]:
        drawings = illustrated(self._book.kit, examples, marked=marked)
        strip = min(26, (self._book.height - self._book.opening_height - _AROUND_STRIPS) / 3)
        width, height = (self._width / 2, strip) if in_strips else (self._width / 3 - 7, 40.0)
        return b.alike(
            [
                b.figure(drawing, example.alt(self._wording), self._sizes.place, width, height)
                for drawing, example in zip(drawings, examples, strict=True)
            ]
        )

    def _quiz(self, quiz: list[Example]) -> Question:
        # The examples above end with a forbidden move. These end with an allowed one.
        say, quiz = self._say, sorted(quiz, key=lambda example: not example.mistake)
        verdicts = lettered([each.verdict(self._wording) for each in quiz])
        answer = b.Numbered(QUIZ, say("Which moves are allowed:"), list(map(b.Text, verdicts)))
        letters = lettered([""] * len(quiz))
        figures = self._examples(quiz, marked=False)
        if not self._lesson.is_junior:
            question = say("Is each move allowed? If not, say why.")
            asked = b.Numbered(QUIZ, question, [_captioned(figures, letters)])
            return Question([asked, b.Lines()], answer)
        choice, strips = (
            f"{say('Yes')}  /  {say('No')}",
            self._examples(quiz, marked=False, in_strips=True),
        )
        body = [_captioned(figures, lettered([choice] * len(quiz)))]
        if strips[0].width > figures[0].width:
            body = [
                in_a_strip(*each, [b.Text(choice)]) for each in zip(letters, strips, strict=True)
            ]
        return Question([b.Numbered(QUIZ, say("Is it allowed? Circle yes or no."), body)], answer)

    def _challenge(self, *, opening: bool) -> Part:
        book, lesson, pictures = self._book, self._lesson, self._start_and_goal()
        goal = self._wording.goal()
        if lesson.is_junior and self._goal_fits:
            goal = self._say("Get from the start to the goal.")
        asked = sentences(goal, lesson.challenge(), self._how_to_record())
        taken = book.question_height(asked) + sum(each.height + 3 for each in pictures)
        room = book.height - taken - _HEADING_AND_LINES - (book.opening_height if opening else 0)
        question = b.Numbered(CHALLENGE, asked, [*pictures, *self._record(room)])
        answer = lesson.main_answer(self._told)
        if len(answer) > _LONGEST_ANSWER:
            answer = lesson.main_answer(self._told, with_moves=False)
        key = b.Numbered(CHALLENGE, with_name(answer, self._puzzle))
        blocks: list[b.Block] = [question] if lesson.is_junior else [question, b.Lines()]
        return Part("challenge", self._say("The challenge"), [Question(blocks, key)])

    @property
    def _goal_fits(self) -> bool:
        return not in_a_line(self._puzzle) or self._puzzle.board.size <= PLACES_PER_LINE

    def _start_and_goal(self) -> list[b.Figure]:
        book, puzzle = self._book, self._puzzle
        if not self._goal_fits:
            return [position_figure(book, puzzle, 17, self._width, 70)]
        height = 125 if self._lesson.is_junior else 52 if self._has_diagram else 100
        return [goal_figure(book, puzzle, self._sizes.place * 1.3, self._width, height)]

    @property
    def _spare_moves(self) -> int:
        """More than it takes, so that the blank does not give the count away."""
        return 4 * math.ceil((self._puzzle.most_moves + 2) / 4)

    @property
    def _has_diagram(self) -> bool:
        fits = (
            self._puzzle.board.size <= PLACES_PER_LINE and self._spare_moves <= _MOST_DIAGRAM_LINES
        )
        return fits and in_a_line(self._puzzle) and not self._lesson.is_junior

    def _how_to_record(self) -> str:
        if self._lesson.is_junior:
            return self._say("Colour a circle for each move.")
        if self._has_diagram:
            return self._lesson.how_to_record()
        overflow = self._say("If you run out of boxes, use the back.")
        return sentences(self._wording.how_to_write(), overflow)

    def _record(self, room: float) -> list[b.Block]:
        book, puzzle, moves = self._book, self._puzzle, self._spare_moves
        if self._lesson.is_junior:
            return [records.counting_circles(book, moves, room), *blanks([self._say("Moves")])]
        if self._has_diagram:
            return [records.blank_diagram(book, puzzle, max(8, moves), room)]
        return [
            records.move_table(book, puzzle, [""] * max(24, math.ceil(moves * 1.15)), room, 7.5)
        ]
