"""Pictures, animations and the game."""

from frogviz.api import pictures
from frogviz.api.puzzles import Puzzle
from frogviz.families import family_of
from frogviz.figures.options import Options
from frogviz.figures.views.stills import views_of
from frogviz.files import file_bytes
from frogviz.files.archives import zipped
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Subject
from frogviz.web.maker.calls.request import Keywords, Reply, Request, blaming, download

ANIMATION, CROSSINGS, STEPS, GAME = "animation", "animated-crossings", "steps", "game"
_FIELDS = {
    ANIMATION: {"size", "moves", "upto", "with_diagram", "speed", "pause"},
    CROSSINGS: {"size", "moves", "upto", "speed", "pause"},
    STEPS: {"size", "moves", "upto", "with_diagram", "transparent"},
    GAME: {"no_answers"},
}


def offer(request: Request) -> Reply:
    """The puzzle's views, the one that will be drawn, and the fields that apply to it."""
    family = family_of(request.puzzle)
    fields = {
        name: {"size", "transparent"} | ({"moves", "upto"} if "upto" in view.options else set())
        for name, view in views_of(family).items()
    } | _FIELDS
    if "crossings" not in fields:
        del fields[CROSSINGS]
    view = request["view"] if request["view"] in fields else family.main_view
    return {"views": list(fields), "view": view, "fields": sorted(fields[view])}


def picture(request: Request) -> Reply:
    offered = offer(request)
    view = offered["view"]
    keywords = {field: _keyword(request, field) for field in offered["fields"]}
    keywords |= {"theme": request["theme"], "title": request.lettered("title")}
    draw = {ANIMATION: _animation, CROSSINGS: _animation, STEPS: _steps, GAME: _game}.get(
        view, _still
    )
    with blaming("view"):
        return draw(request, view, keywords) | {"needs": request.style_files()}


def _keyword(request: Request, field: str) -> object:
    if field in ("upto", "pause"):
        return request.number(field)
    if field == "speed":
        return request[field] and float(request[field])
    return request[field] if field in ("size", "moves") else request[field] and True


def _subject(request: Request, keywords: Keywords) -> Subject:
    if not keywords.get("moves"):
        return request.puzzle
    with blaming("moves"):
        return Puzzle(request.puzzle).play(keywords["moves"], style=request.style).record


def _options(request: Request, keywords: Keywords) -> Options:
    drawn = {name: keywords[name] for name in keywords.keys() - {"moves", "no_answers"}}
    with blaming("size"):
        return Options.of(style=request.style, **drawn)


def _described(request: Request, subject: Subject, picture: pictures.Picture) -> Reply:
    """A game's own moves are shown again as they were understood."""
    words, notes = request.style.words, [picture.caption]
    if isinstance(subject, Game) and subject.moves:
        moves = family_of(subject).wording(words).moves(subject.moves)
        notes.append(words.say("Read as: {moves}", moves=moves))
    return {"alt": picture.alt, "size": picture.size, "notes": notes}


def _still(request: Request, view: str, keywords: Keywords) -> Reply:
    subject = _subject(request, keywords)
    still = pictures.diagram_of(subject, view, _options(request, keywords))
    stem = f"{request.puzzle.slug}-{view}"
    return _described(request, subject, still) | {
        "files": {"svg": download(f"{stem}.svg", still.to_bytes("svg"))},
        "commands": {"pdf": request.command("draw", {"view": view, **keywords}, f"{stem}.pdf")},
    }


def _steps(request: Request, view: str, keywords: Keywords) -> Reply:
    subject = _subject(request, keywords)
    steps = pictures.steps_of(subject, _options(request, keywords))
    stem, digits = f"{request.puzzle.slug}-{view}", max(2, len(str(len(steps) - 1)))
    files = {f"{stem}-{n:0{digits}}.svg": step.to_bytes("svg") for n, step in enumerate(steps)}
    return _described(request, subject, steps[-1]) | {
        "files": {"zip": download(f"{stem}.zip", zipped(files))},
        "steps": [[svg, step.alt] for svg, step in zip(files.values(), steps, strict=True)],
        "commands": {"png": request.command("draw", {"view": view, **keywords}, f"{stem}.png")},
    }


def _animation(request: Request, view: str, keywords: Keywords) -> Reply:
    subject, stem = _subject(request, keywords), request.puzzle.slug
    shown = "crossings" if view == CROSSINGS else None
    moving = pictures.animation_of(subject, _options(request, keywords), shown)
    return _described(request, subject, moving) | {
        "files": {"animated": download(f"{stem}-{view}.svg", moving.to_bytes("svg"))},
        "commands": {
            suffix: request.command("animate", {"view": shown, **keywords}, f"{stem}.{suffix}")
            for suffix in ("gif", "mp4")
        },
    }


def _game(request: Request, view: str, keywords: Keywords) -> Reply:
    from frogviz.web.embeds.embed import game_page

    answers = not keywords["no_answers"]
    page = game_page(request.puzzle, _options(request, keywords), answers)
    name = f"{request.puzzle.slug}-game{'' if answers else '-no-answers'}.html"
    return {"files": {"game": download(name, file_bytes(page.content, ".html"))}}
