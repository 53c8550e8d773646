"""The pictures of graphs, and the tree of a solution."""

import math
import re
from itertools import combinations

import pytest

import frogviz
from frogviz.families import family_of
from frogviz.families.stacking.tree import solution_tree
from frogviz.figures.kit import Kit
from frogviz.puzzles.game import play, solution_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import Shape, Use
from frogviz.style import Style
from frogviz.style.themes import THEMES
from tests.support.decoding import count, pixels

GRAPHS = ["star 3x2 target 3", "ring 7 top 2", "lattice 3x3", "graph A-B-C-A C-Long_name A-E"]


def artist_of(name):
    return family_of(frogviz.puzzle(name).rules).artist(Kit.of(Style()))


def named(items, start):
    return [item for item in items if isinstance(item, Use) and item.symbol.name.startswith(start)]


def heads(items, colour):
    return [
        item.path.points[0] for item in items if isinstance(item, Shape) and item.fill == colour
    ]


@pytest.mark.parametrize("name", [*GRAPHS, "gapped 12", "stack 9 target 4"])
def test_the_tree_has_a_labelled_arc_for_each_jump(name):
    artist = artist_of(name)
    game, board = solution_of(artist.puzzle), artist.puzzle.board
    items = solution_tree(artist.kit, game, True, None).items
    tags = named(items, "jump of")
    sizes = sorted(int(tag.symbol.name.split()[-1]) for tag in tags)
    assert sizes == sorted(board.distance(*move) for move in game.moves)
    assert all(math.dist(a[1:3], b[1:3]) > 0.48 for a, b in combinations(tags, 2))
    pads = dict(zip(board.pads, named(named(items, "pads")[0].symbol.items, "pad"), strict=True))

    def nearest(point):
        """An arc stops short of the last stack, which stands above its pad."""
        last = game.moves[-1].target
        spots = [(pad, use.x, use.y) for pad, use in pads.items()]
        spots.append((last, pads[last].x, pads[last].y - 0.8))
        return min(spots, key=lambda spot: math.dist(point, spot[1:]))[0]

    tips = heads(items, artist.kit.theme.jump)
    assert sorted(map(nearest, tips)) == sorted(move.target for move in game.moves)


def test_a_jump_has_an_arrow_on_each_edge_of_its_route():
    artist = artist_of("ring 9")
    game = play(artist.puzzle, [Move(2, 1), Move(9, 1)])
    stage = artist.stage()
    tips = heads(stage.move_arrow(game.position, Move(1, 7)), artist.kit.theme.jump)
    passed = [min(range(1, 10), key=lambda pad: math.dist(tip, stage.seat(pad))) for tip in tips]
    assert passed == [9, 8, 7]


@pytest.mark.parametrize("name", [*GRAPHS, "star 9", "graph 1-2 1-3 2-4 2-5 3-6 3-7"])
def test_tall_stacks_on_every_pad_would_not_touch(name):
    stage = artist_of(name).stage()
    boxes = [stage.occupant(pad, Piece(99, queen=0)).box for pad in stage.board.pads]
    for a, b in combinations(boxes, 2):
        assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top


@pytest.mark.parametrize(
    ("view", "theme"),
    [
        ("start", "classic"),
        ("position", "print"),
        ("pads", "dark"),
        ("goal", "pond"),
        ("targets", "pond"),
        ("diagram", "classic"),
        ("tree", "dark"),
    ],
)
def test_every_view_shows_the_pads(view, theme):
    image = pixels(frogviz.diagram("star 1 1 2", view=view, theme=theme).to_bytes("png"))
    assert count(image, THEMES[theme].pad_edge) > 500


def test_targets_tick_the_pads_that_can_be_last():
    artist = artist_of("star 1 1 2")
    drawing = artist.targets({1: True, 2: True, 3: True, 4: False, 5: True})
    (cross,), seat = named(drawing.items, "cross"), artist.puzzle.board.seat
    assert min(range(1, 6), key=lambda pad: math.dist(cross[1:3], seat(pad))) == 4
    assert len(named(drawing.items, "tick")) == 4


def test_the_tree_is_a_graphs_main_figure():
    assert frogviz.diagram("ring 5").to_bytes("svg") == frogviz.diagram(
        "ring 5", view="tree"
    ).to_bytes("svg")


def test_the_tree_of_a_row_is_centred_and_rises_to_fill_its_canvas():
    def margins(name, **options):
        image = pixels(
            frogviz.diagram(name, view="tree", captions=False, **options).to_bytes("png")
        )
        inked = (image != image[0, 0]).any(axis=2)
        across, down = inked.any(axis=0), inked.any(axis=1)
        return [edge.argmax() for edge in (across, across[::-1], down, down[::-1])]

    left, right, _, _ = margins("stack 1", width=300)
    assert abs(left - right) < 10
    assert max(margins("stack 20", size="500x500")) < 90


@pytest.mark.parametrize(("size", "drawn"), [(3, 3), (4, 4), (5, 5), (6, 3)])
def test_a_stack_small_enough_to_count_shows_every_frog(size, drawn):
    svg = frogviz.diagram(f"ring {size} from {size}{'0' * (size - 1)}", view="start").to_bytes(
        "svg"
    )
    assert re.findall(rb'data-name="pile (\d)"', svg) == [b"%d" % drawn]
