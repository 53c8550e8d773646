"""Decides whether one answer is correct. `feedback` puts that into words."""

import re
from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from frogviz import limits
from frogviz.classroom.rosters import headings
from frogviz.errors import BadInput, translatable
from frogviz.families.practice import Exercise
from frogviz.notation.moves.reading import Reading, read
from frogviz.notation.naming import ENGLISH, Naming
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.review import Review, Ways, review
from frogviz.words.language import Words

# Translators: whole answers that say that a puzzle cannot be solved; commas between.
_IMPOSSIBLE = translatable(
    "impossible, it is impossible, it's impossible, not possible, no solution,"
    " there is no solution, cannot be done, can't be done, it can't be done, unsolvable"
)
# Translators: what may come before one of those, as in "I think it is impossible"; commas between.
_LEAD_INS = translatable(
    "it, it is, it's, this, this is, this one is, the puzzle is, this puzzle is, it has, there is,"
    " there's, I think it is, I think it's"
)
# Translators: what is typed in place of an answer, such as for a pupil who was away.
_NO_ANSWER = translatable("absent, abs, away, n/a, no answer, not done, don't know, I don't know")
# Translators: single words that may come before the number of a move; commas between.
_BEFORE_A_NUMBER = translatable(
    "move, step, number, the, first, mistake, is, was, at, in, on, it, it's, I, think"
)
# The game's notes of a hint. Any other note may say, in any language, that moves were shown.
_HINTS = translatable("with hints from the game"), translatable("hint")
_MORE_THAN_A_CLAIM = translatable("“{answer}” is neither moves nor simply “impossible”.")
_ONLY_A_NUMBER = translatable("“{answer}” may be a count of moves, and not the moves themselves.")
_PARTLY_A_WIN = translatable("Part of “{answer}” wins, and the rest may not be meant as moves.")
_DATE = re.compile(
    r"""(?: [0-9]{1,2} ([/.]) [0-9]{1,2} \1 [0-9]{2}(?:[0-9]{2})?
          | (?:19|20)[0-9]{2} [-/] [0-9]{1,2} [-/] [0-9]{1,2}
          | [0-9]{1,2} - [0-9]{1,2} - (?:19|20)[0-9]{2}
          | (?=.*\b0[1-9]) [0-9]{2} - [0-9]{2} - [0-9]{2}
          | [0-9]{1,2} [- ] (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) .*
          | [0-9]{1,2} : [0-9]{2} : [0-9]{2}
        ) (?: [ T] [0-9:]+ )?""",
    re.VERBOSE | re.IGNORECASE,
)
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+", re.IGNORECASE)
_DAMAGE = {
    _DATE: translatable(
        "The spreadsheet turned this answer into a date or a time, {answer}."
        " Format the column as text, and type the answer again."
    ),
    _ROUNDED: translatable(
        "The spreadsheet rounded this answer to {answer}."
        " Format the column as text, and type the answer again."
    ),
}


class Answer(NamedTuple):
    """What a pupil wrote for one task."""

    text: str
    override: bool | None = None
    """The teacher's own mark."""
    problem: BadInput | None = None
    """What is wrong with its row of the table. Its text may then be somebody else's."""


class Outcome(Enum):
    BLANK = auto()
    UNREADABLE = auto()
    PLAYED = auto()
    WON_WITH_A_NOTE = auto()
    CALLED_IMPOSSIBLE = auto()
    PICKED_A_MOVE = auto()


class Mark(NamedTuple):
    """An answer, and all that the judge found out about it."""

    answer: Answer
    outcome: Outcome
    game: Game | None
    """What the pupil played or was shown; None if the task is not known."""
    judgement: bool | None = None
    """Whether the judge proved the answer correct or wrong; None if it proved neither."""
    review: Review = Review(None)
    reading: Reading | None = None
    picked_move: int | None = None
    """The number of the move that the pupil took for the first mistake."""
    problem: BadInput | None = None
    solution: Game | None = None
    """A way to win, if the answer is wrong and there is one."""

    @property
    def correct(self) -> bool | None:
        """The mark that counts: the teacher's own if there is one, and otherwise the judge's."""
        return self.judgement if self.answer.override is None else self.answer.override

    @property
    def is_overruled(self) -> bool:
        return self.correct != self.judgement

    @property
    def is_proved_wrong(self) -> bool:
        """Whether the judge found the answer wrong, and the teacher has let that stand."""
        return self.judgement is False and not self.is_overruled

    @property
    def losing_move(self) -> int | None:
        """The number of the pupil's own move that lost the game, unless the teacher overruled."""
        is_played = self.outcome is Outcome.PLAYED and not self.is_overruled
        return (self.review.lost_at or None) if is_played else None


