"""What the browser game is given: the art, the layout, the move table and known solutions."""

from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from frogviz import limits
from frogviz.errors import Undecided
from frogviz.families import family_of
from frogviz.figures.animation.flight import JUMP, SLIDE, hop
from frogviz.figures.art import frogs, props
from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.figures.stages.stage import MOST_PILED
from frogviz.puzzles import reachable as graph
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.trees import OutOfSteps, Stacks, TreeSearch, in_order
from frogviz.puzzles.story import Story
from frogviz.puzzles.swapping.rules import Swap
from frogviz.scene.model import Scene, Symbol, Use
from frogviz.style.themes import Kind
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


def check_playable(puzzle: Puzzle) -> None:
    fix, places = f"Use a smaller puzzle than {puzzle.slug}.", puzzle.board.size
    limits.check_size("places", places, limits.DRAWN_PLACES, fix)
    limits.check_size("cells", places * (puzzle.most_moves + 1), limits.DRAWN_CELLS, fix)


def playable(kit: Kit, told: Story) -> Playable:
    puzzle = told.game.puzzle
    stage, wording = stage_for(kit, puzzle), family_of(puzzle).wording(kit.words)
    kinds: dict[str, Kind] = {"green": "plain"}
    sprites: dict[str, Symbol] = {}
    if isinstance(puzzle, Swap):
        kinds["red"] = Team.LEFT
        particular, headroom = _swap(puzzle, told), 1.75 if puzzle.is_row else 1.15
    else:
        assert isinstance(puzzle, Stacking)
        kinds |= {"toad": "toad", "queen": "queen"}
        total = sum(puzzle.sizes)
        sprites = {str(count): props.badge(kit, count) for count in _possible_heights(puzzle)}
        particular = _stacking(kit, puzzle, told)
        headroom = props.badge_height(kit, min(total, MOST_PILED)) + 0.8
    for name, kind in kinds.items():
        sprites |= {
            name: frogs.frog(kit, kind, False),
            f"{name} leaping": frogs.frog(kit, kind, True),
        }
    box = stage.box(headroom).grown(0.15, 0.05)
    scene = Scene(
        [Use(stage.ground)],
        box,
        _PLACE_PIXELS,
        None,
        wording.heading(),
        wording.headed(wording.start()),
    )
    svg, ids = with_sprites(scene, list(sprites.values()))
    data = {
        "status": told.status,
        "solution": told.game.moves,
        "sprites": dict(zip(sprites, ids, strict=True)),
        "units": UNITS,
        "box": [round(side, 3) for side in box],
        "seats": [
            [round(v, 3) for v in stage.board.seat(place)] if stage.board.has_pad(place) else None
            for place in stage.board.places
        ],
        "hop": [[round(value, 3) for value in key] for key in hop(9)],
        "lift": {"slide": SLIDE.lift, "jump": JUMP.lift},
        **particular,
    }
    return Playable(
        wording.heading(), wording.goal(), wording.rules(), svg, data, box.width, box.height
    )


def _possible_heights(puzzle: Stacking) -> list[int]:
    """Only a stack shorter than the row can jump, so a few tall ones need few counts."""
    jumpers = min(sum(puzzle.sizes), len(puzzle.board.pads) * len(puzzle.sizes))
    total = sum(puzzle.sizes)
    heights = {own + added for own in set(puzzle.sizes) for added in range(jumpers + 1)}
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
        "columns": puzzle.board.columns,
        "first": puzzle.first,
        "lanes": [puzzle.lanes[place] for place in range(1, len(puzzle.start) + 1)],
        "book": book,
        "complete": complete,
    }


def _stacking(kit: Kit, puzzle: Stacking, told: Story) -> dict[str, Any]:
    book = [list(told.game.moves)] if told.status == "solved" else []
    complete = len(puzzle.board.pads) <= _BOOK_PADS
    roots = [puzzle.target] if puzzle.target else puzzle.board.pads
    for root in roots if complete and book else ():
        sizes = {pad: size for pad, size in enumerate(puzzle.sizes, 1) if size}
        search = TreeSearch(Stacks(puzzle.board, sizes, root, puzzle.top), Budget(), _STEPS_PER_PAD)
        found = []
        try:
            for tree in islice(search.trees(), _TREES_PER_PAD):
                found.append(in_order(tree, puzzle.top))
        except (Undecided, OutOfSteps):
            complete = False
        book += found
        complete &= len(found) < _TREES_PER_PAD
    return {
        "kind": "stacking",
        "start": puzzle.sizes,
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
