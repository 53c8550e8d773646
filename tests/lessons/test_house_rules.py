"""Swap lessons under every mix of house rules, against the brute force."""

import re

import pytest

from frogviz.families import family_of
from frogviz.families.tasks import Pattern
from frogviz.notation import names
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.story import story_of
from tests.lessons.reading import HOUSE_RULES, LEVELS, fewest, kit_in, oracle_of, taught, titled

MIXES = [
    each
    if each in ("", "jump-any both-ways", "gaps 2")
    else pytest.param(each, marks=pytest.mark.slow)
    for each in HOUSE_RULES
]


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


@pytest.mark.parametrize("rules", MIXES)
def test_every_count_is_the_true_fewest(rules):
    for level in LEVELS:
        _, tasks = taught(f"swap 3 {rules}", level)
        for task in tasks:
            if task.game and task.game.puzzle.is_row:
                assert len(task.game.moves) == fewest(task.game.puzzle.name), task.title
            if isinstance(task.shows, Pattern):
                for team, *cells in task.shows.rows:
                    (p,), is_unequal = numbers(team), "p" in team
                    others = range(1, 5) if is_unequal else [p]
                    expected = [str(fewest(f"swap {p} {q} {rules}")) for q in others]
                    assert cells[: len(expected)] == expected


@pytest.mark.parametrize("rules", MIXES)
def test_no_formula_is_claimed_that_does_not_hold(rules):
    lesson, tasks = taught(f"swap 3 {rules}", "middle")
    answer, notes = titled(tasks, "Look for a pattern").answer, " ".join(lesson.reasons())
    gaps, counts = lesson.puzzle.house_rules.gaps, [fewest(f"swap {n} {rules}") for n in (1, 2, 3)]
    holds = counts == [n * (n + 2 * gaps) for n in (1, 2, 3)]
    assert (f"n × (n + {2 * gaps})" in " ".join(answer.split())) == holds
    assert ("×" in notes) == holds
    if "g gaps" in notes:
        assert fewest(f"swap 2 gaps 2 {rules.removeprefix('gaps 2')}") == 2 * 2 + 2 * (2 + 2)
    assert any("run code" in task.question for task in tasks) == (not rules)
    senior = taught(f"swap 3 {rules}", "senior")[1]
    assert any("every solution has" in task.answer for task in senior) == (not rules)
    if rules:
        longest, bound, best = numbers(titled(senior, "A lower bound").answer)
        assert longest == lesson.puzzle.house_rules.over + 1 and bound < best == counts[-1]


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_rules_in_force_are_stated_and_judged(rules):
    for level in "junior", "middle":
        lesson, (quiz, *_) = taught(f"swap 2 {rules}", level)
        said = " ".join(rule.text for rule in lesson.illustrated_rules())
        assert ("Never jump your own" in said) == ("jump-any" not in rules)
        assert ("up to 2" in said) == ("over" in rules)
        assert ("Never jump a gap" in said) == ("gaps" in rules)
        assert bool(re.search(r"or backwards|→\sor\s←", said)) == ("both-ways" in rules)
        for puzzle, _, (move,), on_slide, _ in quiz.choices:
            oracle = oracle_of(names.puzzle(f"{puzzle.start} {rules.removeprefix('gaps 2')}"))
            assert on_slide.correct == (tuple(move) in dict(oracle.moves(oracle.start)))
        assert {choice.on_slide.correct for choice in quiz.choices} == {True, False}
        assert not ("both-ways" in rules and "lost" in " ".join(lesson.common_mistakes()))


def test_very_many_gaps_keep_the_small_games_small():
    _, tasks = taught("swap 1 gaps 40 over 3 jump-any both-ways", "senior")
    assert max(each.board.size for task in tasks[3:] for each in task.played) == 11
    assert "3 gaps" in titled(tasks, "Look for a pattern").question


def test_a_win_that_is_longer_than_need_be_names_the_fewest():
    puzzle = names.puzzle("swap 1 both-ways")
    game = play(puzzle, [Move(*each) for each in ((1, 2), (2, 1), (1, 2), (3, 1), (2, 3))])
    answer = (
        family_of(puzzle).lesson(kit_in("en").words).main_answer(story_of(game), with_moves=False)
    )
    assert answer == "One way takes 5 moves. The fewest possible is 3."
