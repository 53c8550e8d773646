"""A game as an animation: still pads, seated frogs, and one frog or stack in the air."""

from collections.abc import Iterator

from frogviz import limits
from frogviz.figures.animation.flight import TILT, Flight, flight, hop
from frogviz.figures.animation.scoreboard import Scoreboard
from frogviz.figures.diagrams.time_diagram import TimeDiagram
from frogviz.figures.framing import paragraph, text_size
from frogviz.figures.stages.stage import ARROW_ROOM, Stage
from frogviz.puzzles.board import Place
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.story import Story
from frogviz.scene.model import FRAME_MS, Box, Drawing, Frame, Item, Symbol, Use

# In frames, at normal speed.
_START_HOLD, _REST, _END_HOLD = 30, 3, 60
_NARROWEST = 5.0


class Hopping:
    """`drawing` is everything that never moves, and `frames()` is the rest."""

    def __init__(
        self, stage: Stage, told: Story, caption: str, speed: float, diagram: TimeDiagram | None
    ) -> None:
        kit, game = stage.kit, told.game
        fix = "Animate a shorter game."
        limits.check_size("moves", len(game.moves), limits.FRAMES // 4, fix)
        self._game, self._speed = game, speed
        self._stage = stage
        self._flights: list[Flight] = []
        headroom = stage.headroom([game.position])
        for position, move in zip(game.positions(), game.moves, strict=False):
            self._flights.append(planned := flight(stage, position, move))
            headroom = max(headroom, self._reach(position, move, planned))
        frames = sum(self._frames_for(planned.frames, 2) + 1 for planned in self._flights)
        limits.check_size("frames", frames, limits.FRAMES, f"{fix[:-1]}, or raise the speed.")

        ending: list[Item] = []
        if wrong := game.wrong_move:
            ending += stage.move_arrow(game.position, wrong, right=False)
            headroom = max(headroom, stage.headroom([game.position]) + ARROW_ROOM)
        box = stage.box(headroom + 0.1)
        box = box.grown(max(0.25, (_NARROWEST - box.width) / 2), 0.05)
        self._flyer = stage.board.size + 1
        self._growth: list[Use] = []
        self._board = Scoreboard(kit, game, box, self._flyer + 3 + len(game.moves))
        fixed, box = [Use(stage.ground), *self._board.fixed], self._board.box
        if caption:
            colour = kit.theme.wrong if game.mistake else None
            words = paragraph(kit, caption, box, text_size(box), colour)
            # A verdict waits for the end, but "no solution" must show in the first frame too.
            (ending if told.status == game.status else fixed).extend(words.items)
            box = words.box
        hops = Drawing(fixed, box)
        self.drawing = self._beside(hops, diagram) if diagram else hops
        self._ending = Use(Symbol("ending", ending)) if ending else None

    def _beside(self, hops: Drawing, grown: TimeDiagram) -> Drawing:
        """Put the time diagram to the right, to grow by a line with each move."""
        scale = min(0.7, max(0.4, hops.box.width / grown.box.height))
        top = (hops.box.top + hops.box.bottom - grown.box.height * scale) / 2
        x, y = hops.box.right - grown.box.left * scale, top - grown.box.top * scale
        self._growth = [Use(Symbol("line", step), x, y, scale) for step in grown.steps]
        right, bottom = x + grown.box.right * scale, y + grown.box.bottom * scale
        box = Box(hops.box.left, min(hops.box.top, top), right, max(hops.box.bottom, bottom))
        return Drawing([*hops.items, Use(Symbol("diagram", grown.fixed), x, y, scale)], box)

    def _frames_for(self, frames: int, fewest: int) -> int:
        return max(fewest, round(frames / self._speed))

    def _reach(self, position: Position, move: Move, planned: Flight) -> float:
        """How far above the top line of pads a flight goes."""
        line = min(self._stage.board.seat(place)[1] for place in move)
        # The highest point of a parabola on a slope.
        apex = (planned.perch + 4 * planned.lift) ** 2 / (16 * planned.lift)
        return (
            apex + self._stage.stature(self._game.puzzle.piece(position, move.source)) + 0.1 - line
        )

    def _airborne(self, position: Position, move: Move, planned: Flight) -> Iterator[Use]:
        stage, piece = self._stage, self._game.puzzle.piece(position, move.source)
        assert piece
        leftwards = move.target < move.source
        flyer = stage.occupant(move.source, piece, leaping=True, leftwards=leftwards)
        (x0, y0), (x1, y1) = map(stage.board.seat, move)
        # A tall stack stays upright, so that its count can be read.
        tilt = 0 if piece.size > 1 else TILT * min(1, planned.lift + 0.2)
        for along, height, climb in hop(self._frames_for(planned.frames, 2)):
            x = x0 + (x1 - x0) * along
            # Up or down a board, bow out to go round the frog between.
            x += (x0 == x1) * planned.lift * height * (-0.6 if leftwards else 0.6)
            y = y0 + (y1 - planned.perch - y0) * along - planned.lift * height
            angle = round(tilt * climb * (1 if leftwards else -1))
            yield Use(flyer.symbol, x, y, 1.0, flyer.flip, angle)

    def _seated(self, position: Position, place: Place, *, leftwards: bool = False) -> Use | None:
        piece = self._game.puzzle.piece(position, place)
        return self._stage.occupant(place, piece, leftwards=leftwards) if piece else None

    def frames(self) -> Iterator[Frame]:
        stage, game, flyer = self._stage, self._game, self._flyer
        scores = self._board.updates()
        position = game.puzzle.start
        changes = {place: self._seated(position, place) for place in stage.board.places}
        for time in range(len(game.moves) + 1):
            is_last = time == len(game.moves)
            hold = _START_HOLD if time == 0 else _REST
            if is_last and not self._ending:
                hold = _END_HOLD
            elif is_last:
                hold = max(hold, 4 * _REST)
            hold = self._frames_for(hold, 1)
            if time and hold > 1:
                # The score follows a frame later, so that no frame spans both it and the frog.
                yield Frame(changes, FRAME_MS)
                changes, hold = {}, hold - 1
            changes |= next(scores)
            if self._growth:
                changes[flyer + 2 + time] = self._growth[time]
            yield Frame(changes, FRAME_MS * hold)
            if is_last:
                break
            move = game.moves[time]
            changes = {move.source: None}
            for airborne in self._airborne(position, move, self._flights[time]):
                yield Frame(changes | {flyer: airborne}, FRAME_MS)
                changes = {}
            position = game.puzzle.after(position, move)
            landed = self._seated(position, move.target, leftwards=move.target < move.source)
            changes = {flyer: None, move.target: landed}
        if self._ending:
            ending: dict[int, Use | None] = {flyer + 1: self._ending}
            for line in self._growth[len(game.moves) + 1 :]:
                ending[0] = line
            yield Frame(ending, FRAME_MS * self._frames_for(2 * _END_HOLD, 1))
