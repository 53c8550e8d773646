"""The wall of diagrams and animations, and the patterns that they show."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from frogviz.api.comparing import compare
from frogviz.api.pictures import Picture, diagram
from frogviz.errors import translatable
from frogviz.families import family_of
from frogviz.notation import names
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.style import Style
from frogviz.web.gallery.building.builder import Product
from frogviz.web.gallery.catalogue import FULL, GAPPED, GRAPH, SWAP
from frogviz.web.gallery.pages.frame import page
from frogviz.web.gallery.plan import ANSWERS, Answer, Link, Site, retold, within
from frogviz.web.page_images import PageImage, page_image

_MOST_COMPARED, _MOST_SWAPS_COMPARED = 20, 4
_GOOD_LENGTH = 12
_LENGTHS = {
    "solved": translatable("Possible, by the length of the row: {lengths}."),
    "impossible": translatable("Impossible, by the length of the row: {lengths}."),
    "undecided": translatable("Undecided, by the length of the row: {lengths}."),
}

Stories = dict[int, Story]
"""By size."""


class Insight(NamedTuple):
    file: str
    picture: Picture
    heading: str
    paragraphs: list[str]
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()

    @property
    def image(self) -> PageImage:
        return page_image(self.file, self.picture)


def _compared(stories: Stories, most: int, style: Style) -> Picture:
    return compare([stories[size] for size in sorted(stories)[:most]], style=style).figure


def _full_rows(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "zigzag.svg",
        diagram(names.puzzle("stack 7"), view="tree", style=style),
        say("Why every full row can be gathered"),
        [
            say(
                "Start in the middle, and zigzag outwards. The stack grows by one frog with each"
                " jump, and the next frog on the other side is one place further away each time."
            ),
            say("Each move empties one pad, so a row of n frogs always takes n − 1 moves."),
        ],
    )


def _gapped_rows(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    paragraphs = [
        say(message, lengths=style.words.listed(sizes))
        for status, message in _LENGTHS.items()
        if (sizes := [size for size, told in stories.items() if told.status == status])
    ]
    picture = _compared(stories, _MOST_COMPARED, style)
    yield Insight("gapped.svg", picture, say("Which gapped rows can be gathered?"), paragraphs)


def _tally(told: Story) -> tuple[object, ...]:
    facts = family_of(told.puzzle).facts(told.game)
    return len(told.game.moves), facts["jumps"], facts["slides"], facts["run_code"]


def _swaps(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "swaps.svg",
        _compared(stories, _MOST_SWAPS_COMPARED, style),
        say("How many moves does a swap take?"),
        [
            say(
                "“Team” is the number of frogs a side. Every move is a jump over a frog, or a"
                " slide into the gap. The run code counts how many moves each team makes before"
                " the other takes over."
            )
        ],
        [say("Team"), say("Moves"), say("Jumps"), say("Slides"), say("Run code")],
        [(size, *_tally(told)) for size, told in stories.items()],
    )
    yield Insight(
        "crossings.svg",
        diagram(names.puzzle("swap 3"), view="crossings", style=style),
        say("Why it is always n × (n + 2)"),
        [
            say(
                "Follow each frog through time, with n frogs a side. Every frog has to pass every"
                " frog of the other team, and the only way past is a jump. That makes n × n jumps."
            ),
            say(
                "Each of the 2n frogs travels n + 1 places. The jumps cover two places each, which"
                " leaves 2n places for slides. So there are n × n + 2n moves in all."
            ),
        ],
    )


def _graphs(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "last-pads.svg",
        compare([told.puzzle for told in stories.values()], view="targets", style=style).figure,
        say("Where can the frogs finish?"),
        [
            say("A tick marks each pad on which all the frogs can be gathered."),
            say(
                "On a small star, no two pads are more than two steps apart, so a stack of three"
                " can never move. Longer arms give tall stacks room to jump."
            ),
        ],
    )


_INSIGHTS: dict[str, Callable[[Stories, Style], Iterator[Insight]]] = {
    FULL.key: _full_rows,
    GAPPED.key: _gapped_rows,
    SWAP.key: _swaps,
    GRAPH.key: _graphs,
}


def _featured(shelf: list[Link], answers: dict[str, Answer]) -> Link | None:
    """The solved puzzle whose animation is nearest a good length to watch."""
    solved = [link for link in shelf if answers[link.slug]["status"] == "solved"]
    lengths = {link: length for link in solved if (length := len(answers[link.slug]["moves"]))}
    return min(lengths, key=lambda link: abs(lengths[link] - _GOOD_LENGTH), default=None)


def answers_page(
    site: Site,
    links: dict[str, list[Link]],
    puzzles: list[Puzzle],
    answers: dict[str, Answer],
) -> Product:
    told = {puzzle.slug: retold(puzzle, answers[puzzle.slug]) for puzzle in puzzles}
    insights = {
        key: list(explain({link.size: told[link.slug] for link in links[key]}, site.look.style))
        for key, explain in _INSIGHTS.items()
        if key in links
    }
    featured = {key: _featured(shelf, answers) for key, shelf in links.items()}
    values: dict[str, Any] = {
        "links": links,
        "answers": answers,
        "insights": insights,
        "featured": featured,
    }
    files = {each.file: each.picture.to_bytes("svg") for some in insights.values() for each in some}
    files["index.html"] = page("answers.html", site, f"{ANSWERS}/", puzzles, **values)
    return within(ANSWERS, files), None
