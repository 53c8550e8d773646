"""A page that plays an animation, and steps through it by moves.

The pond is an animated SVG, which the page's script winds to any moment. All words are the page's
own text, so they stay readable however narrow it is.
"""

import textwrap
from typing import TypedDict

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
from frogviz.web.player.ponds import PHONE, WIDE, Ponds, PondSvg
from frogviz.web.templating import render_template

# In pixels, as in player.css.
_CONTROLS, _LINE, _TEXT, _TITLE, _MARGIN, _SCROLL_BAR = 44, 22, 15, 17, 12, 16
_LETTER, _MOST_LINES = 11, 3
"""For the moves: the width of a character, and the most lines that are shown."""
_COLUMN = 720
"""The width of a blog's column."""


class PlayerFrame(TypedDict):
    """The attributes of the frame that holds a player."""

    file: str
    alt: str
    height: str
    """In CSS. It follows the width of a parent that has `container-type: inline-size`."""
    pixels: int
    """The height for a host that strips styles."""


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
        widths={"phone": PHONE, "wide": WIDE},
    )
    story = animator.story
    solved = [story.puzzle.slug] if gives_answer("animation", story.status) else []
    return sign_as_answer(content.encode(), ".html", solved), PlayerFrame(
        file=file,
        alt=animator.artist.wording.with_heading(animator.description),
        height=_css_height(ponds, text),
        pixels=round(ponds.wide.shape * _COLUMN) + text.height(WIDE),
    )


class _TextAround:
    """The words around the pond. Any of them may be empty."""

    def __init__(self, animator: Animator, options: Options) -> None:
        self._kit = kit = animator.artist.kit
        wording, diagram = animator.artist.wording, animator.diagram
        self.title, self.heading = options.heading, wording.heading()
        self.rules, self.verdict = house_rules_line(wording), animator.verdict
        self.school, self.logo = kit.style.school or "", kit.style.crest
        tallies = diagram.tallies if diagram and kit.captions else []
        self.counts = [[text for _, text in tally] for tally in tallies]
        """What a diagram has counted at each position. It takes the place of the moves."""
        has_moves = kit.captions and not tallies
        self.moves = list(written_moves(animator.story.game, kit.words)) if has_moves else []

    def height(self, width: int) -> int:
        """The pixels that the text, the counter and the controls need in a frame this wide."""

        def lines(text: str, size: int = _TEXT) -> int:
            # Bold is wider than any system's regular face, so this errs on the tall side.
            return len(self._kit.lettering.wrapped(text, size, width - 2 * _MARGIN, bold=True))

        moves = "".join(" " * move.spaced + move.text for move in self.moves)
        move_lines = textwrap.wrap(moves, (width - 2 * _MARGIN) // _LETTER, max_lines=_MOST_LINES)
        # Two Ms stand for the sample before each count.
        counts = "".join(f"MM {count} " for count in self.counts[-1]) if self.counts else ""
        above = lines(self.title, _TITLE) + lines(self.rules)
        below = 1 + len(move_lines) + lines(counts) + lines(self.verdict)
        footer = max(lines(self.school), bool(self.logo))
        return (above + below + footer) * _LINE + _MARGIN + _CONTROLS


def _css_height(ponds: Ponds, text: _TextAround) -> str:
    """The frame's height. A style attribute has no media query, so arithmetic picks the layout.

    The frame leaves some of the window free, so that the controls are in sight with the frogs.
    Only on a phone may it be taller, where the numbers would otherwise be too small.
    """

    def fitting(pond: PondSvg, width: int) -> str:
        return f"min({100 * pond.shape:.2f}cqw + {text.height(width)}px, 85vh)"

    narrow = ponds.narrow or ponds.wide
    least = narrow.least_height + text.height(PHONE) + _SCROLL_BAR * (narrow.least_width > PHONE)
    on_a_phone = f"max({fitting(narrow, PHONE)}, {least}px)"
    huge_if_narrow = f"({WIDE}px - 100cqw) * 9999"
    return f"max({fitting(ponds.wide, WIDE)}, min({on_a_phone}, {huge_if_narrow}))"
