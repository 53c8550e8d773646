"""Chooses the reading that was meant, among the forms that a passage is in."""

from frogviz.errors import BadInput
from frogviz.notation.moves.attempts import Attempt, Attempts
from frogviz.notation.moves.passage import Misfit
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.game import Game

_MOVES_SHOWN = 4


def choose(attempts: Attempts) -> Attempt:
    """A standard form if it is legal; or else whichever solves the puzzle, or plays furthest."""
    found = []
    for attempt in attempts:
        if attempt.is_standard and attempt.is_legal:
            return attempt
        found.append(attempt)
    found.sort(key=lambda attempt: (attempt.rank, attempt.stays_on_board), reverse=True)
    ranked = iter(found)
    best = next(filter(attempts.fits, ranked), None)
    if best is None:
        raise Misfit(attempts.furthest_misfit)
    for rival in ranked:
        if (
            rival.rank == best.rank
            and rival.form.family != best.form.family
            and attempts.fits(rival)
        ):
            _refuse_if_different(best, rival)
    return best


def _refuse_if_different(one: Attempt, other: Attempt) -> None:
    first, second = one.outcome, other.outcome
    if isinstance(first, Game) and isinstance(second, Game) and first.moves != second.moves:
        raise BadInput(
            f"These moves can be read as {one.form.notation} ({_excerpt(first, second)}) or as"
            f" {other.form.notation} ({_excerpt(second, first)}). Choose with --notation."
        )


def _excerpt(game: Game, rival: Game) -> str:
    """Enough of a game to tell it from a rival of the same length."""
    differs = next(at for at, move in enumerate(game.moves) if move != rival.moves[at])
    start = max(0, differs + 1 - _MOVES_SHOWN)
    parts = [write_jumps(game.puzzle.board, game.moves[start : start + _MOVES_SHOWN])]
    if start:
        parts.insert(0, "…")
    if start + _MOVES_SHOWN < len(game.moves):
        parts.append("…")
    return ", ".join(parts)
