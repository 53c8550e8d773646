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
    pixels: int
    """A height that suits any width, for a host that strips the snippet's script."""


def player_page(
    file: str, subject: Subject, options: Options, view: str | None = None
) -> tuple[bytes, PlayerFrame]:
    """One HTML file that needs no other, and the frame that shows it under the name `file`."""
    animator = Animator(family_of(subject), subject, view, options)
    ponds, story, diagram = Ponds(animator, options), animator.story, animator.diagram
    kit, wording = animator.artist.kit, animator.artist.wording
    # What a diagram has counted at each position takes the place of the moves.
    tallies = diagram.tallies if diagram and kit.captions else []
    content = render_template(
        "player/player.html",
        kit.words,
        animator=animator,
        title=options.heading,
        rules=house_rules_line(wording),
        ponds=ponds,
        counts=[[text for _, text in tally] for tally in tallies],
        moves=list(written_moves(story.game, kit.words)) if kit.captions and not tallies else [],
        logo=kit.style.crest and data_url("image/png", kit.style.crest.png),
        frame=FRAME_MS,
        wide=WIDE,
        script=Markup(join_modules("player/player.js")),
    )
    solved = [story.puzzle.slug] if gives_answer("animation", story.status) else []
    wide, narrow = ponds.pictures[0].least, ponds.pictures[-1].least
    pond = min(max(_COLUMN * wide["height"] // wide["width"], narrow["height"]), _TALLEST_POND)
    return sign_as_answer(content.encode(), ".html", solved), PlayerFrame(
        file=file,
        alt=wording.with_heading(animator.description),
        pixels=pond + _AROUND_POND + (_NOTES if animator.notes else 0),
    )
