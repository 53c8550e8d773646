"""Boards whose pads are joined by edges, and where their pads sit."""
