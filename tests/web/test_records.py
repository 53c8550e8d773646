"""What a build keeps, protects and recovers from."""

import json
import shutil
from pathlib import Path

import pytest

import frogviz
from frogviz.web.gallery.ledger import INVENTORY
from tests.support.commands import tree

ONE = {"pads": [], "teams": [1], "boards": False}
RECORD = ".frogviz/swap-1.pictures.json"
FORMAT_1 = Path(__file__).parent / "format-1-gallery.zip"


def published(folder):
    return {name: data for name, data in tree(folder).items() if not name.startswith(".frogviz")}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return frogviz.gallery(tmp_path_factory.mktemp("clean"), **ONE).home.parent


@pytest.fixture
def site(clean, here):
    return shutil.copytree(clean, here / "site")


def test_files_that_are_no_longer_asked_for_stay_until_pruned(cli, site, clean):
    build = "gallery -o site --pads none --teams 1 --no-boards --workers 1"
    cli(f"{build} --also 'stack 3'")
    extra = tree(site / "stack-3")
    told = cli(build).err
    assert f"no longer linked were kept: {len(extra)}," in told and "--prune" in told
    assert tree(site / "stack-3") == extra
    assert "no longer linked" not in cli(f"{build} --prune").err
    assert tree(site) == tree(clean)


def rewrite(**changes):
    def damage(site):
        record = json.loads((site / RECORD).read_text())
        (site / RECORD).write_text(json.dumps(record | changes))

    return damage


def lose_every_record(site):
    shutil.rmtree(site / ".frogviz")
    (site / INVENTORY).unlink()


def check_out_on_windows(site):
    for name, data in tree(site).items():
        if name.endswith(("html", "svg", "css", "js", "json")):
            (site / name).write_bytes(data.replace(b"\n", b"\r\n"))


DAMAGE = {
    "copied": lambda site: shutil.copy(site / RECORD, site / ".frogviz/swap-1.pictures 2.json"),
    "stray": lambda site: (site / ".frogviz/._index.json").write_bytes(b"\0\5\x16\7\xff"),
    "blank": lambda site: (site / RECORD).write_text(""),
    "a list": lambda site: (site / RECORD).write_text("[1]"),
    "files as a list": rewrite(files=["swap-1/swap-1.svg"]),
    "hashes as a number": rewrite(files={"swap-1/swap-1.svg": 1}),
    "a folder as a file": rewrite(files={"swap-1": ["0"]}),
    "other facts": rewrite(facts={"slug": 1}),
    "folder gone": lambda site: shutil.rmtree(site / ".frogviz"),
    "inventory blank": lambda site: (site / INVENTORY).write_text(""),
    "line endings": check_out_on_windows,
}


@pytest.mark.parametrize("damage", [*DAMAGE.values(), lose_every_record], ids=[*DAMAGE, "all gone"])
def test_damaged_records_lose_nothing_and_still_protect_edits(site, clean, damage):
    damage(site)
    page = site / "swap-1/swap-1.svg"
    original = page.read_bytes()
    page.write_bytes(original + b"<!-- mine -->")
    before = tree(site)
    with pytest.raises(frogviz.CannotWrite, match=r"swap-1\.svg"):
        frogviz.gallery(site, **ONE, prune=True)
    assert tree(site).items() - before.items() <= {(".frogviz/lock", b"")}

    page.write_bytes(original)
    built = frogviz.gallery(site, **ONE, prune=True)
    assert (built.written, built.removed, built.unlinked) == (0, 0, [])
    assert published(site).keys() == published(clean).keys()


@pytest.mark.parametrize("damage", ["blank", "folder gone", "line endings"])
def test_other_options_can_follow_damage(site, damage):
    DAMAGE[damage](site)
    frogviz.gallery(site, **ONE, theme="dark")
    frogviz.gallery("dark", **ONE, theme="dark")
    for name in "swap-1/swap-1.svg", "swap-1/index.html":
        assert published(site)[name] == published("dark")[name]


def test_a_record_cannot_point_outside_the_gallery(site, here):
    shutil.copy(site / "swap-1/swap-1.svg", here / "mine.svg")
    text = (site / RECORD).read_text().replace("swap-1/swap-1.svg", "../mine.svg")
    (site / ".frogviz/other.pictures.json").write_text(text)
    frogviz.gallery(site, **ONE, prune=True)
    assert (here / "mine.svg").exists()


def test_a_newer_record_is_left_alone(site):
    rewrite(format=2)(site)
    with pytest.raises(frogviz.CannotWrite, match="newer"):
        frogviz.gallery(site, **ONE)


def test_a_gallery_from_the_first_release_opens_whole(here, clean):
    """It holds swap 1 and gapped 4."""
    shutil.unpack_archive(FORMAT_1, "old")
    before = published("old")
    built = frogviz.gallery("old", **ONE)
    after = published("old")
    assert built.removed == 0 and before.keys() <= after.keys()
    assert all(after[name] == before[name] for name in before if name.startswith("gapped-4"))
    frogviz.gallery("old", **ONE, prune=True)
    assert tree("old") == tree(clean)
