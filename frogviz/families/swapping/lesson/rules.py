"""Swap's rules in pictures, under any house rules."""

from frogviz.families.examples import Example
from frogviz.families.lesson import rule_with_move
from frogviz.families.swapping.examples import SwapExamples
from frogviz.families.swapping.wording import SwapWording, team_fields
from frogviz.families.tasks import Picture, Rule, unbroken
from frogviz.figures.art import frogs
from frogviz.figures.kit import Kit
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import from_position
from frogviz.scene.model import Drawing, Item, Use, bounds
from frogviz.scene.paths import arrow


def illustrated_rules(wording: SwapWording, *, junior: bool) -> list[Rule]:
    puzzle, words, say = wording.puzzle, wording.words, wording.words.say
    house, examples = puzzle.house_rules, SwapExamples(puzzle.house_rules)
    ways, slides, jumps, *who_starts = _short_rules(wording) if junior else wording.rules()
    own = say("You may jump your own team.") if house.jump_any else say("Never jump your own team.")
    rules = [(slides, examples.slide), (jumps, examples.jump), (own, examples.own_team)]
    if house.gaps > 1:
        rules.append((say("Never jump a gap."), examples.over_a_gap))
    opening = Example(from_position("R_G"), Move(1 if puzzle.first is Team.LEFT else 3, 2))
    rules += ((text, opening) for text in who_starts)
    directions = Rule(unbroken(ways), Picture(lambda kit: _directions(kit, puzzle), ways))
    return [directions, *(rule_with_move(*each, words) for each in rules)]


def _short_rules(wording: SwapWording) -> list[str]:
    """The wording's rules in fewer words, for children who are learning to read."""
    say, teams, house = wording.words.say, team_fields(wording.words), wording.puzzle.house_rules
    if house.both_ways:
        ways = say("Frogs go → or ←.")
    elif wording.puzzle.is_row:
        ways = say("{Left} frogs go →. {Right} frogs go ←.", **teams)
    else:
        ways = say("{Left} frogs go → or ↓. {Right} frogs go ← or ↑.", **teams)
    jumps = wording.words.plural(
        "Or jump over one frog.", "Or jump over up to {count} frogs.", house.over
    )
    return [ways, say("Slide into a gap."), jumps, *wording.who_starts()]


def _directions(kit: Kit, puzzle: Swap) -> Drawing:
    """A frog of each team, with an arrow for each way that it may go."""
    both_ways, items = puzzle.house_rules.both_ways, list[Item]()
    for team, way in (Team.LEFT, 1), (Team.RIGHT, -1):
        x, middle = -way * 1.5, -frogs.HEIGHT / 2
        items.append(Use(frogs.frog(kit, team, False), x, 0, flip=team is Team.RIGHT))
        steps = [(way, 0), *([(-way, 0)] if both_ways else [] if puzzle.is_row else [(0, way)])]
        for across, down in steps:
            ends = [(x + across * far, middle + down * far) for far in (0.58, 1.25)]
            items += arrow(tuple(ends), kit.theme.slide, 0.08, 0.27)
    return Drawing(items, bounds(items).grown(0.15, 0.15))
