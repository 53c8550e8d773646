"""A lesson's tasks as slides: each question, and then its answer without it."""

from collections.abc import Iterator, Sequence

from frogviz.classroom.decks.layouts import Layouts, Panel, is_readable, scale_of
from frogviz.classroom.decks.slide import Script, Slide
from frogviz.families import family_of
from frogviz.families.lesson_pictures import describe
from frogviz.families.tasks import (
    Choices,
    Exhibit,
    Pattern,
    Picture,
    Section,
    Snapshot,
    Start,
    Task,
    lettered,
)
from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Drawing, bounds
from frogviz.words.language import sentences

_MOST_STEPS = 6
"""A game of up to this many moves is answered with a picture of each."""
_SMALLEST_NUMBER = 0.15
"""In inches, before it is made legible. A smaller one would grow into the frogs."""
_GOAL_ASPECTS = 2.9, 1.1


class Questions:
    def __init__(self, kit: Kit, layouts: Layouts) -> None:
        self._kit, self._layouts, self._say = kit, layouts, kit.words.say

    def section(self, section: Section) -> Iterator[Slide]:
        """A question with nothing of its own to show is about what was shown before it."""
        earlier: Exhibit | None = None
        for task in section.tasks:
            yield from self._asked_and_answered(task, earlier)
            earlier = task.shows or earlier

    def _asked_and_answered(self, task: Task, earlier: Exhibit | None) -> list[Slide]:
        say, shown = self._say, task.shows or earlier
        notes = sentences(
            say("The next slide has the answer."), *lettered(task.points), task.answer
        )
        asked = Script(task.title, [task.question], notes, task.number)
        title = say("Answer: {title}", title=task.title)
        answered = Script(title, [task.answer], task.question, task.number)
        if isinstance(task.shows, Choices):
            return self._choices(task.shows, task.points, asked, answered)
        question = self.showing(asked, shown, filled=not task.shows)
        return [
            question,
            self._worked(task, answered) or self.showing(answered, shown, filled=True),
        ]

    def showing(self, script: Script, shown: Exhibit | None, *, filled: bool = False) -> Slide:
        """With `filled`, a table has its answers in."""
        match shown:
            case Start(puzzle, with_goal=True):
                return self._start_and_goal(script, puzzle)
            case Start(puzzle):
                return self.on_pond(script, Snapshot(Game(puzzle)))
            case Picture(draw, alt):
                return self._layouts.on_cards(script, [Panel(draw(self._kit), alt)])
            case Pattern():
                return self._layouts.with_table(script, shown, filled=filled)
        return self._layouts.words_alone(script)

    def _start_and_goal(self, script: Script, puzzle: Puzzle) -> Slide:
        """Side by side or one above the other, and without pad numbers if they would crowd it."""
        family = family_of(puzzle)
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

    def on_pond(self, script: Script, shown: Snapshot) -> Slide:
        (slide,), pond = self._layouts.by_pond([script], shown.game)
        return slide._replace(
            figures=pond.at(len(shown.game.moves), shown.arrows, shown.right, shown.ringed)
        )

    def _worked(self, task: Task, script: Script) -> Slide | None:
        """The task's picture of its answer, or each move of its game, or where the game ends."""
        game, naming = task.game, self._kit.words.naming
        if task.worked and is_readable(slide := self.showing(script, task.worked)):
            return slide
        if not game:
            return None
        if len(game.moves) <= _MOST_STEPS:
            steps = [Snapshot(game.upto(at), [move]) for at, move in enumerate(game.moves)]
            captions = [write_moves(game.puzzle, [move], naming) for move in game.moves]
            panels = list(map(self._panel, steps, captions))
            if game.status == "stuck":
                panels.append(self._panel(Snapshot(game), self._say("No frog can move.")))
            slide = self._layouts.on_cards(script, panels)
            if is_readable(slide):
                return slide
        return self.on_pond(script, Snapshot(game))

    def _choices(
        self, choices: Choices, points: Sequence[str], asked: Script, answered: Script
    ) -> list[Slide]:
        count, questions, answers = len(choices.puzzles), [], []
        captions = zip(lettered(choices.notes or [""] * count), lettered(points), strict=True)
        for at, (note, point) in enumerate(captions):
            shown = Snapshot(
                Game(choices.puzzles[at]), choices.arrows[at] if choices.arrows else ()
            )
            questions.append(self._panel(shown, note))
            if choices.moves:
                shown = shown._replace(arrows=choices.moves[at])
            right = choices.ticks[at] if choices.ticks else None
            answers.append(self._panel(shown._replace(right=right), point))
        return self._layouts.in_parts((asked, questions), (answered, answers))

    def _panel(self, shown: Snapshot, caption: str) -> Panel:
        stage = stage_for(self._kit, shown.game.puzzle)
        items, box = stage.snapshot(shown.game.position, shown.arrows, right=shown.right)
        top = bounds(items).top - 0.05
        return Panel(
            Drawing(items, box._replace(top=top)), describe(shown, self._kit.words), caption
        )
