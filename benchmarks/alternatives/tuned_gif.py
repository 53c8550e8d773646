"""The tuned GIF: only the rectangle that changed is redrawn and quantised, to one palette."""

import pickle
import sys
from pathlib import Path

from blitting import frames
from PIL import Image


def main(source, target):
    images, delays = [], []
    for pixels, changed, delay in frames(pickle.loads(Path(source).read_bytes())):
        if not images:
            images.append(Image.fromarray(pixels).convert("RGB").quantize(127))
        elif changed:
            left, top, right, bottom = changed
            part = Image.fromarray(pixels[top:bottom, left:right]).convert("RGB")
            images.append(images[-1].copy())
            images[-1].paste(
                part.quantize(palette=images[0], dither=Image.Dither.NONE), (left, top)
            )
        else:
            delay += delays.pop()
        delays.append(delay)
    first, *rest = images
    first.save(target, save_all=True, append_images=rest, duration=delays, loop=0, optimize=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
