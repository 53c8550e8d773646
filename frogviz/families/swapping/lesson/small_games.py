"""The small games that a swap lesson uses, played by the rules of its own puzzle."""

from frogviz.errors import BadInput
from frogviz.families.swapping.crossings import crossings
from frogviz.families.tasks import Illustration
from frogviz.figures.diagrams.layout import Layout
from frogviz.puzzles.game import Game, solve
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.rule_book import Law
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import facing_teams
from frogviz.words.language import Words, sentences

TeamSizes = tuple[int, int]
_MOST_GAPS = 5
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
        self.rules = puzzle.house_rules.changed({"gaps": min(puzzle.house_rules.gaps, _MOST_GAPS)})

    def facing(self, left: int, right: int) -> Swap:
        return facing_teams(left, right, self.rules)

    def game(self, left: int, right: int) -> Game:
        """A shortest game for teams of these sizes."""
        if game := solve(self.facing(left, right)):
            return game
        raise BadInput(
            "A lesson needs small games, and these house rules leave one with no solution.",
            "Leave a rule out.",
            option="puzzle",
        )

    def distance(self, left: int, right: int) -> int:
        """How many places forwards these teams must go in all, under any rules."""
        return left * (right + self.rules.gaps) + right * (left + self.rules.gaps)

    def fewest(self, left: int, right: int) -> int:
        """The fewest moves for these teams, by the formula."""
        assert self.has_formula
        return left * right + self.rules.gaps * (left + right)

    def with_gaps(self, question: str) -> str:
        """A question that has no picture, with the number of gaps if that is not one."""
        gaps = self.rules.gaps
        return sentences(question, self.words.say("There are {gaps} gaps.", gaps=gaps) * (gaps > 1))

    def unlike_challenge(self, *candidates: TeamSizes) -> list[TeamSizes]:
        """These teams, without those of the challenge, either way round."""
        own = sorted(map(self.puzzle.start.count, Team))
        return [teams for teams in candidates if sorted(teams) != own]

    def new_team(self, size: int) -> int:
        """This many frogs a side; or one more, if the challenge would give the answer away."""
        return self.unlike_challenge((size, size), (size + 1, size + 1))[0][0]

    @property
    def warm_up(self) -> TeamSizes:
        return self.unlike_challenge((1, 1), (1, 2))[0]

    @property
    def stepping_stones(self) -> list[TeamSizes]:
        """Two a side, if the challenge is a longer row. A board needs its page to itself."""
        return (
            [(2, 2)]
            if self.puzzle.is_row and len(self.puzzle.pieces(self.puzzle.start)) > 4
            else []
        )

    @property
    def are_usual(self) -> bool:
        return not self.rules.clauses

    @property
    def has_formula(self) -> bool:
        return self.rules.keep_the_formula

    @property
    def counts_jumps(self) -> bool:
        """Whether every shortest game has one jump for each pair of frogs that must pass."""
        return self.has_formula and self.rules.keep(Law.SHORT_MOVES)

    def ask_for_fewest(self) -> str:
        return ask_for_fewest(self.facing(1, 1), self.words)


def ask_for_fewest(puzzle: Swap, words: Words) -> str:
    """A sentence that asks for few moves. Empty where every win takes as many."""
    return "" if puzzle.has_one_length else words.say("Use as few moves as you can.")
