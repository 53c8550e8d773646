"""A whole animation: the hops, with the score, the diagram and the verdict kept in step."""

from collections.abc import Iterator
from itertools import repeat

from frogviz import limits
from frogviz.figures.animation import flourish
from frogviz.figures.animation.growth import Growth
from frogviz.figures.animation.hopping import Hopping
from frogviz.figures.animation.scoreboard import Scoreboard
from frogviz.figures.animation.slots import Beat, Changes, Layer, paced
from frogviz.figures.options import Options
from frogviz.figures.page.arrangement import arrange
from frogviz.figures.page.captions import add_caption
from frogviz.figures.stages.stage import ARROW_ROOM, Stage
from frogviz.puzzles.game import Game
from frogviz.scene.model import Box, Drawing, Frame, Item, Symbol, Use

# In frames, at normal speed.
_START_HOLD, _PAUSE, _END_HOLD = 30, 10, 60
_NARROWEST = 6.4


class Show:
    """`drawing` is everything that never moves, and `frames()` is the rest."""

    def __init__(
        self, stage: Stage, game: Game, verdict: str, options: Options, growth: Growth | None
    ) -> None:
        limits.check_size("moves", len(game.moves), limits.FRAMES // 4, "Animate a shorter game.")
        self._kit, self._game, self._verdict = stage.kit, game, verdict
        self._speed = options.speed or 1
        if not growth:
            stage = stage.fitted(options.aspect, [game.position])
        self._hopping = Hopping(stage, game, self._speed)
        self._flourish = flourish.flourish(stage, game) if game.status == "solved" else []
        ending: list[Item] = []
        if game.wrong_move:
            ending += stage.move_arrow(game.position, game.wrong_move, right=False)
        at_end = stage.headroom([game.position]) + (ARROW_ROOM if ending else flourish.HEADROOM)
        box = stage.box(max(self._hopping.headroom, at_end) + 0.1)
        # Unless a canvas sets the shape, words get a good line and the picture fits a screen.
        width = _NARROWEST if options.aspect else max(_NARROWEST, 1.4 * box.height)
        box = box.grown(max(0.1, (width - box.width) / 2), 0)

        box, self.pond, self.diagram = arrange(
            stage, box, options, growth, lambda above: self._words(above)[1].box
        )
        self._score, words = self._words(box)
        parts = self._hopping, self.diagram, self._score
        self.drawing = Drawing([item for part in parts if part for item in part.fixed], words.box)
        ending += words.items
        self._ending = Use(Symbol("ending", ending)) if ending else None

    def _words(self, above: Box) -> tuple[Scoreboard | None, Drawing]:
        """The score, and under it the verdict, which waits for the end."""
        kit, game = self._kit, self._game
        score = Scoreboard(kit, game, above) if kit.captions else None
        colour = kit.theme.wrong if game.mistake else None
        return score, add_caption(
            kit, Drawing([], score.box if score else above), self._verdict, colour
        )

    def frames(self) -> Iterator[Frame]:
        return paced(self._beats(), self._speed)

    def _beats(self) -> Iterator[Beat]:
        scores: Iterator[Changes] = self._score.updates() if self._score else repeat({})
        lines: Iterator[Changes] = self.diagram.updates() if self.diagram else repeat({})
        yield Beat(self._hopping.start() | next(scores) | next(lines), _START_HOLD)
        for beats in self._hopping.moves():
            yield from beats
            # Each has a frame of its own, because a frame costs the rectangle round its changes.
            if self.diagram:
                yield Beat(next(lines), 1)
                yield Beat(next(scores), 1)
            else:
                yield Beat(next(scores), 2)
        yield from self._flourish
        if self._ending:
            yield Beat({}, _PAUSE)
            yield Beat({Layer.ENDING.slot(): self._ending} | next(lines, {}), 2 * _END_HOLD)
        else:
            yield Beat({}, _END_HOLD)
