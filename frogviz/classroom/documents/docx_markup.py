"""Word's XML: text, tables and named styles. Lengths are in millimetres.

It is written as text, since python-docx takes many seconds to build a class set's tables.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_LINE_SPACING
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Mm, Pt, RGBColor

from frogviz.classroom import metrics
from frogviz.classroom.documents import blocks as b
from frogviz.style.shades import WHITE

_TWIPS_PER_MM = 1440 / 25.4
_LEFTWARDS_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# From one such letter up to the last before a left-to-right letter, or else to the end.
_NO_OTHER_LETTER = rf"(?:{_LEFTWARDS_LETTER}|[\W\d])*"
_LEFTWARDS = re.compile(
    rf"({_LEFTWARDS_LETTER}(?:{_NO_OTHER_LETTER}$|{_NO_OTHER_LETTER}{_LEFTWARDS_LETTER})?)"
)
_TEXT = '<w:t xml:space="preserve">{}</w:t>'
SIDES = "top", "left", "bottom", "right"
_BUILT_IN = {
    "body": "Normal",
    "title": "Heading 1",
    "heading": "Heading 2",
    "subheading": "Heading 3",
    "bullet": "List Bullet",
}
_NEVER_DELETED = {"Default Paragraph Font", "Normal Table", "No List"}
HANGING = {"bullet": b.BULLET_INDENT, "question": b.INDENT}
SPACER = b.TextStyle(1)
"""For the paragraphs that Word needs between tables, and that nobody types in."""


@lru_cache(maxsize=512)
def tag(name: str, /, *children: str, **attributes: object) -> str:
    written = "".join(f" w:{key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<w:{name}{written}>{''.join(children)}</w:{name}>"


def twips(length: float) -> int:
    return round(length * _TWIPS_PER_MM)


def runs(text: str, *, bold: bool = False, colour: str = "", ground: str = "") -> str:
    """Text, with its Arabic and Hebrew marked so that Word puts them in order."""
    look = tag("b") + tag("bCs") if bold else ""
    look += tag("color", val=colour[1:]) if colour else ""
    look += shading(ground)
    return "".join(
        tag(
            "r",
            tag("rPr", look, tag("rtl") if index % 2 else ""),
            tag("br").join(_TEXT.format(escape(line)) for line in part.split("\n")),
        )
        for index, part in enumerate(_LEFTWARDS.split(text))
        if part
    )


def shading(colour: str) -> str:
    return tag("shd", val="clear", fill=colour[1:]) if colour else ""


def borders(sides: Iterable[str], colour: str, points: float, stroke: str = "single") -> str:
    return "".join(tag(side, val=stroke, sz=round(8 * points), color=colour[1:]) for side in sides)


def table_cell(
    content: str,
    width: float,
    *,
    edges: str = "",
    ground: str = "",
    margins: Sequence[float] = (),
    align: str = "center",
) -> str:
    """A table cell. Its `margins` are in the order of `SIDES`."""
    inset = (tag(side, w=twips(mm), type="dxa") for side, mm in zip(SIDES, margins, strict=False))
    settings = (
        tag("tcW", w=twips(width), type="dxa"),
        tag("tcBorders", edges) if edges else "",
        shading(ground),
        tag("tcMar", *inset) if margins else "",
        tag("vAlign", val=align),
    )
    return tag("tc", tag("tcPr", *settings), content)


def table_row(
    cells: Iterable[str], height: float, *, header: bool = False, whole: bool = True
) -> str:
    """A table row, which grows to hold what is typed. A `whole` one is never split by a page."""
    settings = (
        tag("cantSplit") if whole else "",
        tag("trHeight", val=twips(height), hRule="atLeast"),
        tag("tblHeader") if header else "",
    )
    return tag("tr", tag("trPr", *settings), *cells)


def table(
    rows: Iterable[str], widths: Sequence[float], indent: float, edges: str, *, mirrored: bool
) -> str:
    settings = (
        tag("bidiVisual") if mirrored else "",
        tag("tblW", w=twips(sum(widths)), type="dxa"),
        tag("tblInd", w=twips(indent), type="dxa"),
        tag("tblBorders", edges),
        tag("tblLayout", type="fixed"),
        tag("tblCellMar", *(tag(side, w=0, type="dxa") for side in ("left", "right"))),
    )
    columns = tag("tblGrid", *(tag("gridCol", w=twips(width)) for width in widths))
    return tag("tbl", tag("tblPr", *settings), columns, *rows)


def parse(markup: str) -> list[Any]:
    """Turn markup into elements that can be added to a file."""
    return list(parse_xml(f"<w:body {nsdecls('w')}>{markup}</w:body>"))


def promoted(role: str, level: int) -> str:
    """The role of a heading that keeps its look, but has fewer headings over it than is usual."""
    return f"level {level} {role}"


def restyle(file: Any, document: b.PagedDocument) -> dict[str, str]:
    """Replace the template's styles with ours, and return the id of each by its role.

    Each line is at least as tall as in the PDF. Pages then break alike in Word, LibreOffice and
    Google Docs, and a line still grows to hold an inserted picture.
    """
    body, kit = document.styles["body"], document.kit
    ours = {str(role): style for role, style in document.styles.items()}
    ours |= {"bullet": body, "question": body, "footer": b.TextStyle(8), "spacer": SPACER}
    ours |= {"picture": body._replace(centred=True), "box number": b.TextStyle(6.5)}
    for role, look in document.styles.items():
        higher = range(1, look.heading_level)
        ours |= {promoted(role, level): look._replace(heading_level=level) for level in higher}
    names = {role: _BUILT_IN.get(role, role.title()) for role in ours}
    for style in list(file.styles):
        if style.name not in {*names.values(), *_NEVER_DELETED}:
            style.delete()
    for link in file.styles.element.xpath(".//w:link | .//w:contextualSpacing | w:style/w:rPr"):
        link.getparent().remove(link)
    font = metrics.office_font(kit.lettering.font)
    fonts = tag("rFonts", ascii=font, hAnsi=font, eastAsia=font, cs=font)
    bidi = {"bidi": kit.words.lang} if b.is_right_to_left(kit) else {}
    (defaults,) = file.styles.element.xpath("w:docDefaults/w:rPrDefault/w:rPr")
    defaults[:] = parse(fonts + tag("lang", val=kit.words.lang, **bidi))
    _set_file_options(file, kit.theme.background)
    return {
        role: _define_style(file.styles, names[role], wanted, HANGING.get(role, 0), document)
        for role, wanted in ours.items()
    }


def _define_style(
    styles: Any, name: str, wanted: b.TextStyle, hanging: float, document: b.PagedDocument
) -> str:
    if name not in styles:
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style, theme = styles[name], document.kit.theme
    font, layout = style.font, style.paragraph_format
    font.size, font.bold, font.cs_bold = Pt(wanted.size), wanted.bold, wanted.bold
    # Arabic and Hebrew take their size from a setting of their own.
    font.element.rPr.sz.addnext(*parse(tag("szCs", val=round(2 * wanted.size))))
    font.color.rgb = RGBColor.from_string((theme.accent if wanted.accent else theme.ink)[1:])
    layout.space_before = Mm(b.ABOVE_NUMBERED if name == "Question" else 0)
    layout.space_after = Mm(0 if name == "Footer" else b.SPACING)
    layout.line_spacing, layout.line_spacing_rule = Mm(wanted.line_height), WD_LINE_SPACING.AT_LEAST
    layout.left_indent, layout.first_line_indent = Mm(hanging), Mm(-hanging)
    layout.keep_with_next = bool(wanted.heading_level)
    layout.tab_stops.clear_all()
    if wanted.centred:
        layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
    settings = style.element.pPr
    if b.is_right_to_left(document.kit):
        settings.spacing.addprevious(*parse(tag("bidi")))
    if wanted.heading_level and not settings.xpath("w:outlineLvl"):
        settings.extend(parse(tag("outlineLvl", val=wanted.heading_level - 1)))
    return str(style.style_id)


def _set_file_options(file: Any, background: str) -> None:
    """Open as a current document, not in compatibility mode, and on the theme's own ground."""
    uri = "http://schemas.microsoft.com/office/word"
    mode = tag("compatSetting", name="compatibilityMode", uri=uri, val=15)
    file.settings.element[:] = parse(tag("displayBackgroundShape") + tag("compat", mode))
    if background != WHITE:
        file.element.insert(0, *parse(tag("background", color=background[1:])))
    for relations in file.part.rels, file.part.package.rels:
        for key, relation in list(relations.items()):
            if relation.reltype.endswith(("thumbnail", "stylesWithEffects", "customXml")):
                del relations[key]
