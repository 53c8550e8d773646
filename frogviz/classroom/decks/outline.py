"""What a lesson's slides say and show."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from frogviz.classroom.decks.slide import (
    BODY_SIZE,
    BULLET_INDENT,
    CONTENT,
    COVER_TITLE,
    PARAGRAPH_GAP,
    TABLE_LINE,
    Slide,
    placed,
    side_by_side,
)
from frogviz.classroom.handouts import in_a_line
from frogviz.classroom.metrics import Advance, line_count
from frogviz.families import family_of
from frogviz.families.examples import illustrated
from frogviz.families.tasks import Pattern, Start, Task
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.figures.steps import steps
from frogviz.notation.writing import runs_of, write_jumps
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.scene.model import Box, Drawing
from frogviz.words.language import sentences

_MOST_STEPS, _MOST_BOARD_STEPS, _MOST_DIAGRAMS = 24, 50, 6
_LONGEST_LINE = 26
_SMALLEST_PLACE = 0.245


class Outline:
    def __init__(self, kit: Kit, told: Story, title: str, advance: Advance) -> None:
        self._advance = advance
        self._kit, self._told, self._title = kit, told, title
        self._game, self._puzzle = told.game, told.game.puzzle
        self._family, self._words = family_of(self._puzzle), kit.words
        self._wording, self._lesson = (
            self._family.wording(kit.words),
            self._family.lesson(kit.words),
        )
        self._in_a_line = in_a_line(self._puzzle)
        self._places = places = min(len(self._puzzle.start), _LONGEST_LINE)
        # Numbers grow as the row gets longer, so that they stay readable from the back.
        emphasis = min(1.6, max(1.0, places / 10)) if self._in_a_line else 1.3
        self._stage = stage_for(replace(kit, emphasis=emphasis), self._puzzle)

    def slides(self) -> list[Slide]:
        return [*self._opening(), *self._steps(), *self._whole(), *self._ending()]

    def _lines(self, words: str, size: float, width: float, *, bold: bool = False) -> int:
        return line_count(self._advance, words, (width - 0.25) * 72 / size, bold=bold)

    def _slide(
        self, title: str, body: list[str], notes: str, *, bullets: bool = False
    ) -> tuple[Slide, Box]:
        """A slide with its words, and the room that they leave below."""
        lines = sum(
            self._lines(words, BODY_SIZE, CONTENT.width - BULLET_INDENT * bullets) for words in body
        )
        height = (lines * BODY_SIZE * 1.2 + len(body) * PARAGRAPH_GAP) / 72 + 0.1 * bool(body)
        words = CONTENT._replace(bottom=CONTENT.top + height)
        return Slide(title, body, words, notes, bullets=bullets), CONTENT._replace(
            top=words.bottom + 0.1
        )

    def _with(self, made: tuple[Slide, Box], *figures: tuple[Drawing, str]) -> Slide:
        slide, room = made
        rooms = side_by_side(room, len(figures)) if len(figures) > 1 else [room]
        return slide._replace(
            figures=[placed(*each, at) for each, at in zip(figures, rooms, strict=False)]
        )

    def _position(self, position: Position) -> Drawing:
        per_line = max(_LONGEST_LINE, math.ceil(math.sqrt(len(position) * 6)))
        return self._stage.folded(position, per_line)

    def _small(self, puzzle: Puzzle) -> tuple[Drawing, str]:
        emphasis = max(1.1, puzzle.board.size / 13) if in_a_line(puzzle) else 1.1
        stage = stage_for(replace(self._kit, emphasis=emphasis), puzzle)
        wording = self._wording.about(puzzle)
        return stage.snapshot(puzzle.start), wording.headed(wording.start())

    def _opening(self) -> Iterator[Slide]:
        say, wording = self._words.say, self._wording
        start = self._position(self._puzzle.start), wording.headed(wording.start())
        fits = (
            s
            for s in (54, 44, 36)
            if self._lines(self._title, s, COVER_TITLE.width, bold=True) * s <= 125
        )
        subtitle = Box(CONTENT.left, 2.8, CONTENT.right, 3.4)
        cover = Slide(
            self._title,
            [say("A frog puzzle")],
            subtitle,
            wording.credit(),
            cover=True,
            title_size=next(fits, 28),
        )
        yield self._with((cover, CONTENT._replace(top=3.6)), start)

        examples = self._family.examples().shown
        said = sentences(say("From left to right."), *(each.verdict(wording) for each in examples))
        drawings = illustrated(replace(self._kit, emphasis=1.3), examples, marked=True)
        yield self._with(
            self._slide(say("The rules"), wording.rules(), said, bullets=True),
            *(
                (drawing, sentences(each.alt(wording), each.verdict(wording)))
                for drawing, each in zip(drawings, examples, strict=True)
            ),
        )

        shown, goal = [start], wording.goal()
        if not self._in_a_line:
            shown.append((self._family.artist(self._kit).goal(), goal))
            goal = sentences(goal, say("Start as on the left; finish as on the right."))
        guess = say("Take a vote before anyone tries, and write the guesses on the board.")
        yield self._with(
            self._slide(say("The challenge"), [goal, self._lesson.challenge()], guess), *shown
        )

        tips = [
            say("Work in pairs, with counters."),
            wording.how_to_write(),
            say("Stuck? Start again, or try fewer frogs."),
        ]
        wait = say("Allow 10 to 15 minutes. The next slide starts the answer.")
        notes = sentences(wait, wording.summary(self._told))
        yield self._with(self._slide(say("Try it"), tips, notes, bullets=True), start)

    def _stops(self) -> list[int]:
        """After every move; in a long game, after every run; and never too many."""
        count = len(self._game.moves)
        stops = list(range(count + 1))
        if count > _MOST_STEPS and self._puzzle.by_team:
            runs = runs_of(self._puzzle, self._game.moves)
            stops = list(accumulate((run.length for run in runs), initial=0))
        most = _MOST_STEPS if self._in_a_line else _MOST_BOARD_STEPS
        stride = math.ceil((len(stops) - 1) / most) or 1
        return sorted({*stops[::stride], count}) + ([count + 1] if self._game.mistake else [])

    def _step_words(self, before: int, stop: int) -> tuple[str, str]:
        puzzle, moves, words = self._puzzle, self._game.moves[before:stop], self._words
        if stop == 0:
            return words.say("Start"), words.say("Which frog would you move first?")
        if stop > len(self._game.moves):
            assert self._game.mistake
            title = words.say("Move {number} is illegal", number=stop)
            return title, self._wording.reason(self._game.mistake)
        if len(moves) == 1:
            return words.say("Move {number}", number=stop), self._wording.narrate(moves[0])
        title, runs = (
            words.say("Moves {first} to {last}", first=before + 1, last=stop),
            runs_of(puzzle, moves),
        )
        if len(runs) == 1 and puzzle.by_team:
            team = words.team(runs[0].team)
            return title, words.plural(
                "{Team} moves {count} time.", "{Team} moves {count} times.", len(moves), team=team
            )
        if len(moves) <= 4:
            return title, write_jumps(puzzle.board, moves, "→")
        return title, words.plural("{count} more move.", "{count} more moves.", len(moves))

    def _steps(self) -> Iterator[Slide]:
        game, stops, say = self._game, self._stops(), self._words.say
        positions = list(game.positions())
        at = [positions[min(stop, len(game.moves))] for stop in stops]
        if self._in_a_line and len(self._puzzle.start) > _LONGEST_LINE:
            drawings = [self._position(position) for position in at]
            common = Box.around(corner for each in drawings for corner in each.box.corners)
            drawings = [each._replace(box=common) for each in drawings]
        else:
            drawings = list(steps(self._stage, game, stops))
        words = [self._step_words(*pair) for pair in zip([0, *stops], stops, strict=False)]
        bodies = [[said] for _, said in words]
        if not game.mistake:
            last = words[-1][1] if game.moves else ""
            bodies[-1] = [sentences(last, self._wording.summary(self._told))]
        # The board stays where the longest words leave room for it.
        top = max(self._slide("", body, "")[1].top for body in bodies)
        for stop, (title, _), body, drawing, position in zip(
            stops, words, bodies, drawings, at, strict=True
        ):
            so_far = self._wording.moves(game.moves[:stop]) or say("none")
            ask = "" if stop == stops[-1] else say("Ask for the next move before you show it.")
            notes = sentences(ask, say("Moves so far: {moves}.", moves=so_far))
            slide, room = self._slide(title, body, notes)
            written = self._wording.position(position)
            alt = say("{title}. Position {position}.", title=title, position=written)
            yield self._with((slide, room._replace(top=top)), (drawing, alt))

    def _whole(self) -> Iterator[Slide]:
        game, say = self._game, self._words.say
        if not game.moves:
            return
        slide, room = self._slide(
            say("Watch it all"), [], say("It plays by itself in the slide show, and repeats.")
        )
        yield slide._replace(animation=room)
        artist = self._family.artist(replace(self._kit, emphasis=1.8))
        numbers = self._in_a_line and not self._puzzle.has_teams and self._places <= 9
        layout = Layout(down=True, bare=True, numbers=numbers)
        smallest = _SMALLEST_PLACE if artist.has_time_diagram else 0.36
        size = room.width / smallest, room.height / smallest
        drawings = artist.paged(Game(game.puzzle, game.moves), layout, *size, _MOST_DIAGRAMS)
        whole, reading = say("The whole game"), say("Read along the rows.")
        if self._told.status == "impossible":
            whole = say("No solution: the nearest miss")
        if artist.has_time_diagram:
            reading = say("Read down each column, one line for each move.")
        notes = sentences(reading, say("Ask what shapes they can see."))
        for part, drawing in enumerate(drawings, 1):
            title = whole
            if len(drawings) > 1:
                title = say(
                    "{title} ({part} of {parts})", title=whole, part=part, parts=len(drawings)
                )
            shown = drawing._replace(box=drawings[0].box), self._wording.description(self._told)
            yield self._with(self._slide(title, [], notes), shown)

    def _ending(self) -> Iterator[Slide]:
        tasks = [task for section in self._lesson.sections() for task in section.tasks]
        for task, following in pairwise(tasks):
            if isinstance(task.shows, Pattern):
                yield from self._pattern(task.shows, task.answer, following)
        for task in tasks:
            if isinstance(task.shows, Start):
                made = self._slide(self._words.say("Go further"), [task.question], task.answer)
                yield self._with(made, self._small(task.shows.puzzle))

    def _pattern(self, pattern: Pattern, conclusion: str, prediction: Task) -> Iterator[Slide]:
        say, rows = self._words.say, [pattern.header, *pattern.rows]
        why = sentences(say("Ask why it must be so."), prediction.answer)
        for title, words, notes in (
            (say("Spot the pattern"), prediction.question, prediction.answer),
            (say("The pattern"), conclusion, why),
        ):
            slide, _ = self._slide(title, [words], notes)
            top = CONTENT.bottom - 0.6 - TABLE_LINE * len(rows)
            yield slide._replace(
                table=rows, table_box=CONTENT._replace(top=top, bottom=top + TABLE_LINE * len(rows))
            )
