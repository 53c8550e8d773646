"""Swap for ages 9 to 13: tabulate, predict, write the rule, explain it and extend it."""

import math
from collections.abc import Mapping

from frogviz.families.shared_tasks import one_way
from frogviz.families.swapping.lesson.further import what_if
from frogviz.families.swapping.lesson.small_games import SmallGames, TeamSizes, crossings_of
from frogviz.families.tasks import Blanks, Hint, Lines, Pattern, Section, Start, Task, as_rows
from frogviz.words.language import sentences

_LARGE_TEAM, _TEAM_TO_FIND = 20, 10


def middle_sections(small: SmallGames) -> list[Section]:
    say = small.words.say
    reason = _why_so_many_jumps(small) if small.counts_jumps else why_no_fewer(small)
    further = [_unequal_teams(small), what_if(small, senior=False)]
    return [
        Section("patterns", say("Patterns"), pattern_tasks(small)),
        Section("proof", say("Explain"), [reason]),
        Section("further", say("Go further"), further, shares_page=True),
    ]


def pattern_tasks(small: SmallGames) -> list[Task]:
    """From a table to a rule: for the moves if one is known, and else for the distance."""
    say, team = small.words.say, small.new_team(4)
    played = {str(size): (size, size) for size in range(1, team)}
    question = say("Fill in the table from your games. Play any that you have not played yet.")
    table = _table(small, say("Look for a pattern"), question, say("Frogs a side"), played)
    if not small.has_formula:
        return [table, *_distance_rule(small, team)]
    return [table, _prediction(small, team), _rule(small), _use_the_rule(small)]


def _table(
    small: SmallGames, title: str, question: str, heading: str, teams: Mapping[str, TeamSizes]
) -> Task:
    """A task with a row for each pair of teams, and the columns that have a pattern."""
    say, games = small.words.say, [small.game(*each) for each in teams.values()]
    moves = [len(game.moves) for game in games]
    columns, how_far = {heading: list[object](teams)}, ""
    if small.counts_jumps:
        slides = [sum(map(game.puzzle.is_slide, game.moves)) for game in games]
        columns[say("Slides")] = [*slides]
        columns[say("Jumps")] = [every - slid for every, slid in zip(moves, slides, strict=True)]
    columns[say("Fewest moves") if small.ask_for_fewest() else say("Moves")] = [*moves]
    if not small.has_formula:
        columns[say("Distance")] = [small.distance(*each) for each in teams.values()]
        how_far = say("For the distance, add up how many places forwards each frog goes.")
    return Task(
        title,
        small.with_gaps(sentences(question, small.ask_for_fewest(), how_far)),
        "",
        Pattern(list(columns), as_rows(zip(*columns.values(), strict=True))),
        played=[game.puzzle for game in games],
    )


def _prediction(small: SmallGames, team: int) -> Task:
    say, game = small.words.say, small.game(team, team)
    hint = say("Look down the table. How much does each column go up by, each time?")
    return Task(
        say("Make a prediction"),
        say("Predict the number of moves for {team} frogs a side. Then play, to check.", team=team),
        one_way(small.words, game),
        spaces=[Blanks([say("My guess"), say("Moves")])],
        game=game,
        played=[game.puzzle],
        hints=[Hint(hint)],
    )


def _rule(small: SmallGames) -> Task:
    say, extra = small.words.say, 2 * small.rules.gaps
    hints = [say("Divide each number of moves by the number of frogs a side. What do you get?")]
    parts = ""
    if small.counts_jumps:
        hints.insert(0, say("Find one rule for the slides, and another for the jumps."))
        parts = say("That is n × n jumps and {extra} × n slides.", extra=extra)
    answer = say(
        "Add {extra} to the number of frogs a side, and multiply by the number of frogs a side:"
        " n × (n + {extra}) moves.",
        extra=extra,
    )
    return Task(
        say("Find the rule"),
        say("Write a rule for the number of moves: first in words, and then for n frogs a side."),
        sentences(answer, parts),
        spaces=[Lines(), Blanks([say("With n")], "line")],
        hints=list(map(Hint, hints)),
    )


