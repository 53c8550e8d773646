"""The key's file, which goes beside the sheets under a name that the user never gave."""

import re
from pathlib import Path

from frogviz.files import Unnamed
from frogviz.writers.marks import has_mark

# An undated Typst title that ends in ": key", as plain text or as UTF-16.
_KEY_TITLE = re.compile(rb"<</Title(\(.*: key\)|<\w*003A0020006B00650079>)/Creator\(Typst .*\)>>")


def key_beside(sheets: Path, content: bytes) -> Unnamed:
    return Unnamed(sheets.with_stem(f"{sheets.stem}-key"), content, _is_our_key)


def _is_our_key(present: bytes) -> bool:
    """An unmarked key is known by its title and font.

    A viewer that saves notes into a PDF either rewrites its title's entry or adds a second ending.
    """
    untouched = present.count(b"%%EOF") == 1 and b"%frogviz:" not in present
    unmarked = untouched and b"+DejaVuSans" in present and _KEY_TITLE.search(present)
    return bool(unmarked) or has_mark(present)
