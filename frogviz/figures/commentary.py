"""What a picture says about its game: the author's highlights and notes, and the losing move."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import lru_cache
from typing import Any, NamedTuple

from frogviz import limits
from frogviz.errors import BadInput, translatable
from frogviz.notation.typed import DASHES
from frogviz.puzzles.board import Board, Place
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import Review, review
from frogviz.text import as_list, unaccented, without_controls
from frogviz.words.language import Words, sentences
from frogviz.words.wording import Wording

GivenHighlights = str | Sequence[str]
GivenNotes = Mapping[int, str] | str | Sequence[str]

# Translators: the words that may begin a highlight, as in "moves 2-4", with commas between them.
_MOVE = translatable("move, moves")
_FROG = translatable("frog, frogs")
_PAD = translatable("pad, pads, place, places")
_RANGE = re.compile(rf"([0-9]{{1,9}})(?: *(?:[{DASHES}]|\.\.|to) *([0-9]{{1,9}}))?")
_REVIEW_SECONDS = 2
"""Without a time limit, a picture waits no longer than this to learn which move lost."""


class Highlight(NamedTuple):
    """All that is lit."""

    moves: Set[int]
    frogs: Set[Place]
    """By the pads that they start on."""
    pads: Set[Place]
    seats: Set[tuple[int, Place]]
    """Whoever is on each of these places, after that many moves."""


class Commentary(NamedTuple):
    highlight: Highlight | None = None
    notes: Mapping[int, str] = {}
    """By the number of their move. The start is 0."""
    losing_move: int | None = None
    remark: str = ""
    """What the game's caption gains."""
    description: str = ""
    """What its alt text gains."""

    def running_notes(self, words: Words) -> dict[int, str]:
        """The notes for a game that unfolds, where the losing move has one too."""
        notes = dict(self.notes)
        if lost := self.losing_move:
            notes[lost] = sentences(words.say("This move lost the game."), notes.get(lost, ""))
        return notes


def commentary_on(
    game: Game,
    wording: Wording[Any],
    highlights: GivenHighlights,
    given_notes: GivenNotes,
    *,
    is_attempt: bool,
    time_limit: float | None,
) -> Commentary:
    words, played = wording.words, len(game.moves)
    highlight, notes = _highlight(game, as_list(highlights), words), _notes(game, given_notes)
    found = _review(game, time_limit) if is_attempt else Review(True)
    lost = "" if found.winnable or found.proof else wording.advice(game, found, "→")
    described = (
        words.say("Note at move {number}: {note}", number=number, note=as_sentence(note))
        if number
        else words.say("Note at the start: {note}", note=as_sentence(note))
        for number, note in sorted(notes.items())
    )
    lit = _highlight_in_words(highlight, game.puzzle.board, words) if highlight else ""
    description = sentences(lost, lit, *described)
    # An illegal move is explained in the caption, so its note goes there too.
    remark = sentences(as_sentence(notes.pop(played + 1, "")), lost)
    return Commentary(highlight, notes, found.lost_at or None, remark, description)


def as_sentence(note: str) -> str:
    """A note with a full stop if it needs one, for other sentences to follow it."""
    return f"{note}." if note[-1:].isalnum() else note


@lru_cache(maxsize=1)
def _review(game: Game, seconds: float | None) -> Review:
    """It is kept, since an embed draws one game several times."""
    return review(game, Budget(_REVIEW_SECONDS if seconds is None else seconds))


def _notes(game: Game, given: GivenNotes) -> dict[int, str]:
    if isinstance(given, Mapping):
        given = [f"{number}: {text}" for number, text in given.items()]
    notes: dict[int, str] = {}
    for line in as_list(given):
        parts = re.fullmatch(r"[^\d:-]*(\d{1,9})\s*[:：]\s*(\S.*)", line, re.DOTALL)
        if not parts:
            raise BadInput(
                "The note {given!r} needs a move's number, a colon and its text.",
                'Write it as "6: Now the far end". The start is 0.',
                option="notes",
                given=line[:40],
            )
        number, last = int(parts[1]), len(game.moves) + bool(game.mistake)
        limits.check("The move of a note", number, 0, last, "notes")
        text = sentences(as_sentence(notes.get(number, "")), parts[2])
        most = limits.NOTE_LENGTH
        limits.check_size("characters in a note", len(text), most, "Shorten it.", "notes")
        notes[number] = " ".join(without_controls(text).split())
    return notes


