"""A puzzle's page: the game, and then all that gives the answer away in one fold."""

from typing import Any, NamedTuple

from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.web import game
from frogviz.web.embeds import snippets
from frogviz.web.gallery.building.builder import Product
from frogviz.web.gallery.catalogue import Shelf
from frogviz.web.gallery.pages.frame import page
from frogviz.web.gallery.plan import FOR_PUPILS, Answer, Link, Site, Start, files_of, retold, within

_HERE = "./"
"""Stands for the page's folder, until the page's script learns its address."""


class Place(NamedTuple):
    """Where a puzzle stands in the site."""

    shelf: Shelf
    siblings: list[Link]
    previous: Link | None
    following: Link | None


def puzzle_page(
    site: Site,
    puzzle: Puzzle,
    place: Place,
    start: Start,
    answer: Answer | None,
    handouts: dict[str, int],
) -> Product:
    style, slug, names = site.look.style, puzzle.slug, files_of(puzzle.slug)
    wording = family_of(puzzle).wording(style.words)
    told = retold(puzzle, answer) if answer else None
    onwards = place.following and game.Link(
        f"../{place.following.slug}/index.html", place.following.heading
    )
    widget, alone = game.widget_and_page(
        told or puzzle, style, answers=site.answers, next_puzzle=onwards
    )
    base = f"{site.base_url}{slug}/" if site.base_url else _HERE
    card = start["pictures"].get(names.card)
    html = page(
        "puzzle.html",
        site,
        f"{slug}/",
        [puzzle],
        card and card | {"file": f"{slug}/{names.card}"},
        slug=slug,
        puzzle_name=puzzle.name,
        names=names,
        sizes=start["sizes"] | handouts | (answer["sizes"] if answer else {}),
        wording=wording,
        game=widget,
        game_snippet=snippets.game_frame(
            names.game,
            alone.height,
            snippets.game_title(wording),
            start["pictures"][names.start_png],
            base,
        ),
        start_snippet=snippets.images([start["pictures"][names.start_svg]], base),
        answer=_explained(told, answer, base, Kit.of(style)) if told and answer else None,
        **place._asdict(),
    )
    files = {names.page: html, names.game: alone.content}
    return within(slug, files), None if site.answers else FOR_PUPILS


def _explained(told: Story, answer: Answer, base: str, kit: Kit) -> dict[str, Any]:
    family, names, gif = family_of(told.puzzle), files_of(told.puzzle.slug), answer["animation"]
    wording = family.wording(kit.words)
    moves = ["", *map(wording.describe, told.game.moves)]
    return {
        **answer,
        "summary": wording.summary(told),
        "sequence": wording.moves(told.game.moves),
        "steps": zip(moves, map(wording.position, told.game.positions()), strict=True),
        "key": family.play(kit).position_key(),
        "animation_snippet": gif and snippets.animation(gif, base, names.player, names.still),
        "diagram_snippet": snippets.images([answer["diagram"]], base),
        "markdown_snippet": snippets.markdown([gif or answer["diagram"]], base),
    }
