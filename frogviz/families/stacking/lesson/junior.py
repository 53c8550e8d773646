"""Stacking for ages 5 to 8: colouring and counting."""

from frogviz.families.shared_tasks import count_then_guess
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, puzzle_named
from frogviz.families.tasks import ChoiceItem, Choices, Section, Snapshot, Task
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import Words


def junior_sections(small: SmallPuzzles) -> list[Section]:
    say = small.words.say
    return [
        Section("patterns", say("Colour"), [_colouring(small)]),
        Section("further", say("Count"), _counting(small)),
    ]


def _colouring(small: SmallPuzzles) -> Task:
    say = small.words.say
    choices = [_landings(puzzle_named(name), small.words) for name in small.tall_stacks]
    return Task(
        say("The tall stack"),
        say("Where can the tall stack land?"),
        say("Count the frogs in the stack, and then count that far from it."),
        Choices(choices, to_colour=True),
        on_paper=say("Colour the frogs there."),
    )


def _landings(puzzle: Stacking, words: Words) -> ChoiceItem:
    """A choice that is answered by the pads on which its tallest stack can land."""
    tallest = puzzle.sizes.index(max(puzzle.sizes)) + 1
    moves = sorted(move for move in puzzle.moves(puzzle.start) if move.source == tallest)
    pads = [move.target for move in moves]
    answer = words.plural("Pad {pads}.", "Pads {pads}.", len(pads), pads=words.list_of(pads))
    return ChoiceItem(puzzle, answer, on_slide=Snapshot(Game(puzzle), moves))


def _counting(small: SmallPuzzles) -> list[Task]:
    say = small.words.say
    fresh = [each for each in small.unlike_challenge(small.to_count) if each != small.warm_up]
    games = list(map(solution_of, fresh[:4]))
    pattern = say("There is always one move fewer than there are frogs.")
    return count_then_guess(small.words, say("Make one stack. How many moves?"), games, pattern)
