"""Text as outlines, so that it looks the same in every viewer."""

from functools import cache

from frogviz.scene.fonts import Font, dejavu, lexend
from frogviz.scene.model import Colour, Role, Symbol, Use
from frogviz.scene.shaping import clusters, direction_mark, shape_line

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_HALF_NUMERAL = 0.357  # Half a numeral's height, in ems.


class Lettering:
    """Sets text in the user's font, or else in Lexend. The `textbook` look has DejaVu instead."""

    def __init__(self, font: Font | None = None, *, textbook: bool = False) -> None:
        self.font = font
        """The user's own, if they gave one."""
        self.main_font = font or (dejavu() if textbook else lexend())
        self.line = cache(self._line)

    def measure(self, text: str, size: float, *, bold: bool = False) -> float:
        return size * shape_line(text, self.main_font, bold).width

    def _line(self, text: str, size: float, colour: Colour, anchor: float, bold: bool) -> Symbol:
        """One line of text as a symbol, with the middle of its numerals at y = 0."""
        line = shape_line(text, self.main_font, bold)
        left = -anchor * line.width
        glyphs = [
            Use(glyph, size * (left + x), size * (_HALF_NUMERAL + y), size)
            for glyph, x, y in line.glyphs
        ]
        return Symbol(f"text {text}", glyphs, colour, Role.LETTERING)

    def wrapped(self, text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
        """Lines that fit `width`, as even in length as they can be."""
        lines = self._break_lines(text, size, width, bold)
        while len(lines) > 1:
            widest = max(self.measure(line, size, bold=bold) for line in lines)
            narrower = self._break_lines(text, size, widest * 0.97, bold)
            if (
                narrower == lines
                or len(narrower) > len(lines)
                or _words_in(narrower) != _words_in(lines)
            ):
                break
            lines = narrower
        # A line that starts with a foreign word still reads the way that its paragraph does.
        mark = direction_mark(text)
        return [line if direction_mark(line) == mark else mark + line for line in lines]

    def _break_lines(self, text: str, size: float, width: float, bold: bool) -> list[str]:
        """Break at spaces, or inside a word that is too long for a line."""
        lines, line = [], ""
        for word in text.strip().split(" "):
            longer = f"{line} {word}" if line else word
            if self.measure(longer, size, bold=bold) <= width:
                line = longer
                continue
            lines.append(line.rstrip())
            line = ""
            for cluster in clusters(word):
                if line and self.measure(line + cluster, size, bold=bold) > width:
                    lines.append(line)
                    line = ""
                line += cluster
        return [line for line in (*lines, line) if line]


def _words_in(lines: list[str]) -> set[str]:
    return set(" ".join(lines).split())
