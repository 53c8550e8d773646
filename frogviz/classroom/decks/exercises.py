"""A lesson's tasks as slides: each question, and then its answer."""

from collections.abc import Iterator
from dataclasses import replace

from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.scenes import Scenes
from frogviz.classroom.decks.slide import Slide
from frogviz.families import family_of
from frogviz.families.tasks import (
    Choices,
    Exhibit,
    Pattern,
    Picture,
    Section,
    Start,
    Task,
    lettered,
)
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.kit import Kit, label
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game, solve
from frogviz.scene.model import Drawing
from frogviz.words.language import sentences

_SMALLEST_WORKED_PLACE = 0.4
_BELOW_WORDS = 2.6
"""Width over height of the room that a short answer leaves."""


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

    def asked_and_answered(self, title: str, task: Task) -> list[Slide]:
        """The answer shows its working if that can be read, or else where the frogs end."""
        say, shown = self._say, task.shows
        answer = [*lettered(task.points), task.answer]
        asked = title, [task.question], sentences(say("The next slide has the answer."), *answer)
        body = answer if shown else [task.question, task.answer]
        answered = say("{title}: the answer", title=title), body, task.question
        game = _game_that_answers(task)
        if worked := task.worked or (game and self._whole(game)):
            slide = self.showing(*answered, worked)
            if slide.figures[0].place >= _SMALLEST_WORKED_PLACE:
                return [self.showing(*asked, shown), slide]
        if not isinstance(shown, Start):
            draw_position = shown._replace(moves=()) if isinstance(shown, Choices) else shown
            return [
                self.showing(*asked, draw_position),
                self.showing(*answered, shown and _filled(shown)),
            ]
        game = game or Game(shown.puzzle)
        (before, after), room = self._fitter.round_board(game.puzzle.board, [asked, answered])
        scenes = Scenes(self._kit, game, room)
        return [
            before._replace(figures=scenes.at()),
            after._replace(figures=scenes.at(len(game.moves)), glides=bool(game.moves)),
        ]

    def showing(self, title: str, body: list[str], notes: str, shown: Exhibit | None) -> Slide:
        match shown:
            case Start(puzzle):
                (slide,), room = self._fitter.round_board(puzzle.board, [(title, body, notes)])
                return slide._replace(figures=Scenes(self._kit, Game(puzzle), room).at())
            case Choices():
                return self._fitter.illustrated(title, body, notes, self._lettered(shown))
            case Picture(draw, alt):
                drawing = draw(replace(self._kit, emphasis=1.4))
                return self._fitter.illustrated(title, body, notes, [(drawing, alt)])
            case Pattern(header, rows, shares):
                slide, room = self._fitter.slide(title, body, notes)
                # Measured with its answers in, so that the columns stay put when they appear.
                table = self._fitter.table([header, *rows], shares, room)
                return slide._replace(table=table._replace(rows=[header, *shown.blanked]))
        return self._fitter.words_alone(title, body, notes)

    def _whole(self, game: Game) -> Picture:
        family, layout = family_of(game.puzzle), Layout(down=True, bare=True, aspect=_BELOW_WORDS)
        alt = self._say("Moves: {moves}.", moves=family.wording(self._kit.words).moves(game.moves))
        return Picture(lambda kit: family.artist(kit).whole_game(game, layout), alt)

    def _lettered(self, choices: Choices) -> list[tuple[Drawing, str]]:
        kit, figures = replace(self._kit, emphasis=1.3), []
        letters = lettered([""] * len(choices.puzzles))
        for at, puzzle in enumerate(choices.puzzles):
            arrows = choices.moves[at] if choices.moves else ()
            items, box = stage_for(kit, puzzle).snapshot(puzzle.start, arrows)
            size = max(0.5, box.height / 8)
            letter = label(kit, letters[at], box.left - size, box.bottom - 0.9, size, bold=True)
            position = family_of(puzzle).wording(kit.words).position(puzzle.start)
            alt = f"{letters[at]} {self._say('Position {position}.', position=position)}"
            figures.append((Drawing([letter, *items], box._replace(left=box.left - 2 * size)), alt))
        return figures


def _game_that_answers(task: Task) -> Game | None:
    """A solution of the puzzle that pupils are shown and asked to play, if it has one."""
    if isinstance(task.shows, Start) and task.shows.puzzle in task.played:
        return solve(task.shows.puzzle)
    return None


def _filled(shown: Exhibit) -> Exhibit:
    return shown._replace(given=len(shown.header)) if isinstance(shown, Pattern) else shown
