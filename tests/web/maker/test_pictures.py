"""Pictures, GIFs and videos from a real browser, decoded and compared with the command's."""

import io
from base64 import b64decode
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

import frogviz
from tests.support.commands import tree
from tests.support.decoding import count, difference, frames, pixels
from tests.web.maker.asking import ask
from tests.web.maker.teacher import Teacher, expect

_LONG_SEARCH = "row 110010111111111111011011001111010111111110111"
_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">'
    '<path fill="#123ABC" d="M0 0h4v2H0z"/></svg>'
)


def every_tick(gif):
    """A GIF's frames at 25 a second."""
    return [image for image, delay in frames(gif) for _ in range(int(delay) // 40)]


def video_frames(mp4):
    Path("video.mp4").write_bytes(mp4)
    reader = imageio_ffmpeg.read_frames("video.mp4")
    about = next(reader)
    assert (about["codec"], about["fps"]) == ("h264", 25)
    shape = *about["size"][::-1], 3
    return [np.frombuffer(frame, np.uint8).reshape(shape) for frame in reader]


def assert_alike(ours, theirs):
    assert len(ours) == len(theirs)
    for one, other in list(zip(ours, theirs, strict=True))[::3]:
        height, width, _ = other.shape
        assert difference(one[:height, :width].astype(int), other) < 0.001


def test_a_picture(tab, address, cli):
    teacher = Teacher(page := tab(), address + "#job=picture&puzzle=swap+2")
    teacher.choose(moves="2>3, 4>2", theme="dark", size="card", title="Pupil A's game")
    teacher.wait()
    assert "Pupil" not in page.url and "Read as: R G" in page.inner_text("#notes")
    downloads = teacher.download("svg", "png")
    svg, png = downloads
    same = """swap 2 --moves "2>3, 4>2" --theme dark --size card --title "Pupil A's game" """
    for name in downloads:
        cli(f"draw {same} -o {name}")
    assert difference(pixels(downloads.pop(png)), pixels(Path(png).read_bytes())) < 0.002
    teacher.check_looks()

    teacher.choose(kind="stack 5")
    expect(page.locator("#moves")).to_have_value("")
    teacher.wait()
    teacher.choose(puzzle="Swap 2")
    expect(page.locator("#moves")).to_have_value("2>3, 4>2")

    teacher.choose(view="animation")
    teacher.wait()
    downloads |= teacher.download("animated")
    cli(f"animate {same} -o {svg.replace('diagram', 'animation')}")
    teacher.choose(view="game", theme="", title="")
    teacher.wait()
    expect(page.frame_locator("#stage iframe").get_by_role("button", name="Hint")).to_be_visible()
    downloads |= teacher.download("game")
    cli("embed swap 2 --as game -o .")
    assert downloads.items() <= tree(".").items()

    teacher.choose(left="gold")
    teacher.wait("failed")
    teacher.choose(left_letter="Y")
    teacher.wait()
    teacher.choose(puzzle="swop 3")
    teacher.wait("failed")
    assert "Did you mean 'swap'?" in page.inner_text("#puzzle-problem")
    assert page.get_attribute("#puzzle", "aria-invalid") == "true"

    # Stop ends the search, and not the puzzle that was chosen since.
    teacher.choose(puzzle=_LONG_SEARCH, view="diagram")
    page.click("#stop")
    assert teacher.wait("failed") == "Stopped."
    page.click("#retry")
    expect(page.locator("#stop")).to_be_visible()
    teacher.choose(kind="star 4")
    page.click("#stop")
    teacher.wait()
    assert page.is_hidden("#puzzle-problem")


def test_a_gif_and_a_video_show_what_the_commands_do(tab, address, here):
    link = "#job=picture&puzzle=swap+2&view=animation&left=purple&size=own&pixels=481x301"
    teacher = Teacher(page := tab(), address + link + "&speed=2&pause=2,5&highlight=move+2")
    teacher.choose(title="Our frogs")
    page.fill("[name=notes]", "2: Over you go")
    teacher.wait()
    gif, mp4 = teacher.download("gif", "mp4").values()
    wanted = frogviz.animation(
        "swap 2",
        **{"colours": "purple,green", "size": (481, 301), "speed": 2, "pause": 2.5},
        **{"title": "Our frogs", "notes": {2: "Over you go"}, "highlight": ["move 2"]},
    )
    theirs = every_tick(wanted.to_bytes("gif"))
    assert Image.open(io.BytesIO(gif)).info["loop"] == 0
    assert_alike(every_tick(gif), theirs)
    assert_alike(video_frames(mp4), theirs)

    teacher.open("logo", "logo.svg", _LOGO)
    teacher.wait()
    [gif] = teacher.download("gif").values()
    assert count(pixels(gif), "#123ABC") > 100

    teacher.choose(size="wide", pause="600")
    teacher.wait()
    page.click("[data-file=mp4]")
    expect(page.locator("#status")).to_have_text("Making the MP4…")
    page.click("#stop")
    expect(page.locator("#status")).to_have_text("Stopped.")  # Encoding leaves the page ready.
    assert teacher.wait("failed") == "Stopped."
    page.evaluate("delete window.VideoEncoder")
    teacher.choose(size="square", pause="")
    teacher.wait()
    page.click("[data-file=mp4]")
    expect(page.locator("#status")).to_contain_text("no video encoder")


_CATCH_DOWNLOAD = """Boolean(HTMLAnchorElement.prototype.click = async function () {
  const reader = Object.assign(new FileReader(), { onload: () => (window.saved = reader.result) });
  reader.readAsDataURL(await (await fetch(this.href)).blob());
})"""


def test_a_gif_in_other_browsers(engine, address):
    engine.open(address + "#job=picture&puzzle=swap+1&view=animation")
    engine.evaluate(_CATCH_DOWNLOAD)
    engine.wait("document.forms[0].dataset.state == 'ready'")
    engine.click("[data-file=gif]")
    gif = b64decode(engine.wait("window.saved").partition(",")[2])
    assert_alike(every_tick(gif), every_tick(frogviz.animation("swap 1").to_bytes("gif")))


@pytest.mark.parametrize("pause", ["2.5", "2,5", " 2.50 s"])
def test_a_pause_may_have_a_fraction(pause):
    reply = ask("draw.picture", puzzle="swap 1", view="animation", pause=pause)
    assert "--pause 2.5 " in reply["commands"]["gif"]


@pytest.mark.parametrize("pause", ["1,000", "soon", "nan", "-2"])
def test_a_pause_that_is_no_plain_number_is_refused(pause):
    reply = ask("draw.picture", puzzle="swap 1", view="animation", pause=pause)
    assert reply["field"] == "pause" and "not a number of seconds" in reply["error"]
