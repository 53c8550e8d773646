"""Paths, symbols, lettering, scenes and motions. Nothing here knows about frogs."""
