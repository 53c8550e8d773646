"""Stacking's short questions."""

import random
from itertools import product

from frogviz.families.homework import NUMBERS, PictureQuestions, Variants, number_task, some_of
from frogviz.families.stacking.lesson.junior import landings, tall_stacks_moves
from frogviz.families.stacking.lesson.middle import can_be_done
from frogviz.families.stacking.lesson.small_puzzles import SmallPuzzles, SmallRows, puzzle_named
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Blanks, Choices, Lines, Start, Task, lettered
from frogviz.puzzles.game import solve
from frogviz.words.language import Words, sentences

_LINE_UPS = 12


def short_questions(small: SmallPuzzles, level: str, difficulty: str) -> list[Variants]:
    words, numbers = small.words, NUMBERS[difficulty]
    wording = StackingWording(small.puzzle, words)
    pictures = PictureQuestions(map(puzzle_named, small.for_homework), wording)
    counting = [[_moves(words, frogs) for frogs in numbers], _tall_stacks(words, pictures)]
    if level == "junior":
        return [*counting, pictures.allowed(), pictures.moves_to_go()]
    part_way = some_of(product(numbers, range(2, numbers.start)))
    zigzag = _zigzag_distance if level == "senior" else _zigzag_start
    return [
        *counting,
        [_stacks_left(words, *each) for each in part_way],
        [zigzag(words, frogs) for frogs in numbers if isinstance(small, SmallRows)],
        _odd_ones_out(small),
    ]


def _moves(words: Words, frogs: int) -> Task:
    say = words.say
    question = say("How many moves make one stack of {frogs} single frogs?", frogs=frogs)
    return number_task(say("Count the moves"), question, say("Moves"), frogs - 1, f"{frogs} − 1")


def _stacks_left(words: Words, frogs: int, moves: int) -> Task:
    say = words.say
    question = say(
        "A game starts with {frogs} single frogs. How many stacks are left after {moves} moves?"
        " A frog alone counts as a stack.",
        frogs=frogs,
        moves=moves,
    )
    title = say("Stacks left")
    return number_task(title, question, title, frogs - moves, f"{frogs} − {moves}")


def _zigzag_start(words: Words, frogs: int) -> Task:
    say = words.say
    question = say(
        "In a full row of {frogs}, one stack makes every jump and ends on pad {frogs}. On which"
        " pad does it start?",
        frogs=frogs,
    )
    return number_task(say("The first pad"), question, say("Pad"), (frogs + 1) // 2)


def _zigzag_distance(words: Words, frogs: int) -> Task:
    say, distance = words.say, sum(range(frogs))
    question = say("How far does the zigzag jump, in all, in a full row of {frogs}?", frogs=frogs)
    working = f"½ × {frogs} × {frogs - 1}"
    return number_task(say("Distance"), question, say("Places"), distance, working)


def _tall_stacks(words: Words, pictures: PictureQuestions) -> Variants:
    say, puzzles = words.say, (each.puzzle for each in pictures.mid_games)
    # An exit card has the first, and only a low picture is large enough there.
    first, *others = filter(tall_stacks_moves, puzzles)
    return [
        Task(
            say("The tall stack"),
            say("Where can the tall stack land?"),
            landings(puzzle, words).answer,
            Start(puzzle),
            [Blanks([say("Pads")])],
            short=", ".join(str(move.target) for move in tall_stacks_moves(puzzle)),
        )
        for puzzle in (first, *some_of(others))
    ]


def _odd_ones_out(small: SmallPuzzles) -> Variants:
    say, chance, tasks = small.words.say, random.Random(0), []
    puzzles = list(map(puzzle_named, small.to_sort))
    possible = list(filter(solve, puzzles))
    impossible = [each for each in puzzles if each not in possible]
    rule = say("The lazy toad never moves.") if puzzles[0].target else ""
    question = sentences(rule, say("One of these can never be gathered. Ring its letter."))
    for _, (at, letter) in product(range(_LINE_UPS), enumerate(lettered([""] * 3))):
        line_up = chance.sample(possible, 2)
        line_up.insert(at, chance.choice(impossible))
        choices = Choices([can_be_done(each, small.words) for each in line_up])
        tasks.append(Task(say("Possible or not?"), question, "", choices, short=letter))
    return tasks


def to_explain(words: Words, level: str) -> Task:
    say = words.say
    if level == "junior":
        question = say("Tell someone at home: how do you know how far a stack jumps?")
        answer = say("Count the frogs in the stack, and then count that far from it.")
        return Task(say("Explain"), question, answer)
    question = say("Explain why every way to gather the same frogs takes the same number of moves.")
    answer = say("Every move joins two stacks, so n stacks take n − 1 moves, in any solution.")
    return Task(say("Explain"), question, answer, spaces=[Lines()])
