"""What the game says, whatever the puzzle. The script fills in the fields."""

from collections.abc import Callable
from typing import Any

from frogviz.families.play import SOURCE, TARGET
from frogviz.web.game.rule_tables import Numbering
from frogviz.words.language import Words, sentences

_COUNTS = range(200)
"""The counts whose plural forms are listed. A larger one is like 100 plus its last two digits."""


def _in_every_form(sentence: Callable[[int], str]) -> dict[str, Any]:
    """The plural forms of a sentence, and a digit for each count that says which it takes."""
    forms: Numbering[str] = Numbering()
    form_of = "".join(str(forms[sentence(count)]) for count in _COUNTS)
    return {"forms": list(forms), "formOf": form_of}


def play_messages(words: Words) -> dict[str, Any]:
    """The messages that every game needs."""
    move = {"source": SOURCE, "target": TARGET}

    def solved(count: int) -> str:
        return words.plural(
            "Solved in {moves} move!", "Solved in {moves} moves!", count, moves="{count}"
        )

    return {
        "counter": words.say("Moves: {count}", count="{count}"),
        "moved": words.say("Last move: {source} to {target}.", **move),
        "solved": _in_every_form(solved),
        "withHints": words.say("Now try it without hints."),
        # Translators: read out by a screen reader, when a frog or a stack is picked up.
        "reach": words.say("It can land on: {places}.", places="{places}"),
        # Translators: read out after what a place holds, while a frog or a stack is picked up.
        "canLand": words.say("It can land here."),
        "resumed": words.say("Welcome back! Carry on, or reset to start again."),
        "wasReset": words.say("Back at the start. Undo brings your moves back."),
        "linked": words.say("This game came from a link."),
        "undoLeaves": words.say("One more Undo leaves this game, and opens your earlier one."),
        "earlierGame": words.say("This is your earlier game, as you left it."),
        "badLink": words.say("The moves in that link do not fit this puzzle."),
        "copied": words.say("Copied"),
        "nothingToCopy": words.say("There are no moves to copy yet."),
        "copyByHand": words.say("It is selected below, ready for you to copy."),
        "showing": words.say(
            "Shown move: {source} to {target}. Undo goes back to your game.", **move
        ),
        "shown": words.say("Those moves were shown to you. Undo, and try it yourself!"),
        "helped": words.say("Finished, with some moves shown to you. Can you do it all yourself?"),
        # Translators: a note after copied moves. Use no digits.
        "shownNote": words.say("with moves shown by the game"),
        # Translators: a note after copied moves. Use no digits.
        "hintedNote": words.say("with hints from the game"),
        # Translators: a note beside one move in a table, which the game played for the pupil.
        "shownMove": words.say("shown"),
        # Translators: a note beside one move in a table, which a hint helped with.
        "hintedMove": words.say("hint"),
    }


def answer_messages(words: Words, *, can_be_lost: bool) -> dict[str, Any]:
    """The messages that only a game with answers needs."""

    def solved_longer(count: int) -> str:
        return words.plural(
            "Solved in {moves} move; the fewest is {fewest}.",
            "Solved in {moves} moves; the fewest is {fewest}.",
            count,
            moves="{count}",
            fewest="{fewest}",
        )

    def shortest_hint(count: int) -> str:
        way_on = words.plural(
            "The shortest way on takes {moves} move.",
            "The shortest way on takes {moves} moves.",
            count,
            moves="{count}",
        )
        return sentences(hint, way_on)

    hint = words.say("Try {source} to {target}.", source=SOURCE, target=TARGET)
    if can_be_lost:
        out_of_time = words.say("The search ran out of time. There may still be a way to win.")
    else:
        out_of_time = words.say("The search for the shortest way on ran out of time.")
    return {
        "solvedLonger": _in_every_form(solved_longer),
        "play": words.say("Play solution"),
        "pause": words.say("Pause"),
        "showingStart": words.say("The solution starts here. Undo goes back to your game."),
        "thinking": words.say("Thinking…"),
        "hint": hint,
        "shortestHint": _in_every_form(shortest_hint),
        "lost": words.say("There is no way to win from here."),
        "outOfTime": out_of_time,
        "noHints": words.say("This site does not let the game search for hints."),
        "backToMove": words.say("Go back to move {number}", number="{number}"),
        "backToStart": words.say("Go back to the start"),
    }
