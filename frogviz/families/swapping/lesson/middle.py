"""Swap for ages 9 to 13: the run code, a table and a prediction."""

from frogviz.families.shared_tasks import game_task
from frogviz.families.swapping.lesson.further import board_tasks, the_fewest, what_if
from frogviz.families.swapping.lesson.junior import jumps_and_slides
from frogviz.families.swapping.lesson.small_games import SmallGames, tally
from frogviz.families.swapping.wording import team_fields
from frogviz.families.tasks import NO_BREAK, Blanks, Lines, Pattern, Section, Task, as_rows
from frogviz.notation.writing import Run, runs_of, write_letters
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.starts import swap
from frogviz.words.language import Words, sentences

_TEAMS_PLAYED = range(1, 5)


def middle_sections(small: SmallGames) -> list[Section]:
    words, say = small.words, small.words.say
    # Under house rules a team may have two moves, so a run code would not name a game.
    if small.are_usual:
        patterns = [_runs(words), _table(small), _predict(words)]
    else:
        patterns = fewest_moves_tasks(small)
    further = [_unequal_teams(small), *board_tasks(small)[:1], what_if(small, senior=False)]
    return [
        Section("patterns", say("Patterns"), patterns),
        Section("further", say("Go further"), further),
    ]


def _code(runs: list[Run]) -> str:
    return "-".join(str(run.length) for run in runs)


def _code_for(team: int) -> str:
    game = solution_of(swap(team))
    return _code(runs_of(game.puzzle, game.moves))


def _runs(words: Words) -> Task:
    left, right = Team
    worked = [Run(left, 4), Run(right, 1), Run(left, 2)]
    asked = [Run(right, 2), Run(left, 3), Run(right, 1), Run(left, 2)]
    example, letters = (
        write_letters(runs, words.naming).replace(" ", NO_BREAK) for runs in (worked, asked)
    )
    question = words.say(
        "A run is all the moves that one team makes before the other team moves. A run code gives"
        " the length of each run, so {shown} has the run code {code}. What is the run code of"
        " {asked}?",
        shown=example,
        code=_code(worked),
        asked=letters,
    )
    answer = words.say("{moves} has the run code {code}.", moves=letters, code=_code(asked))
    return Task(words.say("Run code"), question, answer, spaces=[Lines(1)])


def _table(small: SmallGames) -> Task:
    say = small.words.say
    header = say("Frogs a side"), say("Moves"), say("Jumps"), say("Slides"), say("Run code")
    rows = as_rows((team, *tally(team)[:3], _code_for(team)) for team in _TEAMS_PLAYED)
    return Task(
        say("Look for a pattern"),
        say("Play these games, and fill in the table. What patterns can you see?"),
        say("With n a side there are n × n jumps and 2 × n slides: n × (n + 2) moves."),
        Pattern(header, rows, [1.3, 1, 1, 1, 2.4]),
        [Lines()],
        played=[small.game(team, team).puzzle for team in _TEAMS_PLAYED],
    )


def _predict(words: Words) -> Task:
    say = words.say
    return Task(
        say("Make a prediction"),
        say("Predict the moves and the run code for 5 frogs a side. How many moves for 20 a side?"),
        say(
            "5 a side: {five} moves, run code {code}. 20 a side: {twenty} moves.",
            five=tally(5).moves,
            code=_code_for(5),
            twenty=tally(20).moves,
        ),
        spaces=[
            Blanks([say("{team} a side", team=team) for team in (5, 20)]),
            Lines(1),
        ],
        on_paper=say("Write the run code on the line."),
    )


def fewest_moves_tasks(small: SmallGames) -> list[Task]:
    """A table and a prediction, which hold under any house rules."""
    words, say, gaps = small.words, small.words.say, small.rules.gaps
    played = [small.game(team, team) for team in (1, 2, 3)]
    last = small.game(*small.unlike_challenge((4, 4), (5, 5))[0])
    finding = say(
        "With n a side, the fewest is n × (n + {twice_the_gaps}) moves.", twice_the_gaps=2 * gaps
    )
    if small.rules.has_shortcuts:
        finding = say("These were found by trying every way. The usual formula does not hold.")
    question = words.plural(
        "Play these games with one gap. What is the fewest moves that you can take?",
        "Play these games with {count} gaps. What is the fewest moves that you can take?",
        gaps,
    )
    rows = as_rows((team, len(game.moves)) for team, game in enumerate(played, 1))
    table = Task(
        say("Look for a pattern"),
        sentences(question, say("What patterns can you see?")),
        finding,
        Pattern([say("Frogs a side"), say("Fewest moves")], rows),
        [Lines()],
        played=[game.puzzle for game in played],
    )
    prediction = game_task(
        last,
        say("Make a prediction"),
        say("Predict the fewest moves for these frogs, and then try."),
        the_fewest(words, last),
        [Blanks([say("My guess"), say("Moves")])],
    )
    return [table, prediction]


def _unequal_teams(small: SmallGames) -> Task:
    words, say = small.words, small.words.say
    lefts, rights = small.unlike_challenge((2, 4), (3, 4))[0]
    game = small.game(lefts, rights)
    question, answer = say("Swap these frogs in as few moves as you can."), the_fewest(words, game)
    spaces: list[Blanks | Lines] = [Blanks([say("Moves")])]
    if small.have_usual_counts:
        question = say(
            "Try {lefts} {left} frogs against {rights} {right} frogs. Count the jumps and the"
            " slides, and find a rule for any two teams.",
            lefts=lefts,
            rights=rights,
            **team_fields(words),
        )
        question = sentences(question, small.ask_for_fewest())
        rule = say("Teams of p and q take p × q jumps and p + q slides.")
        answer = sentences(jumps_and_slides(game, words), rule)
        spaces = [Blanks([say("Jumps"), say("Slides")]), Lines(1)]
    return game_task(game, say("Unequal teams"), question, answer, spaces, with_goal=False)
