"""Zip files with no dates in them, so that the same contents give the same bytes."""

import io
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, content in files.items():
            is_compressed = name.endswith((".png", ".gif"))
            archive.writestr(ZipInfo(name), content, ZIP_STORED if is_compressed else ZIP_DEFLATED)
    return stream.getvalue()


def save_undated(document: Any, title: str) -> bytes:
    """The bytes of a DOCX or PPTX, with this title, and with no author, date or time."""
    about = document.core_properties
    about.title, about.author, about.last_modified_by, about.comments = title, "", "frogviz", ""
    about.created = about.modified = datetime(1980, 1, 1)
    stream = io.BytesIO()
    document.save(stream)
    with ZipFile(stream) as dated:
        return zipped({name: dated.read(name) for name in dated.namelist()})
