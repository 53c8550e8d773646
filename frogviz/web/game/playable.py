"""Puzzles made ready for the templates: their words, their art, and their script's data."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from frogviz.families import family_of
from frogviz.families.examples import draw_examples
from frogviz.families.play import Play
from frogviz.notation.naming import USUAL
from frogviz.puzzles.story import Story, Subject, story_of
from frogviz.scene.model import Symbol
from frogviz.style import Style
from frogviz.style.themes import Theme
from frogviz.web.game.art import Art, Sprites, define_sprites, view_box
from frogviz.web.game.messages import answer_messages, play_messages
from frogviz.web.game.rule_tables import RuleTables
from frogviz.web.lights import day_and_night_kits

HINT_SECONDS = 8
_GOAL_PLACE_PIXELS, _GOAL_HEIGHT_PIXELS = 24, 72


class Playable(NamedTuple):
    """One puzzle's part of a page."""

    play: Play[Any]
    goal_box: dict[str, int]
    goal_width: int
    """In pixels."""
    data: dict[str, Any]
    """All that the script is told."""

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
    """The games of one page, and what they share. They all have the same rules."""

    style: Style
    games: list[Playable]
    rule_pictures: list[RulePicture]
    themes: list[Theme]
    """For the day, and for the night unless the style names one theme."""
    sprites: Sprites


def prepare_games(subjects: Sequence[Subject], style: Style, *, answers: bool) -> Games:
    """Draw and tabulate the puzzles of one page. For `answers`, each puzzle is solved."""
    kits = day_and_night_kits(style)
    tables = [RuleTables(family_of(subject).play(style.words)) for subject in subjects]
    examples, wording = family_of(subjects[0]).rule_examples(), tables[0].play.wording

    arts = [[Art(kit, rule_tables) for rule_tables in tables] for kit in kits]
    drawings = [draw_examples(kit, examples) for kit in kits]
    symbols = [
        [*(art.symbols for art in game_arts), [Symbol("rule", each.items) for each in pictures]]
        for game_arts, pictures in zip(arts, drawings, strict=True)
    ]
    sprites = define_sprites(symbols[0], symbols[-1])
    *game_ids, picture_ids = sprites.ids

    games = [
        _make_playable(rule_tables, art, ids, story_of(subject) if answers else None)
        for subject, rule_tables, art, ids in zip(subjects, tables, arts[0], game_ids, strict=True)
    ]
    rule_pictures = [
        RulePicture(symbol, view_box(drawing.box), example.alt(wording), example.verdict(wording))
        for example, drawing, symbol in zip(examples, drawings[0], picture_ids, strict=True)
    ]
    return Games(style, games, rule_pictures, [kit.theme for kit in kits], sprites)


def _make_playable(
    rule_tables: RuleTables, art: Art, symbols: list[str], story: Story | None
) -> Playable:
    play, goal = rule_tables.play, art.goal.box
    messages = {"prompt": play.prompt, "stuck": play.stuck} | play_messages(play.words)
    if story:
        messages |= answer_messages(play.words, can_be_lost=play.puzzle.can_be_lost)
    data = {
        "slug": play.puzzle.slug,
        "table": rule_tables.data(),
        **art.data(),
        "symbols": symbols,
        "messages": messages,
        "notation": {
            "hasOwnLetters": play.words.naming.letters != USUAL.letters,
            "position": play.position_template,
        },
        "answers": story and _answer_data(play, story),
    }
    goal_width = round(goal.width * min(_GOAL_PLACE_PIXELS, _GOAL_HEIGHT_PIXELS / goal.height))
    return Playable(play, view_box(goal), goal_width, data)


def _answer_data(play: Play[Any], story: Story) -> dict[str, Any]:
    return {
        "solution": [(source - 1, target - 1) for source, target in story.game.moves],
        "fewest": len(story.game.moves) if story.game.shortest else None,
        "canBeLost": play.puzzle.can_be_lost,
        "verdict": play.wording.caption(story),
        "impossible": story.status == "impossible",
        "milliseconds": HINT_SECONDS * 1000,
    }
