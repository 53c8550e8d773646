"""How stacking is taught."""

from frogviz.families.lesson import Lesson
from frogviz.families.practice import Practice
from frogviz.families.stacking.practice import StackingPractice
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Choices, Pattern, Section, Start, Task
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, solution_of, solve
from frogviz.puzzles.stacking.rows import gapped, row, stack
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.words.language import sentences

_MOST_PADS_TRIED = 20


class StackingLesson(Lesson[Stacking]):
    @property
    def wording(self) -> StackingWording:
        return StackingWording(self.puzzle, self.words)

    def practice(self, difficulty: str) -> Practice:
        return StackingPractice(self.puzzle, difficulty, self.words)

    def chairs(self) -> str:
        return self.words.say(
            "Put five chairs in a line, with one pupil standing behind each. A pupil alone walks"
            " one chair along; a queue of two walks two chairs, and so on, always joining the back"
            " of another queue. The class has to end in one queue. When they are stuck, start"
            " again. Then take a pupil away, but leave the chair."
        )

    def checked_example(self) -> Game:
        return solution_of(stack(3 if self.puzzle.start == stack(4).start else 4))

    def warm_up(self) -> Task:
        say, game = self.words.say, self.checked_example()
        return Task(
            say("Warm up: gather these frogs."),
            self.one_way(game),
            Start(game.puzzle),
            say("Write each jump as from → to, using the pad numbers."),
        )

    def challenge(self) -> str:
        return self.words.say("Can it be done? If you think not, how few stacks can you leave?")

    def how_to_record(self) -> str:
        return self.words.say("After each move, write the size of each stack.")

    def sections(self) -> list[Section]:
        say = self.words.say
        return [
            Section(say("Patterns"), [self._last_pads(), self._small_rows(), self._pattern()]),
            Section(say("Go further"), [self._prediction(), self._queen()]),
        ]

    def _last_pads(self) -> Task:
        say, puzzle = self.words.say, self.puzzle
        if puzzle.board.size > _MOST_PADS_TRIED:
            puzzle = row([1, 1, 0, 1, 1, 1])
        elif puzzle.target or puzzle.top:
            puzzle = row(puzzle.sizes)
        pads = [pad for pad, works in puzzle.final_pads(Budget()).items() if works]
        answer = self.words.plural(
            "The stack can end on pad {pads}.",
            "The stack can end on pads {pads}.",
            len(pads),
            pads=self.words.listed(pads or [0], either=True),
        )
        return Task(
            say("On which pads could the last stack be?"),
            answer if pads else say("None of them."),
            Start(puzzle),
            say("Circle each one that works, if any do."),
            needs_lines=False,
        )

    def _small_rows(self) -> Task:
        say = self.words.say
        digits = "1101", "101", "11011", "10101", "10111", "110011"
        rows = [row([int(digit) for digit in written]) for written in digits]
        points = [
            say("Possible: {moves}.", moves=self.wording.about(each).moves(game.moves))
            if (game := solve(each))
            else say("Impossible.")
            for each in rows
        ]
        return Task(
            say("Which of these rows are impossible?"),
            say("Which rows are impossible:"),
            Choices(rows),
            say("Cross them out."),
            points,
        )

    def _pattern(self) -> Task:
        say = self.words.say
        rows = [
            [
                str(n),
                str(len(solution_of(stack(n)).moves)),
                ", ".join(map(str, stack(n).count(Budget()).targets or ())),
            ]
            for n in range(3, 7)
        ]
        return Task(
            say("Play full rows of these lengths, and fill in the table."),
            say(
                "Every jump leaves one stack fewer, so n frogs take n − 1 jumps."
                " In a full row, any pad can be last."
            ),
            Pattern([say("Frogs"), say("Jumps"), say("Pads that can be last")], rows, [1, 1, 3]),
        )

    def _prediction(self) -> Task:
        say, six = self.words.say, solution_of(stack(6))
        return Task(
            say(
                "How many jumps would a full row of 100 frogs take? Find a method for any full row."
            ),
            say(
                "{jumps} jumps. Start in the middle and zigzag outwards, with jumps of 1, 2, 3 and"
                " so on. Six frogs take 5 moves: {moves}.",
                jumps=len(solution_of(stack(100)).moves),
                moves=self.wording.about(stack(6)).moves(six.moves),
            ),
        )

    def _queen(self) -> Task:
        say = self.words.say
        queen = stack(5, top=1) if self.puzzle.name == "stack 6 top 2" else stack(6, top=2)
        game = solution_of(queen)
        return Task(
            say(
                "The frog on pad {pad} is the queen. Gather the row so that she ends on top.",
                pad=queen.top,
            ),
            sentences(
                say("Nobody may land on her, and her stack must arrive last."), self.one_way(game)
            ),
            Start(queen),
            worked=game,
        )

    def common_mistakes(self) -> list[str]:
        say = self.words.say
        return [
            say("Landing on an empty pad, or splitting a stack."),
            say("Counting only pads or frogs. Every place counts as distance."),
            say("Building a tall stack in the middle, from where it would jump off either end."),
            say(
                "Saying “impossible” after a few tries. Ask how they know that they have tried"
                " everything."
            ),
        ]

    def reasons(self) -> list[str]:
        say = self.words.say
        return [
            say("Every jump joins two stacks, so n stacks take n − 1 jumps, in any solution."),
            say(
                "A zigzag from the middle gathers a full row on its end: after a jump of k places"
                " the stack holds k + 1 frogs, and the nearest frog on the other side is k + 1"
                " places away. To finish on an inner pad, zigzag the part on each side of it."
            ),
            say(
                "A gapped row lacks the second pad from each end. Of the lengths 4 to 20, the"
                " impossible ones are {lengths}.",
                lengths=self.words.listed(n for n in range(4, 21) if not solve(gapped(n))),
            ),
        ]
