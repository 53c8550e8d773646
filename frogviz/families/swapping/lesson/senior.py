"""Swap for ages 14 and over: the nth term, unequal teams, and a proof."""

from frogviz.families.swapping.crossings import crossings
from frogviz.families.swapping.lesson.boards import board_tasks
from frogviz.families.swapping.patterns import tally
from frogviz.families.tasks import Pattern, Picture, Section, Task, cells, differences
from frogviz.figures.diagrams.layout import Layout
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import swap
from frogviz.words.language import Words

_TEAMS_PLAYED = range(1, 5)


def senior_sections(puzzle: Swap, words: Words) -> list[Section]:
    say = words.say
    return [
        Section("patterns", say("Patterns"), [*_nth_term(words), _unequal_teams(words)]),
        Section("proof", say("Prove it"), _proof(puzzle, words)),
        Section("further", say("Go further"), board_tasks(puzzle, words)),
    ]


def _nth_term(words: Words) -> list[Task]:
    say = words.say
    moves = [tally(team).moves for team in _TEAMS_PLAYED]
    first = differences(moves)
    columns = _TEAMS_PLAYED, moves, ["–", *first], ["–", "–", *differences(first)]
    header = say("Frogs a side, n"), say("Moves"), say("First difference"), say("Second difference")
    table = Task(
        say("Find the number of moves for each size of team, and then the differences."),
        say("The second difference is always 2, so the sequence is quadratic, and starts with n²."),
        Pattern(header, cells(zip(*columns, strict=True))),
        needs_lines=False,
        played=[swap(team) for team in _TEAMS_PLAYED],
    )
    term = Task(
        say("Find the nth term. How many moves would 20 frogs a side take?"),
        say(
            "Taking away n² leaves 2n, so the nth term is n² + 2n, or n(n + 2). For 20 a side it"
            " is {moves}.",
            moves=tally(20).moves,
        ),
    )
    return [table, term]


def _unequal_teams(words: Words) -> Task:
    say = words.say
    rows = cells((f"a = {a}", *(tally(a, b).moves for b in _TEAMS_PLAYED)) for a in _TEAMS_PLAYED)
    return Task(
        say(
            "Now a frogs face b frogs. Fill in the number of moves, using symmetry to save work."
            " Find a formula."
        ),
        say("The formula is ab + a + b, or (a + 1)(b + 1) − 1."),
        Pattern([say("Moves"), *(f"b = {b}" for b in _TEAMS_PLAYED)], rows),
        played=[swap(_TEAMS_PLAYED[-1])],
    )


def _proof(puzzle: Swap, words: Words) -> list[Task]:
    say = words.say
    a, b = (2, 4) if puzzle.teams in ((3, 4), (4, 3)) else (3, 4)
    game, layout = solution_of(swap(a, b)), Layout(down=True, bare=True, aspect=1.1)
    figure = Picture(
        lambda kit: crossings(kit, game, layout),
        say(
            "Each frog’s path through a game, with a dot for each jump and a square for each slide."
        ),
    )
    return [
        Task(
            say(
                "Each line follows one frog down the page. A dot is a jump, and a square is a"
                " slide. Count the dots. Why must teams of a and b make exactly ab jumps?"
            ),
            say(
                "There are {jumps} dots. Each frog must pass each frog of the other team, only a"
                " jump does that, and no frog goes back: one jump for each of the ab pairs.",
                jumps=tally(a, b).jumps,
            ),
            figure,
        ),
        Task(
            say(
                "How many places does each of the a frogs travel? And each of the b frogs? Add up"
                " the distance for all the frogs."
            ),
            say(
                "Frogs of one team keep their order, so each of the a frogs travels b + 1 places,"
                " and each of the b frogs a + 1. In all, a(b + 1) + b(a + 1) = 2ab + a + b."
            ),
        ),
        Task(
            say(
                "How much of that distance do the jumps cover? Deduce the number of slides, and"
                " prove both of your formulas."
            ),
            say(
                "Each jump covers 2 places, or 2ab in all. The other a + b places are slides. So"
                " every solution has ab + a + b moves, which is n(n + 2) when a = b = n."
            ),
        ),
    ]
