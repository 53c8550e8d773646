"""Deals fresh tasks for a class set. The same seed deals the same tasks."""

import random
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from frogviz.families.lesson import Lesson
from frogviz.families.practice import Deferred, Exercise, Practice
from frogviz.notation.writing import write_moves


def deal(practice: Practice, impossible: bool, chance: random.Random) -> Iterator[list[Exercise]]:
    """Endless sheets, no two with the same tasks."""
    pools = practice.pools(impossible)
    decks = {id(pool): _dealt(pool, chance) for pool in pools}
    seen = set()
    while True:
        sheet = [next(decks[id(pool)]) for pool in pools]
        if impossible:
            chance.shuffle(sheet)
        if len(tasks := frozenset(sheet)) == len(pools) and tasks not in seen:
            seen.add(tasks)
            yield sheet


def _dealt(pool: Sequence[Deferred], chance: random.Random) -> Iterator[Exercise]:
    """An answer comes round again only when all have been used."""
    cards = [cache(candidate) for candidate in pool]
    while True:
        chance.shuffle(cards)
        used = set()
        for exercise in filter(None, (card() for card in cards)):
            if (answer := _answer(exercise)) not in used:
                used.add(answer)
                yield exercise


def _answer(exercise: Exercise) -> Hashable:
    """What a neighbour could copy. Nothing tells impossible tasks apart but their puzzles."""
    if exercise.review and exercise.review.lost_at:
        return exercise.review, exercise.shown[exercise.review.lost_at - 1]
    return write_moves(exercise.puzzle, exercise.solution) or exercise.puzzle


class Sheet(NamedTuple):
    number: int
    name: str
    practice: Practice
    exercises: Sequence[Exercise]


class Hand(NamedTuple):
    """Whom a sheet is for, if anybody, and how hard it should be."""

    name: str
    difficulty: str


def deal_sheets(
    lesson: Lesson[Any], hands: Sequence[Hand], impossible: bool, seed: int
) -> list[Sheet]:
    practices = {grade: lesson.practice(grade) for grade in {hand.difficulty for hand in hands}}
    decks = {
        grade: deal(each, impossible, random.Random(seed)) for grade, each in practices.items()
    }
    return [
        Sheet(number, name, practices[grade], next(decks[grade]))
        for number, (name, grade) in enumerate(hands, 1)
    ]
