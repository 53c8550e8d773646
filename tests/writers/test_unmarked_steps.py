"""The steps that version 0.1 wrote are ours too, until somebody edits them."""

from pathlib import Path

import pytest

from frogviz.writers.signatures import has_signature
from tests.support.commands import tree

WRITTEN = Path(__file__).with_name("steps-0.1")
EDITS = {
    "svg": lambda data: data.replace(b"</svg>", b"<circle r='9'/></svg>"),
    "png": lambda data: data.replace(b"IDAT", b"gAMA" + bytes(12) + b"IDAT", 1),
    "pdf": lambda data: data + b"99 0 obj <</Subtype/Text>> endobj\n%%EOF\n",
}
pytestmark = pytest.mark.parametrize("suffix", EDITS)


def test_they_are_replaced_and_those_left_over_are_removed(cli, here, suffix):
    for number in 1, 7:
        (here / f"s-0{number}.{suffix}").write_bytes((WRITTEN / f"step.{suffix}").read_bytes())
    assert cli(f"draw stack 2 --view steps -o s.{suffix}").code == 0
    assert sorted(tree(here)) == [f"s-00.{suffix}", f"s-01.{suffix}"]
    assert all(map(has_signature, tree(here).values()))


def test_an_edited_step_and_another_view_are_kept(cli, here, suffix):
    edited = EDITS[suffix]((WRITTEN / f"step.{suffix}").read_bytes())
    for kept in edited, (WRITTEN / f"start.{suffix}").read_bytes():
        (here / f"s-01.{suffix}").write_bytes(kept)
        assert "in the way" in cli(f"draw stack 2 --view steps -o s.{suffix}").refusal()
        assert tree(here) == {f"s-01.{suffix}": kept}
