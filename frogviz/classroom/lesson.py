"""What a lesson asks, and its answers. Worksheets, keys and slides all read from here."""

from typing import NamedTuple

from frogviz.figures.story import Story
from frogviz.publish.patterns import solution_of, tally
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking, gapped, row, stack
from frogviz.puzzles.swapping import Swap, grid, swap
from frogviz.wording import counted, listed, pads_named

_MOST_PADS_TRIED = 20
FEWEST_ON_FIVE_BY_FIVE = 47
"""What `solve --shortest` proves, kept here to spare each key a search of the whole board."""


class Task(NamedTuple):
    question: str
    answer: str
    puzzle: Puzzle | None = None
    """A start position to show with it."""
    solution: Game | None = None
    """A game to draw in the key."""


class Pattern(NamedTuple):
    """A table whose first column is given, and whose others pupils fill in."""

    question: str
    header: list[str]
    rows: list[list[object]]
    conclusion: str


def worked(puzzle: Puzzle) -> str:
    game = solution_of(puzzle)
    return f"{counted(len(game.moves), 'move')}: {game.written}."


def challenge(puzzle: Puzzle) -> str:
    if isinstance(puzzle, Stacking):
        return "Can it be done? If you think not, how few stacks can you leave?"
    return "Can it be done? In how many moves?"


def warm_up(puzzle: Puzzle) -> Task:
    if isinstance(puzzle, Swap):
        small: Puzzle = swap(1, 2) if puzzle.teams == (1, 1) else swap(1)
        ask = "Warm up: swap these frogs. Write R for each red move and G for each green move."
    else:
        small = stack(3 if puzzle.start == stack(4).start else 4)
        ask = "Warm up: gather these frogs. Write each jump as from → to, using the pad numbers."
    return Task(ask, f"One way takes {worked(small)}", small)


def swap_pattern() -> Pattern:
    return Pattern(
        "Play these games, and fill in the table. For the run code, count the moves that each"
        " colour makes in a row: RRRR G RR would be 4 1 2.",
        ["Frogs a side", "Moves", "Jumps", "Slides", "Run code"],
        [[team, *tally(team)] for team in range(1, 5)],
        "With n a side there are n × n jumps and 2 × n slides: n × (n + 2) moves.",
    )


def swap_tasks(puzzle: Swap) -> list[Task]:
    """A prediction, unequal teams, and the board."""
    five, many = tally(5), tally(20)
    red, green = (3, 4) if puzzle.teams in ((2, 4), (4, 2)) else (2, 4)
    unequal = tally(red, green)
    board = grid(3)
    if puzzle.start == board.start:
        last = Task(
            "On a 5×5 board, plan a way to win that uses only the row puzzle. How"
            " many moves is it?",
            "Play the row puzzle down the middle column, and solve each row when the gap first"
            f" enters it: {len(solution_of(grid(5)).moves)} moves."
            f" {_fewest(grid(5))}",
            grid(5),
        )
    else:
        shortest = board.solve(shortest=True)
        assert shortest
        last = Task(
            "On this board, red moves right or down, and green left or up. Make it look turned"
            " half round, in as few moves as you can.",
            f"The fewest is {counted(len(shortest.moves), 'move')}: {shortest.written}.",
            board,
            shortest,
        )
    return [
        Task(
            "Predict the moves and the run code for 5 frogs a side. How many moves for 20 a side?",
            f"5 a side: {five.moves} moves, run code {five.run_code}. 20 a side:"
            f" {many.moves} moves.",
        ),
        Task(
            f"Try {red} red frogs against {green} green. Count the jumps and the slides, and"
            " find a rule for any two teams.",
            f"{unequal.jumps} jumps and {unequal.slides} slides, so {unequal.moves} moves. Teams of"
            " R and G take R × G jumps and R + G slides.",
            swap(red, green),
        ),
        last,
    ]


def last_pads(puzzle: Stacking) -> tuple[Stacking, list[int]]:
    """A row with no toad or queen for pupils to try every pad of, and the pads that work."""
    if puzzle.target or puzzle.top or len(puzzle.start) > _MOST_PADS_TRIED:
        plain = row(puzzle.heights)
        puzzle = plain if len(puzzle.start) <= _MOST_PADS_TRIED else row([1, 1, 0, 1, 1, 1])
    return puzzle, [pad for pad, works in puzzle.final_pads(Budget()).items() if works]


def last_pads_answer(pads: list[int]) -> str:
    return f"The stack can end on {pads_named(pads, 'or')}." if pads else "None of them."


def small_rows() -> list[Stacking]:
    digits = "1101", "101", "11011", "10101", "10111", "110011"
    return [row([int(digit) for digit in written]) for written in digits]


def row_verdict(puzzle: Puzzle) -> str:
    game = puzzle.solve()
    return f"Possible: {game.written}." if game else "Impossible."


def stacking_pattern() -> Pattern:
    counts = {n: stack(n).count() for n in range(3, 7)}
    return Pattern(
        "Play full rows of these lengths, and fill in the table.",
        ["Frogs", "Jumps", "Pads that can be last"],
        [
            [n, len(solution_of(stack(n)).moves), ", ".join(map(str, count.targets or ()))]
            for n, count in counts.items()
        ],
        "Every jump leaves one stack fewer, so n frogs take n − 1 jumps."
        " In a full row, any pad can be last.",
    )


def stacking_tasks(puzzle: Stacking) -> list[Task]:
    """A prediction, and the queen."""
    queen = stack(5, top=1) if puzzle.name == "stack 6 top 2" else stack(6, top=2)
    return [
        Task(
            "How many jumps would a full row of 100 frogs take? Find a method for any full row.",
            f"{len(solution_of(stack(100)).moves)} jumps. Start in the middle and zigzag outwards,"
            f" with jumps of 1, 2, 3 and so on. Six frogs take {worked(stack(6))}",
        ),
        Task(
            f"The frog on pad {queen.top} is the queen. Gather the row so that she ends on top.",
            "Nobody may land on her, and her stack must arrive last. One way takes"
            f" {worked(queen)}",
            queen,
            solution_of(queen),
        ),
    ]


def impossible_gapped_rows() -> str:
    impossible = [n for n in range(4, 21) if gapped(n).solve() is None]
    return f"Of the lengths 4 to 20, the impossible ones are {listed(impossible)}."


def _fewest(puzzle: Puzzle) -> str:
    """What is known of shorter ways than the one that is constructed for a large grid."""
    if not (isinstance(puzzle, Swap) and puzzle.is_grid and puzzle.columns > 3):
        return ""
    if puzzle.columns == 5:
        return f"The fewest possible is {FEWEST_ON_FIVE_BY_FIVE}."
    return "Shorter ways may exist."


def main_answer(told: Story, *, with_moves: bool = True) -> str:
    game = told.game
    if not game.moves:
        solved = told.status == "solved"
        return "Yes. It is done already, with no move." if solved else told.summary
    moves = f"{game.written}." if with_moves else "The moves follow this page."
    if told.status != "solved":
        return f"{told.summary} {moves}"
    takes = f"Yes. One way takes {counted(len(game.moves), 'move')}{':' if with_moves else '.'}"
    return f"{takes} {moves} {_fewest(game.puzzle)}".strip()
