"""A teacher's own questions, checked and made into tasks."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from frogviz import limits
from frogviz.api.puzzles import resolve_subject
from frogviz.classroom import check_handout
from frogviz.classroom.keywords import Questions
from frogviz.errors import BadInput, FrogvizError, choice, translatable
from frogviz.families import family_of
from frogviz.families.tasks import Illustration, Lines, Start, Task
from frogviz.figures.figure import Figure, View
from frogviz.figures.kit import Kit
from frogviz.figures.options import Options
from frogviz.figures.page.captions import house_rules_line
from frogviz.figures.views.stills import views_of
from frogviz.puzzles.story import Subject, puzzle_of
from frogviz.text import without_controls

_KEYS = "text", "puzzle", "view", "answer", "lines"
_MOST_PARAGRAPHS, _MOST_LINES = 8, 15
_MOST_MOVES_LISTED = 60
_MOST_PLACES_AS_USUAL, _MOST_PLACES_ACROSS = 15, 60
"""A larger figure is laid out for its page or slide, and one beyond that could not be read."""
_PAGE, _SLIDE = (1000, 1000), (2400, 1000)


def own_tasks(questions: Questions | None, options: Options) -> list[Task]:
    """A task for each question of a file or a list. They have no numbers yet."""
    if questions is None:
        return []
    if isinstance(questions, str | PathLike):
        from frogviz.classroom.question_file import read_questions

        questions = read_questions(Path(questions))
    what = translatable("The number of questions")
    limits.check(what, len(questions), 1, limits.QUESTIONS, "questions")
    tasks = []
    for number, question in enumerate(questions, 1):
        try:
            tasks.append(_task(_by_key(question), options))
        except FrogvizError as fault:
            raise BadInput(
                "Question {number}: {fault}", option="questions", number=number, fault=fault
            ) from None
    return tasks


def _by_key(question: object) -> dict[str, Any]:
    """A question's values, without the empty ones. Words alone are its text."""
    given = question if isinstance(question, Mapping) else {"text": question}
    known = {choice(translatable("key"), str(key), _KEYS): value for key, value in given.items()}
    return {key: value for key, value in known.items() if value not in (None, "")}


def _task(given: dict[str, Any], options: Options) -> Task:
    kit = options.kit("print")
    text, answer = (_words(given.get(key, ""), kit) for key in ("text", "answer"))
    if not text:
        raise BadInput("It has no text.", "Add the words that pupils will read.")
    task = Task(kit.words.say("Question"), text, answer, spaces=_lines(given.get("lines", 2)))
    if "puzzle" in given:
        return _with_puzzle(task, given["puzzle"], str(given.get("view", "goal")), options)
    if "view" in given:
        raise BadInput("It has a view, but no puzzle.", "Add a puzzle, or leave the view out.")
    return task


def _words(typed: object, kit: Kit) -> str:
    """Text as it was typed, with its line breaks. It must fit a slide, and be in a font."""
    if type(typed) not in (str, int, float):
        raise BadInput("{given!r} is not text.", "Put it in quotes.", given=str(typed)[:40])
    lines = [line for each in str(typed).splitlines() if (line := without_controls(each).strip())]
    remedy = translatable("Shorten it, or make two questions of it.")
    limits.check_size("characters", sum(map(len, lines)), limits.QUESTION_LENGTH, remedy)
    limits.check_size("lines of text", len(lines), _MOST_PARAGRAPHS, remedy)
    kit.lettering.measure(" ".join(lines), 1)
    return "\n".join(lines)


def _lines(typed: object) -> list[Lines]:
    counts = {str(count): count for count in range(_MOST_LINES + 1)}
    if (count := counts.get(str(typed).strip())) is None:
        raise BadInput(
            "{given!r} is not a number of lines.",
            "Give a whole number from 0 to {most}.",
            given=str(typed)[:40],
            most=_MOST_LINES,
        )
    return [Lines(count)] if count else []


def _with_puzzle(task: Task, named: Any, view_name: str, options: Options) -> Task:
    """The task with its puzzle's picture, and the solver's answer unless it has the teacher's."""
    named = str(named) if isinstance(named, int) else named
    puzzle = puzzle_of(resolve_subject(named, options.style))
    check_handout(puzzle)
    family, words = family_of(puzzle), options.kit("print").words
    views, wording = views_of(family), family.wording(words)
    view_name = choice(translatable("view"), view_name, views)
    rules = house_rules_line(wording)
    task = task._replace(title=wording.heading(), on_paper=rules and f"\n{rules}")
    view = views[view_name]
    subject: Subject = puzzle
    if not task.answer or "moves" in view.options:
        subject = story = options.story_of(puzzle)
        if not task.answer:
            is_short = len(story.game.moves) <= _MOST_MOVES_LISTED
            answer = family.lesson(words).outcome(story, with_moves=is_short)
            task = task._replace(
                answer=answer, game=story.game if story.status == "solved" else None
            )
        if "moves" in view.options and story.status == "impossible":
            label = words.say("No solution: the nearest miss")
            task = task._replace(question=f"{task.question}\n({label})")
    if view_name in ("start", "goal"):
        return task._replace(shows=Start(puzzle, view_name == "goal"), played=[puzzle])
    return task._replace(shows=_illustration(view, subject, options))


def _illustration(view: View, subject: Subject, options: Options) -> Illustration:
    """A view without its caption, which might give the answer away."""

    def figure_in(kit: Kit) -> Figure:
        artist = family_of(subject).artist(kit)
        time = "down" if artist.has_time_diagram else None
        asked = Options(options.style, time=time, time_limit=options.time_limit)
        figure = view.draw(artist, subject, asked)
        if _extent(figure) <= _MOST_PLACES_AS_USUAL:
            return figure
        # Only paper has room for legends.
        return view.draw(artist, subject, replace(asked, size=_PAGE if kit.captions else _SLIDE))

    figure = figure_in(options.kit("print"))
    if _extent(figure) > _MOST_PLACES_ACROSS:
        raise BadInput("Its picture is too large to read.", "Choose a smaller puzzle or view.")
    return Illustration(lambda kit: figure_in(kit).drawing, figure.description)


def _extent(figure: Figure) -> float:
    return max(figure.drawing.box.width, figure.drawing.box.height)
