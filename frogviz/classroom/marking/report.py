"""A marked class, as JSON's facts, as lines for the screen and as a spreadsheet's tabs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

from frogviz.api.facts import Facts
from frogviz.classroom.marking.feedback import Feedback, commonest_mistakes
from frogviz.classroom.marking.judging import Mark, Outcome
from frogviz.classroom.marking.pupils import MarkedPupil
from frogviz.classroom.rosters.roster import one_line
from frogviz.classroom.rosters.spreadsheets import CellValue, Tab
from frogviz.errors import as_flag, translatable
from frogviz.style import Style
from frogviz.words.language import Words, sentences
from frogviz.writers.tables import Identifier

_HEADINGS = (
    *(translatable("Name"), translatable("Sheet"), translatable("Task")),
    *(translatable("Puzzle"), translatable("Answer"), translatable("Mark")),
    *(translatable("Result"), translatable("Lost at"), translatable("Feedback")),
)


@dataclass(frozen=True)
class Report:
    title: str
    pupils: list[MarkedPupil]
    style: Style
    missing: Sequence[str] = ()
    """The names of a class set's pupils who have no row."""
    option: Callable[[str, str], str] = as_flag
    """Names an option in the reason why an answer is not marked."""

    @cached_property
    def words(self) -> Words:
        return self.style.words

    @cached_property
    def _marks(self) -> list[Mark]:
        return [mark for pupil in self.pupils for mark in pupil.marks]

    @cached_property
    def _mistakes(self) -> list[tuple[int, str]]:
        return commonest_mistakes(self._marks, self.words)

    @property
    def has_several_tasks(self) -> bool:
        return len(self._marks) > len(self.pupils)

    def facts(self) -> Facts:
        pupils = [
            {
                "name": pupil.name,
                "sheet": pupil.sheet,
                "ids": dict(pupil.ids),
                "absent": pupil.total is None,
                "correct": pupil.total or 0,
                "unmarked": pupil.unmarked,
                "answers": [Feedback(mark, self.words).facts() for mark in pupil.marks],
            }
            for pupil in self.pupils
        ]
        mistakes = [{"answers": count, "message": message} for count, message in self._mistakes]
        return {"pupils": pupils, "mistakes": mistakes, "missing": list(self.missing)}

    def lines(self) -> Iterator[str]:
        say = self.words.say
        yield from _in_columns(self._answers(on_screen=True))
        if self.has_several_tasks:
            yield from ("", *_in_columns(self.totals(on_screen=True)))
        yield from ("", self.summary())
        if any(pupil.unmarked for pupil in self.pupils):
            yield say("To mark an answer yourself, put 1 or 0 in a column headed Override.")
        if self.missing:
            yield say("No row of answers for {names}.", names=self.words.list_of(self.missing))
        if self._mistakes:
            yield from ("", say("Commonest mistakes:"))
            yield from (f"{count:4}  {message}" for count, message in self._mistakes)

    def summary(self) -> str:
        plural = self.words.plural
        outcomes = [mark.outcome for mark in self._marks if mark.correct is None]
        counts = [
            plural(
                "{count} answer of {total} is correct.",
                "{count} answers of {total} are correct.",
                sum(pupil.total or 0 for pupil in self.pupils),
                total=self.words.number(len(self._marks)),
            )
        ]
        if blank := outcomes.count(Outcome.BLANK):
            counts.append(plural("{count} is blank.", "{count} are blank.", blank))
        if unreadable := outcomes.count(Outcome.UNREADABLE):
            counts.append(
                plural(
                    "{count} could not be read, and is not marked.",
                    "{count} could not be read, and are not marked.",
                    unreadable,
                )
            )
        if noted := outcomes.count(Outcome.WON_WITH_A_NOTE):
            counts.append(
                plural(
                    "{count} may have had help, and is not marked.",
                    "{count} may have had help, and are not marked.",
                    noted,
                )
            )
        return sentences(*counts)

    def tabs(self) -> dict[str, Tab]:
        say = self.words.say
        mistakes = Tab([say("How many"), say("Mistake")], self._mistakes)
        tabs = {say("Marks"): self._answers(on_screen=False), say("Mistakes"): mistakes}
        return tabs | {say("Totals"): self.totals()} if self.has_several_tasks else tabs

    def totals(self, *, on_screen: bool = False) -> Tab:
        """A row for each pupil, with each task's mark and their sum."""
        say = self.words.say
        count = max(len(pupil.marks) for pupil in self.pupils)
        tasks = [say("Task {number}", number=number) for number in range(1, count + 1)]
        id_headings = [] if on_screen else self._id_headings
        rows = [
            [
                pupil.label(self.words),
                pupil.sheet,
                *(_score(pupil.marks[at]) if pupil.marks[at:] else None for at in range(count)),
                pupil.total,
                pupil.unmarked or None,
                *_ids(pupil, id_headings),
            ]
            for pupil in self.pupils
        ]
        header = [say("Name"), say("Sheet"), *tasks, say("Total"), say("Not marked"), *id_headings]
        return Tab(header, rows)

    @cached_property
    def _id_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for pupil in self.pupils for heading in pupil.ids))

    def _answers(self, *, on_screen: bool) -> Tab:
        """A row for each answer. The screen has fewer columns, and names each pupil only once."""
        hidden = {"Sheet", "Puzzle", "Answer", "Mark"} if on_screen else set()
        if not self.has_several_tasks:
            hidden |= {"Sheet", "Task"}
        wanted = [heading not in hidden for heading in _HEADINGS]
        id_headings, rows = [] if on_screen else self._id_headings, []
        for pupil in self.pupils:
            for task, mark in enumerate(pupil.marks, 1):
                name = "" if on_screen and task > 1 else pupil.label(self.words)
                cells = compress([name, pupil.sheet, task, *self._cells(mark)], wanted)
                rows.append([*cells, *_ids(pupil, id_headings)])
        return Tab([*map(self.words.say, compress(_HEADINGS, wanted)), *id_headings], rows)

    def _cells(self, mark: Mark) -> list[CellValue]:
        """An answer's cells, from Puzzle to Feedback."""
        feedback = Feedback(mark, self.words, option=self.option)
        puzzle = mark.game.puzzle.name if mark.game else None
        findings = feedback.result(), mark.losing_move, feedback.for_teacher()
        return [puzzle, mark.answer.text, _score(mark), *findings]


def _ids(pupil: MarkedPupil, headings: list[str]) -> list[Identifier]:
    return [Identifier(pupil.ids.get(heading, "")) for heading in headings]


def _score(mark: Mark) -> int | None:
    return None if mark.correct is None else int(mark.correct)


def _in_columns(tab: Tab) -> Iterator[str]:
    """A table as lines of text, padded so that its columns line up."""
    table = [tab.header, *tab.rows]
    texts = [["" if cell is None else one_line(str(cell)) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
