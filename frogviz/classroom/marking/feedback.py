"""What is said about each marked answer, and about the class's mistakes."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from frogviz.api.facts import Facts, of_attempt
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.errors import as_flag
from frogviz.families import family_of
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.game import Game
from frogviz.words.language import Words, sentences
from frogviz.words.readings import comments_on, how_read
from frogviz.words.wording import Wording

_MISTAKES_LISTED, _MOVES_LISTED = 5, 200
_UNMARKED = {
    Outcome.BLANK: "blank",
    Outcome.UNREADABLE: "unreadable",
    Outcome.WON_WITH_A_NOTE: "unreadable",
}
_KEYS_OF_CHECK = (
    *("puzzle", "status", "played", "moves", "length", "positions", "message", "reason"),
    *("winnable", "lost_at", "better", "advice", "notation"),
)


class Feedback:
    """The sentences about one marked answer. Each is empty if there is nothing to say."""

    def __init__(
        self,
        mark: Mark,
        words: Words,
        arrow: str = ">",
        option: Callable[[str, str], str] = as_flag,
    ) -> None:
        self._mark, self._words, self._arrow = mark, words, arrow
        self._problem = words.error(mark.problem, option) if mark.problem else None

    def result(self) -> str:
        """The result in one word, for a table."""
        mark, say = self._mark, self._words.say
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
        if mark.outcome is Outcome.WON_WITH_A_NOTE:
            return say("not marked")
        return {True: say("correct"), False: say("incorrect"), None: say("undecided")}[mark.correct]

    def verdict(self) -> str:
        mark, say = self._mark, self._words.say
        if mark.is_overruled:
            if mark.correct:
                return say("Your teacher marked this answer as correct.")
            return say("Your teacher marked this answer as incorrect.")
        if mark.outcome is Outcome.BLANK:
            return say("No answer was given.")
        if mark.outcome is Outcome.UNREADABLE or not mark.game:
            return say("This answer could not be read, so it has not been marked.")
        if mark.outcome is Outcome.WON_WITH_A_NOTE:
            return say("These moves win, but there may have been help, so they are not marked.")
        if mark.outcome is Outcome.PLAYED:
            return _wording(mark.game, self._words).verdict(mark.game, mark.review)
        if mark.correct is None:
            return say("This answer could not be checked in time, so it has not been marked.")
        if mark.outcome is Outcome.CALLED_IMPOSSIBLE:
            if mark.correct:
                return say("Yes, this puzzle is impossible.")
            return say("This puzzle can be solved.")
        if mark.correct:
            return say("Yes, move {number} was the first mistake.", number=mark.picked_move)
        return say("Move {number} was not the first mistake.", number=mark.picked_move)

    def advice(self) -> str:
        """What to do instead, for an answer that is proved wrong."""
        mark, better = self._mark, self._mark.review.better
        if not (mark.game and mark.is_proved_wrong):
            return ""
        wording = _wording(mark.game, self._words)
        if mark.outcome is Outcome.CALLED_IMPOSSIBLE and better:
            return self._words.say("Start with {move}.", move=wording.describe(better, self._arrow))
        return wording.advice(mark.game, mark.review, self._arrow)

    def reading(self) -> str:
        """How the moves were read, if their form left any doubt, and any note with them."""
        if not (reading := self._mark.reading):
            return ""
        how = "" if self._mark.is_overruled else how_read(reading, self._words, self._arrow)
        return sentences(how, comments_on(reading, self._words))

    def way_to_win(self) -> str:
        solution = self._mark.solution
        if not solution or not 0 < len(solution.moves) <= _MOVES_LISTED:
            return ""
        moves = _wording(solution, self._words).moves(solution.moves, self._arrow)
        return self._words.say("One way to win: {moves}.", moves=moves)

    def for_pupil(self) -> str:
        return sentences(self.verdict(), self.advice(), self.reading())

    def for_teacher(self) -> str:
        """Why the answer could not be read; or its feedback, and any rule that would allow it."""
        mark = self._mark
        if self._problem and not mark.is_overruled:
            return self._problem
        game = None if mark.is_overruled else mark.game
        house_rule = _wording(game, self._words).allowed_by(game.mistake) if game else ""
        return sentences(self.for_pupil(), house_rule)

    def facts(self) -> Facts:
        """The answer as `mark --json` gives it."""
        mark, game, understood = self._mark, self._mark.game, None
        facts: Facts = dict.fromkeys(_KEYS_OF_CHECK)
        if game:
            notation = mark.reading.notation if mark.reading else None
            facts |= of_attempt(game, mark.review, self._words, notation)
        if game and mark.reading:
            moves = [*game.moves, *filter(None, [game.wrong_move])]
            understood = write_jumps(game.puzzle.board, moves, "→")
        if mark.correct:
            facts["status"] = "solved"
        elif mark.outcome in _UNMARKED:
            facts |= {"status": _UNMARKED[mark.outcome], "reason": self._problem}
        return facts | {
            "message": self.verdict(),
            "advice": self.advice(),
            "answer": mark.answer.text,
            "understood": understood,
            "correct": mark.correct,
            "overridden": mark.answer.override is not None,
            "result": self.result(),
            "feedback": self.for_pupil(),
        }


def commonest_mistakes(marks: Iterable[Mark], words: Words) -> list[tuple[int, str]]:
    """The first mistakes that most answers made, each as a count and a sentence."""
    wrong = [(mark, mark.game) for mark in marks if mark.is_proved_wrong and mark.game]
    messages = [_first_mistake(mark, game, words) for mark, game in wrong]
    in_detail = Counter(messages)
    one_puzzle = len({game.puzzle.name for _, game in wrong}) == 1
    counts: Counter[str] = Counter()
    for (mark, _), message in zip(wrong, messages, strict=True):
        # Where pupils had different tasks, a move that only one of them made says little.
        if mark.losing_move and not one_puzzle and in_detail[message] == 1:
            message = words.say("A legal move lost the game.")
        counts[message] += 1
    return [(count, message) for message, count in counts.most_common(_MISTAKES_LISTED)]


def _first_mistake(mark: Mark, game: Game, words: Words) -> str:
    say, wording, lost_at = words.say, _wording(game, words), mark.review.lost_at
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


def _wording(game: Game, words: Words) -> Wording[Any]:
    return family_of(game.puzzle).wording(words)
