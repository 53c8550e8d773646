"""Why stacks cannot be gathered, in sentences that a pupil can check against the board."""

from frogviz.puzzles.board import Board
from frogviz.puzzles.move import Obstacle
from frogviz.puzzles.stacking.obstacles import Snag
from frogviz.words.language import Words


def explained(words: Words, board: Board, obstacle: Obstacle) -> str:
    say, pads = words.say, words.listed(map(board.label, obstacle.places))
    match obstacle.kind:
        case Snag.CUT_OFF:
            return say(
                "Pad {pad} is cut off: a jump from it lands on no frogs, and no stack can be the"
                " right height to reach it.",
                pad=pads,
            )
        case Snag.TOAD_OUT_OF_REACH:
            return say("No stack can be the right height to reach the toad on pad {pad}.", pad=pads)
        case Snag.QUEEN_CANNOT_MOVE:
            return say(
                "The queen on pad {pad} can never jump, so she would end up underneath.", pad=pads
            )
        case Snag.TOO_TALL:
            return say(
                "The stacks on pads {pads} can never move: each would jump past every other frog.",
                pads=pads,
            )
        case Snag.TOO_TALL_FOR_TOAD:
            return say(
                "The stack on pad {pad} can never join the toad: it would jump past every frog.",
                pad=pads,
            )
    return words.plural(
        "To reach the toad, the frogs on pads {pads} must each pair up with a neighbour, and they"
        " have only {count} neighbour between them.",
        "To reach the toad, the frogs on pads {pads} must each pair up with a neighbour, and they"
        " have only {count} neighbours between them.",
        len(obstacle.places) - 1,
        pads=pads,
    )
