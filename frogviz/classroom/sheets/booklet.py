"""The pages of one file, and the headings that they share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.documents.fitting import Ruler, shrink
from frogviz.families.lesson import Lesson
from frogviz.figures.art import frogs, props
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box, Drawing, Shape, Use
from frogviz.scene.paths import ellipse
from frogviz.style import PAPERS, Style
from frogviz.style.shades import WHITE, grey

FORMATS = ("pdf", "docx")
LEVEL_SIGNS = "◇○△"
"""The footer's sign for each level or difficulty. A pupil could not guess their order."""
KEY_TYPE, USUAL_TYPE, LARGE_TYPE = 10.0, 11.0, 13.5
"""In points."""
_LABEL_SCALE = 1.15
_LOGO = Box(0, 0, 34, 17)
_EMBLEM_SIZE, _SMALL_EMBLEM_SIZE = 22.0, 12.0
_NAME_WIDTH = 62.0
_LEFT_FREE = {"pdf": 1.5, "docx": 13.0}
"""Height kept spare on each page. A word processor adds a little to each table and picture."""
_WIDEST_GAP, _WIDEST_GAP_IN_LARGE_TYPE = 5.0, 13.0
_INNER_GAP = 0.6
"""The gap inside a question, as a share of that between questions."""
_LEAST_WORKING_ROOM = 30.0


