"""SVG, still or animated, in the plain subset that every viewer draws alike.

svgwrite makes the document and everything that is drawn in it. The elements that place and move
those drawings run to thousands, and are written directly, which is several times as fast.
"""

import hashlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import starmap
from typing import BinaryIO

import svgwrite

from frogviz.scene.model import (
    INHERIT,
    POINTS_PER_VERB,
    Box,
    Image,
    Item,
    Motion,
    Path,
    Scene,
    Shape,
    Symbol,
    Use,
)
from frogviz.writers.timeline import Track, tracks, turning_points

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


def _outline(path: Path) -> str:
    points = (f"{_length(x)} {_length(y)}" for x, y in path.points)
    return "".join(
        verb + " ".join(next(points) for _ in range(POINTS_PER_VERB[verb])) for verb in path.verbs
    ).replace(" -", "-")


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


def _element(tag: str, attributes: str, content: str = "") -> str:
    return f"<{tag}{attributes}>{content}</{tag}>" if content else f"<{tag}{attributes}/>"


class _Document:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._ids: dict[Symbol, str] = {}
        self._definitions: list[str] = []
        self.body = [self._elements(scene.items)]

    def _elements(self, items: Iterable[Item]) -> str:
        elements = []
        for item in items:
            if isinstance(item, Use):
                elements.append(_element("use", self.placing(item)))
            else:
                elements.append(_path(item) if isinstance(item, Shape) else _image(item))
        return "".join(elements)

    def define(self, symbol: Symbol) -> str:
        if symbol not in self._ids:
            self._ids[symbol] = f"{_PREFIX}{len(self._ids)}"
            name = f' data-name="{escape(symbol.name)}"' if symbol.name else ""
            fill = f' fill="{symbol.fill}"' if symbol.fill else ""
            attributes = f'{name}{fill} id="{self._ids[symbol]}"'
            self._definitions.append(_element("g", attributes, self._elements(symbol.items)))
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
        definitions = _element("defs", "", "".join(self._definitions))
        text = "".join([head, definitions, tail, *self.body, "</svg>"]).replace(" />", "/>")
        prefix = "f" + hashlib.sha256(text.encode()).hexdigest()[:7] + "-"
        return text.replace(_PREFIX, prefix), prefix


def as_text(scene: Scene) -> str:
    return _Document(scene).text()[0]


def with_sprites(scene: Scene, symbols: Sequence[Symbol]) -> tuple[str, list[str]]:
    """A scene that also defines these symbols, and their ids, for a script to place."""
    document = _Document(scene)
    ids = [document.define(symbol) for symbol in symbols]
    text, prefix = document.text()
    return text, [name.replace(_PREFIX, prefix) for name in ids]


def write(scene: Scene, stream: BinaryIO) -> None:
    stream.write(as_text(scene).encode())


def write_animated(motion: Motion, stream: BinaryIO) -> None:
    stream.write(animated_text(motion).encode())


def animated_text(motion: Motion) -> str:
    """SMIL, with the first frame in the plain attributes for viewers that do not animate."""
    document = _Document(motion.scene)
    slots, duration = tracks(motion)
    ending = 'repeatCount="indefinite"' if motion.loop else 'fill="freeze"'
    digits = max(4, len(str(duration)) - 1)

    @cache
    def fraction(time: int) -> str:
        return f"{time / duration:.{digits}f}".strip("0").rstrip(".") or "0"

    def timing(keys: Sequence[tuple[int, str]]) -> str:
        times = ";".join([fraction(time) for time, _ in keys])
        values = ";".join([value for _, value in keys])
        return f'dur="{duration / 1000:g}s" keyTimes="{times}" {ending} values="{values}"'

    def switched(use: Use, switches: list[tuple[int, bool]]) -> str:
        shown, attributes = [(time, "1" if on else "0") for time, on in switches], ""
        if switches[0][0] > 0:
            shown, attributes = [(0, "0"), *shown], ' opacity="0"'
        change = f'<animate attributeName="opacity" calcMode="discrete" {timing(shown)}/>'
        return _element("use", attributes + document.placing(use), change if shown[1:] else "")

    for track in slots:
        drawings = "".join(starmap(switched, track.switches.items()))
        if track.path:
            movements = "".join(
                f'<animateTransform additive="sum" attributeName="transform" type="{kind}"'
                f" {timing(keys)}/>"
                for kind, keys in _transforms(track, duration).items()
            )
            drawings = _element("g", "", movements + drawings)
        document.body.append(drawings)
    return document.text()[0]


def _transforms(track: Track, duration: int) -> dict[str, list[tuple[int, str]]]:
    path = [(0, track.path[0][1]), *track.path, (duration, track.path[-1][1])]
    return {
        "translate": [(time, f"{use.x * UNITS:.0f} {use.y * UNITS:.0f}") for time, use in path],
        "rotate": [(time, f"{use.angle:.0f}") for time, use in turning_points(path)],
    }
