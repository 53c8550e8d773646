"""The player's page, and the height of the frame that it needs."""

import textwrap
from base64 import b64encode
from dataclasses import replace
from typing import NamedTuple

from frogviz.families import family_of
from frogviz.figures.animation.scoreboard import written_moves
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.page.captions import house_rules_line
from frogviz.figures.views.motions import Animator
from frogviz.puzzles.story import Subject
from frogviz.scene.model import FRAME_MS
from frogviz.web.player.ponds import PHONE, WIDE, Pond, Ponds
from frogviz.web.templating import rendered

# In pixels, as in player.css.
_CONTROLS, _LINE, _TEXT, _TITLE, _MARGIN, _SCROLL_BAR = 44, 22, 15, 17, 12, 16
_LETTER, _MOST_LINES = 11, 3
"""For the moves: the width of a character, and the most lines that are shown."""
_COLUMN = 720
"""The width of a blog's column."""


class Player(NamedTuple):
    content: bytes
    """One HTML file, which needs no other."""
    height: str
    """The height of its frame, in CSS. The frame's parent needs `container-type: inline-size`."""
    pixels: int
    """A height for hosts that strip styles."""
    alt: str


class _Text:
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
        """In a frame this wide, with the counter's line and the controls."""

        def lines(text: str, size: int = _TEXT) -> int:
            # Bold is wider than any system's regular face, so this errs on the tall side.
            return len(self._kit.lettering.wrapped(text, size, width - 2 * _MARGIN, bold=True))

        moves = "".join(" " * move.spaced + move.text for move in self.moves)
        of_moves = len(
            textwrap.wrap(moves, (width - 2 * _MARGIN) // _LETTER, max_lines=_MOST_LINES)
        )
        # Two Ms stand for the sample before each count.
        counts = "".join(f"MM {count} " for count in self.counts[-1]) if self.counts else ""
        above = lines(self.title, _TITLE) + lines(self.rules)
        below = 1 + of_moves + lines(counts) + lines(self.verdict)
        footer = max(lines(self.school), bool(self.logo))
        return (above + below + footer) * _LINE + _MARGIN + _CONTROLS


def player(subject: Subject, options: Options, view: str | None = None) -> Player:
    """It follows the reader's light or dark mode, unless the style has a theme."""
    family, style = family_of(subject), options.style
    animator = Animator(family, subject, view, options)
    kit = animator.artist.kit
    kits = [kit] if style.theme else [kit, Kit.of(replace(style, theme="dark"))]
    ponds, text = Ponds(family, animator, options, kits), _Text(animator, options)
    content = rendered(
        "player/player.html",
        kit.words,
        game=animator.story.game,
        ponds=ponds,
        samples=ponds.samples() if text.counts else [],
        text=text,
        logo=text.logo and b64encode(text.logo.png).decode(),
        captions=kit.captions,
        themes=[each.theme for each in kits],
        frame=FRAME_MS,
        widths={"phone": PHONE, "wide": WIDE},
    )
    wide_text = text.height(WIDE)
    return Player(
        content.encode(),
        _height(ponds.wide, wide_text, ponds.narrow or ponds.wide, text.height(PHONE)),
        round(ponds.wide.shape * _COLUMN) + wide_text,
        animator.artist.wording.with_heading(animator.description),
    )


def _height(wide: Pond, wide_text: int, narrow: Pond, narrow_text: int) -> str:
    """A style attribute can have no media query, so the layout is chosen by arithmetic.

    The frame leaves some of the window free, so that the controls are in sight with the frogs.
    Only on a phone may it be taller, where the numbers would otherwise be too small.
    """

    def fitting(pond: Pond, text: int) -> str:
        return f"min({100 * pond.shape:.2f}cqw + {text}px, 85vh)"

    least = narrow.least_height + narrow_text + _SCROLL_BAR * (narrow.least_width > PHONE)
    on_a_phone = f"max({fitting(narrow, narrow_text)}, {least}px)"
    huge_if_narrow = f"({WIDE}px - 100cqw) * 9999"
    return f"max({fitting(wide, wide_text)}, min({on_a_phone}, {huge_if_narrow}))"
