"""Positions and goals, as blocks."""

import math
from collections.abc import Sequence
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.lesson_pictures import uncoloured
from frogviz.figures.art import frogs
from frogviz.figures.kit import label
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.lettering import LEFT
from frogviz.scene.model import Drawing, Item, Use, bounds
from frogviz.words.language import sentences

PLACES_PER_LINE = 21
_LEGEND_WIDTH = 48.0


def position_figure(
    book: Booklet,
    puzzle: Puzzle,
    place: float,
    width: float,
    height: float,
    at: Position | None = None,
    move: Move | None = None,
    *,
    to_colour: bool = False,
) -> b.Figure:
    """The start, or else the position `at`, with an arrow for any `move`."""
    stage = family_of(puzzle).artist(uncoloured(book.kit) if to_colour else book.kit).stage()
    position = puzzle.start if at is None else at
    per_line = max(PLACES_PER_LINE, math.ceil(math.sqrt(len(position) * 1.7 * width / height)))
    drawing = stage.snapshot(position, [move]) if move else stage.folded(position, per_line)
    return b.figure(drawing, _described(book, puzzle, position), place, width, height)


def goal_figure(
    book: Booklet, puzzle: Puzzle, place: float, width: float, height: float
) -> b.Figure:
    """The start, and then the goal."""
    family = family_of(puzzle)
    drawing = family.artist(book.kit).start_and_goal(aspect=width / height)
    alt = sentences(_described(book, puzzle, puzzle.start), family.wording(book.words).goal())
    return b.figure(drawing, alt, place, width, height)


def listed_rules(book: Booklet, lesson: Lesson[Any], rules: Sequence[str]) -> b.Block:
    """A junior's short rules do not say which frogs are whose, so a picture does."""
    if not (lesson.is_junior and lesson.puzzle.has_teams):
        return b.Bullets(rules)
    names = [f"{book.words.team(team)} ({book.words.letter(team)})" for team in Team]
    kit, items = book.kit, list[Item]()
    for line, (team, name) in enumerate(zip(Team, names, strict=True)):
        items.append(Use(frogs.frog(kit, team, False), 0, line * 0.9, flip=team is Team.RIGHT))
        items.append(label(kit, name, 0.65, line * 0.9 - 0.33, 0.36, anchor=LEFT))
    drawing = Drawing(items, bounds(items).grown(0.05, 0.05))
    legend = b.figure(drawing, book.words.listed(names), 12, _LEGEND_WIDTH)
    return b.Beside(
        [[b.Bullets(rules)], [legend]], [book.width - legend.width - b.GUTTER, legend.width]
    )


def _described(book: Booklet, puzzle: Puzzle, position: Position) -> str:
    wording = family_of(puzzle).wording(book.words)
    said = book.words.say("Position {position}.", position=wording.position(position))
    return wording.with_heading(said) if puzzle.board.edges else said
