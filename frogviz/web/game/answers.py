"""Finds and removes the answers in a game page that was written earlier."""

import re

_GAME = re.compile(
    rb'<div class="frog-game" data-puzzle="(?P<slug>[^"]+)"(?P<hidden> hidden)?>'
    rb".*?(?P<data><script .*?</script>)\s*</div>\s*",
    re.DOTALL,
)


def solved_slugs(page: bytes) -> set[str]:
    """The puzzles whose solution or verdict a page holds, those in its size menu included."""
    games = _GAME.finditer(page)
    return {game["slug"].decode() for game in games if b'"answers":null' not in game["data"]}


def without_size(page: bytes, slug: str) -> bytes | None:
    """A page with one puzzle taken out of its size menu, or None if the page opens on it."""
    name = re.escape(slug.encode())
    for game in _GAME.finditer(page):
        if game["slug"].decode() == slug:
            if not game["hidden"]:
                return None
            offers = rb'<option value="%s".*?</option>|<button [^>]*data-size="%s".*?</button>'
            return re.sub(offers % (name, name), b"", page.replace(game[0], b""))
    return page
