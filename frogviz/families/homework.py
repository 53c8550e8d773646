"""Short questions, for homework and a lesson's end. Each has one answer, and needs no counters."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from frogviz.families.examples import Example
from frogviz.families.shared_tasks import yes_or_no
from frogviz.families.tasks import Blanks, Snapshot, Start, Task
from frogviz.notation.writing import write_jumps
from frogviz.puzzles import reachable
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move, Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.wording import Wording

Variants = Sequence[Task]
"""One question, with different numbers or pictures."""

NUMBERS = {"easy": range(5, 17), "medium": range(6, 30), "hard": range(12, 48)}
"""How many frogs a question may be about."""
_MOST_VARIANTS, _MOST_MOVES_AHEAD, _LONGEST_TRY = 36, 4, 3
_Each = TypeVar("_Each")


def deal_variants(variants: Variants, chance: random.Random) -> Iterator[Task]:
    """Deal without end. No variant comes round again until all have been used."""
    while True:
        yield from chance.sample(variants, len(variants))


def number_task(title: str, question: str, label: str, number: int, working: str = "") -> Task:
    """A question whose answer goes in one box. `working` is a sum that makes the number."""
    answer = f"{working} = {number}" if working else str(number)
    return Task(title, question, answer, spaces=[Blanks([label])], short=str(number))


def some_of(items: Iterable[_Each]) -> list[_Each]:
    """Enough of these for a class. The same ones every time."""
    every = list(items)
    return random.Random(0).sample(every, min(len(every), _MOST_VARIANTS))


class MidGame(NamedTuple):
    """A position of a small puzzle, from which it can be won."""

    whole: Puzzle
    position: Position
    to_go: int
    outcomes: dict[Move, int | None]
    """The fewest moves that win after each legal move. None if it loses."""

    @property
    def puzzle(self) -> Puzzle:
        return self.whole.starting_from(self.position)

    @property
    def best(self) -> list[Move]:
        return [move for move, left in self.outcomes.items() if left == self.to_go - 1]

    @property
    def is_plain_to_see(self) -> bool:
        """Whether the goal is near, or every move but the best loses at a glance."""
        others = (
            self.whole.after(self.position, move) for move in self.outcomes.keys() - self.best
        )
        return self.to_go <= _MOST_MOVES_AHEAD or all(map(self.whole.hopeless, others))


class PictureQuestions:
    """Questions about positions of some small puzzles. A search of each proves the answers."""

    def __init__(self, puzzles: Iterable[Puzzle], wording: Wording[Any]) -> None:
        self._wording, self._say = wording, wording.words.say
        self.mid_games: list[MidGame] = []
        for puzzle in puzzles:
            graph = reachable.explore(puzzle, puzzle.start, Budget())
            to_go = reachable.moves_to_go(puzzle, graph)
            self.mid_games += (
                MidGame(puzzle, at, left, {move: to_go.get(to) for move, to in graph[at].items()})
                for at, left in to_go.items()
                if left and at != puzzle.start
            )

    def allowed(self) -> Variants:
        """Legal moves, and others to the same places."""
        say, tasks = self._say, []
        for each in some_of(self.mid_games):
            puzzle, (legal, *_) = each.puzzle, each.outcomes
            near = (
                Move(place, legal.target)
                for place in puzzle.pieces(puzzle.start)
                if 0 < puzzle.board.distance(place, legal.target) <= _LONGEST_TRY
            )
            illegal = [move for move in near if move not in each.outcomes]
            for move in legal, *illegal[:1]:
                task = Task(
                    say("Allowed or not?"),
                    say("Is it allowed?"),
                    Example(puzzle, move).verdict(self._wording),
                    Snapshot(Game(puzzle), [move]),
                    [yes_or_no(self._wording.words)],
                    short=say("Yes") if move == legal else say("No"),
                )
                tasks.append(task)
        return tasks

    def choice_of_moves(self) -> Variants:
        say = self._say
        asked = say("Choice of moves"), say("How many different moves could come next?")
        return [
            self._counting(*asked, each, len(each.outcomes), each.outcomes)
            for each in some_of(self.mid_games)
        ]

    def moves_to_go(self) -> Variants:
        say = self._say
        asked = say("Nearly there"), say("How many more moves are needed to win?")
        near = (each for each in self.mid_games if 1 < each.to_go <= _MOST_MOVES_AHEAD)
        return [self._counting(*asked, each, each.to_go) for each in some_of(near)]

    def _counting(
        self, title: str, question: str, shown: MidGame, count: int, moves: Iterable[Move] = ()
    ) -> Task:
        task = number_task(title, question, self._say("Moves"), count)
        listed = write_jumps(shown.whole.board, sorted(moves), "→")
        return task._replace(
            answer=f"{count} ({listed})" if listed else task.answer, shows=Start(shown.puzzle)
        )

    def next_move(self) -> Variants:
        """Empty if no move is ever better than another."""
        say, tasks = self._say, []
        choices = (each for each in self.mid_games if len(each.best) == 1 < len(each.outcomes))
        for each in some_of(each for each in choices if each.is_plain_to_see):
            question = say("Which move starts the quickest way to win?")
            if sum(left is not None for left in each.outcomes.values()) == 1:
                question = say("Only one move here can still win. Which is it?")
            move = write_jumps(each.whole.board, each.best, "→")
            spaces = [Blanks([say("From pad"), say("To pad")])]
            tasks.append(
                Task(say("The next move"), question, move, Start(each.puzzle), spaces, short=move)
            )
        return tasks
