"""The key's worked game and its page of notes."""

from frogviz.classroom.sheets import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from frogviz.classroom.sheets.pictures import move_table
from frogviz.families import family_of
from frogviz.figures.diagrams.layout import Layout
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story

_SMALLEST_PLACE, _MOST_DIAGRAM_PAGES = 6.0, 8


def add_worked(key: Booklet, told: Story, number: int) -> None:
    """The diagram, over as many pages as keep it readable; or else the moves in writing."""
    game, height, say = told.game, key.height - 26, key.words.say
    if not game.moves:
        return
    family = family_of(told.puzzle)
    wording = family.wording(key.words)
    label, summary = say("Question {number}, worked", number=number), b.Text(wording.summary(told))
    room = key.width / _SMALLEST_PLACE, height / _SMALLEST_PLACE
    layout = Layout(down=True, numbers=True)
    drawings = family.artist(key.kit).paged(game, layout, *room, _MOST_DIAGRAM_PAGES)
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


def add_notes(key: Booklet, puzzle: Puzzle) -> None:
    say, family = key.words.say, family_of(puzzle)
    lesson = family.lesson(key.words)
    timings = [
        ("10", say("Act it out on chairs")),
        ("5", say("Rules and warm-up: questions 1 and 2")),
        ("15", say("The challenge, in pairs on the mat: question 3")),
        ("15", say("Look for patterns: the last page")),
        ("5", say("Share methods; set the rest for home")),
    ]
    example = lesson.checked_example()
    moves = family_of(example.puzzle).wording(key.words).moves(example.moves, ">")
    command = f'frogviz check {example.puzzle.name} --moves "{moves}"'
    blocks: list[b.Block] = [
        b.Heading(say("Teacher’s notes")),
        b.Text(
            say(
                "For grades 4 to 8; about 50 minutes. Each pair needs the sheets, a mat,"
                " and counters of 25 mm or the cut-out frogs. Print the mat at actual size."
            )
        ),
        b.Table([say("Minutes"), say("Activity")], timings, 6.5, [1, 5]),
        b.Heading(say("On chairs")),
        b.Text(lesson.chairs()),
        b.Heading(say("Common mistakes")),
        b.Bullets(lesson.common_mistakes()),
        b.Heading(say("Why the formula holds")),
        *map(b.Text, lesson.reasons()),
        b.Heading(say("Checking an answer")),
        b.Text(
            say("{command} shows each position, and any move that went wrong.", command=command)
        ),
        b.Text(family.wording(key.words).credit(), small=True),
    ]
    key.page(say("Teacher’s notes"), blocks)
