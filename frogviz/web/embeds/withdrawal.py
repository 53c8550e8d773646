"""Finds the files in a folder that give a puzzle's answer away, and takes them back.

A game, a player or a picture says which puzzles it solves. Keys, decks and a player's files are
also known by the names that frogviz gave them.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from frogviz.errors import CannotWrite
from frogviz.files import Destination, write_all
from frogviz.files.atomic import writing_to
from frogviz.files.signatures import answered_slugs, has_signature
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import story_of
from frogviz.web.embeds.file_names import (
    ANSWER_FILE,
    LESSON_FILE,
    PUPILS_FILE,
    puzzle_in_name,
    puzzle_of_slug,
)
from frogviz.web.game import solved_slugs, without_sizes
from frogviz.writers.formats import MOTIONS, STILLS

_MOST_LISTED = 5


def withdraw_answers(folder: Path, puzzle: Puzzle) -> tuple[list[Path], list[Path]]:
    """Remove the pictures and games that solve this puzzle, and take it off other games' menus.

    Gives the files removed, and the games whose menus were shortened. A key, a deck or a file
    that has been edited is never removed: it is named in an error.
    """
    removed, shortened, left = [], [], []
    for path, slugs in _answers_in(folder, puzzle):
        with writing_to(path):
            content = path.read_bytes()
            if not has_signature(content) or re.fullmatch(f".*{LESSON_FILE}", path.name):
                left.append(path)
            elif solved_slugs(content) and (page := without_sizes(content, slugs)):
                shortened += write_all([(Destination(path), page)])
            else:
                path.unlink()
                removed.append(path)
    check_none_left(left)
    return removed, shortened


def is_pupils_game(path: Path) -> bool:
    """Whether the file is a game with no answers in it."""
    with writing_to(path):
        page = path.read_bytes() if path.is_file() else b""
    return b"frog-game" in page and not solved_slugs(page)


def spoils_a_post(folder: Path, solved: Puzzle) -> bool:
    """Whether this puzzle's solution answers one that the folder has so far shown only unsolved."""
    if not folder.is_dir():
        return False
    posted = {puzzle_in_name(path.name, PUPILS_FILE, solved) for path in folder.iterdir()}
    spoilt = (each for each in posted if each and _gives_away(solved, each))
    return any(not any(_answers_in(folder, puzzle)) for puzzle in spoilt)


def check_none_left(answers: Sequence[Path]) -> None:
    """Raise an error that names these files, if there are any."""
    if answers:
        raise CannotWrite(
            "{listed} and {more} more may give an answer away, but may also hold somebody's work,"
            " so frogviz will not remove such files."
            if answers[_MOST_LISTED:]
            else "{listed} may give an answer away, but may also hold somebody's work, so frogviz"
            " will not remove such files.",
            "Move them away, and run the command again.",
            listed=", ".join(repr(str(path)) for path in answers[:_MOST_LISTED]),
            more=len(answers) - _MOST_LISTED,
        )


def _answers_in(folder: Path, puzzle: Puzzle) -> Iterator[tuple[Path, list[str]]]:
    """Each file that gives the puzzle away, with the slugs recorded in it that do so."""
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        with writing_to(path):
            solved = _solved_by(path)
        slugs = [slug for slug in solved if _gives_away(puzzle_of_slug(slug, puzzle), puzzle)]
        if slugs or _gives_away(puzzle_in_name(path.name, ANSWER_FILE, puzzle), puzzle):
            yield path, slugs


def _solved_by(path: Path) -> set[str]:
    """The slugs of the puzzles that a game, a player or a picture says it solves."""
    if path.suffix[1:].lower() not in {"html", *STILLS, *MOTIONS}:
        return set()
    content = path.read_bytes()
    return answered_slugs(content) | solved_slugs(content)


@cache
def _gives_away(solved: Puzzle | None, puzzle: Puzzle) -> bool:
    """Whether one puzzle's answer, or its mirror image, is also an answer to the other."""
    if not solved or _board_and_frogs(solved) != _board_and_frogs(puzzle):
        return False
    if solved == puzzle:
        return True
    answer, end = story_of(solved).game, puzzle.board.size + 1
    mirrored = [Move(end - source, end - target) for source, target in answer.moves]
    endings = {play(puzzle, moves).status for moves in (answer.moves, mirrored)}
    # An impossible puzzle's answer is its best attempt.
    return "solved" in endings or (answer.status == "stuck" and "stuck" in endings)


def _board_and_frogs(puzzle: Puzzle) -> tuple[type, int, int]:
    """The kind of board, its size and the number of pieces, which an answer must share."""
    return type(puzzle.board), puzzle.board.size, len(puzzle.pieces(puzzle.start))
