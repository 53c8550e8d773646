"""Deals fresh tasks for a class set. The same seed deals the same tasks."""

import random
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from frogviz.classroom.rosters.class_list import Pupil
from frogviz.families.lesson import Lesson
from frogviz.families.practice import Exercise, LazyExercise, Practice
from frogviz.notation.writing import write_moves
from frogviz.puzzles.budget import Budget, collector_paused


def deal(
    practice: Practice, impossible: bool, chance: random.Random, budget: Budget | None = None
) -> Iterator[list[Exercise]]:
    """Deal each sheet's tasks, without end. No two sheets have the same tasks."""
    pools = practice.pools(impossible, budget)
    decks = {id(pool): _deal_from(pool, chance) for pool in pools}
    seen = set()
    while True:
        sheet = [next(decks[id(pool)]) for pool in pools]
        if impossible:
            chance.shuffle(sheet)
        if len(tasks := frozenset(sheet)) == len(pools) and tasks not in seen:
            seen.add(tasks)
            yield sheet


def _deal_from(pool: Sequence[LazyExercise], chance: random.Random) -> Iterator[Exercise]:
    """Deal a pool's tasks, without end. No answer comes round again until all have been used."""
    candidates = [cache(candidate) for candidate in pool]
    while True:
        chance.shuffle(candidates)
        used = set()
        for exercise in filter(None, (candidate() for candidate in candidates)):
            if (answer := _answer(exercise)) not in used:
                used.add(answer)
                yield exercise


def _answer(exercise: Exercise) -> Hashable:
    """What a neighbour could copy. Impossible tasks have no moves, so their puzzle stands in."""
    if exercise.review and exercise.review.lost_at:
        return exercise.review, exercise.shown_moves[exercise.review.lost_at - 1]
    return write_moves(exercise.puzzle, exercise.solution) or exercise.puzzle


class Sheet(NamedTuple):
    """One pupil's tasks, as they are dealt and printed."""

    number: int
    name: str
    practice: Practice
    exercises: Sequence[Exercise]


def deal_sheets(
    lesson: Lesson[Any],
    pupils: Sequence[Pupil],
    impossible: bool,
    seed: int,
    seconds: float | None = None,
) -> list[Sheet]:
    """A sheet for each pupil. More pupils at the end change nothing for the earlier ones.

    `seconds` is for all the searches together. Without it, each has the usual limit.
    """
    budget = None if seconds is None else Budget(seconds)
    grades = [pupil.difficulty or "medium" for pupil in pupils]
    practices = {grade: lesson.practice(grade) for grade in set(grades)}
    decks = {
        grade: deal(practice, impossible, random.Random(seed), budget)
        for grade, practice in practices.items()
    }
    with collector_paused():
        return [
            Sheet(number, pupil.name, practices[grade], next(decks[grade]))
            for number, (pupil, grade) in enumerate(zip(pupils, grades, strict=True), 1)
        ]
