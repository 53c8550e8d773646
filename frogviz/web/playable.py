"""What the browser game is given: the art, the layout, the move table and known solutions."""

from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from frogviz.errors import Undecided
from frogviz.figures import frogs, props
from frogviz.figures.hopping import JUMP, SLIDE
from frogviz.figures.kit import Kit
from frogviz.figures.stage import MOST_PILED, Stage, hop
from frogviz.figures.story import Story, describe_start
from frogviz.publish import rules
from frogviz.puzzles import graph
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.stacking import Stacking, stacks
from frogviz.puzzles.swapping import Swap
from frogviz.puzzles.trees import TreeSearch, in_order
from frogviz.scene.model import Scene, Symbol, Use
from frogviz.web.templating import rendered
from frogviz.writers.svg import UNITS, with_sprites

# Hints come from a book of bounded size. Bounds in steps, not seconds, keep builds repeatable.
_BOOK_POSITIONS = 2_000
_BOOK_PADS, _TREES_PER_PAD, _STEPS_PER_PAD = 30, 16, 2_000
_FRAME_WIDTH, _PLACE_PIXELS, _CONTROLS_HEIGHT = 720, 76, 400


class Playable(NamedTuple):
    heading: str
    goal: str
    rules: list[str]
    svg: str
    data: dict[str, Any]
    width: float
    height: float
    """Both in places."""

    @property
    def frame_height(self) -> int:
        """Enough for an iframe to show the game and its controls."""
        return round(self.height * min(_PLACE_PIXELS, _FRAME_WIDTH / self.width)) + _CONTROLS_HEIGHT


def playable(kit: Kit, told: Story) -> Playable:
    puzzle = told.game.puzzle
    stage = Stage(kit, puzzle)
    kinds: list[frogs.Kind] = ["green"]
    sprites: dict[str, Symbol] = {}
    if isinstance(puzzle, Swap):
        kinds.append("red")
        particular, headroom = _swap(puzzle, told), 1.75 if puzzle.is_row else 1.15
    else:
        assert isinstance(puzzle, Stacking)
        kinds += ["toad", "queen"]
        total = sum(puzzle.heights)
        sprites = {str(count): props.badge(kit, count) for count in _possible_heights(puzzle)}
        particular = _stacking(kit, puzzle, told)
        headroom = props.badge_height(kit, min(total, MOST_PILED)) + 0.8
    for kind in kinds:
        sprites |= {
            kind: frogs.frog(kit, kind, False),
            f"{kind} leaping": frogs.frog(kit, kind, True),
        }
    box = stage.box(headroom).grown(0.15, 0.05)
    scene = Scene(
        [Use(stage.ground)], box, _PLACE_PIXELS, None, puzzle.heading, describe_start(puzzle)
    )
    svg, ids = with_sprites(scene, list(sprites.values()))
    data = {
        "status": told.status,
        "solution": told.game.moves,
        "sprites": dict(zip(sprites, ids, strict=True)),
        "units": UNITS,
        "box": [round(side, 3) for side in box],
        "seats": [
            [round(v, 3) for v in stage.seat(place)] if stage.has_pad(place) else None
            for place in stage.places
        ],
        "hop": [[round(value, 3) for value in key] for key in hop(9)],
        "lift": {"slide": SLIDE.lift, "jump": JUMP.lift},
        **particular,
    }
    return Playable(
        puzzle.heading, rules.goal(puzzle), rules.rules(puzzle), svg, data, box.width, box.height
    )


def _possible_heights(puzzle: Stacking) -> list[int]:
    """Only a stack shorter than the row can jump, so a few tall ones need few counts."""
    jumpers = min(sum(puzzle.heights), len(puzzle.pads) * len(puzzle.heights))
    total = sum(puzzle.heights)
    heights = {own + added for own in set(puzzle.heights) for added in range(jumpers + 1)}
    return sorted(height for height in heights if 1 < height <= total)


def _swap(puzzle: Swap, told: Story) -> dict[str, Any]:
    book = (
        dict(zip(told.game.positions(), told.game.moves, strict=False))
        if told.status == "solved"
        else {}
    )
    complete = False
    with suppress(Undecided):
        reachable = graph.explore(puzzle, puzzle.start, Budget(), prune=True, most=_BOOK_POSITIONS)
        winning = graph.winning_moves(puzzle, reachable)
        book, complete = {at: move for at, move in winning.items() if move} | book, True
    return {
        "kind": "swap",
        "start": puzzle.start,
        "goal": puzzle.goal,
        "columns": puzzle.columns,
        "first": puzzle.first,
        "lanes": [puzzle.lanes(place) for place in range(1, len(puzzle.start) + 1)],
        "book": book,
        "complete": complete,
    }


def _stacking(kit: Kit, puzzle: Stacking, told: Story) -> dict[str, Any]:
    book = [list(told.game.moves)] if told.status == "solved" else []
    complete = len(puzzle.pads) <= _BOOK_PADS
    roots = [puzzle.target] if puzzle.target else puzzle.pads
    for root in roots if complete and book else ():
        search = TreeSearch(stacks(puzzle.start), puzzle.top, Budget(), _STEPS_PER_PAD)
        found = []
        try:
            for tree in islice(search.trees([root]), _TREES_PER_PAD):
                found.append(in_order(tree, puzzle.top))
        except Undecided:
            complete = False
        book += found
        complete &= len(found) < _TREES_PER_PAD
    return {
        "kind": "stacking",
        "start": puzzle.heights,
        "toad": puzzle.target,
        "queen": puzzle.top,
        "pile": {"most": MOST_PILED, "step": props.PILE_STEP, "badge": props.badge_height(kit, 1)},
        "book": book,
        "complete": complete and told.status != "undecided",
    }


def game_page(games: list[Playable], chosen: int, kit: Kit, title: str) -> bytes:
    """One self-contained page, for an iframe."""
    return rendered(
        "game-page.html", games=games, chosen=chosen, theme=kit.theme, title=title
    ).encode()
