"""The calls that make pictures, animations and the game."""

import re
from pathlib import Path
from typing import Any

from frogviz.api import pictures
from frogviz.api.puzzles import Puzzle
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.figures.figure import View
from frogviz.figures.options import Options
from frogviz.figures.views.listing import ANIMATED, every_view
from frogviz.figures.views.motions import Animator
from frogviz.figures.views.steps import STEPS
from frogviz.files import file_bytes, write_series
from frogviz.files.archives import zipped
from frogviz.notation import typed
from frogviz.puzzles.game import Game
from frogviz.puzzles.story import Subject
from frogviz.web.maker.calls.choices import Reply, TeacherChoices, download
from frogviz.web.maker.calls.refusals import blaming

GAME = "game"
"""The page's one view that is no picture."""


def offer(choices: TeacherChoices) -> Reply:
    """The puzzle's name and views, the view that will be drawn, and the options that it takes."""
    family = family_of(choices.puzzle)
    options = {name: view.options | {"size"} for name, view in every_view(family).items()}
    options[GAME] = frozenset({"no_answers"})
    view = choices["view"] if choices["view"] in options else family.main_view
    fields = sorted(options[view])
    return {"puzzle": choices.puzzle.name, "views": list(options), "view": view, "fields": fields}


def picture(choices: TeacherChoices) -> Reply:
    """The chosen view's files, and the commands for other formats."""
    view = _ChosenView(choices)
    with blaming("view"):
        return view.draw() | {"needs": choices.style_files()}


def film(choices: TeacherChoices) -> Reply:
    """The chosen animation's frames, of which the page makes a GIF or a video."""
    with blaming("view"):
        return _ChosenView(choices).film()


def _read(choices: TeacherChoices, field: str) -> Any:
    """A field's value as its keyword takes it. A tick box gives True or None."""
    value = str(choices[field] or "").strip()
    if not value:
        return None
    if field == "upto":
        return choices.number(field)
    if field in ("speed", "pause"):
        return _decimal(value, field)
    if field in ("notes", "highlight"):
        return [line.strip() for line in value.splitlines() if line.strip()]
    return value if field in ("size", "moves") else True


def _decimal(text: str, field: str) -> float:
    """A number with a point or a comma, and perhaps a unit, as in "2,5 s"."""
    match = re.fullmatch(r"(\d+|\d*[.,]\d{1,2}) ?s?", typed.normalised(text))
    if not match:
        raise BadInput(
            "{given!r} is not a number of seconds.",
            "Write it like {example}.",
            option=field,
            given=text[:20],
            example=2.5,
        )
    number = float(match[1].replace(",", "."))
    return int(number) if number.is_integer() else number


class _ChosenView:
    """Reads the fields that apply to a view, and draws each kind of view from them."""

    def __init__(self, choices: TeacherChoices) -> None:
        offered = offer(choices)
        self._choices, self._name = choices, offered["view"]
        self._animated = self._name.removeprefix(ANIMATED) if ANIMATED in self._name else None
        keywords = {field: _read(choices, field) for field in offered["fields"]}
        self._keywords = keywords | {"theme": choices["theme"], "title": choices.text("title")}
        self._stem = choices.picture_name(self._name, keywords.get("moves"))
        self._subject: Subject = choices.puzzle
        if moves := keywords.get("moves"):
            with blaming("moves"):
                self._subject = Puzzle(choices.puzzle).play(moves, style=choices.style).record
        options = self._keywords.keys() - {"moves", "no_answers"}
        with blaming("size"):
            self._options = Options.of(
                style=choices.style, **{name: self._keywords[name] for name in options}
            )

    def draw(self) -> Reply:
        if self._name == GAME:
            return self._game()
        view = every_view(family_of(self._subject))[self._name]
        if isinstance(view, View):
            return self._still()
        return self._steps() if view is STEPS else self._animation()

    def film(self) -> Reply:
        from frogviz.web.maker.calls.film import film

        animator = Animator(family_of(self._subject), self._subject, self._animated, self._options)
        motion, _ = animator.motion()
        return {"stem": self._stem, "film": film(motion)}

    def _still(self) -> Reply:
        still = pictures.diagram_of(self._subject, self._name, self._options)
        return self._describe(still) | {
            "files": {"svg": download(f"{self._stem}.svg", still.to_bytes("svg"))},
            "commands": self._commands("draw", self._name, "pdf"),
        }

    def _steps(self) -> Reply:
        steps = pictures.steps_of(self._subject, self._options)
        paths = write_series(Path(f"{self._stem}.svg"), [step.content("svg") for step in steps])
        files = {path.name: path.read_bytes() for path in paths}
        return self._describe(steps[-1]) | {
            "files": {"zip": download(f"{self._stem}.zip", zipped(files))},
            "steps": [[svg, step.alt] for svg, step in zip(files.values(), steps, strict=True)],
            "commands": self._commands("draw", self._name, "png"),
        }

    def _animation(self) -> Reply:
        moving = pictures.animation_of(self._subject, self._options, self._animated)
        return self._describe(moving) | {
            "files": {"animated": download(f"{self._stem}.svg", moving.to_bytes("svg"))},
            "commands": self._commands("animate", self._animated, "gif", "mp4", "webp"),
        }

    def _game(self) -> Reply:
        from frogviz.web.embeds.embed import game_with_sizes
        from frogviz.web.game import check_playable

        check_playable(self._choices.puzzle)
        answers = not self._keywords["no_answers"]
        page = game_with_sizes(self._subject, self._options, answers)
        name = f"{self._stem}.html" if answers else f"{self._stem}-no-answers.html"
        return {"files": {"game": download(name, file_bytes(page.content, ".html"))}}

    def _commands(self, verb: str, view: str | None, *formats: str) -> dict[str, str]:
        keywords = {"view": view, **self._keywords}
        return {
            format: self._choices.command(verb, keywords, f"{self._stem}.{format}")
            for format in formats
        }

    def _describe(self, picture: pictures.Picture) -> Reply:
        """A picture's alt text, size and notes. The notes say how any typed moves were read."""
        subject, words, notes = self._subject, self._choices.style.words, [picture.caption]
        if isinstance(subject, Game) and subject.moves:
            moves = family_of(subject).wording(words).moves(subject.moves)
            notes.append(words.say("Read as: {moves}", moves=moves))
        return {"alt": picture.alt, "size": picture.size, "notes": notes}
