"""What every page of a gallery knows, and the names of the gallery's files."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from frogviz.api.pictures import Picture
from frogviz.families import family_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.style import Style
from frogviz.web.gallery.catalogue import Shelf
from frogviz.web.gallery.ledger import INVENTORY
from frogviz.web.page_images import PageImage
from frogviz.web.templating import render_template

ASSETS, ANSWERS, MAKER = "assets", "answers", "make"
"""The folders that are not a puzzle's."""
_NEVER_ANSWERS = ("-start.svg", "-start.png", "-thumbnail.svg", "-card.png", "-worksheet.pdf")


class Site(NamedTuple):
    """What every page knows. It has no puzzles, so that adding one redoes few pages."""

    title: str
    base_url: str
    handouts: bool
    maker: bool
    answers: bool
    style: Style
    shelves: list[Shelf]
    assets: Mapping[str, str] = {}
    """The path of each shared file, by its name without the hash."""
    card: PageImage | None = None
    """For link previews, where a page has none of its own."""

    def address_of(self, folder: str) -> str:
        """A folder's address, for snippets. With no base URL, the page's script completes it."""
        return f"{self.base_url}{folder}/" if self.base_url else "./"

    def render(self, template: str, folder: str, about: Iterable[Puzzle], **values: Any) -> bytes:
        """A page in `folder`, which is empty or ends in a slash.

        Its footer credits the authors of the puzzles that it is `about`.
        """
        words = self.style.words
        return render_template(
            f"gallery/templates/{template}",
            words,
            site=self,
            folder=folder,
            root="../" if folder else "",
            credits=dict.fromkeys(family_of(each).wording(words).credit() for each in about),
            names_of=PuzzleFiles,
            **values,
        ).encode()


class PuzzleLink(NamedTuple):
    """A puzzle, as other pages link to it."""

    slug: str
    heading: str
    size: int
    """Its number on its shelf: the pads or the frogs a side, or else its order."""


Links = dict[str, list[PuzzleLink]]
"""The puzzles on each shelf, by the shelf's key."""


class PuzzleFiles:
    """The names of the files in a puzzle's folder."""

    def __init__(self, slug: str) -> None:
        self.page = "index.html"
        self.game = "game.html"
        self.start_svg = f"{slug}-start.svg"
        self.start_png = f"{slug}-start.png"
        self.thumbnail = f"{slug}-thumbnail.svg"
        self.night_thumbnail = f"{slug}-dark-thumbnail.svg"
        self.card = f"{slug}-card.png"
        self.diagram_svg = f"{slug}.svg"
        self.diagram_png = f"{slug}.png"
        self.night_diagram = f"{slug}-dark.svg"
        self.why_svg = f"{slug}-why.svg"
        self.why_png = f"{slug}-why.png"
        self.night_why = f"{slug}-why-dark.svg"
        self.animated_svg = f"{slug}-animated.svg"
        self.gif = f"{slug}.gif"
        self.still = f"{slug}-still.png"
        self.player = f"{slug}-player.html"
        self.worksheet = f"{slug}-worksheet.pdf"
        self.key = f"{slug}-worksheet-key.pdf"
        self.slides_pptx = f"{slug}-slides.pptx"
        self.slides_pdf = f"{slug}-slides.pdf"


def encode_pictures(pictures: Mapping[str, Picture]) -> dict[str, bytes]:
    """Each picture's bytes, in the format that its file's name ends in."""
    return {name: picture.to_bytes(Path(name).suffix[1:]) for name, picture in pictures.items()}


def sizes_of_files(files: dict[str, bytes]) -> dict[str, int]:
    return {name: len(content) for name, content in files.items()}


def in_folder(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def usual_files(puzzles: list[Puzzle]) -> list[str]:
    """The files with fixed names that a gallery of these puzzles can have."""
    slugs = (puzzle.slug for puzzle in puzzles)
    own = (f"{slug}/{name}" for slug in slugs for name in vars(PuzzleFiles(slug)).values())
    return ["index.html", f"{ANSWERS}/index.html", *own]


def shared_files_in(root: Path) -> list[str]:
    """The files that are now in the folders whose contents are not known before a build."""
    paths = (path for folder in (ASSETS, ANSWERS, MAKER) for path in (root / folder).rglob("*"))
    return [name for path in paths if (name := path.relative_to(root).as_posix()) != INVENTORY]


def is_asset(name: str) -> bool:
    """Whether pages load this file, so that a cached or unlinked one may still need it."""
    return name.startswith((f"{ASSETS}/", f"{MAKER}/parts/"))


def may_hold_answers(name: str) -> bool:
    return name.startswith(f"{MAKER}/") or not (is_asset(name) or name.endswith(_NEVER_ANSWERS))
