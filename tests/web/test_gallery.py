"""Building and rebuilding a gallery."""

import concurrent.futures
import os
import re
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

import frogviz
from frogviz.notation import names
from frogviz.web.gallery import builder
from frogviz.web.gallery.catalogue import GRAPHS, PADS, TEAMS, catalogue, puzzles_of, read_range
from tests.support.commands import process, tree

SMALL = {"pads": [4], "teams": [1], "boards": False}


def default_puzzles(also=()):
    shelves = catalogue(PADS, TEAMS, True, True, map(names.puzzle, also))
    return puzzles_of(shelves)


def test_the_default_catalogue():
    slugs = [puzzle.slug for puzzle in default_puzzles(also=["swap 3"])]
    rows = [f"{kind}-{n}" for kind in ("stack", "gapped") for n in range(4, 21)]
    swaps = [f"swap-{n}" for n in range(1, 11)]
    assert slugs[:47] == [*rows, *swaps, "grid-3", "grid-5", "fore-and-aft"] and len(slugs) == 55


def test_the_default_graphs_teach_something():
    targets = {name: frogviz.puzzle(name).count().targets for name in GRAPHS}
    assert targets["star 4"] == (1,) and len(targets["star 3x2"]) == 7
    assert sum(not pads for pads in targets.values()) == 1


def test_also_takes_ranges(cli):
    cli("gallery --pads none --teams none --no-boards --also 'ring 3..4' --no-answers --workers 1")
    assert {"ring-3/index.html", "ring-4/index.html"} <= tree("gallery").keys()


@pytest.mark.parametrize("typed", ["4-6", "4..6", "4 – 6", "4 to 6", "4,5, 6", "6 4-5"])
def test_ranges(typed):
    assert read_range("pads", typed) == [4, 5, 6]


@pytest.mark.slow
def test_the_whole_gallery(here):
    assert process("gallery").code == 0
    files = tree("gallery")
    for puzzle in default_puzzles():
        slug = puzzle.slug
        wanted = "index.html", f"{slug}.svg", f"{slug}.png", f"{slug}-start.svg"
        assert all(files[f"{slug}/{name}"] for name in wanted)
        assert (f"{slug}/{slug}.gif" in files) == any(puzzle.moves(puzzle.start))
    loaded = set(re.findall(r'(?:src|<link [^>]*href)="([^"]*)"', files["index.html"].decode()))
    assert len(loaded) > 15
    assert sum(len(files[name]) for name in {"index.html", *loaded}) < 1_000_000


@pytest.mark.slow
def test_a_rebuild_redoes_only_what_changed(here, monkeypatch):
    first = frogviz.gallery("site", **SMALL)
    clean, done = tree("site"), []
    perform = builder._perform
    monkeypatch.setattr(builder, "_perform", lambda job: done.append(job.name) or perform(job))

    def rebuild(**options):
        done.clear()
        return frogviz.gallery("site", **SMALL | options).written, sorted(done)

    assert (first.entries, first.kept) == (3, 0)
    assert rebuild() == (0, [])
    (here / "site/swap-1/swap-1.gif").unlink()
    assert rebuild() == (1, ["swap-1.pictures"]) and tree("site") == clean
    pages = ["answers", "gapped-4.page", "index", "stack-4.page", "swap-1.page"]
    assert rebuild(title="Mine") == (5, pages)
    assert len(rebuild(theme="dark")[1]) == 13
    rebuild()
    monkeypatch.setattr(builder, "_source_hash", lambda: "a newer frogviz")
    assert len(rebuild()[1]) == 13


def test_a_changed_logo_is_noticed(here):
    logos = []
    for colour in "red", "blue":
        Image.new("RGB", (9, 9), colour).save("crest.png")
        frogviz.gallery("site", **SMALL, answers=False, logo="crest.png", prune=True)
        (logo,) = (here / "site/assets").glob("logo*")
        logos.append(Image.open(logo).convert("RGB").getpixel((0, 0)))
    assert logos == [(255, 0, 0), (0, 0, 255)]


