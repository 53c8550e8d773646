"""Pictures of a game in mid-play, as a marked slip has them."""

from tests.classroom.sheets.reading import alt_texts


def test_a_wrong_move_is_drawn_even_after_the_queen_was_buried(cli, here):
    (here / "answers.csv").write_text('Name,Answer\nPupil A,"4>3 1>3"\n', encoding="utf-8")
    assert cli("mark gapped 6 top 3 --answers answers.csv -o slips.pdf").code == 0
    assert alt_texts(here / "slips.pdf") == [
        "Position 1 - 2 . - 1, with an arrow from place 1 to 3."
    ]
