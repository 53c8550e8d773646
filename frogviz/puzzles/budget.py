"""The time and memory that a search may use, and a way to spend less on long lists of moves."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from frogviz import limits
from frogviz.errors import OUT_OF_MEMORY, OUT_OF_TIME, Undecided


class Budget:
    def __init__(self, seconds: float | None = None) -> None:
        seconds = limits.DEFAULT_SECONDS if seconds is None else seconds
        limits.check_seconds(seconds)
        self.seconds = seconds
        self._deadline = monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._deadline - monotonic())

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock, while a caller uses what a search has found so far."""
        left = self.seconds_left
        yield
        self._deadline = monotonic() + left

    def out_of_time(self) -> Undecided:
        return Undecided(OUT_OF_TIME, self.seconds)

    def check(self, held_bytes: int = 0) -> None:
        """Stop a search that has run too long, or that holds too much."""
        if held_bytes > limits.SEARCH_BYTES:
            raise Undecided(OUT_OF_MEMORY)
        if monotonic() >= self._deadline:
            raise self.out_of_time()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause Python's cycle collector, whose passes would make a long list of moves slow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
