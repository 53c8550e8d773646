"""Users' words in a PDF."""

import pytest

import frogviz
from tests.support.documents import pages


@pytest.mark.parametrize("make", [frogviz.worksheet, frogviz.slides])
def test_a_right_to_left_title_ends_on_the_left(tmp_path, make):
    made = make("swap 1", tmp_path / "f.pdf", title="חידה!")
    letters = pages(made.files[0])[0].get_textpage()
    lefts = {
        letters.get_text_range(at, 1): letters.get_charbox(at)[0]
        for at in range(letters.count_chars())
    }
    assert lefts["!"] < lefts["ה"] < lefts["ח"]
