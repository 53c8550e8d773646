"""Puzzles made ready for the templates: their words, their art, and their script's data."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from frogviz.families import family_of
from frogviz.families.play import SOURCE, TARGET, Play
from frogviz.figures.kit import Kit
from frogviz.puzzles.story import Story, Subject, puzzle_of, story
from frogviz.style import Style
from frogviz.style.themes import Theme
from frogviz.web.game import messages
from frogviz.web.game.art import Art, Sheet, sheet, view_box
from frogviz.web.game.table import Table

HINT_SECONDS = 8
_GOAL_PLACE_PIXELS, _GOAL_HEIGHT_PIXELS = 24, 72


class Playable(NamedTuple):
    heading: str
    description: str
    goal: str
    goal_box: dict[str, int]
    goal_width: int
    """In pixels."""
    rules: list[str]
    position_key: str
    data: dict[str, Any]

    @property
    def json(self) -> Markup:
        return htmlsafe_json_dumps(self.data, separators=(",", ":"), ensure_ascii=False)


class Games(NamedTuple):
    """The games of one page."""

    games: list[Playable]
    themes: list[Theme]
    """For the day, and for the night unless the style names one theme."""
    sheet: Sheet


def prepared(subjects: Sequence[Subject], style: Style, *, answers: bool) -> Games:
    kits = [Kit.of(style)] if style.theme else [Kit.of(style), Kit.of(style, "dark")]
    tables = [Table(family_of(puzzle_of(subject)).play(kits[0])) for subject in subjects]
    arts = [[Art(kit, table) for table in tables] for kit in kits]
    drawn = sheet(arts[0], arts[-1])
    games = [
        _playable(table, art, ids, story(subject) if answers else None)
        for subject, table, art, ids in zip(subjects, tables, arts[0], drawn.ids, strict=True)
    ]
    return Games(games, [kit.theme for kit in kits], drawn)


def _playable(table: Table, art: Art, symbols: list[str], told: Story | None) -> Playable:
    play, wording, goal = table.play, table.play.wording, art.goal.box
    said = messages.messages(play.words, play.journey or play.puzzle.most_moves)
    if told:
        said |= messages.answer_messages(play.words)
    data = {
        "slug": play.puzzle.slug,
        "table": table.data(),
        **art.data(),
        "symbols": symbols,
        "messages": {"prompt": play.prompt, **said},
        "notation": _notation(play),
        "answers": told and _answers(play, told),
    }
    return Playable(
        heading=wording.heading(),
        description=wording.with_heading(wording.start()),
        goal=wording.goal(),
        goal_box=view_box(goal),
        goal_width=round(goal.width * min(_GOAL_PLACE_PIXELS, _GOAL_HEIGHT_PIXELS / goal.height)),
        rules=wording.rules(),
        position_key=play.position_key(),
        data=data,
    )


def _notation(play: Play[Any]) -> dict[str, str]:
    return {
        "jump": f"{SOURCE}>{TARGET}",
        "between": " " if play.puzzle.by_team else ", ",
        "noted": "{moves} # {note}",
        "position": play.layout,
    }


def _answers(play: Play[Any], told: Story) -> dict[str, Any]:
    return {
        "solution": [(source - 1, target - 1) for source, target in told.game.moves],
        "verdict": play.wording.caption(told),
        "impossible": told.status == "impossible",
        "milliseconds": HINT_SECONDS * 1000,
    }
