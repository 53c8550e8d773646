"""Small pieces of English."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def pads_named(pads: list[int], last: str = "and") -> str:
    return f"{'pad' if len(pads) == 1 else 'pads'} {listed(pads, last)}"
