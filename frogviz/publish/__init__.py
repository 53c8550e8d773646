"""Galleries, embeds, worksheets and slides: pictures and words, put together."""
