"""Lessons, class sets, homework and decks, in mixes in which every pair of values meets."""

import random
import re
from importlib import import_module
from itertools import combinations, islice, product

import docx
import pytest
from pptx import Presentation

import frogviz
from frogviz.classroom.sets.dealing import deal_sheets
from frogviz.families import family_of
from frogviz.families.practice import DIFFICULTIES
from frogviz.figures.kit import Kit
from frogviz.notation import names
from frogviz.puzzles.story import story_of
from frogviz.style import Style
from tests.lessons.reading import HOUSE_RULES, LEVELS, choice_answers, oracle_of, taught
from tests.lessons.truths import check_notes, check_task, winnable
from tests.support.documents import all_text

CLASS = 30
ROWS = "swap 3", "swap 2 3 first red", "RGR_RG"
OTHERS = (
    *("grid 3", "fore-and-aft", "stack 5", "gapped 12", "gapped 9", "stack 6 target 4 top 2"),
    *("ring 6", "star 3x2", "lattice 2x3", "graph 1-2 2-3 1-3 1-4 1-5 target 2"),
)
VALUES = {
    "puzzle": ROWS + OTHERS,
    "rules": (*HOUSE_RULES, "over 3 jump-any", "gaps 5"),
    "level": LEVELS,
    "lang": ("en", "fr", "es", "de"),
    "difficulty": DIFFICULTIES,
    "format": ("pdf", "office"),
    "job": ("lesson", "practice", "homework", "slides"),
}
OWN = [{"text": "Can this be done?", "puzzle": "row 1101011 target 4", "view": "goal"}]


def can_meet(values):
    """House rules are for swap in a row, and a written position shows its own gaps."""
    puzzle, rules = values.get("puzzle", ROWS[0]), values.get("rules", "")
    return not rules or (puzzle in ROWS and not ("gaps" in rules and "_" in puzzle))


def pairs_in(mix):
    return set(combinations(mix.items(), 2))


def every_pair():
    return {
        ((one, first), (other, second))
        for one, other in combinations(VALUES, 2)
        for first, second in product(VALUES[one], VALUES[other])
        if can_meet({one: first, other: second})
    }


def pairwise_mixes():
    """Each mix is the best of a few random ones that hold a pair which has not met yet."""
    chance, unmet, mixes = random.Random(0), every_pair(), []
    for pair in sorted(
        unmet, key=lambda pair: (-len(VALUES[pair[0][0]]) * len(VALUES[pair[1][0]]), pair)
    ):
        while pair in unmet:
            tries = (
                {name: chance.choice(values) for name, values in VALUES.items()}
                | {"rules": chance.choice(VALUES["rules"]) if at % 2 else ""}
                | dict(pair)
                for at in range(40)
            )
            mix = max(filter(can_meet, tries), key=lambda mix: len(pairs_in(mix) & unmet))
            mixes.append(mix)
            unmet -= pairs_in(mix)
    return mixes


MIXES = pairwise_mixes()


def first_with(**values):
    return next(mix for mix in MIXES if values.items() <= mix.items())


SAMPLE = [
    first_with(rules="gaps 2", level="senior"),
    first_with(rules="over 3 jump-any", job="lesson"),
    first_with(puzzle="ring 6", job="homework"),
]


def test_every_pair_of_values_meets():
    assert every_pair() <= set().union(*map(pairs_in, MIXES)) and all(map(can_meet, MIXES))


def said_in(path):
    if path.suffix == ".pdf":
        return all_text(path)
    if path.suffix == ".docx":
        return " ".join(docx.Document(path).element.xpath("//w:t/text()"))
    slides = Presentation(path).slides
    return " ".join(text for slide in slides for text in slide.element.xpath("//a:t/text()"))


def squeezed(text):
    """Letters and digits alone, since a line may break anywhere."""
    return re.sub(r"[\W_]", "", text)


