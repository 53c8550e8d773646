"""The gallery's pages, in Chromium."""

import re
from contextlib import suppress
from urllib.parse import unquote, urlparse
from urllib.request import url2pathname

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

import frogviz
from frogviz.style.shades import code_of, contrast
from tests.web.watching import BLOG, barriers, keeps_still, moves, seen, shows_frogs, soon, unfold

TITLE = '<script>&"'
SCHOOL = "<b>Gemeinschaftsgrundschule am Weiher</b>"
PAGES = ["", "answers/", "swap-2/", "gapped-4/", "stack-20/", "swap-10/", "grid-3/"]
SPOILERS = re.compile(r"(?i)impossible|solvable|no solution|stuck|solved in|12-2-21|G RR")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "sub path" / "frogs (new)"
    also = ["stack 20", "grid 3", "star 3"]
    frogviz.gallery(
        folder, pads=[4, 7], teams=[2, 10], boards=False, graphs=False, also=also, title=TITLE
    )
    return folder


@pytest.fixture(scope="module", params=["de", "es"])
def school_site(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("school")
    Image.new("RGB", (90, 60), (200, 0, 200)).save(folder / "crest.png")
    style = frogviz.Style(
        lang=request.param, school=SCHOOL, logo=folder / "crest.png", colours="blue,gold"
    )
    frogviz.gallery(folder / request.param, pads=[6], teams=[2], boards=False, style=style)
    return folder / request.param


@pytest.fixture
def published(site, host):
    return host(site.parents[1]) + "sub%20path/frogs%20(new)/"


@pytest.mark.parametrize(
    ("folder", "width", "scheme"),
    [(folder, 360, "dark") for folder in PAGES] + [(folder, 1200, "light") for folder in PAGES[:3]],
)
def test_pages_are_accessible_and_nothing_is_cut_off(browse, site, folder, width, scheme):
    page = browse(site / folder / "index.html", width, color_scheme=scheme, reduced_motion="reduce")
    unfold(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    tables = page.locator(".solution table, .insight table").all()
    assert all(
        table.evaluate("(table) => table.offsetWidth <= table.parentElement.clientWidth")
        for table in tables
    )
    assert barriers(page) == []


@pytest.mark.parametrize("width", [360, 1200])
def test_the_index_opens_with_frogs_moving(browse, site, width):
    page = browse(site / "index.html", width)
    hero = page.locator(".hero .pond")
    assert hero.bounding_box()["y"] + hero.bounding_box()["height"] < 800
    assert soon(lambda: shows_frogs(hero)) and moves(hero)


@pytest.mark.parametrize("has_script", [True, False])
def test_any_ponds_button_pauses_them_all(browse, site, has_script):
    page = browse(site / "index.html", java_script_enabled=has_script)
    ponds = page.locator(".pond").all()
    assert len(ponds) == 4 and moves(ponds[3])
    ponds[3].locator("label").click()
    expect(ponds[3]).to_be_in_viewport()
    assert all(soon(lambda pond=pond: shows_frogs(pond)) and keeps_still(pond) for pond in ponds)
    page.get_by_role("checkbox", name="Pause all the animations").press("Space")
    assert moves(ponds[0])


@pytest.mark.parametrize("has_script", [True, False])
def test_the_index_waits_for_a_reader_who_prefers_stillness(browse, site, has_script):
    page = browse(site / "index.html", java_script_enabled=has_script, reduced_motion="reduce")
    hero = page.locator(".hero .pond")
    assert soon(lambda: shows_frogs(hero)) and keeps_still(hero) and keeps_still(hero)


def test_a_pupil_finds_a_puzzle_wins_and_goes_on(browse, published):
    page = browse(published, 360)
    page.locator(".masthead").get_by_role("link", name="Swap").click()
    page.locator("#swap").get_by_role("link", name="Swap 2 against 2").click()
    assert shows_frogs(page.locator(".frog-game"))
    for move in frogviz.swap(2).solve().moves:
        page.click(f"[data-place='{move.source}']")
    expect(page.locator("a.next small")).to_have_css("color", "rgb(255, 255, 255)")
    page.click("a.next")
    expect(page.locator("h1")).to_have_text("Swap 10 against 10")


@pytest.mark.parametrize("folder", ["", "swap-2/", "gapped-4/", "gapped-7/"])
def test_nothing_is_given_away_before_a_pupil_asks(browse, site, folder):
    page = browse(site / folder / "index.html")
    page.evaluate("document.querySelector('#share')?.setAttribute('open', '')")
    page.evaluate("document.querySelectorAll('#answer, #answer-files').forEach((e) => e.remove())")
    told = [frame.locator("body").aria_snapshot() for frame in page.frames]
    assert not SPOILERS.search(" ".join([*told, page.inner_html("head")]))


def test_an_impossible_row_says_why(browse, site):
    page = browse(site / "gapped-7/index.html", java_script_enabled=False)
    page.click("#answer > summary")
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"No solution\. .* 1 and 7"))
    assert soon(lambda: shows_frogs(page.locator(".why img")))
    assert (site / "gapped-7/gapped-7-why.png").exists()
    headings = page.locator("#answer h2").all_inner_texts()
    assert headings == ["A failed attempt", "The failed attempt, move by move"]


