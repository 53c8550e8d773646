"""Swap, for the browser game."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import cast

from frogviz.families.play import PLACE, TARGET, Pathway, Play
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Mistake, Move, Position
from frogviz.puzzles.pieces import Piece, Team
from frogviz.puzzles.rule_book import Law
from frogviz.puzzles.swapping.lanes import GAP, NO_CELL
from frogviz.puzzles.swapping.rules import Swap, SwapFault
from frogviz.puzzles.swapping.starts import facing_teams

_LARGEST_TEAM, _LARGEST_TEAM_UNDER_HOUSE_RULES = 10, 5
_POSITIONS_SEARCHED_QUICKLY = 300_000
_OCCASIONS = {
    "landing": (SwapFault.NOT_THE_GAP, Law(0)),
    "backwards": (SwapFault.BACKWARDS, Law.FORWARDS),
    "far": (SwapFault.TOO_FAR, Law(0)),
    "overNothing": (SwapFault.OVER_NOTHING, Law.NO_GAP_JUMPED),
    "blocked": (SwapFault.OVER_OWN_TEAM, Law.USUAL_MOVES | Law.NO_TEAMMATE_JUMPED),
    "forbidden": (SwapFault.AGAINST_HOUSE_RULES, Law(0)),
}
"""The fault to name on each occasion, and the laws under which that is known to be the reason."""


class SwapPlay(Play[Swap]):
    into_gap = True

    def sizes(self) -> list[Swap]:
        if not self.puzzle.teams:
            return super().sizes()
        rules = self.puzzle.house_rules
        largest = _LARGEST_TEAM_UNDER_HOUSE_RULES if rules.clauses else _LARGEST_TEAM
        equal_teams = (
            replace(facing_teams(size, size, rules), first=self.puzzle.first)
            for size in range(1, largest + 1)
        )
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
    def seeks_shortest(self) -> bool:
        puzzle = self.puzzle
        if not puzzle.is_row or puzzle.has_one_length:
            return False
        # The other search needs a game that cannot go round in circles.
        return puzzle.arrangements <= _POSITIONS_SEARCHED_QUICKLY or puzzle.can_repeat

    @property
    def journey(self) -> int | None:
        if self.puzzle.can_repeat:
            return None
        return self._progress(self.puzzle.goal) - self._progress(self.puzzle.start)

    def _progress(self, position: Position) -> int:
        """A sum that each move raises by its length, since the teams go opposite ways."""
        return sum(
            self.puzzle.board.distance(1, place) * (1 if frog.team is Team.LEFT else -1)
            for place, frog in self.puzzle.pieces(position).items()
        )

    @property
    def prompt(self) -> str:
        if self.puzzle.house_rules.gaps > 1:
            return self.words.say("Tap a frog, then tap the gap where it lands.")
        return self.words.say("Tap a frog to move it into the gap.")

    @property
    def position_template(self) -> str:
        board = self.puzzle.board
        cells = [f"{{{place - 1}}}" if board.has_pad(place) else NO_CELL for place in board.places]
        return self.wording.position(cells)

    def way(self, move: Move) -> Pathway:
        lanes = [lane for lane in self.puzzle.lanes[move.target] if lane.source == move.source]
        distance = self.puzzle.board.distance(*move)
        if not lanes:
            is_near = self.puzzle.is_row and distance <= self.puzzle.house_rules.longest_move
            return Pathway(0, gaits=(), fault="forbidden" if is_near else "far")
        return Pathway(
            distance,
            gaits=tuple(lane.team for lane in lanes),
            fault="backwards",
            over=tuple(place - move.source for place in lanes[0].between),
            clears=tuple(
                tuple(self.puzzle.piece(cell, 1) for cell in lane.clears) for lane in lanes
            ),
            letter=self.words.letter(lanes[0].team) if self.puzzle.is_written_in_letters else None,
        )

    def position_before(self, move: Move) -> Position:
        return [GAP if place == move.target else Team.LEFT for place in self.puzzle.board.places]

    def gait(self, piece: Piece) -> Hashable:
        return piece.team

    def land(self, mover: Piece, host: Piece | None) -> Piece | None:
        return None if host else mover

    def is_home(self, place: Place, piece: Piece | None) -> bool:
        return piece == self.puzzle.piece(self.puzzle.goal, place)

    def sayings(self, piece: Piece | None) -> dict[str, str]:
        say = self.words.say
        if piece is None and self.puzzle.house_rules.gaps > 1:
            return {"still": say("That is a gap. Tap a frog.")}
        if piece is None:
            return {"still": say("That is the gap. Tap a frog.")}
        faults = {
            occasion: fault if self.puzzle.house_rules.keep(laws) else SwapFault.AGAINST_HOUSE_RULES
            for occasion, (fault, laws) in _OCCASIONS.items()
        }
        if self.puzzle.first not in (None, piece.team):
            faults["opening"] = SwapFault.WRONG_STARTER
        # The browser fills in the target, so a field stands for its number.
        move = Move(0, cast(Place, TARGET))
        return {"chosen": say("Tap where it lands.")} | {
            occasion: self.wording.reason(Mistake(move, fault, piece))
            for occasion, fault in faults.items()
        }

    def label(self, piece: Piece | None) -> str:
        if piece is None and self.puzzle.house_rules.gaps > 1:
            return self.words.say("Place {place}: empty.", place=PLACE)
        if piece is None or piece.team is None:
            return self.words.say("Place {place}: the gap.", place=PLACE)
        team = self.words.team(piece.team)
        return self.words.say("Place {place}: {team} frog.", place=PLACE, team=team)

    def write_piece(self, piece: Piece | None) -> str:
        return self.words.letter(piece.team) if piece and piece.team else GAP

    def trap(self, piece: Piece) -> dict[int, Piece] | None:
        # A frog that lands behind a teammate walls in an opponent just beyond them.
        if not self.puzzle.closing_up_loses or piece.team is None:
            return None
        ahead = 1 if piece.team is Team.LEFT else -1
        return {ahead: piece, 2 * ahead: Piece(team=piece.team.other)}
