"""Nothing is lost or leaked, and the page says what to do when it cannot work."""

from tests.web.maker.teacher import Teacher, expect

_STORED = "JSON.stringify([localStorage, sessionStorage])"
_LONG_SEARCH = "row 110010111111111111011011001111010111111110111"


def without_python(page):
    """These tests are of the page alone, so its worker does nothing."""
    page.context.route(
        "**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    return page


def type_names(page, names):
    page.wait_for_selector("[data-state]", state="attached")
    page.fill("#names", names)


def test_tabs_keep_their_own_work_until_the_class_is_forgotten(tab, address):
    first = without_python(tab())
    context, link = first.context, address + "#job=set"
    Teacher(first, link)
    type_names(first, "Pupil A")
    Teacher(second := context.new_page(), link)
    expect(second.locator("#earlier button")).to_have_count(1)
    assert second.input_value("#names") == ""
    type_names(second, "Pupil B")
    first.reload()
    expect(first.locator("#names")).to_have_value("Pupil A")

    second.close()
    Teacher(third := context.new_page(), link)
    expect(third.locator("#earlier button")).to_have_count(2)
    with third.expect_navigation():
        third.locator("#earlier button").first.click()
    expect(third.locator("#names")).to_have_value("Pupil B")

    # A tab that is elsewhere hears nothing, like one that has been closed and will be reopened.
    third.goto(address + "licences/versions.txt")
    Teacher(fourth := context.new_page(), link)
    type_names(fourth, "Pupil C")
    fourth.on("dialog", lambda dialog: dialog.accept())
    with fourth.expect_navigation(), first.expect_navigation():
        fourth.locator(".forget:visible").click()
    third.goto(link)
    for page in first, third, fourth:
        page.wait_for_selector("[data-state]", state="attached")
        assert page.input_value("#names") == "" and "Pupil" not in page.evaluate(_STORED)


def test_answers_outlive_a_reload_a_failed_download_and_a_stopped_search(tab, address):
    page = tab()
    page.context.route("**/typst.zip*", lambda route: route.abort())
    teacher = Teacher(page, address + "#job=set")
    type_names(page, "Pupil A")
    assert "could not be downloaded" in teacher.wait("failed")
    page.context.unroute("**/typst.zip*")
    page.click("#retry")
    teacher.wait()
    teacher.download("sheets")

    page.select_option("#pupils select", "hard")
    teacher.wait("failed")
    assert "other tasks" in page.inner_text("#printed-problem")
    page.click("#another-set")
    teacher.wait()
    assert page.input_value("#seed") == "2" and page.is_hidden("#printed")

    teacher.choose(job="marking")
    page.fill("#answer-1-1", "G")
    page.click("#answer-1-2 + [value=correct]")
    teacher.choose(job="picture", puzzle=_LONG_SEARCH, view="start")
    teacher.wait()
    teacher.choose(view="diagram")
    page.click("#stop")
    assert teacher.wait("failed") == "Stopped."
    teacher.choose(job="marking")
    page.reload()
    page.wait_for_selector("[data-state]", state="attached")
    [table] = teacher.download("answers.csv").values()
    assert b"Pupil A,1,G,,,,1," in table
    teacher.wait()
    assert page.input_value("#answer-1-1") == "G"
    assert page.inner_text(".total") == "1 / 3"


def test_it_can_be_read_and_filled_in_before_python_has_come(tab, address):
    teacher = Teacher(page := without_python(tab()), address + "de.html")
    teacher.choose(kind="star 4", level="senior")
    assert page.url.endswith("de.html#puzzle=star+4&level=senior")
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

    page = tab()
    page.route("**/main.js", lambda route: route.abort(), times=1)
    without_python(page).goto(address)
    page.click("#not-loaded button")
    page.wait_for_selector("[data-state]", state="attached")


def test_it_works_and_warns_where_nothing_can_be_stored(tab, address):
    page = without_python(tab())
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    Teacher(page, address + "#job=set")
    type_names(page, "Pupil A")
    expect(page.locator("#not-kept")).to_be_visible()


def test_the_gallery_leads_to_it(tab, address):
    page = without_python(tab())
    page.goto(address + "../stack-4/index.html")
    page.locator("a[href*='make/'][href*='#']").first.click()
    expect(page.locator("#puzzle")).to_have_value("stack 4")
