"""What the maker is built from, and what it is allowed to need."""

import hashlib
import json
import re
import shutil
import sys
import tomllib
from collections import ChainMap

import openpyxl
import pytest
from packaging.requirements import Requirement
from PIL import Image

import frogviz
from frogviz.errors import BadInput
from frogviz.scene.fonts import dejavu_file
from frogviz.web.maker import downloads, folder, runtime
from tests.support.commands import ROOT, process, tree


@pytest.mark.slow
def test_no_job_needs_what_the_browser_lacks(tmp_path):
    Image.new("RGBA", (8, 8), "navy").save(tmp_path / "logo.png")
    book = openpyxl.Workbook()
    for row in ["Name"], ["Pupil A"]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    copies = runtime.copied_libraries(["de"])
    for name, content in ChainMap(*copies.values()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    program = [sys.executable, "-m", "tests.web.maker.without_libraries", tmp_path]
    done = process("", program=[*program, *copies, *downloads.WHEELS], cwd=ROOT)
    assert done.code == 0, done.err
    assert set(json.loads(done.out)) <= set(runtime.AT_START)


def test_the_pins_are_versions_that_frogviz_supports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert all(pin.version in wanted[pin.name] for pin in downloads.WHEELS.values())
    assert set(runtime.COPIED.values()) - {"frogviz"} <= wanted.keys()


@pytest.mark.slow
def test_every_language_has_the_sites_own_style(here):
    font = shutil.copy(dejavu_file(), "own.ttf")
    style = frogviz.Style(
        lang="fr", colours="vert,doré", accent="violet", school="<École>", font=font
    )
    made = folder.page_files(style, "Grenouilles", {"parts/0/lexend.ttf": b""}, [])
    assert {name for name in made if name.endswith(".html")} == {
        "index.html",
        "en.html",
        "es.html",
        "de.html",
    }
    english = made["en.html"].decode()
    assert 'value="&lt;École&gt;"' in english and "<École>" not in english
    site = json.loads(re.search('id="settings">(.*?)</script>', english)[1])["site"]
    assert folder.own_files(style).keys() == {site.pop("font").removeprefix(f"{runtime.FOLDER}/")}
    assert site == {
        "lang": "en",
        "accent": "purple",
        "left": {"colour": "green", "letter": "V"},
        "right": {"colour": "gold", "letter": "D"},
    }


@pytest.fixture
def client(here, monkeypatch):
    """Stands in for npm, with an empty cache. It is given the shell commands that npm would run."""
    monkeypatch.setenv("FROGVIZ_CACHE", str(here / "cache"))
    monkeypatch.setenv("PATH", str(here))

    def install(script):
        (here / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (here / "npm").chmod(0o755)

    return install


def test_without_npm_one_line_says_so_and_nothing_is_written(cli, client):
    assert "needs npm" in cli("gallery -o site --maker --pads 4 --teams 1").refusal()
    assert tree(".") == {}


def test_a_download_is_checked_and_kept(client, here):
    pin = downloads.Pin("pond", "1.0", hashlib.sha256(b"pond@1.0").hexdigest())
    client("echo 'npm error code ENOTFOUND' >&2; exit 1")
    with pytest.raises(BadInput, match=r"Cannot fetch pond 1\.0 .*ENOTFOUND"):
        downloads.fetch(pin)
    client("printf other > pond.tgz")
    with pytest.raises(BadInput, match="expected hash"):
        downloads.fetch(pin)
    assert tree("cache") == {}

    client('printf "$3" > pond.tgz')
    assert downloads.fetch(pin) == b"pond@1.0"
    (here / "cache/pond-1.0").write_bytes(b"damaged")
    assert downloads.fetch(pin) == b"pond@1.0"
    (here / "npm").unlink()
    assert downloads.fetch(pin) == b"pond@1.0"


@pytest.mark.slow
def test_a_build_is_repeatable_and_carries_its_licences(site):
    served = tree(site / "make")
    again = folder.maker_files(frogviz.Style(), "Frog puzzles")
    assert again.keys() == served.keys()
    assert all(served[name] == again[name] for name in again if name.endswith(".zip"))
    # The largest file that Cloudflare Pages takes.
    assert max(map(len, served.values())) <= 25 * 2**20
    names = [*runtime.COPIED.values(), *(pin.name for pin in downloads.PINS), "dejavu", "python"]
    assert [name for name in names if len(served[f"licences/{name}.txt"]) < 500] == []