def _highlight(game: Game, given: Sequence[str], words: Words) -> Highlight | None:
    """A move lights its frog, before and after. A frog or a pad lights its moves."""
    if not given:
        return None
    board, picked = game.puzzle.board, {kind: set[int]() for kind in (_MOVE, _FROG, _PAD)}
    for kind, name in _picks(given, words):
        picked[kind].update(_moves_named(game, name) if kind == _MOVE else _pads_named(board, name))
    moves, frogs, pads = picked.values()
    if empty := frogs - game.puzzle.pieces(game.puzzle.start).keys():
        raise BadInput(
            "No frog starts on pad {pad}.",
            "A frog goes by the pad that it starts on.",
            option="highlight",
            pad=board.label(min(empty)),
        )
    followed = set(frogs)
    seats = {(0, place) for place in followed | pads}
    for number, (source, target) in enumerate(game.moves, 1):
        if number in moves:
            seats |= {(number - 1, source), (number, target)}
        if source in followed or source in pads or target in pads:
            moves.add(number)
        if source in followed:
            followed = followed - {source} | {target}
        seats |= {(number, place) for place in followed | pads}
    return Highlight(moves, frogs, pads, seats)


def _picks(given: Sequence[str], words: Words) -> Iterator[tuple[str, str]]:
    """Each thing named, with its kind: "moves 2-4, 7 and frog 3" names three."""
    kinds = {
        unaccented(word.strip()): kind
        for kind in (_MOVE, _FROG, _PAD)
        for word in f"{kind},{words.say(kind)}".split(",")
    }
    for text in given:
        kind = None
        for part in map(str.strip, re.split(r"[,;]? and |[,;]", text.strip(" ,;."))):
            word = re.split(r"[\s\d]", part)[0]
            if unaccented(word) in kinds and word != part:
                kind, part = kinds[unaccented(word)], part.removeprefix(word).strip()
            if not kind:
                raise BadInput(
                    "{given!r} does not say what to highlight.",
                    'Write it as "move 6", "moves 2-4", "frog 3" or "pad 8".',
                    option="highlight",
                    given=text[:40],
                )
            yield kind, part


def _numbers_in(name: str) -> range:
    """The numbers of "6" or "2-4", in either order. Any other name has none."""
    if not (ends := _RANGE.fullmatch(name)):
        return range(0)
    first, last = sorted(map(int, (ends[1], ends[2] or ends[1])))
    return range(first, last + 1)


def _moves_named(game: Game, name: str) -> range:
    numbers = _numbers_in(name)
    if not (numbers and numbers[0] >= 1 and numbers[-1] <= len(game.moves)):
        raise BadInput(
            "There is no move {given} in this game.",
            "Choose from 1 to {last}." if game.moves else "Highlight a frog or a pad.",
            option="highlight",
            given=name[:40],
            last=len(game.moves),
        )
    return numbers


def _pads_named(board: Board, name: str) -> Iterator[Place]:
    numbers = () if board.place_called(name) else _numbers_in(name)
    return (pad_called(board, each, "highlight") for each in numbers or [name])


def pad_called(board: Board, name: object, option: str) -> Place:
    place = board.place_called(name)
    if not (place and board.has_pad(place)):
        labels = list(map(board.label, board.pads))
        raise BadInput(
            "There is no pad {given}.",
            "Choose from: {choices}.",
            option=option,
            given=str(name)[:40],
            choices=", ".join(labels if len(labels) <= 12 else [*labels[:6], "…", labels[-1]]),
        )
    return place


def _highlight_in_words(highlight: Highlight, board: Board, words: Words) -> str:
    parts = [
        *(
            words.say("the frog from pad {pad}", pad=board.label(at))
            for at in sorted(highlight.frogs)
        ),
        *(words.say("pad {pad}", pad=board.label(at)) for at in sorted(highlight.pads)),
    ]
    if moves := sorted(highlight.moves):
        is_range = len(moves) > 2 and moves[-1] - moves[0] < len(moves)
        listed = f"{moves[0]}–{moves[-1]}" if is_range else words.list_of(moves)
        parts.append(words.plural("move {numbers}", "moves {numbers}", len(moves), numbers=listed))
    return words.say("Highlighted: {parts}.", parts=words.list_of(parts))
