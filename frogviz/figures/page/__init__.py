"""All that is around a figure, and all sizing: the canvas, titles, captions and scenery."""
