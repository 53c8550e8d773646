"""Stacking: a stack of k frogs jumps exactly k places, onto other frogs."""
