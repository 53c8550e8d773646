"""Swap lessons under every mix of house rules, against the brute force."""

import re

import pytest

from frogviz.families import family_of
from frogviz.notation import names
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.story import story_of
from tests.lessons.reading import HOUSE_RULES, LEVELS, fewest, kit_in, oracle_of, taught, titled
from tests.lessons.truths import check_notes, check_task


@pytest.mark.parametrize(
    "rules", [pytest.param(each, marks=[pytest.mark.slow] * bool(each)) for each in HOUSE_RULES]
)
def test_every_answer_is_true_and_a_formula_is_asked_for_only_where_it_holds(rules):
    for level in LEVELS:
        lesson, tasks = taught(f"swap 3 {rules}", level)
        check_notes(lesson)
        for task in tasks:
            check_task(lesson, task)
    gaps, counts = lesson.puzzle.house_rules.gaps, [fewest(f"swap {n} {rules}") for n in (1, 2, 3)]
    holds = counts == [n * (n + 2 * gaps) for n in (1, 2, 3)]
    rule = titled(taught(f"swap 3 {rules}", "middle")[1], "Find the rule")
    assert ("number of moves" in rule.question) == holds == ("×" in " ".join(lesson.reasons()))
    assert any("every solution has" in task.answer for task in tasks) == (not rules)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_fewest_moves_are_asked_for_only_where_wins_can_differ(rules):
    _, tasks = taught(f"swap 3 {rules}", "middle")
    for title in "The challenge", "Look for a pattern", "What if?":
        assert ("as few moves" in titled(tasks, title).question) == bool(
            re.search("any|both", rules)
        )
    hints = " ".join(hint.text for task in tasks for hint in task.hints)
    assert ("when you can" in hints) == (rules == "both-ways")


def test_a_hint_does_not_need_one_team_to_move_twice_running():
    _, tasks = taught("swap 3 over 3 jump-any", "middle")
    (hint,) = titled(tasks, "The challenge").hints
    assert hint.text.startswith("One way to win")


def test_what_if_starts_from_the_lessons_own_gaps():
    task = titled(taught("swap 3 gaps 5", "middle")[1], "What if?")
    assert "only one gap" in task.question and task.answer.endswith("it was 24.")
    assert task.shows.puzzle.name == "swap 2"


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
    assert "5 gaps" in titled(tasks, "Look for a pattern").question
    assert "Before the change" not in tasks[-1].answer


def test_a_win_that_is_longer_than_need_be_names_the_fewest():
    puzzle = names.puzzle("swap 1 both-ways")
    game = play(puzzle, [Move(*each) for each in ((1, 2), (2, 1), (1, 2), (3, 1), (2, 3))])
    answer = (
        family_of(puzzle).lesson(kit_in("en").words).main_answer(story_of(game), with_moves=False)
    )
    assert answer == "One way takes 5 moves. The fewest possible is 3."
