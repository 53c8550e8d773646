"""A marked class, as JSON's facts, as lines for the screen and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from frogviz.api.facts import Facts, of_attempt
from frogviz.classroom.marking.entries import Entry
from frogviz.classroom.marking.feedback import CommonMistake, Feedback
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.classroom.marking.spreadsheets import Cell, Tab
from frogviz.classroom.marking.table import one_line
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


@dataclass(frozen=True)
class Report:
    title: str
    scripts: list[Script]
    missing: list[str]
    """The pupils of a set who have no row."""
    style: Style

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
                "name": entry.name,
                "sheet": entry.sheet,
                "correct": sum(mark.correct is True for mark in marks),
                "answers": list(map(self._facts_of, marks)),
            }
            for entry, marks in self.scripts
        ]
        mistakes = [mistake._asdict() for mistake in self.mistakes]
        return {"pupils": pupils, "mistakes": mistakes, "missing": self.missing}

    def _facts_of(self, mark: Mark) -> Facts:
        facts: Facts = dict.fromkeys(_KEYS_OF_CHECK)
        if mark.game:
            notation = mark.reading.notation if mark.reading else None
            facts |= of_attempt(mark.game, mark.review, self.words, notation)
        if mark.outcome in _UNMARKED:
            reason = mark.problem.said(self.words) if mark.problem else None
            facts |= {"status": _UNMARKED[mark.outcome], "reason": reason}
        elif mark.correct:
            facts["status"] = "solved"
        return facts | {
            "message": self.feedback.verdict(mark),
            "advice": self.feedback.advice(mark),
            "answer": mark.answer.text,
            "correct": mark.correct,
            "feedback": self.feedback.for_pupil(mark),
        }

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
        yield ""
        yield self.summary()
        if self.missing:
            yield say("No row of answers for {names}.", names=self.words.listed(self.missing))
        if self.mistakes:
            yield from ("", say("Commonest mistakes:"))
            yield from (f"{count:4}  {message}" for count, message in self.mistakes)

    def summary(self) -> str:
        words, outcomes = self.words, [mark.outcome for mark in self.marks]
        correct = sum(mark.correct is True for mark in self.marks)
        blank, unreadable = outcomes.count(Outcome.BLANK), outcomes.count(Outcome.UNREADABLE)
        said = [
            words.plural(
                "{count} answer of {total} is correct.",
                "{count} answers of {total} are correct.",
                correct,
                total=words.number(len(outcomes)),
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
        return {say("Marks"): Tab(header, rows), say("Mistakes"): mistakes}

    def _findings(self, mark: Mark) -> list[Cell]:
        lost_at = mark.review.lost_at if mark.outcome is Outcome.PLAYED else None
        return [self.feedback.result(mark), lost_at or None, self.feedback.for_teacher(mark)]


def _as_given(mark: Mark) -> list[Cell]:
    """The puzzle, the answer, and 1 or 0 to add up."""
    score = None if mark.correct is None else int(mark.correct)
    return [mark.game.puzzle.name if mark.game else None, mark.answer.text, score]


def _aligned(table: Sequence[Sequence[Cell]]) -> Iterator[str]:
    texts = [[one_line(str(cell or "")) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
