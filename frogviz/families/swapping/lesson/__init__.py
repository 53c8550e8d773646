"""How swap is taught. Each level's later pages have a module of their own."""

from frogviz.families.lesson import Lesson, one_way
from frogviz.families.practice import Practice
from frogviz.families.swapping.crossings import crossings
from frogviz.families.swapping.lesson.boards import fewest_known
from frogviz.families.swapping.lesson.junior import junior_sections
from frogviz.families.swapping.lesson.middle import middle_sections
from frogviz.families.swapping.lesson.senior import senior_sections
from frogviz.families.swapping.patterns import tally
from frogviz.families.swapping.practice import SwapPractice
from frogviz.families.swapping.wording import SwapWording, team_fields
from frogviz.families.tasks import Picture, Section, Start, Task
from frogviz.figures.diagrams.layout import Layout
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import swap, written

_SECTIONS = {"junior": junior_sections, "middle": middle_sections, "senior": senior_sections}


class SwapLesson(Lesson[Swap]):
    @property
    def wording(self) -> SwapWording:
        return SwapWording(self.puzzle, self.words)

    def sections(self) -> list[Section]:
        return _SECTIONS[self.level](self.puzzle, self.words)

    def practice(self, difficulty: str) -> Practice:
        return SwapPractice(self.puzzle, difficulty, self.words)

    def fewest(self) -> str:
        return fewest_known(self.puzzle, self.words)

    def _short_rules(self) -> list[str]:
        say, teams = self.words.say, team_fields(self.words)
        if self.puzzle.is_row:
            ways = say("{Left} frogs go →. {Right} frogs go ←.", **teams)
        else:
            ways = say("{Left} frogs go → or ↓. {Right} frogs go ← or ↑.", **teams)
        return [
            ways,
            say("Slide into the gap."),
            say("Or jump over one frog of the other team."),
            *self.wording.who_starts(),
        ]

    def chairs(self) -> Task:
        say = self.words.say
        if self.is_junior:
            directions = say(
                "Put five chairs in a line. Two children sit at each end, facing the other team,"
                " with the middle chair empty. The class calls out who should move. Whenever they"
                " are stuck, everyone goes back to the start."
            )
            return Task(say("Be the frogs! Change ends."), directions, Start(swap(2)))
        directions = say(
            "Put seven chairs in a line. Three pupils sit at each end, facing the other team, with"
            " the middle chair empty. They have to change ends by the rules, and nobody may talk."
            " Whenever they are stuck, everyone goes back to the start. Ask those watching what it"
            " looked like just before it jammed."
        )
        asked = say("Six of you are the frogs. Change ends, without talking.")
        return Task(asked, directions, Start(swap(3)))

    def small_game(self) -> Game:
        return solution_of(swap(1, 2) if self.puzzle.teams == (1, 1) else swap(1))

    def warm_up(self) -> Task:
        say, game = self.words.say, self.small_game()
        how = say(
            "Write {l} for each {left} move and {r} for each {right} move.",
            **team_fields(self.words),
        )
        return Task(
            say("Warm up: swap these frogs."),
            one_way(self.words, game),
            Start(game.puzzle),
            say("Use counters.") if self.is_junior else how,
            blanks=[say("Moves")] if self.is_junior else [],
            needs_lines=not self.is_junior,
            played=[game.puzzle],
        )

    def challenge(self) -> str:
        say = self.words.say
        return (
            say("Can you do it?") if self.is_junior else say("Can it be done? In how many moves?")
        )

    def how_to_record(self) -> str:
        return self.words.say(
            "After each move, write {l}, {r} or nothing for each pad.", **team_fields(self.words)
        )

    def dead_end(self) -> Task:
        say = self.words.say
        return Task(
            say("No frog can move. What went wrong?"),
            say(
                "Two frogs of one team closed up in front of the other team, and nobody can jump"
                " over two."
            ),
            Start(written("_RRGRGG")),
        )

    def hints(self) -> list[str]:
        say = self.words.say
        no_way_back = say("A frog never comes back, so leave nobody behind.")
        if self.puzzle.is_grid:
            return [
                say("Every row and every column is a puzzle that you know."),
                no_way_back,
                say("Work along the middle column, and finish each row when the gap is in it."),
            ]
        mixed = say("Jump when you can. Keep the teams mixed until they have passed.")
        return [
            say("Try it with fewer frogs first."),
            say("The teams need not take turns."),
            mixed if self.puzzle.is_row else no_way_back,
        ]

    def overview(self, game: Game, aspect: float) -> Picture | None:
        if not self.puzzle.is_row:
            return None
        layout = Layout(down=True, bare=True, aspect=aspect)
        return Picture(
            lambda kit: crossings(kit, game, layout),
            self.words.say(
                "Each frog is a line through time, and each crossing of lines is a jump."
            ),
        )

    def common_mistakes(self) -> list[str]:
        say = self.words.say
        return [
            say("Moving a frog backwards, or jumping over its own team."),
            say(
                "Letting two frogs of one team close up in front of the other team. It is legal,"
                " but the game is lost."
            ),
            say("Taking turns. One team often has to move several times in a row."),
        ]

    def reasons(self) -> list[str]:
        say = self.words.say
        return [
            say(
                "Take teams of p and q frogs in a row. Each frog of one team has to pass each frog"
                " of the other, and only a jump does that: p × q jumps."
            ),
            say(
                "Each of the p frogs travels q + 1 places, and each of the q frogs p + 1, which is"
                " 2 × p × q + p + q in all. The jumps cover 2 × p × q of that, so p + q slides are"
                " left."
            ),
            say(
                "For equal teams that makes n × n + 2 × n, or n × (n + 2), moves. Three a side take"
                " {jumps} jumps and {slides} slides.",
                **tally(3)._asdict(),
            ),
        ]
