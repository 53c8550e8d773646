"""What every page has around it."""

from collections.abc import Iterable
from typing import Any

from frogviz.families import family_of
from frogviz.puzzles.puzzle import Puzzle
from frogviz.web.embeds.player import BAR
from frogviz.web.gallery.plan import Site, files_of
from frogviz.web.page_images import PageImage
from frogviz.web.templating import rendered


def page(
    template: str,
    site: Site,
    folder: str,
    about: Iterable[Puzzle],
    card: PageImage | None = None,
    **values: Any,
) -> bytes:
    """A page in `folder`, which is empty or ends in a slash. It credits the puzzles' authors."""
    style = site.look.style
    return rendered(
        f"gallery/templates/{template}",
        style.words,
        site=site,
        folder=folder,
        root="../" if folder else "",
        card=card or site.card,
        credits=dict.fromkeys(family_of(each).wording(style.words).credit() for each in about),
        player_bar=BAR,
        files_of=files_of,
        **values,
    ).encode()
