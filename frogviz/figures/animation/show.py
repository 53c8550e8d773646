"""A whole animation: the hops, with the score, the diagram and the verdict kept in step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import repeat
from typing import Any

from frogviz import limits
from frogviz.figures.animation import flourish
from frogviz.figures.animation.growth import Growth, PlacedGrowth
from frogviz.figures.animation.hopping import Hopping, highlighted
from frogviz.figures.animation.scoreboard import Scoreboard
from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.animation.timing import (
    FRAMES_PER_SECOND,
    Beat,
    Cues,
    Pace,
    cues_of,
    frames_of,
    pace_lasting,
)
from frogviz.figures.artist import Artist
from frogviz.figures.commentary import Commentary
from frogviz.figures.kit import label
from frogviz.figures.options import Options
from frogviz.figures.page.arrangement import USUAL_FIT, Fit, arrange
from frogviz.figures.page.captions import add_caption
from frogviz.figures.stages.stage import ARROW_ROOM, Stage
from frogviz.puzzles.game import Game
from frogviz.scene.model import Box, Drawing, Frame, Item, Shape, Symbol, Use
from frogviz.scene.paths import rounded_box

# In frames, at normal speed.
_START_HOLD, _REST, _BEFORE_ENDING, _END_HOLD = 30, 2, 10, 60
_SHORTEST_HOLD = 8
"""In frames, at any speed."""
_TO_NOTICE, _LETTERS_A_SECOND = 1, 15
"""A note is held this many seconds, and then long enough for a slow reader, at any speed."""
_GOAL_SCALE, _GOAL_TALLEST, _GOAL_MARGIN = 0.6, 2.8, 0.18
_NARROWEST = 6.4
"""In places, so that a caption has a line of a good length."""


class Show:
    """Lays an animation out. `drawing` is everything that never moves, and `frames()` the rest."""

    def __init__(
        self,
        artist: Artist[Any],
        game: Game,
        verdict: str | None,
        options: Options,
        growth: Growth | None,
        fit: Fit = USUAL_FIT,
    ) -> None:
        """With a `verdict` of None, a page shows it and the notes, which are only given time."""
        self._kit, self._game, self._verdict = artist.kit, game, verdict or ""
        notes = self._kit.commentary.running_notes(self._kit.words)
        self._notes = {} if verdict is None else notes
        self._reading = {number: _frames_to_read(note) for number, note in notes.items()}
        self._growth, self._pause = growth, options.pause or 0
        # Beside its diagram, a row stays straight.
        winding = None if growth else options.aspect or fit.winding
        self.stage = stage = artist.stage(options.numbers).fitted(winding, [game.position])
        self._hopping = Hopping(stage, game)
        self._flourish = flourish.flourish(stage, game) if game.status == "solved" else []
        self._goal = None
        if self._pause:
            above_frogs = stage.seats.top - stage.headroom([game.puzzle.start]) - 0.2
            self._goal = Use(_goal_card(artist, winding), stage.seats.middle, above_frogs)

        box = self._room(stage)
        width = _NARROWEST if options.aspect else max(_NARROWEST, fit.aspect * box.height)
        box = box.grown(max(0.1, (width - box.width) / 2), 0)
        box, self.pond, placement = arrange(
            artist,
            stage,
            box,
            options,
            diagram=growth.box if growth else None,
            with_text=lambda above: self._words_below(above)[1],
            fit=fit,
        )
        self.diagram = PlacedGrowth(growth, placement) if growth else None
        self._score, whole, (verdict_text, *note_texts) = self._words_below(box)
        self._noted = {
            n: Use(Symbol("note", text)) for n, text in zip(self._notes, note_texts, strict=True)
        }
        parts = self._hopping, self.diagram, self._score
        self.drawing = Drawing([item for part in parts if part for item in part.fixed], whole)

        ending: list[Item] = []
        if game.wrong_move:
            ending += stage.move_arrow(game.position, game.wrong_move, correct=False)
        ending += verdict_text
        self._ending = Use(Symbol("ending", ending)) if ending else None
        self._pace = self._pace_for(options)

    def _room(self, stage: Stage) -> Box:
        """The pads, and room above them for every hop, the ending and the goal."""
        game = self._game
        at_end = ARROW_ROOM if game.wrong_move else flourish.HEADROOM
        headroom = max(self._hopping.headroom, stage.headroom([game.position]) + at_end)
        if self._goal:
            headroom = max(headroom, stage.seats.top - self._goal.box.top + 0.1)
        return stage.box(headroom + 0.1)

    def _words_below(self, above: Box) -> tuple[Scoreboard | None, Box, list[Sequence[Item]]]:
        """The score, the whole box, and the verdict and each note, which take turns under it."""
        kit, game = self._kit, self._game
        tallies = self._growth.tallies if self._growth else []
        score = Scoreboard(kit, game, above, tallies) if kit.captions else None
        colour = kit.theme.wrong if game.mistake else None
        below = Drawing([], score.box if score else above)
        texts = [add_caption(kit, below, self._verdict, colour)]
        for number, note in self._notes.items():
            colour = kit.theme.wrong if number == kit.commentary.losing_move else None
            texts.append(add_caption(kit, below, note, colour))
        return score, Box.enclosing(text.box for text in texts), [text.items for text in texts]

    def _pace_for(self, options: Options) -> Pace:
        speed = options.speed or 1
        pace = Pace(speed, 1 / speed)
        if options.duration:
            fixed = self._pause + sum(self._reading.values()) / FRAMES_PER_SECOND
            pace = pace_lasting(options.duration, self._beats, fixed)
        frames = self._hopping.frames_in_air(pace.speed)
        limits.check_size(
            "frames of frogs in the air",
            frames,
            limits.FRAMES,
            "Animate fewer moves, or go faster.",
        )
        return pace

    def frames(self) -> Iterator[Frame]:
        return iter(self._frames)

    @cached_property
    def _frames(self) -> list[Frame]:
        """All the frames.

        They hold no pixels, and a writer goes through them twice, so are kept.
        """
        beats = highlighted(self._kit, self._beats(self._pace.speed))
        return list(frames_of(beats, self._pace.stretch))

    def lettered_parts(self) -> list[Item]:
        """The parts that may have numbers on them, but for the score. Quicker than `frames`."""
        lines = self.diagram.updates() if self.diagram else ()
        uses = [use for changes in lines for use in changes.values()]
        uses += [self._goal, *self.stage.pad_numbers, *self.stage.occupants(self._game.position)]
        return [*self.drawing.items, *filter(None, uses)]

    def landings(self) -> list[float]:
        """How far across the drawing each move ends, in places."""
        return [self.stage.seat(move.target)[0] for move in self._game.moves]

    def cues(self) -> Cues:
        return cues_of(self._beats(self._pace.speed), self._pace.stretch)

    def _note(self, number: int) -> Changes:
        """Show the note of this move, in place of the last one's."""
        is_changing = self._noted.keys() & {number - 1, number}
        return {Layer.CAPTION.slot(): self._noted.get(number)} if is_changing else {}

    def _beats(self, speed: float) -> Iterator[Beat]:
        def hold(frames: int) -> int:
            return max(_SHORTEST_HOLD, round(frames / speed))

        scores: Iterator[Changes] = self._score.updates() if self._score else repeat({})
        lines: Iterator[Changes] = self.diagram.updates() if self.diagram else repeat({})
        start = self._hopping.start() | next(scores) | next(lines) | self._note(0)
        if self._goal:
            start[Layer.GOAL.slot()] = self._goal
        held = round(self._pause * FRAMES_PER_SECOND) or hold(_START_HOLD)
        held += self._reading.get(0, 0)
        # The last position rests only once its ending is on show.
        moves = len(self._game.moves)
        yield Beat(start, held, cue="rest" if moves else None)
        if self._goal:
            yield Beat({Layer.GOAL.slot(): None})

        for index, hop in enumerate(self._hopping.hops(speed)):
            # The count goes up as the frog leaves its pad, so each position has one number.
            # The diagram keeps step with it.
            take_off = hop.in_air[0] | next(scores) | next(lines) | self._note(index + 1)
            in_air = [take_off, *hop.in_air[1:]]
            strokes = self.diagram.strokes(index) if self.diagram else []
            for part, stroke in enumerate(strokes, 1):
                frame = (len(in_air) - 1) * part // len(strokes)
                in_air[frame] = in_air[frame] | stroke
            yield hop.crouch
            yield Beat(in_air[0], 1, cue="take-off")
            yield from (Beat(changes, 1) for changes in in_air[1:])
            yield from hop.landing
            rest = max(1, round(_REST / speed)) + self._reading.get(index + 1, 0)
            yield Beat({}, rest, cue="rest" if index + 1 < moves else None)

        if self._score and self._game.status == "solved":
            yield Beat(self._score.solved(), elastic=1)
        yield from self._flourish
        ending = dict(next(lines, {}))
        if self._ending:
            ending |= {Layer.ENDING.slot(): self._ending} | self._note(moves + 1)
        # A verdict takes time to read, whether it is in the picture or beside it.
        has_verdict = bool(self._ending) or self._game.status in ("stuck", "illegal")
        yield Beat({}, elastic=_BEFORE_ENDING if has_verdict else 1)
        yield Beat(ending, hold(_END_HOLD * (2 if has_verdict else 1)), cue="rest")