@pytest.mark.parametrize("folder", ["", "gapped-7/", "answers/"])
def test_the_gapped_rows_answer_is_one_link_away(browse, site, folder):
    page = browse(site / folder / "index.html", reduced_motion="reduce")
    page.evaluate("document.querySelector('#answer')?.setAttribute('open', '')")
    link = page.get_by_role("link", name=re.compile("[Ww]hich (gapped )?rows can be gathered"))
    if folder == "answers/":
        expect(link).to_be_in_viewport()
    link.click()
    expect(page.get_by_text("Impossible, by the length of the row: 4 and 7")).to_be_in_viewport()


def test_every_move_is_shown_and_printed(browse, site):
    page = browse(f"{(site / 'swap-10/index.html').as_uri()}#answer", reduced_motion="reduce")
    table, fold = (page.locator(each).bounding_box() for each in ("#answer table", "#answer"))
    assert table["y"] + table["height"] <= fold["y"] + fold["height"]
    printed = "".join(each.get_textpage().get_text_range() for each in PdfDocument(page.pdf()))
    assert re.search(r"120\s+G{10}_R{10}", printed)


@pytest.mark.parametrize("width", [360, 1200])
def test_a_teachers_files_are_together_and_play_no_answer(browse, tmp_path, width):
    frogviz.gallery(tmp_path, pads=[], teams=[2], boards=False, handouts=True)
    page = browse(tmp_path / "swap-2/index.html", width)
    link = page.get_by_role("link", name="For teachers")
    expect(link).to_be_in_viewport()
    link.click()
    for ending in "worksheet.pdf", "worksheet-key.pdf", "slides.pptx", "slides.pdf":
        expect(page.locator(f"#teachers [href='swap-2-{ending}']")).to_be_in_viewport()
    assert page.locator("details[open], iframe:visible").count() == 0
    assert barriers(page) == []


@pytest.mark.parametrize("name", ["stack 7", "swap 2", "grid 3", "star 3"])
def test_an_answers_moves_and_its_table_are_read_back(browse, site, name):
    puzzle = frogviz.puzzle(name)
    page = browse(site / puzzle.slug / "index.html")
    page.click("#answer > summary")
    line, table = (puzzle.play(page.inner_text(f"#answer {part}")) for part in (".moves", "table"))
    assert line.status == "solved" and table.moves == line.moves


