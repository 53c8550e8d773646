"""The jobs that draw one puzzle's pictures and handouts, and what each reports to the pages."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict

from frogviz.api.pictures import animation, diagram
from frogviz.errors import BadInput, Bound
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.views.stills import usual_theme
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import play
from frogviz.puzzles.move import Move
from frogviz.puzzles.proof import find_proof
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, puzzle_of, story_of
from frogviz.style import Style
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.plates import Plate, draw_plate
from frogviz.web.gallery.site import PuzzleFiles, encode_pictures, in_folder, sizes_of_files
from frogviz.web.page_images import PageImage, page_image, without_school
from frogviz.web.player import PlayerFrame, player_page

_WIDEST_THUMBNAIL = 8000
_COLUMN, _PLACES_IN_A_COLUMN = 640, 21
"""Pages play vectors, so a GIF need only fill a blog's column, in pixels."""


class StartFacts(TypedDict):
    pictures: dict[str, PageImage]
    sizes: dict[str, int]
    """Of each file, in bytes."""


def draw_start(puzzle: Puzzle, style: Style, with_thumbnail: bool, with_card: bool) -> Product:
    """Draw the start, and perhaps again in the shapes of the front page and of link previews."""
    names, pond = PuzzleFiles(puzzle.slug), style.or_theme("pond")
    draw = partial(diagram, puzzle, view="start", style=pond)
    picture = draw()
    pictures = {names.start_svg: picture, names.start_png: picture}
    if with_thumbnail:
        width = min(max(picture.size), _WIDEST_THUMBNAIL)
        thumbnail = partial(draw, size=(width, width * 3 // 4), style=without_school(pond))
        pictures[names.thumbnail] = thumbnail()
        if not style.theme:
            pictures[names.night_thumbnail] = thumbnail(theme="dark")
    if with_card:
        # A puzzle that is too large to read on a card has the site's card instead.
        with suppress(BadInput):
            heading = family_of(puzzle).wording(style.words).heading()
            pictures[names.card] = draw(size="card", title=heading)
    files = encode_pictures(pictures)
    images = {name: page_image(name, picture) for name, picture in pictures.items()}
    return in_folder(puzzle.slug, files), StartFacts(pictures=images, sizes=sizes_of_files(files))


class AnswerFacts(TypedDict):
    """What drawing a puzzle's answer found out, so that no page need search again."""

    moves: list[list[int]]
    shortest: bool
    status: Any
    claim: Any
    bound: list[Any] | None
    diagram: Plate
    why: Plate | None
    """The proof by cases, if it has one."""
    ground: str
    """The colour behind the diagram."""
    time_runs_up: bool
    """Whether the game starts at the foot of the diagram."""
    animation: PageImage | None
    player: PlayerFrame | None
    sizes: dict[str, int]


def draw_answer(puzzle: Puzzle, style: Style, time_limit: float) -> Product:
    """Solve the puzzle, and draw its diagram. If a move can be made, animate it too."""
    names, family = PuzzleFiles(puzzle.slug), family_of(puzzle)
    story = story_of(puzzle, time_limit=time_limit)
    files: dict[str, bytes] = {}
    theme = usual_theme(family, family.main_view)
    plate = draw_plate(
        puzzle.slug, lambda style: diagram(story, style=style), style, files, theme == "classic"
    )
    why = None
    if story.proof and story.proof.cases:
        stem = names.why_svg.removesuffix(".svg")
        why = draw_plate(stem, lambda style: diagram(story, view="why", style=style), style, files)
    gif, frame = draw_animation(story, names, style, files) if story.game.moves else (None, None)
    kit = Kit.of(style, theme)
    return in_folder(puzzle.slug, files), AnswerFacts(
        moves=[list(move) for move in story.game.moves],
        shortest=story.game.shortest,
        status=story.status,
        claim=story.claim,
        bound=list(story.bound) if story.bound else None,
        diagram=plate,
        why=why,
        ground=kit.theme.background,
        time_runs_up=family.artist(kit).has_time_diagram and family.main_view == "diagram",
        animation=gif,
        player=frame,
        sizes=sizes_of_files(files),
    )


def draw_animation(
    story: Story | Puzzle,
    names: PuzzleFiles,
    style: Style,
    files: dict[str, bytes],
    view: str | None = None,
) -> tuple[PageImage, PlayerFrame]:
    """Add an animation, its first frame and its player to `files`."""
    width = _COLUMN if puzzle_of(story).board.size <= _PLACES_IN_A_COLUMN else None
    moving = animation(story, view=view, style=style, width=width)
    still = moving.first_frame()
    files |= encode_pictures({names.gif: moving, names.animated_svg: moving, names.still: still})
    files[names.player], frame = player_page(names.player, story, Options(style), view)
    return page_image(names.gif, moving), frame


def restore_story(puzzle: Puzzle, answer: AnswerFacts) -> Story:
    """The story that `draw_answer` drew."""
    game = play(puzzle, (Move(*move) for move in answer["moves"]))
    game = replace(game, shortest=answer["shortest"])
    bound = Bound(*answer["bound"]) if answer["bound"] else None
    impossible = answer["status"] == "impossible"
    proof = find_proof(puzzle, Budget()) if impossible else None
    return Story(game, answer["status"], answer["claim"], bound, proof)


def draw_handouts(puzzle: Puzzle, style: Style, time_limit: float, answers: bool) -> Product:
    """Make the worksheet and, for `answers`, its key and slides. Reports the files' sizes."""
    from frogviz.classroom.decks.deck import Deck
    from frogviz.classroom.worksheet import lesson_sheets

    names, story = PuzzleFiles(puzzle.slug), story_of(puzzle, time_limit=time_limit)
    # Whatever the site's theme, worksheets are for the photocopier.
    sheets, key = lesson_sheets(story, Options.of(style=style, theme="print"))
    files = {names.worksheet: sheets}
    if answers:
        deck = Deck(story, Options(style))
        files[names.key] = key
        files |= {names.slides_pptx: deck.to_bytes("pptx"), names.slides_pdf: deck.to_bytes("pdf")}
    return in_folder(puzzle.slug, files), sizes_of_files(files)
