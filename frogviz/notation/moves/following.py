"""Follows clues such as "green" or "from 4" through a game, finding the move that each means."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from frogviz.errors import BadInput
from frogviz.notation.moves.tokens import Direction
from frogviz.notation.naming import Naming
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.board import Board, Place, Row
from frogviz.puzzles.move import Fault, Mistake, Move, Position
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.puzzle import Puzzle

_MOST_GUESSES = 500
"""How many positions are tried for clues that fit several games."""


class Unclear(BadInput):
    """A clue means no one move."""


class Ambiguous(Unclear):
    """A clue fits several legal moves."""


@dataclass(slots=True)
class Clue:
    """What the text at index `at` says about a move, which is made several `times`."""

    at: int
    source: Place | None = None
    target: Place | None = None
    team: Team | None = None
    direction: Direction | None = None
    times: int = 1
    fault: Unclear | None = None
    """Why it names no move, if it does not."""


class Follower:
    """Turns clues into moves for `play`, one at a time, tracking the position as it goes."""

    def __init__(self, puzzle: Puzzle, naming: Naming) -> None:
        self._puzzle, self._naming, self._board = puzzle, naming, puzzle.board
        self._cells = list(puzzle.start)
        self._gaps = set(puzzle.board.pads) - puzzle.pieces(puzzle.start).keys()
        self.followed = self.played = 0
        """How many clues were legal to their end, and how many moves were legal."""

    def steps(self, clues: Iterable[Clue]) -> Iterator[Move | Mistake]:
        for clue in clues:
            for _ in range(clue.times):
                step = self._meant_by(clue)
                yield step
                assert isinstance(step, Move), "A mistake ends the game."
                self._puzzle.make(self._cells, step)
                self._gaps ^= {*step}
                self.played += 1
            self.followed += 1

    def _meant_by(self, clue: Clue) -> Move | Mistake:
        source, target, team, direction = clue.source, clue.target, clue.team, clue.direction
        if clue.fault:
            raise clue.fault
        if source is not None and target is not None and not team:
            return Move(source, target)
        if source is not None and source not in self._board.places:
            return Move(source, source)
        piece = self._puzzle.piece(self._cells, source) if source else None
        if team and piece and piece.team != team:
            raise Unclear(
                "At move {move}, the frog on place {place} is not {team}.",
                "Write colours or jumps, and do not mix them.",
                move=self.played + 1,
                place=source,
                team=self._naming.names[team],
            )
        if source and target is not None:
            return Move(source, target)
        if source and direction and not self._puzzle.has_teams:
            return self._jump_towards(source, direction, piece.size if piece else 1)
        return self._legal_move(clue) or self._likeliest_try(clue)

    def guess(self, clues: Sequence[Clue]) -> tuple[int, bool]:
        """Try every game that the clues fit. Say how many clues one follows, and if one may win."""
        puzzle, positions, tried = self._puzzle, {self._puzzle.start}, 0
        for followed, clue in enumerate(clues):
            for _ in range(clue.times):
                if (tried := tried + len(positions)) > _MOST_GUESSES:
                    return len(clues), True
                positions = {
                    puzzle.after(position, move)
                    for position in positions
                    for move in puzzle.moves(position)
                    if self._fits(move, clue, position)
                }
                if not positions:
                    return followed, False
        return len(clues), any(map(puzzle.won, positions))

    def _jump_towards(self, source: Place, direction: Direction, distance: int) -> Move:
        if isinstance(self._board, Row) and direction in (Direction.LEFT, Direction.RIGHT):
            return Move(
                source, source + distance if direction is Direction.RIGHT else source - distance
            )
        moves = (Move(source, pad) for pad in self._board.at_distance(source, distance))
        straight = [move for move in moves if _direction_of(self._board, move) is direction]
        if len(straight) != 1:
            raise Unclear(
                "At move {move}, the direction leads to no one pad.",
                "Write jumps, such as 1>2.",
                move=self.played + 1,
            )
        return straight[0]

    def _legal_move(self, clue: Clue) -> Move | None:
        into = (self._puzzle.moves_into(self._cells, gap) for gap in sorted(self._gaps))
        moves = [move for legal in into for move in legal if self._fits(move, clue, self._cells)]
        if len(moves) > 1:
            one, other = (write_jumps(self._board, [move]) for move in moves[:2])
            raise Ambiguous(
                "At move {move}, this could mean {one} or {other}.",
                "Write each move as such a jump.",
                move=self.played + 1,
                one=one,
                other=other,
            )
        return moves[0] if moves else None

    def _fits(self, move: Move, clue: Clue, position: Position) -> bool:
        return (
            clue.source in (None, move.source)
            and (not clue.team or self._team_on(move.source, position) in (clue.team, None))
            and (not clue.direction or _direction_of(self._board, move) is clue.direction)
        )

    def _team_on(self, place: Place, position: Position) -> Team | None:
        piece = self._puzzle.piece(position, place)
        return piece.team if piece else None

    def _likeliest_try(self, clue: Clue) -> Move | Mistake:
        """The illegal move that a clue stands for: the shortest one forwards into a gap."""
        board = self._board

        def goes_back(move: Move) -> bool:
            is_left_team = self._team_on(move.source, self._cells) is Team.LEFT
            return is_left_team != (move.source < move.target)

        sources = [clue.source] if clue.source else self._puzzle.pieces(self._cells)
        tries = [Move(source, gap) for source in sources for gap in sorted(self._gaps)]
        tries = [move for move in tries if self._fits(move, clue, self._cells)]
        if not (isinstance(board, Row) or clue.direction or clue.source):
            near = (
                move for move in tries if board.distance(*move) <= 2 and _direction_of(board, move)
            )
            tries = [move for move in near if not goes_back(move)]
        if tries:
            return min(tries, key=lambda move: (goes_back(move), board.distance(*move)))
        if clue.source and clue.direction:
            return self._jump_towards(clue.source, clue.direction, 1)
        if clue.direction:
            raise Unclear(
                "At move {move}, no frog can go that way.",
                "Write jumps, such as 4>3.",
                move=self.played + 1,
            )
        return Mistake(None, Fault.NOBODY_CAN_MOVE, Piece(team=clue.team))


def _direction_of(board: Board, move: Move) -> Direction | None:
    """The way that a move goes, if it is straight along a row or a column."""
    (x, y), (to_x, to_y) = board.seat(move.source), board.seat(move.target)
    if abs(y - to_y) < 1e-6:
        return Direction.RIGHT if to_x > x else Direction.LEFT
    if abs(x - to_x) < 1e-6:
        return Direction.DOWN if to_y > y else Direction.UP
    return None
