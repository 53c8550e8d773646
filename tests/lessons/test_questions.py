"""What the lessons ask, read as their pupils would."""

import re
from itertools import combinations, islice, pairwise, product

import pytest

from frogviz.families.stacking.lesson.small_puzzles import IMPOSSIBLE_GAPPED_ROWS
from frogviz.families.swapping.lesson.further import FEWEST_ON_GRIDS
from frogviz.families.tasks import Blanks, Circles, Illustration, MoveBoxes, Start, Task
from frogviz.figures.stages.stage import Stage
from frogviz.notation import names
from frogviz.puzzles.board import Grid
from frogviz.puzzles.game import solve
from frogviz.puzzles.story import story_of
from tests.lessons.reading import LEVELS, choice_answers, fewest, kit_in, oracle_of, taught, titled
from tests.lessons.truths import only_zigzag

# The usual ones, and each that is also among a lesson's own small puzzles.
CHALLENGES = [
    *("swap 1", "swap 2", "swap 3", "swap 2 1", "swap 1 3", "swap 4 2", "swap 5 3", "RGG_RG"),
    *("grid 3", "grid 5", "swap 2 gaps 2", "swap 3 over 2 jump-any", "swap 2 both-ways"),
    "swap 4 gaps 2",
    *(f"stack {frogs}" for frogs in range(1, 9)),
    *("stack 6 top 2", "stack 4 target 2", "gapped 6", "row 110011", "row 111011", "row 1011"),
    *("star 3", "star 4 target 2", "star 1 1 2", "star 3x2", "ring 4", "ring 5", "ring 6 top 2"),
]
LESSONS = list(product(CHALLENGES, LEVELS))
YES_OR_NO = Blanks(["Yes", "No"], "tick")


def set_out(task):
    """The puzzles that a question shows and asks pupils to play."""
    return [puzzle for _, puzzle in task.to_check]


def shape(puzzle):
    """The same for a puzzle and its mirror image, with or without a toad or queen."""
    if puzzle.has_teams:
        mirrored = puzzle.start[::-1].translate(str.maketrans("RG", "GR"))
        return min(puzzle.start, mirrored), puzzle.house_rules
    return min(puzzle.sizes, puzzle.sizes[::-1]), tuple(puzzle.board.edges)


def drawn_in(picture, monkeypatch):
    puzzles, set_up = [], Stage.__init__

    def noting(stage, kit, puzzle, **options):
        puzzles.append(puzzle)
        set_up(stage, kit, puzzle, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Stage, "__init__", noting)
        picture.draw(kit_in("en"))
    return puzzles


@pytest.mark.parametrize("level", LEVELS)
def test_no_page_answers_or_repeats_an_earlier_question(level, monkeypatch):
    for name in CHALLENGES:
        lesson, tasks = taught(name, level)
        for earlier, later in combinations(tasks, 2):
            where = name, earlier.number, later.number
            asked = set(map(shape, set_out(earlier)))
            # The crossings that explain the jumps are of the game that pupils have just played.
            if isinstance(later.shows, Illustration) and later.title != "Why so many jumps?":
                assert not asked & set(map(shape, drawn_in(later.shows, monkeypatch))), where
            formulas = re.findall(r"\bpq\b|n\(n\s[+−]\s\d\)|n\s[−×]\s\w", earlier.answer)
            assert not [each for each in formulas if each in later.question], where
            assert not re.search("impossible|cannot|no solution", later.question), where
            assert not {each.name for each in set_out(earlier)} & {
                each.name for each in set_out(later)
            }, where
        challenge = titled(tasks, "The challenge")
        after = tasks[challenge.number :]
        others = [each for task in tasks if task is not challenge for each in set_out(task)]
        assert shape(lesson.puzzle) not in map(shape, others), name
        if YES_OR_NO in challenge.spaces:
            # "Can it be done?" is not followed by an order to do it.
            assert lesson.puzzle.name not in [each.name for task in after for each in task.played]


def test_only_a_challenge_that_can_be_done_is_set_without_asking_whether():
    for name, level in LESSONS:
        lesson, tasks = taught(name, level)
        challenge = titled(tasks, "The challenge")
        asks = YES_OR_NO in challenge.spaces
        assert asks or solve(lesson.puzzle), name
        assert asks == bool(re.search("Can (it be done|you do it)", challenge.question))


def test_questions_are_numbered_and_titled_and_hold_no_commands():
    for name, level in LESSONS:
        _, tasks = taught(name, level)
        assert [task.number for task in tasks] == list(range(1, len(tasks) + 1))
        assert len({task.title for task in tasks}) == len(tasks)
        assert (tasks[-1].title == "What if?") == (level != "junior")
        for task in tasks:
            said = " ".join([task.question, task.answer, *choice_answers(task)])
            assert task.has_answer and not re.search(r"frogviz|\[|--", said)


