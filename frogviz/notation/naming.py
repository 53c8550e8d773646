"""The letters and words that moves are written in."""

from typing import NamedTuple

from frogviz.puzzles.pieces import Team


class Naming(NamedTuple):
    """What a style and a language call the teams. `Words.naming` gives one."""

    letters: dict[Team, str]
    names: dict[Team, str]


USUAL = Naming({Team.LEFT: "R", Team.RIGHT: "G"}, {Team.LEFT: "red", Team.RIGHT: "green"})
