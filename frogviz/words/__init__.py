"""Facts to whole sentences."""
