"""A lesson's deck: the order of its slides, and the PPTX or PDF that is made of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Unpack

from frogviz.api import pictures
from frogviz.api.puzzles import Drawable, resolve_subject
from frogviz.arguments import checked
from frogviz.classroom import check_handout
from frogviz.classroom.decks import slide as measures
from frogviz.classroom.decks.legibility import Fitter
from frogviz.classroom.decks.replay import Replay
from frogviz.classroom.decks.slide import Branding, Slide, SlideDraft, SlidePicture
from frogviz.classroom.decks.slide_layouts import CardFace, Layouts
from frogviz.classroom.decks.task_slides import TaskSlides
from frogviz.classroom.keywords import SlidesKeywords
from frogviz.classroom.metrics import office_advance, pdf_advance
from frogviz.classroom.order import questions_name
from frogviz.classroom.own_questions import own_tasks
from frogviz.families import family_of
from frogviz.families.lesson import level_named
from frogviz.families.tasks import Section, Snapshot, Start, Task
from frogviz.figures.options import Options
from frogviz.figures.stages import stage_for
from frogviz.files import PathLike, Published, destination_of, write_all
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game
from frogviz.puzzles.review import review
from frogviz.puzzles.story import Story, puzzle_of
from frogviz.words.language import sentences
from frogviz.writers.formats import format_of

_GIF_WIDTH, _GIF_PLACE = 640, 44
"""The least pixels across the animation, and across each place in it."""
_SCREEN_WIDTH = 1920
"""A projector shows no more pixels than this, however long the row."""
_RECAP_SPEED, _LABEL_SCALE = 1.5, 1.25


@checked
def slides(
    subject: Drawable, path: PathLike, *, force: bool = False, **options: Unpack[SlidesKeywords]
) -> Published:
    """Write a 16:9 deck; the suffix, .pptx or .pdf, picks the format.

    subject: A game, a puzzle or its name. A game that was not won is shown with its losing move.
    path: The file, or a folder for a PPTX with the usual name.
    force: Replace a file that frogviz did not write, or that has been changed.
    """
    level, questions = level_named(options.pop("level", None)), options.pop("questions", None)
    asked = Options.of(**options)
    resolved = resolve_subject(subject, asked.style)
    puzzle = puzzle_of(resolved)
    ending = "" if level == level_named(None) else f"-{level}"
    ending += "" if questions is None else f"-{questions_name(questions)}"
    destination = destination_of(path, f"{puzzle.slug}{ending}.pptx")
    suffix = format_of(destination.path, ["pptx", "pdf"])
    asked.refuse_all_but({"shortest", "time_limit"}, "a deck")
    check_handout(puzzle)
    wording = family_of(puzzle).wording(asked.kit().words)
    own, story = own_tasks(questions, asked), asked.story_of(resolved)
    files = write_all([(destination, Deck(story, asked, level, own).to_bytes(suffix))], force=force)
    return Published(files, story.status, wording.caption(story))


class Deck:
    """The slides for one story. An attempt that failed is discussed, and no answer is given."""

    def __init__(
        self, story: Story, options: Options, level: str | None = None, own: Sequence[Task] = ()
    ) -> None:
        self._story, self._kit, self._own = story, options.kit("pond"), own
        self._lesson = family_of(story.puzzle).lesson(self._kit.words, level)
        self._own_title, self._say = options.heading.strip(), self._kit.words.say
        budget = Budget(options.time_limit)
        self._review = review(story.game, budget) if story.is_attempt else None

    def to_bytes(self, suffix: str) -> bytes:
        slides, branding = self.lay_out(suffix)
        title = self._own_title or self._lesson.wording.heading()
        if suffix == "pdf":
            from frogviz.classroom.typesetting import measures_in, typeset

            stills = [slide for slide in slides if not slide.animation]
            deck = {"title": title, "slides": stills, "branding": branding, **measures_in(measures)}
            return typeset("deck.typ", self._kit, deck, _in_one_piece)
        from frogviz.classroom.decks.powerpoint import presentation

        return presentation(self._kit, title, slides, branding, self._animation)

    def lay_out(self, suffix: str) -> tuple[list[Slide], Branding]:
        """Lay every slide out, measuring text in the font that a file of this kind will use."""
        lettering = self._kit.lettering
        advance = (
            pdf_advance(lettering.main_font) if suffix == "pdf" else office_advance(lettering.font)
        )
        # The text of a slide explains its picture, so pictures need no legends.
        kit = replace(self._kit, label_scale=_LABEL_SCALE, captions=False)
        layouts = Layouts(kit, Fitter(advance), large_type=self._lesson.is_junior)
        return list(self._in_order(layouts)), layouts.branding

    def _in_order(self, layouts: Layouts) -> Iterator[Slide]:
        lesson, say, tasks = self._lesson, self._say, TaskSlides(layouts, self._lesson)
        sections, chairs = lesson.sections(self._story, self._own), lesson.chairs()
        rules, second, *later = sections
        *stones, challenge = second.tasks
        number = challenge.number
        replay = Replay(layouts, lesson, self._story, number)
        vote = say("Take a vote before anyone tries, and write the guesses on the board.")
        yield self._cover(layouts, sections)
        yield from self._rules(layouts)
        yield from tasks.section(rules)
        yield tasks.show(SlideDraft(chairs.title, [chairs.question], chairs.answer), chairs.shows)
        yield from tasks.section(second._replace(tasks=stones))
        yield tasks.show(
            SlideDraft(challenge.title, [challenge.question], vote, number), challenge.shows
        )
        if self._review:
            yield from replay.attempt(self._review)
        yield tasks.show(self._try_it(challenge), Start(lesson.puzzle))
        if not self._review:
            yield from self._dead_end(tasks, number)
        yield from self._hints(tasks, challenge)
        if not self._review:
            yield from replay.answer()
        for section in later:
            yield from tasks.section(section)

    def _cover(self, layouts: Layouts, sections: list[Section]) -> Slide:
        """The first slide, whose notes hold the plan for the hour."""
        lesson, plan = self._lesson, self._lesson.plan(sections)
        timings = (
            self._say("{title}: {minutes} minutes.", title=title, minutes=minutes)
            for minutes, title, _ in plan.activities
        )
        notes = sentences(*timings, plan.advice, lesson.wording.credit())
        title, subtitle = self._own_title or lesson.title(), lesson.wording.heading()
        return layouts.cover(title, subtitle, notes, Game(lesson.puzzle))

    def _rules(self, layouts: Layouts) -> list[Slide]:
        notes = self._say("Ask why each move is allowed, or is not.")
        faces = [
            CardFace(picture.draw(layouts.kit), picture.alt, text)
            for text, picture in self._lesson.illustrated_rules()
        ]
        return layouts.in_parts((SlideDraft(self._say("The rules"), [], notes), faces))

    def _try_it(self, challenge: Task) -> SlideDraft:
        say = self._say
        notes = sentences(
            say("In the PowerPoint file, leave the slide show to drag the frogs."),
            say("Watch for these mistakes."),
            *self._lesson.common_mistakes(),
        )
        body = [say("Work in pairs, with counters."), challenge.on_paper]
        return SlideDraft(say("Try it"), body, notes, challenge.number)

    def _dead_end(self, tasks: TaskSlides, number: int) -> list[Slide]:
        say, dead_end = self._say, self._lesson.dead_end()
        if not dead_end:
            return []
        question, (reason, stuck) = say("No frog can move. What went wrong?"), dead_end
        task = Task(say("A dead end"), question, reason, on_slide=stuck, number=number)
        return tasks.ask_and_answer(task, Snapshot(stuck.game))

    def _hints(self, tasks: TaskSlides, challenge: Task) -> Iterator[Slide]:
        wait = self._say("Give them time to use this hint before you show more.")
        for at, hint in enumerate(challenge.hints, 1):
            draft = SlideDraft(
                self._say("Hint {number}", number=at), [hint.text], wait, challenge.number
            )
            yield tasks.show(draft, hint.shows)

    def _animation(self) -> pictures.Animation:
        """The whole game, without the logo, or the counter and numbers, which would be tiny."""
        style = replace(self._kit.style, school=None, logo=None)
        across = stage_for(self._kit, self._story.puzzle).box(0).width
        width = min(max(_GIF_WIDTH, round(across * _GIF_PLACE)), _SCREEN_WIDTH)
        return pictures.animation(
            self._story, style=style, width=width, speed=_RECAP_SPEED, captions=False, numbers=False
        )


def _in_one_piece(part: Any) -> Any:
    """Drop a picture's separate pads and frogs, which only a PPTX needs."""
    return part._replace(parts=()) if isinstance(part, SlidePicture) else part