def test_other_peoples_files_are_never_touched(here):
    (here / "site/swap-1").mkdir(parents=True)
    (here / "site/swap-1/notes.txt").write_text("mine")
    (here / "site/index.html").write_text("mine")
    with pytest.raises(frogviz.CannotWrite, match=r"index\.html"):
        frogviz.gallery("site", **SMALL)
    assert {name for name, data in tree("site").items() if data} == {
        "index.html",
        "swap-1/notes.txt",
    }

    (here / "site/index.html").unlink()
    frogviz.gallery("site", **SMALL)
    (here / "site/swap-1/swap-1.svg").write_text("edited")
    with pytest.raises(frogviz.CannotWrite, match=r"swap-1\.svg' is in the way.*`force`"):
        frogviz.gallery("site", **SMALL, theme="dark")
    frogviz.gallery("site", **SMALL | {"teams": []}, prune=True)
    assert tree("site/swap-1") == {"notes.txt": b"mine", "swap-1.svg": b"edited"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["swap-1/swap-1.gif", "answers/swaps.png", "assets/hero.svg"])
def test_a_file_in_the_way_stops_every_write_unless_forced(cli, here, name):
    build = "gallery -o site --pads none --teams 1 --no-boards --workers 1"
    (here / "site" / name).parent.mkdir(parents=True)
    (here / "site" / name).write_text("mine")
    (here / "site/notes.txt").write_text("mine")
    assert f"'site/{name}' is in the way" in cli(build).refusal()
    assert {file for file, data in tree("site").items() if data} == {name, "notes.txt"}
    assert cli(f"{build} --force").code == 0 and cli(build).code == 0
    assert [file for file, data in tree("site").items() if data == b"mine"] == ["notes.txt"]


@pytest.mark.slow
def test_house_rules_are_shelved_and_embedded(here):
    also = ["swap 2 jump-any", "swap 2 gaps 2 both-ways", "swap 3 over 2 jump-any"]
    frogviz.gallery("site", **SMALL, also=also, handouts=True)
    for puzzle in map(frogviz.puzzle, also):
        page = tree(f"site/{puzzle.slug}")["index.html"].decode()
        moves = re.search('<p class="moves"><code>(.*?)<', page)[1]
        assert puzzle.play(moves).status == "solved"
        assert "not known to be the shortest" not in page
        assert f'href="{puzzle.slug}/index.html"' in tree("site")["index.html"].decode()
        for kind in "html", "game":
            assert frogviz.embed(puzzle, "f", kind=kind).status == "solved"


@pytest.fixture
def maker(monkeypatch):
    """A maker of two files. Its own tests build the real one."""
    monkeypatch.setattr("frogviz.web.maker.downloads.fetch_all", lambda: None)
    parts = {"index.html": b"maker", "parts/python/a.whl": b"wheel"}
    monkeypatch.setattr("frogviz.web.maker.folder.maker_files", lambda *_: parts)


@pytest.mark.slow
def test_the_maker_is_offered_and_goes_with_the_answers(here, maker):
    frogviz.gallery("site", **SMALL, maker=True)
    files = tree("site")
    assert files["make/index.html"] == b"maker" and b'"make/index.html"' in files["index.html"]
    assert b'"../make/index.html#puzzle=swap+1"' in files["swap-1/index.html"]
    assert frogviz.gallery("site", **SMALL, maker=True).written == 0
    frogviz.gallery("site", **SMALL, answers=False)
    assert not (here / "site/make").exists()
    assert not any(b"make/index.html" in data for data in tree("site").values())


def test_a_maker_that_cannot_be_built_is_refused_before_any_write(cli, here, monkeypatch):
    assert "Leave --maker out" in cli("gallery --maker --no-answers").refusal()
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("FROGVIZ_CACHE", str(here / "cache"))
    assert "npm" in cli("gallery --maker").refusal()
    assert not (here / "gallery").exists()


