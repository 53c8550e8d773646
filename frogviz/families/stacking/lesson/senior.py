"""Stacking for ages 14 and over: the zigzag, its nth term, and two proofs."""

from frogviz.families.lesson_pictures import in_brief
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.lesson.middle import last_pads, queen
from frogviz.families.stacking.lesson.small_puzzles import Stock
from frogviz.families.tasks import Pattern, Picture, Section, Task, cells, differences
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.rows import stack
from frogviz.words.language import Words

_ROWS_PLAYED = range(2, 7)


def senior_sections(stock: Stock) -> list[Section]:
    words, say = stock.words, stock.words.say
    return [
        Section("patterns", say("The zigzag"), _nth_term(words)),
        Section("proof", say("Prove it"), [*_zigzag_proof(words), *stock.impossibility()]),
        Section("further", say("Go further"), [last_pads(stock), queen(stock)]),
    ]


def _zigzag(frogs: int) -> Game:
    """One stack, which ends on the last pad."""
    inwards = [frogs - step // 2 if step % 2 == 0 else 1 + step // 2 for step in range(frogs)]
    return play(stack(frogs), map(Move, inwards[:0:-1], inwards[-2::-1]))


def _distance(game: Game) -> int:
    return sum(game.puzzle.board.distance(*move) for move in game.moves)


def _nth_term(words: Words) -> list[Task]:
    say, puzzle = words.say, stack(5)
    distances = [_distance(_zigzag(frogs)) for frogs in _ROWS_PLAYED]
    first = differences(distances)
    columns = _ROWS_PLAYED, distances, ["–", *first], ["–", "–", *differences(first)]
    header = say("Frogs, n"), say("Distance"), say("First difference"), say("Second difference")
    notice = Task(
        say("This zigzag gathers a full row on its end pad. Describe how it works."),
        say("One stack starts in the middle, and jumps 1, 2, 3 and 4 places, turning each time."),
        Picture(
            lambda kit: in_brief(StackingArtist(puzzle, kit), _zigzag(5)),
            say("Five frogs gathered by one stack, which jumps to and fro."),
        ),
    )
    table = Task(
        say(
            "Zigzag each of these rows. Add up the lengths of the jumps, and find the differences."
        ),
        say(
            "The second difference is always 1, so the sequence is quadratic, and starts with ½n²."
        ),
        Pattern(header, cells(zip(*columns, strict=True))),
        needs_lines=False,
        played=[stack(frogs) for frogs in _ROWS_PLAYED],
    )
    term = Task(
        say("Find the nth term. How far does the zigzag jump in a row of 100?"),
        say(
            "It is 1 + 2 + … + (n − 1), which is ½n(n − 1). For 100 frogs it is {places} places.",
            places=words.number(_distance(_zigzag(100))),
        ),
    )
    return [notice, table, term]


def _zigzag_proof(words: Words) -> list[Task]:
    say = words.say
    step = Task(
        say(
            "A stack has gathered k pads in a row, and stands on one end of them. How far away is"
            " the first frog beyond the other end? Deduce that the zigzag works for any full row."
        ),
        say(
            "That frog is k places away, and the stack holds k frogs, so it can jump there. It then"
            " stands on one end of k + 1 gathered pads. This holds for k = 1, so by induction it"
            " holds for every k."
        ),
    )
    anywhere = Task(
        say("Use two zigzags to prove that any pad of a full row can be last."),
        say(
            "Zigzag the pads from one end up to the chosen pad, ending on it. Then do the same from"
            " the other end. The chosen pad is always the last to be reached, so its extra frogs"
            " never have to jump."
        ),
    )
    return [step, anywhere]
