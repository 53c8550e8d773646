"""A game as slides: move by move, all at once, and where it went wrong."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.scenes import Scenes
from frogviz.classroom.decks.slide import Slide, placed
from frogviz.classroom.handouts import in_a_line
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.kit import Kit
from frogviz.notation.writing import runs_of, write_jumps
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.review import Review
from frogviz.puzzles.story import Story
from frogviz.words.language import sentences

_MOST_STEPS, _MOST_BOARD_STEPS, _MOST_SENIOR_MOVES = 24, 50, 8
_MOST_DIAGRAMS, _MOST_LISTED = 2, 4
_SMALLEST_PLACE, _SMALLEST_OVERVIEW = 0.55, 0.2
"""In inches. An overview is read by its shape, so its places may be smaller."""


class _Moment(NamedTuple):
    title: str
    words: str
    notes: str
    played: int
    arrows: Sequence[Move] = ()
    right: bool | None = None


class Replay:
    def __init__(self, kit: Kit, fitter: Fitter, lesson: Lesson[Any], told: Story) -> None:
        self._kit, self._fitter, self._lesson, self._told = kit, fitter, lesson, told
        self._game, self._puzzle = told.game, told.puzzle
        self._words, self._wording = kit.words, lesson.wording

    def answer(self) -> Iterator[Slide]:
        say, told = self._words.say, self._told
        verdict = self._lesson.main_answer(told, with_moves=False)
        start = _Moment(say("The answer"), verdict, self._wording.description(told), 0)
        yield from self._slides([start, *self._steps()])
        if self._game.moves:
            yield self._watched()
            yield from self._whole()

    def attempt(self, review: Review) -> Iterator[Slide]:
        say, game = self._words.say, self._game
        advice = self._wording.advice(game, review, "→")
        asked = say("Watch this attempt. Does it go wrong?")
        start = _Moment(say("An attempt"), asked, sentences(self._wording.verdict(game), advice), 0)
        yield from self._slides([start, *self._steps(), *self._judged(review, advice)])

    def _slides(self, moments: list[_Moment]) -> Iterator[Slide]:
        """The pads stay where the longest words leave room for them."""
        pages = [(each.title, [each.words], each.notes) for each in moments]
        slides, room = self._fitter.round_board(self._puzzle.board, pages)
        scenes = Scenes(self._kit, self._game, room)
        for slide, moment in zip(slides, moments, strict=True):
            figures = scenes.at(moment.played, moment.arrows, right=moment.right)
            yield slide._replace(figures=figures, glides=moment is not moments[0])

    def _stops(self) -> list[int]:
        """After every move; in a long game, after every run; and never too many."""
        count = len(self._game.moves)
        stops = list(range(count + 1))
        singly = _MOST_SENIOR_MOVES if self._lesson.level == "senior" else _MOST_STEPS
        if count > singly and self._puzzle.by_team:
            runs = runs_of(self._puzzle, self._game.moves)
            stops = list(accumulate((run.length for run in runs), initial=0))
        most = _MOST_STEPS if in_a_line(self._puzzle) else _MOST_BOARD_STEPS
        stride = math.ceil((len(stops) - 1) / most) or 1
        return sorted({*stops[::stride], count})

    def _steps(self) -> Iterator[_Moment]:
        say, game = self._words.say, self._game
        for before, stop in pairwise(self._stops()):
            moves = game.moves[before:stop]
            title = say("Move {number}", number=stop)
            if len(moves) > 1:
                title = say("Moves {first} to {last}", first=before + 1, last=stop)
            words, ask = self._narrated(moves), say("Ask for the next move before you show it.")
            if stop == len(game.moves) and not game.mistake:
                words, ask = sentences(words, self._wording.verdict(game)), ""
            so_far = say("Moves so far: {moves}.", moves=self._wording.moves(game.moves[:stop]))
            notes = sentences(ask, so_far)
            # One team's run makes a tidy chain of arrows. Any others would cross.
            arrows = moves if self._is_a_run(moves) else moves[-1:]
            yield _Moment(title, words, notes, stop, arrows)

    def _is_a_run(self, moves: Sequence[Move]) -> bool:
        return self._puzzle.by_team and len(runs_of(self._puzzle, moves)) == 1

    def _narrated(self, moves: Sequence[Move]) -> str:
        puzzle, words = self._puzzle, self._words
        if len(moves) == 1:
            return self._wording.narrate(moves[0])
        if self._is_a_run(moves):
            return words.plural(
                "The {team} team moves {count} time.",
                "The {team} team moves {count} times.",
                len(moves),
                team=words.team(runs_of(puzzle, moves)[0].team),
            )
        if len(moves) <= _MOST_LISTED:
            return write_jumps(puzzle.board, moves, "→")
        return words.plural("{count} more move.", "{count} more moves.", len(moves))

    def _judged(self, review: Review, advice: str) -> Iterator[_Moment]:
        say, game, played = self._words.say, self._game, len(self._game.moves)
        if game.mistake:
            title = say("Move {number} is illegal", number=played + 1)
            arrows = [game.wrong_move] if game.wrong_move else []
            yield _Moment(title, self._wording.reason(game.mistake), advice, played, arrows, False)
        if review.lost_at:
            before, lost = review.lost_at - 1, game.moves[review.lost_at - 1]
            yield _Moment(say("What went wrong?"), say("Which move lost the game?"), advice, played)
            title = say("Move {number} lost the game", number=review.lost_at)
            words = sentences(self._wording.narrate(lost), say("After this, nobody can win."))
            ask = sentences(say("Ask for a better move before you show it."), advice)
            yield _Moment(title, words, ask, before, [lost], False)
            played = before
        if review.better and (review.lost_at or game.mistake):
            words = self._wording.narrate(review.better)
            yield _Moment(say("A better move"), words, advice, played, [review.better], True)
        elif advice:
            yield _Moment(say("Can it still be won?"), advice, advice, played)

    def _watched(self) -> Slide:
        say = self._words.say
        notes = say("It plays by itself in the slide show, and repeats.")
        slide, room = self._fitter.slide(say("Watch it all"), [], notes)
        return slide._replace(animation=room)

    def _whole(self) -> Iterator[Slide]:
        """Every position, and then an overview, each only if it can be read from the back."""
        say, game = self._words.say, self._game
        title = say("The whole game")
        if self._told.status == "impossible":
            title = say("No solution: the nearest miss")
        pages = list(self._every_position(title))
        yield from pages
        if pages and self._lesson.is_junior:
            return
        _, room = self._fitter.slide(title, [title], "")
        if overview := self._lesson.overview(game, room.width / room.height):
            drawing = overview.draw(replace(self._kit, emphasis=1.4))
            notes = say("Ask what shapes they can see.")
            alt = self._wording.description(self._told)
            slide = self._fitter.illustrated(title, [overview.alt], notes, [(drawing, alt)])
            if slide.figures[0].place >= _SMALLEST_OVERVIEW:
                yield slide

    def _every_position(self, whole: str) -> Iterator[Slide]:
        say, puzzle = self._words.say, self._puzzle
        artist = family_of(puzzle).artist(replace(self._kit, emphasis=1.8))
        numbers = in_a_line(puzzle) and not puzzle.has_teams and puzzle.board.size <= 9
        layout = Layout(down=True, bare=True, numbers=numbers)
        _, room = self._fitter.slide(whole, [], "")
        size = room.width / _SMALLEST_PLACE, room.height / _SMALLEST_PLACE
        drawings = artist.paged(Game(puzzle, self._game.moves), layout, *size, _MOST_DIAGRAMS)
        reading = say("Read along the rows.")
        if artist.has_time_diagram:
            reading = say("Read down each column, one line for each move.")
        notes = sentences(reading, say("Ask what shapes they can see."))
        alt, parts = self._wording.description(self._told), len(drawings)
        for part, drawing in enumerate(drawings, 1):
            title = whole
            if parts > 1:
                title = say("{title} ({part} of {parts})", title=whole, part=part, parts=parts)
            slide, _ = self._fitter.slide(title, [], notes)
            yield slide._replace(figures=[placed(drawing._replace(box=drawings[0].box), alt, room)])
