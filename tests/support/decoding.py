"""Reading pictures back."""

import io
from xml.etree import ElementTree

import numpy as np
import resvg_py
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageSequence

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"


def pixels(data, mode="RGB"):
    return np.asarray(Image.open(io.BytesIO(data)).convert(mode)).astype(int)


def rendered(svg):
    """By resvg, which shares no code with our PNG."""
    return pixels(bytes(resvg_py.svg_to_bytes(svg_string=svg.decode())))


def difference(one, other):
    """The share of pixels that plainly differ."""
    assert one.shape == other.shape
    return (np.abs(one - other).max(axis=2) > 96).mean()


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def count(image, colour):
    return int((image == rgb(colour)).all(axis=2).sum())


def frames(data):
    """Each frame's pixels and delay."""
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data))):
        image = np.asarray(frame.convert("RGB")).astype(int)
        yield image, frame.info["duration"]


class Figure:
    """An SVG's symbols and where they are used, in places, with y upwards."""

    def __init__(self, picture):
        self.root = ElementTree.fromstring(picture.to_bytes("svg"))
        self.symbols = {f"#{group.get('id')}": group for group in self.root.iter(f"{SVG}g")}
        self.box = [float(v) / 100 for v in self.root.get("viewBox").split()]

    def uses(self, prefix):
        for use in self.root.findall(f"{SVG}use"):
            symbol = self.symbols[use.get(HREF)]
            if symbol.get("data-name", "").startswith(prefix):
                x, y = use.get("x", 0), use.get("y", 0)
                if use.get("transform"):
                    x, y = use.get("transform")[:-1].split()[-2:]
                yield symbol, float(x) / 100, -float(y) / 100

    def names(self, prefix):
        return [(s.get("data-name").removeprefix(prefix), x, y) for s, x, y in self.uses(prefix)]

    @property
    def words(self):
        return " ".join(text for text, _, _ in self.names("text "))


def points(path):
    pen = RecordingPen()
    parse_path(path.get("d"), pen)
    return np.array([point for _, own in pen.value for point in own]) * (0.01, -0.01)
