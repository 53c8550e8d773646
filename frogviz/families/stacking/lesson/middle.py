"""Stacking for ages 9 to 13: where it can end, what is impossible, and the queen."""

from dataclasses import replace

from frogviz.families.lesson import one_way
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.lesson.small_puzzles import Stock
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Choices, Pattern, Picture, Section, Start, Task, cells
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import solution_of, solve
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import sentences

_MOST_PLACES_TRIED = 14


def middle_sections(stock: Stock) -> list[Section]:
    say = stock.words.say
    return [
        Section("patterns", say("Patterns"), [last_pads(stock), _impossible(stock), _table(stock)]),
        Section("further", say("Go further"), [stock.prediction(), queen(stock)]),
    ]


def _final_pads(puzzle: Stacking) -> list[int]:
    return [pad for pad, works in puzzle.final_pads(Budget()).items() if works]


def last_pads(stock: Stock) -> Task:
    """Of the challenge itself, unless it is trivial, too long, or this would tell on it."""
    say, puzzle = stock.words.say, replace(stock.puzzle, target=None, top=None)
    if puzzle.most_moves < 2 or puzzle.board.size > _MOST_PLACES_TRIED or not solve(puzzle):
        puzzle = stock.uneven
    answer = StackingWording(puzzle, stock.words).can_finish_on(_final_pads(puzzle))
    return Task(
        say("On which pads could the last stack be?"),
        answer,
        Start(puzzle),
        say("Circle each one that works."),
        worked=Picture(
            lambda kit: StackingArtist(puzzle, kit).targets(puzzle.final_pads(Budget()), True),
            answer,
        ),
        worked_in_key=False,
        played=[puzzle],
    )


def _impossible(stock: Stock) -> Task:
    words, say = stock.words, stock.words.say
    games = [solve(puzzle) for puzzle in stock.mixed]
    toads = [say("Toad on pad {pad}", pad=each.target) for each in stock.mixed if each.target]
    rule = say("The lazy toad never moves.") if toads else ""
    return Task(
        sentences(rule, say("Which of these are impossible?")),
        say("Other correct moves may exist."),
        Choices(stock.mixed, notes=toads),
        say("Cross them out."),
        [one_way(words, game) if game else say("Impossible.") for game in games],
        needs_lines=False,
        played=stock.mixed,
    )


def _table(stock: Stock) -> Task:
    say, (question, finding) = stock.words.say, stock.about_growing()
    rows = cells(
        (sum(each.sizes), len(solution_of(each).moves), ", ".join(map(str, _final_pads(each))))
        for each in stock.growing
    )
    return Task(
        sentences(question, say("What patterns can you see?")),
        sentences(say("Every jump leaves one stack fewer, so n frogs take n − 1 jumps."), finding),
        Pattern([say("Frogs"), say("Jumps"), say("Pads that can be last")], rows, [1, 1, 3]),
        played=stock.growing,
    )


def queen(stock: Stock) -> Task:
    say = stock.words.say
    puzzle = next(each for each in stock.queens if each.name != stock.puzzle.name)
    game = solution_of(puzzle)
    answer = sentences(
        say("Nobody may land on her, and her stack must arrive last."), one_way(stock.words, game)
    )
    return Task(
        say(
            "The frog on pad {pad} is the queen. Gather the frogs with her on top.", pad=puzzle.top
        ),
        answer,
        Start(puzzle),
        worked=Picture(lambda kit: StackingArtist(puzzle, kit).tree(game), answer),
        played=[puzzle],
    )
