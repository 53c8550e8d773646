"""Seeded inputs that nothing was tuned to."""

import csv
import random
from pathlib import Path

import frogviz


def gappy_row(frogs, seed):
    chance = random.Random(seed)
    places = chance.randint(frogs + 2, 2 * frogs)
    pads = chance.sample(range(places), frogs)
    return frogviz.row([int(place in pads) for place in range(places)])


def graph(pads, seed):
    """A random tree, with up to as many edges again."""
    chance = random.Random(seed)
    edges = {(chance.randrange(1, pad), pad) for pad in range(2, pads + 1)}
    for _ in range(chance.choice([0, 2, pads])):
        edges.add(tuple(sorted(chance.sample(range(1, pads + 1), 2))))
    return frogviz.graph(sorted(edges))


def jumps(moves):
    return ", ".join(f"{source}>{target}" for source, target in moves)


def answers(name, pupils):
    """A class's table: each pupil follows the solution for a while, and then plays at random."""
    puzzle, chance, path = frogviz.puzzle(name), random.Random(pupils), Path("answers.csv")
    solution, places = puzzle.solve().moves, range(1, len(puzzle.start) + 1)
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Name", "Answer"])
        for pupil in range(pupils):
            right = solution[: chance.randint(1, len(solution))]
            guesses = [chance.sample(places, 2) for _ in solution[len(right) :][:2]]
            table.writerow([f"Pupil {pupil + 1}", jumps([*right, *guesses])])
    return path


def rows(count):
    """A table with far too many rows, in few enough bytes to be opened."""
    path = Path("rows.csv")
    path.write_text("Name,Answer\n" + "A,G\n" * count)
    return path


def questions(count):
    """A file of a teacher's questions, each with a puzzle for the solver to answer."""
    chance, path = random.Random(count), Path(f"questions-{count}.toml")
    rows = ("".join(chance.choices("1110", k=7)) for _ in range(count))
    question = '[[question]]\ntext = "Can they gather?"\npuzzle = "row 1{}1"\n'
    path.write_text("".join(map(question.format, rows)), encoding="utf-8")
    return path
