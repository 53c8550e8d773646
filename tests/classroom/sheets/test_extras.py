"""Hint cards, exit questions and homework, as they are printed."""

import re
from pathlib import Path

import docx
import pytest

import frogviz
from frogviz.families import family_of
from frogviz.families.lesson import LEVELS
from frogviz.notation import names
from frogviz.puzzles.story import story_of
from frogviz.words.language import Words
from tests.classroom.sheets.reading import footers, longer_language
from tests.support.commands import tree
from tests.support.documents import all_text, assert_well_set, pages, text

CLASS = [f"Pupil {first}{second}" for first in "ABCDE" for second in "uvwxyz"]


def homework_for(pupils, **options):
    """Each pupil's page, and their row of the key."""
    Path("class.txt").write_text("\n".join(pupils))
    made = frogviz.worksheet("swap 3", "h.pdf", names="class.txt", parts="homework", **options)
    sheets, key = made.files
    rows = dict(re.findall(r"(Pupil \w+) (.*?) (?=Pupil|\d Explain|Answers)", all_text(key)))
    printed = zip(pupils, pages(sheets), strict=True)
    return {name: (text(page).replace(name, ""), rows[name]) for name, page in printed}, made


def test_cards_hold_every_hint_and_four_of_the_exit_questions(tmp_path):
    lesson = family_of(puzzle := names.puzzle("swap 3")).lesson(Words())
    sheets, key = frogviz.worksheet("swap 3", tmp_path / "f.pdf", parts="exit,hints").files
    hints, exits = map(text, pages(sheets))
    tasks = [task for section in lesson.sections(story_of(puzzle)) for task in section.tasks]
    cards = [
        " ".join(f"Question {task.number}, hint {at} {hint.text}".split())
        for task in tasks
        for at, hint in enumerate(task.hints, 1)
    ]
    assert len(cards) > 3 and all(card in hints for card in cards)
    for task in lesson.exit_questions():
        assert exits.count(task.question) == 4 and " ".join(task.answer.split()) in all_text(key)
    assert f"Teacher’s notes What pupils should learn • {lesson.aims()[0]}" in all_text(key)


def test_a_pupil_keeps_their_homework_whoever_joins_or_leaves(here):
    before, _ = homework_for(CLASS)
    assert len({page for page, _ in before.values()}) == len(CLASS)
    after, _ = homework_for(["Pupil New", *CLASS[:2:-5]])
    assert all(after[name] == before[name] for name in CLASS[:2:-5])
    for page, row in before.values():
        frogs = int(re.search(r"1 (\d+) frogs face", page)[1])
        assert row.split()[0] == str(frogs * (frogs + 2))


def test_the_seed_changes_the_homework_and_namesakes_are_pointed_out(here):
    (first, _), (second, made) = (homework_for(CLASS[:1] * 2, seed=seed) for seed in (1, 2))
    assert first["Pupil Au"][1] != second["Pupil Au"][1]
    assert "“Pupil Au” and “Pupil Au” have the same answers." in made.caption


def test_homework_leaves_a_printed_sets_record_alone(cli, here):
    (here / "class.txt").write_text("Pupil A\n")
    assert cli("worksheet swap 3 --names class.txt -o f.pdf").code == 0
    printed, again = tree(here), "worksheet swap 3 --names class.txt --parts homework"
    assert "f-set.json" in cli(f"{again} -o f.pdf").refusal() and tree(here) == printed
    assert cli(again).code == 0 and tree(here).items() > printed.items()
    assert cli(f"{again} -o f.pdf --force").code == 0
    assert (here / "f-replaced-1/f-set.json").read_bytes() == printed["f-set.json"]


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["swap 3", "swap 3 jump-any", "grid 3", "gapped 12", "star 3x2"])
def test_exit_questions_take_one_page_in_any_language(tmp_path, name, level):
    options = {"lang": longer_language(tmp_path), "paper": "letter", "level": level}
    made = frogviz.worksheet(name, tmp_path / "f.pdf", parts="hints,exit,homework", **options)
    feet = footers(made.files[0])
    assert len(set(feet)) == 3 and feet.count(list(dict.fromkeys(feet))[1]) == 1
    for page in pages(made.files[0]):
        assert_well_set(page, 18, 0)


def test_cards_beside_questions_that_have_no_hints_serve_the_whole_lesson(tmp_path):
    pdf, _ = frogviz.worksheet("swap 3", tmp_path / "f.pdf", parts="rules,hints").files
    assert "Question 4, hint 1" in all_text(pdf)
    word, _ = frogviz.worksheet("swap 3", tmp_path / "f.docx", parts="rules,hints").files
    assert "Question 4, hint 1" in docx.Document(word).element.xml
