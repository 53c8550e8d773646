"""The jobs of a build. Their names are stored, in the names of their records."""

from typing import Any

from frogviz.families import family_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.web.gallery import entries
from frogviz.web.gallery.assets import assets
from frogviz.web.gallery.building.builder import Job, Product
from frogviz.web.gallery.catalogue import Catalogue, puzzles_of
from frogviz.web.gallery.pages.answers import answers_page
from frogviz.web.gallery.pages.home import demonstrations, home
from frogviz.web.gallery.pages.puzzle import Place, puzzle_page
from frogviz.web.gallery.plan import MAKER, Link, Look, Site, within

Facts = dict[str, Any]
"""What each job reported, by its name."""


def drawing(site: Site, shelves: Catalogue, time_limit: float) -> list[Job]:
    """The longest go first, so that no core is left alone with one at the end."""
    look, by_size = (
        site.look,
        sorted(puzzles_of(shelves), key=lambda p: -p.most_moves * p.board.size),
    )
    jobs = [Job("maker", _maker, (look, site.title))] if site.maker else []
    if site.handouts:
        arguments = look, time_limit, site.answers
        jobs += [Job(f"{p.slug}.handouts", entries.handouts, (p, *arguments)) for p in by_size]
    if site.answers:
        jobs += [Job(f"{p.slug}.pictures", entries.answer, (p, look, time_limit)) for p in by_size]
    cards = bool(site.base_url)
    jobs += [Job("demonstrations", demonstrations, (look, site.shelves, cards))]
    jobs += [
        Job(f"{puzzle.slug}.start", entries.start, (puzzle, look, not shelf.prompt, cards))
        for shelf, members in shelves.items()
        for puzzle in members.values()
    ]
    return [*jobs, Job("assets", assets, (look,))]


def _maker(look: Look, title: str) -> Product:
    from frogviz.web.maker.build import files

    return within(MAKER, files(look.style, title)), None


def page_count(site: Site, puzzles: list[Puzzle]) -> int:
    return len(puzzles) + (2 if site.answers else 1)


def pages(site: Site, shelves: Catalogue, drawn: Facts) -> list[Job]:
    shows = drawn["demonstrations"]
    site = site._replace(assets=drawn["assets"], card=shows["card"])
    puzzles = puzzles_of(shelves)
    links = {
        shelf.key: [_link(site, size, puzzle) for size, puzzle in members.items()]
        for shelf, members in shelves.items()
    }
    starts, answers, handouts = (
        {puzzle.slug: drawn.get(f"{puzzle.slug}.{job}", {}) for puzzle in puzzles}
        for job in ("start", "pictures", "handouts")
    )
    jobs = []
    if site.answers:
        jobs.append(Job("answers", answers_page, (site, links, puzzles, answers)))
    for puzzle, place in zip(puzzles, _places(site, links), strict=True):
        found = starts[puzzle.slug], answers[puzzle.slug] or None, handouts[puzzle.slug]
        jobs.append(Job(f"{puzzle.slug}.page", puzzle_page, (site, puzzle, place, *found)))
    return [*jobs, Job("index", home, (site, links, puzzles, starts, shows))]


def undecided(puzzles: list[Puzzle], drawn: Facts) -> list[str]:
    answers = ((puzzle, drawn.get(f"{puzzle.slug}.pictures")) for puzzle in puzzles)
    return [puzzle.name for puzzle, answer in answers if answer and answer["status"] == "undecided"]


def _link(site: Site, size: int, puzzle: Puzzle) -> Link:
    return Link(puzzle.slug, family_of(puzzle).wording(site.look.style.words).heading(), size)


def _places(site: Site, links: dict[str, list[Link]]) -> list[Place]:
    shelves = [shelf for shelf in site.shelves for _ in links[shelf.key]]
    chain = [None, *(link for some in links.values() for link in some), None]
    return [
        Place(shelf, links[shelf.key], previous, following)
        for shelf, previous, following in zip(shelves, chain, chain[2:], strict=False)
    ]