def test_the_answers_page_is_marked_and_has_every_picture(browse, site):
    page = browse(site / "index.html")
    page.locator(".masthead").get_by_role("link", name="Answers").click()
    expect(page.locator(".warning")).to_be_in_viewport()
    expect(page.locator(".wall .zoom img")).to_have_count(9)
    expect(page.locator(".wall .watch")).to_have_count(8)  # No frog can move in gapped 4.
    tile = page.locator("#swap .wall iframe").first
    tile.scroll_into_view_if_needed()
    assert soon(lambda: shows_frogs(tile))
    page.click("#more .watch >> nth=-1")
    assert soon(lambda: shows_frogs(page.locator("dialog"))) and moves(page.locator("dialog"))
    cells = page.locator("#swap tbody tr").first.locator("th, td")
    assert cells.all_inner_texts() == ["2", "8", "4", "4", "12-2-21"]
    assert "12-2-21 means" in page.inner_text("#swaps")


def test_every_picture_on_the_wall_has_a_download_and_a_snippet(browse, published):
    page = browse(f"{published}answers/", reduced_motion="reduce")
    insights = page.locator(".insight").all()
    assert len(insights) == 5
    for insight in insights:
        insight.locator("summary").click()
        drawn = insight.locator("img").evaluate("(image) => image.src")
        with page.expect_download() as download:
            insight.get_by_role("link", name="PNG").click()
        assert download.value.url == drawn.replace(".svg", ".png")
        assert Image.open(download.value.path()).width > 300
        address = re.search('src="(.*?)"', insight.get_by_label("HTML").input_value())[1]
        assert unquote(address) == unquote(drawn)
    assert page.locator(".wall .files").count() == page.locator(".wall .zoom").count()
    page.click("#swap .files")
    expect(page.locator("[href='swap-2.png']")).to_be_in_viewport()
    expect(page.get_by_label("Markdown")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_focus_on_a_walls_picture_can_be_seen(browse, site, scheme):
    page = browse(site / "answers/index.html", color_scheme=scheme, reduced_motion="reduce")
    unfold(page)
    tile = page.locator(".wall li:has(.zoom)").first
    before = seen(tile)
    page.keyboard.press("Tab")
    tile.locator(".zoom").focus()
    after = seen(tile)
    changed = np.abs(after - before).max(axis=-1) > 0
    pairs = zip(before[changed], after[changed], strict=True)
    ring = sum(contrast(code_of(one), code_of(other)) >= 3 for one, other in pairs)
    assert ring > 2 * 4 * tile.locator("img").bounding_box()["width"]


@pytest.mark.parametrize("opener", ["#swap .wall .zoom", "#swap .wall .watch"])
def test_back_closes_the_viewer_and_closing_it_leaves_no_step_behind(browse, published, opener):
    page = browse(published, reduced_motion="reduce")
    page.locator(".masthead").get_by_role("link", name="Answers").click()
    page.click(opener)
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator(opener).first).to_be_in_viewport()
    page.click(opener)
    page.get_by_role("button", name="Close").click()
    page.wait_for_function("history.state === null")
    page.go_back()
    expect(page.locator(".hero")).to_be_visible()


@pytest.mark.parametrize("folder", ["", "answers/", "gapped-7/", "swap-2/"])
def test_no_diagram_glares_in_dark_mode(browse, site, folder):
    page = browse(site / folder / "index.html", color_scheme="dark", reduced_motion="reduce")
    unfold(page)
    pictures = page.locator(".zoom img, .prints img").all()
    assert pictures and all(np.median(seen(picture)) < 80 for picture in pictures)
    if folder:
        page.click("a.zoom")
        assert soon(lambda: np.median(seen(page.locator("dialog img"))) < 80)


def test_the_moving_crossings_can_be_pasted_into_a_blog(browse, published):
    page = browse(f"{published}answers/")
    page.click("#crossings summary")
    snippet = page.locator("#crossings").get_by_label("Animation").input_value()
    page.set_content(snippet)
    frame = page.locator("figure")
    assert "answers/crossings-player.html" in snippet
    assert soon(lambda: shows_frogs(frame)) and moves(frame)


