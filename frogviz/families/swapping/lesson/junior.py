"""Swap for ages 5 to 8: colouring and counting."""

from itertools import count

from frogviz.families.shared_tasks import count_then_guess
from frogviz.families.swapping.lesson.small_games import SmallGames, TeamSizes
from frogviz.families.tasks import Blanks, Illustration, Section, Task, uncoloured
from frogviz.figures.kit import Kit, label
from frogviz.figures.stages import stage_for
from frogviz.puzzles.game import Game
from frogviz.scene.model import Box, Drawing, Item, Symbol, Use
from frogviz.words.language import Words, sentences

_MOST_COMIC_MOVES = 12
"""More would not fit on a page."""
_PANEL_GAP = 0.7


def junior_sections(small: SmallGames) -> list[Section]:
    """The colouring and counting pages. Each question has other teams, so none answers another."""
    say = small.words.say
    used = {small.warm_up, *small.stepping_stones}
    fresh = [
        each for each in small.unlike_challenge((2, 2), (2, 3), (1, 2), (1, 3)) if each not in used
    ]
    comic = min(fresh, key=lambda teams: len(small.game(*teams).moves) > _MOST_COMIC_MOVES)
    return [
        Section("patterns", say("Colour"), _colouring(small.game(*comic), small.words)),
        Section("further", say("Count"), _counting(small, used | {comic})),
    ]


def _colouring(game: Game, words: Words) -> list[Task]:
    say, alt = words.say, words.say("A whole game, move by move.")
    colour = Task(
        say("Colour the frogs"),
        say("Colour the frogs that go →."),
        say("They start on the left, and end on the right."),
        Illustration(lambda kit: _comic_strip(uncoloured(kit), game), alt),
        on_paper=say("Copy each move with counters."),
        worked=Illustration(lambda kit: _comic_strip(kit, game, 3), alt),
        on_slide=Illustration(lambda kit: _comic_strip(kit, game), alt),
        played=[game.puzzle],
    )
    counting = Task(
        say("Jumps and slides"),
        sentences(
            say("Count the arrows."), say("A curved one is a jump. A straight one is a slide.")
        ),
        _jumps_and_slides(game, words),
        spaces=[Blanks([say("Jumps"), say("Slides"), say("Moves")])],
    )
    return [colour, counting]


def _jumps_and_slides(game: Game, words: Words) -> str:
    moves, slides = len(game.moves), sum(map(game.puzzle.is_slide, game.moves))
    return words.say(
        "{jumps} and {slides}, so {moves} moves.",
        jumps=words.plural("{count} jump", "{count} jumps", moves - slides),
        slides=words.plural("{count} slide", "{count} slides", slides),
        moves=moves,
    )


def _counting(small: SmallGames, used: set[TeamSizes]) -> list[Task]:
    say = small.words.say
    # The teams grow by one frog each time, or there would be no pattern to guess from.
    runs = ([(1, first + more) for more in range(4)] for first in count(2))
    teams = next(run for run in runs if small.unlike_challenge(*run) == run and not used & {*run})
    games = [small.game(*each) for each in teams]
    pattern = say("Each extra frog adds two moves: one jump and one slide.")
    question = sentences(say("Swap the frogs. How many moves?"), small.ask_for_fewest())
    adds_two = small.counts_jumps and small.rules.gaps == 1
    return count_then_guess(small.words, question, games, pattern if adds_two else "")


def _comic_strip(kit: Kit, game: Game, columns: int = 2) -> Drawing:
    """Each position in turn, with an arrow for the move that is about to be made."""
    stage = stage_for(kit, game.puzzle, numbers=False)
    positions = list(game.positions())
    headroom = stage.headroom(positions) + stage.arrow_room
    panel = stage.box(headroom)
    across, down = panel.width + _PANEL_GAP, panel.height + 0.1
    lines = -(-len(positions) // columns)
    items: list[Item] = []
    for step, position in enumerate(positions):
        column, line = divmod(step, lines)
        drawing = stage.snapshot(position, game.moves[step : step + 1], headroom=headroom)
        items.append(Use(Symbol("panel", drawing.items), column * across, line * down))
        if step < len(game.moves):
            items.append(label(kit, step + 1, column * across + 0.15, line * down - 0.3, 0.32))
    right, bottom = panel.right + (columns - 1) * across, panel.bottom + (lines - 1) * down
    return Drawing(items, Box(-0.1, panel.top, right, bottom))
