"""A whole game in one still figure."""
