"""How a kind of puzzle is taught. Every answer comes from the solvers."""

from abc import ABC, abstractmethod
from typing import Generic

from frogviz.families.practice import Practice
from frogviz.families.tasks import Section, Task
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.story import Story
from frogviz.words.language import Words, sentences
from frogviz.words.wording import Rules, Wording


class Lesson(ABC, Generic[Rules]):
    def __init__(self, puzzle: Rules, words: Words) -> None:
        self.puzzle, self.words = puzzle, words

    @property
    @abstractmethod
    def wording(self) -> Wording[Rules]: ...

    @property
    def goal(self) -> Position | None:
        """The winning position, if there is only one."""
        return None

    @abstractmethod
    def chairs(self) -> str:
        """How the class acts the puzzle out, for the teacher."""

    @abstractmethod
    def warm_up(self) -> Task: ...

    @abstractmethod
    def challenge(self) -> str:
        """What is asked about the puzzle itself."""

    @abstractmethod
    def how_to_record(self) -> str:
        """How to fill in a table that has a column for each place."""

    @abstractmethod
    def sections(self) -> list[Section]:
        """What follows the challenge."""

    @abstractmethod
    def common_mistakes(self) -> list[str]: ...

    @abstractmethod
    def reasons(self) -> list[str]:
        """Why the patterns hold, for the teacher."""

    @abstractmethod
    def checked_example(self) -> Game:
        """A short answer from the sheets, written as this puzzle's moves are."""

    @abstractmethod
    def practice(self, difficulty: str) -> Practice: ...

    def fewest(self) -> str:
        """What is known of shorter ways than the one that is given."""
        return ""

    def one_way(self, game: Game) -> str:
        return self.words.plural(
            "One way takes {count} move: {moves}.",
            "One way takes {count} moves: {moves}.",
            len(game.moves),
            moves=self.wording.about(game.puzzle).moves(game.moves),  # type: ignore[arg-type]
        )

    def main_answer(self, told: Story, *, with_moves: bool = True) -> str:
        game, words = told.game, self.words
        if told.status != "solved":
            moves = f"{self.wording.moves(game.moves)}."
            if not with_moves:
                moves = words.say("The moves follow this page.")
            return sentences(self.wording.summary(told), moves if game.moves else "")
        if not game.moves:
            return words.say("Yes. It is done already, with no move.")
        way = self.one_way(game)
        if not with_moves:
            way = words.plural(
                "One way takes {count} move. The moves follow this page.",
                "One way takes {count} moves. The moves follow this page.",
                len(game.moves),
            )
        return sentences(words.say("Yes."), way, self.fewest())
