"""A lesson's key: the answers, the worked game, the teacher's notes and the commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import KEY_TYPE, Booklet
from frogviz.classroom.sheets.questions import answer_block, move_boxes
from frogviz.families import family_of
from frogviz.families.lesson import Lesson
from frogviz.families.tasks import NO_BREAK, Section, Task
from frogviz.figures.diagrams.layout import Layout
from frogviz.figures.options import Options
from frogviz.figures.views.stills import view_for
from frogviz.notation.naming import USUAL
from frogviz.notation.writing import write_moves
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.scene.model import Drawing
from frogviz.style import Style
from frogviz.words.language import sentences

_SMALLEST_SCALE, _LARGEST_SCALE, _MOST_DIAGRAM_PAGES = 6.0, 18.0, 8
_ABOVE_WORKED, _ABOVE_SHARED = 32.0, 14.0
"""The height of the words over a game: on its own page, and on one with answers."""
_LINES_OF_MOVES = 5
_LONGEST_NAME = 70
_BETWEEN = "  •  "


def key_for(book: Booklet) -> Booklet:
    """An empty key for these sheets."""
    title = book.words.say("{title}: key", title=book.title)
    return Booklet(book.kit.style, title, book.subtitle, KEY_TYPE, two_sided=book.two_sided)


def add_answers(
    key: Booklet, lesson: Lesson[Any], story: Story | None, sections: Sequence[Section]
) -> None:
    """Add the answers, and then the challenge's game: under them if there is room."""
    say = key.words.say
    # Teachers know their own questions by their words.
    answers = (
        answer_block(key, task._replace(title=task.question) if section.part == "own" else task)
        for section in sections
        for task in section.tasks
    )
    blocks = [*key.masthead(), b.Divider(), *answers]
    challenge = next((each.tasks[-1] for each in sections if each.part == "challenge"), None)
    if not story and (puzzles := _puzzles_in(sections)):
        blocks += b.Gap(b.SPACING), commands_panel(key, lesson.small_game(), puzzles)
    if not (story and challenge and story.game.moves):
        return key.page(say("Answers"), blocks)
    label = say("Question {number}, worked", number=challenge.number)
    drawings = _whole_game(key, story)
    if len(drawings) == 1:
        left, alt = _height_left(key, blocks) - _ABOVE_SHARED, lesson.wording.description(story)
        if left >= _SMALLEST_SCALE * drawings[0].box.height:
            graphic = b.graphic(drawings[0], alt, _LARGEST_SCALE, key.width, left)
            under = b.Gap(b.SPACING), b.Text(label, "subheading"), graphic
            return key.page(say("Answers"), [*blocks, *under])
    key.page(say("Answers"), blocks)
    return _add_worked(key, lesson, story, label, drawings)


def add_more_answers(key: Booklet, sections: Sequence[Section]) -> None:
    """Add the answers of sections whose questions are each numbered from 1."""
    blocks = [*key.masthead(), b.Divider()] if key.is_empty else []
    for section in sections:
        answers = (answer_block(key, task) for task in section.tasks)
        blocks += b.Text(section.title, "heading"), *answers, b.Gap(b.GUTTER)
    key.page(key.words.say("Answers"), blocks[:-1])


def _height_left(key: Booklet, blocks: Sequence[b.Block]) -> float:
    """The height that is left on the last page that these blocks run on to."""
    left = key.height
    for block in blocks:
        height = key.ruler.height([block], key.width)
        left = (left if height <= left else key.height) - height - b.SPACING
    return left


def _add_worked(
    key: Booklet, lesson: Lesson[Any], story: Story, label: str, drawings: Sequence[Drawing]
) -> None:
    """Give each of the game's drawings a page; or, if there are none, list its moves."""
    say, wording, height = key.words.say, lesson.wording, key.height - _ABOVE_WORKED
    summary = b.Text(lesson.main_answer(story, with_moves=False))
    if not drawings:
        moves = [wording.moves([move]) for move in story.game.moves]
        boxes = _listed_in_boxes(moves, key.width, wide=not story.puzzle.is_written_in_letters)
        key.page(label, [*key.heading(label), summary, *boxes])
    for part, drawing in enumerate(drawings, 1):
        first = b.graphic(drawings[0], "", _LARGEST_SCALE, key.width, height)
        title = label
        if len(drawings) > 1:
            title = say("{title} ({part} of {parts})", title=label, part=part, parts=len(drawings))
        graphic = b.graphic(drawing, wording.description(story), first.scale, key.width, height)
        key.page(label, [*key.heading(title), summary, graphic])


