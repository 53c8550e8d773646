"""How swap is taught. Each level's later pages have a module of their own."""

from functools import cached_property
from itertools import pairwise

from frogviz.families.examples import Example
from frogviz.families.homework import Variants
from frogviz.families.lesson import Lesson, Prompts, stuck_games
from frogviz.families.practice import Practice
from frogviz.families.shared_tasks import rule_with_move
from frogviz.families.swapping.lesson.further import fewest_on_a_grid
from frogviz.families.swapping.lesson.homework import short_questions, to_explain
from frogviz.families.swapping.lesson.junior import junior_sections
from frogviz.families.swapping.lesson.middle import middle_sections
from frogviz.families.swapping.lesson.senior import senior_sections
from frogviz.families.swapping.lesson.small_games import SmallGames, ask_for_fewest, crossings_of
from frogviz.families.swapping.practice import SwapPractice
from frogviz.families.swapping.rule_examples import SwapExamples
from frogviz.families.swapping.wording import SwapWording, team_fields
from frogviz.families.tasks import (
    Hint,
    Illustration,
    Rule,
    Section,
    Snapshot,
    Start,
    Task,
    unbroken,
)
from frogviz.figures.art import frogs
from frogviz.figures.kit import Kit
from frogviz.notation.writing import runs_of, write_run_code
from frogviz.puzzles.board import Row
from frogviz.puzzles.game import Game
from frogviz.puzzles.move import Move
from frogviz.puzzles.pieces import Team
from frogviz.puzzles.review import review
from frogviz.puzzles.rule_book import Law
from frogviz.puzzles.swapping.lanes import GAP
from frogviz.puzzles.swapping.rules import Swap
from frogviz.puzzles.swapping.starts import facing_teams, from_position
from frogviz.scene.model import Drawing, Item, Use, bounds
from frogviz.scene.paths import arrow
from frogviz.words.language import sentences

_SECTIONS = {"junior": junior_sections, "middle": middle_sections, "senior": senior_sections}


