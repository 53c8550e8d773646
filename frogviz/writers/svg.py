"""SVG, still or animated, in the plain subset that every viewer draws alike."""

import hashlib
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, tostring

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


def _number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:.10g}"


def _length(value: float) -> str:
    return _number(value * UNITS)


def _rectangle(box: Box) -> dict[str, str]:
    sides = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return {name: _length(value) for name, value in sides.items()}


@lru_cache(maxsize=1024)
def _outline(path: Path) -> str:
    points = (f"{_length(x)} {_length(y)}" for x, y in path.points)
    return "".join(
        verb + " ".join(next(points) for _ in range(POINTS_PER_VERB[verb])) for verb in path.verbs
    ).replace(" -", "-")


class _Document:
    def __init__(self, scene: Scene) -> None:
        (width, height), box = scene.vector_size, _rectangle(scene.box)
        self.root = root = Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "xmlns:xlink": "http://www.w3.org/1999/xlink",
                "width": str(width),
                "height": str(height),
                "viewBox": " ".join(box.values()),
                "role": "img",
                "aria-label": scene.description,
                "stroke-linecap": "round",
                "stroke-linejoin": "round",
            },
        )
        SubElement(root, "title").text = scene.title
        SubElement(root, "desc").text = scene.description
        self._definitions = SubElement(root, "defs")
        self._ids: dict[Symbol, str] = {}
        if scene.background:
            SubElement(root, "rect", box, fill=scene.background)
        root.extend([self._element(item) for item in scene.items])

    def _element(self, item: Item) -> Element:
        if isinstance(item, Use):
            return self.use(item)
        return _path(item) if isinstance(item, Shape) else _image(item)

    def define(self, symbol: Symbol) -> str:
        """The symbol's id. It is added to the definitions the first time."""
        if symbol not in self._ids:
            self._ids[symbol] = f"{_PREFIX}{len(self._ids)}"
            group = Element("g", {"data-name": symbol.name} if symbol.name else {})
            if symbol.fill:
                group.set("fill", symbol.fill)
            group.set("id", self._ids[symbol])
            group.extend([self._element(item) for item in symbol.items])
            self._definitions.append(group)
        return self._ids[symbol]

    def use(self, use: Use) -> Element:
        placing = {}
        if use.scale != 1 or use.flip or use.angle:
            linear = " ".join(_number(value, 4) for value in use.matrix[:4])
            placing = {"transform": f"matrix({linear} {_length(use.x)} {_length(use.y)})"}
        elif use.x or use.y:
            placing = {"x": _length(use.x), "y": _length(use.y)}
        return Element("use", placing | {"xlink:href": f"#{self.define(use.symbol)}"})

    def text(self) -> tuple[str, str]:
        """The document, and the prefix of its ids."""
        text = tostring(self.root, "unicode").replace(" />", "/>")
        prefix = "f" + hashlib.sha256(text.encode()).hexdigest()[:7] + "-"
        return text.replace(_PREFIX, prefix), prefix


def _path(shape: Shape) -> Element:
    path = Element("path", d=_outline(shape.path))
    if shape.fill != INHERIT:
        path.set("fill", shape.fill or "none")
    if shape.stroke:
        path.attrib |= {"stroke": shape.stroke, "stroke-width": _length(shape.width)}
    return path


def _image(image: Image) -> Element:
    address = {"xlink:href": f"data:image/png;base64,{b64encode(image.png).decode()}"}
    return Element("image", _rectangle(image.box) | address, preserveAspectRatio="none")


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
    ending = {"repeatCount": "indefinite"} if motion.loop else {"fill": "freeze"}
    timing = {"dur": f"{duration / 1000:g}s", **ending}
    digits = max(4, len(str(duration)) - 1)

    def animate(parent: Element, tag: str, keys: Sequence[tuple[int, str]], **how: str) -> None:
        times = (f"{time / duration:.{digits}f}".strip("0").rstrip(".") or "0" for time, _ in keys)
        values = ";".join(value for _, value in keys)
        SubElement(parent, tag, how | timing, keyTimes=";".join(times), values=values)

    for track in slots:
        parent = document.root
        if track.path:
            parent = SubElement(parent, "g")
            for kind, keys in _transforms(track, duration).items():
                how = {"attributeName": "transform", "type": kind, "additive": "sum"}
                animate(parent, "animateTransform", keys, **how)
        for use, switches in track.switches.items():
            parent.append(element := document.use(use))
            shown = [(time, str(int(on))) for time, on in switches]
            if switches[0][0] > 0:
                element.set("opacity", "0")
                shown.insert(0, (0, "0"))
            if len(shown) > 1:
                animate(element, "animate", shown, attributeName="opacity", calcMode="discrete")
    return document.text()[0]


def _transforms(track: Track, duration: int) -> dict[str, list[tuple[int, str]]]:
    path = [(0, track.path[0][1]), *track.path, (duration, track.path[-1][1])]
    return {
        "translate": [(time, f"{use.x * UNITS:.0f} {use.y * UNITS:.0f}") for time, use in path],
        "rotate": [(time, f"{use.angle:.0f}") for time, use in turning_points(path)],
    }
