"""The small games that a swap lesson uses, played by the rules of its own puzzle."""

from dataclasses import replace
from typing import NamedTuple

from frogviz.families.swapping.crossings import crossings
from frogviz.families.tasks import Illustration
from frogviz.figures.diagrams.layout import Layout
from frogviz.notation.writing import runs_of, write_run_code
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import facing_teams, swap
from frogviz.words.language import Words

TeamSizes = tuple[int, int]
_MOST_GAPS = 3
"""More would make small games long to play, and slow to search."""


def crossings_of(game: Game, words: Words) -> Illustration:
    layout = Layout(down=True, bare=True, numbers=True, aspect=1.1)
    alt = words.say(
        "Each frog’s path through a game, with a dot for each jump and a square for each slide."
    )
    return Illustration(lambda kit: crossings(kit, game, layout), alt)


class SmallGames:
    def __init__(self, puzzle: Swap, words: Words) -> None:
        self.puzzle, self.words = puzzle, words
        self.rules = replace(puzzle.house_rules, gaps=min(puzzle.house_rules.gaps, _MOST_GAPS))

    def game(self, left: int, right: int) -> Game:
        """A shortest game for teams of these sizes. They can change ends under any rules."""
        return solution_of(facing_teams(left, right, self.rules))

    def unlike_challenge(self, *candidates: TeamSizes) -> list[TeamSizes]:
        """These teams, without those of the challenge, either way round."""
        own = sorted(map(self.puzzle.start.count, Team))
        return [teams for teams in candidates if sorted(teams) != own]

    @property
    def warm_up(self) -> TeamSizes:
        return self.unlike_challenge((1, 1), (1, 2))[0]

    @property
    def are_usual(self) -> bool:
        return not self.rules.clauses

    @property
    def have_usual_counts(self) -> bool:
        """Whether the shortest games have the usual numbers of jumps and slides."""
        return self.rules.gaps == self.rules.over == 1

    def ask_for_fewest(self) -> str:
        """A sentence that asks for few moves. Empty under the usual rules: all ways are as long."""
        return "" if self.are_usual else self.words.say("Use as few moves as you can.")


class Tally(NamedTuple):
    moves: int
    jumps: int
    slides: int
    run_code: str


def tally(left: int, right: int | None = None) -> Tally:
    """Solve the swap with teams of these sizes, and count its moves."""
    puzzle = swap(left, right)
    moves = solution_of(puzzle).moves
    slides = sum(map(puzzle.is_slide, moves))
    return Tally(len(moves), len(moves) - slides, slides, write_run_code(runs_of(puzzle, moves)))