class Booklet:
    """Collects pages of blocks, and sets them as one PDF or DOCX."""

    def __init__(
        self,
        style: Style,
        title: str,
        subtitle: str = "",
        type_size: float = USUAL_TYPE,
        *,
        two_sided: bool = False,
    ) -> None:
        kit = Kit.of(style, "print")
        # Paper is white, unless the theme's pale ink needs its own dark ground.
        ground = WHITE if grey(kit.theme.ink) < grey(kit.theme.background) else kit.theme.background
        self.kit = replace(
            kit, theme=replace(kit.theme, background=ground), label_scale=_LABEL_SCALE
        )
        self.words, self.title, self.subtitle = self.kit.words, title, subtitle
        self.large_type = type_size == LARGE_TYPE
        self.numbered, self.two_sided = True, two_sided
        self._styles = b.text_styles(type_size)
        self.ruler = Ruler(kit.lettering.main_font, self._styles)
        self._paper = PAPERS[style.paper]
        self.width, self.height = (side - 2 * b.MARGIN for side in self._paper)
        self.sure_height = self.height - max(_LEFT_FREE.values())
        """The height that every format has room for."""
        self._pages: list[Callable[[float], b.Page]] = []
        """Each makes a page, given the height that the format leaves."""
        self._fresh_leaves: set[int] = set()

    @property
    def is_empty(self) -> bool:
        return not self._pages

    def start_leaf(self) -> None:
        """Keep the next page off the back of the last one, if both sides are printed."""
        if self.two_sided:
            self._fresh_leaves.add(len(self._pages))

    def page(self, footer: str, blocks: Sequence[b.Block], *, landscape: bool = False) -> None:
        """Add blocks as they are. They run on to further sheets of paper if they must."""
        self._pages.append(lambda _: b.Page(footer, blocks, landscape))

    def full_page(self, footer: str, blocks: Sequence[b.Block]) -> None:
        """Add blocks whose pictures will be sized to fill one page."""
        self._pages.append(lambda height: b.Page(footer, self._fill_page(blocks, height)))

    def cut_outs(self, footer: str, blocks: Sequence[b.Block]) -> None:
        """Add slips or cards, with nothing on their backs."""
        for page in self.in_pages(blocks) if self.two_sided else [blocks]:
            self.start_leaf()
            self.page(footer, page)
        self.start_leaf()

    def in_pages(
        self,
        blocks: Sequence[b.Block],
        first: Sequence[b.Block] = (),
        later: Sequence[b.Block] = (),
        scale: float = math.inf,
    ) -> list[list[b.Block]]:
        """Share blocks among pages, under the `first` heading and then each `later` one."""
        pages = [[*first]]
        for block in blocks:
            if block is not blocks[0] and not self.fits_a_page([*pages[-1], block], scale):
                pages.append([*later])
            pages[-1].append(block)
        return pages

    def scale_on_a_page(self, blocks: Sequence[b.Block]) -> float:
        """The largest scale of pictures at which these blocks fit one page of a PDF."""
        return self.ruler.largest_scale(blocks, self.width, self.height - _LEFT_FREE["pdf"])

    def fits_a_page(self, blocks: Sequence[b.Block], scale: float) -> bool:
        """Whether the blocks fit one page in every format, with pictures at this scale."""
        return self.ruler.height(shrink(blocks, scale), self.width) <= self.sure_height

    def _fill_page(self, blocks: Sequence[b.Block], height: float) -> list[b.Block]:
        """Size the pictures to fit. Spare height goes between blocks, and then to rough work."""
        fitted = shrink(blocks, self.ruler.largest_scale(blocks, self.width, height))
        tight, loose = (self.ruler.height(_spread(fitted, gap), self.width) for gap in (0, 1))
        widest = _WIDEST_GAP_IN_LARGE_TYPE if self.large_type else _WIDEST_GAP
        gap = min(widest, (height - tight) / (loose - tight or 1))
        if gap < 1:
            return fitted
        spread, room = _spread(fitted, gap), height - tight - gap * (loose - tight) - 3 * b.SPACING
        if room >= _LEAST_WORKING_ROOM and any(isinstance(each, b.Numbered) for each in blocks):
            spread += [b.Gap(2 * b.SPACING), b.WorkingRoom(self.words.say("Room to work"), room)]
        return spread

    def check_font(self, text: str) -> None:
        """Refuse a character that no font has, which would be printed as an empty box."""
        self.kit.lettering.measure(text, 1)

    def masthead(self, *details: str) -> list[b.Block]:
        """The top of a first page: the frog, the title over its details, and any logo."""
        under = "  ·  ".join(filter(None, [self.subtitle, *details, self.kit.style.school]))
        self.check_font(f"{self.title} {under}")
        emblem, logo = self.emblem(_EMBLEM_SIZE), [self.logo] if self.logo else []
        width = self.width - sum(each.width + b.GUTTER for each in (emblem, *logo))
        is_long = self.ruler.line_count(self.title, "title", width) > 1
        text = [b.Text(self.title, "long title" if is_long else "title"), b.Text(under)]
        columns: list[Sequence[b.Block]] = [[emblem], text, *([each] for each in logo)]
        shares = [emblem.width, width, *(each.width for each in logo)]
        return [b.Beside(columns, shares, "middle")]

    def name_and_date(self, pupil: str = "") -> list[b.Block]:
        """Two lines to fill in. A long name wraps upwards, so it gets room above."""
        self.check_font(pupil)
        labels = self.words.say("Name"), self.words.say("Date")
        more_lines = self.ruler.line_count(pupil, "label", self.width / 2) - 1
        above = b.Gap(more_lines * self._styles["label"].line_height)
        return [*([above] if more_lines else []), b.Blanks(labels, "line", (pupil, ""), (2.4, 1))]

    def heading(self, title: str, *, with_name: bool = False) -> list[b.Block]:
        """The top of a later page. A pupil's has a blank for the name, in case it comes loose."""
        emblem = self.emblem(_SMALL_EMBLEM_SIZE)
        columns: list[list[b.Block]] = [[emblem], [b.Text(title, "heading")]]
        shares = [_SMALL_EMBLEM_SIZE, self.width - _SMALL_EMBLEM_SIZE - b.GUTTER]
        if with_name:
            columns.append([b.Blanks([self.words.say("Name")], "line")])
            shares[1:] = shares[1] - _NAME_WIDTH - b.GUTTER, _NAME_WIDTH
        return [b.Beside(columns, shares, "middle"), b.Divider()]

    def emblem(self, size: float) -> b.Graphic:
        """A frog on its pad, in a disc of the accent colour."""
        return b.Graphic(self._emblem, "", size, size)

    @cached_property
    def _emblem(self) -> Drawing:
        kit = self.kit
        disc = Shape(ellipse(0, -0.29, 0.6), kit.theme.accent)
        pad, frog = Use(props.pad(kit), 0, 0.03, 0.88), Use(frogs.frog(kit, "plain", False))
        return Drawing([disc, pad, frog], disc.box.grown(0.01, 0.01))

    @cached_property
    def logo(self) -> b.Graphic | None:
        style = self.kit.style
        if not (crest := style.crest):
            return None
        picture = crest.within(_LOGO)
        return b.graphic(Drawing([picture], picture.box), style.school or self.words.say("Logo"), 1)

    def to_bytes(self, suffix: str = "pdf") -> bytes:
        pages = [
            page(self.height - _LEFT_FREE[suffix])._replace(fresh_leaf=at in self._fresh_leaves)
            for at, page in enumerate(self._pages)
        ]
        document = b.PagedDocument(
            self.kit, self.title, self._paper, self._styles, pages, self.numbered, self.two_sided
        )
        if suffix == "docx":
            from frogviz.classroom.documents.docx import to_docx

            return to_docx(document)
        from frogviz.classroom.documents.sheet_pdf import to_pdf

        return to_pdf(document)


class Printing(NamedTuple):
    """How a teacher wants sheets to look, whatever is on them."""

    style: Style
    title: str
    """Empty for the lesson's own."""
    two_sided: bool = False

    def booklet(self, lesson: Lesson[Any], subtitle: str) -> Booklet:
        """An empty booklet for pupils, in the type of a lesson's level."""
        size, title = LARGE_TYPE if lesson.is_junior else USUAL_TYPE, self.title or lesson.title()
        return Booklet(self.style, title, subtitle, size, two_sided=self.two_sided)


def _spread(blocks: Sequence[b.Block], gap: float) -> list[b.Block]:
    """Add a gap before each question, and smaller ones inside questions and the rules' panel."""
    spread: list[b.Block] = []
    for block in blocks:
        if isinstance(block, b.Numbered):
            body = [each for part in block.body for each in (b.Gap(gap * _INNER_GAP), part)]
            spread += [b.Gap(gap), block._replace(body=body)]
        elif isinstance(block, b.Panel):
            lines = [each for line in block.blocks for each in (line, b.Gap(gap * _INNER_GAP))]
            spread.append(b.Panel(lines))
        else:
            spread.append(block)
    return spread
