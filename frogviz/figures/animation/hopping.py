"""The frogs in motion: a crouch, a leap over its shadow, and a landing that rocks the pad."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from frogviz.figures.animation.flight import TILT, Flight, flight, hop
from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.animation.timing import Beat
from frogviz.figures.art import effects
from frogviz.figures.emphasis import weighed
from frogviz.figures.kit import Kit
from frogviz.figures.options import SLOWEST
from frogviz.figures.stages.stage import Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import Symbol, Use

_CROUCH_FRAMES, _LANDING_FRAMES = 2, 2
_DIP = 0.045
_FLYER, _SHADOW = Layer.FLYER.slot(), Layer.SHADOW.slot()
_NEAR = 2
"""In places. Two stacks that are further apart cannot overlap."""


class HopFrames(NamedTuple):
    """One move, from the crouch until the water is calm again."""

    crouch: Beat
    in_air: list[Changes]
    """One for each frame."""
    landing: list[Beat]


def _frames(planned: Flight, speed: float) -> int:
    return max(2, round(planned.frames / max(speed, SLOWEST)))


def highlighted(kit: Kit, beats: Iterable[Beat]) -> Iterator[Beat]:
    """The same beats, with each frog as heavy or as quiet as the kit's highlight has it then."""
    if not (highlight := kit.commentary.highlight):
        yield from beats
        return
    time, seats, seated = 0, highlight.seats, dict[Place, Use | None]()
    for beat in beats:
        changes = dict(beat.changes)
        if beat.cue == "take-off":
            time += 1
            turning = (at for at in seated if ((time, at) in seats) != ((time - 1, at) in seats))
            changes = {Layer.FROGS.slot(at): seated[at] for at in turning} | changes
        for slot, use in changes.items():
            if place := Layer.FROGS.index_of(slot):
                seated[place] = use
            if use and (place or slot in (_FLYER, _SHADOW)):
                is_lit = (time, place) in seats if place else time in highlight.moves
                changes[slot] = weighed(kit, use, is_lit)
        yield beat._replace(changes=changes)


