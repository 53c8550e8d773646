"""Every number, formula and hint of an English lesson, worked out again by brute force.

A task or a pictured hint that is not known here fails, so a new one must be given its check.
"""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, count, pairwise, product

from frogviz.families.tasks import Pattern, Snapshot
from frogviz.notation import names
from frogviz.puzzles.game import solve
from tests.lessons.reading import fewest, oracle_of, taught, titled
from tests.support.brute_force import distances

_JUMP = r"(\d+)→(\d+)"
_GAME = rf"(\d+) moves?: ((?:{_JUMP}(?:, )?)+|[RG ]+)\."
_TERM = r"(?:(?<![a-zA-Z’])(?:\d*½?(?:pq|[npqk])²?)(?![a-zA-Z’])|\d+|[()½])"
_SUM = rf"{_TERM}(?:(?: [×+−] )?{_TERM})*"


def plain(text):
    return " ".join(text.replace("\N{NON-BREAKING HYPHEN}", "-").split())


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", text))]


def value(formula, **letters):
    """Work out a formula as it is printed."""
    tokens = re.findall(r"\d+|\S", formula)
    python = tokens[0]
    for before, token in pairwise(tokens):
        python += "*" * (before not in "×+−(" and token not in "×+−)²") + token
    signs = str.maketrans({"×": "*", "−": "-", "²": "**2", "½": "half"})
    return eval(python.translate(signs), {"half": Fraction(1, 2), **letters})


def formulas(text):
    """Those that have a letter and a sign, such as n + 2."""
    found = re.findall(_SUM, plain(text))
    return [each for each in found if re.search("[npq]", each) and re.search("[×+−²]|pq|2n", each)]


def winnable(oracle, position):
    """Depth first, which is much quicker than finding the fewest moves."""
    seen, todo = {position}, [position]
    while todo and not oracle.won(todo[-1]):
        new = [after for _, after in oracle.moves(todo.pop()) if after not in seen]
        seen.update(new)
        todo += new
    return bool(todo)


class Rows:
    """Facing teams under some house rules. Larger teams follow the pattern of the small ones."""

    def __init__(self, clauses):
        self.clauses, self.gaps = clauses, max(numbers(re.sub(r"over \d+", "", clauses)) or [1])

    def oracle(self, p, q):
        return oracle_of(names.puzzle(f"swap {p} {q} {self.clauses}"))

    def _extended(self, measure, p, q):
        if p + q <= 7 or (p + q <= 9 and self.gaps == 1):
            return measure(p, q)
        a, b, c, d = (measure(*teams) for teams in product((1, 2), repeat=2))

        def pattern(p, q):
            return a + (b - a) * (q - 1) + (c - a) * (p - 1) + (a - b - c + d) * (p - 1) * (q - 1)

        assert pattern(3, 3) == measure(3, 3) and pattern(2, 3) == measure(2, 3), "No pattern."
        return pattern(p, q)

    def moves(self, p, q):
        return self._extended(lambda p, q: fewest(f"swap {p} {q} {self.clauses}"), p, q)

    def jumps(self, p, q):
        return self._extended(lambda p, q: _jumps(self.oracle(p, q)), p, q)

    def slides(self, p, q):
        return self.moves(p, q) - self.jumps(p, q)

    def distance(self, p, q):
        start = "R" * p + "_" * self.gaps + "G" * q
        goal = "G" * q + "_" * self.gaps + "R" * p
        ends = [
            sum(at for at, cell in enumerate(row) if cell == team)
            for team, row in (("R", goal), ("R", start), ("G", start), ("G", goal))
        ]
        return ends[0] - ends[1] + ends[2] - ends[3]

    def longest_move(self):
        return max(numbers(re.sub(r"gaps \d+", "", self.clauses)) or [1]) + 1


@cache
def _jumps(oracle):
    """The number of jumps in every shortest game, which must all have the same."""
    layer = {(oracle.start, 0)}
    for _ in range(oracle.fewest(oracle.start)):
        layer = {
            (after, jumps + (abs(source - target) > 1))
            for position, jumps in layer
            for (source, target), after in oracle.moves(position)
        }
    (jumps,) = (jumps for position, jumps in layer if oracle.won(position))
    return jumps


