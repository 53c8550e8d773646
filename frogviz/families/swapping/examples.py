"""Moves that show swap's rules, under any house rules."""

from frogviz.families.examples import Example
from frogviz.puzzles.move import Move
from frogviz.puzzles.swapping.house_rules import HouseRules
from frogviz.puzzles.swapping.starts import written

_MOST_CLEARED = 3
"""A longer jump would make its picture much wider than the others."""


def examples_under(rules: HouseRules) -> list[Example]:
    def example(cells: str, source: int, target: int) -> Example:
        spare_gap = "_" if rules.gaps > cells.count("_") == 1 else ""
        return Example(written(cells + spare_gap, rules), Move(source, target))

    def jump_over(frogs: str) -> Example:
        return example(f"R{frogs}_", 1, len(frogs) + 2)

    own_team, backwards = example("GRR_", 2, 4), example("_RGR", 2, 1)
    cleared = min(rules.over, _MOST_CLEARED)
    allowed = [example("GR_R", 2, 3), example("GRG_", 2, 4)]
    if rules.over > 1:
        allowed.append(jump_over("G" * (cleared - 1) + ("R" if rules.jump_any else "G")))
    elif rules.jump_any:
        allowed.append(own_team)
    if rules.both_ways:
        allowed.append(backwards)

    over_a_gap = [example("R__GR", 1, 3)] if rules.gaps > 1 else []
    too_far, onto_a_frog = jump_over("G" * (cleared + 1)), example("GRG_", 2, 3)
    tries = *over_a_gap, own_team, backwards, too_far, onto_a_frog
    forbidden = next(each for each in tries if each.mistake)
    return [*allowed, forbidden]
