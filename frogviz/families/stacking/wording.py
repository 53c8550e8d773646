"""What is said about stacking."""

from collections.abc import Sequence

from frogviz import limits
from frogviz.errors import TOO_MANY_PADS, Bound
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.graphs.boards import Graph, Lattice, Ring, Star
from frogviz.puzzles.move import Case, Mistake, Move, Obstacle, Split
from frogviz.puzzles.proof import Proof
from frogviz.puzzles.puzzle import Count
from frogviz.puzzles.review import Review
from frogviz.puzzles.stacking.obstacles import Snag
from frogviz.puzzles.stacking.rules import Stacking, StackingFault
from frogviz.puzzles.story import Story
from frogviz.words.language import Words, sentences
from frogviz.words.wording import Wording

_PADS_LISTED = 12
_NUMBERS_LISTED, _DIGITS_SHOWN = 5, 24


class StackingWording(Wording[Stacking]):
    def heading(self) -> str:
        puzzle, say, label = self.puzzle, self.words.say, self.puzzle.board.label
        heading = _layout_heading(self.words, puzzle)
        if puzzle.target:
            heading = say("{heading}, toad on {pad}", heading=heading, pad=label(puzzle.target))
        if puzzle.top:
            heading = say("{heading}, queen on {pad}", heading=heading, pad=label(puzzle.top))
        return say("{heading}, in mid-play", heading=heading) if puzzle.in_mid_play else heading

    @property
    def _on_graph(self) -> bool:
        return isinstance(self.puzzle.board, Graph)

    def start(self) -> str:
        if self._on_graph:
            return self.words.plural(
                "{count} frog on lily pads that are joined by lines, before any move.",
                "{count} frogs on lily pads that are joined by lines, before any move.",
                sum(self.puzzle.sizes),
            )
        return self.words.plural(
            "{count} frog on a row of lily pads, before any move.",
            "{count} frogs on a row of lily pads, before any move.",
            sum(self.puzzle.sizes),
        )

    def goal(self) -> str:
        say, target, queen = self.words.say, self.puzzle.target, self.puzzle.top
        if not target:
            if queen:
                return say("Gather all the frogs into one stack, with the queen on top.")
            return say("Gather all the frogs into one stack.")
        pad = self.puzzle.board.label(target)
        if queen:
            return say(
                "Gather all the frogs into one stack on pad {pad}, with the queen on top.", pad=pad
            )
        return say("Gather all the frogs into one stack on pad {pad}.", pad=pad)

    def rules(self) -> list[str]:
        say = self.words.say
        if self._on_graph:
            how_far = say(
                "One frog jumps 1 step along the lines, a stack of two jumps 2, and so on."
            )
            counting = say("Count the steps by the shortest way, even through empty pads.")
        else:
            how_far = say(
                "One frog jumps 1 place, a stack of two jumps 2, and so on, left or right."
            )
            counting = say("Empty places count, with or without a lily pad.")
        landing = say("A stack jumps all together, and must land on top of other frogs.")
        rules = [how_far, landing, counting]
        if self.puzzle.target:
            rules.append(say("The lazy toad never moves."))
        if self.puzzle.top:
            rules.append(say("The queen wears the crown. She must finish on top."))
        return rules

    def credit(self) -> str:
        return self.words.say("Stacking is Gordon Hamilton’s Jumping Frogs, from MathPickle.")

    def why_allowed(self, move: Move) -> str:
        if self._on_graph:
            return self.words.plural(
                "Allowed: {count} frog jumps {count} step.",
                "Allowed: {count} frogs jump {count} steps.",
                self.puzzle.board.distance(*move),
            )
        return self.words.plural(
            "Allowed: {count} frog jumps {count} place.",
            "Allowed: {count} frogs jump {count} places.",
            self.puzzle.board.distance(*move),
        )

    def narrate(self, move: Move) -> str:
        board = self.puzzle.board
        return self.words.plural(
            "{count} frog jumps from {source} to {target}.",
            "{count} frogs jump from {source} to {target}.",
            board.distance(*move),
            source=board.label(move.source),
            target=board.label(move.target),
        )

    def _broken_rule(self, mistake: Mistake) -> str:
        assert mistake.move and mistake.piece
        say, board = self.words.say, self.puzzle.board
        landing = board.label(mistake.move.target)
        match mistake.fault:
            case StackingFault.TOAD_MOVES:
                return say("The lazy toad never moves.")
            case StackingFault.NO_PAD:
                return say("There is no lily pad at place {place}.", place=landing)
            case StackingFault.EMPTY_PAD:
                return say("Pad {pad} is empty, and frogs must land on frogs.", pad=landing)
        return self.wrong_distance(mistake.piece.size, board.distance(*mistake.move))

    def wrong_distance(self, frogs: int, distance: object) -> str:
        if self._on_graph:
            return self.words.plural(
                "One frog must jump exactly {count} step, and the shortest way is {distance}.",
                "A stack of {count} must jump exactly {count} steps, and the shortest way is"
                " {distance}.",
                frogs,
                distance=distance,
            )
        return self.words.plural(
            "One frog must jump exactly {count} place, not {distance}.",
            "A stack of {count} must jump exactly {count} places, not {distance}.",
            frogs,
            distance=distance,
        )

    def _obstacle(self, obstacle: Obstacle) -> str:
        say, pads = self.words.say, self._pads(obstacle.places)
        match obstacle.kind:
            case Snag.CUT_OFF:
                return say(
                    "Pad {pad} is cut off: a jump from it lands on no frogs, and no stack can be"
                    " the right height to reach it.",
                    pad=pads,
                )
            case Snag.TOAD_OUT_OF_REACH:
                return say(
                    "No stack can be the right height to reach the toad on pad {pad}.", pad=pads
                )
            case Snag.QUEEN_CANNOT_MOVE:
                return say(
                    "The queen on pad {pad} can never jump, so she would end up underneath.",
                    pad=pads,
                )
            case Snag.TOO_TALL:
                return say(
                    "The stacks on pads {pads} can never move: each would jump past every other"
                    " frog.",
                    pads=pads,
                )
            case Snag.TOO_TALL_FOR_TOAD:
                return say(
                    "The stack on pad {pad} can never join the toad: it would jump past every"
                    " frog.",
                    pad=pads,
                )
        return self.words.plural(
            "To reach the toad, the frogs on pads {pads} must each pair up with a neighbour, and"
            " they have only {count} neighbour between them.",
            "To reach the toad, the frogs on pads {pads} must each pair up with a neighbour, and"
            " they have only {count} neighbours between them.",
            len(obstacle.places) - 1,
            pads=pads,
        )

    def why_impossible(self, proof: Proof) -> str:
        if proof.obstacle or not proof.cases or not any(self.puzzle.moves(self.puzzle.start)):
            return super().why_impossible(proof)
        return self.argument(proof.cases)

    def caption(self, story: Story) -> str:
        """Under a best attempt, an argument would speak of cases that are not in the picture."""
        proof, words = story.proof, self.words
        if not (proof and self.case_by_case(proof)):
            return super().caption(story)
        reason = words.plural(
            "A proof in {count} case rules out every way.",
            "A proof in {count} cases rules out every way.",
            len(proof.cases),
        )
        return sentences(words.say("No solution."), reason, self._attempt(story))

    def argument(self, cases: Sequence[Case]) -> str:
        """A proof by cases, in a sentence or two."""
        pads = self._pads(cases[0].never_leave)
        if not cases[0].departures:
            return self.words.say(
                "The stacks on pads {pads} can never leave, whoever joins them, and only one stack"
                " can be last.",
                pads=pads,
            )
        if len(cases) == 1:
            outcome = self.words.say(
                "That gives one case, and it strands the stacks on pads {pads}: neither can ever"
                " leave.",
                pads=pads,
            )
        else:
            outcome = self.words.plural(
                "That gives {count} case, which strands two stacks: neither can ever leave.",
                "That gives {count} cases, and each strands two stacks: neither can ever leave.",
                len(cases),
            )
        return sentences(self._must_leave(cases[0].departures[0][0]), outcome)

    def _pads(self, pads: Sequence[Place], *, either: bool = False) -> str:
        return self.words.list_of(map(self.puzzle.board.label, pads), either=either)

    def _must_leave(self, split: Split) -> str:
        say, label = self.words.say, self.puzzle.board.label
        pads = self._pads(split.leaving, either=True)
        if split.image:
            return say(
                "Only one stack can be last, so the one on pad {pad} or {image} must leave; by"
                " symmetry, say pad {pad}.",
                pad=pads,
                image=label(split.image),
            )
        if not split.last:
            return say(
                "Only one stack can be last, so the one on pad {pads} must leave.", pads=pads
            )
        if split.last == self.puzzle.target:
            return say("The toad never moves, so the stack on pad {pad} must leave.", pad=pads)
        return say(
            "The stack on pad {last} can never leave, so the one on pad {pad} must.",
            last=label(split.last),
            pad=pads,
        )

    def key_to_cases(self, cases: Sequence[Case]) -> str:
        """How to read the picture of a proof."""
        if not cases[0].moves:
            return ""
        key = self.words.say(
            "The arrows show a way to leave, which any solution could play first. The ringed stacks"
            " are stranded."
        )
        return sentences(key, *self.later_splits(cases))

    def induction(self, shorter: int) -> str:
        """Why a full row can be gathered, given that a row of `shorter` can."""
        return self.words.plural(
            "A row of {count} is already one stack, and it jumps exactly onto the last frog. Each"
            " longer row is done in the same way, from the one before.",
            "Gather the row of {count} on its far end, and that stack jumps exactly onto the last"
            " frog. The row of {count} is gathered in the same way, and so on down to one frog."
            " So every full row can be done.",
            shorter,
        )

    def why(self, story: Story) -> str:
        """The reason that goes with a solution, or with a best attempt."""
        if story.status != "solved" or not story.game.moves:
            return self.summary(story)
        return self.words.say(
            "It can be done: each stack jumps as far as it has frogs, and all end on pad {pad}.",
            pad=self.puzzle.board.label(story.game.moves[-1].target),
        )

    def later_splits(self, cases: Sequence[Case], arrow: str = "→") -> list[str]:
        """Why a further stack must leave, in the cases where one does."""
        numbers: dict[tuple[tuple[Move, ...], Split], list[int]] = {}
        for number, case in enumerate(cases, 1):
            played: tuple[Move, ...] = ()
            for split, moves in case.departures:
                numbers.setdefault((played, split), []).append(number)
                played += moves
        return [
            self.words.plural(
                "Case {cases}, after {jump}: {reason}",
                "Cases {cases}, after {jump}: {reason}",
                len(sharing),
                cases=self.words.list_of(sharing),
                jump=self.moves(played[-1:], arrow),
                reason=self._must_leave(split),
            )
            for (played, split), sharing in numbers.items()
            if played
        ]

    def case_by_case(self, proof: Proof) -> list[str]:
        if proof.obstacle or not (proof.cases and proof.cases[0].moves):
            return []
        lines = [
            self.words.say(
                "Case {number}: {moves} strands pads {pads}.",
                number=number,
                moves=self.moves(case.moves, ">"),
                pads=self._pads(case.never_leave),
            )
            for number, case in enumerate(proof.cases, 1)
        ]
        return [*lines, *self.later_splits(proof.cases, ">")]

    def verdict(self, game: Game, review: Review | None = None) -> str:
        verdict = super().verdict(game, review)
        if game.mistake or not self.puzzle.hopeless(game.position):
            return verdict
        buried = self.words.say("The queen is buried under other frogs, and must finish on top.")
        return sentences(verdict, buried)

    def _nearest_miss(self, attempt: Game, proved: bool) -> str:
        plural, left = self.words.plural, len(self.puzzle.pieces(attempt.position))
        if not proved:
            return plural(
                "The best attempt found in time leaves {count} stack.",
                "The best attempt found in time leaves {count} stacks.",
                left,
            )
        if self.puzzle.top:
            return plural(
                "The best attempt that keeps the queen on top leaves {count} stack.",
                "The best attempt that keeps the queen on top leaves {count} stacks.",
                left,
            )
        return plural(
            "The best attempt leaves {count} stack.",
            "The best attempt leaves {count} stacks.",
            left,
        )

    def can_finish_on(self, pads: Sequence[object]) -> str:
        """A sentence that lists the pads to finish on, which are given by their labels."""
        return self.words.plural(
            "The frogs can finish on pad {pads}.",
            "The frogs can finish on pads {pads}.",
            len(pads),
            pads=self.words.list_of(pads, either=True),
        )

    def final_pads(self, works: dict[Place, bool | None]) -> str:
        """Which pads the frogs can finish on, and which are undecided."""
        say = self.words.say
        yes, unknown = ([pad for pad in works if works[pad] is sort] for sort in (True, None))
        if len(yes) == len(works):
            return say("The frogs can finish on any pad.")
        if not yes and not unknown:
            return say("No solution: the frogs cannot finish on any pad.")
        lines = [self.can_finish_on([*map(self.puzzle.board.label, yes)])] if yes else []
        if unknown and len(works) > limits.SEARCHED_PADS:
            lines.append(self.undecided(Bound(TOO_MANY_PADS, limits.SEARCHED_PADS)))
        elif len(unknown) > _PADS_LISTED:
            lines.append(
                self.words.plural(
                    "{count} pad is undecided in the time allowed.",
                    "{count} pads are undecided in the time allowed.",
                    len(unknown),
                )
            )
        elif unknown:
            lines.append(say("Undecided in the time allowed: {pads}.", pads=self._pads(unknown)))
        return sentences(*lines)

    def all_listed(self, count: int, *, shortest: bool) -> str:
        trees = self.words.say(
            "Move sequences that differ only in their order count as one solution."
        )
        return sentences(super().all_listed(count, shortest=shortest), trees)

    def tally(self, count: Count) -> list[str]:
        lines = super().tally(count)
        if count.trees and count.targets:
            trees = self.words.plural(
                "Apart from the order of moves, that is {count} solution (trees).",
                "Apart from the order of moves, that is {count} solutions (trees).",
                count.trees,
            )
            lines += [trees, self.can_finish_on(count.targets)]
        return lines