def digits_in(task):
    said = " ".join([task.question, task.answer, *choice_answers(task), task.short])
    found = re.findall(r"\d+", re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", said))
    return sorted(number for number in found if number != "1")  # One may be a word.


def tasks_of(lesson, difficulty):
    """The lesson's questions, and the short ones of a whole class."""
    asked = [task for section in lesson.sections(story_of(lesson.puzzle)) for task in section.tasks]
    homeworks = list(islice(lesson.homeworks(1, difficulty), CLASS))
    assert len(set(map(repr, homeworks))) == CLASS
    return asked, [*lesson.exit_questions(), *(task for each in homeworks for task in each)]


def sheets_dealt(monkeypatch):
    """A list that gains each sheet that `worksheet` deals, since dealing again would be slow."""
    sheets = []

    def noting(*arguments):
        sheets.extend(deal_sheets(*arguments))
        return sheets

    monkeypatch.setattr(import_module("frogviz.classroom.worksheet"), "deal_sheets", noting)
    return sheets


def check_exercise(exercise):
    oracle = oracle_of(exercise.puzzle)
    if exercise.shown_moves:
        lost_at, moves = exercise.review.lost_at, exercise.shown_moves
        assert not winnable(oracle, oracle.replay(moves[:lost_at]))
        assert winnable(oracle, oracle.replay([*moves[: lost_at - 1], exercise.review.better]))
    elif exercise.solution:
        assert oracle.won(oracle.replay(exercise.solution))
    else:
        assert not winnable(oracle, oracle.start)


@pytest.mark.parametrize(
    "mix",
    [mix if mix in SAMPLE else pytest.param(mix, marks=pytest.mark.slow) for mix in MIXES],
    ids=lambda mix: " ".join(filter(None, mix.values())),
)
def test_a_mix_is_made_and_all_that_it_says_is_true(tmp_path, monkeypatch, mix):
    name, job, difficulty = f"{mix['puzzle']} {mix['rules']}".strip(), mix["job"], mix["difficulty"]
    english = taught(name, mix["level"])[0]
    check_notes(english)
    style = Style(lang=mix["lang"])
    words = Kit.of(style, "pond" if job == "slides" else "print").words
    lesson = family_of(names.puzzle(name)).lesson(words, mix["level"])
    asked, short = tasks_of(lesson, difficulty)
    originals = [task for tasks in tasks_of(english, difficulty) for task in tasks]
    for task in {repr(task._replace(number=0)): task for task in originals}.values():
        check_task(english, task)
    assert list(map(digits_in, asked + short)) == list(map(digits_in, originals))

    options = {"level": mix["level"], "style": style}
    path = tmp_path / {"pdf": "f.pdf", "office": "f.docx"}[mix["format"]]
    answers = [text for task in asked for text in (task.answer, *choice_answers(task))]
    if job == "slides":
        path = path.with_suffix(".pptx") if mix["format"] == "office" else path
        *_, key = frogviz.slides(name, path, questions=OWN, **options).files
        answers = [task.answer for task in asked if not task.game and not task.choices]
        answers += (hint.text for task in asked if task.game for hint in task.hints if hint.shows)
    elif job == "lesson":
        parts = [section.part for section in lesson.sections(story_of(lesson.puzzle))]
        options |= {"parts": [*parts, "hints", "exit", "homework", "mat"], "questions": OWN}
        _, key = frogviz.worksheet(name, path, difficulty=difficulty, **options).files
        answers += (hint.text for task in asked for hint in task.hints)
    elif job == "homework":
        options |= {"parts": "homework", "copies": CLASS}
        _, key = frogviz.worksheet(name, path, difficulty=difficulty, **options).files
        homeworks = islice(lesson.homeworks(1, difficulty), CLASS)
        answers = ["".join(task.short for task in homework) for homework in homeworks]
    else:
        impossible = not lesson.puzzle.has_teams
        options |= {"copies": CLASS, "impossible": impossible or None}
        sheets = sheets_dealt(monkeypatch)
        _, key = frogviz.worksheet(name, path, difficulty=difficulty, **options).files
        assert len(sheets) == CLASS
        answers = [sheet.practice.answer(each) for sheet in sheets for each in sheet.exercises]
        for exercise in {each for sheet in sheets for each in sheet.exercises}:
            check_exercise(exercise)
    said = squeezed(said_in(key))
    assert [answer for answer in answers if squeezed(answer) not in said] == []
