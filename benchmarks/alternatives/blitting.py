"""Frames the tuned way: restore the background where something changed, and redraw only there."""

import numpy as np
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox
from plain_diagram import draw, plt


def ready(renderer, scale, vertices, codes, fill, stroke, width):
    pen = renderer.new_gc()
    pen.set_capstyle("round")
    pen.set_joinstyle("round")
    pen.set_snap(False)
    pen.set_foreground(stroke or "black")
    pen.set_linewidth(width * scale)
    return pen, Path(vertices, codes), fill and to_rgba(fill)


def frames(data):
    """The canvas's own RGBA buffer after each frame, the box that changed, and the delay."""
    figure, _ = draw(data)
    figure.canvas.draw()
    pixels = np.asarray(figure.canvas.buffer_rgba())
    empty, scale, corner = pixels.copy(), data["scale"], np.tile(data["box"][:2], 2)
    # Straight to the renderer: an artist's own bookkeeping would take most of the time.
    renderer = figure.canvas.get_renderer()
    sprites = [[ready(renderer, scale, *shape) for shape in each] for each in data["sprites"]]

    def extent(number, x, y):
        box = (np.add(data["boxes"][number], (x, y, x, y)) - corner) * scale + (-1, -1, 2, 2)
        return box.clip(0).astype(int).tolist()

    slots = {}
    for changes, delay in data["frames"]:
        dirty = [slots.pop(slot)[1] for slot in changes if slot in slots]
        slots |= {slot: (sprite, extent(*sprite)) for slot, sprite in changes.items() if sprite}
        dirty += [slots[slot][1] for slot in changes if slot in slots]
        changed = None
        if dirty:
            (left, top), (right, bottom) = np.min(dirty, axis=0)[:2], np.max(dirty, axis=0)[2:]
            changed = left, top, right, bottom
            pixels[top:bottom, left:right] = empty[top:bottom, left:right]
            clip = Bbox([[left, len(pixels) - bottom], [right, len(pixels) - top]])
            for _, ((number, x, y), (a, b, c, d)) in sorted(slots.items()):
                if a < right and left < c and b < bottom and top < d:
                    across, down = (x - corner[0]) * scale, (y - corner[1]) * scale
                    placing = Affine2D.from_values(scale, 0, 0, -scale, across, len(pixels) - down)
                    for pen, path, fill in sprites[number]:
                        pen.set_clip_rectangle(clip)
                        renderer.draw_path(pen, path, placing, fill)
        yield pixels, changed, delay
    plt.close(figure)
