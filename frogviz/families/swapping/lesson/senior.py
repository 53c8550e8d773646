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
    boards = [task._replace(worked_in_key=False) for task in board_tasks(puzzle, words)]
    return [
        Section("patterns", say("Patterns"), [*_nth_term(words), _unequal_teams(words)]),
        Section("proof", say("Prove it"), _proof(puzzle, words)),
        Section("further", say("Go further"), boards),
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
    rows = cells((f"p = {p}", *(tally(p, q).moves for q in _TEAMS_PLAYED)) for p in _TEAMS_PLAYED)
    return Task(
        say(
            "Now p frogs face q frogs. Fill in the number of moves, using symmetry to save work."
            " Find a formula."
        ),
        say("The formula is pq + p + q, or (p + 1)(q + 1) − 1."),
        Pattern([say("Moves"), *(f"q = {q}" for q in _TEAMS_PLAYED)], rows),
        played=[swap(_TEAMS_PLAYED[-1])],
    )


def _proof(puzzle: Swap, words: Words) -> list[Task]:
    say = words.say
    p, q = (2, 4) if puzzle.teams in ((3, 4), (4, 3)) else (3, 4)
    game, layout = solution_of(swap(p, q)), Layout(down=True, bare=True, aspect=1.1)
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
                " slide. Count the dots. Why must teams of p and q make exactly pq jumps?"
            ),
            say(
                "There are {jumps} dots. Each frog must pass each frog of the other team, only a"
                " jump does that, and no frog goes back: one jump for each of the pq pairs.",
                jumps=tally(p, q).jumps,
            ),
            figure,
        ),
        Task(
            say(
                "How many places does each of the p frogs travel? And each of the q frogs? Add up"
                " the distance for all the frogs."
            ),
            say(
                "Frogs of one team keep their order, so each of the p frogs travels q + 1 places,"
                " and each of the q frogs p + 1. In all, p(q + 1) + q(p + 1) = 2pq + p + q."
            ),
        ),
        Task(
            say(
                "How much of that distance do the jumps cover? Deduce the number of slides, and"
                " prove both of your formulas."
            ),
            say(
                "Each jump covers 2 places, or 2pq in all. The other p + q places are slides. So"
                " every solution has pq + p + q moves, which is n(n + 2) when p = q = n."
            ),
        ),
    ]
