"""Swap: red goes right or down, green left or up. A row is a board with one line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from frogviz import limits
from frogviz.errors import BadInput, Undecided, choice
from frogviz.puzzles import graph, move_notation, swap_moves
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.colour_moves import moves_by
from frogviz.puzzles.move import Mistake, Move, Place, Position
from frogviz.puzzles.puzzle import Count, Puzzle
from frogviz.puzzles.teams import COLOUR_NAMES, GAP, GREEN, NO_CELL, OTHER, RED

FORE_AND_AFT = "RRR##/RRR##/RR_GG/##GGG/##GGG"
_BOARD_SEARCH_CELLS = 58
_ATTEMPT_POSITIONS = 50_000


class Lane(NamedTuple):
    """A way into a gap, open if `colour` is on `source` and the other colour is on `over`."""

    colour: str
    source: Place
    over: Place | None


@dataclass(frozen=True, repr=False)
class Swap(Puzzle):
    """A swap puzzle. Make one with `swap`, `grid`, `fore_and_aft` or `frogviz.puzzle`."""

    start: str
    columns: int
    first: str | None = None
    """The colour that must start. If None, either may, and solutions start with green."""

    def __post_init__(self) -> None:
        if (gaps := self.start.count(GAP)) != 1:
            raise BadInput(f"A position needs exactly one gap, not {gaps}. Write it as RRR_GGG.")
        limits.check("The number of cells", len(self.start), 2, limits.FROGS)
        if self.is_row and NO_CELL in self.start:
            raise BadInput("A single row cannot have # in it. Write it as RRR_GGG.")
        shape = [cell == NO_CELL for cell in self.start]
        if shape != shape[::-1]:
            raise BadInput(
                "This board has no goal, because it has another shape when turned half round."
                " Give each # a partner opposite it."
            )
        name = self._layout_name + (f" first {COLOUR_NAMES[self.first]}" if self.first else "")
        object.__setattr__(self, "name", name)

    @property
    def is_row(self) -> bool:
        return self.columns == len(self.start)

    @cached_property
    def teams(self) -> tuple[int, int] | None:
        """The numbers of red and green, if this is a row with the teams facing each other."""
        facing = self.is_row and re.fullmatch("R+_G+", self.start)
        return (self.start.count(RED), self.start.count(GREEN)) if facing else None

    @cached_property
    def is_grid(self) -> bool:
        side = self.columns
        return side * side == len(self.start) and self.start == _grid_cells(side)

    @property
    def _layout_name(self) -> str:
        if self.teams:
            reds, greens = self.teams
            return f"swap {reds}" if reds == greens else f"swap {reds} {greens}"
        if self.is_grid:
            return f"grid {self.columns}"
        written = self.write(self.start)
        return "fore-and-aft" if written == FORE_AND_AFT else written

    @property
    def heading(self) -> str:
        if self.teams:
            heading = "Swap {} against {}".format(*self.teams)
        elif self._layout_name == "fore-and-aft":
            heading = "Fore and Aft"
        elif not self.is_row:
            heading = f"Swap on a {len(self.start) // self.columns}×{self.columns} board"
        else:
            heading = f"Swap from {self.start}" if self.columns <= 24 else "Swap from mid-game"
        return heading + (f", {COLOUR_NAMES[self.first]} first" if self.first else "")

    @property
    def most_moves(self) -> int:
        if not self.is_row:
            return len(self.start) * (max(self.columns, len(self.start) // self.columns) + 3) // 4
        reds, greens = self.start.count(RED), self.start.count(GREEN)
        return reds * greens + reds + greens

    @cached_property
    def goal(self) -> str:
        if self.is_row:
            return GREEN * self.start.count(GREEN) + GAP + RED * self.start.count(RED)
        return self.start[::-1]

    @cached_property
    def _lanes(self) -> dict[Place, list[Lane]]:
        return {}

    def lanes(self, gap: Place) -> list[Lane]:
        """A frog slides in from next door, or jumps in over one frog. Green's lanes are first."""
        if gap not in self._lanes:
            line, column = divmod(gap - 1, self.columns)
            lines = len(self.start) // self.columns
            lanes = self._lanes[gap] = []
            for colour, step, room in (
                (GREEN, 1, self.columns - 1 - column),
                (GREEN, self.columns, lines - 1 - line),
                (RED, -1, column),
                (RED, -self.columns, line),
            ):
                if room >= 1:
                    lanes.append(Lane(colour, gap + step, None))
                if room >= 2:
                    lanes.append(Lane(colour, gap + 2 * step, gap + step))
        return self._lanes[gap]

    def moves_into(self, position: Position, gap: Place) -> list[Move]:
        if self._is(self.goal, position, gap):
            return []
        barred = OTHER[self.first] if self.first and self._is(self.start, position, gap) else None
        return [
            Move(source, gap)
            for colour, source, over in self.lanes(gap)
            if position[source - 1] == colour != barred
            and (over is None or position[over - 1] == OTHER[colour])
        ]

    def _is(self, known: str, position: Position, gap: Place) -> bool:
        # The gaps seldom match, which saves comparing every cell on every move.
        return known[gap - 1] == GAP and self.freeze(position) == known

    def moves(self, position: Position) -> Iterator[Move]:
        return iter(self.moves_into(position, position.index(GAP) + 1))

    def is_jump(self, move: Move) -> bool:
        (line, column), (to_line, to_column) = (divmod(place - 1, self.columns) for place in move)
        return abs(line - to_line) + abs(column - to_column) == 2

    def colours(self, moves: Iterable[Move]) -> str:
        """Who made each legal move, which its direction tells."""
        return "".join(RED if source < target else GREEN for source, target in moves)

    def objection(self, position: Position, move: Move) -> str | None:
        source, target = move
        colour = position[source - 1]
        if colour not in OTHER:
            return f"There is no frog on place {source}."
        if position[target - 1] != GAP:
            return f"Place {target} is not the gap, and a frog can only land in the gap."
        if move in self.moves_into(position, target):
            return None
        name = COLOUR_NAMES[colour]
        if self.first == OTHER[colour] and self._is(self.start, position, target):
            return f"It is {COLOUR_NAMES[OTHER[colour]]} who starts."
        if (source < target) != (colour == RED):
            return f"{name.capitalize()} frogs only move {self.way(colour)}, never back."
        if not any(lane.source == source for lane in self.lanes(target)):
            straight = "" if self.is_row else ", in a straight line"
            return f"That is too far: a frog slides one place or jumps one frog{straight}."
        if position[(source + target) // 2 - 1] == NO_CELL:
            return "A frog can only jump over another frog."
        return f"A {name} frog cannot jump over another {name} frog."

    @property
    def by_colour(self) -> bool:
        return self.is_row

    def write_moves(self, moves: Sequence[Move], arrow: str = "→") -> str:
        if self.by_colour:
            return move_notation.write_colours(self.colours(moves))
        return super().write_moves(moves, arrow)

    def describe(self, move: Move) -> str:
        colour, kind = COLOUR_NAMES[self.colours([move])], "jump" if self.is_jump(move) else "slide"
        return f"{colour} {kind} {super().describe(move)}"

    def way(self, colour: str) -> str:
        """Where a colour may go, in words."""
        along, across = ("right", "down") if colour == RED else ("left", "up")
        return along if self.is_row else f"{along} or {across}"

    def make(self, cells: list[Any], move: Move) -> None:
        cells[move.target - 1], cells[move.source - 1] = cells[move.source - 1], GAP

    def won(self, position: Position) -> bool:
        return self.freeze(position) == self.goal

    def hopeless(self, position: Position) -> bool:
        """In a row, the gap never gets back past two of a kind to free a frog behind them."""
        left, _, right = self.freeze(position).partition(GAP)
        return self.is_row and ("GG" in left.lstrip(GREEN) or "RR" in right.rstrip(RED))

    def freeze(self, cells: Position) -> str:
        return cells if isinstance(cells, str) else "".join(cells)

    def write(self, position: Position) -> str:
        cells = self.freeze(position)
        return "/".join(cells[at : at + self.columns] for at in range(0, len(cells), self.columns))

    def read_moves(self, text: str) -> Iterable[Move | Mistake]:
        if move_notation.has_jumps(text):
            return move_notation.read_jumps(text)
        colours = move_notation.read_colours(text, self.first or GREEN, len(self.start) - 1)
        return moves_by(self, colours)

    def finish(self, position: Position, budget: Budget) -> list[Move] | None:
        if position == self.start and (self.teams or self.is_grid):
            first = self.first or GREEN
            if self.teams:
                return list(swap_moves.along_row(*self.teams, first))
            return list(swap_moves.across_grid(self.columns, first))
        if not self.is_row and len(self.start) <= _BOARD_SEARCH_CELLS:
            from frogviz.puzzles.board_search import shortest_way

            return shortest_way(self, self.freeze(position), budget)
        reachable = graph.explore(self, position, budget, prune=True)
        winning = graph.winning_moves(self, reachable)
        return graph.follow(reachable, position, winning) if position in winning else None

    def shortest_solution(self, budget: Budget) -> list[Move] | None:
        if self.is_row:
            return self.finish(self.start, budget)
        if len(self.start) > _BOARD_SEARCH_CELLS:
            raise Undecided(f"Boards of over {_BOARD_SEARCH_CELLS} cells are too big to search.")
        from frogviz.puzzles.board_search import shortest_way

        return shortest_way(self, self.start, budget)

    def best_attempt(self, budget: Budget) -> tuple[list[Move], bool]:
        """The longest game."""
        reachable = graph.explore(self, self.start, budget, most=_ATTEMPT_POSITIONS)
        return graph.longest_game(reachable, self.start), True

    def count(self, *, time_limit: float = limits.DEFAULT_SECONDS) -> Count:
        reachable = graph.explore(self, self.start, Budget(time_limit), prune=True)
        return Count(graph.ways_to_win(self, reachable)[self.start])


def _grid_cells(side: int) -> str:
    half = side // 2
    upper = RED * (half + 1) + GREEN * half
    lower = RED * half + GREEN * (half + 1)
    return upper * half + RED * half + GAP + GREEN * half + lower * half


def _starter(first: str | None) -> str | None:
    return None if first is None else choice("colour", first, ("red", "green"))[0].upper()


def swap(red: int, green: int | None = None, *, first: str | None = None) -> Swap:
    """Two teams in a row, equal unless `green` is given. `first` is "red" or "green"."""
    green = red if green is None else green
    for team in red, green:
        limits.check("The number of frogs in a team", team, 1, limits.FROGS)
    limits.check_size("moves", red * green + red + green, limits.MOVES, "Use smaller teams.")
    return Swap(RED * red + GAP + GREEN * green, red + green + 1, _starter(first))


def grid(side: int, *, first: str | None = None) -> Swap:
    """The square board with an odd side."""
    limits.check("The side of a grid", side, 3, limits.FROGS)
    if side % 2 == 0:
        raise BadInput(f"A grid needs a middle cell for the gap. Try {side - 1} or {side + 1}.")
    half = side // 2
    limits.check_size("moves", 2 * half * (half + 1) * (half + 2), limits.MOVES, "Use fewer rows.")
    return Swap(_grid_cells(side), side, _starter(first))


def written(position: str, *, first: str | None = None) -> Swap:
    """A position in capitals, with a board's lines joined by `/`."""
    lines = position.split("/")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise BadInput(
                f"Row {number} of the board has {len(line)} cells, but row 1 has {len(lines[0])}."
                " Make them equal, with # where there is no cell."
            )
    return Swap("".join(lines), len(lines[0]), _starter(first))


def fore_and_aft(*, first: str | None = None) -> Swap:
    """Two 3×3 boards that share a corner."""
    return written(FORE_AND_AFT, first=first)
