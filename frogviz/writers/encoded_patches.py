"""Patches encoded one at a time as stills, because imageio holds a whole animation in memory."""

from collections.abc import Iterable, Iterator
from typing import Any

import imageio.v3 as imageio

from frogviz.writers.compositor import Patch


def encoded(
    patches: Iterable[Patch], suffix: str, **settings: Any
) -> Iterator[tuple[Patch, bytes]]:
    # One writer serves them all: opening it takes as long as encoding a patch.
    with imageio.imopen("<bytes>", "w", plugin="pillow", extension=suffix) as writer:
        buffer = writer.request.get_file()
        for patch in patches:
            buffer.seek(0)
            buffer.truncate()
            still = writer.write(patch.rgba, **settings)
            assert still
            yield patch, still
