"""`frogviz.mark`: a whole class's answers, marked at once."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Unpack

from frogviz.api import keywords as k
from frogviz.api.facts import Facts
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom.marking import entries
from frogviz.classroom.marking.entries import Answer, Entries, Entry
from frogviz.classroom.marking.judging import Judge
from frogviz.classroom.marking.report import Report, Script, facts_of
from frogviz.classroom.rosters.roster import Roster, read_roster
from frogviz.classroom.rosters.spreadsheets import FORMATS, spreadsheet
from frogviz.classroom.sets.answer_table import Typed, answer_table
from frogviz.classroom.sets.record import ClassSet, read_set
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.families.practice import Exercise
from frogviz.files import Destination, PathLike, destination_of, write_all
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

    @property
    def notes(self) -> list[str]:
        """Which columns were used, and which rows were left out."""
        return list(self._report.notes)

    def as_dict(self) -> Facts:
        """What `mark --json` prints."""
        return self._report.facts()

    @checked
    def save(self, path: PathLike, *, force: bool = False) -> Path:
        """Write a spreadsheet (`.csv`, `.xlsx`), or slips to hand back (`.pdf`).

        If each pupil had several tasks, a CSV file gets their totals beside it, as NAME-totals.csv.

        path: The file, or a folder for a CSV file with the usual name.
        force: Replace a file that frogviz did not write, or that has been changed.
        """
        return self.save_all(path, force=force)[0]

    def save_all(self, path: PathLike, *, force: bool = False) -> list[Path]:
        """As `save`, but returns every file that was written."""
        place, report = destination_of(path, f"{self._answers.stem}-marks.csv"), self._report
        kind = format_of(place.path, REPORT_FORMATS)
        if kind == "pdf":
            from frogviz.classroom.marking.slips import slips

            return write_all([(place, slips(report))], force=force)
        tables = {place.path: report.tabs()}
        if kind == "csv" and report.has_several_tasks:
            tables[place.path.with_stem(f"{place.path.stem}-totals")] = {"": report.totals()}
        for each in tables:
            if each.exists() and self._answers.exists() and each.samefile(self._answers):
                raise BadInput(f"{str(each)!r} holds the answers. Give the marks another name.")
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
    **style: Unpack[k.StyleKeywords],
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
        raise BadInput("Give --answers, and either a puzzle or --set, such as: mark swap 3.")
    roster, picked = read_roster(Path(answers), _listed(name_column)), _listed(answer_column)
    if set is not None:
        marker = SetMarker(read_set(set), time_limit, notation, **style)
        report = marker.report(roster, picked)
    elif puzzle is not None:
        chosen = styled(**style)
        played = puzzle_of(resolve_subject(puzzle, chosen))
        report = _for_puzzle(played, roster, picked, chosen, notation, time_limit)
    heading = clean_title(title or "").strip() or report.title
    return Marks(replace(report, title=heading), Path(answers))


def _listed(headings: str | Sequence[str] | None) -> Sequence[str]:
    return [headings] if isinstance(headings, str) else headings or ()


def _for_puzzle(
    puzzle: Puzzle,
    roster: Roster,
    picked: Sequence[str],
    style: Style,
    notation: str | None,
    time_limit: float | None,
) -> Report:
    forms_of(puzzle, notation)
    task, words = Exercise(puzzle), style.words
    judge = Judge(words, words.naming, notation, time_limit)
    found = entries.for_one_task(roster, task, picked, partial(judge.is_answer, task), words)
    title = family_of(puzzle).wording(words).heading()
    return Report(title, _marked(found, judge), [], style, found.notes)


class SetMarker:
    """Marks a class set's answers, from a table or one at a time as they are typed."""

    def __init__(
        self,
        class_set: ClassSet,
        time_limit: float | None = None,
        notation: str | None = None,
        **style: Unpack[k.StyleKeywords],
    ) -> None:
        forms_of(class_set.assignments[0].tasks[0].puzzle, notation)
        self._set = class_set
        self._sheets = {sheet.number: sheet for sheet in class_set.assignments}
        # In the theme of its sheets, so that the teams are called what the key calls them.
        self._style = _restyled(class_set.style, styled(**style)).or_theme("print")
        # The record cannot hold a teacher's own catalogue, which is then given again.
        words = (self._style if class_set.style.language.is_english else class_set.style).words
        self._judge = Judge(words, class_set.naming(words), notation, time_limit)

    def verdict(self, sheet: int, task: int, text: str, override: bool | None = None) -> Facts:
        """One answer, as `mark --json` gives it. Tasks count from 1."""
        answer = Answer(self._sheets[sheet].tasks[task - 1], text.strip(), override)
        return facts_of(self._judge.mark(answer), self._style.words)

    def marks(self, typed: Typed) -> Marks:
        found = []
        for number, answers in typed.items():
            sheet = self._sheets[number]
            pairs = zip(sheet.tasks, answers, strict=True)
            given = [Answer(task, text.strip(), override) for task, (text, override) in pairs]
            found.append(Entry(sheet.name, number, number, given))
        return Marks(self._report(Entries(found, [])), Path("class"))

    def answer_table(self, typed: Typed, kind: str = "csv") -> bytes:
        """The set's own table, filled in."""
        return answer_table(self._set, kind, typed)

    def report(self, roster: Roster, picked: Sequence[str]) -> Report:
        return self._report(entries.for_set(roster, self._set, picked, self._style.words))

    def _report(self, found: Entries) -> Report:
        answered = {entry.sheet for entry in found.entries}
        missing = [sheet.name for sheet in self._set.present if sheet.number not in answered]
        scripts = _marked(found, self._judge)
        return Report(self._set.title, scripts, missing, self._style, found.notes)


def _marked(found: Entries, judge: Judge) -> list[Script]:
    return [Script(entry, list(map(judge.mark, entry.answers))) for entry in found.entries]


def _restyled(stored: Style, chosen: Style) -> Style:
    """The set's own style, with whatever the user has changed."""
    usual = Style()
    values = {field.name: getattr(chosen, field.name) for field in fields(Style)}
    return replace(
        stored, **{name: new for name, new in values.items() if new != getattr(usual, name)}
    )
