"""Which sheets a teacher has asked for."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from frogviz import limits
from frogviz.classroom.keywords import Questions
from frogviz.errors import BadInput, Translatable, choice
from frogviz.families.lesson import LEVELS, level_named
from frogviz.families.practice import DIFFICULTIES
from frogviz.files import PathLike
from frogviz.text import as_list

LESSON_PARTS = ("rules", "challenge", "patterns", "proof", "further")
PARTS = (*LESSON_PARTS, "own", "hints", "exit", "homework", "mat")
_USUAL_DIFFICULTY = dict(zip(LEVELS, DIFFICULTIES, strict=True))


@dataclass(frozen=True)
class Order:
    """The keywords of `worksheet` that choose its sheets. None means that one was not given."""

    level: str | None = None
    parts: str | Sequence[str] | None = None
    questions: Questions | None = None
    copies: int | None = None
    names: PathLike | None = None
    name_column: str | Sequence[str] | None = None
    answer_table: str | None = None
    seed: int | None = None
    difficulty: str | None = None
    impossible: bool | None = None
    two_sided: bool | None = None

    @staticmethod
    def take_from(keywords: dict[str, Any]) -> "Order":
        """Make an order from its own keywords, and remove those from `keywords`."""
        return Order(**{field.name: keywords.pop(field.name, None) for field in fields(Order)})

    def __post_init__(self) -> None:
        if self.copies is not None:
            limits.check("The number of copies", self.copies, 1, limits.COPIES, "copies")
        if self.names is None and (given := self._given("name_column", "answer_table")):
            raise BadInput(
                "{flag} is for a named class.", "Add {--names}, or leave it out.", **given
            )
        if self.names is not None and (given := self._given("copies")):
            raise BadInput(
                "{flag} is set by the class list.", "Drop {--names}, or leave it out.", **given
            )
        parts = self.chosen_parts
        if self.is_class_set and parts != ["homework"]:
            if given := self._given("questions", "parts"):
                raise BadInput(
                    "{flag} is for a lesson. A class set has only practice, or homework.",
                    "Drop {--copies} or {--names}, or leave it out.",
                    **given,
                )
        elif "homework" in parts:
            if given := self._given("impossible", "answer_table"):
                raise BadInput("{flag} does not apply to homework.", "Leave it out.", **given)
        elif given := self._given("seed", "difficulty", "impossible"):
            raise BadInput(
                "{flag} is for a class set.", "Add {--copies}, or leave it out.", **given
            )

    def _given(self, *options: str) -> dict[str, str]:
        """An error's keywords for the first of these options that was given, if any was."""
        for option in options:
            if getattr(self, option) is not None:
                return {"option": option, "flag": Translatable(f"{{--{option}}}")}
        return {}

    @property
    def chosen_parts(self) -> list[str]:
        """The parts in the order of printing. A teacher's own questions are never left out."""
        level, parts = level_named(self.level), self.parts
        names = re.findall(r"[^\s,;+]+", parts) if isinstance(parts, str) else parts
        wanted = set(usual_parts(level))
        if names is not None:
            wanted = {choice("part", name, PARTS, "parts") for name in names or [""]}
        if "proof" in wanted and "proof" not in usual_parts(level):
            raise BadInput(
                "A junior lesson has no proof.",
                "Choose {--level middle} or {--level senior}, or leave it out.",
                option="parts",
            )
        if "own" in wanted and self.questions is None:
            raise BadInput(
                "There are no questions of your own to print.", "Add {--questions}.", option="parts"
            )
        wanted |= set() if self.questions is None else {"own"}
        return [part for part in PARTS if part in wanted]

    @property
    def is_class_set(self) -> bool:
        return self.copies is not None or self.names is not None

    @property
    def chosen_seed(self) -> int:
        return 1 if self.seed is None else self.seed

    @property
    def name_columns(self) -> Sequence[str]:
        return as_list(self.name_column)

    @property
    def table_format(self) -> str:
        return choice(
            "answer table format", self.answer_table or "csv", ("csv", "xlsx"), "answer_table"
        )

    @property
    def usual_difficulty(self) -> str:
        """The difficulty for a pupil to whom the class list gives none."""
        usual = _USUAL_DIFFICULTY[level_named(self.level)]
        return choice("difficulty", self.difficulty or usual, DIFFICULTIES, "difficulty")

    @property
    def name_ending(self) -> str:
        """The end of the usual file name. It lists all that decides the tasks."""
        level = level_named(self.level)
        pieces = [] if level == level_named(None) else [level]
        if self.parts is not None:
            pieces += self.chosen_parts
        if self.questions is not None:
            pieces.append(questions_name(self.questions))
        if self.is_class_set:
            whose = Path(self.names).stem if self.names else f"set-of-{self.copies}"
            mixed = ["impossible"] if self.impossible else []
            pieces += [whose, self.usual_difficulty, *mixed, f"seed-{self.chosen_seed}"]
        elif self.seed is not None or self.difficulty:
            pieces += [self.usual_difficulty, f"seed-{self.chosen_seed}"]
        return "".join(f"-{piece}" for piece in pieces)


def questions_name(questions: Questions) -> str:
    """What a teacher's own questions add to the usual file name."""
    return Path(questions).stem if isinstance(questions, str | os.PathLike) else "questions"


def usual_parts(level: str) -> list[str]:
    """The parts that are printed unless `--parts` names some."""
    return [part for part in (*LESSON_PARTS, "mat") if part != "proof" or level != "junior"]
