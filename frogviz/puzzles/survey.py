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

Job = TypeVar("Job")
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


def survey(subjects: Sequence[Subject], budget: Budget, *, shortest: bool) -> list[Findings]:
    findings = list(map(_known, subjects))
    _share_out(Budget(budget.seconds * _COUNTING), findings, partial(_look_into, shortest=shortest))
    # A count tells the final pads, but they can often be found where it cannot.
    uncounted = [found for found in findings if found.solvable and not found.count]
    _share_out(Budget(budget.seconds_left), uncounted, _find_final_pads)
    return findings


def stories_of(subjects: Sequence[Subject], budget: Budget, *, shortest: bool) -> list[Story]:
    found: dict[int, Story] = {}

    def tell(index: int, seconds: float) -> bool:
        subject = subjects[index]
        if not isinstance(subject, Puzzle):
            found[index] = story_of(subject)
            return True
        found[index] = answer = story_of(subject, shortest=shortest, time_limit=seconds)
        if answer.bound and answer.bound.message == OUT_OF_TIME:
            found[index] = answer._replace(bound=Bound(OUT_OF_TIME, budget.seconds))
            return False
        return answer.claim != "best found"

    _share_out(budget, range(len(subjects)), tell)
    return list(found.values())


def _share_out(budget: Budget, jobs: Sequence[Job], work: Callable[[Job, float], bool]) -> None:
    """Give each job a fair share, so that hard ones starve no others, then what others left."""
    hard: list[tuple[Job, float]] = []
    for done, job in enumerate(jobs):
        seconds = budget.seconds_left / (len(jobs) - done + len(hard))
        if not work(job, seconds):
            hard.append((job, seconds))
    for done, (job, tried) in enumerate(hard):
        if (seconds := budget.seconds_left / (len(hard) - done)) > tried:
            work(job, seconds)


def _known(subject: Subject) -> Findings:
    found = Findings(puzzle_of(subject))
    if not isinstance(subject, Puzzle):
        story = story_of(subject)
        if story.status == "solved":
            found.solvable, found.solution = True, story.game
        elif story.status == "impossible":
            found.solvable = False
    return found


def _look_into(found: Findings, seconds: float, shortest: bool) -> bool:
    """Solve and count, as far as is not yet done. Returns whether both are now done."""
    puzzle, budget = found.puzzle, Budget(seconds)
    try:
        if found.solvable is None:
            found.solution = solve(puzzle, budget, shortest=shortest)
            found.solvable = found.solution is not None
        count = puzzle.count(budget) if found.solvable else Count(0)
        if not puzzle.can_be_lost:
            found.shortest_count = count
        elif found.solvable and puzzle.finds_shortest and not puzzle.has_one_length:
            found.shortest_count = puzzle.count(budget, shortest=True)
        found.count = count
    except Undecided:
        return False
    board, targets = puzzle.board, found.count.targets or ()
    found.final_pads = {pad: True for pad in board.pads if board.known_as(pad) in targets}
    return True


def _find_final_pads(found: Findings, seconds: float) -> bool:
    found.final_pads = found.puzzle.final_pads(Budget(seconds))
    return None not in found.final_pads.values()
