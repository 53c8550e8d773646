"""Pads at their real size, for the challenge and every other task, and frogs to cut out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.mat_pieces import (
    CUT,
    MAT_SCALE,
    CutOut,
    board_pieces,
    counters,
    loose_pads,
)
from frogviz.figures.art import props
from frogviz.puzzles.board import Board
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Symbol, Use
from frogviz.style.themes import FrogKind
from frogviz.words.language import Words, sentences

_GAP = 0.001
"""The gap between pieces, in places. They touch, so that one cut parts two."""
_EMBLEM_SIZE = 9.0
_MOST_COUNTERS = 250
_PAGES_REVISITED = 5


def add_lesson_mat(book: Booklet, puzzle: Puzzle, played: Mapping[int, Sequence[Puzzle]]) -> None:
    """A board for the lesson's `puzzle`, and for those that are `played` in each question."""
    everything = [puzzle, *(each for puzzles in played.values() for each in puzzles)]
    mat = _Mat(book, _how_to_use(book.words, everything))
    cut_outs: list[CutOut] = []
    for printed, numbers in boards_for(puzzle, played):
        name = _questions(book.words, numbers) if numbers else ""
        cut = list(board_pieces(book.kit, printed, name, mat.room, set_up=printed is puzzle))
        if printed.board.edges and len(cut) > 1:
            # A cut may run through a graph's pads, and only a graphic's own edge trims them.
            mat.add_pages(cut)
        else:
            cut_outs += ([piece] for piece in cut)
    mat.add_cut_outs(cut_outs + counters(book.kit, _frogs_for(everything)))


def add_practice_mat(book: Booklet, puzzles: Sequence[Puzzle]) -> None:
    """The largest board of a class set; or loose pads, if the others do not lie within it."""
    largest, say = max(puzzles, key=lambda each: each.board.size), book.words.say
    pads: list[CutOut]
    if all(_holds(largest.board, board) for board in {each.board for each in puzzles}):
        mat = _Mat(book, _how_to_use(book.words, puzzles))
        pads = [[piece] for piece in board_pieces(book.kit, largest, "", mat.room, set_up=False)]
    else:
        mat = _Mat(book, say("Lay the pads out on paper as in each task, and draw their lines."))
        pads = loose_pads(book.kit, largest)
    mat.add_cut_outs(pads + counters(book.kit, _frogs_for(puzzles)))


def _how_to_use(words: Words, puzzles: Sequence[Puzzle]) -> str:
    how = words.say("For a smaller puzzle, use the first pads.")
    if any(each.board.missing for each in puzzles):
        return sentences(how, words.say("For a wave, leave the pad empty."))
    return how


class _Mat:
    """Landscape pages under one heading, which says how to make and use the mat."""

    def __init__(self, book: Booklet, how_to_use: str) -> None:
        say, self._book = book.words.say, book
        self._title, width = say("Play mat"), book.height
        how = say(
            "Print at actual size. Cut out the pieces, and glue any with a tab in order. Cut out"
            " the frogs, or use 25 mm counters."
        )
        columns = (
            [book.emblem(_EMBLEM_SIZE)],
            [b.Text(self._title, "heading")],
            [b.Text(sentences(how, how_to_use), "small")],
        )
        shares = [_EMBLEM_SIZE, book.ruler.width(self._title, "heading") + 1]
        self._heading = b.Beside(columns, [*shares, width - sum(shares) - 2 * b.GUTTER], "middle")
        height = book.width - book.ruler.height([self._heading], width) - b.SPACING - 0.5
        self.room = Box(0, 0, width / MAT_SCALE - 2 * CUT, height / MAT_SCALE - 2 * CUT)
        """What is left under the heading, in places."""

    def add_cut_outs(self, cut_outs: Sequence[CutOut]) -> None:
        """Pack pieces on to pages. If they fit on one, fill it with more sets, for more pairs."""
        sets, pages = 1, list(_pack(cut_outs, self.room))
        while len(pages) == 1:
            more = list(_pack([each for each in cut_outs for _ in range(sets + 1)], self.room))
            if len(more) > 1:
                break
            sets, pages = sets + 1, more
        note = self._book.words.say("This page holds {sets} sets.", sets=sets) if sets > 1 else ""
        self.add_pages(pages, note)

    def add_pages(self, drawings: Sequence[Drawing], note: str = "") -> None:
        book, footer = self._book, " · ".join(filter(None, (self._title, note)))
        alt = book.words.say("Part of the play mat")
        for items, box in drawings:
            graphic = b.graphic(Drawing(items, box.grown(CUT, CUT)), alt, MAT_SCALE, book.height)
            book.start_leaf()
            book.page(footer, [self._heading, graphic], landscape=True)


