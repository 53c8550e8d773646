"""Pages as PDF. Each block goes to `sheet.typ` as its fields, under its own name."""

from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.typesetting import typeset
from frogviz.figures.page.captions import bare_scene
from frogviz.writers.svg import as_text


def to_pdf(document: b.Document) -> bytes:
    drawings: list[str] = []
    numbers: dict[int, int] = {}

    def plain(part: Any) -> Any:
        if isinstance(part, b.Figure):
            # A drawing that comes again, such as a logo, is sent once.
            number = numbers.setdefault(id(part.drawing), len(drawings))
            if number == len(drawings):
                drawings.append(as_text(bare_scene(part.drawing, "")))
            return {"kind": "Figure", **part._asdict(), "drawing": number}
        if isinstance(part, b.Block | b.Page):
            fields = {name: plain(value) for name, value in part._asdict().items()}
            return {"kind": type(part).__name__, **fields}
        return [plain(each) for each in part] if isinstance(part, list | tuple) else part

    kit, title, paper, type_size, pages = document
    lengths = {"margin": b.MARGIN, "indent": b.INDENT, "gutter": b.GUTTER, "ruling": b.RULING}
    outline = {"title": title, "size": paper, "type_size": type_size, "pages": plain(pages)}
    return typeset("sheet.typ", kit, outline | lengths | {"drawings": drawings})
