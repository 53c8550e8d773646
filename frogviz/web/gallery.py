"""The gallery: every picture of every puzzle in the catalogue, and the site around them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from frogviz import limits
from frogviz.api.puzzles import Subject, resolved
from frogviz.errors import BadInput
from frogviz.files import PathLike
from frogviz.puzzles.story import puzzle_of
from frogviz.style import styled
from frogviz.text import clean_title
from frogviz.web import site_files
from frogviz.web.addresses import site_address
from frogviz.web.builder import Builder, Job, Progress
from frogviz.web.catalogue import PADS, TEAMS, catalogue
from frogviz.web.playable import check_playable
from frogviz.web.records import digest


class Gallery(NamedTuple):
    home: Path
    entries: int
    written: int
    kept: int
    removed: int
    undecided: list[str]
    unlinked: list[Path]
    """Files of earlier builds that are still there, though no page leads to them."""


def gallery(
    folder: PathLike = "gallery",
    *,
    pads: Iterable[int] = PADS,
    teams: Iterable[int] = TEAMS,
    boards: bool = True,
    also: Iterable[Subject] = (),
    title: str = "Frog puzzles",
    base_url: str | None = None,
    handouts: bool = False,
    prune: bool = False,
    time_limit: float = limits.DEFAULT_SECONDS,
    workers: int = 1,
    progress: Progress | None = None,
    **keywords: Any,
) -> Gallery:
    """Build or update a gallery, redoing only what changed.

    Files that are no longer asked for are kept, unless you `prune`.
    With more than one worker, a script must call this under `if __name__ == "__main__":`.
    """
    style, also = styled(**keywords), [also] if isinstance(also, str) else also
    families = catalogue(pads, teams, boards, [puzzle_of(resolved(each, style)) for each in also])
    puzzles = [puzzle for family in families.values() for puzzle in family]
    limits.check("The number of workers", workers, 1, limits.WORKERS)
    limits.check_seconds(time_limit)
    if keywords.get("paper") and not handouts:
        raise BadInput("--paper is for the handouts. Add --handouts, or leave it out.")
    for puzzle in puzzles:
        check_playable(puzzle)
    site = site_files.Site(
        title=clean_title(title).strip() or "Frog puzzles",
        base_url=site_address(base_url),
        handouts=handouts,
    )
    look = site_files.Look(style.theme, *_font(style.font))

    # The largest go first, so that no core is left alone with one at the end.
    by_size = sorted(puzzles, key=lambda puzzle: -puzzle.most_moves * len(puzzle.start))
    pictures = [Job(f"{p.slug}.pictures", "pictures", (p.name, look, time_limit)) for p in by_size]
    sheets = [
        Job(f"{p.slug}.handouts", "handouts", (p.name, look, style.paper, time_limit))
        for p in by_size
        if handouts
    ]
    planned = site_files.planned(puzzles, site)
    root = Path(folder)
    with Builder(root, workers, planned, progress) as builder:
        made = builder.run(pictures + sheets)
        entries = [made[f"{puzzle.slug}.pictures"] for puzzle in puzzles]
        links = [None, *((entry["slug"], entry["heading"]) for entry in entries), None]
        pages = [
            Job(f"{puzzle.slug}.page", "page", (site, look, entry, links[at], links[at + 2]))
            for at, (puzzle, entry) in enumerate(zip(puzzles, entries, strict=True))
        ]
        shelves = {
            family: [made[f"{puzzle.slug}.pictures"] for puzzle in members]
            for family, members in families.items()
        }
        builder.run([*pages, Job("index", "index", (site, look, shelves))])
        builder.write()
        removed = builder.ledger.remove(builder.ledger.leftovers(planned) if prune else [])
        unlinked = [root / name for name in builder.ledger.leftovers(planned)]
        builder.ledger.close(planned)
    undecided = [entry["name"] for entry in entries if entry["status"] == "undecided"]
    kept = builder.files - builder.written
    return Gallery(
        root / "index.html", len(puzzles), builder.written, kept, removed, undecided, unlinked
    )


def _font(font: PathLike | None) -> tuple[str | None, str | None]:
    """The font's path, and a hash of it so that a changed file is noticed."""
    if font is None:
        return None, None
    from frogviz.scene.fonts import Font

    file = Font(Path(font)).file
    return str(file), digest(file.read_bytes())
