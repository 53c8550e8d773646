"""The move counter and the sequence so far, under an animation."""

from collections.abc import Iterator

from frogviz.figures.animation.slots import Changes, Layer
from frogviz.figures.kit import Kit, label
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.scene.lettering import LEFT, RIGHT
from frogviz.scene.model import Box, Colour, Item, Shape, Use
from frogviz.scene.paths import line

_MOST_LINES = 3


class Scoreboard:
    """Lies under `above`."""

    def __init__(self, kit: Kit, game: Game, above: Box) -> None:
        self._kit, self._game = kit, game
        self._size = size = max(0.3, round(above.width**0.75 / 21, 2))
        self._left, self._right = above.left + size, above.right - size
        self._y = above.bottom + 1.3 * size
        self._digits = len(str(len(game.moves)))
        self._slot, self._word = Layer.SCORE.slot(), kit.words.say("Move")
        self._pages = self._paginate()
        lines = max((line for page in self._pages for _, line in page), default=-1) + 1
        self.box = above._replace(bottom=self._line_y(lines) - 0.1 * size)
        self.fixed: list[Item] = [
            label(kit, self._word, self._left, self._y, size, anchor=LEFT, bold=True),
        ]
        if not kit.theme.waterside:
            rule = line((self._left, above.bottom), (self._right, above.bottom))
            self.fixed.append(Shape(rule, None, kit.theme.faint, 0.02))

    def _line_y(self, line: int) -> float:
        return self._y + (line + 1.15) * 1.35 * self._size

    def _entries(self) -> Iterator[tuple[str, Colour, bool]]:
        """Each move's text and colour, and whether a space comes before it."""
        puzzle, theme = self._game.puzzle, self._kit.theme
        before = None
        for move in self._game.moves:
            team = puzzle.team_of(move)
            colour = theme.team_ink(team) if team else theme.ink
            text = write_moves(puzzle, [move], self._kit.words.naming)
            yield text, colour, team != before or not puzzle.by_team
            before = team

    def _paginate(self) -> list[list[tuple[Use, int]]]:
        """A sequence too long for the board wipes it and carries on from the top."""
        kit, size = self._kit, round(self._size * 0.9, 3)
        pages: list[list[tuple[Use, int]]] = [[]]
        x, line = self._left, 0
        for text, colour, spaced in self._entries():
            if spaced and x > self._left:
                x += size * (0.45 if len(text) == 1 else 0.8)
            width = kit.lettering.measure(text, size)
            if x + width > self._right:
                x, line = self._left, (line + 1) % _MOST_LINES
                if line == 0:
                    pages.append([])
            entry = label(kit, text, x, self._line_y(line), size, colour, anchor=LEFT)
            pages[-1].append((entry, line))
            x += width + 0.07 * size  # Or VV would read as W.
        return pages

    def updates(self) -> Iterator[Changes]:
        """What changes at the start, and then after each move."""
        yield self._counter(0)
        count = 0
        slot = wiped = self._slot + self._digits + 1
        for page in self._pages:
            changes: Changes = dict.fromkeys(range(wiped, slot))
            wiped = slot
            for entry, _ in page:
                count += 1
                yield changes | self._counter(count) | {slot: entry}
                changes, slot = {}, slot + 1

    def _counter(self, count: int) -> Changes:
        kit, size = self._kit, self._size
        x = self._left + kit.lettering.measure(f"{self._word} ", size, bold=True)
        pitch = kit.lettering.measure("0", size, bold=True)
        changes: Changes = {
            self._slot + index: label(
                kit, d, x + index * pitch, self._y, size, anchor=LEFT, bold=True
            )
            for index, d in enumerate(str(count))
            if str(count - 1).ljust(self._digits)[index] != d
        }
        if count == len(self._game.moves) and self._game.status == "solved":
            changes[self._slot + self._digits] = label(
                kit,
                kit.words.say("Solved!"),
                self._right,
                self._y,
                size,
                kit.theme.accent,
                anchor=RIGHT,
                bold=True,
            )
        return changes
