"""What the commands print, and their exit codes."""

import pytest

from frogviz.cli.commands import COMMANDS
from tests.puzzles.test_solvers import HARD_ROW
from tests.support.commands import FROGVIZ, process, python, tree


def test_solve(cli):
    result = cli("solve stack 5 --json")
    assert (result.code, result.json["puzzle"], result.json["status"]) == (0, "stack 5", "solved")
    assert result.json["moves"] == [[1, 2], [2, 4], [3, 4], [5, 4]]
    assert result.json["positions"][-1] == [0, 0, 0, 5, 0]
    lines = cli("solve swap 2 3").out.splitlines()
    assert lines[-1] == "Solved in 11 moves: 6 jumps and 5 slides."
    assert lines[2].split() == ["1", "RRG_GG", "green", "slide", "4>3"]


def test_only_a_proof_is_called_shortest(cli):
    assert "short" not in cli("solve grid 5").out
    assert cli("solve grid 3 --shortest").out.endswith("No solution is shorter.\n")
    assert cli("solve grid 9 --shortest").code == 3


def test_impossible_and_undecided(cli):
    impossible, undecided = (
        cli("solve gapped 13 --json"),
        cli(f"solve {HARD_ROW} --json --time-limit 0"),
    )
    assert (impossible.code, impossible.json["status"]) == (1, "impossible")
    assert (undecided.code, undecided.json["status"]) == (3, "undecided")
    assert cli("count stack 40 --time-limit 0.05").code == 3
    drawn = cli("draw gapped 13")
    assert drawn.code == 0 and "No solution" in drawn.err


@pytest.mark.parametrize(
    "command", ["draw", "animate", "embed", "slides", "worksheet", "draw --view targets"]
)
def test_undecided_pictures_exit_3(cli, command):
    assert cli(f"{command} gapped 13 --time-limit 0").code == 3


def test_a_long_solution_lists_no_positions(cli):
    result = cli("solve gapped 100000 --json").json
    assert (len(result["moves"]), result["positions"]) == (99_997, None)


@pytest.mark.parametrize(
    ("puzzle", "moves", "status", "played", "words"),
    [
        ("swap 2", "R GG RR GG R", "solved", 8, "Solved in 8 moves"),
        ("swap 2 3", "123-221", "solved", 11, "Solved in 11 moves"),
        ("GR_RG", "G R R G", "solved", 4, "Solved in 4 moves"),
        ("swap 3", "G RR", "unfinished", 3, "can still be won"),
        (
            "swap 3",
            "G R G",
            "unfinished",
            3,
            "Move 3, green slide 4>3, lost the game; red slide 2>3",
        ),
        ("swap 2", "G G R", "illegal", 2, "too far"),
        ("swap 1 3", "R R", "illegal", 1, "not the gap|never back|No red"),
        ("swap 2 first red", "G", "illegal", 0, "red team that starts"),
        ("swap 2", "1>3", "illegal", 0, "cannot jump over another red"),
        ("swap 1", "GRGR", "illegal", 3, "already solved"),
        ("swap 2", "GG", "stuck", 2, "Move 2, green slide 5>4, lost the game"),
        ("stack 4", "1>2, 2>3", "illegal", 1, "exactly 2 places, not 1"),
        ("stack 4", "2>3, 1>2", "illegal", 1, "Pad 2 is empty"),
        ("gapped 12", "1>2", "illegal", 0, "no lily pad"),
        ("stack 4", "1>9", "illegal", 0, "no place 9"),
        ("stack 4 target 2", "2>3", "illegal", 0, "toad never moves"),
        ("stack 3 top 2", "1>2, 3>2", "stuck", 2, "Move 1, 1>2, lost the game"),
        ("gapped 7", "3>4", "unfinished", 1, "no solution, whatever"),
    ],
)
def test_check(cli, puzzle, moves, status, played, words):
    result = cli(f"check {puzzle} --json --moves", moves)
    assert (result.json["status"], result.json["played"]) == (status, played)
    assert result.code == (status != "solved")
    text = cli(f"check {puzzle} --moves -", stdin=moves.encode("utf-8-sig")).out
    assert any(option in text for option in words.split("|"))


def test_count(cli):
    facts = cli("count gapped 12 --json").json
    assert (facts["sequences"], facts["trees"], facts["targets"]) == (168, 2, [3, 10])
    assert cli("count swap 3").out == "2 move sequences can win.\n"


