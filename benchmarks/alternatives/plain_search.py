"""Depth-first search over move orders, with no memory."""

from contextlib import suppress
from time import perf_counter


def solvable(stacks, deadline):
    if len(stacks) == 1:
        return True
    if perf_counter() > deadline:
        raise TimeoutError
    for pad, height in stacks.items():
        for landing in pad - height, pad + height:
            if landing in stacks:
                after = {**stacks, landing: stacks[landing] + height}
                del after[pad]
                if solvable(after, deadline):
                    return True
    return False


def gapped_rows(lengths, seconds):
    """Decide them all, or stop when the time is up."""
    deadline = perf_counter() + seconds
    with suppress(TimeoutError):
        for n in lengths:
            solvable({pad: 1 for pad in range(1, n + 1) if pad not in (2, n - 1)}, deadline)
