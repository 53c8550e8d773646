"""Fingers on a phone, a frog dragged to the edge, and the arrow keys."""

import pytest
from playwright.sync_api import expect

from tests.web.engines import eventually
from tests.web.game.player import PHONE, core, write_page

BOARDS = [
    *(f"star {arms}" for arms in ("3", "4", "5", "8", "3x2", "4x3", "1 1 2", "11x2")),
    *(f"ring {pads}" for pads in (3, 4, 9, 20)),
    "stack 9",
    "gapped 12",
    "swap 3 gaps 2",
    "grid 5",
    "fore-and-aft",
    "lattice 1x4",
    "lattice 4x3",
    "graph 1-2 2-3 1-3 1-4 1-5",
    "graph 1-2 1-3 2-4 2-5 3-6 3-7",
    "graph 1-2 1-3 1-4 2-3 2-4 3-4 4-5 5-6 6-1 2-7 7-8",
]
ARROWS_FROM_EACH_PAD = """Object.fromEntries([...document.querySelectorAll("[data-place]")].map(
  (pad) => [pad.dataset.place, ["Left", "Right", "Up", "Down"].map((way) => {
    pad.focus();
    pad.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}` }));
    return document.activeElement.dataset.place;
  })]))"""
SCROLLED = "document.querySelector('.view').scrollLeft"


class Finger:
    def __init__(self, player):
        self._session = player.page.context.new_cdp_session(player.page)

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, point):
        self._at = point
        self._touch("touchStart", point)

    def slide(self, point):
        (x0, y0), (x1, y1), self._at = self._at, point, point
        for step in range(1, 5):
            self._touch("touchMove", (x0 + (x1 - x0) * step / 4, y0 + (y1 - y0) * step / 4))

    def up(self):
        self._touch("touchEnd")

    def swipe(self, start, end):
        self.down(start)
        self.slide(end)
        self.up()


@pytest.fixture
def phone(play):
    """A game whose timers move only when the test says, so that a slow machine holds no frog."""

    def open_game(name):
        player = play(name, device=PHONE)
        player.page.clock.install(time=0)
        player.page.clock.pause_at(10_000)
        return player, Finger(player)

    return open_game


def test_the_board_keeps_still_between_two_taps(phone):
    player, _ = phone("stack 12")
    for point in [player.middle(place) for place in (7, 6, 6, 4)]:
        player.page.touchscreen.tap(*point)
        player.page.clock.run_for(2000)
    assert (player.moves, player.page.evaluate(SCROLLED)) == ("7>6, 6>4", 0)


def test_the_view_waits_for_a_pause_and_then_shows_the_frogs_that_can_move(phone):
    player, _ = phone("swap 10")
    still = player.page.evaluate(SCROLLED)
    for point in [player.middle(place) for place in (12, 13, 14, 13)]:
        player.page.touchscreen.tap(*point)
        player.page.clock.run_for(500)
    assert (player.moves, player.page.evaluate(SCROLLED)) == ("GGG", still)
    player.page.clock.run_for(250)
    assert player.middle(15)[0] < 360 - 22 and player.page.evaluate(SCROLLED) > still
    player.page.touchscreen.tap(*player.middle(15))
    assert player.moves == "GGG", "this tap was aimed before the view slid"
    player.page.clock.run_for(500)
    player.page.touchscreen.tap(*player.middle(15))
    assert player.moves == "GGGG"


@pytest.mark.essential
def test_a_finger_drags_and_taps(phone):
    player, finger = phone("stack 5")
    finger.swipe(player.middle(1), player.middle(2))
    for place in 2, 4:
        player.page.touchscreen.tap(*player.middle(place))
    expect(player.part(".sequence")).to_have_value("1>2, 2>4")


@pytest.mark.parametrize(
    ("name", "start", "end", "scrolled"),
    [("stack 20", 6, 5, SCROLLED), ("lattice 14x2", 7, 5, "scrollY")],
)
def test_a_swipe_that_starts_on_a_frog_scrolls(phone, name, start, end, scrolled):
    player, finger = phone(name)
    finger.swipe(player.middle(start), player.middle(end))
    eventually(lambda: player.page.evaluate(scrolled))
    player.page.clock.run_for(1000)
    assert (player.moves, player.part(".raised").count()) == ("", 0)


def test_a_frog_that_is_held_first_is_dragged_and_the_view_goes_along(phone):
    player, finger = phone("row 9000000001000")
    finger.down(player.middle(1))
    player.page.clock.run_for(400)
    finger.slide((345, player.middle(1)[1]))
    player.page.clock.run_for(2000)
    finger.slide(player.middle(10))
    finger.up()
    expect(player.part(".sequence")).to_have_value("1>10")


def test_the_view_goes_on_while_a_mouse_rests_at_the_edge(play):
    player = play("row 9000000001", device={"viewport": PHONE["viewport"]})
    mouse, (x, y) = player.page.mouse, player.middle(1)
    mouse.move(x, y)
    mouse.down()
    mouse.move(345, y)
    expect(player.part(".more").last).to_be_hidden()
    mouse.move(*player.middle(10))
    mouse.up()
    assert player.moves == "1>10"


def assert_every_pad_is_reached_from_every_pad(name, arrows):
    assert len(arrows) >= len(core(name).board.pads)
    for start in arrows:
        reached = {start}
        for _ in arrows:
            reached |= {pad for each in reached for pad in arrows[each]}
        assert reached == set(arrows), (name, start)


def test_arrows_reach_every_pad_from_every_pad(tab, tmp_path):
    page = tab()
    for name in BOARDS:
        page.goto(write_page(tmp_path, name, answers=False)[0].as_uri())
        assert_every_pad_is_reached_from_every_pad(name, page.evaluate(ARROWS_FROM_EACH_PAD))


def test_arrows_reach_the_hub_in_other_engines(engine, host, tmp_path):
    write_page(tmp_path, "star 4")
    engine.open(host(tmp_path) + "game.html")
    engine.click("[data-place='2']")
    engine.press("ArrowDown", "Enter")
    assert engine.text(".message") == "Last move: 2 to 1."
    assert_every_pad_is_reached_from_every_pad("star 4", engine.evaluate(ARROWS_FROM_EACH_PAD))
