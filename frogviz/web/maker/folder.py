"""The files of a site's make/ folder: a page in each language, and all that the pages load."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from frogviz import limits
from frogviz.api.pictures import diagram
from frogviz.errors import BadInput
from frogviz.families import family_of
from frogviz.figures.kit import Kit
from frogviz.files.signatures import digest
from frogviz.notation import names
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.puzzle import Puzzle
from frogviz.scene.fonts import lexend
from frogviz.scene.images import LOGO_PIXELS
from frogviz.style import Style
from frogviz.style.colours import COMMON_COLOURS, read_colour
from frogviz.style.teams import TeamStyle
from frogviz.web import game
from frogviz.web.gallery import catalogue
from frogviz.web.maker import runtime
from frogviz.web.maker.menus import menus
from frogviz.web.page_images import site_icon, without_school
from frogviz.web.templating import render_template
from frogviz.words import catalogues
from frogviz.words.language import Words

_PADS, _TEAMS = range(4, 18), range(1, 7)
_USUAL_SIZE = {catalogue.SWAP: 3, catalogue.FULL: 5, catalogue.GAPPED: 12}
_COVER_SIZE = {catalogue.SWAP: 2, catalogue.FULL: 4, catalogue.GAPPED: 6}
"""The puzzle that pictures each shelf, which is small enough for a thumbnail."""
_THUMBNAIL = 300, 170
_OWN = "site"
"""The worker's folder for the site's own font and catalogue."""


def maker_files(style: Style, title: str, published: Collection[str] = ()) -> dict[str, bytes]:
    """Every file, by its path in the folder.

    `style` and `title` are the site's, and `published` has the paths of its Office files.
    """
    languages = [each.words.lang for each in _styles_by_page(style).values()]
    here, licences = Path(__file__).parent, runtime.licences()
    scripts = {file.name: file.read_bytes() for file in sorted(here.glob("scripts/*.js"))}
    large = runtime.runtime_files(languages, own_files(style))
    large["lexend.ttf"] = lexend().file.read_bytes()
    # Each large file has a folder to itself, so that a new release fetches only what it changes.
    parts = in_hashed_folder(scripts)
    for name, content in large.items():
        parts |= in_hashed_folder({name: content})
    fixed = licences | {"service-worker.js": (here / "service-worker.js").read_bytes()}
    return fixed | page_files(style, title, parts, sorted(licences), published)


def in_hashed_folder(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files at addresses that change with their contents, so that two releases never mix."""
    folder = digest(*map(str.encode, files), *files.values()).decode()
    return {f"parts/{folder}/{name}": content for name, content in files.items()}


def _styles_by_page(style: Style) -> dict[str, Style]:
    """The style of each language's page, by its file name. The site's language has the index."""
    others = [code for code in ("en", *catalogues.shipped_catalogues()) if code != style.lang]
    left, right = (
        replace(team, colour=_english_colour(team.colour, style)) for team in _teams(style)
    )
    shared = replace(style, left=left, right=right, accent=_english_colour(style.accent, style))
    return {"index.html": style} | {f"{code}.html": _in_language(shared, code) for code in others}


def _in_language(style: Style, code: str) -> Style:
    try:
        return replace(style, lang=code)
    except BadInput:
        # The teams' names start alike in that language, so they keep the site's letters.
        left, right = (
            replace(own, letter=style.words.letter(team))
            for team, own in zip(Team, _teams(style), strict=True)
        )
        return replace(style, lang=code, left=left, right=right)


def _teams(style: Style) -> list[TeamStyle]:
    """The style's left and right teams."""
    return [team for team in (style.left, style.right) if isinstance(team, TeamStyle)]


def _english_colour(colour: str | None, style: Style) -> str | None:
    """A colour under its English name, which every language reads. Only French reads "bleu"."""
    code = colour and read_colour(colour, style.language).code
    return next((name for name, common in COMMON_COLOURS.items() if common == code), colour)


def own_files(style: Style) -> dict[str, bytes]:
    """The site's own font and catalogue, which the worker needs too."""
    return {f"{_OWN}/{file.name}": file.read_bytes() for file in replace(style, logo=None).files}


