"""What is said about swap."""

from frogviz.notation.writing import runs_of, write_run_code
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Mistake, Move, Obstacle
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.rule_book import Law, Passed
from frogviz.puzzles.swapping.rules import Swap, SwapFault, cells_passed, goes_back
from frogviz.words.language import Words
from frogviz.words.wording import Wording

_CELLS_SHOWN = 24


def team_fields(words: Words) -> dict[str, str]:
    """The teams' names, as `left` and `right`, and their letters, as `l` and `r`."""
    names = *map(words.team, Team), *map(words.letter, Team)
    return dict(zip(("left", "right", "l", "r"), names, strict=True))


class SwapWording(Wording[Swap]):
    def heading(self) -> str:
        puzzle, say = self.puzzle, self.words.say
        heading = self._layout()
        if puzzle.start != puzzle.opening:
            heading = say("{heading}, in mid-play", heading=heading)
        if puzzle.first:
            team = self.words.team(puzzle.first)
            heading = say("{heading}, {team} first", heading=heading, team=team)
        if differing := self.house_rules():
            # Translators: a puzzle's name, then the house rules that it is played by.
            return say("{heading} ({rules})", heading=heading, rules=", ".join(differing))
        return heading

    def house_rules(self) -> list[str]:
        return [
            self.words.say(rule.label, most=number)
            if isinstance(rule.label, str)
            else self.words.plural(*rule.label, number)
            for rule, number in self.puzzle.house_rules.in_force.items()
        ]

    def _layout(self) -> str:
        puzzle, say, board = self.puzzle, self.words.say, self.puzzle.board
        if puzzle.teams:
            return say("Swap {left} against {right}", left=puzzle.teams[0], right=puzzle.teams[1])
        if puzzle.is_fore_and_aft:
            return say("Fore and Aft")
        if not puzzle.is_row:
            lines = board.size // board.columns
            return say("Swap on a {lines}×{columns} board", lines=lines, columns=board.columns)
        if board.size <= _CELLS_SHOWN:
            return say("Swap from {position}", position=self.position(puzzle.start))
        return say("Swap from mid-game")

    def start(self) -> str:
        say, gaps = self.words.say, self.puzzle.house_rules.gaps
        lefts, rights = map(self.puzzle.start.count, Team)
        fields = {"lefts": lefts, "rights": rights, "gaps": gaps, **team_fields(self.words)}
        if gaps > 1:
            return say(
                "{lefts} {left} and {rights} {right} frogs with {gaps} gaps, before any move.",
                **fields,
            )
        return say(
            "{lefts} {left} and {rights} {right} frogs with one gap, before any move.", **fields
        )

    def goal(self) -> str:
        teams = team_fields(self.words)
        if self.puzzle.house_rules.gaps > 1:
            return self.words.say(
                "Get every {right} frog to the left of the gaps,"
                " and every {left} frog to the right.",
                **teams,
            )
        if self.puzzle.is_row:
            return self.words.say(
                "Get every {right} frog to the left of the gap,"
                " and every {left} frog to the right.",
                **teams,
            )
        if self.puzzle.start != self.puzzle.opening:
            return self.words.say("End with the goal shown.")
        return self.words.say("Make the board look as if it had been turned half round.")

    def rules(self) -> list[str]:
        return [
            self._directions(),
            self._slides(),
            self._jumps(),
            *self.added_rules(),
            *self.who_starts(),
        ]

    def added_rules(self) -> list[str]:
        """The house rules that the sentences on directions, slides and jumps do not cover."""
        return [
            self.words.say(rule.sentence, most=number)
            for rule, number in self.puzzle.house_rules.in_force.items()
            if rule.sentence
        ]

    def _slides(self) -> str:
        if self.puzzle.house_rules.gaps > 1:
            return self.words.say("A frog may slide into a gap next to it.")
        return self.words.say("A frog may slide into the gap next to it.")

    def _jumps(self) -> str:
        say, rules = self.words.say, self.puzzle.house_rules
        most = rules.longest_move - 1
        either = all(Passed.TEAMMATE in passed for passed in rules.strides.values())
        if most > 1 and either:
            return say(
                "Or it may jump into a gap over up to {most} frogs side by side, of either team.",
                most=most,
            )
        if most > 1:
            return say(
                "Or it may jump into a gap over up to {most} frogs side by side,"
                " all of the other team.",
                most=most,
            )
        if either:
            return say("Or it may jump into a gap over one frog of either team.")
        if rules.gaps > 1:
            return say("Or it may jump into a gap over one frog of the other team.")
        return say("Or it may jump into the gap over one frog of the other team.")

    def who_starts(self) -> list[str]:
        """The rule that says which team moves first, if there is one."""
        if not self.puzzle.first:
            return []
        return [
            self.words.say("The {team} team moves first.", team=self.words.team(self.puzzle.first))
        ]

    def _directions(self) -> str:
        """The rule for which way each team moves.

        It says which team is spotted or, if the teams are named for their markings, their letters.
        """
        say, fields = self.words.say, team_fields(self.words)
        may_go_back = not self.puzzle.house_rules.keep(Law.FORWARDS)
        if may_go_back and self.words.by_markings:
            return say(
                "{Left} frogs ({l}) and {right} frogs ({r}) may move forwards or backwards.",
                **fields,
            )
        if may_go_back:
            return say(
                "{Left} frogs (spotted) and {right} frogs may move forwards or backwards.", **fields
            )
        match self.puzzle.is_row, self.words.by_markings:
            case True, True:
                return say(
                    "{Left} frogs ({l}) only move right. {Right} frogs ({r}) only move left.",
                    **fields,
                )
            case False, True:
                return say(
                    "{Left} frogs ({l}) only move right or down."
                    " {Right} frogs ({r}) only move left or up.",
                    **fields,
                )
            case True, False:
                return say(
                    "{Left} frogs (spotted) only move right. {Right} frogs only move left.",
                    **fields,
                )
        return say(
            "{Left} frogs (spotted) only move right or down. {Right} frogs only move left or up.",
            **fields,
        )

    def credit(self) -> str:
        return self.words.say(
            "Swap is Édouard Lucas’s puzzle; the lesson follows Richard Hoshino’s, from Callysto."
        )

    def how_to_write(self) -> str:
        if not self.puzzle.is_written_in_letters:
            return super().how_to_write()
        left, right = map(self.words.letter, Team)
        return self.words.say("Write each move as {left} or {right}.", left=left, right=right)

    def why_allowed(self, move: Move) -> str:
        say, start = self.words.say, self.puzzle.start
        passed = cells_passed(start, move) if self.puzzle.is_row else ""
        if self.puzzle.is_slide(move):
            if goes_back(start, move):
                return say("Allowed: a slide backwards.")
            return say("Allowed: a slide.")
        if len(passed) > 1:
            return self.words.plural(
                "Allowed: a jump over {count} frog.",
                "Allowed: a jump over {count} frogs.",
                len(passed),
            )
        if passed == start[move.source - 1]:
            return say("Allowed: a jump over its own team.")
        return say("Allowed: a jump.")

    def _mover(self, move: Move) -> str:
        assert move.team, "Only a move that has been played is described."
        return self.words.team(move.team)

    def describe(self, move: Move, arrow: str = ">") -> str:
        team, jump = self._mover(move), super().describe(move, arrow)
        if self.puzzle.is_slide(move):
            return self.words.say("{team} slide {move}", team=team, move=jump)
        return self.words.say("{team} jump {move}", team=team, move=jump)

    def narrate(self, move: Move) -> str:
        fields = {"team": self._mover(move), **move._asdict()}
        if self.puzzle.is_slide(move):
            return self.words.say("The {team} frog slides from {source} to {target}.", **fields)
        return self.words.say("The {team} frog jumps from {source} to {target}.", **fields)

    def _broken_rule(self, mistake: Mistake) -> str:
        assert mistake.piece and mistake.piece.team
        say, team = self.words.say, mistake.piece.team
        name, rules = self.words.team(team), self.puzzle.house_rules
        match mistake.fault:
            case SwapFault.NOT_THE_GAP if mistake.move and rules.gaps > 1:
                return say(
                    "Place {place} is not a gap, and a frog can only land in a gap.",
                    place=mistake.move.target,
                )
            case SwapFault.NOT_THE_GAP if mistake.move:
                return say(
                    "Place {place} is not the gap, and a frog can only land in the gap.",
                    place=mistake.move.target,
                )
            case SwapFault.WRONG_STARTER:
                return say("It is the {team} team that starts.", team=self.words.team(team.other))
            case SwapFault.BACKWARDS:
                return self._never_back(team)
            case SwapFault.TOO_FAR if rules.longest_move > 2:
                return say(
                    "That is too far: a frog slides one place or jumps up to {most} frogs.",
                    most=rules.longest_move - 1,
                )
            case SwapFault.TOO_FAR if self.puzzle.is_row:
                return say("That is too far: a frog slides one place or jumps one frog.")
            case SwapFault.TOO_FAR:
                return say(
                    "That is too far: a frog slides one place or jumps one frog,"
                    " in a straight line."
                )
            case SwapFault.OVER_NOTHING if rules.gaps > 1:
                return say("A frog cannot jump over a gap.")
            case SwapFault.OVER_NOTHING:
                return say("A frog can only jump over another frog.")
            case SwapFault.OVER_OWN_TEAM:
                return say("One {team} frog cannot jump over another {team} frog.", team=name)
            case SwapFault.AGAINST_HOUSE_RULES:
                return say("The house rules do not allow that move.")
        if rules.gaps > 1:
            return say("No {team} frog can reach a gap.", team=name)
        return say("No {team} frog can reach the gap.", team=name)

    def _never_back(self, team: Team) -> str:
        say, name = self.words.say, self.words.team(team)
        match team, self.puzzle.is_row:
            case Team.LEFT, True:
                return say("{Team} frogs only move right, never back.", team=name)
            case Team.RIGHT, True:
                return say("{Team} frogs only move left, never back.", team=name)
            case Team.LEFT, False:
                return say("{Team} frogs only move right or down, never back.", team=name)
        return say("{Team} frogs only move left or up, never back.", team=name)

    def _obstacle(self, obstacle: Obstacle) -> str:
        place, one, other = obstacle.places
        return self.words.say(
            "The frog on place {place} can never get past the two on places {one} and {other}:"
            " it cannot jump both, and the gap is behind them.",
            place=place,
            one=one,
            other=other,
        )

    def _nearest_miss(self, attempt: Game, proved: bool) -> str:
        return self.words.plural(
            "The longest attempt is stuck after {count} move.",
            "The longest attempt is stuck after {count} moves.",
            len(attempt.moves),
        )

    def solution(self, game: Game) -> list[str]:
        words, lines = self.words, super().solution(game)[:-1]
        if runs := runs_of(self.puzzle, game.moves):
            lines.append(words.say("Run code: {code}", code=write_run_code(runs)))
        slides = sum(map(self.puzzle.is_slide, game.moves))
        solved = words.plural(
            "Solved in {count} move: {jumps} and {slides}.",
            "Solved in {count} moves: {jumps} and {slides}.",
            len(game.moves),
            jumps=words.plural("{count} jump", "{count} jumps", len(game.moves) - slides),
            slides=words.plural("{count} slide", "{count} slides", slides),
        )
        return [*lines, solved]

    def length_claim(self, game: Game) -> str:
        if not self.puzzle.house_rules.clauses:
            return ""
        if game.shortest:
            return self.words.say("No solution is shorter.")
        return self.words.say("It is not known to be the shortest.")
