"""The letters and words that moves are written in."""

from gettext import NullTranslations
from typing import NamedTuple

from frogviz.errors import translatable
from frogviz.puzzles.pieces import Team


class Vocabulary(NamedTuple):
    """The words that pupils put round their moves. Each is a list, with commas between."""

    left_team: str
    right_team: str
    to: str
    left: str
    right: str
    up: str
    down: str
    kinds: str
    moves: str
    fillers: str
    numbers: str
    endings: str


ENGLISH = Vocabulary(
    # Translators: words that are always read as this team: its usual colour, and its markings.
    left_team=translatable("red, spotted"),
    # Translators: words that are always read as this team: its usual colour, and its markings.
    right_team=translatable("green, plain"),
    # Translators: words that are read between the two pads of a move, as in "4 to 3".
    to=translatable("to, onto, on to, into, on"),
    # Translators: words that are read as a direction. The first one's initial is read too.
    left=translatable("left, to the left, leftwards"),
    right=translatable("right, to the right, rightwards"),
    up=translatable("up, upwards"),
    down=translatable("down, downwards"),
    # Translators: every form of the words for a slide and a jump, as nouns and as verbs.
    kinds=translatable("slide, slides, slid, jump, jumps, jumped, hop, hops, hopped"),
    # Translators: every form of the nouns in "Moves:", "Answer:", "Step 1:" and "in 8 moves".
    moves=translatable("move, moves, step, steps, answer"),
    # Translators: words that are passed over, among them those of the hint "Try 4 to 3."
    fillers=translatable(
        "try, first, then, and, next, finally, from, the, frog, frogs, stack, lily, pad, place,"
        " goes, moved, done"
    ),
    # Translators: the numbers in order, as in "two reds". Put / between the forms of one number.
    numbers=translatable(
        "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,"
        " fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty"
    ),
    # Translators: endings that a team's name may gain or lose, as in "2 reds".
    endings=translatable("s, es"),
)


class Naming(NamedTuple):
    """What a style and a language call the teams and their moves. `Words.naming` gives one."""

    letters: dict[Team, str]
    names: dict[Team, str]
    vocabulary: Vocabulary = ENGLISH
    messages: NullTranslations = NullTranslations()
    """The catalogue, by which a puzzle's heading is read back."""


USUAL = Naming({Team.LEFT: "R", Team.RIGHT: "G"}, {Team.LEFT: "red", Team.RIGHT: "green"})
