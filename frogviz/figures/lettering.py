"""Text as outlines, so that it looks the same in every viewer."""

import unicodedata

from frogviz.errors import BadInput
from frogviz.figures.kit import Kit, once
from frogviz.scene.fonts import font_for
from frogviz.scene.model import Colour, Symbol, Use

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_HALF_NUMERAL = 0.365  # Half a numeral's height, in ems.


def measure(kit: Kit, text: str, size: float, *, bold: bool = False) -> float:
    return size * sum(font_for(c, kit.font, bold=bold)[c].advance for c in text)


@once
def lettered(kit: Kit, text: str, size: float, colour: Colour, anchor: float, bold: bool) -> Symbol:
    x = -anchor * measure(kit, text, size, bold=bold)
    glyphs = []
    for character in text:
        if unicodedata.bidirectional(character) in ("R", "AL"):
            raise BadInput(
                f"Figures cannot set right-to-left text such as {character!r}."
                " Leave the title out, and add it in your page or slide."
            )
        symbol, advance = font_for(character, kit.font, bold=bold)[character]
        if symbol.items:
            glyphs.append(Use(symbol, x, size * _HALF_NUMERAL, size))
        x += size * advance
    return Symbol(f"text {text}", glyphs, colour)


def label(
    kit: Kit,
    text: object,
    x: float,
    y: float,
    size: float,
    colour: Colour | None = None,
    *,
    anchor: float = CENTRE,
    bold: bool = False,
) -> Use:
    """One line, with the middle of its numerals at `y`."""
    return Use(lettered(kit, str(text), size, colour or kit.theme.ink, anchor, bold), x, y)


def wrapped(kit: Kit, text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
    """Lines that fit `width`, as even in length as they can be."""
    lines = _filled(kit, text, size, width, bold)
    while len(lines) > 1:
        width *= 0.95
        narrower = _filled(kit, text, size, width, bold)
        if len(narrower) > len(lines) or set(" ".join(narrower).split()) != set(
            " ".join(lines).split()
        ):
            break
        lines = narrower
    return lines


def _filled(kit: Kit, text: str, size: float, width: float, bold: bool) -> list[str]:
    """Break at spaces, or inside a word that is too long for a line."""
    lines, line, used = [], "", 0.0
    for character in text.strip():
        advance = measure(kit, character, size, bold=bold)
        if line and used + advance > width and character != " ":
            head, space, tail = line.rpartition(" ")
            lines.append(head.rstrip() if space else tail)
            line = tail if space else ""
            used = measure(kit, line, size, bold=bold)
        line, used = line + character, used + advance
    return [*lines, line] if line else lines
