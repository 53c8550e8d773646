"""The few ways in which a slide is laid out: a pond, cards, a table, or words alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frogviz.classroom.decks.fitting import Fitter
from frogviz.classroom.decks.legibility import legible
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
    Card,
    Placed,
    Script,
    Slide,
    Text,
    fitted,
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
_WORDS_HEIGHT, _COLUMN_WIDTH = 1.5, 5.6
"""What words take above a picture, or beside one."""
_GUTTER, _PADDING, _MOST_PADDING, _WIDEST_LOGO = 0.2, 0.15, 0.5, 1.6
_SMALLEST_SCALE, _LARGEST_SCALE = 0.5, 1.5
"""Inches to a place, on a card."""
_MOST_CARDS = 4
"""In one line; and on one slide, if they can be shared among several."""
_LONG_CARD = 4.0
"""A card that is this much wider than it is tall has its caption beside its picture."""
_WIDE = 2.5
"""A board that is this much wider than it is tall goes below the words, not beside them."""


class Panel(NamedTuple):
    """What one card holds."""

    drawing: Drawing
    alt: str
    caption: str = ""


class Layouts:
    def __init__(self, kit: Kit, fitter: Fitter, *, large_type: bool) -> None:
        self._kit, self._fitter = kit, fitter
        self._size = _LARGE_SIZE if large_type else BODY_SIZE
        self.branding = self._branding()
        self._content = CONTENT._replace(bottom=min(CONTENT.bottom, self.branding.top - 0.1))

    def _branding(self) -> Branding:
        style, logo = self._kit.style, None
        room = TITLE._replace(right=TITLE.right - (_WIDEST_LOGO if style.crest else 0))
        height = self._fitter.height([style.school or ""], LEAST_SIZE, room.width)
        top = HEIGHT - (max(height, 0.45) + 0.2 if style.school or style.crest else 0)
        line = room._replace(top=top + 0.1, bottom=HEIGHT)
        if style.crest:
            corner = Box(room.right, top + 0.08, TITLE.right - 0.1, HEIGHT - 0.08)
            image = style.crest.within(corner, anchor=1)
            logo = Placed(Drawing([image], image.box), "", image.box, "background")
        name = self._fitter.text([style.school or ""], line, LEAST_SIZE)
        return Branding(name._replace(tone="muted"), logo, top)

    def above(self, script: Script) -> tuple[Slide, Box]:
        """A slide with its words across the top, and the room that they leave."""
        words, partner = map(self._across_the_top, (script.body, script.partner))
        top = max(words.box.bottom, partner.box.bottom) + 0.15
        return self._titled(script, TITLE, words), self._content._replace(top=top).grown(-0.1, 0)

    def _across_the_top(self, body: Sequence[str]) -> Text:
        content = self._content
        needed = self._fitter.height(body, LEAST_SIZE, content.width)
        most = content._replace(bottom=content.top + max(_WORDS_HEIGHT, needed + 0.01))
        return self._fitter.text(body, most, self._size)

    def _beside(self, script: Script) -> tuple[Slide, Box]:
        """The same, with the words in a column, for a tall picture."""
        content = self._content
        edge = content.left + _COLUMN_WIDTH
        title, top = TITLE._replace(right=edge), content.top
        width = edge - (_NUMBER.right if script.number else TITLE.left)
        if self._fitter.height([script.title], 30, width, bold=True) > title.height:
            title, top = title._replace(bottom=title.bottom + 0.4), top + 0.45
        words = self._fitter.text(script.body, content._replace(top=top, right=edge), self._size)
        room = Box(edge + 0.15, _NUMBER.top, content.right - 0.1, content.bottom)
        return self._titled(script, title, words), room

    def _titled(self, script: Script, title: Box, words: Text) -> Slide:
        cards, captions = [], []
        if script.number:
            title = title._replace(left=_NUMBER.right + 0.08)
            cards = [Card(_NUMBER, "accent")]
            number = self._fitter.text([str(script.number)], _NUMBER, _NUMBER_SIZE, bold=True)
            captions = [_in_middle(number, _NUMBER)._replace(tone="background", centred=True)]
        heading = self._fitter.text([script.title], title, TITLE_SIZE, bold=True)
        return Slide(heading._replace(box=title), words, script.notes, cards, captions)

    def cover(self, title: str, subtitle: str, notes: str, game: Game) -> Slide:
        heading = self._fitter.text([title], COVER_TITLE, _COVER_SIZE, bold=True)
        line = COVER_TITLE._replace(top=COVER_TITLE.bottom, bottom=CONTENT.top + _WORDS_HEIGHT)
        words = self._fitter.text([subtitle], line, BODY_SIZE)._replace(centred=True, tone="muted")
        area = Box(0, line.bottom, WIDTH, self.branding.top)
        pond = PondView(self._kit, game, area, area.top, numbers=False)
        heading = heading._replace(box=COVER_TITLE, centred=True)
        return Slide(heading, words, notes, figures=pond.at(), cover=True)

    def by_pond(self, scripts: Sequence[Script], game: Game) -> tuple[list[Slide], PondView]:
        """A slide for each script, and one pond for them all, which runs to the slide's edges."""
        seats = stage_for(self._kit, game.puzzle).seats
        if seats.width >= _WIDE * seats.height:
            slides, rooms = zip(*map(self.above, scripts), strict=True)
            ceiling = max(room.top for room in rooms) - 0.15
            area = Box(0, max(CONTENT.top + _WORDS_HEIGHT, ceiling), WIDTH, self.branding.top)
            return list(slides), PondView(self._kit, game, area, ceiling)
        area = Box(CONTENT.left + _COLUMN_WIDTH + 0.15, STRIPE.bottom, WIDTH, self.branding.top)
        pond = PondView(self._kit, game, area, area.top)
        return [self._beside(script)[0] for script in scripts], pond

    def pond_has_numbers(self, game: Game) -> bool:
        """Whether its pads are numbered, even below three lines of words."""
        return self.by_pond([Script("", ["…"] * 3, "")], game)[1].has_numbers

    def on_cards(
        self, script: Script, panels: Sequence[Panel], partners: Sequence[Panel] = ()
    ) -> Slide:
        """A card for each panel, all at one scale, as large as can be. Full lines come first.

        The `partners` are on its answer's slide, or its question's. Both slides get the same cards.
        """
        ways = [self.above(script), *([self._beside(script)] if len(panels) == 1 else [])]
        slides = [
            (self._filled(slide, panels, partners, _cells(room, len(panels), across)), across)
            for slide, room in ways
            for across in range(1, min(len(panels), _MOST_CARDS) + 1)
        ]
        tidy = [
            slide for slide, across in slides if not len(panels) % across and is_readable(slide)
        ]
        best = max(tidy or (slide for slide, _ in slides), key=scale_of)
        return best._replace(figures=list(map(_made_legible, best.figures)))

    def in_parts(self, *runs: tuple[Script, Sequence[Panel]]) -> list[Slide]:
        """Cards over as few slides as keep them readable.

        Each run has equally many panels, such as some questions and their answers. The first part
        of every run comes before any second part.
        """
        count = len(runs[0][1])
        for parts in range(math.ceil(count / _MOST_CARDS), math.ceil(count / 2) + 1):
            each, slides = math.ceil(count / parts), []
            for part in range(parts):
                shares = [(script, panels[part * each :][:each]) for script, panels in runs]
                every = [panel for _, share in shares for panel in share]
                for script, share in shares:
                    slides.append(self.on_cards(self._part(script, part, parts), share, every))
            if all(map(is_readable, slides)):
                break
        return slides

    def _part(self, script: Script, part: int, parts: int) -> Script:
        if parts == 1:
            return script
        fields = {"title": script.title, "part": part + 1, "parts": parts}
        return script._replace(title=self._kit.words.say("{title} ({part} of {parts})", **fields))

    def _filled(
        self, slide: Slide, panels: Sequence[Panel], partners: Sequence[Panel], cells: Sequence[Box]
    ) -> Slide:
        """Each caption goes below its picture, or beside it on a long, low card."""
        every, inside = [*panels, *partners], cells[0].grown(-_PADDING, -_PADDING / 2)
        width = max(panel.drawing.box.width for panel in every)
        height = max(panel.drawing.box.height for panel in every)
        if len(panels) > 1 and inside.width > _LONG_CARD * inside.height:
            middle = inside.middle + _PADDING
            frame = fitted(width, height, inside._replace(right=middle), _LARGEST_SCALE)
            words = self._caption(every, inside._replace(left=middle + _PADDING), 1)
            words, slack = _in_middle(words, inside), 0.0
        else:
            words = self._caption(every, inside, 0.35)._replace(centred=True)
            foot = max(inside.top + 0.05, inside.bottom - words.box.height)
            frame = fitted(width, height, inside._replace(bottom=foot), _LARGEST_SCALE)
            words = words._replace(box=_moved(words.box, 0, frame.bottom - inside.top))
            slack = frame.top - cells[0].top
        figures, captions, scale = [], [], frame.width / width
        for (drawing, alt, caption), cell in zip(panels, cells, strict=True):
            shift = cell.left - cells[0].left, cell.top - cells[0].top
            # Pictures of different heights stand on one level.
            box = frame._replace(top=frame.bottom - drawing.box.height * scale)
            box = box.grown((drawing.box.width - width) * scale / 2, 0)
            figures.append(Placed(drawing, alt, _moved(box, *shift)))
            if caption:
                captions.append(words._replace(paragraphs=[caption], box=_moved(words.box, *shift)))
        cards = [Card(cell.grown(0, min(0, _MOST_PADDING - slack))) for cell in cells]
        return slide._replace(
            cards=[*slide.cards, *cards], captions=[*slide.captions, *captions], figures=figures
        )

    def _caption(self, panels: Sequence[Panel], room: Box, share: float) -> Text:
        """An empty text at the top of `room`, with the size and height that suit every caption."""
        for size in range(_CAPTION_SIZE, LEAST_SIZE - 1, -2):
            height = max(self._fitter.height([each.caption], size, room.width) for each in panels)
            if height <= room.height * share:
                break
        return Text([], room._replace(bottom=room.top + height), size)

    def with_table(self, script: Script, pattern: Pattern, *, filled: bool) -> Slide:
        """Measured with its answers in, and in one place, so that it stays put when they appear."""
        slide, room = self.above(script)
        room = room._replace(top=max(room.top, CONTENT.top + _WORDS_HEIGHT))
        table = self._fitter.table([pattern.header, *pattern.rows], pattern.shares, room)
        rows = table.rows if filled else [pattern.header, *pattern.blanked]
        return slide._replace(table=table._replace(rows=rows))

    def words_alone(self, script: Script) -> Slide:
        """On one card, with a frog for company."""
        slide, room = self.above(script._replace(body=[], partner=[]))
        column = room._replace(left=room.left + 3.1).grown(-0.3, -0.3)
        words = _in_middle(self._fitter.text(script.body, column, _LARGE_SIZE), column)
        items = [
            Use(props.pad(self._kit)),
            Use(props.counted_pile(self._kit, Piece(1), 1, False, False)),
        ]
        box = bounds(items).grown(0.05, 0.05)
        seat = fitted(box.width, box.height, room._replace(right=column.left).grown(-0.55, 0))
        frog = Placed(Drawing(items, box), "", seat)
        return slide._replace(body=words, cards=[*slide.cards, Card(room)], figures=[frog])


def is_readable(slide: Slide) -> bool:
    """Whether the frogs on its cards are large enough to follow from the back of a room."""
    return scale_of(slide) >= _SMALLEST_SCALE


def scale_of(slide: Slide) -> float:
    return slide.figures[0].scale


def _in_middle(text: Text, room: Box) -> Text:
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


def _made_legible(placed: Placed) -> Placed:
    """With a margin for the lettering to grow into."""
    items, box = placed.drawing
    margin, scale = _PADDING / 2, placed.scale
    drawing = Drawing(legible(items, scale), box.grown(margin / scale, margin / scale / 2))
    return placed._replace(drawing=drawing, box=placed.box.grown(margin, margin / 2))
