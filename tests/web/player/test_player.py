"""The player, as a reader uses it."""

import json
import re

import pytest

import frogviz
from frogviz.api.puzzles import resolve_subject
from frogviz.figures.options import Options
from frogviz.puzzles.story import story_of
from frogviz.style.themes import THEMES
from frogviz.web.embeds import snippets
from frogviz.web.player import player_page
from tests.support.decoding import count, pixels
from tests.web.watching import BLOG, barriers, keeps_still, moves, soon

SEEN = """(() => {
  const pond = [...document.querySelector(".pond").children].find((each) => each.clientWidth);
  const symbol = (use) => document.querySelector(use.getAttribute("xlink:href"));
  const name = (use) => symbol(use).dataset.name ?? "";
  const isSeen = (style) => style.opacity === "1" && style.display !== "none";
  const showing = (uses) => [...uses].filter((use) => isSeen(getComputedStyle(use)));
  const still = showing(pond.querySelectorAll(":scope > use"));
  const seated = still.filter((use) => /^frog/.test(name(use)));
  const x = (use) => use.x.baseVal.value || use.transform.baseVal[0].matrix.e;
  const row = Array(7).fill("_");
  for (const use of seated) row[Math.round(x(use) / 100) - 1] = name(use)[5].toUpperCase();
  const inAir = showing(pond.querySelectorAll(":scope > g > use")).length > 0;
  return [document.querySelector("output").textContent, inAir ? "in the air" : row.join("")];
})()"""
"""The counter, and the frogs that the picture of a row of seven shows."""

SMALLEST = """(() => {
  const sizes = [];
  const visit = (use, scale) => {
    const symbol = document.querySelector(use.getAttribute("xlink:href"));
    const own = use.transform.baseVal[0]?.matrix ?? { a: 1, b: 0 };
    const now = scale * Math.hypot(own.a, own.b);
    const parts = [...symbol.querySelectorAll("use")];
    if (!/^text /.test(symbol.dataset.name)) return parts.forEach((part) => visit(part, now));
    for (const glyph of parts) sizes.push(100 * now * glyph.transform.baseVal[0].matrix.a);
  };
  const pond = [...document.querySelector(".pond").children].find((each) => each.clientWidth);
  const scale = pond.getScreenCTM().a;
  for (const use of pond.querySelectorAll(":scope > use, :scope > g > use")) visit(use, scale);
  const text = [...document.querySelectorAll("h1, p, output, span, strong, footer")];
  const textSizes = text.map((each) => parseFloat(getComputedStyle(each).fontSize));
  return [Math.min(...sizes), Math.min(...textSizes)];
})()"""
"""The smallest lettering in the picture and the smallest text, in pixels."""

OVERFLOWS = """[document.documentElement, document.querySelector(".pond")].some(
  (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)"""

POSITIONS = list(frogviz.swap(3).solve().positions())


def at(move):
    return [f"Move {move} of 15", POSITIONS[move]]


def player_of(subject, view=None, **options):
    asked = Options.of(**options)
    return player_page("player.html", resolve_subject(subject, asked.style), asked, view)


@pytest.fixture
def publish(host, tmp_path):
    """Writes a player, and a post that has it in a column. Gives the folder's address."""

    def write(subject="swap 3", column="min(100vw - 32px, 720px)", edit=str, **options):
        page, frame = player_of(subject, **options)
        (tmp_path / "player.html").write_bytes(page)
        gif = {"file": "data:,", "width": 720, "height": 1, "alt": "Frogs"}
        snippet = edit(snippets.player(gif, frame, "data:,", ""))
        # Playwright and WebDriver look into an iframe, as the gallery has, more readily.
        framed = re.sub(
            "<object data(.*?>\n).*</object>", r"<iframe src\1</iframe>", snippet, flags=re.S
        )
        (tmp_path / "index.html").write_text(f'{BLOG}<div style="width:{column}">{framed}</div>')
        return host(tmp_path)

    return write


def test_it_steps_by_moves_in_firefox_and_webkit(engine, publish):
    engine.open(publish() + "player.html#0")
    for move in range(16):
        engine.wait(f"{SEEN}.join() === arguments[0].join()", at(move))
        engine.click("#next")
    engine.click("#previous")
    engine.press(*["ArrowLeft"] * 7)
    assert engine.evaluate(SEEN) == at(7)
    engine.click("[type=range]")
    engine.press("Home", "ArrowRight", "ArrowRight")
    assert engine.evaluate(SEEN) == at(2)
    engine.click("#play")
    engine.wait('document.querySelector("[type=range]").value > 3')


