"""Stacking for ages 9 to 13: where it can end, what is impossible, and a change of rule."""

from dataclasses import replace

from frogviz.families.shared_tasks import boxes_for_game, game_task, one_way, yes_or_no
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, puzzle_named, tree_of
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import (
    ChoiceItem,
    Choices,
    Illustration,
    Lines,
    Pattern,
    Section,
    Start,
    Task,
    as_rows,
)
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import solution_of, solve
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import sentences

_PUZZLES_TO_SORT = 6


def middle_sections(small: SmallPuzzles) -> list[Section]:
    say = small.words.say
    patterns = [last_pads(small), _possible_or_not(small), _table(small)]
    return [
        Section("patterns", say("Patterns"), patterns),
        Section("further", say("Go further"), [small.prediction(), what_if(small)]),
    ]


def _final_pads(puzzle: Stacking) -> list[int]:
    return [pad for pad, works in puzzle.final_pads(Budget()).items() if works]


def last_pads(small: SmallPuzzles) -> Task:
    say, puzzle = small.words.say, small.unlike_challenge(small.uneven)[0]
    answer = StackingWording(puzzle, small.words).can_finish_on(_final_pads(puzzle))
    return Task(
        say("The last pad"),
        say("On which pads could the last stack be?"),
        answer,
        Start(puzzle),
        on_paper=say("Circle each one that works."),
        on_slide=Illustration(
            lambda kit: StackingArtist(puzzle, kit).targets(puzzle.final_pads(Budget()), True),
            answer,
        ),
        played=[puzzle],
    )


def _possible_or_not(small: SmallPuzzles) -> Task:
    words, say = small.words, small.words.say
    puzzles, choices = small.unlike_challenge(small.mixed)[:_PUZZLES_TO_SORT], []
    for puzzle in puzzles:
        game = solve(puzzle)
        answer = sentences(say("Yes."), one_way(words, game)) if game else say("Impossible.")
        toad = say("Toad on pad {pad}", pad=puzzle.target) if puzzle.target else ""
        choices.append(ChoiceItem(puzzle, answer, note=toad))
    rule = say("The lazy toad never moves.") if any(puzzle.target for puzzle in puzzles) else ""
    return Task(
        say("Possible or not?"),
        sentences(rule, say("Can each of these be done?")),
        say("Other correct moves may exist."),
        Choices(choices),
        [yes_or_no(words)],
        played=puzzles,
    )


def _table(small: SmallPuzzles) -> Task:
    say, (question, finding) = small.words.say, small.about_growing()
    puzzles = list(map(puzzle_named, small.growing))
    rows = as_rows(
        (sum(each.sizes), len(solution_of(each).moves), ", ".join(map(str, _final_pads(each))))
        for each in puzzles
    )
    return Task(
        say("Look for a pattern"),
        sentences(question, say("What patterns can you see?")),
        sentences(say("Every move leaves one stack fewer, so n frogs take n − 1 moves."), finding),
        Pattern([say("Frogs"), say("Moves"), say("Pads that can be last")], rows, [1, 1, 3]),
        [Lines()],
        played=puzzles,
    )


def what_if(small: SmallPuzzles) -> Task:
    """A task with a new rule: a queen, or a lazy toad if the challenge had a queen."""
    say, pad = small.words.say, 2
    plain = small.unlike_challenge(small.for_new_rule)[0]
    if small.puzzle.top:
        puzzle = replace(plain, target=pad)
        question = say(
            "What if the frog on pad {pad} were a lazy toad, who never moves? Gather the frogs.",
            pad=pad,
        )
        idea = say("Every other frog has to come to the toad.")
    else:
        puzzle = replace(plain, top=pad)
        question = say(
            "What if the frog on pad {pad} were a queen, who must finish on top? Gather the frogs.",
            pad=pad,
        )
        idea = say("Nobody may land on her, and her stack must arrive last.")
    game = solution_of(puzzle)
    answer = sentences(idea, one_way(small.words, game))
    on_paper = StackingWording(puzzle, small.words).how_to_write()
    task = game_task(game, say("What if?"), question, answer, [boxes_for_game(game)], on_paper)
    return task._replace(worked=tree_of(game, small.words))
