"""Pages as DOCX, with real headings, lists, tables and alt text, so that they can be edited."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, assert_never

import docx
from docx.enum.section import WD_ORIENT, WD_SECTION
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.shape import CT_Inline
from docx.shared import Mm

from frogviz.api.pictures import Diagram
from frogviz.classroom.documents import blocks as b
from frogviz.classroom.documents import docx_markup as x
from frogviz.classroom.documents.docx_markup import SIDES, borders, runs, tag
from frogviz.classroom.documents.fitting import Ruler
from frogviz.classroom.likeness import likeness
from frogviz.files.archives import save_undated
from frogviz.scene.model import Scene
from frogviz.style.shades import mix

_PIXELS_PER_MM = 8
_INSIDE = "insideH", "insideV"


class _Slot(NamedTuple):
    """Where a block goes: its width, how far in it starts, and the space after it."""

    width: float
    indent: float = 0
    after: float = b.SPACING
    with_next: bool = False
    """Whether it is kept on one page with the next block."""


def to_docx(document: b.PagedDocument) -> bytes:
    file: Any = docx.Document()
    setter, body = _Setter(document, file), list[Any]()
    # A new footer, orientation or leaf needs a new section. Otherwise a page break will do.
    for earlier, page in zip([None, *document.pages], document.pages, strict=False):
        width, height = document.paper[:: -1 if page.landscape else 1]
        markup = setter.set_all(page.blocks, _Slot(width - 2 * b.MARGIN))
        look = page.footer, page.landscape
        if earlier and (earlier.footer, earlier.landscape) == look and not page.fresh_leaf:
            markup = setter.spacer(0, tag("pageBreakBefore")) + markup
        else:
            if earlier:
                file.add_section(WD_SECTION.ODD_PAGE if page.fresh_leaf else WD_SECTION.NEW_PAGE)
                ending = file.element.body[0]
                ending.style = setter.style_ids["spacer"]
                ending.getparent().remove(ending)
                body.append(ending)
            _lay_out_section(file.sections[-1], width, height, page.footer, document.numbered)
        body += x.parse(markup)
    file.element.body[:0] = body
    for number, picture in enumerate(file.element.iter("{*}docPr"), 1):
        picture.attrib.update({"id": str(number), "name": f"Picture {number}"})
    file.core_properties.language = document.kit.words.lang
    return save_undated(file, document.title)


def _lay_out_section(
    section: Any, width: float, height: float, footer: str, numbered: bool
) -> None:
    section.orientation = WD_ORIENT.LANDSCAPE if width > height else WD_ORIENT.PORTRAIT
    section.page_width, section.page_height = Mm(width), Mm(height)
    section.left_margin = section.right_margin = section.top_margin = Mm(b.MARGIN)
    # Word's borders and spacers make a page a little taller than the PDF's.
    section.bottom_margin, section.footer_distance = Mm(b.MARGIN - 3), Mm(7)
    section.header_distance = Mm(b.MARGIN / 2)
    section.footer.is_linked_to_previous = False
    (line,) = section.footer.paragraphs
    line.paragraph_format.tab_stops.add_tab_stop(Mm(width - 2 * b.MARGIN), WD_TAB_ALIGNMENT.RIGHT)
    number = tag("fldSimple", runs("1"), instr="PAGE") if numbered else ""
    line._p.extend(x.parse(runs(footer) + tag("r", tag("tab")) + number))


class _Setter:
    """Writes each block as markup, and adds its pictures to the file."""

    def __init__(self, document: b.PagedDocument, file: Any) -> None:
        self._document, self._file, self._theme = document, file, document.kit.theme
        self._ruler = Ruler(document.kit.lettering.main_font, document.styles)
        self._headings = b.Headings()
        self._links: dict[Hashable, str] = {}
        self.style_ids = x.restyle(file, document)

    def set_all(self, blocks: Sequence[b.Block], slot: _Slot, *, together: bool = False) -> str:
        """The markup for some blocks. With `together`, they are kept on one page."""
        *others, last = blocks
        spaced = slot._replace(after=b.SPACING, with_next=together)
        return "".join(self._set(block, spaced) for block in others) + self._set(last, slot)

    def _set(self, block: b.Block, slot: _Slot) -> str:
        theme = self._theme
        match block:
            case b.Text(text, role):
                style = self._document.styles[role]
                level = self._headings.level_of(style)
                name = role if level == style.heading_level else x.promoted(role, level)
                return self._paragraph(name, runs(text), slot)
            case b.Bullets(items):
                return "".join(self._paragraph("bullet", runs(item), slot) for item in items)
            case b.Gap(height):
                return self.spacer(height)
            case b.Divider():
                return self.spacer(slot.after, tag("pBdr", borders(["top"], theme.accent, 1.5)))
            case b.Lines(count):
                line = self._text_cell("body", "", slot.width, align="bottom")
                heights = [b.RULING - b.SPACING, *[b.RULING] * (count - 1)]
                edges = borders(["bottom", "insideH"], theme.faint, 0.5)
                rows = [x.table_row([line], height) for height in heights]
                return self._table(rows, [slot.width], slot, edges)
            case b.Blanks():
                return self._blanks(block, slot)
            case b.Boxes():
                return self._boxes(block, slot)
            case b.RuledTable():
                return self._ruled_table(block, slot)
            case b.WorkingRoom(label, height):
                inside = self._padded([b.Text(label, "small"), b.Text("")], slot)
                edges = borders(SIDES, theme.faint, 0.5)
                only = x.table_row([inside], height - 2 * b.PADDING)
                return self._table([only], [slot.width], slot, edges)
            case b.Graphic():
                return self._paragraph("picture", self._picture(block), slot)
            case b.Beside():
                return self._beside(block, slot)
            case b.Numbered():
                return self._numbered(block, slot)
            case b.Panel(blocks, strong, breakable):
                pen = (theme.accent, 1.25) if strong else (theme.faint, 0.5)
                only = x.table_row([self._padded(blocks, slot)], 0, whole=not breakable)
                return self._table([only], [slot.width], slot, borders(SIDES, *pen))
            case b.Slip(blocks):
                inside = self.set_all(blocks, _Slot(slot.width, after=0))
                only = x.table_row([x.table_cell(inside, slot.width, margins=[0, 0, b.PADDING])], 0)
                edges = borders(["bottom"], theme.faint, 0.5, "dashed")
                return self._table([only], [slot.width], slot, edges)
        assert_never(block)

    def _paragraph(self, role: str, content: str, slot: _Slot, settings: str = "") -> str:
        kept = tag("keepNext") if slot.with_next else ""
        settings = tag("pStyle", val=self.style_ids[role]) + kept + settings
        if slot.after != b.SPACING:
            settings += tag("spacing", after=x.twips(slot.after))
        if slot.indent:
            settings += tag("ind", left=x.twips(slot.indent + x.HANGING.get(role, 0)))
        return tag("p", tag("pPr", settings), content)

    def _text_cell(self, role: str, content: str, width: float, **look: Any) -> str:
        """A cell with one paragraph. `look` has the keywords of `table_cell`."""
        return x.table_cell(self._paragraph(role, content, _Slot(0, after=0)), width, **look)

    def spacer(self, height: float, settings: str = "") -> str:
        after = max(0, height - x.SPACER.line_height)
        return self._paragraph("spacer", "", _Slot(0, after=after), settings)

    def _table(
        self, rows: Iterable[str], widths: Sequence[float], slot: _Slot, edges: str = ""
    ) -> str:
        """A table, and then a spacer, since two tables that touch would become one."""
        mirrored = b.is_right_to_left(self._document.kit)
        markup = x.table(rows, widths, slot.indent, edges, mirrored=mirrored)
        return markup + self.spacer(slot.after)

    def _padded(self, blocks: Sequence[b.Block], slot: _Slot) -> str:
        """A cell as wide as the slot, with padding round its blocks."""
        inside = self.set_all(blocks, _Slot(slot.width - 2 * b.PADDING, after=0))
        return x.table_cell(inside, slot.width, margins=[b.PADDING] * 4, align="top")

    def _numbered(self, block: b.Numbered, slot: _Slot) -> str:
        theme, label = self._theme, f" {block.number} "
        number = runs(label, bold=True, colour=theme.background, ground=theme.accent)
        content = number + tag("r", tag("tab")) + runs(block.text, bold=block.role == "label")
        if not block.body:
            return self._paragraph("question", content, slot)
        asked = self._paragraph("question", content, _Slot(*slot[:2], with_next=True))
        indented = _Slot(slot.width - b.INDENT, slot.indent + b.INDENT, slot.after)
        return asked + self.set_all(block.body, indented, together=True)

    def _beside(self, block: b.Beside, slot: _Slot) -> str:
        """A table of one row. Gutters are cells, as programs disagree on mirrored margins."""
        align = "center" if block.align == "middle" else block.align
        cells: list[tuple[float, str]] = []
        for column, width in zip(block.columns, b.column_widths(block, slot.width), strict=True):
            content = self.set_all(column, _Slot(width, after=0)) if column else self.spacer(0)
            cells += [self._gutter(b.GUTTER), (width, x.table_cell(content, width, align=align))]
        widths, contents = zip(*cells[1:], strict=True)
        # LibreOffice misjudges a row with tables inside it, if that row may not be split.
        return self._table([x.table_row(contents, 0, whole=False)], widths, slot)

    def _gutter(self, width: float) -> tuple[float, str]:
        return width, self._text_cell("cell", "", width)

    def _blanks(self, block: b.Blanks, slot: _Slot) -> str:
        """A table of one row, with a cell for each label and another for its blank."""
        labels, height = block.labels, b.BLANK_HEIGHTS[block.shape]
        rooms = b.widths(slot.width - b.GUTTER * (len(labels) - 1), block.shares, len(labels))
        entries = block.entries or [""] * len(labels)
        edges = borders(["bottom"] if block.shape == "line" else SIDES, self._theme.ink, 0.75)
        align = "bottom" if block.shape == "line" else "center"
        cells: list[tuple[float, str]] = []
        for label, entry, room in zip(labels, entries, rooms, strict=True):
            width = self._ruler.width(label) + 1
            left = room - width - b.LABEL_GAP
            size = {"line": left, "box": b.BLANK_BOX_WIDTH, "tick": height}[block.shape]
            caption = width, self._text_cell("body", runs(label), width, align=align)
            blank = size, self._text_cell("body", runs(entry, bold=True), size, edges=edges)
            first, last = (blank, caption) if block.shape == "tick" else (caption, blank)
            cells += [self._gutter(b.GUTTER), first, self._gutter(b.LABEL_GAP), last]
        widths, contents = zip(*cells[1:], strict=True)
        return self._table([x.table_row(contents, height)], widths, slot)

    def _boxes(self, block: b.Boxes, slot: _Slot) -> str:
        """A table in which rows of numbers and rows of boxes take turns."""
        theme, width, rows = self._theme, block.width, []
        across, edges = block.across, borders(SIDES, theme.ink, 0.75)
        nothing = self._text_cell("box number", "", width)
        for start in range(0, len(block.entries), across):
            entries = block.entries[start : start + across]
            rest = [nothing] * (across - len(entries))
            numbers = (
                self._text_cell("box number", runs(str(block.first + start + index)), width)
                for index in range(len(entries))
            )
            boxes = (
                self._text_cell("cell", runs(entry or block.prompt), width, edges=edges)
                for entry in entries
            )
            rows += [x.table_row([*numbers, *rest], 0), x.table_row([*boxes, *rest], block.height)]
        return self._table(rows, [width] * across, slot)

    def _ruled_table(self, block: b.RuledTable, slot: _Slot) -> str:
        theme, tint = self._theme, self._document.tint
        widths = b.widths(slot.width, block.shares, len(block.header))
        grounds = {0: tint} | dict.fromkeys(block.shaded, mix(theme.background, theme.faint, 0.5))
        titles = (runs(title, bold=True, colour=theme.accent) for title in block.header)
        header = (
            self._text_cell("cell", title, width, ground=tint)
            for title, width in zip(titles, widths, strict=True)
        )
        line = self._document.styles["cell"].line_height
        rows = [x.table_row(header, line + 2 * b.CELL_PADDING, header=True)]
        for entries in block.rows:
            cells = (
                self._text_cell("cell", runs(entry), width, ground=grounds.get(index, ""))
                for index, (entry, width) in enumerate(zip(entries, widths, strict=True))
            )
            rows.append(x.table_row(cells, block.height - 0.2))  # Word adds the border's thickness.
        edges = borders(SIDES, theme.accent, 1) + borders(_INSIDE, theme.faint, 0.5)
        # Its columns may stand for pads, which are numbered from the left in every language.
        return x.table(rows, widths, slot.indent, edges, mirrored=False) + self.spacer(slot.after)

    def _picture(self, graphic: b.Graphic) -> str:
        size = Mm(graphic.width), Mm(graphic.height)
        inline = CT_Inline.new_pic_inline(0, self._link(graphic), "picture.png", *size)
        inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
        inline.docPr.set("descr", graphic.alt)
        return tag("r", tag("drawing", str(inline.xml)))

    def _link(self, graphic: b.Graphic) -> str:
        """Store a graphic's PNG once, and give its id. `add_picture` is slow with many."""
        items, box = graphic.drawing
        key = likeness(items), box, round(math.log2(graphic.scale))
        if key not in self._links:
            scale, ground = (
                round(graphic.width * _PIXELS_PER_MM) / box.width,
                self._theme.background,
            )
            png = Diagram(Scene(items, box, scale, ground, "", ""), "drawn", "").to_bytes("png")
            link = self._links[key] = f"picture{len(self._links) + 1}"
            part = Part(PackURI(f"/word/media/{link}.png"), CONTENT_TYPE.PNG, png)
            self._file.part.rels.add_relationship(RELATIONSHIP_TYPE.IMAGE, part, link)
        return self._links[key]
