"""The rules of swap: the left team goes right or down, and the right team left or up.

`Swap.finish` finds a way to win by the first of these that fits:

- `constructions`, with no search: from the start of facing teams, or of the square board.
- `reachable`, one position at a time: where few can be reached, or they are too long to pack.
- `shortest`, a layer of packed positions at a time: in any other row, and from a board's start.
- `winnable`, which shares its work between questions: on a board in mid-play.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, reduce
from itertools import accumulate
from operator import or_
from typing import Any, Self

from frogviz import limits
from frogviz.errors import TOO_MANY_CELLS, BadInput, Undecided
from frogviz.puzzles import reachable
from frogviz.puzzles.board import Grid, Place, Row
from frogviz.puzzles.budget import Budget, collector_paused
from frogviz.puzzles.move import Fault, Mistake, Move, Obstacle, Position
from frogviz.puzzles.pieces import Piece, Signs, Team
from frogviz.puzzles.puzzle import Count, Puzzle
from frogviz.puzzles.rule_book import Law, Passed
from frogviz.puzzles.swapping import constructions
from frogviz.puzzles.swapping.house_rules import USUAL_RULES, HouseRules, clauses_allowing
from frogviz.puzzles.swapping.lanes import GAP, LEFT, NO_CELL, RIGHT, Lanes, seen_by

FORE_AND_AFT = "RRR##/RRR##/RR_GG/##GGG/##GGG"
STARTERS = {"red": LEFT, "green": RIGHT}
"""The words after `first` in a name."""
_FROGS: dict[str, Piece] = {team: Piece(team=team) for team in Team}
_ATTEMPT_POSITIONS = 50_000
_FEW_POSITIONS = 1_000
"""Looking at this many one by one is quicker than importing NumPy."""


class SwapFault(Enum):
    NOT_THE_GAP = auto()
    WRONG_STARTER = auto()
    BACKWARDS = auto()
    TOO_FAR = auto()
    OVER_NOTHING = auto()
    OVER_OWN_TEAM = auto()
    AGAINST_HOUSE_RULES = auto()
    """No law says why."""


class Jam(Enum):
    TRAPPED = auto()
    """The frog on the first place is behind two of the other team, who have the gap behind them."""


def grid_cells(side: int) -> str:
    half = side // 2
    upper = LEFT * (half + 1) + RIGHT * half
    lower = LEFT * half + RIGHT * (half + 1)
    return upper * half + LEFT * half + GAP + RIGHT * half + lower * half


@dataclass(frozen=True, repr=False)
class Swap(Puzzle):
    """A swap puzzle. Each position is a string, with a team's letter, `_` or `#` for each place."""

    board: Row | Grid
    start: str
    goal: str
    first: Team | None = None
    """The team that must start. If None, either may, and solutions start with the right team."""
    house_rules: HouseRules = USUAL_RULES
    signs: Signs | None = field(default=None, compare=False)
    has_teams = True

    def __post_init__(self) -> None:
        name = self._layout_name(self.opening)
        if self.start != self.opening:
            name += f" from {self.write(self.start)}"
        # A written position shows its own gaps.
        named = self.house_rules if self.teams else self.house_rules.changed({"gaps": 1})
        name += "".join(f" {word}" for word in named.clauses)
        name += "".join(f" first {word}" for word, team in STARTERS.items() if team == self.first)
        object.__setattr__(self, "name", name)

    @property
    def is_row(self) -> bool:
        return isinstance(self.board, Row)

    @property
    def opening(self) -> str:
        """The start that the goal follows from. In a row, any position is one."""
        return self.start if self.is_row else self.goal[::-1]

    @cached_property
    def teams(self) -> tuple[int, int] | None:
        """The sizes of the teams, if this is a row where they face each other."""
        facing = self.is_row and re.fullmatch("R+_+G+", self.start)
        return (self.start.count(LEFT), self.start.count(RIGHT)) if facing else None

    @cached_property
    def is_grid(self) -> bool:
        """Whether it is the square board's usual game, perhaps in mid-play."""
        side = self.board.columns
        return side * side == self.board.size and self.opening == grid_cells(side)

    @property
    def is_fore_and_aft(self) -> bool:
        return self.write(self.opening) == FORE_AND_AFT

    @property
    def assumed_goal(self) -> str | None:
        return None if self.is_row or self.is_grid or self.is_fore_and_aft else self.goal

    def _layout_name(self, cells: str) -> str:
        if self.teams:
            left, right = self.teams
            return f"swap {left}" if left == right else f"swap {left} {right}"
        if self.is_grid:
            return f"grid {self.board.columns}"
        return "fore-and-aft" if self.is_fore_and_aft else self.write(cells)

    def write(self, position: Position) -> str:
        """A position as it stands in a name, with a board's lines joined by `/`."""
        cells, columns = self.freeze(position), self.board.columns
        return "/".join(cells[at : at + columns] for at in range(0, len(cells), columns))

    @property
    def most_moves(self) -> int:
        if isinstance(self.board, Grid):
            return self.board.size * (max(self.board.columns, self.board.lines) + 3) // 4
        left, right = self.start.count(LEFT), self.start.count(RIGHT)
        return left * right + self.house_rules.gaps * (left + right)

    @property
    def has_one_length(self) -> bool:
        laws = Law.FORWARDS | Law.NO_GAP_JUMPED | Law.NO_TEAMMATE_JUMPED
        return self.is_row and self.house_rules.keep(laws)

    @property
    def finds_shortest(self) -> bool:
        return self.is_row and (self.house_rules.keep_the_formula or not self._uses_construction)

    @property
    def can_be_lost(self) -> bool:
        return not self.house_rules.keep(Law.REVERSIBLE)

    @property
    def can_repeat(self) -> bool:
        return not self.house_rules.keep(Law.FORWARDS)

    @property
    def is_written_in_letters(self) -> bool:
        return self.is_row and self.house_rules == USUAL_RULES

    @property
    def without_house_rules(self) -> Self:
        return replace(self, house_rules=USUAL_RULES.changed({"gaps": self.house_rules.gaps}))

    @cached_property
    def lanes(self) -> Lanes:
        return Lanes(self.board, self.house_rules)

    def moves_into(self, position: Position, landing: Place) -> list[Move]:
        if position[landing - 1] != GAP or self._equals(self.goal, position, landing):
            return []
        barred, moves = self._barred_team(position, landing), []
        for team, source, between, clears, move in self.lanes[landing]:
            if position[source - 1] == team != barred:
                for place in between:
                    if position[place - 1] not in clears:
                        break
                else:
                    moves.append(move)
        return moves

    def _barred_team(self, position: Position, gap: Place) -> Team | None:
        return self.first.other if self.first and self._equals(self.start, position, gap) else None

    def _equals(self, known: str, position: Position, gap: Place) -> bool:
        # The gaps seldom match, which saves comparing every cell on every move.
        return known[gap - 1] == GAP and self.freeze(position) == known

    def moves(self, position: Position) -> Iterator[Move]:
        gap = 0
        for _ in range(self.house_rules.gaps):
            gap = position.index(GAP, gap) + 1
            yield from self.moves_into(position, gap)

    def is_slide(self, move: Move) -> bool:
        return self.board.distance(*move) == 1

    def piece(self, position: Position, place: Place) -> Piece | None:
        return _FROGS.get(position[place - 1])

    def as_played(self, position: Position, move: Move) -> Move | Mistake:
        for legal in self.moves_into(position, move.target):
            if legal == move:
                return legal
        return self._mistake(position, move)

    def _mistake(self, position: Position, move: Move) -> Mistake:
        source, target = move
        frog = self.piece(position, source)
        if not frog:
            return Mistake(move, Fault.NO_FROG)
        if position[target - 1] != GAP:
            return Mistake(move, SwapFault.NOT_THE_GAP, frog)
        if frog.team == self._barred_team(position, target):
            return Mistake(move, SwapFault.WRONG_STARTER, frog)
        return self._wrong_way(position, move, frog)

    def _wrong_way(self, position: Position, move: Move, frog: Piece) -> Mistake:
        """Why a frog may not go into a gap, and which house rules would let it."""
        assert frog.team
        rules, back = self.house_rules, goes_back(position, move)
        lane = next((lane for lane in self.lanes[move.target] if lane.source == move.source), None)
        cells = cells_passed(position, move) if self.is_row else ""
        if lane:
            cells = [position[place - 1] for place in lane.between]
        passed = reduce(or_, (seen_by(frog.team, cell) for cell in set(cells)), Passed(0))
        length = self.board.distance(*move)
        if back and rules.keep(Law.FORWARDS):
            fault = SwapFault.BACKWARDS
        elif length > rules.longest_move or not (lane or self.is_row):
            fault = SwapFault.TOO_FAR
        elif Passed.GAP in passed and rules.keep(Law.NO_GAP_JUMPED):
            fault = SwapFault.OVER_NOTHING
        elif Passed.TEAMMATE in passed and rules.keep(Law.NO_TEAMMATE_JUMPED):
            fault = SwapFault.OVER_OWN_TEAM
        else:
            fault = SwapFault.AGAINST_HOUSE_RULES
        needed = clauses_allowing(rules, -length if back else length, passed) if self.is_row else ()
        return Mistake(move, fault, frog, needed)

    def make(self, cells: list[Any], move: Move) -> None:
        cells[move.target - 1], cells[move.source - 1] = cells[move.source - 1], GAP

    def won(self, position: Position) -> bool:
        return self.freeze(position) == self.goal

    def hopeless(self, position: Position) -> bool:
        return self.obstacle(position) is not None

    def obstacle(self, position: Position) -> Obstacle | None:
        """A frog that is trapped in a row: a gap never gets back past two of a kind to free it."""
        if not self._can_trap:
            return None
        cells = self.freeze(position)
        if (at := cells.find("RGG", 0, cells.index(GAP))) >= 0:
            return Obstacle(Jam.TRAPPED, (at + 1, at + 2, at + 3))
        if (at := cells.find("RRG", cells.rindex(GAP))) >= 0:
            return Obstacle(Jam.TRAPPED, (at + 3, at + 1, at + 2))
        return None

    @cached_property
    def _can_trap(self) -> bool:
        return self.is_row and self.house_rules.keep(Law.FORWARDS | Law.SHORT_MOVES)

    @property
    def closing_up_loses(self) -> bool:
        """Whether a frog always loses by landing just behind a teammate who faces an opponent."""
        # At best, the only gap behind it is the one that it has left.
        return self.hopeless(GAP + LEFT + LEFT + RIGHT + GAP * (self.house_rules.gaps - 1))

    def freeze(self, cells: Position) -> str:
        return cells if isinstance(cells, str) else "".join(cells)

    def starting_from(self, position: Position) -> Self:
        cells = self.freeze(position)
        holes = {place for place, cell in enumerate(cells, 1) if cell == NO_CELL}
        if sorted(cells) != sorted(self.start) or holes != self.board.missing:
            raise BadInput(
                "The position must have this puzzle's places and frogs.",
                "Its start is {start}.",
                start=self.write(self.start)[:60],
            )
        if cells == self.goal:
            raise BadInput(
                "That position is the goal, so there is no game.", "Give an earlier one."
            )
        return self if cells == self.start else replace(self, start=cells, first=None)

    @cached_property
    def _uses_construction(self) -> bool:
        """Whether the solution from the start comes from a construction, with no search."""
        if not self.teams:
            return self.is_grid and self.start == self.opening
        if not self.house_rules.keep(Law.USUAL_MOVES):
            return False
        if self.house_rules.keep_the_formula or not self._can_be_packed:
            return True
        return self.arrangements > limits.SEARCHED_POSITIONS

    @property
    def _can_be_packed(self) -> bool:
        """Whether a position fits in one number, which the search in layers needs."""
        if self.house_rules.gaps > 1:
            return self.board.size <= limits.SEARCHED_CELLS_WITH_GAPS
        return self.board.size <= limits.SEARCHED_CELLS

    @property
    def _suits_layers(self) -> bool:
        """Layers look for frogs on every place passed, and forget all but the last two layers."""
        forgettable = not self.can_repeat or not self.can_be_lost
        return self._can_be_packed and forgettable and self.house_rules.keep(Law.NO_GAP_JUMPED)

    @property
    def arrangements(self) -> int:
        """How many positions these frogs have in a row, whether or not they can be reached."""
        left, right = map(self.start.count, Team)
        return math.comb(self.board.size, left + right) * math.comb(left + right, left)

    def finish(self, position: Position, budget: Budget) -> list[Move] | None:
        if position == self.start and self._uses_construction:
            first = self.first or RIGHT
            with collector_paused():
                if self.teams:
                    return list(constructions.along_row(*self.teams, self.house_rules.gaps, first))
                return list(constructions.across_grid(self.board.columns, first))
        if self.is_row:
            return self._shortest_in_row(self.freeze(position), budget)
        if not self._can_be_packed:
            return reachable.shortest_win(self, position, budget)
        if position == self.start:
            return self.shortest_solution(budget)
        return self._any_way(position, budget)

    def shortest_solution(self, budget: Budget) -> list[Move] | None:
        if self.finds_shortest:
            return self.finish(self.start, budget)
        if self.board.size > limits.SEARCHED_CELLS:
            raise Undecided(TOO_MANY_CELLS, limits.SEARCHED_CELLS)
        if self.is_row:
            return self._shortest_in_row(self.start, budget)
        # A game in mid-play is often lost, which the other search proves much sooner.
        if self.start != self.opening and self._any_way(self.start, budget) is None:
            return None
        return self._layered_way(self.start, budget)

    def _shortest_in_row(self, position: str, budget: Budget) -> list[Move] | None:
        # Where most moves trap a frog, few positions are looked at in a row of any length.
        if not self.closing_up_loses and self._suits_layers and self.arrangements > _FEW_POSITIONS:
            way = self._layered_way(position, budget)
            # Layers know nothing of who starts, which matters again if play returns to the start.
            if not (way and self.first and self._passes_start(position, way)):
                return way
        return reachable.shortest_win(self, position, budget)

    def _passes_start(self, position: Position, way: list[Move]) -> bool:
        _, *passed = accumulate(way, self.after, initial=position)
        return self.start in passed

    def _any_way(self, position: Position, budget: Budget) -> list[Move] | None:
        from frogviz.puzzles.swapping.winnable import search_for

        return search_for(self.board, self.goal).way(self.freeze(position), budget)

    def _layered_way(self, position: str, budget: Budget) -> list[Move] | None:
        from frogviz.puzzles.swapping.shortest import shortest_way

        return shortest_way(self, self.lanes, position, self.goal, budget)

    def best_attempt(self, budget: Budget) -> tuple[list[Move], bool]:
        """The longest game, which is proved longest."""
        found = reachable.explore(self, self.start, budget, most=_ATTEMPT_POSITIONS)
        return reachable.longest_game(found, self.start), True

    def count(self, budget: Budget, *, shortest: bool = False) -> Count:
        ways = reachable.ways_to_win(self, self._counted_moves(budget, shortest))
        return Count(ways.get(self.start, 0))

    def solutions(self, budget: Budget, *, shortest: bool = False) -> Iterator[list[Move]]:
        yield from reachable.winning_games(self, self._counted_moves(budget, shortest), self.start)

    def _counted_moves(self, budget: Budget, shortest: bool) -> reachable.Reachable:
        found = reachable.explore(self, self.start, budget, prune=True)
        return reachable.shortest_ways(self, found) if shortest or self.can_repeat else found


def cells_passed(row: Position, move: Move) -> Position:
    """What lies between the two ends of a move in a row."""
    return row[min(move) : max(move) - 1]


def goes_back(position: Position, move: Move) -> bool:
    """Whether the frog that is about to make a move goes against the way that it faces."""
    return (move.source < move.target) != bool(position[move.source - 1] == LEFT)
