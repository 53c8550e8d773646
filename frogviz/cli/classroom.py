"""The commands worksheet, slides, mark and translate."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

import frogviz
from frogviz.api.keywords import (
    LookKeywords,
    PaperKeywords,
    SearchKeywords,
    TimeLimitKeywords,
    TitleKeywords,
)
from frogviz.classroom.keywords import (
    LessonKeywords,
    LevelKeywords,
    QuestionKeywords,
    TwoSidedKeywords,
)
from frogviz.cli.options import (
    CONTEXT,
    FORCE,
    JSON,
    MOVES,
    NOTATION,
    PUZZLE,
    argument,
    option,
    output_option,
    take_subject,
    with_options,
)
from frogviz.cli.output import note, report_files
from frogviz.errors import BadInput
from frogviz.writers.formats import format_of

if TYPE_CHECKING:
    from frogviz.puzzles.puzzle import Puzzle


@with_options(
    PUZZLE,
    output_option("A file ending in pdf, or docx to edit. The key goes beside it."),
    FORCE,
    LessonKeywords,
    TitleKeywords,
    LookKeywords,
    PaperKeywords,
    TimeLimitKeywords,
)
def worksheet(puzzle: "Puzzle", output: str = "", **options: Any) -> int:
    """Make pupil sheets, a play mat, and a separate key."""
    return report_files(*frogviz.worksheet(puzzle, output or "./", **options))


@with_options(
    PUZZLE,
    output_option("A file ending in pptx or pdf."),
    FORCE,
    LevelKeywords,
    QuestionKeywords,
    MOVES,
    TitleKeywords,
    LookKeywords,
    SearchKeywords,
)
def slides(puzzle: "Puzzle", output: str = "", **options: Any) -> int:
    """Make a deck for a lesson. With --moves, it points out the losing move."""
    subject = take_subject(puzzle, options)
    return report_files(*frogviz.slides(subject, output or "./", **options))


_ANSWERS = {
    "puzzle": argument(list[str] | None, "PUZZLE", "The one that everybody tried."),
    "answers": option(Path, help="A row for each pupil: .csv, .xlsx or .ods.", metavar="FILE"),
    **output_option("A spreadsheet (.csv, .xlsx), or slips to hand back (.pdf)."),
    "set": option(Path, help="The -set.json of a class set, in place of a puzzle.", metavar="FILE"),
    "name_column": option(
        list[str], help="The column of names. Give two for first and last names.", metavar="HEADING"
    ),
    "answer_column": option(
        list[str], help="The column of answers; for a set, one for each task.", metavar="HEADING"
    ),
}


@with_options(
    CONTEXT,
    _ANSWERS,
    JSON,
    FORCE,
    NOTATION,
    TimeLimitKeywords,
    TitleKeywords,
    LookKeywords,
    PaperKeywords,
    TwoSidedKeywords,
)
def mark(
    context: typer.Context,
    answers: Path,
    puzzle: "Puzzle | None" = None,
    output: str = "",
    as_json: bool = False,
    force: bool = False,
    two_sided: bool = False,
    **options: Any,
) -> int:
    """Mark a whole class's answers."""
    from frogviz.classroom.marking.marks import REPORT_FORMATS
    from frogviz.files import destination_of

    destination = destination_of(output, f"{answers.stem}-marks.csv") if output else None
    makes_slips = destination and format_of(destination.path, REPORT_FORMATS) == "pdf"
    for name in "paper", "font", "two-sided":
        if context.params[name.replace("-", "_")] and not makes_slips:
            raise BadInput(
                "--{name} is for the slips.", "Add -o slips.pdf, or leave it out.", name=name
            )
    marks = frogviz.mark(puzzle, answers, **options)
    paths = marks.save_all(destination, force=force, two_sided=two_sided) if destination else []
    for line in marks.notes:
        note(line)
    print(json.dumps(marks.as_dict()) if as_json else marks)
    return report_files(paths)


@with_options(
    {"code": argument(str, "CODE", "A language's code, such as nl, cy or pt-BR.")},
    output_option("A file ending in po; CODE.po by default."),
    FORCE,
)
def translate(code: str, output: str = "", force: bool = False, **_: Any) -> int:
    """Start a translation of your own, to fill in and give to --lang."""
    from frogviz.files import Destination, write_all
    from frogviz.words.catalogues import start_catalogue

    catalogue, path = start_catalogue(code), Path(output or f"{code}.po")
    format_of(path, ["po"])
    # A catalogue is made to be edited, so it is kept even under the user's own name.
    return report_files(write_all([(Destination(path), catalogue)], force=force))
