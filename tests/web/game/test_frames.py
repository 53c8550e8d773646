"""The game's iframe, pasted into a page on another origin, in Chromium, Firefox and WebKit."""

import re

import pytest
from playwright.sync_api import expect

from frogviz.style import Style
from frogviz.style.themes import POND
from frogviz.web.embeds import snippets
from tests.web.engines import eventually
from tests.web.game.player import Player, share_of, write_page

pytestmark = pytest.mark.slow

OVERFLOW = "document.documentElement.scrollHeight - innerHeight"
CONTROLS = "document.querySelector('.frog-game:not([hidden]) .controls')"
BLANK = f"innerHeight - {CONTROLS}.getBoundingClientRect().bottom"
RELEASED_SCRIPT = (
    "window.addEventListener('message',function(e){if(e.source==this.contentWindow)"
    "this.style.height=e.data.frogvizHeight+'px'}.bind(this));"
    "this.contentWindow.postMessage('frogviz:fit','*')"
)


@pytest.fixture
def post(tmp_path, host):
    """Publishes a game on one origin, and gives the address of a post on another."""

    def publish(*puzzles, scripts=True, theme="", **options):
        path, height = write_page(tmp_path, *puzzles, **options)
        start = {"file": "start.png", "width": 1, "height": 1, "alt": ""}
        snippet = snippets.game_frame(path.name, height, "Frogs", start, host(tmp_path))
        if not scripts:
            snippet = re.sub(r' on\w+="[^"]*"', "", snippet)
        body = f'<body style="margin:16px">{snippet}<div style="height:3000px"></div>'
        (tmp_path / "post.html").write_text(
            f"<!doctype html><style>{theme}</style>{body}", encoding="utf-8"
        )
        return host(tmp_path) + "post.html"

    return publish


def framed(tab, address, width=1100):
    page = tab(viewport={"width": width, "height": 900})
    page.goto(address)
    player = Player(page, page.frame_locator("iframe"))
    expect(player.root).to_have_attribute("data-state", "playing")
    return player, page.frames[1]


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize(
    "puzzles",
    [
        ["gapped 12"],
        ["grid 5"],
        ["swap 1", "swap 3", "swap 10"],
        ["swap 3 gaps 2 over 2 jump-any both-ways"],
    ],
)
def test_the_game_fits_its_column(tab, post, puzzles, scripts):
    player, frame = framed(tab, post(*puzzles, scripts=scripts, chosen=len(puzzles) - 1))
    for width in 1100, 600, 360, 320:
        player.page.set_viewport_size({"width": width, "height": 900})
        frame.wait_for_function(f"innerWidth == {min(760, width - 32)}")
        frame.wait_for_function(f"{OVERFLOW} <= 0 && {BLANK} < 12", timeout=5000)
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_snippet_from_the_last_release_still_fits_the_frame(tab, post, tmp_path):
    address, html = post("swap 3"), tmp_path / "post.html"
    html.write_text(re.sub('onload=".*?"', f'onload="{RELEASED_SCRIPT}"', html.read_text()))
    player, frame = framed(tab, address)
    player.unfold("moves")
    frame.wait_for_function(f"innerHeight > 700 && {OVERFLOW} <= 0", timeout=5000)


def test_a_phone_on_its_side_has_room_for_a_tall_boards_whole_frame(tab, post):
    player, frame = framed(tab, post("grid 5"))
    player.page.set_viewport_size({"width": 740, "height": 360})
    frame.wait_for_function(f"innerHeight < 360 && {OVERFLOW} <= 0", timeout=5000)


def test_the_frame_grows_with_what_is_unfolded(tab, post):
    player, frame = framed(tab, post("swap 3"))
    frame.wait_for_selector(".frog-page:not(.fills)")
    pond = player.part(".pond").bounding_box()["height"]
    player.unfold("moves")
    frame.wait_for_function(f"{OVERFLOW} <= 0")
    assert player.part(".pond").bounding_box()["height"] == pond


@pytest.mark.parametrize("scripts", [True, False])
def test_a_theme_that_frees_every_frames_height_does_not_collapse_it(tab, post, scripts):
    _, frame = framed(tab, post("swap 3", scripts=scripts, theme="iframe { height: auto }"))
    frame.wait_for_function(f"innerHeight > 300 && {OVERFLOW} <= 0 && {BLANK} < 12", timeout=5000)


