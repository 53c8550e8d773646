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
from frogviz.web.gallery.pages.shared import page
from frogviz.web.gallery.plan import ANSWERS, AnswerFacts, Entry, Site, in_folder, story_from
from frogviz.web.page_images import page_image
from frogviz.web.player import Player, player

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
    """A figure that explains a shelf's pattern, with its text and perhaps a table."""

    name: str
    """Its files' stem, and its anchor on the page."""
    picture: Picture
    heading: str
    paragraphs: list[str]
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    time_runs_up: bool = False
    player: Player | None = None


def _compared(stories: Stories, most: int, style: Style) -> Picture:
    return compare([stories[size] for size in sorted(stories)[:most]], style=style).figure


def _full_rows(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "zigzag",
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
    picture = _compared(stories, _MOST_COMPARED, style)
    yield Insight("gapped", picture, say("Which gapped rows can be gathered?"), paragraphs)


def _tally(story: Story) -> tuple[object, ...]:
    facts = family_of(story.puzzle).facts(story.game)
    return len(story.game.moves), facts["jumps"], facts["slides"], facts["run_code"]


def _swaps(stories: Stories, style: Style) -> Iterator[Insight]:
    say = style.words.say
    yield Insight(
        "swaps",
        _compared(stories, _MOST_SWAPS_COMPARED, style),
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
    yield Insight(
        "crossings",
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
        time_runs_up=True,
        player=player(names.puzzle("swap 3"), Options(style), "crossings"),
    )


def _graphs(stories: Stories, style: Style) -> Iterator[Insight]:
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
    FULL.key: _full_rows,
    GAPPED.key: _gapped_rows,
    SWAP.key: _swaps,
    GRAPH.key: _graphs,
}


def _featured(shelf: list[Entry], answers: dict[str, AnswerFacts]) -> Entry | None:
    """The solved puzzle whose animation is nearest a good length to watch."""
    solved = [entry for entry in shelf if answers[entry.slug]["status"] == "solved"]
    lengths = {entry: length for entry in solved if (length := len(answers[entry.slug]["moves"]))}
    return min(lengths, key=lambda entry: abs(lengths[entry] - _GOOD_LENGTH), default=None)


def _with_whole_formulas(text: str) -> str:
    """No line can then break inside a formula."""
    return re.sub(" ([×·−+]) ", "\N{NBSP}\\1\N{NBSP}", text)


def _with_files(insight: Insight, base: str, files: dict[str, bytes]) -> dict[str, Any]:
    """The template's values for an insight, whose picture is added to `files`."""
    own = {f"{insight.name}.{kind}": insight.picture.to_bytes(kind) for kind in ("png", "svg")}
    files |= own
    if insight.player:
        files[f"{insight.name}-player.html"] = insight.player.content
    image = page_image(f"{insight.name}.svg", insight.picture)
    return insight._asdict() | {
        "heading": _with_whole_formulas(insight.heading),
        "paragraphs": list(map(_with_whole_formulas, insight.paragraphs)),
        "image": image,
        "sizes": {name: len(content) for name, content in own.items()},
        "snippet": snippets.images([image], base),
        "markdown_snippet": snippets.markdown([image], base),
    }


def answers_page(
    site: Site,
    entries: dict[str, list[Entry]],
    puzzles: list[Puzzle],
    answers: dict[str, AnswerFacts],
) -> Product:
    story = {puzzle.slug: story_from(puzzle, answers[puzzle.slug]) for puzzle in puzzles}
    files: dict[str, bytes] = {}
    insights: dict[str, list[dict[str, Any]]] = {}
    for key, shelf in entries.items():
        stories = {entry.size: story[entry.slug] for entry in shelf}
        found = _INSIGHTS[key](stories, site.look.style) if key in _INSIGHTS else ()
        insights[key] = [_with_files(each, site.address_of(ANSWERS), files) for each in found]
    featured = {key: _featured(shelf, answers) for key, shelf in entries.items()}
    files["index.html"] = page(
        "answers.html",
        site,
        f"{ANSWERS}/",
        puzzles,
        entries=entries,
        answers=answers,
        insights=insights,
        featured=featured,
    )
    return in_folder(ANSWERS, files), None
