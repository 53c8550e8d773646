"""Sites and embeds for pupils hold no solution, whatever was built there before."""

import re
import shutil
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

import frogviz
from frogviz.files import file_bytes
from frogviz.notation import names
from frogviz.puzzles.game import solution_of
from frogviz.style.themes import POND
from frogviz.web import game
from frogviz.web.gallery.catalogue import FULL, GAPPED, SWAP
from frogviz.web.gallery.home_page import demonstration
from frogviz.web.gallery.ledger import INVENTORY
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


@pytest.mark.parametrize("key", ["hero", FULL.key, GAPPED.key, SWAP.key])
def test_the_front_pages_frogs_start_where_no_game_can_be_won(key):
    shown = demonstration(key)
    assert shown.status == "unfinished" and shown.moves
    assert frogviz.puzzle(shown.puzzle.name).solve() is None


@pytest.mark.parametrize("rules", ["jump-any", "both-ways", "over 2", "over 2 jump-any both-ways"])
def test_nor_do_they_play_part_of_a_solution_under_house_rules(rules):
    def steps(game):
        return set(pairwise(map(game.puzzle.write, game.positions())))

    solution = steps(solution_of(names.puzzle(f"swap 3 {rules}")))
    assert not any(solution & steps(demonstration(key)) for key in ("hero", SWAP.key))


@pytest.mark.slow
def test_an_older_front_pages_winning_moves_are_removed(here):
    shutil.unpack_archive(Path(__file__).parent / "format-1-pupils-gallery.zip", "old")
    assert (here / "old/assets/swap.html").exists()
    frogviz.gallery("old", **SMALL, answers=False, prune=True)
    assert not list((here / "old/assets").glob("*.html"))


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
    left = {name for name in tree("f") if not name.endswith("-game.png")}  # Those show the start.
    assert left == {own, "swap-2-1-start.png"} and giveaways("f") == []


def check_out_on_windows(folder):
    for page in Path(folder).glob("*.html"):
        page.write_bytes(re.sub(b"\r?\n", b"\r\n", page.read_bytes()))


@pytest.mark.parametrize("kind", ["html", "game"])
def test_windows_line_ends_are_no_edit(here, kind):
    for _ in range(2):
        frogviz.embed("stack 3", "f", kind=kind)
        check_out_on_windows("f")
    frogviz.embed("stack 3", "f", answers=False)
    assert not list((here / "f").glob("*.html")) and giveaways("f") == []


@pytest.mark.slow
def test_nor_do_they_keep_a_puzzle_on_a_menu(here):
    frogviz.embed("swap 1 both-ways", "f", kind="game")
    for size in 2, 3:
        check_out_on_windows("f")
        assert frogviz.embed(f"swap {size} both-ways", "f", answers=False).shortened
    assert solved_by_games("f") == {f"swap-{size}-both-ways" for size in (1, 4, 5)}


def solved_by_games(folder):
    return {slug for page in tree(folder).values() for slug in game.solved_slugs(page)}


def test_a_game_with_answers_never_replaces_the_pupils_game(here):
    pupils = frogviz.embed("stack 3", "f", kind="game", answers=False).files[0]
    before = pupils.read_bytes()
    for force in False, True:
        answered = frogviz.embed("stack 3", "f", kind="game", force=force)
        assert pupils.read_bytes() == before and solved_by_games("f") == {"stack-3"}
        assert 'src="stack-3-game-with-answers.html"' in answered.snippet
    assert frogviz.embed("stack 3", "f", answers=False).removed == answered.files[:1]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["html", "game"])
@pytest.mark.parametrize("other", ["swap 3", "swap 3 first red"])
def test_a_hidden_puzzle_leaves_other_games_menus_and_stays_out(cli, kind, other):
    cli(f"embed {other} --as game -o f")
    before = solved_by_games("f")
    (hidden,) = (slug for slug in before if slug.startswith("swap-4"))
    assert "off the menu" in cli(f"embed swap 4 --no-answers --as {kind} -o f").err
    assert solved_by_games("f") == before - {hidden}
    assert cli(f"embed {other} --as game -o f").code == 0
    assert solved_by_games("f") == before - {hidden}
    cli("embed swap 4 --view diagram -o f")
    cli(f"embed {other} --as game -o f")
    assert solved_by_games("f") == before


def test_a_game_with_a_shortened_menu_still_plays(browse, here):
    page = frogviz.embed("swap 1", "f", kind="game").files[0].resolve()
    frogviz.embed("swap 2", "f", answers=False)
    tab = browse(page, reduced_motion="reduce")
    assert "Swap 2 against 2" not in tab.content()
    for place in 3, 1, 2:
        tab.click(f"[data-place='{place}']:visible")
    expect(tab.locator(".frog-game:visible")).to_have_attribute("data-state", "solved")


