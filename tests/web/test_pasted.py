"""Embeds, pasted into a blog whose files are on another origin."""

import numpy as np
import pytest
from playwright.sync_api import expect

import frogviz
from tests.web.watching import BLOG, barriers, keeps_still, moves, seen, shows_frogs, soon

PICTURE = ".pond > svg:visible"


@pytest.fixture
def post(tmp_path, host):
    """Embeds a puzzle, pastes the snippet into a post, and gives the post's address."""

    def paste(name, edit=str, **options):
        made = frogviz.embed(name, tmp_path / "files", base_url=host(tmp_path / "files"), **options)
        (tmp_path / "blog").mkdir()
        (tmp_path / "blog/index.html").write_text(BLOG + edit(made.snippet), encoding="utf-8")
        return host(tmp_path / "blog")

    return paste


def player(page):
    assert soon(lambda: page.wait_for_timeout(20) or len(page.frames) == 2)
    expect(page.frames[1].locator("#play")).to_be_visible()
    return page.frames[1]


def test_pause_holds_the_frame_that_is_showing_even_offline(browse, post):
    page = browse(post("swap 2"))
    frame = player(page)
    picture = frame.locator(PICTURE)
    start = seen(picture)
    page.context.set_offline(True)
    expect(frame.locator("output")).to_contain_text("Move 2", timeout=30_000)
    frame.get_by_role("button", name="Pause").click()
    assert keeps_still(picture) and shows_frogs(picture)
    assert not np.array_equal(seen(picture), start)
    frame.get_by_role("button", name="Play").click()
    assert moves(picture)


def test_a_reader_who_prefers_stillness_can_choose_to_play(browse, post):
    frame = player(browse(post("swap 2"), reduced_motion="reduce"))
    picture = frame.locator(PICTURE)
    assert keeps_still(picture) and shows_frogs(picture)
    frame.get_by_role("button", name="Play").press("Enter")
    assert moves(picture)


@pytest.mark.essential
def test_the_slider_finds_a_moment(browse, post):
    frame = player(browse(post("swap 2"), reduced_motion="reduce"))
    start = seen(frame.locator(PICTURE))
    frame.get_by_role("slider").press("End")
    assert not np.array_equal(seen(frame.locator(PICTURE)), start)


@pytest.mark.parametrize("width", [360, 1200])
@pytest.mark.parametrize("options", [{}, {"with_diagram": True}, {"numbers": False}], ids=str)
def test_an_animation_fits_its_column_and_the_window(browse, post, width, options):
    page = browse(post("gapped 12" if "with_diagram" in options else "swap 6", **options), width)
    picture = player(page).locator(PICTURE)
    assert soon(lambda: "min" not in page.locator("object").get_attribute("style"))
    page.wait_for_timeout(200)
    box = picture.bounding_box()
    shape = int(picture.get_attribute("height")) / int(picture.get_attribute("width"))
    assert box["width"] > 300
    if "with_diagram" not in options:
        assert box["height"] == pytest.approx(box["width"] * shape, abs=45)
    expect(page.frames[1].locator("#play")).to_be_in_viewport(ratio=1)
    assert page.locator("object").bounding_box()["height"] < 800
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("style, script, link[rel=stylesheet]").count() == 0
    assert shows_frogs(picture) and barriers(page) == []


def test_a_host_that_strips_the_player_shows_the_gif(browse, post):
    page = browse(post("swap 1", lambda snippet: snippet.replace("object", "div")))
    image = page.locator("img")
    assert soon(lambda: shows_frogs(image)) and moves(image)


@pytest.mark.slow
def test_a_host_that_refused_the_players_file_shows_the_gif(browser, post, tmp_path):
    address = post("swap 1")
    (tmp_path / "files/swap-1-player.html").unlink()
    with browser.new_page() as page:
        page.goto(address)
        assert soon(lambda: shows_frogs(page.locator("img")))


def test_a_pond_with_no_frogs_would_be_noticed(browse, post):
    frame = player(browse(post("swap 2"), reduced_motion="reduce"))
    frame.evaluate("document.querySelectorAll('[data-name*=green]').forEach((e) => e.remove())")
    assert not shows_frogs(frame.locator(PICTURE))


def test_a_still_view_shows(browse, post):
    page = browse(post("swap 3", view="goal"), 360)
    assert soon(lambda: shows_frogs(page.locator("img")))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.essential
def test_the_game_is_played_in_the_post(browse, post):
    game = browse(post("swap 1", kind="game"), 360).frame_locator("iframe")
    for place in 3, 1, 2:
        game.locator(f"[data-place='{place}']:visible").click()
    expect(game.locator(".frog-game:visible")).to_have_attribute("data-state", "solved")


def test_a_pasted_animation_plays_in_other_browsers(engine, host, tmp_path):
    snippet = frogviz.embed("swap 3", tmp_path).snippet
    (tmp_path / "index.html").write_text(BLOG + snippet, encoding="utf-8")
    engine.open(host(tmp_path))
    box = engine.evaluate("document.querySelector('object').getBoundingClientRect().toJSON()")
    assert box["width"] > 600 and 300 < box["height"] < 600
    counter = "document.querySelector('object').contentDocument?.querySelector('output')"
    engine.wait(f"/Move [1-9]/.test({counter}?.textContent)")
