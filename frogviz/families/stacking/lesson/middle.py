"""Stacking for ages 9 to 13: where it can end, what is impossible, and a change of rule."""

from dataclasses import replace

from frogviz.families.lesson import move_boxes, one_way, yes_or_no
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, named, tree_of
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Choices, Lines, Pattern, Picture, Section, Start, Task, cells
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import solution_of, solve
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import sentences

_PUZZLES_TO_SORT = 6


def middle_sections(small: SmallPuzzles) -> list[Section]:
    say = small.words.say
    return [
        Section("patterns", say("Patterns"), [last_pads(small), _possible(small), _table(small)]),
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
        on_slide=Picture(
            lambda kit: StackingArtist(puzzle, kit).targets(puzzle.final_pads(Budget()), True),
            answer,
        ),
        played=[puzzle],
    )


def _possible(small: SmallPuzzles) -> Task:
    words, say = small.words, small.words.say
    puzzles = small.unlike_challenge(small.mixed)[:_PUZZLES_TO_SORT]
    games = [solve(puzzle) for puzzle in puzzles]
    toads = [say("Toad on pad {pad}", pad=each.target) for each in puzzles if each.target]
    rule = say("The lazy toad never moves.") if toads else ""
    return Task(
        say("Possible or not?"),
        sentences(rule, say("Can each of these be done?")),
        say("Other correct moves may exist."),
        Choices(puzzles, notes=toads, ticks=[game is not None for game in games]),
        [yes_or_no(words)],
        points=[
            sentences(say("Yes."), one_way(words, game)) if game else say("Impossible.")
            for game in games
        ],
        played=puzzles,
    )


def _table(small: SmallPuzzles) -> Task:
    say, (question, finding) = small.words.say, small.about_growing()
    puzzles = list(map(named, small.growing))
    rows = cells(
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
    """A queen is the new rule. If the challenge had one, a lazy toad is."""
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
    return Task(
        say("What if?"),
        question,
        answer,
        Start(puzzle, with_goal=True),
        [move_boxes(game)],
        StackingWording(puzzle, small.words).how_to_write(),
        worked=tree_of(game, small.words),
        game=game,
        played=[puzzle],
    )
