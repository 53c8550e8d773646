"""What a page calls a puzzle can be typed as its name, in every language."""

import pytest

from frogviz import BadInput, Style
from frogviz.families import family_of
from frogviz.notation import names

NAMES = [
    *("swap 3", "swap 2 14", "grid 5", "fore-and-aft", "stack 7", "stack 120", "gapped 12"),
    *("row 1011", "ring 6", "lattice 3x4", "star 4", "star 3x2", "stack 7 target 3 top 2"),
]


def read(text, lang):
    return names.puzzle(text, Style(lang=lang).words.naming).name


@pytest.mark.parametrize("lang", ["en", "fr", "es", "de"])
def test_a_heading_names_its_puzzle(lang):
    for puzzle in map(names.puzzle, NAMES):
        heading = family_of(puzzle).wording(Style(lang=lang).words).heading()
        assert read(heading, lang) == puzzle.name, heading


@pytest.mark.parametrize(
    ("lang", "text", "name"),
    [
        ("es", "intercambio 3", "swap 3"),
        ("es", "Intercambio 3 jump-any", "swap 3 jump-any"),
        ("es", "fila 7", "stack 7"),
        ("es", "fila 12 con huecos", "gapped 12"),
        ("es", "estrella 3x2", "star 3x2"),
        ("fr", "echange 2 4", "swap 2 4"),
        ("fr", "rangée à trous 12", "gapped 12"),
        ("de", "Platztausch 3", "swap 3"),
        ("de", "Lückenreihe 13", "gapped 13"),
        ("de", "Reihe 12", "stack 12"),
    ],
)
def test_a_heading_may_be_cut_short(lang, text, name):
    assert read(text, lang) == name


@pytest.mark.parametrize(
    "text", ["Intercambio en un tablero de 3×5", "Fila de 7 ranas", "Fila de 7, a medio juego"]
)
def test_a_heading_that_does_not_say_all_is_refused(text):
    with pytest.raises(BadInput):
        read(text, "es")


def test_a_bad_name_is_not_read_as_a_heading_instead():
    with pytest.raises(BadInput):
        read("row 12 target 5", "en")
