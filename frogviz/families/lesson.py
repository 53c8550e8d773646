"""What every lesson has: rules, a warm-up, a challenge, hints and a plan for the hour."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from typing import Generic, NamedTuple

from frogviz.errors import choice
from frogviz.families.examples import Example
from frogviz.families.practice import Practice
from frogviz.families.shared_tasks import boxes_for_game, game_task, one_way, with_spare, yes_or_no
from frogviz.families.tasks import (
    Activity,
    Blanks,
    ChoiceItem,
    Choices,
    Circles,
    Hint,
    Illustration,
    Lines,
    MoveBoxes,
    Plan,
    PositionTable,
    Rule,
    Section,
    Space,
    Task,
    unbroken,
)
from frogviz.puzzles.board import Row
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.words.language import Words, sentences
from frogviz.words.wording import Rules, Wording

LEVELS = ("junior", "middle", "senior")
"""Ages 5 to 8, 9 to 13, and 14 and over."""

_MINUTES = {
    "junior": {"rules": 10, "chairs": 10, "challenge": 15, "patterns": 10, "further": 15},
    "middle": {"rules": 5, "chairs": 10, "challenge": 15, "patterns": 15, "further": 15},
    "senior": {
        "rules": 5, "chairs": 5, "challenge": 10, "patterns": 15, "proof": 15, "further": 10
    },
}  # fmt: skip
_SHORT_LESSON = 45
_FIRST_TO_DROP = "further", "chairs"
_MOST_TABLE_ROWS, _MOST_TABLE_COLUMNS, _MOST_CIRCLES, _MOST_MOVES_LISTED = 24, 21, 60, 48
_GAMES_TRIED = 12


def level_named(level: str | None) -> str:
    """Check the name of a level. None gives the usual one."""
    return choice("level", "middle" if level is None else level, LEVELS)


class Prompts(NamedTuple):
    """The sentences of the warm-up and the challenge that depend on the kind of puzzle."""

    warm_up: str
    can_it_be_done: str
    """The question for a challenge that may be impossible."""
    count_label: str
    """The label of the number that `can_it_be_done` asks for."""
    fill_table: str
    fill_letter_boxes: str = ""
    ask_for_fewest: str = ""


class Lesson(ABC, Generic[Rules]):
    """One puzzle, taught at one level. Each kind of puzzle supplies what is abstract here."""

    def __init__(self, puzzle: Rules, words: Words, level: str | None = None) -> None:
        self.puzzle, self.words, self.level = puzzle, words, level_named(level)

    @property
    def is_junior(self) -> bool:
        return self.level == "junior"

    @property
    @abstractmethod
    def wording(self) -> Wording[Rules]: ...

    @abstractmethod
    def title(self) -> str:
        """What a child would call the lesson."""

    @abstractmethod
    def illustrated_rules(self) -> list[Rule]:
        """The rules in force, each with a picture. The goal is not among them."""

    @abstractmethod
    def chairs(self) -> Task:
        """The puzzle acted out. Its answer is the teacher's directions."""

    @abstractmethod
    def small_game(self) -> Game:
        """The warm-up's solution. Its puzzle is never the lesson's own."""

    @abstractmethod
    def illustrated_hints(self) -> list[Hint]:
        """Hints for the challenge, the gentlest first."""

    @abstractmethod
    def dead_end(self) -> Hint | None:
        """A stuck position of the lesson's own puzzle, and why it is stuck, if one is found."""

    @abstractmethod
    def overview(self, game: Game) -> Illustration | None:
        """A whole game of any of the lesson's puzzles in one figure, or None if it has none."""

    @abstractmethod
    def common_mistakes(self) -> list[str]: ...

    @abstractmethod
    def _reasons(self) -> list[str]:
        """The paragraphs of `reasons`, before their formulas are kept from breaking."""

    @abstractmethod
    def practice(self, difficulty: str) -> Practice: ...

    @abstractmethod
    def _moves_to_judge(self) -> list[Example]:
        """Three moves for the first question. None is among the pictures of the rules."""

    @property
    @abstractmethod
    def _prompts(self) -> Prompts: ...

    @property
    @abstractmethod
    def _is_assumed_possible(self) -> bool:
        """Whether later questions take it for granted that the challenge can be done."""

    @abstractmethod
    def _later_sections(self) -> list[Section]:
        """What follows the challenge."""

    def _fewest(self, game: Game) -> str:
        """A sentence on whether a shorter way than this solution exists, or an empty string."""
        return ""

    def reasons(self) -> list[str]:
        """Why the patterns hold, for the teacher."""
        return list(map(unbroken, self._reasons()))

    def audience(self) -> str:
        say = self.words.say
        return {
            "junior": say(
                "For ages 5 to 8. Read each question aloud, and take one page at a time."
            ),
            "middle": say("For ages 9 to 13."),
            "senior": say("For ages 14 and over."),
        }[self.level]

    def sections(self, story: Story) -> list[Section]:
        """Every question, numbered from 1. `story` is the answer to the challenge."""
        say, numbers = self.words.say, count(1)
        sections = [
            Section("rules", say("The rules"), [self._quiz(), self._warm_up()]),
            Section("challenge", say("The challenge"), [self._challenge(story)]),
            *self._later_sections(),
        ]
        return [
            Section(part, title, [_give_number(task, next(numbers)) for task in tasks])
            for part, title, tasks in sections
        ]

    def plan(self, sections: Sequence[Section]) -> Plan:
        """Timings for these sections and the chairs. A whole lesson takes 60 minutes."""
        say, minutes = self.words.say, _MINUTES[self.level]
        parts = {part: (title, _number_range(tasks)) for part, title, tasks in sections}
        parts["chairs"] = say("Act it out on chairs"), ""
        activities = {
            part: Activity(minutes[part], *parts[part]) for part in minutes if part in parts
        }
        total, dropped = sum(each.minutes for each in activities.values()), []
        for part in _FIRST_TO_DROP:
            if total > _SHORT_LESSON and part in activities:
                total -= minutes[part]
                dropped.append(say("“{title}”", title=activities[part].title))
        advice = ""
        if dropped:
            advice = say(
                "For a lesson of {minutes} minutes, leave out {activities}.",
                minutes=_SHORT_LESSON,
                activities=self.words.list_of(dropped),
            )
        return Plan(list(activities.values()), advice)

    def main_answer(self, story: Story, *, with_moves: bool = True) -> str:
        """The answer to the challenge, in sentences."""
        game, words = story.game, self.words
        if story.status != "solved":
            moves = words.say("One such game is {moves}.", moves=self.wording.moves(game.moves))
            return sentences(
                self.wording.summary(story), moves if game.moves and with_moves else ""
            )
        if not game.moves:
            return words.say("Yes. It is done already, with no move.")
        yes = "" if self._is_assumed_possible else words.say("Yes.")
        return sentences(yes, one_way(words, game, with_moves=with_moves), self._fewest(game))

    def _quiz(self) -> Task:
        say, wording = self.words.say, self.wording
        choices = [
            ChoiceItem(example.puzzle, example.verdict(wording), [example.move], example.snapshot)
            for example in self._moves_to_judge()
        ]
        question, spaces = say("Is it allowed?"), list[Space]([yes_or_no(self.words)])
        if not self.is_junior:
            question = say("Is each move allowed? If not, say why.")
            spaces.append(Lines())
        return Task(say("Allowed or not?"), question, "", Choices(choices), spaces)

    def _warm_up(self) -> Task:
        say, game = self.words.say, self.small_game()
        question, answer = self._prompts.warm_up, one_way(self.words, game)
        space: Space = Blanks([say("Moves")]) if self.is_junior else boxes_for_game(game)
        on_paper = self._how_to_record(space)
        return game_task(game, say("A small one first"), question, answer, [space], on_paper)

    def _challenge(self, story: Story) -> Task:
        say, game, prompts = self.words.say, story.game, self._prompts
        spaces: list[Space]
        if self._is_assumed_possible:
            asked = sentences(say("How many moves does it take?"), prompts.ask_for_fewest)
            spaces = [Blanks([say("Moves")])]
        elif self.is_junior:
            asked, spaces = say("Can you do it?"), [yes_or_no(self.words)]
        else:
            asked = prompts.can_it_be_done
            spaces = [yes_or_no(self.words), Blanks([prompts.count_label])]
        moves = len(game.moves) if story.status == "solved" else self.puzzle.most_moves
        if record := self._space_for_game(moves):
            spaces.insert(0, record)
        goal = say("Get from the start to the goal.") if self.is_junior else self.wording.goal()
        answer = self.main_answer(story, with_moves=len(game.moves) <= _MOST_MOVES_LISTED)
        question, on_paper = sentences(goal, asked), self._how_to_record(record)
        return game_task(game, say("The challenge"), question, answer, spaces, on_paper)

    def _space_for_game(self, moves: int) -> Space | None:
        """Room to write down the challenge's game. None if a junior's would be too long."""
        room, board = with_spare(moves), self.puzzle.board
        if self.is_junior:
            return Circles(room) if room <= _MOST_CIRCLES else None
        fits = board.size <= _MOST_TABLE_COLUMNS and room <= _MOST_TABLE_ROWS
        if isinstance(board, Row) and fits:
            return PositionTable(self.puzzle, room)
        return MoveBoxes(room, wide=not self.puzzle.is_written_in_letters)

    def _how_to_record(self, space: Space | None) -> str:
        match space:
            case MoveBoxes(wide=True):
                return self.wording.how_to_write()
            case MoveBoxes():
                return self._prompts.fill_letter_boxes
            case PositionTable():
                return self._prompts.fill_table
            case Circles():
                return self.words.say("Colour a circle for each move.")
        return self.words.say("Use counters, and count the moves.")


def _give_number(task: Task, number: int) -> Task:
    question, answer = unbroken(task.question), unbroken(task.answer)
    return task._replace(number=number, question=question, answer=answer)


def _number_range(tasks: Sequence[Task]) -> str:
    first, last = tasks[0].number, tasks[-1].number
    return f"{first}–{last}" if last > first else str(first)


def stuck_games(puzzle: Puzzle) -> list[Game]:
    """A few games of random moves that get stuck, shortest first. The same ones every time.

    No search is needed, since a position with no move proves itself lost. Moves must never repeat
    a position.
    """
    chance, games = random.Random(0), []
    for _ in range(_GAMES_TRIED):
        cells, played = list(puzzle.start), []
        while moves := list(puzzle.moves(cells)):
            played.append(moves[int(chance.random() * len(moves))])
            puzzle.make(cells, played[-1])
        if played and not puzzle.won(cells):
            games.append(Game(puzzle, tuple(played)))
    return sorted(games, key=lambda game: len(game.moves))
