"""The keywords of sheets and slides, declared as those of `api/keywords.py` are."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypedDict

from frogviz.api.keywords import (
    LOOK,
    SearchKeywords,
    StyleKeywords,
    TimeLimitKeywords,
    TitleKeywords,
)
from frogviz.arguments import About
from frogviz.style import File

LESSON, CLASS_SET = "The lesson", "A class set"
Questions = File | Sequence[Mapping[str, object] | str]


class LevelKeywords(TypedDict, total=False):
    level: Annotated[
        str | None,
        About("junior (ages 5-8), middle (9-13, the default) or senior.", LESSON, "NAME"),
    ]


class QuestionKeywords(TypedDict, total=False):
    questions: Annotated[
        Questions | None,
        About(
            "Add your own questions, from a .toml file. Each [[question]] has a text, and may have"
            " a puzzle, view, answer and lines. In Python, a list of dicts will do.",
            LESSON,
            "FILE",
        ),
    ]


class TwoSidedKeywords(TypedDict, total=False):
    two_sided: Annotated[
        bool | None,
        About("Print on both sides: each pupil, and each page to cut up, gets a new leaf.", LOOK),
    ]


class LessonKeywords(LevelKeywords, QuestionKeywords, TwoSidedKeywords, total=False):
    parts: Annotated[
        str | Sequence[str] | None,
        About(
            "Only these pages: rules, challenge, patterns, proof, further, own, mat. These are"
            " printed only if named: hints, exit, homework.",
            LESSON,
            "LIST",
        ),
    ]
    copies: Annotated[
        int | None,
        About("This many different sheets: of practice, or of --parts homework.", CLASS_SET, "N"),
    ]
    names: Annotated[
        File | None,
        About(
            "Make a class set with a named sheet for each pupil of this CSV file, workbook or"
            " list, and the files that mark needs.",
            CLASS_SET,
            "FILE",
        ),
    ]
    name_column: Annotated[
        str | Sequence[str] | None,
        About(
            "The heading of the class list's names. Give two for first and last names.",
            CLASS_SET,
            "HEADING",
            repeatable=True,
        ),
    ]
    answer_table: Annotated[
        str | None, About("csv (the default) or xlsx, to fill in.", CLASS_SET, "FORMAT")
    ]
    seed: Annotated[
        int | None, About("The same seed gives the same class set (1).", CLASS_SET, "N")
    ]
    difficulty: Annotated[
        str | None, About("easy, medium or hard. It follows the level.", CLASS_SET, "GRADE")
    ]
    impossible: Annotated[
        bool | None, About("Mix impossible tasks into a stacking class set.", CLASS_SET)
    ]


class WorksheetKeywords(LessonKeywords, TitleKeywords, TimeLimitKeywords, StyleKeywords):
    """The keywords of `worksheet`."""


class SlidesKeywords(LevelKeywords, QuestionKeywords, TitleKeywords, SearchKeywords, StyleKeywords):
    """The keywords of `slides`."""
