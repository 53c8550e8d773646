"""Walking along edges."""

from collections.abc import Iterable

from frogviz.puzzles.board import Edge, Place, distances

Neighbours = dict[Place, list[Place]]


def neighbours_of(pads: Iterable[Place], edges: Iterable[Edge]) -> Neighbours:
    neighbours: Neighbours = {pad: [] for pad in pads}
    for one, other in sorted(edges):
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def distances_from(start: Place, neighbours: Neighbours) -> dict[Place, int]:
    """The steps to each pad that can be reached, nearest first."""
    return distances([start], neighbours.__getitem__)


def tour_from(start: Place, neighbours: Neighbours) -> list[Place]:
    """A path that may visit every pad, by Warnsdorff's rule: go where the fewest ways are left."""
    unvisited = {pad: len(others) for pad, others in neighbours.items()}
    tour, pad = [], start
    while True:
        tour.append(pad)
        del unvisited[pad]
        onward = [other for other in neighbours[pad] if other in unvisited]
        if not onward:
            return tour
        for other in onward:
            unvisited[other] -= 1
        pad = min(onward, key=unvisited.__getitem__)
