"""What is said about stacking."""

from collections.abc import Sequence

from frogviz.families.stacking.headings import layout_heading
from frogviz.families.stacking.reasons import explained
from frogviz.puzzles.board import Place
from frogviz.puzzles.game import Game
from frogviz.puzzles.graphs.boards import Graph
from frogviz.puzzles.move import Mistake, Move, Obstacle
from frogviz.puzzles.puzzle import Count
from frogviz.puzzles.review import Review
from frogviz.puzzles.stacking.rules import Stacking, StackingFault
from frogviz.words.language import sentences
from frogviz.words.wording import Wording

_PADS_LISTED = 12


class StackingWording(Wording[Stacking]):
    def heading(self) -> str:
        puzzle, say, label = self.puzzle, self.words.say, self.puzzle.board.label
        heading = layout_heading(self.words, puzzle)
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

    def allowed(self, move: Move) -> str:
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
        return explained(self.words, self.puzzle.board, obstacle)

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
        """`pads` are as readers call them."""
        return self.words.plural(
            "The frogs can finish on pad {pads}.",
            "The frogs can finish on pads {pads}.",
            len(pads),
            pads=self.words.listed(pads, either=True),
        )

    def final_pads(self, works: dict[Place, bool | None]) -> str:
        say = self.words.say
        yes, unknown = ([pad for pad in works if works[pad] is sort] for sort in (True, None))
        if len(yes) == len(works):
            return say("The frogs can finish on any pad.")
        if not yes and not unknown:
            return say("No solution: the frogs cannot finish on any pad.")
        said = [self.can_finish_on([*map(self.puzzle.board.label, yes)])] if yes else []
        if len(unknown) > _PADS_LISTED:
            said.append(
                self.words.plural(
                    "{count} pad is undecided in the time allowed.",
                    "{count} pads are undecided in the time allowed.",
                    len(unknown),
                )
            )
        elif unknown:
            pads = self.words.listed(map(self.puzzle.board.label, unknown))
            said.append(say("Undecided in the time allowed: {pads}.", pads=pads))
        return sentences(*said)

    def tally(self, count: Count) -> list[str]:
        said = super().tally(count)
        if count.trees and count.targets:
            trees = self.words.plural(
                "Apart from the order of moves, that is {count} solution (trees).",
                "Apart from the order of moves, that is {count} solutions (trees).",
                count.trees,
            )
            said += [trees, self.can_finish_on(count.targets)]
        return said