def _questions(words: Words, numbers: Sequence[int]) -> str:
    """Name some questions. Three or more in a row are given by their ends, to fit a strip."""
    parts: list[object] = []
    for _, group in groupby(numbers, lambda number: number - numbers.index(number)):
        run = list(group)
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    listed = words.list_of(parts)
    return words.plural("Question {numbers}", "Questions {numbers}", len(numbers), numbers=listed)


def boards_for(
    puzzle: Puzzle, played: Mapping[int, Sequence[Puzzle]]
) -> list[tuple[Puzzle, list[int]]]:
    """The fewest boards that serve, each with the questions that it is for."""
    boards = [(puzzle, set[int]())]
    needs = [(each, number) for number, puzzles in played.items() for each in puzzles]
    for each, number in sorted(needs, key=lambda need: -need[0].board.size):
        # The challenge's own pads are labelled for its start, and may have gaps.
        others = boards if each.name == puzzle.name or not puzzle.board.missing else boards[1:]
        serving = next((at for printed, at in others if _holds(printed.board, each.board)), None)
        if serving is None:
            boards.append((each, {number}))
        else:
            serving.add(number)
    return [(printed, sorted(numbers)) for printed, numbers in boards]


def _holds(large: Board, small: Board) -> bool:
    """Whether the first pads of one board are joined and numbered as all the other's are."""
    return (
        type(large) is type(small)
        and large.size >= small.size
        and all(large.label(place) == small.label(place) for place in small.places)
        and all(
            large.distance(*two) == small.distance(*two) for two in product(small.places, repeat=2)
        )
    )


def _frogs_for(puzzles: Sequence[Puzzle]) -> list[FrogKind]:
    """List enough frogs of each kind to set out any one of the puzzles."""
    needed = Counter[FrogKind]()
    for puzzle in puzzles:
        stacks = puzzle.pieces(puzzle.start).values()
        needed |= Counter(kind for each in stacks for kind in props.kinds_in(each, _MOST_COUNTERS))
    return list(needed.elements())


def _pack(cut_outs: Sequence[CutOut], room: Box) -> Iterator[Drawing]:
    """Fill pages, putting each piece in the first spot that has room for it."""
    pages: list[tuple[list[Item], list[Box]]] = []
    for shapes in cut_outs:
        spots = (
            (page, shape, spot)
            for page in [*pages[-_PAGES_REVISITED:], ([], [])]
            for shape in shapes
            if (spot := _spot(shape.box, page[1], room))
        )
        (items, taken), piece, spot = next(spots)
        if not taken:
            pages.append((items, taken))
        symbol = Symbol("piece", piece.items)
        items.append(Use(symbol, spot.left - piece.box.left, spot.top - piece.box.top))
        taken.append(spot)
    for items, taken in pages:
        yield Drawing(
            items, Box(0, 0, max(box.right for box in taken), max(box.bottom for box in taken))
        )


def _spot(piece: Box, taken: Sequence[Box], room: Box) -> Box | None:
    """The highest free spot for a piece, and the furthest left. None if there is no room."""
    lefts = sorted({0.0, *(box.right + _GAP for box in taken)})
    tops = sorted({0.0, *(box.bottom + _GAP for box in taken)})
    for top, left in product(tops, lefts):
        spot = Box(left, top, left + piece.width, top + piece.height)
        inside = spot.right <= room.right + 1e-6 and spot.bottom <= room.bottom
        if inside and not any(map(spot.overlaps, taken)):
            return spot
    return None
