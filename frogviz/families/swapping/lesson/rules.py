"""Swap's rules in pictures, and moves for pupils to judge, under any house rules."""

from frogviz.families.examples import Example
from frogviz.families.lesson import rule_with_move
from frogviz.families.swapping.wording import SwapWording, team_fields
from frogviz.families.tasks import Picture, Rule, unbroken
from frogviz.figures.art import frogs
from frogviz.figures.kit import Kit
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.house_rules import HouseRules
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import written
from frogviz.scene.model import Drawing, Item, Use, bounds
from frogviz.scene.paths import arrow

_MOVES_TO_JUDGE = (("G_RGR", 3, 2), ("RGG_R", 1, 4), ("R_RGG", 4, 2))
_NEVER_ALLOWED = "RG_RG", 1, 2


def illustrated_rules(wording: SwapWording, *, junior: bool) -> list[Rule]:
    puzzle, words, say = wording.puzzle, wording.words, wording.words.say
    house = puzzle.house_rules
    ways, slides, jumps, *who_starts = _short_rules(wording) if junior else wording.rules()

    def shown(text: str, position: str, source: int, target: int) -> Rule:
        return rule_with_move(text, written(position, house), Move(source, target), words)

    rules = [
        Rule(unbroken(ways), Picture(lambda kit: _directions(kit, puzzle), ways)),
        shown(slides, "GR_R", 2, 3),
        shown(jumps, "_RRG", 4, 1) if house.over > 1 else shown(jumps, "GRG_", 2, 4),
    ]
    own = say("You may jump your own team.") if house.jump_any else say("Never jump your own team.")
    rules.append(shown(own, "GRR_", 2, 4))
    if house.gaps > 1:
        rules.append(shown(say("Never jump a gap."), "R__G", 1, 3))
    for text in who_starts:
        rules.append(shown(text, "R_G", 1 if puzzle.first is Team.LEFT else 3, 2))
    return rules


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


def moves_to_judge(house: HouseRules) -> list[Example]:
    """A move backwards, a long jump and a usual jump. At least one is always forbidden."""
    moves = list(_MOVES_TO_JUDGE)
    if house.both_ways and house.over > 1:
        moves[-1] = _NEVER_ALLOWED
    return [Example(written(position, house), Move(*places)) for position, *places in moves]