def _whole_game(key: Booklet, story: Story) -> list[Drawing]:
    """The puzzle's main figure, on one page or more; or nothing, if it would be too small."""
    family = family_of(story.puzzle)
    width, height = key.width / _SMALLEST_SCALE, (key.height - _ABOVE_WORKED) / _SMALLEST_SCALE
    if family.main_view == "diagram":
        layout = Layout(down=True, numbers=True)
        return family.artist(key.kit).paged(story.game, layout, width, height, _MOST_DIAGRAM_PAGES)
    seats = family.artist(key.kit).stage().seats
    if seats.width > width or seats.height > height:
        return []
    view = view_for(family, family.main_view)
    return [view.draw(family.artist(key.kit), story, Options(key.kit.style)).drawing]


def _listed_in_boxes(moves: Sequence[str], width: float, *, wide: bool) -> list[b.Boxes]:
    """Moves in numbered boxes, a few lines to a block, so that a page can end between blocks."""
    boxes = move_boxes(moves, width, wide=wide)
    step = boxes.across * _LINES_OF_MOVES
    return [
        boxes._replace(entries=moves[at : at + step], first=at + 1)
        for at in range(0, len(moves), step)
    ]


def add_notes(
    key: Booklet,
    lesson: Lesson[Any],
    sections: Sequence[Section],
    hinted: Sequence[Task],
    sign: str,
) -> None:
    """Add the teacher's notes. `sign` is the one in the footers of the pupils' sheets."""
    say, plan = key.words.say, lesson.plan(sections)
    title = say("Teacher’s notes")
    about = sentences(
        lesson.audience(),
        say("Each pair needs the sheets, a mat, and counters of 25 mm or the cut-out frogs."),
        say("Sheets of this level have {mark} in the footer.", mark=sign),
    )
    timings = [(str(minutes), *rest) for minutes, *rest in plan.activities]
    header = say("Minutes"), say("Activity"), say("Questions")
    aims = b.Text(say("What pupils should learn"), "subheading"), b.Bullets(lesson.aims())
    hints = [
        f"({task.number}) {_BETWEEN.join(hint.text for hint in task.hints)}"
        for task in hinted
        if task.hints
    ]
    blocks: list[b.Block] = [
        *([*key.masthead(), b.Text(title, "heading")] if key.is_empty else key.heading(title)),
        b.Beside([aims, [b.RuledTable(header, timings, 5.5, [1, 2.6, 1.2])]], (4, 5)),
        b.Text(sentences(about, plan.advice), "small"),
        *_under(say("On chairs"), [lesson.chairs().answer]),
        *_under(say("Hints, one at a time"), hints),
        *_under(say("Common mistakes"), [_BETWEEN.join(lesson.common_mistakes())]),
        *_under(say("The mathematics"), lesson.reasons()),
        b.Text(lesson.wording.credit(), "small"),
        commands_panel(key, lesson.small_game(), _puzzles_in(sections)),
    ]
    key.page(title, blocks)


def _under(heading: str, paragraphs: Sequence[str]) -> list[b.Block]:
    """A part of the notes. It is in small type, so that they all fit one page."""
    texts = [b.Text(paragraph, "small") for paragraph in paragraphs]
    return [b.Gap(1), b.Text(heading, "subheading"), *texts] if texts else []


def _puzzles_in(sections: Sequence[Section]) -> list[str]:
    """A line that names the puzzles that pupils play, if there are any."""
    puzzles = [pair for section in sections for task in section.tasks for pair in task.to_check]
    return [puzzle_names(puzzles)] if puzzles else []


def puzzle_names(puzzles: Sequence[tuple[str, Puzzle]]) -> str:
    """Each question's number, with the name that `check` knows its puzzle by."""
    return "   ".join(
        f"{number} [{puzzle.name}]".replace(" ", NO_BREAK)
        for number, puzzle in puzzles
        if len(puzzle.name) <= _LONGEST_NAME
    )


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
