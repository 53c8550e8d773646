"""Stacking for ages 14 and over: the zigzag, its nth term, and two proofs."""

from frogviz.families.shared_tasks import boxes_for_game, difference_table, game_task, one_way
from frogviz.families.stacking.artist import StackingArtist
from frogviz.families.stacking.lesson.middle import what_if
from frogviz.families.stacking.lesson.small_puzzles import (
    SmallPuzzles,
    cards_of,
    final_pads,
    tree_of,
    why_it_grows,
    zigzag,
)
from frogviz.families.stacking.why import induction
from frogviz.families.stacking.wording import StackingWording
from frogviz.families.tasks import Blanks, Hint, Illustration, Lines, Section, Start, Task
from frogviz.notation.writing import write_jumps
from frogviz.puzzles.budget import Budget
from frogviz.puzzles.game import Game, play
from frogviz.puzzles.move import Move
from frogviz.puzzles.stacking.starts import stack
from frogviz.words.language import Words, sentences

_ROWS_PLAYED = range(2, 7)


def senior_sections(small: SmallPuzzles) -> list[Section]:
    words, say = small.words, small.words.say
    further = [_any_pad(words), _last_pads(small), what_if(small)]
    return [
        Section("patterns", say("The zigzag"), [_finish_a_zigzag(small), *_nth_term(words)]),
        Section("proof", say("Prove it"), [_induction(words), _stranded(small), _by_cases(small)]),
        Section("further", say("Go further"), further),
    ]


def _two_zigzags(last: int, frogs: int) -> Game:
    """A game of two zigzags, one for each end of the row, which both end on the pad `last`."""
    mirror = frogs + 1
    from_the_right = (Move(mirror - a, mirror - b) for a, b in zigzag(mirror - last).moves)
    return play(stack(frogs), [*zigzag(last).moves, *from_the_right])


def _distance(game: Game) -> int:
    return sum(game.puzzle.board.distance(*move) for move in game.moves)


def _finish_a_zigzag(small: SmallPuzzles) -> Task:
    """A task that gives only two jumps, since a whole zigzag would solve the challenge too."""
    words, say = small.words, small.words.say
    game = zigzag(small.unlike_challenge(["stack 7", "stack 6"])[0].board.size)
    question = say(
        "In a zigzag, one stack makes every jump. This one begins {moves}. Finish it, and describe"
        " how it works.",
        moves=write_jumps(game.puzzle.board, game.moves[:2], "→"),
    )
    how = say("The stack starts in the middle, turns after each jump, and goes 1 place further.")
    task = game_task(
        game,
        say("Finish the zigzag"),
        question,
        sentences(how, one_way(words, game)),
        [boxes_for_game(game), Lines()],
        say("Write every move, from the first."),
        with_goal=False,
    )
    return task._replace(on_slide=tree_of(game, words))


def _nth_term(words: Words) -> list[Task]:
    say = words.say
    distances = {frogs: _distance(zigzag(frogs)) for frogs in _ROWS_PLAYED}
    table = Task(
        say("Differences"),
        say(
            "Zigzag each of these rows. Add up the lengths of the jumps, and find the differences."
        ),
        say("The second difference is always 1, so the sequence is quadratic."),
        difference_table((say("Frogs, n"), say("Distance")), distances, words),
        played=[stack(frogs) for frogs in _ROWS_PLAYED],
    )
    term = Task(
        say("The nth term"),
        say("Find the nth term. How far does the zigzag jump in a row of 100?"),
        say(
            "It is 1 + 2 + … + (n − 1), which is ½n(n − 1). For 100 frogs it is {places} places.",
            places=words.number(_distance(zigzag(100))),
        ),
        spaces=[Lines(), Blanks([say("Distance")])],
        hints=[Hint(say("Compare the sequence with the square numbers."))],
    )
    return [table, term]


def _induction(words: Words) -> Task:
    say = words.say
    task = why_it_grows(
        words,
        say("Why the zigzag works"),
        say(
            "A stack has gathered k pads in a row, and stands on one end of them. How far away is"
            " the first frog beyond the other end? Deduce that the zigzag works for any full row."
        ),
        say(
            "That frog is k places away, and the stack holds k frogs, so it can jump there. It then"
            " stands on one end of k + 1 gathered pads. This holds for k = 1, so by induction it"
            " holds for every k."
        ),
    )
    game, alt = zigzag(5), StackingWording(stack(5), words).induction(4)
    return task._replace(on_slide=Illustration(lambda kit: induction(kit, game, None), alt))


def _stranded(small: SmallPuzzles) -> Task:
    say, row = small.words.say, small.unlike_challenge(["gapped 7", "gapped 6"])[0]
    cases = row.cases(Budget())
    return Task(
        say("Stranded"),
        say(
            "Which frogs here can never leave their pads, whoever joins them? What does that prove?"
        ),
        sentences(say("Impossible."), StackingWording(row, small.words).argument(cases)),
        Start(row),
        [Lines()],
        on_slide=cards_of(row, cases, small.words),
        played=[row],
        hints=[
            Hint(say("Which stacks could land on pad 1? Where would the new stack have to go?"))
        ],
    )


def _by_cases(small: SmallPuzzles) -> Task:
    say, puzzle = small.words.say, small.unlike_challenge(small.by_cases)[0]
    cases, wording = puzzle.cases(Budget()), StackingWording(puzzle, small.words)
    question = say(
        "The arrows show every way for the frog on pad 1 to leave. Check that the ringed stacks"
        " can then never leave. What does that prove, and why?"
    )
    return Task(
        say("Every way"),
        sentences(say("The lazy toad never moves.") if puzzle.target else "", question),
        sentences(say("Impossible."), wording.argument(cases)),
        cards_of(puzzle, cases, small.words),
        [Lines(3)],
    )


def _any_pad(words: Words) -> Task:
    say = words.say
    return Task(
        say("Two zigzags"),
        say("Use two zigzags to prove that any pad of a full row can be last."),
        say(
            "Zigzag the pads from one end up to the chosen pad, ending on it. Then do the same from"
            " the other end. The chosen pad is always the last to be reached, so its extra frogs"
            " never have to jump."
        ),
        Start(stack(8)),
        [Lines(3)],
        on_slide=tree_of(_two_zigzags(4, 8), words),
        hints=[Hint(say("Cut the row in two at the chosen pad. Each part is a full row."))],
    )


def _last_pads(small: SmallPuzzles) -> Task:
    say, puzzle = small.words.say, small.unlike_challenge(small.uneven)[0]
    answer = StackingWording(puzzle, small.words).can_finish_on(final_pads(puzzle))
    return Task(
        say("The last pad"),
        say("On which pads could the last stack be?"),
        answer,
        Start(puzzle),
        on_paper=say("Circle each one that works."),
        on_slide=Illustration(
            lambda kit: StackingArtist(puzzle, kit).targets(puzzle.final_pads(Budget()), True),
            answer,
        ),
        played=[puzzle],
    )
