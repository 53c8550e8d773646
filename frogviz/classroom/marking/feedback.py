"""What is said about each marked answer, and about the class's mistakes."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.families import family_of
from frogviz.puzzles.game import Game
from frogviz.words.language import Words, sentences
from frogviz.words.readings import how_read
from frogviz.words.wording import Wording

_MISTAKES_LISTED, _MOVES_LISTED = 5, 200


class CommonMistake(NamedTuple):
    answers: int
    message: str


class Feedback:
    def __init__(self, words: Words, arrow: str = ">") -> None:
        self._words, self._say, self._arrow = words, words.say, arrow

    def result(self, mark: Mark) -> str:
        """In a word, for a table."""
        say = self._say
        if mark.is_overruled:
            return say("correct") if mark.correct else say("incorrect")
        if mark.outcome is Outcome.PLAYED and mark.game:
            return {
                "solved": say("solved"),
                "unfinished": say("unfinished"),
                "stuck": say("stuck"),
                "illegal": say("illegal"),
            }[mark.game.status]
        if mark.outcome is Outcome.BLANK:
            return say("blank")
        if mark.outcome is Outcome.UNREADABLE:
            return say("unreadable")
        return {True: say("correct"), False: say("incorrect"), None: say("undecided")}[mark.correct]

    def verdict(self, mark: Mark) -> str:
        say = self._say
        if mark.is_overruled:
            if mark.correct:
                return say("Your teacher marked this answer as correct.")
            return say("Your teacher marked this answer as incorrect.")
        if mark.outcome is Outcome.BLANK:
            return say("No answer was given.")
        if mark.outcome is Outcome.UNREADABLE or not mark.game:
            return say("This answer could not be read, so it has not been marked.")
        if mark.outcome is Outcome.PLAYED:
            return self._wording(mark.game).verdict(mark.game, mark.review)
        if mark.correct is None:
            return say("This answer could not be checked in time, so it has not been marked.")
        if mark.outcome is Outcome.CALLED_IMPOSSIBLE:
            if mark.correct:
                return say("Yes, this puzzle is impossible.")
            return say("This puzzle can be solved.")
        if mark.correct:
            return say("Yes, move {number} was the first mistake.", number=mark.picked)
        return say("Move {number} was not the first mistake.", number=mark.picked)

    def advice(self, mark: Mark) -> str:
        game, better = mark.game, mark.review.better
        if not game or mark.correct is not False or mark.is_overruled:
            return ""
        wording = self._wording(game)
        if mark.outcome is Outcome.CALLED_IMPOSSIBLE and better:
            return self._say("Start with {move}.", move=wording.describe(better, self._arrow))
        return wording.advice(game, mark.review, self._arrow)

    def reading(self, mark: Mark) -> str:
        """How the moves were read, if their form left any doubt."""
        if not mark.reading or mark.is_overruled:
            return ""
        return how_read(mark.reading, self._words, self._arrow)

    def way_to_win(self, mark: Mark) -> str:
        solution = mark.solution
        if not solution or mark.correct or not 0 < len(solution.moves) <= _MOVES_LISTED:
            return ""
        moves = self._wording(solution).moves(solution.moves, self._arrow)
        return self._say("One way to win: {moves}.", moves=moves)

    def for_pupil(self, mark: Mark) -> str:
        return sentences(self.verdict(mark), self.advice(mark), self.reading(mark))

    def for_teacher(self, mark: Mark) -> str:
        """Why the answer could not be read; or its feedback, and any rule that would allow it."""
        if mark.problem and not mark.is_overruled:
            return mark.problem.said(self._words)
        game = None if mark.is_overruled else mark.game
        allowed = self._wording(game).allowed_by(game.mistake) if game else ""
        # The game adds such a comment to moves that it helped with.
        comments = re.findall(r"(?<!\S)# [^\W\d].*", mark.answer.text)
        return sentences(self.for_pupil(mark), allowed, *dict.fromkeys(comments))

    def commonest(self, marks: Iterable[Mark]) -> list[CommonMistake]:
        judged = (mark for mark in marks if not mark.is_overruled)
        wrong = [(mark, mark.game) for mark in judged if mark.correct is False and mark.game]
        in_detail = Counter(self._first_mistake(mark, game) for mark, game in wrong)
        one_puzzle = len({game.puzzle.name for _, game in wrong}) == 1
        counts: Counter[str] = Counter()
        for mark, game in wrong:
            message = self._first_mistake(mark, game)
            # Where pupils had different tasks, a move that only one of them made says little.
            if _lost_by_a_move(mark) and not one_puzzle and in_detail[message] == 1:
                message = self._say("A legal move lost the game.")
            counts[message] += 1
        return [CommonMistake(n, message) for message, n in counts.most_common(_MISTAKES_LISTED)]

    def _first_mistake(self, mark: Mark, game: Game) -> str:
        say, wording, lost_at = self._say, self._wording(game), mark.review.lost_at
        if mark.outcome is Outcome.CALLED_IMPOSSIBLE:
            return say("A puzzle that can be solved was called impossible.")
        if mark.outcome is Outcome.PICKED_A_MOVE:
            return say("Another move was taken for the first mistake.")
        if lost_at:
            return say(
                "From {position}, {move} loses the game.",
                position=wording.position(game.upto(lost_at - 1).position),
                move=wording.describe(game.moves[lost_at - 1]),
            )
        if game.mistake:
            return wording.reason(game.mistake)
        if lost_at == 0:
            return say("An impossible puzzle was not called impossible.")
        if mark.review.winnable is False:
            return say("A legal move lost the game.")
        return say("The answer stops before the end.")

    def _wording(self, game: Game) -> Wording[Any]:
        return family_of(game.puzzle).wording(self._words)


def _lost_by_a_move(mark: Mark) -> bool:
    return mark.outcome is Outcome.PLAYED and bool(mark.review.lost_at)
