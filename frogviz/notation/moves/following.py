"""Follows clues through a game, finding the move that each one means."""

from collections.abc import Iterable, Iterator

from frogviz.notation.moves.passage import Clue, Refusal
from frogviz.notation.naming import Naming
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.board import Board, Place, Row
from frogviz.puzzles.move import Fault, Mistake, Move
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.puzzle import Puzzle


def first_gap(puzzle: Puzzle) -> Place:
    """The pad that is empty at the start, or 0."""
    return next((pad for pad in puzzle.board.pads if not puzzle.piece(puzzle.start, pad)), 0)


def way_of(board: Board, move: Move) -> str | None:
    """The point of the compass that a move heads straight for."""
    (x, y), (to_x, to_y) = board.seat(move.source), board.seat(move.target)
    if abs(y - to_y) < 1e-6:
        return "E" if to_x > x else "W"
    if abs(x - to_x) < 1e-6:
        return "S" if to_y > y else "N"
    return None


class Follower:
    """Gives `play` its moves, and keeps up with it for as long as it asks for another."""

    def __init__(self, puzzle: Puzzle, naming: Naming) -> None:
        self._puzzle, self._naming, self._board = puzzle, naming, puzzle.board
        self._cells = list(puzzle.start)
        self._unmade: list[Move] = []
        self._gap = first_gap(puzzle) if puzzle.has_teams else 0
        self.at = self.played = 0
        """The index of the latest clue, and how many moves were legal."""

    def steps(self, clues: Iterable[Clue]) -> Iterator[Move | Mistake]:
        for clue in clues:
            self.at = clue.at
            for _ in range(clue.times):
                step = self._meant_by(clue)
                yield step
                assert isinstance(step, Move), "A mistake ends the game."
                self._unmade.append(step)
                self.played += 1

    def _meant_by(self, clue: Clue) -> Move | Mistake:
        if clue.source is not None and clue.target is not None and not clue.team:
            return Move(clue.source, clue.target)
        # Only now does the position matter.
        for move in self._unmade:
            self._puzzle.make(self._cells, move)
            self._gap = move.source
        self._unmade.clear()
        return self._into_gap(clue) if clue.source is None else self._from(clue.source, clue)

    def _refusal(self, problem: str) -> Refusal:
        return Refusal(self.at, f"At move {self.played + 1}, {problem}")

    def _from(self, source: Place, clue: Clue) -> Move:
        if source not in self._board.places:
            return Move(source, source)
        piece = self._puzzle.piece(self._cells, source)
        if clue.team and piece and piece.team != clue.team:
            raise self._refusal(
                f"the frog on place {source} is not {self._naming.names[clue.team]}."
                " Write colours or jumps, and do not mix them."
            )
        if clue.target is not None:
            return Move(source, clue.target)
        to_gap = Move(source, self._gap)
        if not clue.way or (self._puzzle.has_teams and way_of(self._board, to_gap) == clue.way):
            return to_gap
        return self._heading(source, clue.way, piece.size if piece else 1)

    def _heading(self, source: Place, way: str, distance: int) -> Move:
        if isinstance(self._board, Row) and way in "EW":
            return Move(source, source + distance if way == "E" else source - distance)
        moves = (Move(source, pad) for pad in self._board.at_distance(source, distance))
        straight = [move for move in moves if way_of(self._board, move) == way]
        if len(straight) != 1:
            raise self._refusal("the direction leads to no one pad. Write jumps, such as 1>2.")
        return straight[0]

    def _into_gap(self, clue: Clue) -> Move | Mistake:
        legal = self._puzzle.moves_into(self._cells, self._gap)
        moves = [move for move in legal if self._fits(move, clue)]
        if len(moves) > 1:
            frogs = f"{self._naming.names[clue.team]} frogs" if clue.team else "frogs"
            raise self._refusal(
                f"two {frogs} can move. Write jumps instead of colours,"
                f" such as {write_jumps(self._board, moves[:1])}."
            )
        return moves[0] if moves else self._likeliest_try(clue)

    def _fits(self, move: Move, clue: Clue) -> bool:
        if clue.team and self._cells[move.source - 1] != clue.team:
            return False
        return not clue.way or way_of(self._board, move) == clue.way

    def _likeliest_try(self, clue: Clue) -> Move | Mistake:
        """What a pupil meant when nobody can move so: the nearest frog that faces the gap."""
        puzzle, board = self._puzzle, self._board
        frogs = puzzle.pieces(self._cells)
        tries = [move for at in frogs if self._fits(move := Move(at, self._gap), clue)]

        def goes_backwards(move: Move) -> bool:
            return puzzle.team_of(move) != frogs[move.source].team

        if not puzzle.by_team and not clue.way:
            near = (move for move in tries if board.distance(*move) <= 2 and way_of(board, move))
            tries = [move for move in near if not goes_backwards(move)]
        if tries:
            return min(tries, key=lambda move: (goes_backwards(move), board.distance(*move)))
        if not clue.team or clue.way:
            raise self._refusal("no frog can go that way. Write jumps, such as 4>3.")
        return Mistake(None, Fault.NOBODY_CAN_MOVE, Piece(team=clue.team))
