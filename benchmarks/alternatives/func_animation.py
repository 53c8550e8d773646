"""The usual way: `FuncAnimation` and `PillowWriter`, keeping the artists that do not change."""

import pickle
import sys
from pathlib import Path

from matplotlib.animation import FuncAnimation, PillowWriter
from plain_diagram import DPI, collection, draw, plt


def update(data, axes, artists, changes):
    for slot, sprite in changes.items():
        if slot in artists:
            artists.pop(slot).remove()
        if sprite:
            number, x, y = sprite
            artists[slot] = collection(axes, data["scale"], data["sprites"][number], [(x, y)])
            artists[slot].set_zorder(2 + slot)


def main(source, target):
    data = pickle.loads(Path(source).read_bytes())
    figure, axes = draw(data)
    artists = {}
    # PillowWriter has one delay, so it gets each distinct frame once and is spared the holds.
    frames = [changes for changes, _ in data["frames"]]
    moving = FuncAnimation(figure, lambda changes: update(data, axes, artists, changes), frames)
    moving.save(target, writer=PillowWriter(fps=25), dpi=DPI)
    plt.close(figure)


if __name__ == "__main__":
    main(*sys.argv[1:])
