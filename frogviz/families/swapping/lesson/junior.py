"""Swap for ages 5 to 8: colouring and counting."""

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
    fresh = [
        teams for teams in small.unlike_challenge((2, 2), (1, 2), (1, 3)) if teams != small.warm_up
    ]
    comic = min(fresh, key=lambda teams: len(small.game(*teams).moves) > _MOST_COMIC_MOVES)
    return [
        Section("patterns", say("Colour"), _colouring(small.game(*comic), small.words)),
        Section("further", say("Count"), _counting(small, used={comic, small.warm_up})),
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
    count = Task(
        say("Jumps and slides"),
        sentences(
            say("Count the arrows."), say("A curved one is a jump. A straight one is a slide.")
        ),
        jumps_and_slides(game, words),
        spaces=[Blanks([say("Jumps"), say("Slides"), say("Moves")])],
    )
    return [colour, count]


def jumps_and_slides(game: Game, words: Words) -> str:
    moves, slides = len(game.moves), sum(map(game.puzzle.is_slide, game.moves))
    return words.say(
        "{jumps} and {slides}, so {moves} moves.",
        jumps=words.plural("{count} jump", "{count} jumps", moves - slides),
        slides=words.plural("{count} slide", "{count} slides", slides),
        moves=moves,
    )


def _counting(small: SmallGames, used: set[TeamSizes]) -> list[Task]:
    say = small.words.say
    candidates = small.unlike_challenge(*((1, others) for others in range(2, 9)))
    games = [small.game(*teams) for teams in [each for each in candidates if each not in used][:4]]
    pattern = say("Each extra frog adds two moves: one jump and one slide.")
    question = sentences(say("Swap the frogs. How many moves?"), small.ask_for_fewest())
    return count_then_guess(
        small.words, question, games, pattern if small.have_usual_counts else ""
    )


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
