"""The rules of stacking, on any board."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Self

from frogviz import limits
from frogviz.errors import BadInput, Undecided
from frogviz.puzzles import reachable
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.move import Case, Fault, Mistake, Move, Obstacle, Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.puzzle import Count, Puzzle
from frogviz.puzzles.stacking import obstacles, solver
from frogviz.puzzles.stacking.trees import Stacks, Tree, in_order

_EXPLORED_PADS = 11
# What a name's reader would not take for part of a label: signs, its own words, and leading zeros.
_ESCAPED = re.compile(
    r"\W|^0(?=[0-9])|(?<![a-z])(?=(?:without|target|top|first|from|queen|toad|lazy|on|pad)(?![a-z])).",
    re.IGNORECASE,
)


class StackingFault(Enum):
    TOAD_MOVES = auto()
    WRONG_DISTANCE = auto()
    NO_PAD = auto()
    EMPTY_PAD = auto()


def sizes_of(position: Position) -> tuple[int, ...]:
    return tuple(stack.size if stack else 0 for stack in position)


def written_sizes(sizes: Sequence[int]) -> str:
    """Stacks' sizes as they stand in a name: a digit for each place, or numbers with commas."""
    return ("" if max(sizes) < 10 else ",").join(map(str, sizes))


def written_label(board: Board, pad: Place) -> str:
    """A pad in a puzzle's name, with anything awkward escaped as in a web address."""
    return _ESCAPED.sub(lambda found: f"%{found[0].encode().hex('%').upper()}", board.label(pad))


def pad_named(board: Board, word: str, name: object) -> Place | None:
    """The pad that follows `target` or `top`."""
    if name is None:
        return None
    if board.numbered and isinstance(name, int):
        return name
    if pad := board.place_called(name):
        return pad
    some = ", ".join(map(board.label, board.places[:3]))
    raise BadInput(
        "There is no pad {pad}.",
        "Give {word} one of the pads, such as {some}.",
        pad=str(name)[:40],
        word=word,
        some=some,
    )