@pytest.mark.parametrize("name", ["swap 10", "gapped 20"])
def test_it_can_be_read_at_360_px_in_firefox_and_webkit(engine, publish, name):
    engine.open(publish(name, column="328px"))
    engine.enter("iframe")
    engine.wait('document.querySelector(".scripted") !== null')
    assert soon(lambda: is_readable(engine, 11))


def test_buttons_keys_and_the_slider_stop_on_the_solvers_positions(tab, publish):
    page = tab()
    page.goto(publish() + "player.html")
    slider, sequence = page.get_by_role("slider", name="Move"), page.locator(".moves")
    for move in range(16):
        assert page.evaluate(SEEN) == at(move)
        assert slider.get_attribute("aria-valuetext") == f"Move {move} of 15"
        assert page.get_by_text("Solved!").is_visible() == (move == 15)
        page.get_by_role("button", name="Next move").click(force=True)
    for _ in range(8):
        page.keyboard.press("ArrowLeft")
    assert page.evaluate(SEEN) == at(7) and sequence.inner_text().split() == ["G", "RR", "GGG", "R"]
    assert page.get_by_role("status").get_attribute("aria-live") == "polite"
    slider.press("ArrowRight")
    assert page.evaluate(SEEN) == at(8)
    slider.click(position={"x": slider.bounding_box()["width"] * 0.21, "y": 22})
    assert page.evaluate(SEEN) == at(3)
    page.get_by_role("button", name="Previous move").click()
    assert page.evaluate(SEEN) == at(2)


def test_while_it_plays_the_number_is_that_of_the_position_or_of_the_frog_in_the_air(
    browse, publish
):
    page = browse(publish(speed=2) + "player.html#0")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.get_by_role("button", name="Play").dispatch_event("click")
    seen = [at(0)]
    while seen[-1] != at(15):
        page.clock.run_for(40)
        now = page.evaluate(SEEN)
        # A frog that is landing is drawn lower, under no name.
        if now != seen[-1] and now[1].count("_") <= 1:
            seen.append(now)
    hops = [[[f"Move {move} of 15", "in the air"], at(move)] for move in range(1, 16)]
    assert seen[1:] == [each for hop in hops for each in hop]


def test_quick_presses_each_count_and_the_last_hop_is_played(browse, publish):
    page = browse(publish() + "player.html#0")
    for _ in range(7):
        page.keyboard.press("ArrowRight")
    assert soon(lambda: page.evaluate(SEEN) == at(7))
    page.wait_for_timeout(500)
    assert keeps_still(page.locator(".pond")) and page.evaluate(SEEN) == at(7)


def test_it_plays_by_itself_and_pauses(browse, publish):
    page = browse(publish() + "player.html")
    assert moves(page.locator(".pond"))
    assert page.get_by_role("status").get_attribute("aria-live") == "off"
    page.get_by_role("button", name="Pause").click()
    assert keeps_still(page.locator("main"))


@pytest.mark.parametrize(
    ("subject", "options"),
    [
        ("swap 10", {}),
        ("gapped 20", {}),
        ("gapped 11", {"lang": "de", "title": "Warum geht es mit elf Seerosenblättern nicht?"}),
        ("swap 3", {"with_diagram": True, "school": "Willow School"}),
        ("swap 4", {"view": "crossings", "pause": 2}),
        ("stack 6", {"pause": 2, "theme": "print"}),
        ("swap 10", {"theme": "print"}),
        ("swap 6 gaps 2 both-ways", {}),
        ("grid 5", {}),
        ("star 3x2", {}),
    ],
    ids=str,
)
def test_nothing_is_under_11_px_on_a_phone(browse, publish, subject, options):
    page = browse(publish(subject, **options), viewport={"width": 360, "height": 640})
    assert soon(lambda: is_readable(page.frames[1], 11))


def is_readable(frame, pixels):
    return min(frame.evaluate(SMALLEST)) >= pixels and not frame.evaluate(OVERFLOWS)


def without_script(snippet):
    return re.sub(' onload=".*?"', "", snippet)


def as_released(snippet):
    """The snippet of 0.3, whose height followed from the width and the window."""
    sized = re.sub(r"min\(\d+px,", "min(128cqw + 116px,", without_script(snippet))
    return f'<div style="container-type:inline-size">{sized}</div>'


