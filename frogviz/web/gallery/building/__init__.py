"""Bringing a folder up to date, without losing anything in it."""
