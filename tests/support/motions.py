"""The motions behind animations."""

import frogviz
from frogviz.figures import views
from frogviz.figures.options import Options


def motion_of(subject, **options):
    subject = frogviz.puzzle(subject) if isinstance(subject, str) else subject
    return views.motion(subject, Options(**options), speed=1, loop=True, with_diagram=False)[0]
