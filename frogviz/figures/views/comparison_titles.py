"""What the puzzles in a comparison are called."""

from collections import Counter
from collections.abc import Sequence

from frogviz.figures.figure import DrawnFamily
from frogviz.words.language import Words

_LONGEST_NAME = 60


def titles(families: Sequence[DrawnFamily], words: Words) -> list[str]:
    """Each one's heading, or its name in the notation if another puzzle has that heading too."""
    headings = {family.puzzle.name: family.wording(words).heading() for family in families}
    uses = Counter(headings.values())
    told_apart = {
        name: name if uses[heading] > 1 and len(name) <= _LONGEST_NAME else heading
        for name, heading in headings.items()
    }
    return [told_apart[family.puzzle.name] for family in families]
