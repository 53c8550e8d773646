"""A line of facts for each puzzle. A column that no puzzle has is left out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from frogviz.errors import OUT_OF_TIME, translatable
from frogviz.figures.figure import DrawnFamily
from frogviz.figures.options import Options
from frogviz.puzzles.board import Place, Row
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Subject
from frogviz.puzzles.survey import Findings, survey
from frogviz.words.language import Words
from frogviz.writers.tables import Cell, Column, Table, delimiter_for

_HEADINGS = {
    "solvable": translatable("Solvable"),
    "moves": translatable("Moves"),
    "jumps": translatable("Jumps"),
    "slides": translatable("Slides"),
    "solutions": translatable("Solutions"),
    "shortest": translatable("Shortest solutions"),
    # Translators: the solutions again, counting each order of their moves apart.
    "sequences": translatable("Move sequences"),
    # Translators: the pads on which all the frogs can finish.
    "last_pads": translatable("Last pads"),
    "run_code": translatable("Run code"),
}
_NUMERIC = {"moves", "jumps", "slides", "solutions", "shortest", "sequences"}
_ALWAYS = {"solvable", "moves", "solutions"}
_LONGEST_NAME = 60
_BLANK = Cell("–", "")


def comparison_table(
    families: Sequence[DrawnFamily],
    subjects: Sequence[Subject],
    labels: Sequence[str],
    options: Options,
) -> tuple[Table, bool]:
    """The table, and whether all of it is decided."""
    words, budget = options.style.words, Budget(options.time_limit)
    findings = survey(subjects, budget, shortest=bool(options.shortest))
    exact = (label or family.puzzle.name for label, family in zip(labels, families, strict=True))
    names = map(Cell, titles(families, labels, words), exact)
    lines = [_cells(*pair, words) for pair in zip(families, findings, strict=True)]
    if any(found.count and found.count.trees for found in findings):
        for line, found in zip(lines, findings, strict=True):
            line["sequences"] = _number(found.count.sequences if found.count else None, words)
    if any(found.shortest_count for found in findings):
        for line, found in zip(lines, findings, strict=True):
            if found.shortest_count:
                line["shortest"] = _number(found.shortest_count.sequences, words)
            elif not found.count:
                line["shortest"] = _number(None, words)
            elif found.puzzle.has_one_length:
                line["shortest"] = line["solutions"]
    columns = [Column(words.say("Puzzle"), list(names))] + [
        Column(words.say(heading), [line.get(key, _BLANK) for line in lines], key in _NUMERIC)
        for key, heading in _HEADINGS.items()
        if key in _ALWAYS or any(key in line for line in lines)
    ]
    notes = list(_notes(findings, words, budget))
    decided = all(found.count for found in findings)
    return Table(columns, options.heading, notes, words.lang, delimiter_for(words)), decided


def _number(value: int | None, words: Words) -> Cell:
    return Cell(words.say("undecided")) if value is None else Cell(words.number(value), str(value))


def _cells(family: DrawnFamily, found: Findings, words: Words) -> dict[str, Cell]:
    if found.solvable is None:
        return dict.fromkeys(_ALWAYS, _number(None, words))
    count, solution = found.count, found.solution
    cells = {
        "solvable": Cell(words.say("yes") if solution else words.say("no")),
        "solutions": _number(count.trees or count.sequences if count else None, words),
    }
    if solution and not found.puzzle.can_be_lost:
        # Translators: the number of solutions, where frogs may go back and forth.
        cells["solutions"] = Cell(words.say("endless"))
    elif solution and found.puzzle.can_repeat:
        cells["solutions"] = _BLANK
    if solution:
        facts = {"moves": len(solution.moves)} | family.facts(solution)
        for key, fact in facts.items():
            cells[key] = _number(fact, words) if isinstance(fact, int) else Cell(str(fact))
    if found.final_pads:
        cells["last_pads"] = _last_pads(found.puzzle, found.final_pads, words)
    return cells


def _last_pads(puzzle: Puzzle, works: Mapping[Place, bool | None], words: Words) -> Cell:
    pads = [puzzle.board.label(pad) for pad in works if works[pad]]
    if not pads:
        return _number(None, words)
    if None in works.values():
        return Cell(words.say("{pads}; others undecided", pads=_in_spans(pads)))
    # Translators: the frogs can finish on any pad.
    shown = words.say("any") if len(pads) == len(puzzle.pieces(puzzle.start)) else _in_spans(pads)
    return Cell(shown, ", ".join(pads))


def _in_spans(labels: Sequence[str]) -> str:
    """List labels with long runs shortened: 1, 3–8, 10, 11."""
    spans: list[list[str]] = []
    for label in labels:
        if spans and spans[-1][-1].isdecimal() and label == str(int(spans[-1][-1]) + 1):
            spans[-1].append(label)
        else:
            spans.append([label])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 3 else ", ".join(run) for run in spans)


def _notes(findings: Sequence[Findings], words: Words, budget: Budget) -> Iterator[str]:
    if any(found.count and found.count.trees for found in findings):
        yield words.say("Move sequences that differ only in their order count as one solution.")
    unproved = [
        found.puzzle for found in findings if found.solution and not found.solution.shortest
    ]
    if rows := [puzzle.name for puzzle in unproved if isinstance(puzzle.board, Row)]:
        yield words.say(
            "For {puzzles}, the moves are not known to be the fewest.", puzzles=words.list_of(rows)
        )
    if not all(isinstance(puzzle.board, Row) for puzzle in unproved):
        yield words.say(
            "On a board, the moves are those of one solution, perhaps not the shortest."
        )
    for bound in {found.bound.message: found.bound for found in findings if found.bound}.values():
        stopped = [each for each in findings if each.bound and each.bound.message == bound.message]
        if bound.message == OUT_OF_TIME:
            why = words.say(
                "The search used up its share of the {limit} s allowed.",
                limit=words.number(budget.seconds),
            )
        else:
            why = words.bound(bound)
        names = words.list_of(found.puzzle.name[:_LONGEST_NAME] for found in stopped)
        yield words.say("{heading}: {description}", heading=names, description=why)


def titles(families: Sequence[DrawnFamily], labels: Sequence[str], words: Words) -> list[str]:
    """What each puzzle is called: its label, its heading, or its name if the heading is shared."""
    headings = {family.puzzle.name: family.wording(words).heading() for family in families}
    uses = Counter(headings.values())
    told_apart = {
        name: name if uses[heading] > 1 and len(name) <= _LONGEST_NAME else heading
        for name, heading in headings.items()
    }
    pairs = zip(labels, families, strict=True)
    return [label or told_apart[family.puzzle.name] for label, family in pairs]
