"""A lesson as data, and a brute force to check its answers."""

import re
from functools import cache
from itertools import product

from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.notation import names
from frogviz.puzzles.story import story_of
from frogviz.style import Style
from tests.support import brute_force

LEVELS = "junior", "middle", "senior"
HOUSE_RULES = [
    " ".join(filter(None, words))
    for words in product(("", "gaps 2"), ("", "over 2"), ("", "jump-any"), ("", "both-ways"))
]


@cache
def kit_in(lang):
    return Kit.of(Style(lang=lang), "pond")


@cache
def taught(name, level, lang="en"):
    """The lesson, and all its tasks in order."""
    puzzle = names.puzzle(name)
    lesson = family_of(puzzle).lesson(kit_in(lang).words, level)
    return lesson, [task for section in lesson.sections(story_of(puzzle)) for task in section.tasks]


def titled(tasks, title):
    (task,) = (task for task in tasks if task.title == title)
    return task


def choice_answers(task):
    return [choice.answer for choice in task.choices]


@cache
def oracle_of(puzzle):
    if not puzzle.has_teams:
        edges = list(puzzle.board.edges)
        rules = brute_force.stacking(puzzle.sizes, puzzle.target, puzzle.top, edges)
        return brute_force.Oracle(rules)
    clauses, written = " ".join(puzzle.house_rules.clauses), puzzle.write(puzzle.opening)
    over = int(re.search(r"over (\d+)|$", clauses)[1] or 1)
    rules = "jump-any" in clauses, "both-ways" in clauses, over
    _, moves, won = brute_force.swapping(written, puzzle.first, *rules)
    return brute_force.Oracle((puzzle.start, moves, won))


@cache
def fewest(name):
    oracle = oracle_of(names.puzzle(name))
    return oracle.fewest(oracle.start)
