"""The tuned GIF: blitted frames, one palette, and Pillow's `save_all`."""

import pickle
import sys
from pathlib import Path

from blitting import frames
from PIL import Image


def main(source, target):
    images, delays, palette = [], [], None
    for pixels, delay in frames(pickle.loads(Path(source).read_bytes())):
        image = Image.fromarray(pixels).convert("RGB")
        palette = palette or image.quantize(127)
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
        delays.append(delay)
    images[0].save(target, save_all=True, append_images=images[1:], duration=delays, loop=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
