"""A game in motion."""
