"""The names of stacking puzzles."""

import re
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import unquote

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.notation import typed
from frogviz.notation.names.phrase import Form, Phrase
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.stacking.rules import Stacking, pad_named
from frogviz.puzzles.stacking.starts import gapped, row, stack


def stacking_form(layout: Callable[[Phrase], Stacking], example: str, *clauses: str) -> Form:
    """The form for a stacking layout.

    Each also takes a toad, a queen and a position to play from.
    """

    def read(phrase: Phrase) -> Stacking:
        puzzle = layout(phrase)
        target, top = (_pad(phrase, word, puzzle.board) for word in ("target", "top"))
        if "from" in phrase:
            return puzzle.with_sizes(_position(phrase, puzzle.board.size), target, top)
        return puzzle if target is top is None else replace(puzzle, target=target, top=top)

    return Form(read, (*clauses, "target", "top", "from"), example)


def _pad(phrase: Phrase, word: str, board: Board) -> Place | None:
    if word not in phrase:
        return None
    if board.numbered or not phrase[word].strip(", "):
        return phrase.number(word)
    return pad_named(board, word, unquote(phrase.as_typed(word).strip(" ,-\t\n\"'")))


def _position(phrase: Phrase, places: int) -> tuple[int, ...]:
    """Read a position as a name has it, `02111`, or as the table of positions does, `. 2 1 - 1`."""
    text = phrase.only(
        "from", r"0-9._", translatable("Write the frogs on each place, as in 02111.")
    )
    cells = re.findall(r"[0-9]+|[._-]", text)
    if len(cells) != places:
        cells = re.findall(r"[0-9._-]", text)
    return tuple(typed.number(cell) if cell.isdigit() else 0 for cell in cells)


def _stack(phrase: Phrase) -> Stacking:
    without = phrase.numbers("without", 1, limits.FROGS) if "without" in phrase else []
    return stack(phrase.number("stack"), without=without)


def _row(phrase: Phrase) -> Stacking:
    if lone := re.fullmatch(r"[\s,]*([0-9]+)[\s,]*frogs?[\s,]*", phrase["row"]):
        return row([typed.number(lone[1])])
    if re.fullmatch(r"[\s,]*[_.]*([xfo])(?:\1|[_.\s])*,?\s*", phrase["row"]):
        return row([int(cell.isalpha()) for cell in re.findall(r"[^\s,]", phrase["row"])])
    return row(_sizes(phrase))


def _sizes(phrase: Phrase) -> list[int]:
    """Read a row's stacks: a digit for each place in `1011`, or a number for each in `10,1,1`."""
    text = phrase.only(
        "row", "0-9", translatable("Write the frogs on each place, as in row 1011101.")
    )
    groups = re.findall("[0-9]+", text)
    # A comma that only leads to the next word says nothing about the row.
    followed = any(word in phrase for word in ("target", "top", "from"))
    commas = "," in (text.strip(", ") if followed else text.lstrip(", "))
    if len(groups) == 1 and (not commas or re.fullmatch("[01]{4,}", groups[0])):
        return [-1] if re.search(r"\s-[0-9]", text) else [int(digit) for digit in groups[0]]
    if any(len(group) > 1 and (group[0] == "0" or not commas) for group in groups):
        raise BadInput(
            "It is not clear where each place ends.",
            "Write a digit for each place with no spaces"
            " (row 1011), or a comma after each place (row 10,1,1).",
        )
    return phrase.numbers("row", 1, limits.FROGS)


FORMS = {
    "stack": stacking_form(_stack, "stack 7", "without"),
    "gapped": stacking_form(lambda phrase: gapped(phrase.number("gapped")), "gapped 12"),
    "row": stacking_form(_row, "row 1011101"),
}
