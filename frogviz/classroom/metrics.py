"""How wide text is in the font that will set it."""

from collections.abc import Callable
from functools import cache

from frogviz.scene.fonts import Font, dejavu_file
from frogviz.scene.shaping import shaped

Advance = Callable[[str, bool], float]
"""A character's width in ems, plain or bold."""


def family(own: Font | None) -> str:
    """The font that a PPTX or DOCX names."""
    return own.family if own else "Arial"


def embedded(font: Font | None) -> Advance:
    """Widths in a PDF, which embeds `font`, the lettering's main font."""
    return cache(lambda character, bold: shaped(character, font, bold).width)


def named(own: Font | None) -> Advance:
    """Widths in a PPTX or DOCX, which names the user's font or else Arial."""
    if own:
        return embedded(own)
    other = embedded(None)
    return lambda character, bold: _arial(bold).get(character) or other(character, bold)


@cache
def _arial(bold: bool) -> dict[str, float]:
    """Arial was drawn to Helvetica's widths, which matplotlib ships."""
    from fontTools.afmLib import AFM
    from fontTools.agl import toUnicode

    name = "Helvetica-Bold.afm" if bold else "Helvetica.afm"
    table = AFM(str(dejavu_file().parents[1] / "pdfcorefonts" / name))
    return {toUnicode(glyph): table[glyph][1] / 1000 for glyph in table.chars()}


def width_in_ems(advance: Advance, words: str, *, bold: bool = False) -> float:
    return sum(advance(character, bold) for character in words)


def line_count(advance: Advance, words: str, ems: float, *, bold: bool = False) -> int:
    """Count the lines, broken at ordinary spaces or inside a word that is too long for one."""
    lines, used = 1, 0.0
    for word in words.split(" "):
        width = width_in_ems(advance, word, bold=bold)
        if used and used + width > ems:
            lines, used = lines + 1, 0
        broken, used = divmod(used + width, ems)
        lines, used = lines + int(broken), used + advance(" ", bold)
    return lines
