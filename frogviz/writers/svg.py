"""SVG, still or animated, in the plain subset that every viewer draws alike."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, BinaryIO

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

Element = Any


def _number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:.10g}"


def _length(value: float) -> str:
    return _number(value * UNITS)


def _rectangle(box: Box) -> list[str]:
    return [_length(value) for value in (box.left, box.top, box.width, box.height)]


@lru_cache(maxsize=1024)
def _outline(path: Path) -> str:
    points = (f"{_length(x)} {_length(y)}" for x, y in path.points)
    return "".join(
        verb + " ".join(next(points) for _ in range(POINTS_PER_VERB[verb])) for verb in path.verbs
    ).replace(" -", "-")


class _Document:
    def __init__(self, scene: Scene) -> None:
        # The validator would reject the accessibility attributes.
        self.root = root = svgwrite.Drawing(size=scene.vector_size, debug=False)
        box = _rectangle(scene.box)
        root.update({"viewBox": " ".join(box), "role": "img", "aria-label": scene.description})
        root.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
        root.set_desc(scene.title, scene.description)
        self._ids: dict[Symbol, str] = {}
        if scene.background:
            root.add(root.rect(box[:2], box[2:], fill=scene.background))
        self.fill(root, scene.items)

    def fill(self, parent: Element, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Use):
                parent.add(self.use(item))
            elif isinstance(item, Shape):
                parent.add(self._path(item))
            else:
                parent.add(self._image(item))

    def _path(self, shape: Shape) -> Element:
        path = self.root.path(_outline(shape.path))
        if shape.fill != INHERIT:
            path["fill"] = shape.fill or "none"
        if shape.stroke:
            path.update({"stroke": shape.stroke, "stroke-width": _length(shape.width)})
        return path

    def _image(self, image: Image) -> Element:
        box = _rectangle(image.box)
        address = f"data:image/png;base64,{b64encode(image.png).decode()}"
        return self.root.image(address, box[:2], box[2:], preserveAspectRatio="none")

    def define(self, symbol: Symbol) -> str:
        if symbol not in self._ids:
            self._ids[symbol] = f"{_PREFIX}{len(self._ids)}"
            group = self.root.g(id=self._ids[symbol])
            if symbol.name:
                group["data-name"] = symbol.name
            if symbol.fill:
                group["fill"] = symbol.fill
            self.fill(group, symbol.items)
            self.root.defs.add(group)
        return self._ids[symbol]

    def use(self, use: Use) -> Element:
        element = self.root.use(f"#{self.define(use.symbol)}")
        if use.scale != 1 or use.flip or use.angle:
            linear = " ".join(_number(value, 4) for value in use.matrix[:4])
            element["transform"] = f"matrix({linear} {_length(use.x)} {_length(use.y)})"
        elif use.x or use.y:
            element.update({"x": _length(use.x), "y": _length(use.y)})
        return element

    def text(self) -> tuple[str, str]:
        """The document, and the prefix of its ids."""
        text: str = self.root.tostring().replace(" />", "/>")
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
    ending = {"repeatCount": "indefinite"} if motion.loop else {"fill": "freeze"}
    digits = max(4, len(str(duration)) - 1)

    def animated(element: Element, keys: Sequence[tuple[int, str]]) -> Element:
        element.update({"dur": f"{duration / 1000:g}s", **ending})
        element["values"] = ";".join(value for _, value in keys)
        times = (f"{time / duration:.{digits}f}".strip("0").rstrip(".") or "0" for time, _ in keys)
        element["keyTimes"] = ";".join(times)
        return element

    for track in slots:
        parent = document.root
        if track.path:
            parent = parent.add(document.root.g())
            for kind, keys in _transforms(track, duration).items():
                change = document.root.animateTransform(kind, "transform")
                parent.add(animated(change, keys))["additive"] = "sum"
        for use, switches in track.switches.items():
            element = parent.add(document.use(use))
            shown = [(time, str(int(on))) for time, on in switches]
            if switches[0][0] > 0:
                element["opacity"] = "0"
                shown.insert(0, (0, "0"))
            if len(shown) > 1:
                element.add(animated(document.root.animate("opacity", calcMode="discrete"), shown))
    return document.text()[0]


def _transforms(track: Track, duration: int) -> dict[str, list[tuple[int, str]]]:
    path = [(0, track.path[0][1]), *track.path, (duration, track.path[-1][1])]
    return {
        "translate": [(time, f"{use.x * UNITS:.0f} {use.y * UNITS:.0f}") for time, use in path],
        "rotate": [(time, f"{use.angle:.0f}") for time, use in turning_points(path)],
    }
