"""The text that `embed` prints."""

import html

import pytest

import frogviz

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


@pytest.mark.parametrize("address", ["${BASE}/frogs", "<%= root %>", "{{ open/frogs", "data:x"])
def test_other_templates_are_refused(cli, address):
    assert "web address" in cli("embed swap 1 --base-url", address).refusal()
