"""What a reader sees in a browser."""

import time

import numpy as np
from axe_playwright_python.sync_playwright import Axe

from tests.support.decoding import pixels

BLOG = (
    "<!doctype html><html lang=en><meta charset=utf-8><title>Post</title>"
    "<link rel=icon href=data:,><main><h1>Post</h1>"
)
_GREEN_FROG = 0xA4, 0xDC, 0x4C


def seen(element):
    return pixels(element.screenshot())[..., :3].astype(int)


def shows_frogs(element):
    return (np.abs(seen(element) - _GREEN_FROG).max(axis=-1) < 24).sum() > 40


def soon(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
    return True


def moves(element):
    before = seen(element)
    return soon(lambda: not np.array_equal(seen(element), before))


def keeps_still(element):
    before = seen(element)
    element.page.wait_for_timeout(1600)
    return np.array_equal(seen(element), before)


def unfold(page):
    page.evaluate(
        """() => {
          for (const each of document.querySelectorAll("details")) each.open = true;
          for (const image of document.images) image.loading = "eager";
          return Promise.all([...document.images].map((image) => image.decode()));
        }"""
    )


def barriers(page):
    found = Axe().run(page, options={"preload": False, "iframes": False}).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]
