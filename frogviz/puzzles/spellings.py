"""Names as people type them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from frogviz.text import unaccented

Meaning = TypeVar("Meaning")


def also_unaccented(pairs: Iterable[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """Each word with and without its accents, but for those that would then mean two things."""
    exact: dict[str, set[Meaning]] = defaultdict(set)
    loose: dict[str, set[Meaning]] = defaultdict(set)
    for word, meaning in pairs:
        exact[word].add(meaning)
        loose[unaccented(word)].add(meaning)
    return {word: one for word, (one, *others) in (loose | exact).items() if not others}
