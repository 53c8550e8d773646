"""Tasks, and parts of tasks, that the lessons of both kinds of puzzle use."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from frogviz.families.examples import Example
from frogviz.families.tasks import (
    NO_BREAK,
    Blanks,
    ChoiceItem,
    Choices,
    Hint,
    MoveBoxes,
    Pattern,
    Rule,
    Space,
    Start,
    Task,
    as_rows,
)
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.words.language import Words, sentences


def game_task(
    game: Game,
    title: str,
    question: str,
    answer: str,
    spaces: Sequence[Space],
    on_paper: str = "",
    *,
    with_goal: bool = True,
) -> Task:
    """A task that shows a puzzle for pupils to play with counters, and that `game` answers."""
    start = Start(game.puzzle, with_goal)
    return Task(title, question, answer, start, spaces, on_paper, game=game, played=[game.puzzle])


def rule_with_move(text: str, example: Example, words: Words) -> Rule:
    """A rule with a picture of a move. Each number stays on the line of the word that it counts."""
    return Rule(re.sub(r"(?<=\d) ", NO_BREAK, text), example.snapshot.illustration(words))


def yes_or_no(words: Words) -> Blanks:
    return Blanks([words.say("Yes"), words.say("No")], "tick")


def with_spare(moves: int) -> int:
    """Add two to four spare moves, so that the room for an answer does not give the count away."""
    return 3 * math.ceil((moves + 2) / 3)


def boxes_for_game(game: Game) -> MoveBoxes:
    return MoveBoxes(with_spare(len(game.moves)), wide=not game.puzzle.is_written_in_letters)


def one_way(words: Words, game: Game, *, with_moves: bool = True) -> str:
    """A solution in a sentence."""
    played = len(game.moves)
    if not with_moves:
        return words.plural("One way takes {count} move.", "One way takes {count} moves.", played)
    return words.plural(
        "One way takes {count} move: {moves}.",
        "One way takes {count} moves: {moves}.",
        played,
        moves=write_moves(game.puzzle, game.moves, words.naming),
    )


def count_then_guess(
    words: Words, question: str, games: Sequence[Game], pattern: str
) -> list[Task]:
    """Ask for the length of each game but the last, and for a guess at the last by `pattern`."""
    say, (*first, last) = words.say, games
    choices = Choices([ChoiceItem(game.puzzle, one_way(words, game)) for game in first])
    played = [game.puzzle for game in first]
    counting = Task(
        say("Count the moves"), question, "", choices, [Blanks([say("Moves")])], played=played
    )
    guess = game_task(
        last,
        say("Make a guess"),
        sentences(say("More frogs! Guess first, then try."), say("How many moves does it take?")),
        sentences(one_way(words, last), pattern),
        [Blanks([say("My guess"), say("Moves")])],
        with_goal=False,
    )
    hint = Hint(say("Look at your last three games. Count the frogs, and then the moves."))
    return [counting, guess._replace(hints=[hint])]


def difference_table(names: tuple[str, str], terms: dict[int, int], words: Words) -> Pattern:
    """A table of each n and its term, headed by `names`, with the first and second differences."""
    first = [after - before for before, after in pairwise(terms.values())]
    second = [after - before for before, after in pairwise(first)]
    columns = terms, terms.values(), ["–", *first], ["–", "–", *second]
    header = *names, words.say("First difference"), words.say("Second difference")
    return Pattern(header, as_rows(zip(*columns, strict=True)))
