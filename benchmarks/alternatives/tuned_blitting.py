"""The tuned way: blit the frog in the air over a saved background, one palette, `save_all`."""

import pickle
import sys
from collections import Counter
from pathlib import Path

from PIL import Image
from plain_diagram import collection, draw, plt


def main(source, target):
    data = pickle.loads(Path(source).read_bytes())
    figure, axes = draw(data)
    canvas = figure.canvas
    canvas.draw()
    empty = canvas.copy_from_bbox(figure.bbox)
    artists = [collection(axes, data["scale"], shapes, [(0, 0)]) for shapes in data["sprites"]]
    (flyer,) = data["frames"][2][0]

    changed = Counter(slot for changes, _ in data["frames"] for slot in changes)

    def paint(number, x, y):
        artists[number].set_offsets([(x, y)])
        axes.draw_artist(artists[number])

    slots, images, palette, settled = {}, [], None, empty
    for changes, _ in data["frames"]:
        slots |= changes
        if set(changes) - {flyer}:
            canvas.restore_region(empty)
            # What appears once and stays, such as the sequence so far, joins the background.
            for slot in changes:
                if slots[slot] and changed[slot] == 1:
                    paint(*slots.pop(slot))
            empty = canvas.copy_from_bbox(figure.bbox)
            for slot, sprite in slots.items():
                if sprite and slot != flyer:
                    paint(*sprite)
            settled = canvas.copy_from_bbox(figure.bbox)
        else:
            canvas.restore_region(settled)
        if slots.get(flyer):
            paint(*slots[flyer])
        image = Image.frombuffer("RGBA", data["size"], canvas.buffer_rgba()).convert("RGB")
        palette = palette or image.quantize(63)
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
    delays = [delay for _, delay in data["frames"]]
    images[0].save(target, save_all=True, append_images=images[1:], duration=delays, loop=0)
    plt.close(figure)


if __name__ == "__main__":
    main(*sys.argv[1:])
