"""The named styles of an editable sheet.

Each line is at least as tall as in the PDF. Pages then break alike in Word, LibreOffice and Google
Docs, and a line still grows to hold an inserted picture.
"""

from typing import Any

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_LINE_SPACING
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from frogviz.classroom import metrics
from frogviz.classroom.documents import blocks as b
from frogviz.style.shades import WHITE

_BUILT_IN = {
    "body": "Normal",
    "title": "Heading 1",
    "heading": "Heading 2",
    "subheading": "Heading 3",
    "bullet": "List Bullet",
}
_NEVER_DELETED = {"Default Paragraph Font", "Normal Table", "No List"}
HANGING = {"bullet": 5.0, "question": b.INDENT}
SPACER = b.TextStyle(1)
"""For the paragraphs that Word needs between tables, and that nobody types in."""


def element(tag: str, *children: Any, **attributes: object) -> Any:
    created = OxmlElement(f"w:{tag}", {qn(f"w:{key}"): str(v) for key, v in attributes.items()})
    created.extend(children)
    return created


def restyle(file: Any, document: b.Document) -> dict[str, str]:
    """Replace the template's styles with ours, and return the id of each by its role."""
    body, kit = document.styles["body"], document.kit
    ours = {str(role): style for role, style in document.styles.items()}
    ours |= {"bullet": body, "question": body, "footer": b.TextStyle(8), "spacer": SPACER}
    ours |= {"picture": body._replace(centred=True), "box number": b.TextStyle(6.5)}
    names = {role: _BUILT_IN.get(role, role.title()) for role in ours}
    for style in list(file.styles):
        if style.name not in {*names.values(), *_NEVER_DELETED}:
            style.delete()
    for link in file.styles.element.xpath(".//w:link | .//w:contextualSpacing | w:style/w:rPr"):
        link.getparent().remove(link)
    family = metrics.family(kit.lettering.font)
    fonts = element("rFonts", ascii=family, hAnsi=family, eastAsia=family, cs=family)
    languages = {"val": kit.words.lang} | (
        {"bidi": kit.words.lang} if b.is_right_to_left(document.kit) else {}
    )
    (defaults,) = file.styles.element.xpath("w:docDefaults/w:rPrDefault/w:rPr")
    defaults[:] = [fonts, element("lang", **languages)]
    _set_up(file, kit.theme.background)
    return {
        role: _define(file.styles, names[role], wanted, HANGING.get(role, 0), document)
        for role, wanted in ours.items()
    }


def _define(
    styles: Any, name: str, wanted: b.TextStyle, hanging: float, document: b.Document
) -> str:
    if name not in styles:
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style, theme = styles[name], document.kit.theme
    font, layout = style.font, style.paragraph_format
    font.size, font.bold, font.cs_bold = Pt(wanted.size), wanted.bold, wanted.bold
    # Arabic and Hebrew take their size from a setting of their own.
    font.element.rPr.sz.addnext(element("szCs", val=round(2 * wanted.size)))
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
        settings.spacing.addprevious(element("bidi"))
    if wanted.heading_level and not settings.xpath("w:outlineLvl"):
        settings.append(element("outlineLvl", val=wanted.heading_level - 1))
    return str(style.style_id)


def _set_up(file: Any, background: str) -> None:
    """Open as a current document, not in compatibility mode, and on the theme's own ground."""
    mode = element(
        "compatSetting",
        name="compatibilityMode",
        uri="http://schemas.microsoft.com/office/word",
        val=15,
    )
    file.settings.element[:] = [element("displayBackgroundShape"), element("compat", mode)]
    if background != WHITE:
        file.element.insert(0, element("background", color=background[1:]))
    for relations in file.part.rels, file.part.package.rels:
        for key, relation in list(relations.items()):
            if relation.reltype.endswith(("thumbnail", "stylesWithEffects", "customXml")):
                del relations[key]
