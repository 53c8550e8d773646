"""Questions on the square boards."""

from frogviz.families.lesson_pictures import in_brief
from frogviz.families.swapping.artist import SwapArtist
from frogviz.families.swapping.wording import SwapWording, team_fields
from frogviz.families.tasks import Picture, Start, Task
from frogviz.puzzles.game import solution_of, solve
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import grid
from frogviz.words.language import Words, sentences

FEWEST_ON_FIVE_BY_FIVE = 47
"""What `solve --shortest` proves, kept here to spare each key a search of the whole board."""


def fewest_known(puzzle: Swap, words: Words) -> str:
    """What is known of shorter ways than the one that is constructed for a large grid."""
    if not puzzle.is_grid or puzzle.board.columns == 3 or puzzle.start != puzzle.opening:
        return ""
    if puzzle.board.columns == 5:
        return words.say("The fewest possible is {moves}.", moves=FEWEST_ON_FIVE_BY_FIVE)
    return words.say("Shorter ways may exist.")


def board_tasks(puzzle: Swap, words: Words) -> list[Task]:
    """The smaller board first, unless that was the challenge."""
    large = _large_board(words)
    return [large] if puzzle.start == grid(3).start else [_small_board(words), large]


def _small_board(words: Words) -> Task:
    board = grid(3)
    game = solve(board, shortest=True)
    assert game
    answer = words.plural(
        "The fewest is {count} move: {moves}.",
        "The fewest is {count} moves: {moves}.",
        len(game.moves),
        moves=SwapWording(board, words).moves(game.moves),
    )
    question = words.say(
        "On this board, {left} frogs move right or down, and {right} frogs left or up. Make it"
        " look turned half round, in as few moves as you can.",
        **team_fields(words),
    )
    worked = Picture(lambda kit: in_brief(SwapArtist(board, kit), game), answer)
    how = SwapWording(board, words).how_to_write()
    return Task(question, answer, Start(board), how, worked=worked, played=[board])


def _large_board(words: Words) -> Task:
    board = grid(5)
    plan = words.say(
        "Play the row puzzle down the middle column, and solve each row when the gap first enters"
        " it: {moves} moves.",
        moves=len(solution_of(board).moves),
    )
    question = words.say(
        "On a 5×5 board, plan a way to win that uses only the row puzzle. How many moves is it?"
    )
    return Task(question, sentences(plan, fewest_known(board, words)), Start(board), played=[board])
