"""The swap family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from frogviz.families.family import Family
from frogviz.families.swapping.wording import SwapWording
from frogviz.notation.writing import runs_of, write_letters, write_run_code
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.swapping.rules import Swap
from frogviz.words.language import Words

if TYPE_CHECKING:
    from frogviz.families.examples import Example
    from frogviz.families.lesson import Lesson
    from frogviz.families.play import Play
    from frogviz.figures.artist import Artist
    from frogviz.figures.figure import MovingView, View
    from frogviz.figures.kit import Kit


class SwapFamily(Family[Swap]):
    def public_position(self, position: Position) -> Position:
        return position

    def listed_positions(self, game: Game) -> list[Any]:
        return list(map(self.puzzle.write, game.positions()))

    def facts(self, game: Game) -> dict[str, Any]:
        slides = sum(map(self.puzzle.is_slide, game.moves))
        facts: dict[str, Any] = {"jumps": len(game.moves) - slides, "slides": slides}
        if self.puzzle.is_written_in_letters:
            runs = runs_of(self.puzzle, game.moves)
            facts |= {"colours": write_letters(runs), "run_code": write_run_code(runs)}
        return facts

    @staticmethod
    def views() -> dict[str, View]:
        from frogviz.families.swapping.crossings import VIEWS

        return VIEWS

    @staticmethod
    def moving_views() -> dict[str, MovingView]:
        from frogviz.families.swapping.crossings import MOVING_VIEWS

        return MOVING_VIEWS

    def rule_examples(self) -> list[Example]:
        from frogviz.families.swapping.rule_examples import SwapExamples

        return SwapExamples(self.puzzle.house_rules).for_the_game()

    def wording(self, words: Words) -> SwapWording:
        return SwapWording(self.puzzle, words)

    def artist(self, kit: Kit) -> Artist[Swap]:
        from frogviz.families.swapping.artist import SwapArtist

        return SwapArtist(self.puzzle, kit)

    def play(self, words: Words) -> Play[Swap]:
        from frogviz.families.swapping.play import SwapPlay

        return SwapPlay(self.wording(words))

    def lesson(self, words: Words, level: str | None = None) -> Lesson[Swap]:
        from frogviz.families.swapping.lesson import SwapLesson

        return SwapLesson(self.puzzle, words, level)
