"""Nothing is lost or leaked, and the page says what to do when it cannot work."""

import re

from tests.web.maker.teacher import Teacher, expect
from tests.web.watching import soon

_HOLD_A_KEY = """() => {
  let changes = 0;
  const replace = history.replaceState.bind(history);
  history.replaceState = (...given) => (changes++, replace(...given));
  for (let press = 0; press < 110; press++) {
    school.value += "a";
    school.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return changes;
}"""


def without_python(page):
    """These tests are of the page alone, so its worker does nothing."""
    page.context.route(
        "**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    return page


def test_choices_reach_the_name_and_the_link(tab, address):
    page = without_python(tab(viewport={"width": 360, "height": 640}))
    teacher = Teacher(page, address + "#puzzle=swap+3+gaps+3")
    page.wait_for_selector("[data-state]", state="attached")
    expect(page.locator("#status")).to_be_in_viewport()
    expect(page.locator("[data-file=slides]")).to_be_in_viewport()
    page.click(".rules summary")
    teacher.choose(member="swap 4")
    assert page.input_value("#puzzle") == "swap 4 gaps 3"
    teacher.choose(rule="gaps 2", title="Pupil A")
    page.click("#copy-link")
    assert page.evaluate("navigator.clipboard.readText()") == address + "#puzzle=swap+4+gaps+2"
    assert page.inner_text("#not-in-link") == "The link leaves out: Your own title."

    # Safari allows 100 changes of address in 30 s.
    changes = page.evaluate(_HOLD_A_KEY)
    assert changes < 10
    expect(page).to_have_url(f"{address}#puzzle=swap+4+gaps+2&school={'a' * 110}")
    page.reload()
    expect(page.locator("#title")).to_have_value("Pupil A")


def test_pyodide_learns_that_it_is_on_an_ipad(tab, address):
    page = tab()
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    with page.expect_worker() as started:
        page.goto(address + "#job=picture")
    worker = started.value
    assert soon(lambda: worker.evaluate("navigator.maxTouchPoints") == 5, 60)


def test_it_can_be_read_and_filled_in_before_python_has_come(tab, address):
    teacher = Teacher(page := without_python(tab()), address + "de.html")
    teacher.choose(kind="star 4", level="senior")
    expect(page).to_have_url(address + "de.html#puzzle=star+4&level=senior")
    assert page.locator(".waiting img").evaluate("image => image.decode().then(() => image.width)")
    teacher.check_looks()


def test_it_says_what_to_do_where_it_cannot_run(tab, site, address):
    page = tab()
    page.goto((site / "make/index.html").as_uri())
    expect(page.locator("#from-disk")).to_contain_text("web server")
    assert page.is_visible("#from-disk")

    page.add_init_script("delete window.WebAssembly")
    page.goto(address)
    expect(page.locator("#too-old")).to_be_visible()

    # Safari before 16.4 takes a static block for a syntax error, and passes over its script.
    page, html = tab(), (site / "make/index.html").read_text(encoding="utf-8")
    older = re.sub(r"<script>\(class \{ static .*?</script>", "", html)
    page.route(address, lambda route: route.fulfill(body=older, content_type="text/html"))
    page.goto(address)
    assert page.is_visible("#too-old")

    page = tab()
    page.route("**/main.js", lambda route: route.abort(), times=1)
    without_python(page).goto(address)
    page.click("#not-loaded button")
    page.wait_for_selector("[data-state]", state="attached")


def test_the_gallery_leads_to_it(tab, address):
    page = without_python(tab())
    page.goto(address + "../stack-4/index.html")
    page.locator("a[href*='make/'][href*='#']").first.click()
    expect(page.locator("#puzzle")).to_have_value("stack 4")
