"""A puzzle's page: the game, a teacher's files, and the answer in a fold."""

from typing import Any, NamedTuple

from frogviz.families import family_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.web.embeds import snippets
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.catalogue import Shelf
from frogviz.web.gallery.puzzle_pictures import AnswerFacts, StartFacts, restore_story
from frogviz.web.gallery.site import Links, PuzzleFiles, PuzzleLink, Site, in_folder
from frogviz.web.game import game_page, game_widget
from frogviz.web.game.playable import Playable, prepare_games

FOR_PUPILS = "no answers"
"""What the job for a puzzle's page reports, if that page holds no answer."""


class Navigation(NamedTuple):
    """A puzzle's shelf, all the puzzles on it, and the two on either side."""

    shelf: Shelf
    siblings: list[PuzzleLink]
    previous: PuzzleLink | None
    following: PuzzleLink | None


def navigations(shelves: list[Shelf], links: Links) -> list[Navigation]:
    """Each puzzle's navigation, in order. The last on a shelf leads to the first on the next."""
    own_shelves = [shelf for shelf in shelves for _ in links[shelf.key]]
    chain = [None, *(link for shelf in shelves for link in links[shelf.key]), None]
    return [
        Navigation(shelf, links[shelf.key], previous, following)
        for shelf, previous, following in zip(own_shelves, chain, chain[2:], strict=False)
    ]


def puzzle_page(
    site: Site,
    puzzle: Puzzle,
    navigation: Navigation,
    start: StartFacts,
    answer: AnswerFacts | None,
    handout_sizes: dict[str, int],
) -> Product:
    slug, names, base = puzzle.slug, PuzzleFiles(puzzle.slug), site.address_of(puzzle.slug)
    wording, images = family_of(puzzle).wording(site.style.words), start["pictures"]
    story = restore_story(puzzle, answer) if answer else None
    games = prepare_games([story or puzzle], site.style, answers=site.answers)
    alone, following = game_page(games), navigation.following
    onward = (f"../{following.slug}/index.html", following.heading) if following else ()
    sizes = start["sizes"] | handout_sizes | (answer["sizes"] if answer else {})
    if card := images.get(names.card):
        site = site._replace(card=card | {"file": f"{slug}/{names.card}"})
    html = site.render(
        "puzzle.html",
        f"{slug}/",
        [puzzle],
        puzzle=puzzle,
        names=names,
        sizes=sizes | {names.game: len(alone.content)},
        wording=wording,
        game=game_widget(games, *onward),
        game_snippet=snippets.game_frame(
            names.game, alone.height, snippets.game_title(wording), images[names.start_png], base
        ),
        start_snippet=snippets.images([images[names.start_svg]], base),
        answer=story and answer and _answer_values(story, answer, games.games[0], base),
        **navigation._asdict(),
    )
    files = {names.page: html, names.game: alone.content}
    return in_folder(slug, files), None if site.answers else FOR_PUPILS


def _answer_values(story: Story, answer: AnswerFacts, game: Playable, base: str) -> dict[str, Any]:
    """What the template shows in the answer's fold."""
    wording, proof = game.play.wording, story.proof
    gif, frame, still = answer["animation"], answer["player"], PuzzleFiles(story.puzzle.slug).still
    diagram = answer["diagram"]["day"]
    moves = ["", *map(wording.describe, story.game.moves)]
    return {
        **answer,
        "summary": wording.summary(story),
        "counts_positions": proof and proof.positions,
        "has_runs": "run_code" in family_of(story).facts(story.game),
        "sequence": wording.moves(story.game.moves),
        "steps": zip(moves, map(wording.position, story.game.positions()), strict=True),
        "key": game.play.position_key(),
        "animation_snippet": gif and frame and snippets.player(gif, frame, still, base),
        "diagram_snippet": snippets.images([diagram], base),
        "why_snippet": answer["why"] and snippets.images([answer["why"]["day"]], base),
        "markdown_snippet": snippets.markdown([gif or diagram], base),
    }
