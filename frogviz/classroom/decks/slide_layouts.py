"""The few ways in which a slide is laid out: a pond, cards, a table, or text alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frogviz.classroom.decks.legibility import Fitter, legible
from frogviz.classroom.decks.pond import PondView
from frogviz.classroom.decks.slide import (
    BODY_SIZE,
    CONTENT,
    COVER_TITLE,
    HEIGHT,
    LEAST_SIZE,
    STRIPE,
    TITLE,
    TITLE_SIZE,
    WIDTH,
    Branding,
    Slide,
    SlideCard,
    SlideDraft,
    SlidePicture,
    SlideText,
    fit_box,
)
from frogviz.families.tasks import Pattern
from frogviz.figures.art import props
from frogviz.figures.kit import Kit
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.puzzles.pieces import Piece
from frogviz.scene.model import Box, Drawing, Use, bounds

_COVER_SIZE, _LARGE_SIZE, _NUMBER_SIZE, _CAPTION_SIZE = 60, 32, 28, 24
_NUMBER = Box(0.6, TITLE.top + 0.05, 1.42, TITLE.bottom - 0.05)
_TEXT_HEIGHT, _COLUMN_WIDTH = 1.5, 5.6
"""The room that text takes above a picture, or beside one."""
_GUTTER, _PADDING, _MOST_PADDING, _WIDEST_LOGO = 0.2, 0.15, 0.5, 1.6
_SMALLEST_SCALE, _LARGEST_SCALE = 0.5, 1.5
"""Inches to a place, on a card."""
_LEAST_ROOM = 1.5
_MOST_CARDS = 4
"""The most in one line; and on one slide, if they can be shared among several."""
_LONG_CARD = 4.0
"""A card that is this much wider than it is tall has its caption beside its picture."""
_WIDE = 2.5
"""A board that is this much wider than it is tall goes below the text, not beside it."""


class CardFace(NamedTuple):
    """What one card on a slide holds."""

    drawing: Drawing
    alt: str
    caption: str = ""


class Layouts:
    """Turns drafts into slides, leaving room for the school's branding."""

    def __init__(self, kit: Kit, fitter: Fitter, *, large_type: bool) -> None:
        self.kit, self._fitter = kit, fitter
        self._size = _LARGE_SIZE if large_type else BODY_SIZE
        self.branding = self._branding()
        self._content = CONTENT._replace(bottom=min(CONTENT.bottom, self.branding.top - 0.1))

    def _branding(self) -> Branding:
        style, logo = self.kit.style, None
        room = TITLE._replace(right=TITLE.right - (_WIDEST_LOGO if style.crest else 0))
        height = self._fitter.height([style.school or ""], LEAST_SIZE, room.width)
        top = HEIGHT - (max(height, 0.45) + 0.2 if style.school or style.crest else 0)
        line = room._replace(top=top + 0.1, bottom=HEIGHT)
        if style.crest:
            corner = Box(room.right, top + 0.08, TITLE.right - 0.1, HEIGHT - 0.08)
            image = style.crest.within(corner, anchor=1)
            logo = SlidePicture(Drawing([image], image.box), "", image.box, "background")
        school = self._fitter.text([style.school or ""], line, LEAST_SIZE)
        return Branding(school._replace(tone="muted"), logo, top)

    def above(self, draft: SlideDraft) -> tuple[Slide, Box]:
        """A slide with its text across the top, and the room that is left."""
        text, partner = map(self._across_the_top, (draft.body, draft.partner))
        top = max(text.box.bottom, partner.box.bottom) + 0.15
        return self._with_title(draft, TITLE, text), self._content._replace(top=top).grown(-0.1, 0)

    def _across_the_top(self, body: Sequence[str]) -> SlideText:
        content = self._content
        needed = self._fitter.height(body, LEAST_SIZE, content.width)
        most = content._replace(bottom=content.top + max(_TEXT_HEIGHT, needed + 0.01))
        return self._fitter.text(body, most, self._size)

    def _beside(self, draft: SlideDraft) -> tuple[Slide, Box]:
        """A slide with its text in a column, and the room that is left for a tall picture."""
        content = self._content
        edge = content.left + _COLUMN_WIDTH
        title, top = TITLE._replace(right=edge), content.top
        width = edge - (_NUMBER.right if draft.number else TITLE.left)
        if self._fitter.height([draft.title], 30, width, bold=True) > title.height:
            title, top = title._replace(bottom=title.bottom + 0.4), top + 0.45
        text = self._fitter.text(draft.body, content._replace(top=top, right=edge), self._size)
        room = Box(edge + 0.15, _NUMBER.top, content.right - 0.1, content.bottom)
        return self._with_title(draft, title, text), room

    def _with_title(self, draft: SlideDraft, title: Box, text: SlideText) -> Slide:
        cards, captions = [], []
        if draft.number:
            title = title._replace(left=_NUMBER.right + 0.08)
            cards = [SlideCard(_NUMBER, "accent")]
            number = self._fitter.text([str(draft.number)], _NUMBER, _NUMBER_SIZE, bold=True)
            captions = [_in_middle(number, _NUMBER)._replace(tone="background", centred=True)]
        heading = self._fitter.text([draft.title], title, TITLE_SIZE, bold=True)
        return Slide(heading._replace(box=title), text, draft.notes, cards, captions)

    def cover(self, title: str, subtitle: str, notes: str, game: Game) -> Slide:
        heading = self._fitter.text([title], COVER_TITLE, _COVER_SIZE, bold=True)
        line = COVER_TITLE._replace(top=COVER_TITLE.bottom, bottom=CONTENT.top + _TEXT_HEIGHT)
        text = self._fitter.text([subtitle], line, BODY_SIZE)._replace(centred=True, tone="muted")
        area = Box(0, line.bottom, WIDTH, self.branding.top)
        pond = PondView(self.kit, game, area, area.top, numbers=False)
        heading = heading._replace(box=COVER_TITLE, centred=True)
        return Slide(heading, text, notes, pictures=pond.at(), cover=True)

    def by_pond(self, drafts: Sequence[SlideDraft], game: Game) -> tuple[list[Slide], PondView]:
        """A slide for each draft, and one pond for them all, which runs to the slide's edges."""
        seats = stage_for(self.kit, game.puzzle).seats
        slides, rooms = zip(*map(self.above, drafts), strict=True)
        if seats.width >= _WIDE * seats.height and min(room.height for room in rooms) > _LEAST_ROOM:
            ceiling = max(room.top for room in rooms) - 0.15
            area = Box(0, max(CONTENT.top + _TEXT_HEIGHT, ceiling), WIDTH, self.branding.top)
            return list(slides), PondView(self.kit, game, area, ceiling)
        area = Box(CONTENT.left + _COLUMN_WIDTH + 0.15, STRIPE.bottom, WIDTH, self.branding.top)
        pond = PondView(self.kit, game, area, area.top)
        return [self._beside(draft)[0] for draft in drafts], pond

    def pond_has_numbers(self, game: Game) -> bool:
        """Whether a game's pads are numbered, even below three lines of text."""
        return self.by_pond([SlideDraft("", ["…"] * 3, "")], game)[1].has_numbers

    def on_cards(
        self, draft: SlideDraft, faces: Sequence[CardFace], partners: Sequence[CardFace] = ()
    ) -> Slide:
        """A slide with a card for each face, at one scale. It prefers full lines of cards.

        The `partners` are on its answer's slide, or its question's. Both slides get the same cards.
        """
        ways = [self.above(draft), *([self._beside(draft)] if len(faces) == 1 else [])]
        # A long text may be too small in a column, or leave no room below itself.
        ways = [way for way in ways if way[1].height >= _LEAST_ROOM] or ways
        ways = [way for way in ways if way[0].body.size >= LEAST_SIZE] or ways
        slides = [
            (self._fill_cards(slide, faces, partners, _cells(room, len(faces), across)), across)
            for slide, room in ways
            for across in range(1, min(len(faces), _MOST_CARDS) + 1)
        ]
        tidy = [slide for slide, across in slides if not len(faces) % across and is_readable(slide)]
        best = max(tidy or (slide for slide, _ in slides), key=scale_of)
        return best._replace(pictures=list(map(_make_legible, best.pictures)))

    def in_parts(self, *runs: tuple[SlideDraft, Sequence[CardFace]]) -> list[Slide]:
        """Spread cards over as few slides as keep them readable.

        Each run has equally many cards, such as some questions and their answers. The first part
        of every run comes before any second part.
        """
        count = len(runs[0][1])
        for parts in range(math.ceil(count / _MOST_CARDS), math.ceil(count / 2) + 1):
            size, slides = math.ceil(count / parts), []
            for part in range(parts):
                shares = [(draft, faces[part * size :][:size]) for draft, faces in runs]
                every = [face for _, share in shares for face in share]
                for draft, share in shares:
                    slides.append(self.on_cards(self._part(draft, part, parts), share, every))
            if all(map(is_readable, slides)):
                break
        return slides

    def _part(self, draft: SlideDraft, part: int, parts: int) -> SlideDraft:
        if parts == 1:
            return draft
        fields = {"title": draft.title, "part": part + 1, "parts": parts}
        return draft._replace(title=self.kit.words.say("{title} ({part} of {parts})", **fields))

    def _fill_cards(
        self,
        slide: Slide,
        faces: Sequence[CardFace],
        partners: Sequence[CardFace],
        cells: Sequence[Box],
    ) -> Slide:
        """Add a card in each cell, with its caption below its picture, or beside it if low."""
        every, inside = [*faces, *partners], cells[0].grown(-_PADDING, -_PADDING / 2)
        width = max(face.drawing.box.width for face in every)
        height = max(face.drawing.box.height for face in every)
        if len(faces) > 1 and inside.width > _LONG_CARD * inside.height:
            middle = inside.middle + _PADDING
            frame = fit_box(width, height, inside._replace(right=middle), _LARGEST_SCALE)
            text = self._caption(every, inside._replace(left=middle + _PADDING), 1)
            text, slack = _in_middle(text, inside), 0.0
        else:
            text = self._caption(every, inside, 0.35)._replace(centred=True)
            foot = max(inside.top + 0.05, inside.bottom - text.box.height)
            frame = fit_box(width, height, inside._replace(bottom=foot), _LARGEST_SCALE)
            text = text._replace(box=_moved(text.box, 0, frame.bottom - inside.top))
            slack = frame.top - cells[0].top
        pictures, captions, scale = [], [], frame.width / width
        for (drawing, alt, caption), cell in zip(faces, cells, strict=True):
            shift = cell.left - cells[0].left, cell.top - cells[0].top
            # Pictures of different heights stand on one level.
            box = frame._replace(top=frame.bottom - drawing.box.height * scale)
            box = box.grown((drawing.box.width - width) * scale / 2, 0)
            pictures.append(SlidePicture(drawing, alt, _moved(box, *shift)))
            if caption:
                captions.append(text._replace(paragraphs=[caption], box=_moved(text.box, *shift)))
        cards = [SlideCard(cell.grown(0, min(0, _MOST_PADDING - slack))) for cell in cells]
        return slide._replace(
            cards=[*slide.cards, *cards], captions=[*slide.captions, *captions], pictures=pictures
        )

    def _caption(self, faces: Sequence[CardFace], room: Box, share: float) -> SlideText:
        """An empty text at the top of `room`, with the size and height that suit every caption."""
        for size in range(_CAPTION_SIZE, LEAST_SIZE - 1, -2):
            height = max(self._fitter.height([face.caption], size, room.width) for face in faces)
            if height <= room.height * share:
                break
        return SlideText([], room._replace(bottom=room.top + height), size)

    def with_table(self, draft: SlideDraft, pattern: Pattern, *, filled: bool) -> Slide:
        """A slide with a table. It is sized for its answers, so it stays put when they appear."""
        slide, room = self.above(draft)
        room = room._replace(top=max(room.top, CONTENT.top + _TEXT_HEIGHT))
        table = self._fitter.table([pattern.header, *pattern.rows], pattern.shares, room)
        rows = table.rows if filled else [pattern.header, *pattern.blanked]
        return slide._replace(table=table._replace(rows=rows))

    def text_alone(self, draft: SlideDraft) -> Slide:
        """A slide with its text on one card, and a frog for company."""
        slide, room = self.above(draft._replace(body=[], partner=[]))
        column = room._replace(left=room.left + 3.1).grown(-0.3, -0.3)
        text = _in_middle(self._fitter.text(draft.body, column, _LARGE_SIZE), column)
        items = [
            Use(props.pad(self.kit)),
            Use(props.counted_pile(self.kit, Piece(1), 1, False, False)),
        ]
        box = bounds(items).grown(0.05, 0.05)
        seat = fit_box(box.width, box.height, room._replace(right=column.left).grown(-0.55, 0))
        frog = SlidePicture(Drawing(items, box), "", seat)
        return slide._replace(body=text, cards=[*slide.cards, SlideCard(room)], pictures=[frog])


