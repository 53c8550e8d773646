"""Sites and embeds for pupils hold no solution, whatever was built there before."""

import re
import shutil

import pytest

import frogviz
from frogviz.style.themes import POND
from frogviz.web.gallery.building.ledger import INVENTORY
from tests.support.commands import tree
from tests.web.game.player import share_of

SMALL = {"pads": [], "teams": [2], "boards": False, "also": ["gapped 7"]}
ANSWER = re.compile(
    rb'No solution|Impossible|G RR GG|12-2-21|"solution":|"moves": \[|data-do="(hint|play|step)"'
)


def giveaways(folder):
    """The game's script is the same for every puzzle, and names the buttons that it may find."""
    files = {name: data for name, data in tree(folder).items() if not name.endswith(".js")}
    return [name for name, data in files.items() if ANSWER.search(data) or name.endswith("gif")]


@pytest.fixture(scope="module")
def answered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answered")
    frogviz.gallery(folder, **SMALL | {"teams": [1, 2]})
    assert len(giveaways(folder)) > 10
    return folder


@pytest.fixture
def site(answered, here):
    return shutil.copytree(answered, here / "site")


def test_earlier_answers_are_removed_even_where_unlinked(site):
    built = frogviz.gallery(site, **SMALL, answers=False)
    assert giveaways(site) == [] and not (site / "answers").exists()
    kept = ["swap-1-start.png", "swap-1-start.svg"]
    assert [path.name for path in built.unlinked] == kept
    assert set(tree(site / "swap-2")) == {
        "index.html", "game.html", "swap-2-start.png", "swap-2-start.svg"
    }  # fmt: skip
    assert b"answer" not in (site / "index.html").read_bytes().lower()


def test_unlinked_pages_with_no_answers_are_kept(here):
    frogviz.gallery("site", **SMALL, answers=False)
    before = tree("site/gapped-7")
    frogviz.gallery("site", **SMALL | {"also": []}, answers=False)
    assert tree("site/gapped-7") == before


def test_an_edited_answer_is_neither_removed_nor_passed_over(site):
    (site / "swap-2/swap-2.svg").write_text("mine")
    with pytest.raises(frogviz.CannotWrite, match=r"swap-2\.svg.*answer"):
        frogviz.gallery(site, **SMALL, answers=False)
    assert (site / "swap-2/swap-2.svg").read_text() == "mine"


def test_an_answer_with_no_record_is_not_passed_over(site):
    frogviz.gallery("pupils", **SMALL, answers=False)
    shutil.copy(site / "swap-2/swap-2.gif", "pupils/swap-2")
    with pytest.raises(frogviz.CannotWrite, match=r"swap-2\.gif"):
        frogviz.gallery("pupils", **SMALL, answers=False)
    assert b"swap-2.gif" not in tree("pupils")[INVENTORY]


@pytest.mark.slow
def test_handouts_are_only_the_pupils_sheets(here):
    one = SMALL | {"also": [], "handouts": True}
    frogviz.gallery("site", **one)
    frogviz.gallery("site", **one, answers=False)
    documents = [name for name in tree("site") if name.endswith(("pdf", "pptx"))]
    assert documents == ["swap-2/swap-2-worksheet.pdf"]


@pytest.mark.parametrize("kind", ["html", "markdown", "game"])
def test_an_embed_takes_its_earlier_answers_back(cli, kind):
    for earlier in "", "--as game", "--view diagram", "--with-diagram", "--as game --lang fr":
        cli(f"embed swap 2 -o f {earlier}")
    cli("embed swap 2 1 -o f --view start")
    result = cli(f"embed swap 2 -o f --no-answers --as {kind}")
    assert "Removed" in result.err and not ANSWER.search((result.out + result.err).encode())
    own = "swap-2-game.html" if kind == "game" else "swap-2-start.png"
    assert set(tree("f")) == {own, "swap-2-1-start.png"} and giveaways("f") == []


def test_embeds_for_pupils_share_a_folder(here):
    made = [
        frogviz.embed("swap 2", "f", answers=False, **options)
        for options in ({"kind": "game"}, {"kind": "game", "lang": "fr"}, {"view": "goal"}, {})
    ]
    assert len(tree("f")) == 4 and not any(each.removed for each in made)


def test_an_embed_with_no_answers_shows_frogs(here):
    (start,) = frogviz.embed("gapped 7", "f", answers=False).files
    assert share_of(start.read_bytes(), POND.plain.body) > 0.01


def test_an_embed_removes_nobody_elses_file(cli, here):
    (here / "swap-2.gif").write_text("mine")
    (here / "swap-2-still.png").write_text("mine")
    assert "'swap-2-still.png', 'swap-2.gif'" in cli("embed swap 2 -o . --no-answers").refusal()
    assert (here / "swap-2.gif").read_text() == "mine"


@pytest.mark.parametrize("view", ["diagram", "map", "crossings", "steps"])
def test_a_view_of_the_answer_is_refused(cli, view):
    assert "shows the answer" in cli(f"embed swap 2 --no-answers --view {view}").refusal()