def _use_the_rule(small: SmallGames) -> Task:
    say, large, team = small.words.say, small.new_team(_LARGE_TEAM), small.new_team(_TEAM_TO_FIND)
    many, moves = small.fewest(large, large), small.fewest(team, team)
    fields = {"large": large, "many": many, "team": team, "moves": moves}
    return Task(
        say("Use the rule"),
        say(
            "How many moves do {large} frogs a side need? How many frogs a side need {moves}"
            " moves?",
            **fields,
        ),
        say("{large} a side need {many} moves. {team} a side need {moves}.", **fields),
        spaces=[Blanks([say("Moves"), say("Frogs a side")])],
    )


def _distance_rule(small: SmallGames, team: int) -> list[Task]:
    say, gaps = small.words.say, small.rules.gaps
    prediction = Task(
        say("Make a prediction"),
        say("Predict the distance for these frogs. Then count, to check."),
        say("{distance} places.", distance=small.distance(team, team)),
        Start(small.facing(team, team), with_goal=True),
        [Blanks([say("My guess"), say("Distance")])],
    )
    rule = Task(
        say("Find the rule"),
        say(
            "Write a rule for the distance: first in words, and then for n frogs a side. Use it"
            " for {large} a side.",
            large=_LARGE_TEAM,
        ),
        say(
            "There are 2 × n frogs, and each team moves along n + {gaps} places: 2 × n ×"
            " (n + {gaps}). For {large} a side it is {distance}.",
            gaps=gaps,
            large=_LARGE_TEAM,
            distance=small.distance(_LARGE_TEAM, _LARGE_TEAM),
        ),
        spaces=[Lines(), Blanks([say("With n")], "line"), Blanks([say("Distance")])],
        hints=[Hint(say("Suppose that each team keeps its order. How far does one frog go?"))],
    )
    return [prediction, rule]


def _why_so_many_jumps(small: SmallGames) -> Task:
    say = small.words.say
    hint = say("Follow one frog’s line with your finger. Whose lines does it cross?")
    return Task(
        say("Why so many jumps?"),
        say(
            "Each line follows one frog down the page. A dot is a jump, and a square is a slide."
            " Count the dots. Why do 3 frogs against 3 need that many jumps?"
        ),
        say(
            "Each of the 3 frogs must pass each of the 3 in the other team, and a jump passes just"
            " one: 3 × 3 = 9 jumps."
        ),
        crossings_of(small.game(3, 3), small.words),
        [Blanks([say("Jumps")]), Lines(4)],
        hints=[Hint(hint)],
    )


def why_no_fewer(small: SmallGames) -> Task:
    say, distance, longest = small.words.say, small.distance(3, 3), small.rules.longest_move
    bound = math.ceil(distance / longest)
    return Task(
        say("Why no fewer?"),
        say("Why can no game with these frogs take fewer than {bound} moves?", bound=bound),
        say(
            "The frogs must go {distance} places forwards in all, and one move goes at most"
            " {longest}. So {fewer} moves are too few.",
            distance=distance,
            longest=longest,
            fewer=bound - 1,
        ),
        Start(small.facing(3, 3), with_goal=True),
        [Lines()],
        hints=[Hint(say("How far must the frogs go, in all? How far can one move take a frog?"))],
    )


def _unequal_teams(small: SmallGames) -> Task:
    say, gaps = small.words.say, small.rules.gaps
    teams = {
        say("{left} against {right}", left=left, right=right): (left, right)
        for left, right in small.unlike_challenge((1, 3), (2, 3), (2, 4), (3, 4))[:3]
    }
    question = say("Play these games. Then find a rule for the last column, for any two teams.")
    task = _table(small, say("Unequal teams"), question, say("Teams"), teams)
    times = f"{gaps} × (p + q)" if gaps > 1 else "p + q"
    answer = say("Teams of p and q need p × q + {slides} moves.", slides=times)
    if not small.has_formula:
        answer = say("Teams of p and q go 2 × p × q + {slides} places.", slides=times)
    hint = say("Try adding the sizes of the two teams, and try multiplying them.")
    return task._replace(answer=answer, spaces=[Lines(1)], hints=[Hint(hint)])
