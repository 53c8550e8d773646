"""Users' words in a PDF."""

import pytest

import frogviz
from frogviz.classroom.documents import blocks as b
from frogviz.classroom.sheets.booklet import Booklet
from tests.support.documents import all_text, pages


@pytest.mark.parametrize("make", [frogviz.worksheet, frogviz.slides])
def test_a_right_to_left_title_ends_on_the_left(tmp_path, make):
    made = make("swap 1", tmp_path / "f.pdf", title="חידה!")
    letters = pages(made.files[0])[0].get_textpage()
    lefts = {
        letters.get_text_range(at, 1): letters.get_charbox(at)[0]
        for at in range(letters.count_chars())
    }
    assert lefts["!"] < lefts["ה"] < lefts["ח"]


@pytest.mark.parametrize("word", ["[swap 1 2]", "x" * 31])
def test_a_paragraph_may_be_of_any_length(tmp_path, word):
    book, words = Booklet(frogviz.Style(), "Long"), " ".join([word] * 600)
    book.page("", [b.Text(words, "small")])
    (tmp_path / "f.pdf").write_bytes(book.to_bytes())
    assert all_text(tmp_path / "f.pdf").count(word[1]) == words.count(word[1])
