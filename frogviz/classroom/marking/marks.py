"""`frogviz.mark`: a whole class's answers, marked at once."""

from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Unpack

from frogviz.api.facts import Facts
from frogviz.api.keywords import StyleKeywords
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom.marking.feedback import Feedback
from frogviz.classroom.marking.judging import Answer, Judge
from frogviz.classroom.marking.pupils import MarkedPupil, mark_class_set, mark_one_task
from frogviz.classroom.marking.report import Report
from frogviz.classroom.rosters.roster import Roster, read_roster
from frogviz.classroom.rosters.spreadsheets import FORMATS, spreadsheet
from frogviz.classroom.sets.record import ClassSet, TypedAnswers, read_set
from frogviz.errors import BadInput, OutOfReach
from frogviz.families import family_of
from frogviz.families.practice import Exercise
from frogviz.files import Destination, PathLike, destination_of, write_all
from frogviz.notation.moves.notations import notations_for
from frogviz.puzzles.story import puzzle_of
from frogviz.style import Style, resolve_style
from frogviz.text import as_list, clean_title
from frogviz.writers.formats import format_of

REPORT_FORMATS = (*FORMATS, "pdf")


class Marks:
    """A marked class. Printing it gives the command's report."""

    def __init__(self, report: Report, answers: Path, notes: list[str]) -> None:
        self._report, self._answers, self._notes = report, answers, notes

    @property
    def pupils(self) -> list[Facts]:
        """Each pupil's `name` and `answers`, in the file's order."""
        pupils: list[Facts] = self.as_dict()["pupils"]
        return pupils

    @property
    def notes(self) -> list[str]:
        """Which columns were used, and which rows were left out."""
        return list(self._notes)

    def as_dict(self) -> Facts:
        """What `mark --json` prints."""
        return self._report.facts()

    @checked
    def save(self, path: PathLike, *, force: bool = False, two_sided: bool = False) -> Path:
        """Write a spreadsheet (`.csv`, `.xlsx`), or slips to hand back (`.pdf`).

        If each pupil had several tasks, a CSV file gets their totals beside it, as NAME-totals.csv.

        path: The file, or a folder for a CSV file with the usual name.
        force: Replace a file that frogviz did not write, or that has been changed.
        two_sided: Give each page of slips a blank back, for a printer that uses both sides.
        """
        return self.save_all(path, force=force, two_sided=two_sided)[0]

    def save_all(
        self, path: PathLike, *, force: bool = False, two_sided: bool = False
    ) -> list[Path]:
        """Write the marks as `save` does, and return every file that was written."""
        destination = destination_of(path, f"{self._answers.stem}-marks.csv")
        report, file = self._report, destination.path
        kind = format_of(file, REPORT_FORMATS)
        if kind == "pdf":
            from frogviz.classroom.marking.slips import slips

            return write_all([(destination, slips(report, two_sided=two_sided))], force=force)
        if two_sided:
            raise BadInput("{--two-sided} is for slips.", "Write a .pdf, or leave it out.")
        tables = {file: report.tabs()}
        if kind == "csv" and report.has_several_tasks:
            tables[file.with_stem(f"{file.stem}-totals")] = {"": report.totals()}
        for table in tables:
            if table.exists() and self._answers.exists() and table.samefile(self._answers):
                raise BadInput(
                    "{file!r} holds the answers.", "Give the marks another name.", file=str(table)
                )
        # Teachers type answers and corrections into tables, so naming one does not give it up.
        files = [(Destination(to), spreadsheet(tables[to], kind, report.words)) for to in tables]
        return write_all(files, force=force)

    def __str__(self) -> str:
        return "\n".join(self._report.lines())

    def __repr__(self) -> str:
        return f"<Marks: {self._report.summary()}>"


