"""Speaker notes in a PPTX."""

from copy import deepcopy
from typing import Any

from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml.ns import qn
from pptx.oxml.slide import CT_NotesSlide
from pptx.parts.slide import NotesSlidePart
from pptx.slide import NotesSlide


class Notebook:
    """python-pptx's `notes_slide` searches the whole deck each time. This copies one blank page."""

    def __init__(self, deck: Any) -> None:
        self._master = deck.notes_master.part
        self._blank = CT_NotesSlide.new()
        NotesSlide(self._blank, self._master).clone_master_placeholders(deck.notes_master)
        _list_notes_master(deck)

    def add(self, page: Any, words: str) -> None:
        name = PackURI(f"/ppt/notesSlides/notesSlide{page.part.partname.idx}.xml")
        notes = NotesSlidePart(
            name, CONTENT_TYPE.PML_NOTES_SLIDE, self._master.package, deepcopy(self._blank)
        )
        notes.relate_to(self._master, RELATIONSHIP_TYPE.NOTES_MASTER)
        notes.relate_to(page.part, RELATIONSHIP_TYPE.SLIDE)
        page.part.relate_to(notes, RELATIONSHIP_TYPE.NOTES_SLIDE)
        page.notes_slide.notes_text_frame.text = words


def _list_notes_master(deck: Any) -> None:
    """python-pptx leaves this list out, and Keynote refuses a deck with notes that lacks it."""
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    masters = deck.element.makeelement(qn("p:notesMasterIdLst"), {})
    masters.append(masters.makeelement(qn("p:notesMasterId"), {qn("r:id"): link}))
    deck.element.find(qn("p:sldMasterIdLst")).addnext(masters)
