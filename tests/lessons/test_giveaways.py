"""No slide, hint, table or question shows what a later question asks for."""

import re
from itertools import product

import pytest

from frogviz.classroom.decks.deck import Deck
from frogviz.families.tasks import Pattern
from frogviz.figures.options import Options
from frogviz.puzzles.story import story_of
from tests.lessons.reading import LEVELS, taught
from tests.lessons.truths import formulas, numbers, plain, value

NAMES = (
    "swap 3",
    "swap 4",
    "swap 10",
    "swap 2 gaps 2",
    "swap 3 over 2 jump-any",
    "grid 3",
    "stack 5",
    "ring 6",
)
ASK_FOR_NUMBERS = "Make a prediction", "Use the rule", "Find the rule", "The nth term"
LARGEST_PAD = 12
"""A smaller number may be on a slide for many reasons."""


def rules_in(text):
    """What each formula comes to, so that n² + 2n and n × (n + 2) are the same."""
    return {value(each, n=101, p=103, q=107) for each in formulas(text)}


def given_away(task, shown, level):
    """What of a task's answer is in the texts that are `shown` before it."""
    # A senior proves the rules that were found from the tables.
    rules = (
        set() if task.title == "Count the slides" and level == "senior" else rules_in(task.answer)
    )
    counts = set()
    if task.title in ASK_FOR_NUMBERS:
        counts = {each for each in numbers(task.answer) if each > LARGEST_PAD}
        counts -= set(numbers(task.question))
    claims = {each for each in re.split(r"(?<=[.:]) ", plain(task.answer)) if len(each) > 40}
    return [
        text
        for text in map(plain, shown)
        if rules & rules_in(text)
        or counts & set(numbers(text))
        or any(each in text for each in claims)
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_on_paper(level):
    for name in NAMES:
        shown = []
        for task in taught(name, level)[1]:
            shown += [task.question, *(hint.text for hint in task.hints)]
            assert given_away(task, shown, level) == [], (name, task.title)
            shown.append(task.answer)
            if isinstance(task.shows, Pattern):
                shown += map(" ; ".join, task.shows.rows)


@pytest.mark.parametrize(
    ("name", "level"),
    [
        pytest.param(*each, marks=[pytest.mark.slow] * (each != ("swap 3", "middle")))
        for each in product(NAMES, LEVELS)
    ],
)
def test_on_slides(name, level):
    lesson, tasks = taught(name, level)
    slides, _ = Deck(story_of(lesson.puzzle), Options.of(), level).lay_out("pdf")
    titles = [slide.title.paragraphs[0] for slide in slides]
    for task in tasks[1:]:
        asked = next(at for at, title in enumerate(titles) if title.startswith(task.title))
        shown = [
            text
            for slide in slides[: asked + 1]
            for text in (
                *slide.body.paragraphs,
                *(each for caption in slide.captions[1:] for each in caption.paragraphs),
                *map(" ; ".join, slide.table.rows if slide.table else ()),
            )
        ]
        assert given_away(task, shown, level) == [], task.title
