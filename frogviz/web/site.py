"""The gallery's pages."""

from frogviz.api.pictures import Diagram
from frogviz.families import family_of
from frogviz.families.examples import illustrated
from frogviz.families.swapping.patterns import tally
from frogviz.figures.art import frogs
from frogviz.figures.framing import on_its_own
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.notation.names import puzzle as named
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking.rows import stack
from frogviz.puzzles.story import Story
from frogviz.puzzles.swapping.starts import swap
from frogviz.scene.model import Box, Drawing, Use
from frogviz.views.stills import still as draw_still
from frogviz.web import snippets
from frogviz.web.catalogue import BOARDS, FULL, GAPPED, MORE, SWAP
from frogviz.web.playable import game_page, playable
from frogviz.web.site_files import ASSETS, Entry, Look, Site, card_name, handout_names
from frogviz.web.templating import rendered
from frogviz.writers.svg import as_text

Link = tuple[str, str]
"""A page's slug and heading."""

_CARD = 1200, 630
_BLURBS = {
    FULL: "One frog on every pad. Can you gather them all?",
    GAPPED: "The second pad from each end is missing. Some rows can be done, and some cannot.",
    SWAP: "Two teams, one gap, and no going back.",
    BOARDS: "Swap in two directions at once.",
    MORE: "Other rows, teams and rules.",
}


def home(site: Site, look: Look, shelves: dict[str, list[Entry]]) -> dict[str, bytes]:
    kit = Kit.of(look.style)
    introductions, credits = [], []
    for name, puzzle in ("Stacking", stack(4)), ("Swap", swap(2)):
        family_ = family_of(puzzle)
        example, wording = family_.examples().shown[1], family_.wording(kit.words)
        credits.append(wording.credit())
        (drawing,) = illustrated(kit, [example], marked=True)
        picture = as_text(on_its_own(drawing, f"{example.alt(wording)} {example.verdict(wording)}"))
        introductions.append((name, wording.goal(), wording.rules(), picture))
    rows: dict[int, dict[str, Entry]] = {}
    for family in FULL, GAPPED:
        for entry in shelves.get(family, []):
            rows.setdefault(len(named(entry["name"]).start), {})[family] = entry
    teams = {len(named(entry["name"]).start) // 2: entry for entry in shelves.get(SWAP, [])}
    page = rendered(
        "index.html",
        site=site,
        root="",
        theme=kit.theme,
        shelves=shelves,
        blurbs=_BLURBS,
        introductions=introductions,
        rows=rows,
        row_families=(FULL, GAPPED),
        teams=[(team, entry, tally(team)) for team, entry in teams.items()],
        preview=next(iter(shelves.get(SWAP, [])[2:] or next(iter(shelves.values())))),
        credits=credits,
    )
    icon = Drawing([Use(frogs.frog(kit, "plain", False))], Box(-0.47, -0.85, 0.49, 0.11))
    files = {"index.html": page, "assets/icon.svg": as_text(on_its_own(icon, "A frog"))}
    files |= {f"assets/{name}": rendered(name) for name in ASSETS}
    return {name: text.encode() for name, text in files.items()}


def puzzle_pages(
    site: Site, look: Look, entry: Entry, told: Story, previous: Link | None, following: Link | None
) -> dict[str, bytes]:
    kit = Kit.of(look.style)
    puzzle, slug = told.game.puzzle, entry["slug"]
    wording = family_of(puzzle).wording(kit.words)
    game = playable(kit, told)
    base = f"{site.base_url}{slug}/" if site.base_url else ""
    picture, still = (
        entry["animation"] or entry["diagram"],
        entry["animation"] and f"{slug}-still.png",
    )
    moves = ["", *map(wording.describe, told.game.moves)]
    page = rendered(
        "puzzle.html",
        site=site,
        root="../",
        theme=kit.theme,
        entry=entry,
        game=game,
        preview=entry,
        animation=still and snippets.html(picture, "", still),
        sequence=wording.moves(told.game.moves),
        steps=zip(map(wording.position, told.game.positions()), moves, strict=True),
        handouts=handout_names(slug) if site.handouts else {},
        snippets={
            "HTML": snippets.html(picture, base, still or None),
            "Markdown": snippets.markdown(picture, base),
            "Game": snippets.iframe(
                f"{base}game.html", f"Frog puzzle: {wording.heading()}", game.frame_height
            ),
        },
        previous=previous,
        following=following,
        credits=(wording.credit(),),
    )
    files = {"index.html": page.encode(), "game.html": game_page([game], 0, kit, "")}
    if site.base_url:
        files[card_name(slug)] = _card(puzzle, look)
    return files


def _card(puzzle: Puzzle, look: Look) -> bytes:
    """The start, in the shape that link previews want."""
    options = Options(
        look.style.or_theme("pond"), family_of(puzzle).wording(look.style.words).heading()
    )
    scene, _ = draw_still(puzzle, "start", options)
    (width, height), box = _CARD, scene.box
    scale = 0.92 * min(width / box.width, height / box.height)
    box = box.grown((width / scale - box.width) / 2, (height / scale - box.height) / 2)
    return Diagram(scene._replace(box=box, scale=scale), "drawn", "").to_bytes("png")
