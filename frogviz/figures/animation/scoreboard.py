"""The move counter under an animation, and the moves so far."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.diagrams.painter import Legend
from frogviz.figures.kit import Kit, label
from frogviz.notation.writing import runs_of, write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.pieces import Team
from frogviz.scene.lettering import LEFT, RIGHT
from frogviz.scene.model import Box, Item, Shape, Use
from frogviz.scene.paths import line
from frogviz.words.language import Words

_MOST_LINES = 3


class WrittenMove(NamedTuple):
    text: str
    team: Team | None
    spaced: bool
    """Whether a space comes before it. The letters of one run have none between them."""


def written_moves(game: Game, words: Words) -> Iterator[WrittenMove]:
    """Each move as a team's letter, or as a jump where a letter would name no single move."""
    puzzle, before = game.puzzle, None
    for move in game.moves:
        in_a_run = move.team == before and runs_of(puzzle, [move])
        yield WrittenMove(write_moves(puzzle, [move], words.naming), move.team, not in_a_run)
        before = move.team


class Scoreboard:
    """The counter and the moves, under the box `above`. Any `tallies` replace the moves."""

    def __init__(self, kit: Kit, game: Game, above: Box, tallies: Sequence[Legend]) -> None:
        self._kit, self._game = kit, game
        # A tall picture is for a phone, where it is shown small.
        size = max(0.3, above.width**0.75 / 21, min(above.width, above.height) / 32)
        self._size = size = round(size, 2)
        self._entry_size = round(size * 0.9, 3)
        self._left, self._right = above.left + size, above.right - size
        self._y = above.bottom + 1.3 * size
        self._digits = len(str(len(game.moves)))
        self._word = kit.words.say("Move")
        self.fixed: list[Item] = [
            label(kit, self._word, self._left, self._y, size, anchor=LEFT, bold=True),
        ]
        if not kit.theme.waterside:
            rule = line((self._left, above.bottom), (self._right, above.bottom))
            self.fixed.append(Shape(rule, None, kit.theme.faint, 0.02))
        # The counter's digits and "Solved!" have the first slots.
        self._first_slot = Layer.SCORE.slot(self._digits + 1)
        self._entries = list(self._tallies(tallies) if tallies else self._moves())
        shown = (use.y for changes in self._entries for use in changes.values() if use)
        last_line = max(shown, default=self._line_y(-1))
        self.box = above._replace(bottom=last_line + 1.25 * size)

    def _line_y(self, line: int) -> float:
        return self._y + (line + 1.15) * 1.35 * self._size

    def _moves(self) -> Iterator[Changes]:
        """The changes that add each move, after none for the start. A full board is wiped first."""
        kit, size = self._kit, self._entry_size
        x, line, oldest = self._left, 0, self._first_slot
        yield {}
        for slot, move in enumerate(written_moves(self._game, kit.words), self._first_slot):
            changes: Changes = {}
            if move.spaced and x > self._left:
                x += size * (0.45 if len(move.text) == 1 else 0.8)
            width = kit.lettering.measure(move.text, size)
            if x + width > self._right:
                x, line = self._left, (line + 1) % _MOST_LINES
                if line == 0:
                    changes, oldest = dict.fromkeys(range(oldest, slot)), slot
            colour = kit.theme.team_ink(move.team) if move.team else kit.theme.ink
            changes[slot] = label(kit, move.text, x, self._line_y(line), size, colour, anchor=LEFT)
            yield changes
            x += width + 0.07 * size  # Or VV would read as W.

    def _tallies(self, tallies: Sequence[Legend]) -> Iterator[Changes]:
        """One line for each thing that is counted, after a sample of its mark."""
        kit, size = self._kit, self._entry_size
        x, shown = self._left + 1.5 * size, set()
        for tally in tallies:
            changes: Changes = {}
            for index, (sample, text) in enumerate(tally):
                slot, y = self._first_slot + 2 * index, self._line_y(index)
                changes[slot] = Use(sample, self._left + size / 2, y, 2 * size)
                changes[slot + 1] = label(kit, text, x, y, size, anchor=LEFT)
            yield {slot: use for slot, use in changes.items() if use not in shown}
            shown = set(changes.values())

    def updates(self) -> Iterator[Changes]:
        """What changes at the start, and then as each move begins."""
        return (changes | self._counter(count) for count, changes in enumerate(self._entries))

    def _counter(self, count: int) -> Changes:
        """The digits that differ from the count before, each in the middle of its own cell."""
        kit, size = self._kit, self._size
        x = self._left + kit.lettering.measure(f"{self._word} ", size, bold=True)
        pitch = kit.lettering.measure("0", size, bold=True)
        before = str(count - 1).ljust(self._digits)
        return {
            Layer.SCORE.slot(at): label(
                kit, digit, x + (at + 0.5) * pitch, self._y, size, bold=True
            )
            for at, digit in enumerate(str(count))
            if digit != before[at]
        }

    def solved(self) -> Changes:
        """The word for a win, to show once the last frog has landed."""
        kit, size, word = self._kit, self._size, self._kit.words.say("Solved!")
        said = label(
            kit, word, self._right, self._y, size, kit.theme.correct, anchor=RIGHT, bold=True
        )
        return {Layer.SCORE.slot(self._digits): said}
