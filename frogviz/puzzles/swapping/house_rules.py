"""House rules: the four ways in which classrooms change swap in a row."""

from dataclasses import dataclass

from frogviz import limits


@dataclass(frozen=True)
class HouseRules:
    """The defaults are the usual rules."""

    jump_any: bool = False
    """Whether a frog may jump its own team too."""
    both_ways: bool = False
    """Whether a frog may slide and jump backwards too."""
    over: int = 1
    """The most frogs that one jump may clear."""
    gaps: int = 1

    def __post_init__(self) -> None:
        limits.check("The number of frogs that a jump may clear", self.over, 1, limits.JUMPED_FROGS)
        limits.check("The number of gaps", self.gaps, 1, limits.GAPS)

    @property
    def clauses(self) -> tuple[str, ...]:
        """The rules that differ, as they are typed: `("over 2", "jump-any")`."""
        differing = {
            f"gaps {self.gaps}": self.gaps > 1,
            f"over {self.over}": self.over > 1,
            "jump-any": self.jump_any,
            "both-ways": self.both_ways,
        }
        return tuple(word for word, differs in differing.items() if differs)

    @property
    def has_shortcuts(self) -> bool:
        """Whether facing teams can change ends in fewer than R×G + gaps × (R + G) moves.

        A move carries a frog one place, and one more for each frog that it clears. Without
        `jump-any` the frogs cleared come to R×G, which fixes the count; going back only adds to
        it. With one gap and jumps over one frog, jumping one's own team gains nothing either
        (Wang, Wang, Wu and Zhu, arXiv 1307.4543).
        """
        return self.jump_any and (self.over > 1 or self.gaps > 1)


USUAL_RULES = HouseRules()
