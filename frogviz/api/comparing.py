"""Many puzzles at once, as Python users hold them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from frogviz import limits
from frogviz.api.keywords import CompareKeywords
from frogviz.api.pictures import Diagram
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.errors import BadInput, choice
from frogviz.families import family_of
from frogviz.figures.options import Options
from frogviz.files import PathLike, destination_of, file_bytes, write_all
from frogviz.notation import names
from frogviz.puzzles.story import Story, Subject, puzzle_of
from frogviz.style import Style
from frogviz.text import as_list, without_controls
from frogviz.writers.formats import STILLS, format_of
from frogviz.writers.tables import TABLES, Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = [*STILLS, *TABLES]


class Comparison:
    """One figure (SVG, PNG or PDF) and one table (Markdown, CSV or HTML), each made when needed."""

    def __init__(
        self, subjects: Sequence[Subject], labels: Sequence[str], view: str | None, options: Options
    ) -> None:
        self._subjects, self._view, self._options = subjects, view, options
        self._families, self._labels = list(map(family_of, subjects)), labels
        self.status = "drawn"
        """Or "undecided", once a figure or table has been made that leaves something open."""

    @cached_property
    def figure(self) -> Diagram:
        from frogviz.figures.views.comparison_wall import draw_wall

        scene, figure = draw_wall(
            self._families, self._subjects, self._labels, self._view, self._options
        )
        if figure.status == "undecided":
            self.status = figure.status
        return Diagram(scene, figure.status, figure.caption, figure.answered)

    @cached_property
    def table(self) -> Table:
        """The table. Its `headings` and `rows` are plain text."""
        from frogviz.figures.views.comparison_table import comparison_table

        table, decided = comparison_table(
            self._families, self._subjects, self._labels, self._options
        )
        if not decided:
            self.status = "undecided"
        return table

    @property
    def alt(self) -> str:
        return self.figure.alt

    @property
    def size(self) -> tuple[int, int]:
        return self.figure.size

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the figure on matplotlib axes, and return them."""
        return self.figure.plot(ax)

    @checked
    def to_bytes(self, format: str) -> bytes:
        """The file's bytes, in a format such as "svg" or "md"."""
        format = choice("format", format.lstrip("."), FORMATS)
        if format in TABLES:
            return file_bytes(TABLES[format](self.table).encode(), f".{format}")
        return self.figure.to_bytes(format)

    @checked
    def save(self, path: PathLike, *, force: bool = False) -> Path:
        """Write the figure or the table, as the suffix says."""
        destination = destination_of(path)
        content = self.to_bytes(format_of(destination.path, FORMATS))
        return write_all([(destination, content)], force=force)[0]

    def _repr_svg_(self) -> str:
        return self.to_bytes("svg").decode()

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(puzzle_of(s).name for s in self._subjects)}>"


def _each(given: Any, style: Style) -> Iterator[Subject]:
    if isinstance(given, str):
        yield from names.puzzles(given, style.words.naming)
    elif isinstance(given, Iterable) and not isinstance(given, Story):
        for each in given:
            yield from _each(each, style)
    else:
        yield resolve_subject(given, style)


@checked
def compare(
    *puzzles: Drawable | Iterable[Drawable],
    view: str | None = None,
    **options: Unpack[CompareKeywords],
) -> Comparison:
    """Many puzzles in one figure, or in one table. They share one time limit.

    puzzles: Puzzles, games, names, ranges such as "gapped 4..20", or lists of those.
    view: Any view of `diagram`.
    """
    keywords: dict[str, Any] = dict(options)
    labels = keywords.pop("labels", None)
    asked = Options.of(**keywords)
    subjects = list(islice(_each(puzzles, asked.style), limits.RANGE + 1))
    if len(subjects) > limits.RANGE:
        raise BadInput(
            "At most {most} puzzles can be compared at once.", "Give fewer.", most=limits.RANGE
        )
    if not subjects:
        raise BadInput("There is nothing to compare.", 'Give puzzles, such as "gapped 4..20".')
    moves = sum(puzzle_of(subject).most_moves for subject in subjects)
    limits.check_size("moves", moves, limits.COMPARED_MOVES, "Compare fewer or smaller puzzles.")
    return Comparison(subjects, _checked_labels(labels, len(subjects)), view, asked)


def _checked_labels(labels: Sequence[str] | None, panels: int) -> list[str]:
    """A label for each panel. One that is blank leaves the panel its usual title."""
    if labels is None:
        return [""] * panels
    labels = as_list(labels)
    if len(labels) != panels:
        raise BadInput(
            "The number of labels is {labels}, and the number of puzzles is {panels}.",
            "Give one label for each puzzle.",
            option="labels",
            labels=len(labels),
            panels=panels,
        )
    longest = max(map(len, labels))
    limits.check_size(
        "characters in a label", longest, limits.TITLE_LENGTH, "Shorten it.", "labels"
    )
    return [without_controls(label).strip() for label in labels]
