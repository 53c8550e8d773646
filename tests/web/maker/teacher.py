"""Uses the page in Chromium as a teacher does."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Expect

PATIENCE = 180_000
"""In milliseconds. Python takes long to start on a busy machine."""
expect = Expect()
expect.set_options(timeout=PATIENCE)


class Teacher:
    def __init__(self, page, address):
        self.page = page
        page.context.set_default_timeout(PATIENCE)
        page.goto(address)

    def wait(self, state="ready"):
        """Until the page has answered. Gives its status line."""
        form = self.page.wait_for_selector("[data-state]:not([data-state=busy])", state="attached")
        status = self.page.inner_text("#status")
        assert form.get_attribute("data-state") == state, status
        return status

    def choose(self, **choices):
        for name, value in choices.items():
            field = self.page.locator(f"[name={name}]").first
            kind = field.evaluate("field => field.type")
            if kind in ("radio", "checkbox"):
                self.page.check(f"[name={name}][value='{value}']")
            elif kind == "text":
                field.fill(value)
            else:
                field.select_option(value)

    def open(self, field, name, content):
        """Choose a file, and wait until the page has dealt with it."""
        data = content.encode() if isinstance(content, str) else content
        kind = {".svg": "image/svg+xml", ".png": "image/png"}.get(Path(name).suffix, "text/plain")
        self.page.set_input_files(f"#{field}", {"name": name, "mimeType": kind, "buffer": data})
        self.page.locator(f"#{field}").evaluate(
            "async input => { while (input.value) await new Promise(go => setTimeout(go, 50)); }"
        )

    def paste(self, names):
        self.page.wait_for_selector("[data-state]", state="attached")
        self.page.locator("#add-list").evaluate("details => details.open = true")
        self.page.fill("#names", names)
        self.page.click("#add-names")

    def start_class(self, title, names):
        self.paste(names)
        self.page.locator("#class-title:focus").fill(title)

    def names(self):
        """The class's rows."""
        return self.page.locator("#pupils input").evaluate_all("all => all.map(each => each.value)")

    def download(self, *files):
        """Their contents, by name."""
        saved = {}
        for file in files:
            with self.page.expect_download() as download:
                self.page.locator(f".download[data-file='{file}']:visible:enabled").press("Enter")
            saved[download.value.suggested_filename] = Path(download.value.path()).read_bytes()
        return saved

    def tab_to(self, selector):
        for _ in range(80):
            self.page.keyboard.press("Tab")
            if self.page.evaluate("css => document.activeElement.matches(css)", selector):
                return
        raise AssertionError(f"Tab does not reach {selector}")

    def check_looks(self):
        """Axe is clean by day and by night, and nothing is wider than a tablet or a phone."""
        page, usual = self.page, self.page.viewport_size
        for scheme, width in ("light", 360), ("dark", 768):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 1024})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            results = Axe().run(page)
            assert not results.violations_count, results.generate_report()
        page.set_viewport_size(usual)
