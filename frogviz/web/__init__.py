"""The gallery, the game and embeds."""
