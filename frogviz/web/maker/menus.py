"""What the page offers. The values are the package's own lists, and here they get labels."""

from collections.abc import Iterable

from frogviz.errors import translatable
from frogviz.families import family_of
from frogviz.families.lesson import LEVELS, level_named
from frogviz.families.practice import DIFFICULTIES
from frogviz.figures.page.canvas import CANVASES
from frogviz.figures.views.stills import views_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.style import PAPERS
from frogviz.style.colours import COMMON_COLOURS
from frogviz.style.themes import THEMES
from frogviz.web.maker.calls.draw import ANIMATION, CROSSINGS, GAME, STEPS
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
    "diagram": translatable("Diagram"),
    "start": translatable("Start"),
    "goal": translatable("Start and goal"),
    "position": translatable("Last position"),
    "pads": translatable("Empty pads"),
    "map": translatable("Map of positions"),
    "tree": translatable("Every jump at once"),
    "schematic": translatable("A row of any length"),
    "targets": translatable("Pads that can be last"),
    "crossings": translatable("Crossing lines"),
    ANIMATION: translatable("Animation"),
    CROSSINGS: translatable("Crossing lines, animated"),
    STEPS: translatable("Move by move"),
    GAME: translatable("Game"),
}
HOUSE_RULES = {
    "gaps 2": translatable("Start with two gaps"),
    "over 2": translatable("A jump may clear two frogs"),
    "jump-any": translatable("Frogs may jump their own team"),
    "both-ways": translatable("Frogs may go backwards"),
}
"""Each rule's label, by the words that ask for it after a puzzle's name."""


Menu = list[tuple[str, str]]
"""Each value with its label. An empty value stands for the usual one."""


def menus(words: Words, puzzles: Iterable[Puzzle]) -> dict[str, Menu]:
    """The menu of each field. That of views has every view of these puzzles."""

    def menu_of(values: Iterable[str], usual: str = "") -> Menu:
        return [("" if each == usual else each, words.say(LABELS[each])) for each in values]

    views = [name for puzzle in puzzles for name in views_of(family_of(puzzle))]
    return {
        "level": menu_of(LEVELS, level_named(None)),
        "difficulty": menu_of(DIFFICULTIES),
        "paper": menu_of(PAPERS),
        "theme": menu_of(THEMES),
        "view": menu_of([ANIMATION, GAME, *dict.fromkeys(views), CROSSINGS, STEPS]),
        "size": [
            (name, f"{words.say(LABELS[name])} ({canvas.width} × {canvas.height})")
            for name, canvas in CANVASES.items()
        ],
        "rule": [(word, words.say(label)) for word, label in HOUSE_RULES.items()],
        "colour": [(name, words.say(name)) for name in COMMON_COLOURS],
    }
