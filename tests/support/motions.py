"""The motions behind animations."""

from frogviz.api.puzzles import resolved
from frogviz.figures.options import Options
from frogviz.views.motions import motion


def motion_of(subject, **options):
    asked = Options.of(**options)
    return motion(resolved(subject, asked.style), asked)[0]
