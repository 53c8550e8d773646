"""What the game says, whatever the puzzle. The script fills in the fields."""

from typing import Any

from frogviz.families.play import SOURCE, TARGET
from frogviz.web.game.table import Numbering
from frogviz.words.language import Words


def messages(words: Words, most_moves: int) -> dict[str, Any]:
    move = {"source": SOURCE, "target": TARGET}
    solved = (
        words.plural("Solved in {moves} move!", "Solved in {moves} moves!", count, moves="{count}")
        for count in range(most_moves + 1)
    )
    forms: Numbering[str] = Numbering()
    form_of = [forms[sentence] for sentence in solved]
    return {
        "counter": words.say("Moves: {count}", count="{count}"),
        "moved": words.say("Last move: {source} to {target}.", **move),
        "solved": {"forms": list(forms), "formOf": form_of},
        "stuck": words.say("Stuck! No frog can move. Undo, and try another way."),
        "resumed": words.say("Welcome back! Carry on, or reset to start again."),
        "wasReset": words.say("Back at the start. Undo brings your moves back."),
        "badLink": words.say("The moves in that link do not fit this puzzle."),
        "copied": words.say("Copied"),
        "copyByHand": words.say("It is selected below, ready for you to copy."),
        "showing": words.say(
            "Shown move: {source} to {target}. Undo goes back to your game.", **move
        ),
        "shown": words.say("Those moves were shown to you. Undo, and try it yourself!"),
        "helped": words.say("Finished, with some moves shown to you. Can you do it all yourself?"),
        # Translators: a note after copied moves. Use no digits.
        "shownNote": words.say("with moves shown by the game"),
    }


def answer_messages(words: Words) -> dict[str, str]:
    """Those that only a game with answers needs."""
    return {
        "play": words.say("Play solution"),
        "pause": words.say("Pause"),
        "showingStart": words.say("The solution starts here. Undo goes back to your game."),
        "thinking": words.say("Thinking…"),
        "hint": words.say("Try {source} to {target}.", source=SOURCE, target=TARGET),
        "lost": words.say("There is no way to win from here."),
        "outOfTime": words.say("The search ran out of time. There may still be a way to win."),
        "noHints": words.say("This site does not let the game search for hints."),
        "backToMove": words.say("Go back to move {number}", number="{number}"),
        "backToStart": words.say("Go back to the start"),
    }
