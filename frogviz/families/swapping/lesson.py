"""How swap is taught."""

from frogviz.families.lesson import Lesson
from frogviz.families.practice import Practice
from frogviz.families.swapping.patterns import tally
from frogviz.families.swapping.practice import SwapPractice
from frogviz.families.swapping.wording import SwapWording
from frogviz.families.tasks import Pattern, Section, Start, Task
from frogviz.puzzles.game import Game, solution_of, solve
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import grid, swap
from frogviz.words.language import sentences

FEWEST_ON_FIVE_BY_FIVE = 47
"""What `solve --shortest` proves, kept here to spare each key a search of the whole board."""


class SwapLesson(Lesson[Swap]):
    @property
    def wording(self) -> SwapWording:
        return SwapWording(self.puzzle, self.words)

    @property
    def goal(self) -> str:
        return self.puzzle.goal

    @property
    def _teams(self) -> dict[str, str]:
        """The fields that name the teams: `left` and `right`, and their letters `l` and `r`."""
        (left, right), letters = map(self.words.team, Team), map(self.words.letter, Team)
        return {"left": left, "right": right, **dict(zip("lr", letters, strict=True))}

    def practice(self, difficulty: str) -> Practice:
        return SwapPractice(self.puzzle, difficulty, self.words)

    def chairs(self) -> str:
        return self.words.say(
            "Put seven chairs in a line. Three pupils sit at each end, facing the other team, with"
            " the middle chair empty. They have to change ends by the rules, and nobody may talk."
            " Whenever they are stuck, everyone goes back to the start. Ask those watching what it"
            " looked like just before it jammed."
        )

    @property
    def _small(self) -> Swap:
        return swap(1, 2) if self.puzzle.teams == (1, 1) else swap(1)

    def warm_up(self) -> Task:
        say = self.words.say
        return Task(
            say("Warm up: swap these frogs."),
            self.one_way(solution_of(self._small)),
            Start(self._small),
            say("Write {l} for each {left} move and {r} for each {right} move.", **self._teams),
        )

    def challenge(self) -> str:
        return self.words.say("Can it be done? In how many moves?")

    def how_to_record(self) -> str:
        return self.words.say(
            "After each move, write {l}, {r} or nothing for each pad.", **self._teams
        )

    def checked_example(self) -> Game:
        return solution_of(self._small if self.puzzle.is_row else grid(3))

    def fewest(self) -> str:
        puzzle = self.puzzle
        if not puzzle.is_grid or puzzle.board.columns == 3 or puzzle.start != puzzle.opening:
            return ""
        if puzzle.board.columns == 5:
            return self.words.say("The fewest possible is {moves}.", moves=FEWEST_ON_FIVE_BY_FIVE)
        return self.words.say("Shorter ways may exist.")

    def sections(self) -> list[Section]:
        say = self.words.say
        return [
            Section(say("Patterns"), [self._pattern(), self._prediction()]),
            Section(say("Go further"), [self._unequal_teams(), self._board()]),
        ]

    def _pattern(self) -> Task:
        say = self.words.say
        header = say("Frogs a side"), say("Moves"), say("Jumps"), say("Slides"), say("Run code")
        rows = [[str(cell) for cell in (team, *tally(team))] for team in range(1, 5)]
        return Task(
            say(
                "Play these games, and fill in the table. For the run code, count the moves that"
                " each colour makes in a row: {l}{l}{l}{l} {r} {l}{l} would be 4 1 2.",
                **self._teams,
            ),
            say("With n a side there are n × n jumps and 2 × n slides: n × (n + 2) moves."),
            Pattern(header, rows, [1.3, 1, 1, 1, 2.4]),
        )

    def _prediction(self) -> Task:
        say, five = self.words.say, tally(5)
        return Task(
            say(
                "Predict the moves and the run code for 5 frogs a side."
                " How many moves for 20 a side?"
            ),
            say(
                "5 a side: {five} moves, run code {code}. 20 a side: {twenty} moves.",
                five=five.moves,
                code=five.run_code,
                twenty=tally(20).moves,
            ),
        )

    def _unequal_teams(self) -> Task:
        say = self.words.say
        lefts, rights = (3, 4) if self.puzzle.teams in ((2, 4), (4, 2)) else (2, 4)
        return Task(
            say(
                "Try {lefts} {left} frogs against {rights} {right}. Count the jumps and the slides,"
                " and find a rule for any two teams.",
                lefts=lefts,
                rights=rights,
                **self._teams,
            ),
            say(
                "{jumps} jumps and {slides} slides, so {moves} moves. Teams of {l} and {r} take"
                " {l} × {r} jumps and {l} + {r} slides.",
                **tally(lefts, rights)._asdict(),
                **self._teams,
            ),
            Start(swap(lefts, rights)),
        )

    def _board(self) -> Task:
        say, board = self.words.say, grid(3)
        if self.puzzle.start == board.start:
            plan = say(
                "Play the row puzzle down the middle column, and solve each row when the gap first"
                " enters it: {moves} moves.",
                moves=len(solution_of(grid(5)).moves),
            )
            return Task(
                say(
                    "On a 5×5 board, plan a way to win that uses only the row puzzle."
                    " How many moves is it?"
                ),
                sentences(plan, SwapLesson(grid(5), self.words).fewest()),
                Start(grid(5)),
            )
        shortest = solve(board, shortest=True)
        assert shortest
        return Task(
            say(
                "On this board, {left} moves right or down, and {right} left or up. Make it look"
                " turned half round, in as few moves as you can.",
                **self._teams,
            ),
            say(
                "The fewest is {fewest} moves: {moves}.",
                fewest=len(shortest.moves),
                moves=self.wording.about(board).moves(shortest.moves),
            ),
            Start(board),
            worked=shortest,
        )

    def common_mistakes(self) -> list[str]:
        say = self.words.say
        return [
            say("Moving a frog backwards, or jumping over its own colour."),
            say(
                "Letting two frogs of one colour close up in front of the other team. It is legal,"
                " but the game is lost."
            ),
            say("Taking turns. One colour often has to move several times in a row."),
        ]

    def reasons(self) -> list[str]:
        say = self.words.say
        return [
            say(
                "In a row, each {left} frog has to pass each {right} one, and only a jump does"
                " that: {l} × {r} jumps.",
                **self._teams,
            ),
            say(
                "Each {left} frog travels {r} + 1 places and each {right} {l} + 1, which is"
                " 2 × {l} × {r} + {l} + {r} in all. The jumps cover 2 × {l} × {r} of that, so"
                " {l} + {r} slides are left.",
                **self._teams,
            ),
            say(
                "For equal teams that makes n × n + 2 × n, or n × (n + 2), moves. Three a side take"
                " {jumps} jumps and {slides} slides.",
                **tally(3)._asdict(),
            ),
        ]
