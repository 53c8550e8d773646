"""The wall of diagrams and animations, and the patterns that they show."""

import re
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
from frogviz.web.embeds import snippets
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.catalogue import FULL, GAPPED, GRAPH, SWAP
from frogviz.web.gallery.plates import draw_plate
from frogviz.web.gallery.puzzle_pictures import AnswerFacts, draw_animation, restore_story
from frogviz.web.gallery.site import (
    ANSWERS,
    Links,
    PuzzleFiles,
    PuzzleLink,
    Site,
    in_folder,
)

_MOST_COMPARED, _MOST_SWAPS_COMPARED = 20, 4
_GOOD_LENGTH = 12
_LENGTHS = {
    "solved": translatable("Possible, by the length of the row: {lengths}."),
    "impossible": translatable("Impossible, by the length of the row: {lengths}."),
    "undecided": translatable("Undecided, by the length of the row: {lengths}."),
}

Stories = dict[int, Story]
"""The answers to a shelf's puzzles, by size."""


class Insight(NamedTuple):
    """A figure that explains a shelf's pattern, with its text and perhaps a table."""

    name: str
    """Its files' stem, and its anchor on the page."""
    draw: Callable[[Style], Picture]
    heading: str
    paragraphs: list[str]
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    time_runs_up: bool = False
    is_line_art: bool = False
    animated: tuple[Puzzle, str] | None = None
    """The puzzle and the view that play it as an animation."""


def _side_by_side(stories: Stories, most: int) -> Callable[[Style], Picture]:
    shown = [stories[size] for size in sorted(stories)[:most]]
    return lambda style: compare(shown, style=style).figure


def _explain_full_rows(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "zigzag",
        lambda style: diagram("stack 7", view="why", style=style),
        say("Why every full row can be gathered"),
        [
            say(
                "Start in the middle, and zigzag outwards. The stack grows by one frog with each"
                " jump, and the next frog on the other side is one place further away each time."
            ),
            say("Each move empties one pad, so a row of n frogs always takes n − 1 moves."),
        ],
    )


def _explain_gapped_rows(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    paragraphs = [
        say(message, lengths=style.words.list_of(sizes))
        for status, message in _LENGTHS.items()
        if (sizes := [size for size, story in stories.items() if story.status == status])
    ]
    if any(story.status == "impossible" for story in stories.values()):
        paragraphs.append(
            say(
                "A row is called impossible only when that is proved. Its picture here shows an"
                " attempt that fails, and its own page has the proof."
            )
        )
    draw = _side_by_side(stories, _MOST_COMPARED)
    yield Insight(
        "gapped", draw, say("Which gapped rows can be gathered?"), paragraphs, is_line_art=True
    )
    if proved := [size for size, story in stories.items() if story.proof and story.proof.cases]:
        longest = stories[max(proved)]
        yield Insight(
            "cases",
            lambda style: diagram(longest, view="why", style=style),
            say("Why a gapped row of {length} cannot be gathered", length=max(proved)),
            [
                say(
                    "To leave its pad, a stack must be just tall enough to reach other frogs,"
                    " perhaps after some have joined it. One that can never leave must be the"
                    " last stack, and two stacks cannot both be last."
                )
            ],
        )


def _tally(story: Story) -> tuple[object, ...]:
    """A swap's moves, jumps, slides and run code, for a row of the table."""
    facts = family_of(story.puzzle).facts(story.game)
    return len(story.game.moves), facts["jumps"], facts["slides"], facts["run_code"]


def _explain_swaps(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "swaps",
        _side_by_side(stories, _MOST_SWAPS_COMPARED),
        say("How many moves does a swap take?"),
        [
            say(
                "“Team” is the number of frogs a side. Every move is a jump over a frog, or a"
                " slide into the gap. The run code counts how many moves each team makes before"
                " the other takes over."
            ),
            say(
                "Each digit is one run, and dashes mark the middle one. So 12-2-21 means that one"
                " team moves once, the other twice, the first twice, the other twice, and the"
                " first once more. From runs of 10, commas separate the numbers."
            ),
        ],
        [say("Team"), say("Moves"), say("Jumps"), say("Slides"), say("Run code")],
        [(size, *_tally(story)) for size, story in stories.items()],
        time_runs_up=True,
    )
    swap_3 = names.puzzle("swap 3")
    yield Insight(
        "crossings",
        lambda style: diagram(swap_3, view="crossings", style=style),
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
        time_runs_up=True,
        animated=(swap_3, "crossings"),
    )


def _explain_graphs(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    puzzles = [story.puzzle for story in stories.values()]
    yield Insight(
        "last-pads",
        lambda style: compare(puzzles, view="targets", style=style).figure,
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
    FULL.key: _explain_full_rows,
    GAPPED.key: _explain_gapped_rows,
    SWAP.key: _explain_swaps,
    GRAPH.key: _explain_graphs,
}


def _featured(shelf: list[PuzzleLink], answers: dict[str, AnswerFacts]) -> PuzzleLink | None:
    """The solved puzzle whose animation is nearest a good length to watch."""
    solved = [link for link in shelf if answers[link.slug]["status"] == "solved"]
    lengths = {link: length for link in solved if (length := len(answers[link.slug]["moves"]))}
    return min(lengths, key=lambda link: abs(lengths[link] - _GOOD_LENGTH), default=None)


def _keep_formulas_whole(text: str) -> str:
    """Put no-break spaces around operators, so that no line breaks inside a formula."""
    return re.sub(" ([×·−+]) ", "\N{NBSP}\\1\N{NBSP}", text)


def _add_insight(insight: Insight, site: Site, files: dict[str, bytes]) -> dict[str, Any]:
    """Add an insight's pictures and player to `files`, and give the template's values for it."""
    base, names = site.address_of(ANSWERS), PuzzleFiles(insight.name)
    plate = draw_plate(insight.name, insight.draw, site.style, files, insight.is_line_art)
    downloads, player_snippet = plate["downloads"], None
    if insight.animated:
        puzzle, view = insight.animated
        gif, frame = draw_animation(puzzle, names, site.style, files, view)
        downloads = [*downloads, names.gif, names.animated_svg]
        player_snippet = snippets.player(gif, frame, names.still, base)
    return insight._asdict() | {
        "heading": _keep_formulas_whole(insight.heading),
        "paragraphs": list(map(_keep_formulas_whole, insight.paragraphs)),
        "plate": plate,
        "sizes": {name: len(files[name]) for name in downloads},
        "snippet": snippets.images([plate["day"]], base),
        "markdown_snippet": snippets.markdown([plate["day"]], base),
        "player_snippet": player_snippet,
    }


def answers_page(
    site: Site, links: Links, puzzles: list[Puzzle], answers: dict[str, AnswerFacts]
) -> Product:
    story = {puzzle.slug: restore_story(puzzle, answers[puzzle.slug]) for puzzle in puzzles}
    files: dict[str, bytes] = {}
    insights: dict[str, list[dict[str, Any]]] = {}
    for key, shelf in links.items():
        stories = {link.size: story[link.slug] for link in shelf}
        own = _INSIGHTS[key](stories, site.style) if key in _INSIGHTS else ()
        insights[key] = [_add_insight(each, site, files) for each in own]
    featured = {key: _featured(shelf, answers) for key, shelf in links.items()}
    files["index.html"] = site.render(
        "answers.html",
        f"{ANSWERS}/",
        puzzles,
        links=links,
        answers=answers,
        insights=insights,
        featured=featured,
    )
    return in_folder(ANSWERS, files), None