@pytest.mark.parametrize(("answers", "offer"), [(True, "key and slides"), (False, "a worksheet,")])
def test_the_front_page_offers_the_handouts_that_there_are(browse, site, tmp_path, answers, offer):
    assert "ready to download" not in (site / "index.html").read_text("utf-8")
    frogviz.gallery(tmp_path, pads=[], teams=[1], boards=False, handouts=True, answers=answers)
    page = browse(tmp_path / "index.html", reduced_motion="reduce")
    expect(page.get_by_text("ready to download")).to_contain_text(offer)
    page.get_by_role("link", name="Get the first lesson").click()
    expect(page.locator("[href='swap-1-worksheet.pdf']")).to_be_in_viewport()


def test_escape_closes_watch_from_inside_the_player(browse, site):
    page = browse(site / "answers/index.html", reduced_motion="reduce")
    page.click("#swap .wall .watch")
    page.frame_locator("dialog iframe").get_by_role("button", name="Play").click()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#swap .wall .watch").first).to_be_focused()


@pytest.mark.parametrize(("slug", "edge"), [("swap-10", "foot"), ("grid-3", "top")])
def test_zoom_opens_where_the_game_begins(browse, site, slug, edge):
    page = browse(site / slug / "index.html", viewport={"width": 360, "height": 400})
    page.click("#answer > summary")
    page.click("a.zoom")
    image, frame = (page.locator(each).bounding_box() for each in ("dialog img", "dialog > div"))
    hidden = {"top": frame["y"] - image["y"]}
    hidden["foot"] = image["height"] - frame["height"] - hidden["top"]
    assert abs(hidden.pop(edge)) < 1 and hidden.popitem()[1] > 20 and image["x"] >= 0


def test_the_site_works_in_other_browsers(engine, published):
    engine.open(published)
    assert engine.evaluate("document.fonts.load('1em Lexend').then((fonts) => fonts.length)") == 1
    showing = (
        "[...document.querySelectorAll('.pond img')].filter((e) => e.offsetWidth).map((e) => e.src)"
    )
    before = engine.evaluate(showing)
    engine.click(".hero label")
    assert len(before) == 4 and engine.evaluate(showing) == [
        each.replace("moving", "still") for each in before
    ]
    engine.open(f"{published}answers/")
    assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth")
    engine.click("#swap .watch")
    engine.enter("dialog iframe")
    engine.click("#play")
    with suppress(
        AssertionError
    ):  # Firefox's driver objects that the frame went before the key rose.
        engine.press("Escape")
    engine.leave()
    engine.wait("!document.querySelector('dialog').open")
    engine.click("#swap .files")
    engine.wait("document.querySelector('#answer-files')?.open")
    assert "http://127.0.0.1" in engine.evaluate("document.querySelector('textarea').value")


def test_a_large_diagram_opens_and_zooms_on_a_phone(browse, site):
    page = browse(site / "swap-10/index.html", 360)
    page.click("#answer > summary")
    page.click("a.zoom")
    image = page.locator("dialog img")
    opened = image.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert 720 < opened < image.bounding_box()["width"]
    assert soon(lambda: shows_frogs(page.locator("dialog")))
    page.get_by_role("button", name="Show it all").click()
    assert image.bounding_box()["width"] <= 360
    page.keyboard.press("Escape")
    expect(page.locator("a.zoom")).to_be_focused()


