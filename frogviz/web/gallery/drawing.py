"""The jobs that draw one puzzle's pictures and handouts."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from frogviz.api.pictures import Picture, animation, diagram
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.views.stills import usual_theme
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import story_of
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.plan import (
    AnswerFacts,
    SiteStyle,
    StartFacts,
    files_of,
    in_folder,
    without_school,
)
from frogviz.web.page_images import page_image, player_frame
from frogviz.web.player import player

_WIDEST_THUMBNAIL = 8000
_COLUMN, _PLACES_IN_A_COLUMN = 640, 21
"""Pages play vectors, so a GIF need only fill a blog's column, in pixels."""


def _files(pictures: Mapping[str, Picture]) -> dict[str, bytes]:
    return {name: picture.to_bytes(name.rpartition(".")[2]) for name, picture in pictures.items()}


def _sizes(files: dict[str, bytes]) -> dict[str, int]:
    return {name: len(content) for name, content in files.items()}


def start(puzzle: Puzzle, look: SiteStyle, with_thumbnail: bool, with_card: bool) -> Product:
    """The start, and perhaps the same in the shapes of the front page and of link previews."""
    names, style = files_of(puzzle.slug), look.style.or_theme("pond")
    draw = partial(diagram, puzzle, view="start", style=style)
    picture = draw()
    pictures = {names.start_svg: picture, names.start_png: picture}
    if with_thumbnail:
        width = min(max(picture.size), _WIDEST_THUMBNAIL)
        thumbnail = partial(draw, size=(width, width * 3 // 4), style=without_school(style))
        pictures[names.thumbnail] = thumbnail()
        if not look.style.theme:
            pictures[names.night_thumbnail] = thumbnail(theme="dark")
    if with_card:
        # A puzzle that is too large to read on a card has the site's card instead.
        with suppress(BadInput):
            heading = family_of(puzzle).wording(style.words).heading()
            pictures[names.card] = draw(size="card", title=heading)
    files = _files(pictures)
    found = StartFacts(
        pictures={name: page_image(name, pictures[name]) for name in files}, sizes=_sizes(files)
    )
    return in_folder(puzzle.slug, files), found


def answer(puzzle: Puzzle, look: SiteStyle, time_limit: float) -> Product:
    """The diagram, and the animation if a move can be made."""
    names, style, story = files_of(puzzle.slug), look.style, story_of(puzzle, time_limit=time_limit)
    view = family_of(puzzle).main_view
    kit = Kit.of(style, usual_theme(family_of(puzzle), view))
    figure = diagram(story, view=view, style=style)
    files = _files({names.diagram_svg: figure, names.diagram_png: figure})
    width = _COLUMN if puzzle.board.size <= _PLACES_IN_A_COLUMN else None
    moving = animation(story, style=style, width=width) if story.game.moves else None
    frame = None
    if moving:
        still = moving.first_frame()
        files |= _files({names.gif: moving, names.animated_svg: moving, names.still: still})
        page = player(story, Options(style))
        files[names.player], frame = page.content, player_frame(names.player, page)
    found = AnswerFacts(
        moves=[list(move) for move in story.game.moves],
        shortest=story.game.shortest,
        status=story.status,
        claim=story.claim,
        bound=list(story.bound) if story.bound else None,
        positions=story.proof.positions if story.proof else None,
        diagram=page_image(names.diagram_svg, figure),
        ground=kit.theme.background,
        time_runs_up=family_of(puzzle).artist(kit).has_time_diagram and view == "diagram",
        animation=page_image(names.gif, moving) if moving else None,
        player=frame,
        sizes=_sizes(files),
    )
    return in_folder(puzzle.slug, files), found


def handouts(puzzle: Puzzle, look: SiteStyle, time_limit: float, answers: bool) -> Product:
    from frogviz.classroom.decks.slides import Deck
    from frogviz.classroom.worksheet import lesson_sheets

    names, story = files_of(puzzle.slug), story_of(puzzle, time_limit=time_limit)
    # Whatever the site's theme, worksheets are for the photocopier.
    sheets, key = lesson_sheets(story, Options.of(style=look.style, theme="print"))
    files = {names.worksheet: sheets}
    if answers:
        deck = Deck(story, Options(look.style))
        files[names.key] = key
        files |= {names.slides_pptx: deck.to_bytes("pptx"), names.slides_pdf: deck.to_bytes("pdf")}
    return in_folder(puzzle.slug, files), _sizes(files)