def page_files(
    style: Style,
    title: str,
    parts: dict[str, bytes],
    licences: list[str],
    published: Collection[str] = (),
) -> dict[str, bytes]:
    """The pages, with their pictures and the other `parts` that they load."""
    shelves = catalogue.catalogue(_PADS, _TEAMS, boards=True, graphs=True, also=())
    shelves = {catalogue.SWAP: shelves[catalogue.SWAP]} | shelves
    usual = {shelf: members[_USUAL_SIZE.get(shelf, 0)] for shelf, members in shelves.items()}
    covers = {shelf: members[_COVER_SIZE.get(shelf, 0)] for shelf, members in shelves.items()}
    pictured = [*covers.values(), usual[catalogue.SWAP]]
    pictured += [each for shelf in shelves if not shelf.prompt for each in shelves[shelf].values()]
    styles = _styles_by_page(style)
    themes = {"light": style.coloured("pond"), "dark": style.coloured("dark")}
    pictures = dict(_thumbnails(style, pictured)) | {"icon.svg": site_icon(Kit.of(style))}
    parts = parts | in_hashed_folder(
        pictures | ({"logo.png": style.crest.png} if style.crest else {})
    )
    shared = themes | {
        "parts": {Path(url).name: {"url": url, "size": len(parts[url])} for url in parts},
        "published": [f"../{path}" for path in published],
        "shelves": shelves,
        "usual": usual,
        "covers": covers,
        "swap": catalogue.SWAP,
        "licences": {Path(name).stem: name for name in licences},
        "languages": {name: _language_label(each.words) for name, each in styles.items()},
        "swatches": COMMON_COLOURS,
        "teams": {Team.LEFT: themes["light"].left.body, Team.RIGHT: themes["light"].right.body},
    }
    own_title = "" if title == style.words.say("Frog puzzles") else title
    pages = {name: _page(name, each, own_title, shared) for name, each in styles.items()}
    release = b'<meta name="release" content="%s">\n</head>' % digest(*pages.values())
    return parts | {name: page.replace(b"</head>", release, 1) for name, page in pages.items()}


def _page(name: str, style: Style, title: str, shared: dict[str, Any]) -> bytes:
    words = style.words
    return render_template(
        "maker/templates/page.html",
        words,
        here=name,
        title=title or words.say("Frog puzzles"),
        example=names.puzzle("stack 7 toad 3"),
        style=style,
        menus=menus(words, shared["usual"].values()),
        heading_of=lambda puzzle: family_of(puzzle).wording(words).heading(),
        settings={
            "parts": shared["parts"],
            "published": shared["published"],
            "atStart": [*runtime.AT_START, *([] if words.is_english else ["babel"])],
            "folder": runtime.FOLDER,
            "site": _site_settings(style),
            "logoSizes": [(LOGO_PIXELS, LOGO_PIXELS), game.LOGO_PIXELS],
            "fileBytes": limits.TABLE_BYTES,
        },
        **shared,
    ).encode()


def _language_label(words: Words) -> tuple[str, str]:
    """A language's code, and its name for itself."""
    # Translators: the name of your own language, such as Français.
    name = words.say("English")
    return words.lang, name if words.is_english or name != "English" else words.lang


def _site_settings(style: Style) -> dict[str, Any]:
    """The keys of the site's style that the page has no field for."""
    settings: dict[str, Any] = {"lang": style.lang, "font": style.font, "accent": style.accent}
    for key, value in settings.items():
        if value and Path(value) in style.files:
            settings[key] = f"{runtime.FOLDER}/{_OWN}/{Path(value).name}"
    for side, team in zip(("left", "right"), _teams(style), strict=True):
        settings[side] = {key: value for key, value in asdict(team).items() if value}
    return {key: value for key, value in settings.items() if value}


def _thumbnails(style: Style, puzzles: list[Puzzle]) -> Iterator[tuple[str, bytes]]:
    """Each puzzle's start, by day and night. They have no words, so all languages share them."""
    for theme in "pond", "dark":
        plain = replace(without_school(style), theme=theme)
        for puzzle in puzzles:
            start = diagram(
                puzzle, view="start", style=plain, size=_THUMBNAIL, numbers=False, captions=False
            )
            yield f"{puzzle.slug}-{theme}.svg", start.to_bytes("svg")
