"""The views that only swap has."""

from frogviz.errors import BadInput
from frogviz.families.swapping.artist import SwapArtist
from frogviz.families.swapping.crossings import GrowingCrossings, crossings, explanation, total
from frogviz.figures.diagrams.layout import layout_for
from frogviz.figures.figure import GAME_OPTIONS, Figure, View
from frogviz.figures.options import Options
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Subject
from frogviz.words.language import sentences


def _check_is_row(artist: SwapArtist) -> None:
    if not artist.puzzle.is_row:
        raise BadInput("The crossings view is for swap in a row, not on a board. Try: swap 3.")


def _crossings(artist: SwapArtist, subject: Subject, options: Options) -> Figure:
    _check_is_row(artist)
    kit, wording = artist.kit, artist.wording
    layout, story = layout_for(options), options.story_of(subject)
    drawing, kind = crossings(kit, story.game, layout), explanation(kit.words, story.game)
    if story.status != "solved":
        ending = wording.summary(story)
        return Figure(drawing, ending, sentences(kind, ending), story.status)
    description = sentences(kind, wording.solution(story.game)[-1])
    return Figure(drawing, total(kit.words, story.game), description, "solved")


def _growing_crossings(artist: SwapArtist, game: Game) -> GrowingCrossings:
    _check_is_row(artist)
    return GrowingCrossings(artist.kit, game)


VIEWS = {
    "crossings": View(
        _crossings, GAME_OPTIONS | {"time"}, in_diagram_theme=False, grow=_growing_crossings
    )
}
