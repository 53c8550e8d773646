"""What the puzzles in a comparison are called."""

from collections import Counter
from collections.abc import Sequence

from frogviz.families import family_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import Words

_LONGEST_NAME = 60


def titles(puzzles: Sequence[Puzzle], words: Words) -> list[str]:
    """Each one's heading, or its name in the notation if another puzzle has that heading too."""
    headings = {puzzle.name: family_of(puzzle).wording(words).heading() for puzzle in puzzles}
    uses = Counter(headings.values())
    told_apart = {
        name: name if uses[heading] > 1 and len(name) <= _LONGEST_NAME else heading
        for name, heading in headings.items()
    }
    return [told_apart[puzzle.name] for puzzle in puzzles]
