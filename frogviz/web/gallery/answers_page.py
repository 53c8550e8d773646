"""The wall of diagrams and animations, and the patterns that they show."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from frogviz.api.comparing import compare
from frogviz.api.pictures import Picture, diagram
from frogviz.errors import translatable
from frogviz.families import family_of
from frogviz.figures.options import Options
from frogviz.notation import names
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.style import Style
from frogviz.web.embeds import snippets
from frogviz.web.gallery.builder import Product
from frogviz.web.gallery.catalogue import FULL, GAPPED, GRAPH, SWAP
from frogviz.web.gallery.puzzle_pictures import AnswerFacts, restore_story
from frogviz.web.gallery.site import (
    ANSWERS,
    Links,
    PuzzleLink,
    Site,
    encode_pictures,
    in_folder,
    sizes_of_files,
)
from frogviz.web.page_images import page_image
from frogviz.web.player import player_page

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
    picture: Picture
    heading: str
    paragraphs: list[str]
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    time_runs_up: bool = False
    player: bytes | None = None
    """The page that plays it as an animation."""


def _side_by_side(stories: Stories, most: int, style: Style) -> Picture:
    return compare([stories[size] for size in sorted(stories)[:most]], style=style).figure


def _explain_full_rows(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "zigzag",
        diagram("stack 7", view="tree", style=style),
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
                "A row is called impossible only when that is proved. Its picture shows an"
                " attempt that fails. Where a picture counts positions, those are all the"
                " arrangements of frogs that legal moves can reach."
            )
        )
    picture = _side_by_side(stories, _MOST_COMPARED, style)
    yield Insight("gapped", picture, say("Which gapped rows can be gathered?"), paragraphs)


def _tally(story: Story) -> tuple[object, ...]:
    """A swap's moves, jumps, slides and run code, for a row of the table."""
    facts = family_of(story.puzzle).facts(story.game)
    return len(story.game.moves), facts["jumps"], facts["slides"], facts["run_code"]


def _explain_swaps(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "swaps",
        _side_by_side(stories, _MOST_SWAPS_COMPARED, style),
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
    player, _ = player_page("crossings-player.html", swap_3, Options(style), "crossings")
    yield Insight(
        "crossings",
        diagram(swap_3, view="crossings", style=style),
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
        player=player,
    )


def _explain_graphs(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "last-pads",
        compare([story.puzzle for story in stories.values()], view="targets", style=style).figure,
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


def _add_insight(insight: Insight, base: str, files: dict[str, bytes]) -> dict[str, Any]:
    """Add an insight's picture and player to `files`, and give the template's values for it."""
    own = encode_pictures({f"{insight.name}.{kind}": insight.picture for kind in ("png", "svg")})
    files |= own
    if insight.player:
        files[f"{insight.name}-player.html"] = insight.player
    image = page_image(f"{insight.name}.svg", insight.picture)
    return insight._asdict() | {
        "heading": _keep_formulas_whole(insight.heading),
        "paragraphs": list(map(_keep_formulas_whole, insight.paragraphs)),
        "image": image,
        "sizes": sizes_of_files(own),
        "snippet": snippets.images([image], base),
        "markdown_snippet": snippets.markdown([image], base),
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
        insights[key] = [_add_insight(each, site.address_of(ANSWERS), files) for each in own]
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
