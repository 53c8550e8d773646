"""Turns facts into whole sentences, in any language."""
