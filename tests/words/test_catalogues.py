"""The catalogues that we ship, and a teacher's own."""

import ast

import pytest

import frogviz
from frogviz.words import catalogues
from tests.support.commands import ROOT, python
from tests.support.decoding import Figure
from tests.support.documents import all_text
from tests.support.messages import PACKAGE, calls, extracted, read

HEADER = 'msgid ""\nmsgstr "Language: nl\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'


@pytest.fixture(scope="module")
def in_the_source():
    return {message.id for message in extracted() if message.id}


def test_the_template_is_up_to_date(in_the_source):
    assert len(in_the_source) > 500
    assert {message.id for message in read(catalogues.TEMPLATE) if message.id} == in_the_source


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_a_shipped_catalogue_is_whole_and_not_stale(in_the_source, code):
    path = catalogues.shipped_catalogues()[code]
    catalogue = read(path)
    assert {message.id for message in catalogue if message.id} == in_the_source
    assert not catalogue.obsolete and "Model-translated" in catalogue.header_comment
    # As a teacher's own, it has every field checked too.
    assert catalogues.find_language(str(path)).untranslated == 0


def test_no_message_is_put_together_before_it_is_translated():
    built = [
        (path.name, text.lineno)
        for path in PACKAGE.rglob("*.py")
        for _, texts in calls(path)
        for text in texts
        if isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp)
    ]
    assert built == []


@pytest.mark.parametrize("given", ["fr", "FR", "fr-CA", "fr_BE.UTF-8", "French", "français"])
def test_french_is_found(given):
    assert frogviz.swap(2).solve(lang=given).written == "V RR VV RR V"


def test_an_unknown_language_lists_the_others(cli):
    assert "de (German), es (Spanish), fr (French)" in cli("solve swap 1 --lang xx").refusal()


@pytest.mark.parametrize(("code", "number"), [("fr", "38\u202f056"), ("de", "38.056")])
def test_numbers_follow_the_language(cli, code, number):
    assert number in cli(f"count gapped 14 --lang {code}").out


def test_english_loads_no_catalogue_whatever_the_locale():
    code = "import sys, frogviz.cli as c; c.run(['solve', 'R_G']); print('babel' in sys.modules)"
    result = python(code, env={"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr"})
    assert result.out.endswith("1 jump and 2 slides.\nFalse\n")


def own(here, english, translation):
    entry = f'msgid "{english}"\nmsgstr "{translation}"\n'
    (here / "own.po").write_text(HEADER + entry, encoding="utf-8-sig")


def test_what_a_catalogue_lacks_is_english_and_counted(cli, here, in_the_source):
    own(here, "Move {number} is illegal.", "Zet {number} mag niet.")
    result = cli("check stack 4 --moves 1>9 --lang own.po")
    assert "Zet 1 mag niet. There is no place 9" in result.out
    assert result.err.count("\n") == 1 and result.err.endswith(f" {len(in_the_source) - 1}.\n")


@pytest.mark.parametrize(
    ("translation", "words"),
    [
        ("Zet {nummer}.", "unknown field {nummer}"),
        ("Zet {number.__class__}.", "unknown field {number.__class__}"),
        ("Zet {number:999999999}.", "unknown field {number:999999999}"),
        ("Zet {}.", "unknown field {}"),
        ("Zet.", "lacks the field {number}"),
        ("Zet {number.", "lone brace"),
        ('Zet"\nnonsense "', "not a valid catalogue"),
    ],
)
def test_a_wrong_translation_is_named(cli, here, translation, words):
    own(here, "Move {number} is illegal.", translation)
    assert words in cli("solve swap 1 --lang own.po").refusal()


def test_a_translation_stays_text(here):
    markup = "<b>#panic() $x$ *y* &amp;"
    own(here, "Swap {left} against {right}", markup + " {left} {right}")
    assert markup in Figure(frogviz.diagram("swap 1", lang="own.po")).root.get("aria-label")
    assert markup in all_text(frogviz.worksheet("swap 1", "f.pdf", lang="own.po").files[0])
    frogviz.embed("swap 1", "post", kind="game", lang="own.po")
    assert all("<b>#" not in page.read_text("utf-8") for page in here.glob("post/*.html"))


def test_starting_a_catalogue(cli, here, in_the_source):
    assert cli("translate pl").code == 0
    started = read(here / "pl.po")
    assert started.num_plurals == 3 and len(started) == len(in_the_source)
    solved = started["Solved in {count} move."]
    solved.string = ("{count} ruch.", "{count} ruchy.", "{count} ruchów.")
    (here / "pl.po").write_bytes(catalogues.as_po(started))
    verdicts = [frogviz.stack(n).solve(lang="pl.po").verdict for n in (2, 3, 6)]
    assert verdicts == ["1 ruch.", "2 ruchy.", "5 ruchów."]
    assert "is in the way" in cli("translate pl").refusal()


def test_a_region_writes_numbers_its_own_way():
    halves = {lang: frogviz.Style(lang=lang).words.number(0.5) for lang in ("es", "es_MX", "es-ZZ")}
    assert halves == {"es": "0,5", "es_MX": "0.5", "es-ZZ": "0,5"}


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_catalogue_from_an_earlier_release_opens_with_any_line_ends(here, line_end):
    stored = (ROOT / "tests/words/stored-0.2.po").read_bytes()
    (here / "own.po").write_bytes(stored.replace(b"\n", line_end))
    assert frogviz.swap(2).solve(lang="own.po").verdict == "Opgelost in 8 zetten."
