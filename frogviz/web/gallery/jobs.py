"""Lists the jobs of a build. A job's name is also the name of its stored record."""

from typing import Any

from frogviz.families import family_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.web.gallery import drawing
from frogviz.web.gallery.builder import Job, Product
from frogviz.web.gallery.catalogue import Catalogue, puzzles_of
from frogviz.web.gallery.pages.answers import answers_page
from frogviz.web.gallery.pages.home import home_page, home_pictures
from frogviz.web.gallery.pages.puzzle import Neighbours, puzzle_page
from frogviz.web.gallery.pages.shared import assets
from frogviz.web.gallery.plan import MAKER, Entry, Site, SiteStyle, in_folder

Facts = dict[str, Any]
"""What each job reported, by its name."""


def drawing_jobs(site: Site, shelves: Catalogue, time_limit: float) -> list[Job]:
    """The longest go first, so that no core is left alone with one at the end."""
    look = site.look
    by_size = sorted(puzzles_of(shelves), key=lambda p: -p.most_moves * p.board.size)
    jobs = [Job("maker", _maker, (look, site.title))] if site.maker else []
    if site.handouts:
        arguments = look, time_limit, site.answers
        jobs += [Job(f"{p.slug}.handouts", drawing.handouts, (p, *arguments)) for p in by_size]
    if site.answers:
        jobs += [Job(f"{p.slug}.pictures", drawing.answer, (p, look, time_limit)) for p in by_size]
    cards = bool(site.base_url)
    jobs += [Job("demonstrations", home_pictures, (look, site.shelves, cards))]
    jobs += [
        Job(f"{puzzle.slug}.start", drawing.start, (puzzle, look, not shelf.prompt, cards))
        for shelf, members in shelves.items()
        for puzzle in members.values()
    ]
    return [*jobs, Job("assets", assets, (look,))]


def _maker(look: SiteStyle, title: str) -> Product:
    from frogviz.web.maker.build import files

    return in_folder(MAKER, files(look.style, title)), None


def page_count(site: Site, puzzles: list[Puzzle]) -> int:
    return len(puzzles) + (2 if site.answers else 1)


def page_jobs(site: Site, shelves: Catalogue, drawn: Facts) -> list[Job]:
    pictures = drawn["demonstrations"]
    site = site._replace(assets=drawn["assets"], card=pictures["card"])
    puzzles = puzzles_of(shelves)
    entries = {
        shelf.key: [_entry(site, size, puzzle) for size, puzzle in members.items()]
        for shelf, members in shelves.items()
    }
    starts, answers, handouts = (
        {puzzle.slug: drawn.get(f"{puzzle.slug}.{job}", {}) for puzzle in puzzles}
        for job in ("start", "pictures", "handouts")
    )
    jobs = []
    if site.answers:
        jobs.append(Job("answers", answers_page, (site, entries, puzzles, answers)))
    for puzzle, neighbours in zip(puzzles, _neighbours(site, entries), strict=True):
        found = starts[puzzle.slug], answers[puzzle.slug] or None, handouts[puzzle.slug]
        jobs.append(Job(f"{puzzle.slug}.page", puzzle_page, (site, puzzle, neighbours, *found)))
    return [*jobs, Job("index", home_page, (site, entries, puzzles, starts, pictures))]


def undecided(puzzles: list[Puzzle], drawn: Facts) -> list[str]:
    answers = ((puzzle, drawn.get(f"{puzzle.slug}.pictures")) for puzzle in puzzles)
    return [puzzle.name for puzzle, answer in answers if answer and answer["status"] == "undecided"]


def _entry(site: Site, size: int, puzzle: Puzzle) -> Entry:
    return Entry(puzzle.slug, family_of(puzzle).wording(site.look.style.words).heading(), size)


def _neighbours(site: Site, entries: dict[str, list[Entry]]) -> list[Neighbours]:
    shelves = [shelf for shelf in site.shelves for _ in entries[shelf.key]]
    chain = [None, *(entry for some in entries.values() for entry in some), None]
    return [
        Neighbours(shelf, entries[shelf.key], previous, following)
        for shelf, previous, following in zip(shelves, chain, chain[2:], strict=False)
    ]
