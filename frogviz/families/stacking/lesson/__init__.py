"""How stacking is taught. Each level's later pages have a module of their own."""

from functools import cached_property

from frogviz.families.examples import Example, example
from frogviz.families.homework import Variants
from frogviz.families.lesson import Lesson, Prompts, stuck_games
from frogviz.families.practice import Practice
from frogviz.families.shared_tasks import rule_with_move
from frogviz.families.stacking.lesson.homework import short_questions, to_explain
from frogviz.families.stacking.lesson.junior import junior_sections
from frogviz.families.stacking.lesson.middle import middle_sections
from frogviz.families.stacking.lesson.senior import senior_sections
from frogviz.families.stacking.lesson.small_puzzles import (
    SmallGraphs,
    SmallPuzzles,
    SmallRows,
    cards_of,
    tree_of,
)
from frogviz.families.stacking.practice import StackingPractice
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import (
    Hint,
    Illustration,
    Rule,
    Section,
    Snapshot,
    Start,
    Task,
)
from frogviz.puzzles.board import Row
from frogviz.puzzles.game import Game, play, solution_of
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.rules import Stacking
from frogviz.puzzles.stacking.starts import stack
from frogviz.puzzles.story import Story

_SECTIONS = {"junior": junior_sections, "middle": middle_sections, "senior": senior_sections}
_MOST_CROSSED_ARROWS = 2


class StackingLesson(Lesson[Stacking]):
    @property
    def wording(self) -> StackingWording:
        return StackingWording(self.puzzle, self.words)

    @cached_property
    def _small(self) -> SmallPuzzles:
        kind = SmallRows if isinstance(self.puzzle.board, Row) else SmallGraphs
        return kind(self.puzzle, self.words)

    def title(self) -> str:
        return self.words.say("Frogs pile up")

    def aims(self) -> list[str]:
        say = self.words.say
        if self.is_junior:
            return [
                say("Follow the rules, and start again when stuck."),
                say("Count the frogs in a stack, and count out a jump of that length."),
                say("Use a pattern to guess what comes next."),
            ]
        return [
            say("Solve small cases first, and record them so that a pattern shows."),
            say("Describe a method that always works, and say why it does."),
            say("Tell “I cannot find a way” from “there is no way”, and give a reason."),
        ]

    def _short_questions(self, difficulty: str) -> list[Variants]:
        return short_questions(self._small, self.level, difficulty)

    def _to_explain(self) -> Task:
        return to_explain(self.words, self.level)

    def practice(self, difficulty: str) -> Practice:
        return StackingPractice(self.puzzle, difficulty, self.words)

    def _later_sections(self) -> list[Section]:
        return _SECTIONS[self.level](self._small)

    def illustrated_rules(self) -> list[Rule]:
        say = self.words.say
        rules = self._small.rules(junior=self.is_junior)
        if self.puzzle.target:
            rules.append((say("The lazy toad never moves."), example("stack 3 target 2", 2, 3)))
        if self.puzzle.top:
            crown = say("The queen wears the crown. She must finish on top.")
            rules.append((crown, example("stack 3 top 3 from 021", 3, 2)))
        return [rule_with_move(text, move, self.words) for text, move in rules]

    def _moves_to_judge(self) -> list[Example]:
        return [example(*each) for each in self._small.moves_to_judge]

    def chairs(self) -> Task:
        say = self.words.say
        directions = say(
            "Put five chairs in a line, with one pupil standing behind each. A pupil alone walks"
            " one chair along; a queue of two walks two chairs, and so on, always joining the back"
            " of another queue. The class has to end in one queue. When they are stuck, start"
            " again. Then take a pupil away, but leave the chair."
        )
        asked = say("Five of you are the frogs. End in one queue.")
        return Task(say("Act it out"), asked, directions, Start(stack(5)))

    def small_game(self) -> Game:
        return solution_of(self._small.warm_up)

    @property
    def _prompts(self) -> Prompts:
        say = self.words.say
        return Prompts(
            warm_up=say("Warm up: gather these frogs."),
            can_it_be_done=say("Can it be done? If you think not, how few stacks can you leave?"),
            count_label=say("Stacks left"),
        )

    @property
    def _is_assumed_possible(self) -> bool:
        return self._small.covers_challenge

    def dead_end(self) -> tuple[str, Snapshot] | None:
        """The shortest stuck game that is found, so that it does not show the nearest miss."""
        puzzle = self.puzzle
        games = [game for game in stuck_games(puzzle) if len(puzzle.pieces(game.position)) > 1]
        if not games:
            return None
        stacks = puzzle.pieces(games[0].position)
        tallest = max((at for at in stacks if not stacks[at].toad), key=lambda at: stacks[at].size)
        size = stacks[tallest].size
        arrows = [Move(tallest, at) for at in puzzle.board.at_distance(tallest, size)]
        reason = self.words.plural(
            "This frog has no neighbour to land on. Nor can any other frog move.",
            "A stack of {count} was built, with no frogs exactly {count} away for it to land on.",
            size,
        )
        return reason, Snapshot(games[0], arrows[:_MOST_CROSSED_ARROWS], False, [tallest])

    def illustrated_hints(self) -> list[Hint]:
        """Hints whose pictures are of small puzzles, so that they give nothing away."""
        say, small = self.words.say, self._small
        nearly_done, last_jump = example(*small.last_jump)
        look = say("Before you build a stack, look where it will have to land.")
        back = say(
            "Work backwards. Where could the last jump come from, and how tall is that stack?"
        )
        return [
            Hint(look, Snapshot(play(small.warm_up, [Move(1, 2)]), [Move(2, 4)])),
            Hint(back, Snapshot(Game(nearly_done), [last_jump])),
        ]

    def overview(self, game: Game) -> Illustration:
        return tree_of(game, self.words)

    def disproof(self, story: Story) -> Illustration | None:
        cases = story.proof.cases if story.proof else ()
        return cards_of(self.puzzle, cases, self.words) if cases else None

    def common_mistakes(self) -> list[str]:
        say = self.words.say
        return [
            say("Landing on an empty pad, or splitting a stack."),
            self._small.miscounting(),
            say("Building a stack so tall that it has nowhere to land."),
            say(
                "Saying “impossible” after a few tries. Ask how they know that they have tried"
                " everything."
            ),
        ]

    def _reasons(self) -> list[str]:
        say = self.words.say
        count = say("Every move joins two stacks, so n stacks take n − 1 moves, in any solution.")
        zigzag = say(
            "A zigzag from the middle gathers a full row on its end: after a jump of k places"
            " the stack holds k + 1 frogs, and the nearest frog on the other side is k + 1"
            " places away. To finish on an inner pad, zigzag the part on each side of it."
        )
        return [count] if self.is_junior else [count, zigzag, self._small.background()]
