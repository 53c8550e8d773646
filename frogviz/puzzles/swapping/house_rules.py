"""A mix of house rules, and what is known to be true under it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Self

from frogviz import limits
from frogviz.puzzles.rule_book import GAPS, RULES, USUAL_STRIDES, HouseRule, Law, Passed, Strides


@dataclass(frozen=True)
class HouseRules:
    """With none chosen, these are the usual rules."""

    chosen: frozenset[tuple[str, int]] = frozenset()
    """The word of each rule in force, with its number, or 1 if it takes none."""

    def changed(self, numbers: dict[str, int]) -> Self:
        """These rules, with some changed: `{"gaps": 3, "jump-any": True}`."""
        chosen = dict(self.chosen)
        for word, number in numbers.items():
            rule = next(rule for rule in RULES if rule.word == word)
            if rule.number:
                limits.check(rule.number[0], number, 1, rule.number[1], "puzzle")
            chosen.pop(word, None)
            if number > 1 if rule.number else number:
                chosen[word] = int(number)
        return type(self)(frozenset(chosen.items()))

    @cached_property
    def in_force(self) -> dict[HouseRule, int]:
        numbers = dict(self.chosen)
        return {rule: numbers[rule.word] for rule in RULES if rule.word in numbers}

    @property
    def clauses(self) -> tuple[str, ...]:
        """The rules that differ, as they are typed: `("over 2", "jump-any")`."""
        return tuple(rule.typed(number) for rule, number in self.in_force.items())

    @cached_property
    def strides(self) -> Strides:
        strides = USUAL_STRIDES
        for rule, number in self.in_force.items():
            strides = rule.strides(strides, number)
        return strides

    @property
    def gaps(self) -> int:
        return self.in_force.get(GAPS, 1)

    @property
    def longest_move(self) -> int:
        """In places, so a jump clears one fewer."""
        return max(map(abs, self.strides))

    @cached_property
    def _laws(self) -> Law:
        laws = ~Law.REVERSIBLE
        for rule in self.in_force:
            laws |= rule.brings
        for rule in self.in_force:
            laws &= rule.keeps | rule.brings
        return laws

    def keep(self, laws: Law) -> bool:
        """Whether all of these laws are known to hold. If not, they may or may not."""
        return laws in self._laws

    @property
    def keep_the_formula(self) -> bool:
        """Whether the fewest moves for facing teams is known to be R×G + gaps × (R + G).

        A move carries a frog one place, and one more for each frog that it clears. If it clears
        only opponents, they come to R×G, which fixes the count; going back only adds to it. With
        one gap and jumps over one frog, jumping one's own team gains nothing either (Wang, Wang,
        Wu and Zhu, arXiv 1307.4543).
        """
        return self.keep(Law.USUAL_MOVES | Law.NO_GAP_JUMPED) and (
            self.keep(Law.NO_TEAMMATE_JUMPED) or self.keep(Law.SHORT_MOVES | Law.ONE_GAP)
        )


USUAL_RULES = HouseRules()


@lru_cache
def clauses_allowing(rules: HouseRules, forwards: int, passed: Passed) -> tuple[str, ...]:
    """The fewest clauses to add that would allow a move. Empty if none would."""
    cleared = abs(forwards) - 1
    offers = [
        (rule.word, cleared if rule.number else 1)
        for rule in RULES
        if not rule.number or rules.in_force.get(rule, 1) < cleared <= rule.number[1]
    ]
    for size in range(1, len(offers) + 1):
        for added in map(dict, combinations(offers, size)):
            strides = rules.changed(added).strides
            if forwards in strides and passed in strides[forwards]:
                return USUAL_RULES.changed(added).clauses
    return ()
