"""The pictures that users ask for by name. The caller passes in the puzzle's family."""
