"""Swap: two teams change ends by sliding and jumping into a gap."""
