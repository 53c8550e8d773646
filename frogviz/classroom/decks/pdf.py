"""A deck as PDF."""

from collections.abc import Sequence
from typing import Any

from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.slide import Branding, Placed, Slide
from frogviz.classroom.typesetting import typeset
from frogviz.figures.kit import Kit
from frogviz.figures.page.captions import bare_scene
from frogviz.writers.svg import as_text


def document(kit: Kit, title: str, slides: Sequence[Slide], signature: Branding) -> bytes:
    drawn: dict[int, str] = {}

    def figure(placed: Placed) -> dict[str, Any]:
        """Slides share their scenery, which is written only once."""
        if id(placed) not in drawn:
            drawn[id(placed)] = as_text(bare_scene(placed.drawing, placed.alt))
        return {"svg": drawn[id(placed)], "alt": placed.alt, "box": placed.box}

    pages = [
        {
            "title": slide.title._asdict(),
            "body": slide.body._asdict(),
            "figures": list(map(figure, slide.figures)),
            "table": slide.table and slide.table._asdict(),
        }
        for slide in slides
        if not slide.animation
    ]
    deck = {
        "name": title,
        "slides": pages,
        "school": signature.name._asdict(),
        "logo": signature.logo and figure(signature.logo),
        "width": measures.WIDTH,
        "height": measures.HEIGHT,
        "paragraph_gap": measures.PARAGRAPH_GAP,
        "bullet_indent": measures.BULLET_INDENT,
    }
    return typeset("deck.typ", kit, deck)