@pytest.mark.parametrize("lang", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("drawer", [None, "moves"])
def test_a_narrow_frame_keeps_its_height_and_every_message_fits(tab, post, lang, drawer):
    player, frame = framed(tab, post("swap 2", "swap 3", style=Style(lang=lang)), width=320)
    frame.wait_for_selector(".frog-page:not(.fills)")
    if drawer:
        player.unfold(drawer)
    heights = set()
    refused_then_stuck, won = [1, 4, 5, 4, "hint", "reset"], ["hint", 4, 2, 1, 3, 5, 4, 2, 3]
    for action in *refused_then_stuck, *won:
        if action == "hint":
            player.hint()
        else:
            (player.press if action == "reset" else player.tap)(action)
        heights.add(frame.evaluate("document.querySelector('.frog-page').offsetHeight"))
        assert player.part(".message").evaluate("(it) => it.scrollHeight <= it.clientHeight + 1")
    assert player.state == "solved" and len(heights) == 1


def test_the_longest_messages_and_the_next_button_fit_a_narrow_frame(tab, post):
    german = Style(lang="de")
    player, _ = framed(tab, post("RGG_RG", style=german), width=320)
    player.hint()
    assert player.part(".message").evaluate("(it) => it.scrollHeight <= it.clientHeight + 1")
    player, _ = framed(tab, post("swap 1 both-ways", "swap 2 both-ways", style=german), width=320)
    player.tap(3, 1, 2)
    button, room = (player.part(part).bounding_box() for part in (".next", ".status"))
    assert button["height"] <= room["height"]


def test_a_post_reopens_on_the_size_that_its_author_chose(tab, post):
    player, _ = framed(tab, post("swap 1", "swap 2"))
    player.tap(3, 1, 2)
    player.part(".next").click()
    player.tap(4)
    player.page.reload()
    expect(player.root).to_have_attribute("data-state", "solved")
    player.part(".next").click()
    assert player.moves == "G"


@pytest.mark.parametrize("start", ["[data-place='5']", "[data-do=hint]"])
@pytest.mark.parametrize(("name", "scrolls"), [("stack 5", True), ("lattice 3x3", False)])
def test_down_scrolls_the_post_unless_the_board_has_a_use_for_it(tab, post, name, scrolls, start):
    player, _ = framed(tab, post(name))
    player.part(start).click()
    for key in "Down", "Right", "Down":
        player.page.keyboard.press(f"Arrow{key}")
    player.page.wait_for_timeout(500)
    assert (player.page.evaluate("scrollY") > 0) == scrolls


def test_a_frame_with_no_storage_of_its_own_still_plays_and_hints(tab, post, tmp_path):
    address, html = post("stack 5"), tmp_path / "post.html"
    html.write_text(html.read_text().replace("<iframe", '<iframe sandbox="allow-scripts"'))
    player, _ = framed(tab, address)
    player.tap(3, 2)
    assert player.hint().startswith("Try")


def test_in_other_engines(engine, post, host, tmp_path):
    address = post("stack 7")
    engine.open(host(tmp_path) + "game.html")
    assert share_of(engine.screenshot(), POND.plain.body) > 0.005
    engine.drag('[data-place="7"]', '[data-place="6"]')
    engine.reload()
    assert engine.text(".counter") == "Moves: 1"
    for _ in range(5):
        engine.click("[data-do=hint]")
        hint = eventually(lambda: engine.text("[data-tone=hint] .message"))
        for place in re.findall(r"\d", hint):
            engine.click(f'[data-place="{place}"]')
    assert engine.text(".message") == "Solved in 6 moves! Now try it without hints."

    engine.open(address)
    engine.enter("iframe")
    eventually(lambda: engine.text(".frog-page:not(.fills)"))
    engine.wait(f"{OVERFLOW} <= 0 && {BLANK} < 12")


def test_a_narrow_post_in_other_engines(engine, post):
    engine.open(post("swap 1", "swap 2", theme="iframe { height: auto } body { width: 288px }"))
    engine.enter("iframe")
    eventually(lambda: engine.text(".frog-page:not(.fills)"))
    engine.wait(f"innerWidth == 288 && {OVERFLOW} <= 0 && {BLANK} < 12")
    heights = set()
    for place in 2, 3, 1, 2:
        engine.click(f"[data-place='{place}']")
        heights.add(engine.evaluate("document.querySelector('.frog-page').offsetHeight"))
    engine.click(".next")
    assert len(heights) == 1
    engine.leave()
    engine.reload()
    engine.enter("iframe")
    eventually(lambda: engine.text(".frog-page.live"))
    assert engine.evaluate("document.querySelector('select').value") == "swap-1"
    engine.click("[data-place='1']")
    engine.press("ArrowDown")
    engine.leave()
    engine.wait("scrollY > 0")