def _frames_to_read(note: str) -> int:
    return round((_TO_NOTICE + len(note) / _LETTERS_A_SECOND) * FRAMES_PER_SECOND)


def _goal_card(artist: Artist[Any], aspect: float | None) -> Symbol:
    """The card that shows the goal while the start is held.

    The middle of its bottom edge is at (0, 0). A long row winds as it does for `aspect`.
    """
    kit = artist.kit
    # The frogs are drawn smaller, but a stack's count keeps its size.
    plain = replace(kit, label_scale=kit.label_scale / _GOAL_SCALE, commentary=Commentary())
    small = type(artist)(artist.puzzle, plain)
    items, box = small.goal(False, aspect)
    scale = min(_GOAL_SCALE, max(_GOAL_TALLEST / box.height, _GOAL_SCALE * 2 / 3))
    finish = Use(
        Symbol("finish", items), -box.middle * scale, -box.bottom * scale - _GOAL_MARGIN, scale
    )

    word, size = kit.words.say("Goal"), 0.34 * kit.label_scale * max(1, box.width / 9) ** 0.6
    y = -_GOAL_MARGIN - box.height * scale - 0.7 * size
    half = max(box.width * scale, kit.lettering.measure(word, size, bold=True)) / 2 + _GOAL_MARGIN
    outline = rounded_box(Box(-half, y - 0.5 * size - _GOAL_MARGIN, half, 0), 0.2)
    card = Shape(outline, kit.theme.panel, kit.theme.faint, 0.03)
    return Symbol("goal", [card, label(kit, word, 0, y, size, bold=True), finish])
