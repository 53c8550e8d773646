"""Writes frogviz's geometry as plain data, so that the alternatives draw the very same pictures.

They load it ready-made, and so pay nothing for solving, layout or importing frogviz.
"""

import pickle

import frogviz
from frogviz.figures import views
from frogviz.figures.options import Options
from frogviz.scene.model import Symbol, Use
from frogviz.writers.mpl.painter import converted, flattened


def outlines(use):
    """A symbol's shapes around its own origin: vertices, codes, fill, stroke and width."""
    shapes = flattened([use._replace(x=0, y=0)], (1, 0, 0, 1, 0, 0))
    paths = ((converted(s.path), s, transform, width) for s, transform, width in shapes)
    return [(t.transform(p.vertices), p.codes, s.fill, s.stroke, w) for p, s, t, w in paths]


def placed(scene, items):
    """Text as text, and other symbols with every place where they appear."""
    texts, places = [], {}
    for item in items:
        use = item if isinstance(item, Use) else Use(Symbol("", [item]))
        if use.symbol.name.startswith("text "):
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


def diagram(name, path):
    scene, _ = views.still(frogviz.puzzle(name), "diagram", Options())
    path.write_bytes(pickle.dumps(placed(scene, scene.items)))


def animation(name, path):
    options = {"speed": 1, "loop": True, "with_diagram": False}
    motion, _ = views.motion(frogviz.puzzle(name), Options(), **options)
    sprites, frames = {}, []

    def sprite(use):
        return sprites.setdefault(use._replace(x=0, y=0), len(sprites)), use.x, use.y

    for changes, delay in motion.frames():
        frames.append(({slot: use and sprite(use) for slot, use in changes.items()}, delay))
    data = placed(motion.scene, motion.scene.items)
    data |= {"sprites": [outlines(use) for use in sprites], "frames": frames}
    path.write_bytes(pickle.dumps(data))
