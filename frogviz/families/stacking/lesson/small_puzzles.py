"""The small puzzles that a stacking lesson draws on: rows for a row, and graphs for a graph."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import cast

from frogviz.families.lesson import one_way
from frogviz.families.tasks import Start, Task
from frogviz.notation import names
from frogviz.puzzles.board import Row
from frogviz.puzzles.game import solution_of, solve
from frogviz.puzzles.stacking.rows import gapped, stack
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import Words, sentences


def _named(*written: str) -> list[Stacking]:
    return [cast(Stacking, names.puzzle(name)) for name in written]


class Stock(ABC):
    warm_ups: Sequence[Stacking]
    dead_end: Stacking
    tall_stacks: Sequence[Stacking]
    """Each has one stack taller than the rest."""
    growing: Sequence[Stacking]
    """Each has one more frog than the last."""
    uneven: Stacking
    """Only some of its pads can be last."""
    mixed: Sequence[Stacking]
    """Possible and impossible, in no order that could be guessed."""
    queens: Sequence[Stacking]

    def __init__(self, puzzle: Stacking, words: Words) -> None:
        self.puzzle, self.words = puzzle, words

    @abstractmethod
    def short_rule(self) -> str: ...

    @abstractmethod
    def miscounting(self) -> str:
        """How pupils get distances wrong."""

    @abstractmethod
    def background(self) -> str: ...

    @abstractmethod
    def about_growing(self) -> tuple[str, str]:
        """What is asked about the table of the growing puzzles, and what it shows."""

    @abstractmethod
    def prediction(self) -> Task: ...

    @abstractmethod
    def impossibility(self) -> list[Task]:
        """A guided proof that a puzzle has no solution."""


class Rows(Stock):
    def __init__(self, puzzle: Stacking, words: Words) -> None:
        super().__init__(puzzle, words)
        self.warm_ups = _named("stack 4", "stack 3")
        self.dead_end, self.uneven = _named("stack 5 from 10301", "row 110111")
        self.tall_stacks = _named("row 21111", "row 11131", "row 11211", "row 13111")
        self.growing = [stack(n) for n in range(3, 7)]
        digits = "101", "1101", "10111", "110011", "10101", "11011"
        self.mixed = _named(*(f"row {each}" for each in digits))
        self.queens = _named("stack 6 top 2", "stack 5 top 1")

    def short_rule(self) -> str:
        return self.words.say("1 frog jumps 1 place. 2 frogs jump 2 places.")

    def miscounting(self) -> str:
        return self.words.say("Counting only pads or frogs. Every place counts as distance.")

    def background(self) -> str:
        return self.words.say(
            "A gapped row lacks the second pad from each end. Of the lengths 4 to 20, the"
            " impossible ones are {lengths}.",
            lengths=self.words.listed(n for n in range(4, 21) if not solve(gapped(n))),
        )

    def about_growing(self) -> tuple[str, str]:
        say = self.words.say
        return (
            say("Play full rows with these numbers of frogs, and fill in the table."),
            say("In a full row, any pad can be last."),
        )

    def prediction(self) -> Task:
        say = self.words.say
        method = say(
            "{jumps} jumps. Start in the middle and zigzag outwards, with jumps of 1, 2, 3 and so"
            " on. Try it with six frogs.",
            jumps=len(solution_of(stack(100)).moves),
        )
        return Task(
            say(
                "How many jumps would a full row of 100 frogs take? Find a method for any full row."
            ),
            sentences(method, one_way(self.words, solution_of(stack(6)))),
            played=[stack(6)],
        )

    def impossibility(self) -> list[Task]:
        say = self.words.say
        first = Task(
            say("List every first move in this row. Why do you need to follow only one of them?"),
            say("There are only 3→4 and 4→3, and each is the mirror image of the other."),
            Start(gapped(6)),
            played=[gapped(6)],
        )
        rest = Task(
            say("Follow it in every way that you can, and so prove that the row is impossible."),
            say(
                "After 4→3, the only move is 3→1. That stack of three would land on pad 4, which"
                " is now empty, and the frog on pad 6 has no neighbour. Every game ends like this"
                " or its mirror image, with two stacks."
            ),
        )
        return [first, rest]


class Graphs(Stock):
    def __init__(self, puzzle: Stacking, words: Words) -> None:
        super().__init__(puzzle, words)
        self.warm_ups = _named("ring 5", "star 3")
        self.dead_end, self.uneven = _named("ring 5 from 32000", "star 1 1 2")
        self.tall_stacks = _named(
            "ring 5 from 20111", "star 4 from 02111", "ring 6 from 301110", "star 1 1 2 from 21101"
        )
        self.growing = _named(*(f"star {arms}" for arms in range(2, 6)))
        self.mixed = _named(
            "star 3 target 2", "ring 5 target 3", "star 4 target 1",
            "star 4 target 3", "star 1 1 2 target 4", "star 1 1 2 target 2",
        )  # fmt: skip
        self.queens = _named("ring 5 top 2", "star 4 top 2")

    def short_rule(self) -> str:
        return self.words.say("1 frog jumps 1 step. 2 frogs jump 2 steps, the shortest way.")

    def miscounting(self) -> str:
        return self.words.say("Going the long way round. Only the shortest path counts.")

    def background(self) -> str:
        return self.words.say(
            "Any pad can be last in a graph that has a path through every pad once, such as a ring"
            " or a lattice. A star with three or more arms has no such path."
        )

    def about_growing(self) -> tuple[str, str]:
        say = self.words.say
        return (
            say(
                "In a star, pad 1 is in the middle, and every other pad is joined only to it. Play"
                " stars with these numbers of frogs, and fill in the table."
            ),
            say("From three arms on, only the middle pad can be last."),
        )

    def prediction(self) -> Task:
        say = self.words.say
        return Task(
            say("A star has 100 arms of one pad. How many jumps does it take? Where can it end?"),
            say(
                "It has 101 frogs, so it takes 100 jumps. They can end only in the middle, since"
                " no two pads are over 2 steps apart, and a stack of three can never move."
            ),
        )

    def impossibility(self) -> list[Task]:
        say, (star,) = self.words.say, _named("star 4 target 2")
        first = Task(
            sentences(
                say("The lazy toad never moves."),
                say(
                    "The toad is on an arm of this star."
                    " Why must the frog in the middle move first?"
                ),
            ),
            say(
                "Any other first move lands in the middle. That stack could never leave, since"
                " every pad is 1 step from the middle."
            ),
            Start(star),
            played=[star],
        )
        rest = Task(
            say("Follow each first move, and so prove that the frogs cannot all reach the toad."),
            say(
                "The middle is now empty, so no single frog can ever move. A pair can join the toad"
                " or one single frog, and a stack of three cannot move, since no two pads are over"
                " 2 steps apart. Some frog is always left out."
            ),
        )
        return [first, rest]


def stock_for(puzzle: Stacking, words: Words) -> Stock:
    return (Rows if isinstance(puzzle.board, Row) else Graphs)(puzzle, words)