@dataclass(frozen=True, repr=False)
class Stacking(Puzzle):
    """A stacking puzzle. Each of its positions holds a `Piece` or None for each place."""

    form: str
    """The word that names it, such as `gapped`."""
    arguments: str
    """What follows that word in its name."""
    board: Board
    sizes: tuple[int, ...]
    target: Place | None = None
    """The lazy toad's pad: it never moves, so everyone finishes there."""
    top: Place | None = None
    """The queen's pad: its top frog must finish on top."""
    in_mid_play: bool = False

    def __post_init__(self) -> None:
        limits.check("The number of frogs", sum(self.sizes), 1, limits.FROGS)
        name = f"{self.form} {self.arguments}"
        for word, pad in ("target", self.target), ("top", self.top):
            if pad is not None:
                limits.check(
                    "The top pad" if word == "top" else "The target pad", pad, 1, self.board.size
                )
                if not self.sizes[pad - 1]:
                    raise BadInput(
                        "Place {place} has no frog."
                        if self.board.has_pad(pad)
                        else "Place {place} has no pad.",
                        "Give {word} a place with a frog.",
                        place=self.board.label(pad),
                        word=word,
                    )
                name += f" {word} {written_label(self.board, pad)}"
        if self.in_mid_play:
            name += f" from {written_sizes(self.sizes)}"
        plain = {size: Piece(size) if size else None for size in set(self.sizes)}
        start = [plain[size] for size in self.sizes]
        for pad in filter(None, (self.target, self.top)):
            queen = 0 if pad == self.top else None
            start[pad - 1] = Piece(self.sizes[pad - 1], toad=pad == self.target, queen=queen)
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "start", tuple(start))

    @property
    def most_moves(self) -> int:
        return len(self.sizes) - self.sizes.count(0) - 1

    def _jumps(self, position: Position, pad: Place) -> Iterator[Move]:
        """The legal moves from one pad. A stack jumps its own height, and must land on frogs."""
        stack = position[pad - 1]
        if not stack.toad:
            for landing in self.board.at_distance(pad, stack.size):
                if position[landing - 1]:
                    yield Move(pad, landing)

    def moves(self, position: Position) -> Iterator[Move]:
        for pad, stack in enumerate(position, 1):
            if stack:
                yield from self._jumps(position, pad)

    def as_played(self, position: Position, move: Move) -> Move | Mistake:
        stack = position[move.source - 1]
        if not stack:
            return Mistake(move, Fault.NO_FROG)
        if stack.toad:
            fault = StackingFault.TOAD_MOVES
        elif self.board.distance(*move) != stack.size:
            fault = StackingFault.WRONG_DISTANCE
        elif position[move.target - 1]:
            return move
        elif self.board.has_pad(move.target):
            fault = StackingFault.EMPTY_PAD
        else:
            fault = StackingFault.NO_PAD
        return Mistake(move, fault, stack)

    def make(self, cells: list[Any], move: Move) -> None:
        jumpers, hosts = cells[move.source - 1], cells[move.target - 1]
        queen = jumpers.queen if hosts.queen is None else hosts.queen + jumpers.size
        cells[move.source - 1] = None
        cells[move.target - 1] = Piece(jumpers.size + hosts.size, None, hosts.toad, queen)

    def won(self, position: Position) -> bool:
        return position.count(None) == len(position) - 1 and not self.hopeless(position)

    def hopeless(self, position: Position) -> bool:
        """Whether the queen is buried."""
        return self.top is not None and any(stack.queen for stack in position if stack)

    def obstacle(self, position: Position) -> Obstacle | None:
        return obstacles.obstacle(self.stacks(position))

    def starting_from(self, position: Position) -> Self:
        if self.hopeless(position):
            raise BadInput("The queen is buried here.", "Start from an earlier position.")
        return self.with_sizes(sizes_of(position), self.target, self.stacks(position).queen)

    def with_sizes(self, sizes: tuple[int, ...], target: Place | None, top: Place | None) -> Self:
        """The same frogs, on other pads of this board."""
        if len(sizes) != self.board.size or sum(sizes) != sum(self.sizes):
            raise BadInput(
                "This puzzle has {frogs} frogs on {places} places, and the position has {given}"
                " on {length}.",
                "Write 0 for each empty place.",
                frogs=sum(self.sizes),
                places=self.board.size,
                given=sum(sizes),
                length=len(sizes),
            )
        if afloat := [place for place in sorted(self.board.missing) if sizes[place - 1]]:
            raise BadInput("Place {place} has no pad.", "Write 0 there.", place=str(afloat[0]))
        moved = self.in_mid_play or sizes != self.sizes
        return replace(self, sizes=sizes, target=target, top=top, in_mid_play=moved)

    def stacks(self, position: Position) -> Stacks:
        """A position as the solvers take it."""
        frogs = {pad: stack.size for pad, stack in enumerate(position, 1) if stack}
        royal = (pad for pad in frogs if position[pad - 1].queen is not None)
        return Stacks(self.board, frogs, self.target, next(royal) if self.top else None)

    def finish(self, position: Position, budget: Budget) -> list[Move] | None:
        return None if self.hopeless(position) else solver.gather(self.stacks(position), budget)

    def best_attempt(self, budget: Budget) -> tuple[list[Move], bool]:
        """The fewest stacks that can be left, with the queen still on top of hers."""
        if self.most_moves >= _EXPLORED_PADS and solver.has_model():
            return solver.fewest_stacks(self.stacks(self.start), budget)
        hopeful = {
            position: {move: to for move, to in moves.items() if not self.hopeless(to)}
            for position, moves in reachable.explore(self, self.start, budget, prune=True).items()
        }
        return reachable.longest_game(hopeful, self.start), True

    def trees(self, budget: Budget) -> Iterator[Tree]:
        """Every solution, as a tree."""
        return solver.search(self.stacks(self.start), budget)

    def count(self, budget: Budget, *, shortest: bool = False) -> Count:
        ways = solver.count_by_last_pad(self.stacks(self.start), budget)
        trees, sequences = map(sum, zip(*ways.values(), strict=True))
        targets = tuple(self.board.known_as(pad) for pad in ways if ways[pad][0])
        return Count(sequences, trees, targets)

    def solutions(self, budget: Budget, *, shortest: bool = False) -> Iterator[list[Move]]:
        """One for each tree."""
        return (in_order(tree, self.top) for tree in self.trees(budget))

    def cases(self, budget: Budget) -> list[Case]:
        return solver.prove_by_cases(self.stacks(self.start), budget)

    def final_pads(self, budget: Budget) -> dict[Place, bool | None]:
        stacks = self.stacks(self.start)
        works: dict[Place, bool | None] = dict.fromkeys(stacks.frogs, False)
        works |= dict.fromkeys(stacks.roots)
        # One hard pad must not use up the time of those that need no search.
        for pad in stacks.roots:
            with suppress(Undecided):
                if len(works) > limits.SEARCHED_PADS:
                    budget.check()  # Each construction is linear, but there are many.
                if solver.construct(stacks._replace(target=pad), budget):
                    works[pad] = True
        left = [pad for pad in works if works[pad] is None]
        for pad in left:
            with suppress(Undecided):
                budget.check()
                way = solver.gather(stacks._replace(target=pad), budget, len(left))
                works[pad] = way is not None
        return works
