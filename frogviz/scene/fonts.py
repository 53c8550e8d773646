"""Glyph outlines, from the DejaVu that matplotlib ships or from the user's font file."""

import io
import pathlib
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from frogviz.errors import BadInput
from frogviz.scene.model import INHERIT, Path, Point, Shape, Symbol


class Glyph(NamedTuple):
    symbol: Symbol
    advance: float


class _Outline(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: object, em: int) -> None:
        super().__init__(glyphs)
        self.em = em
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += [(x / self.em, -y / self.em) for x, y in points]

    def _moveTo(self, point: Point) -> None:
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:
        self._add("L", point)

    def _qCurveToOne(self, *points: Point) -> None:
        self._add("Q", *points)

    def _curveToOne(self, *points: Point) -> None:
        self._add("C", *points)

    def _closePath(self) -> None:
        self._add("Z")


class Font:
    """One font file. Glyphs are one unit to the em, with the baseline at 0."""

    def __init__(self, file: pathlib.Path) -> None:
        self.file = file
        self._glyphs: dict[str, Glyph] = {}
        try:
            self._font = font = TTFont(io.BytesIO(file.read_bytes()), fontNumber=0, lazy=True)
            # Numbering the glyphs ourselves saves reading thousands of their names.
            if "glyf" in font:
                font.setGlyphOrder([str(index) for index in range(font["maxp"].numGlyphs)])
            self._names = dict(font.getBestCmap())
            self._outlines = font.getGlyphSet()
            self._em = font["head"].unitsPerEm
        except Exception as error:  # A damaged font can fail in any way.
            cause = error.strerror if isinstance(error, OSError) else "It is not a usable font"
            raise BadInput(
                f"Cannot read the font {str(file)!r}. {cause}. Give a .ttf or .otf file's path."
            ) from error

    @property
    def family(self) -> str:
        return str(self._font["name"].getBestFamilyName())

    def __contains__(self, character: str) -> bool:
        return ord(character) in self._names

    def __getitem__(self, character: str) -> Glyph:
        if character not in self._glyphs:
            outline, pen = (
                self._outlines[self._names[ord(character)]],
                _Outline(self._outlines, self._em),
            )
            outline.draw(pen)
            shapes = [Shape(Path(pen.verbs, tuple(pen.points)), INHERIT)] if pen.verbs else []
            self._glyphs[character] = Glyph(Symbol("", shapes), outline.width / self._em)
        return self._glyphs[character]


def dejavu_file(*, bold: bool = False) -> pathlib.Path:
    # Found without importing matplotlib, which an SVG does not need.
    package = find_spec("matplotlib")
    assert package and package.origin
    folder = pathlib.Path(package.origin).parent / "mpl-data" / "fonts" / "ttf"
    return folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")


@cache
def dejavu(*, bold: bool = False) -> Font:
    return Font(dejavu_file(bold=bold))


def font_for(character: str, own: Font | None, *, bold: bool = False) -> Font:
    if own and character in own:
        return own
    for weight in bold, False:
        if character in dejavu(bold=weight):
            return dejavu(bold=weight)
    raise BadInput(
        f"No font here has {character!r} (U+{ord(character):04X})."
        " Give --font the path of a font file that has it."
    )
