"""Moves as pupils, textbooks and programs write them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogviz.errors import BadInput
from frogviz.notation.moves.notations import NOTATION_NAMES
from frogviz.notation.moves.reading import read
from frogviz.notation.names import puzzle
from frogviz.notation.naming import ENGLISH, Naming
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.pieces import Team

SWAP_2 = "4>3, 2>4, 1>2, 3>1, 5>3, 4>5, 2>4, 3>2"
STACK_4 = "2>3, 3>1, 1>4"


def meaning(name, typed, **options):
    """The legal moves, then any illegal one after a `!`."""
    game = read(puzzle(name), typed, **options).game
    legal = write_jumps(game.puzzle.board, game.moves)
    return f"{legal} !{game.mistake.move}".strip() if game.mistake else legal


@pytest.mark.parametrize(
    ("notation", "typed"),
    [
        ("colours", "GRRGGRRG"),
        ("colours", "g, r, r, g, g, r, r, g"),
        ("colours", "G–RR—GG-RR‑G"),
        ("colours", "\ufeff“G RR\r\nGG\u00a0RR\tG”\n"),
        ("colours", "G; RR; GG | RR / G!"),
        ("colours", "G → R → R → G → G → R → R → G"),
        ("colours", "Green, then red, red, green, green, red, red and finally green."),
        ("colours", "green slide, red jump, red slide, GG RR G"),
        ("colours", "8 moves: G RR GG RR G."),
        ("colours", "G RR GG RR G (8 moves)"),
        ("colours", "G RR GG RR G\nSolved in 8 moves: 4 jumps and 4 slides."),
        ("colours", "G RR GG RR G # shown solution"),
        ("colours", "Here is my answer\n\n1) G\n2) RR\n3) GG\n4) RR\n5) G"),
        ("colours", "1. G 2. RR 3. GG 4. RR 5. G"),
        ("colours", "1 G\n2 R\n3 R\n4 G\n5 G\n6 R\n7 R\n8 G"),
        ("colours", "- green\n- RR\n• GG\n* RR\n- G"),
        ("colours", "Answer - GRRGGRRG - 8 moves"),
        ("colours", "My answer\n1.G 2.RR 3.GG 4)RR 5.green (slide). Done!"),
        ("colours", "1st move: G, 2nd move: RR, 3rd move: GG, 4th: RR, 5th move G"),
        ("colours", "1. Move: G\n2. Move: RR\n3. Move: GG\n4. Move: RR\n5. Move: G"),
        ("colours", "Move 1 G Move 2 R Move 3 R Move 4 - GG, Move 5 RR, Move 6 G"),
        ("colours", "¡1º G 2.º RR 3ª GG 4º RR 5º G!"),
        ("colours", "Sheet 2   3. 8 moves: G RR GG RR G. [swap\n 2]"),
        ("colours", "Sheet 2 △   3. 8 moves: G RR GG RR G."),
        ("colours", "Leaping homework\nG RR GG RR G"),
        ("colours", "Green frog first. RR GG RR G"),
        ("counted", "one green, two reds, two greens, 2 reds and one green"),
        ("run-code", "One, two, two, two, one."),
        ("places", "Task 3: 4 2 1 3 5 4 2 3"),
        ("colours", "1 G 2 R 3 R 4 G 5 G 6 R 7 R 8 G"),
        ("jumps", "1 4>3 2 2>4 3 1>2 4 3>1 5 5>3 6 4>5 7 2>4 8 3>2"),
        ("positions", "RRG G, R GRG,  RGRG, GR RG, GRGR , GRG R, G GRR, GG RR"),
        ("run-code", "12-2-21"),
        ("run-code", "1+2+2+2+1"),
        ("jumps", "4:3 2:4 1/2 3/1 5.3, 4.5, 2:4 3:2"),
        ("positions", "RR GG\nRRG G\nR GRG\n RGRG\nGR RG\nGRGR\nGRG R\nG GRR\nGG RR"),
        ("run-code", "12, 2, 21"),
        ("run-code", "12221"),
        ("run-code", "1. 2. 2. 2. 1."),
        ("run-code", "[1, 2, 2, 2, 1]"),
        ("run-code", "Run code: 1-2-2-2-1"),
        ("counted", "G 2R 2G 2R G"),
        ("counted", "1 green, 2 reds, 2 greens, 2 reds, 1 green"),
        ("counted-after", "G1 R2 G2 R2 G1"),
        ("counted-after", "G, R×2, Gx2, R^2, G"),
        ("jumps", "4>3, 2->4, 1→2 3 > 1,\n5–>3,4=>5,2⇒4,3>2,"),
        ("jumps", "4-3 2-4 1-2 3-1 5-3 4-5 2-4 3-2"),
        ("jumps", "4-3 - 2-4 - 1-2 - 3-1 - 5-3 - 4-5 - 2-4 - 3-2"),
        ("jumps", "3<4, 2>4, 1>2, 1←3, 3<-5, 4>5, 2>4, 2<3"),
        ("jumps", "green slide 4>3, R2>4, red: 1>2, 3 jumps to 1, from 5 to 3, 4>5 2>4 3>2"),
        ("jumps", "Move 1: 4>3\nMove 2: 2>4\nStep 3: 1>2, 3>1, 5>3, 4>5, 2>4, 3>2"),
        ("jumps-from-0", "3-2, 1-3, 0-1, 2-0, 4-2, 3-4, 1-3, 2-1"),
        ("pairs", "(4, 3), (2, 4), (1, 2), (3, 1), (5, 3), (4, 5), (2, 4), (3, 2)"),
        ("pairs", "43 24 12 31 53 45 24 32"),
        ("places", "4, 2, 1, 3, 5, 4, 2, 3"),
        ("places", "4-2-1-3-5-4-2-3"),
        ("places", "G4 R2 R1 G3 G5 R4 R2 G3"),
        ("places", "42135423"),
        ("places", "3 > 4 > 2 > 1 > 3 > 5 > 4 > 2 > 3"),
        ("places-from-0", "3 1 0 2 4 3 1 2"),
        ("directions", "left, right, right, left, left, right, right, left"),
        ("directions", "LRRLLRRL"),
        ("directions", "← → → ← ← → → ←"),
        ("directions", "4 left, 2 right, 1R, 3L, 5L, 4R, 2R, 3L"),
        ("positions", "RRG_G R_GRG _RGRG GR_RG GRGR_ GRG_R G_GRR GG_RR"),
        ("positions", "RR-GG > RRG-G > R-GRG > -RGRG > GR-RG > GRGR- > GRG-R > G-GRR > GG-RR."),
        ("positions", ">>_<< → >><_< → >_<>< → _><>< → <>_>< → <><>_ → <><_> → <_<>> → <<_>>"),
    ],
)
def test_one_swap_game_in_every_form(notation, typed):
    assert meaning("swap 2", typed) == SWAP_2
    assert read(puzzle("swap 2"), typed).notation == notation
    assert meaning("swap 2", typed, notation=notation) == SWAP_2


@pytest.mark.parametrize(
    "typed",
    [
        "2>3>1>4",
        "2-3-1-4",
        "1. 1 . 2 1\n2. 3 . . 1\n3. . . . 4",
        "2. 2→3, 3→1, 1→4.",
        "2 to 3. 3 to 1. 1 to 4.",
        "1. 2 to 3. 2. 3 to 1. 3. 1 to 4.",
        "Task 2:\n1. Pad 2 onto pad 3\n2. Stack 3 jumps left to 1\n3. 1 -> 4",
        "{{2, 3}, {3, 1}, {1, 4}}",
        '{"puzzle": "stack 4", "moves": [[2, 3], [3, 1], [1, 4]], "length": 3}',
        "2,3 3,1 1,4",
        "2\t3\n3\t1\n1\t4",
        "2 3 3 1 1 4",
        "1) (2, 3)\n2) (3, 1)\n3) (1, 4)",
        "2R 3L 1R",
        "Two to three. Three to one. One to four.",
        "Two to three. 3 to 1. 1 to 4.",
        "2 moves to 3. 3 moves to 1. 1 moves to 4.",
        "2 moves right\n3 moves left\n1 moves right",
        "2→ 3← 1→",
        "frog 2 jumps to the right; 3 left; 1 right",
        "1021, 3001, 0004",
        "1 1 1 1\n1 . 2 1\n3 . . 1\n. . . 4",
        "[[1, 1, 1, 1], [1, 0, 2, 1], [3, 0, 0, 1], [0, 0, 0, 4]]",
        "1>2, 2>0, 0>3",
    ],
)
def test_one_stacking_game_in_every_form(typed):
    assert meaning("stack 4", typed) == STACK_4


@pytest.mark.parametrize(
    ("name", "typed", "means"),
    [
        ("swap 3", "", ""),
        ("swap 3", "5-4", "5>4"),
        ("swap 3", "1-2", "5>4, 3>5, 2>3"),
        ("swap 3", "3", "5>4, 6>5, 7>6"),
        ("swap 3", "Try 5 to 4.", "5>4"),
        ("swap 3", "5-4, 3-5, 1-3", "5>4, 3>5 !1→3"),
        ("swap 3", "3 5 6 4 1", "3>4, 5>3, 6>5, 4>6 !1→4"),
        ("swap 3", "2-3, 3-4", "!2→3"),
        ("swap 3", "Here is my answer\nG G", "5>4, 6>5"),
        ("swap 3", "Homework task 2\nG G", "5>4, 6>5"),
        ("swap 3", "Leaping homework: G G", "5>4, 6>5"),
        ("swap 3", "3>5", "!3→5"),
        ("swap 3", "(3, 2)", "!3→2"),
        ("swap 3", "4>3, 2>4", "!4→3"),
        ("swap 3", "2>3, 4>2, 0>1", "3>4, 5>3 !1→2"),
        ("swap 2", "1-3", "4>3, 2>4, 1>2 !2→1"),
        ("swap 2", "G G R", "4>3, 5>4 !2→5"),
        ("swap 1 2", "1 1 1", "3>2, 1>3, 2>1"),
        ("swap 2 3", "1 2 2 3 2 1", "2>3, 4>2, 5>4, 3>5, 1>3, 2>1, 4>2, 6>4, 5>6, 3>5, 4>3"),
        ("swap 2 3 first green", "1 2 2 3", "4>3, 2>4, 1>2, 3>1, 5>3, 4>5, 2>4 !4→2"),
        ("swap 2 first red", "1 2", "2>3, 4>2, 5>4"),
        ("stack 4", "2>3, 3>1, 4>3", "2>3, 3>1 !4→3"),
        ("stack 4", "1 3", "!1→3"),
        ("stack 4", "1 left", "!1→0"),
        ("gapped 6", "1 - 1 1 - 1 -> 1 - . 2 - 1 -> 1 - . . - 3", "3>4, 4>6"),
        ("swap 1 2", "G R2 G R", "3>2, 1>3 !3→1"),
        ("swap 3", "1 G 2 R 3 G", "5>4, 3>5, 4>3"),
        ("swap 3", "1G 2R 3G", "5>4, 3>5, 2>3, 4>2, 6>4, 7>6"),
        ("swap 3", "1 green, 2 reds, 3 greens", "5>4, 3>5, 2>3, 4>2, 6>4, 7>6"),
        ("swap 3", "1 G 2 R 3 G 3 R", "5>4, 3>5, 2>3, 4>2, 6>4, 7>6, 5>7, 3>5, 1>3"),
        ("AA_BB", "B AA B", "4>3, 2>4, 1>2, 3>1"),
        ("X*O", "X*O XO* *OX", "3>2, 1>3"),
        ("X.O", "X.O XO. .OX O.X.", "3>2, 1>3, 2>1"),
        ("swap 2", "4>3, 2>4 # G B, with hints from the game", "4>3, 2>4"),
        ("swap 2", "Step\tPosition\t\n0\tBB_YY\t\t\n1\tBBY_Y\t4>3\t# shown", "4>3"),
        ("swap 2 gaps 2", "RR__GG R_R_GG R_RG_G", "2>3, 5>4"),
        ("G_R_G", "G RG , G  GR, G G R, GG  R", "5>4, 3>5, 4>3, 3>2"),
        ("swap 2 gaps 2", "G R", "5>4, 2>3"),
        ("swap 2 gaps 2", "5 4 6", "5>4, 4>3, 6>5"),
        ("swap 2 both-ways", "4 left, 3 right, 2 right", "4>3, 3>4, 2>3"),
        ("swap 3 over 2", "5-4, 6-5, 3-6", "5>4, 6>5, 3>6"),
        ("grid 3", "left, right, up", "6>5, 4>6 !7→4"),
        ("grid 3", "2 8 9", "2>5, 8>2, 9>8"),
        ("grid 3", "RRG\nR_G\nRGG\n\nR_G\nRRG\nRGG", "2>5"),
    ],
)
def test_the_reading_that_was_meant(name, typed, means):
    assert meaning(name, typed) == means


@pytest.mark.parametrize(
    ("typed", "is_plain"),
    [
        *(("G RR", True), ("G G R", True), ("4>3", True), ("12221", True)),
        *(("12", False), ("4-3", False), ("1-3", False), ("1 G 2 R", False)),
    ],
)
def test_a_reading_that_might_surprise_is_flagged(typed, is_plain):
    assert read(puzzle("swap 2"), typed).is_plain == is_plain


@pytest.mark.parametrize("typed", ["12-2-21", "G RR GG RR G"])
def test_the_usual_solution_is_read_under_house_rules(typed):
    reading = read(puzzle("swap 2 jump-any both-ways"), typed)
    assert (reading.game.status, reading.is_plain) == ("solved", False)
    assert meaning("swap 2 jump-any both-ways", typed) == SWAP_2


def test_different_games_that_tie_are_both_named():
    both = "counted or as counted-after, which differ from move 3"
    with pytest.raises(BadInput, match=re.escape(f"{both}. Choose with `notation`.")):
        read(puzzle("swap 2"), "G R 2 G")
    assert meaning("swap 2", "G R 2 G", notation="counted") == "4>3, 2>4, 3>2, 5>3"


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("swap 2", "G RR\nGX", "at line 2, character 1"),
        ("swap 2", "green\nred\ngren\nred", "at line 3"),
        ("swap 2", "gren\nred\nred", "character 1"),
        ("swap 2", "G RR GG. Then do it backwards.", "character 15"),
        ("swap 2", "G RR GG\n5 moves.\nThen the same backwards.", "at line 3"),
        ("swap 2", "G RR ... G", "Unexpected '.'"),
        ("swap 2", "G RR… G", "'…' at character 5"),
        ("swap 2", "no idea", "character 1"),
        ("swap 2", "the frog", "character"),
        ("swap 2", "S J S J", "do not say which frog"),
        ("swap 2", "slide, jump, slide", "do not say which frog"),
        ("swap 2", "G, jump, jump", "character 4"),
        ("swap 2", "G 2>4", "is not green"),
        ("swap 2", "RR_GG RRG_G GR_RG", "from position 2 to position 3"),
        ("swap 2", "First go: G G. Second go: G RR", "more than once"),
        ("swap 2", "1,99999999999", "No run here"),
        ("swap 2", "999999G", "limit is 200,000"),
        ("swap 10", "12345678910-10-10987654321", "a comma after each"),
        ("stack 4", "1>2, 2>", "'>' at character 7"),
        ("stack 4", "2>3\n3 moves across\n1>4", "line 2"),
        ("stack 4", "G R", "Write jumps"),
        ("stack 4", "1 2 4 1 3", "Write jumps"),
        ("stack 4", "13", "Write jumps"),
        ("stack 4", "1 1 2 2 3 2", "goes wrong at once"),
        ("swap 2", "1 (4, 3)", "Unexpected"),
        ("swap 2", "GRRGGRRG 8", "may name frogs or give a total"),
        (
            "swap 2",
            "4 2 1 3 5 4 2 3 - 8",
            "character 19, in '3 5 4 2 3 - [8]'. This may be the num",
        ),
        ("swap 2", "12-2-21 8", "may be the number of moves"),
        ("swap 2", "RRGG G RR GG RR G", "may be the start"),
        ("swap 2", "G RR GG RR G, GGRR", "may be the goal"),
        ("swap 2", "8 1G 2R 2G 2R 1G", "goes wrong at once"),
        ("swap 2", "4-3 2-4 1-2 3-1 4", "Unexpected"),
        ("swap 2", "G1 R2 R1 G1 G2 R2 R1 G2", "may name frogs or give a total"),
        ("GR_G", "3>2, 1>3, 2>1", "as jumps-from-0 or as jumps"),
        ("swap 2 over 2 jump-any", "1-1-1-1-1", "could mean"),
        ("swap 2 over 2 jump-any", "1R 1G 1R 1G 1R", "could mean"),
        ("swap 2 over 2", "RRG G, R GRG", "as colours or as positions"),
        ("swap 1", "RG GR GR", "Write _ for a gap"),
        ("swap 3", "15", "goes wrong at once"),
        ("RGR_GRG", "7", "goes wrong at once"),
        ("swap 1", "[1, 0, -1] [0, 1, -1]", "Unexpected"),
        ("swap 2", "RRG G, RGRG , R GRG", "No single move"),
        ("swap 2", "1 slide, 2 jumps", "Unexpected"),
        ("swap 2", "Y BB YY BB Y", "`colours`"),
        ("swap 2", "BB_YY BBY_Y", "`colours`"),
        ("swap 2", "B GG BB GG B # with hints", "`colours`"),
        ("swap 2", "G RR # maybe green", "If it is a move"),
        ("swap 3 jump-any", "G RR", "At move 1, this could mean"),
        ("swap 3 jump-any", "123-3-32", "At move 1, this could mean"),
        ("swap 2 gaps 2", "G R G", "this could mean"),
        ("stack 4", "1111 0220", "No single move"),
        ("stack 4", "1>2, 2>4 or 3>4", "'o' at character 10"),
        ("swap 2", "4 to x", "'x' at character 6"),
        ("graph Ann-Bo Bo-Di", "Zed to Di", "no pad called 'Zed'"),
        ("swap 2", "First: G. Second: G", "more than once"),
        ("swap 2", "2nd move: R, 1st move: G", "Unexpected"),
        ("swap 2", "Start with 4. 2, 1", "'4' at character 12"),
        ("swap 2", "I began with green. Moves: RR", "Unexpected"),
        ("swap 2", "gren frog starts. RR GG RR G", "'g' at character 1"),
        ("swap 2", "Move whichever is by the gap\nRR GG RR G", "'w' at character 6"),
        ("stack 4", "Left frog first.\n3>1", "Unexpected"),
        ("stack 4", "second frog hops over. 3>1, 1>4", "'s' at character 1"),
        ("swap 2", "G RR. [swap 3]", "Unexpected"),
        (
            "graph Ann-Bo Bo-Di",
            "Di to Zed",
            "no pad called 'Zed'. Write jumps between pads, as in Ann>Bo",
        ),
        ("grid 3", "G", "could mean 6>5 or 8>5"),
    ],
)
def test_what_cannot_be_read_is_refused(name, typed, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        read(puzzle(name), typed)


def test_a_forced_notation_is_the_only_one_tried():
    assert meaning("swap 3", "3-4", notation="run-code") == "5>4, 6>5, 7>6 !3→7"
    assert meaning("swap 3", "1-2", notation="jumps") == "!1→2"
    assert meaning("swap 3", "2>3", notation="jumps-from-0") == "3>4"
    assert meaning("swap 3", "1 1", notation="Run-Code-Left") == "3>4, 5>3"
    for name, typed, notation, message in [
        ("swap 2", "G R", "jumps", "Write the moves as jumps"),
        ("swap 2", "G R", "colors", "Did you mean 'colours'"),
        ("stack 4", "1 2", "run-code", "puzzles with teams"),
    ]:
        with pytest.raises(BadInput, match=message):
            read(puzzle(name), typed, notation=notation)


def naming(left, right, letters=None, /, **words):
    letters = letters or left[0].upper() + right[0].upper()
    return Naming(
        dict(zip(Team, letters, strict=True)),
        {Team.LEFT: left, Team.RIGHT: right},
        ENGLISH._replace(**words),
    )


FRENCH = naming("rouge", "vert", to="vers, à", left="gauche", right="droite", endings="e, s, es")
SPANISH = naming("azul", "dorado", to="a", fillers="prueba, de")
SQUIRRELS = naming("Lions", "Écureuils", fillers="le")


@pytest.mark.parametrize(
    ("teams", "typed"),
    [
        (FRENCH, "V RR V"),
        (FRENCH, "plain, spotted, spotted, plain"),
        (FRENCH, "G RR V"),
        (FRENCH, "verte, Rouge, red, VERT"),
        (FRENCH, "4 vers 3, 2 À 4, 1 a\u0300 2, 3 to 1"),
        (FRENCH, "gauche droite droite gauche"),
        (naming("rouge", "vert", numbers="un/une, deux"), "une vert, deux rouges, un vert"),
        (FRENCH, "RR_VV RRV_V R_VRV _RVRV VR_RV"),
        (naming("Lions", "Hiboux"), "H LL H"),
        (naming("Lions", "Hiboux"), "1 hiboux, 2 Lions, 1 hiboux"),
        (naming("Lions", "Hiboux"), "G lion, red, G"),
        (naming("Class 1", "Class 2", "AB"), "Class 2, class 1, class 1, class 2"),
        (naming("Λιοντάρια", "Ώτοι"), "ώ Λλ ΏΤΟΙ"),
        (naming("green", "red"), "R GG red"),
        (naming("gold", "blue"), "B GG B"),
        (naming("gold", "blue"), "G RR G"),
        (naming("azul", "oro", to="a"), "O A A O"),
        (naming("azul", "oro", to="a"), "oro 4 a 3, 2 a 4, 1 a 2, 3 a 1"),
        (SPANISH, "Prueba de 4 a 3. 2 a 4, 1 A 2, 3a1"),
        (SPANISH, "D 4 a 3, A 2 a 4, A 1 a 2, D 3 a 1"),
        (SPANISH, "1 d 2 a 1 d"),
        (SPANISH, "d4 a2 a1 d3"),
        (SPANISH, "d a a d"),
        (naming("yema", "dorado", fillers="y"), "d y y d"),
        (SQUIRRELS, "E LL É"),
        (SQUIRRELS, "ecureuils, Líons, le lion, ECUREUIL"),
        (SQUIRRELS, "EL LE"),
        (naming("Élans", "Eiders"), "E ÉÉ e"),
        (FRENCH, "4 a 3, 2 a 4, 1 vèrs 2, 3 à 1"),
        (naming("Tigers", "Owls"), "O TT O"),
        (naming("Tigers", "Owls"), "4 to 3, 2 to 4, 1 to 2, 3 to 1"),
    ],
)
def test_the_teams_own_letters_and_names(teams, typed):
    assert meaning("swap 2", typed, naming=teams) == "4>3, 2>4, 1>2, 3>1"


WORDS = ["green", " to ", "left", "move", "jump", "Moves:", "1. ", "12", "RR_GG", "my answer"]
NOISE = st.lists(
    st.sampled_from([*WORDS, *"RG_/#,.:()-<>→0123  \n"]) | st.characters(), max_size=12
)


@settings(max_examples=600)
@given(NOISE.map("".join), st.sampled_from([None, None, *NOTATION_NAMES]))
def test_any_text_gives_a_game_or_one_line(text, notation):
    for name in "swap 2", "stack 3", "grid 3":
        try:
            assert read(puzzle(name), text, notation=notation).notation in NOTATION_NAMES
        except BadInput as error:
            assert len(str(error).splitlines()) == 1


STRAYS = st.characters(
    categories=["Lo", "Sc", "No", "Nd"], min_codepoint=128, exclude_characters="ºª"
) | st.sampled_from("yz?%~\\\0")


@settings(max_examples=300)
@given(STRAYS, st.integers(0, 30))
def test_nothing_that_might_be_a_move_is_skipped(stray, at):
    for text in "G RR GG", "12-2-21", "4>3, 2->4", "1. G\n2. RR", "RR_GG\nRRG_G":
        with pytest.raises(BadInput):
            read(puzzle("swap 2"), text[:at] + stray + text[at:])


def test_a_joining_word_that_is_also_a_letter_joins_two_places():
    assert meaning("swap 2", "2 a 3, 4 a 2", naming=SPANISH) == "2>3, 4>2"
    assert meaning("swap 2", "2 a 4", naming=SPANISH) == "!2→4"


def test_accents_count_only_where_they_tell_two_apart():
    with pytest.raises(BadInput):
        read(puzzle("swap 2"), "E", naming=naming("Élans", "Èves"))
    assert meaning("graph Zürich-Genève-Bâle", "zurich to GENEVE") == "Zürich>Genève"
    assert puzzle("graph Zoé-Bo toad zoe").name == "graph Bo-Zoé target Zoé"
    assert puzzle("swap 2 first ecureuils", SQUIRRELS).name == "swap 2 first green"
    assert puzzle("LE_LE", SQUIRRELS).name == "RG_RG"


SPELT = {
    "swap 2": [["G", "R", "R"], ["4", "2", "1"], ["left", "right", "right"], ["4>3", "2>4", "1>2"]],
    "swap 3": [["green", "green", "green"], ["5 slides", "3 jumps", "2 slides"]],
    "stack 5": [["1 to 2", "2-4", "3>4"], ["1 right", "2 right", "3 right"]],
    "graph Al-Bo-Cy-Di": [["Bo to Cy", "Cy-Al", "Al>Di"]],
}
LEADS = ["", "", "1st move: ", "2nd move: ", "Next move: ", "Moves: ", "first: ", "I start with "]
LEADS += ["my answer ", "Task 2: ", "# maybe ", "3 moves: ", "after that ", "Move 2 is "]
TAILS = [" ", ", ", ". ", "\n", ": ", " at last. ", " moves\n", " for 2 moves. ", "!\n"]


@settings(max_examples=600)
@given(st.data(), st.sampled_from([(name, each) for name in SPELT for each in SPELT[name]]))
def test_no_move_is_lost_among_words(data, case):
    name, moves = case
    around = st.tuples(st.sampled_from(LEADS), st.sampled_from(TAILS))
    text = "".join(move.join(data.draw(around)) for move in moves)
    with suppress(BadInput):
        game = read(puzzle(name), text).game
        assert game.mistake or len(game.moves) >= len(moves), text


@pytest.mark.parametrize("more", ["Then I moved red.", "maybe 2>4", "after that 2"])
def test_moves_added_under_a_table_are_not_lost(more):
    table = "step position move\n0 RR_GG\n1 RRG_G green slide 4>3\n\nUnfinished after 1 move.\n"
    assert meaning("swap 2", table) == "4>3"
    with pytest.raises(BadInput):
        read(puzzle("swap 2"), table + more)
