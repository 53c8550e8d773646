"""What the cells of a swap position can hold."""

RED, GREEN, GAP, NO_CELL = "R", "G", "_", "#"
OTHER = {RED: GREEN, GREEN: RED}
COLOUR_NAMES = {RED: "red", GREEN: "green"}
