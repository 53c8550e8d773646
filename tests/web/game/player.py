"""Making game pages, and playing them as a pupil does."""

import io

import numpy as np
from PIL import Image, ImageColor
from playwright.sync_api import expect

from frogviz.notation import names
from frogviz.style import Style
from frogviz.web.game import game_page
from frogviz.web.game.playable import prepare_games
from frogviz.web.templating import join_modules

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def core(name):
    return names.puzzle(name) if isinstance(name, str) else name


def from_zero(moves):
    """Moves as the scripts count them."""
    return [[source - 1, target - 1] for source, target in moves]


def with_modules(name, function):
    """The script that gives `function(data, argument)`, with the game's modules in scope."""
    data = prepare_games([core(name)], Style(theme="pond"), answers=True).games[0].json
    modules = join_modules("game/scripts/adviser.js") + join_modules("game/scripts/words.js")
    return f"((argument) => {{ {modules} return ({function})({data}, argument) }})"


def write_page(folder, *puzzles, style=None, answers=True, **options):
    games = prepare_games([core(name) for name in puzzles], style or Style(), answers=answers)
    made = game_page(games, **options)
    path = folder / "game.html"
    path.write_bytes(made.content)
    return path, made.height


def share_of(png, colour):
    """How much of a picture is exactly this colour."""
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
    return (pixels == ImageColor.getrgb(colour)).all(axis=2).mean()


class Player:
    def __init__(self, page, frame=None):
        self.page = page
        self.root = (frame or page).locator(".frog-game:not([hidden])")

    def part(self, selector):
        return self.root.locator(selector)

    def pad(self, place):
        return self.part(f"[data-place='{place}']")

    def middle(self, place):
        box = self.pad(place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *places):
        for place in places:
            self.pad(place).click()

    def drag(self, source, target):
        mouse = self.page.mouse
        mouse.move(*self.middle(source))
        mouse.down()
        mouse.move(*self.middle(target), steps=4)
        mouse.up()

    def unfold(self, drawer):
        tab = self.part(f"[aria-controls$='-{drawer}']")
        if tab.get_attribute("aria-expanded") == "false":
            tab.click()

    def press(self, *actions):
        drawers = {"play": "solution", "step": "solution", "copy": "moves", "share": "moves"}
        for action in actions:
            if action in drawers:
                self.unfold(drawers[action])
            self.part(f"[data-do={action}]").click()

    def hint(self):
        self.press("hint")
        expect(self.part(".status")).not_to_have_attribute("data-tone", "thinking", timeout=60_000)
        return self.message

    def copied(self, action):
        self.press(action)
        expect(self.part(f"[data-do={action}]")).to_have_text("Copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def shows(self, place, colour):
        """Whether a good part of a pad's square is painted in a colour."""
        return share_of(self.pad(place).screenshot(), colour) > 0.08

    @property
    def message(self):
        return self.part(".message").text_content()

    @property
    def written(self):
        """The moves, with any note about help."""
        return self.part(".sequence").input_value()

    @property
    def moves(self):
        return self.written.split(" # ")[0]

    @property
    def marks(self):
        """The notes of help in the table, from the start's on."""
        self.unfold("moves")
        return self.part("tbody td:last-child").all_inner_texts()

    @property
    def state(self):
        return self.root.get_attribute("data-state")
