"""Swap, for the browser game."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property

from frogviz.families.play import PLACE, TARGET, Play, Way
from frogviz.families.swapping.wording import SwapWording
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Mistake, Move, Position
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.swapping.lanes import GAP, NO_CELL
from frogviz.puzzles.swapping.rules import Swap, SwapFault
from frogviz.puzzles.swapping.starts import swap

_TEAM_SIZES = range(1, 11)
_OCCASIONS = {
    "backwards": SwapFault.BACKWARDS,
    "far": SwapFault.TOO_FAR,
    "hole": SwapFault.OVER_NOTHING,
    "blocked": SwapFault.OVER_OWN_TEAM,
}


class SwapPlay(Play[Swap]):
    into_gap = True

    @cached_property
    def wording(self) -> SwapWording:
        return SwapWording(self.puzzle, self.words)

    def sizes(self) -> list[Swap]:
        if not self.puzzle.teams:
            return super().sizes()
        equal_teams = (replace(swap(size), first=self.puzzle.first) for size in _TEAM_SIZES)
        return sorted(dict.fromkeys([self.puzzle, *equal_teams]), key=lambda each: each.most_moves)

    def position_key(self) -> str:
        words = self.words
        return words.say(
            "{left_letter} is the {left} team, {right_letter} is the {right} team,"
            " and _ is the gap.",
            left=words.team(Team.LEFT),
            right=words.team(Team.RIGHT),
            left_letter=words.letter(Team.LEFT),
            right_letter=words.letter(Team.RIGHT),
        )

    @property
    def places(self) -> Sequence[Place]:
        return self.puzzle.board.pads

    @property
    def journey(self) -> int:
        return self._progress(self.puzzle.goal) - self._progress(self.puzzle.start)

    def _progress(self, position: Position) -> int:
        """Each step takes a left frog away from the first place, or a right frog towards it."""
        return sum(
            self.puzzle.board.distance(1, place) * (1 if frog.team is Team.LEFT else -1)
            for place, frog in self.puzzle.pieces(position).items()
        )

    @property
    def prompt(self) -> str:
        return self.words.say("Tap a frog to move it into the gap.")

    @property
    def layout(self) -> str:
        board = self.puzzle.board
        cells = [f"{{{place - 1}}}" if board.has_pad(place) else NO_CELL for place in board.places]
        return self.wording.position(cells)

    def way(self, move: Move) -> Way:
        board, lanes = self.puzzle.board, self.puzzle.lanes[move.target]
        lane = next((lane for lane in lanes if lane.source == move.source), None)
        if lane is None:
            return Way(0, gait=None, fault="far")
        if lane.over and not board.has_pad(lane.over):
            return Way(0, gait=None, fault="hole")
        letter = self.words.letter(lane.team) if self.puzzle.by_team else None
        way = Way(board.distance(*move), gait=lane.team, fault="backwards", letter=letter)
        if lane.over is None:
            return way
        return way._replace(over=lane.over - move.source, clears=Piece(team=lane.team.other))

    def before(self, move: Move) -> Position:
        team = self.puzzle.team_of(move)
        cells = {move.source: team, move.target: GAP}
        return [cells.get(place, team.other) for place in self.puzzle.board.places]

    def gait(self, piece: Piece) -> Hashable:
        return piece.team

    def landed(self, mover: Piece, host: Piece | None) -> Piece | None:
        return None if host else mover

    def is_home(self, place: Place, piece: Piece | None) -> bool:
        return piece == self.puzzle.piece(self.puzzle.goal, place)

    def sayings(self, piece: Piece | None) -> dict[str, str]:
        say = self.words.say
        if piece is None:
            return {"still": say("That is the gap. Tap a frog.")}
        faults = dict(_OCCASIONS)
        if self.puzzle.first not in (None, piece.team):
            faults["opening"] = SwapFault.WRONG_STARTER
        landing = say(
            "Place {place} is not the gap, and a frog can only land in the gap.", place=TARGET
        )
        return {"landing": landing} | {
            occasion: self.wording.reason(Mistake(None, fault, piece))
            for occasion, fault in faults.items()
        }

    def label(self, piece: Piece | None) -> str:
        if piece is None or piece.team is None:
            return self.words.say("Place {place}: the gap.", place=PLACE)
        team = self.words.team(piece.team)
        return self.words.say("Place {place}: {team} frog.", place=PLACE, team=team)

    def written(self, piece: Piece | None) -> str:
        return self.words.letter(piece.team) if piece and piece.team else GAP

    def trap(self, piece: Piece) -> dict[int, Piece] | None:
        """In a row, landing behind one of its own team walls in an opponent beyond them."""
        if not self.puzzle.is_row or piece.team is None:
            return None
        ahead = 1 if piece.team is Team.LEFT else -1
        return {ahead: piece, 2 * ahead: Piece(team=piece.team.other)}
