"""Files for a blog post, and the snippet that shows them."""

from pathlib import Path
from typing import Any

from frogviz.api import pictures
from frogviz.api.made import Made
from frogviz.api.puzzles import Subject, resolved
from frogviz.errors import BadInput, choice
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options, check_drawable
from frogviz.files import Content, PathLike, write_all
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Story, puzzle_of, story
from frogviz.puzzles.swapping.rules import STARTERS, Swap
from frogviz.puzzles.swapping.starts import swap
from frogviz.style import styled
from frogviz.text import clean_title, short_hash
from frogviz.web import snippets
from frogviz.web.addresses import embed_address
from frogviz.web.playable import check_playable, game_page, playable

_SIZES = range(1, 11)


def embed(
    subject: Subject,
    folder: PathLike,
    *,
    kind: str = "html",
    base_url: str | None = None,
    title: str | None = None,
    width: int | None = None,
    speed: float | None = None,
    time_limit: float | None = None,
    **keywords: Any,
) -> Made:
    """Write an animation ("html", "markdown") or a "game". `base_url` is the folder's address."""
    kind, base = (
        choice("kind of embed", kind, ("html", "markdown", "game")),
        embed_address(base_url),
    )
    style = styled(**keywords)
    theme, font, subject = style.theme, style.font, resolved(subject, style)
    puzzle = puzzle_of(subject)
    options = Options(style, title, width, time_limit=time_limit)
    played = repr((subject.moves, subject.mistake)) if isinstance(subject, Game) else None
    if kind == "game":
        for name, value in ("moves", played), ("width", width), ("speed", speed):
            if value is not None:
                raise BadInput(f"--{name} does not apply to a game. Leave it out.")
        check_playable(puzzle)
    check_drawable(puzzle)
    told, wording = options.story(subject), family_of(puzzle).wording(style.words)
    # Two embeds of one puzzle can share a folder: whatever makes them differ is in the name.
    variant = [theme, title, width, font and Path(font).name, speed, played]
    stem = puzzle.slug + (f"-{short_hash(repr(variant))}" if any(variant) else "")

    files: dict[str, Content]
    if kind == "game":
        page, height = _game(told, options)
        files = {f"{stem}-game.html": page}
        name = clean_title(title or "").strip() or f"Frog puzzle: {wording.heading()}"
        snippet = snippets.iframe(f"{base}{stem}-game.html", name, height)
    else:
        moving = pictures.animation(
            told,
            theme=theme,
            title=title,
            width=width,
            font=font,
            speed=1 if speed is None else speed,
        )
        files = {f"{stem}.gif": moving.content("gif")}
        shown = snippets.shown(f"{stem}.gif", moving, clean_title(title or "").strip())
        if kind == "html":
            files[f"{stem}-still.png"] = moving.first_frame().content("png")
            snippet = snippets.html(shown, base, f"{stem}-still.png")
        else:
            snippet = snippets.markdown(shown, base)
    written = write_all((Path(folder) / name, content) for name, content in files.items())
    return Made(written, told.status, wording.caption(told), snippet)


def _game(told: Story, options: Options) -> tuple[bytes, int]:
    """The page, and the height that its iframe needs. Two facing teams get a choice of sizes."""
    kit, puzzle = Kit.of(options.style), told.game.puzzle
    stories = [told]
    if isinstance(puzzle, Swap) and puzzle.teams:
        first = next((word for word, team in STARTERS.items() if team == puzzle.first), None)
        stories += [story(other) for n in _SIZES if (other := swap(n, first=first)) != puzzle]
        stories.sort(key=lambda each: len(each.game.moves))
    games = [playable(kit, each) for each in stories]
    page = game_page(games, stories.index(told), kit, clean_title(options.title or "").strip())
    extras = 50 * (len(games) > 1) + 50 * bool(options.title)
    return page, max(game.frame_height for game in games) + extras