def test_copied_snippets_work_on_another_site(browse, published, host, tmp_path):
    page = browse(f"{published}swap-2/")
    unfold(page)
    copied = {}
    for snippet in page.locator(".snippet").all():
        snippet.locator("button").click()
        expect(snippet.locator("button")).to_have_text("Copied")
        copied[snippet.locator("label").inner_text()] = page.evaluate(
            "navigator.clipboard.readText()"
        )
    expect(snippet.locator("button")).to_have_text("Copy")
    (markdown,) = (text for text in copied.values() if text.startswith("!["))
    assert page.request.get(re.fullmatch(r"!\[.*\]\(([^()]*)\)", markdown)[1]).ok
    pasted = "".join(text for text in copied.values() if text != markdown)
    (tmp_path / "index.html").write_text(BLOG + pasted, encoding="utf-8")
    shown = browse(host(tmp_path)).locator("main > *:not(h1)").all()
    assert len(shown) == 4
    for element in shown:
        assert soon(lambda element=element: shows_frogs(element))


def test_a_game_downloads_under_its_own_name(browse, published):
    page = browse(f"{published}swap-2/")
    with page.expect_download() as download:
        page.click("a[href='game.html']")
    assert download.value.suggested_filename == "swap-2-game.html"


@pytest.mark.parametrize("folder", ["", "swap-2/", "answers/"])
def test_every_control_has_a_focus_ring(browse, site, folder):
    page = browse(site / folder / "index.html", reduced_motion="reduce")
    unfold(page)
    page.keyboard.press("Tab")
    ringless = page.evaluate(
        """() => [...document.querySelectorAll("a, button, summary, textarea, [tabindex='0']")]
          .filter((each) => {
            each.focus();
            return each.matches(":focus") && getComputedStyle(each).outlineStyle === "none";
          })
          .map((each) => each.outerHTML)"""
    )
    assert ringless == []


def test_no_link_is_broken_and_the_title_stays_text(browse, site):
    page = browse(site / "index.html", reduced_motion="reduce")
    assert page.title() == page.inner_text("h1") == TITLE
    for path in site.rglob("index.html"):
        page.goto(path.as_uri())
        links = page.evaluate(
            "[...document.querySelectorAll('[href]:not(use), [src]')].map((e) => e.href || e.src)"
        )
        assert page.title().endswith(TITLE) and len(links) > 5
        for link in map(urlparse, links):
            target = (site / url2pathname(link.path)).read_bytes()
            assert not link.fragment or f'id="{link.fragment}"'.encode() in target


@pytest.mark.parametrize("folder", ["", "swap-2/", "answers/"])
def test_a_school_has_its_own_site_in_its_own_language(browse, school_site, folder):
    page = browse(school_site / folder / "index.html", 320, reduced_motion="reduce")
    unfold(page)
    assert page.get_attribute("html", "lang") == school_site.name
    expect(page.locator(".brand small")).to_have_text(SCHOOL)
    assert (seen(page.locator(".logo")) == (200, 0, 200)).all(axis=-1).mean() > 0.8
    assert not re.search(r"\b(the|and|Show|Answers)\b", page.inner_text("body"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize(("theme", "scheme"), [("dark", "light"), ("pond", "dark")])
def test_a_theme_can_be_read_in_the_other_light(browse, tmp_path, theme, scheme):
    frogviz.gallery(tmp_path, pads=[], teams=[1], boards=False, answers=False, theme=theme)
    assert barriers(browse(tmp_path / "swap-1/index.html", color_scheme=scheme)) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("accent", "channel"), [("#FFFF70", 2), ("#000030", 2), ("maroon", 0)])
def test_the_accent_colours_the_site_and_can_be_read(browse, tmp_path, accent, channel, scheme):
    """`channel` is the one of red, green and blue that sets the accent's hue apart."""
    frogviz.gallery(tmp_path, pads=[4], teams=[], boards=False, accent=accent)
    for folder in "", "gapped-4/", "answers/":
        page = browse(
            tmp_path / folder / "index.html", color_scheme=scheme, reduced_motion="reduce"
        )
        unfold(page)
        assert barriers(page) == []
    colour = page.evaluate("getComputedStyle(document.querySelector('h1')).color")
    values = np.array(re.findall("[0-9]+", colour), int)
    assert np.abs(values - np.median(values)).argmax() == channel
