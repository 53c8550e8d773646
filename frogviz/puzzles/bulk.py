"""The earlier name of `collector`."""

from frogviz.puzzles.collector import collector_paused as in_bulk

__all__ = ["in_bulk"]
