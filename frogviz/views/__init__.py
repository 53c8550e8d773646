"""Finished scenes and motions: a figure with its words, at its size."""
