"""The small puzzles that a stacking lesson uses: rows for a row, and graphs for a graph."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, cast

from frogviz.families.examples import Example, example
from frogviz.families.shared_tasks import one_way
from frogviz.families.stacking import why
from frogviz.families.stacking.tree import solution_tree
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import (
    Blanks,
    Hint,
    Illustration,
    Lines,
    Pattern,
    Snapshot,
    Start,
    Task,
    as_rows,
)
from frogviz.notation import names
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.move import Case, Move
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.starts import stack
from frogviz.words.language import Words, sentences

IMPOSSIBLE_GAPPED_ROWS = 4, 5, 6, 7, 8, 9, 10, 11, 13
"""The impossible lengths from 4 to 20. A test proves them, which spares each key the search."""
_CARDS_ASPECT = 2.4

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


def cards_of(puzzle: Stacking, cases: Sequence[Case], words: Words) -> Illustration:
    alt = words.say("A proof by cases. In each, the two ringed stacks can never leave.")
    return Illustration(lambda kit: why.case_cards(kit, puzzle, cases, _CARDS_ASPECT), alt)


def zigzag(frogs: int) -> Game:
    """The game in which one stack makes every jump, and ends on the last pad of a full row."""
    return cast(Game, why.zigzag(stack(frogs)))


def final_pads(puzzle: Stacking) -> list[int]:
    return [pad for pad, works in puzzle.final_pads(Budget()).items() if works]


def why_it_grows(words: Words, title: str, question: str, answer: str) -> Task:
    """A task about a zigzag that has begun."""
    halfway = Snapshot(zigzag(8).upto(2))
    hint = words.say("Count the frogs in the stack, and the pads that they came from.")
    jump = halfway._replace(arrows=[Move(3, 6)])
    return Task(title, question, answer, halfway, [Lines(3)], on_slide=jump, hints=[Hint(hint)])


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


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
    uneven: ClassVar[Names]
    """Puzzles in which only some pads can be last."""
    mixed: ClassVar[Names]
    """Possible and impossible puzzles. Any three of the first four have both."""
    to_sort: ClassVar[Names]
    """More of both, for homework."""
    for_homework: ClassVar[Names]
    """Puzzles whose positions homework shows, the lowest first."""
    by_cases: ClassVar[Names]
    """Puzzles that the few ways for one frog to leave prove impossible."""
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
    def table(self) -> Task:
        """Games with more and more frogs, which the next three tasks build on."""

    @abstractmethod
    def prediction(self) -> Task: ...

    @abstractmethod
    def method(self) -> Task: ...

    @abstractmethod
    def reason(self) -> Task: ...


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
    uneven = "row 110111", "row 101111"
    mixed = tuple(f"row {digits}" for digits in (10111, 11001, 11011, 10101))
    to_sort = tuple(
        f"row {digits}"
        for digits in (11101, 10211, 12011, 20111, 11021, 21101, 10011, 10201, 12001, 20011, 11002)
    )
    for_homework = "stack 5", "stack 6"
    by_cases = "gapped 10", "gapped 9"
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

    def table(self) -> Task:
        say, games = self.words.say, [zigzag(frogs) for frogs in range(3, 7)]
        header = say("Frogs"), say("Pads that it visits"), say("Lengths of its jumps"), say("Moves")
        rows = as_rows(
            (
                puzzle.board.size,
                _listed([moves[0].source, *(move.target for move in moves)]),
                _listed(puzzle.board.distance(*move) for move in moves),
                len(moves),
            )
            for puzzle, moves in ((game.puzzle, game.moves) for game in games)
        )
        hint = say("Work backwards. The last jump is the longest: where must it come from?")
        return Task(
            say("Look for a pattern"),
            say(
                "Play full rows with these numbers of frogs. Let one stack make every jump, and"
                " end on the last pad."
            ),
            "",
            Pattern(header, rows, [1, 2.5, 2.5, 1]),
            played=[game.puzzle for game in games],
            hints=[Hint(hint)],
        )

    def prediction(self) -> Task:
        say = self.words.say
        frogs = self.unlike_challenge(["stack 7", "stack 9"])[0].board.size
        game = zigzag(frogs)
        start = say("It starts on pad {pad}.", pad=game.moves[0].source)
        return Task(
            say("Make a prediction"),
            say(
                "Predict where that stack starts in a row of {frogs}, and how many moves it makes."
                " Then play, to check.",
                frogs=frogs,
            ),
            sentences(start, one_way(self.words, game)),
            spaces=[Blanks([say("Pad"), say("Moves")])],
            game=game,
            played=[game.puzzle],
        )

    def method(self) -> Task:
        say = self.words.say
        return Task(
            say("A method"),
            say("Describe a method that gathers any full row."),
            say("The stack starts in the middle, turns after each jump, and goes 1 place further."),
            spaces=[Lines()],
            on_slide=tree_of(zigzag(6), self.words),
            hints=[Hint(say("Where does the stack start? Which way does each jump go?"))],
        )

    def reason(self) -> Task:
        say = self.words.say
        return why_it_grows(
            self.words,
            say("Why it works"),
            say(
                "One stack is making every jump. Why is there always a frog just where it can land?"
            ),
            say(
                "The stack has one frog from each pad that it has cleared, and stands at one end of"
                " them. So a jump of its own size takes it just past the other end, to a new frog."
                " Then the same is true again."
            ),
        )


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
    uneven = "star 1 1 2", "graph 1-2 2-3 1-3 1-4 1-5"
    mixed = "ring 4 target 2", "star 1 1 2 target 4", "ring 5 target 3", "star 1 1 1 2 target 5"
    to_sort = tuple(
        f"{graph} target {pad}" for graph in ("star 3", "star 4", "ring 5") for pad in (1, 2, 3, 4)
    )
    for_homework = "lattice 2x3", "ring 5", "star 1 1 2"
    by_cases = "star 3 target 2", "star 4 target 2"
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

    def table(self) -> Task:
        say, stars = self.words.say, [puzzle_named(f"star {arms}") for arms in range(2, 6)]
        rows = as_rows(
            (star.board.size, len(solution_of(star).moves), _listed(final_pads(star)))
            for star in stars
        )
        return Task(
            say("Look for a pattern"),
            say(
                "In these stars, pad 1 is in the middle, and every other pad is joined only to it."
                " Play them with these numbers of frogs, and fill in the table."
            ),
            "",
            Pattern([say("Frogs"), say("Moves"), say("Pads that can be last")], rows, [1, 1, 3]),
            played=stars,
        )

    def prediction(self) -> Task:
        say, game = self.words.say, solution_of(self.unlike_challenge(["star 6", "star 7"])[0])
        return Task(
            say("Make a prediction"),
            say(
                "Predict where a star of {frogs} frogs can end, and how many moves it takes. Then"
                " play, to check.",
                frogs=game.puzzle.board.size,
            ),
            sentences(say("Only on pad 1."), one_way(self.words, game)),
            spaces=[Blanks([say("Pad"), say("Moves")])],
            game=game,
            played=[game.puzzle],
        )

    def method(self) -> Task:
        say, star = self.words.say, puzzle_named("star 4")
        return Task(
            say("A method"),
            say("Describe a method that gathers any star like this."),
            say("The middle frog stays, and each of the others jumps 1 step on to it."),
            Start(star),
            [Lines(3)],
            on_slide=tree_of(solution_of(star), self.words),
        )

    def reason(self) -> Task:
        say = self.words.say
        return Task(
            say("Why the middle?"),
            say("Why can a star with four or more frogs end only in the middle?"),
            say(
                "A frog on an arm can jump only to the middle, and a stack there can never leave."
                " So to end on an arm, the middle frog must jump out, and that pair can jump once."
                " Three frogs can never move, so no more than three can meet."
            ),
            spaces=[Lines(3)],
            hints=[
                Hint(say("How far is the middle from each pad? Can two frogs there ever leave?"))
            ],
        )
