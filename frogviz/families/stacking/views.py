"""The views that only stacking has: the tree, the schematic, the targets and why."""

from collections.abc import Sequence
from contextlib import suppress

from frogviz.errors import BadInput, Undecided, translatable
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.tree import solution_tree, tree_stage
from frogviz.families.stacking.why import case_cards, induction, ringed_tree, with_argument, zigzag
from frogviz.figures.figure import GAME_OPTIONS, Figure, Landmarks, View
from frogviz.figures.kit import label
from frogviz.figures.options import Options
from frogviz.figures.stages import stage_for
from frogviz.puzzles.board import Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Case
from frogviz.puzzles.proof import Proof
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking.starts import gapped, row, stack
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Drawing, Item
from frogviz.scene.paths import arrow
from frogviz.words.language import sentences

_ANSWERS = "solved", "impossible", "undecided"
_BESIDE_WORDS = 1.15
"""How much wider a drawing's frame is, once an argument has taken some of the height."""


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


def _why(artist: StackingArtist, subject: Subject, options: Options) -> Figure:
    """The zigzag for a full row, the cases of a proof, or else a solution or an obstacle."""
    kit, puzzle, wording = artist.kit, artist.puzzle, artist.wording
    numbers, aspect = (
        options.numbers is not False,
        options.aspect and options.aspect * _BESIDE_WORDS,
    )
    status, afterwards = "impossible", ""
    if (game := zigzag(puzzle)) and game.moves:
        drawing, status = induction(kit, game, aspect, numbers), "solved"
        argument = wording.induction(len(game.moves))
    elif cases := _cases(puzzle, options):
        drawing = case_cards(kit, puzzle, cases, aspect, numbers)
        argument, afterwards = wording.argument(cases), wording.key_to_cases(cases)
    else:
        is_answer = isinstance(subject, Story) and subject.status in _ANSWERS
        story = options.story_of(subject if is_answer else puzzle)
        if not (story.proof and story.proof.obstacle):
            return _tree(artist, story, options)._replace(caption=wording.why(story))
        drawing = ringed_tree(kit, Game(puzzle), story.proof.obstacle.places, numbers)
        argument = wording.why_impossible(story.proof)
    verdict = kit.words.say("No solution.") if status == "impossible" else ""
    argument = sentences(verdict, argument)
    listed = wording.case_by_case(Proof(cases=cases)) if verdict else []
    if not kit.captions:
        return Figure(drawing, verdict, sentences(argument, *listed), status, 60)
    drawing = with_argument(kit, drawing, argument, afterwards)
    return Figure(drawing, "", sentences(argument, *listed), status, 60)


def _cases(puzzle: Puzzle, options: Options) -> Sequence[Case]:
    """A proof by cases needs no other search, and no best attempt."""
    with suppress(Undecided):
        return puzzle.cases(Budget(options.time_limit))
    return ()


VIEWS = {
    "why": View(
        _why,
        frozenset({"numbers", "time_limit"}),
        translatable("Why"),
        "Stacking: the cases that rule every way out, or the zigzag of a full row.",
        in_diagram_theme=False,
    ),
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
