"""Every view of a puzzle, still or moving, for a menu."""

from frogviz.figures.figure import DrawnFamily, MovingView, View
from frogviz.figures.views.motions import ANIMATION
from frogviz.figures.views.steps import STEPS
from frogviz.figures.views.stills import views_of

ANIMATED = "animated-"
"""In the list, this goes before the name of a view that is animated."""


def every_view(family: DrawnFamily) -> dict[str, View | MovingView]:
    animated = {ANIMATED + name: view for name, view in family.moving_views().items()}
    return {"animation": ANIMATION, **views_of(family), **animated, "steps": STEPS}
