"""The order of a lesson's slides, and those that lead up to the answer."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from frogviz.classroom.decks.exercises import Exercises
from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.replay import Replay
from frogviz.classroom.decks.scenes import Scenes
from frogviz.classroom.decks.slide import Slide, arranged, placed
from frogviz.families import family_of
from frogviz.families.examples import illustrated
from frogviz.families.lesson import Lesson
from frogviz.figures.kit import Kit
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import Review
from frogviz.puzzles.story import Story
from frogviz.words.language import sentences


class Outline:
    def __init__(self, kit: Kit, fitter: Fitter, lesson: Lesson[Any], told: Story) -> None:
        self._kit, self._fitter, self._lesson, self._told = kit, fitter, lesson, told
        self._say, self._wording, self._family = (
            kit.words.say,
            lesson.wording,
            family_of(told.puzzle),
        )
        self._exercises = Exercises(kit, fitter)

    def slides(self, title: str, review: Review | None) -> Iterator[Slide]:
        """With a `review`, the game is an attempt to discuss, and no answer is given away."""
        say, lesson, exercises = self._say, self._lesson, self._exercises
        replay = Replay(self._kit, self._fitter, lesson, self._told)
        yield self._cover(title)
        yield self._rules()
        chairs = lesson.chairs()
        yield exercises.showing(say("Act it out"), [chairs.question], chairs.answer, chairs.shows)
        yield self._goal()
        if review:
            yield from replay.attempt(review)
            yield from self._trying()
        else:
            try_it, *hints = self._trying()
            yield try_it
            yield from hints
            yield from replay.answer()
        for section in lesson.sections():
            yield from exercises.section(section)

    def _cover(self, title: str) -> Slide:
        slide, room = self._fitter.cover(title, self._say("A frog puzzle"), self._wording.credit())
        return slide._replace(figures=Scenes(self._kit, Game(self._told.puzzle), room).at())

    def _rules(self) -> Slide:
        say, wording, examples = self._say, self._wording, self._family.examples().shown
        verdicts = [each.verdict(wording) for each in examples]
        notes = sentences(say("Ask why each move is allowed, or is not."), *verdicts)
        slide, room = self._fitter.slide(
            say("The rules"), self._lesson.rules(), notes, bullets=True
        )
        drawings = illustrated(replace(self._kit, emphasis=1.3), examples, marked=True)
        alts = map(sentences, (each.alt(wording) for each in examples), verdicts)
        return slide._replace(figures=arranged(list(zip(drawings, alts, strict=True)), room))

    def _goal(self) -> Slide:
        say, wording = self._say, self._wording
        vote = say("Take a vote before anyone tries, and write the guesses on the board.")
        body = [wording.goal(), self._lesson.challenge()]
        slide, room = self._fitter.slide(say("The challenge"), body, vote)
        # Teams have a picture of their goal, which needs no numbers.
        numbers = not self._told.puzzle.has_teams
        drawing = self._family.artist(self._kit).start_and_goal(numbers, room.width / room.height)
        alt = sentences(wording.with_heading(wording.start()), wording.goal())
        return slide._replace(figures=[placed(drawing, alt, room)])

    def _trying(self) -> Iterator[Slide]:
        """The time to try it, and then each hint, all with the same frogs to drag."""
        say, lesson, puzzle = self._say, self._lesson, self._told.puzzle
        how = "" if lesson.is_junior else self._wording.how_to_write()
        notes = sentences(
            say("Allow 10 to 15 minutes."),
            say("In the PowerPoint file, leave the slide show to drag the frogs."),
            say("Watch for these mistakes."),
            *lesson.common_mistakes(),
        )
        pages = [(say("Try it"), [say("Work in pairs, with counters."), how], notes)]
        wait = say("Give them time to use this hint before you show more.")
        for number, hint in enumerate(lesson.hints(), 1):
            pages.append((say("Hint {number}", number=number), [hint], wait))
        slides, room = self._fitter.round_board(puzzle.board, pages)
        start = Scenes(self._kit, Game(puzzle), room).at()
        return (slide._replace(figures=start) for slide in slides)
