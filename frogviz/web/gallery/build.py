"""Building a gallery: first the pictures, then the pages that show them."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from frogviz import limits
from frogviz.api import puzzles as api
from frogviz.api.keywords import StyleKeywords
from frogviz.arguments import checked
from frogviz.classroom import check_handout
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.files import PathLike
from frogviz.notation import names
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import puzzle_of
from frogviz.style import Style, resolve_style
from frogviz.text import clean_title
from frogviz.web.addresses import local_folder, site_address
from frogviz.web.embeds.withdrawal import check_none_left
from frogviz.web.gallery.answers_page import answers_page
from frogviz.web.gallery.assets import make_assets
from frogviz.web.gallery.builder import Builder, BuildJob, Product, Progress
from frogviz.web.gallery.catalogue import PADS, TEAMS, Catalogue, catalogue, puzzles_of
from frogviz.web.gallery.home_page import draw_home_pictures, home_page
from frogviz.web.gallery.ledger import Ledger
from frogviz.web.gallery.puzzle_page import FOR_PUPILS, navigations, puzzle_page
from frogviz.web.gallery.puzzle_pictures import draw_answer, draw_handouts, draw_start
from frogviz.web.gallery.site import (
    MAKER,
    PuzzleFiles,
    PuzzleLink,
    Site,
    in_folder,
    is_asset,
    may_hold_answers,
    shared_files_in,
    usual_files,
)
from frogviz.web.game import check_playable


class Gallery(NamedTuple):
    """The front page of a site that was built, and what the build did to its files."""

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
    **style: Unpack[StyleKeywords],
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
    chosen = resolve_style(**style)
    graphs = boards if graphs is None else graphs
    shelves = catalogue(pads, teams, boards, graphs, _read_extra_puzzles(also, chosen))
    puzzles = puzzles_of(shelves)
    limits.check("The number of workers", workers, 1, limits.WORKERS)
    limits.check_seconds(time_limit)
    if style.get("paper") and not handouts:
        raise BadInput("{--paper} is for the handouts.", "Add {--handouts}, or leave it out.")
    if maker and not answers:
        raise BadInput(
            "The maker solves any puzzle, so it cannot be part of a site with no answers.",
            "Leave {--maker} out, or keep the answers.",
        )
    _check_sizes(puzzles, handouts)
    title = clean_title(title).strip() or chosen.words.say("Frog puzzles")
    site = Site(title, site_address(base_url), handouts, maker, answers, chosen, [*shelves])
    root = local_folder(folder)
    # A bad font or a failed download is refused now, before anything is written.
    Kit.of(chosen)
    if maker:
        from frogviz.web.maker.downloads import fetch_all

        fetch_all()

    drawing, expected = _drawing_jobs(site, shelves, time_limit), usual_files(puzzles)
    total = len(drawing) + len(puzzles) + (2 if answers else 1)
    at_risk = expected + shared_files_in(root)
    with Builder(root, chosen.files, at_risk, workers, total, progress, force) as builder:
        facts = builder.run(drawing)
        facts |= builder.run(_page_jobs(site, shelves, facts))
        builder.write()
        ledger = builder.ledger
        removed = ledger.remove(ledger.leftovers(facts) if prune else [])
        if not answers:
            removed += ledger.remove(_answers_left(ledger, facts, expected))
        ledger.close(facts)
    if not answers:
        check_none_left([root / name for name in _answers_left(ledger, facts, expected)])
    statuses = {p.name: facts[f"{p.slug}.pictures"]["status"] for p in puzzles if answers}
    return Gallery(
        home=root / "index.html",
        entries=len(puzzles),
        written=builder.written,
        kept=builder.files - builder.written,
        removed=removed,
        undecided=[name for name, status in statuses.items() if status == "undecided"],
        unlinked=[root / name for name in ledger.leftovers(facts) if not is_asset(name)],
    )


def _read_extra_puzzles(also: Iterable[str | api.Puzzle], style: Style) -> Iterator[Puzzle]:
    for extra in [also] if isinstance(also, str) else also:
        if isinstance(extra, str):
            yield from names.puzzles(extra, style.words.naming)
        else:
            yield puzzle_of(api.resolve_subject(extra, style))


def _check_sizes(puzzles: list[Puzzle], handouts: bool) -> None:
    for puzzle in puzzles:
        try:
            check_playable(puzzle)
            if handouts:
                check_handout(puzzle)
        except BadInput as error:
            raise BadInput("{name}: {error}", name=puzzle.name[:40], error=error) from None


def _drawing_jobs(site: Site, shelves: Catalogue, time_limit: float) -> list[BuildJob]:
    """The jobs that need no other's facts. The longest go first, so that the cores end together."""
    style, cards = site.style, bool(site.base_url)
    by_size = sorted(puzzles_of(shelves), key=lambda p: -p.most_moves * p.board.size)
    decks = [f"{p.slug}/{PuzzleFiles(p.slug).slides_pptx}" for p in by_size if site.handouts]
    jobs = [BuildJob("maker", _make_maker, (style, site.title, decks))] if site.maker else []
    if site.handouts:
        arguments = style, time_limit, site.answers
        jobs += [BuildJob(f"{p.slug}.handouts", draw_handouts, (p, *arguments)) for p in by_size]
    if site.answers:
        jobs += [
            BuildJob(f"{p.slug}.pictures", draw_answer, (p, style, time_limit)) for p in by_size
        ]
    jobs += [BuildJob("demonstrations", draw_home_pictures, (style, site.shelves, cards))]
    jobs += [
        BuildJob(f"{puzzle.slug}.start", draw_start, (puzzle, style, not shelf.prompt, cards))
        for shelf, members in shelves.items()
        for puzzle in members.values()
    ]
    return [*jobs, BuildJob("assets", make_assets, (style,))]


def _make_maker(style: Style, title: str, decks: list[str]) -> Product:
    from frogviz.web.maker.folder import maker_files

    return in_folder(MAKER, maker_files(style, title, decks)), None


def _page_jobs(site: Site, shelves: Catalogue, facts: dict[str, Any]) -> list[BuildJob]:
    """The jobs that write the pages, from the facts that each drawing job reported."""
    pictures, puzzles, words = facts["demonstrations"], puzzles_of(shelves), site.style.words
    site = site._replace(assets=facts["assets"], card=pictures["card"])
    links = {
        shelf.key: [
            PuzzleLink(puzzle.slug, family_of(puzzle).wording(words).heading(), size)
            for size, puzzle in members.items()
        ]
        for shelf, members in shelves.items()
    }
    starts, answers, handouts = (
        {puzzle.slug: facts.get(f"{puzzle.slug}.{job}", {}) for puzzle in puzzles}
        for job in ("start", "pictures", "handouts")
    )
    jobs = []
    if site.answers:
        jobs.append(BuildJob("answers", answers_page, (site, links, puzzles, answers)))
    for puzzle, navigation in zip(puzzles, navigations(site.shelves, links), strict=True):
        own = starts[puzzle.slug], answers[puzzle.slug] or None, handouts[puzzle.slug]
        jobs.append(BuildJob(f"{puzzle.slug}.page", puzzle_page, (site, puzzle, navigation, *own)))
    return [*jobs, BuildJob("index", home_page, (site, links, puzzles, starts, pictures))]


def _answers_left(ledger: Ledger, done: Collection[str], expected: list[str]) -> list[str]:
    """The files that may give an answer away, and that none of the jobs `done` has made."""
    harmless = ledger.files_reporting(FOR_PUPILS)
    left = filter(may_hold_answers, ledger.leftovers(done, expected))
    return [name for name in left if name not in harmless]
