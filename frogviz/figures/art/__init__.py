"""Frogs, pads and marks."""
