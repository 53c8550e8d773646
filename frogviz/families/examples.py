"""Allowed and forbidden moves, which show the rules."""

from typing import Any, NamedTuple

from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.notation import names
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

    def verdict(self, lesson: Wording[Any]) -> str:
        """`lesson` is the wording of the puzzle that is being taught."""
        wording = lesson.about(self.puzzle)
        if self.mistake:
            return sentences(wording.words.say("Not allowed."), wording.reason(self.mistake))
        return wording.allowed(self.move)

    def alt(self, lesson: Wording[Any]) -> str:
        return lesson.words.say(
            "Position {position}, with an arrow from place {source} to {target}.",
            position=lesson.about(self.puzzle).position(self.puzzle.start),
            source=self.move.source,
            target=self.move.target,
        )


def named(*entries: tuple[str, int, int]) -> list[Example]:
    return [Example(names.puzzle(name), Move(source, target)) for name, source, target in entries]


def illustrated(kit: Kit, examples: list[Example]) -> list[Drawing]:
    """One picture for each example, ticked or crossed, and all the same size."""
    stages = [stage_for(kit, example.puzzle, numbers=False) for example in examples]
    headroom = max(stage.headroom([stage.puzzle.start]) + stage.arrow_room for stage in stages)
    return [
        stage.snapshot(
            example.puzzle.start,
            [example.move],
            right=not example.mistake,
            headroom=headroom + 0.1,
        )
        for stage, example in zip(stages, examples, strict=True)
    ]
