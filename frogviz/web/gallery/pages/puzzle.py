"""A puzzle's page: the game, a teacher's files, and the answer in a fold."""

from typing import Any, NamedTuple

from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.web import game
from frogviz.web.embeds import snippets
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.catalogue import Shelf
from frogviz.web.gallery.pages.shared import page
from frogviz.web.gallery.plan import (
    FOR_PUPILS,
    AnswerFacts,
    Entry,
    Site,
    StartFacts,
    files_of,
    in_folder,
    story_from,
)


class Neighbours(NamedTuple):
    """A puzzle's shelf, the other puzzles on it, and the two on either side."""

    shelf: Shelf
    siblings: list[Entry]
    previous: Entry | None
    following: Entry | None


def puzzle_page(
    site: Site,
    puzzle: Puzzle,
    neighbours: Neighbours,
    start: StartFacts,
    answer: AnswerFacts | None,
    handouts: dict[str, int],
) -> Product:
    style, slug, names = site.look.style, puzzle.slug, files_of(puzzle.slug)
    wording = family_of(puzzle).wording(style.words)
    story = story_from(puzzle, answer) if answer else None
    onwards = neighbours.following and game.Link(
        f"../{neighbours.following.slug}/index.html", neighbours.following.heading
    )
    widget, alone = game.widget_and_page(
        story or puzzle, style, answers=site.answers, next_puzzle=onwards
    )
    base = site.address_of(slug)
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
        sizes=start["sizes"]
        | handouts
        | (answer["sizes"] if answer else {})
        | {names.game: len(alone.content)},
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
        answer=_answer_values(story, answer, base, Kit.of(style)) if story and answer else None,
        **neighbours._asdict(),
    )
    files = {names.page: html, names.game: alone.content}
    return in_folder(slug, files), None if site.answers else FOR_PUPILS


def _answer_values(story: Story, answer: AnswerFacts, base: str, kit: Kit) -> dict[str, Any]:
    family, names, gif = family_of(story.puzzle), files_of(story.puzzle.slug), answer["animation"]
    wording, frame = family.wording(kit.words), answer["player"]
    moves = ["", *map(wording.describe, story.game.moves)]
    return {
        **answer,
        "summary": wording.summary(story),
        "counts_positions": bool(
            story.proof and story.proof.positions and not story.proof.obstacle
        ),
        "has_runs": "run_code" in family.facts(story.game),
        "sequence": wording.moves(story.game.moves),
        "steps": zip(moves, map(wording.position, story.game.positions()), strict=True),
        "key": family.play(kit).position_key(),
        "animation_snippet": gif and frame and snippets.animation(gif, frame, names.still, base),
        "diagram_snippet": snippets.images([answer["diagram"]], base),
        "markdown_snippet": snippets.markdown([gif or answer["diagram"]], base),
    }
