"""The rules in words, and pictures of allowed and forbidden moves."""

from typing import NamedTuple

from frogviz.figures.kit import Kit
from frogviz.figures.stage import ARROW_ROOM, Stage
from frogviz.puzzles.move import Move
from frogviz.puzzles.notation import puzzle as named
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking
from frogviz.puzzles.swapping import Swap
from frogviz.puzzles.teams import COLOUR_NAMES, GREEN, RED
from frogviz.scene.model import Drawing, Scene
from frogviz.wording import counted

STACKING_CREDIT = "Stacking is Gordon Hamilton’s Jumping Frogs, from MathPickle."
SWAP_CREDIT = "Swap is Édouard Lucas’s puzzle; the lesson follows Richard Hoshino’s, from Callysto."


def credit(puzzle: Puzzle) -> str:
    return SWAP_CREDIT if isinstance(puzzle, Swap) else STACKING_CREDIT


def goal(puzzle: Puzzle) -> str:
    if isinstance(puzzle, Stacking):
        where = f" on pad {puzzle.target}" if puzzle.target else ""
        how = ", with the queen on top" if puzzle.top else ""
        return f"Gather all the frogs into one stack{where}{how}."
    if puzzle.is_row:
        return "Get every green frog to the left of the gap, and every red frog to the right."
    return "Make the board look as if it had been turned half round."


def rules(puzzle: Puzzle) -> list[str]:
    if isinstance(puzzle, Swap):
        return [
            f"Red frogs (spotted) only move {puzzle.way(RED)}. Green frogs only move"
            f" {puzzle.way(GREEN)}.",
            "A frog may slide into the gap next to it.",
            "Or it may jump into the gap over one frog of the other colour.",
            *([f"A {COLOUR_NAMES[puzzle.first]} frog moves first."] if puzzle.first else []),
        ]
    assert isinstance(puzzle, Stacking)
    lines = [
        "One frog jumps 1 place, a stack of two jumps 2, and so on, left or right.",
        "A stack jumps all together, and must land on top of other frogs.",
        "Empty places count, with or without a lily pad.",
    ]
    lines += ["The lazy toad never moves."] if puzzle.target else []
    return lines + (["The queen wears the crown. She must finish on top."] if puzzle.top else [])


def how_to_write(puzzle: Puzzle) -> str:
    return f"Write each move as {'R or G' if puzzle.by_colour else 'from → to'}."


class Example(NamedTuple):
    """A move to judge. The rules themselves say if it is allowed."""

    puzzle: Puzzle
    move: Move

    @property
    def objection(self) -> str | None:
        return self.puzzle.objection(self.puzzle.start, self.move)

    @property
    def verdict(self) -> str:
        if self.objection:
            return f"Not allowed. {self.objection}"
        if isinstance(self.puzzle, Swap):
            return f"Allowed: a {'jump' if self.puzzle.is_jump(self.move) else 'slide'}."
        height = self.puzzle.start[self.move.source - 1]
        verb = "jumps" if height == 1 else "jump"
        return f"Allowed: {counted(height, 'frog')} {verb} {counted(height, 'place')}."

    @property
    def alt(self) -> str:
        position = self.puzzle.write(self.puzzle.start)
        source, target = self.move
        return f"Position {position}, with an arrow from place {source} to {target}."


def _examples(*entries: tuple[str, int, int]) -> list[Example]:
    return [Example(named(text), Move(source, target)) for text, source, target in entries]


def shown_examples(puzzle: Puzzle) -> list[Example]:
    """Two legal moves and an illegal one, from no game that is being set."""
    if isinstance(puzzle, Swap):
        return _examples(("GR_R", 2, 3), ("GRG_", 2, 4), ("GRR_", 2, 4))
    return _examples(("row 2011", 4, 3), ("row 2011", 1, 3), ("row 2011", 1, 4))


def quiz_examples(puzzle: Puzzle) -> list[Example]:
    if isinstance(puzzle, Swap):
        return _examples(("R_RGG", 4, 2), ("G_RGR", 3, 2), ("RGG_R", 1, 4))
    return _examples(("row 11021", 4, 5), ("row 10131", 4, 1), ("row 21011", 1, 3))


def illustrated(kit: Kit, examples: list[Example], *, marked: bool) -> list[Drawing]:
    """One picture for each example, all the same size. `marked` ticks or crosses each."""
    stages = [Stage(kit, example.puzzle, numbers=False) for example in examples]
    headroom = max(stage.headroom([stage.puzzle.start]) for stage in stages) + ARROW_ROOM + 0.1
    return [
        stage.snapshot(
            example.puzzle.start,
            [example.move],
            right=not example.objection if marked else None,
            headroom=headroom,
        )
        for stage, example in zip(stages, examples, strict=True)
    ]


def on_its_own(drawing: Drawing, alt: str, background: str | None = None) -> Scene:
    """A drawing as a scene, for a page that gives it its size."""
    return Scene(drawing.items, drawing.box, 100, background, alt, alt)
