"""A line of text as glyphs: put in reading order, split by font and script, and shaped."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from frogviz.scene.fonts import Font, font_for
from frogviz.scene.model import Symbol

_LEFTWARDS_MARK, _RIGHTWARDS_MARK = "\N{RIGHT-TO-LEFT MARK}", "\N{LEFT-TO-RIGHT MARK}"
_TAG = "\N{WORD JOINER}"


class Line(NamedTuple):
    """In ems, from the left end of the baseline."""

    glyphs: list[tuple[Symbol, float, float]]
    width: float


@lru_cache(maxsize=4096)
def shaped(text: str, own: Font | None, bold: bool) -> Line:
    glyphs, x = [], 0.0
    for stretch, leftwards in _stretches(text):
        runs = list(_runs(stretch, own, bold))
        for font, run in reversed(runs) if leftwards else runs:
            for glyph in font.shaped(run, leftwards=leftwards):
                if glyph.symbol.items:
                    glyphs.append((glyph.symbol, x + glyph.x, glyph.y))
                x += glyph.advance
    return Line(glyphs, x)


def direction_mark(text: str) -> str:
    """The unseen character that has the direction of this text: that of its first letter."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return _RIGHTWARDS_MARK if next(kinds, "L") == "L" else _LEFTWARDS_MARK


def clusters(text: str) -> list[str]:
    """Each character with the accents, vowel signs and joiners that belong to it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            found[-1] += character
        else:
            found.append(character)
    return found


def _stretches(text: str) -> Iterator[tuple[str, bool]]:
    """From left to right, each stretch in the order typed, and whether it reads leftwards."""
    if not {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
        yield text, False
        return
    from bidi import get_display

    # The library only reorders. A tag that has no direction of its own follows each character,
    # and so comes out before it wherever the text was reversed. The mark holds the last in place.
    marks = _LEFTWARDS_MARK, _RIGHTWARDS_MARK
    tagged = "".join(c if c in marks else c + _TAG for c in text if c != _TAG)
    shown = [c for c in get_display(tagged + direction_mark(text)) if c not in marks]
    pairs = zip(shown[::2], shown[1::2], strict=True)
    for leftwards, stretch in groupby(pairs, key=lambda pair: pair[0] == _TAG):
        characters = "".join(map("".join, stretch)).replace(_TAG, "")
        if leftwards:
            # Showing a bracket again undoes its mirroring, which HarfBuzz does for itself.
            characters = "".join(get_display(c, base_dir="R") for c in reversed(characters))
        yield characters, leftwards


def _runs(text: str, own: Font | None, bold: bool) -> Iterator[tuple[Font, str]]:
    """The longest pieces that have one font and one script."""
    script, labelled = "", []
    for cluster in clusters(text):
        if cluster[0].isalpha():
            # Python has no table of scripts, but a letter's name starts with its script's.
            script = unicodedata.name(cluster[0], "").partition(" ")[0]
        labelled.append((font_for(cluster, own, bold=bold), script, cluster))
    for (font, _), run in groupby(labelled, key=itemgetter(0, 1)):
        yield font, "".join(cluster for _, _, cluster in run)
