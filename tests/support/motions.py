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
from frogviz.figures.kit import label
from frogviz.figures.options import Options
from frogviz.figures.views.motions import Animator
from frogviz.scene.model import Box
from frogviz.style.themes import THEMES
from frogviz.writers.mpl.raster import render
from tests.support.decoding import rgb

POND = THEMES["pond"]


def motion_of(subject, view=None, **options):
    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    return Animator(family_of(shown), shown, view, asked).motion()[0]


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


def team_at(scene, image, x, y):
    """Who sits on a seat of the pond theme: "R", "G" or "_"."""
    seat = cut(scene, image, x - 0.3, y - 0.7, x + 0.3, y - 0.1).astype(int)
    bodies = {"R": POND.left.body, "G": POND.right.body}
    counts = {team: (abs(seat - rgb(body)).max(axis=2) < 12).sum() for team, body in bodies.items()}
    counts["_"] = 20
    return max(counts, key=counts.get)


class Reader:
    """Reads a row of swap, and the number on its counter, from the pixels of any format."""

    def __init__(self, game, **options):
        self.motion = motion_of(game, **options)
        self._scene, self._places = self.motion.scene, game.puzzle.rules.board.places
        slots = [Layer.SCORE.slot(index) for index in range(len(str(len(game.moves))))]
        shown = {slot: use for frame in self.motion.frames() for slot, use in frame.changes.items()}
        self._cells = [self._cell(shown[slot]) for slot in slots]

    def _cell(self, digit):
        """Where a digit of the counter is, and what each digit looks like there."""
        kit, size = Options.of().kit(), digit.symbol.items[0].scale
        box = Box(digit.x, digit.y, digit.x, digit.y).grown(0.3 * size, 0.5 * size)
        looks = {}
        for text in "", *"0123456789":
            items = [label(kit, text, digit.x, digit.y, size, bold=True)] if text else []
            looks[text] = cut(self._scene, render(self._scene._replace(items=items)), *box)[..., :3]
        return box, looks

    def number(self, image):
        digits = ""
        for box, looks in self._cells:
            seen = cut(self._scene, image, *box).astype(int)
            digits += min(looks, key=lambda text: abs(seen - looks[text]).sum())
        return int(digits)

    def position(self, image):
        return "".join(team_at(self._scene, image, place, 0) for place in self._places)


def cut(scene, image, left, top, right, bottom):
    """The pixels of a box that is given in places."""
    x0, x1 = (max(0, round((x - scene.box.left) * scene.scale)) for x in (left, right))
    y0, y1 = (max(0, round((y - scene.box.top) * scene.scale)) for y in (top, bottom))
    return image[y0:y1, x0:x1]
