"""Two teams in the time diagram, with slides told from jumps."""

from collections.abc import Iterator

from frogviz.figures.art import frogs
from frogviz.figures.diagrams.marks import Legend, Marks, shared_arrow
from frogviz.figures.kit import Kit, once
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Team
from frogviz.scene.model import Colour, Point, Symbol, Use
from frogviz.scene.paths import shortened


class Teams(Marks):
    pitch = 1.2
    feet = 0.27

    def occupants(self, position: Position, y: float) -> Iterator[Use]:
        team = {team.value: _member(self.kit, team) for team in Team}
        for place, cell in enumerate(position, 1):
            if cell in team:
                yield Use(team[cell], place, y)

    def _line(self, ends: tuple[Point, Point], slides: bool, colour: Colour | None) -> Symbol:
        theme = self.kit.theme
        if slides:
            return shared_arrow(self.kit, "slide", ends, colour or theme.slide, 0.032, 0.19)
        return shared_arrow(self.kit, "jump", ends, colour or theme.jump, 0.065, 0.25)

    def arrow(self, move: Move, y: float, colour: Colour | None = None) -> Use:
        across = move.target - move.source
        ends = shortened((0, 0), (across, self.y(1)), 0.43)
        return Use(self._line(ends, abs(across) == 1, colour), move.source, y + 0.04)

    def legend(self) -> Legend:
        words = self.kit.words
        level = (0.0, 0.0), (0.6, 0.0)
        return [
            *((self._sample(team), words.letter(team)) for team in Team),
            (self._line(level, True, None), words.say("slide")),
            (self._line(level, False, None), words.say("jump")),
        ]


@once
def _member(kit: Kit, team: Team) -> Symbol:
    frog = Use(frogs.frog(kit, team, False), 0, Teams.feet, 0.76, team is Team.RIGHT)
    return Symbol(f"team {kit.theme.skin(team).name}", [frog])
