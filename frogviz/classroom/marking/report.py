"""A marked class, as JSON's facts, as lines for the screen and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from frogviz.api.facts import Facts, of_attempt
from frogviz.classroom.marking.entries import Entry
from frogviz.classroom.marking.feedback import CommonMistake, Feedback
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.classroom.rosters.roster import one_line
from frogviz.classroom.rosters.spreadsheets import Cell, Tab
from frogviz.notation.writing import write_jumps
from frogviz.style import Style
from frogviz.words.language import Words, sentences

_UNMARKED = {Outcome.BLANK: "blank", Outcome.UNREADABLE: "unreadable"}
_KEYS_OF_CHECK = (
    *("puzzle", "status", "played", "moves", "length", "positions", "message", "reason"),
    *("winnable", "lost_at", "better", "advice", "notation"),
)


class Script(NamedTuple):
    """One row of answers, marked."""

    entry: Entry
    marks: list[Mark]

    @property
    def total(self) -> int:
        return sum(mark.correct is True for mark in self.marks)

    @property
    def unmarked(self) -> int:
        """How many of its answers wait for the teacher."""
        given = (mark for mark in self.marks if mark.outcome is not Outcome.BLANK)
        return sum(mark.correct is None for mark in given)


def facts_of(mark: Mark, words: Words) -> Facts:
    """One answer, as `mark --json` gives it."""
    facts: Facts = dict.fromkeys(_KEYS_OF_CHECK)
    feedback, game, understood = Feedback(words), mark.game, None
    if game:
        notation = mark.reading.notation if mark.reading else None
        facts |= of_attempt(game, mark.review, words, notation)
    if game and mark.outcome is Outcome.PLAYED:
        moves = [*game.moves, *filter(None, [game.wrong_move])]
        understood = write_jumps(game.puzzle.board, moves, "→")
    if mark.correct:
        facts["status"] = "solved"
    elif mark.outcome in _UNMARKED:
        reason = mark.problem.said(words) if mark.problem else None
        facts |= {"status": _UNMARKED[mark.outcome], "reason": reason}
    return facts | {
        "message": feedback.verdict(mark),
        "advice": feedback.advice(mark),
        "answer": mark.answer.text,
        "understood": understood,
        "correct": mark.correct,
        "overridden": mark.answer.override is not None,
        "result": feedback.result(mark),
        "feedback": feedback.for_pupil(mark),
    }


@dataclass(frozen=True)
class Report:
    title: str
    scripts: list[Script]
    missing: list[str]
    """The pupils of a set who have no row."""
    style: Style
    notes: Sequence[str] = ()
    """How the table was read."""

    @cached_property
    def words(self) -> Words:
        return self.style.words

    @cached_property
    def feedback(self) -> Feedback:
        return Feedback(self.words)

    @cached_property
    def marks(self) -> list[Mark]:
        return [mark for script in self.scripts for mark in script.marks]

    @cached_property
    def mistakes(self) -> list[CommonMistake]:
        return self.feedback.commonest(self.marks)

    @property
    def has_several_tasks(self) -> bool:
        return len(self.marks) > len(self.scripts)

    def name(self, entry: Entry) -> str:
        return entry.name or self.words.say("Row {number}", number=entry.row)

    def facts(self) -> Facts:
        pupils = [
            {
                "name": script.entry.name,
                "sheet": script.entry.sheet,
                "correct": script.total,
                "unmarked": script.unmarked,
                "answers": [facts_of(mark, self.words) for mark in script.marks],
            }
            for script in self.scripts
        ]
        mistakes = [mistake._asdict() for mistake in self.mistakes]
        return {"pupils": pupils, "mistakes": mistakes, "missing": self.missing}

    def lines(self) -> Iterator[str]:
        say = self.words.say
        header = [say("Name"), say("Task"), say("Result"), say("Lost at"), say("Feedback")]
        rows: list[Sequence[Cell]] = [
            [self.name(entry) if task == 1 else "", task, *self._findings(mark)]
            for entry, marks in self.scripts
            for task, mark in enumerate(marks, 1)
        ]
        table = [header, *rows]
        yield from _aligned(table if self.has_several_tasks else [[r[0], *r[2:]] for r in table])
        if self.has_several_tasks:
            totals = self.totals()
            yield from ("", *_aligned([totals.header, *totals.rows]))
        yield from ("", self.summary())
        if any(script.unmarked for script in self.scripts):
            yield say("To mark an answer yourself, put 1 or 0 in a column headed Override.")
        if self.missing:
            yield say("No row of answers for {names}.", names=self.words.listed(self.missing))
        if self.mistakes:
            yield from ("", say("Commonest mistakes:"))
            yield from (f"{count:4}  {message}" for count, message in self.mistakes)

    def summary(self) -> str:
        words, correct = self.words, sum(script.total for script in self.scripts)
        outcomes = [mark.outcome for mark in self.marks if mark.correct is None]
        blank, unreadable = outcomes.count(Outcome.BLANK), outcomes.count(Outcome.UNREADABLE)
        said = [
            words.plural(
                "{count} answer of {total} is correct.",
                "{count} answers of {total} are correct.",
                correct,
                total=words.number(len(self.marks)),
            )
        ]
        if blank:
            said.append(words.plural("{count} is blank.", "{count} are blank.", blank))
        if unreadable:
            said.append(
                words.plural(
                    "{count} could not be read, and is not marked.",
                    "{count} could not be read, and are not marked.",
                    unreadable,
                )
            )
        return sentences(*said)

    def totals(self) -> Tab:
        """A row for each pupil, with each task's mark and their sum."""
        say = self.words.say
        count = max(len(script.marks) for script in self.scripts)
        tasks = [say("Task {number}", number=number) for number in range(1, count + 1)]
        rows = [
            [
                self.name(script.entry),
                *(_score(script.marks[at]) if script.marks[at:] else None for at in range(count)),
                script.total,
                script.unmarked or None,
            ]
            for script in self.scripts
        ]
        return Tab([say("Name"), *tasks, say("Total"), say("Not marked")], rows)

    def tabs(self) -> dict[str, Tab]:
        say = self.words.say
        header = [say("Name"), say("Sheet"), say("Task"), say("Puzzle"), say("Answer"), say("Mark")]
        header += [say("Result"), say("Lost at"), say("Feedback")]
        rows = [
            [self.name(entry), entry.sheet, task, *_as_given(mark), *self._findings(mark)]
            for entry, marks in self.scripts
            for task, mark in enumerate(marks, 1)
        ]
        if not self.has_several_tasks:
            header, rows = [header[0], *header[3:]], [[row[0], *row[3:]] for row in rows]
        mistakes = Tab([say("How many"), say("Mistake")], self.mistakes)
        tabs = {say("Marks"): Tab(header, rows), say("Mistakes"): mistakes}
        return tabs | {say("Totals"): self.totals()} if self.has_several_tasks else tabs

    def _findings(self, mark: Mark) -> list[Cell]:
        is_played = mark.outcome is Outcome.PLAYED and not mark.is_overruled
        lost_at = mark.review.lost_at if is_played else None
        return [self.feedback.result(mark), lost_at or None, self.feedback.for_teacher(mark)]


def _as_given(mark: Mark) -> list[Cell]:
    """The puzzle, the answer, and 1 or 0 to add up."""
    return [mark.game.puzzle.name if mark.game else None, mark.answer.text, _score(mark)]


def _score(mark: Mark) -> int | None:
    return None if mark.correct is None else int(mark.correct)


def _aligned(table: Sequence[Sequence[Cell]]) -> Iterator[str]:
    texts = [["" if cell is None else one_line(str(cell)) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