class Judge:
    """Marks answers in the words that the pupils were given, and searches no position twice."""

    def __init__(
        self, words: Words, naming: Naming, notation: str | None, seconds: float | None
    ) -> None:
        if seconds is not None:
            limits.check_seconds(seconds)
        self._naming, self._notation, self._seconds = naming, notation, seconds
        self._claims = _phrases(_IMPOSSIBLE, words)
        self._lead_ins = {"", *_phrases(_LEAD_INS, words)}
        self._no_answer = _phrases(_NO_ANSWER, words)
        self._before_a_number = _phrases(_BEFORE_A_NUMBER, words)
        self._hints = {_run_together(say(hint)) for hint in _HINTS for say in (str, words.say)}
        self._ways: defaultdict[str, Ways] = defaultdict(dict)
        self._unsolvable: dict[str, Review] = {}
        self._spent: dict[str, Budget] = {}

    def mark(self, task: Exercise | None, answer: Answer) -> Mark:
        """Mark one answer. The task is None if it is not known which sheet the pupil had."""
        start = Game(task.puzzle) if task else None
        is_blank = not answer.text.strip(" -–—.?") or _run_together(answer.text) in self._no_answer
        # In a row whose cells have slipped, an empty one may not be the pupil's answer.
        if is_blank and not (task and answer.problem):
            mark = Mark(answer, Outcome.BLANK, start)
        elif not task or answer.problem:
            mark = Mark(answer, Outcome.UNREADABLE, start, problem=answer.problem)
        else:
            try:
                mark = self._judge(task, answer)
            except BadInput as problem:
                cause = _spreadsheet_damage(answer.text) or problem
                mark = Mark(answer, Outcome.UNREADABLE, start, problem=cause)
        is_wrong = mark.correct is False and not mark.judgement
        if task and is_wrong and mark.review.lost_at != 0:
            return mark._replace(solution=self._solution(task.puzzle))
        return mark

    def is_answer(self, task: Exercise, text: str) -> bool:
        """Whether a text is a claim of "impossible", or has a legal move."""
        try:
            return self._says_impossible(text) or bool(self._read(task, text).game.moves)
        except BadInput:
            return False

    def _says_impossible(self, text: str) -> bool:
        """Whether the whole answer says that there is no solution, unlike "no solution yet"."""
        said = _run_together(text)
        return any(said.removeprefix(lead_in) in self._claims for lead_in in self._lead_ins)

    def _judge(self, task: Exercise, answer: Answer) -> Mark:
        """Mark an answer that is not blank. Raises `BadInput` if it cannot be read."""
        game = Game(task.puzzle, task.shown_moves)
        if task.shown_moves:
            number, findings = self._picked_move(answer.text, task.shown_moves), self._review(game)
            correct = None if findings.lost_at is None else number == findings.lost_at
            return Mark(answer, Outcome.PICKED_A_MOVE, game, correct, findings, picked_move=number)
        if self._says_impossible(answer.text):
            findings = self._review(game)
            correct = None if findings.winnable is None else not findings.winnable
            return Mark(answer, Outcome.CALLED_IMPOSSIBLE, game, correct, findings)
        reading = self._read(task, answer.text)
        game, correct = reading.game, reading.game.status == "solved"
        if correct and not self._hints.issuperset(map(_run_together, reading.comments)):
            return Mark(answer, Outcome.WON_WITH_A_NOTE, game, None, Review(True), reading)
        return Mark(answer, Outcome.PLAYED, game, correct, self._review(game), reading)

    def _picked_move(self, text: str, moves: tuple[Move, ...]) -> int:
        """The number of the move that an answer names as the first mistake.

        The answer gives one number that is no part of a jump, or a jump that was made only once.
        """
        jumps = _jump_pattern(self._naming)
        rest = jumps.sub(" ", text)
        numbers = [int(number) for number in re.findall("[0-9]{1,9}", rest)]
        if numbers:
            # "After move 4", "not 4" and "frog 4" do not pick move 4.
            leading = map(_run_together, re.split("[0-9]", rest)[0].split())
            if not self._before_a_number.issuperset(filter(None, leading)):
                numbers = []
        elif jump := jumps.search(text):
            picked = Move(int(jump[1]), int(jump[2]))
            numbers = [number for number, move in enumerate(moves, 1) if move == picked]
        if len(numbers) != 1 or not 1 <= numbers[0] <= len(moves):
            raise BadInput(
                "This task asks for the number of one move, from 1 to {last}.",
                last=len(moves),
            )
        return numbers[0]

    def _read(self, task: Exercise, text: str) -> Reading:
        """Read an answer as moves. Raises `BadInput` if it may not be meant as moves."""
        try:
            reading = read(task.puzzle, text, notation=self._notation, naming=self._naming)
        except BadInput as refusal:
            raise self._doubt(text) or refusal from None
        if reading.game.status != "solved" and (doubt := self._doubt(text)):
            raise doubt
        if reading.game.mistake and self._partly_wins(reading.game, text):
            raise BadInput(_PARTLY_A_WIN, answer=text[:80])
        return reading

    def _partly_wins(self, game: Game, text: str) -> bool:
        """Whether the answer is a win with more after it, or after a label such as `Green:`."""
        if game.puzzle.won(game.position):
            return True
        _, *after_label = re.split(r"[\n:.)]", text, maxsplit=1)
        try:
            again = read(game.puzzle, "".join(after_label), naming=self._naming)
        except BadInput:
            return False
        return again.game.status == "solved"

    def _doubt(self, text: str) -> BadInput | None:
        """Why an answer that does not win may not be meant as moves at all."""
        said = _run_together(text)
        if any(claim in said for claim in self._claims):
            return BadInput(_MORE_THAN_A_CLAIM, answer=text[:80])
        if re.fullmatch("[0-9]{1,2}", text) and not self._notation:
            return BadInput(_ONLY_A_NUMBER, answer=text)
        return _spreadsheet_damage(text)

    def _solution(self, puzzle: Puzzle) -> Game | None:
        self._review(Game(puzzle))
        way = self._ways[puzzle.name].get(puzzle.start)
        return Game(puzzle, tuple(way)) if way else None

    def _review(self, game: Game) -> Review:
        """Review a game. A puzzle's start is searched once, even if that decides nothing."""
        puzzle, ways = game.puzzle, self._ways[game.puzzle.name]
        if puzzle.name in self._unsolvable:
            return self._unsolvable[puzzle.name]
        budget = self._spent.get(puzzle.name) or Budget(self._seconds)
        findings = review(game, budget, ways)
        if findings.lost_at == 0:
            self._unsolvable[puzzle.name] = findings
        if puzzle.start not in ways and not budget.seconds_left:
            self._spent[puzzle.name] = budget
        return findings


def _phrases(message: str, words: Words) -> set[str]:
    """The phrases of a message that lists them, in English and in the pupils' language."""
    return set(filter(None, map(_run_together, f"{message}, {words.say(message)}".split(","))))


def _run_together(text: str) -> str:
    """A text's letters and digits alone, so that "can't" and "cant" are the same."""
    return headings.plain(text).replace(" ", "")


def _spreadsheet_damage(text: str) -> BadInput | None:
    """The reason, if a spreadsheet seems to have turned an answer into a date or rounded it."""
    for pattern, message in _DAMAGE.items():
        if pattern.fullmatch(text):
            return BadInput(message, answer=text)
    return None


def _jump_pattern(naming: Naming) -> re.Pattern[str]:
    """A pattern for two places, with an arrow between them or a word for "to"."""
    words = f"{ENGLISH.to},{naming.vocabulary.to}".split(",")
    to = "|".join(re.escape(word.strip()) for word in words if word.strip())
    return re.compile(rf"([0-9]{{1,9}})\s*(?:-*>|[→–-]|{to})\s*([0-9]{{1,9}})", re.IGNORECASE)
