"""Stacking for ages 5 to 8: colouring and counting."""

from frogviz.families.lesson import count_then_guess
from frogviz.families.stacking.lesson.small_puzzles import Stock
from frogviz.families.tasks import Choices, Section, Task
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import Words


def junior_sections(stock: Stock) -> list[Section]:
    say = stock.words.say
    return [
        Section("patterns", say("Colour"), [_colouring(stock)]),
        Section("further", say("Count"), _counting(stock)),
    ]


def _colouring(stock: Stock) -> Task:
    say, moves = stock.words.say, list(map(_from_the_tallest, stock.tall_stacks))
    return Task(
        say("Where can the tall stack land?"),
        say("Count the frogs in the stack, and then count that far from it."),
        Choices(stock.tall_stacks, to_colour=True, moves=moves),
        say("Colour the frogs there."),
        [_landings(each, stock.words) for each in moves],
        needs_lines=False,
    )


def _from_the_tallest(puzzle: Stacking) -> list[Move]:
    tallest = puzzle.sizes.index(max(puzzle.sizes)) + 1
    return sorted(move for move in puzzle.moves(puzzle.start) if move.source == tallest)


def _landings(moves: list[Move], words: Words) -> str:
    pads = [move.target for move in moves]
    return words.plural("Pad {pads}.", "Pads {pads}.", len(pads), pads=words.listed(pads))


def _counting(stock: Stock) -> list[Task]:
    words, say = stock.words, stock.words.say
    jumps = (len(solution_of(each).moves) for each in stock.growing)
    counts = [words.plural("{count} jump.", "{count} jumps.", count) for count in jumps]
    asked = Task(
        say("Make one stack. How many jumps?"),
        say("There is always one jump fewer than there are frogs."),
        blanks=[say("Jumps")],
    )
    return count_then_guess(words, asked, stock.growing, counts)