class SwapLesson(Lesson[Swap]):
    @property
    def wording(self) -> SwapWording:
        return SwapWording(self.puzzle, self.words)

    @cached_property
    def _small(self) -> SmallGames:
        return SmallGames(self.puzzle, self.words)

    def title(self) -> str:
        say = self.words.say
        return say("Frogs change ends") if self.puzzle.is_row else say("Frogs change corners")

    def aims(self) -> list[str]:
        say = self.words.say
        if self.is_junior:
            return [
                say("Follow the rules, and start again when stuck."),
                say("Tell a slide from a jump, and count each."),
                say("Use a pattern to guess what comes next."),
            ]
        rule = say("Find the rule for the number of moves, and explain it by counting.")
        if not self._small.has_formula:
            rule = say("Find the rule for the distance, and use it to show what cannot be beaten.")
        return [
            say("Solve small cases first, and record them so that a pattern shows."),
            say("Predict from a table, and test the prediction."),
            rule,
        ]

    def _short_questions(self, difficulty: str) -> list[Variants]:
        return short_questions(self._small, self.level, difficulty)

    def _to_explain(self) -> Task:
        return to_explain(self._small, self.level)

    def practice(self, difficulty: str) -> Practice:
        return SwapPractice(self.puzzle, difficulty, self.words)

    def _later_sections(self) -> list[Section]:
        return _SECTIONS[self.level](self._small)

    def illustrated_rules(self) -> list[Rule]:
        puzzle, say, house = self.puzzle, self.words.say, self.puzzle.house_rules
        texts = self._short_rules() if self.is_junior else self.wording.rules()
        ways, slides, jumps, *_ = texts
        examples = SwapExamples(house)
        rules = [(slides, examples.slide), (jumps, examples.jump)]
        if house.keep(Law.NO_TEAMMATE_JUMPED):
            rules.append((say("Never jump your own team."), examples.own_team))
        elif not examples.own_team.mistake:
            rules.append((say("You may jump your own team."), examples.own_team))
        if house.gaps > 1 and house.keep(Law.NO_GAP_JUMPED):
            rules.append((say("Never jump a gap."), examples.over_a_gap))
        opening = Example(from_position("R_G"), Move(1 if puzzle.first is Team.LEFT else 3, 2))
        rules += ((text, opening) for text in self.wording.who_starts())
        ways = sentences(ways, *self.wording.added_rules())
        directions = Rule(unbroken(ways), Illustration(lambda kit: _directions(kit, puzzle), ways))
        return [directions, *(rule_with_move(text, move, self.words) for text, move in rules)]

    def _short_rules(self) -> list[str]:
        """The wording's rules in fewer words, for children who are learning to read."""
        say, teams, house = self.words.say, team_fields(self.words), self.puzzle.house_rules
        if not house.keep(Law.FORWARDS):
            ways = say("Frogs go → or ←.")
        elif self.puzzle.is_row:
            ways = say("{Left} frogs go →. {Right} frogs go ←.", **teams)
        else:
            ways = say("{Left} frogs go → or ↓. {Right} frogs go ← or ↑.", **teams)
        jumps = self.words.plural(
            "Or jump over one frog.", "Or jump over up to {count} frogs.", house.longest_move - 1
        )
        return [ways, say("Slide into a gap."), jumps]

    def _moves_to_judge(self) -> list[Example]:
        return SwapExamples(self.puzzle.house_rules).to_judge()

    def chairs(self) -> Task:
        say, rules = self.words.say, self._small.rules
        if self.is_junior:
            team, asked = 2, say("Be the frogs! Change ends.")
            how = say("The class calls out who should move.")
        else:
            team, asked = 3, say("Six of you are the frogs. Change ends, without talking.")
            how = say("They have to change ends by the rules, and nobody may talk.")
        puzzle = facing_teams(team, team, rules)
        seating = say(
            "Put {chairs} chairs in a line. At each end, {team} pupils sit facing the other team.",
            chairs=puzzle.board.size,
            team=team,
        )
        jam = say(
            "Whenever they are stuck, ask what it looked like just before it jammed, and start"
            " again."
        )
        directions = sentences(seating, how, jam if puzzle.can_be_lost else "")
        return Task(say("Act it out"), asked, directions, Start(puzzle))

    def small_game(self) -> Game:
        return self._small.game(*self._small.warm_up)

    def _stepping_stones(self) -> list[Game]:
        return [self._small.game(*teams) for teams in self._small.stepping_stones]

    @property
    def _prompts(self) -> Prompts:
        say, teams = self.words.say, team_fields(self.words)
        letters = say("For each move, write the letter of the frog: {l} or {r}.", **teams)
        return Prompts(
            warm_up=sentences(say("Warm up: swap these frogs."), self._why_those_letters()),
            can_it_be_done=say("Can it be done? In how many moves?"),
            count_label=say("Moves"),
            fill_letter_boxes=letters,
            mark_moves=say("Ring each jump.") if self._small.counts_jumps else "",
            ask_for_fewest=ask_for_fewest(self.puzzle, self.words) if self.puzzle.is_row else "",
        )

    def _why_those_letters(self) -> str:
        """In black and white, the teams are named for their markings but keep their letters."""
        words = self.words
        if not words.by_markings or self.is_junior:
            return ""
        return words.say(
            "In colour, the {left} team is {first} ({l}), and the {right} team is {second} ({r}).",
            first=words.colours[Team.LEFT],
            second=words.colours[Team.RIGHT],
            **team_fields(words),
        )

    @property
    def _is_assumed_possible(self) -> bool:
        puzzle = self.puzzle
        return bool(puzzle.teams) or (puzzle.is_grid and puzzle.start == puzzle.opening)

    def _fewest(self, game: Game) -> str:
        if known := fewest_on_a_grid(self.puzzle, self.words):
            return known
        if game.shortest or not self.puzzle.finds_shortest:
            return self.wording.length_claim(game)
        # A game that was given with --moves may be longer than it need be.
        fewest = review(game).fewest
        return self.words.say("The fewest possible is {moves}.", moves=fewest) if fewest else ""

    def dead_end(self) -> tuple[str, Snapshot] | None:
        """The longest stuck game that is found, since the shortest have only slides."""
        say, puzzle = self.words.say, self.puzzle
        games = stuck_games(puzzle) if not puzzle.can_repeat else []
        if not games:
            return None
        game = games[-1]
        if self._small.are_usual and (jam := puzzle.obstacle(game.position)):
            reason = say(
                "These two frogs of one team have closed up. The frog that faces them cannot jump"
                " both, and can never get past."
            )
            return reason, Snapshot(game, ringed=jam.places[1:])
        pieces, distance = puzzle.pieces(game.position), puzzle.board.distance
        gaps = [at for at, cell in enumerate(game.position, 1) if cell == GAP]
        beside = [at for at in pieces if any(distance(at, gap) == 1 for gap in gaps)]
        reason = say("These frogs would have to go back to fill a gap, and nobody can jump in.")
        return reason, Snapshot(game, ringed=beside)

    def illustrated_hints(self) -> list[Hint]:
        """Only those that are known to hold. Their pictures are of small games."""
        say, puzzle, small = self.words.say, self.puzzle, self._small
        if puzzle.is_grid and puzzle.start == puzzle.opening:
            return self._grid_hints()
        frogs, hints = len(puzzle.pieces(puzzle.start)), []
        game = small.game(2, 2) if small.stepping_stones else small.game(2, 3)
        twice = [at for at, two in enumerate(pairwise(game.moves)) if two[0].team == two[1].team]
        if frogs > 6:
            fewer = Snapshot(Game(small.facing(3, 3)))
            hints.append(Hint(say("Try it with fewer frogs first."), fewer))
        elif twice:
            turns = Snapshot(game.upto(twice[0]), game.moves[twice[0] : twice[0] + 2])
            hints.append(Hint(say("The teams need not take turns."), turns))
        if puzzle.is_row and puzzle.closing_up_loses:
            mixed = say(
                "Keep the teams mixed. If two frogs of one team close up, the frog that faces them"
                " cannot jump both."
            )
            hints.append(Hint(mixed, SwapExamples(small.rules).too_far.snapshot))
        elif puzzle.teams and puzzle.house_rules.keep(Law.JUMPING_PAYS):
            jump = SwapExamples(small.rules).jump.snapshot
            hints.append(Hint(say("Jump forwards when you can."), jump))
        return hints

    def _grid_hints(self) -> list[Hint]:
        say, board, start = self.words.say, self.puzzle.board, Game(self.puzzle)
        side = board.columns
        row, column = board.places[side * (side // 2) :][:side], board.places[side // 2 :: side]
        hints = [
            Hint(
                say("Every row and every column is a puzzle that you know."),
                Snapshot(start, ringed=row),
            ),
            Hint(
                say("A frog never comes back, so leave nobody behind."),
                Snapshot(start, ringed=[1, board.size]),
            ),
            Hint(
                say("Work along the middle column, and finish each row when the gap is in it."),
                Snapshot(start, ringed=column),
            ),
        ]
        # Seniors are later asked to find that plan themselves, on a board of five.
        return hints[:2] if self.level == "senior" and side != 5 else hints[::2]

    def overview(self, game: Game) -> Illustration | None:
        is_row = isinstance(game.puzzle.board, Row)
        return crossings_of(game, self.words) if is_row else None

    def common_mistakes(self) -> list[str]:
        say, rules = self.words.say, self.puzzle.house_rules
        jam = say(
            "Letting two frogs of one team close up in front of the other team. It is legal,"
            " but the game is lost."
        )
        applying = {
            say("Moving a frog backwards."): rules.keep(Law.FORWARDS),
            say("Jumping over a frog of the same team."): rules.keep(Law.NO_TEAMMATE_JUMPED),
            say("Jumping over a gap."): rules.gaps > 1 and rules.keep(Law.NO_GAP_JUMPED),
            jam: self.puzzle.is_row and self.puzzle.closing_up_loses,
            say("Stopping at the first way that works. There may be a shorter one."): (
                not self.puzzle.has_one_length
            ),
            say(
                "Taking turns. One team often has to move several times in a row."
            ): self._small.has_formula,
        }
        return [mistake for mistake, applies in applying.items() if applies]

    def _reasons(self) -> list[str]:
        say, small = self.words.say, self._small
        if not small.has_formula:
            return [
                say(
                    "Under these rules the usual formula need not hold. Each count for a small game"
                    " was found by trying every way."
                )
            ]
        if not small.rules.keep(Law.NO_TEAMMATE_JUMPED):
            return [
                say(
                    "With one gap, teams of p and q frogs need at least p × q + p + q moves, and"
                    " that many are enough."
                ),
                say(
                    "Jumping one’s own team never saves a move here, as Wang, Wang, Wu and Zhu"
                    " proved (arXiv 1307.4543)."
                ),
            ]
        if not small.are_usual:
            return [
                say(
                    "Under these rules, teams of p and q frogs with g gaps need at least"
                    " p × q + g × (p + q) moves, and that many are enough."
                ),
                say(
                    "The frogs travel 2 × p × q + g × (p + q) places in all. A move covers one"
                    " place, and one more for each frog that it passes. Each of the p × q pairs"
                    " passes once."
                ),
            ]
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
                jumps=3 * 3,
                slides=2 * 3,
            ),
            say(
                "A run code lists how many moves each team makes in its turn: {three} for 3 a side,"
                " and {four} for 4.",
                three=_run_code(small.game(3, 3)),
                four=_run_code(small.game(4, 4)),
            ),
        ]


def _run_code(game: Game) -> str:
    return write_run_code(runs_of(game.puzzle, game.moves))


def _directions(kit: Kit, puzzle: Swap) -> Drawing:
    """A frog of each team, with an arrow for each way that it may go."""
    both_ways, items = not puzzle.house_rules.keep(Law.FORWARDS), list[Item]()
    for team, way in (Team.LEFT, 1), (Team.RIGHT, -1):
        x, middle = -way * 1.5, -frogs.HEIGHT / 2
        items.append(Use(frogs.frog(kit, team, False), x, 0, flip=team is Team.RIGHT))
        steps = [(way, 0), *([(-way, 0)] if both_ways else [] if puzzle.is_row else [(0, way)])]
        for across, down in steps:
            ends = [(x + across * far, middle + down * far) for far in (0.58, 1.25)]
            items += arrow(tuple(ends), kit.theme.slide, 0.08, 0.27)
    return Drawing(items, bounds(items).grown(0.15, 0.15))
