"""Pictures as Python users hold them: they save, give bytes, and show themselves in Jupyter."""

import io
from functools import partial
from pathlib import Path
from typing import ClassVar, TypedDict, Unpack

from frogviz.errors import BadInput
from frogviz.figures import views
from frogviz.figures.options import Options
from frogviz.figures.story import Story
from frogviz.files import Content, PathLike, write_all
from frogviz.puzzles.game import Game
from frogviz.puzzles.notation import puzzle
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Motion, Scene
from frogviz.writers.formats import MOTIONS, STILLS, format_of, writer

Subject = Puzzle | Game | Story | str
"""A game is drawn as it was played. A puzzle, or its name, is solved first."""


class Look(TypedDict, total=False):
    """The options of every picture."""

    theme: str | None
    title: str | None
    width: int | None
    font: PathLike | None
    numbers: bool | None
    upto: int | None
    shortest: bool | None
    time_limit: float | None


class Picture:
    formats: ClassVar[dict[str, str]]

    def __init__(self, source: Scene | Motion, status: str, caption: str) -> None:
        self._source = source
        self._scene = source.scene if isinstance(source, Motion) else source
        self.status = status
        """A game's status, or "impossible" or "undecided"; "drawn" if it shows no game."""
        self.caption = caption

    @property
    def alt(self) -> str:
        """What the picture shows, in words."""
        return self._scene.description

    @property
    def size(self) -> tuple[int, int]:
        """Width and height, in pixels."""
        return self._scene.size

    def content(self, format: str) -> Content:
        return partial(writer(format, self.formats), self._source)

    def to_bytes(self, format: str) -> bytes:
        """The file's bytes, in a format such as "svg"."""
        stream = io.BytesIO()
        writer(format, self.formats)(self._source, stream)
        return stream.getvalue()

    def save(self, path: PathLike) -> Path:
        """Write the format that the suffix names. A failure leaves any earlier file as it was."""
        path = Path(path)
        return write_all([(path, self.content(format_of(path, self.formats)))])[0]

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.size[0]}×{self.size[1]}: {self.alt}>"


class Diagram(Picture):
    """A still figure: SVG, PNG or PDF."""

    formats = STILLS

    def _repr_svg_(self) -> str:
        return self.to_bytes("svg").decode()


class Animation(Picture):
    """A moving picture: GIF, WebP, APNG, SVG or MP4."""

    formats = MOTIONS

    def first_frame(self) -> Diagram:
        """The start, at the same size, to show while the animation is paused."""
        assert isinstance(self._source, Motion)
        shown = filter(None, next(self._source.frames()).changes.values())
        scene = self._scene._replace(items=[*self._scene.items, *shown])
        return Diagram(scene, self.status, self.caption)

    def _repr_html_(self) -> str:
        from base64 import b64encode
        from html import escape

        data = b64encode(self.to_bytes("gif")).decode()
        return f'<img src="data:image/gif;base64,{data}" alt="{escape(self.alt)}">'


def resolved(subject: Subject) -> Puzzle | Game | Story:
    if isinstance(subject, str):
        return puzzle(subject)
    if not isinstance(subject, Puzzle | Game | Story):
        raise BadInput(
            f"Cannot draw {subject!r}. Pass a game, or the puzzle itself if it has no solution."
        )
    return subject


def diagram(
    subject: Subject,
    *,
    view: str = "diagram",
    time: str | None = None,
    columns: int | None = None,
    transparent: bool | None = None,
    **look: Unpack[Look],
) -> Diagram:
    """The time diagram, or another view: start, position, pads, schematic, targets or map."""
    options = Options(time=time, columns=columns, transparent=transparent, **look)
    scene, figure = views.still(resolved(subject), view, options)
    return Diagram(scene, figure.status, figure.caption)


def steps(
    subject: Subject, *, transparent: bool | None = None, **look: Unpack[Look]
) -> list[Diagram]:
    """One figure for each position, all the same size."""
    scenes, told = views.step_scenes(resolved(subject), Options(transparent=transparent, **look))
    return [Diagram(scene, told.status, told.caption) for scene in scenes]


def animation(
    subject: Subject,
    *,
    speed: float = 1.0,
    loop: bool = True,
    with_diagram: bool = False,
    **look: Unpack[Look],
) -> Animation:
    """The frogs hopping. `with_diagram` grows the time diagram beside them."""
    motion, told = views.motion(
        resolved(subject), Options(**look), speed=speed, loop=loop, with_diagram=with_diagram
    )
    return Animation(motion, told.status, told.caption)


def notebook_svg(subject: Puzzle | Game) -> str | None:
    """A puzzle's start or a game's diagram; nothing if it is too large to draw."""
    try:
        return diagram(
            subject, view="diagram" if isinstance(subject, Game) else "start"
        )._repr_svg_()
    except BadInput:
        return None
