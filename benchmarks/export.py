"""Writes frogviz's geometry as plain data, so that the alternatives draw the very same pictures.

They load it ready-made, and so pay nothing for solving, layout or importing frogviz.
"""

import pickle
from pathlib import Path

import frogviz
from frogviz.scene.model import Role, Symbol, Use
from frogviz.writers.mpl.outlines import flatten, outline, stroke_width, transformed
from frogviz.writers.video import ENCODING


def outlines(use):
    """A symbol's shapes around its own origin: vertices, codes, fill, stroke and width."""
    return [
        (transformed(s.path, m), outline(s.path).codes, s.fill, s.stroke, stroke_width(s, m))
        for s, m in flatten([use._replace(x=0, y=0)], (1, 0, 0, 1, 0, 0))
    ]


def placed(scene):
    """Text as text, and other symbols with every place where they appear."""
    texts, places = [], {}
    for item in scene.items:
        use = item if isinstance(item, Use) else Use(Symbol("", [item]))
        if use.symbol.role is Role.LETTERING:
            box, size = use.box, use.symbol.items[0].scale
            words = use.symbol.name.removeprefix("text ")
            middle = (box.top + box.bottom) / 2
            texts.append((box.middle, middle, words, size, use.symbol.fill, -use.angle))
        else:
            places.setdefault(use._replace(x=0, y=0), []).append((use.x, use.y))
    return {
        "size": scene.size,
        "box": tuple(scene.box),
        "scale": scene.scale,
        "background": scene.background,
        "texts": texts,
        "symbols": [(outlines(use), offsets) for use, offsets in places.items()],
    }


def saved(data):
    path = Path("geometry.pickle")
    path.write_bytes(pickle.dumps(data))
    return path


def diagram(name, suffix):
    scene = frogviz.diagram(name)._source
    if suffix == "svg":
        scene = scene._replace(scale=scene.scale / scene.density)
    return saved(placed(scene))


def animation(name, width=None):
    motion = frogviz.animation(name, width=width)._source
    sprites, frames = {}, []

    def sprite(use):
        return sprites.setdefault(use._replace(x=0, y=0), len(sprites)), use.x, use.y

    for changes, delay in motion.frames():
        frames.append(({slot: use and sprite(use) for slot, use in changes.items()}, delay))
    moving = {
        "sprites": [outlines(use) for use in sprites],
        "boxes": [tuple(use.box) for use in sprites],
        "frames": frames,
        "encoding": ENCODING,
    }
    return saved(placed(motion.scene) | moving)
