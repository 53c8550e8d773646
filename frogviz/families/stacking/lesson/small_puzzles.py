"""The small puzzles that a stacking lesson uses: rows for a row, and graphs for a graph."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, cast

from frogviz.families.examples import Example, example
from frogviz.families.shared_tasks import one_way
from frogviz.families.stacking.views import solution_tree
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Blanks, Illustration, Lines, Snapshot, Start, Task
from frogviz.notation import names
from frogviz.puzzles.game import Game, play, solution_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.starts import stack
from frogviz.words.language import Words, sentences

IMPOSSIBLE_GAPPED_ROWS = 4, 5, 6, 7, 8, 9, 10, 11, 13
"""The impossible lengths from 4 to 20. A test proves them, which spares each key the search."""

Names = Sequence[str]
NamedMove = tuple[str, int, int]
"""A puzzle's name, and the two places of a move in it."""


def puzzle_named(name: str) -> Stacking:
    return cast(Stacking, names.puzzle(name))


def tree_of(game: Game, words: Words) -> Illustration:
    return Illustration(
        lambda kit: solution_tree(kit, game, True, None),
        words.say("An arrow from each pad shows where its frogs jump, and how many."),
    )


def _layout(puzzle: Stacking) -> object:
    """A key that is equal for puzzles that differ only by a mirror, numbering, a toad or a queen.

    Each stack is described by its size and its distances to the others. Small puzzles that agree
    in this are taken for the same.
    """
    pads, distance = puzzle.pieces(puzzle.start), puzzle.board.distance
    return sorted(
        (piece.size, sorted(distance(pad, other) for other in pads)) for pad, piece in pads.items()
    )


class SmallPuzzles(ABC):
    """Lists of puzzles by name. Most have one to spare, in case one of them is the challenge."""

    warm_ups: ClassVar[Names]
    moves_to_judge: ClassVar[Sequence[NamedMove]]
    last_jump: ClassVar[NamedMove]
    tall_stacks: ClassVar[Names]
    """Puzzles with one stack taller than the rest."""
    to_count: ClassVar[Names]
    """Puzzles whose moves juniors count, each with one more frog than the last."""
    growing: ClassVar[Names]
    """Puzzles for the table of patterns, each with one more frog than the last."""
    uneven: ClassVar[Names]
    """Puzzles in which only some pads can be last."""
    mixed: ClassVar[Names]
    """Possible and impossible puzzles, in no order that could be guessed."""
    for_new_rule: ClassVar[Names]
    """Puzzles that can be done with a queen, or with a lazy toad, on pad 2."""

    def __init__(self, puzzle: Stacking, words: Words) -> None:
        self.puzzle, self.words = puzzle, words

    def unlike_challenge(self, candidates: Names) -> list[Stacking]:
        """These puzzles, without any that would repeat the challenge or give its answer away."""
        return [
            puzzle
            for puzzle in map(puzzle_named, candidates)
            # Counting moves comes first, since a large challenge's layout is slow to find.
            if puzzle.most_moves != self.puzzle.most_moves
            or _layout(puzzle) != _layout(self.puzzle)
        ]

    @property
    def warm_up(self) -> Stacking:
        return self.unlike_challenge(self.warm_ups)[0]

    @property
    def smallest(self) -> Stacking:
        """A puzzle of three frogs, to try first."""
        return puzzle_named(self.growing[0])

    @property
    @abstractmethod
    def covers_challenge(self) -> bool:
        """Whether the challenge is one of the puzzles whose pattern the lesson goes on to find."""

    @abstractmethod
    def rules(self, *, junior: bool) -> list[tuple[str, Example]]:
        """Each rule, with a move that keeps or breaks it."""

    @abstractmethod
    def miscounting(self) -> str:
        """How pupils get distances wrong."""

    @abstractmethod
    def background(self) -> str:
        """What else is known, for the teacher."""

    @abstractmethod
    def about_growing(self) -> tuple[str, str]:
        """What is asked about the table of the growing puzzles, and what it shows."""

    @abstractmethod
    def prediction(self) -> Task: ...

    @abstractmethod
    def impossibility(self) -> list[Task]:
        """A guided proof that a puzzle has no solution. The questions do not say so."""

    def _follow_up(self, proof: str, puzzle: Stacking, *moves: Move) -> Task:
        """The task that finishes a proof. Its slide shows `moves`, a game that gets stuck."""
        say = self.words.say
        question = say("Follow each of those moves as far as it goes. What have you proved?")
        answer = sentences(say("Impossible."), proof)
        return Task(say("Every way"), question, answer, spaces=[Lines(4)], game=play(puzzle, moves))


