"""The order of a lesson's slides, and those that lead up to the challenge's answer."""

from collections.abc import Iterator
from typing import Any

from frogviz.classroom.decks.layouts import Layouts, Panel
from frogviz.classroom.decks.questions import Questions
from frogviz.classroom.decks.replay import Replay
from frogviz.classroom.decks.slide import Script, Slide
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import Section, Snapshot, Task
from frogviz.figures.kit import Kit
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import Review
from frogviz.puzzles.story import Story
from frogviz.words.language import sentences


class Outline:
    def __init__(self, kit: Kit, layouts: Layouts, lesson: Lesson[Any], story: Story) -> None:
        self._kit, self._layouts, self._lesson, self._told = kit, layouts, lesson, story
        self._say, self._questions = kit.words.say, Questions(kit, layouts, lesson)

    def slides(self, own_title: str, review: Review | None) -> Iterator[Slide]:
        """With a `review`, the game is an attempt to discuss, and no answer is given away."""
        lesson, questions = self._lesson, self._questions
        sections = lesson.sections(self._told)
        rules, (_, _, (challenge,)), *later = sections
        replay = Replay(self._kit, self._layouts, lesson, self._told, challenge.number)
        yield self._cover(own_title, sections)
        yield from self._rules()
        yield from questions.section(rules)
        chairs = lesson.chairs()
        yield questions.showing(
            Script(chairs.title, [chairs.question], chairs.answer), chairs.shows
        )
        yield self._challenge(challenge)
        if review:
            yield from replay.attempt(review)
        yield self._try_it(challenge)
        if not review:
            yield from self._dead_end(challenge.number)
        yield from self._hints(challenge.number)
        if not review:
            yield from replay.answer()
        for section in later:
            yield from questions.section(section)

    def _cover(self, own_title: str, sections: list[Section]) -> Slide:
        """Its notes hold the plan for the hour."""
        lesson, plan = self._lesson, self._lesson.plan(sections)
        timings = (
            self._say("{title}: {minutes} minutes.", title=each.title, minutes=each.minutes)
            for each in plan.activities
        )
        notes = sentences(*timings, plan.advice, lesson.wording.credit())
        title, subtitle = own_title or lesson.title(), lesson.wording.heading()
        return self._layouts.cover(title, subtitle, notes, Game(lesson.puzzle))

    def _rules(self) -> list[Slide]:
        script = Script(
            self._say("The rules"), [], self._say("Ask why each move is allowed, or is not.")
        )
        panels = [
            Panel(picture.draw(self._kit), picture.alt, text)
            for text, picture in self._lesson.illustrated_rules()
        ]
        return self._layouts.in_parts((script, panels))

    def _challenge(self, task: Task) -> Slide:
        vote = self._say("Take a vote before anyone tries, and write the guesses on the board.")
        script = Script(task.title, [task.question], vote, task.number)
        return self._questions.showing(script, task.shows)

    def _try_it(self, challenge: Task) -> Slide:
        say, lesson = self._say, self._lesson
        notes = sentences(
            say("In the PowerPoint file, leave the slide show to drag the frogs."),
            say("Watch for these mistakes."),
            *lesson.common_mistakes(),
        )
        body = [say("Work in pairs, with counters."), challenge.on_paper]
        script = Script(say("Try it"), body, notes, challenge.number)
        return self._questions.showing(script, Snapshot(Game(lesson.puzzle)))

    def _dead_end(self, number: int) -> list[Slide]:
        say, dead_end = self._say, self._lesson.dead_end()
        if not dead_end:
            return []
        question, (reason, marked) = say("No frog can move. What went wrong?"), dead_end
        task = Task(say("A dead end"), question, reason, on_slide=marked, number=number)
        return self._questions.asked_and_answered(task, Snapshot(marked.game))

    def _hints(self, number: int) -> Iterator[Slide]:
        wait = self._say("Give them time to use this hint before you show more.")
        for at, hint in enumerate(self._lesson.illustrated_hints(), 1):
            script = Script(self._say("Hint {number}", number=at), [hint.text], wait, number)
            yield self._questions.showing(script, hint.shows)
