"""A figure drawn with pyplot. Each repeated shape is one collection, as a careful user would do."""

import pickle
import sys
from pathlib import Path as File

import matplotlib

matplotlib.use("Agg")
import matplotlib.pyplot as plt
from matplotlib.collections import PathCollection
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

DPI = 72


def collection(axes, scale, shapes, offsets):
    return axes.add_collection(
        PathCollection(
            [Path(vertices, codes) for vertices, codes, *_ in shapes],
            facecolors=[fill or "none" for _, _, fill, _, _ in shapes],
            edgecolors=[stroke or "none" for _, _, _, stroke, _ in shapes],
            linewidths=[width * scale for *_, width in shapes],
            offsets=offsets,
            offset_transform=axes.transData,
            transform=Affine2D().scale(scale, -scale),
            capstyle="round",
            joinstyle="round",
        ),
        autolim=False,
    )


def draw(data):
    (width, height), (left, top, right, bottom), scale = data["size"], data["box"], data["scale"]
    size = (width + 0.01) / DPI, (height + 0.01) / DPI
    figure = plt.figure(figsize=size, dpi=DPI, facecolor=data["background"])
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top))
    axes.axis("off")
    for shapes, offsets in data["symbols"]:
        for together in [shapes] if len(offsets) == 1 else ([shape] for shape in shapes):
            collection(axes, scale, together, offsets)
    for x, y, words, size, colour, angle in data["texts"]:
        axes.text(
            x, y, words, size=size * scale, color=colour, rotation=angle, ha="center", va="center"
        )
    return figure, axes


def main(source, target):
    figure, _ = draw(pickle.loads(File(source).read_bytes()))
    figure.savefig(target, dpi=DPI)
    plt.close(figure)


if __name__ == "__main__":
    main(*sys.argv[1:])
