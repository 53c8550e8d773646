"""A deck as PDF."""

from collections.abc import Sequence
from typing import Any

from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.slide import Branding, Placed, Slide
from frogviz.classroom.typesetting import typeset
from frogviz.figures.kit import Kit


def document(kit: Kit, title: str, slides: Sequence[Slide], branding: Branding) -> bytes:
    pages = [
        {
            "title": slide.title._asdict(),
            "cover": slide.cover,
            "cards": slide.cards,
            "words": [text._asdict() for text in (slide.body, *slide.captions)],
            "figures": list(map(_figure, slide.figures)),
            "table": slide.table and slide.table._asdict(),
        }
        for slide in slides
        if not slide.animation
    ]
    deck = {
        "name": title,
        "slides": pages,
        "school": branding.name._asdict(),
        "logo": branding.logo and _figure(branding.logo),
        "width": measures.WIDTH,
        "height": measures.HEIGHT,
        "stripe": measures.STRIPE,
        "corner_radius": measures.CORNER_RADIUS,
        "paragraph_gap": measures.PARAGRAPH_GAP,
    }
    return typeset("deck.typ", kit, deck)


def _figure(placed: Placed) -> dict[str, Any]:
    return {"drawing": placed.drawing, "alt": placed.alt, "box": placed.box}
