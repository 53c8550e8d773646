"""The ways to set a stacking puzzle up: in a row, or on a graph with one frog on each pad."""

import re
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, Protocol, runtime_checkable

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.puzzles.board import Board, Row
from frogviz.puzzles.graphs.boards import Lattice, Network, Ring, Star
from frogviz.puzzles.graphs.walks import distances_from
from frogviz.puzzles.stacking.rules import Stacking, pad_named, written_label, written_sizes
from frogviz.text import clean_title

_NONE_MISSING: frozenset[int] = frozenset()


@runtime_checkable
class NetworkxGraph(Protocol):
    """Stands for a networkx graph, without importing that library."""

    def is_directed(self) -> bool: ...


def _in_row(
    form: str, arguments: str, sizes: Sequence[int], target: int | None, top: int | None
) -> Stacking:
    missing = frozenset(place for place, size in enumerate(sizes, 1) if not size)
    return Stacking(form, arguments, Row(len(sizes), missing), tuple(sizes), target, top)


def _one_on_each(n: int, missing: Iterable[int]) -> list[int]:
    sizes = [1] * n
    for pad in missing:
        limits.check("A missing pad", pad, 1, n)
        sizes[pad - 1] = 0
    return sizes


def stack(
    n: int, *, without: Iterable[int] = (), target: int | None = None, top: int | None = None
) -> Stacking:
    """A row with one frog on each pad.

    n: How many places there are.
    without: The places that have no pad.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The number of pads", n, 1, limits.FROGS)
    missing = sorted(set(without))
    arguments = f"{n} without {' '.join(map(str, missing))}" if missing else str(n)
    return _in_row("stack", arguments, _one_on_each(n, missing), target, top)


def gapped(n: int, *, target: int | None = None, top: int | None = None) -> Stacking:
    """Pads 1..n without 2 and n − 1.

    n: How many places there are.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The length of a gapped row", n, 4, limits.FROGS)
    return _in_row("gapped", str(n), _one_on_each(n, (2, n - 1)), target, top)


def row(frogs: Sequence[int], *, target: int | None = None, top: int | None = None) -> Stacking:
    """Any row of stacks.

    frogs: The number of frogs on each place; 0 is no pad.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The number of places", len(frogs), 1, limits.FROGS)
    limits.check("The number of frogs on a place", min(frogs), 0, limits.FROGS)
    # Without the word, each digit of a lone number would be a place.
    lone = len(frogs) == 1 and frogs[0] >= 10
    return _in_row("row", f"{frogs[0]} frogs" if lone else written_sizes(frogs), frogs, target, top)


def _on_graph(board: Board, form: str, arguments: str, target: object, top: object) -> Stacking:
    toad, queen = pad_named(board, "target", target), pad_named(board, "top", top)
    return Stacking(form, arguments, board, (1,) * board.size, toad, queen)


def _check_pads(pads: int, most: int = limits.FROGS) -> None:
    limits.check_size("pads", pads, most, "Choose a smaller graph.")


def star(
    arms: int | Sequence[int], length: int = 1, *, target: int | None = None, top: int | None = None
) -> Stacking:
    """A hub with this many arms of one `length`, or with arms of these lengths.

    arms: How many arms there are, or the length of each.
    length: The pads in each arm, if `arms` is a number.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    count = arms if isinstance(arms, int) else len(arms)
    limits.check("The number of arms", count, 1, limits.FROGS)
    if not isinstance(arms, int) and length != 1:
        raise BadInput(
            "The arms' lengths are given twice.", "Leave {--length} out.", option="length"
        )
    lengths = (length,) * count if isinstance(arms, int) else tuple(arms)
    limits.check("The length of an arm", min(lengths), 1, limits.FROGS)
    _check_pads(1 + sum(lengths))
    if len(set(lengths)) > 1:
        arguments = " ".join(map(str, lengths))
    else:
        arguments = f"{count}x{lengths[0]}" if lengths[0] > 1 else str(count)
    return _on_graph(Star(1 + sum(lengths), _NONE_MISSING, lengths), "star", arguments, target, top)


