"""What a gallery's jobs are told, what they report, and the names of the files that they make."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypedDict

from frogviz.errors import Bound
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.proof import Proof
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.style import Style
from frogviz.web.gallery.catalogue import Shelf
from frogviz.web.page_images import PageImage

ASSETS, ANSWERS, MAKER = "assets", "answers", "make"
FOR_PUPILS = "no answers"
"""What a job reports of pages that hold none."""
_NEVER_ANSWERS = ("-start.svg", "-start.png", "-thumbnail.svg", "-card.png", "-worksheet.pdf")


class Look(NamedTuple):
    style: Style
    files: list[str]
    """The hashes of the files that the style names, so that a changed one is noticed."""


class Link(NamedTuple):
    slug: str
    heading: str
    size: int


class Site(NamedTuple):
    """What every page knows."""

    title: str
    base_url: str
    handouts: bool
    maker: bool
    answers: bool
    look: Look
    shelves: list[Shelf]
    assets: Mapping[str, str] = {}
    """Where each one is, by its plain name."""
    card: PageImage | None = None
    """For link previews, where a page has none of its own."""


class Start(TypedDict):
    pictures: dict[str, PageImage]
    sizes: dict[str, int]
    """Of each file, in bytes."""


class Answer(TypedDict):
    """What drawing a puzzle found out, so that no page need search again."""

    moves: list[list[int]]
    status: Any
    claim: Any
    bound: list[Any] | None
    positions: int | None
    """How many were tried, to prove it impossible."""
    diagram: PageImage
    ground: str
    """The colour behind the diagram."""
    animation: PageImage | None
    sizes: dict[str, int]


def retold(puzzle: Puzzle, answer: Answer) -> Story:
    game = Game(puzzle, tuple(Move(*move) for move in answer["moves"]))
    bound = Bound(*answer["bound"]) if answer["bound"] else None
    impossible = answer["status"] == "impossible"
    proof = Proof(puzzle.obstacle(puzzle.start), answer["positions"]) if impossible else None
    return Story(game, answer["status"], answer["claim"], bound, proof)


class Files(NamedTuple):
    """The files in a puzzle's folder."""

    start_svg: str
    start_png: str
    thumbnail: str
    night_thumbnail: str
    card: str
    worksheet: str
    page: str
    game: str
    diagram_svg: str
    diagram_png: str
    animated_svg: str
    gif: str
    still: str
    player: str
    key: str
    slides_pptx: str
    slides_pdf: str


def files_of(slug: str) -> Files:
    return Files(
        start_svg=f"{slug}-start.svg",
        start_png=f"{slug}-start.png",
        thumbnail=f"{slug}-thumbnail.svg",
        night_thumbnail=f"{slug}-dark-thumbnail.svg",
        card=f"{slug}-card.png",
        worksheet=f"{slug}-worksheet.pdf",
        page="index.html",
        game="game.html",
        diagram_svg=f"{slug}.svg",
        diagram_png=f"{slug}.png",
        animated_svg=f"{slug}-animated.svg",
        gif=f"{slug}.gif",
        still=f"{slug}-still.png",
        player=f"{slug}-player.html",
        key=f"{slug}-worksheet-key.pdf",
        slides_pptx=f"{slug}-slides.pptx",
        slides_pdf=f"{slug}-slides.pdf",
    )


def unsigned(style: Style) -> Style:
    """For pictures that are only part of a page, whose masthead already names the school."""
    return replace(style, school=None, logo=None)


def within(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def usual_files(puzzles: list[Puzzle]) -> list[str]:
    """The files with fixed names that a gallery of these puzzles can have."""
    entries = (f"{puzzle.slug}/{name}" for puzzle in puzzles for name in files_of(puzzle.slug))
    return ["index.html", f"{ANSWERS}/index.html", *entries]


def is_asset(name: str) -> bool:
    return name.startswith(f"{ASSETS}/")


def may_hold_answers(name: str) -> bool:
    return name.startswith(f"{MAKER}/") or not (is_asset(name) or name.endswith(_NEVER_ANSWERS))
