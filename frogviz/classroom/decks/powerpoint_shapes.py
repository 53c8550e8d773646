"""Words, cards and tables in a PPTX.

They are written as XML, since python-pptx cannot add a shape to a master or put one behind the
others, and is slow to style many cells.
"""

from typing import Any
from xml.sax.saxutils import escape, quoteattr

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Inches, Pt

from frogviz.classroom import metrics
from frogviz.classroom.decks.powerpoint_pictures import emus
from frogviz.classroom.decks.slide import PARAGRAPH_GAP, Card, SlideTable, Text, Tone
from frogviz.figures.kit import Kit
from frogviz.scene.model import Box

_BACKMOST = 2
"""The index of the first shape in a slide's tree, after its two elements of properties."""
_FIRST_ID = 20
"""Above the ids of placeholders and tables, and below those of pictures."""
_SHAPE = f"""<p:sp {nsdecls("p", "a")}><p:nvSpPr><p:cNvPr id="{{id}}" name="{{name}} {{id}}"/>
<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr><a:xfrm><a:off x="{{box[0]}}" y="{{box[1]}}"/>
<a:ext cx="{{box[2]}}" cy="{{box[3]}}"/></a:xfrm><a:prstGeom prst="roundRect"><a:avLst>
<a:gd name="adj" fmla="val {{corner}}"/></a:avLst></a:prstGeom>{{look}}</p:spPr>{{words}}</p:sp>"""
_WORDS = f"""<p:txBody {nsdecls("p", "a")}><a:bodyPr wrap="square"><a:noAutofit/></a:bodyPr>
<a:lstStyle/>{{paragraphs}}</p:txBody>"""
_PARAGRAPH = """<a:p><a:pPr marL="0" indent="0" {align}><a:spcBef><a:spcPts val="0"/></a:spcBef>
<a:spcAft><a:spcPts val="{gap}"/></a:spcAft><a:buNone/></a:pPr>
<a:r><a:rPr sz="{size}" b="{bold:d}">{look}</a:rPr><a:t>{words}</a:t></a:r></a:p>"""
_CELL = """<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{paragraph}</a:txBody>
<a:tcPr anchor="ctr">{look}</a:tcPr></a:tc>"""


class Shapes:
    def __init__(self, kit: Kit) -> None:
        self._theme, self._family = kit.theme, metrics.office_font(kit.lettering.font)

    def write(self, placeholder: Any, text: Text) -> None:
        """Its font and colour come from the master, so that changing the master changes them."""
        words = _WORDS.format(paragraphs=_paragraphs(text, ""))
        placeholder.element.replace(placeholder.element.txBody, parse_xml(words))

    def add_card(self, page: Any, card: Card, radius: float) -> None:
        edge = f"<a:ln>{self._fill('faint')}</a:ln>" if card.tone == "panel" else ""
        shape = _shape(page, "Card", card.box, radius, look=self._fill(card.tone) + edge)
        page.shapes.element.insert(_BACKMOST, shape)

    def add_caption(self, page: Any, text: Text) -> None:
        words = _WORDS.format(paragraphs=_paragraphs(text, self._letters(text.tone)))
        page.shapes.element.insert_element_before(
            _shape(page, "Caption", text.box, 0, words=words), "p:extLst"
        )

    def add_table(self, page: Any, table: SlideTable) -> None:
        header = table.rows[0]
        frame = page.shapes.add_table(len(table.rows), len(header), *emus(table.box))
        frame.element.xpath(".//p:cNvPr")[0].set("descr", ", ".join(header))
        for column, width in zip(frame.table.columns, table.widths, strict=True):
            column.width = Inches(width)
        blanks = frame.element.xpath(".//a:tr")
        for blank, row, height in zip(blanks, table.rows, table.heights, strict=True):
            cells = "".join(
                self._cell(words, table, is_header=row is header, bold=at == 0)
                for at, words in enumerate(row)
            )
            filled = parse_xml(f'<a:tr {nsdecls("a")} h="{Inches(height)}">{cells}</a:tr>')
            blank.getparent().replace(blank, filled)

    def _cell(self, words: str, table: SlideTable, *, is_header: bool, bold: bool) -> str:
        """With lines all round, so that an empty cell shows."""
        text = Text([words], table.box, table.size, centred=True, bold=bold or is_header)
        paragraph = _paragraphs(text, self._letters("background" if is_header else "ink"))
        lines = (f'<a:ln{side} w="{Pt(1)}">{self._fill("faint")}</a:ln{side}>' for side in "LRTB")
        look = "".join(lines) + self._fill("accent" if is_header else "panel")
        return _CELL.format(paragraph=paragraph, look=look)

    def _letters(self, tone: Tone) -> str:
        """For text outside a placeholder, which inherits nothing from the master."""
        return f"{self._fill(tone)}<a:latin typeface={quoteattr(self._family)}/>"

    def _fill(self, tone: Tone) -> str:
        return f'<a:solidFill><a:srgbClr val="{getattr(self._theme, tone)[1:]}"/></a:solidFill>'


def _shape(
    page: Any, name: str, box: Box, radius: float, *, look: str = "", words: str = ""
) -> Any:
    number = _FIRST_ID + len(page.shapes.element)
    corner = round(100_000 * radius / min(box.width, box.height))
    return parse_xml(
        _SHAPE.format(id=number, name=name, box=emus(box), corner=corner, look=look, words=words)
    )


def _paragraphs(text: Text, look: str) -> str:
    settings = {"size": text.size * 100, "bold": text.bold, "gap": PARAGRAPH_GAP * 100}
    align = 'algn="ctr"' if text.centred else ""
    return "".join(
        _PARAGRAPH.format(words=escape(words), look=look, align=align, **settings)
        for words in text.paragraphs
    )
