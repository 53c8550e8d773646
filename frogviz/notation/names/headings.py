"""Reads back what a page calls a puzzle, in its language: "Intercambio de 3 contra 3"."""

import re
from collections.abc import Collection, Iterator
from gettext import NullTranslations

from frogviz.text import unaccented

_FIELDS = {"digits": "[0-9]{3,}", "pad": r"\w+"}
_LONGEST, _LONGEST_FILLER = 200, 3
# Each heading's message, with the name that it stands for. A first word alone, as in
# "intercambio 3", is read as the first form here that begins with it.
_LAYOUTS = {
    "Swap {left} against {right}": "swap {left} {right}",
    "Swap on a {lines}×{columns} board": "grid {lines}",
    "Fore and Aft": "fore-and-aft",
    "Row of {length}": "stack {length}",
    "Gapped row of {length}": "gapped {length}",
    "Row {digits}": "row {digits}",
    "Ring of {length}": "ring {length}",
    "Lattice of {rows} by {columns}": "lattice {rows}x{columns}",
    "Star with {count} arm|Star with {count} arms": "star {count}",
    "Star with {count} arm of {length}|Star with {count} arms of {length}": "star {count}x{length}",
}
_ENDINGS = {
    "{heading}, toad on {pad}": "toad {pad}",
    "{heading}, queen on {pad}": "queen {pad}",
}


def name_for_heading(text: str, messages: NullTranslations, forms: Collection[str]) -> str | None:
    """The puzzle's name that a heading stands for, or None if `text` does not begin like one."""
    plain = unaccented(text).strip()
    first = plain.partition(" ")[0]
    if len(plain) > _LONGEST:
        return None
    for ending, name in _in_language(_ENDINGS, messages):
        if found := re.search(_pattern(ending.replace("{heading}", "")), plain):
            plain = plain.replace(found[0], f" {name.format_map(found.groupdict())} ", 1)
    layouts = list(_in_language(_LAYOUTS, messages))
    matches = [
        (found, name) for each, name in layouts if (found := re.match(_pattern(each), plain))
    ]
    if matches:
        # Of two that fit the same text, the later is the more exact.
        found, name = max(reversed(matches), key=lambda match: match[0].end())
        # "row 12" is in the notation, and is never short for "row of 12".
        if first not in forms or re.search("[a-z]{2}", found[0].removeprefix(first)):
            return f"{name.format_map(found.groupdict())} {plain[found.end() :]}"
    own = (name.split()[0] for each, name in layouts if each.split()[0] == first)
    return None if first in forms else next((form + plain[len(first) :] for form in own), None)


def _in_language(table: dict[str, str], messages: NullTranslations) -> Iterator[tuple[str, str]]:
    for message, name in table.items():
        one, _, many = message.partition("|")
        said = (
            [messages.ngettext(one, many, n) for n in (1, 2)] if many else [messages.gettext(one)]
        )
        yield from ((unaccented(heading), name) for heading in said)


def _pattern(heading: str) -> str:
    """A pattern for a heading, in which short words such as "de" may be left out."""
    parts = []
    for field, word in re.findall(r"\{(\w+)\}|(\w+)", heading):
        if field == "columns" and "{lines}" in heading:
            parts.append("(?P=lines)(?![0-9])")  # Only a square board has a name.
        elif field:
            parts.append(f"(?P<{field}>{_FIELDS.get(field, '[0-9]+')})(?![0-9])")
        elif parts and len(word) <= _LONGEST_FILLER:
            parts.append(f"(?:{word}(?![a-z]))?")
        else:
            parts.append(f"{word}(?![a-z])")
    return r"[\s,×x-]*".join(parts)
