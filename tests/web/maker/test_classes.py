"""A teacher's classes in a real browser: today, the next day, in other tabs, and after 0.3."""

import io
import json

import openpyxl
import pypdf

from tests.web.maker.asking import STORED_BY_0_3
from tests.web.maker.teacher import Teacher, expect

_STORED = "JSON.stringify([localStorage, sessionStorage])"


def tasks_by_name(record):
    sheets = json.loads(record)["sheets"]
    return {(sheet["number"], sheet["name"]): sheet["tasks"] for sheet in sheets}


def test_a_class_through_a_term(tab, address):
    teacher = Teacher(page := tab(), address + "#job=set&puzzle=swap+2")
    teacher.paste("Alpha, Ana\nBeta, Bo\nBeta, Bo\nGamma, Chloe\nDelta, Di")
    for at, heading in enumerate(["Surname", "First name"]):
        page.locator("#table-picker select").nth(at).select_option(heading)
    teacher.check_looks()
    page.click("#table-picker .primary")
    page.locator("#class-title:focus").fill("7B")
    [record] = teacher.download("record").values()
    page.click("#mark-set")
    teacher.wait()
    page.fill("#find", "chloe g")
    page.keyboard.type("\nG\nR\n\n3\nbanana")
    page.click("#answer-3-1 + [value=correct]")
    expect(page.locator("#grid li:visible .total")).to_have_text("1 / 3")
    page.type("#answer-3-1", "s")
    expect(page.locator("#grid li:visible .total")).to_have_text("")

    # The next day, the register has a late pupil at its top.
    page.close()
    teacher = Teacher(page := page.context.new_page(), address + "#job=set")
    teacher.paste("Al Late\nAna Alpha\nBo Beta\nBo Beta\nDi Delta\nChloe Gamma")
    page.get_by_role("button", name="Carry on with 7B").click()
    expect(page.locator("#printed")).to_be_visible()
    assert page.input_value("#puzzle") == "swap 2"
    page.get_by_label("Name: Sheet 4").fill("Chloé Gamma")
    page.get_by_label("Bo Beta has left the class").first.click()
    page.fill("#new-pupil", "Typed Twice")
    page.keyboard.press("Enter")
    page.get_by_label("Remove Typed Twice").click()
    teacher.wait()
    files = teacher.download("sheets", "record")
    now = tasks_by_name(files["7B-swap-2-class-set.json"])
    assert list(now)[3:] == [(4, "Chloé Gamma"), (5, "Di Delta"), (6, "Al Late")]
    assert list(now.values())[:5] == list(tasks_by_name(record).values())
    pages = pypdf.PdfReader(io.BytesIO(files["7B-swap-2-class.pdf"])).pages
    assert sum("Bo Beta" in each.extract_text() for each in pages) == 1
    teacher.check_looks()

    page.click("#another-set")
    expect(page.locator("#printed")).to_be_hidden()
    teacher.download("key")
    teacher.choose(job="marking")
    page.locator("#sets button").first.click()
    expect(page.locator("#answer-4-2")).to_have_value("R")
    assert page.input_value("#answer-2-1") == "" and "banana" in page.input_value("#answer-3-1")
    page.click("#answer-5-1 + [value=correct]")
    page.reload()
    expect(page.locator("#answer-4-2")).to_have_value("R")
    expect(page.locator("#grid .total").nth(4)).to_have_text("1 / 3")

    teacher = Teacher(elsewhere := tab(), address + "#job=set")
    teacher.wait("empty")
    teacher.open("record", "7B-swap-2-class-set (1).json", files["7B-swap-2-class-set.json"])
    teacher.wait()
    assert elsewhere.input_value("#class-title") == "7B"
    assert teacher.download("sheets", "record") == files


def test_a_workbooks_tabs_become_classes_that_tabs_share_until_forgotten(tab, address):
    book = openpyxl.Workbook()
    book.active.title = "7B"
    for line in ["Name", "Parent"], ["Pupil A", "Parent A"], ["Pupil B", "Parent B"]:
        book.active.append(line)
    other = book.create_sheet("8A")
    for line in ["Name"], ["Pupil C"], ["Teacher D"]:
        other.append(line)
    book.save(workbook := io.BytesIO())
    teacher = Teacher(first := tab(), link := address + "#job=set")
    teacher.wait("empty")
    teacher.open("list", "school.xlsx", workbook.getvalue())
    first.click("#table-picker .primary")
    expect(first.locator("#class-title")).to_have_value("7B")
    teacher.open("list", "school.xlsx", workbook.getvalue())
    first.get_by_role("button", name="8A").click()
    first.get_by_label("Teacher D").uncheck()
    first.click("#table-picker .primary")
    first.locator("#offer").get_by_role("button", name="Start a new class").click()
    expect(first.locator("#classes bdi")).to_have_text(["7B", "8A"])
    assert teacher.names() == ["Pupil C"] and "Parent A" not in first.evaluate(_STORED)

    Teacher(second := first.context.new_page(), link)
    second.get_by_role("button", name="8A").click()
    second.fill("#pupils input", "Pupil Ç")
    expect(first.locator("#pupils input")).to_have_value("Pupil Ç")
    for page in first, second:
        page.on("dialog", lambda dialog: dialog.accept())
    second.click("#remove-class")
    expect(first.locator("#classes bdi")).to_have_text(["7B"])

    # A tab that is elsewhere hears nothing, like one that has been closed and will be reopened.
    second.fill("#names", "Pupil E")
    second.goto(address + "../index.html")
    with first.expect_navigation():
        first.click("#forget")
    second.goto(link)
    for page in first, second:
        page.wait_for_selector("[data-state]", state="attached")
        assert page.input_value("#names") == "" and "Pupil" not in page.evaluate(_STORED)


def test_what_0_3_stored_opens_whole(tab, address):
    page = tab()
    page.goto(address + "../index.html")
    page.evaluate(
        "all => Object.keys(all).forEach(name => Object.assign(window[name], all[name]))",
        STORED_BY_0_3,
    )
    teacher = Teacher(page, address + "#job=set&puzzle=swap+2")
    teacher.wait()
    assert teacher.names() == ["Pupil F", "Pupil G"]
    expect(page.locator("#classes bdi")).to_have_text(["Class 1", "Class 7B", "theirs"])
    assert "maker:class:" not in page.evaluate(_STORED)

    page.get_by_role("button", name="Class 7B").click()
    expect(page.locator("#printed")).to_be_visible()
    teacher.wait()
    assert [page.input_value(f"#{field}") for field in ("puzzle", "title")] == [
        "stack 5",
        "Class 7B",
    ]
    teacher.choose(job="marking")
    expect(page.locator("#answer-3-1")).to_have_value("1>2")
    page.locator("#sets button").first.click()
    expect(page.locator("#answer-4-1")).to_have_value("banana")
    expect(page.locator("#answer-2-2 + [value=correct]")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="theirs Pupils").click()
    expect(page.locator("#answer-2-1")).to_have_value("2>1")


def test_it_works_and_warns_where_nothing_can_be_stored(tab, address):
    page = tab()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    teacher = Teacher(page, address + "#job=set")
    teacher.start_class("7B", "Pupil A")
    assert teacher.names() == ["Pupil A"] and page.is_visible("#not-kept")
