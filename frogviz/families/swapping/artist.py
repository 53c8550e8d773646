"""How swap is drawn."""

import math
from collections.abc import Iterator

from frogviz.families.swapping.wording import SwapWording
from frogviz.figures.art import frogs, props
from frogviz.figures.artist import Artist
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.diagrams.painter import Legend, Painter, shared_arrow
from frogviz.figures.kit import Kit, cached_in_kit
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.rules import Swap
from frogviz.scene.model import Colour, Drawing, Point, Symbol, Use
from frogviz.scene.paths import arrow

# Heights from a line, upwards being negative.
_LOW, _HEAD, _PEAK = -0.02, -0.45, -0.66


class SwapArtist(Artist[Swap]):
    @property
    def wording(self) -> SwapWording:
        return SwapWording(self.puzzle, self.kit.words)

    def painter(self, layout: Layout) -> Painter | None:
        if not self.puzzle.is_row:
            return None
        numbers = not layout.bare if layout.numbers is None else layout.numbers
        return TeamPainter(self.stage(numbers), layout.way)

    def goal(self, numbers: bool | None = None, aspect: float | None = None) -> Drawing:
        return self._alone(self.puzzle.goal, numbers, aspect)

    def place_pixels(self, whole_game: Drawing, game: Game) -> float:
        return 50.0 if whole_game.box.width <= 24 else 32.0


class TeamPainter(Painter):
    """Draws two teams in the time diagram, and tells slides from jumps."""

    pitch = 1.28
    headroom = 1.0
    feet = 0.27
    lag = 0.5

    @property
    def footroom(self) -> float:
        return super().footroom + (0.25 if self.way > 0 else 0)

    @property
    def _weight(self) -> float:
        return math.pow(self.kit.label_scale, 0.7)

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        frog_of = {team.value: _team_frog(self.kit, team) for team in Team}
        for place, cell in enumerate(position, 1):
            if cell in frog_of:
                yield Use(frog_of[cell], place, y)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        """An arrow into the gap, on the move's first line: low for a slide, an arc for a jump."""
        across = move.target - move.source
        if abs(across) == 1:
            return Use(self._slide(across, colour), move.source, y)
        return Use(self._jump(across, colour), move.source, y)

    def spot(self, move: Move, y: float) -> Point:
        across = move.target - move.source
        if abs(across) == 1:
            return move.source + 0.6 * across, y + _LOW
        return move.source + across / 2, y + _PEAK

    def wrong_arrow(self, move: Move, y: float) -> list[Use]:
        across, wrong = move.target - move.source, self.kit.theme.wrong
        cross = Use(props.tick_or_cross(self.kit, False), move.source + across / 2, y + _PEAK)
        if abs(across) == 1:
            return [self.arrow(move, y, wrong), cross]
        return [Use(self._jump(across, wrong, landing=_HEAD), move.source, y), cross]

    def _slide(self, way: int, colour: Colour | None) -> Symbol:
        ends = (0.42 * way, _LOW), (1.2 * way, _LOW)
        colour, weight = colour or self.kit.theme.slide, self._weight
        return shared_arrow(self.kit, "slide", ends, colour, 0.055 * weight, 0.24 * weight**0.5)

    def _jump(self, across: int, colour: Colour | None, landing: float = _LOW) -> Symbol:
        lean = math.copysign(0.4, across)
        # A long jump comes down steeply, to clear the last frog.
        descent = lean if abs(across) == 2 else 0
        rise = (_PEAK - (_HEAD + landing) / 8) / 0.75
        points = (lean / 3, _HEAD), (lean * 1.2, rise), (across - descent, rise), (across, landing)
        colour, weight = colour or self.kit.theme.jump, self._weight
        return shared_arrow(self.kit, "jump", points, colour, 0.055 * weight, 0.24 * weight**0.5)

    def legend(self) -> Legend:
        words, theme = self.kit.words, self.kit.theme
        arc = (0.0, 0.0), (0.1, -0.42), (0.55, -0.42), (0.72, 0.06)
        slide = Symbol(
            "sample", arrow(((0, 0), (0.6, 0)), theme.slide, 0.05, 0.2, theme.background)
        )
        jump = Symbol("sample", arrow(arc, theme.jump, 0.05, 0.2))
        teams = [
            (
                self._sample(team),
                # Translators: in a legend, a team's name and the letter for its moves.
                words.say("{team} ({letter})", team=words.team(team), letter=words.letter(team)),
            )
            for team in Team
        ]
        return [*teams, (slide, words.say("slide")), (jump, words.say("jump"))]


@cached_in_kit
def _team_frog(kit: Kit, team: Team) -> Symbol:
    frog = Use(frogs.frog(kit, team, False), 0, TeamPainter.feet, 0.76, team is Team.RIGHT)
    return Symbol(f"team {kit.theme.skin(team).name}", [frog])
