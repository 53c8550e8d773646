"""What a user may ask of a picture."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, fields, replace
from typing import Any

from frogviz import limits
from frogviz.errors import BadInput, Translatable, translatable
from frogviz.figures.commentary import GivenHighlights, GivenNotes
from frogviz.figures.kit import Kit, label
from frogviz.figures.page.canvas import Canvas, canvas_of
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, Subject, story_of
from frogviz.style import Style, take_style
from frogviz.text import clean_title

SLOWEST, FASTEST = 0.25, 4
_LONGEST_PAUSE = 600
THE_VIEW = translatable("the {view} view")
_ALWAYS = {"style", "title", "width", "size", "captions"}


@dataclass(frozen=True)
class Options:
    """Every option of every picture. None always means that the user did not say."""

    style: Style
    title: str | None = None
    width: int | None = None
    size: str | Sequence[int] | None = None
    captions: bool | None = None
    numbers: bool | None = None
    transparent: bool | None = None
    time: str | None = None
    columns: int | None = None
    upto: int | None = None
    highlight: GivenHighlights | None = None
    notes: GivenNotes | None = None
    shortest: bool | None = None
    time_limit: float | None = None
    speed: float | None = None
    duration: float | None = None
    pause: float | None = None
    loop: bool | None = None
    with_diagram: bool | None = None

    @staticmethod
    def of(**keywords: Any) -> "Options":
        """Gather options from keywords that name these fields, or the fields of a style."""
        return Options(take_style(keywords), **keywords)

    def __post_init__(self) -> None:
        if self.canvas and self.width is not None:
            raise BadInput(
                "{--size} sets the width too.", "Leave {--width} or {--size} out.", option="size"
            )
        if self.width is not None:
            limits.check("The width, in pixels,", self.width, 32, limits.SIDE_PIXELS, "width")
        if self.columns is not None:
            limits.check("The number of columns", self.columns, 1, 100, "columns")
        if self.speed is not None:
            limits.check("The speed", self.speed, SLOWEST, FASTEST, "speed")
        if self.duration is not None:
            limits.check("The duration, in seconds,", self.duration, 1, limits.SECONDS, "duration")
        if self.pause is not None:
            limits.check("The pause, in seconds,", self.pause, 0.5, _LONGEST_PAUSE, "pause")
        if self.speed is not None and self.duration is not None:
            raise BadInput(
                "{--duration} sets the speed too.",
                "Leave {--speed} or {--duration} out.",
                option="duration",
            )

    def refuse_all_but(
        self, taken: Set[str], where: str, subject: Subject | None = None, view: str = ""
    ) -> None:
        """Refuse any option that was given but is not in `taken`, since it would be ignored.

        `where` is a message, which may name the `view`. A `Game` counts as the option "moves".
        """
        given = [option.name for option in fields(self) if getattr(self, option.name) is not None]
        for name in ["moves", *given] if isinstance(subject, Game) else given:
            if name not in _ALWAYS | taken:
                raise does_not_apply(name, where, view)

    @property
    def canvas(self) -> Canvas | None:
        return None if self.size is None else canvas_of(self.size)

    @property
    def aspect(self) -> float | None:
        """The width over the height that a view should lay itself out for, if there is one."""
        return self.canvas.aspect if self.canvas else None

    @property
    def heading(self) -> str:
        """The user's title, or nothing."""
        title = clean_title(self.title or "")
        return title if title.strip() else ""

    def kit(self, usual_theme: str = "pond") -> Kit:
        kit = replace(Kit.of(self.style, usual_theme), captions=self.captions is not False)
        label(kit, self.heading, 0, 0, 1)  # Fails now, not after a long search.
        return kit

    def story_of(self, subject: Subject) -> Story:
        story = story_of(subject, shortest=bool(self.shortest), time_limit=self.time_limit)
        return story if self.upto is None else story.upto(self.upto)


def does_not_apply(option: str, where: str, view: str = "") -> BadInput:
    """The error for an option that would be ignored. `where` is a message."""
    return BadInput(
        "{given} does not apply to {where}.",
        "Leave it out.",
        option=option,
        given=Translatable(f"{{--{option}}}"),
        where=Translatable(where),
        view=view,
    )


def check_drawable(puzzle: Puzzle) -> None:
    limits.check_size(
        "places", puzzle.board.size, limits.DRAWN_PLACES, "Draw a smaller puzzle.", "puzzle"
    )
