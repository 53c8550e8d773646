"""The motions behind animations."""

import io
from bisect import bisect_right
from itertools import accumulate

import numpy as np
from PIL import Image, ImageSequence

import frogviz
from frogviz.api.puzzles import resolve_subject
from frogviz.families import family_of
from frogviz.figures.animation.slots import Layer
from frogviz.figures.options import Options
from frogviz.figures.views.motions import motion


def motion_of(subject, **options):
    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    return motion(family_of(shown), shown, asked)[0]


class Film:
    """An animation's decoded GIF, and where its places are."""

    def __init__(self, subject, **options):
        self.motion = motion_of(subject, **options)
        self.scene = self.motion.scene
        gif = Image.open(io.BytesIO(frogviz.animation(subject, **options).to_bytes("gif")))
        self.images, self.starts = [], [0]
        for frame in ImageSequence.Iterator(gif):
            self.images.append(np.asarray(frame.convert("RGB")))
            self.starts.append(self.starts[-1] + frame.info["duration"])

    def at(self, milliseconds):
        return self.images[bisect_right(self.starts, milliseconds) - 1]

    @property
    def rests(self):
        """The start, and the picture as each move is counted."""
        planned = list(self.motion.frames())
        starts = accumulate((frame.delay for frame in planned), initial=0)
        counted = range(Layer.SCORE.slot(), Layer.DIAGRAM.slot())
        return [
            self.at(start)
            for start, frame in zip(starts, planned, strict=False)
            if any(slot in counted for slot in frame.changes)
        ]


def cut(scene, image, left, top, right, bottom):
    """The pixels of a box that is given in places."""
    x0, x1 = (max(0, round((x - scene.box.left) * scene.scale)) for x in (left, right))
    y0, y1 = (max(0, round((y - scene.box.top) * scene.scale)) for y in (top, bottom))
    return image[y0:y1, x0:x1]