def test_default_names_and_missing_folders(cli, here):
    for line in (
        "draw gapped 12",
        "animate swap 1 2",
        "draw swap 1 --view steps",
        "draw stack 4 -o 'é à/b c/x.PNG'",
    ):
        assert cli(line).code == 0
    steps = [f"swap-1-steps-0{n}.svg" for n in range(4)]
    assert set(tree(here)) == {"gapped-12.svg", "swap-1-2.gif", "é à/b c/x.PNG", *steps}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve swap -1", "1 or more"),
        ("draw swap 3 -o kept.svg --theme pnod", "Did you mean 'pond'"),
        ("draw swap 3 -o kept.pgn", "Did you mean 'png'"),
        ("draw swap 3 -o kept", "no suffix"),
        ("draw swap 3 -o kept.svg --view mpa", "Did you mean 'map'"),
        ("draw swap 3 -o kept.svg --title 青蛙", "'青' (U+9752). Give --font"),
        ("draw swap 3 -o kept.svg --font kept.svg", "not a usable font"),
        ("draw swap 3 -o kept.svg --view start --moves G", "does not apply"),
        ("draw swap 3 -o kept.svg --view start --time down", "does not apply"),
        ("draw swap 3 -o kept.svg --view steps --columns 2", "does not apply"),
        ("draw grid 3 -o kept.svg --time down", "does not apply"),
        ("draw swap 3 -o kept.svg --moves G --shortest", "no solution is sought"),
        ("draw swap 3 -o kept.svg --view targets", "no 'targets' view for this puzzle"),
        ("draw swap 9 -o kept.svg --view map", "smaller puzzle"),
        ("draw stack 20 -o kept.svg --width 40", "could not be read"),
        ("draw swap 3 -o kept.svg/x.svg", "folder should be"),
        ("animate swap 3 -o kept.svg --speed nan", "speed"),
        ("animate swap 3 -o x.mp4 --no-loop", "MP4"),
        ("animate swap 3 -o x.webp --width 16384", "width"),
        ("embed swap 3 --as game --width 300", "does not apply"),
        ("embed swap 3 --base-url javascript:alert", "web address"),
        ("worksheet swap 3 --seed 4", "--copies"),
        ("worksheet swap 3 --copies 2 --impossible", "for stacking"),
        ("slides swap 3 -o x.ppt", "Did you mean 'pptx'"),
        ("gallery --pads 9-4", "backwards"),
        ("gallery --paper a4", "--handouts"),
        ("mark swap 3 --answers kept.svg --paper letter", "for the slips"),
        ("mark swap 3 --answers kept.svg --font a.ttf -o marks.csv", "for the slips"),
        ("draw stack 5 -o kept.svg --colours blue,gold", "no teams"),
        ("count ring 5 --colours blue,gold", "no teams"),
        ("solve swap 3 --theme dark", "No such option"),
        ("check swap 3", "--moves"),
    ],
)
def test_bad_input_is_one_line_and_loses_nothing(cli, here, line, words):
    (here / "kept.svg").write_text("mine")
    assert words in cli(line).refusal()
    assert tree(here) == {"kept.svg": b"mine"}


def test_tables_and_marks_have_usual_names_in_a_folder(cli, here):
    (here / "form.csv").write_text("Name,Answer\nPupil A,G R G\n")
    assert cli("compare swap 1..2 -o out/").code == 0
    assert cli("mark swap 1 --answers form.csv -o out/").code == 0
    written = tree(here / "out")
    assert set(written) == {"comparison.svg", "form-marks.csv", ".form-marks.csv.frogviz"}
    assert b"Pupil A,swap 1,G R G,1" in written["form-marks.csv"]


def test_moves_that_are_not_utf8(cli):
    assert cli("check swap 1 --moves -", stdin="G R G".encode("utf-16")).code == 0


def test_user_text_is_not_markup(cli):
    assert "[left, right]" in cli("draw swap 1 --theme", "[left, right]").refusal()
    assert "[bold]x.svg" in cli("draw swap 1 -o", "[bold]x.svg").err


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example_that_works(cli, here, command):
    (here / "form.csv").write_text("Name,Answer\nPupil A,G RR\n")
    _, example = cli(f"{command} --help").out.split("Example: frogviz ")
    assert example.startswith(command)
    if command != "gallery":
        assert cli(" ".join(example.split())).code == 0


def test_version_and_completion():
    assert process("--version").out.startswith("frogviz 0.")
    asked = {"_FROGVIZ_COMPLETE": "complete_bash", "COMP_WORDS": "frogviz an", "COMP_CWORD": "1"}
    assert process("", env=asked).out.split() == ["animate"]


@pytest.mark.parametrize("words", [["--help"], ["solve", "swap", "3"], ["draw", "gapped", "20"]])
def test_heavy_libraries_stay_unloaded(here, words):
    heavy = "{'matplotlib', 'ortools', 'numpy', 'typst'}"
    result = python(
        f"import sys, frogviz.cli as c; c.run({words}); print({heavy} & set(sys.modules))"
    )
    assert result.out.endswith("set()\n")


def test_a_closed_pipe_is_quiet():
    result = process("", program=["sh", "-c", '"$@" solve swap 60 | head -1', "sh", *FROGVIZ])
    assert (result.err, result.out.split()) == ("", ["step", "position", "move"])


def test_a_terminal_that_is_not_utf8(here):
    ascii_only = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    for line, code in ("--help", 0), ("embed grid 3 --as game", 0), ("solve swap ✓", 2):
        result = process(line, env=ascii_only)
        assert result.code == code and "Traceback" not in result.err
