"""A line of text as glyphs: put in reading order, split by font and script, and shaped."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from frogviz.scene.fonts import Font, font_for
from frogviz.scene.model import Symbol

_LEFTWARDS_MARK, _RIGHTWARDS_MARK = "\N{RIGHT-TO-LEFT MARK}", "\N{LEFT-TO-RIGHT MARK}"
_NO_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


class ShapedLine(NamedTuple):
    """A line's glyphs and their positions, in ems from the left end of the baseline."""

    glyphs: list[tuple[Symbol, float, float]]
    width: float


@lru_cache(maxsize=4096)
def shape_line(text: str, own: Font | None, bold: bool) -> ShapedLine:
    glyphs, x = [], 0.0
    for stretch, leftwards in _stretches(text):
        runs = list(_runs(stretch, own, bold))
        for font, run in reversed(runs) if leftwards else runs:
            for glyph in font.shaped(run, leftwards=leftwards):
                if glyph.symbol.items:
                    glyphs.append((glyph.symbol, x + glyph.x, glyph.y))
                x += glyph.advance
    return ShapedLine(glyphs, x)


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
    """The stretches of one direction, from left to right, and whether each reads leftwards."""
    if not {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
        yield text, False
        return
    # Its pure Python half, which is all that a browser has, gives each character's level.
    from bidi import algorithm

    storage, base = algorithm.get_empty_storage(), algorithm.get_base_level(text)
    storage.update(base_level=base, base_dir="LR"[base])
    algorithm.get_embedding_levels(text.translate(_NO_ISOLATES), storage)
    for each in storage["chars"]:
        if each["type"] == "BN":  # Joiners shape Arabic, so they stay, as accents do.
            each["type"] = "NSM"
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], storage["base_dir"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    for level, stretch in groupby(storage["chars"], key=itemgetter("level")):
        shown = "".join(each["ch"] for each in stretch)
        yield (shown[::-1], True) if level % 2 else (shown, False)


def _pair_brackets(characters: list[dict[str, Any]], base: str) -> None:
    """Give both brackets of a pair one direction: Unicode's rule N0, which the library lacks."""
    opened: list[int] = []
    for at, each in enumerate(characters):
        if each["ch"] in _CLOSING:
            opened.append(at)
        elif opened and each["ch"] == _CLOSING[characters[opened[-1]]["ch"]]:
            start = opened.pop()
            before = [base, *_directions(characters[:start])][-1]
            if inside := _directions(characters[start:at]):
                characters[start]["type"] = each["type"] = base if base in inside else before


def _directions(characters: list[dict[str, Any]]) -> list[str]:
    return [_STRONG[each["type"]] for each in characters if each["type"] in _STRONG]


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
