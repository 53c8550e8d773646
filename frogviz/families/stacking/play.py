"""Stacking, for the browser game."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from frogviz.families.play import DISTANCE, PLACE, SOURCE, TARGET, Pathway, Play
from frogviz.families.stacking.wording import StackingWording
from frogviz.figures.stages.stage import MOST_PILED
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import sentences


class StackingPlay(Play[Stacking]):
    wording: StackingWording

    @cached_property
    def _frogs(self) -> int:
        return sum(self.puzzle.sizes)

    def position_key(self) -> str:
        return self.words.say(
            "A number is a stack of that many frogs, a dot is an empty pad, and a dash is no pad."
        )

    @property
    def places(self) -> Sequence[Place]:
        return self.puzzle.board.places

    @property
    def prompt(self) -> str:
        say = self.words.say
        if self.puzzle.board.edges:
            return say("Tap a frog, then tap where it lands. A stack of 2 jumps 2 steps.")
        return say("Tap a frog, then tap where it lands. A stack of 2 jumps 2 places.")

    @property
    def stuck(self) -> str:
        if not self.puzzle.target:
            return super().stuck
        return self.words.say(
            "Stuck! The frogs must all finish on pad {pad}, with the toad. Undo, and try another"
            " way.",
            pad=self.puzzle.board.label(self.puzzle.target),
        )

    @property
    def position_template(self) -> str:
        has_pad = self.puzzle.board.has_pad
        return " ".join(f"{{{place - 1}}}" if has_pad(place) else "-" for place in self.places)

    def way(self, move: Move) -> Pathway:
        distance = self.puzzle.board.distance(*move)
        return Pathway(distance, gaits=(distance,), fault="distance")

    def position_before(self, move: Move) -> Position:
        jumpers = Piece(self.puzzle.board.distance(*move))
        return [jumpers if place == move.source else Piece() for place in self.places]

    def gait(self, piece: Piece) -> Hashable:
        return "toad" if piece.toad else piece.size

    def land(self, mover: Piece, host: Piece | None) -> Piece | None:
        if host is None or mover.toad or mover.size >= self.puzzle.board.size:
            return None
        two_queens = mover.queen is not None and host.queen is not None
        if two_queens or mover.size + host.size > self._frogs:
            return None
        cells = [mover, host]
        self.puzzle.make(cells, Move(1, 2))
        stack = cells[1]
        # Below the frogs that are drawn, one depth of burial is as bad as another.
        return stack._replace(queen=min(stack.queen, MOST_PILED - 1)) if stack.queen else stack

    def is_home(self, place: Place, piece: Piece | None) -> bool:
        return piece is None or (piece.size == self._frogs and not piece.queen)

    def sayings(self, piece: Piece | None) -> dict[str, str]:
        say = self.words.say
        if piece is None:
            return {"still": say("There is no frog on place {place}.", place=SOURCE)}
        if piece.toad:
            return dict.fromkeys(("still", "distance"), say("The lazy toad never moves."))
        return {
            "chosen": sentences(self._reach(piece.size), say("Tap where it lands.")),
            "still": sentences(self._reach(piece.size), say("There is no frog there to land on.")),
            "distance": self.wording.wrong_distance(piece.size, DISTANCE),
            "landing": say("Place {place} is empty, and frogs must land on frogs.", place=TARGET),
        }

    def _reach(self, frogs: int) -> str:
        if self.puzzle.board.edges:
            return self.words.plural(
                "One frog jumps {count} step.", "A stack of {count} jumps {count} steps.", frogs
            )
        return self.words.plural(
            "One frog jumps {count} place.", "A stack of {count} jumps {count} places.", frogs
        )

    def label(self, piece: Piece | None) -> str:
        say, plural = self.words.say, self.words.plural
        if piece is None:
            return say("Place {place}: empty.", place=PLACE)
        frogs = plural(
            "Place {place}: {count} frog.", "Place {place}: {count} frogs.", piece.size, place=PLACE
        )
        toad = say("The toad is here.") if piece.toad else ""
        queen = "" if piece.queen is None else say("The queen is here.")
        return sentences(frogs, toad, queen)

    def write_piece(self, piece: Piece | None) -> str:
        return str(piece.size) if piece else "."

    def trap(self, piece: Piece) -> dict[int, Piece] | None:
        return {} if piece.queen else None

    def lost_reason(self, piece: Piece) -> str | None:
        if not piece.queen:
            return None
        return self.words.say("The queen is buried under other frogs, and must finish on top.")
