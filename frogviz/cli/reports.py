"""What `solve`, `check` and `count` print: the facts, as JSON or as text, and the exit code."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from frogviz import limits
from frogviz.errors import Undecided
from frogviz.puzzles.game import Game
from frogviz.puzzles.move_notation import write_colours, write_run_code
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.review import review
from frogviz.puzzles.swapping import Swap
from frogviz.wording import counted, pads_named

Facts = dict[str, Any]
_EXIT_CODES = {"solved": 0, "counted": 0, "undecided": 3}


class Report(NamedTuple):
    facts: Facts
    lines: list[str]

    def print(self, as_json: bool) -> int:
        print(json.dumps(self.facts) if as_json else "\n".join(self.lines))
        return _EXIT_CODES.get(self.facts["status"], 1)


def _game_facts(game: Game) -> Facts:
    puzzle = game.puzzle
    facts: Facts = {"moves": game.moves, "length": len(game.moves), "positions": None}
    if game.cells <= limits.LISTED_CELLS:
        swap = isinstance(puzzle, Swap)
        facts["positions"] = [puzzle.write(p) if swap else p for p in game.positions()]
    if isinstance(puzzle, Swap):
        jumps = sum(map(puzzle.is_jump, game.moves))
        facts |= {"jumps": jumps, "slides": len(game.moves) - jumps}
        if puzzle.is_row:
            colours = puzzle.colours(game.moves)
            facts |= {"colours": write_colours(colours), "run_code": write_run_code(colours)}
    return facts


def _listing(game: Game) -> Iterator[str]:
    if game.cells > limits.LISTED_CELLS:
        yield "There are too many positions to list."
        return
    written = [game.puzzle.write(position) for position in game.positions()]
    step, width = max(4, len(str(len(written)))), max(8, *map(len, written))
    yield f"{'step':>{step}}  {'position':{width}}  move"
    moves = ["", *(game.puzzle.describe(move) for move in game.moves)]
    for number, (position, move) in enumerate(zip(written, moves, strict=True)):
        yield f"{number:{step}}  {position:{width}}  {move}".rstrip()


def _without_moves(puzzle: Puzzle, status: str, message: str, **facts: Any) -> Report:
    return Report({"puzzle": puzzle.name, "status": status, **facts, "message": message}, [message])


def solution(puzzle: Puzzle, as_json: bool, **options: Any) -> Report:
    try:
        game = puzzle.solve(**options)
    except Undecided as reason:
        return _without_moves(puzzle, "undecided", f"Undecided. {reason}", moves=[])
    if game is None:
        return _without_moves(puzzle, "impossible", "Impossible: there is no solution.", moves=[])
    facts = {
        "puzzle": puzzle.name,
        "status": "solved",
        **_game_facts(game),
        "shortest": game.shortest,
    }
    if as_json:
        return Report(facts, [])
    lines = [*_listing(game), "", f"Moves: {puzzle.write_moves(game.moves, '>')}"]
    if facts.get("run_code"):
        lines.append(f"Run code: {facts['run_code']}")
    ending = f"Solved in {counted(len(game.moves), 'move')}"
    if "jumps" in facts:
        ending += f": {counted(facts['jumps'], 'jump')} and {counted(facts['slides'], 'slide')}"
    lines.append(ending + (". No solution is shorter." if options.get("shortest") else "."))
    return Report(facts, lines)


def verdict(game: Game, as_json: bool, **options: Any) -> Report:
    reviewed = review(game, **options)
    facts = {
        "puzzle": game.puzzle.name,
        "status": game.status,
        "played": len(game.moves),
        **_game_facts(game),
        "message": game.verdict,
        "reason": game.mistake.reason if game.mistake else None,
        **reviewed._asdict(),
    }
    ending = ["", game.verdict, *filter(None, [reviewed.advice])]
    return Report(facts, [] if as_json else [*_listing(game), *ending])


def tally(puzzle: Puzzle, **options: Any) -> Report:
    try:
        count = puzzle.count(**options)
    except Undecided as reason:
        return _without_moves(puzzle, "undecided", f"Undecided. {reason}", sequences=None)
    lines = [f"{counted(count.sequences, 'move sequence')} can win."]
    if count.trees and count.targets:
        lines.append(
            f"Apart from the order of moves, that is {counted(count.trees, 'solution')} (trees)."
        )
        lines.append(f"The frogs can finish on {pads_named(list(count.targets), 'or')}.")
    facts = {name: value for name, value in count._asdict().items() if value is not None}
    return Report({"puzzle": puzzle.name, "status": "counted", **facts}, lines)
