"""A lesson's tasks as slides: each question, and then its answer without it."""

from collections.abc import Iterator, Sequence
from typing import Any

from frogviz.classroom.decks.slide import Slide, SlideDraft
from frogviz.classroom.decks.slide_layouts import CardFace, Layouts, is_readable, scale_of
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import (
    ChoiceItem,
    Exhibit,
    Illustration,
    Pattern,
    Section,
    Snapshot,
    Start,
    Task,
    lettered,
)
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import sentences

_MOST_STEPS = 8
"""A game of up to this many moves is answered with a picture of each."""
_SMALLEST_NUMBER = 0.15
"""The least height of a pad's number, in inches. A smaller one would grow into the frogs."""
_GOAL_ASPECTS = 2.9, 1.1


class TaskSlides:
    def __init__(self, layouts: Layouts, lesson: Lesson[Any]) -> None:
        self._layouts, self._lesson = layouts, lesson
        self._kit, self._say = layouts.kit, layouts.kit.words.say

    def section(self, section: Section) -> Iterator[Slide]:
        """A section's slides. A task with no picture of its own shows the one before it."""
        earlier: Exhibit | None = None
        for task in section.tasks:
            if any(choice.arrows for choice in task.choices):
                yield from self._one_at_a_time(task)
            else:
                yield from self.ask_and_answer(task, None if section.part == "own" else earlier)
            earlier = task.worked or task.shows or earlier

    def _one_at_a_time(self, task: Task) -> Iterator[Slide]:
        """Give each move that is to be judged the whole pond, so that the class can vote."""
        letters = lettered("" for _ in task.choices)
        for letter, choice in zip(letters, task.choices, strict=True):
            title, exhibit = f"{task.title} {letter}", Snapshot(Game(choice.puzzle), choice.arrows)
            one = Task(
                title, task.question, choice.answer, on_slide=choice.on_slide, number=task.number
            )
            yield from self.ask_and_answer(one, exhibit)

    def ask_and_answer(self, task: Task, earlier: Exhibit | None) -> list[Slide]:
        """A task's question and its answer. They show `earlier` if the task has no picture."""
        say, exhibit = self._say, task.shows or earlier
        answers = lettered(choice.answer for choice in task.choices)
        hints = (say("Hint: {hint}", hint=hint.text) for hint in task.hints)
        notes = sentences(*hints, say("The next slide has the answer."), *answers, task.answer)
        asking, answering = task.question.splitlines(), task.answer.splitlines()
        asked = SlideDraft(task.title, asking, notes, task.number, answering)
        if not task.has_answer:
            return [self.show(asked._replace(notes=""), exhibit)]
        title = say("Answer: {title}", title=task.title)
        answered = SlideDraft(title, answering, task.question, task.number, asking)
        if task.choices:
            return self._choices(task.choices, asked, answered)
        question = self.show(asked, exhibit, filled=not task.shows)
        answer = self._worked_answer(task, answered) or self.show(answered, exhibit, filled=True)
        return [question, answer]

    def show(self, draft: SlideDraft, exhibit: Exhibit | None, *, filled: bool = False) -> Slide:
        """One slide, laid out to suit its exhibit. With `filled`, a table has its answers in."""
        match exhibit:
            case Start(puzzle, with_goal=True):
                return self._start_and_goal(draft, puzzle)
            case Start(puzzle):
                return self.show(draft, Snapshot(Game(puzzle)))
            case Snapshot(game, arrows, correct, ringed):
                (slide,), pond = self._layouts.by_pond([draft], game)
                return slide._replace(pictures=pond.at(len(game.moves), arrows, correct, ringed))
            case Illustration(draw, alt):
                return self._layouts.on_cards(draft, [CardFace(draw(self._kit), alt)])
            case Pattern():
                return self._layouts.with_table(draft, exhibit, filled=filled)
        return self._layouts.text_alone(draft)

    def _start_and_goal(self, draft: SlideDraft, puzzle: Puzzle) -> Slide:
        """A slide with both positions, as large as can be. Pad numbers go if they crowd it."""
        family, draft = family_of(puzzle), draft._replace(partner=[])
        artist, wording = family.artist(self._kit), family.wording(self._kit.words)
        alt = sentences(wording.with_heading(wording.start()), wording.goal())
        for numbers in True, False:
            faces = (
                CardFace(artist.start_and_goal(numbers, aspect), alt) for aspect in _GOAL_ASPECTS
            )
            slide = max((self._layouts.on_cards(draft, [face]) for face in faces), key=scale_of)
            if scale_of(slide) * artist.stage().number_size >= _SMALLEST_NUMBER:
                break
        return slide

    def _worked_answer(self, task: Task, draft: SlideDraft) -> Slide | None:
        """The first picture of the answer that can be read, if the task has any."""
        if isinstance(task.on_slide, Snapshot):
            return self.show(draft, task.on_slide)
        if slide := next(filter(is_readable, self._answers_on_cards(task, draft)), None):
            return slide
        if not task.game:
            return None
        # The listed moves can be followed from the start, but not from the goal.
        return self.show(draft, Snapshot(task.game.upto(0), task.game.moves[:1]))

    def _answers_on_cards(self, task: Task, draft: SlideDraft) -> Iterator[Slide]:
        """The task's own picture, then each move of its game, then the game in one figure."""
        game, naming = task.game, self._kit.words.naming
        if isinstance(own := task.on_slide or task.worked, Illustration):
            yield self.show(draft, own)
        if game and len(game.moves) <= _MOST_STEPS:
            steps = [Snapshot(game.upto(at), [move]) for at, move in enumerate(game.moves)]
            captions = [write_moves(game.puzzle, [move], naming) for move in game.moves]
            faces = list(map(self._face, steps, captions))
            if game.status == "stuck":
                faces.append(self._face(Snapshot(game), self._say("No frog can move.")))
            yield self._layouts.on_cards(draft, faces)
        if not game or self._lesson.is_junior:
            return
        # A teacher's own question may be about the other kind of puzzle.
        if overview := family_of(game.puzzle).lesson(self._kit.words).overview(game):
            yield self.show(draft._replace(body=[*draft.body, overview.alt]), overview)

    def _choices(
        self, choices: Sequence[ChoiceItem], asked: SlideDraft, answered: SlideDraft
    ) -> list[Slide]:
        starts = [Snapshot(Game(choice.puzzle)) for choice in choices]
        worked = (choice.on_slide or start for choice, start in zip(choices, starts, strict=True))
        questions = list(map(self._face, starts, lettered(choice.note for choice in choices)))
        answers = list(map(self._face, worked, lettered(choice.answer for choice in choices)))
        return self._layouts.in_parts((asked, questions), (answered, answers))

    def _face(self, exhibit: Snapshot, caption: str) -> CardFace:
        draw, alt = exhibit.illustration(self._kit.words, numbers=True)
        return CardFace(draw(self._kit), alt, caption)
