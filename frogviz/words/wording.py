"""What is said about any puzzle and its games. Each family adds the sentences of its own kind."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from frogviz.errors import Bound
from frogviz.notation.writing import runs_of, write_jumps, write_moves, write_position
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Fault, Mistake, Move, Obstacle, Position
from frogviz.puzzles.proof import Proof
from frogviz.puzzles.puzzle import Count, Puzzle
from frogviz.puzzles.review import Review
from frogviz.puzzles.story import Story
from frogviz.words.language import Words, sentences

Rules = TypeVar("Rules", bound=Puzzle)
_MOVES_SPELT_OUT = 48


class Wording(ABC, Generic[Rules]):
    """The sentences about one puzzle, in one language."""

    def __init__(self, puzzle: Rules, words: Words) -> None:
        self.puzzle, self.words = puzzle, words

    @abstractmethod
    def heading(self) -> str:
        """The puzzle's name for readers."""

    @abstractmethod
    def start(self) -> str:
        """Alt text for the start, to follow the heading. It gives no answer away."""

    @abstractmethod
    def goal(self) -> str: ...

    @abstractmethod
    def rules(self) -> list[str]: ...

    @abstractmethod
    def credit(self) -> str: ...

    @abstractmethod
    def why_allowed(self, move: Move) -> str:
        """Why a legal move from the start is allowed."""

    @abstractmethod
    def narrate(self, move: Move) -> str:
        """A legal move, as a sentence."""

    @abstractmethod
    def _broken_rule(self, mistake: Mistake) -> str:
        """The reason for one of the kind's own faults."""

    @abstractmethod
    def _obstacle(self, obstacle: Obstacle) -> str:
        """A reason for being lost that a pupil can check."""

    @abstractmethod
    def _nearest_miss(self, attempt: Game, proved: bool) -> str:
        """How near an attempt at an impossible puzzle comes. If `proved`, none comes nearer."""

    def house_rules(self) -> list[str]:
        """A few words for each rule that differs from the usual ones. The heading has them too."""
        return []

    def about(self, other: Rules) -> Self:
        """The wording of another puzzle of this kind."""
        return type(self)(other, self.words)

    def with_heading(self, description: str) -> str:
        return self.words.say(
            "{heading}: {description}", heading=self.heading(), description=description
        )

    def describe(self, move: Move, arrow: str = ">") -> str:
        """A legal move in a few words, for a table or for advice."""
        return write_jumps(self.puzzle.board, [move], arrow)

    def moves(self, moves: Sequence[Move], arrow: str = "→") -> str:
        """Legal moves, as a pupil would write them."""
        return write_moves(self.puzzle, moves, self.words.naming, arrow)

    def moves_aloud(self, moves: Sequence[Move]) -> str:
        """Legal moves, as a screen reader should say them."""
        if runs_of(self.puzzle, moves):
            return self.moves(moves)
        label = self.puzzle.board.label
        return ", ".join(
            self.words.say("{source} to {target}", source=label(source), target=label(target))
            for source, target in moves
        )

    def position(self, position: Position) -> str:
        return write_position(self.puzzle, position, self.words.naming)

    def assumed_goal(self) -> str:
        """A sentence that states the goal, if the user gave only a start; or else nothing."""
        goal = self.puzzle.assumed_goal
        if goal is None:
            return ""
        return self.words.say(
            "The goal is {goal}: the start, turned half round.", goal=self.position(goal)
        )

    def how_to_write(self) -> str:
        return self.words.say("Write each move as from → to.")

    def reason(self, mistake: Mistake) -> str:
        """Why a move is illegal."""
        say, board, move = self.words.say, self.puzzle.board, mistake.move
        match mistake.fault:
            case Fault.ALREADY_SOLVED:
                return say("The puzzle was already solved.")
            case Fault.GOES_NOWHERE:
                return say("A frog has to land somewhere new.")
            case Fault.NO_SUCH_PLACE if not board.numbered:
                return say("There is no pad with that name.")
            case Fault.NO_SUCH_PLACE if move:
                return say(
                    "There is no place {place}: they go from 1 to {last}.",
                    place=next(place for place in move if place not in board.places),
                    last=board.size,
                )
            case Fault.NO_FROG if move:
                return say("There is no frog on place {place}.", place=board.label(move.source))
        return self._broken_rule(mistake)

    def allowed_by(self, mistake: Mistake | None) -> str:
        """Which house rules would have made an illegal move legal, if any would."""
        if not mistake or not mistake.allowed_by:
            return ""
        return self.words.say(
            "If your rules allow that move, add {words} to the puzzle’s name.",
            words=" ".join(mistake.allowed_by),
        )

    def verdict(self, game: Game, review: Review | None = None) -> str:
        """How a game ended. Given its review, it says if a win is longer than it need be."""
        plural, played = self.words.plural, len(game.moves)
        if game.mistake:
            illegal = self.words.say("Move {number} is illegal.", number=played + 1)
            return sentences(illegal, self.reason(game.mistake))
        if review and review.fewest:
            return plural(
                "Solved in {count} move; the fewest is {fewest}.",
                "Solved in {count} moves; the fewest is {fewest}.",
                played,
                fewest=self.words.number(review.fewest),
            )
        if game.status == "solved":
            return plural("Solved in {count} move.", "Solved in {count} moves.", played)
        if game.status == "unfinished":
            return plural(
                "Unfinished after {count} move.", "Unfinished after {count} moves.", played
            )
        return plural(
            "Stuck after {count} move: no frog can move.",
            "Stuck after {count} moves: no frog can move.",
            played,
        )

    def advice(self, game: Game, review: Review, arrow: str = ">") -> str:
        """Which move lost a game and what would have worked, or else how to go on."""
        say = self.words.say
        if review.bound:
            if review.winnable is None:
                unknown = say("Whether it can still be won is undecided.")
            elif review.winnable:
                unknown = say("It can still be won, but the shortest way on is undecided.")
            else:
                unknown = say("Which move lost the game is undecided.")
            return sentences(unknown, self.words.bound(review.bound))
        if review.proof:
            lost = say("This puzzle has no solution, whatever is played.")
            return sentences(lost, self.why_impossible(review.proof))
        if not review.better:
            return ""
        better = self.describe(review.better, arrow)
        if review.lost_at:
            return say(
                "Move {number}, {move}, lost the game; {better} would have worked.",
                number=review.lost_at,
                move=self.describe(game.moves[review.lost_at - 1], arrow),
                better=better,
            )
        if review.to_go:
            return self.words.plural(
                "The shortest way on takes {count} move: {better}.",
                "The shortest way on takes {count} moves, starting with {better}.",
                review.to_go,
                better=better,
            )
        if game.mistake:
            return say("Instead, {better} works.", better=better)
        return say("It can still be won: keep going.")

    def solution(self, game: Game) -> list[str]:
        """The lines under a solution's table, ending in the verdict."""
        moves = self.words.say("Moves: {moves}", moves=self.moves(game.moves, ">"))
        return [moves, self.verdict(game)]

    def length_claim(self, game: Game) -> str:
        """Whether a solution is proved to be the shortest. It is said only under house rules."""
        return ""

    def tally(self, count: Count) -> list[str]:
        """Sentences that say how many ways there are to win."""
        line = self.words.plural(
            "{count} move sequence can win.", "{count} move sequences can win.", count.sequences
        )
        return [line]

    def tally_of_shortest(self, count: Count, fewest: int) -> list[str]:
        line = self.words.plural(
            "{count} move sequence wins in the fewest moves, which is {fewest}.",
            "{count} move sequences win in the fewest moves, which is {fewest}.",
            count.sequences,
            fewest=self.words.number(fewest),
        )
        if self.puzzle.can_be_lost:
            return [line]
        return [line, self.words.say("Frogs may go back, so longer solutions are endless.")]

    def all_listed(self, count: int, *, shortest: bool) -> str:
        """What a whole list of solutions holds."""
        plural, puzzle = self.words.plural, self.puzzle
        if not puzzle.has_one_length and (shortest or puzzle.can_repeat):
            return plural("{count} shortest solution.", "{count} shortest solutions.", count)
        return plural("{count} solution in all.", "{count} solutions in all.", count)

    def why_impossible(self, proof: Proof) -> str:
        if not any(self.puzzle.moves(self.puzzle.start)):
            return self.words.say("No frog can move.")
        if proof.obstacle:
            return self._obstacle(proof.obstacle)
        if proof.positions is None:
            return self.words.say("Every way was tried.")
        return self.words.plural(
            "Every way was tried: {count} position.",
            "Every way was tried: {count} positions.",
            proof.positions,
        )

    def case_by_case(self, proof: Proof) -> list[str]:
        """A line for each case of the proof that `why_impossible` sums up."""
        return []

    def undecided(self, bound: Bound) -> str:
        return sentences(self.words.say("Undecided."), self.words.bound(bound))

    def summary(self, story: Story) -> str:
        """What a story comes to: solved, impossible, undecided, or how far it has got."""
        say, game = self.words.say, story.game
        if story.bound:
            return self.undecided(story.bound)
        if story.status == "impossible":
            why = self.why_impossible(story.proof or Proof())
            return sentences(say("No solution."), why, self._attempt(story))
        if story.claim == "shortest":
            return sentences(self.verdict(game), say("No solution is shorter."))
        return self._so_far(game)

    def _so_far(self, game: Game) -> str:
        if game.status != "unfinished":
            return self.verdict(game)
        return self.words.plural("After {count} move.", "After {count} moves.", len(game.moves))

    def _attempt(self, story: Story) -> str:
        if story.claim == "none" or not any(self.puzzle.moves(self.puzzle.start)):
            return ""
        if story.claim == "stopped":
            return self._so_far(story.game)
        return self._nearest_miss(story.game, story.claim == "best")

    def caption(self, story: Story) -> str:
        """A picture's caption. A solution has none, unless it may not be the shortest as asked."""
        if story.claim == "unproved":
            return self.length_claim(story.game)
        return "" if story.status == "solved" else self.summary(story)

    def attempt_heading(self, story: Story) -> str:
        """A heading that warns that the moves shown for an impossible puzzle do not solve it."""
        failed = story.status == "impossible" and story.game.moves
        return self.words.say("A failed attempt") if failed else ""

    def description(self, story: Story) -> str:
        """Alt text for a story: its summary, and its moves if there are not too many."""
        moves = story.game.moves
        if not 0 < len(moves) <= _MOVES_SPELT_OUT:
            return self.summary(story)
        listed = self.words.say("Moves: {moves}.", moves=self.moves_aloud(moves))
        return sentences(self.summary(story), listed)
