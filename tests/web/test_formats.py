"""Animations play in Chromium as they were drawn."""

import io

import numpy as np
import pytest
from PIL import Image

import frogviz
from tests.support.decoding import difference, frames, pixels


@pytest.mark.parametrize("name", ["swap 2", "stack 5"])
def test_animated_svg_plays_like_the_gif(browse, tmp_path, name):
    picture = frogviz.animation(name, loop=False)
    page = browse(picture.save(tmp_path / "f.svg").as_uri())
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
def test_chromium_decodes_the_last_frame(browse, tmp_path, suffix):
    picture = frogviz.animation("swap 1", loop=False, speed=4)
    page = browse(picture.save(tmp_path / f"played.{suffix}").as_uri())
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
