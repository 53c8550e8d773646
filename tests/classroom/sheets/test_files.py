"""Where sheets and keys land, and what they never replace."""

import re

import pytest

from tests.support.commands import tree


def test_each_class_set_has_a_name_of_its_own(cli, here):
    sets = "", "--copies 5", "--copies 5 --seed 2", "--copies 2", "--copies 5 --difficulty easy"
    for options in sets:
        assert cli(f"worksheet swap 2 {options}").code == 0
    assert len(list(here.glob("*.pdf"))) == 10
    assert (here / "swap-2-set-of-5-medium-seed-2-key.pdf").exists()


def test_a_key_replaces_only_a_key_of_ours(cli, here):
    key = here / "f-key.pdf"
    assert cli("worksheet swap 1 -o f.pdf").code == cli("worksheet swap 2 -o f.pdf").code == 0
    ours, sheets = key.read_bytes(), (here / "f.pdf").read_bytes()
    unsigned = re.sub(rb"%frogviz:\w+\n", b"", ours)
    notes = b"\n9 0 obj <</Annots []>> endobj\n%%EOF"
    for theirs in b"%PDF my own key", ours + notes, unsigned:
        key.write_bytes(theirs)
        assert "f-key.pdf' is in the way" in cli("worksheet swap 3 -o f.pdf").refusal()
        assert (key.read_bytes(), (here / "f.pdf").read_bytes()) == (theirs, sheets)


def test_levels_and_parts_have_names_of_their_own(cli, here):
    assert cli("worksheet swap 1 --level junior --parts mat,rules").code == 0
    assert (here / "swap-1-junior-rules-mat.pdf").exists()


def test_a_named_set_has_four_files(cli, here):
    (here / "4b.txt").write_text("Pupil A\n")
    assert cli("worksheet swap 3 --names 4b.txt").code == 0
    endings = {path.name.removeprefix("swap-3-4b-medium-seed-1") for path in here.glob("swap*")}
    assert endings == {".pdf", "-key.pdf", "-set.json", "-answers.csv"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level juniour", "'junior'"),
        ("--parts rules,mats", "'mat'"),
        ("--parts proof --level junior", "--level senior"),
        ("--parts own", "Add --questions"),
        ("--copies 2 --questions q.toml", "--questions is for a lesson"),
        ("--copies 2 --parts homework,exit", "only practice, or homework"),
        ("--copies 2 --parts homework --impossible", "--impossible does not apply"),
        ("--parts exit --seed 2", "--seed is for a class set"),
        ("--parts ,", "rules"),
        ("--copies 2 --parts mat", "--parts is for a lesson"),
        ("--copies 2 --names c.csv", "--copies is set by the class list"),
        ("--name-column Name", "Add --names"),
        ("--names missing.csv", "missing.csv"),
        ("-o f.doc", "'docx'"),
    ],
)
def test_a_refusal_writes_nothing(cli, here, options, cause):
    assert cause in cli(f"worksheet swap 2 {options}").refusal()
    assert not tree(here)