@checked
def mark(
    puzzle: Drawable | None = None,
    answers: PathLike | None = None,
    *,
    set: PathLike | None = None,
    name_column: str | Sequence[str] | None = None,
    answer_column: str | Sequence[str] = (),
    notation: str | None = None,
    title: str | None = None,
    time_limit: float | None = None,
    **style: Unpack[StyleKeywords],
) -> Marks:
    """Mark the table `answers`, for one puzzle or for the class set whose record is `set`.

    puzzle: The one puzzle that everybody tried.
    answers: A .csv, .xlsx or .ods file, with a row for each pupil.
    set: The -set.json of a class set, in place of a puzzle.
    name_column: The heading of the names, if it is not found; or two, for first and last names.
    answer_column: The heading of the answers; for a set, one for each task.
    notation: Read moves only in this way, such as "jumps" or "colours".
    title: Your own title, for the report and the slips.
    time_limit: Seconds before a search gives up as undecided.
    """
    if answers is None or (puzzle is None) == (set is None):
        raise BadInput("Give {--answers}, and either a puzzle or {--set}, such as: mark swap 3.")
    roster, columns = read_roster(Path(answers), as_list(name_column)), as_list(answer_column)
    if set is not None:
        report = SetMarker(read_set(set), time_limit, notation, **style).mark_table(roster, columns)
    elif puzzle is not None:
        look = resolve_style(**style)
        task, words = Exercise(puzzle_of(resolve_subject(puzzle, look))), look.words
        notations_for(task.puzzle, notation)  # Refuses a notation that the puzzle does not have.
        judge = Judge(words, words.naming, notation, time_limit)
        heading = family_of(task.puzzle).wording(words).heading()
        report = Report(heading, mark_one_task(roster, task, columns, judge), look)
    notes = roster.notes(report.words, [pupil.name for pupil in report.pupils])
    heading = clean_title(title or "").strip() or report.title
    return Marks(replace(report, title=heading), Path(answers), list(notes))


class SetMarker:
    """Marks a class set's answers, from a table or one at a time as they are typed."""

    def __init__(
        self,
        class_set: ClassSet,
        time_limit: float | None = None,
        notation: str | None = None,
        **style: Unpack[StyleKeywords],
    ) -> None:
        notations_for(class_set.assignments[0].tasks[0].puzzle, notation)
        self._set = class_set
        self._sheets = {sheet.number: sheet for sheet in class_set.assignments}
        # In the theme of its sheets, so that the teams are called what the key calls them.
        self._style = _with_changes(class_set.style, resolve_style(**style)).or_theme("print")
        # The record cannot hold a teacher's own catalogue, which is then given again.
        words = (self._style if class_set.style.language.is_english else class_set.style).words
        self._judge = Judge(words, class_set.naming(words), notation, time_limit)

    def verdict(self, sheet: int, task: int, text: str, override: bool | None = None) -> Facts:
        """One answer, as `mark --json` gives it. Tasks count from 1."""
        mark = self._judge.mark(self._sheets[sheet].tasks[task - 1], Answer(text.strip(), override))
        return Feedback(mark, self._style.words, option=_out_of_reach).facts()

    def marks(self, typed: TypedAnswers) -> Marks:
        """Mark the answers that have been typed for each sheet."""
        pupils = []
        for number, answers in typed.items():
            sheet = self._sheets[number]
            marks = [
                self._judge.mark(task, Answer(text.strip(), override))
                for task, (text, override) in zip(sheet.tasks, answers, strict=True)
            ]
            pupils.append(MarkedPupil(sheet.name, number, number, marks, sheet.ids))
        return Marks(replace(self._report(pupils), option=_out_of_reach), Path("class"), [])

    def mark_table(self, roster: Roster, answer_headings: Sequence[str]) -> Report:
        return self._report(mark_class_set(roster, self._set, answer_headings, self._judge))

    def _report(self, pupils: list[MarkedPupil]) -> Report:
        answered = {pupil.sheet for pupil in pupils}
        missing = [sheet.name for sheet in self._set.present if sheet.number not in answered]
        return Report(self._set.title, pupils, self._style, missing)


def _out_of_reach(option: str, value: str) -> str:
    """Whoever types answers one at a time has no options to give."""
    raise OutOfReach


def _with_changes(stored: Style, chosen: Style) -> Style:
    """A set's stored style, with each field that the user has chosen in place of its own."""
    usual = Style()
    values = {field.name: getattr(chosen, field.name) for field in fields(Style)}
    return replace(
        stored, **{name: new for name, new in values.items() if new != getattr(usual, name)}
    )
