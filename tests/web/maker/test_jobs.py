"""The four jobs in real browsers, against a real build, compared with the command's files."""

import io
from base64 import b64decode
from importlib.metadata import version
from pathlib import Path

import pypdf
import pypdfium2
from PIL import Image, ImageChops

import frogviz
from frogviz.web.maker.downloads import WHEELS
from tests.support.commands import tree
from tests.support.documents import text
from tests.web.maker.asking import NAMES
from tests.web.maker.teacher import Teacher, expect

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M0 0h4v2z"/></svg>'


def assert_same(downloads, written):
    """A Typst that is newer than the page's writes other bytes, and then only the text counts."""

    def content(name, data):
        if name.endswith(".pdf") and version("typst") != WHEELS["typst"].version:
            return [page.extract_text().split() for page in pypdf.PdfReader(io.BytesIO(data)).pages]
        return data

    differs = [
        name
        for name, data in downloads.items()
        if content(name, data) != content(name, written[name])
    ]
    assert downloads and differs == []


def ink_of(page):
    """The share of the first page's preview that is dark."""
    shown = Image.open(io.BytesIO(page.locator(".page").first.screenshot())).convert("L")
    return sum(shown.histogram()[:100]) / (shown.width * shown.height)


def test_a_lesson(tab, address, cli):
    teacher = Teacher(page := tab(), address + "fr.html#puzzle=stack+4")
    assert page.is_checked("[name=member][value='stack 4']")
    teacher.choose(kind="swap 3", member="swap 2")
    page.click(".rules summary")
    teacher.choose(rule="both-ways", level="junior", paper="letter", left="blue", school="École")
    assert page.input_value("#puzzle") == "swap 2 both-ways"
    teacher.wait()
    assert 0.005 < ink_of(page) < 0.3

    downloads = teacher.download("sheets", "key", "slides")
    Path("school.toml").write_text('school = "École"', encoding="utf-8")
    same = "swap 2 both-ways --level junior --colours blue,green --lang fr --style school.toml"
    cli(f"worksheet {same} --paper letter")
    cli(f"slides {same} -o swap-2-both-ways-junior-slides.pdf")
    assert_same(downloads, tree("."))
    pages = len(pypdf.PdfReader(io.BytesIO(next(iter(downloads.values())))).pages)
    assert page.locator(".page").count() == pages

    page.click("#commands summary")
    assert page.inner_text("#commands li:last-child code").endswith("-slides.pptx")
    assert page.is_hidden("#published")
    teacher.open("logo", "logo.svg", LOGO)
    teacher.wait()
    [sheets] = teacher.download("sheets").values()
    assert b"/Subtype/Image" in sheets.replace(b" ", b"")
    teacher.check_looks()

    link = page.url
    page.click("nav a[lang=en]")
    assert page.url == link.replace("fr.html", "index.html")
    expect(page.locator("#school")).to_have_value("École")
    expect(page.locator("#chosen-logo")).to_be_visible()


def test_a_lesson_of_the_teachers_own_on_a_spanish_page(tab, address):
    teacher = Teacher(page := tab(), address + "es.html#puzzle=swop+2")
    teacher.wait("failed")
    assert "¿Querías decir 'swap'?" in page.inner_text("#puzzle-problem")
    teacher.choose(puzzle="swap 2", ink="pond")
    page.click("#own-questions summary")
    page.click("#add-question")
    page.keyboard.insert_text("¿Se puede?")
    page.fill("[data-key=puzzle]", "stack 4 target 9")
    teacher.wait("failed")
    assert page.inner_text("#questions-problem").startswith("Pregunta 1")
    page.fill("[data-key=puzzle]", "stack 4")
    teacher.choose(only_own="1")
    page.reload()
    teacher.wait()
    assert "puede" not in page.url and page.input_value("[data-key=text]") == "¿Se puede?"
    [sheets] = teacher.download("sheets").values()
    [only] = pypdfium2.PdfDocument(sheets)
    assert "¿Se puede?" in text(only)
    red, green, _ = only.render().to_pil().convert("RGB").split()
    assert ImageChops.difference(red, green).getextrema()[1] > 60
    teacher.check_looks()


def test_the_sites_own_slides_are_offered_and_an_impossible_row_is_named(tab, site, address):
    teacher = Teacher(page := tab(), address + "#puzzle=swap+2")
    teacher.wait()
    page.click("#commands summary")
    with page.expect_download() as download:
        page.click("#published a")
    published = site / "swap-2/swap-2-slides.pptx"
    assert Path(download.value.path()).read_bytes() == published.read_bytes()
    assert page.inner_text("#warning") == ""
    teacher.choose(puzzle="row 1001")
    teacher.wait()
    assert page.inner_text("#warning").startswith("This puzzle cannot be done.")