class Hopping:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._kit, self._game = stage, stage.kit, game
        self._hop = cache(self._new_hop)  # A swap makes the same few hops again and again.
        self._flights: list[Flight] = []
        self.headroom = stage.headroom([game.position])
        """How far above the top line of pads any frog goes."""
        for position, move in zip(game.positions(), game.moves, strict=False):
            self._flights.append(planned := flight(stage, position, move))
            self.headroom = max(self.headroom, self._reach(position, move, planned))

        # Pads dip, so neither they nor their numbers can be part of the still picture.
        on_seats = {(pad.x, pad.y): pad for pad in stage.pads()}
        self._pads = {place: on_seats[stage.seat(place)] for place in stage.board.pads}
        lifted = {*self._pads.values(), *stage.pad_numbers}
        self.fixed = [item for item in stage.ground.items if item not in lifted]

    def start(self) -> Changes:
        pieces = self._game.puzzle.pieces(self._game.puzzle.start)
        numbers = Symbol("numbers", self._stage.pad_numbers)
        return {
            Layer.NUMBERS.slot(): Use(numbers) if numbers.items else None,
            **{Layer.PADS.slot(place): pad for place, pad in self._pads.items()},
            **{Layer.FROGS.slot(at): self._stage.occupant(at, who) for at, who in pieces.items()},
        }

    def frames_in_air(self, speed: float) -> int:
        return sum(_frames(planned, speed) for planned in self._flights)

    def hops(self, speed: float) -> Iterator[HopFrames]:
        game, stage = self._game, self._stage
        position = game.puzzle.start
        seated = dict(zip(game.puzzle.pieces(position), stage.occupants(position), strict=True))
        for move, planned in zip(game.moves, self._flights, strict=True):
            jumpers, hosts = self._piece(position, move.source), seated.get(move.target)
            position = game.puzzle.after(position, move)
            landed = self._piece(position, move.target)
            del seated[move.source]
            seated[move.target] = stage.occupant(
                move.target, landed, leftwards=stage.goes_left(move)
            )
            frames = _frames(planned, speed)
            yield self._hop(
                move, planned._replace(frames=frames), jumpers, hosts, seated[move.target]
            )

    def _new_hop(
        self, move: Move, planned: Flight, jumpers: Piece, hosts: Use | None, landed: Use
    ) -> HopFrames:
        ready = self._stage.occupant(move.source, jumpers, leftwards=self._stage.goes_left(move))
        source = Layer.FROGS.slot(move.source)
        crouch = Beat({source: effects.crouched(self._kit, ready)}, elastic=_CROUCH_FRAMES)
        in_air = list(self._airborne(jumpers, move, planned))
        in_air[0][source] = None
        if hosts:
            self._make_way(move.target, hosts, in_air[1:])
        return HopFrames(crouch, in_air, self._landing(move.target, landed))

    def _make_way(self, place: Place, hosts: Use, frames: list[Changes]) -> None:
        """Hide the count of the stack that is landed on, once the jumpers would overlap it."""
        for changes in frames:
            flyer = changes[_FLYER]
            if flyer and abs(flyer.x - hosts.x) < _NEAR and effects.hides_count(flyer, hosts):
                bare = effects.uncounted(self._kit, hosts.symbol)
                changes[Layer.FROGS.slot(place)] = hosts._replace(symbol=bare)
                return

    def _piece(self, position: Position, place: Place) -> Piece:
        piece = self._game.puzzle.piece(position, place)
        assert piece
        return piece

    def _reach(self, position: Position, move: Move, planned: Flight) -> float:
        """How far above the top line of pads this move takes its frogs."""
        stage = self._stage
        below_top = min(stage.seat(place)[1] for place in move) - stage.seats.top
        # The highest point of a parabola on a slope.
        apex = (planned.perch + 4 * planned.lift) ** 2 / (16 * planned.lift)
        return apex + stage.stature(self._piece(position, move.source)) + 0.1 - below_top

    def _airborne(self, piece: Piece, move: Move, planned: Flight) -> Iterator[Changes]:
        stage = self._stage
        flyer = stage.occupant(move.source, piece, leaping=True, leftwards=stage.goes_left(move))
        way = -1 if stage.goes_left(move) else 1
        (x0, y0), (x1, y1) = map(stage.seat, move)
        # Straight up or down the picture, bow out to go round whoever is between.
        bow = 0.6 * way * planned.lift if x0 == x1 else 0
        # A tall stack stays upright, so that its count can be read.
        tilt = 0 if piece.size > 1 else TILT * min(1, planned.lift + 0.2)
        water = self._kit.theme.waterside
        shadow = effects.shadow(self._kit, water.shadow) if water else None
        for along, height, climb in hop(planned.frames):
            x, below = x0 + (x1 - x0) * along + bow * height, y0 + (y1 - y0) * along
            above = planned.perch * along + planned.lift * height
            angle = round(-way * tilt * climb)
            changes: Changes = {_FLYER: Use(flyer.symbol, x, below - above, *flyer[3:5], angle)}
            if shadow:
                changes[_SHADOW] = Use(shadow, x, below, 1.0 if above < 0.6 else 0.8)
            yield changes

    def _landing(self, place: Place, seated: Use) -> list[Beat]:
        kit, pad = self._kit, self._pads[place]
        frog_slot, pad_slot = Layer.FROGS.slot(place), Layer.PADS.slot(place)
        down: Changes = {
            _FLYER: None,
            _SHADOW: None,
            frog_slot: effects.lowered(kit, effects.crouched(kit, seated), _DIP),
            pad_slot: effects.lowered(kit, pad, _DIP),
        }
        up: Changes = {frog_slot: seated, pad_slot: pad}
        beats = [Beat(down, elastic=_LANDING_FRAMES), Beat(up, elastic=1)]
        if water := kit.theme.waterside:
            beats += [Beat({}, elastic=1), Beat({Layer.RIPPLE.slot(): None}, elastic=1)]
            for index in range(len(effects.RIPPLES)):
                ring = pad._replace(symbol=effects.ripple(kit, water.glint, pad.symbol, index))
                beats[index].changes[Layer.RIPPLE.slot()] = ring
        return beats
