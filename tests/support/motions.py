"""The motions behind animations."""

import io
from bisect import bisect_right
from itertools import groupby

import numpy as np
from PIL import Image, ImageSequence

import frogviz
from frogviz.api.puzzles import resolve_subject
from frogviz.families import family_of
from frogviz.figures.animation.slots import Layer
from frogviz.figures.options import Options
from frogviz.figures.views.motions import Animator


def motion_of(subject, view=None, **options):
    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    return Animator(family_of(shown), shown, view, asked).motion()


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
        """Each position: just before the next frog crouches, or else at the very end."""
        stretches = groupby(moments(self.motion), lambda moment: moment[1])
        *before_hops, last = [list(each) for in_air, each in stretches if not in_air]
        return [self.at(time) for time, _ in (*(each[-2] for each in before_hops), last[-1])]


def moments(motion):
    """When each frame begins, and whether a frog is in the air."""
    time, flyer = 0, None
    for changes, delay in motion.frames():
        flyer = changes.get(Layer.FLYER.slot(), flyer)
        yield time, flyer is not None
        time += delay


def cut(scene, image, left, top, right, bottom):
    """The pixels of a box that is given in places."""
    x0, x1 = (max(0, round((x - scene.box.left) * scene.scale)) for x in (left, right))
    y0, y1 = (max(0, round((y - scene.box.top) * scene.scale)) for y in (top, bottom))
    return image[y0:y1, x0:x1]