def rows_of(lesson):
    """The small games have the lesson's house rules, but no more than five gaps."""
    clauses = " ".join(lesson.puzzle.house_rules.clauses)
    return Rows(re.sub(r"gaps (\d+)", lambda gaps: f"gaps {min(5, int(gaps[1]))}", clauses))


def only_zigzag(frogs):
    """The pads visited in the one game whose jumps are all made by one stack, to the last pad."""
    ways = [[frogs]]
    for length in range(frogs - 1, 0, -1):
        sources = ((way[0] + step, way) for way in ways for step in (-length, length))
        ways = [[pad, *way] for pad, way in sources if 0 < pad <= frogs and pad not in way]
    (way,) = ways
    return way


def zigzag_distance(frogs):
    return sum(abs(a - b) for a, b in pairwise(only_zigzag(frogs)))


def last_pads(puzzle):
    oracle = oracle_of(puzzle)
    ends = (position for position in oracle.reachable() if oracle.won(position))
    return sorted({pad for end in ends for pad, frogs in enumerate(end, 1) if frogs})


def played(oracle, written):
    """Where some jumps or letters lead, and how many they are."""
    jumps, letters = re.findall(_JUMP, written), re.findall("[RG]", written)
    position = oracle.replay((int(source), int(target)) for source, target in jumps)
    for letter in letters:
        moves = oracle.moves(position)
        (position,) = (after for (source, _), after in moves if position[source - 1] == letter)
    return position, len(jumps or letters)


def without_games(text, puzzle):
    """Play each game that is written out, and take it from the text."""
    for game in re.finditer(_GAME, text):
        oracle = oracle_of(puzzle)
        position, moves = played(oracle, game[2])
        assert oracle.won(position) and int(game[1]) == moves, text
        if "fewest is" in text or "is shorter" in text:
            assert int(game[1]) == fewest(puzzle.name), text
    return re.sub(_GAME, "", text)


def without_sums(text):
    """Work out each sum such as 3 × 3 = 9, and leave only its result."""
    pattern = r"((?:\d+|½)(?: [×+−] \d+)+) = (\d+)"
    for working, result in re.findall(pattern, text):
        assert value(working) == int(result), text
    return re.sub(pattern, r"\2", text)


def without_formulas(text, meanings):
    """Take out each formula, which must equal the next of `meanings`, a function of p and q."""
    for formula, meaning in zip(formulas(text), meanings, strict=True):
        sizes = [(n, n) for n in (1, 2, 3)] if "n" in formula else combinations((1, 2, 3), 2)
        for p, q in sizes:
            assert value(formula, n=p, p=p, q=q) == meaning(p, q), (formula, text)
        text = text.replace(formula, "", 1)
    return text


def check_task(lesson, task):
    for choice in task.choices:
        _check_choice(task, choice)
    for hint in task.hints:
        _check_hint(lesson, hint)
    text = plain(task.answer)
    if task.title == "The challenge":
        return _check_challenge(lesson.puzzle, text)
    if task.title == "A larger board":
        # The brute force would take hours. A slow test proves the 47 by the product's search.
        assert oracle_of(task.game.puzzle).won(oracle_of(task.game.puzzle).replay(task.game.moves))
        assert numbers(text) == [len(task.game.moves), 47]
        return None
    text = without_sums(without_games(text, task.game and task.game.puzzle))
    truths = _either_kind(task) or (_swap if lesson.puzzle.has_teams else _stacking)(lesson, task)
    expected, meanings, short = truths
    assert numbers(without_formulas(text, meanings)) == expected, (task.title, text)
    assert task.short == short or not task.short, task.title
    return None


def _truths(*expected, meanings=(), short=""):
    """The numbers in an answer, what each of its formulas is for, and its short form."""
    return list(expected), meanings, str(short or (expected[0] if expected else ""))


