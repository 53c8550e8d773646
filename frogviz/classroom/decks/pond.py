"""A game on the pond, as pads and frogs that each keep one name from slide to slide."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from frogviz.classroom.decks.legibility import legible
from frogviz.classroom.decks.slide import LEAST_SIZE, SlidePicture, fit_box
from frogviz.families.tasks import position_alt, rings
from frogviz.figures.art.scenery import Pond, scenery
from frogviz.figures.kit import Kit, cached_in_kit
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import Box, Drawing, Role, Symbol, Use, bounds

SCENERY = "pond"
_LARGEST_SCALE = 1.55
"""In inches to a place."""
_SCENERY_UNITS_PER_INCH = 0.75
_REEDS, _FOREGROUND, _FAR_SHORE = 0.75, 0.3, 1.25
"""In inches: beside the open water, before it, and behind it when it has to hold many lines."""
_MOST_LABEL_SCALE, _SHRINKAGE = 2.6, 1.05
"""Larger numbers take more room, which makes the scale smaller by about this much."""


class _PondSprite(NamedTuple):
    """A pad, a frog or other part of the picture, with the name that it keeps between slides."""

    use: Use
    name: str
    alt: str = ""


class PondView:
    """Any moment of one game, in one area of a slide, with the pads fixed in place."""

    def __init__(
        self, kit: Kit, game: Game, area: Box, ceiling: float, *, numbers: bool = True
    ) -> None:
        """The scenery fills `area`. A tall stack may rise out of it, as far as `ceiling`."""
        self._game, self._puzzle, self._numbers = game, game.puzzle, numbers
        self._words, self._positions = kit.words, list(game.positions())
        self._ceiling = ceiling
        self._fit(kit, area)
        # Pad numbers are drawn larger to begin with, so that the stage leaves room for them.
        label_scale = LEAST_SIZE / (72 * self._scale * self._stage.number_size) * _SHRINKAGE
        if kit.label_scale < label_scale <= _MOST_LABEL_SCALE:
            self._fit(replace(kit, label_scale=round(label_scale, 1)), area)
        self._backdrop = _backdrop(kit, area, self._shore)

    def _fit(self, kit: Kit, area: Box) -> None:
        """Find the scale and the frame. Pads must lie on the water, but frogs may rise above it."""
        room = area.grown(-_REEDS * 0.8, -_FOREGROUND / 2)._replace(top=self._ceiling + 0.05)
        stage = stage_for(kit, self._puzzle, numbers=self._numbers)
        stage = stage.fitted(room.width / room.height, self._positions)
        box = stage.box(stage.headroom(self._positions) + stage.arrow_room).grown(0.1, 0.1)
        self._shore = area.top + (_FAR_SHORE if stage.seats.height else area.height / 2)
        pads, water = stage.box(0.4).grown(0.1, 0.1), room._replace(top=self._shore)
        scale = min(
            room.height / box.height,
            water.height / pads.height,
            water.width / pads.width,
            _LARGEST_SCALE,
        )
        frame = fit_box(box.width, box.height, room, scale)
        bottom = max(frame.bottom, (water.top + water.bottom + pads.height * scale) / 2)
        self._frame = frame._replace(top=bottom - frame.height, bottom=bottom)
        self._stage, self._box, self._scale = stage, box, scale

    @property
    def has_numbers(self) -> bool:
        """Whether every pad's number is large enough to be drawn."""
        numbers = self._stage.pad_numbers
        return len(legible(numbers, self._scale)) == len(numbers)

    def at(
        self,
        played: int = 0,
        arrows: Sequence[Move] = (),
        correct: bool | None = None,
        ringed: Sequence[Place] = (),
    ) -> list[SlidePicture]:
        """The position after this many moves, with arrows that `correct` ticks or crosses."""
        stage, position = self._stage, self._positions[played]
        overlay = rings(stage, position, ringed) if ringed else []
        overlay += (item for move in arrows for item in stage.move_arrow(position, move, correct))
        sprites = [*self._ground, *self._legible(self._frogs(played))]
        if overlay:
            sprites.append(_PondSprite(Use(Symbol("marks", overlay)), f"marks {played} {correct}"))
        alt = position_alt(self._words, self._puzzle, position, arrows)
        whole = Drawing([sprite.use for sprite in sprites], self._box)
        parts = [*self._ground_parts, *map(self._part, sprites[len(self._ground) :])]
        return [*self._backdrop, SlidePicture(whole, alt, self._frame, None, parts=parts)]

    def _legible(self, sprites: Iterable[_PondSprite]) -> Iterator[_PondSprite]:
        for sprite in sprites:
            for use in legible([sprite.use], self._scale):
                assert isinstance(use, Use)
                yield sprite._replace(use=use)

    @cached_property
    def _ground(self) -> list[_PondSprite]:
        """Whatever joins the pads, and then each pad with its number."""
        stage, board = self._stage, self._puzzle.board
        seats = {stage.seat(place): place for place in board.places}
        pads = [use for use in stage.pads() if use.symbol.role is Role.PAD]
        drawn: dict[Place, list[Use]] = {}
        for use in *pads, *stage.pad_numbers:
            seat = min(seats, key=lambda seat: math.dist(seat, (use.x, use.y)))
            drawn.setdefault(seats[seat], []).append(use)
        apart = {*pads, *stage.pad_numbers}
        lines = [item for item in stage.ground.items if item not in apart]
        sprites = [_PondSprite(Use(Symbol("lines", lines)), "lines")] if bounds(lines).width else []
        for place, uses in drawn.items():
            alt = self._words.say("Place {place}.", place=board.label(place))
            x, y = stage.seat(place)
            parts = tuple(
                use._replace(x=round(use.x - x, 6), y=round(use.y - y, 6)) for use in uses
            )
            pad = Use(_numbered_pad(stage.kit, parts), x, y)
            sprites.append(_PondSprite(pad, f"pad {place}", alt))
        return list(self._legible(sprites))

    @cached_property
    def _ground_parts(self) -> list[SlidePicture]:
        return list(map(self._part, self._ground))

    def _frogs(self, played: int) -> Iterator[_PondSprite]:
        piles = self._piles(played)
        for place, piece in self._puzzle.pieces(self._positions[played]).items():
            uses = list(_ungroup(self._stage.occupant(place, piece)))
            frogs = [use for use in uses if use.symbol.role is Role.FROG]
            # A tall pile is drawn short. Its top frogs have just jumped, so they are the ones seen.
            lowest, *riders = piles[place]
            seen = [*riders[::-1][: len(frogs) - 1], lowest]
            alt = self._describe(place, piece)
            for use, number in zip(frogs, seen, strict=True):
                yield _PondSprite(use, f"frog {number}", alt if number == lowest else "")
            yield from (_PondSprite(use, f"count {lowest}") for use in uses if use not in frogs)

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

    def _describe(self, place: Place, piece: Piece) -> str:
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

    def _part(self, sprite: _PondSprite) -> SlidePicture:
        """A sprite as a picture. It is drawn at the origin, so that like frogs share one."""
        frame, box, scale = self._frame, self._box, self._scale
        alone = sprite.use._replace(x=0.0, y=0.0)
        outline = alone.box.grown(0.02, 0.02)
        x = frame.left + (sprite.use.x - box.left) * scale
        y = frame.top + (sprite.use.y - box.top) * scale
        where = outline.under((scale, 0, 0, scale, x, y))
        return SlidePicture(Drawing([alone], outline), sprite.alt, where, None, sprite.name)


@cached_in_kit
def _numbered_pad(kit: Kit, parts: tuple[Use, ...]) -> Symbol:
    """A pad with its number. Puzzles share it, so that a PPTX draws it only once."""
    return Symbol("place", parts)


@cached_in_kit
def _backdrop(kit: Kit, area: Box, shore: float) -> list[SlidePicture]:
    """Scenery that fills `area`, with open water from `shore` down. Most slides share one."""
    water = Box(area.left + _REEDS, shore, area.right - _REEDS, area.bottom - _FOREGROUND)
    unit = _SCENERY_UNITS_PER_INCH
    pond = Pond(*(box.under((unit, 0, 0, unit, 0, 0)) for box in (water, area)))
    items = scenery(kit, pond)
    picture = SlidePicture(Drawing(items, pond.box), "", area, "background", SCENERY)
    return [picture] if items else []


def _ungroup(use: Use) -> Iterator[Use]:
    """Each frog of a stack, from the top, and its count."""
    if use.symbol.role is not Role.STACK:
        yield use
        return
    for part in use.symbol.items:
        assert isinstance(part, Use)
        x, y = use.x + part.x * use.scale, use.y + part.y * use.scale
        yield from _ungroup(part._replace(x=x, y=y, scale=part.scale * use.scale))
