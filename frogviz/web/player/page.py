"""The player's page, and the height of the frame that it needs."""

from base64 import b64encode
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from frogviz.families import family_of
from frogviz.figures.animation.scoreboard import written_moves
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.page.captions import bare_scene, house_rules_line
from frogviz.figures.views.motions import Animator
from frogviz.puzzles.story import Subject
from frogviz.scene.model import FRAME_MS, Drawing, Symbol
from frogviz.web.player.ponds import PHONE, WIDE, Pond, Ponds
from frogviz.web.templating import rendered
from frogviz.writers.svg import as_text

# In pixels, as in player.css.
_CONTROLS, _LINE, _TEXT, _TITLE, _MARGIN, _SCROLL_BAR = 44, 22, 15, 17, 12, 16
_MOST_LINES_OF_MOVES = 3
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


class _Text(NamedTuple):
    """The words around the pond. Any of them may be empty."""

    title: str
    rules: str
    moves: str
    verdict: str
    school: str

    def height(self, kit: Kit, width: int) -> int:
        """Their height in a frame this wide, with the counter's line and the controls."""

        def lines(text: str, size: int = _TEXT) -> int:
            # Bold is wider than any system's regular face, so this errs on the tall side.
            return len(kit.lettering.wrapped(text, size, width - 2 * _MARGIN, bold=True))

        count = lines(self.title, _TITLE) + lines(self.rules) + lines(self.verdict)
        count += 1 + min(lines(self.moves[:width]), _MOST_LINES_OF_MOVES) + lines(self.school)
        return count * _LINE + _MARGIN + _CONTROLS


def player(subject: Subject, options: Options, view: str | None = None) -> Player:
    """It follows the reader's light or dark mode, unless the style has a theme."""
    family = family_of(subject)
    animator = Animator(family, subject, view, options)
    kit, wording, game = animator.artist.kit, animator.artist.wording, animator.told.game
    style = options.style
    kits = [kit] if style.theme else [kit, Kit.of(replace(style, theme="dark"))]
    ponds = Ponds(family, animator, options, kits)

    # Each kit draws the samples of what is counted, so that they follow the light too.
    growths = animator.diagram, animator.growth(family.artist(kits[-1]))
    tallies = [each.tallies if each and kit.captions else [] for each in growths]
    samples = [
        _sample(ponds.lights.merged(day, night))
        for (day, _), (night, _) in zip(*(each[0] for each in tallies if each), strict=True)
    ]
    counts = [[text for _, text in tally] for tally in tallies[0]]
    moves = list(written_moves(game, kit.words)) if kit.captions and not counts else []
    text = _Text(
        options.heading,
        house_rules_line(wording),
        " ____ ".join(counts[-1]) if counts else "".join(" " * m.spaced + m.text for m in moves),
        animator.verdict,
        style.school or ("_" if style.crest else ""),
    )
    alt = wording.with_heading(animator.description)
    content = rendered(
        "player/player.html",
        kit.words,
        alt=alt,
        heading=wording.heading(),
        text=text,
        school=style.school,
        logo=style.crest and b64encode(style.crest.png).decode(),
        captions=kit.captions,
        game=game,
        moves=moves,
        samples=samples,
        counts=counts,
        ponds=ponds,
        frame=FRAME_MS,
        widths={"phone": PHONE, "wide": WIDE},
        themes=[each.theme for each in kits],
    )
    beside_wide = text.height(kit, WIDE)
    height = _height(ponds.wide, beside_wide, ponds.narrow or ponds.wide, text.height(kit, PHONE))
    return Player(content.encode(), height, round(ponds.wide.shape * _COLUMN) + beside_wide, alt)


def _sample(symbol: Symbol) -> Markup:
    return Markup(as_text(bare_scene(Drawing(symbol.items, symbol.box), "")))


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
