"""Many puzzles in one figure or one table, read back."""

import csv
import io
from html.parser import HTMLParser

import numpy as np
import pypdfium2
import pytest
from matplotlib.figure import Figure as MatplotlibFigure

import frogviz
from frogviz.puzzles import survey
from frogviz.writers.tables import Cell, Column, Table, as_csv
from tests.support.decoding import HREF, Figure, pixels


def csv_rows(comparison):
    return list(csv.DictReader(io.StringIO(comparison.to_bytes("csv").decode("utf-8-sig"))))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts += [data] if data.strip() else []


def cards(picture):
    """The names in each card's heading, and its panel's uses."""
    figure = Figure(picture)
    for card, _, _ in figure.uses("card"):
        heading, panel = (use for use in card if use.get(HREF))
        assert heading.get("transform") is None and panel.get("transform") is None
        yield tuple(
            [
                figure.symbols[use.get(HREF)].get("data-name")
                for use in figure.symbols[part.get(HREF)]
            ]
            for part in (heading, panel)
        )


def test_the_table_of_gapped_rows():
    rows = csv_rows(frogviz.compare("gapped 4..14"))
    assert [row["Puzzle"] for row in rows if row["Solvable"] == "yes"] == ["gapped 12", "gapped 14"]
    assert [list(row.values()) for row in rows[-3:]] == [
        ["gapped 12", "yes", "9", "2", "168", "3, 10"],
        ["gapped 13", "no", "", "0", "0", ""],
        ["gapped 14", "yes", "11", "8", "38056", "1, 3, 4, 11, 12, 14"],
    ]


def test_the_table_of_swaps():
    table = frogviz.compare("swap 2..3", ["swap 1 4", frogviz.grid(3)]).table
    assert table.headings[1:] == ["Solvable", "Moves", "Jumps", "Slides", "Solutions", "Run code"]
    assert table.rows[1] == ["Swap 3 against 3", "yes", "15", "9", "6", "2", "123-3-321"]
    assert [row[5] for row in table.rows] == ["2", "2", "8", "50"]
    assert "perhaps not the shortest" in table.notes[0]
    assert not frogviz.compare("grid 3", shortest=True).table.notes


def test_last_pads_are_short_for_readers_and_whole_for_spreadsheets():
    comparison = frogviz.compare("stack 5", "star 1 1 2", "gapped 18", "graph 10-20 10-30 10-40")
    shown = [row[-1] for row in comparison.table.rows]
    assert shown == ["any", "1, 2, 3, 5", "1, 3–6, 13–16, 18", "10"]
    assert csv_rows(comparison)[0]["Last pads"] == "1, 2, 3, 4, 5"


def test_what_is_undecided_is_never_called_impossible(cli):
    result = cli("compare gapped 13 stack 9 --time-limit 0")
    hard, easy = (
        [c.strip() for c in line.split("|")[2:-1]] for line in result.out.split("\n")[2:4]
    )
    assert (result.code, hard[:3], easy[:3]) == (3, ["undecided"] * 3, ["yes", "8", "undecided"])
    assert "its share of the 0 s" in result.out
    comparison = frogviz.compare("gapped 13", time_limit=0)
    ((heading, _),) = cards(comparison)
    assert (heading[1:], comparison.status) == (["text Undecided"], "undecided")


def test_a_hard_puzzle_starves_no_others_and_gets_what_they_leave():
    class Clock:
        seconds_left = 12.0

    given = []

    def work(job, seconds):
        given.append((job, seconds))
        Clock.seconds_left -= seconds if job == "hard" else 0
        return job != "hard"

    survey._share_out(Clock, ["hard", "easy", "easy"], work)
    assert [job for job, _ in given] == ["hard", "easy", "easy", "hard"]
    assert min(seconds for _, seconds in given) > 2 and (given[0][1], given[-1][1]) == (4, 8)


def test_the_formats_agree_and_users_text_stays_text():
    title = "<b>*a* | {{ b }} & é"
    comparison = frogviz.compare("R_GR", "swap 2", title=title)
    table, page = comparison.table, Page(comparison.to_bytes("html").decode("ascii"))
    assert page.texts == [title, *table.headings, *table.rows[0], *table.rows[1]]
    assert page.tags == {"div", "table", "caption", "thead", "tbody", "tr", "th", "td"}
    lines = comparison.to_bytes("md").decode().splitlines()
    assert lines[0] == r"**&lt;b&gt;\*a\* \| &#123;&#123; b &#125;&#125; &amp; é**"
    assert lines[4].startswith(r"| Swap from R\_GR ")
    assert [cell.strip() for cell in lines[5].split("|")[1:-1]] == table.rows[1]


def test_no_cell_is_a_formula():
    table = Table([Column("é", [Cell(text) for text in ("=1+1", "-2", "@a", "+b", "c")])])
    assert as_csv(table).split() == ["\ufeffé", "'=1+1", "'-2", "'@a", "'+b", "c"]


def test_the_figure_titles_each_puzzle_and_marks_the_impossible():
    found = list(cards(frogviz.compare("gapped 10..14")))
    assert [heading[0] for heading, _ in found] == [
        f"text Gapped row of {n}" for n in range(10, 15)
    ]
    no = ["cross", "text No solution"]
    marked = [no, no, ["tick", "text 9 moves"], no, ["tick", "text 11 moves"]]
    assert [heading[1:] for heading, _ in found] == marked
    assert [panel.count("pad") for _, panel in found] == [8, 9, 10, 11, 12]
    assert found[2][1].count("jump") == 9


