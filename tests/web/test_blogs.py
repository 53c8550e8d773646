"""Snippets, after a blog's own software has been at them."""

import re
import subprocess
from html import unescape
from html.parser import HTMLParser

import pytest

import frogviz
from tests.support.commands import needs
from tests.web.watching import BLOG, shows_frogs, soon

TITLE = r"""Q&A &amp; <b>*2*</b> [a_b] ~c~ `d` \ $e$ | "f" 'g' -- {{ h }} {% i %} {{< j >}}!"""
EVERYDAY_TITLE = "Q&A: frogs & toads, 2 * 3 < 7 > 1, RR_GG, {a} for $5 (or ~6)!"
QUOTED_TITLE = """Lucas's "frogs" -- a 'puzzle'..."""
EMBEDS = [
    {"kind": "markdown", "title": QUOTED_TITLE, "view": "start"},
    {"kind": "markdown", "title": EVERYDAY_TITLE},
    {"kind": "markdown", "title": TITLE, "view": "goal"},
    {"kind": "html", "title": TITLE},
    {"kind": "html", "title": TITLE, "view": "steps"},
    {"kind": "game", "title": TITLE},
]


class Tags(HTMLParser):
    """Every tag of a page, with its attributes."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def post(folder, base_url):
    """A post with every kind of embed."""
    snippets = [
        frogviz.embed("swap 1", folder, base_url=base_url, **each).snippet for each in EMBEDS
    ]
    return "---\ntitle: Post\n---\n\nBefore.\n\n" + "\n\n".join(snippets) + "\n\n*After.*\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def hugo(here):
    write(here / "config.toml", "[markup.goldmark.renderer]\nunsafe = true\n")
    write(here / "layouts/_default/single.html", BLOG + "{{ .Content }}")
    write(here / "content/post.md", post(here / "static/frogs", "/frogs"))
    return [needs("hugo"), "--destination", "built"], ""


def jekyll(here):
    write(here / "_config.yml", "baseurl: /blog\npermalink: pretty\n")
    write(here / "_layouts/post.html", BLOG + "{{ content }}")
    text = post(here / "assets/frogs", "{{ site.baseurl }}/assets/frogs")
    write(here / "post.md", text.replace("title: Post", "layout: post"))
    return [needs("jekyll"), "build", "--destination", "built/blog"], "blog/"


@pytest.mark.parametrize("generator", [hugo, jekyll])
def test_every_snippet_comes_through_a_real_build(browse, host, here, generator):
    command, path = generator(here)
    subprocess.run(command, check=True, capture_output=True)
    page = browse(f"{host(here / 'built')}{path}post/", reduced_motion="reduce")

    labels = page.evaluate(
        """[...document.querySelectorAll("img, object, iframe")]
             .map((each) => each.alt || each.ariaLabel || each.title)"""
    )
    quoted, everyday, marked_up, *others = labels
    assert quoted.startswith("Lucas’s “frogs” – a ‘puzzle’…: ")
    assert everyday.startswith(f"{EVERYDAY_TITLE}: Swap")
    assert len(others) == 7 and all(label.startswith(TITLE) for label in others)
    if generator is hugo:
        # Older versions leave entities as they are.
        marked_up = marked_up if marked_up.startswith(TITLE[:12]) else unescape(marked_up)
    assert marked_up.startswith(TITLE.replace("\"f\" 'g' --", "“f” ‘g’ –"))
    assert page.inner_text("main").split() == ["Post", "Before.", "After."]
    assert page.inner_text("em") == "After."
    for element in page.locator("main > p > img, figure, iframe").all():
        assert soon(lambda element=element: shows_frogs(element))


def as_wordpress_names_it(file):
    """It merges hyphens, drops most punctuation, and numbers what looks like a thumbnail."""
    stem, suffix = re.sub("-+", "-", re.sub(r"[^\w.-]", "", file)).strip(".-_").rsplit(".", 1)
    number = "-1" if re.search(r"-(\d+x\d+|scaled|rotated)$", stem) else ""
    return f"{stem.replace('.', '_.')}{number}.{suffix}"


@pytest.mark.parametrize("name", ["star 2x1", "lattice 2x2", "graph é-ü ü-C", "_RG"])
def test_wordpress_keeps_every_files_name(here, name):
    files = [path.name for path in frogviz.embed(name, "f").files]
    assert list(map(as_wordpress_names_it, files)) == files


@pytest.mark.parametrize("kind", ["html", "game"])
def test_a_picture_and_a_link_outlast_wordpresss_filter(here, kind):
    """For most authors it removes these tags, and keeps what is between them."""
    snippet = frogviz.embed("swap 1", "f", kind=kind, base_url="f").snippet
    left = dict(Tags(re.sub("</?(iframe|object|picture|source)[^>]*>", "", snippet)).found)
    assert (here / left["img"]["src"]).read_bytes().startswith((b"\x89PNG", b"GIF"))
    assert (here / left["a"]["href"]).read_bytes().startswith(b"<!doctype html>")
