"""What a gallery's jobs are told, and the names of the files that they make."""

from typing import NamedTuple, TypedDict

from frogviz.puzzles.puzzle import Puzzle
from frogviz.style import Style

ASSETS = ("site.css", "site.js", "game.css", "game.js")


class Site(NamedTuple):
    title: str
    base_url: str
    handouts: bool


class Look(NamedTuple):
    theme: str | None
    font: str | None
    font_hash: str | None

    @property
    def style(self) -> Style:
        return Style(theme=self.theme, font=self.font)


class Shown(TypedDict):
    """A picture, as a page needs to know it."""

    file: str
    width: int
    height: int
    alt: str


class Entry(TypedDict):
    """What drawing a puzzle found out, so that its page need not search again."""

    name: str
    slug: str
    heading: str
    status: str
    summary: str
    moves: list[list[int]]
    start: Shown
    diagram: Shown
    animation: Shown | None
    downloads: list[tuple[str, str, int]]
    """Each file's label, name and size."""


def picture_names(slug: str) -> dict[str, str]:
    """By label. The last three exist only where a move can be made."""
    return {
        "Diagram, SVG": f"{slug}.svg",
        "Diagram, PNG": f"{slug}.png",
        "Start, SVG": f"{slug}-start.svg",
        "Start, PNG": f"{slug}-start.png",
        "Animation, GIF": f"{slug}.gif",
        "Animation, SVG": f"{slug}-animated.svg",
        "First frame, PNG": f"{slug}-still.png",
    }


def card_name(slug: str) -> str:
    return f"{slug}-card.png"


def handout_names(slug: str) -> dict[str, str]:
    return {
        "Worksheet, PDF": f"{slug}-worksheet.pdf",
        "Answer key, PDF": f"{slug}-worksheet-key.pdf",
        "Slides, PowerPoint": f"{slug}-slides.pptx",
        "Slides, PDF": f"{slug}-slides.pdf",
    }


def planned(puzzles: list[Puzzle], site: Site) -> dict[str, list[str]]:
    """Each job of a build, and the files that it may write."""
    jobs = {"index": ["index.html", "assets/icon.svg", *(f"assets/{name}" for name in ASSETS)]}
    for slug in (puzzle.slug for puzzle in puzzles):
        names = {"pictures": picture_names(slug).values(), "page": ["index.html", "game.html"]}
        if site.base_url:
            names["page"] = [*names["page"], card_name(slug)]
        if site.handouts:
            names["handouts"] = handout_names(slug).values()
        jobs |= {f"{slug}.{job}": [f"{slug}/{name}" for name in names[job]] for job in names}
    return jobs
