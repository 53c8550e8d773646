"""What can be found out about many puzzles, within one time limit for them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from frogviz.errors import OUT_OF_TIME, Bound, Undecided
from frogviz.puzzles.board import Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, solve
from frogviz.puzzles.puzzle import Count, Puzzle
from frogviz.puzzles.story import Story, Subject, puzzle_of, story_of

Question = TypeVar("Question")
_COUNTING = 0.7
"""The part of a survey's time that goes to solving and counting."""


@dataclass
class Findings:
    """What is known about one puzzle. None means undecided."""

    puzzle: Puzzle
    solvable: bool | None = None
    solution: Game | None = None
    count: Count | None = None
    shortest_count: Count | None = None
    """Only where house rules let some solutions be longer than the one that was found."""
    final_pads: dict[Place, bool | None] = field(default_factory=dict)
    bound: Bound | None = None
    """What stopped its count."""


def survey(subjects: Sequence[Subject], budget: Budget, *, shortest: bool) -> list[Findings]:
    """Solve and count each puzzle, as far as the shared time allows."""
    findings = list(map(_findings_from, subjects))
    _share_out(Budget(budget.seconds * _COUNTING), findings, partial(_look_into, shortest=shortest))
    # A count tells the final pads, but they can often be found where it cannot.
    uncounted = [found for found in findings if found.solvable and not found.count]
    _share_out(Budget(budget.seconds_left), uncounted, _find_final_pads)
    return findings


def stories_of(subjects: Sequence[Subject], budget: Budget, *, shortest: bool) -> list[Story]:
    """Each subject's story, found within the shared time."""
    found: dict[int, Story] = {}

    def solve_one(index: int, seconds: float) -> bool:
        subject = subjects[index]
        if not isinstance(subject, Puzzle):
            found[index] = story_of(subject)
            return True
        found[index] = answer = story_of(subject, shortest=shortest, time_limit=seconds)
        return answer.claim != "best found" and not _wants_time(answer.bound)

    _share_out(budget, range(len(subjects)), solve_one)
    return list(found.values())


def _wants_time(bound: Bound | None) -> bool:
    return bound is not None and bound.message == OUT_OF_TIME


def _share_out(
    budget: Budget, questions: Sequence[Question], work: Callable[[Question, float], bool]
) -> None:
    """Give each question an equal share of the time, then retry the hard ones with what is left.

    `work` gets a question and its seconds, and returns False if more time would help.
    """
    hard: list[tuple[Question, float]] = []
    for done, question in enumerate(questions):
        seconds = budget.seconds_left / (len(questions) - done + len(hard))
        if not work(question, seconds):
            hard.append((question, seconds))
    for done, (question, tried) in enumerate(hard):
        if (seconds := budget.seconds_left / (len(hard) - done)) > tried:
            work(question, seconds)


def _findings_from(subject: Subject) -> Findings:
    found = Findings(puzzle_of(subject))
    if not isinstance(subject, Puzzle):
        story = story_of(subject)
        if story.status == "solved":
            found.solvable, found.solution = True, story.game
        elif story.status == "impossible":
            found.solvable = False
    return found


def _look_into(found: Findings, seconds: float, shortest: bool) -> bool:
    """Solve and count, as far as is not yet done. Returns False if more time would help."""
    puzzle, budget = found.puzzle, Budget(seconds)
    try:
        if found.solvable is None:
            found.solution = solve(puzzle, budget, shortest=shortest)
            found.solvable = found.solution is not None
        count = puzzle.count(budget) if found.solvable else Count(0)
        if puzzle.can_repeat:
            found.shortest_count = count
        elif found.solvable and puzzle.finds_shortest and not puzzle.has_one_length:
            found.shortest_count = puzzle.count(budget, shortest=True)
        found.count, found.bound = count, None
    except Undecided as undecided:
        found.bound = undecided.bound
        return not _wants_time(found.bound)
    board, targets = puzzle.board, found.count.targets or ()
    found.final_pads = {pad: True for pad in board.pads if board.known_as(pad) in targets}
    return True


def _find_final_pads(found: Findings, seconds: float) -> bool:
    found.final_pads = found.puzzle.final_pads(Budget(seconds))
    return None not in found.final_pads.values()
