"""A lesson's key: the answers, the worked game, the teacher's notes and the commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.documents.fitting import shrunk
from frogviz.classroom.sheets.booklet import KEY_TYPE, Booklet
from frogviz.classroom.sheets.questions import answer
from frogviz.classroom.sheets.spaces import move_boxes
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import Section, Task
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.options import Options
from frogviz.figures.views.stills import view_for
from frogviz.notation.naming import USUAL
from frogviz.notation.writing import runs_of, write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.scene.model import Drawing
from frogviz.style import Style
from frogviz.words.language import sentences

_SMALLEST_PLACE, _LARGEST_PLACE, _MOST_DIAGRAM_PAGES = 6.0, 24.0, 8
_LINES_OF_MOVES = 5
_LONGEST_NAME = 70


def key_for(book: Booklet) -> Booklet:
    """An empty key for these sheets."""
    title = book.words.say("{title}: key", title=book.title)
    return Booklet(book.kit.style, title, book.subtitle, KEY_TYPE)


def add_answers(key: Booklet, tasks: Sequence[Task]) -> None:
    """Add the answers, on one page if shrinking or dropping their pictures makes them fit."""
    top, footer = [*key.masthead(), b.Divider()], key.words.say("Answers")
    pictured = [*top, *(answer(key, task) for task in tasks)]
    plain = [*top, *(answer(key, task._replace(worked=None)) for task in tasks)]
    for blocks in pictured, plain:
        if (place := key.place_on_a_page(blocks)) >= _SMALLEST_PLACE:
            return key.page(footer, shrunk(blocks, place))
    return key.page(footer, pictured)


def add_worked(key: Booklet, lesson: Lesson[Any], told: Story, number: int) -> None:
    """Add the game's diagram on as many pages as keep it readable, or else list its moves."""
    game, say = told.game, key.words.say
    if not game.moves:
        return
    wording, label = lesson.wording, say("Question {number}, worked", number=number)
    summary = b.Text(lesson.main_answer(told, with_moves=False))
    top = [*key.heading(label), summary]
    height = key.height - key.ruler.height(top, key.width) - 3 * b.SPACING
    drawings = _whole_game(key, told, height)
    if not drawings:
        moves = [wording.moves([move]) for move in game.moves]
        key.page(
            label, [*top, *_written(moves, key.width, wide=not runs_of(told.puzzle, game.moves))]
        )
    for part, drawing in enumerate(drawings, 1):
        first = b.figure(drawings[0], "", _LARGEST_PLACE, key.width, height)
        title = label
        if len(drawings) > 1:
            title = say("{title} ({part} of {parts})", title=label, part=part, parts=len(drawings))
        shown = b.figure(drawing, wording.description(told), first.place, key.width, height)
        key.page(label, [*key.heading(title), summary, shown])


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


def _written(moves: Sequence[str], width: float, *, wide: bool) -> list[b.Boxes]:
    """Moves in numbered boxes, a few lines to a block, so that a page can end between blocks."""
    boxes = move_boxes(moves, width, wide=wide)
    step = boxes.across * _LINES_OF_MOVES
    return [
        boxes._replace(entries=moves[at : at + step], first=at + 1)
        for at in range(0, len(moves), step)
    ]


def add_notes(key: Booklet, lesson: Lesson[Any], sections: Sequence[Section], mark: str) -> None:
    say, plan = key.words.say, lesson.plan(sections)
    title = say("Teacher’s notes")
    about = sentences(
        lesson.audience(),
        say("Each pair needs the sheets, a mat, and counters of 25 mm or the cut-out frogs."),
        say("Sheets of this level have {mark} in the footer.", mark=mark),
    )
    timings = [(str(minutes), *rest) for minutes, *rest in plan.activities]
    hints, gap = lesson.hints(), b.Gap(b.SPACING)
    lists = (say("Hints, one at a time"), hints), (say("Common mistakes"), lesson.common_mistakes())
    named = [each for section in sections for task in section.tasks for each in task.to_check]
    blocks: list[b.Block] = [
        *(key.heading(title) if sections else [*key.masthead(), b.Text(title, "heading")]),
        b.Text(about),
        b.Grid([say("Minutes"), say("Activity"), say("Questions")], timings, 6, [1, 3, 1]),
        *([b.Text(plan.advice)] if plan.advice else []),
        gap,
        b.Text(say("On chairs"), "subheading"),
        b.Text(lesson.chairs().answer),
        gap,
        b.Beside([[b.Text(name, "subheading"), b.Bullets(items)] for name, items in lists]),
        gap,
        b.Text(say("The mathematics"), "subheading"),
        *map(b.Text, lesson.reasons()),
        b.Text(lesson.wording.credit(), "small"),
        commands_panel(key, lesson.small_game(), [puzzle_names(named)] if named else []),
    ]
    key.page(title, blocks)


def puzzle_names(named: Sequence[tuple[str, Puzzle]]) -> str:
    """Each question's number, with the name that `check` knows its puzzle by."""
    short = ((number, puzzle.name) for number, puzzle in named if len(puzzle.name) <= _LONGEST_NAME)
    return "   ".join(f"{number}\N{NO-BREAK SPACE}[{name}]" for number, name in short)


def commands_panel(key: Booklet, example: Game, lines: Sequence[str]) -> b.Panel:
    """The one place for what is typed at a computer: an example of `check`, and then `lines`.

    The command runs as it stands: in the sheet's letters, if their language alone gives them.
    """
    style, words, option = key.kit.style, key.words, ""
    how = words.say("To mark an answer, give the name in square brackets and the pupil’s moves.")
    naming = USUAL
    if Path(style.lang) not in style.files and style.lang != "en":
        naming, option = Style(lang=style.lang).words.naming, f" --lang {style.lang}"
    if example.puzzle.has_teams and words.naming.letters != naming.letters:
        own = words.say("For this sheet’s letters, add the same --lang, --colours or --style.")
        how = sentences(how, own)
    written = write_moves(example.puzzle, example.moves, naming, ">")
    command = f'frogviz check "{example.puzzle.name}" --moves "{written}"{option}'
    small = [b.Text(text, "small") for text in (how, command, *lines)]
    return b.Panel([b.Text(words.say("Checking an answer"), "label"), *small])
