"""What PPTX and DOCX files share."""

import io
import zipfile
from datetime import datetime
from typing import Any

from frogviz.api.pictures import Diagram
from frogviz.figures.kit import Kit
from frogviz.files.archives import zipped
from frogviz.scene.model import Drawing, Scene

_EPOCH = datetime(1980, 1, 1)


def png(kit: Kit, drawing: Drawing, width: int) -> bytes:
    """Render a drawing on the theme's background, `width` pixels wide."""
    scene = Scene(
        drawing.items, drawing.box, width / drawing.box.width, kit.theme.background, "", ""
    )
    return Diagram(scene, "drawn", "").to_bytes("png")


def saved(document: Any, title: str) -> bytes:
    """Save a document with no date or time in it, so that equal documents have equal bytes."""
    about = document.core_properties
    about.title, about.author, about.last_modified_by, about.comments = title, "", "frogviz", ""
    about.created = about.modified = _EPOCH
    stream = io.BytesIO()
    document.save(stream)
    with zipfile.ZipFile(stream) as dated:
        return zipped({name: dated.read(name) for name in dated.namelist()})
