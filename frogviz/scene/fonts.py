"""Fonts: the user's own file, then Lexend, then DejaVu for whatever those lack."""

import pathlib
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.util import find_spec
from typing import NamedTuple

import uharfbuzz as harfbuzz

from frogviz.errors import BadInput, translatable
from frogviz.scene.model import INHERIT, Path, Point, Shape, Symbol

_REGULAR, _BOLD = 400, 700
_THICKENING = 0.03
"""In ems, for a font that has no bold of its own."""


class Glyph(NamedTuple):
    """One shaped glyph. Its offsets are in ems, from where the glyph before it left off."""

    symbol: Symbol
    x: float
    y: float
    advance: float


class _GlyphPen:
    """Takes down an outline, by the method names that HarfBuzz calls."""

    def __init__(self, em: int) -> None:
        self._em = em
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += [(x / self._em, -y / self._em) for x, y in points]

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: Point) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")


class Font:
    """One font file, at one weight."""

    def __init__(self, file: pathlib.Path, *, bold: bool = False) -> None:
        self.file = file
        try:
            self._face = harfbuzz.Face(file.read_bytes())
        except OSError as error:
            raise _unreadable(file, str(error.strerror)) from error
        if not self._face.glyph_count:
            raise _unreadable(file, translatable("It is not a usable font"))
        self._font = harfbuzz.Font(self._face)
        self._symbol = cache(self._outline)
        if self.has_weights:
            self._font.set_variations({"wght": _BOLD if bold else _REGULAR})
        elif bold:
            self._font.synthetic_bold = _THICKENING

    @property
    def has_weights(self) -> bool:
        """Whether the file holds a real bold too, as a variable font does."""
        return any(axis.tag == "wght" for axis in self._face.axis_infos)

    @cached_property
    def bold(self) -> "Font":
        return dejavu(bold=True) if self.file == dejavu_file() else Font(self.file, bold=True)

    @property
    def family(self) -> str:
        names = harfbuzz.OTNameIdPredefined
        found = map(self._face.get_name, (names.TYPOGRAPHIC_FAMILY, names.FONT_FAMILY))
        return str(next(filter(None, found), self.file.stem))

    def __contains__(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def shaped(self, run: str, *, leftwards: bool) -> list[Glyph]:
        """The glyphs, from left to right, for text in one script and one direction."""
        buffer, em = harfbuzz.Buffer(), self._face.upem
        buffer.add_str(run)
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.language = "und"  # Or else it would follow the machine's locale.
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer)
        return [
            Glyph(
                self._symbol(glyph.codepoint),
                at.x_offset / em,
                -at.y_offset / em,
                at.x_advance / em,
            )
            for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        ]

    def _outline(self, glyph: int) -> Symbol:
        pen = _GlyphPen(self._face.upem)
        # HarfBuzz prints what the pen raises and carries on, so Ctrl-C would be lost there.
        swallowed: list[sys.UnraisableHookArgs] = []
        usual_hooks = sys.unraisablehook, sys.excepthook
        sys.unraisablehook, sys.excepthook = swallowed.append, lambda *_: None
        try:
            self._font.draw_glyph_with_pen(glyph, pen)
        finally:
            sys.unraisablehook, sys.excepthook = usual_hooks
        if swallowed:
            raise swallowed[0].exc_type
        return Symbol("", [Shape(Path(pen.verbs, tuple(pen.points)), INHERIT)] if pen.verbs else [])


def _unreadable(file: pathlib.Path, cause: str) -> BadInput:
    return BadInput(
        "Cannot read the font {file!r}. {why}.",
        "Give a .ttf or .otf file's path.",
        option="font",
        file=str(file),
        why=cause,
    )


@cache
def _folder_of(package: str) -> pathlib.Path:
    """A package's folder, found without the delay of importing it."""
    found = find_spec(package)
    assert found and found.origin
    return pathlib.Path(found.origin).parent


@cache
def lexend() -> Font:
    """The usual typeface. Its one file has every weight."""
    return Font(_folder_of("fontpkg_lexend") / "files" / "Lexend[wght].ttf")


def dejavu_file(*, bold: bool = False) -> pathlib.Path:
    folder = _folder_of("matplotlib") / "mpl-data" / "fonts" / "ttf"
    return folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")


@cache
def dejavu(*, bold: bool = False) -> Font:
    return Font(dejavu_file(bold=bold))


def font_for(cluster: str, own: Font | None, *, bold: bool = False) -> Font:
    """The first font that has a character and all its accents. Joiners need no glyph."""
    seen = [character for character in cluster if unicodedata.category(character) != "Cf"]
    for font in _fonts(own, bold):
        lacking = [character for character in seen if character not in font]
        if not lacking:
            return font
    raise BadInput(
        "No font here has {letter!r} (U+{code}).",
        "Give {--font} the path of a font file that has it.",
        letter=lacking[0],
        code=f"{ord(lacking[0]):04X}",
    )


def _fonts(own: Font | None, bold: bool) -> Iterator[Font]:
    for font in filter(None, (own, lexend())):
        yield font.bold if bold else font
    yield dejavu(bold=bold)
    yield dejavu(bold=False)
