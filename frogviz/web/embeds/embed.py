"""Files for a blog post, and the snippet that shows them."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Unpack

from frogviz.api import keywords as k
from frogviz.api import pictures
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.errors import BadInput, choice
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.views.motions import Animator
from frogviz.figures.views.stills import PUPILS_VIEWS, shows_moves
from frogviz.files import Content, Destination, PathLike, write_all
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.web import game
from frogviz.web.addresses import embed_address, local_folder
from frogviz.web.embeds import snippets, withdrawal
from frogviz.web.embeds.names import animation_files, stem_for
from frogviz.web.page_images import PageImage, check_playable, page_image, player_frame
from frogviz.web.player import player


class Embedded(NamedTuple):
    """The files written, the status and caption of their game, and the text to paste."""

    files: list[Path]
    status: str
    caption: str
    snippet: str
    removed: list[Path]
    """Earlier files that gave the answer away."""
    shortened: list[Path]
    """Earlier games of other sizes, whose menus no longer offer this puzzle."""


class _Parts(NamedTuple):
    files: dict[str, Content]
    snippet: str
    status: str = "drawn"
    caption: str = ""


class _Request(NamedTuple):
    subject: Subject
    options: Options
    folder: Path
    stem: str
    base: str
    markdown: bool

    def image(self, file: str, picture: pictures.Picture) -> PageImage:
        """The alt text includes the title, because the picture shows it."""
        title, say = self.options.heading, self.options.style.words.say
        titled = say("{heading}: {description}", heading=title, description=picture.alt)
        return page_image(file, picture) | {"alt": titled if title else picture.alt}


@checked
def embed(
    subject: Drawable,
    folder: PathLike,
    *,
    kind: str = "html",
    view: str | None = None,
    animated: bool = False,
    answers: bool = True,
    base_url: str | None = None,
    force: bool = False,
    **options: Unpack[k.EmbedKeywords],
) -> Embedded:
    """Write an animation or a `view` ("html", "markdown"), or a "game".

    subject: A game, a puzzle, or a puzzle's name.
    folder: Where the files go.
    kind: "html", "markdown" or "game".
    view: Any view of `diagram`, or "steps", in place of the animation.
    animated: Animate that view, as `animation` does. It suits "crossings".
    answers: False writes no solution or hint, and takes back the folder's earlier ones.
    base_url: The folder's address once it is published.
    force: Replace files that frogviz did not write, or that have been changed.
    """
    kind = choice("kind of embed", kind, ("html", "markdown", "game"))
    root, asked = local_folder(folder), Options.of(**options)
    subject = resolve_subject(subject, asked.style)
    stem = stem_for(subject, asked)
    request = _Request(subject, asked, root, stem, embed_address(base_url), kind == "markdown")
    view = view and view.strip().lower()
    if animated and (kind == "game" or not answers):
        where = "a game" if answers else "an embed with no answers"
        raise BadInput(f"--animated does not apply to {where}. Leave it out.")
    if kind == "game":
        parts = _game(request, view, answers)
    elif animated or (answers and not view):
        parts = _animation(request, view)
    else:
        parts = _stills(request, view or "start", answers)
    files = ((Destination(root / name), content) for name, content in parts.files.items())
    written = write_all(files, force=force)
    removed, shortened = (
        ([], []) if answers else withdrawal.withdraw_answers(root, puzzle_of(subject))
    )
    return Embedded(written, parts.status, parts.caption, parts.snippet, removed, shortened)


def _animation(request: _Request, view: str | None) -> _Parts:
    subject, options = request.subject, request.options
    story = Animator(family_of(subject), subject, view, options).story  # One search serves both.
    moving = pictures.animation_of(story, options, view)
    names = animation_files(f"{request.stem}-{view}" if view else request.stem)
    gif = request.image(names.gif, moving)
    files = {names.gif: moving.content("gif")}
    if request.markdown:
        snippet = snippets.markdown([gif], request.base)
    else:
        files[names.still] = moving.first_frame().content("png")
        page = player(story, options, view)
        files[names.player] = page.content
        frame = player_frame(names.player, page)
        snippet = snippets.animation(gif, frame, names.still, request.base)
    return _Parts(files, snippet, moving.status, moving.caption)


def _stills(request: _Request, view: str, answers: bool) -> _Parts:
    subject, options, stem = request.subject, request.options, f"{request.stem}-{view}"
    takes_moves = shows_moves(family_of(subject), view)
    if not answers and view not in PUPILS_VIEWS:
        raise BadInput(f"The {view} view shows the answer. With --no-answers, try start or goal.")
    if isinstance(subject, Game) and not takes_moves:
        raise BadInput(f"--moves does not apply to the {view} view. Leave it out.")
    if view == "start":
        # It stands in for the animation, so it has frogs, and not a diagram's bare numbers.
        options = replace(options, style=options.style.or_theme("pond"))
    if view == "steps":
        steps = enumerate(pictures.steps_of(subject, options))
        drawn = {f"{stem}-{number:02}.png": step for number, step in steps}
    else:
        drawn = {f"{stem}.png": pictures.diagram_of(subject, view, options)}
    write = snippets.markdown if request.markdown else snippets.images
    snippet = write([request.image(*each) for each in drawn.items()], request.base)
    *_, last = drawn.values()
    files = {name: picture.content("png") for name, picture in drawn.items()}
    return _Parts(files, snippet, last.status, last.caption)


def _game(request: _Request, view: str | None, answers: bool) -> _Parts:
    subject, options, style = request.subject, request.options, request.options.style
    options.refuse_all_but({"time_limit"}, "a game")
    moves = subject if isinstance(subject, Game) else None
    framing = {"width": options.width, "size": options.size, "captions": options.captions}
    for name, value in (framing | {"moves": moves, "view": view}).items():
        if value is not None:
            raise BadInput(f"--{name} does not apply to a game. Leave it out.")
    puzzle = puzzle_of(subject)
    check_playable(puzzle)
    story = options.story_of(puzzle) if answers else None
    page = game_page(story or puzzle, options, answers, request.folder)

    file, start_file = f"{request.stem}-game.html", f"{request.stem}-game.png"
    if answers and withdrawal.is_pupils_game(request.folder / file):
        file = f"{request.stem}-game-with-answers.html"
    # A browser can show any title or school name, but a picture could lack the font for it.
    plain = replace(style.or_theme("pond"), school=None, logo=None)
    start = pictures.diagram_of(puzzle, "start", Options(plain, captions=False))
    wording = family_of(puzzle).wording(style.words)
    title = options.heading or snippets.game_title(wording)
    picture = page_image(start_file, start)
    snippet = snippets.game_frame(file, page.height, title, picture, request.base)
    files = {file: page.content, start_file: start.content("png")}
    if story:
        return _Parts(files, snippet, story.status, wording.caption(story))
    return _Parts(files, snippet)


def game_page(
    subject: Subject, options: Options, answers: bool, folder: Path | None = None
) -> game.Page:
    """The game in one file. Its menu leaves out any size that would spoil a post in `folder`."""
    puzzle = puzzle_of(subject)
    check_playable(puzzle)
    sizes = family_of(puzzle).play(Kit.of(options.style)).sizes()
    if answers and folder:
        sizes = [s for s in sizes if s == puzzle or not withdrawal.spoils_a_post(folder, s)]
    return game.page(
        [subject if size == puzzle else size for size in sizes],
        options.style,
        chosen=sizes.index(puzzle),
        title=options.heading,
        answers=answers,
    )
