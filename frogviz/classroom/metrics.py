"""How wide text is in the font that will set it."""

from collections.abc import Callable
from functools import cache, lru_cache

from frogviz.scene.fonts import Font, dejavu_file
from frogviz.scene.shaping import shape_line

Advance = Callable[[str, bool], float]
"""A character's width in ems, plain or bold."""


def office_font(own: Font | None) -> str:
    """The name of the font that a PPTX or DOCX asks for: the user's own, or else Arial."""
    return own.family if own else "Arial"


@lru_cache(maxsize=4)
def pdf_advance(font: Font | None) -> Advance:
    """Characters' widths in a PDF that embeds `font`."""
    return cache(lambda character, bold: shape_line(character, font, bold).width)


@lru_cache(maxsize=4)
def office_advance(own: Font | None) -> Advance:
    """Characters' widths in a PPTX or DOCX, in its `office_font`."""
    if own:
        return pdf_advance(own)
    other = pdf_advance(None)
    return lambda character, bold: _arial(bold).get(character) or other(character, bold)


@cache
def _arial(bold: bool) -> dict[str, float]:
    """Each character's width in Arial, which has those of the Helvetica that matplotlib ships."""
    from fontTools.afmLib import AFM
    from fontTools.agl import toUnicode

    name = "Helvetica-Bold.afm" if bold else "Helvetica.afm"
    table = AFM(str(dejavu_file().parents[1] / "pdfcorefonts" / name))
    return {toUnicode(glyph): table[glyph][1] / 1000 for glyph in table.chars()}


@lru_cache(maxsize=8192)
def width_in_ems(advance: Advance, text: str, *, bold: bool = False) -> float:
    return sum(advance(character, bold) for character in text)


def line_count(advance: Advance, text: str, ems: float, *, bold: bool = False) -> int:
    """Count the lines, broken at ordinary spaces or inside a word that is too long for one."""
    if "\n" in text:
        return sum(line_count(advance, line, ems, bold=bold) for line in text.split("\n"))
    lines, used = 1, 0.0
    for word in text.split(" "):
        width = width_in_ems(advance, word, bold=bold)
        if used and used + width > ems:
            lines, used = lines + 1, 0
        broken, used = divmod(used + width, ems)
        lines, used = lines + int(broken), used + advance(" ", bold)
    return lines