def is_readable(slide: Slide) -> bool:
    """Whether its cards hold their captions, and their frogs can be followed from the back."""
    holds = all(caption.box.height <= slide.cards[-1].box.height for caption in slide.captions)
    return holds and scale_of(slide) >= _SMALLEST_SCALE


def scale_of(slide: Slide) -> float:
    return slide.pictures[0].scale


def _in_middle(text: SlideText, room: Box) -> SlideText:
    return text._replace(box=_moved(text.box, 0, (room.height - text.box.height) / 2))


def _moved(box: Box, across: float, down: float) -> Box:
    return box.under((1, 0, 0, 1, across, down))


def _cells(room: Box, count: int, across: int) -> list[Box]:
    """Equal shares of a room, along each line in turn. A short last line is centred."""
    room = room.grown(_GUTTER / 2, _GUTTER / 2)
    width, height = room.width / across, room.height / math.ceil(count / across)
    cells = []
    for index in range(count):
        line, column = divmod(index, across)
        missing = max(0, (line + 1) * across - count)
        x, y = room.left + (column + missing / 2) * width, room.top + line * height
        cells.append(Box(x, y, x + width, y + height).grown(-_GUTTER / 2, -_GUTTER / 2))
    return cells


def _make_legible(picture: SlidePicture) -> SlidePicture:
    """Grow a picture's labels, and add a margin for them to grow into."""
    items, box = picture.drawing
    margin, scale = _PADDING / 2, picture.scale
    drawing = Drawing(legible(items, scale), box.grown(margin / scale, margin / scale / 2))
    return picture._replace(drawing=drawing, box=picture.box.grown(margin, margin / 2))
