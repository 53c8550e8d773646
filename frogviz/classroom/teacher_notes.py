"""The key's page of notes."""

from frogviz.classroom import lesson
from frogviz.classroom.blocks import Block, bullets, heading, table, text
from frogviz.publish import rules
from frogviz.publish.patterns import solution_of, tally
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.swapping import Swap, grid


def notes(puzzle: Puzzle) -> list[Block]:
    swap = isinstance(puzzle, Swap)
    timings = [
        ("10", "Act it out on chairs"),
        ("5", "Rules and warm-up: questions 1 and 2"),
        ("15", "The challenge, in pairs on the mat: question 3"),
        ("15", "Look for patterns: the last page"),
        ("5", "Share methods; set the rest for home"),
    ]
    return [
        heading("Teacher’s notes"),
        text(
            "For grades 4 to 8; about 50 minutes. Each pair needs the sheets, a mat,"
            " and counters of"
            " 25 mm or the cut-out frogs. Print the mat at actual size."
        ),
        table(["Minutes", "Activity"], timings, height=6.5, shares=[1, 5]),
        heading("On chairs"),
        text(_SWAP_CHAIRS if swap else _STACKING_CHAIRS),
        heading("Common mistakes"),
        bullets(_SWAP_MISTAKES if swap else _STACKING_MISTAKES),
        heading("Why the formula holds"),
        *map(text, _why_swap() if swap else _why_stacking()),
        heading("Checking an answer"),
        text(f"{_check_command(puzzle)} shows each position, and any move that went wrong."),
        text(rules.credit(puzzle), small=True),
    ]


def _check_command(puzzle: Puzzle) -> str:
    """A whole answer to a question on the sheets, written as this puzzle's moves are."""
    small = lesson.warm_up(puzzle).puzzle if puzzle.is_row else grid(3)
    assert small
    moves = small.write_moves(solution_of(small).moves, ">")
    return f'frogviz check {small.name} --moves "{moves}"'


_SWAP_CHAIRS = (
    "Put seven chairs in a line. Three pupils sit at each end, facing the other team, with the"
    " middle chair empty. They have to change ends by the rules, and nobody may talk. Whenever they"
    " are stuck, everyone goes back to the start. Ask those watching what it looked"
    " like just before"
    " it jammed."
)
_STACKING_CHAIRS = (
    "Put five chairs in a line, with one pupil standing behind each. A pupil alone walks one chair"
    " along; a queue of two walks two chairs, and so on, always joining the back of another queue."
    " The class has to end in one queue. When they are stuck, start again. Then take a pupil away,"
    " but leave the chair."
)
_SWAP_MISTAKES = [
    "Moving a frog backwards, or jumping over its own colour.",
    "Letting two frogs of one colour close up in front of the other team. It is legal, but"
    " the game is lost.",
    "Taking turns. One colour often has to move several times in a row.",
]
_STACKING_MISTAKES = [
    "Landing on an empty pad, or splitting a stack.",
    "Counting only pads or frogs. Every place counts as distance.",
    "Building a tall stack in the middle, from where it would jump off either end.",
    "Saying “impossible” after a few tries. Ask how they know that they have tried everything.",
]


def _why_swap() -> list[str]:
    three = tally(3)
    return [
        "In a row, each red frog has to pass each green one, and only a jump does"
        " that: R × G jumps.",
        "Each red frog travels G + 1 places and each green R + 1, which is 2 × R × G"
        " + R + G in all."
        " The jumps cover 2 × R × G of that, so R + G slides are left.",
        f"For equal teams that makes n × n + 2 × n, or n × (n + 2), moves. Three a side take"
        f" {three.jumps} jumps and {three.slides} slides.",
    ]


def _why_stacking() -> list[str]:
    return [
        "Every jump joins two stacks, so n stacks take n − 1 jumps, in any solution.",
        "A zigzag from the middle gathers a full row on its end: after a jump of k places the stack"
        " holds k + 1 frogs, and the nearest frog on the other side is k + 1 places"
        " away. To finish on"
        " an inner pad, zigzag the part on each side of it.",
        f"A gapped row lacks the second pad from each end. {lesson.impossible_gapped_rows()}",
    ]