class SmallRows(SmallPuzzles):
    warm_ups = "stack 4", "stack 5"
    moves_to_judge = (
        ("stack 5 from 03101", 2, 5),
        ("stack 5 from 11021", 4, 5),
        ("stack 5 from 21011", 1, 3),
    )
    last_jump = "stack 4 from 1003", 4, 1
    tall_stacks = (
        "stack 5 from 11120", "stack 6 from 301101", "stack 6 from 102111", "stack 7 from 1100410"
    )  # fmt: skip
    to_count = tuple(f"stack {frogs}" for frogs in range(2, 8))
    growing = tuple(f"stack {frogs}" for frogs in range(3, 7))
    uneven = "row 110111", "row 101111"
    mixed = tuple(f"row {digits}" for digits in (101, 1101, 10111, 110011, 10101, 11011, 1001))
    for_new_rule = "stack 6", "stack 7"

    @property
    def covers_challenge(self) -> bool:
        return set(self.puzzle.sizes) == {1} and not self.puzzle.top

    def rules(self, *, junior: bool) -> list[tuple[str, Example]]:
        say = self.words.say
        how_far, landing, *_ = StackingWording(self.puzzle, self.words).rules()
        if junior:
            how_far = say("1 frog jumps 1 place. 2 frogs jump 2 places.")
            landing = say("Always land on frogs.")
        counting = say("A wave marks a place with no pad. It counts, and so does an empty pad.")
        spaced = "row 2101 from 3001"
        # Juniors meet a missing pad only if their own puzzle has one.
        if junior and not self.puzzle.board.missing:
            counting, spaced = say("Count the empty pads too."), "stack 4 from 3001"
        return [
            (how_far, example("stack 4 from 2110", 1, 3)),
            (landing, example("stack 4 from 1102", 2, 3)),
            (counting, example(spaced, 1, 4)),
        ]

    def miscounting(self) -> str:
        return self.words.say("Counting only pads or frogs. Every place counts as distance.")

    def background(self) -> str:
        return self.words.say(
            "A gapped row lacks the second pad from each end. Of the lengths 4 to 20, the"
            " impossible ones are {lengths}.",
            lengths=self.words.list_of(IMPOSSIBLE_GAPPED_ROWS),
        )

    def about_growing(self) -> tuple[str, str]:
        say = self.words.say
        return (
            say("Play full rows with these numbers of frogs, and fill in the table."),
            say("In a full row, any pad can be last."),
        )

    def prediction(self) -> Task:
        say, game = self.words.say, solution_of(stack(6))
        method = say(
            "{moves} moves. Start in the middle and zigzag outwards, with jumps of 1, 2, 3 and so"
            " on. Try it with six frogs.",
            moves=len(solution_of(stack(100)).moves),
        )
        return Task(
            say("A hundred frogs"),
            say(
                "How many moves would a full row of 100 frogs take? Find a method for any full row."
            ),
            sentences(method, one_way(self.words, game)),
            spaces=[Blanks([say("Moves")]), Lines(3)],
            on_slide=tree_of(game, self.words),
            played=[game.puzzle],
        )

    def impossibility(self) -> list[Task]:
        say, row = self.words.say, self.unlike_challenge(["gapped 6", "row 110011"])[0]
        if row.form == "gapped":
            stuck = Move(4, 3), Move(3, 1)
            moves = say("There are only 3→4 and 4→3, and each is the mirror image of the other.")
            proof = say(
                "After 4→3, the only move is 3→1. That stack of three would land on pad 4, which"
                " is now empty, and the frog on pad 6 has no neighbour. Every game ends like this"
                " or its mirror image, with two stacks."
            )
        else:
            stuck = Move(1, 2), Move(6, 5)
            moves = say("There are 1→2 and 2→1, and their mirror images, 6→5 and 5→6.")
            proof = say(
                "Either move makes a pair, which would land on place 3 or 4, where there is no"
                " pad. It is the same at the other end, so every game ends with two stacks."
            )
        first = Task(
            say("The first move"),
            say("List every first move in this row. Which can you leave out, by symmetry?"),
            moves,
            Start(row),
            [Lines()],
            on_slide=Snapshot(
                Game(row), [move for move in row.moves(row.start) if move.source < move.target]
            ),
            played=[row],
        )
        return [first, self._follow_up(proof, row, *stuck)]


