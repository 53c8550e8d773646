"""What the page offers. The values are the package's own lists, and here they get labels."""

from collections.abc import Collection, Iterable

from frogviz.errors import translatable
from frogviz.families import family_of
from frogviz.families.lesson import LEVELS, level_named
from frogviz.families.practice import DIFFICULTIES
from frogviz.figures.page.canvas import CANVASES
from frogviz.figures.views.listing import every_view
from frogviz.figures.views.stills import views_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.rule_book import RULES
from frogviz.style import PAPERS
from frogviz.style.colours import COMMON_COLOURS
from frogviz.style.themes import THEMES
from frogviz.web.maker.calls.draw import GAME
from frogviz.words.language import Words

LABELS = {
    "junior": translatable("Ages 5–8"),
    "middle": translatable("Ages 9–13"),
    "senior": translatable("Ages 14+"),
    "easy": translatable("easy"),
    "medium": translatable("medium"),
    "hard": translatable("hard"),
    "a4": translatable("A4"),
    "letter": translatable("US Letter"),
    "pond": translatable("Pond"),
    "classic": translatable("Textbook"),
    "print": translatable("Black and white"),
    "dark": translatable("Dark"),
    "wide": translatable("Wide, for slides"),
    "square": translatable("Square"),
    "portrait": translatable("Upright, for phones"),
    "card": translatable("Link preview"),
}


Menu = list[tuple[str, str]]
"""Each value with its label. An empty value stands for the usual one."""


def menus(words: Words, puzzles: Collection[Puzzle]) -> dict[str, Menu]:
    """The menu of each field. That of views has every view of these puzzles."""

    def menu_of(values: Iterable[str], usual: str = "") -> Menu:
        return [("" if each == usual else each, words.say(LABELS[each])) for each in values]

    views = {
        name: view.label
        for puzzle in puzzles
        for name, view in every_view(family_of(puzzle)).items()
    }
    stills = dict.fromkeys(name for puzzle in puzzles for name in views_of(family_of(puzzle)))
    return {
        "still": [(name, words.say(views[name])) for name in stills],
        "level": menu_of(LEVELS, level_named(None)),
        "difficulty": menu_of(DIFFICULTIES),
        "paper": menu_of(PAPERS),
        "theme": menu_of(THEMES),
        "view": [(GAME, words.say("Game")), *((name, words.say(views[name])) for name in views)],
        "size": [
            (name, f"{words.say(LABELS[name])} ({canvas.width} × {canvas.height})")
            for name, canvas in CANVASES.items()
        ],
        "rule": [(rule.example, words.say(rule.offer)) for rule in RULES],
        "colour": [(name, words.say(name)) for name in COMMON_COLOURS],
    }
