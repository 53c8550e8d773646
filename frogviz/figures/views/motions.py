"""Animations: the frogs hopping, perhaps with a diagram that grows."""

from dataclasses import replace
from typing import Any

from frogviz import limits
from frogviz.errors import BadInput, nearest, translatable
from frogviz.figures.animation.growth import Growth, growing_time_diagram
from frogviz.figures.animation.show import Show
from frogviz.figures.artist import Artist
from frogviz.figures.figure import MOTION_OPTIONS, DrawnFamily, Figure, Landmarks, MovingView
from frogviz.figures.kit import Kit
from frogviz.figures.options import THE_VIEW, Options, check_drawable
from frogviz.figures.page.arrangement import USUAL_FIT, Fit
from frogviz.figures.page.canvas import animation_place_pixels
from frogviz.figures.page.composition import compose_puzzle_scene, shown_caption
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Motion
from frogviz.words.language import sentences

ANIMATION = MovingView(
    MOTION_OPTIONS | {"with_diagram"}, translatable("Animation"), "The frogs hopping."
)
_VIEW_FIT = Fit(aspect=2.0, diagram_weight=0.8)
"""A view is the point of its animation. It is drawn large, and beside the pond if it can be."""


class Animator:
    """Checks the options of an animation, and solves its puzzle once for any number of layouts."""

    def __init__(
        self, family: DrawnFamily, subject: Subject, view: str | None, options: Options
    ) -> None:
        name = (view or "").strip().lower()
        moving = ANIMATION if view is None else _moving_view(family, name)
        where = translatable("an animation") if view is None else THE_VIEW
        options.refuse_all_but(moving.options, where, view=name)
        self._grow = moving.grow
        check_drawable(family.puzzle)
        self._options, self._family, artist = options, family, family.artist(options.kit())
        if options.with_diagram:
            artist.growing_painter(options.numbers)  # Fails now, not after a long search.
        self.artist, self.story = artist.telling(subject, options)
        commentary = self.artist.kit.commentary
        moves, wording = len(self.story.game.moves), self.artist.wording
        limits.check_size("moves", moves, limits.FRAMES // 4, "Animate a shorter game.")
        self.caption = sentences(wording.caption(self.story), commentary.remark)
        self.notes = commentary.running_notes(wording.words)
        """What is said while each move plays, by its number. The start is 0."""
        self.diagram = diagram = self.growth(self.artist)
        ending = self.caption or (diagram.conclusion if diagram else "")
        self.verdict = shown_caption(self.artist.kit, ending, self.story.status)
        """What is said when the game ends."""
        self.description = sentences(
            wording.words.say("Animation."),
            diagram.description if diagram else "",
            wording.description(self.story),
            commentary.description,
        )

    def artist_for(self, kit: Kit) -> Artist[Any]:
        """An artist who tells the same story with another kit."""
        return self._family.artist(replace(kit, commentary=self.artist.kit.commentary))

    def growth(self, artist: Artist[Any], fit: Fit = USUAL_FIT) -> Growth | None:
        """The diagram that grows with the hops, if there is one."""
        game, options = self.story.game, self._options
        if self._grow:
            return self._grow(artist, game)
        if options.with_diagram:
            painter = artist.growing_painter(options.numbers)
            return growing_time_diagram(painter, game, options.aspect, fit)
        return None

    def motion(self) -> tuple[Motion, Landmarks]:
        artist, options, fit = self.artist, self._options, _VIEW_FIT if self._grow else USUAL_FIT
        show = Show(artist, self.story.game, self.verdict, options, self.diagram, fit)
        figure = figure_of(show, self.description)
        scene = compose_puzzle_scene(artist, figure, options, moving=True)
        landmarks = Landmarks.fixed(self.story.game, show.stage.seat)
        return Motion(scene, show.frames, options.loop is not False), landmarks


def figure_of(show: Show, description: str) -> Figure:
    """The still part of an animation."""
    pixels = animation_place_pixels(
        show.drawing.box, show.diagram.placement.scale if show.diagram else 1
    )
    return Figure(show.drawing, "", description, place_pixels=pixels, pond=show.pond)


def _moving_view(family: DrawnFamily, name: str) -> MovingView:
    views = family.moving_views()
    if name in views:
        return views[name]
    guess = nearest(name, views)
    if guess:
        remedy = translatable("Did you mean {guess!r}?")
    elif views:
        remedy = translatable("Choose {choices}, or give {--with-diagram} for the time diagram.")
    else:
        remedy = translatable("Leave {--view} out.")
    cause = translatable("The {given!r} view of this puzzle cannot be animated.")
    raise BadInput(
        cause, remedy, option="view", given=name[:40], guess=guess, choices=", ".join(views)
    )
