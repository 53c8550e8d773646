"""How a kind of puzzle is taught, at each level. Every number comes from the solvers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Self

from frogviz.errors import choice
from frogviz.families.practice import Practice
from frogviz.families.tasks import Choices, Picture, Section, Start, Task
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.words.language import Words, sentences
from frogviz.words.wording import Rules, Wording

LEVELS = ("junior", "middle", "senior")
"""Ages 5 to 8, 9 to 13, and 14 and over."""


def level_named(level: str | None) -> str:
    return choice("level", "middle" if level is None else level, LEVELS)


class Lesson(ABC, Generic[Rules]):
    def __init__(self, puzzle: Rules, words: Words, level: str | None = None) -> None:
        self.puzzle, self.words, self.level = puzzle, words, level_named(level)

    def at(self, level: str | None) -> Self:
        return type(self)(self.puzzle, self.words, level)

    @property
    def is_junior(self) -> bool:
        return self.level == "junior"

    @property
    @abstractmethod
    def wording(self) -> Wording[Rules]: ...

    def rules(self) -> list[str]:
        return self._short_rules() if self.is_junior else self.wording.rules()

    @abstractmethod
    def _short_rules(self) -> list[str]: ...

    @abstractmethod
    def chairs(self) -> Task:
        """The puzzle acted out. Its answer is the teacher's directions."""

    @abstractmethod
    def small_game(self) -> Game:
        """A short solution of a puzzle other than this one, for warming up."""

    @abstractmethod
    def warm_up(self) -> Task: ...

    @abstractmethod
    def challenge(self) -> str:
        """What is asked about the puzzle itself."""

    @abstractmethod
    def how_to_record(self) -> str:
        """How to fill in a table that has a column for each place."""

    @abstractmethod
    def dead_end(self) -> Task:
        """A stuck position to discuss."""

    @abstractmethod
    def hints(self) -> list[str]:
        """The gentlest first."""

    @abstractmethod
    def overview(self, game: Game, aspect: float) -> Picture | None:
        """A whole game in one figure of this shape, without its positions."""

    @abstractmethod
    def sections(self) -> list[Section]:
        """What follows the challenge."""

    @abstractmethod
    def common_mistakes(self) -> list[str]: ...

    @abstractmethod
    def reasons(self) -> list[str]:
        """Why the patterns hold, for the teacher."""

    @abstractmethod
    def practice(self, difficulty: str) -> Practice: ...

    def fewest(self) -> str:
        """What is known of shorter ways than the one that is given."""
        return ""

    def main_answer(self, told: Story, *, with_moves: bool = True) -> str:
        game, words = told.game, self.words
        if told.status != "solved":
            moves = words.say("Moves: {moves}.", moves=self.wording.moves(game.moves))
            return sentences(self.wording.summary(told), moves if game.moves and with_moves else "")
        if not game.moves:
            return words.say("Yes. It is done already, with no move.")
        way = one_way(words, game)
        if not with_moves:
            way = words.plural(
                "One way takes {count} move.", "One way takes {count} moves.", len(game.moves)
            )
        return sentences(words.say("Yes."), way, self.fewest())


def count_then_guess(
    words: Words, asked: Task, puzzles: Sequence[Puzzle], counts: Sequence[str]
) -> list[Task]:
    """`asked` of all but the last puzzle, each with one more frog; then a guess at the last."""
    *first, last = puzzles
    guess = Task(
        words.say("One more frog! Guess first, then try."),
        counts[-1],
        Start(last),
        blanks=[words.say("My guess"), *asked.blanks],
        needs_lines=False,
        played=[last],
    )
    count = asked._replace(shows=Choices(first), points=counts[:-1], played=first)
    return [count._replace(needs_lines=False), guess]


def one_way(words: Words, game: Game) -> str:
    return words.plural(
        "One way takes {count} move: {moves}.",
        "One way takes {count} moves: {moves}.",
        len(game.moves),
        moves=write_moves(game.puzzle, game.moves, words.naming),
    )
