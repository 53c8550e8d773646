"""Worksheets and slides."""
