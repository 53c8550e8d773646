"""Stacking for ages 5 to 8: colouring and counting."""

from frogviz.families.lesson import count_then_guess
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, named
from frogviz.families.tasks import Choices, Section, Task
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import Words


def junior_sections(small: SmallPuzzles) -> list[Section]:
    say = small.words.say
    return [
        Section("patterns", say("Colour"), [_colouring(small)]),
        Section("further", say("Count"), _counting(small)),
    ]


def _colouring(small: SmallPuzzles) -> Task:
    say, puzzles = small.words.say, list(map(named, small.tall_stacks))
    moves = list(map(_from_the_tallest, puzzles))
    return Task(
        say("The tall stack"),
        say("Where can the tall stack land?"),
        say("Count the frogs in the stack, and then count that far from it."),
        Choices(puzzles, to_colour=True, moves=moves),
        on_paper=say("Colour the frogs there."),
        points=[_landings(each, small.words) for each in moves],
    )


def _from_the_tallest(puzzle: Stacking) -> list[Move]:
    tallest = puzzle.sizes.index(max(puzzle.sizes)) + 1
    return sorted(move for move in puzzle.moves(puzzle.start) if move.source == tallest)


def _landings(moves: list[Move], words: Words) -> str:
    pads = [move.target for move in moves]
    return words.plural("Pad {pads}.", "Pads {pads}.", len(pads), pads=words.listed(pads))


def _counting(small: SmallPuzzles) -> list[Task]:
    say = small.words.say
    fresh = [each for each in small.unlike_challenge(small.to_count) if each != small.warm_up]
    games = list(map(solution_of, fresh[:4]))
    pattern = say("There is always one move fewer than there are frogs.")
    return count_then_guess(small.words, say("Make one stack. How many moves?"), games, pattern)
