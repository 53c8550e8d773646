"""The player's pictures: laid out so that their numbers can be read, by day and by night."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from frogviz.figures.animation.show import Show
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.page.arrangement import Fit
from frogviz.figures.page.captions import bare_scene
from frogviz.figures.page.composition import compose_scene
from frogviz.figures.views.motions import Animator, figure_of
from frogviz.scene.model import Drawing, Frame, Motion, Symbol, Use
from frogviz.web.lights import Lights, day_and_night_kits
from frogviz.web.page_images import without_school
from frogviz.writers.animated_svg import animated_text
from frogviz.writers.svg import as_text

SMALLEST_LETTERING = 11
"""In pixels."""
PHONE, WIDE = 300, 600
"""The narrowest frames, in pixels, that the two layouts are made for."""


class _Sizing(NamedTuple):
    """One way to lay the animation out, and how much its numbers are enlarged."""

    fit: Fit
    label_scale: float


# In order of preference: larger numbers come first, and then a wound row or a shorter diagram.
_STRAIGHT = [_Sizing(Fit(aspect=1.8), label_scale) for label_scale in (1, 1.3, 1.6)]
_FOR_WIDE = _STRAIGHT + [_Sizing(Fit(aspect, True, lines=8), 1.6) for aspect in (1.8, 1.3)]
_FOR_PHONES = _STRAIGHT + [_Sizing(Fit(aspect, True, lines=5), 1.6) for aspect in (1, 0.7, 0.4)]


class PondSvg(NamedTuple):
    """The animation in one layout."""

    svg: Markup
    least: dict[str, int]
    """The width and height in pixels at which its smallest lettering can be read."""
    landings: list[float]
    """Where each move ends, as a share of the width, for a frame that is too narrow to follow."""


class Ponds:
    """The animation's `pictures`: one for any frame, and then one for phones if they need it."""

    def __init__(self, animator: Animator, options: Options) -> None:
        self._animator = animator
        self._options = replace(options, title=None, width=None, loop=None)
        self.kits = [
            replace(kit, captions=False, style=without_school(kit.style))
            for kit in day_and_night_kits(options.style)
        ]
        self._measured = cache(self._measure)
        self.lights = Lights()
        narrow = self._best(_FOR_PHONES, PHONE)
        suits_both = narrow in _STRAIGHT and self._fits(narrow, PHONE)
        wide = narrow if suits_both else self._best(_FOR_WIDE, WIDE)
        self.pictures = [self._pond(sizing) for sizing in dict.fromkeys((wide, narrow))]
        self.cues = self._measured(wide)[0].cues()

    def samples(self) -> list[Markup]:
        """A small picture of each thing that the diagram counts."""
        diagrams = (self._animator.growth(self._animator.artist_for(kit)) for kit in self.kits)
        legends = [diagram.tallies[0] for diagram in diagrams if diagram]
        pairs = zip(legends[0], legends[-1], strict=True)
        merged = (self.lights.merge(day, night) for (day, _), (night, _) in pairs)
        return [Markup(as_text(bare_scene(Drawing(each.items, each.box), ""))) for each in merged]

    def _fits(self, sizing: _Sizing, width: int) -> bool:
        return self._measured(sizing)[1] <= width

    def _best(self, sizings: list[_Sizing], width: int) -> _Sizing:
        """The first sizing that can be read at this width, or else the one that comes nearest."""
        fitting = (sizing for sizing in sizings if self._fits(sizing, width))
        return next(fitting, None) or min(sizings, key=lambda sizing: self._measured(sizing)[1])

    def _show(self, kit: Kit, sizing: _Sizing) -> Show:
        artist = self._animator.artist_for(replace(kit, label_scale=sizing.label_scale))
        growth = self._animator.growth(artist, sizing.fit)
        # A canvas would keep a phone's picture from taking the shape that it needs.
        options = replace(self._options, size=None) if sizing.fit.winds else self._options
        return Show(artist, self._animator.story.game, None, options, growth, sizing.fit)

    def _measure(self, sizing: _Sizing) -> tuple[Show, int]:
        """Lay out the show by day, and find the least width at which it can be read."""
        show = self._show(self.kits[0], sizing)
        # With no lettering, a whole place must be as large as a letter.
        size = min(1, Symbol("", show.lettered_parts()).smallest_lettering)
        return show, math.ceil(SMALLEST_LETTERING * show.drawing.box.width / size)

    def _pond(self, sizing: _Sizing) -> PondSvg:
        show, least_width = self._measured(sizing)
        motion = self._motion(self.kits[0], show)
        for kit in self.kits[1:]:
            motion = _merge_motions(self.lights, motion, self._motion(kit, self._show(kit, sizing)))
        box = motion.scene.box
        landings = [round((x - box.left) / box.width, 3) for x in show.landings()]
        least = {"width": least_width, "height": math.ceil(least_width * box.height / box.width)}
        return PondSvg(Markup(animated_text(motion)), least, landings)

    def _motion(self, kit: Kit, show: Show) -> Motion:
        """The show as a motion. It has no background, since the page has that."""
        figure = figure_of(show, self._animator.description)
        name = self._animator.artist.wording.heading()
        scene = compose_scene(kit, figure, Options(kit.style), name, moving=True)
        return Motion(scene._replace(background=None), show.frames, loop=True)


def _merge_motions(lights: Lights, day: Motion, night: Motion) -> Motion:
    """One motion, whose colours are CSS variables wherever the two differ."""

    def merge(one: Use | None, other: Use | None) -> Use | None:
        return one and other and Use(lights.merge(one.symbol, other.symbol), *one[1:])

    def frames() -> Iterator[Frame]:
        for (changes, delay), (at_night, _) in zip(day.frames(), night.frames(), strict=True):
            yield Frame({slot: merge(use, at_night[slot]) for slot, use in changes.items()}, delay)

    still = lights.merge(Symbol("", day.scene.items), Symbol("", night.scene.items))
    return Motion(day.scene._replace(items=still.items), frames, day.loop)
