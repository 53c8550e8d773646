"""Puzzles made ready for the templates: their words, their art, and their script's data."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from frogviz.families import family_of
from frogviz.families.examples import illustrated
from frogviz.families.play import Play
from frogviz.figures.kit import Kit
from frogviz.notation.naming import USUAL
from frogviz.puzzles.story import Story, Subject, puzzle_of, story_of
from frogviz.scene.model import Symbol
from frogviz.style import Style
from frogviz.style.themes import Theme
from frogviz.web.game import messages
from frogviz.web.game.art import Art, Sprites, sprites, view_box
from frogviz.web.game.rule_tables import RuleTables

HINT_SECONDS = 8
_GOAL_PLACE_PIXELS, _GOAL_HEIGHT_PIXELS = 24, 72


class Playable(NamedTuple):
    """One puzzle's part of a page."""

    heading: str
    description: str
    goal: str
    goal_box: dict[str, int]
    goal_width: int
    """In pixels."""
    rules: list[str]
    house_rules: list[str]
    """A few words for each rule that differs from the usual ones."""
    position_key: str
    data: dict[str, Any]

    @property
    def json(self) -> Markup:
        return htmlsafe_json_dumps(self.data, separators=(",", ":"), ensure_ascii=False)


class RulePicture(NamedTuple):
    """A move that is allowed or forbidden, shown under the rules."""

    symbol: str
    box: dict[str, int]
    alt: str
    verdict: str


class Games(NamedTuple):
    """The games of one page. They all have the same rules."""

    games: list[Playable]
    rule_pictures: list[RulePicture]
    themes: list[Theme]
    """For the day, and for the night unless the style names one theme."""
    sprites: Sprites


def prepare_games(subjects: Sequence[Subject], style: Style, *, answers: bool) -> Games:
    kits = [Kit.of(style)] if style.theme else [Kit.of(style), Kit.of(style, "dark")]
    families = [family_of(puzzle_of(subject)) for subject in subjects]
    tables = [RuleTables(family.play(kits[0])) for family in families]
    examples, wording = families[0].rule_examples(), tables[0].play.wording

    arts = [[Art(kit, table) for table in tables] for kit in kits]
    drawings = [illustrated(kit, examples) for kit in kits]
    symbols = [
        [*(art.symbols for art in game_arts), [Symbol("rule", each.items) for each in pictures]]
        for game_arts, pictures in zip(arts, drawings, strict=True)
    ]
    defined = sprites(symbols[0], symbols[-1])
    *game_ids, picture_ids = defined.ids

    games = [
        _playable(table, art, ids, story_of(subject) if answers else None)
        for subject, table, art, ids in zip(subjects, tables, arts[0], game_ids, strict=True)
    ]
    rule_pictures = [
        RulePicture(symbol, view_box(drawing.box), example.alt(wording), example.verdict(wording))
        for example, drawing, symbol in zip(examples, drawings[0], picture_ids, strict=True)
    ]
    return Games(games, rule_pictures, [kit.theme for kit in kits], defined)


def _playable(table: RuleTables, art: Art, symbols: list[str], story: Story | None) -> Playable:
    play, wording, goal = table.play, table.play.wording, art.goal.box
    said = messages.messages(play.words)
    if story:
        said |= messages.answer_messages(play.words, can_be_lost=play.puzzle.can_be_lost)
    data = {
        "slug": play.puzzle.slug,
        "table": table.data(),
        **art.data(),
        "symbols": symbols,
        "messages": {"prompt": play.prompt, **said},
        "notation": _notation(play),
        "answers": story and _answers(play, story),
    }
    return Playable(
        heading=wording.heading(),
        description=wording.with_heading(wording.start()),
        goal=wording.goal(),
        goal_box=view_box(goal),
        goal_width=round(goal.width * min(_GOAL_PLACE_PIXELS, _GOAL_HEIGHT_PIXELS / goal.height)),
        rules=wording.rules(),
        house_rules=wording.house_rules(),
        position_key=play.position_key(),
        data=data,
    )


def _notation(play: Play[Any]) -> dict[str, Any]:
    return {"hasOwnLetters": play.words.naming.letters != USUAL.letters, "position": play.layout}


def _answers(play: Play[Any], story: Story) -> dict[str, Any]:
    return {
        "solution": [(source - 1, target - 1) for source, target in story.game.moves],
        "fewest": len(story.game.moves) if story.game.shortest else None,
        "canBeLost": play.puzzle.can_be_lost,
        "verdict": play.wording.caption(story),
        "impossible": story.status == "impossible",
        "milliseconds": HINT_SECONDS * 1000,
    }
