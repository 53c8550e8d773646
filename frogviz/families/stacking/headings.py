"""What readers call each layout of pads."""

from frogviz.puzzles.graphs.boards import Graph, Lattice, Ring, Star
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import Words

_NUMBERS_LISTED, _DIGITS_SHOWN = 5, 24


def layout_heading(words: Words, puzzle: Stacking) -> str:
    board = puzzle.board
    if isinstance(board, Star):
        return _star(words, board.arms)
    if isinstance(board, Ring):
        return words.say("Ring of {length}", length=board.size)
    if isinstance(board, Lattice):
        return words.say("Lattice of {rows} by {columns}", rows=board.lines, columns=board.columns)
    if not isinstance(board, Graph):
        return _row(words, puzzle)
    if len(board.edges) < board.size:
        # Translators: a tree is a graph with no loops in it.
        return words.plural("Tree of {count} pad", "Tree of {count} pads", board.size)
    return words.plural("Graph of {count} pad", "Graph of {count} pads", board.size)


def _star(words: Words, arms: tuple[int, ...]) -> str:
    if len(set(arms)) == 1 and arms[0] > 1:
        return words.plural(
            "Star with {count} arm of {length}",
            "Star with {count} arms of {length}",
            len(arms),
            length=arms[0],
        )
    if len(set(arms)) > 1 and len(arms) <= _NUMBERS_LISTED:
        return words.say("Star with arms of {lengths}", lengths=words.listed(arms))
    return words.plural("Star with {count} arm", "Star with {count} arms", len(arms))


def _row(words: Words, puzzle: Stacking) -> str:
    board = puzzle.board
    if puzzle.form == "gapped":
        return words.say("Gapped row of {length}", length=board.size)
    if puzzle.form == "stack" and not board.missing:
        return words.say("Row of {length}", length=board.size)
    if puzzle.form == "stack" and len(board.missing) <= _NUMBERS_LISTED:
        return words.plural(
            "Row of {length} without pad {pads}",
            "Row of {length} without pads {pads}",
            len(board.missing),
            length=board.size,
            pads=words.listed(sorted(board.missing)),
        )
    if puzzle.form == "row" and board.size > 1 and len(puzzle.arguments) <= _DIGITS_SHOWN:
        return words.say("Row {digits}", digits=puzzle.arguments)
    return words.plural("Row of {count} frog", "Row of {count} frogs", sum(puzzle.sizes))