def test_any_view_can_be_compared():
    found = cards(frogviz.compare("swap 1..4", view="crossings"))
    assert [panel.count("crossing") for _, panel in found] == [1, 4, 9, 16]


def test_puzzles_with_one_heading_are_told_apart():
    names = ["graph 1-2 1-3 1-4 4-5", "graph 1-2 2-3 2-4 4-5"]
    assert [row[0] for row in frogviz.compare(names).table.rows] == names


def test_an_attempt_is_drawn_as_played_and_its_puzzle_is_tabled():
    comparison = frogviz.compare(frogviz.swap(2).play("GG"))
    ((heading, panel),) = cards(comparison)
    assert heading[1].startswith("text Stuck after 2") and panel.count("slide") == 2
    assert comparison.table.rows[0][1:3] == ["yes", "8"]


@pytest.mark.parametrize("size", [(1200, 630), (540, 960)])
def test_the_cards_fill_their_canvas(size):
    comparison = frogviz.compare("stack 3..10", size=size)
    image = pixels(comparison.to_bytes("png"))
    down, across = np.nonzero((image != 255).any(axis=2))
    assert image.shape[1::-1] == size
    assert 0.75 < np.ptp(across) / size[0] < 1 and 0.75 < np.ptp(down) / size[1] < 1


def card_columns(comparison):
    """The left edge of each card's heading, row by row."""
    figure, rows = Figure(comparison), {}
    for card, _, _ in figure.uses("card"):
        heading = card.find("{*}use")
        rows.setdefault(heading.get("y"), []).append(float(heading.get("x")))
    return list(rows.values())


@pytest.mark.parametrize(
    ("puzzles", "options", "counts"),
    [
        ("gapped 11..14", {"view": "tree"}, [2, 2]),
        ("stack 4..9", {"view": "tree"}, [2, 2, 2]),
        ("ring 4..8", {}, [3, 2]),
        ("stack 3..9", {"columns": 3}, [3, 3, 1]),
    ],
)
def test_cards_make_an_even_grid(puzzles, options, counts):
    rows = card_columns(frogviz.compare(puzzles, **options))
    assert list(map(len, rows)) == counts
    assert all(row == pytest.approx(rows[0][: len(row)], abs=0.2) for row in rows)


def test_house_rules_are_told_apart_on_the_wall():
    found = list(cards(frogviz.compare("swap 3", "swap 3 over 2 jump-any")))
    assert [heading[-1] for heading, _ in found] == ["text 15 moves", "text 10 moves"]
    assert "either team" in " ".join(line.removeprefix("text ") for line in found[1][0])


def test_a_narrow_figure_has_fewer_cards_in_a_row():
    picture = frogviz.compare("gapped 4..16", width=375)
    assert picture.size[0] == 375 < picture.size[1] / 2
    assert 375 / Figure(picture).box[2] >= 10


def test_it_plots_as_vectors():
    axes = MatplotlibFigure().subplots()
    assert frogviz.compare("stack 3..4").plot(axes) is axes
    assert not axes.images and [*axes.artists, *axes.patches, *axes.collections]


def test_the_command_writes_what_the_suffix_names(cli, here):
    assert cli("compare stack 3..4 swap 1 R_G first red -o all.pdf").code == 0
    words = pypdfium2.PdfDocument(here / "all.pdf").get_metadata_dict()
    assert words["Title"] == "4 frog puzzles" and "Row of 4: 3 moves" in words["Subject"]
    assert cli('compare "stack 3..4" -o t.md').code == 0
    assert (here / "t.md").read_text("utf-8") == cli('compare "stack 3..4"').out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("swap 3 -o x.gif", "md, csv, html"),
        ("swap 3 --size wide -o x.md", "--size does not apply to a table"),
        ("swap 3 --theme dark", "--theme does not apply to a table"),
        ("swap 3 --title T -o x.csv", "--title does not apply"),
        ("swap 3 gapped 12 --view crossings -o x.svg", "no 'crossings' view for this puzzle"),
        ("swap 3 --view goal --time down -o x.svg", "--time does not apply"),
        ("grid 3 star 4 --view diagram --time down -o x.svg", "--time does not apply to a board"),
        ("swap 1..40 -o x.svg", "write a table"),
        ("swap 1..400", "Compare fewer"),
        ("stack 1..300 stack 1..300", "At most 500"),
        ("swap 3 --view steps -o x.svg", "Compare another view"),
    ],
)
def test_refusals(cli, here, line, cause):
    assert cause in cli(f"compare {line}").refusal()
    assert not list(here.iterdir())


def test_labels_name_the_panels_and_the_rows():
    games = [frogviz.swap(2, first=team).solve() for team in ("red", "red", "green")]
    compared = frogviz.compare(games, labels=["Ann’s <way>", "Bo’s\nway", " "])
    titles = ["Ann’s <way>", "Bo’s way", "Swap 2 against 2, green first"]
    assert [heading[0] for heading, _ in cards(compared)][:2] == [f"text {t}" for t in titles[:2]]
    assert all(title in compared.alt for title in titles)
    assert [row["Puzzle"] for row in csv_rows(compared)] == [*titles[:2], "swap 2 first green"]
    with pytest.raises(frogviz.BadInput, match="one label for each"):
        frogviz.compare("gapped 4..6", labels=["Four"])
