"""Building a gallery: first the pictures, then the pages that show them."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, Unpack

from frogviz import limits
from frogviz.api import keywords as k
from frogviz.api import puzzles as api
from frogviz.arguments import checked
from frogviz.errors import BadInput
from frogviz.figures.kit import Kit
from frogviz.files import PathLike
from frogviz.notation import names
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import puzzle_of
from frogviz.style import Style, styled
from frogviz.text import clean_title
from frogviz.web.addresses import local_folder, site_address
from frogviz.web.embeds.withdrawal import check_none_left
from frogviz.web.gallery import jobs, plan
from frogviz.web.gallery.builder import Builder, Progress
from frogviz.web.gallery.catalogue import PADS, TEAMS, catalogue, puzzles_of
from frogviz.web.gallery.ledger import Ledger, hash_of
from frogviz.web.gallery.plan import Site, SiteStyle
from frogviz.web.page_images import check_playable


class Gallery(NamedTuple):
    home: Path
    entries: int
    written: int
    kept: int
    removed: int
    undecided: list[str]
    unlinked: list[Path]
    """Files of earlier builds that are still there, though no page leads to them."""


@checked
def gallery(
    folder: PathLike = "gallery",
    *,
    pads: Iterable[int] = PADS,
    teams: Iterable[int] = TEAMS,
    boards: bool = True,
    graphs: bool | None = None,
    also: Iterable[str | api.Puzzle] = (),
    title: str = "",
    base_url: str | None = None,
    handouts: bool = False,
    maker: bool = False,
    answers: bool = True,
    prune: bool = False,
    force: bool = False,
    time_limit: float = limits.DEFAULT_SECONDS,
    workers: int = 1,
    progress: Progress | None = None,
    **style: Unpack[k.StyleKeywords],
) -> Gallery:
    """Build or update a gallery, redoing only what changed.

    folder: Where the site goes.
    pads: The lengths of the stacking rows.
    teams: The sizes of the swap teams.
    boards: Include the swap boards, and the graphs unless `graphs` says otherwise.
    graphs: Include the graphs.
    also: More puzzles, their names, or ranges such as "ring 5..8".
    title: The site's own title.
    base_url: The address where the site will be, for snippets and link previews.
    handouts: Add worksheets and decks.
    maker: Add make/, where teachers make sheets and pictures in the browser. It needs npm.
    answers: False builds a site for pupils, with no solution or hint.
    prune: Remove the files that are no longer asked for.
    force: Replace files that frogviz did not write, or that have been changed.
    time_limit: Seconds before a search gives up as undecided.
    workers: Processes. With several, call this under `if __name__ == "__main__":`.
    progress: Called as the jobs finish.
    """
    chosen = styled(**style)
    graphs = boards if graphs is None else graphs
    shelves = catalogue(pads, teams, boards, graphs, _also_puzzles(also, chosen))
    puzzles = puzzles_of(shelves)
    limits.check("The number of workers", workers, 1, limits.WORKERS)
    limits.check_seconds(time_limit)
    if style.get("paper") and not handouts:
        raise BadInput("--paper is for the handouts. Add --handouts, or leave it out.")
    if maker and not answers:
        raise BadInput(
            "The maker solves any puzzle, so it cannot be part of a site with no answers."
            " Leave --maker or --no-answers out."
        )
    _check_sizes(puzzles, handouts)
    title = clean_title(title).strip() or chosen.words.say("Frog puzzles")
    address, root = site_address(base_url), local_folder(folder)
    site = Site(title, address, handouts, maker, answers, _site_style(chosen), [*shelves])
    if maker:
        from frogviz.web.maker.build import check

        check()

    drawing = jobs.drawing_jobs(site, shelves, time_limit)
    total, expected = len(drawing) + jobs.page_count(site, puzzles), plan.usual_files(puzzles)
    at_risk = expected + plan.shared_files_in(root)
    with Builder(root, workers, at_risk, total, progress, force) as builder:
        facts = builder.run(drawing)
        facts |= builder.run(jobs.page_jobs(site, shelves, facts))
        builder.write()
        ledger = builder.ledger
        removed = ledger.remove(ledger.leftovers(facts) if prune else [])
        if not answers:
            removed += ledger.remove(_answers_left(ledger, facts, expected))
        ledger.close(facts)
    if not answers:
        check_none_left([root / name for name in _answers_left(ledger, facts, expected)])
    return Gallery(
        home=root / "index.html",
        entries=len(puzzles),
        written=builder.written,
        kept=builder.files - builder.written,
        removed=removed,
        undecided=jobs.undecided(puzzles, facts),
        unlinked=[root / name for name in ledger.leftovers(facts) if not plan.is_asset(name)],
    )


def _answers_left(ledger: Ledger, done: Collection[str], expected: list[str]) -> list[str]:
    harmless = ledger.files_reporting(plan.FOR_PUPILS)
    left = filter(plan.may_hold_answers, ledger.leftovers(done, expected))
    return [name for name in left if name not in harmless]


def _also_puzzles(also: Iterable[str | api.Puzzle], style: Style) -> Iterator[Puzzle]:
    for extra in [also] if isinstance(also, str) else also:
        if isinstance(extra, str):
            yield from names.puzzles(extra, style.words.naming)
        else:
            yield puzzle_of(api.resolve_subject(extra, style))


def _check_sizes(puzzles: list[Puzzle], handouts: bool) -> None:
    for puzzle in puzzles:
        check_playable(puzzle)
        if handouts:
            from frogviz.classroom.handouts import check_handout

            check_handout(puzzle)


def _site_style(style: Style) -> SiteStyle:
    Kit.of(style)  # A bad font fails here, before anything is written.
    return SiteStyle(style, [hash_of(file.read_bytes()) for file in style.files])
