"""Says how typed moves were read, where their form left any doubt."""

from frogviz.errors import translatable
from frogviz.notation.moves.notations import FROM_ZERO
from frogviz.notation.moves.reading import Reading
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.pieces import Team
from frogviz.words.language import Words, sentences

_MOVES_SHOWN, _LONGEST_COMMENT = 3, 80
_AS_JUMPS = translatable("Read as jumps, starting {moves}.")
_AS_COUNTS = translatable("Read as counted runs, starting {moves}.")
_AS_CODE = translatable("Read as a run code with {team} first, starting {moves}.")
_READ_AS = {
    "jumps": _AS_JUMPS,
    "pairs": _AS_JUMPS,
    "colours": translatable("Read as the team that makes each move, starting {moves}."),
    "run-code": _AS_CODE,
    "run-code-left": _AS_CODE,
    "counted": _AS_COUNTS,
    "counted-after": _AS_COUNTS,
    "places": translatable("Read as the place of each frog that moves, starting {moves}."),
    "directions": translatable("Read as the direction of each move, starting {moves}."),
    "positions": translatable("Read as one position after another, starting {moves}."),
}


def how_read(reading: Reading, words: Words, arrow: str = ">") -> str:
    """Say how the moves were read. It is empty if the reading is plain, or has no move to show."""
    game = reading.game
    moves = [*game.moves[:_MOVES_SHOWN], *filter(None, [game.wrong_move])][:_MOVES_SHOWN]
    if reading.is_plain or not moves:
        return ""
    starter = game.puzzle.piece(game.puzzle.start, moves[0].source)
    read_as = words.say(
        _READ_AS[reading.notation.removesuffix(FROM_ZERO)],
        moves=write_jumps(game.puzzle.board, moves, arrow),
        team=words.team((starter and starter.team) or Team.RIGHT),
    )
    if not reading.notation.endswith(FROM_ZERO):
        return read_as
    return sentences(words.say("These moves count places from 0, so 1 was added to each."), read_as)


def comments_on(reading: Reading, words: Words) -> str:
    """Repeat any comments on the moves, such as the game's note that it helped."""
    if not reading.comments:
        return ""
    notes = words.list_of(
        words.say("“{text}”", text=comment.lstrip("# ")[:_LONGEST_COMMENT])
        for comment in reading.comments[:_MOVES_SHOWN]
    )
    return words.say("A note with the moves says {notes}.", notes=notes)
