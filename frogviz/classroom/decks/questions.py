"""A lesson's tasks as slides: each question, and then its answer without it."""

from collections.abc import Iterator, Sequence
from typing import Any

from frogviz.classroom.decks.layouts import Layouts, Panel, is_readable, scale_of
from frogviz.classroom.decks.slide import Script, Slide
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import (
    Choice,
    Exhibit,
    Illustration,
    Pattern,
    Section,
    Snapshot,
    Start,
    Task,
    lettered,
)
from frogviz.figures.kit import Kit
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import sentences

_MOST_STEPS = 6
"""A game of up to this many moves is answered with a picture of each."""
_SMALLEST_NUMBER = 0.15
"""In inches, before it is made legible. A smaller one would grow into the frogs."""
_GOAL_ASPECTS = 2.9, 1.1


class Questions:
    def __init__(self, kit: Kit, layouts: Layouts, lesson: Lesson[Any]) -> None:
        self._kit, self._layouts, self._lesson, self._say = kit, layouts, lesson, kit.words.say

    def section(self, section: Section) -> Iterator[Slide]:
        """A question with nothing of its own to show is about what was shown before it."""
        earlier: Exhibit | None = None
        for task in section.tasks:
            if any(choice.arrows for choice in task.choices):
                yield from self._one_at_a_time(task)
            else:
                yield from self.asked_and_answered(task, earlier)
            earlier = task.worked or task.shows or earlier

    def _one_at_a_time(self, task: Task) -> Iterator[Slide]:
        """Each move to judge has the whole pond, so that the class can vote on it."""
        titles = lettered("" for _ in task.choices)
        for letter, choice in zip(titles, task.choices, strict=True):
            title, shown = f"{task.title} {letter}", Snapshot(Game(choice.puzzle), choice.arrows)
            one = Task(
                title, task.question, choice.answer, on_slide=choice.on_slide, number=task.number
            )
            yield from self.asked_and_answered(one, shown)

    def asked_and_answered(self, task: Task, earlier: Exhibit | Snapshot | None) -> list[Slide]:
        """`earlier` is shown if the task has no picture of its own."""
        say, shown = self._say, task.shows or earlier
        answers = lettered(choice.answer for choice in task.choices)
        notes = sentences(say("The next slide has the answer."), *answers, task.answer)
        asked = Script(task.title, [task.question], notes, task.number, [task.answer])
        title = say("Answer: {title}", title=task.title)
        answered = Script(title, [task.answer], task.question, task.number, [task.question])
        if task.choices:
            return self._choices(task.choices, asked, answered)
        question = self.showing(asked, shown, filled=not task.shows)
        return [
            question,
            self._worked(task, answered) or self.showing(answered, shown, filled=True),
        ]

    def showing(
        self, script: Script, shown: Exhibit | Snapshot | None, *, filled: bool = False
    ) -> Slide:
        """With `filled`, a table has its answers in."""
        match shown:
            case Start(puzzle, with_goal=True):
                return self._start_and_goal(script, puzzle)
            case Start(puzzle):
                return self.showing(script, Snapshot(Game(puzzle)))
            case Snapshot(game, arrows, right, ringed):
                (slide,), pond = self._layouts.by_pond([script], game)
                return slide._replace(figures=pond.at(len(game.moves), arrows, right, ringed))
            case Illustration(draw, alt):
                return self._layouts.on_cards(script, [Panel(draw(self._kit), alt)])
            case Pattern():
                return self._layouts.with_table(script, shown, filled=filled)
        return self._layouts.words_alone(script)

    def _start_and_goal(self, script: Script, puzzle: Puzzle) -> Slide:
        """Side by side or one above the other, and without pad numbers if they would crowd it."""
        family, script = family_of(puzzle), script._replace(partner=[])
        artist, wording = family.artist(self._kit), family.wording(self._kit.words)
        alt = sentences(wording.with_heading(wording.start()), wording.goal())
        for numbers in True, False:
            panels = (
                Panel(artist.start_and_goal(numbers, aspect), alt) for aspect in _GOAL_ASPECTS
            )
            slide = max((self._layouts.on_cards(script, [each]) for each in panels), key=scale_of)
            if scale_of(slide) * artist.stage().number_size >= _SMALLEST_NUMBER:
                break
        return slide

    def _worked(self, task: Task, script: Script) -> Slide | None:
        """The first picture of the answer that can be read, if the task has any."""
        if isinstance(task.on_slide, Snapshot):
            return self.showing(script, task.on_slide)
        if slide := next(filter(is_readable, self._answers_on_cards(task, script)), None):
            return slide
        if not task.game:
            return None
        # The listed moves can be followed from the start, but not from the goal.
        return self.showing(script, Snapshot(task.game.upto(0), task.game.moves[:1]))

    def _answers_on_cards(self, task: Task, script: Script) -> Iterator[Slide]:
        """The task's own picture, then each move of its game, then the game in one figure."""
        game, naming = task.game, self._kit.words.naming
        if isinstance(own := task.on_slide or task.worked, Illustration):
            yield self.showing(script, own)
        if game and len(game.moves) <= _MOST_STEPS:
            steps = [Snapshot(game.upto(at), [move]) for at, move in enumerate(game.moves)]
            captions = [write_moves(game.puzzle, [move], naming) for move in game.moves]
            panels = list(map(self._panel, steps, captions))
            if game.status == "stuck":
                panels.append(self._panel(Snapshot(game), self._say("No frog can move.")))
            yield self._layouts.on_cards(script, panels)
        if game and not self._lesson.is_junior and (overview := self._lesson.overview(game)):
            yield self.showing(script._replace(body=[*script.body, overview.alt]), overview)

    def _choices(self, choices: Sequence[Choice], asked: Script, answered: Script) -> list[Slide]:
        starts = [Snapshot(Game(choice.puzzle)) for choice in choices]
        worked = (choice.on_slide or start for choice, start in zip(choices, starts, strict=True))
        questions = list(map(self._panel, starts, lettered(choice.note for choice in choices)))
        answers = list(map(self._panel, worked, lettered(choice.answer for choice in choices)))
        return self._layouts.in_parts((asked, questions), (answered, answers))

    def _panel(self, shown: Snapshot, caption: str) -> Panel:
        draw, alt = shown.illustration(self._kit.words, numbers=True)
        return Panel(draw(self._kit), alt, caption)
