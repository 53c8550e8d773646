"""Colours by name."""

import re

from frogviz.errors import BadInput, suggestion, translatable
from frogviz.scene.model import Colour
from frogviz.style.shades import channels
from frogviz.text import unaccented
from frogviz.words.language import Language

# Softer than the web's colours of the same names, to suit a frog.
_COMMON = {
    # Translators: each colour is a team's name, and its first letter writes that team's moves.
    translatable("red"): "#D23C30",
    translatable("green"): "#A4DC4C",
    translatable("blue"): "#2A66D0",
    translatable("yellow"): "#FFE14D",
    translatable("gold"): "#F5C028",
    translatable("orange"): "#F58A2B",
    translatable("purple"): "#8247C5",
    translatable("pink"): "#F79AC4",
    translatable("brown"): "#8A5A32",
    translatable("grey"): "#9AA1A6",
    translatable("black"): "#33383D",
    translatable("white"): "#F7F7F2",
    translatable("navy"): "#1B3470",
    translatable("teal"): "#1A9A96",
    translatable("maroon"): "#7E1F33",
    translatable("silver"): "#C9CED3",
}
_HUES = {"red": "#E00000", "green": "#108020", "purple": "#700080"}
"""Where people would still use a common name, far from our own shade of it."""


def read_colour(given: str, language: Language) -> tuple[Colour, str]:
    """The colour, and what to call it. A common one may be named in English or in `language`."""
    name = " ".join(unaccented(given).split())
    for english, colour in _COMMON.items():
        if name in (english, english.replace("ey", "ay"), unaccented(language.say(english))):
            return colour, language.say(english)
    if code := re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        colour = "#" + (code[1] or "".join(digit * 2 for digit in code[2])).upper()
        return colour, language.say(_nearest(colour))
    from PIL import ImageColor

    if name.replace(" ", "") not in ImageColor.colormap:
        raise _unknown(given, [*map(language.say, _COMMON), *ImageColor.colormap])
    colour = "#" + bytes(ImageColor.getrgb(name.replace(" ", ""))).hex().upper()
    return colour, name if language.is_english else language.say(_nearest(colour))


def _nearest(colour: Colour) -> str:
    def distance(named: tuple[str, Colour]) -> int:
        return sum((a - b) ** 2 for a, b in zip(channels(colour), channels(named[1]), strict=True))

    return min([*_COMMON.items(), *_HUES.items()], key=distance)[0]


def _unknown(given: str, names: list[str]) -> BadInput:
    return BadInput(
        f"Unknown colour {given[:40]!r}.{suggestion(given, names)}"
        " Give a colour's name, such as blue, or a code, such as #1f5fbf."
    )
