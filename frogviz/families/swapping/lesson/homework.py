"""Swap's short questions. A formula is used only under rules that are known to keep it."""

from itertools import combinations, product

from frogviz.families.homework import NUMBERS, PictureQuestions, Variants, number_task, some_of
from frogviz.families.shared_tasks import yes_or_no
from frogviz.families.swapping.lesson.small_games import SmallGames
from frogviz.families.swapping.wording import SwapWording
from frogviz.families.tasks import Lines, Task
from frogviz.puzzles.swapping.starts import grid
from frogviz.words.language import sentences

_MOST_FROGS_PICTURED, _MOST_PLACES_PICTURED = 7, 9
_LARGEST_FACTOR = 12


def short_questions(small: SmallGames, level: str, difficulty: str) -> list[Variants]:
    numbers, pictures = NUMBERS[difficulty], _pictures(small)
    about_pictures = [pictures.next_move(), pictures.moves_to_go(), pictures.choice_of_moves()]
    if level == "junior":
        return [_one_against_many(small), pictures.allowed(), *about_pictures[1:]]
    if not small.has_formula:
        return [[_distance(small, team) for team in numbers], *about_pictures]
    # Each question has its own sizes of team, so that none answers another.
    middle = len(numbers) // 2
    near_misses, backwards, forwards = numbers[:middle:2], numbers[1:middle:2], numbers[middle:]
    unequal = some_of(combinations(range(3, min(numbers.stop // 2, _LARGEST_FACTOR) + 1), 2))
    asks_jumps = small.counts_jumps and level != "senior"
    return [
        [_needed(small, team, team) for team in forwards],
        next(filter(None, about_pictures)),
        [_needed(small, *teams, only_jumps=asks_jumps) for teams in unequal],
        [_backwards(small, team) for team in backwards],
        [_exactly(small, team, extra) for team in near_misses for extra in (0, 1)],
    ]


def _pictures(small: SmallGames) -> PictureQuestions:
    most = min(_MOST_FROGS_PICTURED, _MOST_PLACES_PICTURED - small.rules.gaps)
    teams = product(range(2, 5), repeat=2)
    rows = [small.facing(left, right) for left, right in teams if left + right <= most]
    wording = SwapWording(small.puzzle, small.words)
    return PictureQuestions(rows if small.puzzle.is_row else [grid(3)], wording)


def _one_against_many(small: SmallGames) -> Variants:
    say = small.words.say
    return [
        number_task(
            say("One against many"),
            say(
                "One frog against 2 takes {two} moves, against 3 it takes {three}, and against 4"
                " it takes {four}. How many against {others}?",
                two=small.fewest(1, 2),
                three=small.fewest(1, 3),
                four=small.fewest(1, 4),
                others=others,
            ),
            say("Moves"),
            small.fewest(1, others),
        )
        for others in range(8, 16)
        if small.has_formula
    ]


def _needed(small: SmallGames, left: int, right: int, *, only_jumps: bool = False) -> Task:
    say, teams = small.words.say, {"left": left, "right": right}
    title = say("Equal teams") if left == right else say("Unequal teams")
    if only_jumps:
        question = say(
            "{left} frogs face {right} in a row. How many jumps do they need to change ends?",
            **teams,
        )
        return number_task(title, question, say("Jumps"), left * right, f"{left} × {right}")
    question = say(
        "{left} frogs face {right} in a row. How many moves do they need to change ends?", **teams
    )
    moves = small.fewest(left, right)
    working = f"{left} × {right} + {moves - left * right}"
    return number_task(title, small.with_gaps(question), say("Moves"), moves, working)


def _distance(small: SmallGames, team: int) -> Task:
    say = small.words.say
    question = say("With {team} frogs a side, how far forwards must they go, in all?", team=team)
    return number_task(
        say("Distance"),
        small.with_gaps(question),
        say("Places"),
        small.distance(team, team),
        f"2 × {team} × {team + small.rules.gaps}",
    )


def _backwards(small: SmallGames, team: int) -> Task:
    say, moves = small.words.say, small.fewest(team, team)
    question = say("Two equal teams need {moves} moves. How many frogs a side?", moves=moves)
    task = number_task(say("Backwards"), small.with_gaps(question), say("Frogs a side"), team)
    return task._replace(answer=_worked(small, team))


def _exactly(small: SmallGames, team: int, extra: int) -> Task:
    say, moves = small.words.say, small.fewest(team, team) + extra
    question = say("Do any two equal teams need exactly {moves} moves?", moves=moves)
    answer = sentences(say("Yes."), _worked(small, team))
    if extra:
        answer = sentences(say("No."), _worked(small, team), _worked(small, team + 1))
    spaces, short = [yes_or_no(small.words)], say("No") if extra else say("Yes")
    return Task(
        say("Possible or not?"), small.with_gaps(question), answer, None, spaces, short=short
    )


def _worked(small: SmallGames, team: int) -> str:
    return small.words.say(
        "{team} a side: {team} × {other} = {moves} moves.",
        team=team,
        other=team + 2 * small.rules.gaps,
        moves=small.fewest(team, team),
    )


def to_explain(small: SmallGames, level: str) -> Task:
    say = small.words.say
    if level == "junior":
        question = say("Tell someone at home: how is a jump different from a slide?")
        answer = say("A slide goes to the next pad. A jump goes over frogs, so it goes further.")
        return Task(say("Explain"), question, answer)
    if small.counts_jumps:
        question = say("Explain how you can know the number of jumps without playing.")
        answer = say(
            "Every frog must pass every frog of the other team, and a jump passes just one. So"
            " multiply the sizes of the teams."
        )
    else:
        question = say("Explain how you can know how far the frogs must go without playing.")
        answer = say(
            "Each team moves along by the number of gaps plus the size of the other team. Multiply"
            " that by its own size, and add the two teams."
        )
    return Task(say("Explain"), question, answer, spaces=[Lines()])
