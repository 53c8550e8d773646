"""The text that `embed` prints."""

import html
import re

import pytest

import frogviz
from tests.support.commands import tree
from tests.support.decoding import pixels

KINDS = ["html", "markdown", "game"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_title_is_read_out_and_is_no_template_tag(here, kind):
    title = "Let {{y}} be {% z %}"
    snippet = frogviz.embed("swap 1", "f", kind=kind, title=title).snippet
    assert title in html.unescape(snippet)
    assert "{{" not in snippet and "{%" not in snippet


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tag", ["{{ site.baseurl }}", '{{ "/a" | append: "/b" }}', "{% root %}"])
def test_a_template_tag_in_the_address_stays_as_typed(here, kind, tag):
    snippet = frogviz.embed("swap 1", "f", kind=kind, base_url=f"{tag}/my frogs").snippet
    assert f"{tag}/my%20frogs/swap-1" in snippet


def test_a_games_title_and_school_need_no_font(here):
    page = frogviz.embed("stack 2", "f", kind="game", title="青蛙", school="学校").files[0]
    assert "青蛙" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("address", ["${BASE}/frogs", "<%= root %>", "{{ open/frogs", "data:x"])
def test_other_templates_are_refused(cli, address):
    assert "web address" in cli("embed swap 1 --base-url", address).refusal()


@pytest.mark.parametrize("address", ["example.org/frogs", "www.example.school", "a.example.co.uk"])
def test_an_address_with_no_scheme_is_not_taken_for_a_folder(cli, address):
    assert "https://" in cli("embed swap 1 --base-url", address).refusal()


@pytest.mark.parametrize("folder", ["./example.org", "../img", "post.assets", "v1.2/frogs"])
def test_a_folder_may_have_a_dot_in_its_name(here, folder):
    assert f'src="{folder}/' in frogviz.embed("swap 1", "f", view="goal", base_url=folder).snippet


@pytest.mark.parametrize("command", ["embed swap 1 --as game", "gallery"])
def test_a_files_name_is_not_made_a_folder(cli, here, command):
    assert "Name a folder" in cli(f"{command} -o frogs.html").refusal()
    assert not (here / "frogs.html").exists()


def test_file_names_that_posts_link_to_stay_the_same(cli, here):
    cli("embed swap 2 --moves GG --theme dark --title T --speed 2 -o f --as markdown")
    assert [path.name for path in (here / "f").iterdir()] == ["swap-2-8bf64390.gif"]


def test_embeds_that_differ_share_a_folder(here):
    variants = [{}, {"colours": "blue,gold"}, {"with_diagram": True}, {"view": "goal"}]
    variants += [{"duration": 3}, {"duration": 4}, {"pause": 3}, {"duration": 6, "pause": 3}]
    variants += [{"notes": {1: "Go"}}, {"notes": {2: "Go"}}, {"highlight": "frog 1"}]
    made = [frogviz.embed("swap 1", "f", kind="markdown", **each).files[0] for each in variants]
    assert len({path.read_bytes() for path in made}) == len(variants)


@pytest.mark.parametrize("options", ["", "--as game", "--view steps"])
def test_a_second_run_replaces_only_its_own_untouched_files(cli, here, options):
    command = f"embed stack 2 -o f {options}"
    assert cli(command).code == cli(command).code == 0
    first = tree("f")
    for name, content in first.items():
        (here / "f" / name).write_bytes(content[:-40])
        edited = tree("f")
        assert f"{name}' is in the way" in cli(command).refusal() and tree("f") == edited
        assert cli(f"{command} --force").code == 0 and tree("f") == first


def test_the_crossings_can_be_embedded_moving_and_taken_back(here):
    files = frogviz.embed("swap 1", "f", view="crossings", animated=True).files
    assert files[0].name == "swap-1-crossings.gif"
    assert files[0].read_bytes() == frogviz.animation("swap 1", view="crossings").to_bytes("gif")
    assert frogviz.embed("swap 1", "f", answers=False).removed == sorted(files)


@pytest.mark.parametrize("view", ["diagram", "goal", "crossings", "why", "map", "steps"])
def test_any_view_can_be_embedded(here, view):
    made = frogviz.embed("swap 1", "f", view=view)
    drawn = frogviz.steps("swap 1") if view == "steps" else [frogviz.diagram("swap 1", view=view)]
    assert re.findall('src="([^"]*)"', made.snippet) == [path.name for path in made.files]
    for path, picture in zip(made.files, drawn, strict=True):
        assert (pixels(path.read_bytes()) == pixels(picture.to_bytes("png"))).all()


@pytest.mark.parametrize(
    "options",
    [
        "--as game --view goal",
        "--as game --size card",
        "--as game --with-diagram",
        "--view goal --speed 2",
        "--view start --moves G",
        "--columns 2",
        "--as game --animated",
        "--as markdown --mdx",
        "--as game --note 1:Go",
        "--no-answers --note 1:Go",
        "--no-answers --view crossings --animated",
    ],
)
def test_an_option_that_does_not_apply_is_refused(cli, options):
    assert "does not apply" in cli(f"embed swap 1 {options}").refusal()
