"""Positions on a slide, as pads and frogs that each keep one name through a game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from frogviz.classroom.decks.slide import LARGEST_PLACE, SCENERY, Placed
from frogviz.classroom.handouts import in_a_line
from frogviz.families import family_of
from frogviz.figures.art.scenery import scenery
from frogviz.figures.kit import Kit
from frogviz.figures.page.arrangement import pond_round
from frogviz.figures.page.canvas import grow_to_aspect
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import Box, Drawing, Item, Symbol, Use, bounds

_LEAST_SKY = 1.1
_GROUPS = ("stack", "pile")
"""The symbols that hold several frogs."""


class _Thing(NamedTuple):
    use: Use
    name: str
    alt: str = ""


class Scenes:
    """Any moment of one game in one room, with the pads fixed in place."""

    def __init__(self, kit: Kit, game: Game, room: Box) -> None:
        self._game, self._puzzle, self._room = game, game.puzzle, room
        self._words, self._positions = kit.words, list(game.positions())
        self._wording = family_of(game.puzzle).wording(kit.words)
        aspect = room.width / room.height
        # Numbers grow as a row gets longer, so that they stay readable from the back.
        emphasis = min(1.6, max(1.0, game.puzzle.board.size / 10))
        kit = replace(kit, emphasis=emphasis if in_a_line(game.puzzle) else 1.0)
        self._stage = stage = stage_for(kit, game.puzzle).fitted(aspect, self._positions)
        arrows = stage.arrow_room if game.moves or game.mistake else 0
        needed = stage.box(stage.headroom(self._positions) + arrows).grown(0.15, 0.1)
        self._pond = pond_round(stage, needed)
        box = self._pond.box
        if not in_a_line(game.puzzle):
            # A board is tall already, and a whole sky would make its frogs small.
            box = box._replace(top=min(needed.top, self._pond.pads.top - _LEAST_SKY))
        box = grow_to_aspect(box, aspect)
        spare = max(0.0, room.width / LARGEST_PLACE - box.width) / 2
        self._box = box.grown(spare, spare / aspect)

    def at(
        self, played: int = 0, arrows: Sequence[Move] = (), *, right: bool | None = None
    ) -> list[Placed]:
        """The position after this many moves, with arrows that `right` ticks or crosses."""
        position = self._positions[played]
        things = [*self._ground, *self._frogs(played)]
        marks = [item for move in arrows for item in self._stage.move_arrow(position, move, right)]
        if marks:
            things.append(_Thing(Use(Symbol("arrows", marks)), f"arrows {played} {right}"))
        alt = self._words.say("Position {position}.", position=self._wording.position(position))
        whole = Drawing([thing.use for thing in things], self._box)
        parts = list(map(self._part, things))
        return [*self._scenery, Placed(whole, alt, self._room, parts=parts)]

    @cached_property
    def _scenery(self) -> list[Placed]:
        items = scenery(self._stage.kit, self._pond._replace(box=self._box))
        return [Placed(Drawing(items, self._box), "", self._room, SCENERY)] if items else []

    @cached_property
    def _ground(self) -> list[_Thing]:
        """Whatever joins the pads, and then each pad with its number."""
        stage, board = self._stage, self._puzzle.board
        seats = {stage.seat(place): place for place in board.places}
        pads = [use for use in stage.pads() if use.symbol.name in ("pad", "water")]
        drawn: dict[Place, list[Item]] = {}
        for use in *pads, *stage.pad_numbers:
            seat = min(seats, key=lambda seat: math.dist(seat, (use.x, use.y)))
            drawn.setdefault(seats[seat], []).append(use)
        apart = {*pads, *stage.pad_numbers}
        lines = [item for item in stage.ground.items if item not in apart]
        things = [_Thing(Use(Symbol("lines", lines)), "lines")] if bounds(lines).width else []
        for place, items in drawn.items():
            alt = self._words.say("Place {place}.", place=board.label(place))
            things.append(_Thing(Use(Symbol("place", items)), f"pad {place}", alt))
        return things

    def _frogs(self, played: int) -> Iterator[_Thing]:
        piles = self._piles(played)
        for place, piece in self._puzzle.pieces(self._positions[played]).items():
            uses = list(_ungrouped(self._stage.occupant(place, piece)))
            frogs = [use for use in uses if use.symbol.name.startswith("frog")]
            # A tall pile is drawn short. Its top frogs have just jumped, so they are the ones seen.
            lowest, *riders = piles[place]
            seen = [*riders[::-1][: len(frogs) - 1], lowest]
            alt = self._described(place, piece)
            for use, number in zip(frogs, seen, strict=True):
                yield _Thing(use, f"frog {number}", alt if number == lowest else "")
            yield from (_Thing(use, f"count {lowest}") for use in uses if use not in frogs)

    def _piles(self, played: int) -> dict[Place, list[int]]:
        """The frogs on each place, from the bottom, numbered as they started."""
        piles: dict[Place, list[int]] = {}
        first = 1
        for place, piece in self._puzzle.pieces(self._puzzle.start).items():
            piles[place] = list(range(first, first + piece.size))
            first += piece.size
        for source, target in self._game.moves[:played]:
            piles.setdefault(target, []).extend(piles.pop(source))
        return piles

    def _described(self, place: Place, piece: Piece) -> str:
        words, label = self._words, self._puzzle.board.label(place)
        if piece.team:
            return words.say(
                "A frog of the {team} team on place {place}.",
                team=words.team(piece.team),
                place=label,
            )
        return words.plural(
            "{count} frog on place {place}.",
            "{count} frogs on place {place}.",
            piece.size,
            place=label,
        )

    def _part(self, thing: _Thing) -> Placed:
        """Drawn at the origin, so that every frog of one kind shares one picture."""
        room, box, scale = self._room, self._box, self._room.width / self._box.width
        alone = thing.use._replace(x=0.0, y=0.0)
        outline = alone.box.grown(0.02, 0.02)
        x = room.left + (thing.use.x - box.left) * scale
        y = room.top + (thing.use.y - box.top) * scale
        where = outline.under((scale, 0, 0, scale, x, y))
        return Placed(Drawing([alone], outline), thing.alt, where, thing.name)


def _ungrouped(use: Use) -> Iterator[Use]:
    """Each frog of a stack, from the top, and its count."""
    if not use.symbol.name.startswith(_GROUPS):
        yield use
        return
    for part in use.symbol.items:
        assert isinstance(part, Use)
        x, y = use.x + part.x * use.scale, use.y + part.y * use.scale
        yield from _ungrouped(part._replace(x=x, y=y, scale=part.scale * use.scale))
