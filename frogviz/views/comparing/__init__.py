"""Many puzzles in one figure, or in one table."""
