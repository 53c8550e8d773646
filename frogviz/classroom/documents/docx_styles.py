"""The named styles of an editable sheet. Their lines have exact heights, so that pages do not
break differently in Word, LibreOffice and Google Docs."""

from typing import Any, NamedTuple

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_LINE_SPACING
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from frogviz.classroom.documents import blocks as b
from frogviz.style.shades import WHITE
from frogviz.style.themes import Theme

_LEADING = 1.25


class Paragraph(NamedTuple):
    name: str
    size: float
    """In points."""
    above: float = 0
    below: float = 2
    bold: bool = False
    centred: bool = False
    hanging: float = 0
    keep_with_next: bool = False

    @property
    def line(self) -> float:
        return self.size * _LEADING * b.MM_PER_POINT


CELL = Paragraph("Cell", 10, below=0, centred=True)
PICTURE = Paragraph("Picture", 1, below=1.5, centred=True)
GAP = Paragraph("Gap", 3, below=0)
_SMALL = Paragraph("Small", 9, below=1.5)
_TITLE = Paragraph("Heading 1", 19, above=2, bold=True, keep_with_next=True)
_FOOTER = Paragraph("Footer", 8, below=0)


class Styles:
    """Those that follow the size of the type."""

    def __init__(self, size: float) -> None:
        self.body = Paragraph("Normal", size)
        self.bullet = Paragraph("List Bullet", size, below=1, hanging=5)
        self.question = Paragraph("Question", size, above=3, hanging=b.INDENT)
        self._heading = Paragraph("Heading 2", size + 1.5, above=3, bold=True, keep_with_next=True)
        self._caption = Paragraph("Caption", size - 1.5, below=1, centred=True)

    @property
    def all(self) -> list[Paragraph]:
        return [*vars(self).values(), CELL, PICTURE, GAP, _SMALL, _TITLE, _FOOTER]

    def of(self, block: b.Title | b.Heading | b.Text | b.Caption) -> Paragraph:
        match block:
            case b.Title():
                return _TITLE._replace(size=block.size)
            case b.Heading():
                return self._heading
            case b.Text():
                return _SMALL if block.small else self.body
        return self._caption


def element(tag: str, *children: Any, **attributes: object) -> Any:
    made = OxmlElement(f"w:{tag}", {qn(f"w:{key}"): str(v) for key, v in attributes.items()})
    made.extend(children)
    return made


def restyle(
    document: Any, ours: Styles, theme: Theme, family: str, language: str
) -> dict[str, str]:
    """Replace the template's styles with ours, and give the id of each."""
    styles = document.styles
    kept = {each.name for each in ours.all} | {"Default Paragraph Font", "Normal Table", "No List"}
    for style in list(styles):
        if style.name not in kept:
            style.delete()
    for link in styles.element.xpath(".//w:link | .//w:contextualSpacing | w:style/w:rPr"):
        link.getparent().remove(link)
    fonts = element("rFonts", ascii=family, hAnsi=family, eastAsia=family, cs=family)
    (defaults,) = styles.element.xpath("w:docDefaults/w:rPrDefault/w:rPr")
    defaults[:] = [fonts, element("lang", val=language)]
    _settle(document, theme)
    return {each.name: _define(styles, each, theme) for each in ours.all}


def _define(styles: Any, wanted: Paragraph, theme: Theme) -> str:
    if wanted.name not in styles:
        styles.add_style(wanted.name, WD_STYLE_TYPE.PARAGRAPH)
    style = styles[wanted.name]
    style.font.size, style.font.bold = Pt(wanted.size), wanted.bold
    style.font.color.rgb = RGBColor.from_string(theme.ink[1:])
    layout = style.paragraph_format
    layout.space_before, layout.space_after = Mm(wanted.above), Mm(wanted.below)
    layout.left_indent, layout.first_line_indent = Mm(wanted.hanging), Mm(-wanted.hanging)
    layout.keep_with_next = wanted.keep_with_next
    layout.tab_stops.clear_all()
    if wanted.centred:
        layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
    if wanted is PICTURE:
        layout.line_spacing_rule = WD_LINE_SPACING.SINGLE  # An exact height would crop it.
    else:
        layout.line_spacing = Mm(wanted.line)
    return str(style.style_id)


def _settle(document: Any, theme: Theme) -> None:
    """Open as a current document, not in compatibility mode, and on the theme's own ground."""
    mode = element(
        "compatSetting",
        name="compatibilityMode",
        uri="http://schemas.microsoft.com/office/word",
        val=15,
    )
    document.settings.element[:] = [element("displayBackgroundShape"), element("compat", mode)]
    if theme.background != WHITE:
        document.element.insert(0, element("background", color=theme.background[1:]))
    for relations in document.part.rels, document.part.package.rels:
        for key, relation in list(relations.items()):
            if relation.reltype.endswith(("thumbnail", "stylesWithEffects", "customXml")):
                del relations[key]
