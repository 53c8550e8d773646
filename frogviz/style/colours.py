"""Colours by name."""

import math
import re
from typing import NamedTuple

from frogviz.errors import BadInput, nearest, translatable
from frogviz.scene.model import Colour
from frogviz.style.shades import channels
from frogviz.text import unaccented
from frogviz.words.language import Language

# Softer than the web's colours of the same names, to suit a frog.
COMMON_COLOURS = {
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
"""Colours that people call by a common name, though they are far from our own shade of it."""
_NEWER_CSS = {"rebeccapurple": "#663399"}
_SPELLINGS = {"gray": "grey"}
_CODE = re.compile("#?[0-9a-f]{6}|#[0-9a-f]{3}")


class NamedColour(NamedTuple):
    code: Colour
    name: str
    """What to call a team of this colour."""


def read_colour(given: str, language: Language) -> NamedColour:
    """Read a colour's code, its CSS name, or its common name in English or in `language`."""
    typed = " ".join(unaccented(given).split())
    for english, code in COMMON_COLOURS.items():
        if _SPELLINGS.get(typed, typed) in (english, unaccented(language.say(english))):
            return NamedColour(code, language.say(english))
    if _CODE.fullmatch(typed):
        digits = typed.removeprefix("#").upper()
        code = "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
        return NamedColour(code, language.say(_nearest_name(code)))
    code = _css_colour(typed, given, language)
    return NamedColour(code, typed if language.is_english else language.say(_nearest_name(code)))


def _css_colour(typed: str, given: str, language: Language) -> Colour:
    import webcolors

    name = typed.replace(" ", "")
    codes = {name: webcolors.name_to_hex(name).upper() for name in webcolors.names()} | _NEWER_CSS
    if name in codes:
        return codes[name]
    guess = nearest(given, [*map(language.say, COMMON_COLOURS), *codes])
    raise BadInput(
        "Unknown colour {given!r}. Did you mean {guess!r}?"
        if guess
        else "Unknown colour {given!r}.",
        "Give a colour's name, such as blue, or a code, such as #1f5fbf.",
        option="colours",
        given=given[:40],
        guess=guess,
    )


def _nearest_name(code: Colour) -> str:
    shades = [*COMMON_COLOURS.items(), *_HUES.items()]
    name, _ = min(shades, key=lambda shade: math.dist(channels(code), channels(shade[1])))
    return name
