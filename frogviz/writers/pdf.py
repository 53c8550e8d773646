"""Drawings as the pages of a vector PDF, in which each symbol is stored once.

Sheets and slides take their pictures from such a file too: from an SVG, Typst would copy out
every frog in full.
"""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from frogviz.scene.images import decoded
from frogviz.scene.model import (
    INHERIT,
    POINTS_PER_VERB,
    Drawing,
    Image,
    Item,
    Matrix,
    Path,
    Scene,
    Shape,
    Symbol,
    Use,
)

_POINTS_PER_PLACE, _POINTS_PER_PIXEL = 20, 0.75
_OPERATORS = {"M": "m", "L": "l", "Q": "c", "C": "c", "Z": "h"}
_CATALOGUE, _PAGE_TREE = 1, 2
"""The numbers of the two objects that come first, but are written last."""


def encode(scene: Scene) -> bytes:
    file, scale = PictureFile(), scene.scale / scene.density * _POINTS_PER_PIXEL
    file.add(Drawing([*scene.backdrop, *scene.items], scene.box), scale)
    return file.to_bytes(Title=scene.title, Subject=scene.description, Creator="frogviz")


class _Instructions(NamedTuple):
    """Drawing operators, and the numbers of the forms (PDF's symbols) and images that they use."""

    operators: str
    forms: set[int]

    @property
    def resources(self) -> str:
        names = "".join(f"/S{number} {number} 0 R" for number in sorted(self.forms))
        return f"/Resources<</XObject<<{names}>>>>"


class PictureFile:
    def __init__(self) -> None:
        self._objects: dict[bytes, int] = {}
        self._symbols: dict[Symbol, _Instructions] = {}
        self._pages: dict[int, int] = {}

    def add(self, drawing: Drawing, scale: float = _POINTS_PER_PLACE) -> int:
        """Add a drawing, and return its page number. Equal drawings share a page."""
        box = drawing.box
        upright = _numbers(scale, 0, 0, -scale, -box.left * scale, box.bottom * scale)
        content = self._content(drawing.items)
        stream = self._stream("", f"{upright} cm\n{content.operators}".encode())
        size = _numbers(box.width * scale, box.height * scale)
        page = f"/Type/Page/Parent {_PAGE_TREE} 0 R/MediaBox[0 0 {size}]/Contents {stream} 0 R"
        number = self._object(f"<<{page}{content.resources}>>".encode())
        return self._pages.setdefault(number, len(self._pages) + 1)

    def to_bytes(self, **metadata: str) -> bytes:
        fields = (f"/{key}<FEFF{text.encode('utf-16-be').hex()}>" for key, text in metadata.items())
        info = self._object(f"<<{''.join(fields)}>>".encode())
        pages = " ".join(f"{number} 0 R" for number in self._pages)
        bodies = [
            f"<</Type/Catalog/Pages {_PAGE_TREE} 0 R>>".encode(),
            f"<</Type/Pages/Count {len(self._pages)}/Kids[{pages}]>>".encode(),
            *self._objects,
        ]
        file, index = bytearray(b"%PDF-1.4\n"), ["0000000000 65535 f \n"]
        for number, body in enumerate(bodies, 1):
            index.append(f"{len(file):010} 00000 n \n")
            file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        roots = f"/Root {_CATALOGUE} 0 R/Info {info} 0 R"
        trailer = f"trailer<</Size {len(index)}{roots}>>\nstartxref\n{len(file)}"
        return bytes(file) + f"xref\n0 {len(index)}\n{''.join(index)}{trailer}\n%%EOF".encode()

    def _object(self, body: bytes) -> int:
        return self._objects.setdefault(body, _PAGE_TREE + len(self._objects) + 1)

    def _stream(self, entries: str, content: bytes) -> int:
        packed = zlib.compress(content)
        head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>".encode()
        return self._object(b"%bstream\n%b\nendstream" % (head, packed))

    def _content(self, items: Iterable[Item]) -> _Instructions:
        operators, forms = [], set[int]()
        for item in items:
            if isinstance(item, Use):
                inner = self._symbol(item.symbol)
                operators.append(f"q {_matrix(item.matrix)} cm {inner.operators} Q")
                forms |= inner.forms
            elif isinstance(item, Image):
                number, box = self._image(item), item.box
                placing = _numbers(box.width, 0, 0, -box.height, box.left, box.bottom)
                operators.append(f"q {placing} cm /S{number} Do Q")
                forms.add(number)
            else:
                operators.append(_paint(item))
        return _Instructions("\n".join(operators), forms)

    def _image(self, image: Image) -> int:
        pixels = decoded(image)
        shape = f"/Subtype/Image/Width {pixels.width}/Height {pixels.height}/BitsPerComponent 8"
        mask = self._stream(f"{shape}/ColorSpace/DeviceGray", pixels.getchannel("A").tobytes())
        colours = pixels.convert("RGB").tobytes()
        return self._stream(f"{shape}/ColorSpace/DeviceRGB/SMask {mask} 0 R", colours)

    def _symbol(self, symbol: Symbol) -> _Instructions:
        """How to draw a symbol.

        One with shapes is stored as a form; any other is written inline.
        """
        if symbol not in self._symbols:
            content = self._content(symbol.items)
            if symbol.fill:
                content = _Instructions(
                    f"{_colour(symbol.fill)} rg {content.operators}", content.forms
                )
            if any(isinstance(item, Shape) for item in symbol.items):
                entries = f"/Subtype/Form/BBox[-999 -999 999 999]{content.resources}"
                number = self._stream(entries, content.operators.encode())
                content = _Instructions(f"/S{number} Do", {number})
            self._symbols[symbol] = content
        return self._symbols[symbol]


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    return _numbers(*matrix)


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 4) + 0.0:.10g}" for value in values)


@lru_cache(maxsize=256)
def _colour(code: str) -> str:
    return _numbers(*(channel / 255 for channel in bytes.fromhex(code[1:])))


def _paint(shape: Shape) -> str:
    pen = f"{_colour(shape.fill)} rg " if shape.fill and shape.fill != INHERIT else ""
    if not shape.stroke:
        return f"{pen}{_outline(shape.path)} {'f' if shape.fill else 'n'}"
    pen += f"{_colour(shape.stroke)} RG {_numbers(shape.width)} w 1 J 1 j "
    return f"{pen}{_outline(shape.path)} {'B' if shape.fill else 'S'}"


@lru_cache(maxsize=1024)
def _outline(path: Path) -> str:
    operators, at = [], 0
    for verb in path.verbs:
        points = [*path.points[at : at + POINTS_PER_VERB[verb]]]
        if verb == "Q":  # PDF has only cubic curves.
            (x, y), ends = points[0], (path.points[at - 1], points[1])
            points[:1] = [((end_x + 2 * x) / 3, (end_y + 2 * y) / 3) for end_x, end_y in ends]
        at += POINTS_PER_VERB[verb]
        operators.append(f"{_numbers(*(v for point in points for v in point))} {_OPERATORS[verb]}")
    return " ".join(operators)
