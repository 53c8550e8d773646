"""The jobs of a gallery build. Each takes plain data, and gives files and facts."""

from frogviz.api import pictures as api
from frogviz.families import family_of
from frogviz.notation.names import puzzle as named
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.story import Story, story
from frogviz.web import site
from frogviz.web.builder import Product
from frogviz.web.site_files import Entry, Look, Site, picture_names
from frogviz.web.snippets import shown


def _within(slug: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{slug}/{name}": content for name, content in files.items()}


def pictures(name: str, look: Look, time_limit: float) -> Product:
    puzzle = named(name)
    told, slug = story(puzzle, time_limit=time_limit), puzzle.slug
    diagram = api.diagram(told, theme=look.theme, font=look.font)
    start = api.diagram(puzzle, view="start", theme=look.theme or "pond", font=look.font)
    drawn: list[api.Picture] = [diagram, diagram, start, start]
    animation = api.animation(told, theme=look.theme, font=look.font) if told.game.moves else None
    if animation:
        drawn += [animation, animation, animation.first_frame()]
    names = dict(zip(picture_names(slug).items(), drawn, strict=False))
    files = {file: picture.to_bytes(file[-3:]) for (_, file), picture in names.items()}
    wording = family_of(puzzle).wording(look.style.words)
    entry = Entry(
        name=name,
        slug=slug,
        heading=wording.heading(),
        status=told.status,
        summary=wording.summary(told),
        moves=[list(move) for move in told.game.moves],
        start=shown(f"{slug}-start.svg", start),
        diagram=shown(f"{slug}.svg", diagram),
        animation=shown(f"{slug}.gif", animation) if animation else None,
        downloads=[(label, file, len(files[file])) for label, file in names],
    )
    return _within(slug, files), entry


def page(
    settings: Site,
    look: Look,
    entry: Entry,
    previous: site.Link | None,
    following: site.Link | None,
) -> Product:
    game = play(named(entry["name"]), (Move(*move) for move in entry["moves"]))
    told = Story(game, entry["status"])  # type: ignore[arg-type]
    return _within(
        entry["slug"], site.puzzle_pages(settings, look, entry, told, previous, following)
    ), None


def index(settings: Site, look: Look, shelves: dict[str, list[Entry]]) -> Product:
    return site.home(settings, look, shelves), None