def _check_challenge(puzzle, text):
    oracle, rest = oracle_of(puzzle), without_games(text, puzzle)
    if text.startswith("No solution"):
        assert not winnable(oracle, oracle.start)
        reached = oracle.reachable()
        for claim in re.findall(r"([\d,]+) positions", text):
            assert numbers(claim) == [
                len({each if puzzle.has_teams else tuple(map(len, each)) for each in reached})
            ]
        for claim in re.findall(r"attempt leaves (\d+)", text):
            assert int(claim) == min(sum(map(bool, position)) for position in reached)
        oracle.replay(map(int, move) for move in re.findall(_JUMP, text.partition("such game")[2]))
    elif "fewest possible" in text:
        assert numbers(rest) == [fewest(puzzle.name)]
    else:
        assert (rest != text or oracle.won(oracle.start)) and not numbers(rest), text


def _check_choice(task, choice):
    oracle, text = oracle_of(choice.puzzle), plain(choice.answer)
    if choice.arrows:
        _check_verdict(choice.puzzle, choice.arrows[0], text)
    elif task.title == "The tall stack":
        assert numbers(text) == _landings(choice.puzzle)
    elif text.startswith("Impossible"):
        assert not winnable(oracle, oracle.start)
    else:
        assert "takes" in text and not numbers(without_games(text, choice.puzzle))


def _check_verdict(puzzle, move, text):
    """Whether a move is legal. The reason may name its pad, length or frogs, or the limit."""
    oracle, (source, target) = oracle_of(puzzle), move
    is_legal = (source, target) in dict(oracle.moves(oracle.start))
    assert text.startswith("Allowed") == is_legal
    if puzzle.has_teams:
        most = Rows(" ".join(puzzle.house_rules.clauses)).longest_move() - 1
        facts = target, abs(source - target) - 1, most
    else:
        edges = puzzle.board.edges or pairwise(puzzle.board.places)
        apart = distances(puzzle.board.size, edges)[source - 1][target - 1]
        facts = target, apart, len(oracle.start[source - 1])
    assert set(numbers(text)) <= set(facts), text
    return is_legal


def _landings(puzzle):
    oracle = oracle_of(puzzle)
    (tallest,) = (pad for pad, size in enumerate(puzzle.sizes, 1) if size == max(puzzle.sizes))
    return sorted(target for (source, target), _ in oracle.moves(oracle.start) if source == tallest)


def _either_kind(task):
    oracle = oracle_of(task.shows.puzzle) if task.short and hasattr(task.shows, "puzzle") else None
    moves = dict(oracle.moves(oracle.start)) if oracle else {}
    match task.title:
        case "Allowed or not?" if isinstance(task.shows, Snapshot):
            is_legal = _check_verdict(task.shows.game.puzzle, task.shows.arrows[0], task.answer)
            return _truths(*numbers(task.answer), short="Yes" if is_legal else "No")
        case "Choice of moves":
            return _truths(len(moves), *(place for move in sorted(moves) for place in move))
        case "Nearly there":
            return _truths(oracle.fewest(oracle.start))
        case "The next move":
            left = {move: oracle.fewest(after) for move, after in moves.items()}
            (best,) = (move for move in left if left[move] == oracle.fewest(oracle.start) - 1)
            assert ("Only one" in task.question) == (
                list(left.values()).count(None) == len(left) - 1
            )
            return _truths(*best, short="{}→{}".format(*best))
        case "Possible or not?" if task.choices:
            lost = [at for at, each in enumerate(task.choices) if not fewest(each.puzzle.name)]
            assert len(lost) == 1 if task.short else 0 < len(lost) < len(task.choices)
            return _truths(short=f"({'abc'[lost[0]]})")
        case "Count the moves" if task.choices:
            return _truths()
        case "Allowed or not?" | "A small one first" | "A little bigger" | "A square board":
            return _truths()
    return None


def _check_table(table, columns):
    assert isinstance(table, Pattern)
    for at, title in enumerate(table.header[1:], 1):
        expected = [columns[title](*numbers(row[0])) for row in table.rows]
        assert [row[at] for row in table.rows] == list(map(str, expected)), title


def _differences(term, first):
    def step(n):
        return term(n) - term(n - 1)

    return {
        "First difference": lambda n: step(n) if n > first else "–",
        "Second difference": lambda n: step(n) - step(n - 1) if n > first + 1 else "–",
    }