def test_a_class_set_and_its_marking_by_keyboard(tab, address, cli):
    teacher = Teacher(page := tab(), address)
    asked = []
    page.context.on("request", lambda request: asked.append((request.method, request.url)))
    teacher.tab_to("[name=job]")
    page.keyboard.press("ArrowRight")
    teacher.tab_to("#names")
    page.keyboard.insert_text("Pupil A (easy)\nPupil <b>B</b>\nÉlève C")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#class-title")).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text("7B")
    teacher.wait()
    assert teacher.names() == ["Pupil A", "Pupil <b>B</b>", "Élève C"]
    teacher.tab_to("#pupils tr:last-child select")
    page.keyboard.press("End")
    teacher.wait()
    teacher.tab_to(".download[data-file=record]")
    downloads = teacher.download("sheets", "key", "record", "table")
    Path("list.csv").write_text(NAMES, encoding="utf-8")
    cli("worksheet swap 3 --names list.csv -o 7B-swap-3-class.pdf")
    assert_same(downloads, tree("."))
    teacher.check_looks()

    page.press("#mark-set", "Enter")
    teacher.wait()
    moves = frogviz.puzzle(page.inner_text("label[for=answer-1-1]").split()[-1]).solve().moves
    teacher.tab_to("#answer-1-1")
    page.keyboard.type(", ".join(f"{a}>{b}" for a, b in moves) + "\n1>9\nbanana")
    first, second, third = page.locator("#grid li:first-child .answer").all()
    expect(third).to_contain_text("unreadable")
    expect(first).to_have_attribute("data-correct", "true")
    expect(first).to_contain_text("Read as: {}→{}".format(*moves[0]))
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(third).to_have_attribute("data-correct", "true")
    expect(page.locator(".total").first).to_have_text("2 / 3")
    assert second.get_attribute("data-correct") != "true"

    downloads = teacher.download("answers.csv", "slips.pdf", "marks.xlsx", "marks.csv")
    Path("filled.csv").write_bytes(downloads.pop("7B-swap-3-class-answers.csv"))
    for name in downloads:
        cli(f"mark --set 7B-swap-3-class-set.json --answers filled.csv -o {name}")
    assert_same(downloads, tree("."))
    teacher.check_looks()
    assert "Pupil" not in page.url + str(asked) and {method for method, _ in asked} == {"GET"}


def test_the_commands_record_and_table_are_opened(tab, address, cli):
    Path("list.txt").write_text("Pupil A\nPupil B")
    teacher = Teacher(page := tab(), address)
    cli("worksheet stack 5 --names list.txt -o theirs.pdf")
    teacher.choose(job="marking")
    teacher.wait("empty")
    teacher.open("record", "theirs-set.json", Path("theirs-set.json").read_bytes())
    teacher.wait()
    teacher.open("record", "wrong.json", "{}")
    assert "is not the record" in page.inner_text("#record-problem")
    page.fill("#answer-1-1", "1>2")
    header, *rows = Path("theirs-answers.csv").read_text(encoding="utf-8-sig").splitlines()
    cells = dict.fromkeys(header.split(","), "") | {
        "Name": "Pupil B",
        "Task 1": "2>1",
        "Override 1": "1",
    }
    assert len(rows) == 2
    teacher.open("table", "answers.csv", f"{header}\n{','.join(cells.values())}\n")
    teacher.wait()
    assert [page.input_value(f"#answer-{sheet}-1") for sheet in (1, 2)] == ["1>2", "2>1"]
    assert page.get_attribute("#answer-2-1 + [value=correct]", "aria-pressed") == "true"


_CATCH_DOWNLOADS = """(window.saved = {}, HTMLAnchorElement.prototype.click = async function () {
  const reader = new FileReader();
  reader.onload = () => (saved[this.download] = reader.result.split(",")[1]);
  reader.readAsDataURL(await (await fetch(this.href)).blob());
}, true)"""


def test_every_job_in_other_browsers(engine, address, cli):
    def wait():
        engine.wait("!['busy', undefined].includes(document.forms[0].dataset.state)")
        assert engine.text("#status") == "Ready to download."

    def download(job, file):
        count = engine.evaluate("Object.keys(saved).length")
        engine.click(f".downloads[data-jobs={job}] [data-file='{file}']")
        engine.wait(f"Object.keys(saved).length > {count}")

    engine.open(address)
    engine.evaluate(_CATCH_DOWNLOADS)
    wait()
    assert engine.evaluate("document.querySelector('.page canvas').width") > 300
    download("lesson", "sheets")
    engine.click("[name=job][value=picture]")
    wait()
    download("picture", "svg")
    download("picture", "png")
    engine.click("[name=job][value=set]")
    engine.type("#names", "Pupil A")
    engine.click("#add-names")
    engine.wait("document.querySelector('#pupils input')")
    wait()
    download("set", "sheets")
    engine.click("#mark-set")
    wait()
    engine.type("#answer-1-1", "G")
    engine.wait("document.querySelector('.answer').dataset.correct == 'false'")
    download("marking", "slips.pdf")

    Path("list.txt").write_text("Pupil A")
    Path("answers.csv").write_text("Name,Task 1,Task 2,Task 3\nPupil A,G,,")
    cli("worksheet swap 3")
    cli("draw swap 3 -o swap-3-diagram.svg")
    cli("worksheet swap 3 --names list.txt -o Class-1-swap-3-class.pdf")
    stem = "Class-1-swap-3-class"
    cli(f"mark --set {stem}-set.json --answers answers.csv -o {stem}-slips.pdf")
    saved = engine.evaluate("saved")
    assert saved.pop("swap-3-diagram.png") and len(saved) == 4
    assert_same({name: b64decode(data) for name, data in saved.items()}, tree("."))
    asked = engine.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []

    engine.evaluate("Boolean(window.confirm = () => true)")
    engine.click("#forget")
    engine.wait("!window.saved && document.forms[0]?.dataset.state == 'empty'")
    kept = "JSON.stringify([localStorage, sessionStorage, document.querySelector('#names').value])"
    assert "Pupil" not in engine.evaluate(kept)
