"""Pictures as Python users hold them: they save, give bytes, and show themselves in Jupyter."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Unpack

from frogviz import limits
from frogviz.api.keywords import AnimationKeywords, DiagramKeywords, StepsKeywords
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.errors import BadInput, choice
from frogviz.families import family_of
from frogviz.figures.commentary import pad_called
from frogviz.figures.options import Options
from frogviz.files import Content, PathLike, destination_of, file_bytes, write_all
from frogviz.files.signatures import sign_as_answer
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story, Subject
from frogviz.scene.model import Motion, Scene
from frogviz.writers.formats import MOTIONS, STILLS, encode, format_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from frogviz.figures.figure import Landmarks


class Picture:
    formats: ClassVar[dict[str, str]]

    def __init__(
        self,
        source: Scene | Motion,
        status: str,
        caption: str,
        answered: Sequence[Puzzle] = (),
        landmarks: "Landmarks | None" = None,
    ) -> None:
        self._source, self._answered, self._landmarks = source, answered, landmarks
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
        """A function that draws the file, signed with the puzzles that it gives away."""
        slugs = [puzzle.slug for puzzle in self._answered]
        return lambda: sign_as_answer(encode(self._source, format), f".{format}", slugs)

    @checked
    def to_bytes(self, format: str) -> bytes:
        """The file's bytes, in a format such as "svg"."""
        format = choice("format", format.strip().lstrip("."), self.formats)
        return file_bytes(self.content(format), f".{format}")

    @checked
    def save(self, path: PathLike, *, force: bool = False) -> Path:
        """Write the format that the suffix names. A failure leaves any earlier file as it was."""
        destination = destination_of(path)
        content = self.content(format_of(destination.path, self.formats))
        return write_all([(destination, content)], force=force)[0]

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw as vectors on matplotlib axes, or on a new figure. An animation shows its start."""
        from frogviz.writers.mpl.axes import plot

        return plot(self._still, ax)

    @checked
    def locate(self, pad: int | str, after: int = 0) -> tuple[float, float]:
        """Where `plot` puts a pad, after so many moves, in the axes' coordinates."""
        if not self._landmarks:
            raise BadInput("This view has no one place for a pad.", "Use another, such as start.")
        game, seat = self._landmarks
        limits.check("The number of moves", after, 0, len(game.moves), "after")
        x, y = seat(pad_called(game.puzzle.board, pad, "pad"), after)
        return float(x), 0.0 - y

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
    _chose_loop = False
    """Whether the user said if it repeats."""

    def content(self, format: str) -> Content:
        if format == "mp4" and self._chose_loop:
            raise BadInput(
                "{--loop} does not apply to MP4: the player decides.",
                "Leave it out.",
                option="loop",
            )
        return super().content(format)

    def first_frame(self) -> Diagram:
        """The start as a still of the same size, to show while the animation is paused."""
        return Diagram(self._still, self.status, self.caption, landmarks=self._landmarks)

    def _repr_html_(self) -> str:
        from base64 import b64encode
        from html import escape

        data = b64encode(self.to_bytes("gif")).decode()
        return f'<img src="data:image/gif;base64,{data}" alt="{escape(self.alt)}">'


@checked
def diagram(
    subject: Drawable, *, view: str | None = None, **options: Unpack[DiagramKeywords]
) -> Diagram:
    """The time diagram, or another still view.

    subject: A game, a puzzle, or a puzzle's name. A puzzle is solved first.
    view: Such as "goal", "why" or "map". `frogviz draw --help` describes them all.
    """
    asked = Options.of(**options)
    return diagram_of(resolve_subject(subject, asked.style), view, asked)


@checked
def steps(subject: Drawable, **options: Unpack[StepsKeywords]) -> list[Diagram]:
    """One figure for each position, all the same size.

    subject: A game, a puzzle, or a puzzle's name. A puzzle is solved first.
    """
    asked = Options.of(**options)
    return steps_of(resolve_subject(subject, asked.style), asked)


@checked
def animation(
    subject: Drawable, *, view: str | None = None, **options: Unpack[AnimationKeywords]
) -> Animation:
    """The frogs hopping.

    subject: A game, a puzzle, or a puzzle's name. A puzzle is solved first.
    view: For swap in a row, "crossings" also draws each frog's line, and counts the moves.
    """
    asked = Options.of(**options)
    return animation_of(resolve_subject(subject, asked.style), asked, view)


def diagram_of(subject: Subject, view: str | None, options: Options) -> Diagram:
    from frogviz.figures.views.stills import draw_still

    scene, figure = draw_still(family_of(subject), subject, view, options)
    return Diagram(scene, figure.status, figure.caption, figure.answered, figure.landmarks)


def steps_of(subject: Subject, options: Options) -> list[Diagram]:
    from frogviz.figures.views.steps import step_scenes

    scenes, story, caption, landmarks = step_scenes(family_of(subject), subject, options)
    return [
        Diagram(scene, story.status, caption, _answered_by(story), landmarks) for scene in scenes
    ]


def animation_of(subject: Subject, options: Options, view: str | None = None) -> Animation:
    from frogviz.figures.views.motions import Animator

    animator = Animator(family_of(subject), subject, view, options)
    story, (motion, landmarks) = animator.story, animator.motion()
    moving = Animation(motion, story.status, animator.caption, _answered_by(story), landmarks)
    moving._chose_loop = options.loop is not None
    return moving


def _answered_by(story: Story) -> list[Puzzle]:
    return [story.puzzle] if story.status in ("solved", "impossible") else []
