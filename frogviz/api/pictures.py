"""Pictures as Python users hold them: they save, give bytes, and show themselves in Jupyter."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from frogviz.api.puzzles import Subject, resolve_subject
from frogviz.families import family_of
from frogviz.figures.options import Options
from frogviz.files import Content, PathLike, as_bytes, write_all
from frogviz.scene.model import Motion, Scene
from frogviz.writers.formats import MOTIONS, STILLS, format_of, writer

if TYPE_CHECKING:
    from matplotlib.axes import Axes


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

    @property
    def vector_size(self) -> tuple[int, int]:
        """The size of its SVG and PDF, at which a page should show it. A PNG may be denser."""
        return self._scene.vector_size

    def content(self, format: str) -> Content:
        return partial(writer(format, self.formats), self._source)

    def to_bytes(self, format: str) -> bytes:
        """The file's bytes, in a format such as "svg"."""
        return as_bytes(self.content(format))

    def save(self, path: PathLike) -> Path:
        """Write the format that the suffix names. A failure leaves any earlier file as it was."""
        path = Path(path)
        return write_all([(path, self.content(format_of(path, self.formats)))])[0]

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw as vectors on matplotlib axes, or on a new figure. An animation shows its start."""
        from frogviz.writers.mpl.axes import plot

        return plot(self._still, ax)

    @property
    def _still(self) -> Scene:
        return self._source.start if isinstance(self._source, Motion) else self._source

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
        return Diagram(self._still, self.status, self.caption)

    def _repr_html_(self) -> str:
        from base64 import b64encode
        from html import escape

        data = b64encode(self.to_bytes("gif")).decode()
        return f'<img src="data:image/gif;base64,{data}" alt="{escape(self.alt)}">'


def diagram(subject: Subject, *, view: str | None = None, **options: Any) -> Diagram:
    """The time diagram, or another view. It takes the options of `frogviz draw`."""
    from frogviz.figures.views.stills import still

    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    scene, figure = still(family_of(shown), shown, view, asked)
    return Diagram(scene, figure.status, figure.caption)


def steps(subject: Subject, **options: Any) -> list[Diagram]:
    """One figure for each position, all the same size."""
    from frogviz.figures.views.steps import step_scenes

    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    scenes, told, caption = step_scenes(family_of(shown), shown, asked)
    return [Diagram(scene, told.status, caption) for scene in scenes]


def animation(subject: Subject, **options: Any) -> Animation:
    """The frogs hopping. It takes the options of `frogviz animate`."""
    from frogviz.figures.views.motions import motion

    asked = Options.of(**options)
    shown = resolve_subject(subject, asked.style)
    moving, told, caption = motion(family_of(shown), shown, asked)
    return Animation(moving, told.status, caption)
