"""Swap for ages 14 and over: the nth term, unequal teams, and a proof."""

from frogviz.families.shared_tasks import difference_table
from frogviz.families.swapping.lesson.further import board_tasks, what_if
from frogviz.families.swapping.lesson.middle import pattern_tasks, why_no_fewer
from frogviz.families.swapping.lesson.small_games import SmallGames, crossings_of
from frogviz.families.tasks import Blanks, Hint, Lines, Pattern, Section, Task, as_rows
from frogviz.words.language import sentences

_TEAMS_PLAYED = range(1, 5)


def senior_sections(small: SmallGames) -> list[Section]:
    say = small.words.say
    if small.has_formula and small.rules.gaps == 1:
        patterns = [*_nth_term(small), _unequal_teams(small)]
    else:
        patterns = pattern_tasks(small)
    proof = _count_by_crossings(small) if small.are_usual else _lower_bound(small)
    return [
        Section("patterns", say("Patterns"), patterns),
        Section("proof", say("Prove it"), proof),
        Section("further", say("Go further"), [*board_tasks(small), what_if(small, senior=True)]),
    ]


def _nth_term(small: SmallGames) -> list[Task]:
    say, large = small.words.say, small.new_team(20)
    moves = {team: small.fewest(team, team) for team in _TEAMS_PLAYED}
    table = Task(
        say("Differences"),
        sentences(
            say("Find the number of moves for each size of team, and then the differences."),
            small.ask_for_fewest(),
        ),
        say("The second difference is always 2, so the sequence is quadratic."),
        difference_table((say("Frogs a side, n"), say("Moves")), moves, small.words),
        played=[small.facing(team, team) for team in _TEAMS_PLAYED],
    )
    term = Task(
        say("The nth term"),
        say("Find the nth term. How many moves would {team} frogs a side take?", team=large),
        say(
            "Taking away n² leaves 2n, so the nth term is n² + 2n, or n(n + 2). For {team} a side"
            " it is {moves}.",
            team=large,
            moves=small.fewest(large, large),
        ),
        spaces=[Lines(), Blanks([say("Moves")])],
        hints=[Hint(say("Compare the sequence with the square numbers."))],
    )
    return [table, term]


def _unequal_teams(small: SmallGames) -> Task:
    say, largest = small.words.say, _TEAMS_PLAYED[-1]
    rows = as_rows(
        (f"p = {p}", *(small.fewest(p, q) for q in _TEAMS_PLAYED)) for p in _TEAMS_PLAYED
    )
    return Task(
        say("Unequal teams"),
        sentences(
            say(
                "Now p frogs face q frogs. Fill in the number of moves, using symmetry to save"
                " work. Find a formula."
            ),
            small.ask_for_fewest(),
        ),
        say("The formula is pq + p + q, or (p + 1) × (q + 1) − 1."),
        Pattern([say("Moves"), *(f"q = {q}" for q in _TEAMS_PLAYED)], rows),
        [Lines(1)],
        played=[small.facing(largest, largest)],
        hints=[Hint(say("Try adding the sizes of the two teams, and try multiplying them."))],
    )


def _count_by_crossings(small: SmallGames) -> list[Task]:
    """Three tasks that prove the formula. The teams in their figure are in neither table."""
    say, (p, q) = small.words.say, small.unlike_challenge((3, 5), (2, 5))[0]
    return [
        Task(
            say("Count the jumps"),
            say(
                "Each line follows one frog down the page. A dot is a jump, and a square is a"
                " slide. Count the dots. How many jumps must teams of p and q make, and why?"
            ),
            say(
                "There are {jumps} dots. Each frog must pass each frog of the other team, only a"
                " jump does that, and no frog goes back: one jump for each of the pq pairs.",
                jumps=p * q,
            ),
            crossings_of(small.game(p, q), small.words),
            [Blanks([say("Jumps")]), Lines()],
            hints=[
                Hint(say("Follow one frog’s line with your finger. Whose lines does it cross?"))
            ],
        ),
        Task(
            say("Add up the distance"),
            say(
                "How many places does each of the p frogs travel? And each of the q frogs? Add up"
                " the distance for all the frogs."
            ),
            say(
                "Frogs of one team keep their order, so each of the p frogs travels q + 1 places,"
                " and each of the q frogs p + 1. In all, p(q + 1) + q(p + 1) = 2pq + p + q."
            ),
            spaces=[Lines(3)],
            hints=[Hint(say("Suppose that each team keeps its order. How far does one frog go?"))],
        ),
        Task(
            say("Count the slides"),
            say(
                "How much of that distance do the jumps cover? Deduce the number of slides, and"
                " prove both of your formulas."
            ),
            say(
                "Each jump covers 2 places, or 2pq in all. The other p + q places are slides. So"
                " every solution has pq + p + q moves, which is n(n + 2) when p = q = n."
            ),
            spaces=[Lines(4)],
        ),
    ]


def _lower_bound(small: SmallGames) -> list[Task]:
    """An argument from distance alone, which holds under any house rules."""
    say, bound = small.words.say, why_no_fewer(small)
    if not small.has_formula:
        return [bound]  # The patterns were about the distance.
    distance = Task(
        say("Add up the distance"),
        say(
            "Add up how far forwards these frogs must go, in all. Does it matter which frog"
            " ends where? Now do the same for n frogs a side."
        ),
        say(
            "{distance} places. The total for a team depends only on the pads that it starts"
            " and ends on. For n a side it is 2n(n + {gaps}).",
            distance=small.distance(3, 3),
            gaps=small.rules.gaps,
        ),
        bound.shows,
        [Lines(4)],
    )
    return [distance, bound]
