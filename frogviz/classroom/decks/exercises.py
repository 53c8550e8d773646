"""A lesson's tasks as slides: each question, and then its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.scenes import Scenes
from frogviz.classroom.decks.slide import Slide
from frogviz.families import family_of
from frogviz.families.tasks import Choices, Exhibit, Pattern, Picture, Section, Start, Task
from frogviz.figures.kit import Kit, label
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Drawing
from frogviz.words.language import sentences

_SMALLEST_WORKED_PLACE = 0.4


class Exercises:
    def __init__(self, kit: Kit, fitter: Fitter) -> None:
        self._kit, self._fitter, self._say = kit, fitter, kit.words.say

    def section(self, section: Section) -> Iterator[Slide]:
        """A question with nothing of its own to show is about what was shown before it."""
        earlier: Exhibit | None = None
        for task in section.tasks:
            if task.paper_only:
                continue
            shown = task.shows or earlier
            needs_crayons = isinstance(shown, Choices) and shown.to_colour
            title = self._say("Try it") if needs_crayons else section.title
            yield from self.asked_and_answered(title, task._replace(shows=shown))
            earlier = shown and _filled(shown)

    def asked_and_answered(self, title: str, task: Task) -> Iterator[Slide]:
        points = [f"{_letter(at)} {point}" for at, point in enumerate(task.points)]
        coming = self._say("The next slide has the answer.")
        notes = sentences(coming, *points, task.answer)
        yield self.showing(title, [task.question], notes, task.shows)
        title = self._say("{title}: the answer", title=title)
        shown = task.shows and _filled(task.shows)
        if task.worked and self._reads_well(task.worked, task.answer):
            shown = task.worked
        body = [*points, task.answer] if shown else [task.question, task.answer]
        yield self.showing(title, body, task.question, shown)

    def showing(self, title: str, body: list[str], notes: str, shown: Exhibit | None) -> Slide:
        match shown:
            case Start(puzzle):
                (slide,), room = self._fitter.round_board(puzzle.board, [(title, body, notes)])
                return slide._replace(figures=Scenes(self._kit, Game(puzzle), room).at())
            case Choices(puzzles):
                return self._fitter.illustrated(title, body, notes, self._lettered(puzzles))
            case Picture(draw, alt):
                drawing = draw(replace(self._kit, emphasis=1.4))
                return self._fitter.illustrated(title, body, notes, [(drawing, alt)])
            case Pattern(header, rows, shares, given):
                slide, room = self._fitter.slide(title, body, notes)
                blanked = [[*row[:given], *[""] * (len(row) - given)] for row in rows]
                return slide._replace(table=self._fitter.table([header, *blanked], shares, room))
        return self._fitter.words_alone(title, body, notes)

    def _reads_well(self, picture: Picture, words: str) -> bool:
        (figure,) = self.showing("", [words], "", picture).figures
        return figure.place >= _SMALLEST_WORKED_PLACE

    def _lettered(self, puzzles: Sequence[Puzzle]) -> list[tuple[Drawing, str]]:
        kit, figures = replace(self._kit, emphasis=1.3), []
        for at, puzzle in enumerate(puzzles):
            items, box = stage_for(kit, puzzle).snapshot(puzzle.start)
            size = max(0.5, box.height / 8)
            letter = label(kit, _letter(at), box.left - size, box.bottom - 0.9, size, bold=True)
            position = family_of(puzzle).wording(kit.words).position(puzzle.start)
            alt = f"{_letter(at)} {self._say('Position {position}.', position=position)}"
            figures.append((Drawing([letter, *items], box._replace(left=box.left - 2 * size)), alt))
        return figures


def _filled(shown: Exhibit) -> Exhibit:
    return shown._replace(given=len(shown.header)) if isinstance(shown, Pattern) else shown


def _letter(index: int) -> str:
    return f"({ascii_lowercase[index]})"