@pytest.mark.parametrize("edit", [str, without_script, as_released])
@pytest.mark.parametrize(("subject", "with_diagram"), [("gapped 12", True), ("grid 5", None)])
def test_a_phone_shows_it_whole_either_way_up(browse, publish, subject, with_diagram, edit):
    page = browse(publish(subject, edit=edit, with_diagram=with_diagram))
    for width, height in (740, 360), (360, 640):
        page.set_viewport_size({"width": width, "height": height})
        page.frames[1].wait_for_function(f"innerWidth == {width - 32}")
        assert soon(lambda: is_readable(page.frames[1], 9.8))
        assert soon(lambda room=height: page.frames[1].evaluate("innerHeight") < room)


def test_a_click_on_the_picture_pauses_it_and_another_plays_on(browse, publish):
    pond = browse(publish() + "player.html").locator(".pond")
    pond.click()
    assert keeps_still(pond)
    pond.click()
    assert moves(pond)


def test_a_picture_too_wide_for_a_phone_scrolls_and_keeps_its_lettering(browse, publish):
    page = browse(publish("swap 10", with_diagram=True) + "player.html", width=360)
    assert min(page.evaluate(SMALLEST)) >= 11 and page.evaluate(OVERFLOWS)
    assert barriers(page) == []


def test_a_picture_that_scrolls_follows_the_frog(tab, publish):
    page = tab(viewport={"width": 320, "height": 640})
    page.goto(publish("swap 8", with_diagram=True) + "player.html#0")
    assert page.evaluate(OVERFLOWS)
    on_screen = """(place) => {
      const pond = [...document.querySelector(".pond").children].find((each) => each.clientWidth);
      return new DOMPoint(100 * place, 0).matrixTransform(pond.getScreenCTM()).x;
    }"""
    for jump in story_of(resolve_subject("swap 8", Options.of().style)).game.moves:
        page.keyboard.press("ArrowRight")
        assert all(10 < page.evaluate(on_screen, place) < 310 for place in jump)


@pytest.mark.parametrize("name", ["gapped 20", "swap 10"])
def test_both_layouts_keep_the_same_time(tab, publish, name):
    page = tab()
    page.goto(publish(name) + "player.html")
    lengths = "[...document.querySelectorAll('.pond > svg')].map(s => s.querySelector('[dur]'))"
    wide, narrow = page.evaluate(f"{lengths}.map(each => each.getSimpleDuration())")
    assert wide == narrow


@pytest.mark.parametrize("name", ["swap 3", "swap 10", "gapped 20"])
def test_the_diagram_and_pause_are_in_sight_together_on_a_laptop(browse, publish, name):
    page = browse(publish(name, with_diagram=True), viewport={"width": 1366, "height": 650})
    page.wait_for_timeout(300)
    frame = page.locator("iframe").bounding_box()
    pause = page.frames[1].get_by_role("button", name="Pause").bounding_box()
    assert pause["y"] + pause["height"] <= frame["y"] + frame["height"] + 1
    assert frame["height"] < 0.9 * 650
    assert not page.frames[1].evaluate(OVERFLOWS)


@pytest.mark.parametrize(
    ("light", "theme", "expected"),
    [("light", None, "pond"), ("dark", None, "dark"), ("dark", "pond", "pond")],
)
def test_it_follows_the_readers_light_unless_it_has_a_theme(tab, publish, light, theme, expected):
    page = tab(color_scheme=light)
    page.goto(publish("swap 3", view="crossings", theme=theme, title="Why?") + "player.html#15")
    image, colours = pixels(page.screenshot()), THEMES[expected]
    for colour in colours.background, colours.waterside.water, colours.left.body, colours.pad:
        assert count(image, colour) > 1000
    assert barriers(page) == []


def test_without_a_script_it_moves_counts_and_can_be_stopped(browse, publish):
    page = browse(publish(speed=2) + "player.html", java_script_enabled=False)
    assert moves(page.locator(".pond")) and moves(page.locator(".counter"))
    counter, rested = 'document.querySelector(".counter").viewBox.animVal.y / 22', set()
    while len(rested) < 5:
        move, row = page.evaluate(f"[{counter}, {SEEN}[1]]")
        if row.count("_") == 1:
            assert row == POSITIONS[move]
            rested.add(move)
    assert page.locator(".moves").inner_text() == "G RR GGG RRR GGG RR G"
    assert page.get_by_role("button").count() == 0
    page.get_by_text("Stop").click()
    assert keeps_still(page.locator("main")) and page.evaluate(SEEN)[1] == POSITIONS[0]


