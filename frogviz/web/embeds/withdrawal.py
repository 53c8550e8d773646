"""Finds the files in a folder that give a puzzle's answer away, and takes them back.

A game or a picture says which puzzles it solves. Any other file, or an older picture, is known by
the name that frogviz gave it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from frogviz.errors import BadInput, CannotWrite
from frogviz.families import FAMILIES
from frogviz.figures.views.stills import PUPILS_VIEWS
from frogviz.files import Destination, write_all
from frogviz.files.atomic import writing_to
from frogviz.files.signatures import answered_slugs, has_signature
from frogviz.notation import names
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import story_of
from frogviz.web import game
from frogviz.web.embeds.names import file_slug
from frogviz.writers.formats import MOTIONS, STILLS

_MOST_NAMED = 5

# What may follow a puzzle's slug in a file's name.
_VARIANT = "(-[0-9a-f]{8})?"
_PUPILS_FILE = rf"{_VARIANT}-(({'|'.join(PUPILS_VIEWS)})\.png|game\.html)"
_LESSON_FILE = r"(-.*)?(-key\.pdf|-key\.docx|-slides\.pdf|\.pptx)"


def _answer_picture() -> str:
    views = {"animated", "animation", "diagram", "position", "map", "steps-[0-9]+"}
    views = views.union(*(family.views() for family in FAMILIES.values())) - {*PUPILS_VIEWS}
    view = f"(-({'|'.join(views)}))?"
    return rf"{_VARIANT}{view}(-still)?(\.(png|svg|gif|webp|apng|mp4)|-player\.html)"


def withdraw_answers(folder: Path, puzzle: Puzzle) -> tuple[list[Path], list[Path]]:
    """Remove the pictures and games that solve this puzzle, and take it off other games' menus.

    Gives the files removed, and the games whose menus were shortened. A key, a deck or a file
    that has been edited is never removed: it is named in an error.
    """
    removed, shortened, left = [], [], []
    for path, slugs in _answers_in(folder, puzzle):
        with writing_to(path):
            content = path.read_bytes()
            if not has_signature(content) or re.fullmatch(f".*{_LESSON_FILE}", path.name):
                left.append(path)
            elif path.suffix == ".html" and (page := _without_sizes(content, slugs)):
                shortened += write_all([(Destination(path), page)])
            else:
                path.unlink()
                removed.append(path)
    check_none_left(left)
    return removed, shortened


def is_pupils_game(path: Path) -> bool:
    with writing_to(path):
        page = path.read_bytes() if path.is_file() else b""
    return b"frog-game" in page and not game.solved_slugs(page)


def spoils_a_post(folder: Path, solved: Puzzle) -> bool:
    """Whether this puzzle's solution answers one that the folder has so far shown only unsolved."""
    if not folder.is_dir():
        return False
    shown = {_named(path.name, _PUPILS_FILE, solved) for path in folder.iterdir()}
    spoilt = (each for each in shown if each and _gives_away(solved, each))
    return any(not any(_answers_in(folder, puzzle)) for puzzle in spoilt)


def check_none_left(answers: Sequence[Path]) -> None:
    if answers:
        named = ", ".join(repr(str(path)) for path in answers[:_MOST_NAMED])
        others = f" and {len(answers) - _MOST_NAMED} more" if answers[_MOST_NAMED:] else ""
        raise CannotWrite(
            f"{named}{others} may give an answer away, but may also hold somebody's work, so"
            " frogviz will not remove such files. Move them away, and run the command again."
        )


def _answers_in(folder: Path, puzzle: Puzzle) -> Iterator[tuple[Path, list[str]]]:
    """Each file that gives the puzzle away. It comes with those of its own slugs that do."""
    answer_file = f"{_answer_picture()}|{_LESSON_FILE}"
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        with writing_to(path):
            solved = _solved_by(path)
        slugs = [slug for slug in solved if _gives_away(_puzzle_of_slug(slug, puzzle), puzzle)]
        if slugs or _gives_away(_named(path.name, answer_file, puzzle), puzzle):
            yield path, slugs


def _solved_by(path: Path) -> set[str]:
    if path.suffix == ".html":
        return game.solved_slugs(path.read_bytes())
    is_picture = path.suffix[1:].lower() in STILLS | MOTIONS
    return answered_slugs(path.read_bytes()) if is_picture else set()


def _without_sizes(page: bytes, slugs: list[str]) -> bytes | None:
    """None if the file is no game, or if it opens on one of those sizes."""
    shorter = page if slugs else None
    for slug in slugs:
        shorter = shorter and game.without_size(shorter, slug)
    return shorter


@cache
def _gives_away(solved: Puzzle | None, puzzle: Puzzle) -> bool:
    """Whether one puzzle's answer, or its mirror image, is also an answer to the other."""
    if not solved or _shape(solved) != _shape(puzzle):
        return False
    if solved == puzzle:
        return True
    answer, end = story_of(solved).game, puzzle.board.size + 1
    mirrored = [Move(end - source, end - target) for source, target in answer.moves]
    endings = {play(puzzle, moves).status for moves in (answer.moves, mirrored)}
    # An impossible puzzle's answer is its best attempt.
    return "solved" in endings or (answer.status == "stuck" and "stuck" in endings)


def _shape(puzzle: Puzzle) -> tuple[type, int, int]:
    return type(puzzle.board), puzzle.board.size, len(puzzle.pieces(puzzle.start))


def _named(file: str, ending: str, near: Puzzle) -> Puzzle | None:
    """The puzzle whose slug, followed by this ending, makes up the file's name."""
    cuts = [cut.start() for cut in re.finditer("[-.]", file)]
    slugs = (file[:cut] for cut in reversed(cuts) if re.fullmatch(ending, file[cut:]))
    return next(filter(None, (_puzzle_of_slug(slug, near) for slug in slugs)), None)


def _puzzle_of_slug(slug: str, near: Puzzle) -> Puzzle | None:
    """Most slugs can be read as names. The others are looked for among the variants of `near`."""
    with suppress(BadInput):
        if (puzzle := names.puzzle(slug)).slug == slug:
            return puzzle
    return _variants(near).get(slug)


@cache
def _variants(puzzle: Puzzle) -> dict[str, Puzzle]:
    """The puzzle as it is and with each goal or first team, by its slugs in pages and files."""
    labels = map(puzzle.board.label, puzzle.board.pads)
    clauses = [f"{word} {label}" for label in labels for word in ("target", "top")]
    variants = [puzzle]
    for clause in "first red", "first green", *clauses:
        with suppress(BadInput):
            variants.append(names.puzzle(f"{puzzle.name} {clause}"))
    return {slug: each for each in variants for slug in (each.slug, file_slug(each))}
