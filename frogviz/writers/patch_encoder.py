"""Patches encoded one at a time as stills, because imageio holds a whole animation in memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import imageio.v3 as imageio
import numpy as np
from numpy.typing import NDArray


@contextmanager
def patch_encoder(suffix: str, **settings: Any) -> Iterator[Callable[[NDArray[np.uint8]], bytes]]:
    # One writer serves them all: opening it takes as long as encoding a patch.
    with imageio.imopen("<bytes>", "w", plugin="pillow", extension=suffix) as writer:
        buffer = writer.request.get_file()

        def encode(pixels: NDArray[np.uint8]) -> bytes:
            buffer.seek(0)
            buffer.truncate()
            still = writer.write(pixels, **settings)
            assert still
            return still

        yield encode
