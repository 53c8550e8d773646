"""The manual's recipes for publishing tools, each built by the real tool and opened."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.commands import ROOT, needs
from tests.web.test_blogs import TITLE, write
from tests.web.watching import moves, shows_frogs, soon

pytestmark = pytest.mark.slow

PACKAGES = ROOT / ".ci/node/node_modules"
EMBEDS = "stack 5 --with-diagram", "stack 2 --as game"
# As Docusaurus does, a post is rendered ahead, and then hydrated by React.
RENDER = """import { compile } from "@mdx-js/mdx";
import { readFileSync, writeFileSync } from "node:fs";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
writeFileSync("post.mjs", String(await compile(readFileSync("post.mdx"))));
process.stdout.write(renderToString(createElement((await import("./post.mjs")).default)));"""
HYDRATE = """import Post from "./post.mjs";
import { hydrateRoot } from "react-dom/client";
onload = () => hydrateRoot(document.querySelector("main"), <Post />);"""


class Recipe:
    """The code in one row of the manual's table, and the snippets that it gives."""

    def __init__(self, cli, tool):
        manual = (ROOT / "docs/web.md").read_text(encoding="utf-8")
        cells = re.search(rf"^\| {tool}.*", manual, re.MULTILINE)[0].split("|")[2:5]
        (self.options,), self.also, self._command = (re.findall("`(.*?)`", each) for each in cells)
        self._cli = cli

    def snippets(self, embeds=EMBEDS):
        return [self._cli(f"embed {each} {self.options} --title", TITLE).out for each in embeds]

    def post(self, heading="#"):
        return "".join(f"\n{heading} Frogs\n\n{snippet}" for snippet in self.snippets())

    def build(self, *more):
        program, *arguments = shlex.split(self._command[0])
        folders = PACKAGES / ".bin", Path(sys.executable).parent
        program = needs(*(os.fspath(folder / program) for folder in folders), program)
        if "--embed-resources" in arguments and b"--embed-resources" not in run(program, "--help"):
            arguments[arguments.index("--embed-resources")] = "--self-contained"  # Before 2.19.
        run(program, *arguments, *more)


def run(*command):
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def frame_of(page, number):
    """One of the post's frames, and the page in it. Playwright cannot look into an <object>."""
    element = page.locator("object, iframe").nth(number)
    element.scroll_into_view_if_needed()
    mark = ["#play", ".frog-game"][number]

    def found():
        page.wait_for_timeout(20)
        # A lazy frame has no address yet, and a question to it would never be answered.
        return next((each for each in page.frames if each.url and each.locator(mark).count()), None)

    assert soon(found, 30)
    return element, found()


def assert_it_is_fitted(element, frame):
    """The snippet's script has run, and nothing is cut off."""
    is_resized = r"(it) => /^\d+px$/.test(it.style.height) && it.style.height != `${it.height}px`"
    assert soon(lambda: element.evaluate(is_resized))
    frame.wait_for_function("document.documentElement.scrollHeight <= innerHeight + 1")


def assert_the_frogs_move(page, turn_the_slide=None):
    element, player = frame_of(page, 0)
    expect(player.get_by_role("heading")).to_have_text(TITLE)
    pond = player.locator(".pond")
    assert soon(lambda: shows_frogs(pond)) and moves(pond)
    assert_it_is_fitted(element, player)
    if turn_the_slide:
        expect(element).to_be_in_viewport(ratio=1)
        turn_the_slide()
    element, game = frame_of(page, 1)
    for place in 1, 2:
        game.locator(f"[data-place='{place}']").press("Enter")
    expect(game.locator(".frog-game")).to_have_attribute("data-state", "solved")
    assert_it_is_fitted(element, game)
    if turn_the_slide:
        expect(element).to_be_in_viewport(ratio=1)


def test_mdx(cli, here, tab, host):
    esbuild = needs(os.fspath(PACKAGES / ".bin/esbuild"))
    recipe = Recipe(cli, "MDX")
    stills = recipe.snippets(["swap 1 --view goal", "swap 1 --view steps"])
    write(here / "post.mdx", "\n".join([recipe.post(), *stills]))
    (here / "node_modules").symlink_to(PACKAGES)
    write(here / "app.jsx", HYDRATE)
    body = run(needs("node"), "--input-type=module", "--eval", RENDER).decode()
    run(esbuild, "app.jsx", "--bundle", "--jsx=automatic", "--outdir=static")
    html = f"<!doctype html><meta charset=utf-8><main>{body}</main><script src=app.js></script>"
    write(here / "static/post.html", html)
    page, complaints = tab(reduced_motion="no-preference"), []
    page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
    page.goto(host(here / "static") + "post.html")
    assert_the_frogs_move(page)
    for still in page.locator("figure").all()[1:]:
        assert soon(lambda still=still: shows_frogs(still))
        assert still.locator("img").first.get_attribute("alt").startswith(TITLE)
    assert page.locator("figure").count() == 3
    assert [said for said in complaints if "404" not in said] == []


def test_mkdocs(cli, here, browse, host):
    recipe = Recipe(cli, "MkDocs")
    write(here / "mkdocs.yml", "site_name: Frogs\ntheme: {name: mkdocs, highlightjs: false}\n")
    write(here / "docs/post.md", recipe.post())
    recipe.build()
    assert_the_frogs_move(browse(host(here) + "site/post/"))


def test_sphinx(cli, here, browse, host):
    recipe = Recipe(cli, "Sphinx")
    write(here / "conf.py", f'extensions = ["myst_parser"]\nroot_doc = "post"\n{recipe.also[0]}')
    write(here / "post.md", recipe.post())
    recipe.build()
    assert_the_frogs_move(browse(host(here) + "_build/post.html"))


def test_marp(cli, here, browse, host):
    recipe = Recipe(cli, "Marp")
    write(here / "post.md", f"---\nheadingDivider: 1\n---\n{recipe.post()}\n{recipe.also[0]}\n")
    recipe.build()
    page = browse(host(here) + "post.html", viewport={"width": 1280, "height": 720})
    assert_the_frogs_move(page, lambda: page.keyboard.press("ArrowRight"))


def test_reveal_js(cli, here, browse, host):
    recipe = Recipe(cli, r"reveal\.js")
    needs(os.fspath(PACKAGES / ".bin/marp"))  # It is installed along with reveal.js.
    shutil.copytree(PACKAGES / "reveal.js", here / "reveal")
    write(here / "post.md", f"{recipe.post('##')}\n{recipe.also[0]}\n")
    recipe.build("-V", "revealjs-url=reveal", "-V", "transition=none")
    page = browse(host(here) + "post.html", viewport={"width": 1280, "height": 720})
    assert_the_frogs_move(page, lambda: page.keyboard.press("ArrowRight"))


def test_one_file_from_pandoc(cli, here, browse):
    recipe = Recipe(cli, "One file")
    text = recipe.post()
    for old, new in zip(recipe.also[::2], recipe.also[1::2], strict=True):
        text = text.replace(old, new)
    write(here / "post.md", text)
    recipe.build()
    shutil.rmtree(here / "frogs")
    assert_the_frogs_move(browse(here / "post.html"))
