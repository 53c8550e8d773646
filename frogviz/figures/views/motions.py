"""Animations: the frogs hopping, perhaps with a diagram that grows."""

from typing import Any

from frogviz import limits
from frogviz.errors import BadInput, suggestion
from frogviz.figures.animation.growth import Growth, growing_time_diagram
from frogviz.figures.animation.show import Show
from frogviz.figures.artist import Artist
from frogviz.figures.figure import GAME_OPTIONS, DrawnFamily, Figure
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.page.arrangement import USUAL_FIT, Fit
from frogviz.figures.page.canvas import animation_place_pixels
from frogviz.figures.page.composition import compose_puzzle_scene, shown_caption
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Motion
from frogviz.words.language import sentences

_OPTIONS = GAME_OPTIONS | {"speed", "duration", "pause", "loop"}
_VIEW_FIT = Fit(aspect=2.0, diagram_weight=0.8)
"""A view is the point of its animation. It is drawn large, and beside the pond if it can be."""


class Animator:
    """Checks the options of an animation, and solves its puzzle once for any number of layouts."""

    def __init__(
        self, family: DrawnFamily, subject: Subject, view: str | None, options: Options
    ) -> None:
        self._grow = None
        if view is None:
            options.refuse_all_but(_OPTIONS | {"with_diagram"}, "an animation")
        else:
            name = view.strip().lower()
            moving = {name: each.grow for name, each in family.views().items() if each.grow}
            if name not in moving:
                raise BadInput(_no_such_view(name, list(moving)))
            options.refuse_all_but(_OPTIONS, f"the {name} view")
            self._grow = moving[name]
        check_drawable(family.puzzle)
        self._options, self.artist = options, family.artist(options.kit())
        if options.with_diagram:
            self.artist.growing_painter(options.numbers)  # Fails now, not after a long search.
        self.story = options.story_of(subject)
        moves, wording = len(self.story.game.moves), self.artist.wording
        limits.check_size("moves", moves, limits.FRAMES // 4, "Animate a shorter game.")
        self.caption = wording.caption(self.story)
        self.diagram = diagram = self.growth(self.artist)
        ending = self.caption or (diagram.conclusion if diagram else "")
        self.verdict = shown_caption(self.artist.kit, ending, self.story.status)
        """What is said when the game ends."""
        self.description = sentences(
            wording.words.say("Animation."),
            diagram.description if diagram else "",
            wording.description(self.story),
        )

    def growth(self, artist: Artist[Any], fit: Fit = USUAL_FIT) -> Growth | None:
        """The diagram that grows with the hops, if there is one."""
        game, options = self.story.game, self._options
        if self._grow:
            return self._grow(artist, game)
        if options.with_diagram:
            painter = artist.growing_painter(options.numbers)
            return growing_time_diagram(painter, game, options.aspect, fit)
        return None

    def motion(self) -> Motion:
        artist, options, fit = self.artist, self._options, _VIEW_FIT if self._grow else USUAL_FIT
        show = Show(artist, self.story.game, self.verdict, options, self.diagram, fit)
        figure = figure_of(show, self.description)
        scene = compose_puzzle_scene(artist, figure, options, moving=True)
        return Motion(scene, show.frames, options.loop is not False)


def figure_of(show: Show, description: str) -> Figure:
    """The still part of an animation."""
    pixels = animation_place_pixels(
        show.drawing.box, show.diagram.placement.scale if show.diagram else 1
    )
    return Figure(show.drawing, "", description, place_pixels=pixels, pond=show.pond)


def _no_such_view(name: str, names: list[str]) -> str:
    if not names:
        return (
            f"The {name[:40]!r} view of this puzzle cannot be animated:"
            " only swap in a row has a moving view, crossings. Leave --view out."
        )
    return (
        f"The {name[:40]!r} view cannot be animated.{suggestion(name, names)}"
        f" Give --view {' or '.join(names)}, or --with-diagram for the time diagram."
    )
