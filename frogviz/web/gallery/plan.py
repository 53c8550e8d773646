"""What a gallery's jobs are told, what they report, and the names of the files that they make."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from frogviz.errors import Bound
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.proof import Proof
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.style import Style
from frogviz.web.gallery.catalogue import Shelf
from frogviz.web.gallery.ledger import INVENTORY
from frogviz.web.page_images import PageImage, PlayerFrame

ASSETS, ANSWERS, MAKER = "assets", "answers", "make"
FOR_PUPILS = "no answers"
"""What the job for a puzzle's page reports, if that page holds no answer."""
_NEVER_ANSWERS = ("-start.svg", "-start.png", "-thumbnail.svg", "-card.png", "-worksheet.pdf")


class SiteStyle(NamedTuple):
    style: Style
    files: list[str]
    """The hashes of the files that the style names, so that a changed one is noticed."""


class Entry(NamedTuple):
    """A puzzle, as other pages link to it."""

    slug: str
    heading: str
    size: int
    """Its number on its shelf: the pads or the frogs a side, or else its order."""


class Site(NamedTuple):
    """What every page knows."""

    title: str
    base_url: str
    handouts: bool
    maker: bool
    answers: bool
    look: SiteStyle
    shelves: list[Shelf]
    assets: Mapping[str, str] = {}
    """The path of each shared file, by its name without the hash."""
    card: PageImage | None = None
    """For link previews, where a page has none of its own."""

    def address_of(self, folder: str) -> str:
        """For snippets. Without a base URL, the page's script replaces ./ with the address."""
        return f"{self.base_url}{folder}/" if self.base_url else "./"


class StartFacts(TypedDict):
    pictures: dict[str, PageImage]
    sizes: dict[str, int]
    """Of each file, in bytes."""


class AnswerFacts(TypedDict):
    """What drawing a puzzle found out, so that no page need search again."""

    moves: list[list[int]]
    shortest: bool
    status: Any
    claim: Any
    bound: list[Any] | None
    positions: int | None
    """How many were tried, to prove it impossible."""
    diagram: PageImage
    ground: str
    """The colour behind the diagram."""
    time_runs_up: bool
    """Whether the game starts at the foot of the diagram."""
    animation: PageImage | None
    player: PlayerFrame | None
    sizes: dict[str, int]


def story_from(puzzle: Puzzle, answer: AnswerFacts) -> Story:
    game = play(puzzle, (Move(*move) for move in answer["moves"]))
    game = replace(game, shortest=answer["shortest"])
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


def without_school(style: Style) -> Style:
    """For pictures that are only part of a page, whose masthead already names the school."""
    return replace(style, school=None, logo=None)


def in_folder(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def usual_files(puzzles: list[Puzzle]) -> list[str]:
    """The files with fixed names that a gallery of these puzzles can have."""
    entries = (f"{puzzle.slug}/{name}" for puzzle in puzzles for name in files_of(puzzle.slug))
    return ["index.html", f"{ANSWERS}/index.html", *entries]


def shared_files_in(root: Path) -> list[str]:
    """The files that are now in the folders whose contents are not known before a build."""
    paths = (path for folder in (ASSETS, ANSWERS, MAKER) for path in (root / folder).rglob("*"))
    return [name for path in paths if (name := path.relative_to(root).as_posix()) != INVENTORY]


def is_asset(name: str) -> bool:
    return name.startswith(f"{ASSETS}/")


def may_hold_answers(name: str) -> bool:
    if is_asset(name):
        return name.endswith(".html")  # An older front page's players showed winning moves.
    return name.startswith(f"{MAKER}/") or not name.endswith(_NEVER_ANSWERS)
