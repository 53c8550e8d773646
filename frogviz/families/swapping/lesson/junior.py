"""Swap for ages 5 to 8: colouring and counting."""

from frogviz.families.lesson import count_then_guess
from frogviz.families.lesson_pictures import comic_strip, uncoloured
from frogviz.families.swapping.lesson.small_games import SmallGames, Teams
from frogviz.families.tasks import Blanks, Picture, Section, Task
from frogviz.puzzles.game import Game
from frogviz.words.language import Words, sentences

_MOST_COMIC_MOVES = 12
"""More would not fit on a page."""


def junior_sections(small: SmallGames) -> list[Section]:
    """No two questions have the same teams, so that none answers or repeats another."""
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
        Picture(lambda kit: comic_strip(uncoloured(kit), game), alt),
        on_paper=say("Copy each move with counters."),
        worked=Picture(lambda kit: comic_strip(kit, game, 3), alt),
        on_slide=Picture(lambda kit: comic_strip(kit, game), alt),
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


def _counting(small: SmallGames, used: set[Teams]) -> list[Task]:
    say = small.words.say
    candidates = small.unlike_challenge(*((1, others) for others in range(2, 9)))
    games = [small.game(*teams) for teams in [each for each in candidates if each not in used][:4]]
    pattern = say("Each extra frog adds two moves: one jump and one slide.")
    question = sentences(say("Swap the frogs. How many moves?"), small.ask_for_fewest())
    return count_then_guess(
        small.words, question, games, pattern if small.have_usual_counts else ""
    )
