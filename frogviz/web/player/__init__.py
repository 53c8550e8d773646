"""A page that plays an animation, and steps through it by moves.

The pond is an animated SVG, which the page's script winds to any moment. All words are the page's
own text, so they stay readable however narrow it is.
"""

from frogviz.web.player.page import Player, player

__all__ = ["Player", "player"]