class SmallGraphs(SmallPuzzles):
    warm_ups = "ring 5", "ring 4"
    moves_to_judge = (
        ("star 3 from 0121", 3, 4),
        ("star 3 from 1210", 2, 1),
        ("star 3 from 0112", 2, 1),
    )
    last_jump = "ring 5 from 30020", 4, 1
    tall_stacks = (
        "ring 5 from 20111", "star 4 from 02111", "ring 6 from 301110", "star 1 1 2 from 21101"
    )  # fmt: skip
    to_count = tuple(f"star {arms}" for arms in range(2, 7))
    growing = tuple(f"star {arms}" for arms in range(2, 6))
    uneven = "star 1 1 2", "graph 1-2 2-3 1-3 1-4 1-5"
    mixed = (
        "star 3 target 2", "ring 5 target 3", "star 4 target 1", "star 4 target 3",
        "star 1 1 1 2 target 5", "ring 4 target 2", "star 1 2 2 target 2", "star 5 target 2",
    )  # fmt: skip
    for_new_rule = "ring 6", "lattice 2x3"

    @property
    def covers_challenge(self) -> bool:
        puzzle = self.puzzle
        hubs = set(puzzle.board.places).intersection(*puzzle.board.edges)
        is_star = bool(hubs) and len(puzzle.board.edges) == puzzle.board.size - 1
        return is_star and set(puzzle.sizes) == {1} and not puzzle.target and not puzzle.top

    def rules(self, *, junior: bool) -> list[tuple[str, Example]]:
        say, square = self.words.say, "lattice 2x2 from"
        how_far, landing, counting, *_ = StackingWording(self.puzzle, self.words).rules()
        if junior:
            how_far = say("1 frog jumps 1 step. 2 frogs jump 2 steps, the shortest way.")
            landing, counting = say("Always land on frogs."), say("Count the empty pads too.")
        return [
            (how_far, example(f"{square} 2101", 1, 4)),
            (landing, example(f"{square} 1012", 1, 2)),
            (counting, example(f"{square} 2011", 1, 4)),
        ]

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
                "In these stars, pad 1 is in the middle, and every other pad is joined only to it."
                " Play them with these numbers of frogs, and fill in the table."
            ),
            say("From three arms on, only the middle pad can be last."),
        )

    def prediction(self) -> Task:
        say = self.words.say
        return Task(
            say("A hundred arms"),
            say("A star has 100 arms of one pad. How many moves does it take? Where can it end?"),
            say(
                "It has 101 frogs, so it takes 100 moves. They can end only in the middle, since"
                " no two pads are over 2 steps apart, and a stack of three can never move."
            ),
            spaces=[Blanks([say("Moves")]), Lines(3)],
        )

    def impossibility(self) -> list[Task]:
        say = self.words.say
        star = self.unlike_challenge(["star 4 target 2", "star 5 target 2"])[0]
        first = Task(
            say("The first move"),
            sentences(
                say("The lazy toad never moves."),
                say("It is on an arm of this star. Which first moves are worth trying, and why?"),
            ),
            say(
                "Only those of the frog in the middle. Any other first move lands in the middle,"
                " and that stack could never leave, since every pad is 1 step from there."
            ),
            Start(star),
            [Lines(3)],
            on_slide=Snapshot(Game(star), [Move(1, arm) for arm in star.board.places[1:]]),
            played=[star],
        )
        proof = say(
            "The middle is now empty, so no single frog can ever move. A pair can join the toad"
            " or one single frog, and a stack of three cannot move, since no two pads are over"
            " 2 steps apart. Some frog is always left out."
        )
        return [first, self._follow_up(proof, star, Move(1, 3), Move(3, 2))]
