"""What publishing gives back."""

from pathlib import Path
from typing import NamedTuple


class Published(NamedTuple):
    """The files written, and the status and caption of the game in them."""

    files: list[Path]
    status: str
    caption: str