def _swap(lesson, task):
    rows, asked = rows_of(lesson), numbers(plain(task.question))
    moves, jumps, slides, distance = rows.moves, rows.jumps, rows.slides, rows.distance
    if "gaps." in task.question:
        assert asked.pop() == rows.gaps
    if isinstance(task.shows, Pattern):
        measures = {"Slides": slides, "Jumps": jumps, "Distance": distance}
        measures |= {"Moves": moves, "Fewest moves": moves}
        columns = {name: lambda p, q=0, of=of: of(p, q or p) for name, of in measures.items()}
        columns |= {f"q = {q}": lambda p, q=q: moves(p, q) for q in range(1, 5)}
        _check_table(task.shows, columns | _differences(lambda n: moves(n, n), 1))
    about_distance = "distance" in task.question
    match task.title:
        case "Look for a pattern" | "Colour the frogs" | "Explain":
            return _truths()
        case "Make a guess":
            games = [moves(1, others) for others in (2, 3, 4)]
            assert "adds two" not in task.answer or games[2] - games[1] == games[1] - games[0] == 2
            return _truths()
        case "Jumps and slides":
            tasks = taught(lesson.puzzle.name, lesson.level)[1]
            (comic,) = titled(tasks, "Colour the frogs").played
            game = solve(comic).moves
            assert oracle_of(comic).won(oracle_of(comic).replay(game))
            leaps = sum(abs(source - target) > 1 for source, target in game)
            return _truths(leaps, len(game) - leaps, moves(*comic.teams))
        case "Make a prediction" if about_distance:
            return _truths(distance(*task.shows.puzzle.teams))
        case "Make a prediction":
            assert task.game.puzzle.teams == (asked[0], asked[0])
            assert len(task.game.moves) == moves(asked[0], asked[0])
            return _truths()
        case "Find the rule" if about_distance:
            meanings = [lambda n, _: n + n, lambda n, _: distance(n, n) / 2 / n, distance]
            return _truths(*asked, distance(*asked * 2), meanings=meanings)
        case "Find the rule":
            meanings = [moves, jumps, slides] if "jumps" in task.answer else [moves]
            return _truths(moves(1, 1) - 1, meanings=meanings)
        case "Use the rule":
            team = next(n for n in count(1) if moves(n, n) == asked[1])
            return _truths(asked[0], moves(asked[0], asked[0]), team, asked[1])
        case "Why so many jumps?":
            return _truths(*asked, jumps(*asked))
        case "Why no fewer?":
            far, longest = distance(*task.shows.puzzle.teams), rows.longest_move()
            assert (asked[0] - 1) * longest < far <= asked[0] * longest
            return _truths(far, longest, asked[0] - 1)
        case "Unequal teams" if isinstance(task.shows, Pattern):
            last = distance if task.shows.header[-1] == "Distance" else moves
            return _truths(meanings=[last] * (1 + (", or" in task.answer)))
        case "Unequal teams" | "Equal teams":
            return _truths((jumps if "jumps" in task.question else moves)(*asked))
        case "What if?":
            teams = task.game.puzzle.teams
            assert task.game.puzzle.house_rules != lesson.puzzle.house_rules
            assert ("one more gap" not in task.question) or task.game.puzzle.start.count("_") == (
                lesson.puzzle.start.count("_") + 1
            )
            own = Rows(" ".join(lesson.puzzle.house_rules.clauses))
            return _truths(own.moves(*teams)) if "Before" in task.answer else _truths()
        case "Differences":
            return _truths(moves(3, 3) - 2 * moves(2, 2) + moves(1, 1))
        case "The nth term":
            meanings = [lambda n, _: n * n, lambda n, _: moves(n, n) - n * n, moves, moves]
            return _truths(*asked, moves(*asked * 2), meanings=meanings)
        case "Count the jumps":
            teams = (2, 5) if sorted(map(lesson.puzzle.start.count, "RG")) == [3, 5] else (3, 5)
            return _truths(jumps(*teams), meanings=[jumps])
        case "Add up the distance" if task.shows:
            return _truths(distance(*task.shows.puzzle.teams), meanings=[distance])
        case "Add up the distance":
            each = [
                lambda p, q: distance(p, q) - distance(p - 1, q) - q,
                lambda p, q: p + rows.gaps,
            ]
            return _truths(meanings=[*each, distance, distance])
        case "Count the slides":
            return _truths(2, meanings=[lambda p, q: 2 * jumps(p, q), slides, moves, moves])
        case "One against many":
            assert asked[:-1] == [each for q in (2, 3, 4) for each in (q, moves(1, q))]
            return _truths(moves(1, asked[-1]))
        case "Distance":
            return _truths(distance(*asked * 2))
        case "Backwards" | "Possible or not?":
            team = next(n for n in count(1) if moves(n + 1, n + 1) > asked[0])
            if moves(team, team) < asked[0]:
                above = team + 1, moves(team + 1, team + 1)
                return _truths(team, moves(team, team), *above, short="No")
            return _truths(team, asked[0], short=team if task.title == "Backwards" else "Yes")
    raise AssertionError(f"Nothing checks “{task.title}”.")


