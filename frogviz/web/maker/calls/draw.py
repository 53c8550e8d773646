"""The calls that make pictures, animations and the game."""

from typing import Any

from frogviz.api import pictures
from frogviz.api.puzzles import Puzzle
from frogviz.families import family_of
from frogviz.figures.options import Options
from frogviz.figures.views.stills import shows_moves, views_of
from frogviz.files import file_bytes
from frogviz.files.archives import zipped
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Subject
from frogviz.web.maker.calls.choices import Reply, TeacherChoices, blaming, download

ANIMATION, CROSSINGS, STEPS, GAME = "animation", "animated-crossings", "steps", "game"
"""The page's views that are not still views of the puzzle."""
_FIELDS = {
    ANIMATION: {"size", "moves", "upto", "with_diagram", "speed", "pause"},
    CROSSINGS: {"size", "moves", "upto", "speed", "pause"},
    STEPS: {"size", "moves", "upto", "with_diagram", "transparent"},
    GAME: {"no_answers"},
}


def offer(choices: TeacherChoices) -> Reply:
    """The puzzle's views, the one that will be drawn, and the fields that apply to it."""
    family = family_of(choices.puzzle)
    fields = {
        name: {"size", "transparent"} | ({"moves", "upto"} if shows_moves(family, name) else set())
        for name in views_of(family)
    } | _FIELDS
    if "crossings" not in fields:
        del fields[CROSSINGS]
    view = choices["view"] if choices["view"] in fields else family.main_view
    return {"views": list(fields), "view": view, "fields": sorted(fields[view])}


def picture(choices: TeacherChoices) -> Reply:
    """The chosen view's files, and the commands for the formats that a browser cannot write."""
    view = _ChosenView(choices)
    draw = {
        ANIMATION: view.animation,
        CROSSINGS: view.animation,
        STEPS: view.steps,
        GAME: view.game,
    }.get(view.name, view.still)
    with blaming("view"):
        return draw() | {"needs": choices.style_files()}


class _ChosenView:
    """Reads the fields that apply to a view, and draws each kind of view from them."""

    def __init__(self, choices: TeacherChoices) -> None:
        offered = offer(choices)
        self._choices, self.name = choices, offered["view"]
        self._stem = f"{choices.puzzle.slug}-{self.name}"
        keywords = {field: self._read(field) for field in offered["fields"]}
        self._keywords = keywords | {"theme": choices["theme"], "title": choices.text("title")}
        self._subject: Subject = choices.puzzle
        if moves := keywords.get("moves"):
            with blaming("moves"):
                self._subject = Puzzle(choices.puzzle).play(moves, style=choices.style).record
        options = self._keywords.keys() - {"moves", "no_answers"}
        with blaming("size"):
            self._options = Options.of(
                style=choices.style, **{name: self._keywords[name] for name in options}
            )

    def _read(self, field: str) -> Any:
        """A field's value as its keyword takes it. A tick box gives True or None."""
        value = self._choices[field]
        if field in ("upto", "pause"):
            return self._choices.number(field)
        if field == "speed":
            return value and float(value)
        return value if field in ("size", "moves") else value and True

    def still(self) -> Reply:
        still = pictures.diagram_of(self._subject, self.name, self._options)
        return self._describe(still) | {
            "files": {"svg": download(f"{self._stem}.svg", still.to_bytes("svg"))},
            "commands": {"pdf": self._command("draw", self.name, f"{self._stem}.pdf")},
        }

    def steps(self) -> Reply:
        steps = pictures.steps_of(self._subject, self._options)
        stem, digits = self._stem, max(2, len(str(len(steps) - 1)))
        files = {f"{stem}-{n:0{digits}}.svg": step.to_bytes("svg") for n, step in enumerate(steps)}
        return self._describe(steps[-1]) | {
            "files": {"zip": download(f"{stem}.zip", zipped(files))},
            "steps": [[svg, step.alt] for svg, step in zip(files.values(), steps, strict=True)],
            "commands": {"png": self._command("draw", self.name, f"{stem}.png")},
        }

    def animation(self) -> Reply:
        view, slug = "crossings" if self.name == CROSSINGS else None, self._choices.puzzle.slug
        moving = pictures.animation_of(self._subject, self._options, view)
        return self._describe(moving) | {
            "files": {"animated": download(f"{self._stem}.svg", moving.to_bytes("svg"))},
            "commands": {
                suffix: self._command("animate", view, f"{slug}.{suffix}")
                for suffix in ("gif", "mp4")
            },
        }

    def game(self) -> Reply:
        from frogviz.web.embeds.embed import game_with_sizes
        from frogviz.web.game import check_playable

        check_playable(self._choices.puzzle)
        answers = not self._keywords["no_answers"]
        page = game_with_sizes(self._subject, self._options, answers)
        name = f"{self._stem}.html" if answers else f"{self._stem}-no-answers.html"
        return {"files": {"game": download(name, file_bytes(page.content, ".html"))}}

    def _command(self, verb: str, view: str | None, output: str) -> str:
        return self._choices.command(verb, {"view": view, **self._keywords}, output)

    def _describe(self, picture: pictures.Picture) -> Reply:
        """A picture's alt text, size and notes. The notes say how any typed moves were read."""
        subject, words, notes = self._subject, self._choices.style.words, [picture.caption]
        if isinstance(subject, Game) and subject.moves:
            moves = family_of(subject).wording(words).moves(subject.moves)
            notes.append(words.say("Read as: {moves}", moves=moves))
        return {"alt": picture.alt, "size": picture.size, "notes": notes}
