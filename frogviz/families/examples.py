"""Allowed and forbidden moves, which show the rules."""

from typing import Any, NamedTuple

from frogviz.families.tasks import Snapshot
from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.notation import names
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Mistake, Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Drawing
from frogviz.words.language import sentences
from frogviz.words.wording import Wording


class Example(NamedTuple):
    """A move to judge. The rules themselves say if it is allowed."""

    puzzle: Puzzle
    move: Move

    @property
    def mistake(self) -> Mistake | None:
        return self.puzzle.objection(self.puzzle.start, self.move)

    @property
    def snapshot(self) -> Snapshot:
        """A picture of the move, with a tick or a cross."""
        return Snapshot(Game(self.puzzle), [self.move], not self.mistake)

    def verdict(self, lesson: Wording[Any]) -> str:
        """Say whether the move is allowed, and why. `lesson` words the puzzle being taught."""
        wording = lesson.about(self.puzzle)
        if self.mistake:
            return sentences(wording.words.say("Not allowed."), wording.reason(self.mistake))
        return wording.why_allowed(self.move)

    def alt(self, lesson: Wording[Any]) -> str:
        return self.snapshot.alt(lesson.words)


def example(name: str, source: int, target: int) -> Example:
    return Example(names.puzzle(name), Move(source, target))


def draw_examples(kit: Kit, examples: list[Example]) -> list[Drawing]:
    """One picture for each example, ticked or crossed, and all the same size."""
    stages = [stage_for(kit, example.puzzle, numbers=False) for example in examples]
    headroom = max(stage.headroom([stage.puzzle.start]) + stage.arrow_room for stage in stages)
    return [
        stage.snapshot(
            example.puzzle.start,
            [example.move],
            correct=not example.mistake,
            headroom=headroom + 0.1,
        )
        for stage, example in zip(stages, examples, strict=True)
    ]
