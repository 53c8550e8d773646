"""Pads at their real size, for the challenge and every other task, and frogs to cut out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.mat_pieces import PLACE, counters, loose_pads, pieces
from frogviz.figures.art import props
from frogviz.puzzles.board import Board
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.model import Box, Drawing, Item, Symbol, Use
from frogviz.style.themes import Kind
from frogviz.words.language import Words, sentences

_GAP = 0.07
"""Between pieces, in places."""
_HEADING_HEIGHT = 16.0
_MOST_COUNTERS = 250
_PAGES_REVISITED = 3


def add_lesson_mat(book: Booklet, puzzle: Puzzle, played: Mapping[int, Sequence[Puzzle]]) -> None:
    """A board for the lesson's `puzzle`, and for those that are `played` in each question."""
    room = _room(book)
    cut_outs: list[Drawing] = []
    whole_pages: list[Drawing] = []
    for shown, numbers in boards_for(puzzle, played):
        name = _questions(book.words, numbers) if numbers else ""
        cut = list(pieces(book.kit, shown, name, room, set_up=shown is puzzle))
        # A cut may run through a graph's pads, and only a figure's own edge trims them.
        (whole_pages if shown.board.edges and len(cut) > 1 else cut_outs).extend(cut)
    everything = [puzzle, *(each for puzzles in played.values() for each in puzzles)]
    cut_outs += counters(book.kit, _frogs_for(everything))
    _add_pages(book, whole_pages, cut_outs, _leave_empty(book.words))


def add_practice_mat(book: Booklet, puzzles: Sequence[Puzzle]) -> None:
    """The largest board of a class set; or loose pads, if the others do not lie within it."""
    largest = max(puzzles, key=lambda each: each.board.size)
    room, how = _room(book), _leave_empty(book.words)
    if all(_holds(largest.board, board) for board in {each.board for each in puzzles}):
        cut_outs = list(pieces(book.kit, largest, "", room, set_up=False))
    else:
        cut_outs = loose_pads(book.kit, largest)
        how = book.words.say("Lay the pads out on paper as in each task, and draw their lines.")
    cut_outs += counters(book.kit, _frogs_for(puzzles))
    _add_pages(book, [], cut_outs, how)


def _room(book: Booklet) -> Box:
    """What a landscape page has under its heading, in places."""
    return Box(0, 0, book.height / PLACE, (book.width - _HEADING_HEIGHT) / PLACE)


def _leave_empty(words: Words) -> str:
    return words.say("Leave a pad empty where a question has none.")


def _add_pages(
    book: Booklet, whole_pages: Sequence[Drawing], cut_outs: Sequence[Drawing], how_to_use: str
) -> None:
    say, room = book.words.say, _room(book)
    sets = 1 if whole_pages else _sets_on_one_page(cut_outs, room)
    if sets > 1:
        spare = say("This page holds {sets} sets.", sets=sets)
        how_to_use = sentences(how_to_use, spare)
    drawings = [*whole_pages, *_packed([each for each in cut_outs for _ in range(sets)], room)]
    title, emblem = say("Play mat"), book.small_emblem
    how = say(
        "Print at actual size. Cut out the pieces, and glue any with a tab in order. Cut out the"
        " frogs, or use 25 mm counters."
    )
    shares = [emblem.width, book.ruler.width(title, "heading") + 1]
    heading = b.Beside(
        [[emblem], [b.Text(title, "heading")], [b.Text(sentences(how, how_to_use), "small")]],
        [*shares, book.height - sum(shares) - 2 * b.GUTTER],
        "middle",
    )
    for drawing in drawings:
        figure = b.figure(drawing, say("Part of the play mat"), PLACE, book.height)
        book.page(title, [heading, figure], landscape=True)


def _questions(words: Words, numbers: Sequence[int]) -> str:
    unbroken = 2 < len(numbers) == numbers[-1] - numbers[0] + 1
    listed = f"{numbers[0]}–{numbers[-1]}" if unbroken else words.listed(numbers)
    return words.plural("Question {numbers}", "Questions {numbers}", len(numbers), numbers=listed)


def boards_for(
    puzzle: Puzzle, played: Mapping[int, Sequence[Puzzle]]
) -> list[tuple[Puzzle, list[int]]]:
    """The fewest boards that serve, each with the questions that it is for."""
    boards = [(puzzle, set[int]())]
    needs = [(each, number) for number, puzzles in played.items() for each in puzzles]
    for each, number in sorted(needs, key=lambda need: -need[0].board.size):
        # The challenge's own pads are marked for its start, and may have gaps.
        others = boards if each.name == puzzle.name or not puzzle.board.missing else boards[1:]
        serving = next((at for shown, at in others if _holds(shown.board, each.board)), None)
        if serving is None:
            boards.append((each, {number}))
        else:
            serving.add(number)
    return [(shown, sorted(numbers)) for shown, numbers in boards]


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


def _frogs_for(puzzles: Sequence[Puzzle]) -> list[Kind]:
    """Enough of each sort for any one of the puzzles."""
    needed = Counter[Kind]()
    for puzzle in puzzles:
        stacks = puzzle.pieces(puzzle.start).values()
        needed |= Counter(kind for each in stacks for kind in props.kinds_in(each, _MOST_COUNTERS))
    return list(needed.elements())


def _sets_on_one_page(cut_outs: Sequence[Drawing], room: Box) -> int:
    """Room that is left on a lone page holds more sets, for more pairs. It is at least 1."""
    sets = 1
    while len(list(_packed([each for each in cut_outs for _ in range(sets + 1)], room))) == 1:
        sets += 1
    return sets


def _packed(cut_outs: Sequence[Drawing], room: Box) -> Iterator[Drawing]:
    """Each piece goes in the first place that has room for it."""
    pages: list[tuple[list[Item], list[Box]]] = []
    for piece in cut_outs:
        recent = pages[-_PAGES_REVISITED:]
        spots = ((page, spot) for page in recent if (spot := _spot(piece.box, page[1], room)))
        if not (found := next(spots, None)):
            pages.append(([], []))
            corner = Box(0, 0, piece.box.width, piece.box.height)
            found = pages[-1], _spot(piece.box, [], room) or corner
        (items, taken), spot = found
        symbol = Symbol("piece", piece.items)
        items.append(Use(symbol, spot.left - piece.box.left, spot.top - piece.box.top))
        taken.append(spot)
    for items, taken in pages:
        yield Drawing(items, room._replace(bottom=max(box.bottom for box in taken)))


def _spot(piece: Box, taken: Sequence[Box], room: Box) -> Box | None:
    """The highest free place, and the furthest left. Small pieces line up from the right."""
    lefts = sorted({0.0, *(box.right + _GAP for box in taken)})
    tops = sorted({0.0, *(box.bottom + _GAP for box in taken)})
    if piece.width < 1:
        step = piece.width + _GAP
        lefts = [room.right + _GAP - step * n for n in range(1, int(room.width / step) + 1)]
        tops = [step * n for n in range(int(room.height / step) + 1)]
    for top, left in product(tops, lefts):
        spot = Box(left, top, left + piece.width, top + piece.height)
        inside = spot.right <= room.right + 1e-6 and spot.bottom <= room.bottom
        if inside and not any(map(spot.overlaps, taken)):
            return spot
    return None
