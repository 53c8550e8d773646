"""Swap games to finish, and games with a mistake to find."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from frogviz.errors import BadInput, Undecided
from frogviz.families.practice import Exercise, LazyExercise, Practice
from frogviz.families.swapping.wording import SwapWording
from frogviz.puzzles import reachable
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.review import review
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import facing_teams, grid
from frogviz.words.language import Words, sentences

# How many moves a pupil makes or follows in a task.
_MOVES_IN_A_ROW = {"easy": range(4, 9), "medium": range(9, 15), "hard": range(15, 25)}
_MOVES_ON_A_BOARD = {"easy": range(3, 6), "medium": range(6, 9), "hard": range(9, 13)}
_TEAMS = {"easy": range(2, 5), "medium": range(2, 6), "hard": range(3, 6)}
_MOST_POSITIONS = 20_000
"""Teams that can reach more, as they can with many gaps, give no tasks."""
_FEWEST_FINISHES = 33
"""Enough for every sheet of the largest set to differ."""


class SwapPractice(Practice):
    def __init__(self, like: Swap, difficulty: str, words: Words) -> None:
        super().__init__(SwapWording(like, words), difficulty)
        self._in_a_row, self._rules = like.is_row, like.house_rules
        self._moves = (_MOVES_IN_A_ROW if like.is_row else _MOVES_ON_A_BOARD)[difficulty]

    def title(self) -> str:
        return self.words.say("Swap practice")

    def pools(self, impossible: bool) -> list[Sequence[LazyExercise]]:
        if impossible:
            raise BadInput("--impossible is for stacking. Every swap task can be done.")
        finishes: list[LazyExercise] = []
        mistakes: list[LazyExercise] = []
        for puzzle, graph in self._puzzles():
            openings = _openings(puzzle, graph)
            finishes += [
                partial(_finishing_task, puzzle, position, opening)
                for position, opening in openings.items()
                if len(opening) in self._moves and position != puzzle.goal
            ]
            if puzzle.can_be_lost:
                mistakes += self._mistake_tasks(puzzle, graph, openings)
        if len(finishes) < _FEWEST_FINISHES:
            raise BadInput(
                f"These house rules leave too few {self.difficulty} tasks for a class set."
                " Choose an easier difficulty, fewer gaps or shorter jumps."
            )
        return [finishes, finishes, mistakes or finishes]

    def _puzzles(self) -> Iterator[tuple[Swap, reachable.Reachable]]:
        """The puzzles that tasks are taken from, each with all its positions."""
        teams = product(_TEAMS[self.difficulty], repeat=2)
        rows = (facing_teams(left, right, self._rules) for left, right in teams)
        for puzzle in rows if self._in_a_row else [grid(3)]:
            with suppress(Undecided):
                graph = reachable.explore(puzzle, puzzle.start, Budget(), most=_MOST_POSITIONS)
                yield puzzle, graph

    def _mistake_tasks(
        self, puzzle: Swap, graph: reachable.Reachable, openings: dict[Position, tuple[Move, ...]]
    ) -> Iterator[LazyExercise]:
        """A task for each losing move whose game is of the wanted length, and hides it well."""
        winning, longest = reachable.winning_moves(puzzle, graph), reachable.longest_moves(graph)
        for position in filter(winning.__contains__, openings):
            opening = openings[position]
            for move in (move for move, after in graph[position].items() if after not in winning):
                lost = (*opening, move, *reachable.follow(graph, graph[position][move], longest))
                # A board's games are long, so a task may take one up part of the way through.
                skipped = 0 if self._in_a_row else max(0, len(lost) - self._moves[-1])
                # A mistake at the very start would make a long game no harder.
                late = len(opening) - skipped >= self._moves[0] // 2 - 1
                # The last move is everybody's first guess.
                hidden = len(lost) > len(opening) + 1
                if late and hidden and len(lost) - skipped in self._moves:
                    yield partial(_mistake_task, Game(puzzle, lost), skipped)

    def measure(self) -> str:
        fields = {"grade": self.grade, "fewest": self._moves[0], "most": self._moves[-1]}
        if self._rules.both_ways:
            return self.words.say(
                "{Grade}: {fewest} to {most} moves by the shortest way.", **fields
            )
        return self.words.say(
            "{Grade}: {fewest} to {most} moves to make, or to follow in search of the mistake.",
            **fields,
        )

    def question(self, exercise: Exercise) -> str:
        say, wording = self.words.say, self._wording.about(exercise.puzzle)
        if not exercise.shown_moves:
            return sentences(say("Finish this game."), wording.goal())
        return say("From this start, these moves get stuck. Write the number of the first mistake.")

    def answer(self, exercise: Exercise) -> str:
        wording = self._wording.about(exercise.puzzle)
        if exercise.review:
            return wording.advice(Game(exercise.puzzle, exercise.shown_moves), exercise.review, "→")
        return self.words.plural(
            "{count} move: {moves}.",
            "{count} moves: {moves}.",
            len(exercise.solution),
            moves=wording.moves(exercise.solution),
        )


def _openings(puzzle: Swap, graph: reachable.Reachable) -> dict[Position, tuple[Move, ...]]:
    """The shortest way to each position."""
    ways: dict[Position, tuple[Move, ...]] = {puzzle.start: ()}
    if puzzle.can_be_lost:
        order = list(reversed(graph))
    else:
        # Play stops at the goal, so the ways to positions beyond it may not be the shortest.
        nearest_first = reachable.moves_from(graph, puzzle.start)
        order = [at for at, moves in nearest_first.items() if moves < nearest_first[puzzle.goal]]
    for position in order:
        for move, after in graph[position].items():
            if after not in ways or len(ways[position]) + 1 < len(ways[after]):
                ways[after] = (*ways[position], move)
    return ways


def _finishing_task(puzzle: Swap, reached: Position, opening: tuple[Move, ...]) -> Exercise:
    """A game to finish. Any opening, turned half round and played backwards, is an ending."""
    turn = len(reached) + 1
    rest = (Move(turn - target, turn - source) for source, target in reversed(opening))
    game = play(puzzle.starting_from(reached[::-1]), rest)
    return Exercise(game.puzzle, game.moves)


def _mistake_task(game: Game, skipped: int) -> Exercise:
    """A lost game in which to find the mistake, taken up after `skipped` moves."""
    rest = Game(game.puzzle.starting_from(game.upto(skipped).position), game.moves[skipped:])
    return Exercise(rest.puzzle, shown_moves=rest.moves, review=review(rest))
