"""Swap: two teams change ends through one gap."""
