"""The goal and crossings views, read back."""

from itertools import combinations

import numpy as np
import pytest

import frogviz
from frogviz.style.themes import THEMES
from tests.support.decoding import HREF, Figure, count, pixels, points


def lines_of(figure, team):
    return [points(group[0]) for group, _, _ in figure.uses(f"line {team}")]


def meetings(one, other):
    """Where two lines through time change sides."""
    times = np.unique(np.concatenate([one[:, 1], other[:, 1]]))
    times = np.linspace(times[0], times[-1], 2003)
    places = [np.interp(times, *line[np.argsort(line[:, 1])].T[::-1]) for line in (one, other)]
    left = places[0] < places[1]
    return [(places[0][at], times[at]) for at in np.flatnonzero(left[1:] != left[:-1])]


@pytest.mark.parametrize(("reds", "greens"), [(1, 1), (3, 3), (1, 5), (5, 2), (8, 8)])
@pytest.mark.parametrize("options", [{}, {"time": "down"}, {"size": "wide"}], ids=str)
def test_each_red_line_crosses_each_green_line_once_at_a_mark(reds, greens, options):
    figure = Figure(frogviz.diagram(f"swap {reds} {greens}", view="crossings", **options))
    red, green = lines_of(figure, "R"), lines_of(figure, "G")
    marks = np.array([(x, y) for _, x, y in figure.uses("crossing")])
    assert (len(red), len(green), len(marks)) == (reds, greens, reds * greens)
    assert len(figure.names("slide")) == reds + greens
    marked = set()
    for one in red:
        for other in green:
            (meeting,) = meetings(one, other)
            distances = np.linalg.norm(marks - meeting, axis=1)
            assert distances.min() < 0.05
            marked.add(distances.argmin())
    assert len(marked) == reds * greens
    assert not any(meetings(*pair) for team in (red, green) for pair in combinations(team, 2))


def test_the_crossings_state_the_formula():
    picture = frogviz.diagram("swap 4", view="crossings")
    svg = picture.to_bytes("svg").decode()
    assert "4 × 4 = 16 jumps" in svg and "4 + 4 = 8 slides" in svg
    assert Figure(picture).words == "Time 4 × (4 + 2) = 24 moves in all"
    bare = frogviz.diagram("swap 4", view="crossings", captions=False)
    assert Figure(bare).words == "Time" and not Figure(bare).names("legend")


@pytest.mark.parametrize(
    ("subject", "jumps", "slides"),
    [(frogviz.swap(3).play("GRRG"), 2, 2), ("GR_RGG", 4, 3), (frogviz.swap(2).play("1>5"), 0, 0)],
)
def test_the_crossings_of_part_of_a_game_claim_no_formula(subject, jumps, slides):
    picture = frogviz.diagram(subject, view="crossings")
    figure = Figure(picture)
    assert (len(figure.names("crossing")), len(figure.names("slide"))) == (jumps, slides)
    assert "×" not in picture.to_bytes("svg").decode()


@pytest.mark.parametrize("name", ["grid 3", "gapped 12"])
def test_crossings_are_for_swap_in_a_row(cli, name):
    said = cli(f"draw {name} --view crossings").refusal()
    assert "for swap in a row" in said or "no 'crossings' view" in said


def part(figure, name):
    """What the start or the goal holds, from left to right in each line."""
    ((group, _, _),) = figure.uses(name)
    return [figure.symbols[use.get(HREF)].get("data-name") for use in group]


@pytest.mark.parametrize(
    ("name", "start", "goal"),
    [("swap 3 2", "rrrgg", "ggrrr"), ("grid 3", "rrgrgrgg", "ggrgrgrr"), ("GR_RG", "grrg", "ggrr")],
)
def test_the_goal_of_a_swap(name, start, goal):
    figure = Figure(frogviz.diagram(name, view="goal"))
    teams = (
        "".join(each.split()[1][0] for each in part(figure, word) if each.startswith("frog"))
        for word in ("Start", "Goal")
    )
    assert (*teams, figure.words) == (start, goal, "Start Goal")


@pytest.mark.parametrize(("name", "frogs"), [("gapped 12", 10), ("gapped 13", 11), ("star 4", 5)])
def test_the_goal_of_stacking_is_one_stack_on_no_particular_pad(name, frogs):
    figure = Figure(frogviz.diagram(name, view="goal"))
    ((group, _, _),) = figure.uses("Goal")
    assert part(figure, "Goal") == ["pads", f"stack {frogs}"]
    assert len(figure.symbols[group[0].get(HREF)]) == 1


def test_a_target_shows_where_the_goal_is():
    figure = Figure(frogviz.diagram("stack 7 target 5", view="goal"))
    ((group, _, _),) = figure.uses("Goal")
    assert part(figure, "Goal") == ["pads", "stack 7"] and group[1].get("x") == "500"


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("view", ["goal", "crossings"])
def test_both_teams_show_and_nothing_is_clipped(view, theme):
    image = pixels(frogviz.diagram("swap 2", view=view, theme=theme, width=375).to_bytes("png"))
    edge = np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])
    assert (edge == image[0, 0]).all()
    assert min(count(image, skin.body) for skin in (THEMES[theme].left, THEMES[theme].right)) > 200


@pytest.mark.parametrize(
    ("name", "view"),
    [("swap 4", "diagram"), ("swap 20", "goal"), ("swap 3", "crossings"), ("grid 3", "diagram")],
)
def test_a_figure_is_laid_out_for_its_canvas(name, view):
    def shape(size):
        image = pixels(frogviz.diagram(name, view=view, size=size).to_bytes("png"))
        assert image.shape[1::-1] == size
        down, across = np.nonzero((image != image[0, 0]).any(axis=2))
        return np.ptp(across) / np.ptp(down)

    assert shape((960, 540)) > 1.6 * shape((540, 960))
