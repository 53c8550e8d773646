"""The parts of pictures that every kind of puzzle shares."""
