"""Frames the tuned way: restore the background where something changed, and redraw only there."""

import numpy as np
from matplotlib.transforms import Bbox
from plain_diagram import collection, draw, plt


def frames(data):
    """The canvas's own RGBA buffer after each frame, and the delay."""
    figure, axes = draw(data)
    figure.canvas.draw()
    pixels = np.asarray(figure.canvas.buffer_rgba())
    empty, scale, corner = pixels.copy(), data["scale"], np.tile(data["box"][:2], 2)
    artists = [collection(axes, scale, shapes, [(0, 0)]) for shapes in data["sprites"]]

    def extent(number, x, y):
        box = (np.add(data["boxes"][number], (x, y, x, y)) - corner) * scale + (-1, -1, 2, 2)
        return box.clip(0).astype(int).tolist()

    slots = {}
    for changes, delay in data["frames"]:
        dirty = [slots.pop(slot)[1] for slot in changes if slot in slots]
        slots |= {slot: (sprite, extent(*sprite)) for slot, sprite in changes.items() if sprite}
        dirty += [slots[slot][1] for slot in changes if slot in slots]
        if dirty:
            (left, top), (right, bottom) = np.min(dirty, axis=0)[:2], np.max(dirty, axis=0)[2:]
            pixels[top:bottom, left:right] = empty[top:bottom, left:right]
            clip = Bbox([[left, len(pixels) - bottom], [right, len(pixels) - top]])
            for _, ((number, x, y), (a, b, c, d)) in sorted(slots.items()):
                if a < right and left < c and b < bottom and top < d:
                    artists[number].set_offsets([(x, y)])
                    artists[number].set_clip_box(clip)
                    axes.draw_artist(artists[number])
        yield pixels, delay
    plt.close(figure)
