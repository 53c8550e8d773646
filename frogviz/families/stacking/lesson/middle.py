"""Stacking for ages 9 to 13: a method, why it works, what is impossible, and a change of rule."""

from dataclasses import replace

from frogviz.families.shared_tasks import boxes_for_game, game_task, one_way, yes_or_no
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, tree_of
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Blanks, ChoiceItem, Choices, Hint, Lines, Section, Task
from frogviz.puzzles.game import solution_of
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.story import story_of
from frogviz.words.language import Words, sentences

_PUZZLES_TO_SORT = 3


def middle_sections(small: SmallPuzzles) -> list[Section]:
    say = small.words.say
    patterns = [small.table(), small.prediction(), small.method(), _rule(small.words)]
    further = [_possible_or_not(small), what_if(small)]
    return [
        Section("patterns", say("Patterns"), patterns),
        Section("proof", say("Explain"), [small.reason()]),
        Section("further", say("Go further"), further, shares_page=True),
    ]


def _rule(words: Words) -> Task:
    say = words.say
    return Task(
        say("Find the rule"),
        say(
            "Write a rule for the number of moves with n frogs, and say why it holds. How many"
            " moves do 100 frogs need? How many frogs need 50 moves?"
        ),
        sentences(
            say("Every move leaves one stack fewer, so n frogs take n − 1 moves."),
            say("100 frogs need 99 moves, and 51 frogs need 50."),
        ),
        spaces=[Lines(), Blanks([say("Moves"), say("Frogs")])],
        hints=[Hint(say("Count the stacks before a move, and after it."))],
    )


def can_be_done(puzzle: Stacking, words: Words) -> ChoiceItem:
    """A choice that is answered by a way to gather the frogs, or by why there is none."""
    say, story = words.say, story_of(puzzle)
    answer = sentences(say("Yes."), one_way(words, story.game))
    if story.proof:
        answer = sentences(
            say("Impossible."), StackingWording(puzzle, words).why_impossible(story.proof)
        )
    toad = say("Toad on pad {pad}", pad=puzzle.target) if puzzle.target else ""
    return ChoiceItem(puzzle, answer, note=toad)


def _possible_or_not(small: SmallPuzzles) -> Task:
    say, puzzles = small.words.say, small.unlike_challenge(small.mixed)[:_PUZZLES_TO_SORT]
    rule = say("The lazy toad never moves.") if any(puzzle.target for puzzle in puzzles) else ""
    return Task(
        say("Possible or not?"),
        sentences(rule, say("Can each of these be done? If not, say how you know.")),
        "",
        Choices([can_be_done(puzzle, small.words) for puzzle in puzzles]),
        [yes_or_no(small.words), Lines()],
        played=puzzles,
        hints=[Hint(say("Pick one frog that is far from the rest. How could it ever join them?"))],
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
