"""What `solve`, `check` and `count` print, as JSON or as text."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from frogviz import limits
from frogviz.api import facts
from frogviz.cli.output import UNDECIDED, note
from frogviz.errors import Undecided
from frogviz.families import family_of
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, solutions, solve
from frogviz.puzzles.proof import count_positions, find_proof
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.review import review
from frogviz.style import Style
from frogviz.words.language import sentences

if TYPE_CHECKING:
    from frogviz.notation.moves.reading import Reading

_EXIT_CODES = {"solved": 0, "counted": 0, "undecided": UNDECIDED}


class Reporter:
    """Each public method prints one report, and returns the exit code."""

    def __init__(
        self, puzzle: Puzzle, style: Style, as_json: bool = False, time_limit: float | None = None
    ) -> None:
        self._puzzle, self._words, self._as_json = puzzle, style.words, as_json
        self._wording, self._budget = family_of(puzzle).wording(style.words), Budget(time_limit)
        if goal := self._wording.assumed_goal():
            note(goal)

    def print_solution(self, *, shortest: bool) -> int:
        say = self._words.say
        try:
            game = solve(self._puzzle, self._budget, shortest=shortest)
        except Undecided as undecided:
            return self._undecided(undecided, moves=[], cases=None)
        if game is None:
            return self._impossible()
        if self._as_json:
            return _print_json(facts.of_solution(game))
        *lines, ending = self._wording.solution(game)
        proved = say("No solution is shorter.") if shortest else self._wording.length_claim(game)
        return _print_lines("solved", *self._listing(game), "", *lines, sentences(ending, proved))

    def print_all(self, *, shortest: bool) -> int:
        """Print every solution, each as soon as it is found unless JSON is wanted."""
        puzzle, listed = self._puzzle, []
        try:
            for game in solutions(puzzle, self._budget, shortest=shortest):
                listed.append(facts.as_known(puzzle.board, game.moves))
                if not self._as_json:
                    print(self._wording.moves(game.moves, ">"))
        except Undecided as undecided:
            stopped = self._words.say("The list is not complete.")
            message = sentences(stopped, self._words.bound(undecided.bound))
            return self._no_game("undecided", message, solutions=listed)
        if not listed:
            return self._impossible(solutions=[])
        if self._as_json:
            return _print_json({"puzzle": puzzle.name, "status": "solved", "solutions": listed})
        note(self._wording.all_listed(len(listed), shortest=shortest))
        return 0

    def print_verdict(self, reading: "Reading") -> int:
        from frogviz.words.readings import comments_on

        game, comments = reading.game, comments_on(reading, self._words)
        reviewed = review(game, self._budget)
        if self._as_json:
            found = facts.of_attempt(game, reviewed, self._words, reading.notation)
            return _print_json(found | ({"comments": reading.comments} if comments else {}))
        wording = self._wording
        ending = (
            wording.verdict(game, reviewed),
            wording.advice(game, reviewed),
            wording.allowed_by(game.mistake),
            comments,
        )
        return _print_lines(game.status, *self._listing(game), "", *filter(None, ending))

    def print_count(self, *, shortest: bool) -> int:
        puzzle = self._puzzle
        only_shortest = not puzzle.has_one_length and (shortest or puzzle.can_repeat)
        try:
            count = puzzle.count(self._budget, shortest=shortest)
            game = solve(puzzle, self._budget, shortest=True) if only_shortest else None
        except Undecided as undecided:
            return self._undecided(undecided, sequences=None)
        if self._as_json:
            known = {name: value for name, value in count._asdict().items() if value is not None}
            if game:
                known |= {"shortest": True, "fewest": len(game.moves)}
            return _print_json({"puzzle": puzzle.name, "status": "counted", **known})
        if game:
            return _print_lines("counted", *self._wording.tally_of_shortest(count, len(game.moves)))
        return _print_lines("counted", *self._wording.tally(count))

    def _impossible(self, **found: Any) -> int:
        puzzle, proof = self._puzzle, find_proof(self._puzzle, self._budget)
        reason = self._wording.why_impossible(proof)
        message = sentences(self._words.say("Impossible: there is no solution."), reason)
        if not self._as_json:
            return _print_lines("impossible", message, *self._wording.case_by_case(proof))
        tried = proof.positions
        if proof.cases and not proof.obstacle:
            tried = count_positions(puzzle, self._budget)
        found |= {"moves": [], "reason": reason, "positions_tried": tried}
        cases = facts.of_cases(puzzle.board, proof.cases)
        return self._no_game("impossible", message, **found, cases=cases)

    def _undecided(self, undecided: Undecided, **found: Any) -> int:
        return self._no_game("undecided", self._wording.undecided(undecided.bound), **found)

    def _no_game(self, status: str, message: str, **found: Any) -> int:
        if self._as_json:
            about = {"puzzle": self._puzzle.name, "status": status}
            return _print_json(about | found | {"message": message})
        return _print_lines(status, message)

    def _listing(self, game: Game) -> Iterator[str]:
        say = self._words.say
        if game.cells > limits.LISTED_CELLS:
            yield say("There are too many positions to list.")
            return
        steps = [say("step"), *map(str, range(len(game.moves) + 1))]
        positions = [say("position"), *map(self._wording.position, game.positions())]
        moves = [say("move"), "", *map(self._wording.describe, game.moves)]
        step_width, width = max(map(len, steps)), max(map(len, positions))
        for step, position, move in zip(steps, positions, moves, strict=True):
            yield f"{step:>{step_width}}  {position:{width}}  {move}".rstrip()


def _print_json(found: facts.Facts) -> int:
    return _print_lines(found["status"], json.dumps(found))


def _print_lines(status: str, *lines: str) -> int:
    print("\n".join(lines))
    return _EXIT_CODES.get(status, 1)
