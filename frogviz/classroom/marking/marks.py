"""`frogviz.mark`: a whole class's answers, marked at once."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Unpack

from frogviz.api import keywords as k
from frogviz.api.facts import Facts
from frogviz.api.puzzles import Subject, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom.marking import entries
from frogviz.classroom.marking.judging import Judge
from frogviz.classroom.marking.report import Report, Script
from frogviz.classroom.marking.spreadsheets import FORMATS, spreadsheet
from frogviz.classroom.marking.table import Table, read_table
from frogviz.classroom.sets.record import ClassSet, Task, read_set
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.files import PathLike, destination, write_all
from frogviz.notation.moves.forms import forms_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import puzzle_of
from frogviz.style import Style, styled
from frogviz.text import clean_title
from frogviz.writers.formats import format_of

REPORT_FORMATS = (*FORMATS, "pdf")


class Marks:
    """A marked class. Printing it gives the command's report."""

    def __init__(self, report: Report, answers: Path) -> None:
        self._report, self._answers = report, answers

    @property
    def pupils(self) -> list[Facts]:
        """Each pupil's `name` and `answers`, in the file's order."""
        pupils: list[Facts] = self.as_dict()["pupils"]
        return pupils

    def as_dict(self) -> Facts:
        """What `mark --json` prints."""
        return self._report.facts()

    def save(self, path: PathLike, *, force: bool = False) -> Path:
        """A spreadsheet (`.csv`, `.xlsx`), or slips to hand back (`.pdf`)."""
        place = destination(path, f"{self._answers.stem}-marks.csv")
        path = place.path
        kind = format_of(path, REPORT_FORMATS)
        if path.exists() and self._answers.exists() and path.samefile(self._answers):
            raise BadInput(f"{str(path)!r} holds the answers. Give the marks another name.")
        if kind == "pdf":
            from frogviz.classroom.marking.slips import slips

            return write_all([(place, slips(self._report))], force=force)[0]
        return write_all(
            [(place, spreadsheet(self._report.tabs(), kind, self._report.words))], force=force
        )[0]

    def __str__(self) -> str:
        return "\n".join(self._report.lines())

    def __repr__(self) -> str:
        return f"<Marks: {self._report.summary()}>"


@checked
def mark(
    puzzle: Subject | None = None,
    answers: PathLike | None = None,
    *,
    set: PathLike | None = None,
    name_column: str | None = None,
    answer_column: str | Sequence[str] = (),
    notation: str | None = None,
    title: str | None = None,
    time_limit: float | None = None,
    **style: Unpack[k.Styled],
) -> Marks:
    """Mark the table `answers`, for one puzzle or for the class set whose record is `set`.

    puzzle: The one puzzle that everybody tried.
    answers: A .csv, .xlsx or .ods file, with a row for each pupil.
    set: The -set.json of a class set, in place of a puzzle.
    name_column: The heading of the names, if it is not found.
    answer_column: The heading of the answers; for a set, one for each task.
    notation: Read moves only in this way, such as "jumps" or "colours".
    title: Your own title, for the report and the slips.
    time_limit: Seconds before a search gives up as undecided.
    """
    if answers is None or (puzzle is None) == (set is None):
        raise BadInput("Give --answers, and either a puzzle or --set, such as: mark swap 3.")
    picked = [answer_column] if isinstance(answer_column, str) else answer_column
    asked = _Asked(read_table(Path(answers), name_column), picked, notation, time_limit)
    chosen = styled(**style)
    if puzzle is not None:
        report = _for_puzzle(puzzle_of(resolve_subject(puzzle, chosen)), asked, chosen)
    elif set is not None:
        report = _for_set(read_set(set), asked, chosen)
    heading = clean_title(title or "").strip() or report.title
    return Marks(replace(report, title=heading), Path(answers))


class _Asked(NamedTuple):
    table: Table
    columns: Sequence[str]
    notation: str | None
    seconds: float | None


def _for_puzzle(puzzle: Puzzle, asked: _Asked, style: Style) -> Report:
    forms_of(puzzle, asked.notation)
    task, words = Task(puzzle), style.words
    judge = Judge(words, words.naming, asked.notation, asked.seconds)
    found = entries.for_one_task(asked.table, task, asked.columns, partial(judge.is_game, task))
    return Report(family_of(puzzle).wording(words).heading(), _marked(found, judge), [], style)


def _for_set(class_set: ClassSet, asked: _Asked, chosen: Style) -> Report:
    forms_of(class_set.sheets[0].tasks[0].puzzle, asked.notation)
    # In the theme of its sheets, so that the teams are called what the key calls them.
    style = _overridden(class_set.style, chosen).or_theme("print")
    # The record cannot hold a teacher's own catalogue, which is then given again.
    words = (style if class_set.style.language.is_english else class_set.style).words
    judge = Judge(words, class_set.naming(words), asked.notation, asked.seconds)
    found = entries.for_set(asked.table, class_set, asked.columns)
    answered = {entry.sheet for entry in found}
    missing = [sheet.name for sheet in class_set.sheets if sheet.number not in answered]
    return Report(class_set.title, _marked(found, judge), missing, style)


def _marked(found: list[entries.Entry], judge: Judge) -> list[Script]:
    return [Script(entry, list(map(judge.mark, entry.answers))) for entry in found]


def _overridden(stored: Style, chosen: Style) -> Style:
    """The set's own style, with whatever the user has changed."""
    usual = Style()
    values = {field.name: getattr(chosen, field.name) for field in fields(Style)}
    return replace(
        stored, **{name: new for name, new in values.items() if new != getattr(usual, name)}
    )
