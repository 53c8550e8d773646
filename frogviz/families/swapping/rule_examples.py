"""Moves that show swap's rules, under any house rules."""

from frogviz.families.examples import Example
from frogviz.puzzles.move import Move
from frogviz.puzzles.swapping.house_rules import HouseRules
from frogviz.puzzles.swapping.starts import from_position

_MOST_CLEARED = 3
"""A longer jump would make its picture much wider than the others."""


class SwapExamples:
    """One move for each rule. The game, the sheets and the slides all choose from these."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules, cleared = rules, min(rules.longest_move - 1, _MOST_CLEARED)
        self.slide = self._example("GR_R", 2, 3)
        self.jump = self._example("GRG_", 2, 4) if cleared == 1 else self._jump_over(cleared)
        self.own_team = self._example("GRR_", 2, 4)
        self.over_a_gap = self._example("R__G", 1, 3)
        self.backwards = self._example("G_RG", 3, 2)
        self.too_far = self._jump_over(cleared + 1)
        self.onto_a_frog = self._example("RG_R", 1, 2)

    def _example(self, cells: str, source: int, target: int) -> Example:
        spare_gap = "_" if self._rules.gaps > cells.count("_") == 1 else ""
        return Example(from_position(cells + spare_gap, self._rules), Move(source, target))

    def _jump_over(self, frogs: int) -> Example:
        return self._example(f"R{'G' * frogs}_", 1, frogs + 2)

    def for_the_game(self) -> list[Example]:
        """Each kind of move that is allowed, and then one that is not."""
        by_house_rule = self.own_team, self.backwards
        allowed = [self.slide, self.jump, *(move for move in by_house_rule if not move.mistake)]
        over_a_gap = [self.over_a_gap] if self._rules.gaps > 1 else []
        tries = *over_a_gap, *by_house_rule, self.too_far, self.onto_a_frog
        return [*allowed, next(move for move in tries if move.mistake)]

    def to_judge(self) -> list[Example]:
        """Three moves that a lesson's rules do not picture. One or two of them are forbidden."""
        too_far = self.too_far if self.too_far.mistake else self.onto_a_frog
        return [self.backwards, too_far, self._example("R_RG", 4, 2)]
