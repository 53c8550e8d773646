"""Every stated limit. Each is checked before the work that it guards."""

from frogviz.errors import BadInput, Translatable, translatable

FROGS = 200_000
MOVES = 200_000
JUMPED_FROGS = 20
GAPS = 100
NOTATION_LENGTH = 4_000_000
TITLE_LENGTH = 120
NOTE_LENGTH = 200
TEAM_NAME = 24
TABLE_BYTES = 20_000_000
TABLE_ROWS = 5_000

DEFAULT_SECONDS = 30.0
SECONDS = 3600
GRAPH_PADS = 1_000
GRAPH_EDGES = 10_000
LABEL_LENGTH = 40
SEARCHED_PADS = 200
SEARCHED_CELLS = 58
SEARCHED_CELLS_WITH_GAPS = 32
SEARCHED_POSITIONS = 5_000_000
SEARCH_BYTES = 500_000_000
LISTED_SOLUTIONS = 10_000
PROOF_CASES = 24

LISTED_CELLS = 2_000_000
DRAWN_CELLS = 150_000
DRAWN_PLACES = 600
MAPPED_POSITIONS = 600
SIDE_PIXELS = 16_000
STILL_PIXELS = 64_000_000
FRAME_PIXELS = 16_000_000
FRAMES = 50_000
STEP_FILES = 2_000

HANDOUT_PLACES = 200
HANDOUT_MOVES = 1_200
QUESTIONS = 100
QUESTION_LENGTH = 600
COPIES = 500
RANGE = 500
COMPARED_MOVES = 1_000_000
GALLERY_ENTRIES = 500
WORKERS = 64


def check(what: str, value: float, low: float, high: float, option: str | None = None) -> None:
    """Refuse a number that the user gave, if it is out of range. `what` is a message."""
    if not low <= value <= high:
        cause = translatable("{what} must be from {low} to {high}, not {value}.")
        raise BadInput(
            cause, option=option, what=Translatable(what), low=low, high=high, value=value
        )


def check_seconds(seconds: float) -> None:
    check("The time limit, in seconds,", seconds, 0, SECONDS, "time_limit")


def check_size(what: str, size: int, most: int, remedy: str, option: str | None = None) -> None:
    """Refuse a job whose size follows from what the user gave. `what` and `remedy` are messages."""
    if size > most:
        cause = translatable("This needs {size} {what}, and the limit is {most}.")
        raise BadInput(cause, remedy, option=option, what=Translatable(what), size=size, most=most)
