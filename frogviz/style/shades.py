"""Lightness and contrast of colours."""

from bisect import bisect_left
from collections.abc import Iterable

from frogviz.scene.model import Colour

WHITE, BLACK = "#FFFFFF", "#000000"
_READABLE = 4.5
"""The contrast that WCAG asks of text."""
_STEPS = 50


def channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


def code_of(values: Iterable[float]) -> Colour:
    return "#" + bytes(map(round, values)).hex().upper()


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from one colour to the other."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return code_of(a + (b - a) * share for a, b in pairs)


def grey(colour: Colour) -> float:
    """A colour's lightness as a photocopier sees it, from 0 to 255."""
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def chroma(colour: Colour) -> int:
    """How strong a colour is, from 0 for a grey to 255 for a pure hue."""
    return max(channels(colour)) - min(channels(colour))


def with_grey(colour: Colour, level: float) -> Colour:
    """A colour, lightened or darkened to a level of grey, and no duller than it must be."""

    def shade(shift: int) -> Colour:
        return code_of(min(255, max(0, value + shift)) for value in channels(colour))

    shifts = range(-255, 256)
    return shade(shifts[bisect_left(shifts, level, key=lambda shift: grey(shade(shift)))])


def _luminance(colour: Colour) -> float:
    shares = (value / 255 for value in channels(colour))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def boldest_on(ground: Colour, *inks: Colour) -> Colour:
    return max(inks, key=lambda ink: contrast(ink, ground))


def readable_on(ground: Colour, ink: Colour, least: float = _READABLE) -> Colour:
    """The ink, taken towards black or white just until it has enough contrast with the ground."""
    extreme = boldest_on(ground, BLACK, WHITE)
    shades = (mix(ink, extreme, step / _STEPS) for step in range(_STEPS))
    return next((shade for shade in shades if contrast(shade, ground) >= least), extreme)
