"""The ways to set a swap puzzle up."""

from frogviz import limits
from frogviz.errors import BadInput, choice, translatable
from frogviz.puzzles.board import Grid, Row
from frogviz.puzzles.swapping.house_rules import USUAL_RULES, HouseRules
from frogviz.puzzles.swapping.lanes import GAP, LEFT, NO_CELL, RIGHT
from frogviz.puzzles.swapping.rules import FORE_AND_AFT, STARTERS, Swap, grid_cells

_WRITE_IT_AS = translatable("Write it as {example}.")


def swap(
    red: int,
    green: int | None = None,
    *,
    first: str | None = None,
    jump_any: bool = False,
    both_ways: bool = False,
    over: int = 1,
    gaps: int = 1,
) -> Swap:
    """Two teams in a row, who change ends.

    red: How many frogs start on the left.
    green: How many start on the right, if that is another number.
    first: The team that must start, "red" or "green".
    jump_any: Let a frog jump its own team too.
    both_ways: Let a frog slide and jump backwards too.
    over: Let a jump clear up to this many frogs that sit side by side.
    gaps: How many gaps there are between the teams.
    """
    rules = USUAL_RULES.changed(
        {"jump-any": jump_any, "both-ways": both_ways, "over": over, "gaps": gaps}
    )
    return facing_teams(red, red if green is None else green, rules, first=first)


def facing_teams(left: int, right: int, rules: HouseRules, *, first: str | None = None) -> Swap:
    """Teams of these sizes at the two ends of a row."""
    for team in left, right:
        limits.check("The number of frogs in a team", team, 1, limits.FROGS)
    moves = left * right + rules.gaps * (left + right)
    limits.check_size("moves", moves, limits.MOVES, "Use smaller teams.")
    return from_position(LEFT * left + GAP * rules.gaps + RIGHT * right, rules, first=first)


def grid(side: int, *, first: str | None = None) -> Swap:
    """The square board with an odd side.

    side: The cells along each side.
    first: The team that must start, "red" or "green".
    """
    limits.check("The side of a grid", side, 3, limits.FROGS)
    if side % 2 == 0:
        raise BadInput(
            "A grid needs a middle cell for the gap.",
            "Try {smaller} or {larger}.",
            smaller=str(side - 1),
            larger=str(side + 1),
        )
    half = side // 2
    limits.check_size("moves", 2 * half * (half + 1) * (half + 2), limits.MOVES, "Use fewer rows.")
    return _set_up(grid_cells(side), side, USUAL_RULES, first)


def fore_and_aft(*, first: str | None = None) -> Swap:
    """Two 3×3 boards that share a corner.

    first: The team that must start, "red" or "green".
    """
    return from_position(FORE_AND_AFT, first=first)


def from_position(
    position: str, rules: HouseRules = USUAL_RULES, *, first: str | None = None
) -> Swap:
    """A position in R, G, _ and #, with a board's lines joined by `/`. It sets the gaps itself."""
    lines = position.split("/")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise BadInput(
                "Row {number} of the board has {cells} cells, but row 1 has {first}.",
                "Make them equal, with # where there is no cell.",
                number=number,
                cells=len(line),
                first=len(lines[0]),
            )
    return _set_up("".join(lines), len(lines[0]), rules, first)


def _set_up(cells: str, columns: int, rules: HouseRules, first: str | None) -> Swap:
    gaps, is_row = cells.count(GAP), columns == len(cells)
    if not gaps:
        raise BadInput("A position needs a gap.", _WRITE_IT_AS, example="RRR_GGG")
    if gaps > 1 and not is_row:
        raise BadInput(
            "A board needs exactly one gap, not {gaps}.",
            _WRITE_IT_AS,
            gaps=gaps,
            example="RRG/R_G/RGG",
        )
    limits.check("The number of cells", len(cells), 2, limits.FROGS)
    starter = None if first is None else STARTERS[choice("colour", first, STARTERS)]
    board, goal = _row(cells) if is_row else _grid(cells, columns)
    return Swap(board, cells, goal, starter, rules.changed({"gaps": gaps}))


def _row(cells: str) -> tuple[Row, str]:
    if NO_CELL in cells:
        raise BadInput("A single row cannot have # in it.", _WRITE_IT_AS, example="RRR_GGG")
    goal = RIGHT * cells.count(RIGHT) + GAP * cells.count(GAP) + LEFT * cells.count(LEFT)
    if cells == goal:
        start = cells[::-1] if len(cells) <= 60 else "RRR_GGG"
        raise BadInput(
            "That is the goal: R moves right, and G left.",
            "For the start, type {start}.",
            start=start,
        )
    return Row(len(cells), frozenset()), goal


def _grid(cells: str, columns: int) -> tuple[Grid, str]:
    missing = frozenset(place for place, cell in enumerate(cells, 1) if cell == NO_CELL)
    if missing != {len(cells) + 1 - place for place in missing}:
        raise BadInput(
            "This board has no goal, because it has another shape when turned half round.",
            "Give each # a partner opposite it.",
        )
    if cells == cells[::-1]:
        raise BadInput(
            "This board is its own goal: it looks the same when turned half round.",
            "Type a start, such as RRG/R_G/RGG.",
        )
    board = Grid(len(cells), missing, columns)
    usual = Swap(board, cells[::-1], cells)
    if usual.is_grid or usual.is_fore_and_aft:
        raise BadInput(
            "That is the goal of {start}.", "For the start, type {start}.", start=usual.name
        )
    return board, cells[::-1]
