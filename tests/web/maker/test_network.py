"""The maker on a school's network: with no connection, across releases, stalled and filtered."""

import io
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pypdf
import pytest

from frogviz import Style
from frogviz.web.maker import folder
from tests.support.commands import tree
from tests.web.maker.teacher import Teacher, expect

_PICTURE = "#job=picture&puzzle=swap+2"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        self.server.asked.append(name)
        fault = self.server.faults.get(name, self.server.faults.get("*"))
        if fault == "stall":
            self.server.ended.wait()
        elif fault == "filter":
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<h1>This file is not allowed</h1>")
        elif fault != "drop":
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def school(site, tmp_path):
    """A host that caches for ten minutes. `faults` has "stall", "filter" or "drop" by file name."""
    make = shutil.copytree(site / "make", tmp_path / "make")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=tmp_path)) as server:
        server.asked, server.faults, server.ended, server.make = [], {}, threading.Event(), make
        server.address = f"http://127.0.0.1:{server.server_port}/make/"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


def publish_another_release(make):
    """Its scripts differ, and so does its title. The earlier scripts are removed."""
    [scripts] = {path.parent for path in make.glob("parts/*/main.js")}
    files = tree(scripts)
    files["main.js"] += b"window.isNew = true;"
    shutil.rmtree(scripts)
    parts = {name: data for name, data in tree(make).items() if name.startswith("parts/")}
    parts |= folder.in_hashed_folder(files)
    for name, content in folder.page_files(Style(), "Newer", parts, []).items():
        (make / name).parent.mkdir(exist_ok=True)
        (make / name).write_bytes(content)


def test_after_one_visit_it_needs_no_connection_and_releases_never_mix(tab, school):
    def visit(name=""):
        page.goto("about:blank")
        school.asked.clear()
        return Teacher(page, school.address + name)

    page = tab()
    offline = page.locator("#offline")
    visit("#job=marking")
    expect(offline).to_have_text("Ready to use offline.", use_inner_text=True)
    visit("index.html#job=marking")
    expect(offline).to_contain_text("Ready")
    assert set(school.asked) <= {"index.html", "service-worker.js"}

    # A release that has only partly come must not take the place of one that works.
    publish_another_release(school.make)
    school.faults["worker.js"] = "drop"
    visit("#job=marking")
    expect(offline).to_contain_text("not saved")
    assert page.evaluate("window.isNew")
    school.faults = {"*": "drop"}
    teacher = visit("es.html#puzzle=intercambio+2")
    teacher.wait()
    assert not page.evaluate("window.isNew") and "Frog puzzles" not in page.title()
    [sheets] = teacher.download("sheets").values()
    assert "ranas" in pypdf.PdfReader(io.BytesIO(sheets)).metadata.title
    expect(page.locator("[name=member][value='swap 2']")).to_be_checked()

    school.faults = {}
    visit("#job=marking")
    expect(offline).to_contain_text("Ready")
    assert "worker.js" in school.asked and "typst.zip" not in school.asked
    stored = page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)"
    )
    assert sum(url.endswith("/main.js") for url in stored) == 1


def test_a_filter_and_a_stall_are_named_and_lose_nothing(tab, school):
    school.faults = {"pyodide.asm.wasm": "filter"}
    teacher = Teacher(page := tab(), school.address + _PICTURE)
    page.click("[data-file=svg]")
    assert "pyodide.asm.wasm was blocked" in teacher.wait("failed")

    school.faults = {"pyodide.asm.wasm": "stall"}
    page.clock.install()
    teacher.choose(title="Kept")
    school.asked.clear()
    while page.is_hidden("#stalled"):
        page.clock.fast_forward(16_000)
    assert "stalled: pyodide.asm.wasm" in page.inner_text("#stalled")
    school.faults = {}
    with page.expect_download() as download:
        page.click("#stalled button")
    assert b"Kept" in download.value.path().read_bytes()
    teacher.wait()
    assert page.is_hidden("#stalled")


def test_scripts_that_stall_are_tried_again_with_what_was_chosen(tab, school):
    school.faults = {"page.js": "stall", "pyodide.asm.wasm": "stall"}
    page = tab()
    page.clock.install()
    page.goto(school.address + "#level=senior", wait_until="domcontentloaded")
    page.check("[name=kind][value='star 4']")
    page.fill("#title", "Early")
    page.click("[data-file=key]")
    page.clock.fast_forward(16_000)
    del school.faults["page.js"]
    page.click("#not-loaded button")
    expect(page).to_have_url(school.address + "#puzzle=star+4&level=senior")
    assert page.input_value("#title") == "Early"
    expect(page.locator("[aria-busy]")).to_have_attribute("data-file", "key")


@pytest.mark.slow
def test_a_page_that_a_release_has_overtaken_reloads(browser, school):
    school.faults = {"worker.js": "drop"}
    with browser.new_context() as context:
        teacher = Teacher(page := context.new_page(), school.address + _PICTURE)
        assert "could not be downloaded" in teacher.wait("failed")
        publish_another_release(school.make)
        school.faults = {}
        teacher.choose(title="Kept")
        expect(page.locator("#status")).to_contain_text("has been updated")
        page.click("#retry")
        expect(page).to_have_title("Make your own · Newer")
        expect(page.locator("#title")).to_have_value("Kept")
