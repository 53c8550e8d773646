"""Pages as DOCX, with real headings, lists, tables and alt text, so that they can be edited."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple, assert_never

import docx
from docx.enum.section import WD_ORIENT
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.shape import CT_Inline
from docx.oxml.table import CT_Tbl
from docx.shared import Mm, Pt
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from frogviz.classroom import metrics, office
from frogviz.classroom.documents import blocks as b
from frogviz.classroom.documents import docx_styles as styles
from frogviz.classroom.documents.docx_heights import CELL_PADDING, Heights
from frogviz.classroom.documents.docx_styles import element

_PIXELS_PER_MM = 8
_SHADE = "CCCCCC"
_EVERY_EDGE = "top", "left", "bottom", "right", "insideH", "insideV"


class _Frame(NamedTuple):
    """Where blocks go: the body or a cell, the width that is left, and how far in it starts."""

    parent: Any
    width: float
    indent: float = 0


def to_docx(document: b.Document) -> bytes:
    setter = _Setter(document)
    for page in document.pages:
        setter.add(page)
    return setter.to_bytes(document.title)


class _Setter:
    def __init__(self, document: b.Document) -> None:
        self._kit = kit = document.kit
        self._paper, self._ours = document.paper, styles.Styles(document.type_size)
        self._document: Any = docx.Document()
        font = kit.lettering.font
        self._styles = styles.restyle(
            self._document, self._ours, kit.theme, metrics.family(font), kit.words.lang
        )
        self._heights = Heights(metrics.named(font), self._ours)
        self._links: dict[int, str] = {}
        self._already_set: dict[tuple[int, float, float, int], Any] = {}
        # Blocks gather apart from the document, which python-docx searches whole at many steps.
        self._body = element("body")
        self._page: b.Page | None = None
        self._spare_lines = 0

    def add(self, page: b.Page) -> None:
        width, height = (side - 2 * b.MARGIN for side in self._size(page))
        earlier, self._page, frame = self._page, page, _Frame(self._body, width)
        if not earlier or (earlier.label, earlier.wide) != (page.label, page.wide):
            self._start_section(page, first=not earlier)
        else:
            self._paragraph(frame, styles.GAP).paragraph_format.page_break_before = True
        self._spare_lines = self._heights.lines_each(page, width, height)
        self._set_all(page.blocks, frame)

    def to_bytes(self, title: str) -> bytes:
        self._document.element.body[:0] = list(self._body)
        for number, picture in enumerate(self._document.element.iter("{*}docPr"), 1):
            picture.attrib.update({"id": str(number), "name": f"Picture {number}"})
        self._document.core_properties.language = self._kit.words.lang
        return office.saved(self._document, title)

    def _size(self, page: b.Page) -> tuple[float, float]:
        width, height = self._paper
        return (height, width) if page.wide else (width, height)

    def _start_section(self, page: b.Page, *, first: bool) -> None:
        if not first:
            self._document.add_section()
            ending = self._document.element.body[0]
            ending.style = self._styles[styles.GAP.name]
            self._body.append(ending)
        section = self._document.sections[-1]
        width, height = self._size(page)
        section.orientation = WD_ORIENT.LANDSCAPE if page.wide else WD_ORIENT.PORTRAIT
        section.page_width, section.page_height = Mm(width), Mm(height)
        section.left_margin = section.right_margin = Mm(b.MARGIN)
        section.top_margin = section.bottom_margin = Mm(b.MARGIN)
        section.header_distance = section.footer_distance = Mm(b.MARGIN / 2)
        section.footer.is_linked_to_previous = False
        (footer,) = section.footer.paragraphs
        right = Mm(width - 2 * b.MARGIN)
        footer.paragraph_format.tab_stops.add_tab_stop(right, WD_TAB_ALIGNMENT.RIGHT)
        footer.add_run(f"{page.label}\t")
        footer._p.append(element("fldSimple", footer.add_run("1")._r, instr="PAGE"))

    def _set_all(self, blocks: Iterable[b.Block], frame: _Frame) -> None:
        """Copying is far quicker than setting, and a class set's blocks come again and again."""
        for block in blocks:
            key = id(block), frame.width, frame.indent, self._spare_lines
            if key not in self._already_set:
                self._already_set[key] = element("body")
                self._set(block, frame._replace(parent=self._already_set[key]))
            frame.parent.extend(deepcopy(self._already_set[key]))

    def _set(self, block: b.Block, frame: _Frame) -> None:
        match block:
            case b.Title():
                self._paragraph(frame, self._ours.of(block)).add_run(block.text).font.size = Pt(
                    block.size
                )
            case b.Heading() | b.Text() | b.Caption():
                self._paragraph(frame, self._ours.of(block)).add_run(block.text)
            case b.Bullets():
                for item in block.items:
                    self._paragraph(frame, self._ours.bullet).add_run(item)
            case b.Lines():
                self._lines(block, frame)
            case b.Blanks():
                self._blanks(block, frame)
            case b.Table():
                self._table(block, frame)
            case b.Figure():
                self._figure(block, frame)
            case b.Beside():
                self._beside(block, frame)
            case b.Numbered():
                self._numbered(block, frame)
            case b.Slip():
                ((cell,),) = self._grid(frame, [frame.width], [0], ["bottom"], "dashed")
                self._fill(cell, block.blocks, frame.width)
            case _:
                assert_never(block)

    def _paragraph(self, frame: _Frame, style: styles.Paragraph) -> Any:
        made = element("p")
        made.style = self._styles[style.name]
        frame.parent.append(made)
        paragraph = Paragraph(made, self._document)
        if frame.indent:
            paragraph.paragraph_format.left_indent = Mm(frame.indent + style.hanging)
        return paragraph

    def _numbered(self, block: b.Numbered, frame: _Frame) -> None:
        paragraph = self._paragraph(frame, self._ours.question)
        paragraph.add_run(f"{block.number}.\t").bold = True
        paragraph.add_run(block.text)
        paragraph.paragraph_format.keep_with_next = bool(block.body)
        self._set_all(block.body, _indented(frame))

    def _figure(self, block: b.Figure, frame: _Frame) -> None:
        size = Mm(block.width), Mm(block.height)
        inline = CT_Inline.new_pic_inline(0, self._link(block), "picture.png", *size)
        inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
        inline.docPr.set("descr", block.alt)
        self._paragraph(frame, styles.PICTURE).add_run()._r.add_drawing(inline)

    def _link(self, block: b.Figure) -> str:
        """To its PNG. `add_picture` would compare each new picture with all the others."""
        if id(block.drawing) not in self._links:
            png = office.png(self._kit, block.drawing, round(block.width * _PIXELS_PER_MM))
            link = self._links[id(block.drawing)] = f"picture{len(self._links) + 1}"
            part = Part(PackURI(f"/word/media/{link}.png"), CONTENT_TYPE.PNG, png)
            self._document.part.rels.add_relationship(RELATIONSHIP_TYPE.IMAGE, part, link)
        return self._links[id(block.drawing)]

    def _lines(self, block: b.Lines, frame: _Frame) -> None:
        rows = block.rows
        if rows is None:
            rows, frame = self._spare_lines, _indented(frame)
        if rows:
            self._grid(frame, [frame.width], [b.RULING] * rows, ["bottom", "insideH"])

    def _blanks(self, block: b.Blanks, frame: _Frame) -> None:
        """Each label has a cell, and then a ruled one."""
        rooms, widths = b.widths(frame.width, block.shares, len(block.labels)), list[float]()
        for room, label in zip(rooms, block.labels, strict=True):
            taken = min(room * 0.7, self._heights.width_of(label) + b.GUTTER)
            widths += [taken, room - taken]
        (cells,) = self._grid(frame, widths, [b.RULING], [])
        for named, ruled, label, entry in zip(cells[::2], cells[1::2], *block[:2], strict=True):
            rule = element("bottom", val="single", sz=4, color=self._kit.theme.muted[1:])
            ruled._tc.get_or_add_tcPr().append(element("tcBorders", rule))
            paragraph = self._rewritten(named, self._ours.body)
            paragraph.paragraph_format.left_indent = Mm(0 if named is cells[0] else b.GUTTER / 2)
            paragraph.add_run(label)
            self._rewritten(ruled, self._ours.body).add_run(entry).bold = True

    def _table(self, block: b.Table, frame: _Frame) -> None:
        widths = b.widths(frame.width, block.shares, len(block.header))
        heights = [styles.CELL.line + 2 * CELL_PADDING, *[block.height] * len(block.rows)]
        grid = self._grid(frame, widths, heights, _EVERY_EDGE)
        grid[0][0]._tc.getparent().get_or_add_trPr().append(element("tblHeader"))
        for cells, row in zip(grid, [block.header, *block.rows], strict=True):
            for column, (cell, words) in enumerate(zip(cells, row, strict=True)):
                if column in block.shaded:
                    cell._tc.get_or_add_tcPr().append(element("shd", val="clear", fill=_SHADE))
                run = self._rewritten(cell, styles.CELL).add_run(words)
                run.bold, run.font.size = cells is grid[0], Pt(block.size)

    def _beside(self, block: b.Beside, frame: _Frame) -> None:
        widths = b.column_widths(block, frame.width)
        gutters = [*[b.GUTTER] * (len(widths) - 1), 0]
        (cells,) = self._grid(frame, [*map(sum, zip(widths, gutters, strict=True))], [0], [])
        for cell, column, width, gutter in zip(cells, block.columns, widths, gutters, strict=True):
            margin = element("right", w=Mm(gutter).twips, type="dxa")
            cell._tc.get_or_add_tcPr().append(element("tcMar", margin))
            if block.middle:
                cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
            self._fill(cell, column, width)

    def _fill(self, cell: Any, blocks: Sequence[b.Block], width: float) -> None:
        blank = cell._tc[-1]
        self._set_all(blocks, _Frame(cell._tc, width))
        if cell._tc[-1] is not blank:
            cell._tc.remove(blank)

    def _rewritten(self, cell: Any, style: styles.Paragraph) -> Any:
        cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
        (paragraph,) = cell.paragraphs
        paragraph._p.style = self._styles[style.name]
        return paragraph

    def _grid(
        self,
        frame: _Frame,
        widths: Sequence[float],
        heights: Sequence[float],
        edges: Iterable[str],
        stroke: str = "single",
    ) -> list[list[Any]]:
        """An empty table's cells, row by row. Rows grow to hold what is typed into them."""
        made = CT_Tbl.new_tbl(len(heights), len(widths), Mm(frame.width))
        made.tblPr[:] = self._table_settings(frame, edges, stroke)
        frame.parent.append(made)
        self._paragraph(frame, styles.GAP)  # Two tables that touch would become one.
        table = Table(made, self._document)
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Mm(width)
        grid = []
        for row, height in zip(table.rows, heights, strict=True):
            row._tr.get_or_add_trPr().append(element("cantSplit"))
            row.height, row.height_rule = Mm(height), WD_ROW_HEIGHT_RULE.AT_LEAST
            for cell, width in zip(row._tr.tc_lst, widths, strict=True):
                cell.width, cell[-1].style = Mm(width), self._styles[styles.GAP.name]
            grid.append([_Cell(cell, table) for cell in row._tr.tc_lst])
        return grid

    def _table_settings(self, frame: _Frame, edges: Iterable[str], stroke: str) -> list[Any]:
        colour = self._kit.theme.faint[1:]
        return [
            element("tblW", w=Mm(frame.width).twips, type="dxa"),
            element("tblInd", w=Mm(frame.indent).twips, type="dxa"),
            element("tblBorders", *(element(e, val=stroke, sz=4, color=colour) for e in edges)),
            element("tblLayout", type="fixed"),
            element("tblCellMar", *(element(side, w=0, type="dxa") for side in ("left", "right"))),
        ]


def _indented(frame: _Frame) -> _Frame:
    return _Frame(frame.parent, frame.width - b.INDENT, frame.indent + b.INDENT)