def test_without_a_script_it_waits_for_a_reader_who_prefers_less_motion(tab, publish):
    page = tab(java_script_enabled=False)
    page.goto(publish() + "player.html")
    assert keeps_still(page.locator("main"))
    page.get_by_text("Play", exact=True).click()
    assert moves(page.locator(".pond"))


def test_a_verdict_waits_for_the_end_and_is_text(tab, publish):
    page = tab()
    page.goto(publish("gapped 7", title="<b>Seven</b> & {more}") + "player.html")
    verdict = page.locator("p", has_text="No solution.")
    assert page.get_by_role("heading").inner_text() == "<b>Seven</b> & {more}"
    assert not verdict.is_visible()
    page.get_by_role("slider").press("End")
    assert verdict.is_visible() and barriers(page) == []


NOTES = {0: "Watch <b>green</b>", 2: "A much longer note, which needs two lines or more on a phone"}


def test_a_note_shows_with_its_move_and_shifts_nothing(tab, publish):
    page = tab(viewport={"width": 360, "height": 640})
    page.goto(publish(notes=NOTES, captions=False) + "player.html")
    slider, ponds = page.get_by_role("slider"), []
    for move in range(4):
        note = NOTES.get(move, "")
        assert page.locator(".notes").inner_text().strip() == note
        assert slider.get_attribute("aria-valuetext") == f"Move {move} of 15 {note}".strip()
        ponds.append(page.locator(".pond").bounding_box())
        slider.press("ArrowRight")
    assert ponds == ponds[:1] * 4 and barriers(page) == []


def test_a_note_is_held_for_a_slow_reader_at_any_speed():
    page, _ = player_of("swap 2", notes=NOTES, speed=4)
    take_offs = json.loads(re.search(rb'"takeOffs": (\[.*?\])', page)[1])
    assert take_offs[0] > 1500 and take_offs[2] - take_offs[1] > 4000 > take_offs[3] - take_offs[2]


def test_the_losing_move_is_named_as_it_plays(tab, publish):
    page = tab()
    page.goto(publish(frogviz.swap(3).play("R GG RR GG")) + "player.html#6")
    assert page.locator(".notes").inner_text().strip() == "This move lost the game."


def test_a_highlight_quietens_the_other_frogs(tab, publish):
    page, green = tab(), []
    for highlight in None, "frog 5":
        page.goto(publish(highlight=highlight) + f"player.html?{highlight}")
        green.append(count(pixels(page.screenshot()), THEMES["pond"].right.body))
    assert 0.25 < green[1] / green[0] < 0.5


def test_the_crossings_are_counted_in_text(tab, publish):
    page = tab()
    page.goto(publish(view="crossings") + "player.html#7")
    assert page.locator(".counts").inner_text().split() == ["4", "jumps", "3", "slides"]
    page.get_by_role("slider").press("End")
    assert "3 × 3 = 9 jumps" in page.locator(".counts").inner_text()
    assert page.locator(".verdict").inner_text() == "3 × (3 + 2) = 15 moves in all"


def test_it_opens_larger(tab, publish):
    page = tab()
    page.goto(publish(column="400px"))
    frame = page.frames[1]
    frame.get_by_role("link", name="Open larger").click()
    frame.wait_for_function("document.fullscreenElement && innerWidth > 700")


def test_where_the_full_screen_is_not_allowed_it_opens_in_a_tab_at_the_same_move(
    tab, publish, tmp_path
):
    page, address = tab(), publish()
    post = tmp_path / "index.html"
    post.write_text(post.read_text().replace("<iframe", "<iframe allow=\"fullscreen 'none'\""))
    page.goto(address)
    page.frames[1].get_by_role("slider").fill("7")
    with page.expect_popup() as opening:
        page.frames[1].get_by_role("link", name="Open larger").click()
    opening.value.wait_for_load_state()
    assert opening.value.evaluate(SEEN) == at(7)


def test_escape_tells_the_page_around_it(tab, publish):
    page = tab()
    page.goto(publish())
    page.evaluate("addEventListener('message', (event) => (window.told = event.data))")
    page.frames[1].get_by_role("slider").press("Escape")
    page.wait_for_function("window.told === 'frogviz:close'")


@pytest.mark.parametrize("subject", ["stack 1", "gapped 4", frogviz.swap(2).play("G G")], ids=str)
def test_a_game_with_no_moves_or_a_mistake_has_a_player_too(tab, publish, subject):
    page = tab()
    page.goto(publish(subject) + "player.html#9")
    assert page.locator(".ending").is_visible() and barriers(page) == []