def test_every_game_in_an_answer_is_legal_and_its_space_fits_it():
    for name, level in LESSONS:
        for task in taught(name, level)[1]:
            if not task.game or task.game.puzzle.board.size > 12:
                continue
            oracle, moves = oracle_of(task.game.puzzle), len(task.game.moves)
            won = oracle.won(oracle.replay(task.game.moves))
            assert won != bool(re.search("Impossible|No solution\\.", task.answer)), task
            for space in task.spaces:
                if won and isinstance(space, Circles | MoveBoxes):
                    assert 2 <= space[0] - moves <= 4


def test_choices_are_judged_as_the_brute_force_judges_them():
    for name in "swap 3", "stack 5", "star 3x2", "row 101", "star 4 target 2":
        for task in taught(name, "middle")[1]:
            truths = set()
            for puzzle, answer, arrows, on_slide, _ in task.choices:
                oracle = oracle_of(puzzle)
                if arrows:
                    truth = tuple(arrows[0]) in dict(oracle.moves(oracle.start))
                    assert on_slide.correct == truth
                else:
                    truth = oracle.fewest(oracle.start) is not None
                assert truth == answer.startswith(("Allowed", "Yes"))
                truths.add(truth)
            assert truths == {True, False} or not task.choices


def test_a_goal_is_shown_wherever_it_is_not_the_usual_one():
    for name, level in LESSONS:
        for task in taught(name, level)[1]:
            is_board = isinstance(task.shows, Start) and isinstance(task.shows.puzzle.board, Grid)
            if is_board or task.title in ("The challenge", "What if?"):
                assert task.shows.with_goal, (name, task.title)


def test_juniors_see_left_pads_and_a_missing_one_only_if_their_puzzle_has_one(monkeypatch):
    for name, has_missing in ("stack 5", False), ("gapped 6", True):
        lesson, tasks = taught(name, "junior")
        rules = lesson.illustrated_rules()
        shown = [each for rule in rules for each in drawn_in(rule.picture, monkeypatch)]
        assert any(each.board.missing for each in shown) == has_missing
        assert any("wave" in rule.text for rule in rules) == has_missing
        assert any(not each.sizes[pad - 1] for each in shown for pad in each.board.pads)
        assert not any(choice.puzzle.board.missing for task in tasks for choice in task.choices)


def test_a_junior_key_has_the_moves_of_every_game():
    for name in "stack 5", "star 3x2", "swap 3":
        lesson, tasks = taught(name, "junior")
        for task in tasks:
            for puzzle, answer in zip(
                set_out(task), choice_answers(task) or [task.answer], strict=False
            ):
                assert lesson.wording.about(puzzle).moves(solve(puzzle).moves) in answer


def test_a_sheet_has_no_space_without_an_answer_and_says_how_to_fill_its_boxes():
    for name, level in LESSONS:
        for task in taught(name, level)[1]:
            assert task.on_paper or not any(isinstance(each, MoveBoxes) for each in task.spaces)
    circles, ticks = taught("gapped 6", "junior")[1][2].spaces
    assert isinstance(circles, Circles) and ticks == YES_OR_NO
    table = titled(taught("swap 3", "senior")[1], "Differences").shows
    assert table.blanked[:3] == [["1", "", "–", "–"], ["2", "", "", "–"], ["3", "", "", ""]]


def test_spanish_has_one_word_for_a_count():
    for task in taught("stack 5", "junior", "es")[1][1:]:
        said = repr(
            [task.question, task.on_paper, task.spaces, task.answer, choice_answers(task)]
        ).lower()
        assert "salto" not in said and ("jugada" in said or task.shows.to_colour)


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_no_formula_can_break_across_lines(lang):
    joined = 0
    for name, level in product(("swap 3", "stack 5", "swap 2 gaps 2"), LEVELS[1:]):
        lesson, tasks = taught(name, level, lang)
        said = " ".join([*lesson.reasons(), *(task.question + task.answer for task in tasks)])
        assert not re.findall(r" [×·+−=]|[×·+−=] |\)\(|\d-\d", said)
        joined += said.count("\N{NO-BREAK SPACE}+")
    assert joined > 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_plan_says_what_to_drop_for_an_hour_and_for_45_minutes(level):
    for name in "swap 3", "stack 5":
        lesson, tasks = taught(name, level)
        sections = lesson.sections(story_of(lesson.puzzle))
        activities, advice = lesson.plan(sections)
        for length in 60, 45:
            dropped = re.search(rf"{length} minutes, leave out [^.]*|$", advice)[0]
            kept = sum(each.minutes for each in activities if f"“{each.title}”" not in dropped)
            assert length - 5 <= kept <= length
        assert activities[-1].questions.endswith(f"–{len(tasks)}")
        assert not lesson.plan(sections[:2]).advice


