"""The options of pictures."""

from typing import Annotated

from frogviz.cli.options import TITLED, option
from frogviz.cli.taking import Group

FRAMED: Group = TITLED | {
    "width": Annotated[int | None, option(help="Width in pixels.", metavar="PX")],
    "size": Annotated[
        str | None,
        option(
            help="An exact canvas: wide (1920x1080), square (1080x1080), portrait (1080x1920),"
            " card (1200x630), or your own, such as 800x600.",
            metavar="NAME|WxH",
        ),
    ],
    "captions": Annotated[
        bool | None,
        option("--captions/--no-captions", help="Show the counter, sequence and legend, or not."),
    ],
}
PLAYED: Group = {
    "upto": Annotated[int | None, option(help="Stop after this many moves.", metavar="MOVES")],
    "numbers": Annotated[
        bool | None, option("--numbers/--no-numbers", help="Number the pads, or not.")
    ],
}
STILL: Group = {
    "time": Annotated[str | None, option(help="Which way time runs.", metavar="up|down")],
    "columns": Annotated[int | None, option(help="Wrap the game into this many columns.")],
    "transparent": Annotated[bool | None, option("--transparent", help="No background.")],
}
SPEED: Group = {
    "speed": Annotated[float | None, option(help="From 0.25 to 4; 2 is twice as fast.")]
}
LOOP: Group = {
    "loop": Annotated[bool | None, option("--loop/--no-loop", help="Repeat, or play once.")]
}
WITH_DIAGRAM: Group = {
    "with_diagram": Annotated[
        bool | None, option("--with-diagram", help="Grow the time diagram along with the hops.")
    ]
}
