"""What a lesson's slides say and show."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from frogviz.classroom import lesson
from frogviz.classroom.metrics import Advance, line_count
from frogviz.classroom.slide import (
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
from frogviz.figures.kit import Kit
from frogviz.figures.stage import Stage
from frogviz.figures.steps import steps
from frogviz.figures.stills import folded
from frogviz.figures.story import Story, describe_start
from frogviz.figures.time_diagram import Layout
from frogviz.figures.whole_game import paged
from frogviz.publish import rules
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Position
from frogviz.puzzles.move_notation import run_lengths, write_jumps
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.stacking import Stacking
from frogviz.puzzles.swapping import Swap
from frogviz.puzzles.teams import COLOUR_NAMES
from frogviz.scene.model import Box, Drawing
from frogviz.wording import counted

_MOST_STEPS, _MOST_BOARD_STEPS, _MOST_DIAGRAMS = 24, 50, 6
_LONGEST_LINE = 26
_SMALLEST_PLACE = 0.245


class Outline:
    def __init__(self, kit: Kit, told: Story, title: str, advance: Advance) -> None:
        self._advance = advance
        self._kit, self._told, self._title = kit, told, title
        self._game, self._puzzle = told.game, told.game.puzzle
        self._places = places = min(len(self._puzzle.start), _LONGEST_LINE)
        # Numbers grow as the row gets longer, so that they stay readable from the back.
        emphasis = min(1.6, max(1.0, places / 10)) if self._puzzle.is_row else 1.3
        self._stage = Stage(replace(kit, emphasis=emphasis), self._puzzle)

    def slides(self) -> list[Slide]:
        ending = self._swap_ending if isinstance(self._puzzle, Swap) else self._stacking_ending
        return [*self._opening(), *self._steps(), *self._whole(), *ending()]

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
        return folded(
            self._stage, position, max(_LONGEST_LINE, math.ceil(math.sqrt(len(position) * 6)))
        )

    def _small(self, puzzle: Puzzle) -> tuple[Drawing, str]:
        stage = Stage(
            replace(self._kit, emphasis=max(1.1, len(puzzle.start) / 13 * puzzle.is_row)), puzzle
        )
        return stage.snapshot(puzzle.start), describe_start(puzzle)

    def _opening(self) -> Iterator[Slide]:
        puzzle = self._puzzle
        start = self._position(puzzle.start), describe_start(puzzle)
        fits = (
            s
            for s in (54, 44, 36)
            if self._lines(self._title, s, COVER_TITLE.width, bold=True) * s <= 125
        )
        subtitle = Box(CONTENT.left, 2.8, CONTENT.right, 3.4)
        cover = Slide(
            self._title,
            ["A frog puzzle"],
            subtitle,
            rules.credit(puzzle),
            cover=True,
            title_size=next(fits, 28),
        )
        yield self._with((cover, CONTENT._replace(top=3.6)), start)

        examples = rules.shown_examples(puzzle)
        said = " ".join(example.verdict for example in examples)
        drawings = rules.illustrated(replace(self._kit, emphasis=1.3), examples, marked=True)
        yield self._with(
            self._slide(
                "The rules", rules.rules(puzzle), f"From left to right. {said}", bullets=True
            ),
            *(
                (drawing, f"{each.alt} {each.verdict}")
                for drawing, each in zip(drawings, examples, strict=True)
            ),
        )

        shown = [start]
        if isinstance(puzzle, Swap) and not puzzle.is_row:
            shown.append((self._position(puzzle.goal), f"The goal: {puzzle.write(puzzle.goal)}."))
        goal = rules.goal(puzzle) + " Start as on the left; finish as on the right." * (
            len(shown) > 1
        )
        guess = "Take a vote before anyone tries, and write the guesses on the board."
        yield self._with(
            self._slide("The challenge", [goal, lesson.challenge(puzzle)], guess), *shown
        )

        tips = [
            "Work in pairs, with counters.",
            rules.how_to_write(puzzle),
            "Stuck? Start again, or try fewer frogs.",
        ]
        wait = f"Allow 10 to 15 minutes. The next slide starts the answer. {self._told.summary}"
        yield self._with(self._slide("Try it", tips, wait, bullets=True), start)

    def _stops(self) -> list[int]:
        """After every move; in a long game, after every run; and never too many."""
        count = len(self._game.moves)
        stops = list(range(count + 1))
        if count > _MOST_STEPS and isinstance(self._puzzle, Swap) and self._puzzle.is_row:
            stops = list(accumulate(run_lengths(self._puzzle.colours(self._game.moves)), initial=0))
        most = _MOST_STEPS if self._puzzle.is_row else _MOST_BOARD_STEPS
        stride = math.ceil((len(stops) - 1) / most) or 1
        return sorted({*stops[::stride], count}) + [count + 1] * bool(self._game.mistake)

    def _step_words(self, before: int, stop: int) -> tuple[str, str]:
        puzzle, moves = self._puzzle, self._game.moves[before:stop]
        if stop == 0:
            return "Start", "Which frog would you move first?"
        if stop > len(self._game.moves):
            assert self._game.mistake
            return f"Move {stop} is illegal", self._game.mistake.reason
        title = f"Move {stop}" if len(moves) == 1 else f"Moves {before + 1} to {stop}"
        route = f"from {moves[0].source} to {moves[0].target}"
        teams = puzzle.colours(moves) if isinstance(puzzle, Swap) else ""
        if isinstance(puzzle, Swap) and len(moves) == 1:
            verb = "jumps" if puzzle.is_jump(moves[0]) else "slides"
            words = f"{COLOUR_NAMES[teams].capitalize()} {verb} {route}."
        elif len(moves) == 1:
            frogs = abs(moves[0].source - moves[0].target)
            words = f"{counted(frogs, 'frog')} {'jumps' if frogs == 1 else 'jump'} {route}."
        elif len(set(teams)) == 1 and puzzle.is_row:
            words = f"{COLOUR_NAMES[teams[0]].capitalize()} moves {len(moves)} times."
        else:
            words = write_jumps(moves, "→") if len(moves) <= 4 else f"{len(moves)} more moves."
        return title, words

    def _steps(self) -> Iterator[Slide]:
        game, stops = self._game, self._stops()
        positions = list(game.positions())
        at = [positions[min(stop, len(game.moves))] for stop in stops]
        if self._puzzle.is_row and len(self._puzzle.start) > _LONGEST_LINE:
            drawings = [self._position(position) for position in at]
            common = Box.around(corner for each in drawings for corner in each.box.corners)
            drawings = [each._replace(box=common) for each in drawings]
        else:
            drawings = list(steps(self._stage, game, stops))
        words = [self._step_words(*pair) for pair in zip([0, *stops], stops, strict=False)]
        bodies = [[said] for _, said in words]
        if not game.mistake:
            bodies[-1] = [
                f"{words[-1][1]} {self._told.summary}" if game.moves else self._told.summary
            ]
        # The board stays where the longest words leave room for it.
        top = max(self._slide("", body, "")[1].top for body in bodies)
        for stop, (title, _), body, drawing, position in zip(
            stops, words, bodies, drawings, at, strict=True
        ):
            written = self._puzzle.write(position)
            so_far = self._puzzle.write_moves(game.moves[:stop]) or "none"
            ask = "" if stop == stops[-1] else "Ask for the next move before you show it. "
            slide, room = self._slide(title, body, f"{ask}Moves so far: {so_far}.")
            yield self._with(
                (slide, room._replace(top=top)), (drawing, f"{title}. Position {written}.")
            )

    def _whole(self) -> Iterator[Slide]:
        game = self._game
        if not game.moves:
            return
        slide, room = self._slide(
            "Watch it all", [], "It plays by itself in the slide show, and repeats."
        )
        yield slide._replace(animation=room)
        kit = replace(self._kit, emphasis=1.8)
        numbers = self._puzzle.is_row and not isinstance(self._puzzle, Swap) and self._places <= 9
        layout = Layout(down=True, bare=True, numbers=numbers)
        smallest = _SMALLEST_PLACE if self._puzzle.is_row else 0.36
        drawings = paged(
            kit,
            Game(game.puzzle, game.moves),
            layout,
            room.width / smallest,
            room.height / smallest,
            _MOST_DIAGRAMS,
        )
        whole = (
            "No solution: the nearest miss"
            if self._told.status == "impossible"
            else "The whole game"
        )
        reading = (
            "Read down each column, one line for each move."
            if self._puzzle.is_row
            else "Read along the rows."
        )
        for part, drawing in enumerate(drawings, 1):
            title = whole + f" ({part} of {len(drawings)})" * (len(drawings) > 1)
            made = self._slide(title, [], f"{reading} Ask what shapes they can see.")
            yield self._with(made, (drawing._replace(box=drawings[0].box), self._told.description))

    def _pattern(self, pattern: lesson.Pattern, prediction: lesson.Task) -> Iterator[Slide]:
        rows = [pattern.header, *([str(cell) for cell in row] for row in pattern.rows)]
        for title, words, notes in (
            ("Spot the pattern", prediction.question, prediction.answer),
            ("The pattern", pattern.conclusion, f"Ask why it must be so. {prediction.answer}"),
        ):
            slide, _ = self._slide(title, [words], notes)
            top = CONTENT.bottom - 0.6 - TABLE_LINE * len(rows)
            yield slide._replace(
                table=rows, table_box=CONTENT._replace(top=top, bottom=top + TABLE_LINE * len(rows))
            )

    def _extensions(self, tasks: list[lesson.Task]) -> Iterator[Slide]:
        for task in tasks:
            assert task.puzzle
            yield self._with(
                self._slide("Go further", [task.question], task.answer), self._small(task.puzzle)
            )

    def _swap_ending(self) -> Iterator[Slide]:
        assert isinstance(self._puzzle, Swap)
        prediction, *extensions = lesson.swap_tasks(self._puzzle)
        yield from self._pattern(lesson.swap_pattern(), prediction)
        yield from self._extensions(extensions)

    def _stacking_ending(self) -> Iterator[Slide]:
        assert isinstance(self._puzzle, Stacking)
        prediction, queen = lesson.stacking_tasks(self._puzzle)
        tried, pads = lesson.last_pads(self._puzzle)
        ending = lesson.Task(
            "On which pads could the last stack be?", lesson.last_pads_answer(pads), tried
        )
        yield from self._pattern(lesson.stacking_pattern(), prediction)
        yield from self._extensions([ending, queen] if pads else [queen])
