"""A whole animation: the hops, with the score, the diagram and the verdict kept in step."""

from collections.abc import Iterator
from itertools import repeat

from frogviz import limits
from frogviz.figures.animation import flourish
from frogviz.figures.animation.hopping import Hopping
from frogviz.figures.animation.scoreboard import Scoreboard
from frogviz.figures.animation.slots import Beat, Changes, Layer, paced
from frogviz.figures.framing import paragraph, text_size
from frogviz.figures.growth import Growth
from frogviz.figures.setting import set_out
from frogviz.figures.stages.stage import ARROW_ROOM, Stage
from frogviz.puzzles.game import Game
from frogviz.scene.model import Drawing, Frame, Item, Symbol, Use

# In frames, at normal speed.
_START_HOLD, _PAUSE, _END_HOLD = 30, 10, 60
_NARROWEST = 5.0


class Show:
    """`drawing` is everything that never moves, and `frames()` is the rest."""

    def __init__(
        self,
        stage: Stage,
        game: Game,
        verdict: str,
        *,
        speed: float,
        aspect: float | None,
        growth: Growth | None,
    ) -> None:
        limits.check_size("moves", len(game.moves), limits.FRAMES // 10, "Animate a shorter game.")
        kit, self._speed = stage.kit, speed
        if not growth:
            stage = stage.fitted(aspect, [game.position])
        self._hopping = Hopping(stage, game, speed)
        self._flourish = flourish.flourish(stage, game) if game.status == "solved" else []
        ending: list[Item] = []
        if game.wrong_move:
            ending += stage.move_arrow(game.position, game.wrong_move, right=False)
        at_end = stage.headroom([game.position]) + (ARROW_ROOM if ending else flourish.HEADROOM)
        box = stage.box(max(self._hopping.headroom, at_end) + 0.1)
        box = box.grown(max(0.1, (_NARROWEST - box.width) / 2), 0)

        box, self.pond, self._diagram = set_out(stage, box, aspect, growth)
        fixed = [*self._hopping.fixed, *(self._diagram.fixed if self._diagram else ())]
        self._score = Scoreboard(kit, game, box) if kit.captions else None
        if self._score:
            fixed, box = fixed + self._score.fixed, self._score.box
        if verdict:
            colour = kit.theme.wrong if game.mistake else None
            words = paragraph(kit, verdict, box, text_size(box), colour)
            ending, box = [*ending, *words.items], words.box
        self.drawing = Drawing(fixed, box)
        self._ending = Use(Symbol("ending", ending)) if ending else None

    def frames(self) -> Iterator[Frame]:
        return paced(self._beats(), self._speed)

    def _beats(self) -> Iterator[Beat]:
        scores: Iterator[Changes] = self._score.updates() if self._score else repeat({})
        lines: Iterator[Changes] = self._diagram.updates() if self._diagram else repeat({})
        yield Beat(self._hopping.start() | next(scores) | next(lines), _START_HOLD)
        for beats in self._hopping.moves():
            yield from beats
            # Each has a frame of its own, because a frame costs the rectangle round its changes.
            if self._diagram:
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
