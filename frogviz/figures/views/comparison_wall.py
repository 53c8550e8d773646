"""Small multiples: one view of each puzzle, on a common scale."""

import math
from collections.abc import Sequence
from dataclasses import replace

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.figures.diagrams.cards import Card, wall_of
from frogviz.figures.diagrams.layout import Layout, layout_for
from frogviz.figures.diagrams.painter import Legend
from frogviz.figures.figure import GAME_OPTIONS, DrawnFamily, Figure
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options, check_drawable
from frogviz.figures.page.captions import add_legend
from frogviz.figures.page.composition import compose_scene
from frogviz.figures.views.comparison_table import titles
from frogviz.figures.views.stills import gives_answer, usual_theme, view_for, view_name
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.puzzles.survey import stories_of
from frogviz.scene.model import Drawing, Scene
from frogviz.words.language import Words

_OWN_OPTIONS = {"columns", "transparent", "time_limit", "shortest"}
_WIDTH, _SMALL_PLACE, _SMALLEST_PLACE = 1600, 24, 11
"""In pixels. A place is the smallest only in a width that was asked for."""
_WORDS = 0.06
"""The share of a canvas's height that is kept for a title or a legend."""
_CROWD = 600
"""The cells past which stacks are drawn as numerals."""
_NUMERAL_LABEL_SCALE = 1.8


def draw_wall(
    families: Sequence[DrawnFamily],
    subjects: Sequence[Subject],
    labels: Sequence[str],
    view: str | None,
    options: Options,
) -> tuple[Scene, Figure]:
    puzzles = list(map(puzzle_of, subjects))
    views = [view_name(family, view) for family in families]
    _check(families, views, options)
    themes = set(map(usual_theme, families, views))
    kit = options.kit(themes.pop() if len(themes) == 1 else "pond")
    if not any(family.artist(kit).has_time_diagram for family in families):
        options.refuse_all_but(GAME_OPTIONS | _OWN_OPTIONS, translatable("a board"))
    budget = Budget(options.time_limit)
    stories = stories_of(subjects, budget, shortest=bool(options.shortest))
    layout = _panel_layout(puzzles, options)

    cards: list[Card] = []
    names = titles(families, labels, kit.words)
    for family, story, name, title in zip(families, stories, views, names, strict=True):
        if name == "diagram":
            panel = _diagram(family, kit, story, layout, options)
        else:
            seconds = budget.seconds_left / (len(stories) - len(cards))
            panel = _other_view(family, kit, story, name, replace(options, time_limit=seconds))
        cards.append(Card(panel, title, _verdict(family, story, kit.words), _outcome(story)))
    aspect = options.aspect and options.aspect / (1 - _WORDS)
    widest = options.width / _SMALLEST_PLACE if options.width else math.inf
    drawing = wall_of(kit, cards, Layout(columns=options.columns, aspect=aspect, widest=widest))
    if "diagram" in views:
        drawing = add_legend(kit, drawing, _legend(kit, families, layout))

    undecided = any(story.status == "undecided" for story in stories)
    pixels = min(72, max(_SMALL_PLACE, _WIDTH / drawing.box.width))
    status = "undecided" if undecided else "drawn"
    # In any view, a card says if its puzzle has no solution.
    answered = [
        story.puzzle
        for story, name in zip(stories, views, strict=True)
        if story.status == "impossible" or gives_answer(name, story.status)
    ]
    figure = Figure(drawing, "", _description(cards, kit.words), status, pixels, answered=answered)
    name = kit.words.plural("{count} frog puzzle", "{count} frog puzzles", len(cards))
    return compose_scene(kit, figure, options, name), figure


def _check(families: Sequence[DrawnFamily], views: Sequence[str], options: Options) -> None:
    if "steps" in views:
        raise BadInput(
            "Steps are many pictures of one puzzle.",
            "Compare another view, such as diagram.",
            option="view",
        )
    for family, view in zip(families, views, strict=True):
        check_drawable(family.puzzle)
        taken = (view_for(family, view).options - {"upto"}) | _OWN_OPTIONS
        options.refuse_all_but(taken, translatable("a comparison in the {view} view"), view=view)
    fix = translatable("Compare fewer puzzles, or write a table.")
    cells = _cells([family.puzzle for family in families])
    limits.check_size("cells", cells, limits.DRAWN_CELLS, fix)


def _cells(puzzles: Sequence[Puzzle]) -> int:
    return sum(puzzle.board.size * (puzzle.most_moves + 1) for puzzle in puzzles)


def _panel_layout(puzzles: Sequence[Puzzle], options: Options) -> Layout:
    # On a wide canvas, one tall game would make all the others small.
    aspect = 1.1 if options.aspect and options.aspect > 1 else None
    down, crowded = layout_for(options).down, _cells(puzzles) > _CROWD
    return Layout(down, options.numbers, aspect=aspect, bare=crowded, axis=False)


def _diagram(
    family: DrawnFamily, kit: Kit, story: Story, layout: Layout, options: Options
) -> Drawing:
    # Numerals are faint beside a card's title, unless they too are enlarged.
    in_numerals = layout.bare or kit.theme.textbook
    kit = replace(kit, captions=False, label_scale=_NUMERAL_LABEL_SCALE if in_numerals else 1.0)
    artist, _ = family.artist(kit).telling(story, options)
    return artist.whole_game(story.game, layout)


def _other_view(
    family: DrawnFamily, kit: Kit, story: Story, view: str, options: Options
) -> Drawing:
    without_scenery = replace(kit, theme=replace(kit.theme, waterside=None))
    unsized = replace(options, size=None, width=None, columns=None)
    return view_for(family, view).draw(family.artist(without_scenery), story, unsized).drawing


def _legend(kit: Kit, families: Sequence[DrawnFamily], layout: Layout) -> Legend:
    """One legend for every panel."""
    each = (family.artist(kit).painter(layout) for family in families)
    samples = {
        meaning: sample for painter in each if painter for sample, meaning in painter.legend()
    }
    return [(sample, meaning) for meaning, sample in samples.items()]


def _outcome(story: Story) -> bool | None:
    return {"solved": True, "impossible": False}.get(story.status)


def _verdict(family: DrawnFamily, story: Story, words: Words) -> str:
    if story.status == "solved":
        return words.plural("{count} move", "{count} moves", len(story.game.moves))
    if story.status == "impossible":
        return words.say("No solution")
    if story.status == "undecided":
        return words.say("Undecided")
    return family.wording(words).summary(story)


def _description(cards: Sequence[Card], words: Words) -> str:
    each = (
        words.say("{heading}: {description}", heading=card.title, description=card.verdict)
        for card in cards
    )
    return words.plural(
        "{count} puzzle. {puzzles}.",
        "{count} puzzles, side by side. {puzzles}.",
        len(cards),
        puzzles="; ".join(each),
    )
