"""Reading PDFs back."""

import numpy as np
import pypdfium2

POINTS_PER_MM = 72 / 25.4


def pages(path):
    return list(pypdfium2.PdfDocument(path.read_bytes()))


def text(page):
    return " ".join(page.get_textpage().get_text_range().split())


def all_text(path):
    return " ".join(map(text, pages(path)))


def inked(page):
    """Which points of a page differ from its corner."""
    grey = np.asarray(page.render(scale=1).to_pil().convert("L")).astype(int)[:-1, :-1]
    return np.abs(grey - grey[0, 0]) > 24


def assert_well_set(page, margin, least_filled):
    ink = inked(page)
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    assert min(rows[0], columns[0], len(ink) - rows[-1], ink.shape[1] - columns[-1]) >= margin
    body = rows[rows < len(ink) * 0.94]
    assert (body[-1] - body[0]) / len(ink) >= least_filled
    width, height = page.get_size()
    for part in page.get_objects(max_depth=1):
        left, bottom, right, top = part.get_bounds()
        assert left >= -1 and bottom >= -1 and right <= width + 1 and top <= height + 1
