"""Text to puzzles and moves, and back."""
