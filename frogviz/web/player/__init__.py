"""A page that plays an animation, and steps through it by moves.

The pond is an animated SVG, which the page's script winds to any moment. All words are the page's
own text, so they stay readable however narrow it is.
"""

from typing import TypedDict

from markupsafe import Markup

from frogviz.families import family_of
from frogviz.figures.animation.scoreboard import written_moves
from frogviz.figures.options import Options
from frogviz.figures.page.captions import house_rules_line
from frogviz.figures.views.motions import Animator
from frogviz.figures.views.stills import gives_answer
from frogviz.files.signatures import sign_as_answer
from frogviz.puzzles.story import Subject
from frogviz.scene.model import FRAME_MS
from frogviz.web.page_images import data_url
from frogviz.web.player.ponds import WIDE, Ponds
from frogviz.web.templating import join_modules, render_template

# In pixels, for a frame of fixed height: a blog's column, the most for the pond, and the words.
_COLUMN, _TALLEST_POND, _AROUND_POND, _NOTES = 720, 480, 130, 50


class PlayerFrame(TypedDict):
    """The attributes of the frame that holds a player."""

    file: str
    alt: str
    height: str
    pixels: int
    """A height that suits any width, for a host that strips the snippet's script."""


def player_page(
    file: str, subject: Subject, options: Options, view: str | None = None
) -> tuple[bytes, PlayerFrame]:
    """One HTML file that needs no other, and the frame that shows it under the name `file`."""
    animator = Animator(family_of(subject), subject, view, options)
    ponds, text = Ponds(animator, options), _TextAround(animator, options)
    kit = animator.artist.kit
    content = render_template(
        "player/player.html",
        kit.words,
        game=animator.story.game,
        ponds=ponds,
        samples=ponds.samples() if text.counts else [],
        text=text,
        logo=text.logo and data_url("image/png", text.logo.png),
        captions=kit.captions,
        frame=FRAME_MS,
        wide=WIDE,
        script=Markup(join_modules("player/player.js")),
    )
    wide, narrow = ponds.pictures[0], ponds.pictures[-1]
    pond = min(max(wide.shape * _COLUMN, narrow.least["height"]), _TALLEST_POND)
    pixels = round(pond) + _AROUND_POND + (_NOTES if text.notes else 0)
    story = animator.story
    solved = [story.puzzle.slug] if gives_answer("animation", story.status) else []
    return sign_as_answer(content.encode(), ".html", solved), PlayerFrame(
        file=file,
        alt=animator.artist.wording.with_heading(animator.description),
        height=f"{pixels}px",
        pixels=pixels,
    )


class _TextAround:
    """The words around the pond. Any of them may be empty."""

    def __init__(self, animator: Animator, options: Options) -> None:
        kit = animator.artist.kit
        wording, diagram = animator.artist.wording, animator.diagram
        self.title, self.heading = options.heading, wording.heading()
        self.rules, self.verdict = house_rules_line(wording), animator.verdict
        self.notes = sorted(animator.notes.items())
        self.school, self.logo = kit.style.school or "", kit.style.crest
        tallies = diagram.tallies if diagram and kit.captions else []
        self.counts = [[text for _, text in tally] for tally in tallies]
        """What a diagram has counted at each position. It takes the place of the moves."""
        has_moves = kit.captions and not tallies
        self.moves = list(written_moves(animator.story.game, kit.words)) if has_moves else []
