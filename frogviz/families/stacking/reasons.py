"""Why stacks cannot be gathered, in sentences that a pupil can check against the board."""

from frogviz.puzzles.board import Board
from frogviz.puzzles.move import Obstacle
from frogviz.puzzles.stacking.obstacles import Snag
from frogviz.words.language import Words, sentences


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
    return sentences(
        say("No two pads are over 2 steps apart, so only pairs reach the toad from 2 steps away."),
        words.plural(
            "The frogs on pads {pads} each need a partner, and have only {count} neighbour to"
            " share.",
            "The frogs on pads {pads} each need a partner, and have only {count} neighbours to"
            " share.",
            len(obstacle.places) - 1,
            pads=pads,
        ),
    )
