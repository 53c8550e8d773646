"""Swap games to finish, and games with a mistake to find."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import filterfalse, product

from frogviz.errors import BadInput, Translatable
from frogviz.families.practice import Exercise, LazyExercise, Practice
from frogviz.families.swapping.positions import Positions, explored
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
_FEWEST_FINISHES = 33
"""Enough for every sheet of the largest set to differ."""


class SwapPractice(Practice):
    def __init__(self, like: Swap, difficulty: str, words: Words) -> None:
        super().__init__(SwapWording(like, words), difficulty)
        self._like, self._in_a_row = like, like.is_row
        self._moves = (_MOVES_IN_A_ROW if like.is_row else _MOVES_ON_A_BOARD)[difficulty]

    def title(self) -> str:
        return self.words.say("Swap practice")

    def pools(self, impossible: bool, budget: Budget | None = None) -> list[Sequence[LazyExercise]]:
        if impossible:
            raise BadInput(
                "Every swap task can be done.",
                "{--impossible} is for stacking.",
                option="impossible",
            )
        finishes: list[LazyExercise] = []
        mistakes: list[LazyExercise] = []
        for positions in self._positions(budget):
            puzzle = positions.puzzle
            finishes += [
                partial(_finishing_task, puzzle, position, opening)
                for position, opening in positions.openings.items()
                if len(opening) in self._moves and position != puzzle.goal
            ]
            if not puzzle.can_repeat:
                mistakes += self._mistake_tasks(positions, budget)
        if len(finishes) < _FEWEST_FINISHES:
            raise BadInput(
                "These house rules leave too few {difficulty} tasks for a class set.",
                "Choose an easier difficulty, fewer gaps or shorter jumps.",
                option="puzzle",
                difficulty=Translatable(self.difficulty),
            )
        return [finishes, finishes, mistakes or finishes]

    def _positions(self, budget: Budget | None) -> Iterator[Positions]:
        """The positions of each puzzle that tasks are taken from."""
        teams = product(_TEAMS[self.difficulty], repeat=2)
        rows = (facing_teams(left, right, self._like.house_rules) for left, right in teams)
        for puzzle in rows if self._in_a_row else [grid(3)]:
            if positions := explored(puzzle, self._moves[-1], budget or Budget()):
                yield positions

    def _mistake_tasks(self, positions: Positions, budget: Budget | None) -> Iterator[LazyExercise]:
        """A task for each losing move whose game is of the wanted length, and hides it well."""
        graph, longest = positions.graph, reachable.longest_moves(positions.graph)
        for position, opening in positions.openings.items():
            for move, after in graph[position].items():
                rest = reachable.follow(graph, after, longest)
                length = len(opening) + 1 + len(rest)
                # A board's games are long, so a task may take one up part of the way through.
                skipped = 0 if self._in_a_row else max(0, length - self._moves[-1])
                # A mistake at the very start would make a long game no harder.
                late = len(opening) - skipped >= self._moves[0] // 2 - 1
                # The last move is everybody's first guess.
                suits = rest and late and length - skipped in self._moves
                if suits and not positions.can_win(after) and positions.can_win(position):
                    lost = Game(positions.puzzle, (*opening, move, *rest))
                    yield partial(_mistake_task, positions, lost, skipped, budget)

    def measure(self) -> str:
        fields = {"grade": self.grade, "fewest": self._moves[0], "most": self._moves[-1]}
        if self._like.can_repeat:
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


def _finishing_task(puzzle: Swap, reached: Position, opening: tuple[Move, ...]) -> Exercise:
    """A game to finish. Any opening, turned half round and played backwards, is an ending."""
    turn = len(reached) + 1
    rest = (Move(turn - target, turn - source) for source, target in reversed(opening))
    game = play(puzzle.starting_from(reached[::-1]), rest)
    return Exercise(game.puzzle, game.moves)


def _mistake_task(
    positions: Positions, game: Game, skipped: int, budget: Budget | None
) -> Exercise:
    """A lost game in which to find the mistake, taken up after `skipped` moves."""
    rest = Game(game.puzzle.starting_from(game.upto(skipped).position), game.moves[skipped:])
    ways = {} if skipped else positions.ways
    ways |= dict.fromkeys(filterfalse(positions.can_win, rest.positions()))
    return Exercise(rest.puzzle, shown_moves=rest.moves, review=review(rest, budget, ways))
