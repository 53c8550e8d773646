"""Files for a blog post, and the snippet that shows them."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Unpack

from frogviz.api import pictures
from frogviz.api.keywords import EmbedKeywords
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.errors import BadInput, choice, translatable
from frogviz.families import family_of
from frogviz.figures.options import Options, does_not_apply
from frogviz.figures.views.motions import Animator
from frogviz.figures.views.stills import PUPILS_VIEWS, view_for
from frogviz.files import Content, Destination, PathLike, write_all
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.web.addresses import embed_address, local_folder
from frogviz.web.embeds import snippets
from frogviz.web.embeds.file_names import gif_name, stem_for
from frogviz.web.embeds.withdrawal import is_pupils_game, spoils_a_post, withdraw_answers
from frogviz.web.game import GamePage, check_playable, game_page
from frogviz.web.game.playable import prepare_games
from frogviz.web.page_images import PageImage, page_image, without_school
from frogviz.web.player import player_page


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


@checked
def embed(
    subject: Drawable,
    folder: PathLike,
    *,
    kind: str = "html",
    view: str | None = None,
    animated: bool = False,
    mdx: bool = False,
    answers: bool = True,
    base_url: str | None = None,
    force: bool = False,
    **options: Unpack[EmbedKeywords],
) -> Embedded:
    """Write an animation or a `view` ("html", "markdown"), or a "game".

    subject: A game, a puzzle, or a puzzle's name.
    folder: Where the files go.
    kind: "html", "markdown" or "game".
    view: Any view of `diagram`, or "steps", in place of the animation.
    animated: Animate that view, as `animation` does. It suits "crossings".
    mdx: Give the snippet as MDX, in place of HTML.
    answers: False writes no solution or hint, and takes back the folder's earlier ones.
    base_url: The folder's address once it is published.
    force: Replace files that frogviz did not write, or that have been changed.
    """
    kind = choice("kind of embed", kind, ("html", "markdown", "game"), "kind")
    root, asked = local_folder(folder), Options.of(**options)
    subject = resolve_subject(subject, asked.style)
    post = _Post(subject, asked, stem_for(subject, asked), embed_address(base_url), kind, answers)
    view = view and view.strip().lower()
    if animated and (kind == "game" or not answers):
        raise does_not_apply("animated", "a game" if answers else "an embed with no answers")
    if mdx and kind == "markdown":
        raise does_not_apply("mdx", "Markdown")
    if kind == "game":
        parts = post.game(view, root)
    elif animated or (answers and not view):
        parts = post.animation(view)
    else:
        parts = post.stills(view or "start")
    files = ((Destination(root / name), content) for name, content in parts.files.items())
    written = write_all(files, force=force)
    removed, shortened = ([], []) if answers else withdraw_answers(root, puzzle_of(subject))
    snippet = snippets.as_mdx(parts.snippet) if mdx else parts.snippet
    return Embedded(written, parts.status, parts.caption, snippet, removed, shortened)


class _Parts(NamedTuple):
    """An embed that is ready to be written."""

    files: dict[str, Content]
    snippet: str
    status: str = "drawn"
    caption: str = ""


class _Post(NamedTuple):
    """What was asked for. It makes each kind of embed."""

    subject: Subject
    options: Options
    stem: str
    """How each file's name begins."""
    base: str
    """The address of the files' folder."""
    kind: str
    answers: bool

    def animation(self, view: str | None) -> _Parts:
        subject, options = self.subject, self.options
        # The GIF and the player share one search.
        story = Animator(family_of(subject), subject, view, options).story
        moving = pictures.animation_of(story, options, view)
        stem = f"{self.stem}-{view}" if view else self.stem
        gif = self._image(gif_name(stem), moving)
        files = {gif["file"]: moving.content("gif")}
        if self.kind == "markdown":
            snippet = snippets.markdown([gif], self.base)
        else:
            still, player = f"{stem}-still.png", f"{stem}-player.html"
            files[still] = moving.first_frame().content("png")
            files[player], frame = player_page(player, story, options, view)
            snippet = snippets.player(gif, frame, still, self.base)
        return _Parts(files, snippet, moving.status, moving.caption)

    def stills(self, view: str) -> _Parts:
        subject, options, stem = self.subject, self.options, f"{self.stem}-{view}"
        if not self.answers and view not in PUPILS_VIEWS:
            if view != "steps":
                view_for(family_of(subject), view)  # A misspelt view is refused as that.
            raise BadInput(
                "The {view} view shows the answer.",
                "With {--no-answers}, try start or goal.",
                option="view",
                view=view,
            )
        if view == "start":
            # It stands in for the animation, so it has frogs, and not a diagram's bare numbers.
            options = replace(options, style=options.style.or_theme("pond"))
        if view == "steps":
            steps = enumerate(pictures.steps_of(subject, options))
            stills = {f"{stem}-{number:02}.png": step for number, step in steps}
        else:
            stills = {f"{stem}.png": pictures.diagram_of(subject, view, options)}
        write = snippets.markdown if self.kind == "markdown" else snippets.images
        snippet = write([self._image(name, still) for name, still in stills.items()], self.base)
        *_, last = stills.values()
        files = {name: still.content("png") for name, still in stills.items()}
        return _Parts(files, snippet, last.status, last.caption)

    def game(self, view: str | None, folder: Path) -> _Parts:
        subject, options, style = self.subject, self.options, self.options.style
        options.refuse_all_but({"time_limit"}, translatable("a game"), subject)
        framing = {"width": options.width, "size": options.size, "captions": options.captions}
        for name, value in (framing | {"view": view}).items():
            if value is not None:
                raise does_not_apply(name, "a game")
        puzzle = puzzle_of(subject)
        check_playable(puzzle)
        story = options.story_of(puzzle) if self.answers else None
        page = game_with_sizes(story or puzzle, options, self.answers, folder)

        file, start_file = f"{self.stem}-game.html", f"{self.stem}-game.png"
        if self.answers and is_pupils_game(folder / file):
            file = f"{self.stem}-game-with-answers.html"
        # A browser can show any title or school name, but a picture could lack the font for it.
        plain = Options(without_school(style.or_theme("pond")), captions=False)
        start = pictures.diagram_of(puzzle, "start", plain)
        wording = family_of(puzzle).wording(style.words)
        title = options.heading or snippets.game_title(wording)
        image = page_image(start_file, start)
        snippet = snippets.game_frame(file, page.height, title, image, self.base)
        files = {file: page.content, start_file: start.content("png")}
        if story:
            return _Parts(files, snippet, story.status, wording.caption(story))
        return _Parts(files, snippet)

    def _image(self, file: str, picture: pictures.Picture) -> PageImage:
        """Describe a picture's file. Its alt text has the title, because the picture shows it."""
        title, say = self.options.heading, self.options.style.words.say
        titled = say("{heading}: {description}", heading=title, description=picture.alt)
        return page_image(file, picture) | {"alt": titled if title else picture.alt}


def game_with_sizes(
    subject: Subject, options: Options, answers: bool, folder: Path | None = None
) -> GamePage:
    """A game's page with a menu of sizes, but for any that would spoil a post in `folder`."""
    puzzle = puzzle_of(subject)
    sizes = family_of(puzzle).play(options.style.words).sizes()
    if answers and folder:
        sizes = [size for size in sizes if size == puzzle or not spoils_a_post(folder, size)]
    subjects = [subject if size == puzzle else size for size in sizes]
    games = prepare_games(subjects, options.style, answers=answers)
    return game_page(games, sizes.index(puzzle), options.heading)
