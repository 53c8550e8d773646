"""Stacking for ages 5 to 8: colouring and counting."""

from frogviz.families.shared_tasks import count_then_guess
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, puzzle_named
from frogviz.families.tasks import ChoiceItem, Choices, Section, Snapshot, Task
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.words.language import Words


def junior_sections(small: SmallPuzzles) -> list[Section]:
    say = small.words.say
    return [
        Section("patterns", say("Colour"), [_colouring(small)]),
        Section("further", say("Count"), _counting(small)),
    ]


def _colouring(small: SmallPuzzles) -> Task:
    say = small.words.say
    choices = [landings(puzzle_named(name), small.words) for name in small.tall_stacks]
    return Task(
        say("The tall stack"),
        say("Where can the tall stack land?"),
        say("Count the frogs in the stack, and then count that far from it."),
        Choices(choices, to_colour=True),
        on_paper=say("Colour the frogs there."),
    )


def tall_stacks_moves(puzzle: Puzzle) -> list[Move]:
    """The moves of the stack that is taller than all the others, if there is one."""
    sizes = {pad: stack.size for pad, stack in puzzle.pieces(puzzle.start).items()}
    tallest = [pad for pad in sizes if sizes[pad] == max(sizes.values())]
    return sorted(move for move in puzzle.moves(puzzle.start) if [move.source] == tallest)


def landings(puzzle: Puzzle, words: Words) -> ChoiceItem:
    """A choice that is answered by the pads on which its tallest stack can land."""
    moves = tall_stacks_moves(puzzle)
    pads = [move.target for move in moves]
    answer = words.plural("Pad {pads}.", "Pads {pads}.", len(pads), pads=words.list_of(pads))
    return ChoiceItem(puzzle, answer, on_slide=Snapshot(Game(puzzle), moves))


def _counting(small: SmallPuzzles) -> list[Task]:
    say = small.words.say
    fresh = [each for each in small.unlike_challenge(small.to_count) if each != small.warm_up]
    games = list(map(solution_of, fresh[:4]))
    pattern = say("There is always one move fewer than there are frogs.")
    return count_then_guess(small.words, say("Make one stack. How many moves?"), games, pattern)