def ring(n: int, *, target: int | None = None, top: int | None = None) -> Stacking:
    """Pads in a circle.

    n: How many pads there are.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    limits.check("The number of pads in a ring", n, 3, limits.FROGS)
    return _on_graph(Ring(n, _NONE_MISSING), "ring", str(n), target, top)


def lattice(
    rows: int, columns: int | None = None, *, target: int | None = None, top: int | None = None
) -> Stacking:
    """Rows of pads, joined across and down.

    rows: How many rows there are.
    columns: The pads in each row, if it is not square.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    columns = rows if columns is None else columns
    limits.check("Each side of a lattice", min(rows, columns), 1, limits.FROGS)
    _check_pads(rows * columns)
    board = Lattice(rows * columns, _NONE_MISSING, columns)
    return _on_graph(board, "lattice", f"{rows}x{columns}", target, top)


def graph(
    edges: Iterable[Collection[Hashable]] | NetworkxGraph,
    *,
    target: Hashable | None = None,
    top: Hashable | None = None,
) -> Stacking:
    """Any connected graph. Pads keep their names.

    edges: The pairs of pads that are joined, or an undirected networkx graph.
    target: The pad of the lazy toad, who never moves.
    top: The pad of the queen, who must finish on top.
    """
    nodes, pairs = _nodes_and_pairs(edges)
    labels = {node: _label(node) for node in nodes}
    names = tuple(sorted(set(labels.values()), key=_natural_order))
    _check_pads(len(names), limits.GRAPH_PADS)
    if len(names) < len(labels):
        twice = next(name for name in names if list(labels.values()).count(name) > 1)
        raise BadInput("Two pads are both written {name!r}.", "Rename one.", name=twice)
    places = {name: place for place, name in enumerate(names, 1)}
    joins = set()
    for pair in pairs:
        one, other = sorted(places[labels[node]] for node in pair)
        if one == other:
            raise BadInput(
                "Pad {pad} is joined to itself.", "Leave that loop out.", pad=names[one - 1]
            )
        joins.add((one, other))
    limits.check_size("edges", len(joins), limits.GRAPH_EDGES, "Choose a smaller graph.")
    board = Network(len(names), _NONE_MISSING, tuple(sorted(joins)), names)
    _check_connected(board)
    written = ("-".join(written_label(board, pad) for pad in edge) for edge in board.edges)
    return _on_graph(board, "graph", " ".join(written), target, top)


def _nodes_and_pairs(edges: Any) -> tuple[Iterable[Any], list[Any]]:
    """The nodes, and the pairs of them that are joined."""
    fix = translatable("Give pairs of pads, such as [(1, 2), (2, 3)], or a networkx graph.")
    is_networkx = isinstance(edges, NetworkxGraph)
    if is_networkx and edges.is_directed():
        raise BadInput("Frogs cross an edge either way.", "Pass graph.to_undirected().")
    if isinstance(edges, str) or not isinstance(edges, Iterable):
        raise BadInput("{given} is not a list of edges.", fix, given=f"{edges!r:.40}")
    pairs = list(edges.edges() if is_networkx else edges)  # type: ignore[attr-defined]
    if not pairs:
        raise BadInput("The graph has no edges.", fix)
    for pair in pairs:
        if not isinstance(pair, tuple | list | set | frozenset) or len(pair) != 2:
            raise BadInput("{given} is not an edge.", fix, given=f"{pair!r:.40}")
    return edges if is_networkx else (node for pair in pairs for node in pair), pairs


def _label(node: object) -> str:
    given = str(node)
    limits.check_size("characters in a pad's name", len(given), limits.LABEL_LENGTH, "Rename it.")
    written = clean_title(given).strip()
    if not written:
        raise BadInput("A pad's name is blank.", "Rename it.")
    return written


def _natural_order(name: str) -> tuple[list[object], str]:
    """A key that sorts p2 before p10."""
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _check_connected(board: Network) -> None:
    reached = distances_from(1, board.neighbours)
    if apart := next((pad for pad in board.places if pad not in reached), None):
        one, other = board.label(1), board.label(apart)
        raise BadInput(
            "The graph is in several pieces: no path joins pads {one} and {other}.",
            "Add an edge, such as {one}-{other}.",
            one=one,
            other=other,
        )
