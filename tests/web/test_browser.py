"""The site, the game and embeds, in real Chromium."""

import io
import random
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlparse
from urllib.request import url2pathname

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

import frogviz
from tests.support.decoding import difference, frames, pixels

TITLE = '<script>&"'
EXTRAS = [
    "stack 20",
    "gapped 12",
    "stack 7 target 3 top 5",
    "row 20112 top 1",
    "swap 10",
    "swap 1 3 first red",
    "grid 3",
    "fore-and-aft",
]
PAGES = [
    "index.html",
    "swap-2/index.html",
    "gapped-4/index.html",
    "stack-20/index.html",
    "grid-3/index.html",
    "swap-10/game.html",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "sub path" / "frogs"
    frogviz.gallery(folder, pads=[4, 7], teams=[2], boards=False, also=EXTRAS, title=TITLE)
    return folder


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module", params=["file", "http"])
def base(request, site):
    if request.param == "file":
        yield site.as_uri() + "/"
        return
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(QuietHandler, directory=site.parents[1])
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub%20path/frogs/"
        server.shutdown()


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test on any error or any request that leaves the site."""
    problems, contexts = [], []

    def open_page(address, width=1100, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        home = address[: address.find("/frogs/") + 7] if "/frogs/" in address else "file:"
        page.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        page.on("pageerror", problems.append)
        page.on(
            "request", lambda request: request.url.startswith(home) or problems.append(request.url)
        )
        page.on(
            "response", lambda response: response.status >= 400 and problems.append(response.url)
        )
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


def by_mouse(page, place):
    page.click(f"[data-place='{place}']")


def by_keyboard(page, place):
    focused = "document.activeElement.dataset.place"
    while not page.evaluate(focused):
        page.keyboard.press("Tab")
    while (at := int(page.evaluate(focused))) != place:
        page.keyboard.press("ArrowRight" if at < place else "ArrowLeft")
    page.keyboard.press("Enter")


def play(page, moves, pick=by_mouse):
    for source, target in moves:
        pick(page, source)
        if page.locator(".landing").count():
            pick(page, target)


def message(page):
    return page.get_by_role("status")


@pytest.mark.parametrize("pick", [by_mouse, by_keyboard])
@pytest.mark.parametrize("name", ["swap 2", "stack 20", "stack 7 target 3 top 5", "grid 3"])
def test_winning(visit, base, name, pick):
    game = frogviz.puzzle(name).solve()
    page = visit(f"{base}{game.puzzle.slug}/index.html", 360 if pick is by_mouse else 1100)
    play(page, game.moves, pick)
    expect(message(page)).to_have_text(f"Solved in {len(game.moves)} moves!")
    assert game.puzzle.play(page.input_value(".sequence")).moves == game.moves
    assert page.locator(".history tbody tr").count() == len(game.moves) + 1


def test_getting_stuck_and_undoing(visit, base):
    page = visit(f"{base}swap-2/index.html")
    play(page, [(4, 3), (5, 4)])
    expect(message(page)).to_contain_text("Stuck")
    page.click("text=Hint")
    expect(message(page)).to_contain_text("Go back to move 1")
    page.click("[data-do=undo]")
    page.click("[data-do=hint]")
    expect(message(page)).to_have_text("Try 2 to 4.")
    page.click("[data-do=reset]")
    expect(page.locator(".counter")).to_have_text("Moves: 0")


def test_playing_pausing_and_stepping_the_solution(visit, site):
    page = visit((site / "swap-2/index.html").as_uri())
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.click("[data-do=play]")
    page.clock.run_for(1700)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(5000)
    expect(page.locator(".sequence")).to_have_value("G RR")
    page.click("[data-do=step]")
    expect(page.locator(".sequence")).to_have_value("G RR G")
    page.click("[data-do=play]")
    page.clock.run_for(9000)
    expect(message(page)).to_have_text("Solved in 8 moves!")


PRESS = """(selectors) => {
  for (const selector of selectors) document.querySelector(selector)?.click();
  const text = (selector) => document.querySelector(selector).textContent;
  const last = text(".history tr:last-child td:nth-child(2)");
  return [last, document.querySelector(".game").dataset.state, text(".message")];
}"""


@pytest.mark.parametrize("name", [*EXTRAS, "gapped 7"])
def test_random_games_agree_with_python_and_hints_are_never_wrong(visit, site, name):
    puzzle, chance = frogviz.puzzle(name), random.Random(name)
    page = visit((site / puzzle.slug / "game.html").as_uri())

    def press(*selectors):
        return page.evaluate(PRESS, selectors)

    def winnable(moves):
        return frogviz.review(puzzle.play(moves)).winnable

    for _ in range(6):
        press("[data-do=reset]")
        moves, position = [], puzzle.start
        while legal := list(puzzle.moves(position)):
            stuck_frogs = set(range(1, len(position) + 1)) - {move.source for move in legal}
            assert press(*(f"[data-place='{place}']" for place in stuck_frogs))[0] == puzzle.write(
                position
            )
            moves.append(move := chance.choice(legal))
            position, status = puzzle.after(position, move), puzzle.play(moves).status
            shown, state, _ = press(
                f"[data-place='{move.source}']", f".landing[data-place='{move.target}']"
            )
            assert (shown, state) == (
                puzzle.write(position),
                status.replace("unfinished", "playing"),
            )
            hint = press("[data-do=hint]")[2]
            numbers = [int(word.strip(".,")) for word in hint.split() if word[0].isdigit()]
            if hint.startswith("Try"):
                assert (
                    winnable([*moves, tuple(numbers)])
                    and not puzzle.play([*moves, tuple(numbers)]).mistake
                )
                press(
                    "[data-do=undo]",
                    f"[data-place='{move.source}']",
                    f".landing[data-place='{move.target}']",
                )
            elif "Go back" in hint:
                assert winnable(moves[: sum(numbers)])
                assert "cannot" not in hint or not winnable(moves)
            else:
                assert status == "solved" or (
                    hint == "This puzzle has no solution." and not puzzle.solve()
                )


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1200, "light")])
@pytest.mark.parametrize("path", PAGES)
def test_pages_are_accessible_and_fit(visit, base, path, width, scheme):
    page = visit(base + path, width, color_scheme=scheme)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    page.evaluate(
        "Promise.all([...document.images].map((image) => ((image.loading = 'eager'),"
        " image.decode())))"
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert [
        each["id"] for each in Axe().run(page, options={"preload": False}).response["violations"]
    ] == []


def test_no_link_is_broken_and_the_title_stays_text(visit, site):
    page = visit((site / "index.html").as_uri())
    assert page.title() == page.inner_text("h1") == TITLE
    for path in site.rglob("index.html"):
        page.goto(path.as_uri())
        links = page.evaluate(
            "[...document.querySelectorAll('[href]:not(use), [src]')].map((e) => e.href || e.src)"
        )
        assert page.title().endswith(TITLE) and len(links) > 5
        assert all((site / url2pathname(urlparse(link).path)).is_file() for link in links)


def test_answers_are_folded_away(visit, site):
    page = visit((site / "index.html").as_uri())
    shown = page.inner_text("body") + page.inner_html(".cards >> nth=1")
    assert not any(
        word in shown.lower() for word in ("impossible", "solvable", "solution", "12-2-21")
    )
    assert page.text_content("#rows tbody tr >> nth=1") == "7SolvableImpossible"
    assert page.text_content("#teams tbody tr") == "2 a side84412-2-21"
    page.goto((site / "gapped-7/index.html").as_uri())
    assert "No solution" not in page.inner_text("body")


def test_without_javascript(visit, site):
    page = visit((site / "swap-2/index.html").as_uri(), java_script_enabled=False)
    expect(page.locator(".pond > img")).to_be_visible()
    expect(page.locator(".controls")).to_be_hidden()
    page.click("text=Show the answer")
    expect(page.locator(".moves")).to_have_text("Moves: G RR GG RR G")
    expect(page.locator(".diagram")).to_be_visible()


def test_a_base_url_makes_snippets_and_previews_absolute(visit, tmp_path):
    built = frogviz.gallery(
        tmp_path, pads=[], teams=[1], boards=False, base_url="https://example.org/a"
    )
    page = visit((built.home.parent / "swap-1/index.html").as_uri())
    assert (
        page.get_attribute("[property='og:image']", "content")
        == "https://example.org/a/swap-1/swap-1-card.png"
    )
    assert page.input_value("#snippet-2").endswith("(https://example.org/a/swap-1/swap-1.gif)")


@pytest.fixture
def post(tmp_path):
    embeds = [
        ("swap 1", {}),
        ("swap 1", {"theme": "dark"}),
        ("swap 2", {"kind": "game", "title": TITLE}),
        ("stack 4", {"kind": "game"}),
    ]
    snippets = [
        frogviz.embed(name, tmp_path / "files", base_url="files", **options).snippet
        for name, options in embeds
    ]
    head = "<!doctype html><html lang=en><meta charset=utf-8><title>Post</title><main><h1>Post</h1>"
    (tmp_path / "post.html").write_text(head + "".join(snippets))
    return (tmp_path / "post.html").as_uri()


def test_embeds_share_a_page(visit, post):
    page = visit(post, 360)
    assert page.locator("style, script, link").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len({image.get_attribute("src") for image in page.locator("picture img").all()}) == 2
    swap, stack = (page.frame_locator(f"iframe >> nth={n}") for n in range(2))
    page.locator("iframe").first.scroll_into_view_if_needed()
    expect(swap.locator("h1")).to_have_text(TITLE)
    swap.get_by_label("Size").select_option("Swap 1 against 1")
    for place in 3, 1, 2:
        swap.locator(f"[data-place='{place}']:visible").click()
    expect(swap.locator(".message:visible")).to_have_text("Solved in 3 moves!")
    page.locator("iframe").last.scroll_into_view_if_needed()
    expect(stack.locator(".counter")).to_have_text("Moves: 0")


def test_an_embed_pauses_and_respects_reduced_motion(visit, post):
    page = visit(post)
    page.click("summary >> nth=0")
    moving, still = (
        page.locator(f"figure >> nth=0 >> {part} img") for part in ("picture", "details")
    )
    expect(still).to_be_visible()
    assert still.bounding_box() == moving.bounding_box()
    calm = visit(post, reduced_motion="reduce").locator("picture img").first
    assert calm.evaluate("(image) => image.decode().then(() => image.currentSrc)").endswith(
        "-still.png"
    )


@pytest.mark.parametrize("name", ["swap 2", "stack 5"])
def test_animated_svg_plays_like_the_gif(visit, tmp_path, name):
    picture = frogviz.animation(name, loop=False)
    page = visit(picture.save(tmp_path / "f.svg").as_uri())
    clip, time = dict(zip(("x", "y", "width", "height"), (0, 0, *picture.size), strict=True)), 0
    for number, (image, delay) in enumerate(frames(picture.to_bytes("gif"))):
        if delay > 40 or number % 7 == 0:
            moment = (time + 2) / 1000
            page.evaluate(
                "document.documentElement.pauseAnimations();"
                f" document.documentElement.setCurrentTime({moment})"
            )
            assert difference(pixels(page.screenshot(clip=clip)), image) < 0.012, number
        time += delay
    page.evaluate("document.documentElement.setCurrentTime(999)")
    assert difference(pixels(page.screenshot(clip=clip)), image) < 0.012


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng"])
def test_chromium_decodes_the_last_frame(visit, site, suffix):
    picture = frogviz.animation("swap 1", loop=False, speed=4)
    page = visit(picture.save(site / f"played.{suffix}").as_uri())
    *_, (last, _) = frames(picture.to_bytes(suffix))
    for _ in range(50):
        page.wait_for_timeout(200)
        shot = np.asarray(Image.open(io.BytesIO(page.locator("img").screenshot())).convert("RGB"))
        if (
            shot.shape[:2] >= last.shape[:2]
            and difference(shot[: len(last), : last.shape[1]].astype(int), last) < 0.01
        ):
            return
    pytest.fail("the animation did not reach its end")
