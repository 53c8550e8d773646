"""A game as slides: move by move, all at once, and where it went wrong."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from frogviz.classroom.decks.slide import Slide, SlideDraft
from frogviz.classroom.decks.slide_layouts import CardFace, Layouts, is_readable
from frogviz.families.lesson import Lesson
from frogviz.notation.writing import runs_of, write_jumps
from frogviz.puzzles.board import Row
from frogviz.puzzles.move import Move
from frogviz.puzzles.review import Review
from frogviz.puzzles.story import Story
from frogviz.words.language import sentences

_MOST_STEPS, _MOST_BOARD_STEPS, _MOST_SENIOR_MOVES, _MOST_LISTED = 24, 50, 8, 4
_MOST_PLACES_FOLLOWED, _STEPS_IN_BRIEF = 70, 4
"""Single moves are too small to follow on a larger board, which gets only a few steps."""


class _Moment(NamedTuple):
    """One slide of a replay: what it says, how many moves have been played, and its arrows."""

    title: str
    text: str
    notes: str
    played: int
    arrows: Sequence[Move] = ()
    correct: bool | None = None


class Replay:
    def __init__(self, layouts: Layouts, lesson: Lesson[Any], story: Story, number: int) -> None:
        """`number` is the challenge's number on the sheet."""
        self._layouts, self._lesson, self._story = layouts, lesson, story
        self._game, self._puzzle, self._number = story.game, story.puzzle, number
        self._words, self._wording = lesson.words, lesson.wording
        self._has_numbers = layouts.pond_has_numbers(self._game)

    def answer(self) -> Iterator[Slide]:
        say, story = self._words.say, self._story
        verdict = self._lesson.main_answer(story, with_moves=False)
        ending = {"solved": say("That is the goal!"), "stuck": say("No frog can move.")}.get(
            self._game.status, ""
        )
        start = _Moment(say("The answer"), verdict, self._wording.description(story), 0)
        first, *steps = self._slides([start, *self._steps(ending)])
        yield first
        if not self._lesson.is_junior and (cases := self._lesson.disproof(story)):
            draft = SlideDraft(say("Every case strands two stacks"), [], cases.alt, self._number)
            yield self._layouts.on_cards(
                draft, [CardFace(cases.draw(self._layouts.kit), cases.alt)]
            )
        yield from steps
        if self._game.moves:
            yield self._animated_slide()
            yield from self._overview()

    def attempt(self, review: Review) -> Iterator[Slide]:
        say, game = self._words.say, self._game
        advice = self._wording.advice(game, review, "→")
        asked = say("Watch this attempt. Does it go wrong?")
        start = _Moment(say("An attempt"), asked, sentences(self._wording.verdict(game), advice), 0)
        ending = "" if game.mistake else self._wording.verdict(game)
        yield from self._slides([start, *self._steps(ending), *self._mistakes(review, advice)])

    def _slides(self, moments: list[_Moment]) -> Iterator[Slide]:
        """A slide for each moment. The pads stay where the longest text leaves room for them."""
        drafts = [
            SlideDraft(title, [text], notes, self._number) for title, text, notes, *_ in moments
        ]
        slides, pond = self._layouts.by_pond(drafts, self._game)
        for slide, moment in zip(slides, moments, strict=True):
            pictures = pond.at(moment.played, moment.arrows, moment.correct)
            yield slide._replace(pictures=pictures, glides=moment is not moments[0])

    def _stops(self) -> list[int]:
        """How many moves each slide has played. A long game goes by runs, or skips some."""
        count = len(self._game.moves)
        stops = list(range(count + 1))
        singly = _MOST_SENIOR_MOVES if self._lesson.level == "senior" else _MOST_STEPS
        if count > singly and (runs := runs_of(self._puzzle, self._game.moves)):
            stops = list(accumulate((run.length for run in runs), initial=0))
        most = _MOST_STEPS if isinstance(self._puzzle.board, Row) else _MOST_BOARD_STEPS
        if self._puzzle.board.size > _MOST_PLACES_FOLLOWED:
            most = _STEPS_IN_BRIEF
        stride = math.ceil((len(stops) - 1) / most) or 1
        return sorted({*stops[::stride], count})

    def _steps(self, ending: str) -> Iterator[_Moment]:
        """A moment for each stop after the start. The last adds `ending` to its text."""
        say, game = self._words.say, self._game
        for before, stop in pairwise(self._stops()):
            moves = game.moves[before:stop]
            text, ask = self._narrate(moves), say("Ask for the next move before you show it.")
            if stop == len(game.moves) and ending:
                text, ask = sentences(text, ending), ""
            so_far = say("Moves so far: {moves}.", moves=self._wording.moves(game.moves[:stop]))
            notes = sentences(ask, so_far)
            # One team's run makes a tidy chain of arrows. Any others would cross.
            arrows = moves if self._is_a_run(moves) else moves[-1:]
            title = say("Moves {first} to {last}", first=before + 1, last=stop)
            if len(moves) == 1:
                title = say("Move {number}", number=stop)
            yield _Moment(title, text, notes, stop, arrows)

    def _is_a_run(self, moves: Sequence[Move]) -> bool:
        return len(runs_of(self._puzzle, moves)) == 1

    def _narrate(self, moves: Sequence[Move]) -> str:
        """Describe some moves. Pad numbers are cited only if they are drawn."""
        puzzle, words = self._puzzle, self._words
        if len(moves) > 1 and self._is_a_run(moves):
            return words.plural(
                "The {team} team moves {count} time.",
                "The {team} team moves {count} times.",
                len(moves),
                team=words.team(runs_of(puzzle, moves)[0].team),
            )
        if not self._has_numbers or len(moves) > _MOST_LISTED:
            return words.plural(
                "The arrow shows the move.", "The arrow shows the last move.", len(moves)
            )
        if len(moves) == 1:
            return self._wording.narrate(moves[0])
        return write_jumps(puzzle.board, moves, "→")

    def _mistakes(self, review: Review, advice: str) -> Iterator[_Moment]:
        """The illegal or losing move of an attempt, and then a better move or some advice."""
        say, game, played = self._words.say, self._game, len(self._game.moves)
        if game.mistake:
            title = say("Move {number} is illegal", number=played + 1)
            arrows = [game.wrong_move] if game.wrong_move else []
            yield _Moment(title, self._wording.reason(game.mistake), advice, played, arrows, False)
        if review.lost_at:
            before, lost = review.lost_at - 1, game.moves[review.lost_at - 1]
            yield _Moment(say("What went wrong?"), say("Which move lost the game?"), advice, played)
            title = say("Move {number} lost the game", number=review.lost_at)
            text = sentences(self._narrate([lost]), say("After this, nobody can win."))
            ask = sentences(say("Ask for a better move before you show it."), advice)
            yield _Moment(title, text, ask, before, [lost], False)
            played = before
        if review.better and (review.lost_at or game.mistake):
            text = self._narrate([review.better])
            yield _Moment(say("A better move"), text, advice, played, [review.better], True)
        elif advice:
            question = say("Can it still be won?")
            yield _Moment(question, "", advice, played)
            yield _Moment(say("Answer: {title}", title=say("An attempt")), advice, question, played)

    def _animated_slide(self) -> Slide:
        say = self._words.say
        notes = say("It plays by itself in the slide show, and repeats.")
        slide, room = self._layouts.above(SlideDraft(say("Watch it all"), [], notes, self._number))
        return slide._replace(animation=room)

    def _overview(self) -> Iterator[Slide]:
        """The whole game in one figure, if that can be read from the back of a room."""
        say, story = self._words.say, self._story
        overview = self._lesson.overview(self._game)
        if not overview or self._lesson.is_junior:
            return
        title = say("The whole game")
        if story.status == "impossible":
            title = say("No solution: the nearest miss")
        draft = SlideDraft(
            title, [overview.alt], say("Ask what shapes they can see."), self._number
        )
        face = CardFace(overview.draw(self._layouts.kit), self._wording.description(story))
        slide = self._layouts.on_cards(draft, [face])
        if is_readable(slide):
            yield slide