@pytest.mark.slow
def test_a_pruned_build_ends_like_a_clean_one(here):
    frogviz.gallery("reused", **SMALL, also=["RG_RG", "stack 5 top 2"], handouts=True)
    assert 'href="rg_rg-worksheet.pdf"' in (here / "reused/rg_rg/index.html").read_text()
    assert (here / "reused/rg_rg/rg_rg-slides.pptx").read_bytes().startswith(b"PK")
    for folder in "reused", "clean":
        frogviz.gallery(folder, **SMALL, prune=True)
    assert tree("reused") == tree("clean")


def test_progress_reaches_the_total(here):
    seen = []
    frogviz.gallery("site", **SMALL, progress=lambda *now: seen.append(now))
    assert seen == [(done, 13) for done in range(1, 14)]


def test_an_undecided_entry_is_built_and_reported(cli):
    result = cli(
        "gallery --pads none --teams 1 --no-boards --also 'gapped 13' --time-limit 0 --workers 1"
    )
    assert result.code == 3 and "gapped 13" in result.err
    assert b"Undecided" in tree("gallery")["gapped-13/gapped-13.svg"]


def test_link_previews_are_cards(here):
    frogviz.gallery("site", **SMALL, base_url="https://example.org/f")
    for page in (here / "site").rglob("index.html"):
        card = page.read_text().split('og:image" content="https://example.org/f/')[1].split('"')[0]
        with Image.open(here / "site" / card) as image:
            assert image.size == (1200, 630) and len(image.convert("RGB").getcolors(10**6)) > 20


def test_a_puzzle_too_long_for_a_card_has_the_sites(here):
    only = {"pads": [], "teams": [], "boards": False, "also": ["stack 190"], "answers": False}
    frogviz.gallery("site", **only, base_url="https://example.org")
    card = re.search(
        r'og:image" content="https://example.org/(.*?)"',
        tree("site")["stack-190/index.html"].decode(),
    )
    assert Image.open(here / "site" / card[1]).size == (1200, 630)


def test_jekyll_would_serve_every_file(here):
    frogviz.gallery("site", pads=[], teams=[], boards=False, also=["_RG", "#RG/R_G/RG#"])
    parts = [part for name in tree("site") if ".frogviz/" not in name for part in name.split("/")]
    assert [name for name in parts if name[0] in "_.#~" or name[-1] == "~"] == []


def test_a_gallery_refuses_a_template_tag(cli):
    assert "template tag" in cli("gallery --base-url 'https://a.org/{{ x }}'").refusal()


@pytest.mark.slow
def test_a_script_with_no_main_guard_is_told_so_and_does_not_hang(here):
    (here / "build.py").write_text(f"import frogviz\nfrogviz.gallery(**{SMALL}, workers=2)\n")
    result = process("build.py", program=[sys.executable], timeout=60)
    assert result.code == 1 and '__name__ == "__main__"' in result.err


def test_the_default_number_of_workers_is_allowed(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(192), raising=False)
    assert builder.cores() == 64


def test_windows_gets_few_enough_workers_and_no_endless_wait(here, monkeypatch):
    sizes, timeouts, wait = [], [], concurrent.futures.wait

    def pool(size, *_):
        sizes.append(size)
        return concurrent.futures.ThreadPoolExecutor(1)

    def timed(futures, timeout=None, *rest):
        timeouts.append(timeout)
        return wait(futures, timeout, *rest)

    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(concurrent.futures, "wait", timed)
    monkeypatch.setattr(builder, "sys", SimpleNamespace(platform="win32"))
    frogviz.gallery("site", **SMALL, workers=64)
    assert sizes == [61] and timeouts and all(0 < seconds < 1 for seconds in timeouts)