@pytest.mark.parametrize(
    ("earlier", "hidden", "is_removed"),
    [
        ("swap 2 first red", "swap 2", True),
        ("swap 2", "swap 2 first red", True),
        ("swap 1 2", "swap 2 1", True),
        ("stack 4 target 2", "stack 4", True),
        ("stack 4 top 1", "stack 4", True),
        ("row 1101 target 1", "row 1011", True),
        ("gapped 6 target 1", "gapped 6", True),
        ("graph a-b b-c target b", "graph a-b b-c", True),
        ("star 2x1", "star 2x1", True),
        ("stack 5 target 1", "stack 5 target 3", False),
        ("swap 2 1", "swap 2", False),
        ("stack 6", "gapped 6", False),
        ("gapped 6", "stack 6", False),
    ],
)
def test_an_answer_goes_if_it_also_answers_the_hidden_puzzle(here, earlier, hidden, is_removed):
    (picture,) = frogviz.embed(earlier, "f", view="position", width=200).files
    removed = frogviz.embed(hidden, "f", answers=False).removed
    assert (removed, picture.exists()) == (([picture], False) if is_removed else ([], True))


def test_other_commands_pictures_go_and_their_lessons_are_named(cli, here):
    for command in "draw swap 1", "draw swap 1 --view steps", "animate swap 1 first red":
        cli(f"{command} -o f/")
    cli("draw swap 1 --view goal -o f/")
    for name in "swap-1.pdf", "swap-1-key.pdf", "swap-1-junior.pptx", "swap-1-2-key.pdf":
        (here / "f" / name).write_bytes(file_bytes(b"%PDF startxref", name[name.rindex(".") :]))
    (here / "f/swap-1.md").write_text("The post")
    named = re.findall("'f/(.*?)'", cli("embed swap 1 -o f --no-answers").refusal())
    assert named == ["swap-1-junior.pptx", "swap-1-key.pdf"]
    others = {"swap-1.pdf", "swap-1-2-key.pdf", "swap-1.md", "swap-1-goal.svg", "swap-1-start.png"}
    assert tree("f").keys() == {*named, *others}


@pytest.mark.parametrize("suffix", ["gif", "webp", "apng", "svg", "png", "pdf"])
def test_an_answer_goes_whatever_its_name_or_language(here, suffix):
    make = frogviz.diagram if suffix in ("png", "pdf") else frogviz.animation
    answer = make("swap 1 first red", width=200, lang="fr").save(f"mine.{suffix}")
    other = make("swap 1 2", width=200).save(f"other.{suffix}")
    begun = make("swap 1", width=200, upto=0).save(f"begun.{suffix}")
    assert [path.name for path in frogviz.embed("swap 1", ".", answers=False).removed] == [
        answer.name
    ]
    assert other.exists() and begun.exists()


@pytest.mark.parametrize(
    ("command", "hidden", "is_removed"),
    [
        ("compare stack 3..5", "stack 4", True),
        ("compare stack 3..5", "stack 6", False),
        ("compare stack 3..5 --view start", "stack 4", False),
        ("compare gapped 4..5 --view start", "gapped 5", True),
        ("draw swap 1 --view map", "swap 1", True),
        ("draw swap 1 --view goal", "swap 1", False),
        ("draw graph a-b b-c", "graph a-b b-c", True),
    ],
)
def test_comparisons_and_views_go_only_if_they_answer(cli, here, command, hidden, is_removed):
    cli(f"{command} -o mine.svg")
    assert (here / "mine.svg").exists()
    frogviz.embed(hidden, ".", answers=False)
    assert (here / "mine.svg").exists() != is_removed


@pytest.mark.parametrize("name", ["gapped 7", "stack 4", "swap 1"])
def test_the_reason_why_is_taken_back(here, name):
    why = frogviz.embed(name, "f", view="why").files
    assert frogviz.embed(name, "f", answers=False).removed == why


def test_an_edited_answer_under_another_name_is_kept_and_named(cli, here):
    picture = frogviz.diagram("swap 1").save("mine.svg")
    picture.write_text(picture.read_text().replace("<title>", "<title>My "))
    assert "'mine.svg'" in cli("embed swap 1 -o . --no-answers").refusal() and picture.exists()


def test_embeds_for_pupils_share_a_folder(here):
    made = [
        frogviz.embed("swap 2", "f", answers=False, **options)
        for options in ({"kind": "game"}, {"kind": "game", "lang": "fr"}, {"view": "goal"}, {})
    ]
    assert len(tree("f")) == 6 and not any(each.removed for each in made)


def test_an_embed_with_no_answers_shows_frogs(here):
    (start,) = frogviz.embed("gapped 7", "f", answers=False).files
    assert share_of(start.read_bytes(), POND.plain.body) > 0.01


def test_an_embed_removes_nobody_elses_file(cli, here):
    for name in "swap-2.gif", "swap-2-player.html":
        (here / name).write_text("mine")
    assert cli("embed swap 2 -o . --no-answers").refusal().count("'swap-2") == 1
    assert (here / "swap-2.gif").read_text() == (here / "swap-2-player.html").read_text() == "mine"


def test_a_player_goes_whatever_its_name(here):
    player = frogviz.embed("swap 1", "f").files[-1].rename("mine.html")
    assert frogviz.embed("swap 1", ".", answers=False).removed == [player]


@pytest.mark.parametrize("view", ["diagram", "map", "crossings", "why", "steps"])
def test_a_view_of_the_answer_is_refused(cli, view):
    assert "shows the answer" in cli(f"embed swap 2 --no-answers --view {view}").refusal()
