"""What every lesson has: rules, a warm-up, a challenge, hints and a plan for the hour."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Generic, NamedTuple

from frogviz.errors import choice
from frogviz.families.examples import Example
from frogviz.families.homework import Variants, deal_variants
from frogviz.families.practice import DIFFICULTIES, Practice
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
    Rule,
    Section,
    Snapshot,
    Space,
    Task,
    numbered,
    unbroken,
)
from frogviz.puzzles.game import Game
from frogviz.puzzles.puzzle import Puzzle
from frogviz.puzzles.story import Story
from frogviz.words.language import Words, sentences
from frogviz.words.wording import Rules, Wording

LEVELS = ("junior", "middle", "senior")
"""Ages 5 to 8, 9 to 13, and 14 and over."""

_PARTS = "rules", "chairs", "challenge", "patterns", "proof", "further"
_MINUTES = {
    "junior": (10, 10, 15, 10, 0, 15),
    "middle": (10, 10, 15, 20, 10, 20),
    "senior": (5, 10, 15, 25, 15, 20),
}
"""For each of `_PARTS`."""
_OWN_QUESTION_MINUTES = 5
_LESSON_LENGTHS = 60, 45
_FIRST_TO_DROP = "further", "chairs", "proof"
_MOST_CIRCLES, _MOST_MOVES_LISTED, _MOST_MOVES_TOLD, _MOST_PLACES_HINTED = 60, 48, 6, 25
_MOST_LETTERS_TWICE, _MOST_JUMPS_TWICE = 36, 24
"""The most boxes that leave room on the page for another try."""
_SHORT_QUESTIONS, _EXIT_QUESTIONS = 5, 2
_GAMES_TRIED = 12


def level_named(level: str | None) -> str:
    """Check the name of a level. None gives the usual one."""
    return choice("level", "middle" if level is None else level, LEVELS, "level")


class Prompts(NamedTuple):
    """The sentences of the warm-up and the challenge that depend on the kind of puzzle."""

    warm_up: str
    can_it_be_done: str
    """The question for a challenge that may be impossible."""
    count_label: str
    """The label of the number that `can_it_be_done` asks for."""
    fill_letter_boxes: str = ""
    mark_moves: str = ""
    """What else to record, for the table that comes later."""
    ask_for_fewest: str = ""


class Lesson(ABC, Generic[Rules]):
    """One puzzle, taught at one level. Each kind of puzzle supplies what is abstract here."""

    def __init__(self, puzzle: Rules, words: Words, level: str | None = None) -> None:
        self.puzzle, self.words, self.level = puzzle, words, level_named(level)
        self._variants = cache(self._find_variants)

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
    def aims(self) -> list[str]:
        """What pupils should learn."""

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
        """Hints for the challenge that need no solution of it, the gentlest first."""

    @abstractmethod
    def dead_end(self) -> tuple[str, Snapshot] | None:
        """Why a position of the lesson's own puzzle is stuck, and a picture, if one is found."""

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

    @abstractmethod
    def _short_questions(self, difficulty: str) -> list[Variants]:
        """For homework, the most wanted first. The first two are the exit questions too."""

    @abstractmethod
    def _to_explain(self) -> Task:
        """The last question of the homework. Its answer is what a good one holds."""

    def disproof(self, story: Story) -> Illustration | None:
        """A picture of why the challenge is impossible, if there is one."""
        return None

    def _stepping_stones(self) -> list[Game]:
        """Games to play between the warm-up and the challenge."""
        return []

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

    def sections(self, story: Story, own: Sequence[Task] = ()) -> list[Section]:
        """Every question, numbered from 1, and then the teacher's `own`.

        `story` is the answer to the challenge, which is the last task of its section.
        """
        say = self.words.say
        stones = list(map(self._stepping_stone, self._stepping_stones()))
        sections = [
            Section("rules", say("The rules"), [self._quiz(), self._warm_up()]),
            Section("challenge", say("The challenge"), [*stones, self._challenge(story)]),
            *self._later_sections(),
        ]
        sections = [each._replace(tasks=list(map(_unbroken, each.tasks))) for each in sections]
        if own:
            sections.append(Section("own", say("More questions"), own))
        first = 1
        for at, section in enumerate(sections):
            sections[at] = section._replace(tasks=numbered(section.tasks, first))
            first += len(section.tasks)
        return sections

    def plan(self, sections: Sequence[Section]) -> Plan:
        """Timings for these sections and the chairs, and what to leave out of a single lesson."""
        say, minutes = self.words.say, dict(zip(_PARTS, _MINUTES[self.level], strict=True))
        parts = {each.part: (each.title, _number_range(each.tasks)) for each in sections}
        parts["chairs"] = say("Act it out on chairs"), ""
        own = sum(len(each.tasks) for each in sections if each.part == "own")
        minutes["own"] = own * _OWN_QUESTION_MINUTES
        activities = {
            part: Activity(minutes[part], *parts[part]) for part in minutes if part in parts
        }
        advice = (self._what_to_drop(activities, length) for length in _LESSON_LENGTHS)
        return Plan(list(activities.values()), sentences(*advice))

    def _what_to_drop(self, activities: dict[str, Activity], length: int) -> str:
        """Empty if they all fit a lesson of this length, or if what must stay does not."""
        say, total, dropped = self.words.say, sum(each.minutes for each in activities.values()), []
        for part in _FIRST_TO_DROP:
            if total > length and part in activities:
                total -= activities[part].minutes
                dropped.append(say("“{title}”", title=activities[part].title))
        if not dropped or total > length:
            return ""
        return say(
            "For a lesson of {minutes} minutes, leave out {activities}.",
            minutes=length,
            activities=self.words.list_of(dropped),
        )

    def exit_questions(self) -> list[Task]:
        """Two questions for the last minutes. No homework of the usual difficulty has them."""
        return numbered(variants[0] for variants in self._variants(None)[:_EXIT_QUESTIONS])

    def homeworks(self, seed: int = 1, difficulty: str | None = None) -> Iterator[list[Task]]:
        """Deal each pupil's homework, without end. Only the last question is the same for all."""
        chance, last = random.Random(seed), _unbroken(self._to_explain())
        decks = [
            deal_variants(variants[1:] if at < _EXIT_QUESTIONS else variants, chance)
            for at, variants in enumerate(self._variants(difficulty))
        ]
        while True:
            yield numbered([*(_unbroken(next(deck)) for deck in decks), last])

    def _find_variants(self, difficulty: str | None) -> list[Variants]:
        """The short questions that these rules leave more than one variant of."""
        questions = self._short_questions(difficulty or DIFFICULTIES[LEVELS.index(self.level)])
        return [variants for variants in questions if len(variants) > 1][:_SHORT_QUESTIONS]

    def main_answer(self, story: Story, *, with_moves: bool = True) -> str:
        """The answer to the challenge, in sentences."""
        outcome = self.outcome(story, with_moves=with_moves)
        was_asked = story.status == "solved" and not self._is_assumed_possible
        return sentences(self.words.say("Yes.") if was_asked else "", outcome)

    def outcome(self, story: Story, *, with_moves: bool = True) -> str:
        """How the puzzle is won, or why it is not."""
        game, words = story.game, self.words
        if story.status != "solved":
            moves = words.say("One such game is {moves}.", moves=self.wording.moves(game.moves))
            return sentences(
                self.wording.summary(story), moves if game.moves and with_moves else ""
            )
        if not game.moves:
            return words.say("It is done already, with no move.")
        return sentences(one_way(words, game, with_moves=with_moves), self._fewest(game))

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
        on_paper = self._how_to_record([space])
        return game_task(game, say("A small one first"), question, answer, [space], on_paper)

    def _stepping_stone(self, game: Game) -> Task:
        say, answer = self.words.say, one_way(self.words, game)
        spaces = [Blanks([say("Moves")])] if self.is_junior else self._spaces_for_game(game)
        question = sentences(
            say("Now try these frogs."), self._prompts.ask_for_fewest, self._comfort
        )
        on_paper = self._how_to_record(spaces)
        return game_task(game, say("A little bigger"), question, answer, spaces, on_paper)

    @property
    def _comfort(self) -> str:
        stuck = self.words.say("Getting stuck is usual. Just start again.")
        return stuck if self.puzzle.can_be_lost else ""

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
        record = self._spaces_for_game(game)
        goal = say("Get from the start to the goal.") if self.is_junior else self.wording.goal()
        answer = self.main_answer(story, with_moves=len(game.moves) <= _MOST_MOVES_LISTED)
        on_paper = sentences(
            self._how_to_record(record), "" if self._stepping_stones() else self._comfort
        )
        task = game_task(
            game, say("The challenge"), sentences(goal, asked), answer, [*record, *spaces], on_paper
        )
        return task._replace(hints=[*self.illustrated_hints(), *self._opening(story)])

    def _opening(self, story: Story) -> list[Hint]:
        """The last hint. It would give the answer away where pupils are asked if there is one."""
        game, told = story.game, min(_MOST_MOVES_TOLD, (len(story.game.moves) + 2) // 3)
        is_known = story.status == "solved" and self._is_assumed_possible
        if not (is_known and told and self.puzzle.board.size <= _MOST_PLACES_HINTED):
            return []
        text = self.words.say(
            "One way to win begins: {moves}.", moves=self.wording.moves(game.moves[:told])
        )
        return [Hint(text, Snapshot(game.upto(told - 1), [game.moves[told - 1]]))]

    def _spaces_for_game(self, game: Game) -> list[Space]:
        """Room to write down a game: twice over if it is short, or not at all."""
        say, puzzle = self.words.say, game.puzzle
        room = with_spare(len(game.moves) if game.status == "solved" else puzzle.most_moves)
        if self.is_junior:
            return [Circles(room)] if room <= _MOST_CIRCLES else []
        boxes = MoveBoxes(room, wide=not puzzle.is_written_in_letters)
        if room > (_MOST_JUMPS_TWICE if boxes.wide else _MOST_LETTERS_TWICE):
            return [boxes]
        return [boxes._replace(label=label) for label in (say("First try"), say("Another try"))]

    def _how_to_record(self, spaces: Sequence[Space]) -> str:
        match spaces:
            case [MoveBoxes(wide=True), *_]:
                return sentences(self.wording.how_to_write(), self._prompts.mark_moves)
            case [MoveBoxes(), *_]:
                return sentences(self._prompts.fill_letter_boxes, self._prompts.mark_moves)
            case [Circles()]:
                return self.words.say("Colour a circle for each move.")
        return self.words.say("Use counters, and count the moves.")


def _unbroken(task: Task) -> Task:
    return task._replace(question=unbroken(task.question), answer=unbroken(task.answer))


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
