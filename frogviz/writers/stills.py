"""Patches encoded one at a time as stills, because imageio holds a whole animation in memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import imageio.v3 as imageio
import numpy as np
from numpy.typing import NDArray

_MOST_REMEMBERED = 2048


@contextmanager
def encoder(suffix: str, **settings: Any) -> Iterator[Callable[[NDArray[np.uint8]], bytes]]:
    """Hops repeat, so most patches of a long game have been encoded before."""
    known: dict[tuple[tuple[int, ...], bytes], bytes] = {}
    # One writer serves them all: opening it takes as long as encoding a patch.
    with imageio.imopen("<bytes>", "w", plugin="pillow", extension=suffix) as writer:
        buffer = writer.request.get_file()

        def encode(pixels: NDArray[np.uint8]) -> bytes:
            key = pixels.shape, sha256(pixels.data).digest()
            still = known.pop(key, None)
            if not still:
                buffer.seek(0)
                buffer.truncate()
                still = writer.write(pixels, **settings)
                assert still
            # Those last used are at the end, so the stalest is the one to forget.
            known[key] = still
            if len(known) > _MOST_REMEMBERED:
                del known[next(iter(known))]
            return still

        yield encode
