"""All that is for a browser: the gallery, embeds, the player, the game and the maker."""
