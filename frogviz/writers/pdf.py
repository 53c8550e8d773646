"""Drawings as vector PDF, in which each symbol is stored once."""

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

_POINTS_PER_PIXEL = 0.75
_OPERATORS = {"M": "m", "L": "l", "Q": "c", "C": "c", "Z": "h"}
_BINARY_MARK = b"%\xe2\xe3\xcf\xd3"
"""Tells programs that copy the file not to take it for text."""


def encode(scene: Scene) -> bytes:
    file = PdfFile([b"<</Type/Catalog/Pages 2 0 R>>", b""])
    scale, box = scene.scale / scene.density * _POINTS_PER_PIXEL, scene.box
    picture = file.add(file.picture(Drawing([*scene.backdrop, *scene.items], box)))
    width, height = _numbers(box.width * scale), _numbers(box.height * scale)
    content = _Instructions(f"{width} 0 0 {height} 0 0 cm /S{picture} Do", {picture})
    stream = file.add(_stream("", content.operators.encode()))
    page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]/Contents {stream} 0 R"
    number = file.add(f"<<{page}{content.resources}>>".encode())
    file.objects[1] = b"<</Type/Pages/Count 1/Kids[%d 0 R]>>" % number
    about = {"Title": scene.title, "Subject": scene.description, "Creator": "frogviz"}
    fields = (f"/{key}<FEFF{text.encode('utf-16-be').hex()}>" for key, text in about.items())
    info = file.add(f"<<{''.join(fields)}>>".encode())
    return file.to_bytes(b"%PDF-1.4", b"/Root 1 0 R/Info %d 0 R" % info)


class _Instructions(NamedTuple):
    """Drawing operators, and the numbers of the forms (PDF's symbols) and images that they use."""

    operators: str
    forms: set[int]

    @property
    def resources(self) -> str:
        names = "".join(f"/S{number} {number} 0 R" for number in sorted(self.forms))
        return f"/Resources<</XObject<<{names}>>>>"


class PdfFile:
    """A PDF's objects, which are numbered from 1, and to which pictures can be added."""

    def __init__(self, objects: list[bytes]) -> None:
        self.objects = objects
        self._added: dict[bytes, int] = {}
        self._symbols: dict[Symbol, _Instructions] = {}

    def add(self, body: bytes) -> int:
        """Add an object, and return its number. Equal objects are stored once."""
        if body not in self._added:
            self.objects.append(body)
            self._added[body] = len(self.objects)
        return self._added[body]

    def picture(self, drawing: Drawing) -> bytes:
        """An object that shows a drawing in the unit square, just as an image would be shown."""
        box, content = drawing.box, self._content(drawing.items)
        across, down = 1 / box.width, 1 / box.height
        upright = across, 0, 0, -down, -box.left * across, box.bottom * down
        matrix = " ".join(f"{value:.9f}" for value in upright)
        entries = f"/Subtype/Form/BBox[{_numbers(*box)}]/Matrix[{matrix}]{content.resources}"
        return _stream(entries, content.operators.encode())

    def to_bytes(self, header: bytes, trailer: bytes) -> bytes:
        file, index = bytearray(b"%b\n%b\n" % (header, _BINARY_MARK)), [b"0000000000 65535 f \n"]
        for number, body in enumerate(self.objects, 1):
            index.append(b"%010d 00000 n \n" % len(file))
            file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        ending = b"trailer<</Size %d%b>>\nstartxref\n%d\n%%%%EOF" % (len(index), trailer, len(file))
        return b"".join([file, b"xref\n0 %d\n" % len(index), *index, ending])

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
        mask = self.add(_stream(f"{shape}/ColorSpace/DeviceGray", pixels.getchannel("A").tobytes()))
        colours = pixels.convert("RGB").tobytes()
        return self.add(_stream(f"{shape}/ColorSpace/DeviceRGB/SMask {mask} 0 R", colours))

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
                number = self.add(_stream(entries, content.operators.encode()))
                content = _Instructions(f"/S{number} Do", {number})
            self._symbols[symbol] = content
        return self._symbols[symbol]


def _stream(entries: str, content: bytes) -> bytes:
    packed = zlib.compress(content)
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>".encode()
    return b"%bstream\n%b\nendstream" % (head, packed)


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
