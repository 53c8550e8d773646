"""The last questions of a swap lesson: the square boards, and a change of rule."""

from frogviz.families.shared_tasks import boxes_for_game, game_task, one_way
from frogviz.families.swapping.lesson.small_games import SmallGames, ask_for_fewest
from frogviz.families.swapping.wording import SwapWording, team_fields
from frogviz.families.tasks import Blanks, Lines, Snapshot, Space, Task
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.rule_book import Law
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import facing_teams, grid
from frogviz.words.language import Words, sentences

FEWEST_ON_GRIDS = {3: 12, 5: 47}
"""The fewest moves, by the board's side. A test proves them, which spares lessons the search."""


def fewest_on_a_grid(puzzle: Swap, words: Words) -> str:
    """What is known of shorter ways than the one that is constructed. Empty for other puzzles."""
    if not puzzle.is_grid or puzzle.start != puzzle.opening:
        return ""
    if fewest := FEWEST_ON_GRIDS.get(puzzle.board.columns):
        return words.say("The fewest possible is {moves}.", moves=fewest)
    return words.say("Shorter ways may exist.")


def _the_fewest(words: Words, game: Game) -> str:
    """A shortest solution in a sentence."""
    return words.plural(
        "The fewest is {count} move: {moves}.",
        "The fewest is {count} moves: {moves}.",
        len(game.moves),
        moves=write_moves(game.puzzle, game.moves, words.naming),
    )


def board_tasks(small: SmallGames) -> list[Task]:
    """A task for each square board but the challenge's, smaller first. None under house rules."""
    if not small.are_usual:
        return []
    tasks = {3: _small_board, 5: _large_board}
    return [
        task(small.words) for side, task in tasks.items() if small.puzzle.goal != grid(side).goal
    ]


def _small_board(words: Words) -> Task:
    board = grid(3)
    game = solution_of(board)
    question = words.say(
        "On this board, {left} frogs move right or down, and {right} frogs left or up. Get from"
        " the start to the goal.",
        **team_fields(words),
    )
    answer, on_paper = one_way(words, game), SwapWording(board, words).how_to_write()
    title = words.say("A square board")
    return game_task(game, title, question, answer, [boxes_for_game(game)], on_paper)


def _large_board(words: Words) -> Task:
    board = grid(5)
    game = solution_of(board)
    plan = words.say(
        "Play the row puzzle down the middle column, and solve each row when the gap first enters"
        " it: {moves} moves.",
        moves=len(game.moves),
    )
    question = words.say(
        "On a 5×5 board, plan a way to win that uses only the row puzzle. How many moves is it?"
    )
    answer = sentences(plan, fewest_on_a_grid(board, words))
    spaces: list[Space] = [Lines(), Blanks([words.say("Moves")])]
    task = game_task(game, words.say("A larger board"), question, answer, spaces)
    return task._replace(on_slide=Snapshot(Game(board), ringed=board.board.places[2::5]))


def what_if(small: SmallGames, *, senior: bool) -> Task:
    """A task with a new rule: other gaps, or for seniors longer jumps if they have none yet."""
    words, say, rules = small.words, small.words.say, small.rules
    if senior and rules.keep(Law.SHORT_MOVES):
        team, changed = 3, rules.changed({"over": 2, "jump-any": True})
        question = say("What if a frog could jump over one frog or two, of either team?")
    elif rules.gaps > 1:
        team, changed = 2, rules.changed({"gaps": 1})
        question = say("What if there were only one gap?")
    else:
        team, changed = 2, rules.changed({"gaps": 2})
        question = say("What if there were one more gap?")
        if rules.keep(Law.NO_GAP_JUMPED):
            question = sentences(question, say("Never jump a gap."))
    puzzle = facing_teams(team, team, changed)
    game, fewest = solution_of(puzzle), ask_for_fewest(puzzle, words)
    before = say("Before the change, it was {moves}.", moves=len(small.game(team, team).moves))
    return game_task(
        game,
        say("What if?"),
        sentences(question, say("How many moves does it take?"), fewest),
        sentences(
            _the_fewest(words, game) if fewest else one_way(words, game),
            before if rules == small.puzzle.house_rules else "",
        ),
        [boxes_for_game(game)],
        SwapWording(puzzle, words).how_to_write(),
    )
