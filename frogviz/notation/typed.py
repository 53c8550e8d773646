"""Text as people type and paste it."""

from frogviz import limits
from frogviz.errors import BadInput, translatable

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
DASHES = "-‐‑‒–—―−"
_QUOTES = "\"'`‘’‚“”„«»‹›"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys(_QUOTES + _INVISIBLE, " ")
    | {chr(code): chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
    | {"→": ">"}
)
_LONGEST_NUMBER = 15


def normalised(text: str) -> str:
    """Text in lower case, with one kind of dash and arrow and no quotes. Indices do not change."""
    limits.check_size("characters", len(text), limits.NOTATION_LENGTH, "Give a shorter text.")
    return text.translate(_PLAIN)


def unexpected(
    text: str, index: int, remedy: str, option: str | None = None, **fields: object
) -> BadInput:
    """The error that points at one character. `remedy` is a message, which `fields` fill in."""
    line = text.count("\n", 0, index) + 1
    column = index - text.rfind("\n", 0, index)
    where = translatable("character {column}")
    if line > 1:
        where = translatable("line {line}, character {column}")
    around = f"{text[max(0, index - 12) : index]}[{text[index]}]{text[index + 1 : index + 9]}"
    fields |= {"sign": text[index], "where": where, "around": around.strip()}
    cause = translatable("Unexpected {sign!r} at {where}, in {around!r}.")
    return BadInput(cause, remedy, option=option, line=line, column=column, **fields)


def number(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise BadInput(
            "The number {start}… is too long.",
            "The limit is {most}.",
            start=digits[:12],
            most=limits.FROGS,
        )
    return int(digits)


def decode(data: bytes, source: str, encodings: tuple[str, ...] = ENCODINGS) -> tuple[str, bool]:
    """The text of a file or a pipe, and whether it was Unicode, so that its accents are sure."""
    from chardet import detect

    encoding = detect(data, max_bytes=len(data) + 1, include_encodings=encodings)["encoding"]
    if not encoding:
        raise BadInput("{source} is not text.", "Save it as UTF-8.", source=source)
    return data.decode(encoding, errors="replace"), encoding.lower().startswith("utf")