def _layout_heading(words: Words, puzzle: Stacking) -> str:
    board = puzzle.board
    if isinstance(board, Star):
        return _star_heading(words, board.arms)
    if isinstance(board, Ring):
        return words.say("Ring of {length}", length=board.size)
    if isinstance(board, Lattice):
        return words.say("Lattice of {rows} by {columns}", rows=board.lines, columns=board.columns)
    if not isinstance(board, Graph):
        return _row_heading(words, puzzle)
    if len(board.edges) < board.size:
        # Translators: a tree is a graph with no loops in it.
        return words.plural("Tree of {count} pad", "Tree of {count} pads", board.size)
    return words.plural("Graph of {count} pad", "Graph of {count} pads", board.size)


def _star_heading(words: Words, arms: tuple[int, ...]) -> str:
    if len(set(arms)) == 1 and arms[0] > 1:
        return words.plural(
            "Star with {count} arm of {length}",
            "Star with {count} arms of {length}",
            len(arms),
            length=arms[0],
        )
    if len(set(arms)) > 1 and len(arms) <= _NUMBERS_LISTED:
        return words.say("Star with arms of {lengths}", lengths=words.list_of(arms))
    return words.plural("Star with {count} arm", "Star with {count} arms", len(arms))


def _row_heading(words: Words, puzzle: Stacking) -> str:
    board = puzzle.board
    if puzzle.form == "gapped":
        return words.say("Gapped row of {length}", length=board.size)
    if puzzle.form == "stack" and not board.missing:
        return words.say("Row of {length}", length=board.size)
    if puzzle.form == "stack" and len(board.missing) <= _NUMBERS_LISTED:
        return words.plural(
            "Row of {length} without pad {pads}",
            "Row of {length} without pads {pads}",
            len(board.missing),
            length=board.size,
            pads=words.list_of(sorted(board.missing)),
        )
    if puzzle.form == "row" and board.size > 1 and len(puzzle.arguments) <= _DIGITS_SHOWN:
        return words.say("Row {digits}", digits=puzzle.arguments)
    return words.plural("Row of {count} frog", "Row of {count} frogs", sum(puzzle.sizes))