def test_a_teachers_own_questions_take_the_next_numbers_and_stay_as_typed():
    lesson, tasks = taught("swap 3", "middle")
    sections = lesson.sections(story_of(lesson.puzzle), [Task("Mine", "Is 1-2 = 3 + 4?", "")] * 2)
    assert [task.number - len(tasks) for task in sections[-1].tasks] == [1, 2]
    assert sections[-1].tasks[0].question == "Is 1-2 = 3 + 4?"
    assert lesson.plan(sections).activities[-1] == (10, "More questions", "12–13")


def test_the_usual_lesson_goes_from_playing_to_the_rule_and_its_reason():
    _, swap = taught("swap 3", "middle")
    assert [task.game.puzzle.name for task in swap[1:4]] == ["swap 1", "swap 2", "swap 3"]
    assert [task.title for task in swap[4:]] == [
        *("Look for a pattern", "Make a prediction", "Find the rule", "Use the rule"),
        *("Why so many jumps?", "Unequal teams", "What if?"),
    ]
    assert [task.title for task in taught("stack 5", "middle")[1][3:]] == [
        *("Look for a pattern", "Make a prediction", "A method", "Find the rule"),
        *("Why it works", "Possible or not?", "What if?"),
    ]


def test_the_zigzag_that_is_pictured_can_be_finished():
    game = titled(taught("stack 5", "middle")[1], "Why it works").shows.game
    pads = only_zigzag(game.puzzle.board.size)
    assert list(map(tuple, game.moves)) == list(pairwise(pads))[:2]


def test_short_questions_are_alike_for_a_class_and_come_again_from_a_seed():
    for name, level in product(("swap 3", "stack 5"), LEVELS):
        lesson, _ = taught(name, level)
        homeworks = list(islice(lesson.homeworks(7), 30))
        assert (
            homeworks
            == list(islice(lesson.homeworks(7), 30))
            != list(islice(lesson.homeworks(8), 30))
        )
        assert len({tuple(task.title for task in each) for each in homeworks}) == 1
        *short, explain = homeworks[0]
        assert all(0 < len(task.short) <= 12 for task in short) and not explain.short
        assert len(lesson.exit_questions()) == 2
        for task in lesson.exit_questions():
            assert all(task not in each for each in homeworks)


def test_a_dead_end_is_of_the_lessons_own_puzzle_and_marks_frogs():
    for name in "swap 3", "swap 2 gaps 2", "swap 3 jump-any", "grid 3", "gapped 12", "star 3x2":
        lesson, _ = taught(name, "middle")
        game, _, _, ringed = lesson.dead_end()[1]
        oracle = oracle_of(lesson.puzzle)
        end = oracle.replay(game.moves)
        assert not oracle.won(end) and not list(oracle.moves(end))
        assert ringed and all(lesson.puzzle.piece(game.position, at) for at in ringed)
    game, _, _, (one, other) = taught("swap 3", "middle")[0].dead_end()[1]
    assert other == one + 1 and game.position[one - 1] == game.position[other - 1]
    for name in "swap 1", "stack 2", "swap 3 both-ways":
        assert taught(name, "middle")[0].dead_end() is None


def test_hints_fit_one_page_of_cards_and_the_challenges_have_pictures():
    for name, level in LESSONS:
        tasks = taught(name, level)[1]
        assert sum(len(task.hints) for task in tasks) <= 8, (name, level)
        hints = titled(tasks, "The challenge").hints
        assert (
            all(hint.shows for hint in hints)
            and len({repr(hint.shows) for hint in hints}) == len(hints) > 0
        )


def test_what_if_changes_the_answer():
    for name, level, changed, moves, before in (
        ("swap 3", "middle", "swap 2 gaps 2", 12, 8),
        ("swap 3", "senior", "swap 3 over 2 jump-any", 10, 15),
    ):
        task = titled(taught(name, level)[1], "What if?")
        assert task.shows.puzzle.name == changed and fewest(changed) == moves
        assert re.fullmatch(f".* {moves} moves: .* it was {before}.", task.answer)
    assert titled(taught("stack 5", "middle")[1], "What if?").shows.puzzle.top
    assert titled(taught("stack 6 top 2", "middle")[1], "What if?").shows.puzzle.target


@pytest.mark.slow
def test_the_facts_that_are_kept_to_save_a_search_are_true():
    impossible = tuple(n for n in range(4, 21) if not solve(names.puzzle(f"gapped {n}")))
    assert impossible == IMPOSSIBLE_GAPPED_ROWS
    for side, moves in FEWEST_ON_GRIDS.items():
        assert len(solve(names.puzzle(f"grid {side}"), shortest=True).moves) == moves
    # The senior sheet does not ask for the fewest moves on this board, since all wins are as long.
    assert set(map(len, oracle_of(names.puzzle("grid 3")).solutions())) == {12}
