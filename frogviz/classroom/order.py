"""Which sheets a teacher has asked for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from frogviz import limits
from frogviz.errors import BadInput, choice
from frogviz.families.lesson import LEVELS, level_named
from frogviz.families.practice import DIFFICULTIES
from frogviz.files import PathLike

_PARTS = ("rules", "challenge", "patterns", "proof", "further", "mat")
_USUAL_DIFFICULTY = dict(zip(LEVELS, DIFFICULTIES, strict=True))


@dataclass(frozen=True)
class Order:
    """The keywords of `worksheet` that choose its sheets. None means that one was not given."""

    level: str | None = None
    parts: str | Sequence[str] | None = None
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
        if self.names is None:
            self._refuse("is for a named class. Add --names", "name_column", "answer_table")
        else:
            self._refuse("is set by the class list. Drop --names", "copies")
        if self.is_class_set:
            self._refuse("is for a lesson, not a class set. Drop --copies or --names", "parts")
        else:
            self._refuse("is for a class set. Add --copies", "seed", "difficulty", "impossible")
        if self.copies is not None:
            limits.check("The number of copies", self.copies, 1, limits.COPIES)

    def _refuse(self, why: str, *options: str) -> None:
        for option in options:
            if getattr(self, option) is not None:
                raise BadInput(f"--{option.replace('_', '-')} {why}, or leave it out.")

    @property
    def is_class_set(self) -> bool:
        return self.copies is not None or self.names is not None

    @property
    def chosen_seed(self) -> int:
        return 1 if self.seed is None else self.seed

    @property
    def name_columns(self) -> Sequence[str]:
        return [self.name_column] if isinstance(self.name_column, str) else self.name_column or ()

    @property
    def table_format(self) -> str:
        return choice("answer table format", self.answer_table or "csv", ("csv", "xlsx"))

    @property
    def usual_difficulty(self) -> str:
        """The difficulty for a pupil to whom the class list gives none."""
        usual = _USUAL_DIFFICULTY[level_named(self.level)]
        return choice("difficulty", self.difficulty or usual, DIFFICULTIES)

    @property
    def name_ending(self) -> str:
        """The end of the usual file name. It lists all that decides the tasks."""
        level = level_named(self.level)
        pieces = [] if level == level_named(None) else [level]
        if self.parts is not None:
            pieces += parts_named(self.parts, level)
        if self.is_class_set:
            whose = Path(self.names).stem if self.names else f"set-of-{self.copies}"
            mixed = ["impossible"] if self.impossible else []
            pieces += [whose, self.usual_difficulty, *mixed, f"seed-{self.chosen_seed}"]
        return "".join(f"-{piece}" for piece in pieces)


def parts_named(parts: str | Sequence[str] | None, level: str) -> list[str]:
    """Read `--parts`, and put them in the order of the lesson."""
    usual = [part for part in _PARTS if part != "proof" or level != "junior"]
    if parts is None:
        return usual
    names = re.findall(r"[^\s,;+]+", parts) if isinstance(parts, str) else parts
    wanted = {choice("part", name, _PARTS) for name in names or [""]}
    if wanted.difference(usual):
        raise BadInput("Only a senior lesson has a proof. Add --level senior, or leave it out.")
    return [part for part in usual if part in wanted]
