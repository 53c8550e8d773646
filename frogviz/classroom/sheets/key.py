"""The key's worked game and its page of notes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pupil_sheets import Part
from frogviz.classroom.sheets.records import move_table
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.options import Options
from frogviz.figures.views.stills import view_for
from frogviz.notation.naming import USUAL
from frogviz.notation.writing import write_moves
from frogviz.puzzles.move import Move
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.scene.model import Drawing
from frogviz.style import Style
from frogviz.words.language import sentences

_SMALLEST_PLACE, _MOST_DIAGRAM_PAGES = 6.0, 8
_CHAIRS_MINUTES = 10
_MINUTES = {"rules": 5, "challenge": 15, "patterns": 15, "proof": 20, "further": 10}


def add_worked(key: Booklet, told: Story, number: int) -> None:
    """The diagram, over as many pages as keep it readable; or else the moves in writing."""
    game, height, say = told.game, key.height - 26, key.words.say
    if not game.moves:
        return
    family = family_of(told.puzzle)
    wording = family.wording(key.words)
    label, summary = say("Question {number}, worked", number=number), b.Text(wording.summary(told))
    drawings = _whole_game(key, told, height)
    if not drawings:
        moves = [wording.moves([move]) for move in game.moves]
        listed = move_table(key, told.puzzle, moves, height - 10, 1)
        key.page(label, [b.Heading(label), summary, listed])
    for part, drawing in enumerate(drawings, 1):
        place = min(24, key.width / drawings[0].box.width, height / drawings[0].box.height)
        title = label
        if len(drawings) > 1:
            title = say("{title} ({part} of {parts})", title=label, part=part, parts=len(drawings))
        shown = b.figure(drawing, wording.description(told), place, key.width, height)
        key.page(label, [b.Heading(title), summary, shown])


def _whole_game(key: Booklet, told: Story, height: float) -> list[Drawing]:
    """The puzzle's main figure, on one page or more; or nothing, if it would be too small."""
    family = family_of(told.puzzle)
    width, height = key.width / _SMALLEST_PLACE, height / _SMALLEST_PLACE
    if family.main_view == "diagram":
        layout = Layout(down=True, numbers=True)
        return family.artist(key.kit).paged(told.game, layout, width, height, _MOST_DIAGRAM_PAGES)
    seats = family.artist(key.kit).stage().seats
    if seats.width > width or seats.height > height:
        return []
    view = view_for(family, family.main_view)
    return [view.draw(family.artist(key.kit), told, Options(key.kit.style)).drawing]


def add_notes(key: Booklet, lesson: Lesson[Any], parts: Sequence[Part]) -> None:
    say, example = key.words.say, lesson.small_game()
    ages = {
        "junior": say("For ages 5 to 8. Read each question aloud, and take one page at a time."),
        "middle": say("For ages 9 to 13."),
        "senior": say("For ages 14 and over."),
    }
    needs = say("Each pair needs the sheets, a mat, and counters of 25 mm or the cut-out frogs.")
    timings = [(str(_CHAIRS_MINUTES), say("Act it out on chairs"), ""), *map(_timing, parts)]
    blocks: list[b.Block] = [
        b.Heading(say("Teacher’s notes")),
        b.Text(sentences(ages[lesson.level], needs)),
        b.Table([say("Minutes"), say("Activity"), say("Questions")], timings, 6, [1, 3, 1]),
        b.Heading(say("On chairs")),
        b.Text(lesson.chairs().answer),
        b.Heading(say("Hints, one at a time")),
        b.Bullets(lesson.hints()),
        b.Heading(say("Common mistakes")),
        b.Bullets(lesson.common_mistakes()),
        b.Heading(say("Why the formula holds")),
        *map(b.Text, lesson.reasons()),
        b.Heading(say("Checking an answer")),
        *map(b.Text, how_to_check(key.kit.style, example.puzzle, example.moves)),
        b.Text(lesson.wording.credit(), small=True),
    ]
    key.page(say("Teacher’s notes"), blocks, opening=not parts)


def _timing(part: Part) -> tuple[str, str, str]:
    first, last = part.questions[0].answer.number, part.questions[-1].answer.number
    return str(_MINUTES[part.name]), part.title, f"{first}–{last}" if last > first else str(first)


def how_to_check(style: Style, puzzle: Puzzle, moves: Sequence[Move]) -> list[str]:
    """The command runs as it stands: in the sheet's letters, if their language alone gives them."""
    words, option = style.words, ""
    how = words.say("To mark an answer, give the name in square brackets and the pupil’s moves.")
    naming = USUAL
    if Path(style.lang) not in style.files and style.lang != "en":
        naming, option = Style(lang=style.lang).words.naming, f" --lang {style.lang}"
    if puzzle.has_teams and words.naming.letters != naming.letters:
        own = words.say("For this sheet’s letters, add the same --lang, --colours or --style.")
        how = sentences(how, own)
    written = write_moves(puzzle, moves, naming, ">")
    return [how, f'frogviz check "{puzzle.name}" --moves "{written}"{option}']
