"""Both puzzles written again, as plainly as possible, to check the product against."""

from collections import Counter
from functools import cache
from itertools import pairwise, product


def distances(size, edges):
    """Floyd and Warshall's table, by index."""
    apart = [[0 if a == b else size for b in range(size)] for a in range(size)]
    for a, b in edges:
        apart[a - 1][b - 1] = apart[b - 1][a - 1] = 1
    for via, a, b in product(range(size), repeat=3):
        apart[a][b] = min(apart[a][b], apart[a][via] + apart[via][b])
    return apart


def stacking(heights, target=None, top=None, edges=None):
    """The start, the moves from a position, and the goal test. A stack is a tuple of frogs."""
    start = tuple(tuple((pad, n) for n in range(h)) for pad, h in enumerate(heights, 1))
    queen = start[top - 1][-1] if top else None

    apart = distances(len(heights), edges or list(pairwise(range(1, len(heights) + 1))))

    def moves(position):
        for source, frogs in enumerate(position):
            for landing, hosts in enumerate(position):
                if (
                    frogs
                    and hosts
                    and source + 1 != target
                    and apart[source][landing] == len(frogs)
                ):
                    after = list(position)
                    after[source], after[landing] = (), position[landing] + frogs
                    yield (source + 1, landing + 1), tuple(after)

    def won(position):
        stacks = [frogs for frogs in position if frogs]
        return len(stacks) == 1 and queen in (None, stacks[0][-1])

    return start, moves, won


def swapping(written, first=None, jump_any=False, both_ways=False, over=1, allows=None):
    """The written position has as many gaps as it likes.

    In a row, `allows(forwards, frog, passed, usually)` has the last word on each move into a gap.
    """
    lines = written.split("/")
    width, start = len(lines[0]), "".join(lines)
    row_goal = "".join(sorted(start, key="G_R#".index))
    goal = row_goal if len(lines) == 1 else start[::-1]

    def moves(position):
        cells = {divmod(index, width): cell for index, cell in enumerate(position)}
        for (y, x), frog in cells.items():
            way = {"R": 1, "G": -1}.get(frog)
            if not way or position == goal or (first and position == start and frog != first):
                continue
            jumpable = {"R", "G"} if jump_any else {"R", "G"} - {frog}
            for dy, dx in [(0, way), (way, 0)] + [(0, -way)] * both_ways:
                length = 1
                while cells.get((y + dy * length, x + dx * length)) in jumpable:
                    length += 1
                if length <= over + 1 and cells.get((y + dy * length, x + dx * length)) == "_":
                    source, gap = y * width + x, (y + dy * length) * width + x + dx * length
                    after = list(position)
                    after[source], after[gap] = "_", frog
                    yield (source + 1, gap + 1), "".join(after)

    def overruled(position):
        usual = dict(moves(position))
        for (source, frog), (gap, cell) in product(enumerate(position), repeat=2):
            if frog != "_" == cell and position != goal:
                forwards = gap - source if frog == "R" else source - gap
                passed = position[min(source, gap) + 1 : max(source, gap)]
                if allows(forwards, frog, passed, (source + 1, gap + 1) in usual):
                    after = list(position)
                    after[source], after[gap] = "_", frog
                    yield (source + 1, gap + 1), "".join(after)

    return start, overruled if allows else moves, lambda position: position == goal


class Oracle:
    def __init__(self, rules):
        self.start, self.moves, self.won = rules
        self.ways, self.shortest = cache(self._ways), cache(self._shortest)

    def _ways(self, position):
        """Only where no position can come again."""
        return self.won(position) + sum(self.ways(after) for _, after in self.moves(position))

    def _shortest(self, position):
        """The fewest moves that win and how many games are that short, or (None, 0)."""
        games, seen, length = Counter([position]), {position}, 0
        while games:
            if wins := sum(count for at, count in games.items() if self.won(at)):
                return length, wins
            longer = Counter()
            for at, count in games.items():
                longer.update({to: count for _, to in self.moves(at) if to not in seen})
            games, length = longer, length + 1
            seen |= set(games)
        return None, 0

    def fewest(self, position):
        return self.shortest(position)[0]

    def solutions(self, position=None):
        position = position or self.start
        if self.won(position):
            yield ()
        for move, after in self.moves(position):
            if self.ways(after):
                yield from ((move, *rest) for rest in self.solutions(after))

    def reachable(self):
        seen, todo = {self.start}, [self.start]
        while todo:
            new = {after for _, after in self.moves(todo.pop())} - seen
            seen |= new
            todo += new
        return seen

    def replay(self, moves):
        position = self.start
        for move in moves:
            position = dict(self.moves(position))[tuple(move)]
        return position
