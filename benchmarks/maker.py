"""The maker's targets, in Chromium, with a real build served from this machine.

As a program, it takes the README's picture of a built site: `maker.py SITE PICTURE.png`.
"""

import json
import shutil
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter

from measure import call, duration, header, row, times, weight
from targets import at_most

import frogviz
from frogviz.web.maker.calls import run_call

_PUPILS = [
    {"name": f"Pupil {number}", "difficulty": "", "ids": {}, "hasLeft": False}
    for number in range(1, 31)
]
_FURTHER = {
    "A further picture": ("draw.picture", {"puzzle": "swap 4"}),
    "A further lesson": ("lessons.sheets", {"puzzle": "swap 4"}),
    "A set of 30": ("lessons.class_set", {"puzzle": "swap 3", "rows": _PUPILS}),
}
_FILMS = {
    ("swap 3", "gif"): (1.5, 600e3),
    ("swap 3", "mp4"): (1, None),
    ("swap 10", "gif"): (6, 2.5e6),
    ("swap 10", "mp4"): (7, None),
}
"""The most seconds and bytes."""
_COLD_RUNS = 3
_FASTEST_CALL = """async ([call, fields]) => {
  const { parts } = JSON.parse(document.querySelector("#settings").textContent);
  const { ask } = await import(`./${parts["python.js"].url}`);
  const seconds = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    await ask(call, fields);
    seconds.push((performance.now() - start) / 1000);
  }
  return Math.min(...seconds);
}"""
_TYPE_AN_ANSWER = """(field) => new Promise((resolve) => {
  const start = performance.now();
  const done = () => resolve((performance.now() - start) / 1000);
  new MutationObserver(done).observe(field.closest(".answer"), { attributes: true });
  field.value = "G R";
  field.dispatchEvent(new Event("input"));
})"""
_sent = []
"""The size of each file that has been served."""


class _Counting(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        _sent.append(output.write(source.read()))

    def log_message(self, *_):
        pass


@contextmanager
def _served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Counting, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/make/index.html"
        server.shutdown()


@contextmanager
def _chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        flags = ["--disable-background-networking"]
        yield driver.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


def _until_ready(page):
    page.wait_for_selector("[data-state=ready]", state="attached")


def _until_stored(page):
    page.wait_for_selector("#offline:has-text('Ready')")


@contextmanager
def _visit(browser, address):
    """A first visit, with nothing cached: the page, and the seconds until its preview is drawn."""
    with browser.new_context(viewport={"width": 1200, "height": 760}) as context:
        context.set_default_timeout(300_000)
        page = context.new_page()
        _sent.clear()
        start = perf_counter()
        page.goto(address)
        _until_ready(page)
        yield page, perf_counter() - start


def _cold(browser, address):
    """The best of a few: the seconds until the preview and the first paint, and the bytes."""
    runs = []
    for _ in range(_COLD_RUNS):
        with _visit(browser, address) as (page, seconds):
            paint = page.evaluate("performance.getEntriesByType('paint').at(-1).startTime")
            runs.append((seconds, paint / 1000, sum(_sent)))
    return map(min, zip(*runs, strict=True))


def _films(page):
    for (puzzle, format), (most_seconds, most_bytes) in _FILMS.items():
        page.fill("#puzzle", puzzle)
        _until_ready(page)
        start = perf_counter()
        with page.expect_download() as download:
            page.click(f"[data-file={format}]")
        seconds, size = perf_counter() - start, download.value.path().stat().st_size
        job = f"{puzzle} as {format.upper()}"
        yield at_most(job, seconds, most_seconds, duration)
        if most_bytes:
            yield at_most(f"{job}: its size", size, most_bytes, weight)
        else:
            yield row(f"{job}: its size", weight(size), "", "")


def _second_visit(page, address):
    page.goto("about:blank")
    _sent.clear()
    start = perf_counter()
    page.goto(address)
    _until_ready(page)
    yield at_most("The first picture, on a second visit", perf_counter() - start, 4, duration)
    _until_stored(page)
    yield row("Fetched on a second visit", weight(sum(_sent)), "", "")


def _warm(page):
    for job, (name, fields) in _FURTHER.items():
        seconds = page.evaluate(_FASTEST_CALL, [name, fields])
        native = call(partial(run_call, name, json.dumps(fields))).seconds
        yield at_most(f"{job} ({duration(seconds)}) over native Python", seconds / native, 4, times)
    page.check("[name=job][value=set]")
    page.fill("#names", "\n".join(pupil["name"] for pupil in _PUPILS))
    page.click("#add-names")
    page.wait_for_selector("#pupils input")
    _until_ready(page)
    page.click("[data-file=record]")
    page.click("#mark-set")
    _until_ready(page)
    typed = sorted(
        field.evaluate(_TYPE_AN_ANSWER) for field in page.locator("#grid textarea").all()
    )
    for which, seconds in ("median", typed[len(typed) // 2]), ("slowest", typed[-1]):
        yield at_most(
            f"A typed answer's verdict, the {which} of {len(typed)}", seconds, 0.1, duration
        )


def lines():
    if not (shutil.which("chromium") and shutil.which("npm") and find_spec("playwright")):
        yield "\nThe maker was not measured: that needs Chromium, npm and Playwright."
        return
    site = Path("maker-site").resolve()
    frogviz.gallery(site, pads=[4], teams=[2], boards=False, maker=True)
    yield header("The maker, in Chromium", "What", "Measured", "At most", "")
    with _served(site) as address, _chromium() as browser:
        seconds, paint, sent = _cold(browser, f"{address}#job=picture")
        yield row("The page can be read and filled in", duration(paint), "", "")
        yield at_most("Fetched before the first picture", sent, 17e6, weight)
        yield at_most("The first picture, cold", seconds, 4, duration)
        seconds, _, sent = _cold(browser, address)
        yield row("Fetched before the first lesson", weight(sent), "", "")
        yield at_most("The first lesson, cold", seconds, 7, duration)
        with _visit(browser, address) as (page, _):
            _until_stored(page)
            yield from _warm(page)
            yield from _second_visit(page, f"{address}#job=picture")
            page.check("[name=view][value=animation]")
            yield from _films(page)


def photograph(site, picture):
    with _served(site) as address, _chromium() as browser, _visit(browser, address) as (page, _):
        _until_stored(page)
        page.screenshot(path=picture)


if __name__ == "__main__":
    photograph(*sys.argv[1:])