def _stacking(lesson, task):
    asked, in_rows = numbers(plain(task.question)), not lesson.puzzle.board.edges

    def moves(frogs, _=None):
        # Each frog more adds a move, as far as the brute force can go.
        assert [fewest(f"stack {n}") for n in (4, 5, 6)] == [3, 4, 5]
        return frogs - 1

    if isinstance(task.shows, Pattern):
        columns = {
            "Pads that it visits": lambda n: ", ".join(map(str, only_zigzag(n))),
            "Lengths of its jumps": lambda n: ", ".join(
                str(abs(a - b)) for a, b in pairwise(only_zigzag(n))
            ),
            "Moves": lambda n: fewest(f"stack {n}" if in_rows else f"star {n - 1}"),
            "Pads that can be last": lambda n: ", ".join(
                map(str, last_pads(names.puzzle(f"star {n - 1}")))
            ),
            "Distance": zigzag_distance,
        }
        _check_table(task.shows, columns | _differences(zigzag_distance, 2))
    match task.title:
        case "Look for a pattern" | "Why it works" | "Two zigzags" | "Make a guess" | "What if?":
            return _truths()
        case "Why the middle?":
            assert all(last_pads(names.puzzle(f"star {arms}")) == [1] for arms in (3, 4, 5))
            return _truths()
        case "A method" | "Finish the zigzag":
            return _truths(1)
        case "The tall stack":
            pads = [] if task.choices else _landings(task.shows.puzzle)
            return _truths(*pads, short=", ".join(map(str, pads)))
        case "Make a prediction":
            return _truths(*(only_zigzag(*asked)[:1] if in_rows else last_pads(task.game.puzzle)))
        case "Find the rule":
            return _truths(asked[0], moves(asked[0]), asked[1] + 1, asked[1], meanings=[moves])
        case "Explain":
            return _truths(meanings=[moves] * (lesson.level != "junior"))
        case "Differences":
            return _truths(zigzag_distance(4) - 2 * zigzag_distance(3) + zigzag_distance(2))
        case "The nth term":
            meanings = [moves, lambda n, _: zigzag_distance(n)]
            return _truths(1, 2, *asked, zigzag_distance(*asked), meanings=meanings)
        case "Why the zigzag works":
            return _truths(1, 1)
        case "The last pad":
            return _truths(*last_pads(task.shows.puzzle))
        case "Stranded":
            oracle = oracle_of(task.shows.puzzle)
            left = {source for at in oracle.reachable() for (source, _), _ in oracle.moves(at)}
            return _truths(*sorted(set(task.shows.puzzle.board.pads) - left))
        case "Every way":
            return _by_cases(lesson)
        case "Count the moves":
            return _truths(moves(*asked))
        case "Stacks left":
            return _truths(moves(asked[0]) - asked[1] + 1)
        case "The first pad":
            return _truths(only_zigzag(asked[0])[0])
        case "Distance":
            return _truths(zigzag_distance(*asked))
    raise AssertionError(f"Nothing checks “{task.title}”.")


