"""How stacking is taught. Each level's later pages have a module of their own."""

from frogviz.families.lesson import Lesson, one_way
from frogviz.families.practice import Practice
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.lesson.junior import junior_sections
from frogviz.families.stacking.lesson.middle import middle_sections
from frogviz.families.stacking.lesson.senior import senior_sections
from frogviz.families.stacking.lesson.small_puzzles import Stock, stock_for
from frogviz.families.stacking.practice import practice_like
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Picture, Section, Start, Task
from frogviz.puzzles.game import Game, solution_of
from frogviz.puzzles.stacking.rows import stack
from frogviz.puzzles.stacking.rules import Stacking

_SECTIONS = {"junior": junior_sections, "middle": middle_sections, "senior": senior_sections}


class StackingLesson(Lesson[Stacking]):
    @property
    def wording(self) -> StackingWording:
        return StackingWording(self.puzzle, self.words)

    @property
    def _stock(self) -> Stock:
        return stock_for(self.puzzle, self.words)

    def sections(self) -> list[Section]:
        return _SECTIONS[self.level](self._stock)

    def practice(self, difficulty: str) -> Practice:
        return practice_like(self.puzzle, difficulty, self.words)

    def _short_rules(self) -> list[str]:
        say = self.words.say
        rules = [self._stock.short_rule(), say("Always land on frogs.")]
        if self.puzzle.target:
            rules.append(say("The lazy toad never moves."))
        if self.puzzle.top:
            rules.append(say("The queen must finish on top."))
        return rules

    def chairs(self) -> Task:
        say = self.words.say
        directions = say(
            "Put five chairs in a line, with one pupil standing behind each. A pupil alone walks"
            " one chair along; a queue of two walks two chairs, and so on, always joining the back"
            " of another queue. The class has to end in one queue. When they are stuck, start"
            " again. Then take a pupil away, but leave the chair."
        )
        return Task(
            say("Five of you are the frogs. End in one queue."), directions, Start(stack(5))
        )

    def small_game(self) -> Game:
        others = (each for each in self._stock.warm_ups if each.start != self.puzzle.start)
        return solution_of(next(others))

    def warm_up(self) -> Task:
        say, game = self.words.say, self.small_game()
        how = say("Write each jump as from → to, using the pad numbers.")
        return Task(
            say("Warm up: gather these frogs."),
            one_way(self.words, game),
            Start(game.puzzle),
            say("Use counters.") if self.is_junior else how,
            blanks=[say("Jumps")] if self.is_junior else [],
            needs_lines=not self.is_junior,
            played=[game.puzzle],
        )

    def challenge(self) -> str:
        if self.is_junior:
            return self.words.say("Can you do it?")
        return self.words.say("Can it be done? If you think not, how few stacks can you leave?")

    def how_to_record(self) -> str:
        return self.words.say("After each move, write the size of each stack.")

    def dead_end(self) -> Task:
        say = self.words.say
        return Task(
            say("No frog can move. What went wrong?"),
            say(
                "A stack grew too tall to jump, and the other frogs were left"
                " with nobody to land on."
            ),
            Start(self._stock.dead_end),
        )

    def hints(self) -> list[str]:
        say = self.words.say
        return [
            say("Try it with fewer frogs first."),
            say("Before you build a stack, look where it will have to land."),
            say("Work backwards. Where could the last jump come from, and how tall is that stack?"),
        ]

    def overview(self, game: Game, aspect: float) -> Picture:
        return Picture(
            lambda kit: StackingArtist(self.puzzle, kit).tree(game),
            self.words.say("An arrow from each pad shows where its frogs jump, and how many."),
        )

    def common_mistakes(self) -> list[str]:
        say = self.words.say
        return [
            say("Landing on an empty pad, or splitting a stack."),
            self._stock.miscounting(),
            say("Building a stack so tall that it has nowhere to land."),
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
            self._stock.background(),
        ]
