"""Pages as PDF. Each block goes to `sheet.typ` as its fields, under its own name."""

from collections.abc import Sequence
from typing import Any

from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.typesetting import typeset
from frogviz.figures.framing import on_its_own
from frogviz.figures.kit import Kit
from frogviz.writers.svg import as_text


def to_pdf(kit: Kit, title: str, paper: tuple[float, float], pages: Sequence[b.Page]) -> bytes:
    lengths = {"margin": b.MARGIN, "indent": b.INDENT, "gutter": b.GUTTER, "ruling": b.RULING}
    outline = {"title": title, "size": paper, "pages": _plain(pages), **lengths}
    return typeset("sheet.typ", kit, outline)


def _plain(part: Any) -> Any:
    if isinstance(part, b.Figure):
        svg = as_text(on_its_own(part.drawing, part.alt))
        return {"kind": "Figure", **part._asdict(), "drawing": svg}
    if isinstance(part, b.Block | b.Page):
        fields = {name: _plain(value) for name, value in part._asdict().items()}
        return {"kind": type(part).__name__, **fields}
    return [_plain(each) for each in part] if isinstance(part, list | tuple) else part