def _by_cases(lesson):
    """The pads and the count that the argument names. The cases have a checker of their own."""
    name = "star 3 target 2" if lesson.puzzle.board.edges else "gapped 10"
    oracle, ways = oracle_of(names.puzzle(name)), set()
    assert not winnable(oracle, oracle.start) and lesson.puzzle.name != name
    for position in oracle.reachable():
        leaving = (move for move, _ in oracle.moves(position) if move[0] == 1)
        ways |= {(frozenset(position[0]), target) for _, target in leaving}
    return _truths(1, len(ways)) if lesson.puzzle.board.edges else _truths(1, 10, 1, len(ways))


def _check_hint(lesson, hint):
    if not hint.shows:
        assert not numbers(hint.text.replace("pad 1", "")) and not re.search("[×+−=]", hint.text)
        return
    game, arrows, correct, _ = hint.shows
    oracle = oracle_of(game.puzzle)
    if game.puzzle.has_teams:
        own, shown = (
            re.sub(r"gaps \d+", "", " ".join(each.house_rules.clauses))
            for each in (lesson.puzzle, game.puzzle)
        )
        assert own.split() == shown.split()
    if correct is False:
        assert tuple(arrows[0]) not in dict(oracle.moves(oracle.replay(game.moves)))
    else:
        after = oracle.replay([*game.moves, *arrows])
    match hint.text.split()[:3]:
        case ["Jump", *_]:
            _check_that_jumping_pays(oracle_of(lesson.puzzle))
        case ["Keep", "the", "teams"]:
            challenge = oracle_of(lesson.puzzle)
            jams = [at for at in challenge.reachable() if re.match("[RG]*RGG|.*RRG[RG]*$", at)]
            assert not any(winnable(challenge, at) for at in jams)
        case ["The", "teams", "need"]:
            assert (
                len(arrows) == 2 and len({after[move.target - 1] for move in arrows} - {"_"}) == 1
            )
            assert winnable(oracle, after)
        case ["One", "way", "to"]:
            assert game.puzzle == lesson.puzzle and winnable(oracle, after)
            assert played(oracle, hint.text.partition(":")[2]) == (after, len(game.moves) + 1)
        case ["Try", *_] | ["Before", *_] | ["Work", "backwards.", _]:
            assert winnable(oracle, after)
        case ["Every", "row", _] | ["A", "frog", "never"] | ["Work", "along", _]:
            assert lesson.puzzle.name.startswith("grid") and "from" not in lesson.puzzle.name
        case _:
            raise AssertionError(f"Nothing checks “{hint.text}”.")


def _check_that_jumping_pays(oracle):
    """On every shortest way, each jump forwards is on a shortest way too."""
    layer = {oracle.start}
    for left in range(oracle.fewest(oracle.start), 0, -1):
        steps = [(at, *step) for at in layer for step in oracle.moves(at)]
        layer = {after for _, _, after in steps if oracle.fewest(after) == left - 1}
        for at, (source, target), after in steps:
            forwards = (target - source) * (1 if at[source - 1] == "R" else -1)
            assert forwards < 2 or after in layer


def check_notes(lesson):
    """The formulas of “The mathematics”, and the run codes."""
    said = plain(" ".join(lesson.reasons()))
    if not lesson.puzzle.has_teams:
        return
    rows = rows_of(lesson)
    meanings = [
        rows.moves,
        rows.distance,
        lambda p, q: p * q,
        lambda p, q: rows.moves(p, q) - p * q,
    ]
    meanings += [lambda p, q: 2 * p * q, lambda p, q: p + 1, lambda p, q: q + 1]
    for formula in formulas(said.replace(" g ×", f" {rows.gaps} ×")):
        sizes = [(2, 2), (3, 3)] if "n" in formula else [(2, 3), (1, 3)]
        values = [value(formula, n=p, p=p, q=q) for p, q in sizes]
        assert any(values == [meaning(*each) for each in sizes] for meaning in meanings), formula
    for jumps, slides in re.findall(r"Three a side take (\d+) jumps and (\d+)", said):
        assert (int(jumps), int(slides)) == (rows.jumps(3, 3), rows.slides(3, 3))
    for code, team in re.findall(r"([\d-]{5,}) for (\d)", said):
        oracle = rows.oracle(int(team), int(team))
        runs = ("GR"[turn % 2] * int(run) for turn, run in enumerate(code.replace("-", "")))
        assert oracle.won(played(oracle, "".join(runs))[0])
