"""SVG, in the plain subset that every viewer draws alike.

svgwrite makes the document and everything that is drawn in it. The elements that place and move
those drawings run to thousands, and are written directly, which is several times as fast.
"""

import hashlib
from base64 import b32encode, b64encode
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import islice

import svgwrite

from frogviz.scene.model import (
    INHERIT,
    POINTS_PER_VERB,
    Box,
    Image,
    Item,
    Path,
    Scene,
    Shape,
    Symbol,
    Use,
)

UNITS = 100
"""SVG units to a place, so that one decimal is enough."""
_PREFIX = "\0"  # Stands for the ids' prefix, which is a hash of the finished document.
_FACTORY = svgwrite.Drawing(debug=False)


def _number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:.10g}"


@lru_cache(maxsize=4096)
def _length(value: float) -> str:
    return _number(value * UNITS)


@lru_cache(maxsize=1024)
def _linear(*values: float) -> str:
    return " ".join(_number(value, 4) for value in values)


def _rectangle(box: Box) -> list[str]:
    return [_length(value) for value in (box.left, box.top, box.width, box.height)]


@lru_cache(maxsize=4096)
def _tenths(number: int) -> str:
    text = f"{number / 10:.10g}"
    return text.replace("0.", ".") if abs(number) < 10 else text


def _outline(path: Path) -> str:
    """A path in relative steps, which are shorter. Points are rounded first, so none drifts."""
    points = ((round(x * UNITS * 10), round(y * UNITS * 10)) for x, y in path.points)
    text, last, (x, y), start = [], "", (0, 0), (0, 0)
    for verb in path.verbs.lower():
        own = list(islice(points, POINTS_PER_VERB[verb.upper()]))
        steps = [step for to_x, to_y in own for step in (to_x - x, to_y - y)]
        x, y = own[-1] if own else start
        if verb == "m":
            start = x, y
        elif verb == "l" and 0 in steps:
            verb, steps = "h" if steps[0] else "v", [sum(steps)]
        text.append((" " if verb == last != "m" else verb) + " ".join(map(_tenths, steps)))
        last = verb
    return "".join(text).replace(" -", "-")


@lru_cache(maxsize=2048)
def _path(shape: Shape) -> str:
    path = _FACTORY.path(_outline(shape.path))
    if shape.fill != INHERIT:
        path["fill"] = shape.fill or "none"
    if shape.stroke:
        path.update({"stroke": shape.stroke, "stroke-width": _length(shape.width)})
    return str(path.tostring())


def _image(image: Image) -> str:
    box = _rectangle(image.box)
    address = f"data:image/png;base64,{b64encode(image.png).decode()}"
    return str(_FACTORY.image(address, box[:2], box[2:], preserveAspectRatio="none").tostring())


def _root(scene: Scene) -> str:
    """The document with its title, its background and empty definitions."""
    # The validator would reject the accessibility attributes.
    root = svgwrite.Drawing(size=scene.vector_size, debug=False)
    box = _rectangle(scene.box)
    root.update({"viewBox": " ".join(box), "role": "img", "aria-label": scene.description})
    root.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
    root.set_desc(scene.title, scene.description)
    if scene.background:
        root.add(root.rect(box[:2], box[2:], fill=scene.background))
    return str(root.tostring())


def element(tag: str, attributes: str, content: str = "") -> str:
    return f"<{tag}{attributes}>{content}</{tag}>" if content else f"<{tag}{attributes}/>"


class SvgFile:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._ids: dict[Symbol, str] = {}
        self._definitions: list[str] = []
        self.body = [self._elements(scene.items)]

    def _elements(self, items: Iterable[Item]) -> str:
        elements = []
        for item in items:
            if isinstance(item, Use):
                elements.append(element("use", self.placing(item)))
            else:
                elements.append(_path(item) if isinstance(item, Shape) else _image(item))
        return "".join(elements)

    def define(self, symbol: Symbol) -> str:
        if symbol not in self._ids:
            self._ids[symbol] = f"{_PREFIX}{len(self._ids)}"
            name = f' data-name="{escape(symbol.name)}"' if symbol.name else ""
            fill = f' fill="{symbol.fill}"' if symbol.fill else ""
            attributes = f'{name}{fill} id="{self._ids[symbol]}"'
            self._definitions.append(element("g", attributes, self._elements(symbol.items)))
        return self._ids[symbol]

    def placing(self, use: Use) -> str:
        """The attributes of a <use>."""
        link, x, y = f'xlink:href="#{self.define(use.symbol)}"', _length(use.x), _length(use.y)
        if use.scale != 1 or use.flip or use.angle:
            return f' transform="matrix({_linear(*use.matrix[:4])} {x} {y})" {link}'
        return f' x="{x}" {link} y="{y}"' if use.x or use.y else f" {link}"

    def text(self) -> tuple[str, str]:
        """The document, and the prefix of its ids."""
        head, tail = _root(self._scene).removesuffix("</svg>").split("<defs />")
        definitions = element("defs", "", "".join(self._definitions))
        text = "".join([head, definitions, tail, *self.body, "</svg>"]).replace(" />", "/>")
        prefix = "f" + b32encode(hashlib.sha256(text.encode()).digest())[:5].decode()
        return text.replace(_PREFIX, prefix), prefix


def encode(scene: Scene) -> bytes:
    return as_text(scene).encode()


def as_text(scene: Scene) -> str:
    return SvgFile(scene).text()[0]


def with_sprites(scene: Scene, symbols: Sequence[Symbol]) -> tuple[str, list[str]]:
    """A scene that also defines these symbols, and their ids, for a script to place."""
    document = SvgFile(scene)
    ids = [document.define(symbol) for symbol in symbols]
    text, prefix = document.text()
    return text, [name.replace(_PREFIX, prefix) for name in ids]
