"""Swap for ages 9 to 13: the run code, a table and a prediction."""

from frogviz.families.swapping.lesson.boards import board_tasks
from frogviz.families.swapping.patterns import tally
from frogviz.families.swapping.wording import team_fields
from frogviz.families.tasks import Pattern, Section, Start, Task, cells
from frogviz.notation.writing import Run, runs_of, write_letters
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import swap
from frogviz.words.language import Words, sentences

_TEAMS_PLAYED = range(1, 5)


def middle_sections(puzzle: Swap, words: Words) -> list[Section]:
    further = [_unequal_teams(puzzle, words), board_tasks(puzzle, words)[0]]
    return [
        Section("patterns", words.say("Patterns"), [_runs(words), _table(words), _predict(words)]),
        Section("further", words.say("Go further"), further),
    ]


def _code(runs: list[Run]) -> str:
    """With spaces, as it is explained."""
    return " ".join(str(run.length) for run in runs)


def _code_for(team: int) -> str:
    game = solution_of(swap(team))
    return _code(runs_of(game.puzzle, game.moves))


def _runs(words: Words) -> Task:
    left, right = Team
    shown = [Run(left, 4), Run(right, 1), Run(left, 2)]
    asked = [Run(right, 2), Run(left, 3), Run(right, 1), Run(left, 2)]
    question = words.say(
        "A run is all the moves that one team makes before the other team moves. A run code gives"
        " the length of each run, so {shown} has the run code {code}. What is the run code of"
        " {asked}?",
        shown=write_letters(shown, words.naming),
        code=_code(shown),
        asked=write_letters(asked, words.naming),
    )
    return Task(question, f"{_code(asked)}.", blanks=[words.say("Run code")], needs_lines=False)


def _table(words: Words) -> Task:
    say = words.say
    header = say("Frogs a side"), say("Moves"), say("Jumps"), say("Slides"), say("Run code")
    rows = cells((team, *tally(team)[:3], _code_for(team)) for team in _TEAMS_PLAYED)
    return Task(
        say("Play these games, and fill in the table. What patterns can you see?"),
        say("With n a side there are n × n jumps and 2 × n slides: n × (n + 2) moves."),
        Pattern(header, rows, [1.3, 1, 1, 1, 2.4]),
        played=[swap(team) for team in _TEAMS_PLAYED],
    )


def _predict(words: Words) -> Task:
    return Task(
        words.say(
            "Predict the moves and the run code for 5 frogs a side. How many moves for 20 a side?"
        ),
        words.say(
            "5 a side: {five} moves, run code {code}. 20 a side: {twenty} moves.",
            five=tally(5).moves,
            code=_code_for(5),
            twenty=tally(20).moves,
        ),
    )


def _unequal_teams(puzzle: Swap, words: Words) -> Task:
    say = words.say
    lefts, rights = (3, 4) if puzzle.teams in ((2, 4), (4, 2)) else (2, 4)
    question = say(
        "Try {lefts} {left} frogs against {rights} {right} frogs. Count the jumps and the slides,"
        " and find a rule for any two teams.",
        lefts=lefts,
        rights=rights,
        **team_fields(words),
    )
    answer = sentences(
        say(
            "{jumps} jumps and {slides} slides, so {moves} moves.", **tally(lefts, rights)._asdict()
        ),
        say("Teams of p and q take p × q jumps and p + q slides."),
    )
    return Task(question, answer, Start(swap(lefts, rights)), played=[swap(lefts, rights)])
