"""Swap for ages 5 to 8: colouring and counting."""

from frogviz.families.lesson import count_then_guess
from frogviz.families.lesson_pictures import comic_strip, uncoloured
from frogviz.families.swapping.patterns import tally
from frogviz.families.tasks import Picture, Section, Task
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import swap
from frogviz.words.language import Words


def junior_sections(puzzle: Swap, words: Words) -> list[Section]:
    return [
        Section("patterns", words.say("Colour"), _colouring(puzzle, words)),
        Section("further", words.say("Count"), _counting(words)),
    ]


def _colouring(puzzle: Swap, words: Words) -> list[Task]:
    say, teams = words.say, (2, 1) if puzzle.teams == (2, 2) else (2, 2)
    game = solution_of(swap(*teams))
    alt = say("A whole game, move by move.")
    colour = Task(
        say("Colour the frogs that go →."),
        say("They pass the other team one by one, and end on the right."),
        Picture(lambda kit: comic_strip(uncoloured(kit), game), alt),
        say("Copy each move with counters."),
        worked=Picture(lambda kit: comic_strip(kit, game, 3), alt),
        needs_lines=False,
        played=[game.puzzle],
        paper_only=True,
    )
    count = Task(
        say("Count the arrows."),
        say("{jumps} jumps and {slides} slides, so {moves} moves.", **tally(*teams)._asdict()),
        blanks=[say("Jumps"), say("Slides"), say("Moves")],
        needs_lines=False,
        paper_only=True,
    )
    return [colour, count]


def _counting(words: Words) -> list[Task]:
    say, rows = words.say, [swap(1, others) for others in range(1, 5)]
    moves = (len(solution_of(row).moves) for row in rows)
    counts = [words.plural("{count} move.", "{count} moves.", count) for count in moves]
    asked = Task(
        say("Swap the frogs. How many moves?"),
        say("Each extra frog adds two moves: one jump and one slide."),
        blanks=[say("Moves")],
    )
    return count_then_guess(words, asked, rows, counts)
