"""The views that only swap has."""

from frogviz.errors import BadInput
from frogviz.families.swapping.artist import SwapArtist
from frogviz.families.swapping.crossings import crossings
from frogviz.figures.diagrams.layout import layout_for
from frogviz.figures.figure import PLAYED, Figure, View
from frogviz.figures.options import Options
from frogviz.puzzles.story import Subject
from frogviz.puzzles.swapping.rules import Swap
from frogviz.words.language import Words, sentences


def _crossings(artist: SwapArtist, subject: Subject, options: Options) -> Figure:
    kit, puzzle, wording = artist.kit, artist.puzzle, artist.wording
    if not puzzle.is_row:
        raise BadInput("The crossings view is for swap in a row, not on a board. Try: swap 3.")
    layout, told = layout_for(options), options.story(subject)
    kind = kit.words.say("Each frog is a line through time, and each crossing of lines is a jump.")
    drawing = crossings(kit, told.game, layout)
    if told.status != "solved":
        ending = wording.summary(told)
        return Figure(drawing, ending, sentences(kind, ending), told.status)
    description = sentences(kind, wording.solution(told.game)[-1])
    return Figure(drawing, _total(kit.words, puzzle, len(told.game.moves)), description, "solved")


def _total(words: Words, puzzle: Swap, moves: int) -> str:
    if puzzle.teams and len(set(puzzle.teams)) == 1:
        return words.plural(
            "{size} × ({size} + 2) = {count} move in all",
            "{size} × ({size} + 2) = {count} moves in all",
            moves,
            size=puzzle.teams[0],
        )
    return words.plural("{count} move in all", "{count} moves in all", moves)


VIEWS = {"crossings": View(_crossings, PLAYED | {"time"}, in_diagram_theme=False)}
