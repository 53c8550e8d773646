"""The views that only stacking has: the tree, the schematic and the targets."""

from frogviz.errors import BadInput, translatable
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.tree import solution_tree, tree_stage
from frogviz.figures.figure import GAME_OPTIONS, Figure, Landmarks, View
from frogviz.figures.kit import label
from frogviz.figures.options import Options
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.stacking.starts import gapped, row, stack
from frogviz.puzzles.story import Subject
from frogviz.scene.model import Drawing, Item
from frogviz.scene.paths import arrow
from frogviz.words.language import sentences


def _schematic(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    """The full or gapped row for any n."""
    kit, puzzle = artist.kit, artist.puzzle
    n = puzzle.board.size
    full = puzzle.start == stack(n).start
    if not (
        isinstance(puzzle.board, Row) and (full or (n >= 4 and puzzle.start == gapped(n).start))
    ):
        raise BadInput(
            "The schematic is of a plain stack or gapped row.",
            "Try: {example}.",
            option="view",
            example="gapped 12",
        )
    half = [1, int(full), 1, 1, 1]
    general = row([*half, 0, *half[::-1]])
    dots: tuple[float, ...]
    if plain := StackingArtist(general, kit).in_textbook(Game(general), False):
        body, dots = plain, (0.0, -1.0)
    else:
        stage = stage_for(kit, general, numbers=False)
        pads = [pad for pad in stage.pads() if pad.x != 6]
        body = Drawing([*pads, *stage.occupants(general.start)], stage.box(1.1).grown(0.15, 0))
        dots = (-0.25,)
    items: list[Item] = [*body.items, *(label(kit, "⋯", 6, y, 0.5) for y in dots)]
    for end in 1, 11:
        items += arrow(((6, 1), (end, 1)), kit.theme.ink, 0.025, 0.24)
    items.append(label(kit, "n", 6, 1.5, 0.4))
    alt = kit.words.say("The same row for any length n, with one frog on each pad.")
    return Figure(Drawing(items, body.box._replace(bottom=2)), "", alt)


def _targets(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    """The start, with a tick over each pad that everyone can finish on."""
    works = artist.puzzle.final_pads(Budget(options.time_limit))
    drawing = artist.targets(works, options.numbers, options.aspect)
    caption, start = artist.wording.final_pads(works), Game(artist.puzzle)
    status = (
        "undecided" if None in works.values() else "drawn" if any(works.values()) else "impossible"
    )
    stage = artist.stage(options.numbers).fitted(options.aspect, [start.position])
    return Figure(drawing, caption, caption, status, landmarks=Landmarks.fixed(start, stage.seat))


def _tree(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    story = options.story_of(subject)
    drawing = solution_tree(artist.kit, story.game, options.numbers is not False, options.aspect)
    wording = artist.wording
    kind = artist.kit.words.say("An arrow from each pad shows where its frogs jump, and how many.")
    description = sentences(kind, wording.description(story))
    landmarks = Landmarks.fixed(story.game, tree_stage(artist.kit, artist.puzzle, False).seat)
    return Figure(
        drawing, wording.caption(story), description, story.status, 60, landmarks=landmarks
    )


VIEWS = {
    "tree": View(
        _tree,
        GAME_OPTIONS,
        translatable("Every jump at once"),
        "Stacking: an arc from each pad to where its frogs jumped. The default for a graph.",
        in_diagram_theme=False,
    ),
    "schematic": View(
        _schematic,
        frozenset(),
        translatable("A row of any length"),
        "Stacking: the full or gapped row, for any n.",
    ),
    "targets": View(
        _targets,
        frozenset({"numbers", "time_limit"}),
        translatable("Pads that can be last"),
        "Stacking: the pads that everyone can finish on.",
        in_diagram_theme=False,
    ),
}
