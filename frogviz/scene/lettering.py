"""Text as outlines, so that it looks the same in every viewer."""

import unicodedata
from functools import cache

from frogviz.errors import BadInput
from frogviz.scene.fonts import Font, font_for
from frogviz.scene.model import Colour, Symbol, Use

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_HALF_NUMERAL = 0.365  # Half a numeral's height, in ems.


class Lettering:
    """In the user's font, if there is one, and in DejaVu for whatever that lacks."""

    def __init__(self, font: Font | None = None) -> None:
        self.font = font
        self.line = cache(self._line)

    def measure(self, text: str, size: float, *, bold: bool = False) -> float:
        return size * sum(font_for(c, self.font, bold=bold)[c].advance for c in text)

    def _line(self, text: str, size: float, colour: Colour, anchor: float, bold: bool) -> Symbol:
        """With the middle of its numerals at y = 0."""
        x = -anchor * self.measure(text, size, bold=bold)
        glyphs = []
        for character in text:
            if unicodedata.bidirectional(character) in ("R", "AL"):
                raise BadInput(
                    f"Figures cannot set right-to-left text such as {character!r}."
                    " Leave the title out, and add it in your page or slide."
                )
            symbol, advance = font_for(character, self.font, bold=bold)[character]
            if symbol.items:
                glyphs.append(Use(symbol, x, size * _HALF_NUMERAL, size))
            x += size * advance
        return Symbol(f"text {text}", glyphs, colour)

    def wrapped(self, text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
        """Lines that fit `width`, as even in length as they can be."""
        lines = self._filled(text, size, width, bold)
        while len(lines) > 1:
            width *= 0.95
            narrower = self._filled(text, size, width, bold)
            if len(narrower) > len(lines) or _words(narrower) != _words(lines):
                break
            lines = narrower
        return lines

    def _filled(self, text: str, size: float, width: float, bold: bool) -> list[str]:
        """Break at spaces, or inside a word that is too long for a line."""
        lines, line, used = [], "", 0.0
        for character in text.strip():
            advance = self.measure(character, size, bold=bold)
            if line and used + advance > width and character != " ":
                head, space, tail = line.rpartition(" ")
                lines.append(head.rstrip() if space else tail)
                line = tail if space else ""
                used = self.measure(line, size, bold=bold)
            line, used = line + character, used + advance
        return [*lines, line] if line else lines


def _words(lines: list[str]) -> set[str]:
    return set(" ".join(lines).split())
