"""Pages as PDF. Each block goes to `sheet.typ` as its fields, under its own name."""

from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.typesetting import typeset
from frogviz.scene.model import Drawing


def to_pdf(document: b.Document) -> bytes:
    outline = {
        "title": document.title,
        "paper": document.paper,
        "styles": {role: style._asdict() for role, style in document.styles.items()},
        "tint": document.tint,
        "right_to_left": document.right_to_left,
        "measures": {name: value for name, value in vars(b).items() if _is_measure(name)},
        "pages": _fields(document.pages),
    }
    return typeset("sheet.typ", document.kit, outline)


def _is_measure(name: str) -> bool:
    return name.isupper() and not name.startswith("_")


def _fields(part: Any) -> Any:
    if isinstance(part, str | Drawing):
        return part
    if isinstance(part, b.Block | b.Page):
        fields = {name: _fields(value) for name, value in part._asdict().items()}
        return {"kind": type(part).__name__, **fields}
    return list(map(_fields, part)) if isinstance(part, list | tuple) else part
