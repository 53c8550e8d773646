"""The parts of a printed sheet, as `sheet.typ` reads them. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import Any

from frogviz.classroom.typesetting import typeset
from frogviz.figures.kit import Kit
from frogviz.publish.rules import on_its_own
from frogviz.publish.settings import PAPERS
from frogviz.scene.model import Drawing
from frogviz.writers.svg import as_text

Block = dict[str, Any]
MARGIN = 15


def heading(words: str) -> Block:
    return {"kind": "heading", "text": words}


def text(words: str, *, small: bool = False) -> Block:
    return {"kind": "text", "text": words, "small": small}


def caption(words: str) -> Block:
    return {"kind": "caption", "text": words}


def divider() -> Block:
    return {"kind": "divider"}


def bullets(items: Iterable[str]) -> Block:
    return {"kind": "bullets", "items": list(items)}


def question(number: int, words: str, *body: Block) -> Block:
    return {"kind": "question", "number": number, "text": words, "body": body}


def beside(*columns: Sequence[Block], shares: Sequence[float] = ()) -> Block:
    return {"kind": "beside", "columns": columns, "shares": shares or [1] * len(columns)}


def lines(count: int | None = None) -> Block:
    """Ruled lines to write on; without a count, a share of whatever room the page has left."""
    return {"kind": "lines", "count": count}


def table(
    header: Sequence[object],
    rows: Iterable[Sequence[object]],
    *,
    height: float = 8,
    shares: Sequence[float] = (),
    shaded: Sequence[int] = (),
    size: float = 10,
) -> Block:
    """`shaded` columns are not to be written in, and `size` is in points."""
    return {
        "kind": "table",
        "header": list(map(str, header)),
        "rows": [list(map(str, row)) for row in rows],
        "height": height,
        "shares": shares or [1] * len(header),
        "shaded": shaded,
        "size": size,
    }


def figure(drawing: Drawing, alt: str, place: float, width: float, height: float = 999) -> Block:
    """At `place` millimetres to a place, or smaller if that would not fit."""
    box = drawing.box
    scale = min(place, width / box.width, height / box.height)
    svg = as_text(on_its_own(drawing, alt))
    return {
        "kind": "figure",
        "svg": svg,
        "alt": alt,
        "width": box.width * scale,
        "height": box.height * scale,
    }


class Booklet:
    """Pages on their way to one PDF."""

    def __init__(self, kit: Kit, paper: str, title: str) -> None:
        self.kit, self.title = kit, title
        self._size = PAPERS[paper]
        self.width, self.height = (side - 2 * MARGIN for side in self._size)
        self._pages: list[dict[str, Any]] = []

    def page(
        self,
        label: str,
        blocks: Iterable[Block],
        *,
        opening: bool = False,
        named: bool = False,
        wide: bool = False,
    ) -> None:
        """An `opening` page carries the title, and a `named` one asks for a name and a date."""
        page = {"label": label, "opening": opening, "named": named, "wide": wide}
        self._pages.append(page | {"blocks": list(blocks)})

    def to_bytes(self) -> bytes:
        outline = {"title": self.title, "size": self._size, "margin": MARGIN, "pages": self._pages}
        return typeset("sheet.typ", self.kit, outline)
